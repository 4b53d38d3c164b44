import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.tangles import holding
from tests.wars.scenario import POLAR, XAX
from tests.wars.telling import lines

MAO = "The Mao Ceremony"


def gathering(code, areas, *books, **keys):
    return packs(areas, phase="gather", **{code: holding(code, MAO, *books)}, **keys)


@pytest.mark.rule("NS-02")
def test_cultists_that_have_paid_are_given_up_for_one_more_each():
    t = gathering("GC", {XAX: "GC: Gate, 3 Acolytes, Deep One"})
    assert (t["GC"].power, t.labels) == (5, ["Acolyte on the Gate", "Acolyte", "Done"])
    play(t, "GC: Acolyte; GC: Acolyte; GC: Done")
    assert (t["GC"].power, t.pool("GC", "Acolyte"), t.gate(XAX)) == (7, 5, "GC")
    assert "Great Cthulhu gains 2 Power (The Mao Ceremony)." in lines(t)


@pytest.mark.rule("NS-02")
def test_it_is_optional_and_asked_once():
    t = gathering("GC", {XAX: "GC: 2 Acolytes"}).answer("GC", "Done")
    assert (t["GC"].power, t.topic, MAO in t.log) == (2, "direction", False)


@pytest.mark.rule("NS-02")
def test_with_no_cultist_nothing_is_asked():
    assert gathering("GC", {XAX: "GC: Deep One | CC: 2 Acolytes"}).topic == "direction"


@pytest.mark.rule("NS-02")
def test_it_comes_after_the_minimum_and_raises_nobody_elses():
    t = gathering("GC", {XAX: "GC: Acolyte | CC: Gate, 6 Acolytes"}).answer("GC", "Acolyte")
    assert t["GC"].power == 5
    t = gathering("GC", {XAX: "GC: 2 Acolytes"})
    assert (play(t, "GC: Acolyte; GC: Acolyte")["GC"].power, t["CC"].power) == (4, 1)


@pytest.mark.rule("NS-02")
def test_it_comes_after_the_undying_flame_and_before_first_player():
    t = gathering("GC", {XAX: "GC: 3 Acolytes | CC: Tulzscha, 3 Acolytes"}, CC=holding("CC"))
    play(t, "GC: Acolyte; GC: Done")
    assert (t["CC"].power, t.asked, t.topic) == (3, "GC", "direction")


@pytest.mark.rule("NS-02")
@pytest.mark.parametrize(
    ("place", "forces"),
    [
        ("Submerged", "GC: Acolyte"),
        ("Cursed Slumber", "SL: Gate, Acolyte"),
        (XAX, "TT: High Priest"),
        (XAX, "GC: Brain Cylinder"),
        (XAX, "GC: dormant Acolyte"),
        ("Moon", "BB: Earth Cat"),
    ],
)
def test_any_cultist_in_play_will_do(place, forces):
    code = forces[:2]
    t = gathering(code, {place: forces, POLAR: "CC: Acolyte"})
    before = t[code].power
    t.answer(code, t.labels[0])
    assert (t[code].power, t.units(code, place)) == (before + 1, {})


@pytest.mark.rule("NS-02")
def test_it_stirs_no_passion():
    t = gathering("YS", {XAX: "YS: Acolyte"}, "Passion").answer("YS", "Acolyte")
    assert t.until("YS", "action")["YS"].power == 2


@pytest.mark.rule("NS-02", "CW2-02")
def test_with_two_players_the_opponent_gains_the_doom():
    t = gathering("GC", {XAX: "GC: Acolyte"}, seats="GC CC").answer("GC", "Acolyte")
    assert t["CC"].doom == 1
