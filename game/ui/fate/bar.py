"""The action bar of Fate. Its moves are made on the cards, so only the ends have fixed places."""

from game.core.moves import Move, Verb
from game.core.questions import DONE, Option
from game.fate.moves import EndTurn, PickGod, PickMonster, RerollDie, Topic, TurnDie
from game.fate.position import Position
from game.fate.state import UNSEEN
from game.ui.table.layout import Layout
from game.ui.table.shelves import End


class FateLayout(Layout[Position]):
    def place_of(self, option: Option) -> End | Verb | None:
        if self._ends_the_turn(option):
            return End.COMMIT
        if option == DONE and self.question.topic is Topic.READY:  # it leaves what is offered
            return End.DECLINE
        return super().place_of(option)

    def label(self, option: Option) -> str:
        move = EndTurn() if self._ends_the_turn(option) else option.move
        return self.view.label(self.question, move)

    def stops_runs(self) -> bool:
        return self._is_ready_step()

    def _is_ready_step(self) -> bool:
        return self.question.topic is Topic.READY and not self.question.about

    def _ends_the_turn(self, option: Option) -> bool:
        """To Ready nothing does so too, if no window follows."""
        return self._is_ready_step() and option in (self.question.extras or [DONE])

    def icon(self, about: Verb | Move) -> str:
        if isinstance(about, PickMonster) and about.monster != UNSEEN:
            return f"fate/monsters/{about.monster}"
        return ""

    def is_on_the_table(self, move: Move) -> bool:
        return isinstance(move, PickGod | RerollDie | TurnDie)
