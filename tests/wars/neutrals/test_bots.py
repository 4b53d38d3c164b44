"""What a bot must never get wrong, however it is tuned."""

import pytest

from game.bots.levels import decide, profile_of
from tests.wars.neutrals.cards import cards
from tests.wars.scenario import EMPTINESS, KNATH, LAB, POLAR, STEPPES, TOXIN, XAX, table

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


@pytest.mark.parametrize(
    ("ours", "there", "why"),
    [
        ("Gate, 6 Acolytes", "GC: Shoggoth", "build a Gate"),
        ("Shoggoth", "CC: Gate, Acolyte", "Capture a Cultist"),
        ("Shoggoth", "GC: Gate, Acolyte", "guard"),
    ],
)
def test_a_hint_says_what_a_move_is_for(ours, there, why):
    t = table({XAX: f"GC: {ours}", KNATH: there})
    move = next(
        o for o in t.decision.options if o.verb == "Move" and o.label.endswith(f"to {KNATH}")
    )
    assert why in profile_of("wars").reason(t.match.view(0), t.decision, move)


def test_black_goat_keeps_the_power_for_a_gate_from_its_free_summons():
    areas = {XAX: "BG: Gate, 3 Acolytes", LAB: "BG: Acolyte", POLAR: "BG: Acolyte"}
    t = table(areas, turn="BG", BG={"power": 6}).answer("BG", "Build Gate in Laboratory")
    assert decide(t.match, "normal").label == "End turn"
