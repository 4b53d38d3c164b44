"""The classic rules' robber and Knights."""

import pytest

from game.cattan.box import ORE
from game.cattan.events import RobberMoved
from game.cattan.moves import Remaining, Topic
from tests.cattan.scenario import START, rule, table


def seven(**keys):
    return table(START, classic=True, **keys).rolls(keys.get("turn", "Red"), 3, 4)


@rule("CAT-50")
def test_example_12_hands_of_eight_or_more_lose_half_rounded_down():
    red = {"hand": {"ore": 7}, "cards": ["Monopoly"]}
    t = seven(Red=red, Blue={"hand": {"wool": 8}}, Orange={"hand": {"grain": 9}})
    for name in ["Blue"] * 4 + ["Orange"] * 4:
        t.answer(name, "Discard")
    assert [t[name].held for name in START] == [7, 4, 5, 0]
    assert (t.question.topic, t.state.bank) == (Topic.ROBBER, [19, 19, 15, 14, 12])


@rule("CAT-50")
def test_each_chooses_what_to_discard_and_the_roller_begins():
    t = seven(turn="Blue", Red={"hand": {"wool": 8}}, Blue={"hand": {"ore": 7, "brick": 1}})
    assert (t.labels, t.question.context) == (["Discard brick", "Discard ore"], Remaining(4))
    assert t.answer("Blue", "Discard brick").labels == ["Discard ore"]
    for _ in range(3):
        t.answer("Blue", "Discard ore")
    assert (t.hand("Blue"), t.asked) == ({"ore": 4}, "Red")
    assert t.log.endswith("Blue discards 1 brick and 3 ore.")


@rule("CAT-51")
def test_the_robber_must_move_and_may_go_to_the_desert():
    t = seven(robber="A1")
    assert len(t.labels) == 18 and t.key("A1") not in t.targets("Robber")
    (moved,) = t.at("Red", "Robber", "C3").events(RobberMoved)
    assert (moved.origin, moved.tile, t.state.robber) == (t.key("A1"), t.key("C3"), 9)


@rule("CAT-52")
def test_the_roller_robs_one_rival_there_who_holds_a_card():
    hands = {name: {"hand": {"wool": 2}} for name in START}
    t = seven(**hands).at("Red", "Robber", "D3")
    assert t.labels == ["Rob Blue (seat 2)", "Rob Orange (seat 3)"]
    t.answer("Red", "Blue")
    assert [t[name].held for name in START] == [3, 1, 2, 2]


@rule("CAT-52")
def test_nothing_is_taken_from_oneself_an_empty_hand_or_a_rival_elsewhere():
    t = seven(Red={"hand": {"ore": 1}}, Blue={"hand": {"wool": 1}}).at("Red", "Robber", "C2")
    assert (t.hand("Red"), t.question.topic, "takes" in t.log) == ({"ore": 1}, Topic.TURN, False)


@rule("CAT-52")
def test_each_card_is_as_likely_to_be_taken():
    def taken(seed):
        t = seven(seed=seed, White={"hand": {"ore": 3, "wool": 1}})
        return t.at("Red", "Robber", "C2")["Red"].hand[ORE]

    assert 65 <= sum(map(taken, range(100))) <= 85


@rule("CAT-53")
def test_a_knight_moves_and_robs_with_no_discards_and_the_roll_still_follows():
    red = {"cards": ["Knight"], "hand": {"ore": 9}}
    t = table(START, classic=True, Red=red, White={"hand": {"wool": 8}})
    t.answer("Red", "Play Knight").at("Red", "Robber", "C2")
    assert (t.hand("Red"), t["Red"].knights, t.labels) == ({"ore": 9, "wool": 1}, 1, ["Roll"])


@rule("CAT-54")
@pytest.mark.parametrize(
    ("mine", "theirs", "before", "after"),
    [
        (1, 0, "", None),
        (2, 0, "", "Red"),
        (2, 3, "Blue", "Blue"),
        (3, 3, "Blue", "Red"),
        (3, 0, "Red", "Red"),
    ],
)
def test_the_largest_army_takes_three_knights_and_then_more_than_its_holder(
    mine, theirs, before, after
):
    red = {"cards": ["Knight"], "knights": mine}
    t = table(START, classic=True, largest_army=before, Red=red, Blue={"knights": theirs})
    t.answer("Red", "Play Knight").at("Red", "Robber", "A1")
    assert t.holder("largest_army") == after
    assert [t.points(name) for name in START] == [4 if name == after else 2 for name in START]
    assert ("Red takes the Largest Army." in t.log) is (after == "Red" != before)
