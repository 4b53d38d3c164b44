"""A table agrees to stop, and is scored as it stands."""

import pytest

from game.catalog import GAMES, seats_for
from game.core.errors import IllegalChoiceError
from game.core.events import Ended, Ending
from game.hosting.opening import new_game, open_save
from game.storage.recorder import write_save
from tests.cattan import scenario as cattan
from tests.fate import scenario as fate
from tests.wars import scenario as wars

rule = pytest.mark.rule


def stopped(t):
    t.host.stop()
    assert t.host.outcome.ending == "stopped" and "house rule" in t.host.outcome.text
    return t.host.outcome.winners


@rule("CW-96")
@pytest.mark.parametrize(("signs", "winners"), [([1], (1,)), ([2], (0, 1)), ([1, 2], (0,))])
def test_the_most_doom_wins_with_elder_signs_and_without_six_spellbooks(signs, winners):
    t = wars.table(CC={"doom": 8, "signs": signs}, BG={"doom": 10}, YS={"books": 6, "doom": 9})
    assert stopped(t) == winners
    assert t.state.graph[-1] == [8 + sum(signs), 10, 9] and not t["CC"].signs


@rule("CW-96")
def test_signs_that_pass_thirty_doom_trigger_no_other_end():
    t = wars.table(CC={"doom": 29, "signs": [3]}, BG={"books": 6, "doom": 28})
    assert stopped(t) == (0,) and t.state.ending is None


@rule("CAT-67")
@pytest.mark.parametrize(("cards", "winners"), [(0, (0,)), (1, (0, 1)), (2, (1,))])
def test_the_most_points_win_with_hidden_cards_whoever_is_to_play(cards, winners):
    blue = {"villages": "E1.S", "cards": ["Victory Point"] * cards}
    assert stopped(cattan.table(Red={"cities": "C3.N"}, Blue=blue)) == winners


@rule("FATE-84")
@pytest.mark.parametrize(("summon", "winners"), [(3, (0,)), (4, (0, 1)), (5, (1,))])
def test_the_highest_summon_wins_however_sealed(summon, winners):
    assert stopped(fate.table(A={"summon": 4}, B={"summon": summon, "signs": 9})) == winners


@rule("FATE-84")
def test_stopping_is_no_way_to_win_alone():
    assert stopped(fate.table(gods="yig", A={"summon": 8})) == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_stop_at_every_kind_of_question_for_good(game, tmp_path):
    host, seen = new_game(game, seats_for(3, ["easy"]), 2), set()
    while host.question and host.match.answers < 400:
        if host.question.topic not in seen:
            seen.add(host.question.topic)
            write_save(host.match, path := tmp_path / "stopped.eldritch")
            (copy := open_save(path)).stop()
            assert copy.question is None
            assert copy.ports[None].events()[-1].event == Ended(
                Ending.STOPPED, copy.outcome.winners
            )
            for again in (copy.undo, copy.stop):
                with pytest.raises(IllegalChoiceError):
                    again()
            write_save(copy.match, path)
            reopened = open_save(path).match
            assert (reopened.history, reopened.notice) == (copy.match.history, "")
            assert reopened.outcome == copy.outcome
        host.advance()
    assert len(seen) >= 6
