"""Rolling, production, partner turns and the win."""

import pytest

from game.catalog import seats_for
from game.cattan.box import BRICK, ORE
from game.cattan.events import Harvest, Produced
from game.core.data import NOBODY
from game.core.events import Ending, Rolled
from game.hosting.opening import new_game
from tests.cattan.scenario import (
    EIGHT,
    NAMES,
    NINE,
    RICH,
    ROLLED,
    SIX,
    SOUTH_FIVE,
    START,
    case,
    rule,
    table,
)


@rule("CAT-15")
def test_only_a_card_comes_before_the_roll():
    t = table(START, Red={"hand": RICH, "cards": ["Monopoly"]})
    assert (t.decision.prompt, t.labels) == ("roll the dice", ["Play Monopoly", "Roll"])
    assert {t.why_not(what) for what in ("Road", "Bank", "Offer a trade")} == {"Roll first."}
    t.rolls("Red", 2, 3)
    assert (t.events(Rolled), t.offers("Roll")) == ([Rolled(0, (2, 3))], False)
    assert (t.state.turns, t["Red"].rolls, t.state.totals) == (1, 1, [0] * 5 + [1] + [0] * 7)


@rule("CAT-16")
def test_buying_trading_and_building_come_in_any_order_and_as_often_as_they_are_paid_for():
    t = table(START, Red={"hand": RICH}).rolls("Red", 1, 1)
    t.answer("Red", "Buy").answer("Red", "4 ore for 1 wool").at("Red", "Road", "A1/E")
    t.answer("Red", "4 wool for 1 ore").answer("Red", "Buy").at("Red", "Road", "A1/SE")
    assert t.hand("Red") == {"lumber": 3, "brick": 3, "wool": 1, "grain": 3}
    assert (t.answer("Red", "End turn").asked, t.labels) == ("Blue", ["Roll"])


@rule("CAT-11")
def test_play_follows_the_seats_and_each_round_is_scored_without_its_secrets():
    t = table(START, Red={"cards": ["Victory Point"]})
    for name in NAMES:
        assert (t.state.graph, t.game.progress()) == ([], "Round 1")
        assert t.rolls(name, 1, 1).game.progress() == "Round 1"
        t.answer(name, "End turn")
    assert (t.asked, t.state.graph, t.game.progress()) == ("Red", [[2, 2, 2, 2]], "Round 2")


@rule("CAT-17")
def test_every_tile_with_the_number_pays_one_card_to_a_village_and_two_to_a_city():
    t = table(Red={"villages": "A1.N C1.N"}, Blue={"cities": "A1.S", "villages": "B4.SE"})
    t.rolls("Red", 4, 6)
    assert [t.hand(name) for name in NAMES] == [{"ore": 1}, {"ore": 2, "brick": 1}, {}, {}]
    assert t.events(Produced)[1] == Produced(1, (Harvest(0, ORE, 2), Harvest(6, BRICK, 1)))
    assert set(t.events(Produced)[1].at) == t.keys("A1 B4")
    assert t.state.bank == [19, 18, 19, 19, 16] and "Blue collects 1 brick and 2 ore." in t.log


@pytest.mark.parametrize("classic", [case("CAT-18", True), case("STAR-31", False)])
def test_example_2_blocking(classic):
    t = table(START, robber="B2", classic=classic).rolls("Red", 3, 3)
    assert [t.hand(name) for name in NAMES] == [{}, {}, {"grain": 1}, {}]
    t.answer("Red", "End turn").rolls("Blue", 5, 5)
    assert (t.hand("Red"), t.hand("Orange")) == ({"ore": 1}, {"grain": 1, "brick": 1})


@rule("CAT-19")
@pytest.mark.parametrize(("city", "bank", "ore"), [(False, 1, 1), (True, 1, 1), (True, 9, 2)])
def test_example_3_shortage(city, bank, ore):
    white = {"villages": "C2.N", "cities": "D4.N"} if city else {}
    t = table(START, bank={"lumber": 1, "ore": bank}, White=white).rolls("Red", 4, 4)
    assert [t.hand(name) for name in NAMES] == [{}, {}, {}, {"ore": ore}]
    assert "short of lumber" in t.log


@rule("CAT-19")
def test_a_bank_that_has_just_enough_pays_everybody():
    t = table(START, bank={"lumber": 2}).rolls("Red", 4, 4)
    assert (t.hand("Red"), t.hand("Blue"), "short" in t.log) == (
        {"lumber": 1},
        {"lumber": 1},
        False,
    )


@rule("CAT-19")
@pytest.mark.parametrize("bank", [0, 1, 2, 3, 4])
def test_a_lone_claim_of_several_buildings_gets_what_is_left(bank):
    t = table(bank={"ore": bank}, Red={"cities": "A1.N A1.S"}).rolls("Red", 4, 6)
    assert (t["Red"].held, t.state.bank[ORE], "collects" in t.log) == (bank, 0, bank > 0)


