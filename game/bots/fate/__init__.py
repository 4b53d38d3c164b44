"""The judgement of `normal` in Fate of the Elder Gods. A step on the Summon Track is worth 10."""

from game.bots.fate import choices
from game.bots.fate.assessment import Assessment
from game.bots.fate.features import features
from game.bots.fate.weights import Weights
from game.bots.profile import BotProfile
from game.core.questions import Option, Question
from game.fate.moves import Topic
from game.fate.table import Table


def rate(view: Table, question: Question, weights: Weights) -> list[float]:
    bot, judge = Assessment(view, question, weights), choices.judge_of(question)
    return [judge(bot, option.move) for option in question.options]


def reason(view: Table, question: Question, option: Option) -> str:
    return choices.judge_of(question).__doc__ or ""


PROFILE = BotProfile[Table, Weights](
    "fate",
    rate,
    reason,
    Weights,
    features,
    blur=6,
    searched=frozenset({Topic.FREE, Topic.SHIFT}),
    clock=lambda game: game.state.turns / len(game.seats),
    horizon=1,
    positions=2600,
)
