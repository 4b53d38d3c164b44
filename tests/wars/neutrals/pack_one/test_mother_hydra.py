import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.gods import (
    PRIESTS,
    calm,
    frozen,
    odds,
    powers,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    BADLANDS,
    EMPTINESS,
    KNATH,
    METHANE,
    OVERLOOK,
    POLAR,
    TOXIN,
    WEST_SLIME,
    XAX,
)
from tests.wars.stories import cost, targets
from tests.wars.telling import barred

GOD, STING, ZYGOTE = "Mother Hydra", "The Agony Sting", "The Zygote"


@pytest.mark.rule("IG2-13", "IG2-14")
@pytest.mark.parametrize(
    ("foes", "dice"),
    [
        ("CC: Acolyte", 5),
        ("CC: 4 Acolytes", 2),
        ("CC: 6 Acolytes, Nightgaunt", 1),
        ("CC: Acolyte, dormant Acolyte | BG: dormant Acolyte", 5),
        ("Watcher", 5),
        ("2 Slime Molds", 4),
    ],
)
def test_her_combat_falls_with_the_opponents_units(foes, dice):
    assert odds(calm({XAX: f"GC: {GOD}, Acolyte | {foes}"}))[0] == dice


@pytest.mark.rule("IG2-14")
def test_bystanders_and_the_devoured_do_not_count():
    t = calm({XAX: f"GC: {GOD}, Cthulhu | CC: 2 Acolytes | BG: 3 Acolytes"})
    assert play(t, "GC: Battle Crawling; GC: Devour").dice_rolled["GC"] == 6 + 5


@pytest.mark.rule("IG2-13", "IG2-14")
def test_the_sting_drives_enemy_cultists_ashore_in_her_order():
    areas = {
        BADLANDS: f"GC: {GOD}",
        METHANE: "GC: Acolyte | CC: Gate, Acolyte, Nightgaunt"
        " | BG: dormant Acolyte, Brain Cylinder",
        XAX: "CC: Acolyte",
        POLAR: "GC: Acolyte",
    }
    t = calm(areas)
    assert targets(t, STING) == {METHANE}
    play(t, f"GC: {STING}; GC: Black Goat")
    assert set(t.labels) == {XAX, KNATH, EMPTINESS}
    play(t, f"BG: {XAX}; BG: {KNATH}; CC: {EMPTINESS}")
    assert {unit.name for unit in t.game.at(t.place(METHANE))} == {"Acolyte", "Nightgaunt"}
    assert (t.units("BG", KNATH), t.units("CC", EMPTINESS)) == (
        {"Brain Cylinder": 1},
        {"Acolyte": 1},
    )
    assert (powers(t, "GC", "CC", "BG"), t.gate(METHANE)) == ([7, 8, 8], "GC")


@pytest.mark.rule("IG2-13")
def test_the_sting_needs_a_victim():
    t = calm({METHANE: f"GC: {GOD}, Acolyte | CC: Nightgaunt"})
    assert barred(t)[STING] == (1, "Needs an enemy Cultist in a sea beside land.")


@pytest.mark.rule("IG2-14")
def test_only_bubastis_is_stung_to_the_moon_and_never_to_a_sea():
    t = calm({XAX: f"GC: {GOD}", WEST_SLIME: "CC: Acolyte | BB: Earth Cat"})
    shores = {BADLANDS, TOXIN, OVERLOOK}
    assert set(play(t, f"GC: {STING}; GC: Bubastis").labels) == {*shores, MOON}
    assert set(t.answer("BB", MOON).labels) == shores


@pytest.mark.rule("IG2-14")
@pytest.mark.parametrize(("area", "price"), [(METHANE, 2), (XAX, 1)])
def test_ice_age_taxes_the_sting_only_in_the_named_sea(area, price):
    assert cost(calm({XAX: f"GC: {GOD}", METHANE: "CC: Acolyte"}, **frozen(area)), STING) == price


@pytest.mark.rule("IG2-13")
@pytest.mark.parametrize(
    ("areas", "earned"),
    [
        ({XAX: f"GC: {GOD}", POLAR: "CC: Nyarlathotep | GC: Deep One"}, True),
        ({POLAR: f"GC: {GOD} | CC: Acolyte", XAX: "CC: Nyarlathotep"}, True),
        ({POLAR: f"GC: {GOD}", METHANE: "CC: Yig"}, False),
        ({XAX: f"GC: {GOD}", POLAR: "GC: Cthulhu | CC: Nyarlathotep"}, False),
        ({POLAR: f"CC: {GOD}", "Submerged": "GC: Cthulhu"}, True),
    ],
)
def test_the_book_needs_one_side_to_have_no_god_at_sea(areas, earned):
    t = calm(areas)
    assert (ZYGOTE in t[t.called(0)].card_names) == earned


@pytest.mark.rule("IG2-13")
def test_the_zygote_places_every_pooled_acolyte_where_you_have_units():
    t = calm({XAX: f"GC: {GOD}, 2 Acolytes", POLAR: "GC: Acolyte"}, PRIESTS)
    assert targets(t, ZYGOTE) == {XAX, POLAR}
    play(t, f"GC: {ZYGOTE}: 3 Acolytes + {POLAR}; GC: {XAX}; GC: {POLAR}")
    assert (t.units("GC", POLAR), t.units("GC", XAX)["Acolyte"]) == ({"Acolyte": 3}, 3)
    assert (t["GC"].power, t.pool("GC", "High Priest")) == (7, 1)


@pytest.mark.rule("IG2-13")
def test_the_zygote_needs_an_acolyte():
    t = calm({XAX: f"GC: {GOD}, 6 Acolytes"})
    assert barred(t)[ZYGOTE] == (1, "Needs an Acolyte in your pool and a unit on the map.")


@pytest.mark.rule("IG2-13")
@pytest.mark.parametrize("first", [POLAR, XAX])
def test_ice_age_taxes_the_zygote_once(first):
    t = calm({XAX: f"GC: {GOD}, 2 Acolytes", POLAR: "GC: Acolyte"}, **frozen(POLAR))
    assert play(t, f"GC: {ZYGOTE} + {first}; GC: {POLAR}; GC: {POLAR}")["GC"].power == 6


@pytest.mark.rule("IG2-13", "NM-05")
def test_the_zygote_brings_earth_cats():
    t = calm({MOON: f"BB: {GOD}, 3 Earth Cats"}).answer("BB", ZYGOTE)
    assert t.units("BB", MOON)["Earth Cat"] == 6
