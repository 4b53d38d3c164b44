import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    calm,
    dooms,
    frozen,
    odds,
    retreat_all,
    whereabouts,
)
from tests.wars.neutrals.monsters import MOON, whole_map
from tests.wars.scenario import (
    BADLANDS,
    EMPTINESS,
    KNATH,
    METHANE,
    POLAR,
    TOXIN,
    XAX,
)
from tests.wars.stories import cost, targets
from tests.wars.telling import barred, lines

BOOK = {"cards": ["The Brood"]}
CURSE = {"using": ["Dread Curse of Azathoth"]}


@pytest.mark.rule("IG2-06")
def test_he_rolls_a_die_for_each_filth_and_filth_rolls_none():
    t = calm({XAX: "GC: Abhoth, Filth | CC: Acolyte", POLAR: "GC: 2 Filth"})
    assert odds(t) == (3, 0)


@pytest.mark.rule("IG2-06", "NM-05")
def test_filth_goes_in_any_area_for_one_power_but_only_bubastis_has_the_moon():
    t = calm({XAX: "GC: Abhoth", MOON: "BB: Earth Cat"})
    assert targets(t, "Filth") == whole_map(t) - {MOON}
    t.answer("GC", "Filth", BADLANDS)
    assert (t.units("GC", BADLANDS), t["GC"].power) == ({"Filth": 1}, 7)
    assert MOON in targets(calm({XAX: "BB: Abhoth"}), "Filth")
    assert cost(calm({XAX: "GC: Abhoth"}, **frozen(POLAR)), f"Filth in {POLAR}") == 2


@pytest.mark.rule("IG2-06")
def test_there_are_twelve():
    assert calm({XAX: "GC: Abhoth, 11 Filth"}).offers("Filth in")
    t = calm({XAX: "GC: Abhoth, 12 Filth"})
    assert barred(t)["Filth"] == (1, "No Filth is left in your pool.")


@pytest.mark.rule("IG2-06", "IG2-08")
def test_filth_never_moves_captures_or_declares_a_battle():
    areas = {XAX: "OW: Abhoth, Chaugnar Faugn", POLAR: "OW: Filth | CC: Acolyte"}
    t = calm(areas)
    assert not (t.offers("Move Filth") or t.offers("Capture") or t.offers("Battle"))
    assert t.offers("Move Abhoth")


@pytest.mark.rule("IG2-08")
def test_filth_is_neither_submerged_nor_a_carrier():
    t = calm({POLAR: "GC: Cthulhu, Abhoth, Filth"}, GC={"using": ["Submerge"]})
    assert t.answer("GC", "Submerge").labels == ["Abhoth", "Done"]
    t = calm({XAX: "AN: Filth, Brain Cylinder", POLAR: "AN: Abhoth"}, phase="doom-turn")
    assert t.offers("Dematerialization", POLAR) and not t.offers("Dematerialization", f"in {XAX}")


@pytest.mark.rule("IG2-06", "IG2-08")
def test_filth_protects_takes_pains_and_blocks_retreats():
    areas = {METHANE: "CC: Hunting Horror | GC: Filth, Acolyte", XAX: "GC: Abhoth"}
    t = calm(areas, dice=[4])
    assert not t.offers("Capture")
    play(t, f"CC: Battle; GC: Filth; GC: {KNATH}")
    assert whereabouts(t, "Filth") == [KNATH]
    t = calm({METHANE: "GC: Abhoth | CC: Acolyte", XAX: "GC: Filth"}, dice=[4])
    assert set(t.answer("GC", "Battle").labels) == {KNATH, EMPTINESS}


@pytest.mark.rule("IG2-06")
def test_abilities_reach_filth():
    t = calm({XAX: "GC: Cthulhu | CC: Filth", POLAR: "CC: Abhoth"})
    assert play(t, "GC: Battle; GC: Devour").pool("CC", "Filth") == 12


@pytest.mark.rule("IG2-06")
@pytest.mark.parametrize(
    ("monsters", "earned"),
    [
        ("Deep One, Shoggoth, Starspawn, Filth", True),
        ("Deep One, Shoggoth, Filth, Dhole, Acolyte", False),
        ("4 Deep Ones, 4 Filth", True),
        ("4 Deep Ones, 3 Filth", False),
    ],
)
def test_four_kinds_or_eight_monsters_earn_the_book(monsters, earned):
    assert ("The Brood" in calm({XAX: f"GC: Abhoth, {monsters}"})["GC"].card_names) == earned


@pytest.mark.rule("IG2-06", "IG2-08")
@pytest.mark.parametrize(("sheet", "doom"), [(BOOK, 1), ({}, 2)])
def test_the_brood_cancels_an_enemy_gates_doom_but_not_its_power(sheet, doom):
    areas = {
        XAX: "GC: Gate, Acolyte, Abhoth, Filth",
        POLAR: "CC: Gate, Acolyte | GC: Filth",
        KNATH: "CC: Gate, Acolyte | GC: Deep One",
    }
    t = calm(areas, GC=sheet, phase="gather").until("CC", "doom")
    assert (t.gathered("CC"), t["CC"].doom) == (6, doom)
    told = [line for line in lines(t) if "gets no Doom" in line]
    assert told == ([f"The Brood: Crawling Chaos gets no Doom from {POLAR}."] if sheet else [])
    assert dooms(t.answer("CC", "Ritual"), "CC", "GC") == [2 * doom, 1]


@pytest.mark.rule("IG2-06")
def test_the_brood_fouls_yog_sothoth():
    t = calm({XAX: "GC: Abhoth, Filth | OW: Yog-Sothoth"}, GC=BOOK, phase="doom")
    assert t["OW"].doom == 0


