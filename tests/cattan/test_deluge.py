"""The deluge, life after the damage, and Cthulhu's win."""

import pytest

from game.cattan.box import CITY, ROAD, VILLAGE
from game.cattan.events import IslandSank, Removed, RobberMoved, TileSank
from game.cattan.moves import Awakening, Topic
from game.core.events import Ending
from tests.cattan.scenario import RICH, ROLLED, SIX, SOUTH_FIVE, case, rule, table

HOME = {"villages": "E3.S"}
COAST = {"villages": "A1.N A1.SE", "roads": "A1/NE A1/E A1/SE"}


def flooded(red=COAST, **keys):
    """Example 18: homeless Blue spends one point on A1, which then sinks."""
    t = table(turn="Blue", Red=red, **keys).rolls("Blue", 6, 1)
    return t.at("Blue", "Cthulhu", "A1").at("Blue", "Destroy", "A1/SE")


@pytest.mark.parametrize(
    ("who", "die", "tide", "sinks"),
    [
        case("STAR-46", "Red", 6, "off", 0),
        case("STAR-47", "Blue", 5, "off", 0),
        case("STAR-70", "Blue", 5, "on", 1),
        case("STAR-70", "Red", 5, "on", 0),
        case("STAR-19", "Blue", 6, "off", 1),
    ],
)
def test_example_20_homeless(who, die, tide, sinks):
    t = table(turn=who, options={"rising_tide": tide}, Red=HOME, White={"villages": "A1.N"})
    if t.rolls(who, 1, die).question.topic is Topic.CTHULHU:
        assert ("sinks" in t.decision.prompt) is bool(sinks)
        t.at(who, "Cthulhu", "E3")
    assert len(t.state.sunk) == sinks


@rule("STAR-46")
def test_losing_ones_last_building_in_the_awakening_sinks_nothing():
    t = table(Red=HOME, White={"villages": "A1.N"}).rolls("Red", 1, 6).at("Red", "Cthulhu", "E3")
    assert (t.piece("E3.S"), t.state.sunk) == (None, [])


@rule("STAR-22", "STAR-30")
def test_the_tile_sinks_after_the_move_and_the_destruction():
    t = flooded()
    assert t.log.splitlines()[2:] == [
        "The stars are right: Cthulhu rises on the mountains 10 (A1).",
        "Cthulhu destroys Red's road.",
        "The deluge takes the mountains 10 (A1).",
        "A road of Red drowns for good.",
        "A village of Red drowns for good.",
    ]
    assert (t.state.sunk, t.events(TileSank)[0].at) == ([0], (t.key("A1"),))


@rule("STAR-23")
def test_a_sunk_tile_loses_its_number_and_never_produces():
    t = table(Red=COAST).rolls("Red", 4, 6).answer("Red", "End turn").rolls("Blue", 6, 1)
    t.at("Blue", "Cthulhu", "A1").at("Blue", "Destroy", "A1/SE").answer("Blue", "End turn")
    t.state.robber = t.key("C3").index
    assert (t.state.numbers[0], t.rolls("Orange", 4, 6).hand("Red")) == (0, {"ore": 2})


@pytest.mark.parametrize(
    ("sunk", "places", "left"),
    [
        case("STAR-50", "", "A1.N A1/NE", [None, None]),
        case("STAR-24", "", "A1/E", ["Red road"]),
        case("STAR-24", "A2", "A1/E", [None]),
        case("STAR-25", "A2", "A1.SE", ["Red village"]),
        case("STAR-25", "A2 B2", "A1.SE", [None]),
    ],
)
def test_example_18_what_touches_no_land_drowns(sunk, places, left):
    assert flooded(sunk=sunk, White=HOME).pieces(places) == left


@rule("STAR-26", "STAR-52")
def test_example_18_what_drowns_is_lost_for_good():
    t = flooded()
    assert (t.supply("Red"), t.state.drowned) == ((13, 3, 4), [(0, ROAD), (0, VILLAGE)])


@rule("STAR-50")
def test_a_city_drowns_whole():
    t = flooded({"cities": "A1.N", "roads": "A1/SE"}, White=HOME)
    assert (t.piece("A1.N"), t.supply("Red"), t.state.drowned) == (None, (15, 5, 3), [(0, CITY)])


@rule("STAR-34")
def test_he_stays_on_the_sunk_tile_and_must_then_rise_on_land():
    t = flooded()
    assert t.state.robber == t.key("A1").index
    t.answer("Blue", "End turn").rolls("Orange", 1, 6)
    assert t.targets("Cthulhu") == t.keys("A2 B2")


def barren(die, **red):
    """Example 19: only the desert is left beside Red's village."""
    t = table(sunk="B2 B3", Red={"villages": "C3.N", **red}, Blue={"villages": "D4.N"})
    return t.rolls("Red", 5, die)


@rule("STAR-20", "STAR-21")
def test_example_19_a_player_whose_buildings_yield_nothing_brings_an_awakening_and_a_deluge():
    t = barren(3)
    assert (t.asked, t.question.context) == ("Red", Awakening(3, deluge=True))
    assert t.at("Red", "Cthulhu", "C4").key("C4").index in t.state.sunk


