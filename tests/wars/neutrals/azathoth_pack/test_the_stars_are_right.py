import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.tangles import holding
from tests.wars.scenario import XAX

REVEAL = "Reveal Elder Signs"


def starry(signs=(1, 3), **sheet):
    return holding("GC", "The Stars Are Right", signs=list(signs), **sheet)


@pytest.mark.rule("NS-06")
def test_signs_revealed_in_the_doom_phase_give_power_too():
    t = play(packs(GC=starry(), phase="doom-turn"), f"GC: {REVEAL}; GC: Reveal a 3")
    assert (t["GC"].doom, t["GC"].power) == (3, 11)
    assert (t.answer("GC", "Reveal a 1")["GC"].power, t["CC"].power) == (12, 8)


@pytest.mark.rule("NS-06")
def test_that_power_can_pay_for_the_ritual_of_the_same_turn():
    t = packs(GC=starry(power=1), phase="doom-turn")
    assert not t.offers("Ritual")
    assert play(t, f"GC: {REVEAL}; GC: Reveal all").offers("Ritual")


@pytest.mark.rule("NS-06")
@pytest.mark.parametrize("phase", ["turn", "gather"])
def test_in_other_phases_they_give_none(phase):
    t = packs({XAX: "GC: Acolyte"}, GC=starry(), phase=phase, reactions=True)
    before = t["GC"].power
    play(t, f"GC: {REVEAL}; GC: Reveal all")
    assert (t["GC"].doom, t["GC"].power) == (4, before)


@pytest.mark.rule("NS-06")
def test_anothers_signs_give_none():
    t = packs(CC={"signs": [2]}, GC=starry(), phase="doom-turn")
    play(t, f"CC: {REVEAL}; CC: Reveal a 2")
    assert (t["CC"].doom, t["CC"].power, t["GC"].power) == (2, 8, 8)


@pytest.mark.rule("NS-06")
def test_nor_does_the_doom_from_an_empty_bag():
    t = packs({XAX: "GC: Cthulhu"}, GC=starry(()), bag=[], phase="doom-turn").answer("GC", "Ritual")
    assert (t["GC"].doom, t["GC"].power) == (1, 3)
