"""The box, the layouts and the first villages."""

from collections import Counter

import pytest
from msgspec import structs

from game.cattan.box import ANY, BRICK, GRAIN, LUMBER, ORE, PIPS, VILLAGE, WOOL, Card
from game.cattan.events import PlacementBegan, RobberMoved, Why
from game.cattan.game import Cattan
from game.cattan.targets import Edge
from game.core.errors import SetupError
from game.core.history import Snapshot
from game.hosting.host import Host
from tests.cattan.scenario import NAMES, START, CattanScenario, begun, rule, table

SMALL_SPIRAL = "A1 B1 C1 D1 E1 E2 E3 D4 C5 B4 A3 A2 B2 C2 D2 D3 C4 B3 C3"
LARGE_SPIRAL = (
    "A1 B1 C1 D1 E1 F1 G1 G2 G3 F4 E5 D6 C5 B4 A3 A2 B2 C2 D2 E2 F2 F3 E4 D5 C4 B3 C3 D3 E3 D4"
)
BOARDS = [("cattan-random", 4), ("cattan-large", 6), ("cattan-crescent", 3)]


@rule("CAT-01")
@pytest.mark.parametrize(
    ("players", "sizes", "terrain", "bank", "deck"),
    [
        (4, (19, 54, 72), [4, 4, 4, 3, 3, 1], 19, [14, 2, 2, 5, 2, 0]),
        (5, (30, 80, 109), [6, 6, 6, 5, 5, 2], 24, [20, 3, 3, 5, 3, 0]),
    ],
)
def test_components(players, sizes, terrain, bank, deck):
    t = begun(players=players, seed=1)
    board, state = t.game.board, t.state
    assert (len(board.tiles), len(board.corners), len(board.edges)) == sizes
    terrains = ("forest", "pasture", "fields", "hills", "mountains", "desert")
    assert [state.terrains.count(name) for name in terrains] == terrain
    assert [state.deck.count(card) for card in Card] == deck
    assert state.bank == [bank] * 5
    more = [WOOL, ANY] if players > 4 else []
    assert Counter(state.harbours) == Counter([LUMBER, BRICK, WOOL, GRAIN, ORE, *[ANY] * 4, *more])


@rule("CAT-02")
def test_each_player_begins_with_a_full_supply_and_nothing_else():
    t = begun(players=3, seed=1)
    for name in ("Blue", "Orange", "White"):
        assert (t.supply(name), t.hand(name), t.points(name)) == ((15, 5, 4), {}, 0)
        assert (t[name].knights, t[name].length, t[name].rolls, t[name].fresh) == (0, 0, 0, 0)


@rule("CAT-05")
@pytest.mark.parametrize(
    ("players", "harbours"),
    [
        (4, "A1/NW A2/NE B4/NE C5/E D4/SE E2/SE E1/SW D1/W B1/W"),
        (5, "A1/NW A2/NE B4/NE C5/E E5/E F4/SE G2/SE G1/SW E1/SW D1/W C1/NW"),
    ],
)
def test_where_the_harbours_lie(players, harbours):
    t = begun(players=players, seed=1)
    assert {Edge(harbour.edge) for harbour in t.game.board.harbours} == t.keys(harbours)


@rule("CAT-06")
@pytest.mark.parametrize(
    ("players", "spiral", "numbers"),
    [
        (4, SMALL_SPIRAL, "5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11"),
        (6, LARGE_SPIRAL, "2 5 4 6 3 9 8 11 11 10 6 3 8 4 8 10 11 12 10 5 4 9 5 9 12 3 2 6"),
    ],
)
def test_the_land_is_shuffled_and_the_numbers_follow_the_spiral(players, spiral, numbers):
    games = [begun(players=players, seed=seed) for seed in range(10)]
    for t in games:
        dealt = [t.state.numbers[t.key(tile).index] for tile in spiral.split()]
        assert " ".join(str(number) for number in dealt if number) == numbers
    assert len({tuple(t.state.terrains) for t in games}) == len(games)
    assert len({tuple(t.state.harbours) for t in games}) == len(games)


