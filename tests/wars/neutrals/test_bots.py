"""What a bot must never get wrong, however it is tuned."""

import pytest

from game.bots.levels import decide
from tests.wars.neutrals.cards import cards
from tests.wars.tabletop import EMPTINESS, KNATH, LAB, POLAR, STEPPES, TOXIN, XAX, table

WEBS = {"Web": [POLAR, KNATH, TOXIN, STEPPES, EMPTINESS, LAB]}


@pytest.mark.rule("DS-18")
@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("purse", [{}, {"power": 0, "doom": 3}, {"power": 1, "doom": 2}])
def test_bots_pay_the_tribute(level, purse):
    sultan = {"awakened": ["Avatar Thesis", "Avatar Antithesis"]}
    sheets = {"DS": sultan, "CC": purse, "BG": purse, "YS": purse}
    t = table({XAX: "DS: Larva Synthesis"}, dice=[6], **sheets).answer("DS", "Awaken")
    assert t.decision.topic == "Tribute"
    while t.decision and t.decision.topic == "Tribute":
        t.match.take(decide(t.match, level))
    assert t.match.outcome is None


def test_a_bot_takes_the_cosmic_web():
    t = cards({XAX: "CC: Gate, Acolyte, Atlach-Nacha"}, tokens=WEBS)
    assert decide(t.match, "easy").label == "Cosmic Web"


def test_a_bot_attacks_a_spider_that_is_about_to_win():
    areas = {XAX: "GC: Shoggoth, Acolyte | CC: Atlach-Nacha"}
    assert decide(cards(areas, tokens=WEBS).match, "normal").verb == "Battle"
