"""How the pieces of Cthulhu Wars stand on the map, and how they are clicked."""

import math
from itertools import combinations, pairwise

import pygame
import pytest
from msgspec import structs

from game.catalog import seats_for
from game.hosting.opening import new_game
from game.paths import MAPS
from game.ui.table import effects
from game.ui.table.names import Stacked
from game.ui.table.stage import Stage
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies import standing
from game.ui.wars.armies.drawing import picture_of
from game.ui.wars.armies.pieces import Army, Form
from game.ui.wars.armies.totals import totals_in
from game.wars.model.moves import Chip, Spot
from tests.wars.scenario import BADLANDS, KNATH, METHANE, POLAR, POSTERN, XAX, table
from tools.check_armies import Findings, Screen, check_game, faults, turns_of

GHOORIC, WASTES = "Ghooric Zone", "Radiation Wastes"
CROWD = (
    "GC: Gate, 2 Acolytes, Deep One, Shoggoth, Starspawn, Cthulhu"
    " | CC: 2 Acolytes, Nightgaunt, Flying Polyp, Hunting Horror"
    " | BG: 2 Acolytes, Ghoul, Fungi from Yuggoth, Dark Young"
)


@pytest.fixture(autouse=True)
def display(open_window):
    open_window()


def pieces(screen, area, view=None):
    view = view or screen.view
    place = next(i for i in view.on_board if view.where(i) == area)
    return screen.forces.pieces_in(view, place)


def feet(screen, area, view):
    return {unit: shown.foot for shown in pieces(screen, area, view) for unit in shown.piece.units}


def changed(view, moves):
    """A copy, with these units in those places."""
    view = view.restored(view.encoded())
    for unit, place in moves.items():
        view.stand(view.state.units[unit], place)
    return view


def test_late_positions_are_in_good_order():
    fresh, followed = Findings(), Findings()
    for seed in (0, 2, 3):  # eight players, four and five
        check_game(turns_of(seed), f"Seed {seed}", fresh, followed)
    assert fresh.faults == followed.faults == []
    assert fresh.is_good and followed.is_good and fresh.counts["armies"] > 150


@pytest.mark.parametrize(
    ("name", "players"), [("dreamlands", 4), ("starter-wars", 3), ("yuggoth-4b", 4)]
)
def test_so_are_those_on_other_maps_and_in_the_least_window(name, players):
    view = turns_of(2, MAPS / f"{name}.tmx", players)[-1]
    assert faults(Screen(view)) == faults(Screen(view, (1280, 640))) == []


@pytest.mark.parametrize(
    ("onto", "fault"),
    [
        ("name", "its name is covered"),
        ("gate", "its Gate is covered"),
        ("acolyte", "Acolyte is hidden"),
        ("corner", "leaves the area"),
        ("corner", "leaves the window"),
    ],
)
def test_the_check_finds_a_figure_that_stands_badly(onto, fault):
    t = table({XAX: "GC: Gate, Acolyte, Cthulhu | CC: Acolyte"})
    screen, place = Screen(t.game), t.place(XAX)
    assert faults(screen) == []
    layouts, factor = screen.forces.places.of(t.game), screen.presenter.camera.factor
    stands = layouts[place].stands
    god = max(stands, key=lambda stand: stand.piece.height)
    x, y = {
        "name": [side * factor for side in screen.names[place][0][:2]],
        "gate": stands[0].foot,
        "acolyte": next(each.foot for each in stands if each.piece.owner == t.seat("CC")),
        "corner": (0, 0),
    }[onto]
    moved = structs.replace(god, foot=(round(x), round(y) + 8))
    layouts[place] = structs.replace(
        layouts[place], stands=(*(s for s in stands if s != god), moved)
    )
    screen.show(t.game)
    assert any(fault in found for found in faults(screen))


def test_a_token_stands_before_no_figure():
    t = table({METHANE: "GC: Gate, 6 Acolytes"})
    t.game.state.tokens["web"] = [t.place(METHANE)]
    screen = Screen(t.game)
    shown = sorted(pieces(screen, METHANE), key=lambda each: each.piece.form is Form.TOKEN)
    *others, token = (screen.cutout(each, picture_of(screen, each)) for each in shown)
    behind = [other for each, other in zip(shown, others) if each.foot[1] < shown[-1].foot[1]]
    assert behind and all(token.overlap(other) < 0.1 * other.mask.count() for other in behind)


def test_size_tells_rank_and_grows_with_the_zoom():
    screen = Screen(table({XAX: "GC: Acolyte, Shoggoth, Cthulhu"}).game)
    heights = sorted(shown.height for shown in pieces(screen, XAX))
    scale = screen.forces.box.w / 1580
    assert heights == pytest.approx([46 * scale, 66 * scale, 118 * scale], abs=1)
    screen.motion.pace = 0
    screen.presenter.camera.zoom_at(pieces(screen, XAX)[0].foot, 3)
    screen.show(screen.view)
    assert min(shown.height for shown in pieces(screen, XAX)) > 1.5 * heights[0]


