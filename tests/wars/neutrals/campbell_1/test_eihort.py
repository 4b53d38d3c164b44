import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.gods import (
    PRIESTS,
    calm,
    odds,
    whereabouts,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    KNATH,
    METHANE,
    POLAR,
    XAX,
)

BARGAIN = "Unclean Bargain"
SITE = "Gate, Acolyte, Cthulhu"


@pytest.mark.rule("IG2-22")
def test_he_rolls_nothing_and_a_brood_one_die():
    assert odds(calm({XAX: "GC: Eihort, 2 Brood | CC: Acolyte"})) == (2, 0)


@pytest.mark.rule("IG2-22", "IG2-23")
def test_example_six_acolytes_become_brood_and_three_more_earn_the_book():
    t = calm({POLAR: f"GC: {SITE}", XAX: "GC: 5 Acolytes"}, power=9).answer("GC", "Awaken Eihort")
    assert (whereabouts(t, "Brood"), t.gate(POLAR)) == ([*[XAX] * 5, POLAR], "GC")
    for _ in range(3):
        assert BARGAIN not in t["GC"].card_names
        while not (t.asked == "GC" and t.offers("Recruit")):
            t.answer(t.asked, t.labels[-1])
        t.answer("GC", "Recruit Acolyte", XAX)
    assert BARGAIN in t["GC"].card_names
    assert t.until("GC", "doom").gathered("GC") == 9 + 2


@pytest.mark.rule("IG2-22", "IG2-23")
def test_every_acolyte_in_play_turns_and_no_other_cultist():
    areas = {
        XAX: "SL: Gate, High Priest, Tsathoggua, Brain Cylinder, dormant Acolyte | CC: Acolyte",
        "Cursed Slumber": "SL: Gate, Acolyte",
    }
    t = calm(areas, PRIESTS, seats="SL CC").answer("SL", "Awaken Eihort")
    assert (t.units("SL", "Cursed Slumber"), t.gate("Cursed Slumber")) == ({"Brood": 1}, "SL")
    assert (t.pool("SL", "Brood"), t.units("CC", XAX), t["CC"].doom) == (4, {"Acolyte": 1}, 0)
    assert not any(unit.dormant for unit in t.state.units)


@pytest.mark.rule("IG2-22", "NM-05")
def test_earth_cats_turn_too():
    t = calm({MOON: "BB: Bastet, 2 Earth Cats"}).answer("BB", "Awaken Eihort")
    assert t.units("BB", MOON) == {"Bastet": 1, "Brood": 2, "Eihort": 1}


@pytest.mark.rule("IG2-22")
def test_another_awakening_turns_nobody():
    t = calm({POLAR: f"GC: {SITE}, Eihort"}).answer("GC", "Awaken Yig")
    assert whereabouts(t, "Brood") == []


@pytest.mark.rule("IG2-22", "IG2-23")
def test_a_brood_is_not_moved_recruited_or_devolved_but_builds_gates():
    t = calm({XAX: "GC: Eihort, Brood"}, GC={"using": ["Devolve"]})
    assert t.offers("Build Gate") and not t.offers("Brood")


@pytest.mark.rule("IG2-22")
def test_its_owners_abilities_do_not_shift_it():
    slumber = {"using": ["Cursed Slumber"]}
    assert not calm({XAX: "SL: Gate, Brood, Eihort"}, SL=slumber).offers("Cursed Slumber")
    assert not calm({XAX: "OW: Gate, Brood, Eihort"}).offers("Beyond One")
    assert not calm({XAX: "BG: Shub-Niggurath, Eihort", POLAR: "BG: Brood"}).offers("Avatar")
    assert not calm({XAX: "GC: Father Dagon, Eihort, Brood"}).offers("Tsunami")
    t = calm({XAX: "DS: Chaos Gate, Brood, Eihort"}, DS={"using": ["Animate Matter"]})
    assert not t.offers("Animate Matter")
    t = calm({POLAR: "GC: Cthulhu, Eihort, Brood"}, GC={"using": ["Submerge"]})
    assert t.answer("GC", "Submerge").labels == ["Eihort", "Done"]


