"""What each game says about its action bar: icons, prices and fixed places."""

from collections.abc import Collection
from typing import Generic, TypeVar

from game.core.game import AnyGame
from game.core.moves import Agree, Move, Target, Verb
from game.core.questions import CANCEL, DECLINE, DONE, Option, Question
from game.ui.table.buttons import Coin
from game.ui.table.shelves import End, Shelves
from game.ui.toolkit import theme
from game.ui.toolkit.cards import CardFace

V = TypeVar("V", bound=AnyGame, covariant=True)
_ENDS = {DONE.id: End.COMMIT, DECLINE.id: End.DECLINE}


class Layout(Generic[V]):
    """For one question. As it stands, every button but the ends flows where there is room."""

    def __init__(self, view: V, question: Question) -> None:
        self.view, self.question = view, question

    def place_of(self, option: Option) -> End | Verb | None:
        """Where its button stands, if that is fixed: at an end, or as this verb's would."""
        if option.id == CANCEL.id:
            return End.CANCEL if option == CANCEL else End.DECLINE
        return End.COMMIT if isinstance(option.move, Agree) else _ENDS.get(option.id)

    def label(self, option: Option) -> str:
        return self.view.label(self.question, option.move)

    def icon(self, about: Verb | Move) -> str:
        return ""

    def colour(self, about: Verb | Move) -> str:
        """Of its icon, if that is a figure."""
        return theme.BONE

    def figure(self, target: Target) -> tuple[str, str]:
        """The icon and colour of a piece in a stack that is opened."""
        return "", theme.BONE

    def price(self, verb: Verb | None, costs: Collection[int]) -> tuple[Coin, ...]:
        """`costs` are those of the moves that the button stands for."""
        return ()

    def card(self, about: Verb | Move) -> CardFace | None:
        """The card that its button stands for. A drawer of such buttons opens as cards."""
        return None

    def is_spread(self, move: Move) -> bool:
        """Whether it is chosen by clicking its `card`, which is laid out large over the board."""
        return False

    def ware(self, move: Move) -> str:
        """The id of the card in the browser that it would take, if any."""
        return ""

    def is_a_ballot(self) -> bool:
        """Whether the next seat to be asked must not tell the answer from where the pointer is."""
        return False

    def is_on_the_table(self, move: Move) -> bool:
        """Whether what it lights says all, so that it needs no button."""
        return False

    def stops_runs(self) -> bool:
        """Whether a slow double click on the last question would throw this one away."""
        moves = (option.move for option in self.question.options)
        return any(self.is_spread(move) for move in moves if not move.verb)

    def arrange(self, shelves: Shelves) -> None:
        """Give their fixed places to the buttons that have one."""
