"""The Match runs any game: it asks, records, undoes and forks."""

from collections.abc import Collection
from typing import Any

from msgspec import structs

from game.core.decisions import Decision, Flow, Option
from game.core.dice import Dice, derive
from game.core.errors import IllegalChoiceError
from game.core.game import AnyGame, GameOver, Outcome
from game.core.history import Answer, Entry, Event, Snapshot


class Match:
    """One game in progress. Public: `decision`, `choose`, `view`, `undo` and `outcome`."""

    def __init__(self, game: AnyGame, *, recorded: bool = True, notice: str = "") -> None:
        self.setup = game.setup
        self.history: list[Entry] = []
        self.answers = 0
        self.notice = notice  # what a player should be told about how this match was opened
        self.recorded = recorded  # False: no events or snapshots, and so no undo, fork or save
        self._undone_by: int | None = None
        self._start(game)

    @classmethod
    def resume(cls, game: AnyGame, history: list[Entry]) -> "Match":
        """Go on from a stored history, whose last snapshot `game` can restore."""
        match = cls.__new__(cls)
        match.setup, match.game = game.setup, game
        match.recorded, match.notice, match._undone_by = True, "", None
        start = _last(history, Snapshot)
        if not match._replay(history) or not _agree(match.history[start:], history[start:]):
            match._replay(history[: start + 1])
            match.notice = (
                "The rules have changed since this game was saved, "
                "so play resumes at the start of the last turn."
            )
        return match

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.game.state.outcome
        return outcome

    def choose(self, option_id: str, *, standing: bool = False) -> None:
        if self.decision is None:
            raise IllegalChoiceError("The game is over.")
        option = self.decision.option(option_id)
        if option is None:
            offered = ", ".join(o.id for o in self.decision.options)
            raise IllegalChoiceError(f'"{option_id}" is not an option now. Choose from: {offered}.')
        self.take(option, standing=standing)

    def take(self, option: Option, *, standing: bool = False) -> None:
        """Answer with one of the pending decision's own options."""
        self.answers += 1
        if not self.recorded:
            self._advance(option)
            return
        assert self.decision is not None
        game, seat, index = self.game, self.decision.seat, len(self.history)
        rolled, game.revealed, self._undone_by = game.state.dice.used, False, None
        self.history.append(Answer(seat, option.id, standing=standing))
        self._advance(option)
        if game.state.dice.used != rolled:
            self.history[index] = Answer(seat, option.id, "a roll or a draw", standing)
        elif game.revealed or self.decision is None:
            self.history[index] = Answer(seat, option.id, "a secret coming to light", standing)

    def view(self, seat: int | None) -> Any:
        """What one seat may know; with None, what an onlooker may."""
        return self._masked(self.game.encoded(), self._knowers(seat))

    def view_at(self, index: int, seat: int | None) -> Any:
        """The view at the last snapshot up to this place in the history."""
        snapshot, knowers = self.snapshot_at(index), self._knowers(seat)
        if snapshot.redealt:
            knowers = [knower for knower in knowers if knower in self.setup.people]
        return self._masked(snapshot.state, knowers)

    def snapshot_at(self, index: int) -> Snapshot:
        snapshot = self.history[_last(self.history, Snapshot, index + 1)]
        assert isinstance(snapshot, Snapshot)
        return snapshot

    def events(self, seat: int | None, start: int = 0, stop: int | None = None) -> list[Event]:
        told = [entry for entry in self.history[start:stop] if isinstance(entry, Event)]
        if self.is_open:
            return [e.seen_by(e.entitled[0] if e.entitled else None) for e in told]
        return [event.seen_by(seat) for event in told]

    @property
    def is_open(self) -> bool:
        """Whether nothing is secret: the game is over, or played with open hands."""
        return self.outcome is not None or self.setup.on("open_hands")

    def undo(self) -> None:
        """Take back the last answer. IllegalChoiceError says why that may not be done."""
        index, seat = self.undoable()
        self._replay(self.history[:index])
        self._undone_by = seat

    def undoable(self) -> tuple[int, int]:
        """Where the answer that undo would take back stands, and whose it was."""
        for index in range(len(self.history) - 1, -1, -1):
            answer = self.history[index]
            if not isinstance(answer, Answer):
                continue
            if answer.final:
                raise IllegalChoiceError(f"Undo stops at {answer.final}.")
            if not answer.standing:
                if self._undone_by not in (None, answer.seat):
                    raise IllegalChoiceError("Undo stops at another seat's decision.")
                return index, answer.seat
        raise IllegalChoiceError("There is nothing to undo.")

    def branch(self, index: int, seed: int) -> "Match":
        """A new match from the last snapshot up to `index`, with fresh dice and unseen faces.

        Its end will lay everything open. So neither its state, nor its past, nor its seed may
        hold a secret of this match that no person may see.
        """
        known = self.game.seats if self.is_open else self.setup.people
        setup = structs.replace(self.setup, seed=seed, seed_typed=False)

        def afresh(snapshot: Snapshot) -> AnyGame:
            game = self.game.restored(snapshot.state)
            game.setup, game.state.dice = setup, Dice(derive(seed))
            game.redeal(known)
            return game

        def kept(entry: Entry) -> Entry:
            if isinstance(entry, Answer):
                return structs.replace(entry, final="a rewind")
            if self.is_open:
                return entry
            if isinstance(entry, Snapshot):
                return Snapshot(afresh(entry).encoded(), redealt=True)
            return entry if set(entry.entitled) & set(known) else entry.seen_by(None)

        past = self.history[: _last(self.history, Snapshot, index + 1)]
        game = afresh(self.snapshot_at(index))
        return Match.resume(game, [*map(kept, past), Snapshot(game.encoded())])

    def stop(self, ending: str, text: str) -> None:
        """End the game where it stands, with no winner."""
        self.game.end((), ending, text)
        self._start(self.game)

    def fork(self, seat: int, seed: int) -> "Match":
        """An unrecorded copy at this decision, in which all that `seat` cannot know is redrawn."""
        snapshot, *since = self.last_step()
        assert isinstance(snapshot, Snapshot)
        fork = Match(self.game.restored(snapshot.state), recorded=False)
        for entry in since:
            if isinstance(entry, Answer):
                fork.choose(entry.option)
        fork.answers = self.answers
        fork.game.state.dice = Dice(derive(seed))
        fork.game.redeal([seat])
        return fork

    def last_step(self) -> list[Entry]:
        return self.history[_last(self.history, Snapshot) :]

    def _knowers(self, seat: int | None) -> Collection[int]:
        """The seats whose secrets this one may see."""
        if seat is not None and seat not in self.game.seats:
            raise ValueError(f"There is no seat {seat!r}: they are 0 to {self.game.seats[-1]}.")
        if self.is_open:
            return self.game.seats
        return [] if seat is None else [seat]

    def _masked(self, state: bytes, knowers: Collection[int]) -> Any:
        view = self.game.restored(state)
        view.state.dice = Dice()
        view.setup = structs.replace(self.setup, seed=0)
        view.mask(knowers)
        return view

    def _start(self, game: AnyGame) -> None:
        self.game = game
        game.log = self.history if self.recorded else None
        self._flow: Flow[None] | None = None
        self.decision: Decision | None = None
        self._advance(None)

    def _advance(self, option: Option | None) -> None:
        game, flow = self.game, self._flow
        while True:
            try:
                if flow is None:
                    if self.recorded:
                        self.history.append(Snapshot(game.encoded()))
                    if game.state.outcome is not None:
                        self.decision = self._flow = None
                        return
                    flow = self._flow = game.step()
                    self.decision = next(flow)
                else:
                    self.decision = flow.send(option)  # type: ignore[arg-type]
                return
            except (StopIteration, GameOver):
                flow = None

    def _replay(self, history: list[Entry]) -> bool:
        """Restore the last snapshot and re-apply the answers since; False if one is not offered."""
        start = _last(history, Snapshot)
        snapshot = history[start]
        assert isinstance(snapshot, Snapshot)
        self.history = history[:start]
        self.answers = sum(isinstance(entry, Answer) for entry in self.history)
        self._start(self.game.restored(snapshot.state))
        for entry in history[start:]:
            if isinstance(entry, Answer):
                option = self.decision.option(entry.option) if self.decision else None
                if option is None:
                    return False
                self.take(option, standing=entry.standing)
        return True


def _last(history: list[Entry], kind: type, stop: int | None = None) -> int:
    end = len(history) if stop is None else min(stop, len(history))
    return next(i for i in range(end - 1, -1, -1) if isinstance(history[i], kind))


def _agree(replayed: list[Entry], stored: list[Entry]) -> bool:
    """Whether the same things happened. A rewording alone is no difference."""

    def happenings(entries: list[Entry]) -> list[object]:
        return [(e.kind, e.seat, e.at, e.data) for e in entries if isinstance(e, Event)]

    known = happenings(stored)
    return happenings(replayed)[: len(known)] == known
