"""What a seat is shown when it is asked: prompts, options, their ids, and what is barred."""

import pytest

from game.core.moves import Verb
from game.core.questions import Standing
from game.wars.model.moves import Act, Bargain, Chip, Pick, PickUnit, Regarding, Spot, Unaffordable
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, POLAR, XAX, table
from tests.wars.stories import MISSES
from tests.wars.telling import barred, lines, option_ids, remark

rule = pytest.mark.rule
NO_GATE = "Needs a Gate that you control."


@rule("CW-21")
def test_each_action_without_a_target_is_barred_with_its_price_and_reason():
    t = table({XAX: "GC: Gate, 6 Acolytes"}, GC={"gone": "Cthulhu"}).answer("GC", "Abandon Gate")
    assert barred(t) == {
        "Recruit Acolyte": (1, "None is left in your pool."),
        "Summon Deep One": (1, NO_GATE),
        "Summon Shoggoth": (2, NO_GATE),
        "Summon Starspawn": (3, NO_GATE),
        "Build Gate": (3, "Needs a Cultist in an area that has no Gate."),
        "Battle": (1, "Needs at least 1 Combat in an area with an enemy."),
        "Capture": (1, "Needs a unit beside an enemy Cultist that outranks its guards."),
    }


@rule("CW-21", "CW-28")
@pytest.mark.parametrize(("power", "reason"), [(2, (3, "Needs 3 Power; you have 2.")), (3, None)])
def test_a_gate_costs_three(power, reason):
    t = table({XAX: "GC: Acolyte"}, power=power)
    assert barred(t).get("Build Gate") == reason
    assert t.offers("Build Gate") is (reason is None)
    assert t.question.context == (Unaffordable((Verb("build-gate"),)) if reason else None)


@rule("CW-27")
def test_a_god_is_barred_for_its_conditions_only_while_in_the_pool():
    assert barred(table({XAX: "CC: Acolyte"}, power=10))["Awaken Nyarlathotep"][0] == 10
    assert "Awaken Nyarlathotep" not in barred(table({XAX: "CC: Nyarlathotep"}))


def test_a_ritual_that_is_too_dear_is_shown_as_barred():
    t = table(CC={"power": 4, "signs": [1]}, phase="doom-turn")
    assert barred(t) == {"Ritual of Annihilation": (5, "Needs 5 Power; you have 4.")}


def test_options_have_permanent_ids():
    t = table({METHANE: "GC: Gate, Acolyte, Deep One | CC: Acolyte | Slime Mold"})
    assert {
        "move unit:12/0/acolyte/on-gate area:13",
        "move unit:12/0/deep-one area:14",
        "recruit-acolyte area:12",
        "summon-shoggoth area:12",
        "battle area:12 crawling-chaos",
        "battle area:12 slime-mold",
        "capture area:12 crawling-chaos",
        "abandon-gate area:12",
        "pass",
    } < set(option_ids(t))


def test_a_move_carries_all_that_the_screen_needs():
    t = table({METHANE: "GC: Deep One | CC: Hunting Horror, Acolyte"})
    (deep_one,) = t.game.mapped(0)
    chip = Chip(12, 0, "deep-one")
    (step,) = t.moves("Move", f"to {XAX}")
    assert step == Act(Verb("move"), 1, area=13, unit=deep_one.id, chip=chip)
    assert (step.at, step.about) == ((chip, Spot(13)), "move")
    (battle,) = t.moves("Battle")
    assert battle == Act(Verb("battle"), 1, area=12, rival=1, amounts=(1, 2))
    assert battle.at == (Spot(12),)
    assert t.moves("Pass") == [Act(Verb("pass"), amounts=(8,), is_grave=True)]
    assert t.moves("Pass")[0].at == ()
    assert (t.question.private, t.question.standing, t.question.about) == (False, None, "")


def test_passing_with_even_one_power_is_grave():
    assert table(GC={"power": 1}).moves("Pass")[0].is_grave


def test_units_are_told_apart_by_gate_and_dormancy_but_not_by_place_within_one_area():
    t = table({METHANE: "GC: Deep One | CC: Gate, 3 Acolytes, dormant Acolyte"})
    t.answer("GC", "Capture")
    assert (t.decision.prompt, t.question.about) == ("give up a unit to Great Cthulhu", "capture")
    assert t.labels == ["Acolyte on the Gate", "Acolyte", "Acolyte (dormant)"]
    assert option_ids(t) == [f"unit:12/1/acolyte{end}" for end in ("/on-gate", "", "/dormant")]
    assert (t.moves()[1].at, t.question.private) == ((Chip(12, 1, "acolyte"),), False)


