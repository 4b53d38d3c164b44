import pytest

from game.wars.model import events as e
from tests.wars.neutrals.cards import cards
from tests.wars.scenario import EMPTINESS, KNATH, LAB, POLAR, STEPPES, TOXIN, XAX
from tests.wars.stories import MISSES
from tests.wars.telling import barred, lines, remark, told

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


@pytest.mark.rule("IGO-20")
def test_a_web_is_told_and_a_second_in_its_area_is_barred():
    t = cards({XAX: "CC: Atlach-Nacha"}, tokens={"Web": [POLAR]}, **SPENT).answer(
        "CC", "Spinnerets"
    )
    assert told(t, e.PiecePlaced) == [(e.PiecePlaced, "CC", "spinnerets", XAX, "web")]
    line = f"Spinnerets: Crawling Chaos spins Web 2 of 6 in {XAX}."
    assert remark(t, line) == ("CC", "spinnerets", [XAX], [])
    assert barred(t)["Spinnerets"] == (1, "Needs Atlach-Nacha in an area open to a new Web.")


@pytest.mark.rule("IGO-22")
@pytest.mark.parametrize(
    ("areas", "may_spin"),
    [
        ({"Submerged": "GC: Cthulhu, Atlach-Nacha"}, False),
        ({"Moon": "GC: Atlach-Nacha | BB: Earth Cat"}, False),
        ({"Moon": "BB: Atlach-Nacha"}, True),
    ],
)
def test_webs_are_spun_on_the_map_and_on_the_moon_only_by_bubastis(areas, may_spin):
    t = cards(areas, BB={"books": 6})
    assert (t.topic, t.offers("Spinnerets")) == ("action", may_spin)


@pytest.mark.rule("IGO-21", "IGO-23")
def test_the_sixth_web_is_announced_and_is_the_last():
    t = cards({XAX: "CC: Atlach-Nacha"}, tokens={"Web": [*FIVE, LAB]}, CC={"power": 1})
    line = "Crawling Chaos can win with one more Action, unless Atlach-Nacha falls."
    assert remark(t, line) == ("CC", "cosmic-web", [], [])
    assert (t.offers("Spinnerets"), "Spinnerets" in barred(t)) == (False, False)
    t.answer("CC", "Cosmic Web")
    assert (t["CC"].power, lines(t)[-1]) == (
        1,
        "Atlach-Nacha's web is complete. Crawling Chaos wins.",
    )
