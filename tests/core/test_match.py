import pytest

import game
from game.core.errors import IllegalChoiceError, SetupError
from tests.wars.scenario import POLAR, table


def test_the_public_interface():
    match = game.new_match("wars", players=4, seed=1, options={"neutrals": False})
    first = match.decision
    assert first.prompt and all(option.id and option.label for option in first.options)
    match.choose(first.options[0].id)
    match.undo()
    assert (match.decision.prompt, match.outcome, match.view(0).setup.seed) == (
        first.prompt,
        None,
        0,
    )
    with pytest.raises(IllegalChoiceError, match='"nonsense" is not an option'):
        match.choose("nonsense")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "war"}, 'Did you mean "wars"'),
        ({"players": 9}, "2 to 8 players"),
        ({"options": {"neutral": "on"}}, 'Did you mean "neutrals"'),
        ({"options": {"neutrals": "perhaps"}}, "Choose from"),
        ({"factions": ["sleeper", "sleeper"]}, "Only one seat"),
        ({"map": "yuggoth-8"}, "for 8 players, not 4"),
        ({"seed": -1}, "whole number"),
    ],
)
def test_a_forbidden_table_is_refused_with_the_reason(arguments, message):
    with pytest.raises(SetupError, match=message):
        game.new_match(**{"game": "wars", **arguments})


def test_undo_stops_at_dice_and_at_another_seats_decision():
    t = table({POLAR: "GC: Deep One | CC: Acolyte"}, dice=[1]).answer("GC", "Battle")
    with pytest.raises(IllegalChoiceError, match="a roll"):
        t.host.undo()
    t.answer("CC", "Pass").answer("BG", "Pass").host.undo()
    assert t.asked == "BG"
    with pytest.raises(IllegalChoiceError, match="another seat"):
        t.host.undo()


def test_undo_cannot_hide_a_revealed_sign_again():
    t = table(GC={"signs": [3]}).answer("GC", "Reveal Elder Signs").answer("GC", "Reveal a 3")
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.host.undo()


def test_a_fork_redraws_what_its_seat_cannot_know_and_leaves_the_match_alone():
    t = table(GC={"signs": [3]}, CC={"signs": [3, 3]})
    forks = [t.match.fork(0, seed).game for seed in range(20)]
    assert {tuple(fork[0].signs) for fork in forks} == {(3,)}
    assert len({tuple(fork[1].signs) for fork in forks}) > 2
    assert (t["CC"].signs, t.host.view(0)[1].signs) == ([3, 3], [0, 0])


def test_a_rewind_draws_the_future_afresh():
    host = game.new_match("wars", seed=1)
    for _ in range(60):
        host.take(host.suggest("normal"))
    match = host.match
    branch = match.branch(len(match.history) // 2, seed=5)
    assert 0 < branch.answers < match.answers
    assert branch.game.state.dice.roll(9) != match.game.state.dice.roll(9)
    with pytest.raises(IllegalChoiceError, match="rewind"):
        branch.undo()
