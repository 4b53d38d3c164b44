import pytest

from tests.wars.factions.sheets import only, play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    SERVITOR,
    SPIDER,
    scores,
)
from tests.wars.scenario import (
    XAX,
)
from tests.wars.stories import MISSES
from tests.wars.telling import remark

pytestmark = pytest.mark.rule("NM-25")


def battle(dice, ours="2 Vooniths", foe="CC: 4 Acolytes", code="GC", **keys):
    t = packs({XAX: f"{code}: {ours} | {foe}"}, dice=[*dice, *MISSES], **keys)
    return t.answer(code, "Battle")


def test_example_two_pains_become_two_kills_and_two_pains():
    t = battle([4, 5])
    assert scores(t)["GC"] == (2, 2)
    assert remark(t, "Vicious: Great Cthulhu adds 2 Kills.")[2] == [XAX]


@pytest.mark.parametrize(
    ("vooniths", "rolled", "kills"), [(1, 0, 1), (1, 1, 1), (2, 1, 2), (2, 2, 2), (2, 3, 3)]
)
def test_the_whole_sides_kills_are_raised_and_never_lowered(vooniths, rolled, kills):
    t = battle([6] * rolled, f"Starspawn, {vooniths} Vooniths")
    assert (scores(t)["GC"], "Vicious" in t.log) == ((kills, 0), kills > rolled)


def test_it_works_in_defence_and_though_it_dies():
    t = battle([6], "Deep One", "CC: Voonith")
    assert t.units("GC", XAX) == t.units("CC", XAX) == {}


def test_only_those_in_the_battle_count():
    t = play(battle([], "Cthulhu", "CC: 2 Vooniths"), "GC: Devour")
    assert scores(t)["CC"] == (1, 0)
    t = packs({XAX: "GC: Deep One | CC: Acolyte | YS: Voonith"}, dice=MISSES)
    assert scores(t.answer("GC", "Battle Crawling")) == {"GC": (0, 0), "CC": (0, 0)}


def test_it_needs_no_dice():
    t = battle([], "Deep One", f"CC: Voonith, {SERVITOR}")
    assert (t.dice_rolled["CC"], scores(t)["CC"]) == (0, (1, 0))


@pytest.mark.rule("NM-04")
def test_it_comes_after_zagazig_and_bloodthirst():
    t = battle([6, 4], foe="BB: Cat from Mars", BB=only("BB", "Zagazig")).answer("BB", "Zagazig")
    assert scores(t)["GC"] == (2, 1)
    assert scores(battle([4, 4], f"Voonith, {SPIDER}").answer("GC", "Score"))["GC"] == (1, 0)


@pytest.mark.rule("NM-04")
def test_it_comes_before_bastet_and_demand_sacrifice():
    assert scores(battle([], foe="BB: Bastet", BB=only("BB")))["GC"] == (1, 0)
    assert scores(battle([], "Voonith, Bastet", code="BB", BB=only("BB")))["BB"] == (2, 0)
    t = battle([], foe="SL: Tsathoggua", SL=only("SL", "Demand Sacrifice"))
    assert scores(t.answer("GC", "My Kills become Pains"))["GC"] == (0, 2)


@pytest.mark.rule("NM-05")
def test_its_kills_tell_on_the_watcher():
    assert "falls by 2 to 10" in battle([], foe="Watcher").log
