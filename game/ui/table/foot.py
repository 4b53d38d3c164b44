"""The strip under the log. Its buttons uncover and hurry, so no answer's button ever lies there."""

from collections.abc import Callable

from pygame import FRect

from game.ui.table.answering import Answering
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import button

_HEIGHT, _RIGHT = 48, 84


def draw_foot(ui: Canvas, log: FRect, answering: Answering, hurry: Callable[[], object]) -> FRect:
    """Returns the room that is left to the log."""
    session = answering.session
    question, looking = session.question, session.looking
    strip = FRect(log.x, log.bottom - _HEIGHT, log.w, _HEIGHT).inflate(-12, -10)
    left = FRect(strip.x, strip.y, strip.w - _RIGHT - 6, strip.h)
    right = FRect(strip.right - _RIGHT, strip.y, _RIGHT, strip.h)
    if session.playback.is_waiting:
        button(ui, "next", "Next", right, hurry, icon="skip_next", tip="Go on (Space)", chosen=True)
    elif session.is_watching:
        button(ui, "next", "Skip", right, hurry, icon="skip_next", tip="Do not watch (Space)")
    elif session.table.outcome:
        return log
    elif session.pause and not session.pause_clock.may_end:
        button(ui, "next", "Next", right, None, icon="skip_next", tip="The others must look first.")
    elif question is None or session.is_showing_result:
        button(ui, "next", "Next", right, hurry, icon="skip_next", tip="Do not wait (Space)")
    elif not session.table.is_secretive:
        return log
    elif looking.may_see(question.seat):
        tip = "Turn my secrets face down"
        button(ui, "cover", "Hide", right, answering.cover, icon="eye_off", tip=tip)
        ui.icon("eye", (left.x + 12, left.centery), 18, theme.BAD)
        ui.text("Secrets are face up", (left.x + 28, left.centery), colour=theme.BAD)
    elif caption := _peek_caption(answering):
        tip = "Show my secrets, for this choice. The others should look away."
        uncover, is_needed = answering.uncover, question.private
        button(ui, "uncover", caption, left, uncover, icon="eye", tip=tip, chosen=is_needed)
    else:
        return log
    return FRect(log.x, log.y, log.w, log.h - _HEIGHT)


def _peek_caption(answering: Answering) -> str:
    session = answering.session
    question, view = session.public_question, session.table.port(None).view()
    assert question
    return "Peek" if question.private else answering.presenter.reason_to_peek(view, question)
