"""The shipped Earth boards, loaded from their Tiled files, against the facts in earth.json."""

import json
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from game.boards import geometry
from game.boards.regions import regions_of
from game.maps import check_map
from game.paths import MAPS
from tools import earth_sketch, make_earth, tmx

FACTS = json.loads(Path(__file__).with_name("earth.json").read_text(encoding="utf-8"))
each_board = pytest.mark.parametrize("name", FACTS)
rule = pytest.mark.rule


@cache
def report(name):
    return check_map(MAPS / f"{name}.tmx")


def areas(name):
    return report(name).board.areas


@cache
def regions(name):
    return dict(zip((area.name for area in areas(name)), regions_of(report(name).board.shapes)))


def neighbours(name):
    return {area.name: {areas(name)[i].name for i in area.adjacent} for area in areas(name)}


def having(name, fact):
    return {area for area, facts in FACTS[name].items() if facts.get(fact)}


@rule("EAR-01", "EAR-02", "EAR-05", "EAR-06", "EAR-07")
@each_board
def test_the_drawn_borders_give_the_listed_neighbours(name):
    assert neighbours(name) == {area: set(facts["adjacent"]) for area, facts in FACTS[name].items()}
    assert "adjacent" not in (MAPS / f"{name}.tmx").read_text(encoding="utf-8")
    assert not report(name).warnings


@each_board
def test_borders_are_plain_to_the_eye_and_other_areas_are_well_apart(name):
    for (a, one), (b, other) in combinations(regions(name).items(), 2):
        if b in neighbours(name)[a]:
            strips = geometry.common(geometry.grown(one, 1), other)
            assert geometry.longest_stretch(strips) >= 38, (a, b)
        else:
            assert not geometry.common(geometry.grown(one, 30), other), (a, b)


@pytest.mark.parametrize(
    ("players", "sides"),
    [
        pytest.param(2, "3", marks=rule("EAR-03")),
        pytest.param(3, "3", marks=rule("EAR-01")),
        pytest.param(4, "4a 4b", marks=rule("EAR-01")),
        pytest.param(5, "5", marks=rule("EAR-01")),
        pytest.param(6, "6", marks=rule("EAR-02")),
        pytest.param(7, "", marks=rule("EAR-02")),
        pytest.param(8, "", marks=rule("EAR-02")),
    ],
)
def test_each_number_of_players_has_its_boards(players, sides):
    fitting = [name for name in FACTS if report(name).board.fits(players)]
    assert fitting == [f"earth-{side}" for side in sides.split()]


def test_the_titles_differ():
    assert len({report(name).board.title for name in FACTS}) == len(FACTS)


@rule("EAR-04")
@each_board
def test_three_seas_lie_at_both_edges_and_nothing_else_at_either(name):
    board, boxes = report(name).board, {a: geometry.box(r) for a, r in regions(name).items()}
    assert board.wrap
    assert {area for area, box in boxes.items() if box[0] == 0} == having(name, "both_edges")
    assert {a for a, box in boxes.items() if box[2] == board.size[0]} == having(name, "both_edges")


@rule("EAR-08")
@each_board
def test_the_seas(name):
    assert {area.name for area in areas(name) if area.ocean} == having(name, "ocean")


@rule("EAR-09", "EAR-10", "EAR-11", "EAR-13")
@each_board
def test_glyphs_and_starts_and_no_features(name):
    assert {a.name: (a.glyph, a.starts, a.features) for a in areas(name)} == {
        area: (facts.get("glyph", ""), tuple(facts.get("starts", ())), ())
        for area, facts in FACTS[name].items()
    }


@each_board
def test_each_area_lies_where_it_does_on_the_printed_board(name):
    width, height = report(name).board.size
    for area, facts in FACTS[name].items():
        x, y = facts["near"]
        assert geometry.holds(regions(name)[area], (x * width, y * height)), area


@each_board
def test_names_gates_and_figures_go_where_the_sketch_says(name):
    """A point that strayed into a neighbour would be taken for the neighbour's."""
    for area in areas(name):
        points = " ".join(f"{x:g},{y:g}" for x, y in (area.label, area.gate, area.units))
        assert points == earth_sketch.AREAS[area.name].anchors, area.name


def test_the_files_are_what_the_tool_writes(tmp_path, monkeypatch):
    monkeypatch.setattr(tmx, "MAPS", tmp_path)
    make_earth.main()
    for file in (f"{name}.tmx" for name in FACTS):
        assert (tmp_path / file).read_text("utf-8") == (MAPS / file).read_text("utf-8")
