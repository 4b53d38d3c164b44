"""The record of finished games: wins by name and by faction, and the games themselves."""

import time
from bisect import bisect
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.catalog import GAMES
from game.core.events import Ending
from game.core.seating import HUMAN
from game.core.words import count, listed
from game.storage.record import Entry, Player, read_record, strike
from game.storage.standings import Key, Standing, by_faction, by_name, games_of
from game.ui.table.presenter import presenter_of
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.page import Page, draw_empty
from game.ui.toolkit.widgets import button, columns, paragraphs, scrolling

_ROW, _HEAD, _TABLE = 40, 26, 316  # a standing's height, a heading's, and a table's width
_ACROSS, _SEAT_LINE = 2, 22  # of a game's seats
_ENDINGS: dict[str, str] = {
    Ending.DOOM: "Doom reached 30",
    Ending.INSTANT_DEATH: "Instant Death",
    Ending.COSMIC_WEB: "the Cosmic Web",
    Ending.NO_POWER: "no Power left",
    Ending.POINTS: "won on points",
    Ending.SUMMONED: "a god Summoned",
    Ending.SEALED: "a god sealed",
    Ending.STOPPED: "stopped (house rule)",
}


def _title(game: str) -> str:
    return GAMES[game].title if game in GAMES else game


def _faction(game: str, faction: str) -> tuple[str, str, str]:
    """Its name, icon and colour. A newer version may have entered one that this one lacks."""
    if game in GAMES and faction in GAMES[game].factions:
        return GAMES[game].factions[faction], *presenter_of(game).faction_badge(faction)
    return faction, "help", theme.DIM


def _person(seat: Player) -> tuple[str, str, str]:
    """Its name, icon and colour."""
    if seat.player != HUMAN:
        return f"{seat.player.capitalize()} bot", "robot", theme.DIM
    if not seat.name.strip():
        return "No name given", "account_question", theme.DIM
    return seat.name.strip(), "account", theme.BONE


def _date(entry: Entry) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.ended))


