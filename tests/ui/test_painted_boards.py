"""A board can be read over any painting, and looks the same however large it was drawn."""

import pygame
import pytest
from msgspec import structs
from pygame import FRect, Surface, Vector2

from game.cattan.box import YIELDS
from game.hosting.screen_port import ScreenPort
from game.maps import check_map, load_board
from game.paths import MAPS
from game.ui.cattan import terrain as island
from game.ui.cattan.lens import side_of
from game.ui.fate.presenter import FatePresenter
from game.ui.scenes.survey import Survey
from game.ui.table.artwork import Artwork
from game.ui.table.effects import arrow
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import bounds
from game.ui.wars.atlas import terrain
from game.ui.wars.presenter import WarsPresenter
from game.wars.model.moves import Chip
from tests.ui.paintings import AREAS, PAINTINGS, contrast, enlarged, greys, repainted, traced

PLAIN = PAINTINGS[:-1]
OCEAN, LAND = (50, 330, 200, 120), (330, 330, 140, 120)  # in a picture 1000 wide
POSITION = """game = "wars"
board = "traced.tmx"
seats = ["great-cthulhu", "yellow-sign"]
[areas]
Deep = "GC: Gate, 2 Acolytes, Cthulhu"
North = "YS: Gate, 2 Acolytes"
"""
ISLAND = """game = "cattan"
seats = ["Red", "Blue", "White"]
players.Red = { villages = "B2.N", roads = "B2/NE" }
"""


@pytest.fixture(autouse=True)
def mouse(open_window):
    return open_window()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def unlike(a, b):
    """How many pixels are plainly so."""
    return a.width * a.height - pygame.transform.threshold(None, a, None, (24,) * 3, None, 0, b)


def surveyed(report):
    ui, survey = Canvas(), Survey(report.board, report)
    ui.begin(Surface((1036, 536)), 1)
    survey.draw(ui, ui.area)
    ui.finish()
    return ui.surface, survey


def play(mouse, path, position=POSITION):
    path.with_suffix(".toml").write_text(position)
    mouse.ways.play(ScreenPort.open(path.with_suffix(".toml")))
    mouse.wait()
    return mouse.scene.presenter


@pytest.mark.parametrize("painting", PLAIN)
def test_players_see_borders_and_oceans_on_a_painting_that_keeps_its_look(tmp_path, painting):
    picture = WarsPresenter(load_board(traced(tmp_path, painting))).paint(0.5)
    assert contrast(picture, (295, 100, 10, 10)) > 70
    assert contrast(picture, OCEAN) > 40 and contrast(picture, LAND) < 4
    as_painted = pygame.mask.from_threshold(picture, painting, (4, 4, 4))
    assert as_painted.count() > 0.95 * picture.width * picture.height


def test_an_ocean_too_small_for_the_usual_waves_still_has_one(tmp_path):
    lake = (92, 60, 8, 3), {"ocean": "true"}
    picture = WarsPresenter(load_board(traced(tmp_path, "white", Islet=lake))).paint(0.5)
    assert contrast(picture, (464, 303, 32, 9)) > 40


def test_a_map_with_no_art_has_nothing_laid_over_it():
    board = load_board(MAPS / "dreamlands.tmx")
    assert pixels(WarsPresenter(board).paint(0.2)) == pixels(terrain.paint(board, 0.2))


@pytest.mark.parametrize("painting", PAINTINGS)
def test_an_author_sees_an_ocean_in_grey_and_a_border_over_any_painting(tmp_path, painting):
    dry = AREAS["Deep"][0], AREAS["Deep"][1] | {"ocean": "false"}
    sea, _ = surveyed(check_map(traced(tmp_path, painting)))
    land, _ = surveyed(check_map(traced(tmp_path, painting, Deep=dry)))
    foam = [sum(level > 160 for level in greys(each, OCEAN)) for each in (sea, land)]
    assert foam[0] > 200 and foam[1] == 0
    for y in range(20, 120, 10):
        across = greys(land, (313, y, 10, 1))
        assert across[0] < 40 and across[-1] > 200


def test_the_arctic_ocean_shows_over_its_painting(cases):
    report = check_map(cases / "maps" / "ocean-hidden.tmx")
    arctic, europe = report.board.areas
    looks = []
    for is_ocean in (True, False):
        areas = structs.replace(arctic, ocean=is_ocean), europe
        report.board = structs.replace(report.board, areas=areas)
        looks.append(contrast(surveyed(report)[0], (60, 400, 100, 60)))
    assert looks[0] > looks[1] + 80


