"""A Cthulhu Wars board shows its names, its rules and what lies across its edge."""

from itertools import combinations

import pygame
import pytest
from msgspec import structs
from pygame import FRect, Surface

from game.boards import geometry
from game.boards.data import Area, WarsBoard
from game.maps import check_map, load_board
from game.paths import MAPS
from game.ui.scenes.survey import KEY_HEIGHT, Survey
from game.ui.table.camera import Camera
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.atlas import seam
from game.ui.wars.atlas.lettering import printed_name
from game.ui.wars.atlas.printing import Printing
from game.ui.wars.atlas.rule_marks import Mark, Sort, mark_picture, marks_of
from game.wars.model.moves import Chip
from tests.wars.scenario import table

SHIPPED = [
    *(path.stem for path in sorted(MAPS.glob("yuggoth-*.tmx"))),
    "dreamlands",
    "starter-wars",
]

GHOORIC_MARGIN = (9, 200)


def area(name, left, top, right, bottom, **facts):
    shape = ((left, top), (right, top), (right, bottom), (left, bottom))
    x, y = (left + right) / 2, (top + bottom) / 2
    points = {"label": (x, y - 80), "gate": (x, y), "units": (x, y + 80)}
    return Area(name=name, shapes=(shape,), **points, **facts)


def dice(*faces):
    return (("watcher_dice", tuple(map(str, faces))),)


def board(*areas, wrap=True):
    return WarsBoard(title="Test", players=(2, 3), size=(2000, 1000), areas=areas, wrap=wrap)


def draw(board, size=(1000, 500), zoom=0):
    def paint(scale):
        picture = Surface((board.size[0] * scale, board.size[1] * scale))
        picture.fill("blue")
        picture.fill("red", (0, 0, picture.width / 2, picture.height))
        return picture

    ui, camera = Canvas(), Camera(board.size, paint)
    printing, ui.notes_text = Printing(board, camera), True
    ui.begin(Surface(size), 1)
    camera.frame(ui.area)
    camera.zoom_at((0, 0), zoom)
    camera.draw(ui)
    printed = printing.draw(ui, camera.pose)
    printing.draw_rules(ui, camera.pose)
    ui.finish()
    return ui, camera, printed


@pytest.mark.parametrize("size", [(1000, 420), (1000, 500), (1160, 590)])
@pytest.mark.parametrize("name", SHIPPED)
def test_print_lies_in_its_own_area_and_clear_of_other_print(open_window, name, size):
    open_window()
    shipped = load_board(MAPS / f"{name}.tmx")
    ui, camera, printed = draw(shipped, size)
    words = " ".join(text for text, _ in ui.written)
    assert words == " ".join(map(printed_name, shipped.areas))
    boxes = []
    for each, names, rules in zip(shipped.areas, printed.names, printed.rules):
        assert len(rules) == bool(marks_of(each))
        for box in map(FRect, (*names, *rules)):
            assert geometry.holds(geometry.region(each.shapes), box.center), each.name
            assert FRect(0, 0, *shipped.size).contains(box)
            boxes.append(box.inflate(-1, -1))
    assert not [pair for pair in combinations(boxes, 2) if FRect.colliderect(*pair)]
    for _, rect in ui.written:
        assert any(box.collidepoint(camera.to_board(rect.center)) for box in boxes)


def test_an_areas_marks_come_from_its_data():
    def marks(**facts):
        return [(mark.sort, mark.what) for mark in marks_of(Area(name="Somewhere", **facts))]

    assert marks() == marks(properties=dice(2)) == []  # only the Pyramid wakes the Watcher
    assert marks(features=("pyramid", "postern"), properties=dice(1, 4)) == [
        (Sort.POWER, "3"),
        (Sort.DIE, "1"),
        (Sort.DIE, "4"),
    ]
    assert marks(features=("laboratory", "slime-sea", "slime-overlook"), starts=("sleeper",)) == [
        (Sort.TOKEN, "laboratory"),
        (Sort.TOKEN, "slime"),
        (Sort.TOKEN, "no-slime"),
        (Sort.START, "sleeper"),
    ]


