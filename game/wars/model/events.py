"""What happens in Cthulhu Wars. Together these tell every change on the table.

`why` is the id of the Action or ability at work, and empty in the plain sequence of play.
"""

from game.core.data import NOBODY, Data
from game.core.events import Announced, Ending, Event, PhaseBegan, Rolled, TurnBegan
from game.core.moves import Target
from game.wars.model.battles import Result
from game.wars.model.moves import Act, Spot
from game.wars.model.state import DoomSource, Phase, Stock
from game.wars.model.units import ASIDE


def seats_among(*seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat != NOBODY)


class Change(Event, Data, frozen=True):
    """Of what this seat has. NOBODY is the table."""

    seat: int
    why: str


class LocalChange(Change, frozen=True):
    place: int

    @property
    def at(self) -> tuple[Target, ...]:
        return (Spot(self.place),)


# The sequence of play


class PhaseOpened(PhaseBegan, frozen=True):
    phase: Phase
    round: int


class DoomTurnBegan(TurnBegan, frozen=True):
    pass


class Started(LocalChange, frozen=True):
    """That is its start area."""


class BecameFirst(Announced, frozen=True):
    pass


class DirectionSet(Change, frozen=True):
    direction: int


class RitualMarkerMoved(Change, frozen=True):
    rituals: int


class EndTriggered(Announced, frozen=True, kw_only=True):
    ending: Ending


class Acted(Event, Data, frozen=True):
    """Its payment and its effects follow."""

    seat: int
    move: Act
    quiet: bool = False  # its effects tell it well enough

    @property
    def why(self) -> str:
        return self.move.about

    @property
    def at(self) -> tuple[Target, ...]:
        if self.move.area is not None:
            return (Spot(self.move.area),)
        return (Spot(self.move.chip.place),) if self.move.chip else ()

    @property
    def hits(self) -> tuple[int, ...]:
        return seats_among(self.move.rival)


# Units


class Moved(LocalChange, frozen=True):
    """A figure goes to that place."""

    unit: int
    kind: str
    origin: int


class Placed(LocalChange, frozen=True):
    """A figure comes from its pool."""

    unit: int
    kind: str


class Removed(Change, frozen=True):
    """A figure goes to its pool, to this seat's prison, or out of the game."""

    unit: int
    kind: str
    owner: int
    origin: int
    to: int
    fate: Result | None = None  # if it is Killed or Eliminated

    @property
    def at(self) -> tuple[Target, ...]:
        return (Spot(self.origin),) if self.origin not in ASIDE else ()

    @property
    def hits(self) -> tuple[int, ...]:
        return seats_among(self.owner)


class ChangedHands(Change, frozen=True):
    unit: int
    kind: str
    former: int
    place: int


class DormancySet(LocalChange, frozen=True):
    unit: int
    dormant: bool


class Leg(Data, frozen=True):
    kind: str
    origin: int
    to: int


class Marched(Change, frozen=True):
    """The whole of a Move Action. Each unit then has its own event."""

    legs: tuple[Leg, ...]
    power: int

    @property
    def at(self) -> tuple[Target, ...]:
        return tuple(dict.fromkeys(Spot(leg.to) for leg in self.legs))


class Awakened(LocalChange, frozen=True):
    kind: str


# Gates and tokens


class PiecePlaced(LocalChange, frozen=True):
    piece: str


class PieceRemoved(LocalChange, frozen=True):
    piece: str


class GateMoved(LocalChange, frozen=True):
    origin: int


class KeeperSet(LocalChange, frozen=True):
    unit: int | None  # None: the Gate is abandoned


class GateTaken(LocalChange, frozen=True):
    """Without being ordered to (CW-38)."""

    kind: str


# Power, Doom and Elder Signs


class Paid(Change, frozen=True):
    power: int


class Gained(Change, frozen=True):
    what: Stock
    amount: int  # a loss is negative
    source: DoomSource = DoomSource.OTHER
    giver: int = NOBODY

    @property
    def hits(self) -> tuple[int, ...]:
        return (self.seat,)


class Income(Data, frozen=True):
    power: int
    why: str
    count: int  # of what gives it


class Gathered(Change, frozen=True):
    """Its Power is now the sum of these."""

    incomes: tuple[Income, ...]


class SignsDrawn(Change, frozen=True):
    values: tuple[int, ...]  # each 0, for those who may not know


class SignDiscarded(Change, frozen=True):
    value: int  # 0, for those who may not know


class Revealed(Change, frozen=True):
    """Elder Signs, whose Doom follows."""

    values: tuple[int, ...]


# The faction's sheet


class RequirementMet(Change, frozen=True):
    requirement: str


class BookTaken(Change, frozen=True):
    book: str


class BookSwapped(Change, frozen=True):
    former: str
    book: str


class BlocksSet(Change, frozen=True):
    blocker: str
    abilities: tuple[str, ...]  # all of this seat's that it now blocks


class BookTurned(Change, frozen=True):
    book: str
    face_up: bool


class CardGained(Change, frozen=True):
    card: str


class CardLost(Change, frozen=True):
    card: str


class LoansSet(Change, frozen=True):
    factions: tuple[str, ...]  # whose abilities it now borrows


class RestSet(Change, frozen=True):
    resting: bool


class Marked(Change, frozen=True):
    mark: str
    value: int


class SecretChosen(Change, frozen=True):
    secret: str


class SecretShown(Change, frozen=True):
    secret: str


# Battles. Each event is of the one last declared and not yet ended, and of this seat's side.


class BattleDeclared(LocalChange, frozen=True):
    defender: int
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]

    @property
    def hits(self) -> tuple[int, ...]:
        return seats_among(self.defender)


class JoinedBattle(Change, frozen=True):
    unit: int


class LeftBattle(Change, frozen=True):
    unit: int


class Idled(Change, frozen=True):
    """The unit will roll no dice."""

    unit: int


class DiceThrown(Change, frozen=True):
    """As they lie. An ability may yet throw some again."""

    faces: tuple[int, ...]


class BattleDiceRolled(Rolled, frozen=True, kw_only=True):
    """What Battle dice finally score, in a Battle or out of one."""

    kills: int
    pains: int
    area: int
    hits: tuple[int, ...] = ()

    @property
    def at(self) -> tuple[Target, ...]:
        return (Spot(self.area),)


class SideRolled(BattleDiceRolled, frozen=True, kw_only=True):
    wild: str = ""


class ResultAssigned(Change, frozen=True):
    unit: int
    result: Result


class FateSet(Change, frozen=True):
    unit: int
    fate: Result


class Retreated(LocalChange, frozen=True):
    """The unit then has its own event."""

    kind: str

    @property
    def hits(self) -> tuple[int, ...]:
        return seats_among(self.seat)


class BattleEnded(LocalChange, frozen=True):
    pass


class SpecialDieRolled(Change, frozen=True):
    """An ability's own die, whose faces are not 1 to 6."""

    face: int
