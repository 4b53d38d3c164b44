import pytest

from game.core.events import PhaseBegan
from game.wars.model.events import Gathered
from tests.wars.scenario import EMERALD, KNATH, POLAR, STEPPES, TOXIN, WASTES, XAX, table
from tests.wars.telling import lines, option_ids


@pytest.mark.rule("CW-46", "CW-48", "CW-49")
def test_example_income():
    t = table(
        {
            XAX: "BG: Gate, 3 Acolytes",
            TOXIN: "BG: Gate, Acolyte",
            POLAR: "Gate | CC: Acolyte, Nightgaunt",
            **dict.fromkeys([KNATH, WASTES, STEPPES], "YS: Gate, 2 Acolytes"),
        },
        BG={"captives": "CC: Acolyte"},
        phase="gather",
    )
    assert (t["BG"].power, t.gathered("CC"), t["CC"].power, t["YS"].power) == (10, 2, 7, 13)
    assert t.pool("CC", "Acolyte") == 5


@pytest.mark.rule("CW-47")
def test_a_pyramid_gate_gives_three():
    assert table({EMERALD: "GC: Gate, Acolyte"}, phase="gather").gathered("GC") == 4


@pytest.mark.rule("CW-49")
def test_with_no_power_anywhere_nobody_wins():
    outcome = table({XAX: "GC: Deep One"}, phase="gather").match.outcome
    assert (outcome.winners, outcome.ending) == ((), "no-power")


@pytest.mark.rule("CW-50", "CW-51")
def test_example_the_outgoing_first_player_settles_a_tie():
    forces = {XAX: "BG: Gate, 2 Acolytes", POLAR: "CC: Gate, 6 Acolytes"}
    t = table(forces | {TOXIN: "YS: Gate, 6 Acolytes"}, phase="gather")
    assert t.labels == ["Crawling Chaos", "Yellow Sign"]
    t.answer("BG", "Yellow Sign").answer("YS", "Crawling Chaos next")
    t.answer("YS", "Ritual").answer("CC", "Done")
    assert (t.asked, t.topic) == ("YS", "action")
    assert t.answer("YS", "Pass").asked == "CC"


@pytest.mark.rule("CW-16", "CW-51")
def test_a_round_runs_in_order_and_an_unchanged_first_player_picks_again():
    t = table({XAX: "CC: Gate, 6 Acolytes"}, seats="CC BG YS", power=0)
    t.answer("CC", "Yellow Sign next").until("CC", "action")
    phases = [t.game.narrate(event) for event in t.events(PhaseBegan)]
    assert phases == ["Gather Power", "Doom Phase", "Round 2: Action Phase"]


@pytest.mark.rule("CW-46")
def test_income_is_told_term_by_term():
    areas = {XAX: "WW: Gate, 2 Acolytes, Wendigo", TOXIN: "WW: Gate, Acolyte", POLAR: "Gate"}
    sheet = {"power": 4, "resting": True, "captives": "CC: 2 Acolytes"}
    t = table(areas, WW=sheet, CC={}, phase="gather")
    ours, theirs, _ = [[(i.power, i.why, i.count) for i in e.incomes] for e in t.events(Gathered)]
    assert ours == [
        (3, "cultists", 3),
        (4, "gates", 2),
        (1, "abandoned-gates", 1),
        (2, "captives", 2),
        (4, "kept-power", 4),
    ]
    assert (theirs, t["WW"].power, t["WW"].resting) == ([(1, "abandoned-gates", 1)], 14, False)


@pytest.mark.rule("CW-46")
def test_units_and_gates_off_the_map_give_power_too():
    t = table({"Cursed Slumber": "SL: Gate, Acolyte"}, phase="gather")
    assert t.gathered("SL") == 3


@pytest.mark.rule("CW-49")
@pytest.mark.parametrize(("highest", "least"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_the_minimum_is_half_the_highest_rounded_up(highest, least):
    t = table({XAX: f"CC: {highest} Acolytes"}, seats="CC BG YS", phase="gather")
    assert [player.power for player in t.state.players] == [highest, least, least]
    assert f"Yellow Sign gains {least} Power (half the highest)." in lines(t)


@pytest.mark.rule("CW-50", "CW-51")
def test_the_richest_becomes_first_player_and_picks_either_neighbour():
    t = table({XAX: "CC: 2 Acolytes", POLAR: "BG: 3 Acolytes"}, seats="CC BG YS SL", phase="gather")
    assert (t.asked, t.state.first) == ("BG", 1)
    assert option_ids(t) == ["crawling-chaos-next", "yellow-sign-next"]
    assert t.answer("BG", "Yellow Sign next").state.direction == 1


@pytest.mark.rule("CW-43")
def test_a_book_for_being_first_is_taken_before_the_direction_is_picked():
    t = table({XAX: "WW: 3 Acolytes"}, phase="gather")
    assert (t.asked, t.topic, t["WW"].met) == ("WW", "book", ["first-player"])
