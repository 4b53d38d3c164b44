"""The Match runs any game: it asks, records, undoes and forks. It knows every secret."""

from collections.abc import Callable, Collection

from msgspec import structs

from game.core.dice import Dice, derive
from game.core.errors import IllegalChoiceError
from game.core.events import Report, Reseated, Secret
from game.core.game import AnyGame, GameOver, Outcome
from game.core.history import Answer, Entry, Final, Snapshot, last_snapshot
from game.core.questions import Flow, Option, Question
from game.core.reseating import change_seats, named
from game.core.seating import HUMAN, Seating

_UNDO_STOPS_AT = {
    Final.CHANCE: "a roll or a draw",
    Final.REVEALED: "a secret coming to light",
    Final.REWIND: "a rewind",
}
NOT_YOURS = "Undo stops at another seat's decision."


def _tells_of_seats(entry: Entry) -> bool:
    return isinstance(entry, Report) and isinstance(entry.event, Reseated)


class Match:
    question: Question | None

    def __init__(self, game: AnyGame, seating: Seating, *, recorded: bool = True) -> None:
        self.setup = game.setup  # as it began; the game's own has the names of today
        self.seating = seating
        self.seconds = [0.0] * len(game.seats)  # that people have taken
        self.history: list[Entry] = [seating]
        self.answers = 0
        self.notice = ""  # what a player should be told about how this match was opened
        self.recorded = recorded  # False: no events or snapshots, and so no undo, fork or save
        self.undos = 0  # between two of them, the history only grows
        self._undone_by: int | None = None
        self._start(game)

    @classmethod
    def resume(cls, game: AnyGame, history: list[Entry]) -> "Match":
        """Go on from a stored history, whose last snapshot `game` can restore.

        The last step is played again, as far as its answers are still offered.
        """
        match = cls.__new__(cls)
        match.setup, match.game = game.setup, game
        match.recorded, match.notice, match.undos, match._undone_by = True, "", 0, None
        match.seconds = [0.0] * len(game.seats)
        match._replay(history)
        return match

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.game.state.outcome
        return outcome

    @property
    def is_open(self) -> bool:
        """Whether nothing is secret: the game is over, or played with open hands."""
        return self.outcome is not None or self.setup.on("open_hands")

    def take(self, option: Option, *, standing: bool = False) -> None:
        """Answer with one of the pending question's own options."""
        self.answers += 1
        if not self.recorded:
            self._advance(option)
            return
        assert self.question is not None
        game, seat, index = self.game, self.question.seat, len(self.history)
        rolled, game.revealed, self._undone_by = game.state.dice.used, False, None
        self.history.append(Answer(seat, option.id, standing=standing))
        self.asked.append((index, self.question))
        self._advance(option)
        if game.state.dice.used != rolled:
            self.history[index] = Answer(seat, option.id, Final.CHANCE, standing)
        elif game.revealed or self.question is None:
            self.history[index] = Answer(seat, option.id, Final.REVEALED, standing)

    def reseat(self, seating: Seating) -> None:
        if seating != self.seating:
            before, self.seating = self.seating, seating
            self.history.append(seating)
            change_seats(self.game, self.setup, before, seating)
            if self.recorded and before.names != seating.names:
                self._reword()

    def _reword(self) -> None:
        """The pending question was worded with the old names, so play its step with the new."""
        if self.question is None:
            return
        game = self.game.restored(self.snapshot_at(self.step_start).state)
        twin, names = Match(game, self._step_seating, recorded=False), self.seating.names
        step = self.history[self.step_start :]
        twin._follow(
            [structs.replace(e, names=names) if isinstance(e, Seating) else e for e in step]
        )
        new = twin.question
        assert new
        self.question = structs.replace(
            self.question, prompt=new.prompt, barred=new.barred, threats=new.threats
        )

    def keep_seatings(self, entries: list[Entry]) -> None:
        """From play that is taken back. Each one, since whoever sat down has seen a hand."""
        for entry in entries:
            if isinstance(entry, Seating):
                self.reseat(entry)

    def stop(self, end: Callable[[], object]) -> None:
        """Break off the step where it stands. `end` gives the game its outcome."""
        end()
        self._start(self.game)

    # Going back

    def undo(self) -> None:
        """Take back the last answer. IllegalChoiceError says why that may not be done."""
        self.take_back(*self.undoable())

    def take_back(self, index: int, seat: int) -> None:
        """This seat's answer at that place in the history, and all that came after it."""
        undone = self.history[index:]
        self._replay(self.history[:index])
        self.keep_seatings(undone)
        self.undos += 1
        self._undone_by = seat

    def undoable(self) -> tuple[int, int]:
        """Where the answer that undo would take back stands, and whose it was."""
        if self.outcome:
            raise IllegalChoiceError(f"Undo stops at {_UNDO_STOPS_AT[Final.REVEALED]}.")
        finals: set[Final] = set()
        for index in range(len(self.history) - 1, -1, -1):
            answer = self.history[index]
            if not isinstance(answer, Answer):
                continue
            if answer.final:
                finals.add(answer.final)
            if answer.standing:
                continue
            if finals:
                raise IllegalChoiceError(self._why_final(finals, answer.seat))
            if self._undone_by not in (None, answer.seat):
                raise IllegalChoiceError(NOT_YOURS)
            return index, answer.seat
        raise IllegalChoiceError("There is nothing to undo.")

    def _why_final(self, finals: set[Final], seat: int) -> str:
        """A bot is asked only if it holds a fitting card, so no reason may show that it was."""
        if Final.REWIND not in finals and self.seating.players[seat] != HUMAN:
            return NOT_YOURS
        return next(f"Undo stops at {why}." for f, why in _UNDO_STOPS_AT.items() if f in finals)

    def last_step(self) -> list[Entry]:
        """A history that is just long enough to resume from."""
        return [self._step_seating, *self.history[self.step_start :]]

    def snapshot_at(self, index: int) -> Snapshot:
        """The last one up to this place in the history."""
        snapshot = self.history[last_snapshot(self.history, index + 1)]
        assert isinstance(snapshot, Snapshot)
        return snapshot

    def fork(self, seat: int, seed: int) -> "Match":
        """An unrecorded copy at this question, in which all that `seat` cannot know is redrawn."""
        game = self.game.restored(self.snapshot_at(self.step_start).state)
        fork = Match(game, self._step_seating, recorded=False)
        fork._follow(self.history[self.step_start :])
        fork.answers = self.answers
        game.state.dice = Dice(derive(seed))
        game.redeal([seat])
        return fork

    def branch(self, index: int, seed: int) -> "Match":
        """A new match from the last snapshot up to `index`, with fresh dice and unseen faces.

        Its end will lay everything open. So neither its state, nor its past, nor its seed may
        hold a secret of this match that no person may see.
        """
        known: Collection[int] = self.game.everybody if self.is_open else self.seating.people
        practice = self.setup.practice or self.outcome is not None
        setup = structs.replace(
            self.setup, seed=seed, seed_typed=False, id=self.setup.identity, practice=practice
        )

        def afresh(snapshot: Snapshot) -> AnyGame:
            game = self.game.restored(snapshot.state)
            game.setup, game.state.dice = setup, Dice(derive(seed))
            game.redeal(known)
            return game

        def kept(entry: Entry) -> Entry:
            if isinstance(entry, Answer):
                return structs.replace(entry, final=Final.REWIND)
            if isinstance(entry, Snapshot) and not self.is_open:
                return Snapshot(afresh(entry).encoded(), redealt=True)
            if isinstance(entry, Secret) and not set(entry.entitled) & set(known):
                return entry.public
            return entry

        past = self.history[: last_snapshot(self.history, index + 1)]
        game = afresh(self.snapshot_at(index))
        # The log of the new match also says who has sat where since.
        since = [entry for entry in self.history[len(past) :] if _tells_of_seats(entry)]
        seating = structs.replace(self.seating, heard=())  # those threats may be yet to come
        history = [*map(kept, past), *since, seating, Snapshot(game.encoded())]
        match = Match.resume(game, history)
        match.seconds = self.seconds[:]
        return match

    # Running the rules

    def _start(self, game: AnyGame) -> None:
        self.game = game
        game.record = self.history.append if self.recorded else None
        self._flow: Flow[None] | None = None
        self.question = None
        self.asked: list[tuple[int, Question]] = []  # in this step, with its answer's place
        self._advance(None)

    def _advance(self, option: Option | None) -> None:
        game, flow = self.game, self._flow
        while True:
            try:
                if flow is None:
                    if self.recorded:
                        self.step_start, self._step_seating = len(self.history), self.seating
                        self.history.append(Snapshot(game.encoded()))
                        self.asked = []
                    if game.state.outcome is not None:
                        self.question = self._flow = None
                        return
                    flow = self._flow = game.step()
                    question = next(flow)
                else:
                    assert option is not None
                    question = flow.send(option)
            except (StopIteration, GameOver):
                flow = None
                continue
            if question.standing is None or not self.seating.skips(question):
                self.question = question
                return
            option = question.options[-1]

    def _replay(self, history: list[Entry]) -> None:
        """Restore the last snapshot, and re-apply the answers since."""
        start = last_snapshot(history)
        snapshot = history[start]
        assert isinstance(snapshot, Snapshot)
        self.history = history[:start]
        self.seating = next(e for e in reversed(self.history) if isinstance(e, Seating))
        self.answers = sum(isinstance(entry, Answer) for entry in self.history)
        setup = named(self.setup, self.seating)
        self._start(self.game.decoded(setup, self.game.board, snapshot.state))
        self._follow(history[start:])

    def _follow(self, entries: list[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Seating):
                self.reseat(entry)
            elif isinstance(entry, Answer):
                option = self.question.option(entry.option) if self.question else None
                if option is None:
                    return
                self.take(option, standing=entry.standing)
