import pytest

from game.hosting.manners import is_settled
from tests.wars.factions.sheets import only, play, remarks
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    BETWEEN_WORLDS,
    MOON,
    SHAMBLER,
    doom_turn,
    ice_age,
    offered_in,
    whole_map,
)
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    OVERLOOK,
    POLAR,
    TOXIN,
    XAX,
    kind,
)
from tests.wars.stories import MISSES, targets

pytestmark = pytest.mark.rule("NM-16")
WALK = "Walk Between Worlds"
HELD = {"cards": [SHAMBLER]}


def waiting(areas=None, code="GC", shamblers=1, **keys):
    """Crawling Chaos has the turn, and this faction has Shamblers waiting."""
    areas = {TOXIN: "CC: Acolyte", **(areas or {})}
    return packs(
        {**areas, BETWEEN_WORLDS: f"{code}: {shamblers} {SHAMBLER}s"}, reactions=True, **keys
    )


def recruit(t):
    return t.answer("CC", "Recruit Acolyte", TOXIN)


def is_asked(t):
    """Whether a person with the usual standing order sees this question."""
    return not is_settled(t.question, t.match.seating)


@pytest.mark.rule("NM-03")
def test_the_free_one_waits_off_the_map_and_needs_no_gate():
    t = doom_turn({XAX: "CC: Acolyte"}, reactions=True).answer("CC", f"Buy {SHAMBLER}")
    assert (t.units("CC", BETWEEN_WORLDS), t.pool("CC", SHAMBLER)) == ({SHAMBLER: 1}, 2)
    assert t.topic == "doom" and not t.offers(WALK) and "off the map" in remarks(t)[0]


def test_a_summoned_one_waits_too_and_may_walk_after_that_very_action():
    areas = {XAX: "CC: Gate, Acolyte", POLAR: "CC: Gate, Acolyte"}
    t = packs(areas, CC=HELD, reactions=True).answer("CC", f"Summon {SHAMBLER}")
    assert (t.units("CC", BETWEEN_WORLDS), t["CC"].power) == ({SHAMBLER: 1}, 6)
    assert t.answer("CC", WALK, KNATH).units("CC", KNATH) == {SHAMBLER: 1}


def test_summoning_needs_a_gate_and_other_monsters_come_to_it():
    t = packs({XAX: "CC: Acolyte"}, CC=HELD)
    assert t.why_not(f"Summon {SHAMBLER}") == "Needs a Gate that you control."
    assert targets(packs({XAX: "CC: Gate, Acolyte"}, CC=HELD), "Summon Nightgaunt") == {XAX}


def test_after_an_enemys_action_any_of_them_go_anywhere_at_no_power():
    t = recruit(waiting(shamblers=3, GC={"power": 0}, BB=only("BB")))
    assert (t.asked, targets(t, WALK)) == ("GC", whole_map(t))
    play(t, f"GC: {WALK} + {MOON}; GC: {WALK} + {OVERLOOK}; GC: Not now")
    assert [t.units("GC", area) for area in (MOON, OVERLOOK, BETWEEN_WORLDS)] == [{SHAMBLER: 1}] * 3


def test_it_then_stays_on_the_map():
    t = recruit(waiting()).answer("GC", WALK, METHANE).until("GC", "action")
    assert not t.offers(WALK) and offered_in(t, f"Move {SHAMBLER}") == {XAX, KNATH, EMPTINESS}


def test_it_cannot_walk_before_the_first_action_or_in_gather_power():
    assert not waiting(code="CC").offers(WALK)
    t = waiting(phase="gather")
    assert t.topic != "react"


def test_it_is_too_late_once_a_capture_is_declared():
    t = waiting({XAX: "CC: Nightgaunt | GC: Acolyte"}).answer("CC", "Capture")
    assert t.units("GC", XAX) == {}


