import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.tangles import holding
from tests.wars.scenario import KNATH, OVERLOOK, POLAR, TOXIN, XAX
from tests.wars.stories import MISSES, cost, targets
from tests.wars.telling import barred

BOOK = "Undimensioned"
NEEDS = "Needs a unit that can go to another of your areas."


def able(areas, *books, power=8, **keys):
    """The faction named first has the book."""
    code = next(iter(areas.values()))[:2]
    return packs(areas, **{code: holding(code, BOOK, *books, power=power)} | keys)


def begun(areas, *books, **keys):
    t = able(areas, *books, **keys)
    return t.answer(t.asked, BOOK)


def senders(t):
    return {move.chip.kind for move in t.under("Send")}


def iced(area):
    return {"WW": holding("WW", "Ice Age"), "tokens": {"Ice Age": [area]}}


@pytest.mark.rule("NS-08")
def test_for_two_power_any_units_change_places_and_an_area_may_be_left_empty():
    t = begun({XAX: "GC: Cthulhu, 2 Acolytes", POLAR: "GC: Shoggoth", TOXIN: "GC: Deep One"})
    assert (targets(t, "Send"), t.offers("Done")) == ({XAX, POLAR, TOXIN}, False)
    assert not t.offers(f"in {XAX} to {XAX}")
    play(t, f"GC: Cthulhu + to {POLAR}; GC: Shoggoth + to {XAX}; GC: Deep One + to {POLAR}")
    assert (senders(t), len(t.state.draft)) == ({"acolyte"}, 3)
    t.answer("GC", "Done")
    assert [t.units("GC", area) for area in (XAX, POLAR, TOXIN)] == [
        {"Acolyte": 2, "Shoggoth": 1},
        {"Cthulhu": 1, "Deep One": 1},
        {},
    ]
    assert (t["GC"].power, t.asked, t.state.draft) == (6, "CC", [])


@pytest.mark.rule("NS-08")
def test_it_needs_two_areas_and_two_power():
    assert barred(able({XAX: "GC: Cthulhu, Acolyte"}))[BOOK] == (2, NEEDS)
    areas = {XAX: "GC: Cthulhu", POLAR: "GC: Acolyte"}
    assert able(areas, power=1).why_not(BOOK) == "Needs 2 Power; you have 1."
    assert able(areas, power=2).offers(BOOK)


@pytest.mark.rule("NS-08")
def test_a_gate_is_left_behind_and_taken_by_whoever_comes():
    t = begun({XAX: "GC: Gate, Acolyte", POLAR: "GC: Deep One | Gate"})
    play(t, f"GC: Acolyte + to {POLAR}; GC: Done")
    assert (t.gate(XAX), t.gate(POLAR)) == ("abandoned", "GC")


@pytest.mark.rule("NS-08")
@pytest.mark.parametrize(
    ("zone", "forces"), [("Submerged", "GC: Cthulhu"), ("Cursed Slumber", "SL: Gate, Acolyte")]
)
def test_units_off_the_map_take_no_part(zone, forces):
    assert able({zone: forces, XAX: f"{forces[:2]}: Acolyte"}).why_not(BOOK) == NEEDS


@pytest.mark.rule("NS-08")
def test_byatis_brood_filth_and_the_hound_stay_but_hold_their_area():
    stayers = "GC: Byatis, Brood, Filth, Hound of Tindalos"
    areas = {POLAR: "GC: Eihort, Abhoth", XAX: f"Gate | {stayers}"}
    t = begun(areas)
    assert (senders(t), targets(t, "Send")) == ({"eihort", "abhoth"}, {XAX})


@pytest.mark.rule("NS-08")
def test_cylinders_need_a_carrier():
    t = begun({XAX: "GC: Deep One, 2 Brain Cylinders", POLAR: "GC: Acolyte, Brain Cylinder"})
    assert (senders(t), t.offers("Take along")) == ({"deep-one", "acolyte"}, False)
    play(t, "GC: Send Deep One; GC: Take along; GC: Take along; GC: Done")
    assert (t.units("GC", XAX), t.units("GC", POLAR)["Brain Cylinder"]) == ({}, 3)


@pytest.mark.rule("NS-08", "IGO-48", "YUG-52")
def test_it_shifts_a_mummy_and_takes_a_slime_into_the_overlook():
    t = begun({XAX: "GC: dormant Acolyte, Slime Mold", OVERLOOK: "GC: Gate, Acolyte"})
    play(t, "GC: Send + dormant; GC: Send Slime Mold; GC: Done")
    assert t.units("GC", OVERLOOK) == {"Acolyte": 2, "Slime Mold": 1}


@pytest.mark.rule("NS-08", "NM-05")
def test_only_bubastis_goes_up_to_the_moon_and_others_pay_it_to_leave():
    assert "Moon" in targets(begun({XAX: "BB: Bastet", "Moon": "BB: Earth Cat"}), "Send")
    t = begun({XAX: "GC: Cthulhu", "Moon": "GC: Acolyte"}, BB=holding("BB", "Catnapping"))
    assert (t.units("GC", XAX), t["BB"].power) == ({"Cthulhu": 1, "Acolyte": 1}, 10)


@pytest.mark.rule("NS-08")
def test_it_is_no_move_for_burrow():
    t = begun({XAX: "SL: Wizard", POLAR: "SL: Acolyte"}, "Burrow")
    assert play(t, "SL: Send Wizard; SL: Send Acolyte")["SL"].power == 6


@pytest.mark.rule("NS-08", "WW-25")
def test_the_ice_age_taxes_it_once():
    areas = {XAX: "GC: Shoggoth, Deep One", POLAR: "GC: Acolyte"}
    t = begun(areas, power=3, **iced(POLAR))
    assert (cost(t, "Send Acolyte"), cost(t, "Send Shoggoth")) == (0, 1)
    play(t, "GC: Send Shoggoth; GC: Send Deep One; GC: Done")
    assert (t["GC"].power, t.units("GC", XAX)) == (0, {})
    t = begun(areas, power=2, **iced(POLAR))
    assert (t["GC"].power, t.units("GC", POLAR)) == (0, {})


@pytest.mark.rule("NS-08", "CW-21")
def test_it_is_not_offered_if_the_only_journey_is_too_dear():
    areas = {XAX: "GC: Deep One", POLAR: "GC: Brain Cylinder"}
    assert able(areas, power=2, **iced(POLAR)).why_not(BOOK) == "Needs 3 Power; you have 2."
    assert able(areas, power=3, **iced(POLAR)).offers(BOOK)


@pytest.mark.rule("NS-08", "SL-15")
def test_in_an_energy_nexus_it_only_sends_units_out_of_that_area():
    areas = {POLAR: "SL: Tsathoggua", KNATH: "SL: Acolyte", XAX: "SL: Wizard | GC: Deep One"}
    t = able(areas, "Energy Nexus", turn="GC", dice=MISSES)
    assert senders(play(t, f"GC: Battle; SL: {BOOK}")) == {"wizard"}
