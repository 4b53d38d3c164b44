import pytest

from game.cattan.cthulhu import capacity
from tests.cattan.scenario import RICH, START, table

rule = pytest.mark.rule
ALL_BUT_C3 = "A1 A2 A3 B1 B2 B3 B4 C1 C2 C4 C5 D1 D2 D3 D4 E1 E2 E3"
FIVE_OUT = "A1.N A3.N C1.NW E1.S E3.S"
HOME = {"villages": "E3.S"}


def cultist(base, a, b, who="Red", **keys):
    keys[who] = {"cards": ["Cultist"], **keys.get(who, {})}
    return table(base, roll=[a, b], turn=who, **keys).answer(who, "Play Cultist")


@rule(
    "STAR-01",
    "STAR-02",
    "STAR-03",
    "STAR-06",
    "STAR-10",
    "STAR-11",
    "STAR-13",
    "STAR-35",
    "STAR-36",
)
@pytest.mark.parametrize(
    ("die", "tiles"), [(1, ALL_BUT_C3), (3, "B2 C2 D1 D2 D3 D4"), (4, "C2 D3"), (5, ALL_BUT_C3)]
)
def test_example_13_legal_tiles(die, tiles):
    t = cultist(START, die, 6)
    assert [capacity(t.game, i) for i in range(19)] == [
        1,
        2,
        2,
        2,
        3,
        2,
        1,
        1,
        4,
        0,
        2,
        2,
        3,
        3,
        4,
        3,
        2,
        2,
        1,
    ]
    assert (t.targets("Cthulhu"), f"tile:{t.state.robber}") == (t.keys(tiles), t.key("C3"))


@rule("STAR-04", "STAR-07", "STAR-08", "STAR-09", "STAR-30", "STAR-32", "STAR-38")
def test_example_14_own_pieces():
    t = table(START, White={"hand": {"ore": 1}}).rolls("Red", 4, 3).at("Red", "Cthulhu", "C2")
    assert t.targets("Destroy") == t.keys("C2.N C2/NW D1.N D1/NE")
    t.at("Red", "Destroy", "C2.N").at("Red", "Destroy", "C2/NW")
    assert len(t.labels) == 2
    t.at("Red", "Destroy", "D1/NE")
    assert (t.decision.topic, t["White"].supply, t["White"].held) == (
        "turn",
        {"Road": 14, "Village": 4, "City": 4},
        1,
    )


@rule("STAR-37", "STAR-56")
def test_example_15_city_twice():
    t = (
        table(Red=HOME, Blue={"cities": "C3.N", "villages": "A1.N A3.N E1.S"})
        .rolls("Red", 2, 5)
        .at("Red", "Cthulhu", "C3")
    )
    assert (t.piece("C3.N"), t.points("Blue"), t["Blue"].supply) == (
        None,
        3,
        {"Road": 15, "Village": 2, "City": 4},
    )


@rule("STAR-12", "STAR-39", "STAR-57")
def test_example_16_splinter():
    white = {"cities": "B1.NW C5.NE D4.SE A2.S", "cards": ["Victory Point"]}
    t = table(
        turn="Blue",
        Red={"cities": "C3.S", "villages": FIVE_OUT},
        Blue={"villages": "E2.S"},
        White=white,
    )
    t.rolls("Blue", 1, 6).at("Blue", "Cthulhu", "C3").answer("Red", "White")
    assert (t.piece("C3.S"), t.points("Red"), t.points("White")) == ("White village", 5, 10)
    assert (t["White"].supply["Village"], t.match.outcome) == (4, None)


@rule("STAR-40")
def test_with_no_village_in_any_supply_the_corner_is_left_empty():
    t = table(Red={"cities": "C3.N", "villages": FIVE_OUT})
    for player in t.state.players:
        player.supply["Village"] = 0
    assert t.rolls("Red", 1, 6).at("Red", "Cthulhu", "C3").piece("C3.N") is None


@rule("STAR-14", "STAR-15", "STAR-16", "STAR-17", "STAR-18", "STAR-43", "STAR-44", "STAR-45")
@pytest.mark.parametrize(
    ("played", "blue", "holder", "points"),
    [(1, 0, None, 2), (2, 0, "Red", 6), (2, 3, "Blue", 2), (3, 3, "Red", 6)],
)
def test_example_17_high_priest(played, blue, holder, points):
    t = cultist(
        START,
        6,
        2,
        largest_army="Blue" * bool(blue),
        Red={"knights": played},
        Blue={"knights": blue},
    )
    assert (t.holder("largest_army"), t.decision.facts[0], t.points("Red")) == (holder, points, 2)


@rule("STAR-41", "STAR-42", "STAR-33", "STAR-49")
def test_a_cultist_waits_for_the_roll_and_may_follow_a_seven():
    t = table(START, Red={"cards": ["Cultist"]})
    assert "roll first" in t.why_not("Play Cultist")
    t.rolls("Red", 1, 6).at("Red", "Cthulhu", "C2").at("Red", "Destroy", "C2/NW").answer(
        "Red", "Play Cultist"
    )
    assert (t.decision.facts, t.key("C2") in t.targets("Cthulhu")) == ((1, False), True)


