"""Awakenings, splinter sects, Cultists and the High Priest."""

import pytest

from game.cattan.cthulhu import awakening_of, capacity
from game.cattan.events import Removed, RobberMoved, Why
from game.cattan.moves import Awakening, Remaining, Ruin, Topic
from game.core.errors import SetupError
from game.core.events import Rolled
from tests.cattan.scenario import (
    EIGHT,
    FIVE_OUT,
    RICH,
    ROLLED,
    SOUTH_FIVE,
    START,
    case,
    rule,
    table,
)

ALL_BUT_C3 = "A1 A2 A3 B1 B2 B3 B4 C1 C2 C4 C5 D1 D2 D3 D4 E1 E2 E3"
HOME = {"villages": "E3.S"}


def cultist(base, a, b, who="Red", **keys):
    keys[who] = {"cards": ["Cultist"], **keys.get(who, {})}
    return table(base, roll=[a, b], turn=who, **keys).answer(who, "Play Cultist")


@rule("STAR-01")
def test_a_turn_without_a_seven_is_that_of_the_base_game():
    def turn(classic):
        t = table(START, classic=classic, Red={"hand": RICH}).rolls("Red", 4, 4)
        labels = t.labels
        t.at("Red", "Road", "B2/E").at("Red", "Village", "B2.SE").answer("Red", "Buy")
        return labels, t.answer("Red", "End turn").state, t.log

    assert turn(classic=False) == turn(classic=True)


@rule("STAR-02")
def test_cthulhu_starts_on_the_desert_and_moves_in_the_robbers_place():
    t = table(START).rolls("Red", 3, 4)
    assert t.state.terrains[t.state.robber] == "desert" and not t.offers("Robber")
    t.at("Red", "Cthulhu", "C2")
    assert t.events(RobberMoved) == [RobberMoved(0, t.key("C3"), t.key("C2"), Why.CTHULHU)]


@rule("STAR-03")
@pytest.mark.parametrize(("classic", "label"), [(True, "Play Knight"), (False, "Play Cultist")])
def test_every_knight_is_a_cultist(classic, label):
    t = table(START, roll=ROLLED, classic=classic, Red={"cards": ["Knight"]})
    assert t.labels == [label, "End turn"]
    assert t.answer("Red", label).question.topic is (Topic.ROBBER if classic else Topic.CTHULHU)


@rule("STAR-04")
@pytest.mark.parametrize(("die", "topic"), [(3, Topic.TURN), (4, Topic.CTHULHU), (5, Topic.TURN)])
def test_on_a_seven_the_roller_places_cthulhu(die, topic):
    t = table(START, turn="Orange").rolls("Orange", 3, die)
    assert (t.asked, t.question.topic) == ("Orange", topic)


@rule("STAR-05")
def test_example_12_nobody_discards():
    t = table(START, Red={"hand": {"ore": 8}}, Blue={"hand": {"wool": 9}}).rolls("Red", 3, 4)
    assert (t.question.topic, t["Red"].held, t["Blue"].held) == (Topic.CTHULHU, 8, 9)


@rule("STAR-06")
@pytest.mark.parametrize(("roll", "points"), [((1, 6), 1), ((5, 2), 2), ((3, 4), 3)])
def test_the_lower_die_gives_the_points(roll, points):
    t = table(START).rolls("Red", *roll).at("Red", "Cthulhu", "C2")
    for left in range(points, 0, -1):
        assert t.question.context == Remaining(left)
        t.host.choose(t.decision.options[0].id)
    assert (len(t.events(Removed)), t.question.topic) == (points, Topic.TURN)


def blow(place, **keys):
    """One point, spent on C3."""
    blue = {"cities": "C3.N", "villages": "C3.S", "roads": "C3/E"}
    t = table(Red=HOME, Blue=blue, **keys).rolls("Red", 1, 6)
    return t.at("Red", "Cthulhu", "C3").at("Red", "Destroy", place)


