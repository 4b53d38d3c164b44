import pytest

from game.wars.wording import chip_name
from tests.wars.scenario import (
    BADLANDS,
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    OXYGEN,
    POLAR,
    TOXIN,
    XAX,
    any_size,
    table,
)
from tests.wars.stories import cost, move, targets, unlocked


@pytest.mark.rule("CW-25")
def test_recruit_beside_any_own_unit():
    t = table({XAX: "GC: Deep One", POLAR: "CC: Gate, Acolyte"})
    assert targets(t, "Recruit Acolyte") == {XAX}
    t.answer("GC", "Recruit")
    assert (t.units("GC", XAX), t["GC"].power) == ({"Deep One": 1, "Acolyte": 1}, 7)


@pytest.mark.rule("CW-25")
def test_with_nothing_on_the_map_recruit_anywhere():
    t = table(GC={})
    assert len(targets(t, "Recruit Acolyte")) == len(t.game.areas)


@pytest.mark.rule("CW-05", "CW-04")
def test_captives_are_not_in_the_pool():
    t = table({XAX: "GC: 5 Acolytes"}, CC={"captives": "GC: Acolyte"})
    assert t.why_not("Recruit Acolyte") == "None is left in your pool."


@pytest.mark.rule("CW-26")
def test_summon_at_a_controlled_gate():
    t = table({XAX: "GC: Gate, Acolyte", POLAR: "Gate | GC: Deep One", TOXIN: "GC: Acolyte"})
    assert targets(t, "Summon Starspawn") == {XAX}
    t.answer("GC", "Summon Starspawn")
    assert (t.units("GC", XAX)["Starspawn"], t["GC"].power, t.asked) == (1, 5, "CC")


@pytest.mark.rule("CW-21")
def test_what_is_too_dear_or_has_no_target_is_not_offered():
    t = table({XAX: "GC: Gate, Acolyte"}, power=2)
    assert {t.button(move) for move in t.moves("Summon")} == {
        "Summon Deep One",
        "Summon Shoggoth",
    }
    assert t.why_not("Summon Starspawn") == "Needs 3 Power; you have 2."
    assert not t.offers("Capture")


@pytest.mark.rule("CW-27")
def test_a_god_in_play_cannot_be_awakened_but_a_lost_one_can():
    forces = {XAX: "CC: Gate, Acolyte, Nyarlathotep | GC: Deep One"}
    assert not table(forces, power=10).offers("Awaken")
    t = table(forces, seats="GC CC YS", power=10, dice=[6], GC=unlocked("kill-one"))
    assert t.answer("GC", "Battle").answer("CC", "Nyarlathotep").offers("Awaken Nyarlathotep")


@pytest.mark.rule("CW-28", "CW-34", "CW-38")
def test_a_cultist_builds_a_gate_among_enemies_and_steps_on():
    t = table(
        {XAX: "GC: Acolyte | CC: Nightgaunt", POLAR: "GC: Gate, Acolyte", LAB: "GC: Deep One"}
    )
    assert targets(t, "Build Gate") == {XAX}
    assert (t.answer("GC", "Build Gate").gate(XAX), t["GC"].power) == ("GC", 5)


@pytest.mark.rule("CW-07")
def test_gates_never_run_out():
    *others, last = [area.name for area in any_size("yuggoth-8").areas]
    t = table(dict.fromkeys(others, "Gate") | {last: "CC: Acolyte"}, board="yuggoth-8", turn="CC")
    t.until("CC", "action").answer("CC", "Build Gate")
    assert len(t.state.gates) == len(others) + 1 > 30


@pytest.mark.rule("CW-29", "CW-06")
def test_one_move_takes_units_from_anywhere_one_step_each():
    t = table({METHANE: "GC: Deep One | CC: Nyarlathotep", XAX: "GC: Acolyte"})
    assert len(t.matching("Move Deep One")) == 3
    t.answer("GC", "Move Deep One", f"to {XAX}")
    assert not t.offers("Deep One")
    t.answer("GC", "Move Acolyte", f"to {METHANE}")
    assert (t.units("GC", XAX), t.units("GC", METHANE)) == ({"Deep One": 1}, {"Acolyte": 1})
    assert (t["GC"].power, t.asked, t.state.dice.used) == (6, "CC", 0)


