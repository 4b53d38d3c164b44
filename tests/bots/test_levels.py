import pytest

from game.bots.levels import decide, hint, profile_of
from game.catalog import GAMES, seats_for, start
from game.core.dice import Dice
from game.core.history import Snapshot
from game.core.match import Match
from tests.cattan import scenario as cattan

MIDGAME = {"wars": 330, "cattan": 120, "fate": 70}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_a_bot_chooses_the_same_whatever_it_cannot_see(game, level):
    options = {"rules": "classic"} if game == "cattan" else {}  # seats come near the win
    match, checked = Match(start(game, seats_for(4), 2, options)), 0
    while checked < 3:
        decision, (snapshot, *since) = match.decision, match.last_step()
        fresh = all(getattr(entry, "kind", "") == "turn" for entry in since) or game == "cattan"
        if (
            match.answers > MIDGAME[game]
            and fresh
            and decision.topic in profile_of(game).searched
            and profile_of(game).is_foreseeable(match.view(decision.seat))
            and decision.options[2:]
        ):
            twins = [Match.resume(match.game, match.history[:]) for _ in range(2)]
            twins[1] = (
                _with_other_secrets(match, snapshot, decision.seat)
                if game != "cattan"
                else _redealt(twins[1])
            )
            twins[1].answers = match.answers
            assert twins[0].game.encoded() != twins[1].game.encoded()
            assert decide(twins[0], level).id == decide(twins[1], level).id
            checked += 1
        match.take(decide(match, "normal"))


def _with_other_secrets(match, snapshot, seat):
    game = match.game.restored(snapshot.state)
    game.state.dice = Dice(99)
    game.redeal([seat])
    return Match.resume(game, [*match.history[: -len(match.last_step())], Snapshot(game.encoded())])


def _redealt(match):
    """A Cattan turn can begin again from its middle, so the secrets are changed there."""
    return _with_other_secrets(match, Snapshot(match.game.encoded()), match.decision.seat)


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_is_an_option_with_a_reason(game):
    match = Match(start(game, seats_for(3), 5, {}))
    while match.decision:
        option, why = hint(match)
        assert why.endswith("."), (match.decision.topic, option.label)
        match.choose(option.id)


@pytest.mark.parametrize(("cities", "reply"), [("", "Accept"), ("A1.N A3.N C5.NE", "Refuse")])
def test_no_trade_with_a_rival_about_to_win(cities, reply):
    blue = {"hand": {"grain": 2, "ore": 2, "wool": 4}}
    start_ = {"Red": cattan.START["Red"], "Blue": cattan.START["Blue"]}
    t = cattan.table(start_, roll=[1, 1], Red={"cities": cities, "hand": {"ore": 1}}, Blue=blue)
    for words in ("Offer a trade", "Give ore", "Want wool", "Offer"):
        t.answer("Red", words)
    assert decide(t.match, "normal").label == reply


def test_it_spares_a_last_village_and_hits_a_rival_near_the_win():
    for blue, tile in [({}, "E1"), ({"cities": "A1.S A3.N C5.NE C1.NW"}, "B4 A3 C5 C1 A1 B1 B2")]:
        t = cattan.table(
            Red={"villages": "C3.S"}, Blue={"villages": "E3.S", **blue}, White={"roads": "E1/SW"}
        )
        assert decide(t.rolls("Red", 1, 6).match, "normal").at[0] in t.keys(
            tile + " E3" * bool(blue)
        )
