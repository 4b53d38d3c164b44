"""What a view, an event and a redealt game may show."""

from collections import Counter

import pytest

from game.cattan.box import ORE, Card
from game.cattan.events import Bought, Taken
from game.core.dice import Dice
from tests.cattan.scenario import RICH, ROLLED, START, rule, table

pytestmark = rule("CAT-04")


@pytest.mark.parametrize("seat", [1, None])
def test_others_see_how_many_cards_but_not_which(seat):
    red = {"hand": {"ore": 2, "wool": 1}, "cards": ["Monopoly", "Victory Point"]}
    t = table(START, Red=red)
    view, own = t.host.view(seat), t.host.view(0)
    assert (view[0].hand, view[0].held, view[0].cards) == ([0] * 5, 3, [Card.UNSEEN] * 2)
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
    t = table(START, roll=ROLLED, Red={"hand": {"ore": 2, "wool": 1}})
    t.answer("Red", "Offer a trade").answer("Red", "Give ore").answer("Red", "Give ore")
    assert t.host.view(0).state.offer.gives == (0, 0, 0, 0, 2)
    assert [t.host.view(seat).state.offer for seat in (1, None)] == [None, None]


def test_questions_whose_options_show_a_hand_are_private():
    t = table(START, classic=True, Red={"hand": {"ore": 8}}, Blue={"hand": {"wool": 1}})
    t.roll(3, 4)
    steps = ["Roll", *["Discard"] * 4, "Robber at A1", "Offer a trade", "Give ore", "Want wool"]
    for words in [*steps, "Offer", "Accept", "Blue"]:
        assert t.question.private is (words != "Robber at A1")
        t.answer(t.asked, words)


def redealt(blue, orange, luck):
    game = table(
        START, Red={"hand": {"grain": 1}, "cards": ["Monopoly"]}, Blue=blue, Orange=orange
    ).game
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
