"""What a player of Cthulhu Wars must be able to see, and be warned of."""

import math

import pygame
import pytest

from game.catalog import seats_for
from game.core.data import NOBODY
from game.core.moves import Verb
from game.hosting.opening import new_game
from game.ui.table.changes import Change, How, chronicler_of
from game.ui.table.marks import head_box
from game.ui.table.stretch import Stretch
from game.ui.wars.battle import marks
from game.wars.model.battles import KILL, PAIN
from game.wars.model.moves import Chip, Spot
from tests.ui.test_following import play_until
from tests.ui.test_following import table as bot_table
from tests.wars.scenario import BADLANDS, METHANE, OVERLOOK, POLAR, XAX, table

RITUAL = Verb("ritual-of-annihilation")


@pytest.mark.parametrize(("rituals", "warns"), [(4, False), (5, True), (6, False)])
def test_only_the_ritual_that_ends_the_game_asks_first(open_window, rituals, warns):
    t = table({METHANE: "CC: Gate, Acolyte"}, phase="doom-turn", rituals=rituals, power=11)
    mouse = open_window().sit(t.host)
    mouse.click(RITUAL)
    assert ("the game ends with this Doom Phase" in mouse.text) == warns
    if warns:
        assert t["CC"].power == 11
        mouse.pause()
        mouse.click("dialog:Ritual of Annihilation")
    assert t["CC"].power < 11


@pytest.mark.parametrize(
    ("name", "text", "stay"),
    [("hint", "What a bot", True), (RITUAL, "Gain 1 Doom", True), ("seat:0", "in the pool", True)],
)
def test_the_tracks_stay_above_hover_text_that_leaves_them_room(open_window, name, text, stay):
    mouse = open_window((1280, 640)).sit(
        table({METHANE: "CC: Gate, Acolyte"}, phase="doom-turn").host
    )
    mouse.hover(name)
    assert text in mouse.text and ("Next Ritual" in mouse.text) == stay
    assert not mouse.layout_faults()


def test_the_prompt_names_what_is_picked(open_window):
    t = table({METHANE: "GC: Gate, Acolyte, Shoggoth"})
    mouse, methane = open_window().sit(t.host), t.place(METHANE)
    mouse.click(Chip(methane, 0, "shoggoth"))
    assert "pick a lit area for your Shoggoth" in mouse.text
    mouse.click("cancel", Spot(methane))
    assert "what will you do in Methane Sea?" in mouse.text


def test_the_way_of_play_is_told_only_once_it_is_chosen(open_window):
    host = new_game("wars", seats_for(3, ["human"]), 1)
    while host.question.topic != "direction":
        host.take(host.suggest("normal"))
    mouse = open_window().sit(host)
    assert "play goes" not in mouse.text
    mouse.play("normal")
    assert "play goes" in mouse.text


def test_a_pending_prompt_follows_a_change_of_name_and_keeps_it_after_undo(open_window):
    areas = {XAX: "CC: Gate, Acolyte, Nightgaunt", METHANE: "GC: Gate, 2 Acolytes"}
    t = table(areas, GC={"books": ["Devolve"]}, reactions=True)
    mouse = open_window().sit(t.host)
    mouse.click(Chip(t.place(XAX), 0, "nightgaunt"), Spot(t.place(METHANE)), "option:done")
    mouse.question()
    assert "Crawling Chaos could Capture" in mouse.text
    mouse.scene.table.seats.reseat(mouse.host.players, ["Cy", "", ""])
    mouse.wait()
    assert "Cy could Capture" in mouse.text
    mouse.choose(mouse.question().option("no"))
    mouse.question()
    mouse.click("undo")
    assert "Cy could Capture" in mouse.text


def test_set_up_asks_for_a_faction_by_the_typed_name(open_window):
    mouse = open_window()
    mouse.click("setup:wars", "player:0:human")
    mouse.type("Ann")
    assert "Ann plays" in mouse.text


def test_like_results_on_one_base_share_a_mark(open_window, monkeypatch):
    drawn = []
    blank = pygame.Surface((1, 1))
    monkeypatch.setattr(marks, "mark_picture", lambda result, _: drawn.append(result) or blank)
    marks.draw_marks(open_window().app.canvas, (99, 99), [KILL, PAIN, PAIN, PAIN])
    assert drawn == [KILL, PAIN]


def test_a_unit_that_changes_sides_is_a_change():
    areas = {OVERLOOK: "GC: Gate, Acolyte | CC: Acolyte", BADLANDS: "Slime Mold"}
    t = table(areas | {POLAR: "BG: Acolyte"})

    def slimes():
        reports = t.host.ports[None].events()
        changes = chronicler_of("wars").changes(Stretch(reports, 0, len(reports)))
        return [change for change in changes if change.what == "slime-mold"]

    place = Spot(t.place(BADLANDS))
    t.answer("GC", "Abandon Gate")
    assert slimes() == [Change(How.TAKEN, NOBODY, 0, "slime-mold", place)]
    t.answer("GC", "Pass")
    assert slimes() == [Change(How.TAKEN, 1, 0, "slime-mold", place)]


@pytest.mark.parametrize("seed", range(1, 7))
def test_the_recaps_arrowheads_keep_off_the_names_of_areas(open_window, seed):
    host = play_until(bot_table("wars", seed=seed), lambda cs: sum(bool(c.origin) for c in cs) > 2)
    mouse = open_window((1280, 640)).sit(host)
    camera, marks = mouse.scene.presenter.camera, mouse.scene.recap.marks
    words = {word for area in host.match.game.areas for word in area.name.split()}
    written = mouse.app.canvas.written
    names = [at for text, at in written if camera.rect.contains(at) and text.split()[0] in words]
    near = [(m, a) for m in marks if m.box for a in m.arrows if math.dist(a.tip, m.box[:2]) < 80]
    assert names and near
    assert all(head_box(a.start, a.tip).inflate(-4, -4).collidelist(names) < 0 for _, a in near)
