import pytest

from tests.wars.factions.sheets import only, play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    SERVITOR,
    SHAMBLER,
    doom_turn,
)
from tests.wars.scenario import (
    OVERLOOK,
    POLAR,
    XAX,
)
from tests.wars.stories import MISSES

pytestmark = pytest.mark.rule("NM-19")
HOME = {XAX: "CC: Gate, Acolyte"}
HELD = {"cards": [SERVITOR]}


def summonable(t):
    return {t.button(each)[7:] for each in t.moves("Summon ")}


@pytest.mark.rule("NM-03")
def test_the_buyer_hands_the_card_to_an_enemy_and_no_figure_is_placed():
    t = doom_turn({XAX: "CC: Acolyte", POLAR: "GC: Gate, Acolyte"})
    assert {t.called(each.rival) for each in t.under(f"Buy {SERVITOR}")} == {"GC", "BG"}
    t.answer("CC", f"Buy {SERVITOR}", "Great Cthulhu")
    assert (t["CC"].doom, t["GC"].doom, t.offers("Buy")) == (3, 0, False)
    assert (t["CC"].card_names, t["GC"].card_names, t.pool("GC", SERVITOR)) == ([], [SERVITOR], 3)


def test_the_victim_may_still_buy_a_card_of_its_own():
    t = doom_turn({**HOME, POLAR: "GC: Gate, Acolyte"}, GC={"doom": 2})
    t.answer("CC", f"Buy {SERVITOR}", "Great Cthulhu").until("GC", "doom")
    assert t.offers("Buy Gug") and not t.offers(f"Buy {SERVITOR}")


def test_with_one_in_the_pool_only_servitors_and_terrors_are_summoned():
    sheet = {"cards": ["Gug", SHAMBLER, "Moonbeast", "Dhole"]}
    t = packs({XAX: f"CC: Gate, Acolyte, 2 {SERVITOR}"}, CC=sheet, GC={"books": 1})
    assert summonable(t) == {SERVITOR, "Dhole"} and t.offers("Recruit Acolyte")
    assert t.why_not("Summon Nightgaunt") == "The Servitors in your pool must be Summoned first."


def test_the_last_servitor_frees_the_others_until_one_is_lost():
    areas = {XAX: f"BG: Gate, Acolyte, {SERVITOR}", POLAR: f"BG: {SERVITOR}, Dark Young | CC: Gug"}
    t = packs(areas, dice=[1, 6, *MISSES]).answer("BG", f"Summon {SERVITOR}")
    assert t.offers("Summon Ghoul")
    play(t, f"BG: Battle; BG: {SERVITOR}").until("BG", "action")
    assert summonable(t) == {SERVITOR}


def test_a_captive_servitor_is_not_in_the_pool_and_enemies_are_free():
    t = packs({XAX: f"CC: Gate, Acolyte, 2 {SERVITOR}"}, SL={"captives": f"CC: {SERVITOR}"})
    assert t.offers("Summon Nightgaunt")
    assert packs(HOME, GC=HELD).offers("Summon Nightgaunt")


@pytest.mark.parametrize(
    ("areas", "keys", "words"),
    [
        ({OVERLOOK: "CC: Gate, Acolyte"}, {"CC": HELD}, "Call Slime Mold"),
        ({XAX: "AN: Gate, Acolyte"}, {"AN": HELD}, "Summon Yothan"),
        ({XAX: "BB: Earth Cat"}, {"BB": only("BB", "Catabolism", **HELD)}, "Recruit Cat from Mars"),
        ({XAX: "SL: Acolyte"}, {"SL": HELD, "phase": "doom-turn"}, ": Wizard"),
        ({XAX: "YS: Undead | CC: Acolyte"}, {"YS": only("YS", "Zingaya", **HELD)}, "Zingaya"),
    ],
)
def test_other_ways_of_placing_are_open(areas, keys, words):
    assert packs(areas, **keys).offers(words)


def test_each_takes_a_die_and_a_total_of_nothing_cannot_declare():
    assert packs({XAX: f"GC: Starspawn, 2 {SERVITOR} | CC: Acolyte"}).offers("1 die against 0")
    assert not packs({XAX: f"GC: Starspawn, 3 {SERVITOR} | CC: Acolyte"}).offers("Battle")


def test_combat_never_falls_below_nothing():
    t = packs({XAX: f"GC: Deep One | CC: 3 {SERVITOR}"}, dice=MISSES)
    assert t.answer("GC", "1 die against 0").dice_rolled == {"GC": 1, "CC": 0}


def test_a_shoggoth_can_absorb_one():
    areas = {XAX: f"GC: Shoggoth, {SERVITOR} | CC: Acolyte"}
    t = packs(areas, GC=only("GC", "Absorb"), dice=MISSES)
    assert play(t, "GC: Battle; GC: Absorb").dice_rolled["GC"] == 5
