import pytest

from tests.wars.factions.sheets import only, play, remarks
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    SPIDER,
    scores,
)
from tests.wars.scenario import (
    POLAR,
    XAX,
)
from tests.wars.stories import MISSES, faces

pytestmark = pytest.mark.rule("NM-15")
KEEP = "Keep them"


def battle(spiders, ours, theirs=(), foe="CC: 2 Hunting Horrors", **keys):
    """Spiders and a Starspawn attack. Dice that are not given miss."""
    areas = {XAX: f"GC: {spiders} {SPIDER}s, Starspawn | {foe}"}
    dice = [*ours, *faces(spiders + 3 - len(ours)), *theirs, *MISSES]
    return packs(areas, dice=dice, **keys).answer("GC", "Battle")


def test_example_two_spiders_make_two_kills_and_a_pain_of_five_pains():
    t = play(battle(2, [4] * 5), "GC: Score 1 Kill and 3 Pains; GC: Score 2 Kills and 1 Pain")
    assert scores(t)["GC"] == (2, 1)
    assert remarks(t) == ["Bloodthirst: Great Cthulhu turns two of its Pains into a Kill."] * 2


@pytest.mark.rule("NM-04")
def test_example_demand_sacrifice_then_leaves_three_pains():
    t = battle(2, [4] * 5, foe="SL: Tsathoggua", SL=only("SL", "Demand Sacrifice"))
    play(t, "GC: My Kills become Pains; GC: Score; GC: Score")
    assert scores(t)["GC"] == (0, 3)


def test_each_spider_does_it_once():
    assert scores(battle(1, [4] * 4).answer("GC", "Score"))["GC"] == (1, 2)


def test_it_is_optional_and_one_refusal_is_enough():
    assert scores(battle(2, [4] * 5).answer("GC", KEEP))["GC"] == (0, 5)


def test_it_needs_two_pains_on_one_side():
    assert scores(battle(1, [4], [4])) == {"GC": (0, 1), "CC": (0, 1)}


def test_each_use_may_be_among_either_sides_results():
    t = battle(2, [4, 4], [6, 4, 5])
    assert "you score 0 Kills and 2 Pains, and suffer 1 Kill and 2 Pains" in t.decision.prompt
    assert t.labels == ["Score 1 Kill and 0 Pains", "Suffer 2 Kills and 0 Pains", KEEP]
    play(t, "GC: Suffer; GC: Score")
    assert scores(t) == {"GC": (1, 0), "CC": (2, 0)}
    assert "turns two of the enemy's Pains" in remarks(t)[0]


def test_it_works_in_defence():
    t = packs({XAX: f"CC: Hunting Horror | GC: {SPIDER}"}, dice=[4, 4, 1])
    assert scores(play(t, "CC: Battle; GC: Suffer"))["CC"] == (1, 0)


@pytest.mark.parametrize("forces", [f"| CC: Acolyte | YS: {SPIDER}", "| CC: Acolyte"])
def test_a_spider_outside_the_battle_does_nothing(forces):
    areas = {XAX: f"GC: Shoggoth {forces}", POLAR: "" if "YS" in forces else f"GC: {SPIDER}"}
    t = packs(areas, dice=[4, 4]).answer("GC", "Battle Crawling")
    assert scores(t)["GC"] == (0, 2)


def test_a_devoured_spider_does_nothing():
    t = packs({XAX: f"GC: Cthulhu | CC: {SPIDER}, Acolyte"}, dice=faces(6, pains=2))
    assert scores(play(t, f"GC: Battle; GC: Devour; CC: {SPIDER}"))["GC"] == (0, 2)


@pytest.mark.rule("NM-04")
def test_it_follows_zagazig_and_bastet_may_cancel_its_kill():
    t = battle(1, [6, 6], foe="BB: Bastet, Cat from Mars", BB=only("BB", "Zagazig"))
    play(t, "BB: Zagazig; GC: Score 1 Kill and 0 Pains")
    assert scores(t)["GC"] == (0, 0)


@pytest.mark.rule("NM-05")
def test_the_watchers_results_cannot_be_changed():
    t = battle(1, [4, 4], [4, 4], foe="Watcher")
    assert t.labels == ["Score 1 Kill and 0 Pains", KEEP]
    assert "falls by 1 to 11" in t.answer("GC", "Score").log


def test_the_pains_of_necrophagy_come_too_late():
    areas = {XAX: f"BG: {SPIDER} | CC: Acolyte", POLAR: "BG: 2 Ghouls"}
    t = packs(areas, BG=only("BG", "Necrophagy"), dice=[4]).answer("BG", "Battle")
    assert (t.topic, scores(t)["BG"]) == ("Necrophagy", (0, 1))