@pytest.mark.rule("CW-29", "CW-21")
def test_a_move_stops_when_the_power_does():
    t = table({XAX: "GC: 3 Acolytes"}, GC={"power": 1}).answer("GC", "Move", METHANE)
    assert (t.units("GC", METHANE), t.asked) == ({"Acolyte": 1}, "CC")


@pytest.mark.rule("CW-31")
@pytest.mark.parametrize(
    ("forces", "legal"),
    [
        ("BG: 3 Dark Young | GC: Acolyte, Starspawn", False),
        ("YS: King in Yellow | GC: Acolyte, Starspawn", True),
        ("CC: Nightgaunt | GC: Acolyte | YS: Hastur", True),
        ("YS: Hastur | GC: Acolyte, Cthulhu", False),
        ("YS: 6 Acolytes | GC: Acolyte", False),
    ],
)
def test_example_capture_ranks(forces, legal):
    assert table({XAX: forces}).offers("Capture from Great Cthulhu") == legal


@pytest.mark.rule("CW-32", "CW-11", "CW-36")
def test_the_victim_picks_the_captive_and_no_cultist_inherits_the_gate():
    t = table({XAX: "GC: Deep One | YS: Gate, 2 Acolytes"}, YS={"power": 0})
    t.answer("GC", "Capture").answer("YS", "on the Gate")
    assert (t.gate(XAX), t.pool("YS", "Acolyte"), t["GC"].power) == ("abandoned", 4, 7)
    assert t.units("YS", XAX) == {"Acolyte": 1}


@pytest.mark.rule("CW-33")
def test_passing_gives_up_all_power():
    t = table(GC={}).answer("GC", "Pass")
    assert (t["GC"].power, t.asked) == (0, "CC")


@pytest.mark.rule("CW-34", "CW-35")
def test_only_a_cultist_takes_a_gate_and_never_an_enemys():
    t = table({XAX: "GC: Acolyte | CC: Gate, Acolyte", POLAR: "Gate | GC: Cthulhu"})
    assert (t.offers("Control"), t.gate(XAX), t.gate(POLAR)) == (False, "CC", "abandoned")


@pytest.mark.rule("CW-35", "CW-38")
def test_a_gate_left_on_purpose_is_not_retaken_unasked():
    t = table({XAX: "Gate | GC: Acolyte"})
    assert t.gate(XAX) == "GC"
    t.answer("GC", "Abandon Gate").answer("GC", "Recruit").until("GC", "action")
    assert t.gate(XAX) == "abandoned"
    assert (t.answer("GC", "Control Gate").gate(XAX), t["GC"].power) == ("GC", 7)


@pytest.mark.rule("CW-35")
def test_the_unit_on_a_gate_can_be_swapped():
    t = table({XAX: "BG: Gate, Acolyte, Dark Young"}, BG={"books": ["The Red Sign"]})
    assert t.answer("BG", "Control Gate with Dark Young").offers("Dark Young on the Gate")


@pytest.mark.rule("CW-02")
def test_what_names_an_acolyte_skips_other_cultists():
    forces = {XAX: "GC: Deep One | CC: High Priest"}
    t = table(forces, GC={"books": ["Dreams"]}, options={"high_priests": True})
    assert (t.offers("Dreams"), t.offers("Capture")) == (False, True)


@pytest.mark.rule("CW-93")
def test_a_pledge_that_came_to_nothing_binds_nobody():
    t = table({XAX: "CC: Nyarlathotep"}, CC={"books": ["The Thousand Forms"]}, dice=[6])
    t.answer("CC", "Forms").answer("GC", "Pledge 5").answer("BG", "Nothing").answer("GC", "Nothing")
    assert t.answer("BG", "Nothing")["GC"].power == 8