def _height(entry: Entry) -> int:
    return 54 + _SEAT_LINE * -(-len(entry.seats) // _ACROSS)


class RecordScene(Page):
    def __init__(self, app: App, game: str = "") -> None:
        super().__init__(app)
        self.record = read_record()
        self._show(game, None)

    def _show(self, game: str, person: Key | None) -> None:
        """One game or all, and one person's part in it or everybody's."""
        entries = [entry for entry in self.record.entries if game in ("", entry.game)]
        self.names = by_name(entries)
        self.game = game
        self.person = person if any(each.key == person for each in self.names) else None
        self.entries = games_of(entries, self.person) if self.person else entries
        self.factions = by_faction(self.entries, self.person)
        self.tops = [0, *accumulate(map(_height, self.entries))]

    def _pick(self, game: str, person: Key | None) -> None:
        self._show(game, person)
        self.app.canvas.scrolls.update(factions=0, games=0)

    def _ask_to_strike(self, entry: Entry) -> None:
        names = listed(_person(seat)[0] for seat in entry.seats)
        question = (
            f"Strike this game from the record for good? Its save stays.\n"
            f"{_title(entry.game)}, {_date(entry)}: {names}."
        )
        self.app.ask(question, "Strike", partial(self._strike, entry))

    def _strike(self, entry: Entry) -> None:
        strike(entry)
        self.record = read_record()
        self._show(self.game, self.person)

    def draw(self, ui: Canvas) -> None:
        page = self.draw_frame(ui, "The record")
        tabs = ["", *GAMES]
        for game, cell in zip(tabs, columns(FRect(page.x, page.y, page.w, 36), len(tabs), 4)):
            pick, label = partial(self._pick, game, self.person), _title(game) or "All games"
            button(ui, f"games:{game or 'all'}", label, cell, pick, chosen=game == self.game)
        body = FRect(page.x, page.y + 46, page.w, page.h - 46)
        if self.record.trouble:
            used = paragraphs(ui, [Line(self.record.trouble, theme.BAD, icon="alert")], body) + 6
            body = FRect(body.x, body.y + used, body.w, body.h - used)
        if self.entries:
            self._draw_tables(ui, body)
        elif not self.record.trouble:
            text = "A game that people play to its end is entered here, under the names they typed."
            draw_empty(ui, body, "trophy_outline", "No finished games yet", text)

    def _draw_tables(self, ui: Canvas, body: FRect) -> None:
        place = FRect(body.x, body.y, _TABLE, body.h)
        whose = next((_person(s.latest)[0] for s in self.names if s.key == self.person), "")
        for index, row in _standing_rows(ui, "names", place, "By name", len(self.names)):
            self._draw_name(ui, row, index)
        if self.factions:
            place.x += _TABLE + 8
            heading = "By faction or god"
            for index, row in _standing_rows(ui, "factions", place, heading, len(self.factions)):
                standing = self.factions[index]
                ui.add(Region(f"faction:{index}", row, tip=_title(standing.key[0])))
                ui.box(row, theme.PANEL)
                _draw_standing(ui, row, *_faction(*standing.key), standing)
        x = place.right + 8
        heading = count(len(self.entries), "game") + (whose and f" with {whose}")
        ui.text(heading, (x, body.y + 10), face="bold", room=body.right - x)
        self._draw_games(ui, FRect(x, body.y + _HEAD, body.right - x, body.h - _HEAD))

    def _draw_name(self, ui: Canvas, row: FRect, index: int) -> None:
        standing = self.names[index]
        is_chosen, (name, icon, colour) = standing.key == self.person, _person(standing.latest)
        pick = partial(self._pick, self.game, None if is_chosen else standing.key)
        tip = "Click for everybody's games." if is_chosen else "Click for these games alone."
        is_hot = ui.add(Region(f"name:{index}", row, pick, f"{name}\n{tip}"))
        ui.box(row, theme.HOVER if is_hot else theme.RAISED, theme.GOLD if is_chosen else "")
        _draw_standing(ui, row, name, "filter" if is_chosen else icon, colour, standing)

    def _draw_games(self, ui: Canvas, rect: FRect) -> None:
        with scrolling(ui, "games", rect, self.tops[-1]) as top:
            first = max(0, bisect(self.tops, rect.y - top) - 1)
            for i, entry in enumerate(
                self.entries[first : bisect(self.tops, rect.bottom - top)], first
            ):
                row = FRect(rect.x, top + self.tops[i], rect.w - 14, _height(entry) - 6)
                ui.cached(_draw_game, row, entry)
                corner, ask = FRect(row.right - 38, row.y + 6, 32, 32), self._ask_to_strike
                tip = "Strike this game from the record"
                button(ui, f"strike:{i}", "", corner, partial(ask, entry), icon="delete", tip=tip)


def _standing_rows(
    ui: Canvas, name: str, rect: FRect, heading: str, rows: int
) -> Iterator[tuple[int, FRect]]:
    """Draws a table's heading, and gives the place of each row that is in sight."""
    ui.text(heading, (rect.x, rect.y + 10), face="bold")
    for word, x in (("Wins", rect.right - 98), ("Games", rect.right - 44)):
        ui.text(word, (x, rect.y + 10), theme.SMALL, theme.DIM, align=0.5)
    room = FRect(rect.x, rect.y + _HEAD, rect.w, rect.h - _HEAD)
    with scrolling(ui, name, room, _ROW * rows) as top:
        first = int((room.y - top) // _ROW)
        for index in range(first, min(rows, first + int(room.h // _ROW) + 2)):
            yield index, FRect(room.x, top + index * _ROW, room.w - 14, _ROW - 4)


def _draw_standing(
    ui: Canvas, row: FRect, name: str, icon: str, colour: str, standing: Standing
) -> None:
    """The bar under the name is the share of wins."""
    ui.icon(icon, (row.x + 18, row.centery), 22, colour)
    bar = FRect(row.x + 36, row.bottom - 8, row.w - 146, 3)
    ui.text(name, (bar.x, row.centery - 4), room=bar.w)
    ui.box(bar, theme.LINE, radius=0)
    ui.box(bar.move_to(w=bar.w * standing.wins / standing.games), colour, radius=0)
    ui.text(str(standing.wins), (row.right - 84, row.centery), face="bold", align=0.5)
    ui.text(str(standing.games), (row.right - 30, row.centery), colour=theme.DIM, align=0.5)


def _draw_game(ui: Canvas, row: FRect, entry: Entry) -> None:
    ui.box(row, theme.PANEL, theme.RAISED)
    ui.text(_title(entry.game), (row.x + 10, row.y + 14), face="bold", room=row.w - 190)
    ui.text(_date(entry), (row.right - 48, row.y + 14), theme.SMALL, theme.DIM, align=1)
    how = f"{count(entry.rounds, 'round')}, {_ENDINGS.get(entry.ending, entry.ending)}"
    if not any(seat.won for seat in entry.seats):
        how += ", no winner"
    ui.text(how, (row.x + 10, row.y + 32), theme.SMALL, theme.DIM, room=row.w - 60)
    cells = columns(row.inflate(-20, 0), _ACROSS, 16)
    for i, seat in enumerate(sorted(entry.seats, key=lambda seat: (not seat.won, -seat.score))):
        cell, y = cells[i % _ACROSS], row.y + 55 + _SEAT_LINE * (i // _ACROSS)
        name, icon, ink = _person(seat)
        faction, colour = "", ink
        if seat.faction:
            faction, icon, colour = _faction(entry.game, seat.faction)
        place = FRect(cell.x, y - _SEAT_LINE / 2, cell.w, _SEAT_LINE)
        ui.add(Region((entry.id, i), place, tip=f"{name}\n{faction}".strip()))
        face = "bold" if seat.won else "body"
        ui.text(str(seat.score), (cell.x + 20, y), colour=ink, face=face, align=1)
        ui.icon(icon, (cell.x + 36, y), 17, colour)
        end = ui.text(name, (cell.x + 50, y), colour=ink, face=face, room=cell.w - 72).right
        if seat.won:
            ui.icon("crown", (end + 12, y), 16)
