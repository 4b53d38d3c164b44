import pytest

from tests.wars.factions.sheets import only, play, remarks
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    SERVITOR,
    SPIDER,
    VAMPIRE,
    scores,
)
from tests.wars.scenario import (
    XAX,
)
from tests.wars.stories import MISSES
from tests.wars.telling import remark

pytestmark = pytest.mark.rule("NM-20")


def battle(dice, ours=f"2 {VAMPIRE}s", foe="CC: Acolyte", code="GC", **keys):
    """Everybody has 7 Doom and 8 Power, unless a sheet says else."""
    for each in (code, foe[:2]) if ":" in foe else (code,):
        keys[each] = {"doom": 7, **keys.get(each, {})}
    t = packs({XAX: f"{code}: {ours} | {foe}"}, dice=[*dice, *MISSES], **keys)
    return t.answer(code, "Battle")


def purses(t, *codes):
    return [(t[code].power, t[code].doom) for code in codes]


def test_example_it_takes_the_doom_but_not_the_power_that_is_not_there():
    t = battle([6, 4], foe="CC: 2 Acolytes", CC={"power": 0})
    assert (purses(t, "GC", "CC"), scores(t)["GC"]) == ([(7, 8), (0, 6)], (1, 1))
    line = "Vampirism: Great Cthulhu scores 1 Kill and 1 Pain with the Star Vampires' dice."
    assert remark(t, line)[2] == [XAX]


@pytest.mark.parametrize(
    ("dice", "sheet", "power", "doom"),
    [
        ([1, 3], {}, 0, 0),
        ([4, 5], {}, 2, 0),
        ([6, 6], {}, 0, 2),
        ([4, 5], {"power": 1}, 1, 0),
        ([6, 6], {"doom": 1, "signs": [3]}, 0, 1),
    ],
)
def test_each_result_drains_what_the_opponent_has_even_if_it_is_surplus(dice, sheet, power, doom):
    theirs = sheet.get("power", 8) - power, sheet.get("doom", 7) - doom
    assert purses(battle(dice, CC=sheet), "GC", "CC") == [(7 + power, 7 + doom), theirs]


def test_the_other_dice_drain_nothing():
    t = battle([1, 6, 4], ours=f"Shoggoth, {VAMPIRE}")
    assert (purses(t, "CC"), scores(t)["GC"]) == ([(8, 7)], (1, 1))


def test_it_drains_in_defence_and_though_it_dies():
    t = battle([6, 4], ours="Deep One", foe=f"CC: {VAMPIRE}")
    assert purses(t, "GC", "CC") == [(6, 7), (9, 7)]


def test_a_vampire_outside_the_battle_drains_nothing():
    t = battle([6], ours="Deep One", GC={"cards": [VAMPIRE]})
    assert purses(t, "CC") == [(8, 7)] and not remarks(t)
    t = packs({XAX: f"GC: Deep One | CC: Acolyte | YS: {VAMPIRE}"}, dice=[4])
    assert t.answer("GC", "Battle Crawling")["CC"].power == 8


@pytest.mark.rule("NM-04")
def test_the_drain_holds_if_the_kill_is_cancelled_or_downgraded():
    t = battle([6, 1], foe="BB: Bastet", BB=only("BB"))
    assert (t["BB"].doom, scores(t)["GC"]) == (6, (0, 0))
    t = battle([6, 1], foe="SL: Tsathoggua", SL=only("SL", "Demand Sacrifice"))
    t.answer("GC", "My Kills become Pains")
    assert (purses(t, "SL"), scores(t)["GC"]) == ([(8, 6)], (0, 1))


@pytest.mark.rule("NM-04")
def test_zagazig_comes_before_the_drain():
    t = battle([4, 1], foe="BB: Cat from Mars", BB=only("BB", "Zagazig")).answer("BB", "Zagazig")
    assert purses(t, "BB") == [(8, 6)]


@pytest.mark.rule("NM-04")
def test_bloodthirst_and_vicious_come_after_the_drain():
    t = battle([4, 4], ours=f"2 {VAMPIRE}s, {SPIDER}").answer("GC", "Score")
    assert (purses(t, "CC"), scores(t)["GC"]) == ([(6, 7)], (1, 0))
    assert purses(battle([], ours=f"{VAMPIRE}, Voonith"), "CC") == [(8, 7)]


def test_a_die_rolled_again_by_channel_power_is_still_the_vampires():
    t = battle([1, 4, 6], f"{VAMPIRE}, Mutant", code="OW", OW=only("OW", "Channel Power"))
    assert purses(t.answer("OW", "Channel Power"), "CC") == [(8, 6)]


def test_both_dice_of_an_allied_vampire_drain():
    t = battle([4, 6], VAMPIRE, code="TT", TT={"books": ["Otherworld Alliances"]})
    assert purses(t, "CC") == [(7, 6)]


def test_drained_power_cannot_pay_for_eternal():
    t = battle([6, 4], foe="WW: Rhan-Tegoth", WW=only("WW", power=1))
    assert t.units("WW", XAX) == {}


@pytest.mark.rule("NM-05")
@pytest.mark.parametrize("foe", ["Watcher", "Slime Mold"])
def test_nothing_is_drained_from_what_nobody_commands(foe):
    t = battle([6, 4], foe=foe)
    assert purses(t, "GC", "CC", "BG") == [(7, 7), (8, 0), (8, 0)] and scores(t)["GC"] == (1, 1)


def test_with_two_players_the_kill_pays_spoils_besides():
    assert purses(battle([6, 1], seats="GC CC"), "GC", "CC") == [(7, 9), (8, 6)]


@pytest.mark.rule("NM-19")
@pytest.mark.parametrize(("others", "dice"), [("", 2), (", Deep One", 2), (", Shoggoth", 3)])
def test_a_servitor_takes_only_the_other_dice_and_the_odds_say_so(others, dice):
    t = packs({XAX: f"GC: 2 {VAMPIRE}s, {SERVITOR}{others} | CC: Acolyte"}, dice=MISSES)
    assert t.answer("GC", f"{dice} dice against 0").dice_rolled["GC"] == dice


@pytest.mark.rule("NM-19")
def test_a_total_of_nothing_cannot_declare_but_defends():
    forces = f"GC: {VAMPIRE}, {SERVITOR} | CC: Flying Polyp"
    assert not packs({XAX: forces}).offers("Battle")
    t = packs({XAX: forces}, turn="CC", dice=[1, 4]).answer("CC", "1 die against 1")
    assert (t.dice_rolled["GC"], t["GC"].power) == (1, 9)


def test_an_attacker_brought_down_to_nothing_keeps_the_vampires_die():
    t = battle([], f"{VAMPIRE}, {SERVITOR}, Flying Polyp", "GC: Cthulhu", code="CC")
    assert play(t, "GC: Devour; CC: Flying Polyp").dice_rolled["CC"] == 1


@pytest.mark.parametrize(("shoggoths", "drained"), [(1, 2), (2, 1), (3, 0)])
def test_terror_takes_the_other_dice_first(shoggoths, drained):
    dice = [4] * (3 - shoggoths)
    foe = f"TT: {shoggoths} Proto-Shoggoths"
    t = battle(dice, f"2 {VAMPIRE}s, Deep One", foe, TT=only("TT", "Terror"))
    assert t.answer("TT", "fewer")["TT"].power == 8 - drained