@pytest.mark.rule("CW-25", "CW-26")
def test_recruiting_is_for_cultists_and_summoning_for_monsters():
    t = table({XAX: "CC: Gate, Acolyte"})
    offered = {t.button(move): move.cost for move in t.moves("Recruit") + t.moves("Summon")}
    assert offered == {
        "Recruit Acolyte": 1,
        "Summon Nightgaunt": 1,
        "Summon Flying Polyp": 2,
        "Summon Hunting Horror": 3,
    }


@pytest.mark.rule("CW-04", "CW-25", "CW-26")
def test_a_holding_zone_is_no_area():
    t = table({"Cursed Slumber": "SL: Gate, Acolyte"})
    assert len(targets(t, "Recruit Acolyte")) == len(t.game.areas)
    assert [t.offers(verb) for verb in ("Summon", "Move", "Build", "Abandon")] == [False] * 4


@pytest.mark.rule("CW-26", "CW-35", "CW-38")
def test_the_first_area_of_the_map_is_like_any_other():
    first = any_size("yuggoth-5").areas[0].name
    t = table({first: "Gate | CC: Acolyte"})
    assert (t.gate(first), targets(t, "Summon Nightgaunt")) == ("CC", {first})
    assert targets(t, "Abandon Gate") == {first}


@pytest.mark.rule("CW-28", "CW-34")
@pytest.mark.parametrize("gate", ["CC: Gate, Acolyte", "Gate"])
def test_no_gate_is_built_where_one_stands(gate):
    assert not table({XAX: f"GC: Acolyte | {gate}"}).offers("Build Gate")


@pytest.mark.rule("CW-29")
def test_a_unit_steps_to_the_adjacent_areas_only():
    assert targets(table({METHANE: "GC: Acolyte"}), "Move") == {XAX, KNATH, EMPTINESS}


def test_two_steps_reach_further_but_never_back():
    reached = targets(table({METHANE: "CC: Acolyte"}), "Move")
    assert {XAX, OXYGEN, POLAR} < reached and len(reached) == 13
    assert METHANE not in reached


@pytest.mark.rule("CW-29")
def test_the_last_power_moves_a_second_unit_but_no_third():
    t = table({XAX: "GC: 3 Acolytes"}, GC={"power": 2}).answer("GC", "Move", f"to {METHANE}")
    assert cost(t, "Move", f"to {KNATH}") == 1
    t.answer("GC", "Move", f"to {KNATH}")
    assert (t.units("GC", XAX), t["GC"].power, t.asked) == ({"Acolyte": 1}, 0, "CC")


@pytest.mark.rule("CW-21")
def test_a_surcharge_is_part_of_the_price_and_is_paid_once_in_a_move():
    sheet = {"books": ["Ice Age"]}
    t = table({XAX: "GC: 3 Acolytes"}, WW=sheet, tokens={"Ice Age": [KNATH]})
    assert [(m.cost, m.toll) for m in t.moves("Move", f"to {KNATH}")] == [(2, 1)]
    t.answer("GC", "Move", f"to {METHANE}")
    assert (cost(t, "Move", f"to {KNATH}"), cost(t, "Move", f"to {METHANE}")) == (2, 1)
    t.answer("GC", "Move", f"to {KNATH}")
    assert cost(t, "Move", f"to {KNATH}") == 1
    assert t.answer("GC", "Move", f"to {KNATH}")["GC"].power == 4


@pytest.mark.rule("CW-35")
def test_gate_control_bears_no_surcharge():
    t = table({XAX: "GC: Gate, Acolyte"}, WW={"books": ["Ice Age"]}, tokens={"Ice Age": [XAX]})
    assert (cost(t, "Recruit"), cost(t, "Abandon Gate")) == (2, 0)
    assert cost(t.answer("GC", "Abandon Gate"), "Control Gate") == 0


