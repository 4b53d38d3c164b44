"""Painting only what changed must give the picture that painting everything gives."""

import pygame
import pytest
from pygame import FRect, Surface

from game.catalog import GAMES
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.painter import Painter
from tools.soak_clicks import monkey

LEFT, RIGHT = FRect(0, 0, 20, 20), FRect(200, 0, 20, 20)


def show(ui, surface, *boxes):
    ui.begin(surface, 1)
    for rect, colour in [(ui.area, "black"), *boxes]:
        ui.box(rect, colour, radius=0)
    ui.finish()


def test_what_has_not_changed_is_left_alone():
    ui, surface = Canvas(), Surface((300, 20))
    show(ui, surface, (LEFT, "red"), (RIGHT, "red"))
    surface.set_at(LEFT.center, "white")
    show(ui, surface, (LEFT, "red"))
    assert surface.get_at(LEFT.center) == pygame.Color("white")
    assert surface.get_at(RIGHT.center) == pygame.Color("black")


def test_a_doubled_stroke_leaves_the_later_ones_alone():
    ui, surface = Canvas(), Surface((300, 20))
    show(ui, surface, (LEFT, "red"), (RIGHT, "red"))
    surface.set_at(RIGHT.center, "white")
    show(ui, surface, (LEFT, "red"), (LEFT, "red"), (RIGHT, "red"))
    assert surface.get_at(RIGHT.center) == pygame.Color("white")


def test_two_long_changes_that_meet_leave_the_corner_between_them_alone():
    ui, surface = Canvas(), Surface((600, 600))
    show(ui, surface)
    surface.set_at((300, 300), "white")
    show(ui, surface, (FRect(0, 0, 600, 20), "red"), (FRect(0, 0, 20, 600), "red"))
    assert surface.get_at((300, 300)) == pygame.Color("white")


@pytest.mark.parametrize("after", [("blue", "red"), ("red", "blue", "red")])
def test_the_same_strokes_in_another_order_are_painted(after):
    ui, surface = Canvas(), Surface((300, 20))
    show(ui, surface, (LEFT, "red"), (LEFT, "blue"))
    show(ui, surface, *((LEFT, colour) for colour in after))
    assert surface.get_at(LEFT.center) == pygame.Color("red")


def boxes(ui, *colours):
    for rect, colour in zip((LEFT, RIGHT), colours):
        ui.box(rect, colour, radius=0)


def test_only_what_differs_within_a_part_that_is_drawn_again_is_painted():
    ui, surface = Canvas(), Surface((300, 20))
    for right in ("red", "blue"):
        surface.set_at(LEFT.center, "white")
        ui.begin(surface, 1)
        ui.cached(boxes, "red", right)
        ui.finish()
    assert surface.get_at(LEFT.center) == pygame.Color("white")
    assert surface.get_at(RIGHT.center) == pygame.Color("blue")


def test_a_stroke_that_comes_out_from_under_a_repeated_part_is_painted():
    ui, surface = Canvas(), Surface((300, 20))
    steps = [lambda: ui.box(LEFT, "blue", radius=0), lambda: ui.cached(boxes, "red", "red")]
    for order in (steps, steps[::-1]):
        ui.begin(surface, 1)
        for step in order:
            step()
        ui.finish()
    assert surface.get_at(LEFT.center) == pygame.Color("blue")


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_a_picture_that_is_drawn_faint_is_whole_elsewhere(flags):
    ui, surface, picture = Canvas(), Surface((300, 20)), Surface((20, 20), flags)
    picture.fill("white")
    ui.begin(surface, 1)
    ui.blit(picture, LEFT.center, 0.2)
    ui.blit(picture, RIGHT.center)
    ui.finish()
    assert surface.get_at(LEFT.center).r == pytest.approx(51, abs=2)
    assert surface.get_at(RIGHT.center) == pygame.Color("white")


def test_a_window_that_lost_its_picture_is_painted_whole(open_window):
    mouse = open_window()
    surface = mouse.app.window.get_surface()
    before = surface.get_at((5, 5))
    surface.fill("magenta")
    mouse.send((pygame.WINDOWSIZECHANGED, {}))
    assert surface.get_at((5, 5)) == before


@pytest.fixture
def verdicts(monkeypatch):
    """For each frame, whether it is the same as one painted from nothing."""
    paint, found = Painter.paint, []

    def paint_twice(painter, surface, strokes):
        paint(painter, surface, strokes)
        if surface.get_flags() & pygame.SRCALPHA:  # no frame, but the words of a card
            return
        whole = surface.copy()
        whole.fill("magenta")
        paint(Painter(), whole, strokes)
        found.append(whole.get_buffer().raw == surface.get_buffer().raw)

    monkeypatch.setattr(Painter, "paint", paint_twice)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_animation_leaves_no_trace(open_window, verdicts, game):
    mouse = open_window((1500, 850))
    mouse.seat_people(game, 4, 3, people=1)
    mouse.app.settings.reduced_motion = False
    for _ in range(25):
        mouse.question()
        mouse.play("normal")
        for _ in range(3):
            mouse.wait(0.07)
    assert len(verdicts) > 60 and all(verdicts)


def test_random_clicks_leave_no_trace(verdicts):
    monkey(7, 150)
    assert len(verdicts) > 100 and all(verdicts)
