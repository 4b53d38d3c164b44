"""The seats' counters, the Doom and Ritual tracks, and the cards on offer."""

from collections import Counter
from functools import partial

from msgspec import Struct
from pygame import FRect

from game.core.data import NOBODY
from game.core.words import count
from game.ui.table.presenter import figures
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import paragraphs
from game.ui.wars import tooltips
from game.ui.wars.chips import Figure, colour_of, figure_of, figure_sprite
from game.wars.abilities import windows
from game.wars.abilities.windows import Status
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.table import Table


class Counters(Struct, frozen=True):
    seat: int
    colour: str
    power: int
    doom: int
    signs: int
    books: int
    gates: int
    is_first: bool


class Tracks(Struct, frozen=True):
    race: tuple[tuple[str, str, int, int], ...]  # each seat's colour, sigil, Doom and spellbooks
    prices: tuple[int, ...]
    rituals: int
    ritual_cost: int
    notes: tuple[Line, ...]
    offered: tuple[tuple[str, Figure], ...]  # each with the id of its kind


def counters_of(view: Table) -> list[Counters]:
    gates = Counter(holder for holder, _ in view.all_gates())
    return [
        Counters(
            seat,
            colour_of(view, seat),
            player.power,
            player.doom,
            len(player.signs),
            len(player.books),
            gates[seat],
            seat == view.state.first,
        )
        for seat, player in enumerate(view.state.players)
    ]


def tracks_of(view: Table) -> Tracks:
    race = tuple(
        (colour_of(view, seat), f"sigils/{player.faction}", player.doom, len(player.books))
        for seat, player in enumerate(view.state.players)
    )
    notes = [_line(status) for status in windows.STATUS.all(view)]
    bag = f"{count(len(view.state.bag), 'Elder Sign')} in the bag."
    notes.append(Line(bag, theme.DIM, icon="tokens/elder-sign"))
    cards = [unit for unit in view.pool(NOBODY) if not unit.kind.called]
    offered = tuple((unit.kind_id, figure_of(view, unit)) for unit in cards)
    rituals = view.state.rituals
    return Tracks(race, view.ritual_track, rituals, view.ritual_cost, tuple(notes), offered)


def _line(status: Status) -> Line:
    icon = f"figures/{status.figure}" if status.figure else ""
    return Line(status.text, theme.BAD if status.is_alarming else theme.BONE, icon=icon)


def draw_counters(ui: Canvas, rect: FRect, counters: Counters) -> None:
    counts = [
        ("tokens/power", ui.motion.count(("power", counters.seat), counters.power)),
        ("tokens/doom", ui.motion.count(("doom", counters.seat), counters.doom)),
        ("tokens/elder-sign", counters.signs),
    ]
    figures(ui, (rect.x, rect.y + 8), counts, 42)
    for i in range(BOOKS_TO_WIN):
        pip = FRect(rect.x + 1 + i * 10, rect.y + 22, 8, 11)
        ui.box(pip, counters.colour if i < counters.books else "", theme.FAINT, 1)
    figures(ui, (rect.x + 64, rect.y + 27), [("circle_double", counters.gates)])
    if counters.is_first:
        ui.icon("tokens/first-player", (rect.x + 108, rect.y + 27), 16)


def standing_height(tracks: Tracks) -> float:
    return 22 + _row_height(tracks) * len(tracks.race) + 54


def _row_height(tracks: Tracks) -> float:
    return 17 if len(tracks.race) > 5 else 22


def draw_standing(ui: Canvas, rect: FRect, tracks: Tracks) -> None:
    """The two tracks that end the game."""
    y = _draw_race(ui, rect, tracks)
    _draw_rituals(ui, FRect(rect.x, y, rect.w, 0), tracks)


def draw_tracks(ui: Canvas, rect: FRect, tracks: Tracks) -> None:
    y = rect.y + standing_height(tracks)
    draw_standing(ui, rect, tracks)
    y += paragraphs(ui, tracks.notes, FRect(rect.x, y, rect.w, 0))
    for i, (kind, figure) in enumerate(tracks.offered):
        place = FRect(rect.x + 34 * i, y, 32, 32)
        if place.bottom <= rect.bottom + 6:
            ui.blit(figure_sprite(ui, figure, 30), place.center)
            ui.add(Region(f"card:{kind}", place, tip=partial(tooltips.card, kind)))


def _draw_race(ui: Canvas, rect: FRect, tracks: Tracks) -> float:
    """Returns where it ends."""
    ui.text("Doom", (rect.x, rect.y + 8), face="bold")
    ui.text(
        f"the game ends at {DOOM_TO_END}", (rect.right, rect.y + 8), theme.SMALL, theme.DIM, align=1
    )
    y, step = rect.y + 22, _row_height(tracks)
    for seat, (colour, sigil, goal, books) in enumerate(tracks.race):
        doom = ui.motion.count(("doom", seat), goal)
        bar = FRect(rect.x + 22, y + step / 2 - 5, rect.w - 96, 10)
        ui.icon(sigil, (rect.x + 8, bar.centery), 16, colour)
        ui.box(bar, theme.GROUND, radius=3)
        ui.box(FRect(bar.x, bar.y, bar.w * min(1, doom / DOOM_TO_END), bar.h), colour, radius=3)
        ui.text(str(doom), (bar.right + 22, bar.centery), theme.SMALL, face="bold", align=1)
        shade = theme.GOOD if books == BOOKS_TO_WIN else theme.FAINT
        ui.icon("tokens/spellbook", (bar.right + 38, bar.centery), 14, shade)
        ui.text(f"{books}/{BOOKS_TO_WIN}", (rect.right, bar.centery), theme.SMALL, shade, align=1)
        y += step
    return y


def _draw_rituals(ui: Canvas, rect: FRect, tracks: Tracks) -> None:
    ui.text("Next Ritual", (rect.x, rect.y + 14), face="bold")
    ui.text(f"{tracks.ritual_cost} Power", (rect.right, rect.y + 14), theme.SMALL, align=1)
    track = [*tracks.prices, 0]
    shares = [2 if 0 < price < 10 else 3 for price in track]
    for i, price in enumerate(track):
        left, width = (rect.w * n / sum(shares) for n in (sum(shares[:i]), shares[i]))
        cell = FRect(rect.x + left, rect.y + 26, width - 1, 22)
        if i == tracks.rituals:
            fill, colour = theme.BONE, theme.INK
        else:
            fill, colour = theme.GROUND if i < tracks.rituals else theme.RAISED, theme.DIM
        ui.box(cell, fill, radius=2)
        if price:
            ui.text(str(price), cell.center, theme.SMALL, colour, align=0.5)
        else:
            ui.icon("skull", cell.center, 14, colour)
