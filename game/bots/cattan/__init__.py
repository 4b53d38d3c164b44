"""The judgement of `normal` in Cthulhu Cattan. Scores are in about tenths of a point."""

from game.bots.cattan import choices
from game.bots.cattan.assessment import Assessment
from game.bots.cattan.features import features
from game.bots.cattan.reasons import reason
from game.bots.cattan.weights import Weights
from game.bots.profile import BotProfile
from game.cattan.moves import Topic
from game.cattan.table import Table
from game.core.questions import Question

_LATE = 3  # points that the leader still needs


def rate(view: Table, question: Question, weights: Weights) -> list[float]:
    bot, judge = Assessment(view, question, weights), choices.BY_TOPIC[question.topic]
    return [judge(bot, option.move) for option in question.options]


def _begins_or_ends(game: Table) -> bool:
    """In between, the dice swamp what any one choice does."""
    return bool(game.state.placing) or max(map(game.points, game.seats)) >= game.target - _LATE


PROFILE = BotProfile[Table, Weights](
    "cattan",
    rate,
    reason,
    Weights,
    features,
    blur=4,
    searched=frozenset({Topic.SETTLE, Topic.TURN}),
    clock=lambda game: game.state.turns / len(game.seats),
    horizon=2,
    positions=4500,
    is_foreseeable=_begins_or_ends,
)
