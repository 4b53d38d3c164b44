import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    calm,
    odds,
    powers,
    retreat_all,
    whereabouts,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    KNATH,
    POLAR,
    XAX,
)
from tests.wars.stories import targets
from tests.wars.telling import barred, lines

MESSENGER = "Messenger of Yig"
HELD = {"cards": [MESSENGER]}


def bitten(attackers, victims, dice, **keys):
    t = calm({XAX: f"{attackers} | CC: {victims}", POLAR: "CC: Yig"}, dice=dice, **keys)
    return t.answer(attackers[:2], "Battle")


@pytest.mark.rule("IG2-15")
def test_he_rolls_two_dice():
    assert odds(calm({XAX: "GC: Yig | CC: Acolyte"})) == (2, 0)


@pytest.mark.rule("IG2-15")
@pytest.mark.parametrize(
    ("victims", "dice", "left"),
    [
        ("Acolyte", [6], 2),
        ("2 Acolytes", [6, 6], 2),
        ("Brain Cylinder", [6], 2),
        ("Nightgaunt", [6], 3),
        ("Acolyte", [4], 3),
    ],
)
def test_a_killed_cultist_brings_one_kill_in_all_wherever_he_is(victims, dice, left):
    assert retreat_all(bitten("GC: 3 Deep Ones", victims, dice)).units("GC", XAX) == {
        "Deep One": left
    }


@pytest.mark.rule("IG2-15")
def test_a_devoured_cultist_and_the_enemys_own_bring_none():
    t = bitten("GC: Cthulhu", "Acolyte, Nightgaunt", []).answer("GC", "Devour")
    assert t.answer("CC", "Acolyte").units("GC", XAX) == {"Cthulhu": 1}
    t = calm({XAX: "CC: Yig | GC: Acolyte"}, dice=[6]).answer("CC", "Battle")
    assert t.units("CC", XAX) == {"Yig": 1}


@pytest.mark.rule("IG2-15")
def test_it_bites_in_the_battle_that_kills_him_and_for_an_earth_cat():
    t = calm({XAX: "GC: Shoggoth | BB: Yig, Earth Cat"}, dice=[6, 6]).answer("GC", "Battle")
    assert t.game.at(t.place(XAX)) == []
    assert "Snakebite: Bubastis avenges a Cultist with one more Kill." in lines(t)


@pytest.mark.rule("IG2-15")
def test_the_bite_is_a_kill_like_any_other():
    t = bitten("WW: Rhan-Tegoth", "Acolyte", [6]).answer("WW", "Eternal")
    assert whereabouts(t, "Rhan-Tegoth") == [XAX]
    t = bitten("GC: Starspawn", "Acolyte", [6], GC={"using": ["Regenerate"]})
    assert (t.asked, t.topic) == ("GC", "retreat")


@pytest.mark.rule("IG2-15")
def test_the_bite_comes_before_fire_vampires():
    t = bitten("GC: Cthugha, Deep One", "Acolyte", [6])
    retreat_all(play(t, "GC: Deep One; GC: Acolyte"))
    assert (t.units("GC", XAX), t.pool("CC", "Acolyte")) == ({"Cthugha": 1}, 5)


@pytest.mark.rule("IG2-15", "NM-22")
def test_an_insects_host_is_not_your_cultist():
    t = bitten("GC: Deep One, Acolyte", "Insects from Shaggai", [6]).answer("CC", "Acolyte")
    assert t.units("GC", XAX) == {"Deep One": 1}


@pytest.mark.rule("IG2-15")
def test_the_watcher_suffers_none_but_slimes_do():
    areas = {XAX: "CC: Acolyte, Flying Polyp | Watcher", POLAR: "CC: Yig"}
    t = calm(areas, marks={"Watcher": 2}, dice=[1, 6, 6]).answer("CC", "Battle")
    assert (t.units("CC", XAX), t.state.marks["watcher"]) == ({}, 2)
    areas[XAX] = "CC: Acolyte, Flying Polyp | Slime Mold"
    assert whereabouts(calm(areas, dice=[1, 6, 6]).answer("CC", "Battle"), "Slime Mold") == []


@pytest.mark.rule("IG2-15")
def test_a_gate_of_your_own_buys_the_book():
    areas = {XAX: "GC: Yig | Gate", POLAR: "GC: Gate, Acolyte", KNATH: "CC: Gate, Acolyte"}
    t = calm(areas)
    assert targets(t, "Give Yig a Gate") == {POLAR}
    t.answer("GC", "Remove the Gate")
    assert (t.gate(POLAR), t["GC"].power, t["GC"].card_names) == (None, 8, ["Yig", MESSENGER])


@pytest.mark.rule("IG2-15")
@pytest.mark.parametrize(
    "areas",
    [
        {MOON: "BB: Yig"},
        {XAX: "OW: Yig, Yog-Sothoth"},
        {XAX: "SL: Yig", "Cursed Slumber": "SL: Gate, Acolyte"},
    ],
)
def test_the_moon_yog_sothoth_and_a_slumbering_gate_will_not_do(areas):
    assert barred(calm(areas))["Give Yig a Gate"] == (0, "Needs a Gate that you control.")


@pytest.mark.rule("IG2-15")
def test_the_gate_does_not_also_serve_tcho_tcho():
    t = packs({XAX: "TT: Gate, Acolyte, Yig"}, TT={"start": XAX}).answer("TT", MESSENGER)
    assert (t.gate(XAX), t["TT"].met) == (None, [])


@pytest.mark.rule("IG2-15")
def test_example_of_three_enemies_one_pays():
    t = calm({XAX: "GC: Yig"}, seats="GC CC BG YS", GC=HELD, YS={"power": 0}, phase="doom-turn")
    play(t, "CC: Give Great Cthulhu 1 Power; BG: gains 1 Doom")
    assert (powers(t, "GC", "CC", "BG", "YS"), t["GC"].doom) == ([9, 7, 8, 0], 2)
    assert "Messenger of Yig: Black Goat gives no Power." in lines(t)
    assert "Great Cthulhu gains 1 Doom (Messenger of Yig)." in lines(t)
    assert (t.asked, t.topic) == ("GC", "doom")


@pytest.mark.rule("IG2-15", "SL-18")
def test_demand_sacrifice_makes_the_bite_a_pain():
    t = bitten("SL: Tsathoggua", "Acolyte", [6], SL={"using": ["Demand Sacrifice"]})
    retreat_all(t.answer("CC", "My Kills become Pains"))
    assert whereabouts(t, "Tsathoggua") not in ([], [XAX])