def test_results_are_counted_down_as_they_are_assigned():
    t = table({METHANE: "CC: Hunting Horror | YS: Acolyte, Undead, Byakhee"}, dice=[6, 6, 1, 1])
    t.answer("CC", "Battle")
    assert t.decision.prompt == "assign 2 Kills to your units, 2 left"
    acolyte = t.game.mapped(1)[0]
    assert t.moves("Acolyte") == [PickUnit(acolyte.id, Chip(12, 1, "acolyte"))]
    assert t.answer("YS", "Undead").decision.prompt == "assign 2 Kills to your units, 1 left"
    assert t.labels == ["Acolyte", "Byakhee"]


def test_whoever_assigns_for_another_is_told_whose_units_they_are():
    t = table({METHANE: "YS: Hastur | CC: Acolyte, Nightgaunt"}, dice=[6, *MISSES])
    t.answer("YS", "Battle")
    assert (t.asked, t.decision.prompt) == ("YS", "assign 1 Kill to Crawling Chaos, 1 left")


def test_a_unit_with_room_for_two_results_shows_the_one_that_it_has():
    areas = {METHANE: "CC: Hunting Horror | GC: 2 Starspawn"}
    t = table(areas, GC={"books": ["Regenerate"]}, dice=[6, 6, *MISSES]).answer("CC", "Battle")
    assert t.labels == ["Starspawn, with a Kill", "Starspawn"]
    assert option_ids(t) == ["unit:12/1/starspawn/kill", "unit:12/1/starspawn"]


def test_a_retreat_names_its_unit():
    t = table({METHANE: "GC: Deep One | CC: Acolyte"}, dice=[4]).answer("GC", "Battle")
    assert t.decision.prompt == "where does Crawling Chaos' Acolyte retreat?"
    assert t.question.context == Regarding(unit=t.game.mapped(1)[0].id)
    assert [move.at for move in t.moves()] == [(Spot(10),), (Spot(13),), (Spot(14),)]


def test_a_move_is_drafted_and_nothing_stirs_until_it_is_done():
    t = table({XAX: "GC: 2 Acolytes, Deep One"}).answer("GC", "Move Deep One", f"to {KNATH}")
    assert t.decision.prompt == "move more units, or finish (1 Power so far)"
    t.answer("GC", "Move Acolyte", f"to {EMPTINESS}")
    assert t.decision.prompt == "move more units, or finish (2 Power so far)"
    draft = [(t.state.units[unit].name, t.game.where(to)) for unit, to in t.state.draft]
    assert (draft, t.units("GC", KNATH)) == ([("Deep One", KNATH), ("Acolyte", EMPTINESS)], {})
    assert t.answer("GC", "Done").state.draft == []


def test_the_prompt_says_whether_the_turn_may_end():
    t = table({XAX: "BG: Gate, Acolyte"})
    assert t.decision.prompt == "take an Action"
    assert t.answer("BG", "Summon Ghoul").decision.prompt == "do more, or end your turn"
    assert t.offers("Pass")
    t.answer("BG", "Recruit")
    assert (t.question.standing, t.offers("Summon"), t.offers("Pass")) == (None, True, False)


def test_a_turn_with_only_gate_control_left_is_a_routine_question():
    t = table({XAX: "CC: Gate, Acolyte"}, reactions=True).answer("CC", "Recruit")
    assert (t.labels, t.question.standing) == ([f"Abandon Gate in {XAX}", "End turn"], "routine")


def test_several_units_are_picked_one_at_a_time():
    t = table({POLAR: "GC: Cthulhu, 2 Acolytes, Deep One"}, GC={"books": ["Submerge"]})
    prompt = t.answer("GC", "Submerge").decision.prompt
    assert (t.labels[:2], "picked" in prompt) == (["Acolyte", "Deep One"], False)
    t.answer("GC", "Deep One")
    assert t.decision.prompt == f"{prompt} (1 picked)"
    assert [t.state.units[unit].name for unit in t.question.context.picked] == ["Deep One"]
    t.answer("GC", t.labels[-1])
    assert t.units("GC", "Submerged") == {"Cthulhu": 1, "Deep One": 1}


