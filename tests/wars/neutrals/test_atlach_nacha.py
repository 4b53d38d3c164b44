import pytest

from tests.wars.neutrals.cards import cards
from tests.wars.scenario import EMPTINESS, KNATH, LAB, POLAR, STEPPES, TOXIN, XAX
from tests.wars.stories import MISSES

FIVE = [POLAR, KNATH, TOXIN, STEPPES, EMPTINESS]
SPENT = {"GC": {"power": 0}, "BG": {"power": 0}}


@pytest.mark.rule("IGO-19", "IGO-20", "IGO-56")
def test_spinnerets_spins_one_web_an_area():
    t = cards({XAX: "CC: Atlach-Nacha | GC: Acolyte"}, **SPENT).answer("CC", "Spinnerets")
    assert (t.tokens("web"), t["CC"].power) == ([t.place(XAX)], 7)
    assert t.offers("Battle", "4 dice") and not t.offers("Spinnerets")


@pytest.mark.rule("IGO-21", "IGO-22", "IGO-23", "IGO-24")
def test_inherited_webs_win_a_turn_after_the_sixth():
    t = cards({XAX: "YS: Gate, Acolyte, Hastur"}, tokens={"Web": FIVE}, CC={"doom": 25}, GC={})
    t.answer("YS", "Awaken Atlach-Nacha").until("YS", "action")
    assert not t.offers("Cosmic Web")
    t.answer("YS", "Spinnerets").answer("YS", "Cosmic Web")
    assert (t.match.outcome.winners, t.match.outcome.ending) == ((0,), "cosmic-web")


@pytest.mark.rule("IGO-24")
def test_with_no_power_left_the_win_must_wait():
    t = cards({XAX: "CC: Atlach-Nacha"}, tokens={"Web": FIVE}, CC={"power": 1})
    t.answer("CC", "Spinnerets").answer("GC", "Pass").answer("BG", "Recruit", XAX)
    assert "Cosmic Web" in t["CC"].card_names and t.asked == "BG"


@pytest.mark.rule("IGO-06", "IGO-11", "IGO-22")
def test_webs_outlive_the_spider_and_earn_its_next_holder_the_book_at_once():
    areas = {XAX: "YS: Gate, Acolyte, Hastur | CC: Atlach-Nacha"}
    t = cards(areas, tokens={"Web": [*FIVE, LAB]}, dice=[6, *MISSES], CC={"power": 0}, GC={})
    t.answer("YS", "Battle").until("YS", "action").answer("YS", "Awaken Atlach-Nacha")
    assert (t["CC"].card_names, t["YS"].card_names) == ([], ["Atlach-Nacha", "Cosmic Web"])
