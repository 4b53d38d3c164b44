"""The shipped Yuggoth boards, loaded from their Tiled files, against the facts in yuggoth.json."""

import json
import math
from functools import cache
from pathlib import Path

import pyclipper
import pytest

from game.maps import load_board
from game.paths import MAPS
from game.wars.yuggoth.watcher import DICE

FACTS = json.loads(Path(__file__).with_name("yuggoth.json").read_text(encoding="utf-8"))
OURS = ("yuggoth-6", "yuggoth-7", "yuggoth-8")
each_board = pytest.mark.parametrize("name", FACTS)
each_layout = pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.rule("YUG-08" if name in OURS else "YUG-07"))
        for name in FACTS
    ],
)


@cache
def board(name):
    return load_board(MAPS / f"{name}.tmx")


def listed(name, fact):
    return {area: set(facts.get(fact, ())) for area, facts in FACTS[name].items()}


@each_layout
def test_the_drawn_borders_give_the_listed_neighbours(name):
    areas = board(name).areas
    assert {a.name: {areas[i].name for i in a.adjacent} for a in areas} == listed(name, "adjacent")
    assert "adjacent" not in (MAPS / f"{name}.tmx").read_text(encoding="utf-8")


@pytest.mark.rule("YUG-06")
@each_board
def test_the_seas_are_ocean_and_the_overlook_is_land(name):
    oceans = {area.name for area in board(name).areas if area.ocean}
    assert oceans == {area for area, facts in FACTS[name].items() if facts.get("ocean")}
    assert "Slime Sea Overlook" not in oceans


@each_layout
def test_glyphs_starts_features_and_watcher_dice(name):
    areas = board(name).areas
    assert {a.name: a.glyph for a in areas} == {
        area: facts.get("glyph", "") for area, facts in FACTS[name].items()
    }
    for fact in ("starts", "features"):
        assert {a.name: set(getattr(a, fact)) for a in areas} == listed(name, fact)
    assert {a.name: set(DICE.of(a)) for a in areas} == listed(name, "watcher_dice")


@pytest.mark.parametrize(
    ("players", "sides"),
    [
        pytest.param(2, "3", marks=pytest.mark.rule("CW2-01")),
        pytest.param(3, "3", marks=pytest.mark.rule("YUG-07")),
        pytest.param(4, "4a 4b", marks=pytest.mark.rule("YUG-07")),
        pytest.param(5, "5", marks=pytest.mark.rule("YUG-07")),
        pytest.param(6, "6", marks=pytest.mark.rule("YUG-08", "YUG-114")),
        pytest.param(7, "7", marks=pytest.mark.rule("YUG-08", "YUG-114")),
        pytest.param(8, "8", marks=pytest.mark.rule("YUG-08", "YUG-114")),
    ],
)
def test_each_number_of_players_has_its_boards(players, sides):
    fitting = [name for name in FACTS if board(name).fits(players)]
    assert fitting == [f"yuggoth-{side}" for side in sides.split()]


@pytest.mark.rule("YUG-08")
@each_board
def test_our_own_layouts_say_so(name):
    assert board(name).note == (
        "This layout is our own, not the publisher's." if name in OURS else ""
    )


@each_board
def test_names_gates_and_chips_have_room_in_their_area(name):
    def holders(x, y):
        return [
            (abs(pyclipper.Area(shape)), area.name)
            for area in board(name).areas
            for shape in area.shapes
            if pyclipper.PointInPolygon((round(x), round(y)), shape)
        ]

    for area in board(name).areas:
        for (x, y), wide, tall in ((area.label, 80, 28), (area.gate, 30, 30), (area.units, 45, 26)):
            for dx, dy in ((-wide, 0), (wide, 0), (0, -tall), (0, tall)):
                assert min(holders(x + dx, y + dy))[1] == area.name
        assert math.dist(area.gate, area.units) >= 86
        assert min(area.gate[1], area.units[1]) - area.label[1] >= 66
