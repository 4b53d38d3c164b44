"""`hard`'s look-ahead: the likeliest options are played out on forks, with the same luck each."""

import math
from collections.abc import Callable
from statistics import fmean, stdev
from zlib import crc32

from game.bots.profile import BotProfile
from game.core.decisions import Decision
from game.core.dice import Dice, derive
from game.core.match import Match

CANDIDATES = 4
FIRST_ROUNDS = 3  # play-outs of every candidate, before any is dropped
MOST_ROUNDS = 40
LONE_DOUBT = 0.03  # of a single play-out, as a chance to win


def search(
    profile: BotProfile,
    decision: Decision,
    scores: list[float],
    fork: Callable[[int], Match],
    dice: Dice,
) -> int:
    """The index of the best option. Effort is counted in positions, so a seed fixes the result.

    A few play-outs are noisy, so the favourite stands unless another is clearly better.
    """
    favourite, *others = _candidates(decision, scores, profile.blur)
    gains: dict[int, list[float]] = {index: [] for index in others}
    spent = 0
    if not others:
        return favourite

    def chance(index: int, luck: int) -> float:
        nonlocal spent
        world = fork(luck)
        start = world.answers
        world.choose(decision.options[index].id)
        result = _play_out(profile, world, decision.seat, luck)
        spent += world.answers - start + 1
        return result

    for rounds in range(1, MOST_ROUNDS + 1):
        luck, before = dice.below(1 << 62), spent
        usual = chance(favourite, luck)
        for index, seen in gains.items():
            seen.append(chance(index, luck) - usual)
        if rounds >= FIRST_ROUNDS:
            gains = {index: seen for index, seen in gains.items() if fmean(seen) > 0}
        if not gains or 2 * spent - before > profile.positions:
            break
    sure = {index: fmean(seen) - _doubt(seen) for index, seen in gains.items()}
    return max((i for i in sure if sure[i] > 0), key=sure.__getitem__, default=favourite)


def _doubt(gains: list[float]) -> float:
    """The standard error of their mean."""
    return stdev(gains) / math.sqrt(len(gains)) if gains[1:] else LONE_DOUBT


def _candidates(decision: Decision, scores: list[float], blur: float) -> list[int]:
    """The best few, and at most two of a kind, so that different plans are compared."""
    ranked, chosen = sorted(range(len(scores)), key=lambda i: -scores[i]), list[int]()
    verbs = [option.verb for option in decision.options]
    most_alike = 2 if len(set(verbs)) > 1 else CANDIDATES
    for index in ranked:
        if len(chosen) == CANDIDATES or scores[index] < scores[ranked[0]] - 2 * blur:
            break
        if not verbs[index] or sum(verbs[other] == verbs[index] for other in chosen) < most_alike:
            chosen.append(index)
    return chosen


def _play_out(profile: BotProfile, world: Match, seat: int, luck: int) -> float:
    """The seat's chance to win. A fork holds no true secrets, so its players may see it whole."""
    game, met = world.game, set[tuple[int, int, str]]()
    weights = [profile.weights_of("hard" * (s == seat), game.faction_id(s)) for s in game.seats]
    stop, most = profile.clock(game) + profile.horizon, world.answers + profile.positions // 3
    while (decision := world.decision) and profile.clock(game) < stop and world.answers < most:
        if (moment := (game.state.turns, decision.seat, decision.topic)) not in met:
            # A moment's dice are the same whichever option led there, so luck cancels out.
            met.add(moment)
            game.state.dice = Dice(derive(luck, crc32(repr(moment).encode())))
        if len(decision.options) == 1 or (decision.standing and not decision.standing.pressing):
            world.take(decision.options[-1])
        else:
            scores = profile.rate(game, decision, weights[decision.seat])
            world.take(decision.options[scores.index(max(scores))])
    return float(seat in world.outcome.winners) if world.outcome else profile.chances(game)[seat]
