"""One page to set up a table."""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.boards.data import AnyBoard, WarsBoard
from game.catalog import GAMES, find_map, prepare
from game.core.errors import InputError, SetupError
from game.core.match import Match
from game.core.setup import HUMAN, LEVELS, MOST_NAME, TABLE_SETTINGS, Seat, Setting, Setup
from game.core.words import listed
from game.storage.maps import map_files, report_on
from game.storage.settings import LastTable
from game.ui.preview import Preview
from game.ui.scenes.play import PlayScene
from game.ui.table.screen import presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.scene import Dialog, Scene
from game.ui.toolkit.widgets import (
    Field,
    button,
    choices,
    columns,
    paragraphs,
    scrolled_text,
    scrolling,
)

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

_PLAYERS = (HUMAN, *LEVELS[1:], LEVELS[0])
_ROW = 38


@dataclass
class Chair:
    name: Field
    player: str = "normal"
    faction: str = ""


class SetupScene(Scene):
    def __init__(self, app: "App", game: str, map_file: Path | None = None) -> None:
        super().__init__(app)
        self.rules, self.presenter = GAMES[game], presenter_of(game)
        self.settings = (*self.rules.settings, *TABLE_SETTINGS)
        last = app.settings.tables.get(game) or LastTable([Seat(), *[Seat(player="normal")] * 3])
        self.chairs = [
            Chair(
                Field(s.name[:MOST_NAME]),
                s.player,
                s.faction if s.faction in self.rules.factions else "",
            )
            for s in last.seats[: self.rules.players[-1]]
        ]
        self.options = {s.name: s.default for s in self.settings}
        self.map = map_file or (Path(last.map) if os.path.isfile(last.map) else None)
        if left_out := [*self._misfits(last), *self._take_options(last)]:
            app.toast(f"Left out of the last table: {listed(left_out)[:300]}.")
        self.seed, self.preview = Field(limit=18), Preview()
        self.picking = 0  # the seat that a click on a faction is for
        board = report_on(self.map).board if self.map else None
        low, high = board.players if board else (self.rules.players[0], self.rules.players[-1])
        self._resize(str(min(high, max(low, len(self.chairs)))))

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

    def _resize(self, players: str) -> None:
        self.chairs = [*self.chairs, *(Chair(Field()) for _ in range(8))][: int(players)]
        self.picking = min(self.picking, len(self.chairs) - 1)
        if self.map not in self._fitting_maps():
            self.map = None

    def _fitting_maps(self) -> dict[Path, AnyBoard]:
        reports = {path: report_on(path) for path in dict.fromkeys([*map_files(), self.map_file])}
        sound = {
            p: r.board
            for p, r in reports.items()
            if r.board and not r.problems and r.game == self.rules.id
        }
        return {path: board for path, board in sound.items() if board.fits(len(self.chairs))}

    def _seats(self) -> list[Seat]:
        return [Seat(chair.name.text.strip(), chair.player, chair.faction) for chair in self.chairs]

    def _prepared(self) -> tuple[Setup, AnyBoard]:
        typed = self.seed.text.strip()
        if typed and not (typed.isascii() and typed.isdigit()):
            raise SetupError("The seed must be a whole number.")
        return prepare(
            self.rules.id, self._seats(), int(typed) if typed else None, self.options, self.map_file
        )

    def start(self) -> None:
        app, match = self.app, Match(self.rules.begin(*self._prepared()))
        app.settings.tables[self.rules.id] = LastTable(
            self._seats(), self.options, str(self.map or "")
        )
        app.keep_settings()
        app.go_home()
        app.push(PlayScene(app, match))

    def draw(self, ui: Canvas) -> None:
        page = self.page(ui, self.rules.title)
        left = FRect(page.x, page.y, 660, page.h - 56)
        right = FRect(left.right + 24, page.y, page.w - 684, page.h - 56)
        ui.text("Players", (left.x, left.y + 17), face="bold")
        counts = [str(n) for n in self.rules.players]
        choices(
            ui,
            "players",
            FRect(left.x + 80, left.y, 46 * len(counts), 34),
            counts,
            str(len(self.chairs)),
            self._resize,
        )
        y = left.y + 44
        for seat in range(len(self.chairs)):
            self._draw_chair(ui, FRect(left.x, y, left.w, _ROW - 4), seat)
            y += _ROW
        y += self._draw_factions(ui, FRect(left.x, y + 6, left.w, 0))
        if self.presenter.advice:
            scrolled_text(
                ui,
                "advice",
                [Line(self.presenter.advice, theme.DIM)],
                FRect(left.x, y + 10, left.w, left.bottom - y - 10),
            )
        used = self._draw_map(ui, right)
        self._draw_options(ui, FRect(right.x, right.y + used, right.w, right.h - used))
        try:
            self._prepared()
            trouble = ""
        except InputError as error:
            trouble = str(error).partition("\n")[0]
        go = FRect(page.right - 220, page.bottom - 46, 220, 46)
        button(
            ui,
            "start",
            "Start",
            go,
            None if trouble else self.start,
            chosen=not trouble,
            size=theme.LARGE,
        )
        lines = [
            Line(text, theme.BAD, size=theme.BODY)
            for text in (trouble, self.rules.remark())
            if text
        ]
        scrolled_text(ui, "trouble", lines, FRect(page.x, go.y, page.w - 240, go.h + 2))

    def _type_in(self, field: Field) -> None:
        self.app.typing = field

    def _draw_chair(self, ui: Canvas, row: FRect, seat: int) -> None:
        chair = self.chairs[seat]

        def move_up() -> None:
            self.chairs[seat - 1 : seat + 1] = chair, self.chairs[seat - 1]

        def seat_player(player: str) -> None:
            chair.player = player

        def pick_for() -> None:
            self.picking = seat

        button(
            ui,
            f"up:{seat}",
            "",
            FRect(row.x, row.y, 32, row.h),
            move_up if seat else None,
            icon="arrow_up",
        )
        name = FRect(row.x + 36, row.y, 120 if self.rules.factions else 300, row.h)
        chair.name.draw(
            ui,
            f"name:{seat}",
            name,
            f"Seat {seat + 1}",
            self.app.typing is chair.name,
            partial(self._type_in, chair.name),
        )
        choices(
            ui,
            f"player:{seat}",
            FRect(name.right + 6, row.y, 318, row.h),
            _PLAYERS,
            chair.player,
            seat_player,
        )
        if self.rules.factions:
            label, place = (
                self.rules.factions.get(chair.faction, "Random"),
                FRect(row.right - 174, row.y, 174, row.h),
            )
            icon = (
                self.presenter.faction_badge(chair.faction)[0] if chair.faction else "dice_multiple"
            )
            button(
                ui,
                f"faction-of:{seat}",
                label,
                place,
                pick_for,
                icon=icon,
                bright=seat == self.picking,
            )

    def _pick_faction(self, faction: str) -> None:
        for chair in self.chairs:
            if faction and chair.faction == faction:
                chair.faction = self.chairs[self.picking].faction
        self.chairs[self.picking].faction = faction
        self.picking = (self.picking + 1) % len(self.chairs)

    def _draw_factions(self, ui: Canvas, rect: FRect) -> float:
        if not self.rules.factions:
            return 0
        ui.text(f"Seat {self.picking + 1} plays:", (rect.x, rect.y + 10), face="bold")
        tiles = {**self.rules.factions, "": "Random"}
        for i, (faction, name) in enumerate(tiles.items()):
            tile = columns(FRect(rect.x, rect.y + 26 + i // 4 * 44, rect.w, 40), 4, 4)[i % 4]
            tip = (
                partial(self.presenter.faction_sheet, faction)
                if faction
                else "Drawn from the free ones."
            )
            hot = ui.add(
                Region(f"faction:{faction}", tile, partial(self._pick_faction, faction), tip)
            )
            icon, colour = (
                self.presenter.faction_badge(faction) if faction else ("dice_multiple", theme.BONE)
            )
            taken = faction and any(chair.faction == faction for chair in self.chairs)
            ui.box(
                tile,
                theme.HOVER if hot else theme.RAISED,
                colour if taken else theme.LINE,
                weight=1 + bool(taken),
            )
            ui.icon(icon, (tile.x + 19, tile.centery), 26, colour)
            ui.text(name, (tile.x + 37, tile.centery), theme.SMALL, room=tile.w - 39)
        return 32 + 44 * -(-len(tiles) // 4)

    def _choose_map(self) -> None:
        def use(path: Path) -> None:
            self.map = path

        maps = [
            (f"{b.title} ({path.stem})", partial(use, path))
            for path, b in self._fitting_maps().items()
        ]
        self.app.dialog = Dialog(
            [Line(f"Maps for {len(self.chairs)} players")], [*maps[:47], ("Cancel", None)]
        )

    def _draw_map(self, ui: Canvas, rect: FRect) -> float:
        board = report_on(self.map_file).board
        picture = FRect(rect.x, rect.y, rect.w, 200)
        if board:
            self.preview.draw(ui, picture, board)
        title = board.title if board else self.map_file.name
        button(
            ui,
            "map",
            title,
            FRect(rect.x, picture.bottom + 4, rect.w, 32),
            self._choose_map,
            icon="map",
            tip="Choose another map",
        )
        if board and board.note:
            ui.text(
                board.note,
                (rect.centerx, picture.bottom + 48),
                theme.SMALL,
                theme.DIM,
                align=0.5,
                room=rect.w,
            )
        return 244 + 18 * bool(board and board.note)

    def _draw_options(self, ui: Canvas, rect: FRect) -> None:
        words = FRect(rect.x + 160, 0, rect.w - 172, 0)
        texts = [
            [Line(f"{s.title}{' (house rule)' * s.house}", face="bold"), Line(s.help, theme.DIM)]
            for s in self.settings
        ]
        texts.append(
            [Line("Seed", face="bold"), Line("The same seed gives the same dice.", theme.DIM)]
        )
        heights = [paragraphs(ui, lines, words, draw=False) + 4 for lines in texts]
        with scrolling(ui, "options", rect, sum(heights)) as y:
            for setting, lines, height in zip([*self.settings, None], texts, heights):
                paragraphs(ui, lines, words.move(0, y))
                place = FRect(rect.x, y + 3, 150, theme.BUTTON)
                if setting:
                    self._draw_option(ui, place, setting)
                else:
                    self.seed.draw(
                        ui,
                        "seed",
                        place,
                        "Random",
                        self.app.typing is self.seed,
                        partial(self._type_in, self.seed),
                    )
                y += height

    def _draw_option(self, ui: Canvas, rect: FRect, setting: Setting) -> None:
        value, name = self.options[setting.name], f"option:{setting.name}"
        if len(setting.values) == 2 and not setting.several:
            ordered = sorted(setting.values) if "on" in setting.values else setting.values
            choices(ui, name, rect, ordered, value, partial(self.options.__setitem__, setting.name))
            return
        if setting.several:
            value = f"{len(list(filter(None, value.split(','))))} of {len(setting.values)}"
        button(
            ui,
            name,
            value or "nowhere",
            rect,
            partial(self._open_option, setting),
            icon="menu_down",
        )

    def _open_option(self, setting: Setting) -> None:
        chosen = self.options[setting.name].split(",")

        def pick(value: str) -> None:
            if setting.several:
                value = ",".join(v for v in setting.values if (v in chosen) != (v == value))
            self.options[setting.name] = value
            if setting.several:
                self._open_option(setting)

        board = report_on(self.map_file).board
        areas = (
            ["", *(area.name for area in board.areas[:46])] if isinstance(board, WarsBoard) else []
        )
        entries = [
            (
                f"{value}: {'in' if value in chosen else 'out'}"
                if setting.several
                else value or "nowhere",
                partial(pick, value),
            )
            for value in setting.values or areas
        ]
        self.app.dialog = Dialog(
            [Line(setting.title, face="bold"), Line(setting.help)], [*entries, ("Close", None)]
        )
