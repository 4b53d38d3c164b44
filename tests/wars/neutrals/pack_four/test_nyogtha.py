import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.gods import (
    calm,
    frozen,
    odds,
    retreat_all,
    signs,
    whereabouts,
)
from tests.wars.scenario import (
    KNATH,
    LAB,
    POLAR,
    TOXIN,
    XAX,
)
from tests.wars.stories import cost, faces, move, targets
from tests.wars.telling import barred

WEB, BELOW = "Nightmare Web", "From Below"
HELD = {"cards": [WEB]}
APART = {XAX: "GC: Nyogtha | CC: Acolyte", KNATH: "GC: Nyogtha | CC: Acolyte"}


@pytest.mark.rule("IG2-19")
def test_example_both_attack_in_one_area():
    t = calm({XAX: "GC: 2 Nyogtha | CC: Acolyte | BG: Acolyte"}).answer("GC", "Battle Crawling")
    assert (t.dice_rolled["GC"], t.topic, t["GC"].power) == (8, "action", 7)


@pytest.mark.rule("IG2-19")
def test_in_defence_each_rolls_one():
    assert odds(calm({XAX: "CC: Flying Polyp | GC: 2 Nyogtha"})) == (1, 2)


@pytest.mark.rule("IG2-19")
def test_the_second_moves_free_and_nothing_else_does():
    t = calm({XAX: "GC: Nyogtha, Acolyte", POLAR: "GC: Nyogtha"})
    assert cost(t.answer("GC", "Move Nyogtha", XAX, LAB), "Move Acolyte", LAB) == 1
    t.answer("GC", "Move Nyogtha", TOXIN).answer("GC", "Done")
    assert (whereabouts(t, "Nyogtha"), t["GC"].power) == ([LAB, TOXIN], 7)
    t = calm({XAX: "GC: 2 Nyogtha, Acolyte"}).answer("GC", "Move Acolyte", LAB)
    assert cost(t, "Move Nyogtha", LAB) == 1


@pytest.mark.rule("IG2-19", "SL-13")
def test_the_free_move_earns_no_burrow():
    t = calm({XAX: "SL: 2 Nyogtha"}, SL={"using": ["Burrow"]})
    assert move(t, "SL", ("Nyogtha", XAX, LAB), ("Nyogtha", XAX, KNATH))["SL"].power == 7


@pytest.mark.rule("IG2-19")
@pytest.mark.parametrize("areas", [APART, {XAX: "GC: 2 Nyogtha | CC: 3 Acolytes"}])
def test_the_other_captures_free_and_only_once(areas):
    t = play(calm(areas), f"GC: Capture + {XAX}; GC: Capture")
    assert (t["GC"].power, t.topic) == (7, "action")
    assert sum(unit.captor == 0 for unit in t.state.units) == 2


@pytest.mark.rule("IG2-19")
def test_the_other_may_only_do_the_same_and_may_decline():
    t = calm(APART).answer("GC", "Capture", KNATH)
    assert t.labels == [f"Capture from Crawling Chaos in {XAX}", "Only one"]
    assert t.answer("GC", "Only one").units("CC", XAX) == {"Acolyte": 1}


@pytest.mark.rule("IG2-19")
def test_another_units_action_brings_no_second():
    t = calm({**APART, POLAR: "GC: Deep One | CC: Acolyte"}).answer("GC", "Battle", POLAR)
    assert t.topic == "action"
    t = calm({XAX: "GC: Nyogtha | CC: 2 Acolytes"}).answer("GC", "Capture")
    assert t.topic == "action"


@pytest.mark.rule("IG2-19", "IG2-20")
def test_units_pained_from_the_first_battle_fight_in_the_second():
    areas = {XAX: "GC: Nyogtha | CC: Hunting Horror", KNATH: "GC: Nyogtha | BG: Acolyte"}
    t = calm(areas, dice=[*faces(4), 4, 1])
    play(t, f"GC: Battle + {XAX}; GC: {KNATH}; GC: Battle Black Goat")
    assert (t.dice_rolled["GC"], t["GC"].power, t.topic) == (8, 7, "action")


