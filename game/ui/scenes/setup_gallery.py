"""The page on which a table's board is picked, by its picture."""

import math
from functools import partial
from pathlib import Path

from pygame import FRect

from game.boards.data import AnyBoard
from game.core.words import count, listed
from game.paths import MAPS
from game.storage.maps import folder, map_files
from game.ui.scenes.setup_plan import TablePlan, are_kin
from game.ui.scenes.setup_shelf import Shelf, Thumbnails
from game.ui.scenes.ways import Ways
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import button, scrolled_text, scrolling

_ACROSS, _GAP, _PAD = 4, 10, 7
_HEADING, _FOOT, _LINE = 36, 40, 18  # heights
_WORDS = 50 + 2 * _LINE  # under a picture: its title, its players, and two lines more
_TALLEST = 0.7  # of a picture's width
_MOST_NAMED = 3  # of the maps that have problems

Boards = dict[Path, AnyBoard]


def _file_name(path: Path) -> str:
    return path.relative_to(folder()).as_posix() if path.is_relative_to(folder()) else path.name


def _players(board: AnyBoard) -> str:
    low, high = board.players
    return count(low, "player") if low == high else f"{low} to {high} players"


class GalleryScene(Page):
    def __init__(self, plan: TablePlan, ways: Ways) -> None:
        super().__init__(plan.app)
        self.plan, self.ways, self.current = plan, ways, plan.map_file
        self.shelf, self.thumbnails = self._read_maps(), Thumbnails()
        width, height = board.size if (board := plan.board) else (1, 1)
        self._shape = min(_TALLEST, max(0.5, height / width))
        self.ignore_run()

    def _read_maps(self) -> Shelf:
        def rank(path: Path) -> tuple[bool, ...]:
            return path != self.current, not are_kin(path, self.current), path.parent != MAPS

        return Shelf(sorted(dict.fromkeys([*map_files(), self.current]), key=rank))

    def enter(self) -> None:
        """A map may have been mended or added meanwhile."""
        self.close()
        self.shelf = self._read_maps()

    def close(self) -> None:
        self.shelf.close()
        self.thumbnails.clear()

    def _choose(self, path: Path) -> None:
        self.plan.choose_map(path)
        self.finish()

    def _sections(self) -> list[tuple[str, Boards]]:
        seats, fitting, others = len(self.plan.chairs), Boards(), Boards()
        for path, report in self.shelf.reports.items():
            if board := self.plan.playable(report):
                (fitting if board.fits(seats) else others)[path] = board
        if self.shelf.unread:
            others.clear()  # they would be pushed down under the pointer
        sections = (
            (f"For {count(seats, 'player')}", fitting),
            ("For other numbers of players", others),
        )
        return [(heading, boards) for heading, boards in sections if boards]

    def draw(self, ui: Canvas) -> None:
        self.shelf.collect(waits=not ui.is_live)
        ui.motion.busy |= bool(self.shelf.unread)
        page = self.draw_frame(ui, "Choose a board")
        self._draw_boards(ui, FRect(page.x, page.y, page.w, page.h - _FOOT - 8))
        self._draw_foot(ui, FRect(page.x, page.bottom - _FOOT, page.w, _FOOT))

    def _draw_boards(self, ui: Canvas, rect: FRect) -> None:
        sections, across = self._sections(), (rect.w - 12 + _GAP) // _ACROSS
        picture = FRect(0, 0, across - _GAP - 2 * _PAD, 0)
        picture.h = round(picture.w * self._shape)
        down = _PAD + picture.h + _WORDS + _GAP
        heights = [_HEADING + down * math.ceil(len(boards) / _ACROSS) for _, boards in sections]
        in_sight, near = Boards(), Boards()
        with scrolling(ui, "boards", rect, sum(heights) - _GAP) as top:
            cards = {}
            for (heading, boards), height in zip(sections, heights):
                ui.text(heading, (rect.x + 2, top + 16), theme.LARGE, face="title")
                for i, (path, board) in enumerate(boards.items()):
                    x, y = rect.x + i % _ACROSS * across, top + _HEADING + i // _ACROSS * down
                    cards[path] = card = FRect(x, y, across - _GAP, down - _GAP)
                    if card.colliderect(rect):
                        in_sight[path] = board
                    elif card.colliderect(rect.inflate(0, 4 * down)):
                        near[path] = board
                top += height
            room = ui.px(picture.w), ui.px(picture.h)
            ui.motion.busy |= self.thumbnails.want(in_sight | near, room, waits=not ui.is_live)
            for path, board in in_sight.items():
                self._draw_card(ui, cards[path], path, board)

    def _draw_card(self, ui: Canvas, card: FRect, path: Path, board: AnyBoard) -> None:
        is_own, is_current = path.parent != MAPS, path == self.current
        about = [f"Your map {_file_name(path)}"] * is_own + [board.note] * bool(board.note)
        room = card.w - 2 * _PAD - 4
        rows = [row for text in about for row in ui.wrap(text, room, theme.SMALL)]
        is_cut = len(rows) > 2 or ui.width(board.title, face="bold") > room
        lines = [Line(board.title, face="bold"), *map(Line, about)] if is_cut else []
        is_hot = ui.add(Region(path, card, partial(self._choose, path), lambda: lines))
        ui.box(card, theme.HOVER if is_hot else theme.RAISED, theme.GOLD if is_hot else theme.LINE)
        frame = FRect(card.x + _PAD, card.y + _PAD, card.w - 2 * _PAD, card.h - _PAD - _WORDS)
        ui.box(frame, theme.GROUND, radius=0)
        if picture := self.thumbnails.pictures.get(path):
            ui.blit(picture, frame.center)
        else:
            ui.icon("map", frame.center, 48, theme.LINE)
        if is_current:
            _draw_mark(ui, card)
        x, y = frame.x + 2, frame.bottom + 16
        ui.text(board.title, (x, y), face="bold", room=room)
        ui.text(_players(board) + self._change_of_seats(board), (x, y + 21), theme.SMALL)
        for i, row in enumerate(filter(None, ("".join(rows[:1]), " ".join(rows[1:])))):
            ui.text(row, (x, y + 21 + _LINE * (i + 1)), theme.SMALL, theme.DIM, room=room + 1)

    def _change_of_seats(self, board: AnyBoard) -> str:
        more = self.plan.seats_for(board) - len(self.plan.chairs)
        if not more:
            return ""
        return f": {'adds' if more > 0 else 'takes away'} {count(abs(more), 'seat')}"

    def _draw_foot(self, ui: Canvas, row: FRect) -> None:
        faulty = [
            _file_name(path)
            for path, report in self.shelf.reports.items()
            if report.problems and report.game in ("", self.plan.rules.id)
        ]
        line = Line("Your own boards appear here too. Add them in Maps.", theme.DIM)
        if self.shelf.unread:
            line = Line(f"Reading {count(self.shelf.unread, 'more map')}.", theme.DIM)
        elif faulty:
            names, rest = faulty[:_MOST_NAMED], len(faulty) - _MOST_NAMED
            names += [f"{rest} more"] * (rest > 0)
            text = f"Not offered, because of problems: {listed(names)}. Maps says what is wrong."
            line = Line(text, icon="alert_outline")
        scrolled_text(ui, "faulty", [line], FRect(row.x, row.y + 2, row.w - 162, row.h))
        place = FRect(row.right - 150, row.y, 150, row.h)
        button(ui, "maps", "Maps", place, self.ways.maps, icon="map")


def _draw_mark(ui: Canvas, card: FRect) -> None:
    ui.box(card, edge=theme.GOLD, weight=2)
    tag = FRect(card.x, card.y, ui.width("On the table", theme.SMALL, "bold") + 36, 24)
    ui.box(tag, theme.GOLD)
    ui.icon("check_bold", (tag.x + 14, tag.centery), 16, theme.INK)
    ui.text("On the table", (tag.x + 27, tag.centery), theme.SMALL, theme.INK, "bold")
