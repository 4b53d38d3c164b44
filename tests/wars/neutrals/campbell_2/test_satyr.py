import pytest

from tests.wars.factions.sheets import only
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    MOON,
    doom_turn,
    ice_age,
)
from tests.wars.scenario import (
    POLAR,
    XAX,
)
from tests.wars.telling import remark

pytestmark = pytest.mark.rule("NM-23")
HELD = {"cards": ["Satyr"]}


def test_the_free_one_brings_an_acolyte_to_its_area():
    t = doom_turn({XAX: "CC: Gate, Acolyte", POLAR: "CC: Gate, Acolyte"})
    t.answer("CC", "Buy Satyr", POLAR)
    assert (t.units("CC", POLAR), t["CC"].power) == ({"Acolyte": 2, "Satyr": 1}, 8)
    assert remark(t, f"Fecund: Crawling Chaos places 1 Acolyte in {POLAR}.")[2] == [POLAR]


@pytest.mark.parametrize(("acolytes", "after"), [(1, 2), (5, 6), (6, 6)])
def test_a_summoned_one_brings_an_acolyte_if_the_pool_has_one(acolytes, after):
    t = packs({XAX: f"CC: Gate, {acolytes} Acolytes"}, CC=HELD).answer("CC", "Summon Satyr")
    assert (t.units("CC", XAX), t["CC"].power) == ({"Acolyte": after, "Satyr": 1}, 6)


def test_another_monster_brings_none():
    t = packs({XAX: "CC: Gate, Acolyte, Satyr"}).answer("CC", "Summon Nightgaunt")
    assert t.units("CC", XAX)["Acolyte"] == 1


def test_a_high_priest_or_a_cylinder_is_no_acolyte():
    t = packs({XAX: "TT: Gate, 6 Acolytes"}, TT=HELD).answer("TT", "Summon Satyr")
    assert t.units("TT", XAX) == {"Acolyte": 6, "Satyr": 1}


@pytest.mark.rule("NM-05")
def test_for_bubastis_it_brings_an_earth_cat():
    t = packs({MOON: "BB: Earth Cat"}, BB=HELD).answer("BB", "Summon Satyr")
    assert t.units("BB", MOON) == {"Earth Cat": 2, "Satyr": 1}


def test_breaking_through_at_an_abandoned_gate_takes_it():
    t = packs({XAX: "Gate"}, OW=only("OW", "They Break Through", **HELD))
    assert t.answer("OW", "Summon Satyr").gate(XAX) == "OW"


def test_ice_age_taxes_the_pair_once():
    t = packs({XAX: "CC: Gate, Acolyte"}, CC=HELD, **ice_age(XAX))
    assert t.answer("CC", "Summon Satyr")["CC"].power == 5


def test_execration_of_mu_mummifies_the_newcomer():
    areas = {XAX: "CC: Gate, Acolyte | GC: Ghatanothoa"}
    t = packs(areas, CC=HELD, GC={"cards": ["Execration of Mu"]}).answer("CC", "Summon Satyr")
    units = t.game.units(t.seat("CC"), t.place(XAX))
    assert [unit.name for unit in units if unit.dormant] == ["Acolyte"] * 2
