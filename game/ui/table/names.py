"""The names of the table's own controls. A game's are its Targets, and its buttons its Verbs."""

from msgspec import Struct

from game.core.moves import Target, Verb
from game.core.questions import Option


class Unavailable(Struct, frozen=True):
    """The greyed button of a barred verb."""

    verb: Verb


class Stacked(Struct, frozen=True):
    """The button for one of the targets that share a chip."""

    target: Target


class Drawer(Struct, frozen=True):
    """A button that opens on others."""

    id: str


BROWSER = Drawer("browser")  # its buttons are cards on offer, which the browser lights


class Browse(Struct, frozen=True):
    """Opens the browser at the pack of this card, or with none at the list of all."""

    ware: str = ""


class Preselected(Struct, frozen=True):
    """The button for one answer of a preselection."""

    index: int


class FaceDown(Target, Struct, frozen=True):
    """A card of this seat's. Its owner peeks by clicking it."""

    seat: int


class Peek(Struct, frozen=True):
    """The eye on a seat's tile."""

    seat: int


class Wait(Struct, frozen=True):
    """A seat's tile, during a pause to react."""

    seat: int


class LogLine(Struct, frozen=True):
    index: int  # among the reports


class Fold(Struct, frozen=True):
    """A bot's turn in the log."""

    index: int  # of its heading, among the reports


class RecapItem(Struct, frozen=True):
    index: int


def option_name(option: Option) -> str:
    return f"option:{option.id}"
