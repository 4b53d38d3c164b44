import math
import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame
import pytest

from game.boards.data import Area, WarsBoard
from game.paths import ASSETS
from game.ui.wars.atlas.grounds import LANDS, SEAS
from game.ui.wars.atlas.terrain import paint
from game.wars.game import Wars

RED, BLUE = "#802020", "#202080"


def area(name, left, top, right, bottom, **facts):
    shape = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Area(name=name, shapes=(shape,), **facts)


def board(*areas):
    return WarsBoard(title="Test", players=(2, 3), size=(400, 200), areas=areas)


def coast(x, **land):
    return board(
        area("Plain", 0, 0, x, 200, **land),
        area("Deep Sea", x, 0, 400, 200, ocean=True, color=BLUE),
    )


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def is_red(picture, x, y):
    red, _, blue, _ = pygame.transform.average_color(picture, (x - 8, y - 8, 16, 16))
    return red > blue


@pytest.mark.parametrize(("scale", "size"), [(0.004, (2, 1)), (0.5, (200, 100)), (2, (800, 400))])
def test_the_picture_is_the_board_at_scale(scale, size):
    assert paint(coast(200), scale).size == size


def test_the_same_board_gives_the_same_picture():
    first = pixels(paint(coast(200), 1))
    paint(coast(120, features=("laboratory",)), 1)
    assert pixels(paint(coast(200), 1)) == first


def test_moving_a_border_moves_the_ground():
    assert not is_red(paint(coast(150, color=RED), 1), 200, 100)
    assert is_red(paint(coast(250, color=RED), 1), 200, 100)


def test_an_enclave_shows_whatever_the_order_of_the_areas():
    isle = area("Isle", 150, 50, 250, 150, color=RED)
    sea = area("Deep Sea", 0, 0, 400, 200, ocean=True, color=BLUE)
    for picture in (paint(board(isle, sea), 1), paint(board(sea, isle), 1)):
        assert is_red(picture, 200, 100)
        assert not is_red(picture, 60, 100)


@pytest.mark.parametrize("feature", ["laboratory", "slime-overlook", "pyramid"])
def test_a_feature_is_drawn_and_stays_inside_its_area(feature):
    ring = tuple((100 + 70 * math.cos(i / 4), 100 + 70 * math.sin(i / 4)) for i in range(25))
    plain, marked = (
        paint(board(Area(name="Isle", shapes=(ring,), color=RED, label=(100, 100), features=f)), 1)
        for f in ((), (feature,))
    )
    sky = paint(board(), 1)
    assert pixels(marked) != pixels(plain)
    outside = [(x, y) for x in range(200) for y in range(200) if math.hypot(x - 100, y - 100) > 74]
    assert all(marked.get_at(point) == sky.get_at(point) for point in outside)


def test_shapes_with_nothing_to_show_are_passed_over():
    odd = board(area("Line", 10, 10, 10, 90), area("Away", 900, 0, 990, 90), Area(name="Nowhere"))
    assert pixels(paint(odd, 1)) == pixels(paint(board(), 1))


def test_every_motif_and_landmark_has_a_drawing():
    symbols = Wars.legend.symbols.values()
    grounds = [*LANDS.values(), *SEAS.values(), *(g for symbol in symbols for g in symbol.grounds)]
    named = {motif for ground in grounds for motif in ground.motifs.split()}
    named |= {symbol.landmark for symbol in symbols if symbol.landmark}
    assert named <= {path.stem for path in (ASSETS / "terrain").glob("*.svg")}


def test_a_glaring_colour_is_dimmed_and_keeps_its_hue():
    picture = paint(coast(200, color="#ff4040"), 1)
    red, green, _, _ = pygame.transform.average_color(picture, (40, 40, 120, 120))
    assert 2 * green < red < 140
