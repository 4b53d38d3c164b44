import pytest

from game.wars.model import events as e
from tests.wars.neutrals.cards import cards, for_sale
from tests.wars.scenario import KNATH, LAB, POLAR, TOXIN, XAX, any_size
from tests.wars.stories import MISSES
from tests.wars.telling import barred, lines, remark

SARNATH = "Doom that Came to Sarnath"
CURSED = {"cards": [SARNATH]}


@pytest.mark.rule("IGO-25", "IGO-26", "IGO-28", "IGO-57")
def test_a_kill_lifts_the_curse_and_leaves_the_card():
    t = cards({XAX: "BG: Dark Young | CC: Bokrug"}, CC=CURSED, dice=[6, *MISSES])
    t.answer("BG", "Battle")
    assert (t.dice_rolled["CC"], t["CC"].card_names, t.pool("CC", "Bokrug")) == (1, ["Bokrug"], 1)
    assert "Bokrug" not in for_sale(t)
    t.until("CC", "action").answer("CC", "Give Bokrug to Black Goat")
    assert (t["BG"].card_names, t.pool("BG", "Bokrug")) == (["Bokrug", SARNATH], 1)


@pytest.mark.rule("IGO-27", "IGO-33", "IGO-57")
def test_he_returns_free_to_an_area_without_enemies():
    areas = {
        XAX: "CC: Acolyte",
        KNATH: "BG: Brain Cylinder",
        LAB: "Watcher",
        TOXIN: "Slime Mold",
        "Moon": "BB: Cat from Mars",
    }
    t = cards(areas, CC={"cards": ["Bokrug"]}, BB={"books": 6}, phase="doom-end", dice=MISSES)
    assert set(t.labels) & {POLAR, *areas} == {XAX, TOXIN, POLAR}
    t.answer("CC", POLAR)
    assert (t.units("CC", POLAR), t["CC"].power) == ({"Bokrug": 1}, 8)


@pytest.mark.rule("IGO-33")
def test_sarnath_and_his_return_come_before_the_watcher_wakes():
    sheet = {"cards": ["Bokrug", SARNATH], "signs": [1]}
    t = cards(CC=sheet, phase="doom-end", marks={"watcher-stirring": 1})
    assert (t["CC"].signs, t.offers("Postern")) == ([], True)


@pytest.mark.rule("IGO-29", "IGO-30", "IGO-58")
def test_the_receiver_gets_figure_card_and_curse_and_cannot_pass_them_on():
    t = cards({XAX: "CC: Bokrug"}).answer("CC", "Give Bokrug to Great Cthulhu")
    assert (t["CC"].card_names, t["CC"].power, t["GC"].card_names) == ([], 8, ["Bokrug", SARNATH])
    assert (t.units("GC", XAX), t["GC"].signs) == ({"Bokrug": 1}, [])
    assert t.asked == "GC" and not t.offers("Give Bokrug")
    assert not cards({"Submerged": "GC: Cthulhu, Bokrug"}).offers("Give Bokrug")


@pytest.mark.rule("IGO-31", "IGO-32")
def test_without_a_sign_an_enemy_picks_a_monster_or_cultist():
    sheet = {**CURSED, "books": ["Passion"]}
    t = cards({XAX: "YS: Bokrug, Dhole, Undead, Acolyte"}, YS=sheet, phase="doom-end")
    t.answer("YS", "Crawling Chaos")
    assert t.labels == ["Yellow Sign's Acolyte", "Yellow Sign's Undead"]
    t.answer("CC", "Acolyte")
    assert (t.pool("YS", "Acolyte"), t["YS"].power) == (6, 9)


@pytest.mark.rule("IGO-31", "IGO-32")
def test_a_discarded_sign_gives_no_doom_and_stays_out_of_the_bag():
    t = cards({XAX: "CC: Bokrug, Acolyte"}, CC={**CURSED, "signs": [3, 3]}, phase="doom-end")
    t.answer("CC", "Elder Sign")
    assert (t["CC"].signs, t["CC"].doom, len(t.state.bag)) == ([3], 0, 34)
    assert cards({XAX: "CC: Bokrug"}, CC=CURSED, phase="doom-end").topic == "action"


@pytest.mark.rule("IGO-30")
def test_the_handover_is_free_to_any_other_player_and_barred_off_the_map():
    t = cards({XAX: "CC: Bokrug"})
    assert [(t.called(move.rival), move.cost) for move in t.moves("Give")] == [("GC", 0), ("BG", 0)]
    t = cards({"Submerged": "GC: Cthulhu, Bokrug"})
    assert barred(t)["Give Bokrug away"] == (0, "Needs Bokrug on the map or on his card.")


@pytest.mark.rule("IGO-31", "IGO-32")
def test_the_holder_names_the_penalty_and_the_enemy():
    t = cards({XAX: "CC: Bokrug, Acolyte"}, CC={**CURSED, "signs": [2]}, phase="doom-end")
    assert t.labels == ["Lose a Monster or Cultist", "Lose an Elder Sign"]
    assert t.answer("CC", "Monster").labels == ["Great Cthulhu", "Black Goat"]
    t.answer("CC", "Black Goat")
    assert f"{SARNATH}: Crawling Chaos lets Black Goat pick its loss." in lines(t)
    assert [(event.seat, event.fate) for event in t.events(e.Removed)] == [(2, "eliminated")]
    assert t["CC"].signs == [2]


@pytest.mark.rule("IGO-32", "CW-10")
def test_only_the_holder_learns_what_the_discarded_sign_was_worth():
    t = cards({XAX: "CC: Bokrug"}, CC={**CURSED, "signs": [2]}, phase="doom-end")
    assert [t.events(e.SignDiscarded, seat)[0].value for seat in (0, 1)] == [2, 0]
    line = f"{SARNATH}: Crawling Chaos discards an Elder Sign."
    assert remark(t, line) == ("CC", "doom-that-came-to-sarnath", [], ["CC"])


@pytest.mark.rule("IGO-33")
def test_sarnath_strikes_before_he_returns():
    t = cards({XAX: "CC: Acolyte"}, CC={"cards": ["Bokrug", SARNATH]}, phase="doom-end")
    t.answer("CC", "Black Goat").answer("CC", POLAR)
    line = f"Ghosts of Ib: Crawling Chaos brings Bokrug back in {POLAR}."
    assert remark(t, line) == ("CC", "ghosts-of-ib", [POLAR], [])


@pytest.mark.rule("IGO-33")
@pytest.mark.parametrize(("holder", "offered"), [("BB", True), ("CC", False)])
def test_only_bubastis_returns_him_to_the_moon(holder, offered):
    t = cards(seats="CC BB YS", phase="doom-end", **{holder: {"cards": ["Bokrug"]}})
    assert (t.until(holder, "Ghosts of Ib").offers("Moon")) is offered


@pytest.mark.rule("IGO-27")
def test_with_enemies_everywhere_he_waits():
    areas = [area.name for area in any_size("yuggoth-3").areas]
    enemies = ["YS: Acolyte"] * 6 + ["YS: Undead"] * 6 + ["YS: Byakhee"] * 3
    keys = {"board": "yuggoth-3", "phase": "doom-end", "CC": {"cards": ["Bokrug"]}}
    t = cards(dict(zip(areas, enemies)), **keys)
    assert (t.topic, t.pool("CC", "Bokrug")) == ("action", 1)
