"""What is pointed out to the person who is asked: a hint, or a lesson's move."""

from collections.abc import Sequence

from game.core.moves import Target, Verb
from game.core.questions import Option
from game.ui.table.picker import targets
from game.ui.table.presenter import heading
from game.ui.toolkit.canvas import Line


class Guidance:
    def __init__(
        self,
        lines: Sequence[Line] = (),
        marked: frozenset[Target] = frozenset(),
        option: Option | None = None,
    ) -> None:
        self.lines, self.marked, self.option = lines, marked, option

    @classmethod
    def showing(cls, option: Option, lines: Sequence[Line] = ()) -> "Guidance":
        return cls(lines, frozenset(targets(option)), option)

    @classmethod
    def hint(cls, option: Option, label: str, why: str) -> "Guidance":
        return cls.showing(
            option, [heading("Hint", icon="lightbulb_on"), heading(label), Line(why)]
        )

    def next_click(self, selected: Sequence[Target]) -> Target | None:
        """On the table, for the option that is shown."""
        if self.option is None:
            return None
        return next((target for target in self.option.move.at if target not in selected), None)

    def marks(self, selected: Sequence[Target]) -> frozenset[Target]:
        """One thing to click at a time: the button's turn comes after the arrow's."""
        if self.next_click(selected) is None:
            return self.marked
        return frozenset(target for target in self.marked if not isinstance(target, Verb))
