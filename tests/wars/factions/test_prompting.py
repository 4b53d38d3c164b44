"""When an ability interrupts play, and what it shows before it is used."""

import pytest

from game.core.questions import Standing
from tests.wars.factions.sheets import only, play
from tests.wars.scenario import (
    KNATH,
    METHANE,
    POLAR,
    TOXIN,
    XAX,
    table,
)
from tests.wars.stories import MISSES, unlocked

PRESSING, ROUTINE = Standing.PRESSING, Standing.ROUTINE
ASCENDING = "Dragon Ascending"


@pytest.mark.parametrize(
    ("own", "theirs", "standing"), [(0, 7, PRESSING), (0, 6, ROUTINE), (1, 9, ROUTINE)]
)
def test_dragon_ascending_presses_a_spent_opener_who_could_gain_six(own, theirs, standing):
    sheets = {"OW": only("OW", ASCENDING, power=own), "CC": {"power": theirs}}
    t = table({XAX: "CC: Acolyte"}, power=0, reactions=True, **sheets).answer("CC", "Recruit")
    assert (t.asked, t.question.standing) == ("OW", standing)


@pytest.mark.parametrize(("acolytes", "standing"), [(6, PRESSING), (5, ROUTINE)])
def test_in_gather_power_it_presses_even_an_opener_who_has_power(acolytes, standing):
    gates = dict.fromkeys((POLAR, KNATH, TOXIN), "BG: Gate, Dark Young")
    sheets = {"OW": only("OW", ASCENDING), "BG": only("BG", "The Red Sign")}
    areas = {XAX: f"OW: Gate, 6 Acolytes | BG: {acolytes - 1} Acolytes", **gates}
    t = table(areas, phase="gather", reactions=True, **sheets)
    assert (t["OW"].power, t["BG"].power, t.question.standing) == (8, 8 + acolytes, standing)


def test_dragon_ascending_presses_for_any_gain_as_the_phase_is_about_to_end():
    sheets = {"OW": only("OW", ASCENDING), "WW": only("WW", power=1, resting=True)}
    assert table(power=0, reactions=True, **sheets).question.standing is PRESSING


@pytest.mark.rule("OW-24", "OW-25")
def test_dragon_ascending_names_only_the_richer_enemies():
    t = table(OW=only("OW", ASCENDING, power=4), GC={"power": 4}, CC={"power": 5})
    assert [o.label for o in t.matching(ASCENDING)] == [
        f"{ASCENDING}, rise to Crawling Chaos' 5 Power"
    ]


@pytest.mark.parametrize(
    ("full", "power", "standing"),
    [("GC CC", 0, PRESSING), ("GC", 0, ROUTINE), ("GC CC", 2, ROUTINE)],
)
def test_the_book_on_demand_presses_only_at_the_end_of_a_phase_with_every_sign_due(
    full, power, standing
):
    sheets = {code: only(code) for code in full.split()}
    own = unlocked("six-books") | {"power": 0}
    t = table(seats="GC WW CC", WW=own, power=power, reactions=True, **sheets)
    if power:
        t.answer("GC", "Recruit Acolyte", XAX)
    assert (t.asked, t.question.standing) == ("WW", standing)


def test_at_a_large_table_three_signs_are_all_that_it_waits_for():
    sheets = {code: only(code) for code in ("GC", "CC", "BG")}
    t = table(WW=unlocked("six-books"), YS={}, power=0, reactions=True, **sheets)
    assert (t.question.standing, t.labels[0]) == (PRESSING, "Claim a spellbook and 3 Elder Signs")


def test_devolve_does_not_press_while_no_acolyte_is_hunted():
    t = table({XAX: "CC: Acolyte", POLAR: "GC: Acolyte"}, GC={"books": ["Devolve"]}, reactions=True)
    assert t.answer("CC", "Recruit").question.standing is ROUTINE


@pytest.mark.parametrize(("power", "standing"), [(1, None), (0, ROUTINE)])
def test_a_nexus_with_only_gate_control_to_offer_is_routine(power, standing):
    areas = {XAX: "GC: Deep One | SL: Gate, Acolyte, Wizard"}
    t = table(areas, SL=only("SL", "Energy Nexus", power=power), reactions=True)
    assert (t.answer("GC", "Battle").topic, t.question.standing) == ("Energy Nexus", standing)


