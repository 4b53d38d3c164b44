"""The numbers on a seat's tile. Each counts to its new value, and shows which way it went."""

from collections import Counter

from msgspec import Struct
from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Intruder
from game.ui.wars.cards.blocks import intruder
from game.ui.wars.figures import colour_of
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table


class Counters(Struct, frozen=True):
    seat: int
    colour: str
    power: int
    doom: int
    signs: int
    books: tuple[bool, ...]  # whether each lies face up
    gates: int
    is_first: bool
    blocked: tuple[tuple[int, Intruder], ...] = ()  # by each book's slot


def counters_of(view: Table) -> list[Counters]:
    gates = Counter(holder for holder, _ in view.all_gates())
    return [
        Counters(
            seat,
            colour_of(view, seat),
            player.power,
            player.doom,
            len(player.signs),
            tuple(book not in player.spent for book in player.books),
            gates[seat],
            seat == view.state.first,
            tuple(
                (i, intruder(view, blocker))
                for i, book in enumerate(player.books)
                if (blocker := player.blocker_of(book))
            ),
        )
        for seat, player in enumerate(view.state.players)
    ]


def book_place(rect: FRect, index: int) -> FRect:
    return FRect(rect.x + 1 + index * 10, rect.y + 21, 8, 12)


def draw_counters(ui: Canvas, rect: FRect, counters: Counters) -> None:
    seat, x, y = counters.seat, rect.x, rect.y + 8
    stocks = {"power": counters.power, "doom": counters.doom, "elder-sign": counters.signs}
    for name, value in stocks.items():
        x = max(x + 42, _draw_counter(ui, (x, y), f"tokens/{name}", (name, seat), value) + 8)
    for i in range(BOOKS_TO_WIN):
        pip = book_place(rect, i)
        ui.box(pip, counters.colour if i < len(counters.books) else "", theme.FAINT, 1)
        if i < len(counters.books) and not counters.books[i]:
            ui.box(pip.inflate(-2, -10), theme.INK, radius=0)  # a hole would pass for no book
    for i, sitter in counters.blocked:
        pip = book_place(rect, i)
        ui.box(pip, theme.INK, theme.BAD, 1)
        ui.icon(sitter.figure, pip.move(0, -1).center, 18, sitter.colour)
    _draw_counter(ui, (rect.x + 64, rect.y + 27), "circle_double", ("gates", seat), counters.gates)
    if counters.is_first:
        ui.icon("tokens/first-player", (rect.x + 108, rect.y + 27), 16)


def _draw_counter(
    ui: Canvas, at: tuple[float, float], icon: str, key: tuple[str, int], value: int
) -> float:
    """Returns where it ends."""
    shown = ui.motion.glide(key, (value, 0), theme.COUNT_SECONDS)[0]
    colour = theme.BONE
    if shown != value:
        colour = theme.GOOD if shown < value else theme.BAD
    ui.icon(icon, (at[0] + 8, at[1]), 15, theme.DIM if shown == value else colour)
    return ui.text(str(round(shown)), (at[0] + 18, at[1]), theme.BODY, colour, "bold").right
