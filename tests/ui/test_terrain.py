import math
import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame
import pytest

from game.boards import geometry
from game.boards.data import Area, WarsBoard
from game.boards.symbols import LAND_GROUNDS, SEA_GROUNDS
from game.maps import check_map, load_board
from game.paths import ASSETS, MAPS
from game.ui.toolkit import theme
from game.ui.toolkit.inputs import Fixed
from game.ui.wars.atlas.grounds import CHOSEN, LANDS, SEAS, ground_of
from game.ui.wars.atlas.lettering import labels
from game.ui.wars.atlas.terrain import paint
from game.ui.wars.battle.scenery import locator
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
    grounds += CHOSEN.values()
    named = {motif for ground in grounds for motif in ground.motifs.split()}
    named |= {symbol.landmark for symbol in symbols if symbol.landmark}
    assert named <= {path.stem for path in (ASSETS / "terrain").glob("*.svg")}


def test_a_glaring_colour_is_dimmed_and_keeps_its_hue():
    picture = paint(coast(200, color="#ff4040"), 1)
    red, green, _, _ = pygame.transform.average_color(picture, (40, 40, 120, 120))
    assert 2 * green < red < 140


def test_every_word_for_ground_has_a_look():
    assert tuple(CHOSEN) == (*LAND_GROUNDS, *SEA_GROUNDS)


def test_grounds_lie_in_bands_from_north_to_south():
    for ground, is_north_red in ((("desert", "ice"), True), (("ice", "desert"), False)):
        picture = paint(coast(200, ground=ground), 1)
        assert is_red(picture, 100, 30) == is_north_red != is_red(picture, 100, 170)


def test_a_colour_tints_a_chosen_ground_and_leaves_its_scenery():
    ice, forest = (paint(coast(200, ground=(word,), color=RED), 1) for word in ("ice", "forest"))
    assert is_red(ice, 100, 100) and pixels(ice) != pixels(forest)


@pytest.mark.parametrize(("y", "word"), [(90, "ice"), (110, "jungle")])
def test_a_battle_is_fought_on_the_ground_where_the_armies_stand(y, word):
    land = area("Plain", 0, 0, 200, 200, ground=("ice", "jungle"), units=(100, y))
    assert ground_of(land) == CHOSEN[word]


def with_sea_ground(tmp_path, words):
    ocean = '<property name="ocean" value="true"/>'
    text = (MAPS / "dreamlands.tmx").read_text()
    path = tmp_path / "map.tmx"
    path.write_text(text.replace(ocean, f'{ocean}<property name="ground" value="{words}"/>'))
    return check_map(path)


def test_ground_is_read_in_the_order_written(tmp_path):
    assert with_sea_ground(tmp_path, "Waves, floes").board.areas[0].ground == ("waves", "floes")


@pytest.mark.parametrize(
    ("word", "advice"), [("flows", "floes, waves"), ("forest", "floes, waves")]
)
def test_a_ground_that_is_unknown_or_for_land_is_warned_of_at_sea(tmp_path, word, advice):
    report = with_sea_ground(tmp_path, word)
    assert not report.problems and not report.board.areas[0].ground
    (problem,) = report.warnings
    assert word in str(problem) and advice in str(problem)


def test_an_island_has_the_shore_of_a_mainland():
    sea = area("Deep Sea", 0, 0, 400, 200, ocean=True, color=BLUE)
    island = paint(board(sea, area("Plain", 100, 50, 200, 150)), 1)
    mainland = paint(coast(200), 1)
    inland = paint(board(area("Plain", 0, 0, 200, 200), area("Moor", 200, 0, 400, 200)), 1)
    assert island.get_at((200, 100)) == mainland.get_at((200, 100)) != inland.get_at((200, 100))


@pytest.mark.parametrize("lit", [0, 1])
def test_the_locator_lights_an_ocean_or_its_island_and_not_both(open_window, lit):
    open_window()
    isles = board(area("Isle", 150, 50, 250, 150), area("Deep Sea", 0, 0, 400, 200, ocean=True))
    picture = locator(Fixed(isles), lit, (400, 200))
    is_lit = [picture.get_at(at) == pygame.Color(theme.BAD) for at in ((200, 100), (60, 100))]
    assert is_lit == [lit == 0, lit == 1]


@pytest.mark.parametrize(("factor", "size"), [(0.48, 14), (0.77, 16)])
def test_a_name_is_repeated_in_each_large_part_of_its_area(open_window, factor, size):
    open_window()
    earth = load_board(MAPS / "earth-6.tmx")
    repeated = set()
    for each, label in zip(earth.areas, labels(earth, factor, size)):
        for echo in label.echoes:
            repeated.add(each.name)
            assert " ".join(echo.rows) == each.name
            parts = [geometry.region([shape]) for shape in each.shapes]
            (part,) = (part for part in parts if geometry.holds(part, echo.at))
            assert not geometry.holds(part, each.label)
    assert {"North America East", "Central America", "Indian Ocean", "Bering Sea"} <= repeated
    assert not {"South Asia", "East Africa"} & repeated  # their islands are too small
