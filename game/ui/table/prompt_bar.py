"""The bar under the seats: what is asked, how the game stands, and the tools."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.questions import Question, pressing
from game.ui.table.answering import Answering
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.widgets import Click, button


class Tool(NamedTuple):
    name: str
    icon: str
    click: Click | None
    tip: str
    label: str = ""
    width: float = 36
    greyed: bool = False


def draw_prompt_bar(ui: Canvas, bar: FRect, answering: Answering, tools: Sequence[Tool]) -> None:
    """The tools run from right to left."""
    x = bar.right - 2
    for name, icon, click, tip, label, width, greyed in tools:
        x -= width + 4
        place = FRect(x, bar.y + 4, width, theme.BUTTON)
        button(ui, name, label, place, click, icon=icon, tip=tip, greyed=greyed)
    session = answering.session
    presenter, view = answering.presenter, session.beat.view if session.beat else session.view
    text, status, left = _headline(answering), presenter.status(view), 10
    seat = session.seat_at_work
    if seat is not None and (session.is_watching or not answering.panel.headline()):
        left = 36
        ui.icon(presenter.sigil(view, seat), (19, bar.centery), 20, presenter.colour(view, seat))
    if ui.width(text, face="bold") + ui.width(status, theme.SMALL) < x - left - 40:
        x = ui.text(status, (x - 10, bar.centery), theme.SMALL, theme.DIM, align=1).left
    size = theme.BODY if ui.width(text, face="bold") < x - left - 10 else theme.SMALL
    colour = theme.GOLD if session.shown_question else theme.BONE
    room = x - left - 6
    first, *rest = ui.wrap(text, room, size, "bold")
    if rest:
        written = ui.text(first, (left, bar.centery - 9), size, colour, "bold")
        below = ui.text(" ".join(rest), (left, bar.centery + 9), size, colour, "bold", room=room)
        written.union_ip(below)
    else:
        written = ui.text(text, (left, bar.centery), size, colour, "bold", room=room)
    ui.add(Region("prompt", written, tip=text))


def _headline(answering: Answering) -> str:
    session = answering.session
    table, view = session.table, session.beat.view if session.beat else session.view
    if session.playback.is_waiting:
        return "Click to go on"
    if session.playback.is_ending:
        return "The game is over"
    if session.is_watching:
        seat = session.seat_at_work
        return "" if seat is None else f"{view.name(seat)} is playing…"
    if table.outcome:
        return table.outcome.text
    if headline := answering.panel.headline():
        return headline
    if question := session.shown_question:
        prompt = f"{view.name(question.seat)}: {_prompt(answering, question)}"
        return " ".join([*(threat.text for threat in pressing(question)[:1]), prompt])
    if session.pause:
        return session.pause.prompt
    assert table.deciding is not None
    if session.is_covered:
        return f"Waiting for {view.name(table.deciding)}"
    return f"{view.name(table.deciding)} is playing…"


def _prompt(answering: Answering, question: Question) -> str:
    picker = answering.picker
    if answering.stack:
        return "which one?"
    if picker.selected and (options := picker.listed()):
        return answering.presenter.prompt_among(answering.session.view, options)
    if not picker.selected:
        return picker.prompt or question.prompt
    view, picked = answering.session.view, picker.selected[-1]
    if picker.verb:
        return answering.presenter.prompt_within(view, question.seat, picker.verb, picked)
    return answering.presenter.prompt_after(view, question.seat, picked, bool(picker.lit))
