import pytest

from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    PRIESTS,
    calm,
    odds,
    signs,
)
from tests.wars.scenario import (
    KNATH,
    POLAR,
    XAX,
)

GOD, DECAY = "Gla'aki", "Green Decay"


@pytest.mark.rule("IG2-24")
@pytest.mark.parametrize(
    ("forces", "dice"),
    [("GC: 2 Acolytes", 4), ("GC: 5 Acolytes", 1), ("BB: 3 Earth Cats", 3)],
)
def test_he_rolls_for_the_acolytes_in_your_pool(forces, dice):
    assert odds(calm({XAX: f"{forces}, {GOD} | CC: Acolyte"}, PRIESTS)) == (dice, 0)


@pytest.mark.rule("IG2-24")
def test_his_awakening_draws_no_sign():
    assert calm({XAX: "CC: Gate, Acolyte, Nyarlathotep"}).answer("CC", GOD)["CC"].signs == []


@pytest.mark.rule("IG2-24")
def test_the_tomb_herd_pays_before_captives_return():
    areas = {XAX: f"GC: {GOD}, Acolyte", POLAR: "CC: Acolyte"}
    t = calm(areas, CC={"captives": "GC: 2 Acolytes"}, phase="gather")
    assert (t.gathered("GC"), t.gathered("CC")) == (1 + 3, 1 + 2)


@pytest.mark.rule("IG2-24")
@pytest.mark.parametrize(
    ("own", "rival", "earned"),
    [
        (1, {}, True),
        (2, {}, False),
        (1, {"power": 0}, False),
        (1, {"power": 0, "resting": True}, True),
    ],
)
def test_the_first_to_reach_no_power_earns_the_book(own, rival, earned):
    t = calm({XAX: f"GC: {GOD}"}, GC={"power": own}, WW=rival).answer("GC", "Recruit")
    assert (DECAY in t["GC"].card_names) == earned


@pytest.mark.rule("IG2-24")
def test_passing_or_spending_the_last_power_on_him_will_do():
    assert DECAY in calm({XAX: f"GC: {GOD}"}).answer("GC", "Pass")["GC"].card_names
    t = calm({XAX: "GC: Gate, Acolyte, Cthulhu"}, GC={"power": 4}).answer("GC", GOD)
    assert t["GC"].card_names == [GOD, DECAY]


@pytest.mark.rule("IG2-24")
def test_hibernating_and_the_doom_phase_do_not_count():
    assert calm({XAX: f"WW: {GOD}"}).answer("WW", "Hibernate")["WW"].card_names == [GOD]
    t = calm({XAX: f"GC: {GOD}"}, GC={"power": 5}, phase="doom-turn").answer("GC", "Ritual")
    assert t["GC"].card_names == [GOD]
    assert t.until("CC", "action")["GC"].card_names == [GOD, DECAY]


@pytest.mark.rule("IG2-24")
def test_each_action_phase_is_a_new_race_and_the_book_comes_once():
    t = calm({XAX: f"GC: {GOD}"}, CC={"power": 0}).until("GC", "doom")
    assert t["GC"].card_names == [GOD]
    assert t.until("GC", "action").answer("GC", "Pass")["GC"].card_names == [GOD, DECAY]
    assert t.until("GC", "action").answer("GC", "Pass")["GC"].card_names == [GOD, DECAY]


@pytest.mark.rule("IG2-24")
@pytest.mark.parametrize(("yith", "power"), [("", 0), (", Great Race of Yith", 3)])
def test_captives_pay_signs_and_only_possessions_power(yith, power):
    areas = {XAX: f"GC: {GOD}, 6 Acolytes{yith}", POLAR: "CC: Acolyte", KNATH: "TT: Acolyte"}
    sheets = {
        "GC": {"books": 6, "cards": [DECAY], "captives": "CC: 2 Acolytes | TT: Acolyte"},
        "CC": {"captives": "TT: Acolyte | BG: Acolyte"},
        "TT": {"books": ["Soulless"]},
    }
    t = packs(areas, seats="GC CC TT BG", phase="gather", **sheets)
    assert (t.gathered("GC"), t.gathered("CC"), signs(t, "GC", "CC")) == (6 + power, 2, [3, 0])


@pytest.mark.rule("IG2-24")
def test_a_captive_monster_still_pays_power():
    sheet = {"cards": [DECAY], "captives": "CC: Nightgaunt"}
    t = calm({XAX: f"SL: {GOD}, 6 Acolytes", POLAR: "CC: Acolyte"}, SL=sheet, phase="gather")
    assert (t.gathered("SL"), signs(t, "SL")) == (7, [0])


@pytest.mark.rule("IG2-24")
def test_whoever_is_first_without_him_gets_nothing():
    t = calm({XAX: "CC: Acolyte", POLAR: f"GC: {GOD}"}).answer("CC", "Pass")
    assert (t["CC"].card_names, t["GC"].card_names) == ([], [GOD])
