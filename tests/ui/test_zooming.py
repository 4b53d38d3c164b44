"""While the wheel turns nothing slow is done in a frame, and afterwards all is sharp."""

import random
import threading
import time

import pygame
import pytest

from game.catalog import GAMES, seats_for
from game.hosting.opening import new_game
from game.ui.table.board_pictures import BoardPictures
from game.ui.toolkit import art, drafts, studio
from game.ui.toolkit.miniatures import Miniature, draw_miniature
from tests.ui.mouse import Mouse


def sit(mouse, game, has_drafts):
    host = new_game(game, seats_for(4), 1)
    while host.match.answers < 40:
        host.take(host.suggest("normal"))
    mouse.sit(host).app.canvas.is_live = has_drafts
    mouse.send((pygame.MOUSEMOTION, {"pos": (500, 300), "rel": (0, 0)}))
    mouse.wait(5)


def turn(mouse, *clicks):
    for each in clicks:
        mouse.time += 0.05
        mouse.send((pygame.MOUSEWHEEL, {"y": each}))


def settle(mouse):
    """The clock stops short of the time when all is made at once."""
    mouse.wait(0.5)
    for _ in range(3000):
        if not mouse.app.canvas.motion.busy:
            return
        time.sleep(0.01)
        mouse.wait(0)
    raise AssertionError("It never came to rest.")


def board(mouse):
    at = mouse.app.canvas.pixels(mouse.scene.presenter.camera.rect)
    return pygame.image.tobytes(mouse.app.window.get_surface().subsurface(at), "RGB")


@pytest.fixture
def mouse():
    yield (mouse := Mouse())
    mouse.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_zoom_begins_rough_and_ends_as_if_all_were_made_at_once(mouse, game):
    sit(mouse, game, has_drafts=True)
    turn(mouse, 1, 1)
    rough = board(mouse)
    settle(mouse)
    sharp = board(mouse)
    sit(mouse, game, has_drafts=False)
    turn(mouse, 1, 1)
    settle(mouse)
    assert rough != sharp
    assert sharp == board(mouse)


def test_no_tile_is_drawn_anew_while_the_wheel_turns(mouse, monkeypatch):
    sit(mouse, "cattan", has_drafts=True)
    drawn, drawing = [], art.drawing
    monkeypatch.setattr(
        art, "drawing", lambda name, size: drawn.append(max(size)) or drawing(name, size)
    )
    turn(mouse, 1, 1, 1)
    tile = 2 * mouse.scene.presenter.lens.side
    assert all(size < tile / 3 for size in drawn)
    settle(mouse)
    assert max(drawn) == pytest.approx(tile, abs=3)


def test_the_old_picture_serves_until_the_new_is_painted_and_the_whole_one_is_kept():
    may_finish, painted = threading.Event(), []

    def paint(scale):
        assert scale == 1 or may_finish.wait(10)
        painted.append(scale)
        return pygame.Surface((1, 1))

    pictures = BoardPictures(paint)
    pictures.order(1, whole=1, waits=False)
    pictures.order(2, whole=1, waits=False)
    assert pictures.nearest(2)[0] == 1
    may_finish.set()
    for scale in (2, 3, 1):
        pictures.order(scale, whole=1, waits=True)
        assert pictures.nearest(scale)[0] == scale
    assert painted == [1, 2, 3]
    assert pictures.nearest(2.1)[0] == 3


def test_new_figures_are_dealt_a_few_in_each_frame(mouse):
    ui, figure = mouse.app.canvas, Miniature("figures/ghoul", "#123456")
    ui.is_live = True
    for shown in (2, 4, 5):
        mouse.app.draw()
        before = len(ui.drawn())
        with drafts.dealing(ui, 2):
            for height in range(31, 36):
                draw_miniature(ui, figure, (100, 100), height)
        assert (len(ui.drawn()) - before, ui.motion.busy) == (shown, shown < 5)


@pytest.mark.parametrize("size", [(1, 1), (1500, 1000), (1501, 1001), (9, 200_000)])
def test_a_blank_picture_is_of_one_colour_however_it_is_made(size):
    picture = studio.blank(size, "#304050")
    assert picture.size == size
    assert pygame.image.tobytes(picture, "RGB") == bytes.fromhex("304050") * size[0] * size[1]


def test_work_by_strips_gives_the_picture_that_one_call_would():
    image = pygame.image.frombytes(random.Random(1).randbytes(4 * 9 * 75), (9, 75), "RGBA")
    stripped, whole = (studio.blank((20, 70), "#8090a0") for _ in range(2))
    studio.lay(stripped, image, (3, -4))
    studio.tint(stripped, "#c08040")
    whole.blit(image, (3, -4))
    whole.fill("#c08040", special_flags=pygame.BLEND_RGB_MULT)
    assert stripped.get_buffer().raw == whole.get_buffer().raw
