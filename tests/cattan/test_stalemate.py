"""Each hope that keeps a classic game going, with the position that just lacks it."""

import pytest

from game.cattan.box import Card
from game.core.events import Ending
from tests.cattan.scenario import EMPTY, SOUTH_FIVE, rule, table

pytestmark = rule("CAT-65")

SEATS = ["Red", "Blue", "White"]
SIX = {"cities": "B2.N D1.N E3.N"}  # points
EIGHT = {"cities": "B2.N D1.N E3.N A3.N"}
CHAIN = "B2/NE B2/E B2/SE B2/SW"
ROAD, CITY = {"lumber": 1, "brick": 1}, {"grain": 2, "ore": 3}
VILLAGE, CARD = ROAD | {"wool": 1, "grain": 1}, {"wool": 1, "grain": 1, "ore": 1}
VP, KNIGHT = "Victory Point", "Knight"


def after(rounds, red, bank=None, deck=None, **keys):
    t = table(seats=SEATS, classic=True, Red=red, bank=EMPTY | (bank or {}), **keys)
    if deck is not None:
        t.state.deck = deck
    for name in SEATS * rounds:
        t.rolls(name, 6, 6).answer(name, "End turn")
    return t


def goes_on(red, **keys):
    return after(5, red, **keys).match.outcome is None


def test_it_is_found_after_the_fifth_round():
    assert after(4, EIGHT).match.outcome is None
    outcome = after(5, EIGHT).match.outcome
    assert (outcome.winners, outcome.ending) == ((), Ending.STALLED)


@pytest.mark.parametrize(
    ("red", "hope"),
    [
        pytest.param(EIGHT | {"knights": 1, "cards": [KNIGHT]}, {"knights": 2}, id="army"),
        pytest.param(EIGHT | {"roads": CHAIN}, {"hand": ROAD}, id="paid road"),
        pytest.param(
            EIGHT | {"roads": "B2/NE B2/E", "cards": ["Road Building"]},
            {"roads": "B2/NE B2/E B2/SE"},
            id="two free roads",
        ),
        pytest.param(
            SIX | {"villages": "E1.N", "cards": [VP], "hand": CITY},
            {"cards": [VP, VP]},
            id="one city",
        ),
        pytest.param(
            SIX | {"villages": "E1.N A3.N", "hand": CITY}, {"cards": [VP]}, id="the last city"
        ),
    ],
)
def test_one_more_thing_gives_hope(red, hope):
    assert not goes_on(red) and goes_on(red | hope)


def test_the_deck_counts_if_anybody_could_pay_for_it():
    assert goes_on(SIX, deck=[Card.VICTORY_POINT] * 4, Blue={"hand": CARD})
    assert not goes_on(SIX, deck=[Card.VICTORY_POINT] * 3, Blue={"hand": CARD})
    assert not goes_on(SIX, deck=[Card.VICTORY_POINT] * 4, Blue={"hand": CARD | {"ore": 0}})


def test_the_cards_of_all_hands_and_the_bank_are_pooled():
    assert goes_on(SIX | {"hand": {"wool": 1}}, Blue={"hand": {"grain": 1}}, bank={"ore": 1})


def test_an_army_must_outgrow_its_holders_and_the_holder_keeps_it():
    held = {"largest_army": "Blue", "Blue": {"knights": 3}}
    assert not goes_on(EIGHT | {"knights": 2, "cards": [KNIGHT]}, **held)
    assert goes_on(EIGHT | {"knights": 3, "cards": [KNIGHT]}, **held)
    red = SIX | {"knights": 3, "roads": CHAIN, "hand": ROAD}
    assert goes_on(red, largest_army="Red") and not goes_on(red, **held)


def test_the_longest_road_is_two_points_and_its_holder_keeps_it():
    red = SIX | {"roads": f"{CHAIN} B2/W", "villages": "E1.N", "hand": CITY}
    rival = {"Blue": {"roads": SOUTH_FIVE}}
    assert goes_on(red, longest_road="Red", **rival)
    assert not goes_on(red, longest_road="Blue", **rival)
    assert not goes_on(red | {"hand": {}}, longest_road="Red", **rival)


def hemmed(roads, walls, **red):
    """Red has 8 points on the far side of the island, where Blue's roads shut its cities in."""
    cities = {"cities": "E1.S E3.S C1.NW C5.NE"}
    shut = "E1/SW E1/SE E3/SW E3/SE C1/NW C1/W C5/NE C5/E"
    return cities | {"roads": roads, "hand": VILLAGE, **red}, {"roads": f"{shut} {walls}"}


def test_two_neighbouring_corners_are_one_site():
    red, blue = hemmed("A1/NW", "A1/W A1/NE")
    assert not goes_on(red, Blue=blue)
    assert goes_on(red | {"cards": [VP]}, Blue=blue)
    red, blue = hemmed("A1/NW A1/NE", "A1/W A1/E A2/NW")
    assert goes_on(red, Blue=blue)


def test_roads_reach_sites_over_free_edges_but_not_through_a_rivals_building():
    red, blue = hemmed("A1/NW", "A1/W")
    assert goes_on(red, Blue=blue)
    assert not goes_on(red, Blue=blue | {"villages": "A1.NE"})


def test_a_new_village_may_become_a_city():
    red, blue = hemmed("A1/NW", "A1/W A1/NE", cities="E1.S E3.S C1.NW", cards=[VP, VP])
    assert not goes_on(red, Blue=blue, deck=[])
    assert goes_on(red | {"hand": VILLAGE | CITY}, Blue=blue, deck=[])


def test_a_chain_must_be_able_to_reach_five_in_one_line():
    red, blue = hemmed("A1/NW A1/NE A2/NW A2/NE", "A1/W A1/E A2/E A3/NW", hand=ROAD)
    assert not goes_on(red, Blue=blue)
    red, blue = hemmed("A1/NW A1/NE A2/NW A2/NE", "A1/W A2/E A3/NW A1/SE A2/SW", hand=ROAD)
    assert not goes_on(red, Blue=blue)  # a fifth road, but as a branch
    red, blue = hemmed("A1/NW A1/NE A2/NW A2/NE", "A1/W A1/E A2/E A3/NE", hand=ROAD)
    assert goes_on(red, Blue=blue)


@pytest.mark.parametrize(
    ("hand", "cards", "hope"),
    [
        (CARD, [], True),
        ({"wool": 1, "grain": 1}, [], False),
        ({"wool": 5, "grain": 1}, [], True),
        ({"wool": 4, "grain": 1}, [], False),
        ({}, ["Year of Plenty"], True),
        ({}, ["Monopoly"], False),
    ],
)
def test_where_nothing_produces_the_first_purchase_must_come_from_the_hands(hand, cards, hope):
    red = {"roads": "C3/E", "hand": hand, "cards": cards}
    assert goes_on(red, bank=dict.fromkeys(EMPTY, 9)) is hope


def test_three_corners_in_a_row_are_two_sites():
    """Whichever of them is counted first."""
    for roads, walls in [
        ("C3/NW C3/NE", "C3/W C2/NE B2/E C3/E C4/NW"),
        ("C3/SW C3/SE", "C3/W C2/SE D2/E C3/E C4/SW"),
    ]:
        red, blue = hemmed(roads, walls)
        assert goes_on(red, Blue=blue)


def test_a_building_with_no_road_can_start_one():
    red, blue = hemmed("", "", villages="A1.N")
    assert goes_on(red, Blue=blue)
    assert not goes_on(red, Blue=hemmed("", "A1/NW A1/NE")[1])
