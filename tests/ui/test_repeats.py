"""A part of the screen that is repeated from the last frame must look as if drawn afresh."""

import random
from contextlib import closing
from functools import partial
from unittest.mock import patch

import pygame
import pytest
from msgspec import Struct
from pygame import FRect, Surface

from game.catalog import GAMES, seats_for
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.play import PlayScene
from game.ui.table.log import LogPanel
from game.ui.table.names import Peek
from game.ui.table.picker import targets
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.painter import strokes_in

BOX = FRect(0, 0, 20, 20)


class Frozen(Struct, frozen=True):
    part: object


class Thing:
    def draw(self, ui):
        pass


def swatch(ui, rect, colour, calls):
    calls.value.append(colour)
    ui.box(rect, "white" if ui.add(Region("swatch", rect)) else colour, radius=0)
    return len(calls.value)


def gliding(ui, goal):
    ui.box(BOX.move(ui.motion.glide("box", goal)), "red", radius=0)


def reading(ui, attribute):
    getattr(ui, attribute)


def nothing(ui, *inputs):
    pass


@pytest.fixture
def ui():
    canvas = Canvas()
    canvas.begin(Surface((100, 20)), 1)
    return canvas


def show(ui, draw, *inputs, scale=1):
    ui.begin(ui.surface, scale)
    ui.box(ui.area, "black", radius=0)
    result = ui.cached(draw, *inputs)
    ui.finish()
    return result


def test_a_part_is_drawn_again_only_when_an_input_differs(ui):
    calls = Fixed([])
    results = [show(ui, swatch, BOX.copy(), colour, calls) for colour in ("red", "red", "blue")]
    assert (calls.value, results) == (["red", "blue"], [1, 1, 2])
    assert ui.surface.get_at((5, 5)) == pygame.Color("blue")


def test_a_repeated_part_keeps_its_picture_and_its_regions(ui):
    calls = Fixed([])
    for _ in range(3):
        show(ui, swatch, BOX, "red", calls)
    assert [region.name for region in ui.regions] == ["swatch"] and len(calls.value) == 1
    assert ui.surface.get_at((5, 5)) == pygame.Color("red")


def test_a_rectangle_that_is_moved_in_place_counts_as_another(ui):
    rect, calls = BOX.copy(), Fixed([])
    show(ui, swatch, rect, "red", calls)
    rect.x = 50
    show(ui, swatch, rect, "red", calls)
    assert ui.surface.get_at((55, 5)) == pygame.Color("red")


def test_a_part_follows_the_pointer_on_its_own_regions_alone(ui):
    calls, seen = Fixed([]), []
    for ui.hovered in ("", "elsewhere", "swatch", ""):
        show(ui, swatch, BOX, "red", calls)
        seen.append((len(calls.value), ui.surface.get_at((5, 5)) == pygame.Color("white")))
    assert seen == [(1, False), (1, False), (2, True), (3, False)]


def test_a_part_follows_the_scale_and_the_clip(ui):
    calls = Fixed([])
    show(ui, swatch, BOX, "red", calls)
    show(ui, swatch, BOX, "red", calls, scale=2)
    assert ui.surface.get_at((35, 5)) == pygame.Color("red")
    ui.begin(ui.surface, 2)
    with ui.clipped(FRect(0, 0, 5, 5)):
        ui.cached(swatch, BOX, "red", calls)
    assert ui.regions[0].rect == FRect(0, 0, 5, 5)


def test_a_part_in_motion_is_not_frozen_half_way(ui):
    show(ui, gliding, (0, 0))
    for ui.motion.now in (0, 0.01, 9):
        show(ui, gliding, (80, 0))
    assert ui.surface.get_at((99, 5)) == pygame.Color("red")


def two_swatches(ui, left, right, calls):
    ui.cached(swatch, BOX, left, calls)
    ui.cached(swatch, BOX.move(50, 0), right, calls)


def test_a_part_within_a_repeated_one_is_still_there_when_that_changes(ui):
    calls = Fixed([])
    for right in ("blue", "blue", "blue", "green"):
        show(ui, two_swatches, "red", right, calls)
    assert calls.value == ["red", "blue", "green"]
    assert ui.surface.get_at((55, 5)) == pygame.Color("green")


def closure():
    colour = "red"
    return lambda ui: ui.box(BOX, colour)


