"""What each faction's sheet prints: its figures, its place in the set-up, its progress."""

import pytest

from game.wars.abilities.sources import faction_of
from game.wars.model.events import Marked
from tests.wars.factions.sheets import play
from tests.wars.scenario import (
    AMMONIA,
    METHANE,
    OXYGEN,
    POLAR,
    XAX,
    new_table,
    table,
)

# Name, type, count, cost and Combat. A Combat that varies is None.
ROSTERS = {
    "GC": [
        ("Deep One", "M", 4, 1, 1),
        ("Shoggoth", "M", 2, 2, 2),
        ("Starspawn", "M", 2, 3, 3),
        ("Cthulhu", "G", 1, 10, 6),
    ],
    "CC": [
        ("Nightgaunt", "M", 3, 1, 0),
        ("Flying Polyp", "M", 3, 2, 1),
        ("Hunting Horror", "M", 2, 3, 2),
        ("Nyarlathotep", "G", 1, 10, None),
    ],
    "BG": [
        ("Ghoul", "M", 2, 1, 0),
        ("Fungi from Yuggoth", "M", 4, 2, 1),
        ("Dark Young", "M", 3, 3, 2),
        ("Shub-Niggurath", "G", 1, 8, None),
    ],
    "YS": [
        ("Undead", "M", 6, 1, 1),
        ("Byakhee", "M", 4, 2, 1),
        ("King in Yellow", "G", 1, 4, 0),
        ("Hastur", "G", 1, 10, None),
    ],
    "OW": [
        ("Mutant", "M", 4, 2, 1),
        ("Abomination", "M", 3, 3, 2),
        ("Spawn of Yog-Sothoth", "M", 2, 4, 3),
        ("Yog-Sothoth", "G", 1, 6, None),
    ],
    "SL": [
        ("Wizard", "M", 2, 1, 0),
        ("Serpent Man", "M", 3, 2, 1),
        ("Formless Spawn", "M", 4, 3, None),
        ("Tsathoggua", "G", 1, 8, None),
    ],
    "WW": [
        ("Wendigo", "M", 4, 1, 1),
        ("Gnoph-Keh", "M", 4, 4, 3),
        ("Rhan-Tegoth", "G", 1, 6, 3),
        ("Ithaqua", "G", 1, 6, None),
    ],
    "AN": [("Un-Man", "M", 3, 3, 0), ("Reanimated", "M", 3, 4, 2), ("Yothan", "T", 3, 6, 7)],
    "TT": [
        ("High Priest", "C", 3, 3, 0),
        ("Proto-Shoggoth", "M", 6, 2, 1),
        ("Ubbo-Sathla", "G", 1, 6, None),
    ],
    "DS": [
        ("Larva Thesis", "M", 2, 1, None),
        ("Larva Antithesis", "M", 2, 1, None),
        ("Larva Synthesis", "M", 2, 1, None),
        ("Avatar Thesis", "G", 1, 0, None),
        ("Avatar Antithesis", "G", 1, 8, None),
        ("Avatar Synthesis", "G", 1, 8, 5),
    ],
    "BB": [
        ("Earth Cat", "M", 6, 1, 0),
        ("Cat from Mars", "M", 2, 2, 1),
        ("Cat from Saturn", "M", 2, 3, 2),
        ("Cat from Uranus", "M", 2, 4, 3),
        ("Bastet", "G", 1, 6, 0),
    ],
}


@pytest.mark.parametrize("code", ROSTERS)
def test_the_pool_holds_the_figures_of_the_unit_table(code):
    t = table(**{code: {}})
    kinds = {unit.kind for unit in t.game.pool(0) if unit.name != "Brain Cylinder"}
    found = {(k.name, k.type.value[0], t.pool(code, k.name), k.cost, k.combat) for k in kinds}
    acolytes = [] if code == "BB" else [("Acolyte", "C", 6, 1, 0)]
    assert found == {*acolytes, *ROSTERS[code]}


def test_the_zones_keep_the_numbers_that_saves_know_them_by():
    zones = ("Submerged", "Cursed Slumber", "Ancient Sorcery")
    assert [table(GC={}, SL={}).place(zone) for zone in zones] == [-10, -20, -21]


