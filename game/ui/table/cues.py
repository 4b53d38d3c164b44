"""How an event is put before the table."""

from msgspec import Struct

from game.core.events import Announced, Event, PhaseBegan, Rolled, TurnBegan


class Cue(Struct, frozen=True):
    """Any event may have a sound. The rest holds only for one that has a line in the log."""

    sound: str = ""  # a file in assets/sounds
    seconds: float = 0.45  # that the bots wait afterwards
    has_banner: bool = False
    faces: tuple[int, ...] = ()  # dice on its banner, in the order shown


def dice_cue(faces: tuple[int, ...]) -> Cue:
    return Cue("dice", 0.9, has_banner=True, faces=faces)


def usual_cue(event: Event) -> Cue:
    match event:
        case TurnBegan():
            return Cue(seconds=0)
        case PhaseBegan():
            return Cue(seconds=0.4, has_banner=True)
        case Rolled():
            return dice_cue(event.faces)
        case Announced():
            return Cue(has_banner=True)
    return Cue()
