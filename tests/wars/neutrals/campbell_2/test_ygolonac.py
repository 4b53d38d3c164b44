import pytest

from tests.wars.neutrals.cards import for_sale
from tests.wars.neutrals.gods import (
    calm,
    dooms,
    next_round,
    signs,
    whereabouts,
)
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    XAX,
)
from tests.wars.telling import lines

GOD, BOOK = "Y'Golonac", "The Revelations"


def slain(foes, dice=(6,), **keys):
    return calm({XAX: f"{foes} | CC: {GOD}"}, dice=dice, **keys).answer(foes[:2], "Battle")


@pytest.mark.rule("IG2-26")
def test_he_rolls_one_die_and_a_pain_passes_nothing_on():
    t = slain("GC: Shoggoth", [4]).answer("CC", KNATH)
    assert (t.dice_rolled["CC"], t["CC"].card_names, t["GC"].card_names) == (1, [GOD], [])


@pytest.mark.rule("IG2-26")
def test_example_he_replaces_a_shoggoth():
    t = slain("GC: Shoggoth, Acolyte, Dhole, Yig")
    assert (t.asked, len(t.labels), t.offers("Yig")) == ("CC", 3, False)
    t.answer("CC", "Shoggoth")
    assert (t.units("GC", XAX)[GOD], t.pool("GC", "Shoggoth")) == (1, 2)
    assert (t["CC"].card_names, t["GC"].card_names[-2:], signs(t, "GC")) == ([], [GOD, BOOK], [0])
    assert signs(next_round(t), "GC", "CC", "BG") == [0, 1, 1]


@pytest.mark.rule("IG2-26")
@pytest.mark.parametrize(("foes", "dice"), [("GC: Yig", [6]), ("GC: Deep One", [6, 6])])
def test_with_no_survivor_he_dies_as_usual(foes, dice):
    t = slain(foes, dice, CC={"cards": [BOOK]})
    assert (whereabouts(t, GOD), t["CC"].card_names, GOD in for_sale(t)) == ([], [], True)
    assert f"The Loyalty Card of {GOD} is on offer again." in lines(t)


@pytest.mark.rule("IG2-26")
def test_he_takes_the_unit_where_it_has_retreated():
    t = slain("GC: Deep One", [6, 4]).answer("GC", KNATH)
    assert t.units("GC", KNATH) == {GOD: 1}


@pytest.mark.rule("IG2-26")
def test_only_a_unit_that_fought_will_do_and_its_gate_is_abandoned():
    t = slain("GC: Yig, dormant Acolyte")
    assert GOD in for_sale(t)
    t = slain("GC: Yig, Gate, Acolyte")
    assert (t.units("GC", XAX), t.gate(XAX)) == ({"Yig": 1, GOD: 1}, "abandoned")


@pytest.mark.rule("IG2-26", "NM-05")
@pytest.mark.parametrize("foe", ["Watcher", "Slime Mold"])
def test_the_watcher_and_wild_slimes_take_no_card(foe):
    t = calm({XAX: f"CC: {GOD} | {foe}"}, dice=[1, 6]).answer("CC", "Battle")
    assert (t.units("", XAX), t["CC"].card_names, GOD in for_sale(t)) == ({foe: 1}, [], True)


@pytest.mark.rule("IG2-26")
def test_dread_curse_and_being_surrounded_pass_nothing_on():
    sheet = {"using": ["Dread Curse of Azathoth"]}
    t = calm({XAX: f"OW: Abomination | CC: {GOD}"}, OW=sheet, dice=[6]).answer("OW", "Dread Curse")
    assert GOD in for_sale(t)
    ring = dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
    t = calm({METHANE: f"GC: Deep One | CC: {GOD}", **ring}, dice=[4])
    assert GOD in for_sale(t.answer("GC", "Battle"))


@pytest.mark.rule("IG2-26", "CW2-02", "AN-14")
def test_the_host_is_eliminated():
    assert dooms(slain("GC: Starspawn", seats="GC CC"), "GC", "CC") == [2, 3]
    assert slain("AN: Yothan", AN={"using": ["Extinction"]}).pool("AN", "Yothan") == 2


@pytest.mark.rule("IG2-26")
def test_he_passes_back_and_the_book_goes_with_him():
    t = slain("GC: Shoggoth", CC={"cards": [BOOK]})
    assert (t["CC"].card_names, t["GC"].card_names) == ([], [GOD, BOOK])


@pytest.mark.rule("IG2-26", "TER-20")
def test_quachil_cannot_remove_him_once_he_is_reborn():
    t = slain("GC: Quachil Uttaus")
    assert (t.units("GC", XAX), signs(t, "GC"), t.topic) == ({GOD: 1}, [1], "action")


@pytest.mark.rule("IG2-26")
def test_awakened_he_brings_no_revelations():
    assert signs(calm({XAX: f"GC: {GOD}"}, phase="doom-turn"), "CC", "BG") == [0, 0]
