"""The cards that anybody may come by, as the browser shows them: on one list, or pack by pack."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct, structs
from pygame import FRect

from game.ui.table.names import Browse
from game.ui.table.pointer import draw_arrow
from game.ui.table.spread import card_size, largest_size
from game.ui.toolkit import art, drafts, theme
from game.ui.toolkit.canvas import Canvas, Line, Name, Region
from game.ui.toolkit.card_layout import CardLayout, Size, lay_out
from game.ui.toolkit.cards import Art, CardFace, State, draw_card
from game.ui.toolkit.miniatures import medallion
from game.ui.toolkit.sculpture import sculpt
from game.ui.toolkit.widgets import columns, paragraphs

MOST_CARDS = 7  # side by side; any more are listed
_COLUMNS, _HEADING = 5, 22
_TALLEST_SLIP, _COIN, _LINE = 56, 16, 14
_WIDEST, _GAP = 400, 10
_FEWEST = 2  # on a page: they are as wide as cards get
_NOTE = 47  # the height of two lines under a card


class Ware(Struct, frozen=True):
    id: str
    face: CardFace
    note: str  # who holds it, or why it cannot be had, or when it can
    holder: str = ""  # the sigil of who has taken it
    is_barred: bool = False


class Pack(Struct, frozen=True, cache_hash=True):
    name: str
    text: str
    wares: tuple[Ware, ...]


class Way(Struct, frozen=True):
    """The control that takes a ware now."""

    ware: str
    name: Name
    is_hinted: bool


def _way_to(ware: Ware, ways: Sequence[Way]) -> Way | None:
    return next((way for way in ways if way.ware == ware.id), None)


def _note(ware: Ware, way: Way | None) -> Line:
    if way:
        return Line("Click to take it.", theme.GOLD, "bold")
    return Line(ware.note, theme.BAD if ware.is_barred else theme.BONE)


# Side by side


@lru_cache(4)
def pages_of(pack: Pack, room: Size, scale: float) -> list[Pack]:
    """As few as let every card be read."""
    faces = tuple(ware.face for ware in pack.wares)
    for pages in range(1, len(faces) + 1):
        across = math.ceil(len(faces) / pages)
        size = _largest(room, across)
        if across <= _FEWEST or all(lay_out(face, size, scale).is_whole for face in faces):
            break
    starts = range(0, len(faces), across)
    return [structs.replace(pack, wares=pack.wares[i : i + across]) for i in starts]


def measuring(packs: Sequence[Pack], room: Size, scale: float) -> Iterator[CardLayout]:
    """Card by card, the first work of `pages_of`, which is too much for one frame."""
    for pack in packs:
        for ware in pack.wares:
            yield lay_out(ware.face, _largest(room, len(pack.wares)), scale)


def _largest(room: Size, across: int) -> Size:
    return largest_size(_widest(room[0], across), int(room[1] - _HEADING - _NOTE))


def _widest(room: float, cards: int) -> int:
    return int(min(_WIDEST, (room + _GAP) / cards - _GAP))


def draw_cards(ui: Canvas, rect: FRect, packs: tuple[Pack, ...], ways: tuple[Way, ...]) -> None:
    """Each over its note."""
    wares = [ware for pack in packs for ware in pack.wares]
    widest = _widest(rect.w, len(wares))
    notes = [_note(ware, _way_to(ware, ways)) for ware in wares]
    below = max(paragraphs(ui, [note], rect.move_to(w=widest), draw=False) for note in notes) + 8
    tallest = int(rect.h - _HEADING - below)
    w, h = card_size(tuple(ware.face for ware in wares), widest, tallest, ui.scale)
    left = round(rect.centerx - (len(wares) * (widest + _GAP) - _GAP) / 2)
    cell = FRect(left, rect.y + _HEADING + (tallest - h) // 2, widest, h)
    for pack in packs:
        if len(packs) > 1:
            room = len(pack.wares) * (widest + _GAP) - _GAP
            ui.text(pack.name, (cell.x, cell.y - 14), theme.SMALL, face="bold", room=room)
        for ware in pack.wares:
            _draw_card(ui, cell.inflate(w - widest, 0), cell, ware, _way_to(ware, ways))
            cell = cell.move(widest + _GAP, 0)


def _draw_card(ui: Canvas, place: FRect, cell: FRect, ware: Ware, way: Way | None) -> None:
    state = State.PLAIN if way is None else State.SELECTED if way.is_hinted else State.LIT
    draw_card(ui, place, ware.face, state, name=way.name if way else Browse(ware.id))
    note = _note(ware, way)
    for i, row in enumerate(ui.wrap(note.text, cell.w, note.size, note.face)):
        at = cell.centerx, cell.bottom + 17 + 18 * i
        ui.text(row, at, note.size, note.colour, note.face, align=0.5)
    if way and way.is_hinted:
        draw_arrow(ui, place.move(0, 20).midtop, is_from_above=True)


# The list


def draw_list(ui: Canvas, rect: FRect, packs: tuple[Pack, ...], ways: tuple[Way, ...]) -> None:
    stacks = _stacked(packs)
    step = min(
        _TALLEST_SLIP,
        *((rect.h - _HEADING * len(stack)) // _slips_in(stack) for stack in stacks),
    )
    hinted = None
    for stack, column in zip(stacks, columns(rect, max(3, len(stacks)), 6)):
        y = column.y
        for pack in stack:
            name = ui.wrap(pack.name, column.w + 4, theme.SMALL)[0]  # its page has all of it
            ui.text(name, (column.x, y + 11), theme.SMALL, theme.DIM)
            y += _HEADING
            for ware in pack.wares:
                place, way = FRect(column.x, y, column.w, step), _way_to(ware, ways)
                _draw_slip(ui, place, ware, way)
                hinted = place if way and way.is_hinted else hinted
                y += step
    if hinted:
        draw_arrow(ui, hinted.move(0, 14).midtop, is_from_above=True)


def _slips_in(stack: Sequence[Pack]) -> int:
    return sum(len(pack.wares) for pack in stack)


def _stacked(packs: Sequence[Pack]) -> list[list[Pack]]:
    """In columns that are as even as may be, and otherwise in their order."""
    stacks: list[list[Pack]] = [[] for _ in range(min(_COLUMNS, len(packs)))]
    for pack in sorted(packs, key=lambda pack: -len(pack.wares)):
        min(stacks, key=lambda stack: (_slips_in(stack), len(stack))).append(pack)
    stacks = [sorted(stack, key=packs.index) for stack in stacks]
    return sorted(stacks, key=lambda stack: packs.index(stack[0]))


def _draw_slip(ui: Canvas, place: FRect, ware: Ware, way: Way | None) -> None:
    face, rect = ware.face, place.inflate(0, -3)
    foot = f"{face.foot}\n{_note(ware, way).text}".strip()
    name = way.name if way else Browse(ware.id)
    is_hot = ui.add(Region(name, place, card=structs.replace(face, foot=foot)))
    fill = art.mix(theme.INK, face.colour, 0.38 if is_hot else 0.26 if way else 0.14)
    edge = theme.GOLD if way else art.mix(face.colour, theme.INK, 0.55)
    ui.box(rect, fill, edge, 4, 3 if way else 1)
    side = min(rect.h - 2, 38)
    is_figure = face.art is Art.MINIATURE
    if is_figure and not drafts.is_dealt(ui, sculpt, face.emblem, face.colour, ui.px(side)):
        return  # its words wait too
    _draw_emblem(ui, (rect.x + 3 + side / 2, rect.centery), side, face)
    if ware.holder:
        ui.blit(medallion(ware.holder, face.colour, ui.px(24)), (rect.right - 16, rect.centery))
        right = rect.right - 30
    else:
        right = _draw_price(ui, rect, face)
    x = rect.x + side + 7
    rows = ui.wrap(face.title, right - x, theme.SMALL)
    for i, row in enumerate(rows):
        ui.text(row, (x, rect.centery + _LINE * (i - (len(rows) - 1) / 2)), theme.SMALL)


def _draw_emblem(ui: Canvas, at: tuple[float, float], side: float, face: CardFace) -> None:
    if face.art is not Art.MINIATURE:
        ui.icon(face.emblem, at, 0.75 * side, art.mix(face.colour, theme.BONE, 0.4))
    else:
        ui.icon(face.emblem, at, side, face.colour)


def _draw_price(ui: Canvas, rect: FRect, face: CardFace) -> float:
    """Returns where it begins."""
    x = rect.right - 6
    for icon, amount in reversed(face.price if face.art is Art.MINIATURE else ()):
        x = ui.text(amount, (x, rect.centery), theme.SMALL, face="bold", align=1).left - _COIN
        ui.icon(icon, (x + _COIN / 2, rect.centery), _COIN - 2)
        x -= 2
    return x
