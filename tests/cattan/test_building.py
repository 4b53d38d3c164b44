"""Costs, supplies and where a piece may go."""

import pytest

from game.boards.data import RESOURCES
from tests.cattan.scenario import FIVE_OUT, NINE, RICH, ROLLED, START, rule, table

READY = {"villages": "B2.N", "roads": "B2/NE B2/E"}  # it has a place for each piece
PRICES = {
    "Road at": {"lumber": 1, "brick": 1},
    "Village at": {"lumber": 1, "brick": 1, "wool": 1, "grain": 1},
    "City at": {"grain": 2, "ore": 3},
    "Buy": {"wool": 1, "grain": 1, "ore": 1},
}
FIFTEEN = [f"{tile}/{side}" for tile in ("A1", "A3", "E1") for side in ("NE", "E", "SE", "SW", "W")]


@rule("CAT-20")
@pytest.mark.parametrize("words", PRICES)
def test_the_exact_cost_buys_it_and_goes_to_the_bank(words):
    t = table(roll=ROLLED, Red={**READY, "hand": PRICES[words]})
    t.host.choose(t.matching(words)[0].id)
    assert (t.hand("Red"), t["Red"].held, t.state.bank) == ({}, 0, [19] * 5)


@rule("CAT-20")
@pytest.mark.parametrize(("words", "short"), [(w, kind) for w in PRICES for kind in PRICES[w]])
def test_one_card_short_is_not_enough_however_rich_the_rest(words, short):
    t = table(roll=ROLLED, Red={**READY, "hand": RICH | {short: PRICES[words][short] - 1}})
    assert not t.offers(words)
    caption = "Development card" if words == "Buy" else words.removesuffix(" at")
    assert t.why_not(caption).endswith(f"you lack 1 {short}.")


@rule("CAT-03")
def test_what_is_paid_is_in_the_bank_again():
    t = table(START, roll=ROLLED, Red={"hand": RICH})
    t.at("Red", "Road", "B2/E").at("Red", "Village", "B2.SE").at("Red", "City", "B2.SE")
    t.answer("Red", "Buy")
    assert (t["Red"].hand, t.state.bank) == ([3, 3, 3, 1, 1], [16, 16, 16, 18, 18])


@rule("CAT-02")
@pytest.mark.parametrize(
    ("piece", "key", "places"),
    [
        ("Road", "roads", FIFTEEN),
        ("Village", "villages", FIVE_OUT.split()),
        ("City", "cities", NINE["cities"].split()),
    ],
)
def test_the_last_piece_of_the_supply_can_be_built_and_no_more(piece, key, places):
    def out(places):
        red = {"villages": "C5.NE", "roads": "C3/E", "hand": RICH, key: " ".join(places)}
        return table(roll=ROLLED, Red=red)

    assert out(places[1:]).targets(piece)
    assert out(places).why_not(piece) == f"No {piece.lower()} is left."


@rule("CAT-21")
@pytest.mark.parametrize(
    ("red", "blue", "edges"),
    [
        ({"villages": "C3.N"}, {}, "C3/NW C3/NE B2/E"),
        ({"cities": "A1.N"}, {}, "A1/NW A1/NE"),
        ({"roads": "C3/NW"}, {}, "C3/NE B2/E C3/W C2/NE"),
        ({"roads": "C3/NW"}, {"villages": "C3.N"}, "C3/W C2/NE"),  # example 4
        ({"roads": "C3/NW"}, {"roads": "C3/NE"}, "B2/E C3/W C2/NE"),
        ({"roads": "C3/NW"}, {"villages": "C3.NE"}, "C3/NE B2/E C3/W C2/NE"),
    ],
)
def test_a_road_leads_on_from_ones_own_but_not_through_a_rivals_building(red, blue, edges):
    t = table(roll=ROLLED, Red={**red, "hand": RICH}, Blue=blue)
    assert t.targets("Road") == t.keys(edges)


@rule("CAT-21")
def test_a_new_road_opens_the_next_edges_at_once():
    t = table(roll=ROLLED, Red={"villages": "A1.N", "hand": RICH}).at("Red", "Road", "A1/NE")
    assert (t.piece("A1/NE"), t.targets("Road")) == ("Red road", t.keys("A1/NW A1/E A2/NW"))


@rule("CAT-22")
def test_a_village_needs_ones_own_road_and_may_split_a_rivals():
    t = table(roll=ROLLED, Red={"roads": "B2/E", "hand": RICH}, Blue={"roads": "C3/NW C3/NE"})
    assert t.targets("Village") == t.keys("B2.NE C3.N")
    assert t.at("Red", "Village", "C3.N").piece("C3.N") == "Red village"


@rule("CAT-23")
@pytest.mark.parametrize("owner", ["Red", "Blue"])
@pytest.mark.parametrize("kind", ["villages", "cities"])
def test_a_village_keeps_two_edges_from_any_building(owner, kind):
    red = {"Red": {"roads": "C3/NW C3/W", "hand": RICH}}
    t = table(red, roll=ROLLED, **{owner: {kind: "C3.N"}})
    assert t.targets("Village") == t.keys("C3.SW")
    assert "two edges" in t.at("Red", "Village", "C3.SW").why_not("Village")


@rule("CAT-24")
def test_a_city_replaces_ones_own_village_even_a_new_one_and_frees_it():
    t = table(START, roll=ROLLED, Red={"cities": "A1.N", "hand": dict.fromkeys(RESOURCES, 9)})
    t.at("Red", "Road", "B2/E").at("Red", "Village", "B2.SE")
    assert (t.targets("City"), t.supply("Red")) == (t.keys("B2.N D1.N B2.SE"), (12, 2, 3))
    t.at("Red", "City", "B2.SE")
    assert (t.piece("B2.SE"), t.supply("Red")) == ("Red city", (12, 3, 2))
    assert t.targets("City") == t.keys("B2.N D1.N")
