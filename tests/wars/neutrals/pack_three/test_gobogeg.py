import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    calm,
    odds,
    powers,
    retreat_all,
    signs,
    whereabouts,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    POLAR,
    XAX,
)
from tests.wars.telling import lines

SITE = {POLAR: "GC: Gate, Acolyte, Cthulhu"}
RING = dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")


def left(t, area=METHANE):
    return sorted(unit.name for unit in t.game.at(t.place(area)))


@pytest.mark.rule("IG2-16")
@pytest.mark.parametrize(("books", "offered"), [(5, False), (6, True)])
def test_some_player_must_have_six_faction_spellbooks(books, offered):
    areas = {**SITE, XAX: "CC: Yig"}
    t = packs(areas, GC={"books": 2}, CC={"books": books, "cards": ["Messenger of Yig"]})
    assert t.offers("Awaken Gobogeg") == offered


@pytest.mark.rule("IG2-16", "IG2-17")
def test_he_is_free_rolls_nothing_and_his_own_awakening_pays_nothing():
    assert calm(SITE).answer("GC", "Awaken Gobogeg")["GC"].power == 8
    assert odds(calm({XAX: "GC: Deep One | CC: Gobogeg"})) == (1, 0)


@pytest.mark.rule("IG2-16")
def test_example_cthulhu_is_awakened_again():
    areas = {POLAR: "GC: Gate, Acolyte", XAX: "CC: Gobogeg"}
    t = calm(areas, GC={"awakened": ["Cthulhu"], "start": POLAR, "power": 4})
    t.answer("GC", "Awaken Cthulhu")
    assert (powers(t, "GC", "CC"), signs(t, "GC")) == ([6, 8], [1])


@pytest.mark.rule("IG2-16", "IG2-20")
def test_the_law_pays_once_for_both_nyogthas_and_again_for_nightmare_web():
    assert calm({**SITE, XAX: "GC: Gobogeg"}).answer("GC", "Awaken Nyogtha")["GC"].power == 8
    t = calm({XAX: "GC: Gobogeg, Nyogtha"}, GC={"cards": ["Nightmare Web"]})
    assert t.answer("GC", "Nightmare Web")["GC"].power == 12


@pytest.mark.rule("IG2-16")
def test_the_law_pays_for_ubbo_sathla_in_a_doom_turn():
    t = calm({XAX: "TT: Gate, Acolyte, High Priest", POLAR: "CC: Gobogeg"}, phase="doom-turn")
    assert t.answer("TT", "Awaken Ubbo")["TT"].power == 14


@pytest.mark.rule("IG2-16", "TT-38")
def test_the_law_pays_nothing_for_doomsday_the_watcher_or_his_own_successor():
    sheet = {"secret": "Sarkomand", "books": ["Doomsday"]}
    t = packs({XAX: "TT: Gate, Acolyte, Gobogeg"}, TT=sheet)
    assert t.answer("TT", "Yig")["TT"].power == 8
    areas = {XAX: "GC: Gobogeg, Gate, Acolyte", POLAR: "CC: Acolyte", KNATH: "BG: Acolyte"}
    t = calm(areas, GC={"doom": 11}, phase="doom").until("GC", "The Watcher")
    assert "The Watcher awakens." in t.log and set(powers(t, "GC", "CC", "BG")) == {8}
    assert calm({XAX: "CC: Gate, Acolyte, Gobogeg"}).answer("CC", "Cthugha")["CC"].power == 2


@pytest.mark.rule("IG2-16", "IG2-17")
@pytest.mark.parametrize(("die", "survivors"), [(6, 0), (4, 1)])
def test_his_kill_or_pain_pains_everybody_and_bystanders_go_last(die, survivors):
    t = calm({METHANE: "GC: Deep One | CC: Gobogeg, Acolyte | BG: Ghoul"}, dice=[die])
    play(t, "GC: Battle Crawling; CC: Gobogeg")
    play(t, f"GC: {XAX}; CC: {KNATH}" + f"; CC: {KNATH}" * survivors)
    assert (t.asked, set(t.labels)) == ("BG", {KNATH, EMPTINESS})
    assert (left(t.answer("BG", KNATH)), len(whereabouts(t, "Gobogeg"))) == ([], survivors)
    assert "Gobogeg: every unit in the area is Pained." in lines(t)


@pytest.mark.rule("IG2-16")
def test_a_result_on_another_unit_sets_nothing_off():
    t = calm({METHANE: "GC: Deep One | CC: Gobogeg, Acolyte | BG: Ghoul"}, dice=[6])
    assert left(play(t, "GC: Battle Crawling; CC: Acolyte")) == ["Deep One", "Ghoul", "Gobogeg"]


@pytest.mark.rule("IG2-17")
def test_cylinders_mummies_and_the_watcher_stay_but_slimes_go():
    forces = (
        "GC: Deep One, Brain Cylinder | CC: Gobogeg | BG: dormant Acolyte | Watcher, Slime Mold"
    )
    t = retreat_all(calm({METHANE: forces}, dice=[6]).answer("GC", "Battle Crawling"))
    assert left(t) == ["Acolyte", "Brain Cylinder", "Watcher"]


