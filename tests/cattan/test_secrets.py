"""What a view, an event and a redealt game may show."""

from collections import Counter

import pytest

from game.cattan.barred import FACE_DOWN
from game.cattan.box import ORE, Card
from game.cattan.events import Bought, Taken
from game.core.dice import Dice
from game.hosting.secrecy import public_question
from tests.cattan.scenario import RICH, ROLLED, START, rule, table

pytestmark = rule("CAT-04")
CLASSIC, STEALS = {"rules": "classic"}, {"steals": "on"}


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize(
    ("options", "hand"), [({}, [0, 0, 1, 0, 2]), (CLASSIC, [0] * 5), (STEALS, [0] * 5)]
)
def test_others_see_resources_only_where_none_is_ever_stolen(seat, options, hand):
    red = {"hand": {"ore": 2, "wool": 1}, "cards": ["Monopoly", "Victory Point"]}
    t = table(START, Red=red, options=options)
    view, own = t.host.view(seat), t.host.view(0)
    assert (view[0].hand, view[0].held, view[0].cards) == (hand, 3, [Card.UNSEEN] * 2)
    assert (view.points(0), own.points(0), own[0]) == (2, 3, t["Red"])
    assert view.state.deck == own.state.deck == [Card.UNSEEN] * 23
    assert view.state.bank == t.state.bank


def test_only_its_buyer_learns_a_new_card():
    t = table(START, roll=ROLLED, Red={"hand": RICH}).answer("Red", "Buy")
    assert t.events(Bought, 0) == [Bought(0, t["Red"].cards[0])] != t.events(Bought, 1)
    assert t.events(Bought, 1) == t.events(Bought) == [Bought(0, Card.UNSEEN)]


def test_only_the_thief_and_the_victim_learn_a_stolen_card():
    t = table(START, classic=True, White={"hand": {"ore": 1}}).rolls("Red", 3, 4)
    t.at("Red", "Robber", "C2")
    seats = (0, 1, 2, 3, None)
    assert [t.events(Taken, seat)[0].kind for seat in seats] == [ORE, None, None, ORE, None]
    assert t.log_of(3).endswith("Red takes 1 ore from White.")
    assert t.log_of(1).endswith("Red takes a card from White.")
    assert (t.events(Taken)[0].hits, t.events(Taken)[0].n) == ((3,), 1)


def test_an_offer_being_put_together_is_secret():
    t = table(START, classic=True, roll=ROLLED, Red={"hand": {"ore": 2, "wool": 1}})
    t.answer("Red", "Offer a trade").answer("Red", "Give ore").answer("Red", "Give ore")
    assert t.host.view(0).state.offer.gives == (0, 0, 0, 0, 2)
    assert [t.host.view(seat).state.offer for seat in (1, None)] == [None, None]


def test_with_hidden_hands_only_a_discard_and_the_rollers_own_plans_are_private():
    t = table(START, classic=True, Red={"hand": {"ore": 8}}, Blue={"hand": {"wool": 1}})
    t.roll(3, 4)
    private = ["Offer a trade", "Give ore", "Want wool", "Offer"]
    for words in ["Roll", *["Discard"] * 4, "Robber at A1", *private, "Accept", "Blue"]:
        assert t.question.private is (words in ("Discard", *private))
        t.answer(t.asked, words)
    assert not table(START, classic=True, roll=ROLLED).question.private  # with no resource


def test_with_open_resources_nothing_is_private_and_only_playing_a_card_is_secret():
    t = table(START, Red={"hand": RICH, "cards": ["Monopoly"]}, Blue={"hand": {"wool": 1}})
    t.roll(1, 1)
    for words in ["Roll", "Offer a trade", "Give ore", "Want wool", "Offer", "Accept", "Blue"]:
        hidden = set(t.question.options) - set(public_question(t.match).options)
        assert not t.question.private
        assert [o.id for o in hidden] == ["play monopoly"] * (words in ("Roll", "Offer a trade"))
        t.answer(t.asked, words)


def onlooked(t):
    question = public_question(t.match)
    return question, t.host.view(None).barred(question)


@pytest.mark.parametrize("roll", [None, ROLLED])
def test_an_onlooker_is_told_the_same_of_any_hidden_hand_and_nothing_false(roll):
    sheets = [
        {"hand": {"ore": 4}, "cards": ["Victory Point"]},
        {"hand": {"lumber": 2, "brick": 2}, "cards": ["Knight"]},
    ]
    one, other = (onlooked(table(START, classic=True, roll=roll, Red=red)) for red in sheets)
    assert one == other
    assert {barred.why for barred in one[1]} == {FACE_DOWN if roll else "Roll first."}


def test_an_onlooker_is_told_what_an_open_hand_lacks():
    t = table(START, roll=ROLLED, Red={"hand": {"lumber": 1}, "cards": ["Cultist"]})
    assert onlooked(t)[1] == t.game.barred(t.question)
    assert "you lack 1 brick" in onlooked(t)[1][0].why


def redealt(blue, orange, luck, options=STEALS):
    red = {"hand": {"grain": 1}, "cards": ["Monopoly"]}
    game = table(START, options=options, Red=red, Blue=blue, Orange=orange).game
    game.state.dice = Dice(luck)
    game.redeal([0])
    return game.state


def test_a_redeal_keeps_what_is_known_and_owes_nothing_to_the_truth():
    blue = {"hand": {"ore": 2}, "cards": ["Victory Point"]}
    orange = {"hand": {"wool": 2, "brick": 1}, "cards": ["Cultist", "Cultist"]}
    other_blue = {"hand": {"wool": 2}, "cards": ["Road Building"]}
    other_orange = {"hand": {"ore": 2, "brick": 1}, "cards": ["Monopoly", "Cultist"]}
    states = [redealt(blue, orange, luck) for luck in range(8)]
    for luck, state in enumerate(states):
        assert state == redealt(other_blue, other_orange, luck)
        red, *rivals = state.players
        assert (red.hand, red.cards) == ([0, 0, 0, 1, 0], [Card.MONOPOLY])
        assert [(sum(p.hand), len(p.cards)) for p in rivals] == [(2, 1), (3, 2), (0, 0)]
        assert [sum(held) for held in zip(*(p.hand for p in rivals))] == [0, 1, 2, 0, 2]
        unseen = Counter(state.deck + rivals[0].cards + rivals[1].cards)
        assert [unseen[card] for card in Card] == [14, 1, 2, 5, 2, 0]
    assert len({tuple(state.players[1].hand) for state in states}) > 1


def test_a_redeal_leaves_open_resources_where_they_lie():
    blue, orange = {"hand": {"ore": 2}, "cards": ["Victory Point"]}, {"hand": {"wool": 2}}
    rivals = [redealt(blue, orange, luck, {}).players[1] for luck in range(8)]
    assert {tuple(player.hand) for player in rivals} == {(0, 0, 0, 0, 2)}
    assert len({player.cards[0] for player in rivals}) > 1