@rule("CAT-60")
@pytest.mark.parametrize(
    ("red", "points"),
    [
        ({"villages": "C3.N"}, 1),
        ({"cities": "C3.N"}, 2),
        ({"roads": "C3/E", "cards": ["Victory Point", "Victory Point", "Monopoly"]}, 2),
        ({"roads": SOUTH_FIVE}, 2),
    ],
)
def test_what_each_source_of_points_is_worth(red, points):
    t = table(Red=red)
    assert (t.points("Red"), sum(t.game.scores()[0].values()), t.points("Blue")) == (
        points,
        points,
        0,
    )


@rule("CAT-60", "CAT-61")
def test_the_tenth_point_wins_at_once_and_the_ninth_does_not():
    red = {"cities": "A1.N A3.N C1.NW", "villages": "E1.S C5.NE", "roads": "C3/E", "hand": RICH}
    t = table(classic=True, roll=ROLLED, Red=red, Blue={"cards": ["Victory Point"]})
    assert t.at("Red", "City", "E1.S").match.outcome is None
    outcome = t.at("Red", "Village", "C3.NE").match.outcome
    assert (outcome.winners, outcome.ending) == ((0,), Ending.POINTS)
    assert (outcome.text, t.state.graph) == ("Red wins with 10 points.", [[10, 1, 0, 0]])


@rule("CAT-60", "CAT-61")
def test_example_11_not_your_turn():
    t = table(
        roll=ROLLED,
        turn="Blue",
        Red={"roads": "C1/NW C1/NE C2/NW C2/NE C3/NW C3/NE C4/NW"},
        Blue={"roads": "B1/E", "hand": RICH},
        White={"roads": SOUTH_FIVE, "cities": "A1.N A3.N C5.NE E1.S"},
    ).at("Blue", "Village", "C2.N")
    assert (t.points("White"), t.match.outcome) == (10, None)
    t.answer("Blue", "End turn").rolls("Orange", 1, 1).answer("Orange", "End turn")
    assert t.match.outcome.winners == (3,)


@rule("CAT-61")
def test_the_first_free_road_can_win():
    red = {**EIGHT, "roads": "C2/NW C2/NE C3/NW C3/NE", "cards": ["Road Building"]}
    t = table(Red=red).answer("Red", "Play").at("Red", "Road", "C4/NW")
    assert t.match.outcome.winners == (0,)


def large(players=6, **keys):
    keys.setdefault("Red", {"roads": "D3/E D3/SE", "hand": {"ore": 1}})
    return table(seats=SIX[:players], board="cattan-large", **keys)


@rule("CAT-62")
@pytest.mark.parametrize(
    ("players", "order"),
    [(5, "Red White Blue Green Orange Red White"), (6, "Red White Blue Green Orange Violet White")],
)
def test_each_turn_is_followed_by_that_of_the_player_three_seats_on(players, order):
    t = large(players)
    for place, name in enumerate(order.split()):
        if place % 2 == 0:
            t.rolls(name, 1, 1)
        t.answer(name, "End turn")
    assert t.log.splitlines()[:3] == ["Red's turn", "Red rolls 2.", "White's partner turn"]


@rule("CAT-63")
def test_a_partner_does_all_but_roll_and_trade_with_players():
    white = {"villages": "A1.N", "hand": RICH, "cards": ["Monopoly"]}
    t = large(roll=ROLLED, White=white).answer("Red", "End turn")
    assert not t.offers("Roll") and "only with the bank" in t.why_not("Offer a trade")
    assert all(t.offers(words) for words in (" for 1 ", "Road at", "City at", "Buy", "Play"))


@rule("STAR-41")
def test_a_partners_cultist_uses_the_rollers_dice():
    white = {"villages": "A1.N", "cards": ["Cultist"]}
    t = large(roll=[1, 6], White=white).answer("Red", "End turn").answer("White", "Play Cultist")
    t.at("White", "Cthulhu", "D3").at("White", "Destroy", "D3/E")
    assert t.pieces("D3/E D3/SE") == [None, "Red road"]
    assert t.answer("White", "End turn").asked == "Blue"


@rule("CAT-64")
def test_a_partner_turn_has_its_own_card_and_its_own_win():
    holder = {"villages": "D3.N", "cards": ["Monopoly"]}
    t = large(roll=ROLLED, Red=holder, White={"cards": ["Monopoly"]})
    t.answer("Red", "Play").answer("Red", "Ore").answer("Red", "End turn")
    assert (t.asked, t.offers("Play")) == ("White", True)
    t = large(
        roll=ROLLED, White={**NINE, "cities": "A1.N A3.N C1.NW E1.SW", "cards": ["Victory Point"]}
    )
    assert t.match.outcome is None
    assert t.answer("Red", "End turn").match.outcome.winners == (3,)


@pytest.mark.parametrize("players", [3, 6])
def test_set_up_lasts_to_its_last_road_and_a_round_to_its_last_turn(players):
    host = new_game("cattan", seats_for(players, ["human"]), 1, {"rules": "classic"})
    game, seen = host.match.game, set()
    while len(game.state.graph) < 2:
        is_settling = sum(owner != NOBODY for owner in game.state.roads) < 2 * players
        assert game.progress() == (
            "Set-up" if is_settling else f"Round {len(game.state.graph) + 1}"
        )
        seen.add(game.progress())
        host.choose(host.decision.options[-1].id)
    assert seen == {"Set-up", "Round 1", "Round 2"}
