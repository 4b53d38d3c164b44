"""How the offer panel looks."""

from collections.abc import Sequence

from pygame import FRect

from game.boards.data import Point
from game.cattan.box import ANY, KINDS, Cards
from game.cattan.state import Offer
from game.core.words import count
from game.ui.cattan.answers import Column, Stance
from game.ui.cattan.faces import ANY_CARD, draw_count, resource_picture, small_resource
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import State, lay_card

TRADE_WIDTH = 58
_ROW = 78  # from what is given to what is asked for, in the wing
_STANCES = {
    Stance.NOT_ASKED: ("minus", "Not asked", theme.FAINT),
    Stance.NO_CARDS: ("minus", "No cards", theme.FAINT),
    Stance.MUTED: ("bell_off", "Muted", theme.FAINT),
    Stance.LACKS: ("minus", "Lacks it", theme.FAINT),
    Stance.REFUSES: ("close", "Refuses", theme.BAD),
    Stance.WILLING: ("check", "Accepts", theme.GOOD),
}


def stacks(wing: FRect, offer: Offer) -> list[tuple[bool, int, int, FRect]]:
    """Each pile of like cards: whether it is given, its resource or ANY, its size and place."""
    found = []
    for row, cards in enumerate((offer.gives, (*offer.wants, int(offer.wants_any)))):
        piles = [(kind, n) for kind, n in enumerate(cards) if n]
        for i, (kind, n) in enumerate(piles):
            place = FRect(wing.x + 10 + 44 * i, wing.y + 60 + _ROW * row, 39, 54)
            found.append((row == 0, kind, n, place))
    return found


def draw_frame(
    ui: Canvas, wing: FRect, strip: FRect, offer: Offer, name: str, title: str, is_draft: bool
) -> None:
    colour = theme.SEAT_COLOURS[offer.seat]
    ui.box(wing, theme.PANEL, radius=0)
    rim = [wing.topleft, wing.topright, wing.bottomright, (strip.right - 1, strip.y)]
    ui.lines(rim, colour, 2)
    ui.text(title, (wing.x + 10, wing.y + 21), theme.LARGE, face="bold")
    for row, verb in enumerate(("gives", "gets")):
        y = wing.y + 48 + _ROW * row
        ui.icon(theme.SEAT_MARKS[offer.seat], (wing.x + 17, y), 14, colour)
        end = ui.text(name, (wing.x + 28, y), theme.SMALL, face="bold", room=160).right
        ui.text(verb, (end + 4, y), theme.SMALL)
    piles = stacks(wing, offer)
    for _, kind, n, place in piles:
        _draw_pile(ui, place, kind, n, is_draft)
    for row, where in enumerate(("in your hand", "under Ask for")):
        if not any(is_given == (row == 0) for is_given, *_ in piles):
            at = (wing.x + 10, wing.y + 86 + _ROW * row)
            ui.text(f"Click a card {where}.", at, theme.SMALL, theme.FAINT)


def _draw_pile(ui: Canvas, place: FRect, kind: int, n: int, is_draft: bool) -> None:
    face = ANY_CARD if kind == ANY else small_resource(kind)
    lay_card(ui, place, face, State.LIT if is_draft else State.PLAIN)
    if kind == ANY:
        ui.text("any", (place.centerx, place.bottom - 11), theme.SMALL, face="bold", align=0.5)
    elif n > 1:
        draw_count(ui, (place.right - 8, place.bottom - 7), n, theme.SMALL)


def draw_column(ui: Canvas, rect: FRect, column: Column, is_bot: bool, name_end: float) -> None:
    """The name, and under it the answer; or while there is none, the hand."""
    is_out = column.stance not in (Stance.AWAITED, Stance.WILLING, Stance.REFUSES)
    ui.box(rect, theme.GROUND, theme.GOOD if column.terms else theme.LINE)
    x, y, seat = rect.x + 6, rect.y + 18, column.seat
    ui.icon(theme.SEAT_MARKS[seat], (x + 9, y), 18, theme.SEAT_COLOURS[seat])
    colour = theme.FAINT if is_out else theme.BONE
    ui.text(column.name, (x + 22, y), colour=colour, face="bold", room=name_end - x - 25)
    if is_bot:
        ui.icon("robot", (rect.right - 19, y), 16, theme.FAINT)
    y += 35
    if column.terms and not column.accepts:
        _draw_terms(ui, (x, y), rect.w - TRADE_WIDTH - 10, column.terms)
    elif column.stance is not Stance.AWAITED:
        icon, word, colour = _STANCES[column.stance]
        ui.icon(icon, (x + 9, y), 20, colour)
        ui.text(word, (x + 22, y), colour=colour, face="bold")
    elif column.hand is None:
        at, held = (rect.right - 8, y), count(column.held, "card")
        start = ui.text(held, at, theme.SMALL, theme.DIM, align=1).left
        ui.icon("cards", (start - 11, y), 16, theme.DIM)
    else:
        _draw_counts(ui, (x, y), min(42, (rect.w - 12) / len(KINDS)), column.hand, KINDS)


def _draw_terms(ui: Canvas, at: Point, room: float, terms: Offer) -> None:
    """As "1 grain for 2 wool", on two lines if need be."""
    given, wanted = ([kind for kind in KINDS if side[kind]] for side in (terms.gives, terms.wants))
    (x, y), step = at, 30
    is_long = step * (len(given) + len(wanted)) + 24 > room
    step = min(step, int((room - 24) / len(wanted)))
    x = _draw_counts(ui, (x, y - 9 if is_long else y), step, terms.gives, given)
    if is_long:
        x, y = at[0], y + 9
    ui.text("for", (x + 1, y), theme.SMALL, theme.DIM)
    _draw_counts(ui, (x + 24, y), step, terms.wants, wanted)


def _draw_counts(ui: Canvas, at: Point, step: float, cards: Cards, kinds: Sequence[int]) -> float:
    x, y = at
    for kind in kinds:
        ui.picture(resource_picture(kind), (x + 8, y), 18)
        colour = theme.BONE if cards[kind] else theme.FAINT
        ui.text(str(cards[kind]), (x + 18, y), theme.SMALL, colour, "bold")
        x += step
    return x


def draw_resource(ui: Canvas, place: FRect, kind: int) -> None:
    ui.picture(resource_picture(kind), place.center, 24)
