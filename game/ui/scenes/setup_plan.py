"""A table as it is being set up, starting from the last one."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from game.boards.data import AnyBoard
from game.catalog import GAMES, find_map, prepare
from game.core.errors import InputError, SetupError
from game.core.seating import HUMAN, MOST_NAME, SeatWish
from game.core.setup import TABLE_SETTINGS, Setting
from game.core.words import listed
from game.hosting.screen_port import ScreenPort
from game.paths import MAPS
from game.storage.maps import map_files, report_on
from game.storage.settings import LastTable
from game.ui.scenes.name_field import NameField
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Field

_FIRST_TABLE = LastTable([SeatWish(), *[SeatWish(player="normal")] * 3])


@dataclass
class Chair:
    name: NameField = field(default_factory=NameField)
    player: str = "normal"
    faction: str = ""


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
        self.map = map_file
        if map_file is None:
            self.map = _remembered_map(last)
        if left_out := [*self._misfits(last), *self._take_options(last)]:
            app.toast(f"Left out of the last table: {listed(left_out)[:300]}.")
        self.seed = Field(limit=18)
        board = report_on(self.map).board if self.map else None
        low, high = board.players if board else (self.rules.players[0], self.rules.players[-1])
        self.resize(min(high, max(low, len(self.chairs))))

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
    def map_file(self) -> Path:
        return self.map or find_map(Path(self.rules.default_map(len(self.chairs))))

    def resize(self, players: int) -> None:
        while len(self.chairs) > players:
            self._spare.append(self.chairs.pop())
        while len(self.chairs) < players:
            chair = self._spare.pop() if self._spare else Chair()
            if any(other.faction == chair.faction for other in self.chairs):
                chair.faction = ""
            self.chairs.append(chair)
        if self.map not in self.fitting_maps():
            self.map = None
        self.picking = min(self.picking, players - 1)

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

    def fitting_maps(self) -> dict[Path, AnyBoard]:
        fitting = {}
        for path in dict.fromkeys([*map_files(), self.map_file]):
            report = report_on(path)
            is_sound = not report.problems and report.game == self.rules.id
            if is_sound and report.board and report.board.fits(len(self.chairs)):
                fitting[path] = report.board
        return fitting

    def advice(self) -> str:
        """What the publisher advises against. InputError says why it cannot be played at all."""
        setup, board = prepare(
            self.rules.id, self._seats(), self._seed(), self.options, self.map_file
        )
        return self.rules.advice(setup, board)

    def obstacles(self) -> list[Setting]:
        """The options that must go back to their defaults, if that lets the table be played."""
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

    def reset(self, settings: list[Setting]) -> None:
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
