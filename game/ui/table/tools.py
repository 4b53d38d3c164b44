"""The tools at the right of the prompt: the menu, Undo, Hint, the bots' speed and the hand."""

from collections.abc import Callable
from typing import get_args

from game.core.questions import Question
from game.storage.settings import Speed
from game.ui.table.answering import Answering
from game.ui.table.guidance import Guidance
from game.ui.table.prompt_bar import Tool
from game.ui.toolkit.widgets import Click


class Tools:
    def __init__(
        self, answering: Answering, open_menu: Click, show: Callable[[Guidance], None]
    ) -> None:
        self.answering, self.app, self.session = answering, answering.app, answering.session
        self._open_menu, self._show = open_menu, show

    def row(self) -> list[Tool]:
        answering, table = self.answering, self.session.table
        why = answering.why_no_undo()
        undo = why or "Take back the last choice (Ctrl+Z)"
        tools = [
            Tool("menu", "menu", self._open_menu, "Rulebook, replay, seats and settings"),
            Tool("undo", "undo", answering.undo, undo, "Undo", 78, greyed=bool(why)),
        ]
        if self.session.shown_question:
            tools.append(Tool("hint", "lightbulb_on", self.hint, "What a bot would do", "Hint", 78))
        else:
            tip = "Hints are for your own turn."
            tools.append(Tool("hint", "lightbulb_on", None, tip, "Hint", 78))
        if len(table.people) < len(table.players):
            speed, tip = self.app.settings.bot_speed, "The bots' speed. Click to change."
            tools.append(Tool("speed", "robot", self._change_speed, tip, speed, 92))
        if table.people and answering.presenter.has_reactions and not table.has_pauses:
            tip = "Ask me at the next chance to react"
            tools.append(Tool("interrupt", "hand_back_right", self.interrupt, tip))
        return tools

    def interrupt(self) -> None:
        table = self.session.table
        table.seats.interrupt(*table.people)
        self.app.toast("You will be asked at the next moment when an out-of-turn ability is open.")

    def hint(self) -> None:
        question = self.session.shown_question
        assert question
        if self.session.looking.may_see(question.seat) or not self._needs_secrets(question):
            self._show_hint()
            return
        name = self.session.view.name(question.seat)  # several may be answering
        warning = f"The hint may give {name}'s secrets away. Ask the others to look elsewhere."
        self.app.ask(warning, "Show the hint", self._peek_for_hint)

    def _needs_secrets(self, question: Question) -> bool:
        """Whether the best answer might be one that the table is not shown."""
        answering = self.answering
        if question.private or answering.panel.has_secret_answers():
            return True
        return bool(answering.presenter.reason_to_peek(self.session.view, question))

    def _peek_for_hint(self) -> None:
        self.session.uncover()
        self._show_hint()

    def _show_hint(self) -> None:
        session, question = self.session, self.session.shown_question
        if question is None:  # the seat has changed hands meanwhile
            return
        option, why = session.table.hint(knows_secrets=session.looking.may_see(question.seat))
        self._show(Guidance.hint(option, session.view.label(question, option.move), why))

    def _change_speed(self) -> None:
        speeds, settings = get_args(Speed), self.app.settings
        settings.bot_speed = speeds[(speeds.index(settings.bot_speed) + 1) % len(speeds)]
        self.app.keep_settings()
        self.session.hurry()
