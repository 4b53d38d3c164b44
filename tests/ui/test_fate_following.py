"""Followed event by event, a view of Fate comes to look as the true one does."""

import pytest
from msgspec import to_builtins

from game.catalog import seats_for
from game.fate.state import GATE, UNSEEN
from game.hosting import secrecy
from game.hosting.opening import new_game
from game.ui.fate.playback.following import follow

NOT_DRAWN = ("dice", "graph", "counts", "outcome")


def look(view):
    """No event tells the order of a hand or a Reserve, so the table sorts them."""
    state = to_builtins(view.state)
    for cult in state["cults"]:
        for unordered in ("hand", "reserve", "squalls", "mi_go"):
            cult[unordered].sort()
        if cult["monster"]:
            cult["monster"]["places"].sort()
    del state["turn"]["advanced"], state["turn"]["uses"]
    return {key: value for key, value in state.items() if key not in NOT_DRAWN}


def answers(players, seed, options):
    """Before each answer of a whole game: its Match, and the length of its history."""
    host = new_game("fate", seats_for(players, ["normal"]), seed, options)
    while host.question:
        yield host.match
        host.take(host.suggest("random" if host.match.answers % 3 else "normal"))


def followed(view, reports):
    for report in reports:
        follow(view, report.event)
    return view


@pytest.mark.parametrize(
    ("players", "viewer", "options"),
    [(4, None, {}), (3, 1, {}), (2, 0, {}), (1, 0, {}), (1, 0, {"open_hands": "on"})],
    ids=["onlooker", "lone person", "duel", "solo", "open"],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_view_that_follows_a_whole_game_looks_as_the_true_one(players, viewer, options, seed):
    view = None
    for match in answers(players, seed, options):
        if view is None:
            view, told = secrecy.view(match, viewer), len(match.history)
        followed(view, secrecy.events(match, viewer, told))
        told = len(match.history)
        assert look(view) == look(secrecy.view(match, viewer))
    assert view.state.turns > 5


def held(view, seat):
    return [card.face for card in view[seat].hand + view[seat].reserve if card.face != GATE]


def sizes(view):
    return [
        (sorted(card.back for card in cult.hand), len(cult.reserve), len(cult.curses))
        for cult in view.state.cults
    ]


@pytest.mark.parametrize(("viewer", "told_to"), [(None, 0), (0, None), (0, 1)])
def test_events_for_other_eyes_move_every_card_and_turn_up_no_face_down_hand(viewer, told_to):
    view, told, draws = None, 0, 0
    for match in answers(3, 3, {}):
        for report in secrecy.events(match, told_to, told) if view else []:
            masked = {seat: held(view, seat) for seat in view.seats if UNSEEN in held(view, seat)}
            follow(view, report.event)
            for seat, faces in masked.items():
                assert set(held(view, seat)) <= set(faces)
                draws += len(held(view, seat)) > len(faces)
        assert view is None or sizes(view) == sizes(secrecy.view(match, viewer))
        view, told = secrecy.view(match, viewer), len(match.history)
    assert draws > 5
