"""The judgement of `normal` in Cthulhu Wars.

Each option gets a score, in about the worth of Power: 0 is doing nothing, 2 a fair use of a
turn, 5 a good one, 10 a new Gate. `assessment.py` sums up the position, `common.py` scores what
every faction can do, and each file in `plans/` adds one faction's or pack's hints.
"""

from game.bots.profile import BotProfile
from game.bots.wars import common, hints, questions
from game.bots.wars.assessment import Assessment, features
from game.bots.wars.wanted import Wanted
from game.bots.wars.weights import Weights
from game.core.moves import Move
from game.core.questions import Option, Question
from game.wars.abilities.discovery import import_all
from game.wars.model.moves import Act, Topic
from game.wars.model.table import Table

import_all("game.bots.wars.plans")  # each files its own hints


def rate(view: Table, question: Question, weights: Weights) -> list[float]:
    bot = Assessment(view, question, weights)
    return [_score(bot, option.move) for option in question.options]


def _score(bot: Assessment, move: Move) -> float:
    if isinstance(move, Act):
        return common.score(bot, Wanted(bot.game, move))
    if answer := hints.for_answer(bot.question, move):
        return answer.rate(bot, move)
    return questions.by_default(move)


def reason(view: Table, question: Question, option: Option) -> str:
    """The docstring of the hint that scored it."""
    text = None
    if isinstance(option.move, Act):
        bot, wanted = Assessment(view, question, Weights()), Wanted(view, option.move)
        hint = hints.for_action(bot, wanted)
        if hint is common.move:
            assert wanted.unit and wanted.area is not None
            text = common.purpose(bot, wanted.unit, wanted.area)
        if hint and not text:
            text = hint.__doc__
    elif answer := hints.for_answer(question, option.move):
        text = answer.reason
    return text.partition("\n")[0] if text else "Nothing else here is worth its price."


PROFILE = BotProfile[Table, Weights](
    "wars",
    rate,
    reason,
    Weights,
    features,
    blur=2.5,
    searched=frozenset({Topic.ACTION, Topic.DOOM}),
    # To the end of the round: any sooner, and it would seem best to do everything at once.
    clock=lambda game: game.state.round,
    horizon=1,
    positions=450,
    underdogs={
        **dict.fromkeys(("ancients", "black-goat", "crawling-chaos", "yellow-sign"), 1.0),
        **dict.fromkeys(("bubastis", "opener", "sleeper"), 0.8),
        "windwalker": 0.5,
        "great-cthulhu": 0.3,
    },
)
