import pytest

from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    MOON,
    doom_turn,
)
from tests.wars.scenario import (
    KNATH,
    POLAR,
    XAX,
)

pytestmark = pytest.mark.rule("NM-07")


@pytest.mark.rule("NM-06")
@pytest.mark.parametrize(("gnorri", "doom"), [(0, 5), (1, 5), (2, 6), (3, 7)])
def test_grottos_pays_unasked_as_the_doom_turn_starts(gnorri, doom):
    t = doom_turn({XAX: f"CC: Acolyte, {gnorri} Gnorri"}, CC={"cards": ["Gnorri"]})
    assert (t["CC"].doom, t.topic) == (doom, "doom")


def test_it_pays_once_and_only_in_its_holders_turn():
    t = doom_turn({XAX: "GC: Acolyte", POLAR: "CC: 2 Gnorri", KNATH: "CC: Gnorri"})
    assert t["CC"].doom == 0
    t.until("GC", "action")
    assert (t["GC"].doom, t["CC"].doom) == (5, 2)
    assert "Crawling Chaos gains 2 Doom (Grottos)." in t.log


def test_submerged_gnorri_count_and_captives_do_not():
    areas = {"Submerged": "GC: Cthulhu, Gnorri", XAX: "GC: Gnorri"}
    assert doom_turn(areas, SL={"captives": "GC: Gnorri"})["GC"].doom == 6


def test_one_that_comes_later_in_the_doom_turn_is_too_late():
    t = doom_turn({XAX: "SL: Gnorri, 2 Wizards, 3 Serpent Mans"})
    assert t.answer("SL", "Death from Below", "Gnorri")["SL"].doom == 5


def test_it_pays_with_two_players_and_on_the_moon():
    assert doom_turn({MOON: "BB: 2 Gnorri"}, seats="BB GC")["BB"].doom == 6


def test_its_doom_can_stir_the_watcher():
    assert "it stirs" in doom_turn({XAX: "CC: 2 Gnorri"}, CC={"doom": 11}).log


def test_a_gnorri_is_dear_enough_to_carry_a_gate():
    assert packs({XAX: "OW: Gate, Acolyte, Gnorri"}).offers("The Beyond One", "Gnorri")
