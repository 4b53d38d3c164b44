from collections import Counter

import pytest

from game import new_match
from game.boards.data import RESOURCES
from game.bots.levels import decide
from game.catalog import seats_for, start
from game.cattan.longest_road import length
from game.core.dice import Dice
from game.core.match import Match
from tests.cattan.scenario import NAMES, RICH, START, CattanScenario, table

rule = pytest.mark.rule
ROLLED = [1, 1]
NINE = {"cities": "A1.N A3.N C1.NW E1.S", "villages": "C5.NE"}
SIX = [*NAMES, "Green", "Violet"]


def begun(**arguments):
    t = CattanScenario.__new__(CattanScenario)
    t.match = new_match("cattan", **arguments)
    return t


@rule("CAT-01", "CAT-02", "CAT-05")
@pytest.mark.parametrize(
    ("players", "sizes", "terrain", "bank", "deck", "harbours"),
    [
        (
            4,
            (19, 54, 72),
            [4, 3, 1],
            19,
            [14, 5, 2],
            "A1/NW A2/NE B4/NE C5/E D4/SE E2/SE E1/SW D1/W B1/W",
        ),
        (
            5,
            (30, 80, 109),
            [6, 5, 2],
            24,
            [20, 5, 3],
            "A1/NW A2/NE B4/NE C5/E E5/E F4/SE G2/SE G1/SW E1/SW D1/W C1/NW",
        ),
    ],
)
def test_components(players, sizes, terrain, bank, deck, harbours):
    t = begun(players=players, seed=1)
    board, state = t.game.board, t.state
    assert (len(board.tiles), len(board.corners), len(board.edges)) == sizes
    assert [state.terrains.count(name) for name in ("forest", "hills", "desert")] == terrain
    assert [state.deck.count(name) for name in ("Knight", "Victory Point", "Monopoly")] == deck
    assert (state.bank, t.game[0].supply) == ([bank] * 5, {"Road": 15, "Village": 5, "City": 4})
    assert {f"edge:{harbour.edge}" for harbour in board.harbours} == t.keys(harbours)
    assert sorted(state.harbours) == sorted([0, 1, 2, 3, 4, 5, 5, 5, 5] + [2, 5] * (players > 4))


@rule("CAT-06", "CAT-07", "CAT-11")
@pytest.mark.parametrize(
    ("board", "players"), [("cattan-random", 4), ("cattan-large", 6), ("cattan-crescent", 3)]
)
def test_random_layouts(board, players):
    games = [begun(players=players, seed=seed, map=board).game for seed in range(25)]
    for game in games:
        state = game.state
        assert state.terrains[state.robber] == "desert"
        assert [bool(n) for n in state.numbers] == [
            terrain != "desert" for terrain in state.terrains
        ]
        assert not any(
            sum(state.numbers[t] in (6, 8) for t in pair) == 2 for pair in game.island.tiles_along
        )
        if board == "cattan-random":
            spiral = [
                state.numbers[game.island.places[name]] for name in ("A1", "B1", "C1", "D1", "E1")
            ]
            assert [n for n in spiral if n][:4] == [5, 2, 6, 3]
    assert {game.state.roller for game in games} == set(range(players))


@rule("CAT-08", "CAT-09", "CAT-10")
@pytest.mark.parametrize("players", [3, 4])
def test_the_beginner_board(players):
    t = begun(players=players, seed=1, map="cattan-beginner")
    assert t.state.numbers == [10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11]
    assert (
        "".join(terrain[:2] for terrain in t.state.terrains)
        == "mopafofihipahififodefomofomofipahifipa"
    )
    assert t.state.harbours == [5, 3, 4, 5, 2, 5, 5, 1, 0]
    for name in NAMES[4 - players :]:
        assert [t.piece(p) for part in START[name].values() for p in part.split()] == [
            f"{name} village"
        ] * 2 + [f"{name} road"] * 2
    assert (t.hand("Orange"), t.decision.prompt) == ({"grain": 2, "ore": 1}, "roll the dice")
    assert bool(t.piece("B2.N")) is (players == 4)


@rule("CAT-12", "CAT-13", "CAT-14")
def test_example_1_snake_placement():
    t, order = begun(players=3, seed=2), []
    t.state.terrains = table(START).state.terrains
    for corner in ("E1.S", "E3.S", "C5.SE", "C1.SW", "A3.NE", "B2.N"):
        order.append(who := t.asked)
        assert not t[who].held
        t.at(who, "Village", corner)
        if corner == "B2.N":
            assert t.hand(who) == {"ore": 1, "wool": 1, "brick": 1}
            assert t.targets("Road") == t.keys("A1/E A1/SE B2/NE")
        t.match.choose(t.decision.options[0].id)
    assert (order, len(set(order)), t.asked) == (order[::-1], 3, order[0])


