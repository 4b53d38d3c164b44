"""The order of abilities within a timing window, and an Action nested in another."""

from itertools import pairwise

import pytest

from game.wars.model.stages import Aftermath, Closing, Counting, Rite, Saving, Stage
from tests.wars.scenario import KNATH, METHANE, POLAR, TOXIN, XAX, table
from tests.wars.stories import MISSES, targets

rule = pytest.mark.rule
USUAL = Stage.USUAL


@rule("CW-82")
@pytest.mark.parametrize(
    "stages",
    [
        (Stage.EARLY, USUAL, Stage.LATE),
        (Counting.DRAIN, Counting.TRADE, Counting.RAISE, Counting.ADJUST, USUAL, Counting.CONVERT),
        (Saving.AVENGE, Saving.DIVERT, Saving.WITHSTAND, USUAL, Stage.LATE),
        (Stage.LATE, Saving.SUBSTITUTE, Saving.CANCEL, Saving.MERCY),
        (Aftermath.SCATTER, Aftermath.REBIRTH, Aftermath.FAREWELL),
        (Aftermath.FAREWELL, Aftermath.BOUNTY, Aftermath.BANISH, Aftermath.HUNT, USUAL),
        (USUAL, Aftermath.PROMOTE, Aftermath.REINFORCE),
        (Rite.DOUBLE, USUAL, Rite.TAX, Rite.BORROWED_TAX),
        (Closing.LOANS, Closing.CURSES, Closing.RETURNS, USUAL, Closing.AWAKENINGS),
    ],
)
def test_no_stage_ties_with_the_next_or_play_order_would_decide_between_them(stages):
    assert [earlier for earlier, later in pairwise(stages) if earlier >= later] == []


def precedence(t):
    seats = sorted([*t.game.seats, t.seat("")], key=t.game.precedence)
    assert len(set(map(t.game.precedence, seats))) == len(seats)
    return " ".join("table" if seat == t.seat("") else t.called(seat) for seat in seats)


@rule("CW-79")
def test_the_attacker_acts_first_then_the_defender_then_the_others_round_from_the_attacker():
    t = table(
        {METHANE: "GC: Deep One | CC: Acolyte"},
        seats="CC BG GC YS",
        turn="GC",
        first="BG",
        dice=[4],
    )
    assert precedence(t) == "table GC YS CC BG"
    assert precedence(t.answer("GC", "Battle")) == "table GC CC YS BG"


@rule("CW-79")
def test_in_the_watchers_battle_the_others_go_round_from_whoever_steers():
    areas = {XAX: "Watcher", METHANE: "CC: Acolyte"}
    t = table(
        areas, seats="CC BG GC YS", phase="before-turns", turn="GC", first="BG", dice=[4, *MISSES]
    )
    assert precedence(t) == "table CC GC YS BG"


def nexus(areas=None):
    """Great Cthulhu has declared a Battle where Sleeper has a Wizard."""
    forces = {XAX: "GC: Deep One | SL: Wizard, Serpent Man, Acolyte", **(areas or {})}
    t = table(forces, SL={"books": ["Energy Nexus"]}, dice=MISSES)
    return t.answer("GC", "Battle")


@rule("SL-15")
def test_a_nested_move_takes_only_units_that_start_in_its_area():
    t = nexus({POLAR: "SL: Acolyte"}).answer("SL", "Move Wizard", f"to {KNATH}")
    assert {t.game.where(move.chip.place) for move in t.under("Move")} == {XAX}


@rule("SL-14")
def test_a_nested_action_takes_and_leaves_gates_only_in_its_area():
    areas = {
        XAX: "GC: Deep One | SL: Wizard, Acolyte | Gate",
        POLAR: "SL: Acolyte | Gate",
        TOXIN: "SL: Gate, Acolyte",
    }
    t = nexus(areas)
    assert (t.gate(XAX), t.gate(POLAR), targets(t, "Abandon Gate")) == ("SL", "abandoned", {XAX})
    assert not t.offers("Control Gate")


@rule("SL-16")
def test_a_nested_battle_is_open_in_an_area_fought_in_and_is_fought_first():
    t = nexus().answer("SL", "Battle Great Cthulhu")
    assert t.state.turn.fought == [t.place(XAX)]
    t.until("SL", "action")
    assert [line.split(" rolls")[0] for line in t.log.splitlines() if " rolls " in line] == [
        "Sleeper",
        "Great Cthulhu",
        "Great Cthulhu",
        "Sleeper",
    ]
