"""What a game adds to the scoring screen."""

from msgspec import Struct

from game.ui.toolkit.miniatures import Miniature


class Tally(Struct, frozen=True):
    """Something beside its points that decides a seat's place. It is shown as a row of pips."""

    title: str
    icon: str
    count: int
    most: int
    is_decisive: bool = False  # more so than the points, whose large number it then takes


class Finale(Struct, frozen=True):
    """What is shown in place of the usual heading and the winners' figures."""

    heading: str = ""
    victor: Miniature | None = None  # who is nobody's figure
    monument: str = ""  # a picture, which takes the winner's colour
