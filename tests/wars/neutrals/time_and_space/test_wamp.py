import pytest

from tests.wars.factions.sheets import only, play, remarks
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    MOON,
    SHAMBLER,
    doom_turn,
    ice_age,
    whole_map,
)
from tests.wars.scenario import (
    KNATH,
    OVERLOOK,
    POLAR,
    TOXIN,
    XAX,
)

pytestmark = pytest.mark.rule("NM-24")
CRYPT = "Crypt Dweller"


def wamps(t, *areas):
    return [t.units("CC", area).get("Wamp", 0) for area in areas]


@pytest.mark.rule("NM-03")
def test_the_buyer_needs_no_gate_and_names_an_enemy_who_places_all_four():
    t = doom_turn({XAX: "CC: Acolyte"})
    assert {t.called(each.rival) for each in t.under("Buy Wamp")} == {"GC", "BG"}
    t.answer("CC", "Buy Wamp", "Black Goat")
    assert t.decision.prompt == f"{CRYPT}: place Crawling Chaos' Wamp (4 left)"
    play(t, f"BG: {XAX}; BG: {POLAR}; BG: {POLAR}; BG: {OVERLOOK}")
    assert (wamps(t, XAX, POLAR, OVERLOOK), t["CC"].doom, t["CC"].power) == ([1, 2, 1], 3, 8)
    assert remarks(t)[0] == f"{CRYPT}: Black Goat places Crawling Chaos' Wamp in {XAX}."
    assert t.asked == "CC" and not t.offers(CRYPT)


def test_no_gate_of_any_kind_may_be_there():
    areas = {XAX: "CC: Gate, Acolyte", POLAR: "Gate", KNATH: "OW: Yog-Sothoth", TOXIN: "Watcher"}
    t = doom_turn(areas, OW=only("OW"), BB=only("BB")).answer("CC", "Buy Wamp", "Bubastis")
    assert set(t.labels) == whole_map(t) - {XAX, POLAR, KNATH, MOON}


def test_crypt_dweller_does_the_same_for_those_in_the_pool():
    t = doom_turn({XAX: "CC: 2 Wamps"}, CC={"power": 0})
    assert [each.label for each in t.matching(CRYPT)] == [
        f"{CRYPT}: {enemy} places 2 Wamps" for enemy in ("Great Cthulhu", "Black Goat")
    ]
    play(t, f"CC: {CRYPT} + Black Goat; BG: {POLAR}; BG: {KNATH}")
    assert (wamps(t, XAX, POLAR, KNATH), t["CC"].doom) == ([2, 1, 1], 5)
    assert t.offers(f"Buy {SHAMBLER}")


def test_it_is_optional_and_needs_a_wamp_in_the_pool():
    assert doom_turn({XAX: "CC: 3 Wamps"}).answer("CC", "Done").pool("CC", "Wamp") == 1
    assert not doom_turn({XAX: "CC: 4 Wamps"}).offers(CRYPT)
    assert not packs({XAX: "CC: Wamp"}).offers(CRYPT)


def test_they_are_summoned_one_at_a_time_at_a_gate():
    t = packs({XAX: "CC: Gate, Acolyte"}, CC={"cards": ["Wamp"]}).answer("CC", "Summon Wamp")
    assert (wamps(t, XAX), t.pool("CC", "Wamp")) == ([1], 3)


@pytest.mark.rule("NM-03")
def test_with_a_gate_everywhere_there_is_no_place_for_them():
    areas = dict.fromkeys(whole_map(packs()), "Gate")
    t = doom_turn(areas, CC={}, seats="CC BG YS")
    assert t.why_not("Buy Wamp") == "Needs an area with no Gate."
    assert (
        doom_turn(areas, CC={"cards": ["Wamp"]}, seats="CC BG YS").why_not(CRYPT)
        == "Needs an area with no Gate."
    )


def test_ice_age_charges_nobody_and_the_only_enemy_places_them():
    t = doom_turn({XAX: "CC: 3 Wamps"}, seats="CC WW", **ice_age(POLAR))
    play(t, f"CC: {CRYPT}; WW: {POLAR}")
    assert (wamps(t, POLAR), t["CC"].power, t["WW"].power) == ([1], 8, 8)


def test_they_count_at_once_for_a_requirement():
    t = doom_turn({XAX: "BG: Acolyte"}).answer("BG", "Buy Wamp", "Cthulhu")
    play(t, f"GC: {POLAR}; GC: {KNATH}; GC: {TOXIN}; GC: {TOXIN}")
    assert (t.asked, t.topic) == ("BG", "book")
