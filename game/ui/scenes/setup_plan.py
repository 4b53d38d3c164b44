"""A table as it is being set up, starting from the last one."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from game.boards.data import AnyBoard
from game.boards.problems import Report
from game.catalog import GAMES, find_map, prepare
from game.core.errors import InputError, SetupError
from game.core.seating import HUMAN, MOST_NAME, SeatWish
from game.core.setup import TABLE_SETTINGS, Setting
from game.core.words import listed
from game.hosting.screen_port import ScreenPort
from game.maps import report_on
from game.paths import MAPS
from game.storage.maps import map_files
from game.storage.settings import LastTable
from game.ui.scenes.name_field import NameField
from game.ui.scenes.setup_tokens import Tokens, tokens_of
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Field

_FIRST_TABLE = LastTable([SeatWish(), *[SeatWish(player="normal")] * 3])


@dataclass
class Chair:
    name: NameField = field(default_factory=NameField)
    player: str = "normal"
    faction: str = ""


@dataclass(frozen=True)
class Verdict:
    trouble: str = ""  # why the table cannot be played
    obstacles: tuple[Setting, ...] = ()  # the options that must go back to their defaults for it
    advice: str = ""  # what the publisher advises against


def are_kin(one: Path, other: Path) -> bool:
    """Maps in one folder whose names differ only after the last hyphen are sizes of one world."""
    worlds = [path.stem.rsplit("-", 1)[0] for path in (one, other)]
    return one.parent == other.parent and worlds[0] == worlds[1]


def _remembered_map(last: LastTable) -> Path | None:
    if not last.map:
        return None
    path = find_map(Path(last.map))
    return path if os.path.isfile(path) else None


class TablePlan:
    def __init__(self, app: App, game: str, map_file: Path | None = None) -> None:
        self.app, self.rules = app, GAMES[game]
        self.settings = (*self.rules.settings, *TABLE_SETTINGS)
        last = app.settings.tables.get(game) or self._first_table()
        self.chairs = [self._chair(seat) for seat in last.seats[: self.rules.players[-1]]]
        self._spare: list[Chair] = []  # taken away, and kept in case they come back
        self.picking = 0  # the seat that a click on a faction is for
        self.options = {setting.name: setting.default for setting in self.settings}
        remembered = _remembered_map(last)
        self.map = self._picked = map_file or remembered  # `map` follows the number of seats
        self.seed = Field(limit=18)
        self._judged: tuple[object, Verdict] = None, Verdict()
        news = ""
        if left_out := [*self._misfits(last), *self._take_options(last)]:
            news = f"Left out of the last table: {listed(left_out)[:300]}."
        board = report_on(self.map).board if self.map else None
        self._seat(self.seats_for(board))
        if self.map != remembered or (last.map and not remembered):
            news += f" {self._lift_tokens()}"
        app.toast(news.strip())

    def _first_table(self) -> LastTable:
        """The people of the latest table of any game, with bots to make up its number."""
        tables, players = list(self.app.settings.tables.values()), self.rules.players
        if not tables:
            return _FIRST_TABLE
        seats = [SeatWish(seat.name, seat.player) for seat in tables[-1].seats]
        while len(seats) > players[-1]:  # bots give up their seats first
            bots = [i for i, seat in enumerate(seats) if seat.player != HUMAN]
            del seats[bots[-1] if bots else -1]
        return LastTable(seats + [SeatWish(player="normal")] * (players[0] - len(seats)))

    def _chair(self, seat: SeatWish) -> Chair:
        faction = seat.faction if seat.faction in self.rules.factions else ""
        return Chair(NameField(seat.name[:MOST_NAME]), seat.player, faction)

    def _misfits(self, last: LastTable) -> list[str]:
        """What `settings.json` remembers of a table that this game cannot have."""
        rules = self.rules
        names = [f'the option "{name}"' for name in last.options if name not in self.options]
        factions = [seat.faction for seat in last.seats if seat.faction]
        names += [f'the faction "{name}"' for name in factions if name not in rules.factions]
        if len(last.seats) not in rules.players:
            names.append(f"a table of {len(last.seats)} seats")
        if last.map and not _remembered_map(last):
            names.append(f"the map {last.map}")
        return names

    def _take_options(self, last: LastTable) -> list[str]:
        """Returns those whose remembered value is not allowed."""
        refused = []
        for setting in self.settings:
            value = last.options.get(setting.name)
            try:
                self.options[setting.name] = setting.read(value)
            except SetupError:
                refused.append(f'{setting.name} = "{value}"')
        return refused

    @property
    def _default_map(self) -> Path:
        return find_map(Path(self.rules.default_map(len(self.chairs))))

    @property
    def map_file(self) -> Path:
        return self.map or self._default_map

    @property
    def board(self) -> AnyBoard | None:
        return report_on(self.map_file).board

    @property
    def tokens(self) -> Tokens | None:
        """If the game has any, and the board can be played."""
        board = self.playable(report_on(self.map_file))
        if board is None or not tokens_of(self.rules):
            return None
        return Tokens(self.rules, board, len(self.chairs), self.options)

    def playable(self, report: Report) -> AnyBoard | None:
        """Its board, if some table of this game can use it."""
        board = report.board
        if report.problems or report.game != self.rules.id or board is None:
            return None
        return board if any(map(board.fits, self.rules.players)) else None

    def seats_for(self, board: AnyBoard | None) -> int:
        """The number that it takes which is nearest to the table's."""
        counts = [n for n in self.rules.players if board and board.fits(n)]
        return min(counts or self.rules.players, key=lambda n: abs(n - len(self.chairs)))

    def choose_map(self, path: Path) -> None:
        self._picked = path
        self.resize(self.seats_for(report_on(path).board))

    def resize(self, players: int) -> None:
        before, had_pick = self.board, self.map is not None
        self._seat(players)
        board, news = self.board, ""
        if board is before:
            return
        if before and board and had_pick and self.map is None:
            news = f"{before.title} does not seat {players}, so the board is now {board.title}."
        self.app.toast(f"{news} {self._lift_tokens()}".strip())

    def _seat(self, players: int) -> None:
        while len(self.chairs) > players:
            self._spare.append(self.chairs.pop())
        while len(self.chairs) < players:
            chair = self._spare.pop() if self._spare else Chair()
            if any(other.faction == chair.faction for other in self.chairs):
                chair.faction = ""
            self.chairs.append(chair)
        self.map = self._fitting_map()
        self.picking = min(self.picking, players - 1)

    def _fitting_map(self) -> Path | None:
        """The one that was picked, or else the size of its world that fits the table."""
        if self._picked is None:
            return None
        for path in (self._picked, self._default_map, *map_files()):
            if are_kin(path, self._picked):
                board = self.playable(report_on(path))
                if board and board.fits(len(self.chairs)):
                    return path
        return None

    def _lift_tokens(self) -> str:
        """Those that a new board has no place for. Returns what to say of it."""
        return tokens.lift_misfits() if (tokens := self.tokens) else ""

    def name(self, seat: int) -> str:
        return self.chairs[seat].name.name or f"Seat {seat + 1}"

    def pick(self, faction: str) -> None:
        """Whoever had it gets the picker's in return. Then the next seat picks."""
        picker = self.chairs[self.picking]
        for chair in self.chairs:
            if faction and chair.faction == faction:
                chair.faction = picker.faction
        picker.faction = faction
        self.picking = (self.picking + 1) % len(self.chairs)

    def verdict(self) -> Verdict:
        """Kept until the table changes, since it is drawn each frame and may try many tables."""
        report = report_on(self.map_file)
        try:
            board = report.board and self.rules.equip(report.board)
        except InputError as error:
            return Verdict(str(error))
        seats = [(chair.player, chair.faction) for chair in self.chairs]
        table = seats, self.seed.text, dict(self.options), report, board
        if table != self._judged[0]:
            self._judged = table, self._judge()
        return self._judged[1]

    def _judge(self) -> Verdict:
        try:
            setup, board = prepare(
                self.rules.id, self._seats(), self._seed(), self.options, self.map_file
            )
        except InputError as error:
            return Verdict(str(error), tuple(self._obstacles()))
        return Verdict(advice=self.rules.advice(setup, board))

    def _obstacles(self) -> list[Setting]:
        """None, if the defaults would not help."""
        trial = dict(self.options)
        changed = [setting for setting in self.settings if trial[setting.name] != setting.default]
        trial |= {setting.name: setting.default for setting in changed}
        if not self._allows(trial):
            return []
        for setting in changed * 2:  # twice, since one may need a later one
            if self._allows(wider := trial | {setting.name: self.options[setting.name]}):
                trial = wider
        return [each for each in changed if trial[each.name] != self.options[each.name]]

    def _allows(self, options: dict[str, str]) -> bool:
        try:
            prepare(self.rules.id, self._seats(), self._seed(), options, self.map_file)
        except InputError:
            return False
        return True

    def reset(self, settings: tuple[Setting, ...]) -> None:
        self.options.update({setting.name: setting.default for setting in settings})

    def begin(self) -> ScreenPort:
        """It is also remembered for the next time."""
        game, seats = self.rules.id, self._seats()
        table = ScreenPort.new(game, seats, self._seed(), self.options, self.map_file)
        settings, map_name = self.app.settings, str(self.map or "")
        if self.map and self.map.parent == MAPS:  # which moves with the program
            map_name = self.map.stem
        settings.learn_names([seat.name for seat in seats if seat.player == HUMAN])
        settings.tables.pop(game, None)
        settings.tables[game] = LastTable(seats, self.options, map_name)
        self.app.keep_settings()
        return table

    def _seats(self) -> list[SeatWish]:
        return [SeatWish(c.name.name, c.player, c.faction) for c in self.chairs]

    def _seed(self) -> int | None:
        typed = self.seed.text.strip()
        if typed and not (typed.isascii() and typed.isdigit()):
            raise SetupError("The seed must be a whole number.")
        return int(typed) if typed else None