@pytest.mark.rule("IG2-07", "IG2-08")
@pytest.mark.parametrize(("code", "unlimited"), [("BG", True), ("GC", False)])
def test_it_is_never_summoned_but_fertility_cult_makes_the_action_unlimited(code, unlimited):
    t = calm({XAX: f"{code}: Gate, Acolyte, Abhoth"})
    assert not t.offers("Summon Filth")
    assert t.answer(code, f"Filth in {POLAR}").offers(f"Filth in {POLAR}") == unlimited


@pytest.mark.rule("IG2-07")
def test_death_from_below_and_desecration_place_filth():
    t = calm({XAX: "SL: Abhoth"}, phase="doom-turn").answer("SL", "Death from Below", "Filth")
    assert whereabouts(t, "Filth") == [XAX]
    t = play(calm({XAX: "YS: King in Yellow, Abhoth"}), "YS: Desecrate; YS: Filth")
    assert whereabouts(t, "Filth") == [XAX]


@pytest.mark.rule("IG2-08")
def test_otherworld_alliances_give_it_no_die():
    sheet = {"secret": "Sarkomand", "books": ["Otherworld Alliances"]}
    t = packs({XAX: "CC: Hunting Horror | TT: Filth", POLAR: "TT: Abhoth"}, TT=sheet)
    assert odds(t) == (2, 0)


def orphaned():
    areas = {
        XAX: "OW: Abomination | CC: Abhoth",
        POLAR: "CC: Filth | OW: Gate, Acolyte, Yog-Sothoth",
        KNATH: "CC: Filth, Acolyte",
        TOXIN: "CC: Filth",
    }
    return calm(areas, OW=CURSE, dice=[6]).answer("OW", "Battle", XAX)


@pytest.mark.rule("IG2-07", "IG2-08")
def test_without_him_filth_is_nobodys_and_rolls_nothing():
    t = orphaned()
    assert (t.units("", TOXIN), targets(t, "Dread Curse of Azathoth")) == ({"Filth": 1}, {KNATH})
    t.state.dice.script[:] = [6]
    t.answer("OW", "Dread Curse")
    assert (t.units("", KNATH), t.units("CC", KNATH)) == ({"Filth": 1}, {})


@pytest.mark.rule("IG2-08")
def test_ownerless_filth_can_be_battled():
    t = calm({XAX: "GC: Deep One | Filth"}, dice=[6])
    assert odds(t, "Filth") == (1, 0)
    assert whereabouts(t.answer("GC", "Battle"), "Filth") == []


@pytest.mark.rule("IG2-07")
def test_filth_serves_whoever_awakens_him_next():
    t = orphaned().answer("OW", "Awaken Abhoth")
    assert (t.units("OW", TOXIN), t.pool("OW", "Filth")) == ({"Filth": 1}, 9)


@pytest.mark.rule("IG2-07")
def test_filth_fights_out_the_battle_in_which_he_dies():
    t = calm({XAX: "GC: Starspawn | CC: Abhoth, Filth"}, dice=[6, 4])
    assert play(t, "GC: Battle; CC: Abhoth").units("CC", XAX) == {"Filth": 1}
    assert t.answer("CC", KNATH).units("", KNATH) == {"Filth": 1}


@pytest.mark.rule("IG2-07")
def test_filth_is_freed_when_he_dies_outside_a_battle():
    t = calm({XAX: "GC: Gate, Acolyte, Abhoth", POLAR: "GC: Filth"}).answer("GC", "Cthugha")
    assert t.units("", POLAR) == {"Filth": 1}


@pytest.mark.rule("IG2-07", "IG2-17")
def test_filth_is_freed_when_he_dies_as_a_bystander():
    ring = dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
    areas = {METHANE: "GC: Deep One | CC: Gobogeg | BG: Abhoth", POLAR: "BG: Filth", **ring}
    t = retreat_all(calm(areas, dice=[6]).answer("GC", "Battle Crawling"))
    assert (whereabouts(t, "Abhoth"), t.units("", POLAR)) == ([], {"Filth": 1})


@pytest.mark.rule("IG2-07")
def test_another_battle_frees_no_filth():
    t = calm({XAX: "GC: Deep One | CC: Filth, Acolyte", POLAR: "CC: Abhoth"}, dice=[6])
    assert play(t, "GC: Battle; CC: Acolyte").units("CC", XAX) == {"Filth": 1}


@pytest.mark.rule("IG2-08", "CW2-02")
def test_with_two_players_filth_is_worth_one_doom():
    t = calm({XAX: "GC: Deep One | CC: Filth", POLAR: "CC: Abhoth"}, seats="GC CC", dice=[6])
    assert t.answer("GC", "Battle")["GC"].doom == 1


@pytest.mark.rule("IG2-08")
def test_catabolism_does_not_recruit_it():
    t = calm({XAX: "BB: Earth Cat, Abhoth"}, BB={"using": ["Catabolism"]})
    assert t.offers("Recruit Cat from Mars") and not t.offers("Recruit Filth")


@pytest.mark.parametrize(("filth", "times"), [(", 2 Filth", 1), ("", 0)])
def test_the_table_is_told_once_that_filth_is_left_without_a_master(filth, times):
    t = calm({XAX: "GC: Starspawn | CC: Abhoth", KNATH: f"CC: Acolyte{filth}"}, dice=[6])
    t.answer("GC", "Battle")
    assert sum("Filth on the map is nobody's" in line for line in lines(t)) == times
