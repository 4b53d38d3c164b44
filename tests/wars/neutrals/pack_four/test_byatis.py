import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    calm,
    frozen,
    odds,
    retreat_all,
    signs,
    whereabouts,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    KNATH,
    METHANE,
    POLAR,
    XAX,
)
from tests.wars.stories import cost, faces, targets
from tests.wars.telling import barred

BOOK = "God of Forgetfulness"
HELD = {"cards": [BOOK]}


@pytest.mark.rule("IG2-18")
def test_he_rolls_four_dice_and_only_pains_shift_him():
    t = calm({XAX: "GC: Byatis, Acolyte | CC: Flying Polyp"}, dice=[*faces(4), 4])
    assert odds(t) == (4, 1) and t.offers("Move Acolyte") and not t.offers("Move Byatis")
    assert whereabouts(play(t, f"GC: Battle; GC: Byatis; GC: {KNATH}"), "Byatis") == [KNATH]


@pytest.mark.rule("IG2-18", "NM-05")
def test_no_movement_like_ability_shifts_him():
    t = calm({POLAR: "GC: Cthulhu, Byatis, Acolyte"}, GC={"using": ["Submerge"]})
    assert t.answer("GC", "Submerge").labels == ["Acolyte", "Done"]
    assert not calm({XAX: "OW: Byatis | Gate"}).offers("Beyond One")
    assert not calm({XAX: "AN: Byatis"}, phase="doom-turn").offers("Dematerialization")
    assert not packs({XAX: "TT: Byatis"}, TT={"books": ["Idolatry"]}).offers("Idolatry")
    t = calm({XAX: "WW: Ithaqua, Byatis, Acolyte"}, WW={"using": ["Arctic Wind"]})
    t.answer("WW", "Move Ithaqua", KNATH)
    assert t.offers("Take along", "Acolyte") and not t.offers("Byatis")


@pytest.mark.rule("IG2-18", "NM-05")
def test_howl_and_catnapping_do():
    t = calm({XAX: "WW: Wendigo | GC: Byatis"}, WW={"using": ["Howl"]})
    assert whereabouts(play(t, f"WW: Battle; WW: Howl; GC: {KNATH}"), "Byatis") == [KNATH]
    t = calm({XAX: "BB: Bastet | GC: Byatis"}, BB={"using": ["Catnapping"]})
    assert whereabouts(t.answer("BB", "Catnapping"), "Byatis") == [MOON]


@pytest.mark.rule("IG2-18")
@pytest.mark.parametrize(
    ("company", "drawn"),
    [("GC: Acolyte", 1), ("Slime Mold", 1), ("CC: Brain Cylinder", 0), ("Watcher", 0)],
)
def test_left_in_peace_he_draws_a_sign(company, drawn):
    assert signs(calm({XAX: f"GC: Byatis | {company}"}, phase="doom-turn"), "GC") == [drawn]


@pytest.mark.rule("IG2-18", "YUG-103")
@pytest.mark.parametrize(
    ("foe", "dice", "earned"),
    [
        ("CC: Flying Polyp", [6], True),
        ("CC: Flying Polyp", [4], False),
        ("CC: Flying Polyp", [6, 1, 1, 1, 6], False),
        ("CC: Flying Polyp", [6, 1, 1, 1, 4], True),
        ("Slime Mold", [6], False),
        ("Watcher", [6], False),
        ("Watcher", [6, 6], True),
    ],
)
def test_he_must_survive_a_battle_in_which_an_enemy_is_killed(foe, dice, earned):
    t = calm({XAX: f"GC: Byatis | {foe}"}, dice=dice, marks={"Watcher": 2})
    assert (BOOK in retreat_all(t.answer("GC", "Battle"))["GC"].card_names) == earned


@pytest.mark.rule("IG2-18")
def test_a_battle_without_him_earns_nothing():
    t = calm({XAX: "GC: Deep One | CC: Acolyte", POLAR: "GC: Byatis"}, dice=[6])
    assert t.answer("GC", "Battle")["GC"].card_names == ["Byatis"]


@pytest.mark.rule("IG2-18")
def test_he_pulls_every_enemy_cultist_of_one_adjacent_area():
    areas = {
        METHANE: "GC: Byatis",
        XAX: "CC: Gate, Acolyte, Nightgaunt | BG: Brain Cylinder, dormant Acolyte | BB: Earth Cat",
        KNATH: "GC: Acolyte",
        POLAR: "CC: Acolyte",
    }
    t = calm(areas, GC=HELD)
    assert targets(t, BOOK) == {XAX}
    t.answer("GC", f"{BOOK}: pull 4 Cultists from {XAX}")
    assert [unit.name for unit in t.game.at(t.place(XAX))] == ["Nightgaunt"]
    assert (len(t.game.at(t.place(METHANE))), t.gate(XAX), t["GC"].power) == (5, "abandoned", 7)


@pytest.mark.rule("IG2-18", "NM-05")
def test_he_pulls_down_from_the_moon_but_nobody_up():
    assert targets(calm({XAX: "GC: Byatis", MOON: "BB: Earth Cat"}, GC=HELD), BOOK) == {MOON}
    t = calm({MOON: "BB: Byatis", XAX: "GC: Acolyte"}, BB=HELD)
    assert barred(t)[BOOK] == (1, "Needs an enemy Cultist in an area next to Byatis.")


@pytest.mark.rule("IG2-18", "WW-25")
@pytest.mark.parametrize(("area", "price"), [(METHANE, 2), (XAX, 2), (KNATH, 1)])
def test_ice_age_taxes_the_pull_at_either_end(area, price):
    t = calm({METHANE: "GC: Byatis", XAX: "CC: Acolyte"}, GC=HELD, **frozen(area))
    assert cost(t, BOOK) == price


@pytest.mark.rule("IG2-18", "SL-15")
@pytest.mark.parametrize(("lair", "offered"), [(XAX, True), (METHANE, False)])
def test_by_energy_nexus_he_pulls_only_into_the_battle(lair, offered):
    areas = {XAX: "GC: Deep One, Acolyte | SL: Wizard", METHANE: "GC: Acolyte"}
    areas[lair] += " | SL: Byatis"
    t = calm(areas, SL={"using": ["Energy Nexus"], **HELD}).answer("GC", "Battle", XAX)
    assert (t.topic, t.offers(BOOK)) == ("Energy Nexus", offered)