@rule("STAR-07")
@pytest.mark.parametrize(
    ("place", "piece", "left"),
    [
        ("C3/E", "road", ["Blue city", "Blue village", None]),
        ("C3.S", "village", ["Blue city", None, "Blue road"]),
        ("C3.N", "city", ["Blue village", "Blue village", "Blue road"]),
    ],
)
def test_what_one_point_does(place, piece, left):
    t = blow(place)
    assert t.pieces("C3.N C3.S C3/E") == left
    assert t.log.endswith(f"Cthulhu destroys Blue's {piece}.")
    assert [(event.hits, event.at) for event in t.events(Removed)] == [((1,), (t.key(place),))]


@rule("STAR-38")
@pytest.mark.parametrize(
    ("place", "supply"), [("C3/E", (15, 4, 3)), ("C3.S", (14, 5, 3)), ("C3.N", (14, 3, 4))]
)
def test_what_is_destroyed_goes_back_to_the_supply_with_no_refund(place, supply):
    t = blow(place)
    assert (t.supply("Blue"), t.hand("Blue"), t.state.drowned) == (supply, {}, [])


@rule("STAR-08", "STAR-35")
def test_only_the_tiles_own_corners_and_edges_are_in_reach():
    blue = {"villages": "C3.N B2.N", "roads": "C3/E C3/SW B2/E"}  # B2/E points away from C3.N
    t = table(Red=HOME, Blue=blue).rolls("Red", 1, 6).at("Red", "Cthulhu", "C3")
    assert t.targets("Destroy") == t.keys("C3.N C3/E C3/SW")


@rule("STAR-09")
def test_example_14_every_point_is_spent_on_ones_own_pieces_if_need_be():
    t = table(START).rolls("Red", 4, 3).at("Red", "Cthulhu", "C2")
    assert t.targets("Destroy") == t.keys("C2.N C2/NW D1.N D1/NE")
    t.at("Red", "Destroy", "C2.N").at("Red", "Destroy", "C2/NW")
    assert (t.targets("Destroy"), len(t.labels)) == (t.keys("D1.N D1/NE"), 2)
    assert t.at("Red", "Destroy", "D1/NE").question.topic is Topic.TURN


@rule("STAR-36")
def test_example_13_capacities():
    game = table(START).game
    by_row = "1 2 2  2 3 2 1  1 4 0 2 2  3 3 4 3  2 2 1"
    assert [str(capacity(game, tile)) for tile in range(19)] == by_row.split()
    assert capacity(table(Red={"cities": "A1.N"}).game, 0) == 2


@pytest.mark.parametrize(
    ("die", "tiles"),
    [
        case("STAR-11", 1, ALL_BUT_C3),
        case("STAR-10", 3, "B2 C2 D1 D2 D3 D4"),
        case("STAR-10 STAR-36", 4, "C2 D3"),
        case("STAR-11 STAR-36", 5, ALL_BUT_C3),
    ],
)
def test_example_13_legal_tiles(die, tiles):
    t = cultist(START, die, 6)
    assert t.targets("Cthulhu") == t.keys(tiles)


@rule("STAR-36")
def test_spare_points_lapse():
    t = cultist(START, 5, 6).at("Red", "Cthulhu", "A1")
    assert (t.piece("B2.N"), len(t.events(Removed)), t.question.topic) == (None, 1, Topic.TURN)


@rule("STAR-33")
def test_he_may_stay_where_he_is():
    t = table(START, robber="C2").rolls("Red", 1, 6)
    assert t.key("C2") in t.targets("Cthulhu")


@pytest.mark.parametrize(
    ("steals", "hand"), [case("STAR-32", "off", {}), case("STAR-71", "on", {"ore": 1})]
)
def test_he_steals_only_by_the_option(steals, hand):
    t = table(START, options={"steals": steals}, White={"hand": {"ore": 1}}).rolls("Red", 1, 6)
    assert t.at("Red", "Cthulhu", "C2").at("Red", "Destroy", "C2/NW").hand("Red") == hand


@rule("STAR-71", "STAR-30")
def test_he_steals_after_destroying_and_so_only_from_those_still_there():
    t = table(START, options={"steals": "on"}, White={"hand": {"ore": 1}}).rolls("Red", 1, 6)
    assert t.at("Red", "Cthulhu", "C2").at("Red", "Destroy", "C2.N").hand("Red") == {}


