"""What a bot must never get wrong, however it is tuned."""

import pytest

from game.bots.levels import reason
from game.core.moves import Verb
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
    assert t.topic == "Tribute"
    while t.decision and t.topic == "Tribute":
        t.host.take(t.host.suggest(level))
    assert t.match.outcome is None


def test_a_bot_takes_the_cosmic_web():
    t = cards({XAX: "CC: Gate, Acolyte, Atlach-Nacha"}, tokens=WEBS)
    assert t.suggested("easy") == "Cosmic Web"


def test_a_bot_attacks_a_spider_that_is_about_to_win():
    areas = {XAX: "GC: Shoggoth, Acolyte | CC: Atlach-Nacha"}
    assert cards(areas, tokens=WEBS).host.suggest("normal").move.verb == Verb("battle")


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
    move = next(o for o in t.matching("Move ") if o.label.endswith(f"to {KNATH}"))
    assert why in reason(t.host.ports[0], t.question.option(move.id))


def test_black_goat_keeps_the_power_for_a_gate_from_its_free_summons():
    areas = {XAX: "BG: Gate, 3 Acolytes", LAB: "BG: Acolyte", POLAR: "BG: Acolyte"}
    t = table(areas, turn="BG", BG={"power": 6}).answer("BG", "Build Gate in Laboratory")
    assert t.suggested("normal") == "End turn"
