"""Earth on the table: areas that lie at both edges, and armies among coasts and islands."""

from pathlib import Path

import pytest

from game.ui.wars.armies.routes import may_go_round
from game.ui.wars.atlas import seam
from game.wars.model.moves import Chip, Spot
from tests.wars.scenario import any_size, table
from tools.check_armies import Findings, Screen, check_game, faults, turns_of

ARCTIC, INDIAN, PACIFIC = "Arctic Ocean", "Indian Ocean", "North Pacific"

pytestmark = pytest.mark.usefixtures("window")


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.mark.parametrize(("board", "north"), [("earth-3", ARCTIC), ("earth-6", "Bering Sea")])
def test_the_signs_at_both_edges_name_the_seas_that_go_on_there(board, north):
    signs = sorted(seam.crossings(any_size(board)), key=lambda sign: (sign.side, sign.top))
    assert [sign.name for sign in signs] == [north, PACIFIC, INDIAN] * 2
    assert all("is one area" in sign.tip for sign in signs)
    assert all("lies across" in sign.tip for sign in seam.crossings(any_size("yuggoth-5")))


@pytest.mark.parametrize("point", [(100, 950), (1900, 800)])
def test_either_part_takes_the_click(window, point):
    t = table({"Australia": "GC: Acolyte"}, board="earth-3")
    window.sit(t.host).click(Chip(t.place("Australia"), 0, "acolyte"))
    at = window.scene.presenter.camera.to_screen(point)
    assert next(window.app.canvas.under(at)).name == Spot(t.place(INDIAN))


@pytest.mark.parametrize(
    ("origin", "place", "legs"),
    [
        ("Australia", INDIAN, 2),
        (PACIFIC, "South Asia", 2),
        ("Bering Sea", "North Asia", 2),
        ("Australia", "South Asia", 2),  # two steps, by the Indian Ocean
        ("North America West", "North Asia", 2),
        (PACIFIC, "North Atlantic", 1),
        (INDIAN, "South Atlantic", 1),
    ],
)
def test_a_march_takes_the_short_way(origin, place, legs):
    t = table(board="earth-6")
    forces, ends = Screen(t.game).forces, (t.place(origin), t.place(place))
    for a, b in (ends, ends[::-1]):
        assert len(forces.route(forces.middle(a), forces.middle(b), a, b)) == legs


def test_a_march_through_the_middle_of_the_world_does_not_go_round():
    t = table(board="earth-6")
    assert not may_go_round(t.game.board, t.place("North America East"), t.place("Scandinavia"))


@pytest.mark.parametrize("area", [ARCTIC, PACIFIC, INDIAN])
def test_an_army_keeps_together_in_a_sea_that_spans_the_board(area):
    t = table({area: "YS: Gate, 6 Acolytes, 4 Undead, 2 Byakhee, Hastur"}, board="earth-3")
    screen = Screen(t.game)
    xs = [shown.foot[0] for shown in screen.forces.pieces_in(t.game, t.place(area))]
    assert max(xs) - min(xs) < screen.forces.box.w / 3 and faults(screen) == []


def test_no_base_bridges_an_inlet_in_a_late_game():
    fresh, followed = Findings(), Findings()
    check_game(turns_of(0, Path("earth-3"), 3), "Earth", fresh, followed)
    assert fresh.is_good and followed.is_good, fresh.faults + followed.faults