@rule("STAR-37")
def test_example_15_city_twice():
    t = table(Red=HOME, Blue={"cities": "C3.N", "villages": "A1.N A3.N E1.S"})
    t.rolls("Red", 2, 5).at("Red", "Cthulhu", "C3")
    assert (t.piece("C3.N"), t.points("Blue"), t.supply("Blue")) == (None, 3, (15, 2, 4))


def splinter(red=FIVE_OUT, **keys):
    t = table(
        turn="Blue", Red={"cities": "C3.S", "villages": red}, Blue={"villages": "E2.S"}, **keys
    )
    return t.rolls("Blue", 1, 6).at("Blue", "Cthulhu", "C3")


@rule("STAR-12")
def test_example_16_an_owner_with_no_village_left_names_a_splinter_sect():
    assert splinter(FIVE_OUT.removeprefix("A1.N")).piece("C3.S") == "Red village"
    t = splinter()
    assert t.question.context == Ruin(t.key("C3.S"))
    t.answer("Red", "White")
    assert (t.piece("C3.S"), t.supply("Red"), t.asked) == ("White village", (15, 0, 4), "Blue")
    assert t.log.endswith("Cthulhu destroys Red's city.\nA splinter sect joins White.")


@rule("STAR-39")
def test_any_rival_with_a_village_in_supply_may_be_the_sect_and_owns_it_wholly():
    t = splinter(Orange={"villages": "B1.NW C5.NE D4.SE A2.S D1.SW"})
    assert t.labels == ["Give it to Blue (seat 2)", "Give it to White (seat 4)"]
    t.answer("Red", "White")
    assert (t.points("Red"), t.points("White"), t.supply("White")) == (5, 1, (15, 4, 4))
    assert t.answer("Blue", "End turn").rolls("Orange", 2, 2).hand("White") == {"grain": 1}


@rule("STAR-57")
def test_a_rival_lifted_to_ten_wins_only_when_their_turn_comes():
    white = {"cities": "B1.NW C5.NE D4.SE A2.S", "cards": ["Victory Point"]}
    t = splinter(White=white).answer("Red", "White")
    assert (t.points("White"), t.match.outcome) == (10, None)
    t.answer("Blue", "End turn").rolls("Orange", 1, 1).answer("Orange", "End turn")
    assert t.match.outcome.winners == (3,)


@rule("STAR-40")
def test_with_no_village_in_any_supply_the_corner_is_left_empty():
    t = table(Red={"cities": "C3.N", "villages": FIVE_OUT})
    for player in t.state.players:
        player.supply["village"] = 0
    t.rolls("Red", 1, 6).at("Red", "Cthulhu", "C3")
    assert (t.piece("C3.N"), t.supply("Red")) == (None, (15, 0, 4))


@rule("STAR-13")
def test_a_cultist_is_a_whole_awakening_with_the_dice_already_rolled():
    t = cultist(START, 4, 2)
    assert t.question.context == awakening_of(t.game, 0) == Awakening(2, deluge=False)
    t.at("Red", "Cthulhu", "A3")
    t.at("Red", "Destroy", "A3.S")
    assert (t.pieces("A3.S B3/NE"), t.events(Rolled), t.state.dice.script) == ([None, None], [], [])


@pytest.mark.parametrize(
    ("mine", "theirs", "before", "after"),
    [
        case("STAR-14", 1, 0, "", None),
        case("STAR-14", 2, 0, "", "Red"),
        case("STAR-43", 2, 3, "Blue", "Blue"),
        case("STAR-15 STAR-16", 3, 3, "Blue", "Red"),
    ],
)
def test_example_17_who_is_the_high_priest(mine, theirs, before, after):
    t = cultist(START, 6, 2, largest_army=before, Red={"knights": mine}, Blue={"knights": theirs})
    assert (t.holder("largest_army"), t["Red"].knights) == (after, mine + 1)
    assert ("Red takes the High Priest." in t.log) is (after == "Red")


