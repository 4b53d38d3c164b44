"""An author inspects a map with the mouse."""

import pygame
import pytest

from game.cattan.targets import Tile
from game.maps import load_board
from game.paths import MAPS
from game.ui.wars.atlas.plan import Plan
from game.ui.wars.atlas.survey import Surveyed
from game.wars.model.moves import Spot
from tests.ui.paintings import AREAS, greys, traced

ISLET = Spot(list(AREAS).index("Islet"))
OVERLAPS = {f"Slip {i}": ((52, 2 + 8 * i, 16, 6), {}) for i in range(12)}


@pytest.fixture
def inspect(open_window, home):
    def open_(**changes):
        traced(home / "maps", "white", **changes)
        mouse = open_window()
        mouse.click("maps")
        return mouse

    return open_


def tip(mouse, name):
    mouse.hover(name)
    ui = mouse.app.canvas
    words = next(ui.under(ui.pointer)).tip
    return words if isinstance(words, str) else [line.text for line in words()]


@pytest.mark.parametrize("name", ["yuggoth-3", "yuggoth-8", "earth-6", "dreamlands"])
def test_each_border_of_a_shipped_map_has_one_link_that_points_across_it(name):
    board = load_board(MAPS / f"{name}.tmx")
    plan = Plan(board)
    assert not Surveyed(plan).far_links
    inland = [link for link in plan.links() if not link.is_wrapped]
    assert len({frozenset((link.area, link.other)) for link in inland}) == len(inland)
    for link in inland:
        at, way = map(pygame.Vector2, link.places[0])
        assert [plan.area_at(*(at + way * far)) for far in (-6, 6)] == [link.area, link.other]


@pytest.mark.parametrize("width", [1000, 8000])
def test_links_follow_the_rules_and_not_the_shapes(tmp_path, width):
    south = AREAS["South"][0], {"not_adjacent": "North, Deep", "adjacent": "Islet"}
    board = load_board(traced(tmp_path, width=width, South=south))
    surveyed, names = Surveyed(Plan(board)), list(AREAS)
    assert {(names[k.area], names[k.other], k.is_wrapped) for k in surveyed.links} == {
        ("Deep", "Middle", False),
        ("Middle", "North", False),
        ("Middle", "South", False),
        ("Middle", "Islet", False),
        ("Deep", "North", True),
        ("North", "Deep", True),
    }
    assert [(names[a], names[b]) for a, b in surveyed.far_links] == [("South", "Islet")]


def test_an_area_that_goes_on_across_the_seam_is_marked_at_both_edges(tmp_path):
    path = traced(tmp_path)
    path.write_text(path.read_text().replace('name="North"', 'name="Deep"'))
    links = [link for link in Plan(load_board(path)).links() if link.area == link.other]
    assert [link.is_wrapped for link in links] == [True, True]


@pytest.mark.parametrize("wrap", [True, False])
def test_the_wrap_is_marked_on_the_board_and_in_the_key(inspect, wrap):
    mouse = inspect(wrap=wrap)
    x, y = mouse.scene.survey.camera.to_screen((2000, 750))
    levels = greys(mouse.app.window.get_surface(), (x - 16, y - 60, 12, 120))
    assert (levels[-1] > 250) == ("Joined by the wrap" in mouse.text) == wrap
    assert "Ocean Adjacent" in mouse.text and "no border" not in mouse.text


def test_the_pointer_tells_all_about_an_area(inspect):
    mouse = inspect()
    assert tip(mouse, Spot(1)) == [
        "Middle",
        "Land",
        "Adjacent to: Deep, North, South, Islet",
        "Glyph: thorn",
        "Features: laboratory",
    ]
    mouse.send((pygame.MOUSEMOTION, {"pos": (400, 500), "rel": (0, 0)}))
    ui = mouse.app.canvas
    assert [line.text for line in next(ui.under(ui.pointer)).tip()][1:] == [
        "Ocean",
        "Adjacent to: Middle",
        "Across the wrap: North, South",
        "Starts: great-cthulhu",
    ]
    mouse.click(f"map:{mouse.scene.files.index(MAPS / 'yuggoth-3.tmx')}")
    areas = mouse.scene.report.board.areas
    postern = next(i for i, area in enumerate(areas) if "postern" in area.features)
    assert "Watcher dice: 3, 4" in tip(mouse, Spot(postern))


def test_the_pointer_tells_a_tiles_terrain_and_number(inspect):
    mouse = inspect()
    mouse.click(f"map:{mouse.scene.files.index(MAPS / 'cattan-beginner.tmx')}")
    assert tip(mouse, Tile(0)) == "A1: mountains, number 10"


def test_a_small_area_is_zoomed_to_dragged_and_kept_in_sight_through_a_save(inspect, home):
    def islet():
        return next(region.rect for region in mouse.app.canvas.regions if region.name == ISLET)

    mouse = inspect()
    small = islet()
    mouse.hover(ISLET)
    mouse.send((pygame.MOUSEWHEEL, {"y": 9}))
    large, (x, y) = islet(), mouse.find(ISLET)
    assert large.w > 7 * small.w
    mouse.press(ISLET)
    mouse.send((pygame.MOUSEMOTION, {"pos": (x + 40, y), "rel": (40, 0)}))
    mouse.send((pygame.MOUSEBUTTONUP, {"pos": (x + 40, y), "button": 1}))
    assert islet().x == pytest.approx(large.x + 40, abs=1)
    traced(home / "maps", "black", Islet=(AREAS["Islet"][0], {"ocean": "true"}))
    mouse.wait(1)
    assert tip(mouse, ISLET)[1] == "Ocean" and islet().w == pytest.approx(large.w)
    mouse.click("fit")
    assert islet() == small
    mouse.click("zoom-in", "zoom-in", "zoom-out")
    assert mouse.scene.survey.camera.zoom == pytest.approx(1.25**2)


def test_a_long_list_of_problems_scrolls_and_each_leads_to_its_place(inspect):
    mouse = inspect(**OVERLAPS)
    problems, camera = mouse.scene.report.problems, mouse.scene.survey.camera
    assert len(problems) >= 12 and f"It has {len(problems)} problems" in mouse.text
    assert not mouse.layout_faults()
    assert "problem:12" not in mouse.names
    mouse.scroll_to("problem:12", f"problems:{mouse.scene.chosen}")
    mouse.click("problem:12")
    assert camera.zoom > 3 and camera.rect.collidepoint(camera.to_screen(problems[11].at))
    mouse.click("problem:12")
    assert camera.zoom == 1
