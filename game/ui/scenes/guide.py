"""A guided first game: the real table, from a position file, with a lesson for each choice."""

import tomllib
from typing import TYPE_CHECKING

from msgspec import Struct, convert
from pygame import FRect

from game.core.decisions import Decision, Option
from game.paths import ASSETS
from game.positions import read_position
from game.ui.scenes.play import PlayScene
from game.ui.table.screen import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import button, columns, scrolled_text

if TYPE_CHECKING:
    from game.ui.toolkit.app import App


class Lesson(Struct, forbid_unknown_fields=True):
    """With `pick` the player must choose that; with `rival` a bot does; else it is just read."""

    say: str = ""
    pick: str = ""  # words of the option's label, split at "+"
    rival: str = ""
    optional: bool = False  # passed over if the cards drawn do not bring its question


def _fitting(decision: Decision, words: str) -> Option | None:
    exact = [option for option in decision.options if option.label == words]
    loose = [o for o in decision.options if all(word in o.label for word in words.split("+"))]
    return next(iter(exact or loose), None) if words else None


class GuideScene(PlayScene):
    def __init__(self, app: "App", game: str) -> None:
        script = tomllib.loads((ASSETS / f"guides/{game}-lessons.toml").read_text(encoding="utf-8"))
        self.lessons, self.at = convert(script["lessons"], list[Lesson]), 0
        super().__init__(app, read_position(ASSETS / f"guides/{game}.toml"), saved=False)
        self.presenter.chores = ()  # a lesson wants each click
        self.session.script = self._rival_move

    @property
    def lesson(self) -> Lesson | None:
        return self.lessons[self.at] if self.at < len(self.lessons) else None

    @property
    def wanted(self) -> Option | None:
        question = self.session.question
        return _fitting(question, self.lesson.pick) if question and self.lesson else None

    def _rival_move(self, decision: Decision) -> Option:
        option = _fitting(decision, self.lessons[self.at].rival)
        self.at += option is not None
        return option or decision.options[-1]

    def new_question(self) -> None:
        super().new_question()
        while self.lesson and self.lesson.optional and not self.wanted:
            self.at += 1
        if self.lesson:
            self.advice = []
            self.show_move(self.wanted)

    def _hint(self) -> None:
        self.app.toast("The lesson says what to do, and what to click is marked.")

    def _interrupt(self) -> None:
        """An extra question would have no lesson, and so no answer that is allowed."""
        self.app.toast("That can wait until the lessons are over.")

    def _orders(self) -> None:
        self._interrupt()

    def banner_room(self, zones: Zones) -> FRect:
        """The lesson lies over the log, so they go above it."""
        panel = Zones.of(zones.seats.union(zones.actions), False).inspector
        return FRect(panel.x + 4, panel.bottom - 150, panel.w - 8, 148)

    def choose(self, option: Option) -> None:
        if self.lesson and option != self.wanted:
            self.picker.select([])
            where = "what to click is marked" if self.wanted else "click the gold button under it"
            self.app.toast(f"Follow the lesson for now: {where}.")
        else:
            (self.answer if self.lesson else super().choose)(option)

    def answer(self, option: Option) -> None:
        self.at += self.lesson is not None
        super().answer(option)

    def why_no_undo(self) -> str:
        return "The lessons only go forward." if self.lesson else super().why_no_undo()

    def _next(self) -> None:
        self.at += 1
        if self.lesson:
            self.new_question()
        else:
            self.app.go_home()
            self.app.push(PlayScene(self.app, self.match))

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        rect = Zones.of(ui.area, False).log
        ui.written = [item for item in ui.written if not rect.colliderect(item[1])]
        ui.add(Region("lesson", rect))
        ui.box(rect, theme.RAISED, theme.GOLD, 0, 2)
        told = [lesson for lesson in self.lessons[: self.at + 1] if lesson.say]
        inner, lesson = rect.inflate(-20, -16), self.lessons[self.at]
        title = f"Lesson {len(told)} of {sum(bool(each.say) for each in self.lessons)}"
        ui.text(title, (inner.x, inner.y + 8), face="bold", colour=theme.GOLD)
        reading = not (lesson.pick or lesson.rival)
        body = FRect(inner.x, inner.y + 22, inner.w + 6, inner.h - 22 - 38 * reading)
        scrolled_text(ui, f"lesson:{len(told)}", [Line(told[-1].say, size=theme.BODY)], body)
        row = FRect(inner.x, inner.bottom - 34, inner.w, 34)
        if reading and lesson is self.lessons[-1]:
            play_on, leave = columns(row, 2)
            button(ui, "lesson-next", "Play on", play_on, self._next, chosen=True)
            button(ui, "lesson-leave", "Leave", leave, self.app.go_home)
        elif reading:
            button(ui, "lesson-next", "Next", row, self._next, chosen=True)