@pytest.mark.rule("CW-31")
@pytest.mark.parametrize(
    ("forces", "legal"),
    [
        ("GC: Deep One | CC: Acolyte", True),
        ("GC: Deep One | CC: Acolyte, Nightgaunt", False),
        ("GC: Cthulhu | CC: Nightgaunt", False),
        ("GC: Cthulhu, Acolyte | CC: Acolyte, Nightgaunt", True),
        ("GC: Deep One | CC: Acolyte, Nyarlathotep", False),
        ("GC: Deep One | BB: Earth Cat", False),
    ],
)
def test_a_capture_needs_a_cultist_and_the_best_unit_of_each_side_counts(forces, legal):
    assert table({XAX: forces}).offers("Capture from") is legal


@pytest.mark.rule("CW-35")
def test_a_keeper_is_swapped_only_for_a_unit_that_differs():
    assert not table({XAX: "GC: Gate, 2 Acolytes"}).offers("Control Gate")
    t = table({XAX: "GC: Gate, Acolyte, dormant Acolyte"})
    assert [move.unlimited for move in t.moves("Control Gate") + t.moves("Abandon")] == [True] * 2


@pytest.mark.rule("CW-35")
def test_an_enemys_gate_cannot_be_abandoned_and_an_abandoned_one_not_again():
    t = table({POLAR: "GC: Deep One | Gate", XAX: "CC: Gate, Acolyte", LAB: "GC: Gate, Acolyte"})
    assert targets(t, "Abandon Gate") == {LAB}


@pytest.mark.rule("CW-38")
@pytest.mark.parametrize(
    ("units", "keeper"),
    [
        ("Acolyte, Brain Cylinder, Dark Young", "Dark Young on the Gate"),
        ("dormant Acolyte, Brain Cylinder", "Brain Cylinder on the Gate"),
        ("Acolyte, dormant Acolyte", "Acolyte on the Gate (dormant)"),
        ("Acolyte, High Priest", "Acolyte on the Gate"),
    ],
)
def test_a_gate_is_taken_with_the_unit_least_likely_to_leave(units, keeper):
    sheet = {"books": ["The Red Sign"]}
    t = table({XAX: f"Gate | BG: {units}"}, BG=sheet, options={"high_priests": True})
    chip = t.game.chip(t.state.units[t.state.gates[0].keeper])
    assert chip_name(t.game, chip, 0) == keeper


@pytest.mark.rule("CW-38")
def test_a_gate_retaken_by_hand_is_taken_unasked_again():
    t = table({XAX: "GC: Gate, 2 Acolytes"}).answer("GC", "Abandon").answer("GC", "Control Gate")
    assert move(t, "GC", ("Acolyte on the Gate", XAX, KNATH)).gate(XAX) == "GC"


@pytest.mark.rule("CW-38")
def test_a_gate_left_on_purpose_is_open_to_others():
    t = table({XAX: "GC: Gate, Acolyte | CC: Acolyte"}).answer("GC", "Abandon Gate")
    assert t.answer("GC", "Pass").gate(XAX) == "CC"


@pytest.mark.rule("CW-94")
def test_gates_change_hands_twenty_times_in_a_turn_at_most():
    t = table({XAX: "GC: Gate, Acolyte"})
    for _ in range(10):
        t.answer("GC", "Abandon Gate").answer("GC", "Control Gate")
    assert not t.offers("Abandon Gate")
    assert t.answer("GC", "Recruit").until("GC", "action").offers("Abandon Gate")


@pytest.mark.rule("BB-31")
@pytest.mark.parametrize(
    ("action", "fare"),
    [(("Avatar", BADLANDS), 1), (("Recruit", "Moon"), 0), (("Surgery", "Moon"), 0)],
)
def test_only_an_action_that_takes_a_unit_to_another_area_is_a_departure(action, fare):
    areas = {"Moon": "BG: Shub-Niggurath, Acolyte", LAB: "BG: Gate, Acolyte", BADLANDS: "BG: Ghoul"}
    t = table(areas, BB={"books": 6}).answer("BG", *action)
    assert t.until("BB", "action")["BB"].power == 8 + fare
