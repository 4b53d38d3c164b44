"""Passing the screen to another person. The table stays in sight, with every secret face down."""

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Click, button

_HEIGHT = 56


def draw_notice(ui: Canvas, rect: FRect, name: str, sigil: str, colour: str) -> None:
    """In place of the hand and the buttons."""
    text, advice = f"Pass to {name}", "When the others look away, click Show my secrets."
    width = min(rect.w - 140, max(ui.width(text, theme.HEADING), ui.width(advice)))
    x, y = rect.right - width - 24, rect.centery
    ui.icon(sigil, (x - 48, y), 64, colour)
    ui.text(text, (x, y - 16), theme.HEADING, room=width + 1)
    ui.text(advice, (x, y + 22), colour=theme.DIM)


def draw_button(ui: Canvas, log: FRect, uncover: Click) -> FRect:
    """Under the log, where no answer's button ever lies. Returns the room left to the log."""
    place = FRect(log.x, log.bottom - _HEIGHT, log.w, _HEIGHT).inflate(-12, -12)
    button(ui, "uncover", "Show my secrets", place, uncover, icon="eye", chosen=True)
    return FRect(log.x, log.y, log.w, log.h - _HEIGHT)
