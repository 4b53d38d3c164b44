"""Cards that lie on the table, and how each stands out."""

from msgspec import Struct
from pygame import FRect

from game.core.moves import Target
from game.fate.position import Position
from game.fate.state import UNSEEN, Card
from game.fate.targets import Held, Zone
from game.ui.fate.faces import side_of
from game.ui.table.names import FaceDown
from game.ui.table.stage import Lights
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Side, State, draw_card


class OnShow(Target, Struct, frozen=True):
    """A card that no move points at: a god, a Curse, a Monster on offer."""

    about: str  # its id, or its rule's while it lies face down
    place: int | None = None


class ShownCard(Struct, frozen=True, cache_hash=True):
    target: Target
    side: Side
    is_exhausted: bool = False

    @classmethod
    def held(cls, view: Position, seat: int, zone: Zone, card: Card) -> "ShownCard":
        is_unseen = card.face == UNSEEN
        target = FaceDown(seat) if is_unseen else Held(seat, zone, card.face, card.back)
        return cls(target, side_of(view, zone, card), card.exhausted)

    def state(self, lights: Lights) -> State:
        if self.target in lights.selected or self.target in lights.marked:
            return State.SELECTED
        if self.target in lights.lit:
            return State.LIT
        return State.EXHAUSTED if self.is_exhausted else State.PLAIN


def draw_shown(ui: Canvas, rect: FRect, card: ShownCard, lights: Lights) -> None:
    draw_card(ui, rect, card.side, card.state(lights), name=card.target)


def in_order(cards: list[Card]) -> list[Card]:
    """A hand or a Reserve as it is shown. Events do not tell like backs apart."""
    return sorted(cards, key=lambda card: (card.back, card.face))