@rule("CAT-15", "CAT-16", "CAT-43")
def test_only_a_card_comes_before_the_roll():
    t = table(START, Red={"hand": RICH, "cards": ["Monopoly"]})
    assert t.labels == ["Play Monopoly", "Roll"]
    t.rolls("Red", 1, 1).answer("Red", "Buy").answer("Red", "4 ore for 1 wool").at(
        "Red", "Road", "A1/E"
    )
    assert t.answer("Red", "End turn").asked == "Blue"


@rule("CAT-17", "CAT-18", "STAR-31")
@pytest.mark.parametrize("classic", [True, False])
def test_example_2_blocking(classic):
    t = table(START, robber="B2", classic=classic).rolls("Red", 3, 3)
    assert [t.hand(name) for name in NAMES] == [{}, {}, {"grain": 1}, {}]
    t.answer("Red", "End turn").rolls("Blue", 5, 5)
    assert (t.hand("Red"), t.hand("Orange")) == ({"ore": 1}, {"grain": 1, "brick": 1})


@rule("CAT-19", "CAT-17")
@pytest.mark.parametrize(("city", "bank", "ore"), [(False, 1, 1), (True, 1, 1), (True, 9, 2)])
def test_example_3_shortage(city, bank, ore):
    white = {"villages": "C2.N", "cities": "D4.N"} if city else {}
    t = table(START, bank={"lumber": 1, "ore": bank}, White=white).rolls("Red", 4, 4)
    assert [t.hand(name) for name in NAMES] == [{}, {}, {}, {"ore": ore}]


@rule("CAT-03", "CAT-20", "CAT-24")
def test_costs_go_to_the_bank_and_a_city_frees_its_village():
    t = table(START, roll=ROLLED, Red={"hand": RICH})
    t.at("Red", "Road", "B2/E").at("Red", "Village", "B2.SE").at("Red", "City", "B2.SE").answer(
        "Red", "Buy"
    )
    assert (t["Red"].hand, t.state.bank) == ([3, 3, 3, 1, 1], [16, 16, 16, 18, 18])
    assert (t.piece("B2.SE"), t["Red"].supply) == (
        "Red city",
        {"Road": 12, "Village": 3, "City": 3},
    )


@rule("CAT-02")
def test_a_piece_that_is_not_in_the_supply_cannot_be_built():
    t = table(roll=ROLLED, Red={**NINE, "hand": RICH})
    assert t.why_not("City") == "No city is left."


@rule("CAT-21", "CAT-22", "CAT-23")
def test_example_4_no_building_through():
    t = table(
        roll=ROLLED,
        Red={"roads": "C3/NW C3/W", "hand": RICH},
        Blue={"villages": "C3.N", "roads": "C3/SW C2/SE"},
    )
    assert t.targets("Road") == t.keys("C2/NE")
    assert t.targets("Village") == t.keys("C3.SW")


@rule("CAT-25", "CAT-26")
@pytest.mark.parametrize(
    ("roads", "rivals", "own", "expected"),
    [
        ("C2/NW C2/NE C3/NW C3/NE C4/NW", "C2.NW C4.N", "C3.N", 5),
        ("C2/NW C2/NE C3/NW C3/NE C4/NW", "C3.N", "", 3),
        ("C3/NE C3/E C3/SE C3/SW C3/W C3/NW", "", "", 6),
        ("C3/NE C3/E C3/SE C3/SW C3/W C3/NW B2/E", "", "", 7),
        ("B2/E B3/NW B3/NE C2/NE C3/NW C3/NE C4/NW C4/NE", "", "", 6),
    ],
)
def test_examples_5_and_6_lengths(roads, rivals, own, expected):
    assert (
        table(Red={"roads": roads, "villages": own}, Blue={"villages": rivals})["Red"].length
        == expected
    )


@rule("CAT-25", "CAT-26", "STAR-56")
@pytest.mark.parametrize("seed", range(40))
def test_length_agrees_with_brute_force_as_roads_grow_are_cut_and_destroyed(seed):
    game, dice = table(Red={"roads": "C3/E"}).game, Dice(seed)
    ends, state = game.board.edges, game.state

    def longest(path, corner):
        if path and state.owners[corner] == 1:
            return len(path)
        onward = [
            e
            for e, owner in enumerate(state.roads)
            if owner == 0 and e not in path and corner in ends[e]
        ]
        return max([len(path), *(longest([*path, e], sum(ends[e]) - corner) for e in onward)])

    near = sorted({edge for tile in (4, 5, 8, 9, 10) for edge in game.board.tiles[tile].edges})
    for _ in range(30):
        edge = dice.pick(near)
        state.roads[edge] = 0 if dice.below(6) else -1
        if not dice.below(5):
            state.owners[ends[edge][0]] = dice.pick([-1, 0, 1])
        assert length(game, 0) == max(longest([], corner) for corner in range(54))


