import pytest

from game.core.questions import Standing
from tests.wars.scenario import EMPTINESS, KNATH, LAB, POLAR, XAX, new_table, table
from tests.wars.stories import MISSES, cost, move, targets

PRIEST, OATH, ON = "High Priest", "Unspeakable Oath", {"high_priests": "on"}


def priests(areas, **keys):
    return table(areas, options=ON, **keys)


@pytest.mark.rule("HP-01")
@pytest.mark.parametrize(("option", "counts"), [("on", [1, 3, 0]), ("off", [0, 3, 0])])
def test_who_owns_high_priests(option, counts):
    t = new_table("GC TT BB", options={"high_priests": option})
    assert [t.pool(code, PRIEST) for code in ("GC", "TT", "BB")] == counts


@pytest.mark.rule("HP-02", "HP-03")
def test_he_is_recruited_for_three_without_a_gate_and_can_build_one():
    t = priests({XAX: "GC: Deep One"}, CC={"power": 0}, BG={"power": 0})
    assert cost(t, f"Recruit {PRIEST}") == 3
    t.answer("GC", f"Recruit {PRIEST}").answer("GC", "Build Gate")
    assert (t.gate(XAX), t["GC"].power) == ("GC", 2)


@pytest.mark.rule("HP-03", "HP-05")
def test_a_declared_capture_is_too_late_for_the_oath_and_he_is_worth_one_power():
    t = priests({XAX: f"CC: Nightgaunt | GC: {PRIEST}"}, reactions=True, power=0, CC={"power": 1})
    t.answer("CC", "Capture").answer("CC", "Madness")
    assert (t.gathered("CC"), t.gathered("GC")) == (1, 0)
    assert OATH not in t.log


@pytest.mark.rule("HP-03", "HP-06")
def test_the_oath_after_income_makes_him_first_player():
    areas = {
        XAX: f"GC: Gate, 5 Acolytes, {PRIEST}",
        POLAR: "GC: Gate, Acolyte",
        KNATH: "SL: Gate, 4 Acolytes",
        LAB: "SL: Gate, Acolyte",
        EMPTINESS: "SL: Gate, Acolyte",
    }
    t = priests(areas, phase="gather", first="SL", reactions=True)
    assert (t["GC"].power, t["SL"].power, t.question.standing is Standing.PRESSING) == (
        11,
        12,
        True,
    )
    t.answer("GC", OATH)
    assert (t["GC"].power, t.asked, t.topic) == (13, "GC", "direction")


@pytest.mark.rule("HP-04")
def test_he_is_a_cultist_of_cost_three_but_no_acolyte():
    t = priests({XAX: f"GC: Deep One | BG: {PRIEST}"}, GC={"books": ["Dreams"]})
    assert not t.offers("Dreams")
    t = priests({XAX: f"BG: {PRIEST} | GC: Acolyte"}, BG={"books": ["Frenzy"]})
    assert t.offers("Battle", "1 die against 0")
    assert priests({XAX: f"OW: Gate, {PRIEST}"}).offers("Beyond One")


@pytest.mark.rule("HP-05", "HP-07", "HP-09")
def test_after_an_action_the_acting_player_is_asked_first_and_several_priests_may_go():
    areas = {XAX: f"CC: Nightgaunt, {PRIEST}", POLAR: f"TT: Gate, 2 {PRIEST}s"}
    t = priests(areas, reactions=True, TT={"power": 0})
    move(t, "CC", ("Nightgaunt", XAX, KNATH)).answer("CC", "Not now")
    t.answer("TT", OATH, "on the Gate").answer("TT", OATH)
    assert (t["TT"].power, t.pool("TT", PRIEST), t.gate(POLAR)) == (4, 3, "abandoned")


@pytest.mark.rule("HP-07")
def test_the_oath_can_pay_for_a_ritual():
    t = priests({XAX: f"CC: Gate, Acolyte, {PRIEST}"}, phase="doom-turn", power=3)
    assert not t.offers("Ritual")
    t.answer("CC", OATH).answer("CC", "Ritual")
    assert t["CC"].doom == 1


