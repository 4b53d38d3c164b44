"""Narrows a decision's options by clicks on buttons and on the board, in any order."""

from game.core.moves import Target, Verb
from game.core.questions import Option, Question

FIXED = ("done", "no", "cancel")  # the ids that have a button of their own
_MOST_LISTED = 6  # more options than this are left to be clicked on the board


def targets(option: Option) -> tuple[Target, ...]:
    """All that can be clicked to choose it."""
    move = option.move
    return (move.verb, *move.at) if move.verb else move.at


class Picker:
    prompt = ""  # in place of the question's

    def __init__(self, question: Question | None, direct: bool = False) -> None:
        """If `direct`, a click on the board is enough where only one option points there."""
        self.direct = direct
        self.offer(question)

    def offer(self, question: Question | None) -> None:
        self.options = [o for o in question.options if o.id not in FIXED] if question else []
        self._targets = {option.id: targets(option) for option in self.options}
        self.direct |= len({option.move.verb for option in self.options}) == 1
        self.select([])

    @property
    def state(self) -> object:
        """It differs whenever the buttons would."""
        return tuple(self.selected)

    @property
    def clicked(self) -> list[Target]:
        """All that needs no further click."""
        return self.selected

    @property
    def is_begun(self) -> bool:
        return bool(self.selected)

    def drop(self) -> None:
        """Forget every click."""
        self.select([])

    def keeps(self, option: Option) -> bool:
        """Whether it takes this option into a batch, so that it is no answer yet."""
        return False

    def select(self, selected: list[Target]) -> None:
        self.selected = selected
        self.candidates = [
            option
            for option in self.options
            if all(target in self._targets[option.id] for target in selected)
        ]
        lit = set()
        for option in self.candidates:
            ahead = [target for target in option.move.at if target not in selected]
            # At first nearly every area has something to do, and lighting all would say nothing.
            if ahead and (selected or self.direct or len(ahead) > 1):
                lit.add(ahead[0])
        self.lit: frozenset[Target] = frozenset(lit)

    @property
    def verb(self) -> Verb | None:
        """The button that is selected."""
        return next((target for target in self.selected if isinstance(target, Verb)), None)

    def knows(self, target: Target) -> bool:
        return any(target in each for each in self._targets.values())

    def is_movable(self, target: Target) -> bool:
        """Whether it is a lit piece, with somewhere to go."""
        starts = (option.move.at[0] for option in self.options if len(option.move.at) > 1)
        return target in self.lit and target in starts

    def click(self, target: Target) -> Option | None:
        """The option, once the clicks leave no doubt."""
        if target in self.selected:
            self.select([other for other in self.selected if other != target])
            return None
        narrows = any(target in self._targets[option.id] for option in self.candidates)
        self.select([*self.selected, target] if narrows else [target])
        pointed = self.pointed()
        if len(self.candidates) == 1 and (self.direct or self.verb):
            return self.candidates[0]
        if len(pointed) == 1 and len(self.selected) > 1 and pointed[0].move.at:
            return pointed[0]
        return None

    def pointed(self) -> list[Option]:
        """The candidates that need no further click on the board."""
        return [o for o in self.candidates if all(target in self.selected for target in o.move.at)]

    def listed(self) -> list[Option]:
        """The options that get a button with their own label."""
        if not self.selected:
            plain = [option for option in self.options if not option.move.verb]
            return plain if len(plain) <= _MOST_LISTED else [o for o in plain if not o.move.at]
        if self.verb or len(self.selected) > 1:
            return self.pointed()
        if len(self.candidates) > 1 and len({option.move.verb for option in self.candidates}) == 1:
            return self.pointed()
        return [option for option in self.pointed() if not option.move.verb]

    def verbs(self) -> dict[Verb, list[Option]]:
        found: dict[Verb, list[Option]] = {}
        for option in self.options:
            if verb := option.move.verb:
                found.setdefault(verb, []).append(option)
        return found