@rule("CAT-27")
def test_a_rival_must_exceed_the_holder():
    blue = {"roads": "E1/SW E1/SE E2/SW E2/SE E3/SW"}
    t = table(roll=ROLLED, Red={"roads": "A1/NW A1/NE A2/NW A2/NE", "hand": RICH}, Blue=blue)
    assert (t.at("Red", "Road", "A3/NW").holder("longest_road"), t.points("Blue")) == ("Blue", 2)
    assert t.at("Red", "Road", "A3/NE").holder("longest_road") == "Red"


def cut(white, orange):
    return table(
        roll=ROLLED,
        turn="Blue",
        Red={"roads": "C1/NW C1/NE C2/NW C2/NE C3/NW C3/NE C4/NW"},
        Blue={"roads": "B1/E", "hand": RICH},
        White={"roads": "E1/SW E1/SE E2/SW E2/SE E3/SW", **white},
        Orange=orange,
    ).at("Blue", "Village", "C2.N")


@rule("CAT-28")
@pytest.mark.parametrize(
    ("orange", "holder"), [("", "White"), ("A1/NW A1/NE A2/NW A2/NE A3/NW", None)]
)
def test_example_7_a_cut(orange, holder):
    t = cut({}, {"roads": orange})
    assert (t["Red"].length, t.holder("longest_road")) == (4, holder)


@rule("CAT-60", "CAT-61")
def test_example_11_not_your_turn():
    t = cut({"cities": "A1.N A3.N C5.NE E1.S"}, {})
    assert (t.points("White"), t.match.outcome) == (10, None)
    t.answer("Blue", "End turn").rolls("Orange", 1, 1).answer("Orange", "End turn")
    assert t.match.outcome.winners == (3,)


@rule("CAT-30", "CAT-31", "CAT-32", "CAT-35", "CAT-04")
def test_example_8_card_timing():
    t = table(
        roll=ROLLED,
        Red={**NINE, "hand": RICH, "cards": ["Monopoly", "Knight"]},
        Blue={"hand": {"ore": 3, "wool": 1}},
    )
    t.state.deck = ["Year of Plenty"]
    t.answer("Red", "Buy")
    assert t.offers("Play Monopoly") and "this turn" in t.why_not("Play Year of Plenty")
    assert not t.offers("Buy") and "Plenty" not in t.log
    assert (t.match.view(1)[0].cards, t.match.view(1)[0].hand, t.match.view(1)[0].held) == (
        ["?"] * 3,
        [0] * 5,
        22,
    )
    t.state.deck = ["Victory Point"]
    t.answer("Red", "Play Monopoly").answer("Red", "Ore")
    assert (t.hand("Blue"), t.hand("Red")["ore"], t.offers("Play")) == ({"wool": 1}, 7, False)
    assert t.answer("Red", "Buy").match.outcome.winners == (0,)


@rule("CAT-33", "CAT-36")
@pytest.mark.parametrize("supply", [0, 1, 2])
def test_example_9_last_road(supply):
    roads = [
        f"{tile}/{side}" for tile in ("A1", "A3", "E1") for side in ("NE", "E", "SE", "SW", "W")
    ]
    t = table(Red={"roads": " ".join(roads[supply:]), "cards": ["Road Building"]})
    assert t.offers("Play") is bool(supply)
    for words in ["Play", "Road at", "Road at"][: supply + bool(supply)]:
        t.match.choose(t.matching(words)[0].id)
    assert (t["Red"].supply["Road"], t.labels) == (0, ["Roll"])


@rule("CAT-34", "CAT-36")
@pytest.mark.parametrize("ore", [0, 1, 3])
def test_year_of_plenty_takes_what_the_bank_has(ore):
    t = table(
        START, bank=dict.fromkeys(RESOURCES, 0) | {"ore": ore}, Red={"cards": ["Year of Plenty"]}
    )
    assert (t.answer("Red", "Play")["Red"].held if t.offers("Play") else None) == (
        min(2, ore) or None
    )


@rule("CAT-40", "CAT-41", "CAT-42")
@pytest.mark.parametrize(
    ("village", "rates"), [("C3.N", (4, 4)), ("A1.N", (3, 3)), ("A1.N B4.NE", (2, 3))]
)
def test_example_10_bank_rates(village, rates):
    t = table(
        roll=ROLLED,
        robber="B4",
        bank={"wool": 0},
        Red={"villages": village, "hand": {"ore": 4, "brick": 4}},
    )
    assert t.offers(f"{rates[0]} ore for 1 grain") and t.offers(f"{rates[1]} brick for 1 grain")
    assert len(t.matching(" for 1 ")) == 6


