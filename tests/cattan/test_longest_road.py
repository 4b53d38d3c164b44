import pytest

from game.cattan.events import TitlePassed
from game.cattan.longest_road import length
from game.core.data import NOBODY
from game.core.dice import Dice
from tests.cattan.scenario import (
    NORTH_FIVE,
    NORTH_FOUR,
    RICH,
    ROLLED,
    SOUTH_FIVE,
    case,
    rule,
    table,
)

CHAIN = "C2/NW C2/NE C3/NW C3/NE C4/NW"
RING = "C3/NE C3/E C3/SE C3/SW C3/W C3/NW"
SEVEN = "C1/NW C1/NE C2/NW C2/NE C3/NW C3/NE C4/NW"


@pytest.mark.parametrize(
    ("roads", "rivals", "own", "expected"),
    [
        case("CAT-26", CHAIN, "C2.NW C4.N", "C3.N", 5),
        case("CAT-26", CHAIN, "C3.N", "", 3),
        case("CAT-26", RING, "C3.N", "", 6),
        case("CAT-26", SEVEN, "C1.N C4.NW", "", 5),  # from cut to cut
        case("CAT-25", RING, "", "", 6),
        case("CAT-25", f"{RING} B2/E", "", "", 7),
        case("CAT-25", f"{RING} A1/NW", "", "", 6),
        case("CAT-25", "B2/E B3/NW B3/NE C2/NE C3/NW C3/NE C4/NW C4/NE", "", "", 6),
        case("CAT-25", f"{RING} C4/NE C4/E C4/SE C4/SW C4/NW", "", "", 11),  # fork to fork
        case("CAT-25", "A1/NE A1/E A1/SE A1/SW A1/W A1/NW", "", "", 6),
        case("CAT-25", "", "", "C3.N", 0),
    ],
)
def test_examples_5_and_6_lengths(roads, rivals, own, expected):
    t = table(Red={"roads": roads, "villages": own}, Blue={"villages": rivals})
    assert t["Red"].length == expected


@rule("CAT-25", "CAT-26")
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
def test_four_roads_are_too_few_and_five_win_two_points():
    t = table(roll=ROLLED, Red={"roads": "A1/NW A1/NE A2/NW", "hand": RICH})
    assert (t.at("Red", "Road", "A2/NE").holder("longest_road"), t.points("Red")) == (None, 0)
    assert (t.at("Red", "Road", "A3/NW").holder("longest_road"), t.points("Red")) == ("Red", 2)
    t.at("Red", "Road", "A3/NE")
    assert [(e.seat, e.loser) for e in t.events(TitlePassed)] == [(0, NOBODY)]


@rule("CAT-27")
def test_a_rival_must_exceed_the_holder():
    t = table(roll=ROLLED, Red={"roads": NORTH_FOUR, "hand": RICH}, Blue={"roads": SOUTH_FIVE})
    assert (t.at("Red", "Road", "A3/NW").holder("longest_road"), t.points("Blue")) == ("Blue", 2)
    assert (t.at("Red", "Road", "A3/NE").holder("longest_road"), t.points("Blue")) == ("Red", 0)


@rule("CAT-28")
@pytest.mark.parametrize(
    ("red", "white", "orange", "left", "holder"),
    [
        (SEVEN, SOUTH_FIVE, "", 4, "White"),
        (SEVEN, SOUTH_FIVE, NORTH_FIVE, 4, None),
        (SEVEN, "", NORTH_FOUR, 4, None),
        (f"{SEVEN} C4/NE", SOUTH_FIVE, "", 5, "Red"),
    ],
)
def test_example_7_a_cut(red, white, orange, left, holder):
    roads = {"Red": {"roads": red}, "White": {"roads": white}, "Orange": {"roads": orange}}
    t = table(roads, roll=ROLLED, turn="Blue", Blue={"roads": "B1/E", "hand": RICH})
    assert t.holder("longest_road") == "Red"
    t.at("Blue", "Village", "C2.N")
    assert (t["Red"].length, t.holder("longest_road")) == (left, holder)