@pytest.mark.rule("HP-08")
def test_the_oath_reopens_a_spent_action_phase():
    t = priests({XAX: f"CC: Acolyte, {PRIEST}"}, power=0, reactions=True)
    assert t.question.standing is Standing.PRESSING
    t.answer("CC", OATH)
    assert (t.asked, t.topic, t["CC"].power) == ("CC", "action", 2)


@pytest.mark.rule("HP-09")
def test_a_submerged_priest_may_be_given_up():
    t = priests({"Submerged": f"GC: Cthulhu, {PRIEST}"})
    assert t.answer("GC", OATH)["GC"].power == 10


@pytest.mark.rule("HP-10")
def test_the_oath_stirs_no_passion():
    t = priests({XAX: f"YS: Acolyte, {PRIEST}"}, YS={"books": ["Passion"]})
    assert t.answer("YS", OATH)["YS"].power == 10


@pytest.mark.rule("HP-11")
def test_surgery_on_a_priest_pays_nothing():
    t = priests({LAB: f"CC: Gate, {PRIEST}"})
    assert targets(t, "Recruit Acolyte") == {LAB}
    t.answer("CC", "Surgery")
    assert (t.units("CC", LAB), t["CC"].power) == ({"Brain Cylinder": 1}, 7)


@pytest.mark.rule("HP-01")
def test_tcho_tcho_keeps_its_priests_without_the_option():
    t = table({XAX: f"TT: {PRIEST}"})
    assert t.answer("TT", "Unspeakable Oath")["TT"].power == 10


@pytest.mark.rule("HP-03")
def test_he_gathers_one_power_and_rolls_no_dice():
    assert priests({XAX: f"CC: {PRIEST}"}, phase="gather").gathered("CC") == 1
    t = priests({XAX: f"GC: Deep One | CC: {PRIEST}"}, dice=MISSES).answer("GC", "Battle")
    assert t.dice_rolled == {"GC": 1, "CC": 0}


@pytest.mark.parametrize(
    ("theirs", "standing"),
    [(2, Standing.ROUTINE), (3, Standing.PRESSING), (5, Standing.PRESSING), (6, Standing.ROUTINE)],
)
def test_after_income_the_oath_is_pressing_if_it_could_decide_who_is_first(theirs, standing):
    areas = {XAX: f"CC: 2 Acolytes, {PRIEST}", POLAR: f"YS: {theirs} Acolytes", LAB: "BG: Acolyte"}
    t = priests(areas, phase="gather", reactions=True)
    assert (t["CC"].power, t.asked, t.question.standing) == (3, "CC", standing)


@pytest.mark.parametrize(
    ("hunter", "power", "standing"),
    [
        ("Deep One", 2, Standing.PRESSING),
        ("Deep One", 1, Standing.ROUTINE),
        ("Acolyte", 2, Standing.ROUTINE),
    ],
)
def test_after_an_action_the_oath_is_pressing_if_he_could_be_captured(hunter, power, standing):
    areas = {XAX: f"GC: {hunter} | CC: {PRIEST} | YS: Acolyte"}
    t = priests(areas, GC={"power": power}, reactions=True).answer("GC", "Recruit Acolyte")
    assert (t.asked, t.question.standing) == ("CC", standing)


def test_before_the_first_turn_the_oath_is_routine():
    t = priests({XAX: f"GC: Deep One | CC: {PRIEST}"}, phase="action", reactions=True)
    assert (t.asked, t.question.standing) == ("CC", Standing.ROUTINE)


def test_one_pressing_reaction_makes_the_whole_question_pressing():
    t = priests({XAX: f"CC: {PRIEST}"}, CC={"signs": [1]}, power=0, reactions=True)
    assert t.decision.prompt == f"use {OATH} or Reveal Elder Signs now?"
    assert t.question.standing is Standing.PRESSING