@rule(
    "STAR-19",
    "STAR-22",
    "STAR-23",
    "STAR-24",
    "STAR-25",
    "STAR-26",
    "STAR-34",
    "STAR-50",
    "STAR-52",
)
def test_example_18_coastal_deluge():
    t = table(turn="Blue", Red={"villages": "A1.N A1.SE", "roads": "A1/NE A1/E A1/SE"}).rolls(
        "Blue", 6, 1
    )
    t.at("Blue", "Cthulhu", "A1").at("Blue", "Destroy", "A1/SE")
    assert [t.piece(p) for p in ("A1.N", "A1/NE", "A1.SE", "A1/E")] == [
        None,
        None,
        "Red village",
        "Red road",
    ]
    assert (t["Red"].supply, t.state.numbers[0], t.state.robber) == (
        {"Road": 13, "Village": 3, "City": 4},
        0,
        0,
    )
    t.answer("Blue", "End turn").rolls("Orange", 1, 6)
    assert t.targets("Cthulhu") == t.keys("A2 B2")


@rule("STAR-52", "STAR-53", "STAR-54", "STAR-55")
def test_after_the_damage():
    t = table(roll=[1, 1], sunk="A1", Red={"roads": "A1/E", "hand": RICH})
    assert t.targets("Road") == t.keys("A2/NW A1/SE A2/SW") and t.targets("Village") == t.keys(
        "A1.NE A1.SE"
    )
    t = table(roll=[1, 1], sunk="A2", Red={"villages": "A2.NE", "hand": RICH})
    assert t.offers("2 grain for") and t.offers("Road")
    t = table(roll=[1, 1], Red={"hand": RICH}, Blue=HOME)
    assert t.offers("Buy") and not t.offers("Road") and not t.offers("Village")


@rule("STAR-20", "STAR-21", "STAR-47", "STAR-48", "STAR-49", "STAR-51")
@pytest.mark.parametrize("die", [3, 2])
def test_example_19_barren(die):
    t = table(sunk="A1", robber="A2", Red={"villages": "A1.NE"}).rolls("Red", 5, 3)
    assert t.decision.topic == "turn"
    t = table(sunk="B2 B3", Red={"villages": "C3.N"}, Blue={"villages": "D4.N"}).rolls(
        "Red", 5, die
    )
    assert (t.decision.facts, t["Blue"].held) == ((die, True), int(die == 3))
    t.at("Red", "Cthulhu", "C3")
    assert (len(t.state.sunk), t.decision.topic) == (3, "turn")


@rule("STAR-46", "STAR-70")
@pytest.mark.parametrize(
    ("who", "die", "tide", "sinks"),
    [("Red", 6, "off", 0), ("Blue", 5, "off", 0), ("Blue", 5, "on", 1), ("Blue", 6, "off", 1)],
)
def test_example_20_homeless(who, die, tide, sinks):
    t = table(turn=who, options={"rising_tide": tide}, Red=HOME, White={"villages": "A1.N"}).rolls(
        who, 1, die
    )
    if t.decision.topic == "cthulhu":
        t.at(who, "Cthulhu", "E3")
    assert len(t.state.sunk) == sinks


@rule("STAR-28", "STAR-60", "STAR-61", "STAR-29")
def test_example_21_the_end():
    t = table(robber="A1", Blue={"roads": "A1/NW"}).rolls("Red", 3, 4)
    assert (t.match.outcome.winners, t.match.outcome.ending, len(t.state.sunk)) == (
        (),
        "drowned",
        19,
    )


@rule("STAR-27", "STAR-56", "STAR-30")
def test_longest_road_is_settled_after_the_awakening_and_can_win_the_temple():
    red = {"cities": "A1.N A3.N C1.NW C5.NE", "roads": "E1/SW E1/SE E2/SW E2/SE E3/SW"}
    t = (
        table(Red=red, Blue={"villages": "E2.S"})
        .rolls("Red", 1, 6)
        .at("Red", "Cthulhu", "E2")
        .at("Red", "Destroy", "E2.S")
    )
    assert t.match.outcome.winners == (0,) and "temple" in t.match.outcome.text


@rule("STAR-71")
def test_cthulhu_steals():
    t = table(START, options={"steals": "on"}, White={"hand": {"ore": 1}}).rolls("Red", 1, 6)
    assert t.at("Red", "Cthulhu", "C2").at("Red", "Destroy", "C2/NW").hand("Red") == {"ore": 1}


@rule("STAR-72")
@pytest.mark.parametrize(("rolls", "total"), [(9, 2), (10, 7)])
def test_long_slumber(rolls, total):
    t = table(START, options={"long_slumber": "on"}, dice=[3, 4, 1, 1], Red={"rolls": rolls})
    assert sum(t.answer("Red", "Roll").state.roll) == total
