import pytest

from tests.wars.neutrals.cards import packs
from tests.wars.scenario import XAX
from tests.wars.stories import cost

UMR = "Umr at-Tawil"


@pytest.mark.rule("NS-07")
def test_a_gate_costs_its_holder_two_and_others_three():
    areas, sheet = {XAX: "GC: Acolyte | CC: Acolyte"}, {"books": [UMR], "power": 2}
    assert cost(packs(areas, GC=sheet, turn="CC"), "Build Gate") == 3
    t = packs(areas, GC=sheet).answer("GC", "Build Gate")
    assert (t["GC"].power, t.gate(XAX)) == (0, "GC")


@pytest.mark.rule("NS-07")
def test_the_ice_age_still_adds_one():
    keys = {"WW": {"books": ["Ice Age"]}, "tokens": {"Ice Age": [XAX]}}
    assert cost(packs({XAX: "GC: Acolyte"}, GC={"books": [UMR]}, **keys), "Build Gate") == 3


@pytest.mark.rule("NS-07")
def test_chaos_gates_and_cathedrals_are_unaffected():
    assert cost(packs(DS={"books": [UMR, "Chaos Gate"]}), f"Chaos Gate in {XAX}") == 1
    assert cost(packs({XAX: "AN: Acolyte"}, AN={"books": [UMR]}), "Build Cathedral") == 1
