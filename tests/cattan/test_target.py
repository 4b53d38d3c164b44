"""Playing to another number of points than ten."""

import pytest

from game import load_save, new_match
from game.core.errors import SetupError
from game.core.events import Ending
from game.storage.recorder import write_save
from tests.cattan.scenario import EIGHT, EMPTY, RICH, ROLLED, rule, table

pytestmark = rule("CAT-66")
FOUR = {"cities": "A1.N A3.N"}  # points


@pytest.mark.parametrize(
    ("target", "red"),
    [(5, FOUR), (9, EIGHT), (13, EIGHT | {"cards": ["Victory Point"] * 4})],
)
def test_the_point_that_reaches_the_target_wins_and_none_before(target, red):
    def built(target):
        sheet = red | {"roads": "C3/E", "hand": RICH}
        t = table(classic=True, roll=ROLLED, options={"target": target}, Red=sheet)
        return t.at("Red", "Village", "C3.NE").match.outcome

    assert built(target).text == f"Red wins with {target} points."
    assert built(target + 1) is None


def test_it_is_from_five_to_fifteen_and_is_saved(tmp_path):
    assert new_match("cattan").match.game.target == 10
    for target in (5, "15"):
        write_save(new_match("cattan", options={"target": target}).match, tmp_path / "a.eldritch")
        assert load_save(tmp_path / "a.eldritch").match.game.target == int(target)
    for target in (4, 16, 7.5, "", True):
        with pytest.raises(SetupError, match="target is from 5 to 15"):
            new_match("cattan", options={"target": target})


def test_a_stalemate_is_judged_by_the_target():
    def after_five_rounds(target):
        seats, red = ["Red", "Blue", "White"], EIGHT | {"knights": 2, "cards": ["Knight"]}
        t = table(seats=seats, classic=True, options={"target": target}, Red=red, bank=EMPTY)
        for name in seats * 5:
            t.rolls(name, 6, 6).answer(name, "End turn")
        return t.match.outcome

    assert after_five_rounds(10) is None
    outcome = after_five_rounds(11)
    assert outcome.ending is Ending.STALLED and "11 points" in outcome.text


@pytest.mark.parametrize(("target", "answer"), [(6, "no"), (7, "accept")])
def test_a_bot_does_not_feed_a_rival_within_two_points_of_the_target(target, answer):
    red = FOUR | {"hand": {"ore": 3}}
    blue = {"villages": "E3.N", "hand": {"wool": 1, "grain": 2}}
    t = table(roll=ROLLED, options={"target": target}, Red=red, Blue=blue)
    assert t.offer("Red", "ore ore ore", "wool").host.suggest("normal").id == answer
