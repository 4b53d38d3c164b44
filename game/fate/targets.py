"""What can be clicked on the table, and the piles between which cards move."""

from enum import StrEnum

from game.core.data import NOBODY, Data
from game.core.moves import Target
from game.fate.cards import card_id
from game.fate.state import GATE, Rule


class Zone(StrEnum):
    # A cult's
    HAND = "hand"
    RESERVE = "reserve"
    ARTIFACTS = "artifacts"
    CURSES = "curses"
    MONSTER = "monster"
    # A Location's
    COLUMN = "column"
    # The table's
    DECK = "deck"
    DISCARDS = "discards"
    CASTING = "casting"
    GATES = "gates"
    ARTIFACT_DECK = "artifact-deck"
    CURSE_DECK = "curse-deck"
    MONSTER_RESERVE = "monster-reserve"
    OFFER = "offer"


class FigureKind(StrEnum):
    MONSTER = "figure"
    SQUALL = "squall"
    MI_GO = "mi-go"


class Site(Target, Data, frozen=True):
    """A Location, the Abyss or a Lodge."""

    place: int


class Pieces(Target, Data, frozen=True):
    """One cult's cultists in a place, or the Investigators there."""

    place: int
    owner: int


class Figure(Target, Data, frozen=True):
    place: int
    seat: int
    kind: FigureKind


class Die(Target, Data, frozen=True):
    face: str
    nth: int = 0  # among those that show this face


class Dealt(Target, Data, frozen=True):
    """A god's card, at set-up."""

    god: str


class Pile(Target, Data, frozen=True):
    zone: Zone
    of: int = NOBODY  # the cult, or a Column's Location


class Held(Target, Data, frozen=True):
    """A card in a cult's hand or Reserve, or among its Artifacts."""

    seat: int
    zone: Zone
    face: str
    back: str = ""

    @property
    def about(self) -> str:
        if self.zone is Zone.ARTIFACTS:
            return card_id("artifacts", self.face)
        return Rule.GATE if self.face == GATE else card_id("spells", self.face)


DECK = Pile(Zone.DECK)
DISCARDS = Pile(Zone.DISCARDS)
CASTING = Pile(Zone.CASTING)
GATES = Pile(Zone.GATES)
ARTIFACT_DECK = Pile(Zone.ARTIFACT_DECK)
CURSE_DECK = Pile(Zone.CURSE_DECK)
MONSTER_RESERVE = Pile(Zone.MONSTER_RESERVE)
ON_OFFER = Pile(Zone.OFFER)