@pytest.mark.parametrize("draw", [closure(), partial(nothing), Thing().draw, lambda ui: None])
def test_only_a_plain_function_is_cached(ui, draw):
    with pytest.raises(TypeError, match="plain module-level function"):
        ui.cached(draw)


@pytest.mark.parametrize(
    "value", [[1], {1: 2}, {1}, Thing(), Thing().draw, closure(), (1, [2]), Frozen((Thing(),))]
)
def test_an_input_that_could_change_is_refused(ui, value):
    with pytest.raises(TypeError, match=r"can change|unhashable"):
        ui.cached(nothing, value)


@pytest.mark.parametrize("attribute", ["hovered", "pointer", "scrolls"])
def test_what_changes_on_the_canvas_cannot_be_read(ui, attribute):
    with pytest.raises(TypeError, match="Make it an input"):
        ui.cached(reading, attribute)
    assert getattr(ui, attribute) is not None


def frame(app):
    app.draw()
    while app.dirty:
        app.draw()
    regions = [(region.name, region.rect) for region in app.canvas.regions]
    return pygame.image.tobytes(app.window.get_surface(), "RGB"), regions


def fresh_frame(app, is_thorough):
    """With nothing kept by the canvas and, if thorough, nothing by the presenter or the log."""
    scene, used = app.scene, (app.canvas, app.scene.presenter, app.scene.log)
    app.canvas = Canvas()
    app.canvas.pointer, app.canvas.hovered = used[0].pointer, used[0].hovered
    if is_thorough:
        with patch("game.ui.table.presenter.Camera", return_value=scene.presenter.camera):
            scene.presenter = type(scene.presenter)(scene.presenter.board)
        if scene.table.game == "wars":  # where its figures stand depends on where they stood
            scene.presenter.pieces.forces.places = used[1].pieces.forces.places
        scene.log = LogPanel(scene.presenter, scene.table)
    try:
        return frame(app)
    finally:
        app.canvas, scene.presenter, scene.log = used
        app.canvas.painter.forget()


def moments(mouse, game):
    """Plays a whole game with pointing, half-made choices and peeks, and yields at each look."""
    host, rng = new_game(game, seats_for(3, ["human", "human", "normal"]), 3), random.Random(1)
    app = mouse.app
    app.push(scene := PlayScene(app, mouse.ways, ScreenPort(host)))
    while host.question:
        option = host.suggest("normal")
        if scene.session.is_covered:
            scene.session.uncover()
        app.canvas.pointer = (rng.randrange(1280), rng.randrange(64, 720))
        app.held = Peek(rng.randrange(2)) if rng.random() < 0.1 else ""
        yield host.match.answers
        if scene.session.question and targets(option) and rng.random() < 0.3:
            scene.answering.picker.select([rng.choice(targets(option))])
            yield host.match.answers
        host.take(option)


def first_stale_moment(mouse, game):
    with closing(moments(mouse, game)) as looks:
        for look, answers in enumerate(looks):
            if frame(mouse.app) != fresh_frame(mouse.app, is_thorough=look % 8 == 0):
                return answers
    return None


@pytest.mark.parametrize("game", GAMES)
def test_nothing_stale_is_shown_in_a_whole_game(open_window, game):
    assert first_stale_moment(open_window(), game) is None


@pytest.mark.parametrize("game", GAMES)
def test_that_would_notice_a_part_that_ignores_an_input(open_window, monkeypatch, game):
    cached, first = Canvas.cached, {}

    def forgetful(ui, draw, *inputs):
        if draw.__module__.startswith(f"game.ui.{game}."):
            inputs = first.setdefault((ui, draw), inputs)
        return cached(ui, draw, *inputs)

    monkeypatch.setattr(Canvas, "cached", forgetful)
    assert first_stale_moment(open_window(), game) is not None


@pytest.mark.parametrize("game", GAMES)
def test_most_of_the_table_repeats_from_one_bots_move_to_the_next(open_window, game):
    mouse, host = open_window(), new_game(game, seats_for(4, ["normal"]), 3)
    mouse.app.push(PlayScene(mouse.app, mouse.ways, ScreenPort(host)))
    ui, repeated, drawn = mouse.app.canvas, 0, 0
    while host.question and host.match.answers < 200:
        before = list(strokes_in(ui._strokes))
        host.advance()
        mouse.app.draw()
        after = list(strokes_in(ui._strokes))
        repeated += len(set(map(id, before)) & set(map(id, after)))
        drawn += len(after)
    assert repeated > 0.6 * drawn
