"""Playing on from an earlier turn gives away nothing of a game that is not over."""

import pytest
from msgspec import msgpack

from game import new_match
from game.catalog import GAMES, seats_for
from game.core.dice import Dice
from game.core.events import Secret
from game.core.history import Snapshot
from game.core.match import Match
from game.hosting import secrecy
from game.hosting.host import Host
from game.hosting.opening import new_game

DECISIONS = {"wars": 420, "cattan": 420, "fate": 50}


def unfinished(game, players):
    options = {"rules": "classic"} if game == "cattan" else {}
    host = new_game(game, seats_for(4, players), 2, options)
    while host.match.answers < DECISIONS[game]:
        host.take(host.suggest("normal"))
    return host.match


def finish(match):
    host = Host(match)
    while host.question:
        host.take(host.suggest("normal"))


def view_at(match, index, seat):
    return secrecy.view(match, seat, match.snapshot_at(index))


def with_other_secrets(match):
    """The same game as far as its people can know, from another seed."""
    twin = Match.resume(match.game, match.history)
    for index, entry in enumerate(twin.history):
        if isinstance(entry, Snapshot):
            game = match.game.restored(entry.state)
            game.state.dice = Dice(index)
            game.redeal(match.seating.people)
            twin.history[index] = Snapshot(game.encoded())
    return twin


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("people", [0, 1, 2])
def test_a_branch_does_not_depend_on_what_no_person_may_see(game, people):
    match = unfinished(game, ["human"] * people + ["normal"] * (4 - people))
    twin, end = with_other_secrets(match), len(match.history)
    assert twin.snapshot_at(end) != match.snapshot_at(end)
    branch = match.branch(end, seed=5)
    assert msgpack.encode(branch.history) == msgpack.encode(twin.branch(end, seed=5).history)
    assert branch.setup.seed == 5  # the scoring screen shows it
    past = branch.history[: branch.step_start]
    assert all(min(e.entitled) < people for e in past if isinstance(e, Secret))
    for seat in range(people):
        assert view_at(branch, end, seat).encoded() == view_at(match, end, seat).encoded()


def test_a_finished_branch_shows_no_bots_cards_from_before_it_began():
    match = unfinished("fate", ["human", "normal", "normal", "normal"])
    branch = match.branch(end := len(match.history), seed=5)
    finish(branch)
    for index, is_hidden in ((end // 2, True), (len(branch.history), False)):
        hands = [cult.hand for cult in view_at(branch, index, None).state.cults]
        hidden = [any(card.face == "?" for card in hand) for hand in hands]
        assert hidden == [False, is_hidden, is_hidden, is_hidden]


def test_a_branch_of_a_finished_game_keeps_every_hand():
    match = unfinished("fate", ["normal"])
    middle = len(match.history)
    finish(match)
    hands = [
        msgpack.encode(
            [cult.hand for cult in m.game.restored(m.snapshot_at(middle).state).state.cults]
        )
        for m in (match, match.branch(middle, seed=5))
    ]
    assert hands[0] == hands[1]


@pytest.mark.parametrize("seat", [-1, -4, 4, "0"])
def test_a_seat_that_does_not_exist_has_no_view(seat):
    match = new_match("fate", seed=1)
    with pytest.raises(ValueError, match="no seat"):
        match.view(seat)