@rule("CAT-07")
@pytest.mark.parametrize(("board", "players"), BOARDS)
def test_all_but_the_desert_gets_a_number_and_no_two_red_ones_touch(board, players):
    for seed in range(25):
        game = begun(players=players, seed=seed, map=board).game
        numbers = game.state.numbers
        assert [bool(n) for n in numbers] == [kind != "desert" for kind in game.state.terrains]
        for pair in game.island.tiles_along:
            assert sum(numbers[tile] in (6, 8) for tile in pair) < 2


def relaid(seed, **changes):
    """A game on the small random board, with these fields of its tiles changed, tile by tile."""
    game = begun(players=3, seed=seed).game
    tiles = list(game.board.tiles)
    for field, values in changes.items():
        for index, value in enumerate(values):
            tiles[index] = structs.replace(tiles[index], **{field: value})
    game = Cattan.begin(game.setup, structs.replace(game.board, tiles=tuple(tiles)))
    return CattanScenario(Host.begin(game, ["human"] * 3))


@rule("CAT-07")
def test_on_another_shape_the_tokens_of_the_box_are_shuffled():
    games = [relaid(seed, id=["Z1"]) for seed in range(8)]
    for t in games:
        assert sorted(t.state.numbers) == sorted([0, 2, 12, *[3, 4, 5, 6, 8, 9, 10, 11] * 2])
    assert len({t.state.numbers[0] for t in games}) > 3


@rule("CAT-07")
def test_the_spiral_is_given_up_where_it_would_bring_red_numbers_together():
    rows = "A1 A2 A3 B1 B2 B3 B4 C4 C2 C3 C1 C5 D1 D2 D3 D4 E3 E2 E1"  # out of their order
    for seed in range(10):
        game = relaid(seed, id=rows.split()).game
        for pair in game.island.tiles_along:
            assert sum(game.state.numbers[tile] in (6, 8) for tile in pair) < 2


def test_a_number_that_the_map_fixes_stays_and_never_lies_on_a_desert():
    for seed in range(20):
        state = relaid(seed, number=[6, 12, 12, 12]).state
        assert state.numbers[:4] == [6, 12, 12, 12] and "desert" not in state.terrains[:4]


def test_with_no_desert_the_robber_starts_off_the_board():
    t = relaid(1, terrain=["forest"] * 19)
    assert t.state.robber not in range(19) and all(t.state.numbers)
    while t.state.placing or not t.offers("Roll"):
        t.host.choose(t.decision.options[0].id)
    t.rolls(t.asked, 1, 6).host.choose(t.decision.options[0].id)
    assert t.events(RobberMoved)[0].origin is None


def test_a_tokens_pips_are_its_rolls_in_36():
    rolls = Counter(a + b for a in range(1, 7) for b in range(1, 7) if a + b != 7)
    assert list(PIPS) == [rolls[number] for number in range(13)]


@rule("CAT-01")
@pytest.mark.parametrize("players", [2, 7])
def test_it_seats_three_to_six(players):
    with pytest.raises(SetupError, match="3 to 6"):
        begun(players=players)


def test_the_hacks_options_are_shown_as_house_rules():
    house = [setting.name for setting in Cattan.settings if setting.house]
    assert house == ["rising_tide", "steals", "long_slumber"]


@rule("CAT-11")
@pytest.mark.parametrize(("board", "players"), BOARDS)
def test_anybody_may_begin_and_the_robber_starts_on_a_desert(board, players):
    states = [begun(players=players, seed=seed, map=board).state for seed in range(25)]
    assert {state.terrains[state.robber] for state in states} == {"desert"}
    assert {state.roller for state in states} == set(range(players))


@rule("CAT-08")
def test_the_beginner_board():
    state = begun(players=4, seed=1, map="cattan-beginner").state
    assert state.numbers == [10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11]
    assert "".join(kind[:2] for kind in state.terrains) == "mopafofihipahififodefomofomofipahifipa"


