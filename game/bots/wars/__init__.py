"""The judgement of `normal` in Cthulhu Wars.

Each option gets a score, in about the worth of Power: 0 is doing nothing, 2 a fair use of a
turn, 5 a good one, 10 a new Gate. `assessment.py` sums up the position, `common.py` scores what
every faction can do, and each file in `plans/` adds one faction's or card's hints.
"""

from msgspec.structs import replace

from game.bots.profile import BotProfile
from game.bots.wars import common, hints, questions
from game.bots.wars.assessment import Assessment, features
from game.bots.wars.weights import Weights
from game.core.decisions import Decision, Option
from game.wars.abilities.discovery import defined_in
from game.wars.abilities.windows import Action
from game.wars.model.table import Table
from game.wars.model.units import Unit

defined_in("game.bots.wars.plans", hints.Plan)


def rate(view: Table, decision: Decision, weights: Weights) -> list[float]:
    options = [replace(option, facts=_in_view(view, option.facts)) for option in decision.options]
    seen = replace(decision, options=options, facts=_in_view(view, decision.facts))
    bot = Assessment(view, seen, weights)
    return [_score(bot, option) for option in options]


def _in_view(view: Table, facts: object) -> object:
    """The same facts about the view's own figures, and with no way into the real game."""
    if isinstance(facts, Unit):
        return view.state.units[facts.id]
    if isinstance(facts, Action):
        return replace(facts, do=None, unit=facts.unit and view.state.units[facts.unit.id])
    return tuple(_in_view(view, part) for part in facts) if type(facts) is tuple else facts


def _score(bot: Assessment, option: Option) -> float:
    if answer := hints.ANSWERS.get(bot.decision.topic):
        return answer(bot, option)
    if isinstance(option.facts, Action):
        return common.score(bot, option.facts)
    return questions.by_default(bot, option)


def reason(view: Table, decision: Decision, option: Option) -> str:
    """The docstring of the hint that scored it."""
    wanted = _in_view(view, option.facts)
    if isinstance(wanted, Action) and hints.for_action(wanted) is common.move:
        assert wanted.unit and wanted.area is not None
        if why := common.purpose(Assessment(view, decision, Weights()), wanted.unit, wanted.area):
            return why
    hint: object = hints.ANSWERS.get(decision.topic)
    if hint is None and isinstance(option.facts, Action):
        hint = hints.for_action(option.facts)
    text = hint.__doc__ if hint and option.facts is not None else None
    return text.partition("\n")[0] if text else "Nothing else here is worth its price."


PROFILE = BotProfile(
    "wars",
    rate,
    reason,
    Weights,
    features,
    blur=2.5,
    searched=frozenset({"action", "doom"}),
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