@rule("CAT-43", "CAT-44", "CAT-45")
def test_example_10_a_trade_with_a_counter_offer():
    hands = {"Red": {"wool": 2, "ore": 1}, "Blue": {"ore": 2}, "Orange": {"grain": 1}}
    t = table(START, roll=ROLLED, **{name: {"hand": hand} for name, hand in hands.items()})
    t.answer("Red", "Offer a trade").answer("Red", "Give wool")
    assert not t.offers("Offer") and not t.offers("Want wool") and not t.offers("Give brick")
    t.answer("Red", "Want ore").answer("Red", "Offer").answer("Blue", "Accept")
    assert not t.offers("Accept")
    t.answer("Orange", "Counter").answer("Orange", "Give grain").answer(
        "Orange", "Want wool"
    ).answer("Orange", "Want wool")
    t.answer("Orange", "Offer")
    assert len(t.labels) == 3
    t.answer("Red", "Orange")
    assert [t.hand(name) for name in hands] == [{"grain": 1, "ore": 1}, {"ore": 2}, {"wool": 2}]


@rule("CAT-46", "CAT-47")
@pytest.mark.parametrize("level", ["normal", "random"])
def test_a_bot_makes_few_offers_and_repeats_none(level):
    match, made = Match(start("cattan", seats_for(4, [level]), 3, {"rules": "classic"})), 0
    while match.decision and match.game.state.turns < 60:
        match.take(decide(match, level))
        offered = match.game.state.offered
        assert max(Counter(offered).values(), default=0) <= 1 and len(offered) <= 3
        made += len(offered)
    assert made


@rule("CAT-50", "CAT-51", "CAT-52", "STAR-05")
@pytest.mark.parametrize("classic", [True, False])
def test_example_12_discards_and_the_robber(classic):
    hands = {
        "Red": {"hand": {"ore": 7}},
        "Blue": {"hand": {"wool": 8}},
        "Orange": {"hand": {"grain": 9}},
    }
    t = table(START, classic=classic, **hands).rolls("Red", 3, 4)
    for name in (["Blue"] * 4 + ["Orange"] * 4) * classic:
        t.answer(name, "Discard")
    assert [t[name].held for name in hands] == ([7, 4, 5] if classic else [7, 8, 9])
    if classic:
        assert len(t.labels) == 18 and t.key("C3") not in t.targets("Robber")
        t.at("Red", "Robber", "D3")
        assert len(t.labels) == 2
        assert t.answer("Red", "Blue").hand("Red") == {"ore": 7, "wool": 1}


@rule("CAT-53", "CAT-54")
@pytest.mark.parametrize(
    ("mine", "theirs", "holder"), [(1, 0, None), (2, 0, "Red"), (2, 3, "Blue"), (3, 3, "Red")]
)
def test_knights(mine, theirs, holder):
    red = {"cards": ["Knight"], "knights": mine, "hand": {"ore": 9}}
    t = table(
        START, classic=True, largest_army="Blue" * bool(theirs), Red=red, Blue={"knights": theirs}
    )
    t.answer("Red", "Play Knight").at("Red", "Robber", "A1")
    assert (t.holder("largest_army"), t.labels, t["Red"].held) == (holder, ["Roll"], 9)
    assert t.points("Red") == 2 + 2 * (holder == "Red")


@rule("CAT-62", "CAT-63", "CAT-64", "STAR-41")
def test_partner_turns():
    white = {**NINE, "cities": "A1.N A3.N C1.NW E1.SW", "hand": RICH, "cards": ["Cultist"]}
    t = table(
        seats=SIX,
        board="cattan-large",
        roll=[2, 6],
        White=white,
        Red={"roads": "D3/E D3/SE", "hand": {"ore": 1}},
    )
    t.answer("Red", "End turn")
    assert (t.asked, t.offers("Roll"), t.offers("Offer a trade"), t.offers(" for 1 ")) == (
        "White",
        False,
        False,
        True,
    )
    t.answer("White", "Play Cultist").at("White", "Cthulhu", "D3").at("White", "Destroy", "D3/E")
    assert t.answer("White", "End turn").asked == "Blue"
    t = table(
        seats=SIX, board="cattan-large", roll=ROLLED, White={**white, "cards": ["Victory Point"]}
    )
    assert t.answer("Red", "End turn").match.outcome.winners == (3,)


@rule("CAT-04")
def test_an_offer_being_put_together_is_secret():
    t = table(START, roll=[1, 1], Red={"hand": {"ore": 2, "wool": 1}})
    t.answer("Red", "Offer a trade").answer("Red", "Give ore").answer("Red", "Give ore")
    assert t.match.view(0).state.offer.gives == (0, 0, 0, 0, 2)
    assert [t.match.view(seat).state.offer for seat in (1, None)] == [None, None]