@rule("CAT-09")
def test_the_beginner_harbours():
    state = begun(players=4, seed=1, map="cattan-beginner").state
    assert state.harbours == [ANY, GRAIN, ORE, ANY, WOOL, ANY, ANY, BRICK, LUMBER]


@rule("CAT-10")
@pytest.mark.parametrize("players", [3, 4])
def test_the_beginner_pieces_and_cards(players):
    t = begun(players=players, seed=1, map="cattan-beginner")
    hands = {
        "Red": {"lumber": 2, "grain": 1},
        "Blue": {"lumber": 1, "brick": 1, "ore": 1},
        "Orange": {"grain": 2, "ore": 1},
        "White": {"lumber": 1, "brick": 1, "grain": 1},
    }
    for name in NAMES[4 - players :]:
        assert t.pieces(START[name]["villages"]) == [f"{name} village"] * 2
        assert t.pieces(START[name]["roads"]) == [f"{name} road"] * 2
        assert (t.hand(name), t.supply(name)) == (hands[name], (13, 3, 4))
    assert (t.labels, t.game.pieces_standing()) == (["Roll"], 4 * players)


def settled(*corners):
    """On the beginner board's terrain. Returns who was asked for each village, too."""
    t, order = begun(players=3, seed=2), []
    t.state.terrains = table(START).state.terrains
    for corner in corners:
        order.append(t.asked)
        t.at(t.asked, "Village", corner)
        t.host.choose(t.decision.options[0].id)
    return t, order


FIVE = ("E1.S", "E3.S", "C5.SE", "C1.SW", "A3.NE")


@rule("CAT-12")
def test_villages_are_placed_there_and_back_and_the_first_seat_begins():
    t, order = settled(*FIVE, "B2.N")
    first = t.seat(order[0])
    assert order[:3] == [t.called((first + step) % 3) for step in range(3)]
    assert (order, t.asked, t.labels) == (order[::-1], order[0], ["Roll"])
    assert [t.supply(name) for name in order[:3]] == [(13, 3, 4)] * 3
    assert [t.called(event.seat) for event in t.events(PlacementBegan)] == order


@rule("CAT-13")
def test_example_1_a_village_needs_no_road_and_its_road_lies_beside_it():
    assert len(settled()[0].targets("Village")) == 54
    t, _ = settled("C3.N")
    assert len(t.targets("Village")) == 50
    assert not t.targets("Village") & t.keys("C3.N C3.NE C3.NW B2.NE")
    t, _ = settled(*FIVE)
    assert t.at(t.asked, "Village", "B2.N").targets("Road") == t.keys("A1/E A1/SE B2/NE")


@rule("CAT-14")
def test_example_1_only_the_second_village_earns_cards():
    t, order = settled(*FIVE[:3])
    assert [t.hand(name) for name in order] == [{}, {}, {}]
    assert "second village" in t.decision.prompt and "first" in settled()[0].decision.prompt
    t, order = settled(*FIVE, "B2.N")
    assert t.hand(order[0]) == {"ore": 1, "wool": 1, "brick": 1}
    t, order = settled(*FIVE, "C3.N")
    assert t.hand(order[0]) == {"wool": 1, "brick": 1}


@rule("CAT-12")
def test_between_two_placements_the_next_seat_is_the_active_one():
    t, order = settled(*FIVE, "B2.N")
    snapshots = [entry for entry in t.match.history if isinstance(entry, Snapshot)]
    active = [t.called(t.game.restored(each.state).state.active) for each in snapshots]
    assert active == [*order, order[0]]


def test_a_seat_with_no_room_left_places_nothing():
    t, _ = settled()
    first = t.asked
    t.at(first, "Village", "C3.N")
    t.state.sunk = [tile for tile in range(19) if tile != t.key("B2").index]
    t.game.put(t.seat(first), VILLAGE, t.key("B2.N"), Why.SET_UP)
    t.game.put(t.seat(first), VILLAGE, t.key("B2.SW"), Why.SET_UP)
    t.at(first, "Road", "B2/E")
    assert (t.asked, t.labels, t.game.pieces_standing()) == (first, ["Roll"], 4)
