import pytest

from tests.wars.neutrals.cards import cards, for_sale
from tests.wars.scenario import KNATH, LAB, POLAR, TOXIN, XAX
from tests.wars.stories import MISSES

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
