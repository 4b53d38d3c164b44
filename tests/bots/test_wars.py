"""What `normal` makes of some Cthulhu Wars positions."""

import pytest

from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    OXYGEN,
    POLAR,
    STEPPES,
    TOXIN,
    WASTES,
    XAX,
    table,
)

GATE = "Gate, Acolyte"


@pytest.mark.parametrize(("rivals_gates", "performs"), [(1, False), (4, True)])
def test_it_hastens_the_end_before_its_sixth_spellbook_only_in_a_race(rivals_gates, performs):
    areas = dict.fromkeys((METHANE, POLAR, WASTES), f"CC: {GATE}")
    areas |= {OXYGEN: f"CC: {GATE}, Nyarlathotep"}
    areas |= dict.fromkeys((XAX, KNATH, STEPPES, TOXIN)[:rivals_gates], f"YS: {GATE}")
    sheet = {"power": 18, "books": ["Emissary of the Outer Gods", "Abduct", "Madness"]}
    t = table(areas, phase="doom-turn", round=3, CC=sheet, options={"neutrals": "off"}).until(
        "CC", "doom"
    )
    assert t.offers("Ritual"), t.labels
    assert ("Ritual" in t.suggested("normal")) is performs


@pytest.mark.parametrize(("leader", "area"), [("CC", KNATH), ("YS", EMPTINESS)])
def test_it_steers_the_watcher_at_the_leader(leader, area):
    areas = {XAX: f"GC: {GATE}", KNATH: f"CC: {GATE}", EMPTINESS: f"YS: {GATE}", METHANE: "Watcher"}
    t = table(areas, phase="before-turns", marks={"Watcher": 12}, **{leader: {"doom": 20}})
    assert (t.asked, len(t.labels)) == ("GC", 3)
    assert t.suggested("normal") == area
