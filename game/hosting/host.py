"""The Host owns a Match, who plays each seat, their standing orders, bots' turns and the save."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.levels import decide
from game.core.dice import Dice, derive
from game.core.errors import IllegalChoiceError
from game.core.game import AnyGame, Outcome
from game.core.match import Match
from game.core.questions import Option, Question
from game.core.seating import HUMAN, Order, check_player
from game.hosting import secrecy
from game.hosting.manners import is_settled, question_as_put, seating_for
from game.hosting.ports import LocalPort
from game.hosting.stalling import stop_if_stalled
from game.storage.recorder import Recorder


class Choice(NamedTuple):
    id: str
    label: str


class Decision(NamedTuple):
    """A question in words, for programs."""

    seat: int
    prompt: str
    options: list[Choice]


class Host:
    """One game in progress. Public: `decision`, `choose`, `view`, `undo` and `outcome`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.recorder: Recorder | None = None
        self.version = 0  # rises with every change
        self.interrupting: set[int] = set()  # people who want the next question, whatever it is
        self.ports = {
            seat: LocalPort(match, seat, self.choose, self.undo)
            for seat in (None, *match.game.seats)
        }
        self._decision: tuple[int, Decision] | None = None

    @classmethod
    def begin(cls, game: AnyGame, players: Sequence[str], *, recorded: bool = True) -> "Host":
        host = cls(Match(game, seating_for(game.setup, players), recorded=recorded))
        host.match.notice = f"{game.remark()} {game.advice(game.setup, game.board)}".strip()
        return host

    # The public interface

    @property
    def decision(self) -> Decision | None:
        question = self.question
        if question is None:
            return None
        if self._decision is None or self._decision[0] != self.version:
            label = self.match.game.label
            choices = [Choice(o.id, label(question, o.move)) for o in question.options]
            self._decision = self.version, Decision(question.seat, question.prompt, choices)
        return self._decision[1]

    @property
    def outcome(self) -> Outcome | None:
        return self.match.outcome

    def choose(self, option_id: str) -> None:
        question = self.question
        if question is None:
            raise IllegalChoiceError("The game is over.")
        option = question.option(option_id)
        if option is None:
            offered = ", ".join(o.id for o in question.options)
            raise IllegalChoiceError(f'"{option_id}" is not an option now. Choose from: {offered}.')
        self.take(option)

    def view(self, seat: int | None) -> AnyGame:
        """What one seat may know; with None, what an onlooker may."""
        return secrecy.view(self.match, seat)

    def undo(self) -> None:
        self.match.undo()
        self._changed()

    # Seats

    @property
    def players(self) -> tuple[str, ...]:
        return self.match.seating.players

    def seat(self, seat: int, player: str) -> None:
        """Hand a seat to a person, or to a bot of some level."""
        check_player(player)
        players = list(self.players)
        players[seat] = player
        self._reseat(players, self.match.seating.orders)

    def give_order(self, seat: int, order: Order) -> None:
        orders = list(self.match.seating.orders)
        orders[seat] = order
        self._reseat(self.players, orders)

    def _reseat(self, players: Sequence[str], orders: Sequence[Order]) -> None:
        self.match.reseat(seating_for(self.match.setup, players, orders))
        self._changed()

    # Answers

    @property
    def question(self) -> Question | None:
        return question_as_put(self.match)

    @property
    def asked(self) -> int | None:
        """The person whom the game is waiting for, if it is for one."""
        question = self.match.question
        if question is None or self.players[question.seat] != HUMAN:
            return None
        order = self.match.seating.orders[question.seat]
        if is_settled(question, order) and question.seat not in self.interrupting:
            return None
        return question.seat

    def take(self, option: Option, *, standing: bool = False) -> None:
        """Answer with one of the pending question's own options."""
        match = self.match
        assert match.question
        if match.question.standing:
            self.interrupting.discard(match.question.seat)
        match.take(option, standing=standing)
        if HUMAN not in match.seating.players:
            stop_if_stalled(match)
        self._changed()

    def suggest(self, level: str) -> Option:
        """What a bot would answer now. It gets the seat's port, and dice that the seed fixes."""
        match = self.match
        assert match.question
        if len(match.question.options) == 1:  # common, and not worth making dice for
            return match.question.options[0]
        seat = match.question.seat
        dice = Dice(derive(match.setup.seed, seat, match.answers))
        return decide(self.ports[seat], level, dice)

    def advance(self, option: Option | None = None) -> None:
        """Answer for a standing order or a bot, which may have chosen its `option` already."""
        question = self.match.question
        assert question
        player, last = self.players[question.seat], question.options[-1]
        if player == HUMAN:
            option = last
        option = option or self.suggest(player)
        self.take(option, standing=question.standing is not None and option is last)

    def play_out(self) -> None:
        """Let a table of bots play to the end."""
        while self.match.question:
            self.advance()

    def _changed(self) -> None:
        self.version += 1
        if self.recorder:
            self.recorder.sync_soon()