@rule("STAR-43")
def test_cultists_in_hand_and_other_cards_do_not_count():
    t = cultist(START, 6, 2, Red={"knights": 1, "cards": ["Cultist"] * 3})
    assert t.holder("largest_army") is None
    t = table(START, Red={"knights": 2, "cards": ["Monopoly"]}).answer("Red", "Play")
    assert (t["Red"].knights, t.holder("largest_army")) == (2, None)


@pytest.mark.parametrize(
    ("holder", "points"), [case("STAR-17 STAR-45", "Red", 5), case("STAR-45", "Blue", 2)]
)
def test_only_the_high_priests_own_awakenings_go_by_the_higher_die(holder, points):
    t = table(START, largest_army=holder, **{holder: {"knights": 3}}).rolls("Red", 2, 5)
    assert t.question.context.points == points


@rule("STAR-44", "STAR-30")
@pytest.mark.parametrize(("played", "points"), [(1, 2), (2, 6)])
def test_example_17_the_cultist_that_wins_him_already_uses_the_higher_die(played, points):
    assert cultist(START, 6, 2, Red={"knights": played}).question.context.points == points


@rule("STAR-18")
def test_the_high_priest_is_worth_no_points():
    t = table(START, largest_army="Red", Red={"knights": 3})
    assert t.points("Red") == 2 and "Largest Army" not in t.game.scores()[0]


@rule("STAR-41")
def test_only_a_cultist_waits_for_the_roll():
    t = table(START, Red={"cards": ["Cultist", "Monopoly"]})
    assert t.labels == ["Play Monopoly", "Roll"] and "roll first" in t.why_not("Play Cultist")
    assert t.rolls("Red", 1, 1).offers("Play Cultist")


@rule("STAR-42")
def test_a_cultist_may_follow_a_seven():
    t = table(START, Red={"cards": ["Cultist"]}).rolls("Red", 1, 6)
    t.at("Red", "Cthulhu", "C2").at("Red", "Destroy", "C2/NW").answer("Red", "Play Cultist")
    assert t.question.context == Awakening(1, deluge=False)


@rule("STAR-56", "STAR-30")
def test_the_longest_road_is_settled_once_after_the_last_point():
    t = table(Red=HOME, Blue={"roads": "C3/NW C3/NE C3/E C3/SE C3/SW"}).rolls("Red", 2, 5)
    t.at("Red", "Destroy", "C3/E")
    assert t.holder("longest_road") == "Blue"
    t.at("Red", "Destroy", "C3/NW")
    assert (t.holder("longest_road"), t.points("Blue"), t["Blue"].length) == (None, 0, 2)


@rule("STAR-27", "STAR-56")
def test_a_road_that_is_whole_again_can_win_the_temple():
    red = {"cities": EIGHT["cities"].replace("E1.S", "C5.NE"), "roads": SOUTH_FIVE}
    t = table(Red=red, Blue={"villages": "E2.S"}).rolls("Red", 1, 6)
    t.at("Red", "Cthulhu", "E2").at("Red", "Destroy", "E2.S")
    assert t.match.outcome.winners == (0,) and "temple" in t.match.outcome.text


@rule("STAR-72")
@pytest.mark.parametrize(
    ("slumber", "rolls", "total"), [("on", 9, 2), ("on", 10, 7), ("off", 0, 7)]
)
def test_long_slumber(slumber, rolls, total):
    dice = [3, 4, 6, 1, 1, 1]
    t = table(START, options={"long_slumber": slumber}, dice=dice, Red={"rolls": rolls})
    assert sum(t.answer("Red", "Roll").state.roll) == total
    assert (t["Red"].rolls, sum(t.state.totals)) == (rolls + 1, 1)
    assert t.log.count("rolled again") == (2 if total == 2 else 0)


@pytest.mark.parametrize(
    "option",
    [case("STAR-70", "rising_tide"), case("STAR-71", "steals"), case("STAR-72", "long_slumber")],
)
def test_the_hacks_options_are_off_at_first_and_need_its_rules(option):
    assert not table(START).match.setup.on(option)
    with pytest.raises(SetupError, match="needs the Cthulhu rules"):
        table(START, classic=True, options={option: "on"})