def test_a_zoom_lays_nothing_out_and_a_move_only_its_two_areas(monkeypatch):
    t = table({XAX: "GC: Acolyte, Shoggoth", POLAR: "CC: Gate, Acolyte", KNATH: "BG: Ghoul"})
    screen, calls, arrange = Screen(t.game), [], standing.arrange
    monkeypatch.setattr(standing, "arrange", lambda *given: calls.append(1) or arrange(*given))
    screen.presenter.camera.zoom_at((500, 300), 2)
    screen.show(t.game)
    assert not calls
    screen.show(changed(t.game, {t.game.at(t.place(XAX))[0].id: t.place(METHANE)}))
    assert len(calls) == 2


def test_figures_keep_their_places_as_others_come_and_go():
    t = table({XAX: "GC: 3 Acolytes, Deep One", POLAR: "CC: Nightgaunt"})
    screen = Screen(t.game)
    first = feet(screen, XAX, t.game)
    leader, stranger = t.game.at(t.place(XAX))[-1].id, t.game.at(t.place(POLAR))[0].id
    left = changed(t.game, {leader: t.place(KNATH)})
    joined = changed(left, {stranger: t.place(XAX)})
    del first[leader]
    assert feet(screen, XAX, left) == first != feet(Screen(left), XAX, left)
    assert first.items() < feet(screen, XAX, joined).items()


def test_rivals_stand_apart_each_with_its_combat():
    t = table({XAX: "GC: Acolyte, Shoggoth | CC: Acolyte, Flying Polyp", POLAR: "BG: Dark Young"})
    screen = Screen(t.game)
    own, rival = [], []
    for a, b in combinations(pieces(screen, XAX), 2):
        if Form.FIGURE in (a.piece.form, b.piece.form):
            (own if a.piece.owner == b.piece.owner else rival).append(math.dist(a.foot, b.foot))
    assert max(own) < min(rival)
    assert dict(totals_in(t.game, t.place(XAX))) == {t.seat("GC"): "2", t.seat("CC"): "1"}
    assert [shown.piece.form for shown in pieces(screen, XAX)].count(Form.TOTAL) == 2
    assert [shown.piece.form for shown in pieces(screen, POLAR)] == [Form.FIGURE]


def test_a_combat_that_depends_on_the_rival_has_a_plus():
    def total(black_goats_power):
        areas = {XAX: "SL: Tsathoggua | CC: Acolyte | BG: Acolyte"}
        t = table(areas, CC={"power": 4}, BG={"power": black_goats_power}, GC={"power": 4})
        return dict(totals_in(t.game, t.place(XAX)))[t.seat("SL")]

    assert (total(4), total(7)) == ("4", "4+")


def test_a_growing_crowd_shrinks_then_stacks_and_only_last_is_a_banner():
    t = table({POLAR: CROWD})
    screen, place = Screen(t.game), t.place(WASTES)
    units = sorted(t.game.at(t.place(POLAR)), key=lambda unit: (unit.owner, unit.kind.rank))
    view, stages, banners_beside_a_god = t.game, [], 0
    for unit in (unit for unit in units if not t.game.gate_under(unit)):
        screen.show(view := changed(view, {unit.id: place}))
        shown = [each for each in pieces(screen, WASTES) if each.piece.units]
        stages.append(
            max(
                min(each.height for each in shown) < screen.forces.cultist - 1,
                2 * any(len(each.piece.units) > 1 for each in shown),
                3 * any(each.piece.form is Form.BANNER for each in shown),
            )
        )
        gods = [each for each in shown if each.piece.look.picture == "figures/cthulhu"]
        banners_beside_a_god += stages[-1] == 3 and gods[0].piece.form is Form.FIGURE
        assert faults(screen) == []
    assert stages == sorted(stages) and set(stages) == {0, 1, 2, 3}
    assert banners_beside_a_god


def test_a_banner_opens_so_that_any_of_its_units_can_be_moved(open_window):
    t = table({POSTERN: CROWD, POLAR: "YS: Acolyte"})
    mouse, postern = open_window().sit(t.host), t.place(POSTERN)
    shoggoth, to = Chip(postern, 0, "shoggoth"), t.game.areas[postern].adjacent[0]
    assert shoggoth not in mouse.names
    mouse.click(next(n for n in mouse.names if isinstance(n, Army) and shoggoth in n.chips))
    mouse.click(Stacked(shoggoth), Spot(to), "option:done")
    assert [unit.kind_id for unit in t.game.at(to)] == ["shoggoth"]