def test_waiting_ones_are_in_play_but_give_no_presence():
    t = waiting({XAX: "CC: Abhoth, Nightgaunt, Flying Polyp"}, code="CC")
    assert targets(t, "Recruit Acolyte") == {XAX, TOXIN} and not t.offers(f"Move {SHAMBLER}")
    assert len(t.game.in_play(t.seat("CC"), kind(SHAMBLER))) == 1


def test_ice_age_taxes_neither_the_summon_nor_the_walk():
    t = packs({XAX: "CC: Gate, Acolyte"}, CC=HELD, reactions=True, **ice_age(XAX))
    play(t, f"CC: Summon {SHAMBLER}; CC: {WALK} + {XAX}")
    assert (t["CC"].power, t.units("CC", XAX)[SHAMBLER]) == (6, 1)


def test_a_hibernating_faction_may_walk():
    assert recruit(waiting(code="WW", WW=only("WW", resting=True))).offers(WALK)


def test_under_fertility_cult_it_is_summoned_walks_and_captures_in_one_turn():
    t = packs({XAX: "BG: Gate, Acolyte", POLAR: "CC: Acolyte"}, BG=HELD)
    play(t, f"BG: Summon {SHAMBLER}; BG: {WALK} + {POLAR}; BG: Capture")
    assert t.units("CC", POLAR) == {}


def test_one_summoned_by_energy_nexus_misses_that_battle():
    areas = {XAX: "GC: Deep One | SL: Gate, Acolyte, Wizard"}
    t = packs(areas, SL=only("SL", "Energy Nexus", **HELD), dice=MISSES)
    play(t, f"GC: Battle; SL: Summon {SHAMBLER}")
    assert t.dice_rolled["SL"] == 0 and t.units("SL", BETWEEN_WORLDS) == {SHAMBLER: 1}


@pytest.mark.parametrize(
    ("forces", "keys", "presses"),
    [
        ("GC: Acolyte", {}, False),
        ("CC: Nightgaunt", {}, False),
        ("CC: Nightgaunt | GC: Acolyte", {}, True),
        ("CC: Dhole | GC: Brain Cylinder", {}, True),
        ("CC: Nightgaunt | GC: Acolyte", {"CC": {"power": 1}}, False),
        ("CC: Nightgaunt | GC: Acolyte, Deep One", {}, False),
        ("CC: Nyarlathotep | GC: Acolyte", {}, False),
        ("CC: Nyarlathotep | GC: Acolyte | YS: Acolyte", {}, False),
        ("CC: Great Race of Yith | GC: Acolyte", {}, False),
        ("CC: Gug | GC: Acolyte", {}, False),
    ],
)
def test_it_interrupts_only_for_a_capture_that_it_could_prevent(forces, keys, presses):
    t = recruit(waiting({XAX: forces}, **keys))
    assert (t.asked, t.topic, is_asked(t)) == ("GC", "react", presses)


def test_a_threat_that_was_let_pass_is_not_raised_again():
    t = recruit(waiting({XAX: "CC: Nightgaunt | GC: Acolyte"}, seats="CC BG GC"))
    play(t, "GC: Not now; BG: Pass")
    assert (t.asked, t.topic, is_asked(t)) == ("GC", "react", False)


def test_it_is_silent_as_the_phase_ends():
    t = recruit(waiting(power=0, CC={"power": 1}))
    asked = []
    while t.topic == "react":
        asked.append(is_asked(t))
        t.answer("GC", "Not now")
    assert asked and not any(asked)


def test_whoever_summons_one_is_asked_once_whether_to_place_it():
    t = packs({XAX: "GC: Gate, Acolyte", TOXIN: "CC: Acolyte"}, GC=HELD, reactions=True)
    t.answer("GC", f"Summon {SHAMBLER}")
    assert (t.asked, t.topic, is_asked(t)) == ("GC", "react", True)
    recruit(play(t, "GC: Not now; GC: End turn"))
    assert (t.asked, t.topic, is_asked(t)) == ("GC", "react", False)
