"""The four levels, for any game."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from game.bots.profile import BotProfile
from game.bots.search import search
from game.bots.stalling import stop_if_stalled
from game.core.decisions import Decision, Option
from game.core.dice import Dice, derive
from game.core.match import Match

_TIE = 1e-3


def profile_of(game: str) -> BotProfile:
    profile: BotProfile = import_module(f"game.bots.{game}").PROFILE
    return profile


def think(
    level: str,
    profile: BotProfile,
    decision: Decision,
    view: Any,
    fork: Callable[[int], Match],
    dice: Dice,
) -> Option:
    scores = profile.rate(view, decision, profile.weights_of(level, view.faction_id(decision.seat)))
    # `easy` misjudges by a little, and so errs only among options that look alike.
    noise = 2 * profile.blur if level == "easy" else _TIE
    scores = [score + noise * dice.fraction() for score in scores]
    if level == "hard" and decision.topic in profile.searched and profile.is_foreseeable(view):
        return decision.options[search(profile, decision, scores, fork, dice)]
    return decision.options[scores.index(max(scores))]


def decide(match: Match, level: str) -> Option:
    """Hands a bot only what its seat may have."""
    decision = match.decision
    assert decision
    options, seat = decision.options, decision.seat
    dice = Dice(derive(match.setup.seed, seat, match.answers))
    if level == "random" or len(options) == 1:
        # An Action may be rash; but no bot throws a whole game away on a pledge (DS-18).
        safe = [option for option in options if option.verb or not option.warning]
        return dice.pick(safe or options)
    if decision.standing and not decision.standing.pressing:
        return options[-1]
    profile = profile_of(match.setup.game)
    return think(
        level, profile, decision, match.view(seat), lambda luck: match.fork(seat, luck), dice
    )


def hint(match: Match) -> tuple[Option, str]:
    """What `normal` would choose here, and why."""
    decision = match.decision
    assert decision
    option = decide(match, "normal")
    return option, profile_of(match.setup.game).reason(match.view(decision.seat), decision, option)


def until_the_end(match: Match) -> Iterator[Decision]:
    """Each decision of a game that bots alone play. The caller answers it."""
    while decision := match.decision:
        yield decision
        stop_if_stalled(match)


def play_out(match: Match) -> None:
    """Let the bots of the set-up play to the end."""
    seats = match.setup.seats
    for decision in until_the_end(match):
        match.take(decide(match, seats[decision.seat].player))
