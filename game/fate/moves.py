"""What a cult is asked, and what it can answer."""

from enum import StrEnum

from game.core.data import Data
from game.core.moves import Move, Target
from game.core.questions import AnyTopic, Context
from game.fate.cards import LOCATIONS, Effect, Timing, card_id
from game.fate.state import LODGE, UNSEEN
from game.fate.targets import Dealt, Die, FigureKind, Held, Pile, Site, Zone


class Topic(AnyTopic, StrEnum):
    GOD = "god"
    FREE = "free"  # a free window, and whatever closes it
    BONUS = "bonus"
    READY = "ready"
    REACT = "react"
    DICE = "dice"  # whether to change a Rite's or a Raid's roll
    DIE = "die"
    SHIFT = "shift"
    PLACE = "place"
    CULT = "cult"
    SYMBOL = "symbol"
    DISCARD = "discard"
    BACK = "back"  # which of a rival's Spells, by its back
    TAKE = "take"
    LOSE = "lose"
    MONSTER = "monster"
    PERFORM = "perform"
    EITHER = "either"


class Resolving(Context, Data, frozen=True):
    """The effect that asks."""

    effect: Effect
    left: int = 1  # how many more pieces or dice it may pick


class Reacting(Context, Data, frozen=True):
    timing: Timing


class Travel(Move, Data, frozen=True):
    """Move the Fate Piece. With no cards, it drifts (FATE-80)."""

    cards: tuple[Held, ...]
    to: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (*dict.fromkeys(self.cards), Site(self.to)) if self.cards else ()


class EndTurn(Move, Data, frozen=True):
    """Ready nothing, and let the last window go by."""


class DrawToMove(Move, Data, frozen=True):
    """FATE-25."""


class CardMove(Move, Data, frozen=True):
    """A move that is made by clicking a card that the seat can see."""

    card: Held

    @property
    def at(self) -> tuple[Target, ...]:
        return (self.card,)

    @property
    def about(self) -> str:
        return self.card.about


class UseCard(CardMove, frozen=True):
    """Cast a Spell, or use an Artifact."""


class Ready(CardMove, frozen=True):
    pass


class Discard(CardMove, frozen=True):
    pass


class PickArtifact(CardMove, frozen=True):
    pass


class SpendToken(Move, Data, frozen=True):
    seat: int
    monster: str

    @property
    def at(self) -> tuple[Target, ...]:
        return (Pile(Zone.MONSTER, self.seat),)

    @property
    def about(self) -> str:
        return card_id("monsters", self.monster)


class Shift(Move, Data, frozen=True):
    """Cultists or Investigators go from one place to another."""

    owner: int
    source: int
    to: int
    n: int = 1
    at: tuple[Target, ...] = ()


class PlaceFigure(Move, Data, frozen=True):
    kind: FigureKind
    source: int | None  # None: one that is not out yet
    to: int
    at: tuple[Target, ...] = ()


class BonusReroll(Move, Data, frozen=True):
    """FATE-35."""


class RerollDie(Move, Data, frozen=True):
    face: str

    @property
    def at(self) -> tuple[Target, ...]:
        return (Die(self.face),)


class TurnDie(Move, Data, frozen=True):
    face: str  # as it lies

    @property
    def at(self) -> tuple[Target, ...]:
        return (Die(self.face),)


class PickBack(Move, Data, frozen=True):
    """One of a rival's Spells. Its face is no part of the move (FX-10)."""

    number: int
    back: str


class PickCult(Move, Data, frozen=True):
    cult: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (Site(LODGE + self.cult),)


class PickLocation(Move, Data, frozen=True):
    place: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (Site(self.place),)

    @property
    def about(self) -> str:
        return card_id("locations", LOCATIONS[self.place])


class PickWay(Move, Data, frozen=True):
    """One of the effects of an `either`."""

    index: int
    effect: Effect


class PickSymbol(Move, Data, frozen=True):
    symbol: str


class PickMonster(Move, Data, frozen=True):
    monster: str  # UNSEEN: the top card of the Monster Reserve

    @property
    def about(self) -> str:
        return "" if self.monster == UNSEEN else card_id("monsters", self.monster)


class PickGod(Move, Data, frozen=True):
    god: str

    @property
    def at(self) -> tuple[Target, ...]:
        return (Dealt(self.god),)

    @property
    def about(self) -> str:
        return card_id("gods", self.god)
