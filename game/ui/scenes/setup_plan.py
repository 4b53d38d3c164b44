"""A table as it is being set up, starting from the last one."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from game.boards.data import AnyBoard
from game.catalog import GAMES, find_map, prepare
from game.core.errors import SetupError
from game.core.seating import MOST_NAME, SeatWish
from game.core.setup import TABLE_SETTINGS
from game.core.words import listed
from game.hosting.screen_port import ScreenPort
from game.storage.maps import map_files, report_on
from game.storage.settings import LastTable
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Field

_FIRST_TABLE = LastTable([SeatWish(), *[SeatWish(player="normal")] * 3])


@dataclass
class Chair:
    name: Field = field(default_factory=Field)
    player: str = "normal"
    faction: str = ""


class TablePlan:
    def __init__(self, app: App, game: str, map_file: Path | None = None) -> None:
        self.app, self.rules = app, GAMES[game]
        self.settings = (*self.rules.settings, *TABLE_SETTINGS)
        last = app.settings.tables.get(game, _FIRST_TABLE)
        self.chairs = [self._chair(seat) for seat in last.seats[: self.rules.players[-1]]]
        self.options = {setting.name: setting.default for setting in self.settings}
        self.map = map_file
        if map_file is None and os.path.isfile(last.map):
            self.map = Path(last.map)
        if left_out := [*self._misfits(last), *self._take_options(last)]:
            app.toast(f"Left out of the last table: {listed(left_out)[:300]}.")
        self.seed = Field(limit=18)
        board = report_on(self.map).board if self.map else None
        low, high = board.players if board else (self.rules.players[0], self.rules.players[-1])
        self.resize(min(high, max(low, len(self.chairs))))

    def _chair(self, seat: SeatWish) -> Chair:
        faction = seat.faction if seat.faction in self.rules.factions else ""
        return Chair(Field(seat.name[:MOST_NAME]), seat.player, faction)

    def _misfits(self, last: LastTable) -> list[str]:
        """What `settings.json` remembers of a table that this game cannot have."""
        rules = self.rules
        names = [f'the option "{name}"' for name in last.options if name not in self.options]
        factions = [seat.faction for seat in last.seats if seat.faction]
        names += [f'the faction "{name}"' for name in factions if name not in rules.factions]
        if len(last.seats) not in rules.players:
            names.append(f"a table of {len(last.seats)} seats")
        if last.map and not os.path.isfile(last.map):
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
        del self.chairs[players:]
        while len(self.chairs) < players:
            self.chairs.append(Chair())
        if self.map not in self.fitting_maps():
            self.map = None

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

    def begin(self) -> ScreenPort:
        """It is also remembered for the next time."""
        game, seats = self.rules.id, self._seats()
        table = ScreenPort.new(game, seats, self._seed(), self.options, self.map_file)
        self.app.settings.tables[game] = LastTable(seats, self.options, str(self.map or ""))
        self.app.keep_settings()
        return table

    def _seats(self) -> list[SeatWish]:
        return [SeatWish(c.name.text.strip(), c.player, c.faction) for c in self.chairs]

    def _seed(self) -> int | None:
        typed = self.seed.text.strip()
        if typed and not (typed.isascii() and typed.isdigit()):
            raise SetupError("The seed must be a whole number.")
        return int(typed) if typed else None
