import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.tangles import holding
from tests.wars.scenario import POLAR, XAX
from tests.wars.stories import MISSES

BOOK = "Shriveling"


def battle(enemy, *books, own="Flying Polyp", areas=None, **keys):
    """Crawling Chaos has the book, and attacks."""
    sheets = {"CC": holding("CC", BOOK)}
    if ":" in enemy:
        sheets[enemy[:2]] = holding(enemy[:2], *books)
    t = packs({XAX: f"CC: {own} | {enemy}", **(areas or {})}, dice=MISSES, **sheets, **keys)
    return t.answer(t.asked, "Battle")


@pytest.mark.rule("NS-05")
def test_example_a_starspawn_pays_cthulhu_three_power():
    t = battle("GC: Starspawn, Deep One")
    t.answer("CC", "Shriveling on Great Cthulhu's Starspawn, for which its owner gains 3 Power")
    assert (t["GC"].power, t["CC"].power, t.dice_rolled) == (11, 7, {"CC": 1, "GC": 1})
    assert f"Great Cthulhu's Starspawn is Eliminated in {XAX}." in t.log


@pytest.mark.rule("NS-05")
@pytest.mark.parametrize(
    ("enemy", "books", "away", "power"),
    [
        ("BG: Ghoul", ["The Thousand Young"], "BG: Shub-Niggurath", 0),
        ("BG: Ghoul", [], "BG: Shub-Niggurath", 1),
        ("GC: Ghast", [], "", 2),
        ("WW: Gnoph-Keh", [], "WW: 3 Gnoph-Keh", 0),
        ("WW: Gnoph-Keh", [], "", 3),
        ("AN: Reanimated", ["Brainless"], "", 1),
        ("TT: High Priest", [], "", 3),
        ("GC: Brain Cylinder", [], "", 0),
        ("BB: Earth Cat", [], "", 1),
    ],
)
def test_the_owner_gains_its_present_cost(enemy, books, away, power):
    t, code = battle(enemy, *books, areas={POLAR: away}).answer("CC", BOOK), enemy[:2]
    assert (t[code].power, t.units(code, XAX)) == (8 + power, {})


@pytest.mark.rule("NS-05")
def test_it_reaches_only_the_enemys_monsters_and_cultists_in_the_battle():
    t = battle("AN: Yothan, Yig, Un-Man, Acolyte, dormant Acolyte", areas={POLAR: "AN: Reanimated"})
    assert sorted((m.chip.kind, m.chip.dormant) for m in t.under(BOOK)) == [
        ("acolyte", False),
        ("un-man", False),
    ]


@pytest.mark.rule("NS-05")
def test_it_is_optional_and_once_in_each_battle():
    t = battle("GC: 2 Acolytes", areas={POLAR: "GC: Acolyte"}).answer("CC", "To the dice")
    assert t.units("GC", XAX) == {"Acolyte": 2}
    areas = dict.fromkeys((XAX, POLAR), "CC: Flying Polyp | GC: 2 Acolytes")
    t = packs(areas, CC=holding("CC", BOOK), dice=MISSES)
    play(t, f"CC: Battle + {XAX}; CC: {BOOK}; CC: Battle + {POLAR}; CC: {BOOK}")
    assert t.units("GC", XAX) == t.units("GC", POLAR) == {"Acolyte": 1}


@pytest.mark.rule("NS-05")
def test_it_works_in_defence_but_not_for_a_bystander():
    assert battle("GC: Deep One", turn="GC").offers(BOOK)
    areas = {XAX: "GC: Deep One | YS: Undead | CC: Flying Polyp"}
    t = packs(areas, CC=holding("CC", BOOK), dice=MISSES).answer("GC", "Battle Yellow Sign")
    assert t.dice_rolled == {"GC": 1, "YS": 0}


@pytest.mark.rule("NS-05")
def test_of_two_shoggoths_the_fed_one_is_taken():
    t = battle("GC: 2 Shoggoths, Acolyte", "Absorb", turn="GC")
    play(t, f"GC: Absorb Acolyte + second; GC: To the dice; CC: {BOOK}")
    assert t.dice_rolled["GC"] == 2


@pytest.mark.rule("NS-05")
def test_the_power_it_gives_counts_for_tsathogguas_dice():
    sheet = holding("SL", BOOK)
    t = packs({XAX: "SL: Tsathoggua | GC: 2 Starspawn"}, SL=sheet, dice=MISSES)
    assert play(t, f"SL: Battle; SL: {BOOK}").dice_rolled["SL"] == 11


@pytest.mark.rule("NS-05")
def test_it_is_no_kill_for_cthulhu_but_stirs_passion():
    t = packs({XAX: "GC: Deep One | YS: Acolyte"}, GC={"books": [BOOK]}, YS={"books": ["Passion"]})
    play(t, f"GC: Battle; GC: {BOOK}")
    assert (len(t["GC"].met), t["YS"].power) == (1, 10)


@pytest.mark.rule("NS-05", "NM-05")
def test_an_uncontrolled_slime_pays_nobody_and_the_watcher_is_beyond_it():
    t = battle("Slime Mold").answer("CC", "Shriveling on Slime Mold")
    assert ([p.power for p in t.state.players], t.units("", XAX)) == ([7, 8, 8], {})
    assert battle("Watcher").dice_rolled == {"CC": 1, "": 12}


@pytest.mark.rule("NS-05", "NM-22")
def test_a_host_of_the_insects_pays_its_owner():
    t = battle("GC: Insects from Shaggai | YS: Acolyte").answer("CC", BOOK, "Acolyte")
    assert (t["GC"].power, t["YS"].power) == (8, 9)
