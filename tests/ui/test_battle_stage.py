"""The staged Battle."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.catalog import seats_for
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.ui.table.zones import Zones
from game.ui.wars.armies.totals import totals_in
from game.ui.wars.battle.dice import battle_die, dice_places
from game.ui.wars.battle.scene import Stance, scene_of
from game.ui.wars.playback.following import follow
from game.wars.model import events
from game.wars.model.battles import SPARED
from game.wars.model.moves import Chip, Spot
from tests.ui.watching import sit_through, watching
from tests.wars.scenario import EMERALD, METHANE, POLAR, POSTERN, XAX, table

FORCES = "GC: Acolyte, Deep One, Shoggoth, Starspawn | CC: 2 Hunting Horrors"
MISSES = [1] * 6
HORDES = (
    "WW: Ithaqua, Rhan-Tegoth, 4 Gnoph-Keh, 4 Wendigo, 6 Acolytes | "
    "YS: Gate, Hastur, King in Yellow, 6 Undead, 4 Byakhee, 6 Acolytes"
)


def stage(mouse):
    return mouse.scene.presenter.battle.frame


def stances(mouse):
    return {each.name: each.stance for each in stage(mouse).now.fighters.values()}


def said_during(mouse):
    """All that is written on the board until the playback ends or waits."""
    said, ui = set(), mouse.app.canvas
    board = Zones.of(ui.area, False).board

    def read():
        said.update(text for text, rect in ui.written if board.contains(rect))

    sit_through(mouse, 0.2, read)
    return said


def watch(open_window, t, *answer):
    mouse = watching(open_window().sit(t.host))
    t.answer(*answer)
    return mouse


def test_with_the_playback_off_kills_are_picked_on_the_large_figures(open_window):
    t = table({METHANE: FORCES}, dice=[*MISSES, 6, 1, 1, 1]).answer("GC", "Battle")
    mouse = open_window().sit(t.host)
    starspawn = Chip(t.place(METHANE), 0, "starspawn")
    (region,) = (each for each in mouse.app.canvas.regions if each.name == starspawn)
    assert region.rect.h > 100 and not any(isinstance(name, Spot) for name in mouse.names)
    for words in (METHANE, "attacks, Combat 6", "defends, Combat 4", "1 Kill", "Doom"):
        assert words in mouse.text
    mouse.click(starspawn, "confirm")
    assert "Starspawn" not in t.units("GC", METHANE) and stage(mouse) is None


def test_the_wheel_does_not_zoom_the_map_behind_the_stage(open_window):
    t = table({METHANE: FORCES}, dice=[*MISSES, 6, 1, 1, 1]).answer("GC", "Battle")
    mouse = open_window().sit(t.host)

    def zoom():
        camera = mouse.scene.presenter.camera
        mouse.app.canvas.pointer = camera.rect.center
        mouse.send((pygame.MOUSEWHEEL, {"y": 3}))
        return camera.zoom

    assert zoom() == 1
    mouse.click("battle:aside")
    assert zoom() > 1


def test_a_side_with_no_dice_says_so_while_the_other_throws(open_window):
    t = table({METHANE: "GC: Shoggoth | CC: Acolyte"}, dice=[1, 1])
    mouse, said = watch(open_window, t, "GC", "Battle"), []

    def read():
        if mouse.scene.session.beat.all(events.DiceThrown):
            said.append("No dice" in mouse.text)

    sit_through(mouse, 0.2, read)
    assert said and all(said)


def test_a_game_that_is_stopped_in_a_battle_leaves_the_map_in_sight(open_window):
    t = table({METHANE: FORCES}, dice=[*MISSES, 6, 1, 1, 1]).answer("GC", "Battle")
    mouse = open_window().sit(t.host)
    assert stage(mouse)
    mouse.scene.table.stop()
    mouse.wait(10)
    mouse.click("view board")
    assert stage(mouse) is None and Spot(t.place(METHANE)) in mouse.names
    assert "Battle:" not in mouse.text


def test_the_stage_steps_aside_for_retreats_and_can_be_brought_back(open_window):
    t = table({METHANE: FORCES}, dice=[*MISSES, 4, 1, 1, 1]).answer("GC", "Battle")
    mouse = open_window().sit(t.host)
    assert stage(mouse)
    mouse.click("confirm")
    assert t.topic == "retreat" and stage(mouse) is None and "0 Kills, 1 Pain" in mouse.text
    mouse.click("battle:show")
    assert list(stances(mouse).values()).count(Stance.REELING) == 1
    mouse.click("battle:aside", Spot(t.place(XAX)), "confirm")
    assert sum(t.units("GC", XAX).values()) == 1


def test_a_stage_that_was_put_aside_returns_for_the_next_question(open_window):
    forces = "GC: Acolyte, Deep One, Shoggoth | CC: Acolyte, Hunting Horror"
    t = table({METHANE: forces}, dice=[6, 1, 1, 6, 1]).answer("GC", "Battle")
    mouse = open_window().sit(t.host)
    mouse.click("battle:aside")
    assert stage(mouse) is None and Spot(t.place(XAX)) in mouse.names
    mouse.click("confirm")
    assert t.asked == "CC" and stage(mouse)


def test_an_option_outside_the_battle_brings_the_map(open_window):
    areas = {METHANE: "CC: Flying Polyp | GC: Acolyte", POLAR: "CC: Hunting Horror"}
    t = table(areas, CC={"books": ["Seek and Destroy"]}).answer("CC", "Battle")
    mouse = open_window().sit(t.host)
    assert t.topic == "pre-battle" and stage(mouse) is None
    mouse.find(Chip(t.place(POLAR), 0, "hunting-horror"))


def test_a_battle_that_asked_nothing_waits_with_its_result(open_window):
    t = table({METHANE: "GC: Deep One | CC: Acolyte", POLAR: "CC: Acolyte"}, dice=[6])
    mouse = watch(open_window, t, "GC", "Battle")
    sit_through(mouse)
    mouse.wait(30)
    assert t.game.battle is None and mouse.scene.session.playback.is_waiting
    assert stances(mouse) == {"Deep One": Stance.STANDING, "Acolyte": Stance.FALLEN}
    assert "Lost Acolyte" in mouse.text and "No losses" in mouse.text
    assert mouse.layout_faults() == [] and not mouse.app.canvas.motion.busy
    mouse.click("board")
    assert stage(mouse) is None


def test_the_result_says_who_fled_where(open_window):
    t = table({METHANE: "GC: Deep One | CC: Acolyte"}, dice=[4]).answer("GC", "Battle")
    mouse = watch(open_window, t, "CC", XAX)
    sit_through(mouse)
    assert f"Acolyte retreated to {XAX}" in mouse.text


@pytest.mark.parametrize("players, waits", [("bbh", False), ("bhb", True), ("hbb", True)])
def test_only_a_person_who_is_in_it_is_waited_for(open_window, players, waits):
    t = table({METHANE: "GC: Deep One | CC: Acolyte", POLAR: "BG: Acolyte"}, dice=[6])
    t.host.reseat([{"b": "normal", "h": "human"}[each] for each in players], [""] * 3)
    mouse = watching(open_window(), "step")
    mouse.ways.play(ScreenPort(t.host))
    t.host.take(next(o for o in t.host.question.options if o.id.startswith("battle")))
    assert "1 lost" in said_during(mouse)
    assert mouse.scene.session.playback.is_waiting == waits


def test_the_results_that_bots_give_one_by_one_are_shown_together(open_window):
    forces = "GC: Shoggoth, Starspawn | CC: Acolyte, Nightgaunt, Flying Polyp, Hunting Horror"
    t = table({METHANE: forces}, dice=[6, 6, 4, 1, 1, 1, 1, 1])
    t.host.reseat(["normal"] * 3, [""] * 3)
    mouse, beats = watching(open_window()), []
    mouse.ways.play(ScreenPort(t.host))
    t.host.take(next(o for o in t.host.question.options if o.id.startswith("battle")))
    while not (beats and beats[-1].all(events.BattleEnded)):
        mouse.wait(0.1)
        if (beat := mouse.scene.session.beat) and beat not in beats:
            beats.append(beat)
    strikes = [len(beat.all(events.ResultAssigned)) for beat in beats]
    assert [n for n in strikes if n] == [3]


def test_a_map_that_was_asked_for_stays_through_the_retreats(open_window):
    t = table({METHANE: "GC: Deep One | CC: Acolyte"}, dice=[4])
    mouse = watch(open_window, t, "GC", "Battle")
    t.answer("CC", XAX)
    while not mouse.scene.session.beat or not mouse.scene.session.beat.all(events.DiceThrown):
        mouse.wait(0.2)
    mouse.click("battle:aside")
    while not mouse.scene.session.beat.all(events.BattleEnded):
        assert stage(mouse) is None
        mouse.wait(0.2)
    assert stage(mouse)


def test_an_ability_is_named_and_its_victim_falls(open_window):
    t = table({METHANE: "GC: Cthulhu | CC: Hunting Horror"}).answer("GC", "Battle")
    mouse = watch(open_window, t, "GC", "Devour")
    assert {"Devour", "Eliminated"} <= said_during(mouse)
    assert stances(mouse)["Hunting Horror"] is Stance.FALLEN


def test_a_spared_figure_stands_and_says_so(open_window):
    t = table({METHANE: "GC: Deep One | WW: Rhan-Tegoth"}, dice=[6, 1, 1, 1]).answer("GC", "Battle")
    mouse = watching(open_window().sit(t.host))
    assert stances(mouse)["Rhan-Tegoth"] is Stance.DOOMED
    t.host.take(t.question.options[0])
    assert {"Eternal", "Spared"} <= said_during(mouse)
    (god,) = stage(mouse).now.armies[1].fighters
    assert (god.stance, god.fate) == (Stance.STANDING, SPARED)


def test_the_watchers_attack_names_its_victim_and_its_wounds(open_window):
    areas = {POSTERN: "Watcher", EMERALD: "GC: Shoggoth", "Pyramid Painite Slope": "CC: Acolyte"}
    t = table(areas, marks={"Watcher": 3}, dice=[1, 1, 1, 6, 6], phase="before-turns")
    mouse = watch(open_window, t, "GC", EMERALD)
    said = said_during(mouse)
    assert {f"The Watcher attacks {EMERALD}", "against Great Cthulhu", "−2 Combat"} <= said
    assert "Combat falls to 1" in mouse.text


def test_combat_that_depends_on_the_whole_army_is_that_of_the_dice():
    t = table({METHANE: "GC: Cthulhu | SL: 2 Formless Spawn"}).answer("GC", "Battle")
    view = t.host.ports[None].view()
    shown = [army.combat for army in scene_of(view).armies]
    assert totals_in(view, t.place(METHANE)) == ((0, "6"), (1, "4"))
    t.until("GC", "action")
    assert shown == list(t.dice_rolled.values()) == [6, 4]


def test_in_the_smallest_window_each_of_two_hordes_can_be_clicked(open_window):
    t = table({METHANE: HORDES}, dice=[6] + [1] * 60).answer("WW", "Battle")
    t.until("YS", "kill")
    mouse = open_window((1280, 640)).sit(t.host)
    frame = stage(mouse)
    assert len(frame.places) == 34 and mouse.layout_faults() == []
    for fighter in frame.now.fighters.values():
        place = frame.places[fighter.id]
        assert frame.layout.field.collidepoint(place.point(0.9)) and place.height >= 32
        assert next(mouse.app.canvas.under(place.point(0.7))).name == fighter.chip


@pytest.mark.parametrize("dice", [0, 1, 7, 13, 30, 75])
def test_any_number_of_dice_lie_apart_in_their_tray(dice):
    tray = FRect(0, 0, 285, 63)  # in the smallest window
    places, size = dice_places(tray, [1 + i % 6 for i in range(dice)])
    rects = [FRect(0, 0, size, size).move_to(center=place) for place in places]
    assert len(rects) == dice and all(map(tray.contains, rects))
    assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


def test_kill_pain_and_miss_differ_in_grey(open_window):
    open_window()
    dice = [pygame.transform.grayscale(battle_die(face, 32)) for face in (6, 4, 1)]
    for first, second in combinations(dice, 2):
        points = [(x, y) for x in range(32) for y in range(32)]
        assert sum(abs(first.get_at(p).r - second.get_at(p).r) > 80 for p in points) > 120


@pytest.mark.parametrize("seed", [1, 2])
def test_the_followed_battle_shows_the_same_figures_as_the_true_one(seed):
    host, compared = new_game("wars", seats_for(5, ["normal"]), seed), 0
    port = host.ports[None]
    while host.question:
        told, followed = len(port.events()), host.match.game.restored(host.match.game.encoded())
        host.take(host.suggest("normal"))
        if host.match.game.battle:
            for report in port.events()[told:]:
                follow(followed, report.event)
            assert scene_of(followed).fighters == scene_of(port.view()).fighters
            compared += 1
    assert compared > 20


def test_a_battle_within_a_battle_gives_the_stage_back():
    t = table({METHANE: FORCES, POLAR: "BG: Ghoul | CC: Acolyte"}, dice=[*MISSES, 6, 1, 1, 1])
    game = t.answer("GC", "Battle").game
    view, polar = game.restored(game.encoded()), t.place(POLAR)
    forces = [tuple(unit.id for unit in game.units(t.seat(code), polar)) for code in ("BG", "CC")]
    follow(view, events.BattleDeclared(t.seat("BG"), "battle", polar, t.seat("CC"), *forces))
    follow(view, events.DiceThrown(t.seat("CC"), "battle", (4,)))
    inner = scene_of(view.restored(view.encoded()))
    assert (inner.name, inner.armies[1].faces) == (POLAR, (4,))
    follow(view, events.BattleEnded(t.seat("BG"), "battle", polar))
    assert scene_of(view) == scene_of(t.host.ports[None].view())
