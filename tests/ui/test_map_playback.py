"""What happens to the pieces of Cthulhu Wars is seen where it happens."""

import math

import pytest

from game.core.moves import Verb
from game.ui.toolkit.miniatures import bounds
from game.ui.wars.armies import drawing
from game.ui.wars.playback import cast, on_the_map
from game.wars.model import events
from game.wars.model.moves import Chip, Spot
from game.wars.model.units import POOL
from tests.ui.watching import sit_through, watching
from tests.wars.scenario import BADLANDS, KNATH, METHANE, table


@pytest.fixture
def film(monkeypatch):
    """Sits through the playback. For each frame: its words, and every figure's kind and foot."""

    def run(mouse):
        drawn, frames = [], []
        draw_miniature, picture_of = cast.draw_miniature, drawing.picture_of

        def carried(ui, look, foot, height, opacity):
            if opacity == 1 and bounds(foot, height).colliderect(ui.area):
                drawn.append((look.picture.removeprefix("figures/"), foot))
            draw_miniature(ui, look, foot, height, opacity)

        def standing(ui, shown):
            drawn.append((shown.piece.look.picture.removeprefix("figures/"), shown.foot))
            return picture_of(ui, shown)

        def note():
            drawn.clear()
            mouse.app.canvas.forget()
            mouse.app.draw()
            written = mouse.app.canvas.written
            board = mouse.scene.presenter.camera.rect
            frames.append(({text for text, at in written if board.contains(at)}, list(drawn)))

        monkeypatch.setattr(cast, "draw_miniature", carried)
        monkeypatch.setattr(drawing, "picture_of", standing)
        sit_through(mouse, 0.08, note)
        return frames

    return run


def path(frames, kind):
    return [foot for _, drawn in frames for each, foot in drawn if each == kind]


def words(frames):
    return set().union(*(written for written, _ in frames))


def test_a_moved_figure_is_seen_once_all_the_way_to_its_new_place(open_window, film):
    t = table({METHANE: "GC: Shoggoth, Acolyte"})
    mouse = watching(open_window()).sit(t.host)
    forces, unit = mouse.scene.presenter.pieces.forces, t.game.at(t.place(METHANE))[-1].id
    start = forces.unit(mouse.scene.stage.view, unit).foot
    mouse.click(Chip(t.place(METHANE), 0, "shoggoth"), Spot(t.place(KNATH)), "option:done")
    frames = film(mouse)
    way, end = path(frames, "shoggoth"), forces.unit(mouse.scene.stage.view, unit).foot
    assert len(way) == len(frames) and len(set(way)) > 5 and "Move" in words(frames)
    assert math.dist(way[0], start) < 1 and math.dist(way[-1], end) < 1
    assert len(set(path(frames, "acolyte"))) == 1


def test_a_move_across_the_seam_leaves_at_one_edge_and_comes_in_at_the_other(open_window, film):
    t = table({BADLANDS: "GC: Shoggoth, Acolyte"})
    mouse = watching(open_window()).sit(t.host)
    mouse.click(
        Chip(t.place(BADLANDS), 0, "shoggoth"), Spot(t.place("Ghooric Zone")), "option:done"
    )
    frames, box = film(mouse), mouse.scene.presenter.pieces.forces.box
    xs = [(x - box.x) / box.w for x, _ in path(frames, "shoggoth") if box.left <= x <= box.right]
    assert xs[0] < 0.25 and xs[-1] > 0.75 and not [x for x in xs if 0.3 < x < 0.7]
    assert min(xs) < 0.04 and max(xs) > 0.96
    assert {"To Ghooric Zone", f"From {BADLANDS}"} <= words(frames)


def test_two_moves_across_the_seam_are_both_named(open_window, film):
    t = table({BADLANDS: "GC: Shoggoth", "Toxin Disposal": "GC: Deep One, Acolyte"})
    mouse = watching(open_window()).sit(t.host)
    mouse.click(Chip(t.place(BADLANDS), 0, "shoggoth"), Spot(t.place("Ghooric Zone")))
    mouse.click(Chip(t.place("Toxin Disposal"), 0, "deep-one"), Spot(t.place("Nitrogen Sea")))
    mouse.click("option:done")
    assert {"To Ghooric Zone", "To Nitrogen Sea"} <= words(film(mouse))


def test_the_captor_carries_its_captive_to_its_seat_and_comes_back(open_window, film):
    t = table({METHANE: "GC: Shoggoth | CC: Acolyte"})
    mouse = watching(open_window()).sit(t.host)
    tile = next(region.rect for region in mouse.app.canvas.regions if region.name == "seat:0")
    mouse.click(Verb("capture"))
    frames = film(mouse)
    captor, captive = path(frames, "shoggoth"), path(frames, "acolyte")
    assert len(captor) == len(frames) and {"Capture", "Acolyte Captured"} <= words(frames)
    assert tile.left < captive[-1][0] < tile.right and captive[-1][1] < tile.bottom + 40
    assert min(math.dist(foot, captive[-1]) for foot in captor) < 70
    assert math.dist(captor[-1], captive[-1]) > 200


def test_a_summoned_figure_comes_from_its_seat_under_its_name(open_window, film):
    t = table({METHANE: "GC: Gate, Acolyte"})
    mouse = watching(open_window()).sit(t.host)
    mouse.click(Verb("summon", "shoggoth"))
    frames = film(mouse)
    way = path(frames, "shoggoth")
    assert way[0][1] < 150 and way[-1][1] > 350 and "Summon Shoggoth" in words(frames)


def test_one_deed_is_one_beat_until_a_piece_changes_twice():
    def moved(unit, why="move"):
        return events.Moved(0, why, 2, unit, "acolyte", 1)

    assert on_the_map.joins([moved(1)], moved(2))
    assert not on_the_map.joins([moved(1)], moved(2, "avatar"))
    assert not on_the_map.joins([moved(1)], moved(1))
    assert not on_the_map.joins([moved(1)], events.Removed(0, "move", 1, "acolyte", 0, 2, POOL))


@pytest.mark.parametrize(
    ("origin", "goal", "stays_zoomed"), [(METHANE, KNATH, True), (BADLANDS, "Ghooric Zone", False)]
)
def test_a_zoomed_board_shows_the_whole_of_a_move(open_window, film, origin, goal, stays_zoomed):
    t = table({origin: "GC: Deep One"})
    mouse = watching(open_window().sit(t.host))
    camera = mouse.scene.presenter.camera
    camera.zoom_at(camera.rect.bottomleft, 3)
    mouse.wait(1)
    t.answer("GC", f"Move Deep One in {origin} to {goal}")
    feet = [foot for _, drawn in film(mouse) for kind, foot in drawn if kind == "deep-one"]
    assert camera.rect.collidepoint(feet[0]) and camera.rect.collidepoint(feet[-1])
    assert (camera.zoom > 1) == stays_zoomed