def test_a_click_finds_the_figure_that_is_seen_and_else_the_ground():
    t = table({XAX: "GC: Acolyte, Cthulhu"})
    screen, place = Screen(t.game), t.place(XAX)
    small, god = sorted(pieces(screen, XAX), key=lambda shown: shown.height)
    assert screen.clicked(*small.middle) == Chip(place, 0, "acolyte")
    assert screen.clicked(*god.middle) == Chip(place, 0, "cthulhu")
    corner = god.foot[0] - god.height * 0.52, god.foot[1] - god.height * 0.88
    assert isinstance(screen.clicked(*corner), Spot)


def test_an_area_too_small_for_anything_still_shows_its_pieces():
    game = new_game("wars", seats_for(3, ["human"]), 1).match.game
    x, y = game.areas[0].gate
    speck = structs.replace(game.areas[0], shapes=(((x, y), (x + 9, y), (x, y + 9)),))
    board = structs.replace(game.board, areas=(speck, *game.board.areas[1:]))
    units = {game.pool(seat)[0].id: 0 for seat in game.seats}
    screen = Screen(changed(game.decoded(game.setup, board, game.encoded()), units))
    assert not [fault for fault in faults(screen) if "cannot be clicked" in fault]
    assert set(feet(screen, speck.name, screen.view)) == set(units)


def test_a_place_off_the_map_holds_figures_that_can_be_clicked(open_window):
    t = table({METHANE: "GC: Cthulhu, 2 Acolytes, Shoggoth"}, GC={"books": ["Submerge"]})
    submerged = t.game.sheets[0].zones[0].place
    view = changed(t.game, dict.fromkeys((u.id for u in t.game.at(t.place(METHANE))), submerged))
    screen = Screen(view)
    shown = screen.forces.pieces_in(view, submerged)
    assert sum(len(each.piece.units) for each in shown) == 4 and faults(screen) == []
    assert all(screen.zones.actions.collidepoint(each.foot) for each in shown)


@pytest.mark.parametrize(("origin", "to", "legs"), [(BADLANDS, GHOORIC, 2), (METHANE, KNATH, 1)])
def test_a_drafted_move_goes_through_the_seam_if_that_is_the_way(
    open_window, monkeypatch, origin, to, legs
):
    t = table({origin: "GC: 2 Acolytes"})
    mouse, arrows = open_window().sit(t.host), []
    mouse.click(Chip(t.place(origin), 0, "acolyte"))
    monkeypatch.setattr(
        effects, "arrow", lambda ui, start, end, colour: arrows.append((start, end))
    )
    mouse.click(Spot(t.place(to)))
    box = mouse.scene.presenter.pieces.forces.box
    assert len(set(arrows)) == legs and all(math.dist(*arrow) < box.w / 3 for arrow in arrows)
    for (_, out), (back, _) in pairwise(arrows[:legs]):
        assert (out[0], back[0], out[1]) == (box.left, box.right, back[1])


def test_a_combat_of_0_has_no_tag_until_something_raises_it():
    def tagged(books):
        t = table({XAX: "BG: 2 Acolytes | CC: Flying Polyp"}, BG={"books": books})
        totals = [each for each in pieces(Screen(t.game), XAX) if each.piece.form is Form.TOTAL]
        return {t.game.faction_id(each.piece.owner) for each in totals}

    assert tagged([]) == {"crawling-chaos"}
    assert tagged(["Frenzy"]) == {"crawling-chaos", "black-goat"}


def test_printed_rules_fade_only_under_a_crowd():
    def brightest(army):
        t = table({POSTERN: army})
        screen = Screen(t.game)
        pose, printing = screen.presenter.camera.pose, screen.presenter.pieces.printing
        ((x, y, w, h),) = printing.draw(screen, pose).rules[t.place(POSTERN)]
        box = pygame.Rect(pose.to_screen((x, y)), (w * pose.factor, h * pose.factor))
        ui, sheet = Canvas(), pygame.Surface((1280, 720), pygame.SRCALPHA)
        ui.begin(sheet, 1)
        printing.draw_rules(ui, pose, screen.forces.crowded(Stage(t.game)))
        ui.finish()
        return max(pygame.image.tobytes(sheet.subsurface(box), "RGBA")[3::4])

    assert brightest("GC: Acolyte") == 255 > 2 * brightest("GC: Gate, 2 Acolytes, Cthulhu")


@pytest.mark.parametrize(("origin", "legs"), [("Spore Badlands", 2), ("Laboratory", 1)])
def test_only_a_way_between_areas_at_the_seam_goes_round(origin, legs):
    t = table({origin: "GC: Acolyte"})
    forces = Screen(t.game).forces
    assert len(forces.route((330, 150), (900, 150), t.place(origin), t.place(GHOORIC))) == legs
