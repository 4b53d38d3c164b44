"""The judgement of `normal` in Fate of the Elder Gods. A step on the Summon Track is worth 10."""

from game.bots.fate import choices
from game.bots.fate.assessment import Assessment, features
from game.bots.fate.weights import Weights
from game.bots.profile import BotProfile
from game.core.decisions import Decision, Option
from game.fate.table import Table


def rate(view: Table, decision: Decision, weights: Weights) -> list[float]:
    bot = Assessment(view, decision, weights)
    judge = choices.BY_TOPIC.get(decision.topic, choices.indifferent)
    return [judge(bot, option) for option in decision.options]


def reason(view: Table, decision: Decision, option: Option) -> str:
    return choices.BY_TOPIC.get(decision.topic, choices.indifferent).__doc__ or ""


PROFILE = BotProfile(
    "fate",
    rate,
    reason,
    Weights,
    features,
    blur=6,
    searched=frozenset({"free", "step"}),
    clock=lambda game: game.state.turns / len(game.seats),
    horizon=1,
    positions=2600,
)
