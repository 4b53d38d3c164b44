import pytest

from tests.wars.factions.sheets import only, play, remarks
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    MOON,
    doom_turn,
    ice_age,
)
from tests.wars.scenario import (
    KNATH,
    POLAR,
    TOXIN,
    XAX,
)

pytestmark = pytest.mark.rule("NM-13")
GATES = {XAX: "CC: Gate, Acolyte", POLAR: "CC: Gate, Acolyte", KNATH: "GC: Gate, Acolyte"}
HELD = {"cards": ["Ghast"]}


def ghasts(t, code, *areas):
    return [t.units(code, area).get("Ghast", 0) for area in areas]


def test_all_four_come_with_the_card_and_are_shared_among_its_gates():
    t = doom_turn(GATES).answer("CC", "Buy Ghast", XAX)
    assert (t.decision.prompt, set(t.labels)) == ("Hordeling: place 1 Ghast (3 left)", {XAX, POLAR})
    play(t, f"CC: {POLAR}; CC: {POLAR}; CC: {POLAR}")
    assert (ghasts(t, "CC", XAX, POLAR), t["CC"].doom, t["CC"].power) == ([1, 3], 3, 8)
    assert remarks(t) == [f"Hordeling: Crawling Chaos places 1 Ghast in {POLAR}."] * 3


def test_with_one_gate_nothing_is_asked():
    t = doom_turn({XAX: "CC: Gate, Acolyte"}).answer("CC", "Buy Ghast")
    assert (ghasts(t, "CC", XAX), t.topic) == ([4], "doom")


def test_one_summon_for_two_brings_all_in_the_pool():
    t = packs({**GATES, TOXIN: "CC: Ghast"}).answer("CC", "Summon Ghast", XAX)
    play(t, f"CC: {POLAR}; CC: {XAX}")
    assert (ghasts(t, "CC", XAX, POLAR, TOXIN), t["CC"].power) == ([2, 1, 1], 6)


def test_another_summon_brings_no_ghast():
    t = packs(GATES, CC=HELD).answer("CC", "Summon Nightgaunt", XAX)
    assert (t.pool("CC", "Ghast"), t.asked) == (4, "GC")


@pytest.mark.rule("NM-03")
def test_they_break_through_opens_every_gate_to_the_summon_but_not_to_the_purchase():
    areas = {TOXIN: "OW: Gate, Acolyte", KNATH: "GC: Gate, Acolyte"}
    t = packs(areas, OW=only("OW", "They Break Through", **HELD), BB=only("BB"))
    assert set(t.answer("OW", "Summon Ghast", TOXIN).labels) == {TOXIN, KNATH, MOON}
    t = doom_turn(areas, OW=only("OW", "They Break Through")).answer("OW", "Buy Ghast")
    assert ghasts(t, "OW", TOXIN) == [4]


def test_under_fertility_cult_the_horde_is_one_unlimited_summon():
    t = packs({XAX: "BG: Gate, Acolyte"}, BG=HELD).answer("BG", "Summon Ghast")
    assert (ghasts(t, "BG", XAX), t["BG"].power, t.asked) == ([4], 6, "BG")


@pytest.mark.parametrize(
    ("areas", "price"),
    [
        ((XAX, XAX, XAX, XAX), 2),
        ((POLAR, POLAR, XAX, POLAR), 3),
        ((XAX, POLAR, XAX, POLAR), 3),
    ],
)
def test_ice_age_taxes_the_horde_once(areas, price):
    t = packs(GATES, CC=HELD, **ice_age(POLAR)).answer("CC", "Summon Ghast", areas[0])
    for area in areas[1:]:
        t.answer("CC", area)
    assert t["CC"].power == 8 - price


def test_the_toll_of_the_ice_age_is_told_and_must_be_affordable():
    t = packs(GATES, CC={**HELD, "power": 3}, **ice_age(POLAR)).answer("CC", "Summon Ghast", XAX)
    assert t.decision.prompt.endswith(f"(3 left; {POLAR} costs 1 Power)")
    assert remarks(t.answer("CC", POLAR))[0].endswith(f"in {POLAR}, for 1 Power.")
    t = packs(GATES, CC={**HELD, "power": 2}, **ice_age(POLAR)).answer("CC", "Summon Ghast")
    assert ghasts(t, "CC", XAX) == [4]


def test_ice_age_does_not_tax_the_purchase():
    t = doom_turn({POLAR: "CC: Gate, Acolyte"}, **ice_age(POLAR)).answer("CC", "Buy Ghast")
    assert (ghasts(t, "CC", POLAR), t["CC"].power) == ([4], 8)


def test_by_energy_nexus_the_horde_joins_the_battle():
    areas = {XAX: "GC: Deep One | SL: Gate, Acolyte, Wizard"}
    t = packs(areas, SL=only("SL", "Energy Nexus", **HELD), dice=[6])
    play(t, "GC: Battle; SL: Summon Ghast")
    assert ghasts(t, "SL", XAX) == [4] and t.until("SL", "kill").offers("Ghast")
