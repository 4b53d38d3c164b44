"""Random double clicks and bursts, anywhere on the table, in the course of real games."""

from random import Random

import pygame
import pytest

from game.core.history import Answer
from game.ui.cattan.offer_replies import Says
from game.ui.scenes.play import PlayScene
from game.ui.toolkit import theme
from tests.ui.evening import TABLES, Onlooker, begin

BURSTS = 150
_LEAVES_THE_GAME = ("menu", "undo")


def random_pixel(mouse, random):
    """Mostly on a button, or on something that is lit, since only those lead on."""
    regions, lit = mouse.app.canvas.regions, mouse.scene.stage.lights.lit
    live = [region for region in regions if region.click or region.name in lit]
    lower = [region for region in live if region.name in lit or region.rect.y > 500]
    region = random.choice(random.choice([regions, live, lower or live, lower or live]))
    rect = region.rect
    return round(random.uniform(rect.left, rect.right)), round(
        random.uniform(rect.top, rect.bottom)
    )


def click(mouse, pixel, random):
    at = {"pos": pixel, "button": 1}
    mouse.send((pygame.MOUSEBUTTONDOWN, at))
    mouse.wait(0.05)
    mouse.send((pygame.MOUSEBUTTONUP, at))
    mouse.wait(random.uniform(0.01, theme.RUN_SECONDS - 0.06))


def burst(mouse, random):
    """Returns whether its first click answered."""
    match, looking = mouse.match, mouse.scene.session.looking
    pixel = random_pixel(mouse, random)
    if any(region.name in _LEAVES_THE_GAME for region in mouse.app.canvas.under(pixel)):
        return False
    # In an offer's panel, the first click may be in any seat's column.
    top = next(mouse.app.canvas.under(pixel), None)
    seat = top.name.seat if top and isinstance(top.name, Says) else mouse.host.asked
    before = len(match.history)
    click(mouse, pixel, random)
    start, was_looking = len(match.history), looking.viewer
    for _ in range(random.choice([1, 1, 2, 7])):
        if not isinstance(mouse.scene, PlayScene):
            break
        click(mouse, pixel, random)
        assert looking.viewer in (None, was_looking)
        was_looking = looking.viewer
    answers = [entry for entry in match.history[start:] if isinstance(entry, Answer)]
    assert {answer.seat for answer in answers if not answer.standing} <= {seat}
    return start > before


@pytest.mark.parametrize("table", TABLES)
def test_they_uncover_nothing_and_never_answer_for_the_next_seat(open_window, table):
    random, answered = Random(table), 0
    mouse = open_window().sit(begin(table, 3, 2))
    Onlooker(mouse)
    for _ in range(BURSTS):
        mouse.pause()
        answered += burst(mouse, random)
        mouse.app.dialog, mouse.app.dirty = None, True
        mouse.wait()
        if mouse.host.outcome or not mouse.question():
            break
        if random.random() < 0.5:
            mouse.scene.answering.picker.drop()
            mouse.scene.put_card_away()  # a burst may have laid cards over the board
            mouse.scene.answering.drawer = None
            mouse.hover("prompt")
            mouse.app.draw()
            mouse.play("normal")
    assert answered > BURSTS / 10
