"""A Battle in words: its result under the stage, and its summary while the stage stands aside."""

from dataclasses import replace

from pygame import FRect

from game.core.words import count, tallied
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.widgets import columns, paragraphs, scrolled_text
from game.ui.wars.battle.dice import draw_dice, draw_sockets
from game.ui.wars.battle.heading import draw_emblem
from game.ui.wars.battle.scene import Army, Scene, Stance
from game.wars.model.battles import KILL, PAIN

_WIDTH = 380  # points
_BAR = 370  # that the summary leaves to its button and to the action bar


def result_lines(army: Army) -> list[Line]:
    """Whom it lost, and who fled where."""
    lost = [each.name for each in army.fighters if each.stance is Stance.FALLEN]
    lines = [_line(f"Lost {tallied(lost)}", "tokens/kill", theme.BAD)] if lost else []
    for refuge in dict.fromkeys(each.refuge for each in army.fighters if each.refuge):
        fled = tallied(each.name for each in army.fighters if each.refuge == refuge)
        lines.append(_line(f"{fled} retreated to {refuge}", "run_fast"))
    if army.wounds and not lost:
        lines.append(_line(f"Combat falls to {army.combat}", "tokens/kill", theme.BAD))
    return lines or [_line("No losses", "tokens/shield", theme.GOOD)]


def _line(text: str, icon: str, colour: str = theme.BONE) -> Line:
    return Line(text, colour, "bold", theme.BODY, icon)


def draw_result(ui: Canvas, rect: FRect, army: Army) -> None:
    lines, words = result_lines(army), FRect(rect.x + 52, rect.y + 4, rect.w - 56, rect.h - 8)
    if paragraphs(ui, lines, words.inflate(-10, 0), draw=False) > words.h:
        lines = [replace(line, size=theme.SMALL, face="body") for line in lines]
    ui.box(rect, theme.GROUND, army.colour)
    draw_emblem(ui, (rect.x + 26, rect.centery), army, 36)
    spare = max(0, words.h - paragraphs(ui, lines, words.inflate(-10, 0), draw=False))
    words = words.inflate(0, 2 - spare)
    scrolled_text(ui, f"result:{army.role}", lines, words)


def summary_place(tray: FRect) -> FRect:
    return tray.move_to(w=min(_WIDTH, tray.w - _BAR))


def draw_summary(ui: Canvas, rect: FRect, scene: Scene) -> None:
    for army, half in zip(scene.armies, columns(rect, 2, 4)):
        ui.box(half, theme.GROUND, army.colour)
        draw_emblem(ui, (half.x + 16, half.y + 14), army, 18)
        left = half.x + 32
        ui.text(army.name, (left, half.y + 14), theme.SMALL, face="bold", room=half.right - left)
        dice = FRect(half.x + 4, half.y + 26, half.w - 8, half.h - 50)
        if army.faces is None:
            draw_sockets(ui, dice, army.combat)
            words = f"{army.role} with Combat {army.combat}"
        else:
            draw_dice(ui, dice, army.faces)
            words = f"{count(army.kills, KILL.word)}, {count(army.pains, PAIN.word)}"
        ui.text(words, (half.centerx, half.bottom - 13), theme.SMALL, align=0.5)
