"""The judgement of `normal` in Cthulhu Cattan. Scores are in about tenths of a point."""

from game.bots.cattan import choices
from game.bots.cattan.assessment import Assessment, features
from game.bots.cattan.weights import Weights
from game.bots.profile import BotProfile
from game.cattan.table import Table
from game.core.decisions import Decision, Option


def rate(view: Table, decision: Decision, weights: Weights) -> list[float]:
    bot, judge = Assessment(view, decision, weights), choices.BY_TOPIC[decision.topic]
    return [judge(bot, option) for option in decision.options]


def reason(view: Table, decision: Decision, option: Option) -> str:
    if decision.topic == "turn":
        return choices.TURN_REASONS.get(
            option.facts and option.facts[0], "Nothing else is worth doing yet."
        )
    return choices.BY_TOPIC[decision.topic].__doc__ or ""


def _begins_or_ends(game: Table) -> bool:
    """In between, the dice swamp what any one choice does."""
    return bool(game.state.placing) or max(map(game.points, game.seats)) >= 7


PROFILE = BotProfile(
    "cattan",
    rate,
    reason,
    Weights,
    features,
    blur=4,
    searched=frozenset({"settle", "turn"}),
    clock=lambda game: game.state.turns / len(game.seats),
    horizon=2,
    positions=4500,
    is_foreseeable=_begins_or_ends,
)