@rule("STAR-47")
@pytest.mark.parametrize(
    ("villages", "keys"),
    [
        ("A1.NE", {"sunk": "A1", "robber": "A2"}),
        ("A1.NE", {"sunk": "A1", "bank": {"wool": 0}}),
        ("C3.N A1.N", {"sunk": "B2 B3"}),
    ],
)
def test_example_19_one_numbered_tile_is_enough_be_it_blocked(villages, keys):
    assert table(Red={"villages": villages}, **keys).rolls("Red", 5, 3).question.topic is Topic.TURN


@rule("STAR-47")
def test_a_partner_turn_brings_no_deluge():
    t = table(seats=SIX, board="cattan-large", roll=ROLLED, options={"rising_tide": "on"}, Red=HOME)
    assert (t.answer("Red", "End turn").asked, t.question.topic) == ("White", Topic.TURN)


@rule("STAR-48")
@pytest.mark.parametrize(("die", "collected"), [(3, 1), (2, 0)])
def test_example_19_all_collect_first_and_a_seven_makes_no_second_awakening(die, collected):
    t = barren(die)
    assert (t.question.context, t["Blue"].held) == (Awakening(die, deluge=True), collected)
    t.at("Red", "Cthulhu", "C3")
    assert (len(t.events(RobberMoved)), len(t.state.sunk), t.question.topic) == (1, 3, Topic.TURN)


@rule("STAR-49")
@pytest.mark.parametrize(("tile", "deluge"), [("C4", False), ("C3", True)])
def test_a_cultist_after_a_deluge_brings_another_only_to_a_player_now_homeless(tile, deluge):
    red = {"villages": "C3.N", "cards": ["Cultist"]}
    t = table(sunk="B2 B3", Red=red, Blue={"villages": "D4.N A1.N E3.S"}).rolls("Red", 5, 3)
    t.at("Red", "Cthulhu", tile).answer("Red", "Play Cultist")
    assert (len(t.state.sunk), t.question.context) == (3, Awakening(3, deluge))


@rule("STAR-51")
def test_the_desert_sinks_like_any_tile():
    t = barren(3).at("Red", "Cthulhu", "C3")
    assert t.key("C3").index in t.state.sunk and t.match.outcome is None
    assert "The deluge takes the desert (C3)." in t.log


@rule("STAR-52")
def test_new_pieces_must_touch_land():
    t = table(roll=ROLLED, sunk="A1", Red={"roads": "A1/E", "hand": RICH})
    assert t.targets("Road") == t.keys("A2/NW A1/SE A2/SW")
    assert t.targets("Village") == t.keys("A1.NE A1.SE")
    assert t.game.has_room(t.key("A1.S").index) and not t.game.has_room(t.key("A1.N").index)


@rule("STAR-53")
def test_a_harbour_outlasts_its_tile_and_sinking_makes_none():
    t = table(roll=ROLLED, sunk="A2", Red={"villages": "A2.NE", "hand": RICH})
    assert t.offers("2 grain for") and t.offers("4 ore for")


@rule("STAR-54")
def test_orphaned_roads_and_buildings_still_work():
    t = table(roll=ROLLED, Red={"roads": SOUTH_FIVE, "villages": "A1.N", "hand": RICH})
    assert t.holder("longest_road") == "Red" and t.key("E2.S") in t.targets("Village")
    assert t.targets("Road") >= t.keys("E3/SE A1/NE")


@rule("STAR-55")
def test_a_player_with_no_piece_still_plays_but_cannot_build():
    t = table(Red={"hand": RICH, "cards": ["Monopoly"]}, Blue=HOME).rolls("Red", 1, 1)
    assert all(t.offers(words) for words in ("Buy", "Play", "Offer a trade", " for 1 "))
    assert not t.offers("Road") and not t.offers("Village") and not t.offers("City")


@rule("STAR-28", "STAR-60")
def test_example_21_with_the_last_piece_the_island_sinks_and_all_lose():
    t = table(sunk="E3", robber="A1", Blue={"roads": "A1/NW"}).rolls("Red", 3, 4)
    assert (t.match.outcome.winners, t.match.outcome.ending) == ((), Ending.DROWNED)
    assert (t.state.sunk, t.state.numbers) == (list(range(19)), [0] * 19)
    assert (len(t.events(IslandSank)[0].tiles), t.state.graph) == (17, [[0, 0, 0, 0]])


@rule("STAR-60")
@pytest.mark.parametrize("last", [{"roads": "E1/SW"}, {"villages": "E1.S"}])
def test_one_piece_keeps_the_island_up(last):
    t = table(Blue={"roads": "A1/NW"}, White=last).rolls("Red", 3, 4).at("Red", "Cthulhu", "A1")
    assert (len(t.events(Removed)), t.match.outcome) == (1, None)


@rule("STAR-61")
def test_there_is_no_turn_limit_or_stalemate_but_sevens_clear_any_board():
    names = ["Red", "Blue", "White"]
    t = table(seats=names, bank=dict.fromkeys(RICH, 0), Red={"cities": "C3.N", "roads": SOUTH_FIVE})
    for name in names * 20:
        t.rolls(name, 1, 1).answer(name, "End turn")
    t.roll(*[1, 6] * 7)
    while t.question:
        t.host.choose(t.decision.options[-1].id)
    assert (t.match.outcome.ending, t.state.turns <= 67) == (Ending.DROWNED, True)