@pytest.mark.parametrize(
    ("areas", "keys", "words", "warning"),
    [
        ({}, {"OW": only("OW", ASCENDING), "CC": {"power": 9}}, ASCENDING, "only once"),
        ({XAX: "WW: Ithaqua"}, {"seats": "WW CC"}, "Give up Ithaqua", "6 Doom"),
        ({XAX: "TT: Gate, Acolyte"}, {"TT": {"start": XAX}}, "Remove Gate", "leaves the map"),
    ],
)
def test_what_cannot_be_taken_back_comes_with_a_warning(areas, keys, words, warning):
    t = table(areas, **keys)
    (grave,) = t.moves(words)
    assert warning in t.game.warning(t.question, grave)


@pytest.mark.parametrize(
    ("areas", "keys", "label"),
    [
        (
            {XAX: "BG: Shub-Niggurath", POLAR: "Slime Mold"},
            {},
            f"Avatar with Slime Mold in {POLAR}",
        ),
        (
            {XAX: "BG: Shub-Niggurath", POLAR: "GC: Acolyte"},
            {},
            f"Avatar with Great Cthulhu in {POLAR}",
        ),
        ({XAX: "YS: King in Yellow, Undead"}, {}, f"Desecrate {XAX} (2 in 6)"),
        ({XAX: "YS: King in Yellow, 6 Undead"}, {}, f"Desecrate {XAX} (6 in 6)"),
        (
            {XAX: "SL: Tsathoggua | Slime Mold"},
            {"SL": {"books": 6}},
            f"Capture Monster, an uncontrolled Slime Mold in {XAX}",
        ),
        (
            {XAX: "SL: Tsathoggua | BG: Ghoul"},
            {"SL": {"books": 6}},
            f"Capture Monster, from Black Goat in {XAX}",
        ),
        ({XAX: "WW: Acolyte", POLAR: "GC: Cthulhu"}, {}, "Hibernate with 9 Power"),
        (
            {XAX: "DS: Avatar Synthesis | CC: Acolyte"},
            {},
            f"Battle Crawling Chaos in {XAX}, 5 dice against 0",
        ),
    ],
)
def test_a_label_tells_what_the_action_is_aimed_at_or_would_yield(areas, keys, label):
    assert label in table(areas, **keys).labels


@pytest.mark.parametrize(
    ("gate", "rival"), [("OW: Gate, Acolyte", ""), ("CC: Gate, Acolyte", "CC")]
)
def test_the_beyond_one_names_a_rival_only_for_an_enemys_gate(gate, rival):
    t = table({XAX: f"OW: Abomination | {gate}"})
    assert {move.rival for move in t.under("The Beyond One")} == {t.seat(rival)}


def test_channel_power_tells_the_hits_of_both_sides():
    areas = {XAX: "OW: Spawn of Yog-Sothoth | GC: Starspawn"}
    t = table(areas, OW=only("OW", "Channel Power"), dice=[6, 4, 1, 5, 1, 1]).answer("OW", "Battle")
    assert "you have 2 hits against 1" in t.decision.prompt


@pytest.mark.parametrize(
    ("enemy", "aim"), [("Watcher", "weaken the Watcher"), ("YS: Hastur", "Eliminate")]
)
def test_unholy_ground_tells_what_a_cathedral_would_buy(enemy, aim):
    sheet, tokens = only("AN", "Unholy Ground"), {"Cathedral": [XAX]}
    t = table({XAX: f"AN: Reanimated | {enemy}"}, AN=sheet, tokens=tokens, dice=MISSES)
    assert aim in t.answer("AN", "Battle").decision.prompt


@pytest.mark.parametrize(
    ("code", "keys", "script"),
    [
        pytest.param(
            "AN",
            {"phase": "doom-turn"},
            f"AN: Dematerialization + {METHANE}",
            marks=pytest.mark.rule("AN-03"),
        ),
        pytest.param(
            "TT",
            {"TT": {"books": ["Idolatry"]}},
            f"TT: Idolatry + {METHANE}",
            marks=pytest.mark.rule("TT-27"),
        ),
    ],
)
def test_the_units_picked_so_far_are_drafted_and_the_rest_may_stay(code, keys, script):
    t = play(table({XAX: f"{code}: 3 Acolytes"}, **keys), script)
    assert [area for _, area in t.state.draft] == [t.place(METHANE)]
    t.answer(code, "Done")
    assert (t.state.draft, t.units(code, METHANE), t.units(code, XAX)) == (
        [],
        {"Acolyte": 1},
        {"Acolyte": 2},
    )