@pytest.mark.rule("EX-02", "CW-14")
def test_those_who_pick_a_start_do_so_in_a_fixed_order_whatever_their_seats():
    t = play(new_table("OW WW TT AN"), f"AN: {XAX}; TT: {OXYGEN}; TT: Tsang; WW: {POLAR}")
    assert (t.asked, t.topic) == ("OW", "start")


@pytest.mark.rule("CW-15")
@pytest.mark.parametrize("seed", range(4))
def test_great_cthulhu_opens_from_any_seat(seed):
    t = new_table("CC BG GC", seed=seed)
    assert t.called(t.state.first) == "GC"


@pytest.mark.parametrize(
    ("code", "mark"),
    [pytest.param("TT", "growth", marks=pytest.mark.rule("TT-01")), ("DS", "azathoth")],
)
def test_a_factions_counter_starts_at_nothing(code, mark):
    t = new_table(f"{code} GC CC")
    assert t[code].marks == {mark: 0}


def test_a_change_of_either_counter_is_shown():
    t = table(TT={"awakened": ["Ubbo-Sathla"]}, phase="doom-turn", dice=[4])
    assert [(e.mark, e.value) for e in t.events(Marked)] == [("growth", 4)]
    t = play(table({XAX: "DS: Larva Thesis"}), "DS: Awaken; DS: Thesis 3,")
    assert [(e.mark, e.value) for e in t.events(Marked)] == [("azathoth", 3)]


def gates(holder, *areas):
    return dict.fromkeys(areas, f"{holder}: Gate, Acolyte" if holder else "Gate")


def progress(rule, code, requirement, areas, shown, **keys):
    return pytest.param(
        code,
        requirement,
        areas,
        keys,
        shown,
        marks=pytest.mark.rule(rule),
        id=f"{requirement}-{shown}",
    )


@pytest.mark.parametrize(
    ("code", "requirement", "areas", "keys", "shown"),
    [
        progress(
            "GC-10", "GC", "ocean-gates", gates("GC", POLAR, XAX) | gates("", METHANE), (1, 3)
        ),
        progress("GC-10", "GC", "ocean-gates", gates("", POLAR, METHANE, OXYGEN, AMMONIA), (4, 4)),
        progress(
            "GC-10",
            "GC",
            "ocean-gates",
            gates("", POLAR, METHANE, OXYGEN) | gates("SL", "Cursed Slumber"),
            (0, 3),
        ),
        progress("CC-11", "CC", "three-gates", gates("CC", XAX, POLAR), (2, 3), power=7),
        progress("CC-11", "CC", "three-gates", gates("CC", XAX, POLAR), (9, 12), power=9),
        progress("CC-12", "CC", "four-gates", gates("CC", XAX), (1, 4), power=3),
        progress("CC-12", "CC", "four-gates", gates("CC", XAX), (4, 15), power=4),
        progress("BG-10", "BG", "share-areas", {XAX: "BG: Ghoul | GC: Acolyte"}, (1, 2)),
        progress("OW-10", "OW", "eight-gates", gates("", XAX), (2, 8), BB={}),
        progress(
            "OW-12",
            "OW",
            "enemy-gates",
            {XAX: "OW: Gate, Acolyte", POLAR: "OW: Mutant | CC: Gate, Acolyte"},
            (1, 2),
        ),
        progress("OW-14", "OW", "gods-meet", {XAX: "OW: Mutant | GC: Cthulhu"}, (0, 1)),
        progress("WW-12", "WW", "far-gate", gates("", POLAR), (1, 1), WW={"start": XAX}),
        progress("WW-13", "WW", "six-books", {}, (4, 6), CC={"books": 4}),
        progress("TT-14", "TT", "rival-ritual", {}, (9, 15), CC={"doom": 9}, TT={"doom": 20}),
        progress("DS-23", "DS", "three-larvae", {XAX: "DS: Larva Thesis, Larva Thesis"}, (1, 3)),
        progress("BB-21", "BB", "empty-moon", {"Moon": "BB: 2 Earth Cats"}, (4, 6)),
        progress("BB-23", "BB", "start-areas", {METHANE: "BB: Earth Cat"}, (1, 2)),
    ],
)
def test_how_far_a_requirement_has_come(code, requirement, areas, keys, shown):
    t = table(areas, **{code: {}, **keys})
    seat = t.seat(code)
    assert faction_of(t.game, seat).requirements[requirement].gauge(t.game, seat) == shown
