import pytest

from game.core.events import PhaseBegan
from tests.wars.scenario import EMERALD, KNATH, POLAR, STEPPES, TOXIN, WASTES, XAX, table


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
