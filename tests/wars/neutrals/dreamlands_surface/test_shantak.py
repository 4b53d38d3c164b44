import pytest

from tests.wars.factions.sheets import only, play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    MOON,
    ice_age,
    offered_in,
    whole_map,
)
from tests.wars.scenario import (
    BADLANDS,
    EMPTINESS,
    KNATH,
    METHANE,
    POLAR,
    XAX,
)
from tests.wars.stories import MISSES

pytestmark = pytest.mark.rule("NM-11")


def fly(forces, areas=None, code="GC", **keys):
    """A Shantak has set out from Xax for the Badlands, two areas away."""
    t = packs({XAX: f"{code}: Shantak, {forces}", **(areas or {})}, **keys)
    return t.answer(code, f"Move Shantak in {XAX} to {BADLANDS}")


def riders(t):
    return sorted(t.state.units[each.unit].name for each in t.under("Take along"))


def test_its_move_ends_anywhere_else_and_other_units_step_as_usual():
    t = packs({METHANE: "GC: Shantak, Acolyte"})
    assert offered_in(t, "Move Shantak") == whole_map(t) - {METHANE}
    assert offered_in(t, "Move Acolyte") == {XAX, KNATH, EMPTINESS}


def test_example_sleeper_pays_one_power_for_steed_and_rider_and_has_no_refund():
    t = fly("Acolyte", code="SL", SL=only("SL", "Burrow")).answer("SL", "Take along")
    assert (t.units("SL", BADLANDS), t["SL"].power) == ({"Shantak": 1, "Acolyte": 1}, 7)
    assert "Burrow" not in t.log


def test_it_has_one_seat_and_need_not_fill_it():
    t = fly("2 Acolytes").answer("GC", "Take along")
    assert t.topic == "move" and riders(t) == []
    assert fly("Acolyte").answer("GC", "Done").units("GC", BADLANDS) == {"Shantak": 1}


def test_two_shantaks_carry_two_riders():
    t = fly("Shantak, 3 Acolytes").answer("GC", f"Move Shantak in {XAX} to {BADLANDS}")
    play(t, "GC: Take along; GC: Take along")
    assert riders(t) == []
    t.answer("GC", "Done")
    assert (t.units("GC", BADLANDS), t["GC"].power) == ({"Shantak": 2, "Acolyte": 2}, 6)


def test_no_other_unit_gives_a_ride():
    t = packs({XAX: "GC: Shantak, Deep One, Acolyte"})
    assert riders(t.answer("GC", f"Move Deep One in {XAX} to {METHANE}")) == []


@pytest.mark.rule("NM-05", "NM-12")
@pytest.mark.parametrize(
    ("code", "forces", "names"),
    [
        ("TT", "High Priest, Proto-Shoggoth", ["High Priest"]),
        ("BB", "Earth Cat, Cat from Mars", ["Earth Cat"]),
        ("BG", "Dark Young", []),
        ("GC", "Deep One, dormant Acolyte", []),
        ("GC", "Eihort, Brood", []),
        ("GC", "Deep One | CC: Acolyte", []),
    ],
)
def test_the_rider_is_a_cultist_of_its_own_that_can_move(code, forces, names):
    t = fly(forces, code=code, **{code: only(code, *["The Red Sign"] * (code == "BG"))})
    assert t.topic == "move" and riders(t) == names


@pytest.mark.rule("NM-12")
def test_the_rider_starts_beside_it_and_has_not_moved():
    t = packs({XAX: "GC: Shantak, Deep One, Acolyte", METHANE: "GC: Acolyte"})
    t.answer("GC", f"Move Acolyte in {XAX} to {KNATH}")
    t.answer("GC", f"Move Acolyte in {METHANE} to {XAX}")
    assert riders(t.answer("GC", f"Move Shantak in {XAX} to {BADLANDS}")) == []


@pytest.mark.rule("NM-12")
@pytest.mark.parametrize("order", [("Cylinder", "Acolyte"), ("Acolyte", "Cylinder")])
def test_cylinders_do_not_use_the_seat(order):
    t = fly("Acolyte, 2 Brain Cylinders")
    for name in (*order, "Cylinder"):
        t.answer("GC", "Take along", name)
    assert t.units("GC", BADLANDS) == {"Shantak": 1, "Acolyte": 1, "Brain Cylinder": 2}
    assert t["GC"].power == 7


def test_a_rider_leaves_its_gate_and_takes_a_free_one():
    t = fly("Gate, Acolyte", {BADLANDS: "Gate"}).answer("GC", "Take along")
    assert (t.gate(XAX), t.gate(BADLANDS)) == ("abandoned", "GC")


@pytest.mark.rule("NM-05")
def test_only_bubastis_flies_to_the_moon():
    assert MOON not in offered_in(packs({XAX: "GC: Shantak"}, BB=only("BB")), "Move Shantak")
    assert MOON in offered_in(packs({XAX: "BB: Shantak"}, BB=only("BB")), "Move Shantak")


def test_the_rider_pays_no_fare_from_the_moon():
    t = packs({MOON: "GC: Shantak, Acolyte"}, BB=only("BB", "Catnapping"))
    play(t, f"GC: Move Shantak + {XAX}; GC: Take along")
    assert (t["GC"].power, t["BB"].power) == (7, 9)


def test_ice_age_taxes_steed_and_rider_once():
    assert fly("Acolyte", **ice_age(BADLANDS)).answer("GC", "Take along")["GC"].power == 6


def test_it_retreats_one_step_and_alone():
    t = packs({METHANE: "GC: Deep One | CC: Shantak, Acolyte"}, dice=[4, *MISSES])
    play(t, "GC: Battle; CC: Shantak")
    assert set(t.labels) == {XAX, KNATH, EMPTINESS}
    assert t.answer("CC", XAX).units("CC", METHANE) == {"Acolyte": 1}


def test_energy_nexus_lets_it_fly_out_with_a_rider_but_not_in():
    areas = {XAX: "GC: Deep One | SL: Wizard, Shantak, Acolyte", POLAR: "SL: Shantak"}
    t = packs(areas, SL=only("SL", "Energy Nexus"), dice=MISSES).answer("GC", "Battle")
    assert not t.offers(f"Move Shantak in {POLAR}")
    play(t, f"SL: Move Shantak + {BADLANDS}; SL: Take along; SL: Done")
    assert t.units("SL", BADLANDS) == {"Shantak": 1, "Acolyte": 1}
