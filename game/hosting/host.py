"""The Host owns a Match, who plays each seat, their standing orders, bots' turns and the save."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.bots.levels import decide
from game.core.dice import Dice, derive
from game.core.errors import IllegalChoiceError
from game.core.game import AnyGame, Outcome
from game.core.match import Match
from game.core.questions import Option, Question
from game.core.seating import HUMAN, Mute, Order, Seating, check_player
from game.hosting import manners, secrecy
from game.hosting.cancelling import NOTHING_BEGUN, MenuOf, begun
from game.hosting.enrolling import Enrolment
from game.hosting.offer_manners import unasked_answer
from game.hosting.pausing import Pause, pause_at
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
        self.enrolment: Enrolment | None = None
        self.version = 0  # rises with every change
        self.interrupting: set[int] = set()  # people who want the next question, whatever it is
        self.is_watched = False  # its people sit at one screen
        self.ports = {
            seat: LocalPort(match, seat, self.choose, self.undo)
            for seat in (None, *match.game.seats)
        }
        self._decision: tuple[int, Decision] | None = None

    @classmethod
    def begin(cls, game: AnyGame, players: Sequence[str], *, recorded: bool = True) -> "Host":
        seating = Seating(tuple(players), (Order.PRESSING,) * len(players))
        host = cls(Match(game, manners.with_formalities(game.setup, seating), recorded=recorded))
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
        self.ask_in_any_case()
        self._changed()

    def cancel(self, menu_of: MenuOf) -> None:
        """Go back to the question from which the pending action was begun."""
        action = begun(self.match, menu_of)
        if action is None or action.why_final:
            raise IllegalChoiceError(action.why_final if action else NOTHING_BEGUN)
        assert self.match.question
        self.match.take_back(action.place, self.match.question.seat)
        self.ask_in_any_case()
        self._changed()

    # Seats

    @property
    def players(self) -> tuple[str, ...]:
        return self.match.seating.players

    def seat(self, seat: int, player: str) -> None:
        """Hand a seat to a person, or to a bot of some level."""
        players = list(self.players)
        players[seat] = player
        self.reseat(players)

    def reseat(self, players: Sequence[str], names: Sequence[str] = ()) -> None:
        """Change any seats at once. Without `names`, they keep theirs."""
        for player in players:
            check_player(player)
        seating = self.match.seating
        changes: dict[str, object] = {"players": tuple(players)}
        if names and list(names) != [seat.name for seat in self.match.game.setup.seats]:
            changes["names"] = tuple(names)
        people = [seat for seat, player in enumerate(players) if player == HUMAN]
        if people != seating.people:
            changes["face_down"] = len(people) == 1
            self.interrupting.intersection_update(people)
        self._reseat(**changes)

    def lay_face_down(self, face_down: bool) -> None:
        """The secrets of the only person."""
        self._reseat(face_down=face_down)

    def stop(self) -> None:
        """By the table's agreement."""
        if self.match.question is None:
            raise IllegalChoiceError("The game is over.")
        self.match.stop(self.match.game.score_as_it_stands)
        self._changed()

    def give_order(self, seat: int, order: Order) -> None:
        orders = list(self.match.seating.orders)
        orders[seat] = order
        self._reseat(orders=tuple(orders))

    def mute(self, seat: int, mute: Mute) -> None:
        mutes = list(map(self.match.seating.mute_of, self.match.game.seats))
        mutes[seat] = mute
        self._reseat(mutes=tuple(mutes))

    def _reseat(self, **changes: object) -> None:
        seating = structs.replace(self.match.seating, **changes)
        self.match.reseat(manners.with_formalities(self.match.setup, seating))
        self._changed()

    # Answers

    @property
    def question(self) -> Question | None:
        return manners.question_as_put(self.match)

    @property
    def asked(self) -> int | None:
        """The person whom the game is waiting for, if it is for one."""
        question, seating = self.question, self.match.seating
        if question is None or seating.players[question.seat] != HUMAN:
            return None
        seat = question.seat
        if question.chance and self.has_pauses:
            is_waiting = seat in self.interrupting or seating.orders[seat] is Order.ALWAYS
            return seat if is_waiting else None
        if seat in self.interrupting and question.standing and len(question.options) > 1:
            return seat
        return None if manners.is_settled(question, seating) or unasked_answer(self.match) else seat

    @property
    def has_pauses(self) -> bool:
        """Whether a chance to react is put to the whole table, and not to the seat."""
        return self.is_watched and bool(self.match.seating.formal) and not self.match.is_open

    @property
    def pause(self) -> Pause | None:
        question = self.match.question
        if question is None or not self.has_pauses or self.asked is not None:
            return None
        return pause_at(question, self.match.seating, self.interrupting)

    def ask_in_any_case(self) -> None:
        """For a question that a person has come back to, by undo or by opening the save."""
        question = self.match.question
        if question and question.standing and not (question.chance or question.always_asked):
            self.interrupting.add(question.seat)

    def take(self, option: Option, *, standing: bool = False) -> None:
        """Answer with one of the pending question's own options."""
        match, question = self.match, self.match.question
        assert question
        if question.standing or question.chance:
            self.interrupting.discard(question.seat)
        if match.seating.formal and match.seating.is_watched != self.has_pauses:
            self._reseat(is_watched=self.has_pauses)
        match.take(option, standing=standing)
        is_let_pass = question.threats is not None and option is question.options[-1]
        if is_let_pass and self.players[question.seat] == HUMAN:
            match.reseat(manners.having_let_pass(question, match.seating))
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
        question = self.question
        assert question
        player, last = self.players[question.seat], question.options[-1]
        if player == HUMAN:
            self.take(unasked_answer(self.match) or last, standing=True)
            return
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
        if self.enrolment:
            self.enrolment.catch_up()
