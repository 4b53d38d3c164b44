import pytest

from game.bots.levels import profile_of, reason
from game.catalog import GAMES, seats_for
from game.core.dice import Dice
from game.core.history import Answer, Snapshot
from game.core.match import Match
from game.hosting.host import Host
from game.hosting.opening import new_game
from tests.cattan import scenario as cattan

MIDGAME = {"wars": 330, "cattan": 120, "fate": 70}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_a_bot_chooses_the_same_whatever_it_cannot_see(game, level):
    options = {"rules": "classic"} if game == "cattan" else {}  # seats come near the win
    host, profile, checked = new_game(game, seats_for(4), 2, options), profile_of(game), 0
    match = host.match
    while checked < 3:
        question = host.question
        # A Cattan turn can begin again from its middle, so the secrets are changed there.
        is_fresh = not any(isinstance(entry, Answer) for entry in match.last_step())
        if (
            match.answers > MIDGAME[game]
            and (is_fresh or game == "cattan")
            and question.topic in profile.searched
            and profile.is_foreseeable(host.view(question.seat))
            and question.options[2:]
        ):
            start = match.snapshot_at(match.step_start).state if is_fresh else match.game.encoded()
            twin = _with_other_secrets(match, start, question.seat)
            if twin.question == question:  # or the step began with a draw
                assert twin.match.game.encoded() != match.game.encoded()
                assert twin.suggest(level) == host.suggest(level)
                checked += 1
        host.take(host.suggest("normal"))


def _with_other_secrets(match, state, seat):
    game = match.game.restored(state)
    game.state.dice = Dice(99)
    game.redeal([seat])
    twin = Match.resume(game, [match.seating, Snapshot(game.encoded())])
    twin.answers = match.answers
    return Host(twin)


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_is_an_option_with_a_reason(game):
    host = new_game(game, seats_for(3), 5, {})
    while question := host.question:
        option = host.suggest("normal")
        assert reason(host.ports[question.seat], option).endswith("."), (question.topic, option)
        host.choose(option.id)


@pytest.mark.parametrize(("cities", "reply"), [("", "Accept"), ("A1.N A3.N C5.NE", "Refuse")])
def test_no_trade_with_a_rival_about_to_win(cities, reply):
    blue = {"hand": {"grain": 2, "ore": 2, "wool": 4}}
    start_ = {"Red": cattan.START["Red"], "Blue": cattan.START["Blue"]}
    t = cattan.table(start_, roll=[1, 1], Red={"cities": cities, "hand": {"ore": 1}}, Blue=blue)
    for words in ("Offer a trade", "Give ore", "Want wool", "Offer"):
        t.answer("Red", words)
    assert t.game.label(t.question, t.host.suggest("normal").move) == reply


def test_it_spares_a_last_village_and_hits_a_rival_near_the_win():
    for blue, tile in [({}, "E1"), ({"cities": "A1.S A3.N C5.NE C1.NW"}, "B4 A3 C5 C1 A1 B1 B2")]:
        t = cattan.table(
            Red={"villages": "C3.S"}, Blue={"villages": "E3.S", **blue}, White={"roads": "E1/SW"}
        )
        assert t.rolls("Red", 1, 6).host.suggest("normal").move.at[0] in t.keys(
            tile + " E3" * bool(blue)
        )
