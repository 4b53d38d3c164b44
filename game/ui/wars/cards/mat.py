"""What lies before the faction that is playing, in the action zone: its pool and its spellbooks.

Nothing enlarges: the pointer rests here after each click, and a card would hide the playback.
"""

from collections import Counter

from msgspec import Struct
from pygame import FRect

from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import CardFace, Held, lay_card
from game.ui.toolkit.miniatures import draw_miniature
from game.ui.wars.cards.sheets import books_of
from game.ui.wars.figures import colour_of, height_of, miniature_for
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table
from game.wars.model.units import KINDS

_CULTIST = 27  # points
_BOOK, _FRAME, _GAP = 100, 12, 4  # widths: a spellbook's least, and what its title cannot use
_CAPTION = 22
_LEAST_POOL = 170


class Mat(Struct, frozen=True):
    colour: str
    pool: tuple[tuple[str, int], ...]  # each kind, and how many
    books: tuple[Held, ...]


def mat_of(view: Table, seat: int) -> Mat:
    counts = Counter(unit.kind for unit in view.pool(seat))
    kinds = sorted(counts, key=lambda kind: (kind.rank, kind.cost))
    pool = tuple((kind.id, counts[kind]) for kind in kinds)
    return Mat(colour_of(view, seat), pool, books_of(view, seat))


def draw_mat(ui: Canvas, rect: FRect, mat: Mat) -> None:
    """Nothing, where places off the map or a Battle have taken the room."""
    widths = [_width(ui, book) for book in mat.books] + [_BOOK] * (BOOKS_TO_WIN - len(mat.books))
    books = rect.inflate(-12, -12)
    books = books.move_to(w=sum(widths) + _GAP * (BOOKS_TO_WIN - 1)).move_to(right=books.right)
    if books.x < rect.x:
        return
    ui.box(rect, art.mix(theme.GROUND, mat.colour, 0.1), art.mix(mat.colour, theme.INK, 0.5))
    if books.x - rect.x >= _LEAST_POOL:
        _draw_pool(ui, FRect(rect.x + 8, rect.y, books.x - rect.x - 16, rect.h), mat)
    for i, width in enumerate(widths):
        place = books.move_to(x=books.x + sum(widths[:i]) + _GAP * i, w=width)
        if i < len(mat.books):
            lay_card(ui, place, mat.books[i].side, mat.books[i].state)
        else:
            ui.box(place, theme.GROUND, art.mix(mat.colour, theme.INK, 0.7), 6)
            ui.icon("tokens/spellbook", place.center, 36, art.mix(theme.GROUND, mat.colour, 0.2))


def _width(ui: Canvas, book: Held) -> int:
    """Wide enough for the longest word of its title."""
    assert isinstance(book.side, CardFace)
    longest = max(ui.width(word, theme.SMALL, "bold") for word in book.side.title.split())
    return max(_BOOK, round(longest) + _FRAME)


def _draw_pool(ui: Canvas, rect: FRect, mat: Mat) -> None:
    words = "In the pool" if mat.pool else "The pool is empty"
    ui.text(words, (rect.x, rect.y + _CAPTION / 2 + 2), theme.SMALL, theme.DIM)
    heights = [round(height_of(kind, _CULTIST)) for kind, _ in mat.pool]
    pitch = min(1.15, rect.w / max(1, sum(heights)))
    x, y = rect.x, rect.bottom - 33
    for (kind, count), height in zip(mat.pool, heights):
        foot = x + pitch * height / 2, y + 8 * KINDS[kind].great
        draw_miniature(ui, miniature_for(kind, mat.colour), foot, height)
        if not KINDS[kind].great:
            ui.text(f"×{count}", (foot[0], y + 22), theme.SMALL, align=0.5)
        x += pitch * height
