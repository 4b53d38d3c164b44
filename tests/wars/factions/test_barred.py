"""An Action that cannot be taken stays on the menu, with its price and the reason."""

import pytest

from tests.wars.factions.sheets import only
from tests.wars.scenario import (
    KNATH,
    LAB,
    OVERLOOK,
    POLAR,
    TOXIN,
    XAX,
    table,
)


def barred(t):
    return {t.game.caption(b.verb): (b.cost, b.why) for b in t.game.barred(t.question)}


def shut(rule, code, button, price, why, areas=None, **keys):
    """The faction has all its books, unless `keys` gives its sheet."""
    return pytest.param(
        areas,
        {code: {"books": 6}, **keys},
        button,
        price,
        why,
        marks=pytest.mark.rule(rule),
        id=f"{button}-{why}",
    )


KING = "YS: King in Yellow"
LENG = {"books": ["Dark Rituals", "Surprise!"]}
DOOM_TURN = "doom-turn"


@pytest.mark.parametrize(
    ("areas", "keys", "button", "price", "why"),
    [
        shut("GC-03", "GC", "Awaken Cthulhu", 10, "Gate in your start area"),
        shut("GC-19", "GC", "Dreams", 2, "an enemy's on the map"),
        shut("GC-20", "GC", "Submerge", 1, "Cthulhu in a sea"),
        shut("CC-02", "CC", "Awaken Nyarlathotep", 10, "Gate that you control"),
        shut("CC-20", "CC", "The Thousand Forms", 0, "Nyarlathotep in play"),
        shut("BG-05", "BG", "Avatar", 1, "in another area", {XAX: "BG: Shub-Niggurath, Ghoul"}),
        shut(
            "BG-11",
            "BG",
            "Give up two Cultists",
            0,
            "two Cultists",
            {XAX: "BG: Acolyte, Ghoul"},
            BG={},
        ),
        shut("YS-03", "YS", "Awaken King in Yellow", 4, "has no Gate"),
        shut("YS-06", "YS", "Awaken Hastur", 10, "the King in Yellow at a Gate"),
        shut("YS-04", "YS", "Desecrate", 2, "already", {XAX: KING}, tokens={"Desecration": [XAX]}),
        shut("BB-05", "YS", "Desecrate", 2, "Moon cannot", {"Moon": KING}, BB=only("BB")),
        shut("YS-17", "YS", "Zingaya", 1, "an Undead beside", {XAX: "YS: Byakhee | GC: Acolyte"}),
        shut("YS-18", "YS", "Shriek of the Byakhee", 1, "a Byakhee on the map"),
        shut("YS-19", "YS", "The Screaming Dead", 1, "the King in Yellow"),
        shut(
            "YS-20",
            "YS",
            "He Who Is Not to Be Named",
            1,
            "Needs Hastur",
            {XAX: "GC: Acolyte"},
            turn="YS",
        ),
        shut("OW-03", "OW", "The Beyond One", 1, "at a Gate", {XAX: "OW: Abomination"}),
        shut("OW-05", "OW", "Awaken Yog-Sothoth", 6, "a Spawn"),
        shut("OW-20", "OW", "Dread Curse of Azathoth", 2, "an enemy", {XAX: "OW: Abomination"}),
        shut("SL-02", "SL", "Death from Below", 0, "a unit on the map", phase=DOOM_TURN),
        shut("SL-04", "SL", "Awaken Tsathoggua", 8, "Formless Spawn"),
        shut(
            "SL-06",
            "SL",
            "Lethargy",
            0,
            "No enemy",
            {XAX: "SL: Tsathoggua"},
            power=0,
            SL={"power": 1},
        ),
        shut(
            "SL-17",
            "SL",
            "Capture Monster",
            1,
            "an enemy Monster",
            {XAX: "SL: Tsathoggua | CC: Acolyte"},
        ),
        shut(
            "SL-19",
            "SL",
            "Cursed Slumber",
            1,
            "Gate that you control",
            {XAX: "SL: Wizard | CC: Gate, Acolyte"},
        ),
        shut("SL-22", "SL", "Ancient Sorcery", 1, "a Serpent Man on the map"),
        shut(
            "SL-22",
            "SL",
            "Ancient Sorcery",
            1,
            "an enemy that has none",
            {XAX: "SL: Serpent Man"},
            SL={"books": 6, "borrowed": ["great-cthulhu", "crawling-chaos"]},
        ),
        shut("WW-06", "WW", "Awaken Ithaqua", 6, "a Gate where", WW={"awakened": ["Rhan-Tegoth"]}),
        shut("WW-06", "WW", "Awaken Ithaqua", 6, "Rhan-Tegoth must", {POLAR: "WW: Gate, Acolyte"}),
        shut(
            "AN-06",
            "AN",
            "Build Cathedral",
            1,
            "Needs a Cultist",
            tokens={"Cathedral": [XAX, TOXIN, LAB]},
        ),
        shut("TT-09", "TT", "Awaken Ubbo-Sathla", 6, "a High Priest"),
        shut("TT-17", "TT", "Remove Gate", 0, "your start area", {XAX: "TT: Gate, Acolyte"}, TT={}),
        shut("TT-27", "TT", "Idolatry", 1, "start glyph", {OVERLOOK: "TT: Acolyte"}),
        shut(
            "TT-34",
            "TT",
            "Dark Rituals",
            0,
            "an enemy start area",
            {XAX: "TT: High Priest"},
            TT=LENG,
        ),
        shut(
            "TT-37",
            "TT",
            "Surprise!",
            2,
            "an enemy Acolyte",
            {XAX: "TT: Acolyte | CC: Nightgaunt"},
            TT=LENG,
        ),
        shut("DS-03", "DS", "Psychosis", 0, "in your pool", {XAX: "DS: 6 Acolytes"}),
        shut("DS-04", "DS", "Traitors!", 1, "Face down", DS=only("DS")),
        shut("DS-10", "DS", "Awaken Avatar Thesis", 0, "a Larva Thesis"),
        shut("DS-13", "DS", "Awaken Avatar Antithesis", 8, "Avatar Thesis must"),
        shut("DS-14", "DS", "Awaken Avatar Synthesis", 8, "Avatar Thesis must"),
        shut(
            "DS-14",
            "DS",
            "Awaken Avatar Synthesis",
            8,
            "Avatar Antithesis must",
            {XAX: "DS: Avatar Thesis, Larva Synthesis"},
        ),
        shut(
            "DS-27",
            "DS",
            "Chaos Gate",
            1,
            "a spare",
            dict.fromkeys((XAX, POLAR, KNATH), "Chaos Gate"),
        ),
        shut("DS-28", "DS", "Animate Matter", 1, "your Chaos Gate", {XAX: "Chaos Gate"}),
        shut(
            "DS-30",
            "DS",
            "Traitors!",
            1,
            "an enemy's pool",
            {XAX: "DS: Chaos Gate, Acolyte", POLAR: "GC: 6 Acolytes | CC: 6 Acolytes"},
        ),
        shut("DS-32", "DS", "Undirected Energy", 1, "Avatar Thesis"),
        shut("DS-33", "DS", "Fiendish Growth", 1, "Avatar Antithesis"),
        shut("DS-34", "DS", "Consummation", 1, "face down"),
        shut("BB-13", "BB", "Awaken Bastet", 6, "all four kinds"),
        shut("BB-18", "BB", "Requires Attention", 5, "Needs Bastet", phase=DOOM_TURN),
        shut("BB-29", "BB", "Catnapping", 1, "beside an enemy", {XAX: "BB: Bastet"}),
    ],
)
def test_a_barred_action_shows_its_price_and_what_it_needs(areas, keys, button, price, why):
    shown, reason = barred(table(areas, **keys))[button]
    assert shown == price
    assert why in reason


@pytest.mark.rule("YS-21")
def test_neither_journey_may_follow_the_other():
    t = table({XAX: f"{KING}, Hastur", POLAR: "GC: Acolyte"}, YS={"books": 6})
    found = barred(t.answer("YS", "He Who"))
    second = (1, "This cannot be your second Action.")
    assert found["The Screaming Dead"] == found["He Who Is Not to Be Named"] == second


@pytest.mark.rule("AN-07")
def test_with_all_four_cathedrals_built_the_button_goes():
    t = table({KNATH: "AN: Acolyte"}, AN=only("AN"), tokens={"Cathedral": [XAX, TOXIN, LAB, POLAR]})
    assert not t.offers("Build Cathedral")
    assert "Build Cathedral" not in barred(t)
