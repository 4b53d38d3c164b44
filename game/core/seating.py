"""Who plays each seat. It can change during a game, and the rules never read it."""

from enum import StrEnum

from msgspec import Struct

from game.core.errors import SetupError, unknown
from game.core.questions import Question, Standing

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard")
MOST_NAME = 100  # characters of a seat's name in a file


def check_player(player: str) -> None:
    if player not in (HUMAN, *LEVELS):
        raise SetupError(unknown("kind of seat called", player, (HUMAN, *LEVELS)))


class SeatWish(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat as it is asked for, before the game begins."""

    name: str = ""
    player: str = HUMAN  # or a bot's level
    faction: str = ""  # empty: drawn by the seed


class Order(StrEnum):
    """When a person is asked about what may be done out of turn."""

    PRESSING = "pressing"
    ALWAYS = "always"
    NEVER = "never"


class Mute(StrEnum):
    """Whose offers of a trade a person refuses unasked."""

    NONE = "none"
    BOTS = "bots"
    ALL = "all"

    def silences(self, player: str) -> bool:
        return self is Mute.ALL or (self is Mute.BOTS and player != HUMAN)


class Seating(Struct, frozen=True, tag="seating", forbid_unknown_fields=True):
    """In the history, it holds until the next one."""

    players: tuple[str, ...]
    orders: tuple[Order, ...]
    formal: tuple[int, ...] = ()  # the seats that are asked even what is only a formality
    is_watched: bool = False  # those seats share a screen, so they are asked the pretences too
    heard: tuple[tuple[int, str], ...] = ()  # a seat, and the id of a threat that it has let pass
    names: tuple[str, ...] = ()  # none: those of the set-up
    face_down: bool = False  # a lone person's secrets, since others may still be looking
    mutes: tuple[Mute, ...] = ()  # none: nobody has muted

    def mute_of(self, seat: int) -> Mute:
        return self.mutes[seat] if self.mutes else Mute.NONE

    def skips(self, question: Question) -> bool:
        """Whether the question is not worth putting, since there is nobody to mislead."""
        if question.standing is Standing.FORMALITY:
            return question.seat not in self.formal
        if question.standing is Standing.PRETENCE:
            return question.seat not in self.formal or not self.is_watched
        return False

    @property
    def is_secretive(self) -> bool:
        """Whether no person's secrets may simply lie face up."""
        return self.face_down or len(self.people) > 1

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]