@pytest.mark.rule("IG2-19", "WW-23")
def test_ice_age_taxes_the_pair_once():
    t = calm({XAX: "GC: 2 Nyogtha | CC: 2 Acolytes"}, **frozen(XAX))
    assert play(t, "GC: Capture; GC: Capture")["GC"].power == 6
    t = calm(APART, **frozen(KNATH))
    assert play(t, f"GC: Capture + {XAX}; GC: Capture")["GC"].power == 6


@pytest.mark.rule("IG2-19", "SL-15")
@pytest.mark.parametrize(("other", "follows"), [(XAX, True), (KNATH, False)])
def test_by_energy_nexus_the_other_acts_only_in_that_area(other, follows):
    areas = {XAX: "GC: Deep One, 2 Acolytes | SL: Wizard, Nyogtha", KNATH: "GC: Acolyte"}
    areas[other] += " | SL: Nyogtha"
    t = calm(areas, SL={"using": ["Energy Nexus"]})
    assert (play(t, f"GC: Battle + {XAX}; SL: Capture").topic == BELOW) == follows


@pytest.mark.rule("IG2-19")
@pytest.mark.parametrize(("dice", "cards"), [([6, 1], [WEB, "Nyogtha"]), ([6, 6], [])])
def test_the_card_is_lost_only_with_both(dice, cards):
    t = calm({XAX: "CC: Hunting Horror | GC: 2 Nyogtha"}, GC=HELD, dice=dice).answer("CC", "Battle")
    assert (t["GC"].card_names, t.pool("", "Nyogtha")) == (cards, 0 if cards else 2)


@pytest.mark.rule("IG2-19", "IG2-20")
@pytest.mark.parametrize(
    ("foe", "dice", "earned"),
    [
        ("CC: Yig", [], True),
        ("CC: Yig", [6], True),
        ("CC: Yig", [*faces(8), 6], False),
        ("CC: Hunting Horror", [], False),
        ("Watcher", [], True),
    ],
)
def test_every_figure_that_fights_a_god_must_survive(foe, dice, earned):
    t = calm({XAX: f"GC: 2 Nyogtha | {foe}"}, dice=dice).answer("GC", "Battle")
    assert (WEB in t["GC"].card_names) == earned


@pytest.mark.rule("IG2-19")
def test_a_battle_without_it_earns_nothing():
    t = calm({XAX: "GC: Deep One | CC: Yig", POLAR: "GC: 2 Nyogtha"}).answer("GC", "Battle")
    assert t["GC"].card_names == ["Nyogtha"]


@pytest.mark.rule("IG2-19", "IG2-20")
def test_nightmare_web_awakens_one_beside_any_unit_with_no_sign():
    t = calm({XAX: "GC: Nyogtha", POLAR: "GC: Acolyte"}, GC=HELD)
    assert targets(t, WEB) == {XAX, POLAR}
    t.answer("GC", WEB, POLAR)
    assert (whereabouts(t, "Nyogtha"), t["GC"].power, signs(t, "GC")) == ([XAX, POLAR], 6, [0])
    reason = "Needs a Nyogtha in your pool and a unit on the map."
    assert barred(calm({XAX: "GC: 2 Nyogtha"}, GC=HELD))[WEB] == (2, reason)


@pytest.mark.rule("IG2-20")
def test_losing_one_is_losing_a_god():
    t = calm({XAX: "CC: Flying Polyp | GC: 2 Nyogtha", POLAR: "CC: Cthugha, Daoloth"}, dice=[6])
    assert {"Firestorm", "Interdimensional"} < set(t.answer("CC", "Battle")["CC"].card_names)


@pytest.mark.rule("IG2-20")
def test_harbinger_pays_once_for_both():
    t = calm({XAX: "CC: Nyarlathotep | GC: 2 Nyogtha"}, dice=[6, 4])
    retreat_all(play(t, "CC: Battle; CC: 3 Power"))
    assert (t["CC"].power, t.topic) == (10, "action")


@pytest.mark.rule("IG2-19", "TER-20")
def test_quachil_leaves_the_card_with_the_other_figure():
    t = calm({XAX: "CC: Quachil Uttaus | GC: 2 Nyogtha"}, GC=HELD, dice=[6])
    play(t, "CC: Battle; GC: Remove Nyogtha").until("GC", "action")
    assert (t["GC"].card_names, t.offers(WEB)) == ([WEB, "Nyogtha"], False)