@pytest.mark.rule("IG2-22")
@pytest.mark.parametrize(
    ("areas", "script"),
    [
        ({XAX: "CC: Flying Polyp | GC: Brood"}, f"CC: Battle; GC: {METHANE}"),
        ({METHANE: "BG: Shub-Niggurath", XAX: "GC: Brood"}, "BG: Avatar"),
        ({KNATH: "CC: Father Dagon", XAX: "GC: Brood"}, f"CC: Tsunami; GC: {METHANE}"),
        ({XAX: "OW: Abomination | GC: Gate, Brood"}, f"OW: Beyond One + {METHANE}"),
    ],
)
def test_pains_and_enemies_do(areas, script):
    t = play(calm({**areas, POLAR: "GC: Eihort"}, dice=[4]), script)
    assert whereabouts(t, "Brood") == [METHANE]


@pytest.mark.rule("IG2-22")
def test_traitors_can_place_one():
    t = calm({XAX: "DS: Chaos Gate, Acolyte", POLAR: "GC: Eihort"}, DS={"using": ["Traitors!"]})
    play(t, "DS: Traitors! + Cthulhu; DS: Brood")
    assert (t.units("GC", XAX), t.gate(XAX)) == ({"Brood": 1}, "GC")


@pytest.mark.rule("IG2-23")
def test_it_is_a_cultist_of_cost_one_but_no_acolyte():
    areas = {XAX: "GC: Shoggoth, Ghatanothoa | CC: Brood", POLAR: "CC: Eihort"}
    t = calm(areas, seats="GC CC", GC={"using": ["Dreams"]})
    assert not (t.offers("Dreams") or t.offers("Mummify"))
    assert t.answer("GC", "Capture")["GC"].doom == 1


@pytest.mark.rule("IG2-22", "IG2-23")
def test_the_bargain_is_compulsory_and_the_holder_picks_when_tokens_are_short():
    areas = {XAX: "GC: Eihort, 4 Brood, 2 Acolytes", POLAR: "GC: Gate, Acolyte"}
    t = calm(areas, phase="doom-turn")
    assert not t.offers("Done")
    play(t, f"GC: {BARGAIN}: 2 more Brood; GC: {POLAR}")
    assert (t.units("GC", XAX)["Acolyte"], t.units("GC", POLAR)) == (1, {"Brood": 1})
    assert t.gate(POLAR) == "GC"


@pytest.mark.rule("IG2-22")
def test_the_bargain_takes_only_acolytes_on_the_map():
    areas = {XAX: "GC: Eihort, Acolyte", "Submerged": "GC: Cthulhu, 2 Acolytes"}
    t = calm(areas, phase="doom-turn").answer("GC", BARGAIN)
    assert (whereabouts(t, "Brood"), t.units("GC", "Submerged")["Acolyte"]) == ([XAX], 2)
    t = calm({XAX: "GC: Eihort, 6 Brood, 3 Acolytes"}, phase="doom-turn")
    assert t.offers("Done") and not t.offers(BARGAIN)


def widowed():
    areas = {
        XAX: "GC: Deep One | CC: Eihort",
        KNATH: "GC: Deep One | CC: 5 Brood",
        POLAR: f"GC: {SITE}, Acolyte",
    }
    return calm(areas, dice=[6, 6]).answer("GC", "Battle", XAX)


@pytest.mark.rule("IG2-23")
def test_brood_outlive_him_and_a_new_holder_gets_only_the_unused():
    t = play(widowed(), "GC: Awaken Eihort; GC: on the Gate")
    assert (t.units("CC", KNATH), t.units("GC", POLAR)["Brood"]) == ({"Brood": 5}, 1)
    assert t.answer("GC", "Battle").pool("GC", "Brood") == 1


@pytest.mark.rule("IG2-23")
def test_a_brood_lost_after_him_goes_back_to_the_card():
    t = widowed().answer("GC", "Battle")
    assert (t.pool("CC", "Brood"), t.pool("", "Brood")) == (0, 2)
    t = widowed().answer("GC", "Capture").until("GC", "doom")
    assert (t.pool("CC", "Brood"), t.pool("", "Brood")) == (0, 2)


@pytest.mark.rule("IG2-23", "TER-20")
def test_quachil_can_take_a_brood_for_good():
    t = calm({XAX: "GC: Quachil Uttaus | CC: Brood", POLAR: "CC: Eihort"}, dice=[6])
    assert play(t, "GC: Battle; CC: Remove Brood").pool("CC", "Brood") == 5
