"""A run of answers that comes ready chosen, to confirm or change."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.moves import Target
from game.core.questions import Option, Question
from game.hosting.rehearsal import Rehearsal, Step
from game.ui.table.batch import Batch
from game.ui.table.buttons import Button, Look
from game.ui.table.names import Preselected
from game.ui.table.picker import targets

Rehearse = Callable[[Sequence[Step]], Rehearsal]


class Preselection(Batch):
    """One answer is held at a time. A click on the table changes it, and takes up the next."""

    def __init__(self, rehearse: Rehearse, describe: Callable[[Step], Look], prompt: str) -> None:
        self._rehearse, self._describe = rehearse, describe
        self.rehearsal = self._first = rehearse([])
        self.held = 0
        super().__init__(self.steps[0].question, direct=True)
        self.prompt = prompt

    @property
    def steps(self) -> list[Step]:
        return self.rehearsal.steps

    @property
    def state(self) -> object:
        return super().state, self.held, [step.option for step in self.steps]

    @property
    def is_begun(self) -> bool:
        return super().is_begun or self.steps != self._first.steps

    def drop(self) -> None:
        self.rehearsal = self._first
        self.hold(0)

    def hold(self, index: int) -> None:
        self.held = index % len(self.steps)
        self.offer(self.steps[self.held].question)

    def knows(self, target: Target) -> bool:
        return super().knows(target) or self._step_with(target) is not None

    def _step_with(self, target: Target) -> int | None:
        return next((i for i, s in enumerate(self.steps) if target in targets(s.option)), None)

    def click(self, target: Target) -> Option | None:
        if super().knows(target):
            return super().click(target)
        self.hold(self._step_with(target) or 0)
        return None

    def keeps(self, option: Option) -> bool:
        wishes, held = list(self.steps), self.held
        wishes[held] = Step(wishes[held].question, option)
        self.rehearsal = self._rehearse(wishes)
        self.hold(held + 1 if held + 1 < len(self.steps) else 0)
        return True

    def listed(self) -> list[Option]:
        return super().listed() if self.selected else []

    @property
    def confirmation(self) -> str:
        return "Confirm"

    def buttons(self) -> list[Button]:
        tip = "To change this one, click here and then what is lit."
        return [
            Button(Preselected(i), self._describe(step), partial(self.hold, i), tip).but(
                chosen=i == self.held
            )
            for i, step in enumerate(self.steps)
        ]

    def answers(self, pending: Callable[[], Question | None]) -> Iterator[Option]:
        for rehearsed, option in self.steps:
            question = pending()
            # A secret may have brought another question in between. A new name changes only words.
            if question is None or question != replace(rehearsed, prompt=question.prompt):
                return
            yield option
