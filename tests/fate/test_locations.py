"""Control, the Rite, and the other Locations."""

import pytest

from game.core.events import Rolled
from game.fate.events import Advanced
from game.fate.moves import Topic
from tests.fate.scenario import BLANK, SIGN, TENTACLE, cases, table

rule = pytest.mark.rule
MINE = "Your cultist: "
STOP = ["Chisel the Ward"]  # a free Spell, so that the turn stops before its end


@pytest.mark.parametrize(
    ("a", "b", "c", "controls"),
    cases(
        ("FATE-30", 3, 2, 2, True),
        ("FATE-30", 3, 3, 2, False),
        ("FATE-30", 3, 0, 3, False),
        ("FATE-30", 4, 3, 3, True),
        ("FATE-30", 2, 0, 0, False),
        ("FATE-31", 3, 0, 0, True),
    ),
)
def test_example_2_control(a, b, c, controls):
    counts = zip("ABC", (a - 1, b, c))
    t = table("E", **{who: {"cultists": {"E": n}} for who, n in counts}, investigators={"E": 2})
    t.go("E").say("Activate").has("A.artifacts=1")
    assert t.offers("Take bonus") is controls


@rule("FATE-32", "FATE-37", "FATE-38")
@pytest.mark.parametrize(
    ("answers", "artifacts"),
    [
        (["Activate", "Take bonus"], 2),
        (["Activate", "Decline"], 1),
        (["Decline", "Take bonus"], 1),
        (["Decline", "Decline"], 0),
    ],
)
def test_the_action_and_the_bonus_may_each_be_declined(answers, artifacts):
    table("E", A={"cultists": {"E": 2}}).go("E").say(*answers).has(f"A.artifacts={artifacts}")


@rule("FATE-32")
@pytest.mark.parametrize(
    ("there", "shift", "has_bonus"),
    [(2, "Streets of Arkham to the Museum", True), (1, "Museum to Streets", False)],
)
def test_control_is_tested_once_as_the_step_starts(there, shift, has_bonus):
    t = table("M", A={"cultists": {"M": there}}).go("M").say("Activate", shift, "Done")
    assert t.offers("Take bonus") is has_bonus


@rule("FATE-04")
@pytest.mark.parametrize(("rolled", "face"), list(enumerate("SSBTTT", 1)))
def test_the_faces_of_a_die(rolled, face):
    t = table("G", A={"cultists": {"G": 0}, "reserve": ["Foreseen"]}, dice=[rolled])
    assert t.go("G").say("Activate").state.faces == [face]


@rule("FATE-33", "FATE-34")
@pytest.mark.parametrize(
    ("dice", "hits"), [([SIGN, BLANK], 0), ([TENTACLE, SIGN], 1), ([TENTACLE, TENTACLE], 2)]
)
def test_a_rite_rolls_a_die_for_each_cultist_and_trades_one_for_each_step(dice, hits):
    t = table("G", dice=dice).go("G").say("Activate")
    t.has(f"A@G={2 - hits} A@abyss={3 + hits} A.summon={hits} A.signs=0")
    assert [roll.faces for roll in t.events(Rolled)] == [tuple(dice)]
    assert [event.by for event in t.events(Advanced)] == ([hits] if hits else [])
    assert (t.state.faces, t.state.rolling) == ([], None)


@rule("FATE-35", "FATE-58")
def test_example_3_the_rite():
    t = table("G", A={"summon": 3, "signs": 5, "cultists": {"G": 3}}, dice=[4, 5, 2, 3, 6, 1])
    t.go("G").on_top("schism").say("Activate", "Reroll", "Sign", "Blank", "Done")
    t.has("A@G=1 A.summon=6 A.signs=5 A.curses=1")


@rule("FATE-35")
@pytest.mark.parametrize(("there", "has_reroll"), [(1, False), (2, True)])
def test_the_reroll_needs_control_and_comes_once(there, has_reroll):
    t = table("G", A={"cultists": {"G": there}, "reserve": ["Fervour"]}, dice=[BLANK] * 6)
    assert t.go("G").say("Activate").offers("Control bonus") is has_reroll
    if has_reroll:
        t.say("Control bonus", "Blank", "Blank", "Blank")
        assert t.labels == ["Cast Fervour (Flame)", "Keep"]


@rule("GOD-09", "BFB-20")
def test_mi_go_count_for_control_but_give_no_dice():
    t = table("G", A={"mi_go": ["G", "G"], "cultists": {"G": 0}}, B={"cultists": {"G": 2}})
    t.go("G").say("Activate")
    assert (len(t.state.faces), t.offers("Control bonus")) == (1, True)


@pytest.mark.parametrize(
    ("to", "answers", "expected"),
    cases(
        (
            "FATE-36",
            "M",
            ["Museum to Other", "Done", "Take bonus", "Yig", "Yig"],
            "A@G=2 I@C-lodge=2 I@A-lodge=1",
        ),
        ("FATE-36", "M", ["Museum to Other", "Library to Other", "Decline"], "A@G=3"),
        ("FATE-40", "F", ["Done", "Take bonus", MINE], "A@F=2 A.summon=1"),
        ("FATE-40", "F", ["Done", "Take bonus", "Done"], "A@F=3 A.summon=0"),
        ("FATE-41", "S", ["Decline"], "A.hand=2"),
        (
            "FATE-42",
            "C",
            [MINE, "Done", "Take bonus", "Other Worlds", "Museum"],
            "A@A-lodge=4 A@G=2 A@E=2",
        ),
    ),
)
def test_actions_and_bonuses(to, answers, expected):
    t = table(to, A={"cultists": {to: 2}, "reserve": STOP}, investigators={"A-lodge": 3})
    t.go(to).say("Activate", *answers).has(expected)
    assert t.offers("End turn") or t.offers("Ready nothing")


@rule("FATE-42")
def test_the_gathering_recruits_at_most_three():
    table("C", A={"cultists": {"lodge": 1}}).go("C").say("Activate", "All 3").has("A@A-lodge=3")


@rule("FATE-41")
def test_the_librarys_bonus_readies_a_spell_whose_cost_is_not_met():
    hand = ["Marginalia", "Stars Askew", "Gate", "Gate"]
    t = table(A={"cultists": {"S": 2}, "reserve": ["Rekindle"], "hand": hand}).go("S")
    t.say("Activate", "Take bonus", "Ready Stars").has("A.reserve=2 A.hand=3")


@rule("FATE-67")
@pytest.mark.parametrize(("held", "pile", "after"), [(0, 1, 1), (1, 5, 2), (2, 5, 2), (0, 0, 0)])
def test_a_gate_is_gained_up_to_two_while_the_pile_lasts(held, pile, after):
    t = table(A={"hand": ["Marginalia", *["Gate"] * held]})
    t.state.gates = pile
    t.go("S").say("Activate")
    assert (t.game.gates_held(0), t.state.gates) == (after, pile + held - after)
    assert all(card.back == "G" for card in t["A"].hand if card.face == "gate")


@rule("FATE-69")
@pytest.mark.parametrize("held", [2, 3])
def test_a_fourth_artifact_costs_one_of_the_four(held):
    artifacts = ["Necronomicon", "Amulet of Nephren-Ka", "Powder of Ibn Ghazi"][:held]
    t = table("E", A={"artifacts": artifacts})
    top = t.state.artifacts[0]
    assert t.go("E").say("Activate")["A"].artifacts[-1] is top
    if held == 3:
        assert len(t.labels) == 4
        assert t.say("Necronomicon").state.artifacts[-1].face == "necronomicon"
    assert t.has("A.artifacts=3").question.topic is not Topic.LOSE