@rule("CW-10", "CW-61")
def test_signs_are_revealed_privately_and_at_least_one():
    t = table(CC={"signs": [3, 1, 1]}).answer("CC", "Reveal")
    assert (t.question.private, option_ids(t)) == (True, ["1", "3", "all"])
    assert t.labels == ["Reveal a 1", "Reveal a 3", "Reveal all, 5 Doom"]
    assert t.answer("CC", "Reveal a 3").labels == ["Reveal a 1", "Reveal all, 2 Doom", "Done"]
    assert t.answer("CC", "Reveal a 1").labels == ["Reveal a 1", "Done"]
    assert (t.answer("CC", "Done").decision.prompt, t["CC"].signs) == ("take an Action", [1])


@pytest.mark.parametrize(
    ("doom", "books", "standing"),
    [
        (24, 6, Standing.PRESSING),
        (23, 6, Standing.ROUTINE),
        (24, 5, Standing.ROUTINE),
    ],
)
def test_signs_are_pressing_only_in_the_last_window_and_if_they_could_win(doom, books, standing):
    sheet = {"doom": doom, "books": books, "signs": [1, 1]}
    assert table(YS=sheet, phase="action", reactions=True).question.standing is Standing.ROUTINE
    t = table(YS=sheet, power=0, reactions=True)
    assert (t.decision.prompt, t.question.standing) == ("use Reveal Elder Signs now?", standing)


def forms(face, first, second):
    """The Thousand Forms, against enemies with this much Power."""
    t = table(
        {XAX: "CC: Nyarlathotep"},
        CC={"books": ["The Thousand Forms"], "power": 1},
        GC={"power": first},
        BG={"power": second},
        dice=[face],
    )
    return t.answer("CC", "Forms")


@rule("CC-21")
def test_a_bargain_goes_round_twice_and_ends_as_soon_as_it_is_met():
    t = forms(4, 3, 8)
    assert t.decision.prompt == "The Thousand Forms: 4 more Power must be pledged (first round)"
    assert t.labels == ["Nothing", "Pledge 1", "Pledge 2", "Pledge 3"]
    t.answer("GC", "Pledge 2")
    assert option_ids(t) == ["nothing", "pledge-1", "pledge-2"]
    assert t.question.context == Bargain(0, 2, ((1, 2), (2, 0)))
    t.answer("BG", "Nothing")
    assert (t.labels, t.decision.prompt[-12:]) == (["Nothing", "Pledge 1"], "(last round)")
    t.answer("GC", "Pledge 1").answer("BG", "Pledge 1")
    assert [player.power for player in t.state.players] == [1, 0, 7]
    assert [line for line in lines(t) if "pledges" in line] == [
        "The Thousand Forms: Great Cthulhu pledges 2 Power.",
        "The Thousand Forms: Great Cthulhu pledges 1 Power.",
        "The Thousand Forms: Black Goat pledges 1 Power.",
    ]


@rule("CC-21")
def test_enemies_with_just_enough_are_asked_and_those_with_less_are_not():
    t = forms(4, 0, 4)
    assert (t.asked, t.question.context.pledges) == ("BG", ((2, 0),))
    t.answer("BG", "Nothing").answer("BG", "Nothing")
    assert "The Thousand Forms: the enemies do not agree, and their pledges are void." in lines(t)
    t = forms(4, 1, 2)
    line = "The Thousand Forms: the enemies have fewer than 4 Power between them."
    assert (remark(t, line), t["CC"].power) == (("", "the-thousand-forms", [], []), 5)


def test_an_option_that_names_a_faction_in_full_has_its_long_id():
    t = table({XAX: "CC: Acolyte"}, seats="CC OW AN", phase="gather", power=0).until("CC", "first")
    t.answer("CC", "Crawling Chaos")
    assert option_ids(t) == ["the-ancients-next", "opener-of-the-way-next"]
    assert [(move.rival, move.cost, move.is_grave) for move in t.moves()] == [
        (2, 0, False),
        (1, 0, False),
    ]


def test_a_spellbook_is_free_and_needs_no_warning():
    (move,) = table(CC={"power": 12}).moves("Madness")
    assert (move, move.cost, move.is_grave) == (Pick(about="madness"), 0, False)
