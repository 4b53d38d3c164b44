"""A part of the screen that is repeated from the last frame must look as if drawn afresh."""

import random

import pygame
import pytest

from game.catalog import GAMES


def frame(app):
    app.draw()
    regions = [(region.name, region.rect, bool(region.drag)) for region in app.canvas.regions]
    return pygame.image.tobytes(app.window.get_surface(), "RGB"), regions


@pytest.mark.parametrize("game", GAMES)
def test_nothing_stale_is_shown(open_window, game):
    mouse, rng, repeated = open_window(), random.Random(1), 0
    mouse.seat_people(game, 4, 3, people=2)
    app = mouse.app
    for _ in range(110):
        if not mouse.question():
            break
        app.canvas.pointer = (rng.randrange(1280), rng.randrange(720))
        app.draw()
        while app.dirty:
            app.draw()
        repeated += len(app.canvas._recordings)
        usual = frame(app)
        app.canvas._recordings.clear()
        app.canvas.painter.forget()
        is_same = usual == frame(app)
        assert is_same, mouse.scene.session.question.prompt
        mouse.play("normal")
    assert repeated > 200