@pytest.mark.rule("IG2-17")
def test_the_watcher_sets_him_off():
    areas = {METHANE: "CC: Gobogeg, Flying Polyp | BG: Ghoul | Watcher"}
    t = calm(areas, marks={"Watcher": 1}, dice=[1, 6])
    assert left(retreat_all(play(t, "CC: Battle Watcher; CC: Gobogeg"))) == ["Watcher"]


@pytest.mark.rule("IG2-17")
def test_a_unit_that_has_had_its_result_takes_no_other():
    t = calm({METHANE: "WW: Rhan-Tegoth | CC: Gobogeg, Flying Polyp"}, dice=[6, 1, 1, 6])
    retreat_all(play(t, "WW: Battle; CC: Gobogeg; WW: Eternal"))
    assert (left(t), t["WW"].power) == (["Rhan-Tegoth"], 6)


@pytest.mark.rule("IG2-17", "WW-08")
def test_eternal_answers_his_pain():
    t = calm({METHANE: "WW: Rhan-Tegoth | CC: Gobogeg"}, dice=[6])
    assert left(play(t, "WW: Battle; WW: Eternal")) == ["Rhan-Tegoth"]


@pytest.mark.rule("IG2-17")
def test_the_opponents_own_bystanders_flee_from_the_holder():
    areas = {METHANE: "CC: Flying Polyp, Nightgaunt | GC: Gobogeg", XAX: "GC: Acolyte"}
    t = calm(areas, CC={"using": ["Invisibility"]}, dice=[6])
    play(t, f"CC: Battle; CC: Invisibility + Nightgaunt; CC: {KNATH}")
    assert set(t.labels) == {KNATH, EMPTINESS}


@pytest.mark.rule("IG2-17")
def test_a_faction_with_no_retreat_loses_one_unit():
    t = calm({METHANE: "GC: Deep One | CC: Gobogeg | BG: Ghoul, Acolyte", **RING}, dice=[6])
    assert left(play(t, f"GC: Battle Crawling; GC: {XAX}; BG: Ghoul")) == ["Acolyte"]


@pytest.mark.rule("IG2-17", "IG2-04")
def test_a_cornered_azathoth_only_loses_strength():
    areas = {METHANE: "GC: Deep One | CC: Gobogeg | BG: Azathoth", **RING}
    t = calm(areas, dice=[6], marks={"Azathoth's marker": 5})
    assert left(play(t, f"GC: Battle Crawling; GC: {XAX}")) == ["Azathoth"]


@pytest.mark.rule("IG2-17", "YUG-28")
def test_a_cylinder_blocks_no_bystander():
    areas = {METHANE: "GC: Deep One | CC: Gobogeg | BG: Ghoul", KNATH: "GC: Brain Cylinder"}
    t = play(calm(areas, dice=[6]), f"GC: Battle Crawling; GC: {XAX}")
    assert set(t.labels) == {KNATH, EMPTINESS}


@pytest.mark.rule("IG2-17", "BB-06")
def test_only_bubastis_flees_to_the_moon():
    t = calm({METHANE: "GC: Deep One | CC: Gobogeg | BG: Ghoul | BB: Earth Cat"}, dice=[6])
    play(t, f"GC: Battle Crawling; GC: {XAX}")
    assert MOON not in t.labels and MOON in t.answer("BG", KNATH).labels


@pytest.mark.rule("IG2-17", "CC-22")
def test_madness_directs_the_bystanders_too():
    areas = {METHANE: "GC: Deep One | YS: Gobogeg | BG: Ghoul", POLAR: "CC: Acolyte"}
    t = calm(areas, CC={"using": ["Madness"]}, dice=[6])
    play(t, f"GC: Battle Yellow; CC: Madness; CC: {XAX}; CC: {KNATH}")
    assert whereabouts(t, "Ghoul") == [KNATH]


@pytest.mark.rule("IG2-17")
def test_dread_curse_sets_him_off_with_opener_as_the_opponent():
    areas = {
        XAX: "OW: Abomination",
        METHANE: "CC: Gobogeg, Acolyte | OW: Mutant",
        KNATH: "CC: Acolyte",
    }
    keys = {"OW": {"using": ["Dread Curse of Azathoth"]}, "dice": [6]}
    t = play(calm(areas, **keys), f"OW: Dread Curse + {METHANE}; CC: Gobogeg")
    assert (t.asked, set(t.labels)) == ("CC", {KNATH, EMPTINESS})
    assert (set(t.answer("CC", KNATH).labels), t.asked) == ({XAX, EMPTINESS}, "OW")
    t = play(calm(areas, **keys), f"OW: Dread Curse + {METHANE}; CC: Acolyte")
    assert left(t) == ["Gobogeg", "Mutant"]
