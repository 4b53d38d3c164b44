import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.gods import (
    calm,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    KNATH,
    OVERLOOK,
    POLAR,
    WEST_SLIME,
    XAX,
)
from tests.wars.stories import move

UNITY, BOOK = "Cosmic Unity", "Interdimensional"
HELD = {"cards": [BOOK]}


@pytest.mark.rule("IG2-25")
def test_he_rolls_nothing_and_stills_one_god_of_your_pick():
    t = calm({XAX: "CC: Daoloth, Flying Polyp | GC: Cthulhu, Yig, Deep One"}).answer("CC", "Battle")
    assert len(t.labels) == 2
    play(t, f"CC: {UNITY} + 's Cthulhu; GC: To the dice")
    assert t.dice_rolled == {"CC": 1, "GC": 3}


@pytest.mark.rule("IG2-25")
def test_the_god_keeps_its_abilities():
    t = calm({XAX: "CC: Daoloth, Flying Polyp | GC: Cthulhu"}).answer("CC", "Battle")
    assert t.answer("GC", "Devour").dice_rolled == {"CC": 0, "GC": 0}
    t = calm({XAX: "CC: Daoloth, Flying Polyp | BB: Bastet"}).answer("CC", "Battle")
    assert t.topic == "kill"


@pytest.mark.rule("IG2-25", "NM-05")
@pytest.mark.parametrize(
    ("foe", "code", "dice"),
    [("DS: Avatar Synthesis", "DS", 0), ("GC: Starspawn", "GC", 3), ("Watcher", "", 12)],
)
def test_it_stills_synthesis_but_no_monster_nor_the_watcher(foe, code, dice):
    t = calm({XAX: f"CC: Daoloth, Flying Polyp | {foe}"}).answer("CC", "Battle")
    assert t.dice_rolled[code] == dice


@pytest.mark.rule("IG2-25")
def test_it_works_in_defence_but_only_in_his_battle():
    assert calm({XAX: "GC: Yig | CC: Daoloth"}).answer("GC", "Battle").dice_rolled["GC"] == 0
    t = calm({XAX: "GC: Yig | CC: Acolyte", POLAR: "CC: Daoloth"})
    assert t.answer("GC", "Battle").dice_rolled["GC"] == 2


@pytest.mark.rule("IG2-25")
@pytest.mark.parametrize(
    ("foe", "die", "script", "earned"),
    [
        ("YS: King in Yellow", 6, "", True),
        ("YS: King in Yellow", 4, f"YS: {KNATH}", False),
        ("YS: Undead", 6, "", False),
        ("WW: Rhan-Tegoth", 6, "WW: Eternal", True),
        ("WW: Rhan-Tegoth", 4, "WW: Eternal", False),
        ("Watcher", 6, "", True),
    ],
)
def test_a_god_killed_in_anybodys_battle_earns_the_book(foe, die, script, earned):
    t = calm({XAX: f"GC: Deep One | {foe}", POLAR: "CC: Daoloth"}, dice=[die], marks={"Watcher": 1})
    assert (BOOK in play(t.answer("GC", "Battle"), script)["CC"].card_names) == earned


@pytest.mark.rule("IG2-25")
def test_dread_curse_earns_it_too():
    areas = {XAX: "OW: Abomination | YS: King in Yellow", POLAR: "OW: Daoloth"}
    t = calm(areas, OW={"using": ["Dread Curse of Azathoth"]}, dice=[6])
    assert BOOK in t.answer("OW", "Dread Curse")["OW"].card_names


@pytest.mark.rule("IG2-25")
def test_a_death_before_his_awakening_does_not_count():
    areas = {XAX: "GC: Shoggoth | CC: Daoloth, Yig", POLAR: "GC: Gate, Acolyte, Cthulhu"}
    t = play(calm(areas, dice=[6, 6]), "GC: Battle; GC: Awaken Daoloth")
    assert t["GC"].card_names == ["Daoloth"]


@pytest.mark.rule("IG2-25")
@pytest.mark.parametrize(
    ("sheet", "there", "gate"),
    [
        (HELD, "GC: Deep One", "abandoned"),
        (HELD, "OW: Yog-Sothoth", "abandoned"),
        (HELD, "GC: Gate, Acolyte", "GC"),
        ({}, "GC: Deep One", None),
    ],
)
def test_a_gate_appears_where_he_enters_and_there_is_none(sheet, there, gate):
    t = move(
        calm({XAX: "CC: Daoloth | Gate", POLAR: there}, CC=sheet), "CC", ("Daoloth", XAX, POLAR)
    )
    assert (t.gate(POLAR), len(t.state.gates)) == (gate, 2 if gate else 1)


@pytest.mark.rule("IG2-25")
def test_any_way_of_entering_counts_but_only_his():
    t = calm({XAX: "GC: Deep One | CC: Daoloth"}, CC=HELD, dice=[4])
    assert play(t, f"GC: Battle; CC: {KNATH}").gate(KNATH) == "abandoned"
    t = calm({XAX: "CC: Daoloth, Nightgaunt"}, CC=HELD)
    assert move(t, "CC", ("Nightgaunt", XAX, KNATH)).gate(KNATH) is None
    t = calm({"Submerged": "GC: Cthulhu, Daoloth"}, GC={"using": ["Submerge"], **HELD})
    assert t.answer("GC", "Surface", KNATH).gate(KNATH) == "abandoned"


@pytest.mark.rule("IG2-25", "NM-05")
def test_none_appears_on_the_moon_under_the_sea_or_beside_a_carried_gate():
    t = calm({XAX: "BB: Daoloth | Gate"}, BB=HELD)
    assert len(move(t, "BB", ("Daoloth", XAX, MOON)).state.gates) == 1
    t = calm({POLAR: "GC: Cthulhu, Daoloth | Gate"}, GC={"using": ["Submerge"], **HELD})
    assert len(play(t, "GC: Submerge; GC: Daoloth").state.gates) == 1
    t = calm({XAX: "OW: Daoloth | Gate"}, OW=HELD).answer("OW", "Beyond One", POLAR)
    assert len(t.state.gates) == 1


def test_a_position_gains_no_gate_where_he_stands():
    assert calm({XAX: "CC: Daoloth"}, CC=HELD).gate(XAX) is None


@pytest.mark.rule("IG2-25")
def test_a_cultist_who_comes_along_takes_the_gate():
    t = calm({WEST_SLIME: "CC: Gate, Daoloth, 2 Acolytes"}, CC=HELD)
    move(t, "CC", ("Daoloth", WEST_SLIME, OVERLOOK), ("Acolyte", WEST_SLIME, OVERLOOK))
    assert t.gate(OVERLOOK) == "CC"
