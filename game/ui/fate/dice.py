"""Dice are picked by clicking them, though the rules ask for one face at a time."""

from collections.abc import Callable, Iterator, Sequence

from game.core.moves import Target
from game.core.questions import DONE, Option, Question
from game.core.words import count
from game.fate.moves import BonusReroll, RerollDie, Resolving, Topic, TurnDie
from game.fate.position import Position
from game.fate.targets import Die
from game.ui.table.batch import Batch


def laid_dice(faces: Sequence[str]) -> list[Die]:
    ordered = sorted(faces)
    return [Die(face, ordered[:i].count(face)) for i, face in enumerate(ordered)]


def dice_picker(view: Position, question: Question) -> "DicePicker | None":
    moves = (option.move for option in question.options)
    has_dice = any(isinstance(move, BonusReroll | RerollDie | TurnDie) for move in moves)
    return DicePicker(view, question) if has_dice else None


class DicePicker(Batch):
    """While the Control bonus is on offer, to pick dice is to take it."""

    def __init__(self, view: Position, question: Question) -> None:
        options, dice = question.options, laid_dice(view.state.faces)
        self._bonus = next((o for o in options if isinstance(o.move, BonusReroll)), None)
        self._word = "Turn" if any(isinstance(o.move, TurnDie) for o in options) else "Reroll"
        self._is_up_to = DONE in options
        self._dice = frozenset(die for die in dice if self._bonus or question.option(die.face))
        self._most = len(self._dice)
        if isinstance(question.context, Resolving):
            self._most = min(self._most, question.context.left)
        self.picked: list[Die] = []
        super().__init__(question, direct=True)
        many = f"{'up to ' * self._is_up_to}{count(self._most, 'die', 'dice')}"
        self.prompt = f"{view.name_of(question.about)}: click {many} to {self._word.lower()}"
        if self._bonus:
            self.prompt += ", or keep them"

    def select(self, selected: list[Target]) -> None:
        super().select(selected)
        self.lit |= self._dice

    @property
    def state(self) -> object:
        return super().state, tuple(self.picked)

    @property
    def clicked(self) -> list[Target]:
        return [*self.selected, *self.picked]

    @property
    def is_begun(self) -> bool:
        return super().is_begun or bool(self.picked)

    def drop(self) -> None:
        self.picked = []
        super().drop()

    def knows(self, target: Target) -> bool:
        return target in self._dice or super().knows(target)

    def click(self, target: Target) -> Option | None:
        if not isinstance(target, Die):
            return super().click(target)
        if target in self.picked:
            self.picked.remove(target)
        else:
            self.picked = [*self.picked, target][-self._most :]
        return None

    def listed(self) -> list[Option]:
        return [] if self.picked else super().listed()

    @property
    def confirmation(self) -> str:
        return f"{self._word} {len(self.picked)}" if self.picked and self._is_up_to else ""

    @property
    def is_complete(self) -> bool:
        return not self._is_up_to and len(self.picked) == self._most

    def answers(self, pending: Callable[[], Question | None]) -> Iterator[Option]:
        if self._bonus:
            yield self._bonus
        first = pending()
        if not first or first.topic is not Topic.DIE or not isinstance(first.context, Resolving):
            return
        effect, left = first.context.effect, first.context.left
        for option_id in [*(die.face for die in self.picked), DONE.id]:
            question = pending()
            if question is None or question.context != Resolving(effect, left):
                return  # the rules had no more to ask
            if option := question.option(option_id):
                yield option
                left -= 1
