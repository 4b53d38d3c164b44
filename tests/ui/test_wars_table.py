import pygame
import pytest

from game.core.moves import Verb
from game.core.seating import Order
from game.ui.scenes.scoring import ScoringScene
from game.ui.table.names import Peek, Unavailable
from game.ui.wars import tooltips, tracks
from game.ui.wars.cards import sheets
from game.wars.factions.great_cthulhu import GREAT_CTHULHU
from game.wars.model.moves import Chip, Spot
from game.wars.yuggoth.watcher import DICE
from tests.wars.scenario import KNATH, METHANE, POLAR, XAX, table

CORE = ["great-cthulhu", "crawling-chaos", "black-goat", "yellow-sign"]


@pytest.mark.parametrize(
    ("players", "factions", "level"), [(4, CORE, "normal"), (8, [], "normal"), (2, [], "random")]
)
def test_a_whole_hotseat_game_from_title_to_scoring(open_window, players, factions, level):
    mouse = open_window()
    mouse.seat_people("wars", players, 1, factions)
    match = mouse.play_out(level)
    assert isinstance(mouse.scene, ScoringScene)
    assert match.answers > 60 and match.outcome.text[:20] in mouse.text
    mouse.click("view board", "scores", "replay", "later", "back", "menu")
    assert "quick:wars" in mouse.names


def test_the_commonest_moves_take_few_clicks(open_window):
    t = table(
        {METHANE: "GC: Gate, Acolyte, Shoggoth | CC: Acolyte", POLAR: "GC: Acolyte | CC: Acolyte"},
        CC={"power": 0},
        BG={"power": 0},
        dice=[1, 1],
    )
    mouse, methane, xax = open_window().sit(t.host), t.place(METHANE), t.place(XAX)
    mouse.click(Verb("recruit", "acolyte"), Spot(methane))
    mouse.question()
    mouse.click(Spot(methane), Verb("battle"))
    mouse.question()
    mouse.click(Chip(methane, 0, "shoggoth"), Spot(xax), "option:done")
    mouse.question()
    mouse.click(Verb("summon", "deep-one"))
    assert (t.units("GC", METHANE), t.units("GC", XAX)) == (
        {"Acolyte": 2, "Deep One": 1},
        {"Shoggoth": 1},
    )
    assert t.dice_rolled == {"GC": 2, "CC": 0}


def test_a_drafted_move_is_dragged_and_cancelled(open_window):
    t = table({METHANE: "GC: 2 Acolytes"})
    mouse = open_window().sit(t.host)
    mouse.press(Chip(t.place(METHANE), 0, "acolyte"))
    mouse.send((pygame.MOUSEBUTTONUP, {"pos": mouse.find(Spot(t.place(KNATH))), "button": 1}))
    assert (t.topic, t["GC"].power) == ("move", 7)
    mouse.click("cancel")
    assert (t.topic, t["GC"].power) == ("action", 8)


def test_hover_says_why_not_how_near_and_how_likely(open_window):
    mouse = open_window().sit(table({METHANE: "GC: Gate, Acolyte, Shoggoth | CC: Acolyte"}).host)
    for name, text in {
        Unavailable(Verb("awaken", "cthulhu")): "Needs a Gate in your start area",
        "seat:0": "1 of 3",
        Verb("battle"): "Kills 1+: 31%, 2+: 3%",
    }.items():
        mouse.hover(name)
        assert text in mouse.text
    mouse.click("hint")
    assert "Hint" in mouse.advice[0].text and mouse.marked


def test_elder_signs_show_only_while_their_owner_peeks(open_window):
    mouse = open_window().sit(table(GC={"signs": [3, 2]}).host)
    mouse.hover("seat:0")
    assert "2 Elder Signs" in mouse.text and "worth" not in mouse.text
    mouse.hover(Peek(0))
    mouse.peek(0)
    assert "2 Elder Signs" in mouse.text and "Signs worth 3 + 2 Doom" in mouse.text
    mouse.send((pygame.MOUSEBUTTONUP, {"pos": (0, 0), "button": 1}))
    mouse.click(Verb("reveal-elder-signs"))
    assert "Pass to Great Cthulhu" in mouse.text and "Reveal a" not in mouse.text
    mouse.click("uncover")
    assert "Reveal a 3" in mouse.text


@pytest.mark.parametrize("asks", [False, True])
def test_a_standing_order_keeps_devolve_quiet(open_window, asks):
    t = table({POLAR: "CC: Acolyte", METHANE: "GC: Acolyte"}, GC={"books": ["Devolve"]})
    mouse = open_window().sit(t.host)
    if asks:
        mouse.click("menu", "dialog:Seats", "order:1:always", "done")
        assert mouse.match.seating.orders[1] is Order.ALWAYS
    mouse.click(Verb("recruit", "acolyte"))
    assert mouse.question().topic == ("react" if asks else "action")


def test_a_hint_comes_with_no_warning_and_is_the_same_whatever_the_elder_signs(open_window):
    def position(signs):
        sheet = {"signs": signs, "doom": 24, "books": [book.name for book in GREAT_CTHULHU.books]}
        return table({XAX: "GC: Gate, Acolyte"}, GC=sheet).host

    def hinted(signs):
        mouse = open_window().sit(position(signs))
        mouse.click("hint")
        assert mouse.advice and not mouse.app.dialog and mouse.scene.stage.viewer is None
        return mouse.advice

    assert position([3, 3]).suggest("normal") != position([1, 1]).suggest("normal")
    assert hinted([3, 3]) == hinted([1, 1])


def test_an_area_says_which_dice_wake_the_watcher():
    game = table().game
    for place, area in enumerate(game.areas):
        traits = tooltips.place_lines(game, place)[1].text
        said = [face for face in range(1, 7) if f"wakes the Watcher on a {face}" in traits]
        assert said == sorted(DICE.of(area))
    assert any(DICE.of(area) for area in game.areas)


def test_one_of_a_thing_is_not_plural():
    t = table(GC={"captives": "CC: Acolyte"}, bag=[2])
    assert tracks.tracks_of(t.game).notes[-1].text == "1 Elder Sign in the bag."
    assert any(line.text.endswith("1 captive.") for line in sheets.sheet_of(t.game, 0).notes)
