"""What happens in Fate of the Elder Gods. Between them, these tell every change on the table."""

from game.core.data import NOBODY, Data
from game.core.events import Announced, Event
from game.core.moves import Target
from game.fate.cards import card_id
from game.fate.state import INVESTIGATOR, LODGE, Rule, Step
from game.fate.targets import FigureKind, Pile, Site, Zone


class CultEvent(Event, Data, frozen=True):
    """What a cult does, or what befalls it."""

    seat: int

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.seat,)


# The turn


class GodChosen(CultEvent, frozen=True):
    god: str

    @property
    def why(self) -> str:
        return card_id("gods", self.god)


class StepBegan(Event, Data, frozen=True):
    seat: int
    step: Step


class FlagsChanged(Event, Data, frozen=True):
    """The turn's modifiers (FX-18), as they now stand."""

    surge: bool
    bonus_count: int
    symbols: str
    why: str = ""


# Figures


class FatePieceMoved(CultEvent, frozen=True):
    """By NOBODY, if the Shadow moves it."""

    source: int
    to: int


class Shifted(Event, Data, frozen=True):
    seat: int  # whose turn it is
    owner: int
    source: int
    to: int
    n: int
    why: str = ""

    @property
    def at(self) -> tuple[Target, ...]:
        return Site(self.source), Site(self.to)

    @property
    def hits(self) -> tuple[int, ...]:
        if self.owner != INVESTIGATOR:
            return (self.owner,)
        return (self.to - LODGE,) if self.to >= LODGE else ()


class InvestigatorAdded(Shifted, frozen=True):
    """The one that every arrival brings (FATE-27)."""


class FigureMoved(CultEvent, frozen=True):
    """A Monster's figure, a Squall or a Mi-Go. None is the supply."""

    kind: FigureKind
    source: int | None
    to: int | None
    why: str = ""


class FigurePlaced(FigureMoved, frozen=True):
    """By its cult's choice."""


# Cards


class CardMoved(Event, Data, frozen=True):
    """Its face is UNSEEN to those who could see it in neither pile."""

    seat: int  # whose turn it is
    face: str
    back: str
    source: Pile
    to: Pile
    why: str = ""


class Shuffled(Event, Data, frozen=True):
    """So many cards become a new pile."""

    cards: int
    source: Pile | None  # None: the box
    to: Pile


class ArtifactTurned(CultEvent, frozen=True):
    face: str
    exhausted: bool


class Drew(Event, Data, frozen=True):
    seat: int
    faces: tuple[str, ...]


class Readied(Event, Data, frozen=True):
    seat: int
    face: str


class Discarded(CultEvent, frozen=True):
    zone: Zone
    why: str = ""


class Gained(CultEvent, frozen=True):
    """A Gate or an Artifact."""

    why: str = ""  # that card


class Lost(CultEvent, frozen=True):
    """An Artifact or a Monster."""

    why: str = ""  # that card


class Cursed(Event, Data, frozen=True):
    seat: int  # whose turn it is
    victim: int
    face: str

    @property
    def why(self) -> str:
        return Rule.CURSE

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.victim,)


class Invoked(Event, Data, frozen=True):
    """A card is about to take effect."""

    cult: int
    why: str = ""  # that card

    @property
    def seat(self) -> int:
        return self.cult

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.cult,)


class SpellCast(Invoked, frozen=True):
    pass


class ArtifactUsed(Invoked, frozen=True):
    pass


class GiftPerformed(Invoked, frozen=True):
    pass


class MonsterActed(Invoked, frozen=True):
    pass


class CurseStruck(Invoked, frozen=True):
    @property
    def seat(self) -> int:
        return NOBODY


# Monsters


class MonsterSummoned(CultEvent, frozen=True):
    face: str
    tokens: int

    @property
    def why(self) -> str:
        return card_id("monsters", self.face)


class MonsterTaken(CultEvent, frozen=True):
    rival: int
    face: str
    places: tuple[int, ...]  # where its figures now stand
    why: str = ""


class TokenSpent(CultEvent, frozen=True):
    pass


# Dice


class DiceLaid(Event, Data, frozen=True):
    """The dice that now lie on the table, where cards can change them."""

    faces: tuple[str, ...]


class DieTurned(CultEvent, frozen=True):
    index: int
    face: str
    why: str = ""


# The Summon Track


class Advanced(Announced, frozen=True, kw_only=True):
    by: int
    to: int


class Regressed(CultEvent, frozen=True):
    by: int
    to: int
    why: str = ""


class SignGained(CultEvent, frozen=True):
    signs: int  # in all

    @property
    def why(self) -> str:
        return Rule.ELDER_SIGN


class SignsRemoved(CultEvent, frozen=True):
    signs: int  # that are left
    why: str = ""
