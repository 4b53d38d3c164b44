"""What is printed on a card, and how it lies. All of it can be an input of `Canvas.cached`."""

from enum import Enum, auto

from msgspec import Struct


class Art(Enum):
    """How an emblem is shown."""

    ICON = auto()  # a Material Design icon, or a white SVG of ours, in the card's colour
    PICTURE = auto()  # an SVG of ours in its own colours
    MINIATURE = auto()  # a lit figure in the card's colour


class Intruder(Struct, frozen=True):
    """A miniature that stands on a card, and blocks it."""

    figure: str
    colour: str


class CardFace(Struct, frozen=True, cache_hash=True):
    title: str
    emblem: str
    colour: str
    kind: str = ""  # under the title
    text: str = ""  # a new line begins a paragraph
    price: tuple[tuple[str, str], ...] = ()  # each part's icon and words; either may be empty
    foot: str = ""  # under the text: how the card stands now, or why it cannot be used
    art: Art = Art.ICON
    mark: str = ""  # a small icon in the corner, such as its owner's sigil
    intruder: Intruder | None = None


class CardBack(Struct, frozen=True, cache_hash=True):
    emblem: str
    colour: str


Side = CardFace | CardBack


class State(Enum):
    PLAIN = auto()
    LIT = auto()  # a click on it leads on
    SELECTED = auto()
    GREYED = auto()  # not to be had
    EXHAUSTED = auto()  # used, until it is readied