def test_marks_and_glyphs_reach_the_screen_and_differ_in_grey(open_window):
    open_window()

    def seen(**facts):
        ui, _, _ = draw(board(area("Plain", 0, 0, 2000, 1000, **facts)))
        return pygame.image.tobytes(pygame.transform.grayscale(ui.surface), "RGB")

    looks = [seen(), seen(starts=("sleeper",)), seen(starts=("opener",))]
    looks += [seen(glyph=glyph) for glyph in ("thorn", "dragon", "chevron")]
    looks += [seen(features=(each,)) for each in ("laboratory", "slime-sea", "slime-overlook")]
    looks += [seen(features=("pyramid",), properties=dice(face)) for face in range(1, 7)]
    assert len(set(looks)) == len(looks)
    assert mark_picture(Mark(Sort.START, "tindalos"), 18).get_bounding_rect()


@pytest.mark.parametrize("name", ["X", "W" * 300, "very " * 60, "海の底", "a\nb {c} %s"])
def test_any_name_is_printed_on_the_board(open_window, name):
    open_window()
    _, _, printed = draw(board(area(name, 0, 0, 20, 20), area("Rest", 20, 0, 2000, 1000)))
    assert 1 <= len(printed.names[0]) <= 3
    assert all(FRect(0, 0, 2000, 1000).contains(box) for box in printed.names[0])


WEST = area("West", 0, 0, 1000, 1000, adjacent=(1, 2))
NORTH = area("North East", 1000, 0, 2000, 400, adjacent=(0, 2))
SOUTH = area("South East", 1000, 400, 2000, 1000, adjacent=(0, 1))


def across(board):
    return [(c.side, c.top, c.bottom, c.name) for c in seam.crossings(board)]


def test_each_margin_names_what_lies_across_that_edge():
    assert across(board(WEST, NORTH, SOUTH)) == [
        (seam.LEFT, 0, 400, "North East"),
        (seam.LEFT, 400, 1000, "South East"),
        (seam.RIGHT, 0, 1000, "West"),
    ]
    assert not across(board(WEST, NORTH, SOUTH, wrap=False))


def test_an_area_that_is_not_adjacent_across_the_edge_is_not_named_there():
    west, north = structs.replace(WEST, adjacent=(2,)), structs.replace(NORTH, adjacent=(2,))
    assert across(board(west, north, SOUTH)) == [
        (seam.LEFT, 400, 1000, "South East"),
        (seam.RIGHT, 400, 1000, "West"),
    ]


def test_an_area_that_goes_on_across_the_edge_is_named_on_both_sides():
    assert [name for *_, name in across(board(area("Belt", 0, 0, 2000, 1000)))] == ["Belt"] * 2


@pytest.mark.parametrize("zoom", [0, 3])
def test_the_margin_shows_the_far_side(open_window, zoom):
    open_window()
    ui, _, _ = draw(board(WEST, NORTH, SOUTH), zoom=zoom)
    margin, within = ui.surface.get_at((8, 25)), ui.surface.get_at((30, 25))
    assert margin.b > margin.r + 60 and within.r > within.b
    assert [region.name.place for region in ui.under((8, 25))] == [1]


def test_the_table_explains_a_margin_under_the_pointer(open_window):
    mouse = open_window().sit(table({"Spore Badlands": "GC: Deep One"}).host)
    mouse.send((pygame.MOUSEMOTION, {"pos": GHOORIC_MARGIN, "rel": (0, 0)}))
    mouse.wait(1)
    assert "The map wraps round: Ghooric Zone" in mouse.text


def test_a_click_on_a_margin_picks_the_area_that_it_names(open_window):
    t = table({"Spore Badlands": "GC: Deep One"})
    mouse, at = open_window().sit(t.host), {"pos": GHOORIC_MARGIN, "button": 1}
    mouse.click(Chip(t.place("Spore Badlands"), 0, "deep-one"))
    mouse.pause()
    mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))
    assert t.units("GC", "Ghooric Zone") == {"Deep One": 1}


def test_a_survey_has_margins_that_name_what_lies_across_the_edge(open_window):
    open_window()
    ui, report = Canvas(), check_map(MAPS / "yuggoth-3.tmx")
    ui.begin(Surface((600, 200)), 1)
    Survey(report.board, report).draw(ui, FRect(0, 0, 600, 200 + KEY_HEIGHT))
    ui.finish()
    assert any("wraps round" in str(region.tip) for region in ui.regions)
    assert ui.surface.get_at((95, 10)) != pygame.Color(theme.GROUND)