@pytest.mark.parametrize("painting", ["white", "noise"])
def test_names_marks_and_margins_stand_on_a_dark_ground(mouse, tmp_path, painting):
    presenter = play(mouse, traced(tmp_path, painting))
    surface, pose = mouse.app.window.get_surface(), presenter.camera.pose
    measures, box = presenter.pieces.forces.places.measures, presenter.pieces.forces.box
    rects = [
        FRect(pose.to_screen((x, y)), (w * pose.factor, h * pose.factor))
        for x, y, w, h in (*measures.names, *measures.rules)
    ]
    assert len(rects) == len(AREAS) + 3
    for rect in (*rects, FRect(box.x - 17, box.y, 16, box.h)):
        levels = greys(surface, rect)
        assert levels[len(levels) // 3] < 70 and levels[-1] > 150


def test_no_gate_or_figure_covers_a_name_on_a_large_map(mouse, cases):
    mouse.ways.play(ScreenPort.open(cases / "maps" / "big-map-labels.toml"))
    mouse.wait()
    forces, view = mouse.scene.presenter.pieces.forces, mouse.scene.session.view
    names = [rect for text, rect in mouse.app.canvas.written if text in ("North Sea", "Europe")]
    pieces = [*forces.pieces_in(view, 0), *forces.pieces_in(view, 1)]
    assert len(names) == 2 and len(pieces) == 6
    for shown in pieces:
        assert bounds(shown.foot, shown.height).collidelist(names) < 0


def test_a_lit_border_has_a_dark_edge_on_a_pale_painting(mouse, tmp_path):
    presenter = play(mouse, traced(tmp_path, "white"))
    mouse.click(Chip(0, 0, "cthulhu"))
    x, y = presenter.camera.to_screen((1400, 900))
    across = greys(mouse.app.window.get_surface(), (x - 6, y, 12, 1))
    assert sum(level < 30 for level in across) >= 4


def redrawn(board, times):
    def far(point):
        return point[0] * times, point[1] * times

    areas = tuple(
        structs.replace(
            area,
            shapes=tuple(tuple(map(far, shape)) for shape in area.shapes),
            **{key: far(getattr(area, key)) for key in ("gate", "label", "units")},
        )
        for area in board.areas
    )
    stamps = tuple(structs.replace(s, centre=far(s.centre), size=far(s.size)) for s in board.stamps)
    return structs.replace(board, size=far(board.size), areas=areas, stamps=stamps)


@pytest.mark.parametrize("times", [0.25, 4])
def test_the_table_is_the_same_however_large_the_map_was_drawn(mouse, tmp_path, times):
    board = play(mouse, traced(tmp_path, "white")).board
    mouse.click(Chip(0, 0, "cthulhu"))
    screen, looks = mouse.scene, []
    stage, rect = screen.stage, screen.presenter.camera.rect
    for each in (board, redrawn(board, times)):
        presenter, ui = WarsPresenter(each), Canvas()
        forces, camera = presenter.pieces.forces, presenter.camera
        looks.append([])
        for clicks in (0, 9):
            ui.begin(Surface((1280, 720)), 1)
            camera.frame(rect)
            camera.zoom_at(rect.topleft, clicks)
            camera.draw(ui)
            presenter.draw_board(ui, stage)
            for leg in forces.route(forces.middle(0), forces.middle(2), 0, 2):
                arrow(ui, *leg, "white")
            ui.finish()
            looks[-1].append(ui.surface)
    for usual, other in zip(*looks):
        assert unlike(usual, other) < 50


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("altar", 'game = "fate"\nseats = ["cthulhu", "yig"]'),
        ("cattan-beginner", ISLAND),
    ],
    ids=["fate", "cattan"],
)
def test_so_are_the_other_games_tables(mouse, tmp_path, name, position):
    looks = []
    for times in (1, 8):  # halved, a hexagon would have an odd pixel, which Tiled drops
        path = enlarged(tmp_path, name, times)
        presenter = play(mouse, path, f'board = "{path.name}"\n{position}')
        sides = [side for stroke in mouse.app.canvas.drawn() for side in stroke]
        looks.append((sides, presenter.camera.most_zoom))
    assert len(looks[0][0]) > 400 and looks[0][0] == pytest.approx(looks[1][0], abs=1)
    assert looks[0][1] == pytest.approx(looks[1][1], rel=0.01)


@pytest.mark.parametrize("painting", PLAIN)
def test_a_painted_island_shows_each_tile_and_what_it_yields(tmp_path, painting):
    board = repainted(tmp_path, "cattan-beginner", painting).board
    picture = island.paint(board, Artwork(board), 0.5, [tile.terrain for tile in board.tiles])
    side, badges = side_of(board) / 2, {}
    for tile in board.tiles:
        middle = Vector2(tile.centre) / 2
        assert picture.get_at(middle + Vector2(0, side / 2))[:3] == pytest.approx(
            pygame.Color(painting)[:3], abs=3
        )
        assert contrast(picture, (middle + Vector2(side * 0.866 - 4, 0), (8, 2))) > 50
        badge = FRect(0, 0, side / 4, side / 4).move_to(center=middle - (0, 0.58 * side))
        assert (contrast(picture, badge) > 50) == (tile.terrain in YIELDS)
        badges[tile.terrain] = pixels(picture.subsurface(badge))
    assert len(set(badges.values())) == 6


def test_hidden_tiles_that_no_painting_covers_show_their_terrain(tmp_path):
    board = repainted(tmp_path, "cattan-beginner", "white", (20, 20)).board
    picture = island.paint(board, Artwork(board), 0.5, [tile.terrain for tile in board.tiles])
    grounds = {t.terrain: picture.get_at(Vector2(t.centre) / 2)[:3] for t in board.tiles}
    assert len(set(grounds.values())) == 6


@pytest.mark.parametrize("path", sorted(MAPS.glob("*cattan*.tmx")), ids=lambda path: path.stem)
def test_an_island_of_tiles_needs_no_marks(path):
    assert not island.unpictured_tiles(load_board(path))


@pytest.mark.parametrize("painting", PLAIN)
def test_a_painted_altar_shows_where_each_location_ends(tmp_path, painting):
    board = repainted(tmp_path, "altar", painting).board
    picture = FatePresenter(board).paint(0.5)
    for place in (*board.locations, board.abyss):
        for x, y in place.shape:
            assert contrast(picture, picture.get_rect().clip(x / 2 - 4, y / 2 - 4, 8, 8)) > 50
