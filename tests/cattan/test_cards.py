"""Development cards."""

import pytest

from game.cattan.box import ORE, Card
from game.cattan.moves import Remaining
from game.core.errors import IllegalChoiceError
from tests.cattan.scenario import EMPTY, NINE, RICH, ROLLED, START, case, rule, table


def buyer(deck, cards=(), **red):
    t = table(START, roll=ROLLED, Red={"hand": RICH, "cards": list(cards), **red})
    t.state.deck = list(deck)
    return t


@rule("CAT-30")
def test_cards_are_bought_unseen_until_the_deck_is_empty():
    t = buyer([Card.YEAR_OF_PLENTY] * 2).answer("Red", "Buy").answer("Red", "Buy")
    assert (t["Red"].cards, t.state.deck) == ([Card.YEAR_OF_PLENTY] * 2, [])
    assert t.why_not("Development card") == "No development card is left."
    assert "Plenty" in t.log_of(0) and "Plenty" not in t.log + t.log_of(1)


@rule("CAT-30")
def test_a_played_card_does_not_return_to_the_deck():
    t = buyer([], ["Monopoly"]).answer("Red", "Play").answer("Red", "Ore")
    assert (t.state.deck, t["Red"].cards, t.state.played) == ([], [], [Card.MONOPOLY])


def to_reds_next_turn(t):
    t.answer("Red", "End turn")
    for name in ("Blue", "Orange", "White"):
        t.rolls(name, 1, 1).answer(name, "End turn")
    return t


@rule("CAT-31")
def test_example_8_a_card_waits_for_the_next_turn():
    t = buyer([Card.YEAR_OF_PLENTY], ["Monopoly"]).answer("Red", "Buy")
    assert t.offers("Play Monopoly") and "bought" in t.why_not("Play Year of Plenty")
    assert to_reds_next_turn(t).offers("Play Year of Plenty")


@rule("CAT-31")
def test_an_older_copy_of_a_new_card_may_be_played():
    assert buyer([Card.MONOPOLY], ["Monopoly"]).answer("Red", "Buy").offers("Play Monopoly")


@rule("CAT-31")
def test_one_card_a_turn_be_it_before_the_roll():
    t = table(START, Red={"cards": ["Monopoly", "Year of Plenty"]})
    t.answer("Red", "Play Monopoly").answer("Red", "Ore").rolls("Red", 1, 1)
    assert not t.offers("Play") and "one card" in t.why_not("Play Year of Plenty")
    assert to_reds_next_turn(t).offers("Play Year of Plenty")


@rule("CAT-32")
def test_example_8_a_victory_point_is_never_played_and_counts_at_once():
    assert not buyer([], ["Victory Point"]).offers("Play")
    t = buyer([Card.VICTORY_POINT], ["Monopoly"], **NINE)
    t.answer("Red", "Play Monopoly").answer("Red", "Ore")
    assert t.answer("Red", "Buy").match.outcome.winners == (0,)
    assert t.host.view(1)[0].cards == [Card.VICTORY_POINT]


@rule("CAT-33")
def test_road_building_places_two_free_roads_and_the_second_may_hang_on_the_first():
    t = table(Red={"villages": "A1.N", "hand": RICH, "cards": ["Road Building"]})
    assert t.answer("Red", "Play").targets("Road") == t.keys("A1/NW A1/NE")
    assert (t.question.context, "first" in t.decision.prompt) == (Remaining(2), True)
    t.at("Red", "Road", "A1/NE")
    assert (t.question.context, "second" in t.decision.prompt) == (Remaining(1), True)
    t.at("Red", "Road", "A1/E")
    assert (t.pieces("A1/NE A1/E"), t.hand("Red"), t.labels) == (["Red road"] * 2, RICH, ["Roll"])


@rule("CAT-36")
@pytest.mark.parametrize("supply", [0, 1, 2])
def test_example_9_last_road(supply):
    sides = ("NE", "E", "SE", "SW", "W")
    roads = [f"{tile}/{side}" for tile in ("A1", "A3", "E1") for side in sides]
    t = table(Red={"roads": " ".join(roads[supply:]), "cards": ["Road Building"]})
    assert t.offers("Play") is bool(supply)
    if supply:
        t.answer("Red", "Play")
    for _ in range(supply):
        assert len(t.matching("Road at")) == len(t.labels)
        t.host.choose(t.decision.options[0].id)
    assert (t.supply("Red")[0], t.labels) == (0, ["Roll"])


@rule("CAT-36")
def test_road_building_needs_a_free_edge():
    t = table(Red={"villages": "A1.N", "cards": ["Road Building"]}, Blue={"roads": "A1/NW A1/NE"})
    assert "nowhere" in t.why_not("Play Road Building")


@rule("CAT-34")
@pytest.mark.parametrize(("second", "hand"), [("Ore", {"ore": 2}), ("Wool", {"ore": 1, "wool": 1})])
def test_year_of_plenty_takes_two_cards_alike_or_not(second, hand):
    t = table(START, bank={"brick": 0}, Red={"cards": ["Year of Plenty"]}).answer("Red", "Play")
    assert t.labels == ["Lumber", "Wool", "Grain", "Ore"]
    assert t.answer("Red", "Ore").question.context == Remaining(1)
    t.answer("Red", second)
    assert (t.hand("Red"), t.state.bank[ORE], t.labels) == (hand, 19 - hand["ore"], ["Roll"])


@pytest.mark.parametrize(("ore", "taken"), [case("CAT-36", 1, 1), case("CAT-34", 3, 2)])
def test_year_of_plenty_takes_what_the_bank_has(ore, taken):
    t = table(START, bank=EMPTY | {"ore": ore}, Red={"cards": ["Year of Plenty"]})
    assert (t.answer("Red", "Play").hand("Red"), t.labels) == ({"ore": taken}, ["Roll"])


@rule("CAT-36")
def test_year_of_plenty_needs_a_card_in_the_bank():
    t = table(START, bank=EMPTY, Red={"cards": ["Year of Plenty", "Monopoly"]})
    assert t.why_not("Play Year of Plenty") == "The bank is empty." and t.offers("Play Monopoly")


@rule("CAT-35")
def test_monopoly_takes_one_resource_from_every_rival_and_cannot_be_undone():
    blue, white = {"hand": {"ore": 3, "wool": 1}}, {"hand": {"ore": 1}}
    t = table(START, Red={"cards": ["Monopoly"]}, Blue=blue, White=white)
    t.answer("Red", "Play").answer("Red", "Ore")
    assert (t.hand("Red"), t.hand("Blue"), t.hand("White")) == ({"ore": 4}, {"wool": 1}, {})
    assert t.state.bank[ORE] == 15 and "Orange hands over 0 ore." in t.log
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.host.undo()
