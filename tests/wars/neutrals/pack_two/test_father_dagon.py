import pytest

from game.wars.model import events as e
from tests.wars.neutrals.cards import cards
from tests.wars.scenario import (
    AMMONIA,
    KNATH,
    METHANE,
    NORTH_SLIME,
    OVERLOOK,
    POLAR,
    POSTERN,
    SOUTH_SLIME,
    TOXIN,
    WEST_SLIME,
    XAX,
)
from tests.wars.stories import move, targets
from tests.wars.telling import barred, remark, told

DAGON, LOOK = "Father Dagon", "The Innsmouth Look"


@pytest.mark.rule("IGO-34")
@pytest.mark.parametrize(("area", "dice"), [(POLAR, 6), (XAX, 2)])
def test_he_is_stronger_at_sea(area, dice):
    assert cards({area: f"CC: {DAGON} | GC: Acolyte"}).offers("Battle", f"{dice} dice")


@pytest.mark.rule("IGO-36", "BB-08")
def test_a_tsunami_needs_a_cultist_on_a_coast():
    areas = {
        "Submerged": f"GC: Cthulhu, {DAGON}",
        XAX: "GC: Acolyte",
        POSTERN: "CC: Acolyte",
        POLAR: "CC: Acolyte",
        KNATH: "CC: Nightgaunt",
        "Moon": "BB: Earth Cat",
    }
    assert targets(cards(areas), "Tsunami") == {XAX, "Moon"}


@pytest.mark.rule("IGO-35", "IGO-36")
def test_a_tsunami_on_the_overlook():
    areas = {
        XAX: f"CC: {DAGON}",
        OVERLOOK: "BG: Gate, Acolyte, Brain Cylinder, Ghoul | CC: Acolyte",
        TOXIN: "BG: Slime Mold",
    }
    t = cards(areas, BG={"books": 6}).answer("CC", "Tsunami").answer("CC", "Black Goat")
    assert set(t.labels) == {NORTH_SLIME, SOUTH_SLIME, WEST_SLIME}
    t.answer("BG", NORTH_SLIME).answer("BG", SOUTH_SLIME).answer("CC", NORTH_SLIME)
    assert (t.units("BG", OVERLOOK), t.units("CC", OVERLOOK)) == ({"Ghoul": 1}, {})
    assert (t.gate(OVERLOOK), t.units("", TOXIN)) == ("abandoned", {"Slime Mold": 1})
    assert (t["CC"].power, t["BG"].power) == (7, 8)


@pytest.mark.rule("IGO-11", "IGO-37", "IGO-38")
@pytest.mark.parametrize(
    ("values", "acolytes", "earned"),
    [("source", 1, False), ("source", 2, True), ("publisher", 5, False), ("publisher", 6, True)],
)
def test_units_at_sea_earn_the_book_as_he_wakes(values, acolytes, earned):
    t = cards({POLAR: f"YS: Gate, {acolytes} Acolytes, Hastur"}, {"card_values": values})
    assert (LOOK in t.answer("YS", f"Awaken {DAGON}")["YS"].card_names) == earned


@pytest.mark.rule("IGO-11", "IGO-38")
def test_submerged_units_do_not_count_and_the_book_stays():
    assert cards({"Submerged": f"GC: Cthulhu, {DAGON}, 4 Acolytes"})["GC"].card_names == [DAGON]
    t = cards({POLAR: f"CC: {DAGON}, 2 Acolytes, Brain Cylinder"})
    assert move(t, "CC", (DAGON, POLAR, KNATH))["CC"].card_names == [DAGON, LOOK]


@pytest.mark.rule("IGO-39", "IGO-40")
def test_the_innsmouth_look_is_compulsory_once_and_can_pay_for_the_ritual():
    areas = {XAX: f"YS: {DAGON}, 2 dormant Acolytes, Brain Cylinder"}
    t = cards(areas, YS={"cards": [LOOK], "books": ["Passion"], "power": 0}, phase="doom-turn")
    assert (t["YS"].power, t.pool("YS", "Acolyte"), t.units("YS", XAX)["Acolyte"]) == (6, 4, 1)
    assert t.offers("Ritual") and not t.offers(LOOK)


@pytest.mark.rule("IGO-39")
def test_without_an_acolyte_it_does_nothing():
    t = cards({XAX: f"CC: {DAGON}, Brain Cylinder"}, CC={"cards": [LOOK]}, phase="doom-turn")
    assert t.answer("CC", "Done")["CC"].power == 8


@pytest.mark.rule("IGO-35")
def test_a_tsunami_sweeps_each_owners_cultists_where_he_says():
    t = cards({POLAR: f"CC: {DAGON}", XAX: "YS: 3 Acolytes, Undead"}).answer("CC", "Tsunami")
    t.answer("YS", METHANE).answer("YS", AMMONIA).answer("YS", METHANE)
    assert (t.units("YS", METHANE), t.units("YS", AMMONIA)) == ({"Acolyte": 2}, {"Acolyte": 1})
    line = f"Tsunami: Yellow Sign sends Acolyte ×2 to {METHANE}."
    assert remark(t, line) == ("YS", "tsunami", [METHANE], [])


@pytest.mark.rule("IGO-36")
@pytest.mark.parametrize(
    ("areas", "held"), [({XAX: f"CC: {DAGON}"}, []), ({XAX: "CC: Acolyte"}, [DAGON])]
)
def test_a_tsunami_is_barred_without_a_cultist_or_without_dagon(areas, held):
    t = cards(areas, CC={"cards": held})
    assert barred(t)["Tsunami"] == (1, "Needs a Cultist in a land area beside a sea.")


@pytest.mark.rule("IGO-39", "IGO-40")
def test_the_holder_picks_an_acolyte_on_the_map_and_cannot_end_the_turn_first():
    areas = {XAX: f"GC: Gate, 2 Acolytes, {DAGON}", "Submerged": "GC: Cthulhu, Acolyte"}
    t = cards(areas, GC={"cards": [LOOK], "books": 6}, phase="doom-turn")
    assert (len(t.matching(LOOK)), t.offers("Done")) == (2, False)
    t.answer("GC", LOOK, "on the Gate")
    (removal,) = told(t, e.Removed)
    assert removal[1:] == (
        "GC",
        "the-innsmouth-look",
        "Acolyte",
        "acolyte",
        "GC",
        XAX,
        "gone",
        None,
    )
    assert (t["GC"].power, t.offers("Done")) == (14, True)
