"""A guided first game: the real table, from a position file, with a lesson for each choice."""

from collections.abc import Callable

from pygame import FRect

from game.core.questions import Option
from game.hosting.screen_port import ScreenPort
from game.paths import ASSETS
from game.ui.scenes.lessons import Lessons
from game.ui.scenes.play import PlayScene
from game.ui.scenes.ways import Ways
from game.ui.table.answering import Answering
from game.ui.table.guidance import Guidance
from game.ui.table.presenter import AnyPresenter
from game.ui.table.session import Session
from game.ui.table.tools import Tools
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.widgets import Click, button, columns, scrolled_text


class LessonAnswering(Answering):
    """It takes only what the lesson asks for."""

    def __init__(
        self, app: App, session: Session, presenter: AnyPresenter, lessons: Lessons
    ) -> None:
        super().__init__(app, session, presenter)
        self.lessons = lessons

    def choose(self, option: Option) -> None:
        wanted = self.lessons.wanted(self.session.question)
        if option == wanted:
            self.lessons.go_on()
            self.answer(option)
            return
        self.picker.drop()
        where = "what to click is marked" if wanted else "click the gold button under it"
        self.app.toast(f"Follow the lesson for now: {where}.")

    def why_no_undo(self) -> str:
        return "The lessons only go forward."


class LessonTools(Tools):
    def hint(self) -> None:
        self.app.toast("The lesson says what to do, and what to click is marked.")

    def interrupt(self) -> None:
        """An extra question would have no lesson, and so no answer that is allowed."""
        self.app.toast("That can wait until the lessons are over.")


class GuideScene(PlayScene):
    def __init__(self, app: App, ways: Ways, game: str) -> None:
        self.lessons = Lessons(game)
        super().__init__(app, ways, ScreenPort.open(ASSETS / f"guides/{game}.toml"))
        self.table.autoplay.script = self.lessons.rival_move

    def new_answering(self) -> Answering:
        return LessonAnswering(self.app, self.session, self.presenter, self.lessons)

    def new_tools(self, open_menu: Click, show: Callable[[Guidance], None]) -> Tools:
        return LessonTools(self.answering, open_menu, show)

    @property
    def wanted(self) -> Option | None:
        return self.lessons.wanted(self.session.question)

    def new_question(self) -> None:
        super().new_question()
        self.recap.close()  # only what the lesson marks may stand out
        self.lessons.pass_over_misfits(self.session.question)
        if self.wanted and not self.session.is_watching:
            self.guidance = Guidance.showing(self.wanted)

    def banner_room(self, zones: Zones) -> FRect:
        """The lesson lies over the log, so they go above it."""
        panel = Zones.of(zones.seats.union(zones.actions), False).inspector
        return FRect(panel.x + 4, panel.bottom - 150, panel.w - 8, 148)

    def _next_lesson(self) -> None:
        self.lessons.go_on()
        self.new_question()

    def _play_on(self) -> None:
        self.table.autoplay.script = None
        self.ways.play(self.table)

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        rect = Zones.of(ui.area, False).log
        ui.hide_text(rect)
        ui.add(Region("lesson", rect))
        ui.box(rect, theme.RAISED, theme.GOLD, 0, 2)
        inner, lessons, told = rect.inflate(-20, -16), self.lessons, self.lessons.told
        # A lesson speaks of what has happened, and so it waits until that has been seen.
        is_early = self.session.is_watching and not lessons.current.rival
        if is_early and lessons.current.say and told[1:]:
            told = told[:-1]
        title = f"Lesson {len(told)} of {len([each for each in lessons.all if each.say])}"
        ui.text(title, (inner.x, inner.y + 8), face="bold", colour=theme.GOLD)
        body = FRect(inner.x, inner.y + 22, inner.w + 6, inner.h - 22)
        is_reading = not (lessons.current.pick or lessons.current.rival or is_early)
        if is_reading:
            body.h -= 38
        scrolled_text(ui, f"lesson:{len(told)}", [Line(told[-1], size=theme.BODY)], body)
        row = FRect(inner.x, inner.bottom - 34, inner.w, 34)
        if is_reading and lessons.is_last:
            play_on, leave = columns(row, 2)
            button(ui, "lesson-next", "Play on", play_on, self._play_on, chosen=True)
            button(ui, "lesson-leave", "Leave", leave, self.app.go_home)
        elif is_reading:
            button(ui, "lesson-next", "Next", row, self._next_lesson, chosen=True)
