"""The action bar of Fate. Its moves are made on the cards, so only the ends have fixed places."""

from game.core.moves import Move, Verb
from game.core.questions import DONE, Option
from game.fate import moves
from game.fate.moves import Topic
from game.fate.position import Position
from game.fate.state import UNSEEN
from game.fate.targets import Zone
from game.ui.fate.faces import back_of, face_of, symbol_icon
from game.ui.table.layout import Layout
from game.ui.table.shelves import End
from game.ui.toolkit.cards import CardFace

_SPREAD = (moves.PickGod, moves.PickMonster, moves.PickArtifact, moves.PickBack)
_IN_THE_TRAY = (moves.UseCard, moves.SpendToken, moves.Ready, moves.RerollDie, moves.TurnDie)


class FateLayout(Layout[Position]):
    def place_of(self, option: Option) -> End | Verb | None:
        if self._ends_the_turn(option):
            return End.COMMIT
        if option == DONE and self.question.topic is Topic.READY:  # it leaves what is offered
            return End.DECLINE
        return super().place_of(option)

    def label(self, option: Option) -> str:
        move = moves.EndTurn() if self._ends_the_turn(option) else option.move
        return self.view.label(self.question, move)

    def stops_runs(self) -> bool:
        return self._is_ready_step() or super().stops_runs()

    def _is_ready_step(self) -> bool:
        return self.question.topic is Topic.READY and not self.question.about

    def _ends_the_turn(self, option: Option) -> bool:
        """To Ready nothing does so too, if no window follows."""
        return self._is_ready_step() and option in (self.question.extras or [DONE])

    def icon(self, about: Verb | Move) -> str:
        return symbol_icon(about.symbol) if isinstance(about, moves.PickSymbol) else ""

    def card(self, about: Verb | Move) -> CardFace | None:
        match about:
            case moves.PickBack(_, symbol):
                return self._face_down(about, Zone.RESERVE, symbol)
            case moves.PickMonster(monster) if monster == UNSEEN:
                return self._face_down(about, Zone.MONSTER_RESERVE)
            case moves.CardMove(card):
                return face_of(self.view, card.about, card.back)
            case moves.PickGod() | moves.PickMonster() | moves.PickLocation():
                return face_of(self.view, about.about)
        return None

    def _face_down(self, move: Move, zone: Zone, symbol: str = "") -> CardFace:
        back, title = back_of(zone, symbol), self.view.label(self.question, move)
        return CardFace(title, back.emblem, back.colour, "Face down")

    def is_spread(self, move: Move) -> bool:
        if isinstance(move, moves.Discard):
            return move.card.zone is Zone.RESERVE
        return isinstance(move, _SPREAD)

    def is_on_the_table(self, move: Move) -> bool:
        if isinstance(move, moves.Discard):
            return move.card.zone is Zone.HAND
        return isinstance(move, _IN_THE_TRAY) or (isinstance(move, moves.Travel) and bool(move.at))
