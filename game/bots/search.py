"""`hard`'s look-ahead: the likeliest options are played out on forks, with the same luck each."""

import math
from collections.abc import Callable
from statistics import fmean, stdev
from zlib import crc32

from game.bots.profile import AnyProfile
from game.core.dice import Dice, derive
from game.core.game import AnyGame
from game.core.port import Fork
from game.core.questions import AnyTopic, Question, Standing

CANDIDATES = 4
FIRST_ROUNDS = 3  # play-outs of every candidate, before any is dropped
MOST_ROUNDS = 40
LONE_DOUBT = 0.03  # of a single play-out, as a chance to win


def search(
    profile: AnyProfile,
    question: Question,
    scores: list[float],
    fork: Callable[[int], Fork[AnyGame]],
    dice: Dice,
) -> int:
    """The index of the best option. Effort is counted in positions, so a seed fixes the result.

    A few play-outs are noisy, so the favourite stands unless another is clearly better.
    """
    favourite, *others = _candidates(question, scores, profile.blur)
    gains: dict[int, list[float]] = {index: [] for index in others}
    spent = 0
    if not others:
        return favourite

    def chance(index: int, luck: int) -> float:
        nonlocal spent
        world = fork(luck)
        world.answer(question.options[index])
        result, answers = _play_out(profile, world, question.seat, luck)
        spent += answers + 2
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


def _candidates(question: Question, scores: list[float], blur: float) -> list[int]:
    """The best few, and at most two of a kind, so that different plans are compared."""
    ranked, chosen = sorted(range(len(scores)), key=lambda i: -scores[i]), list[int]()
    verbs = [option.move.verb for option in question.options]
    most_alike = 2 if len(set(verbs)) > 1 else CANDIDATES
    for index in ranked:
        if len(chosen) == CANDIDATES or scores[index] < scores[ranked[0]] - 2 * blur:
            break
        if not verbs[index] or sum(verbs[other] == verbs[index] for other in chosen) < most_alike:
            chosen.append(index)
    return chosen


def _play_out(profile: AnyProfile, world: Fork[AnyGame], seat: int, luck: int) -> tuple[float, int]:
    """The seat's chance to win, and how many answers it took to tell."""
    game, met = world.game, set[tuple[int, int, AnyTopic, str]]()
    weights = [
        profile.weights_of("hard" if other == seat else "normal", game.faction_id(other))
        for other in game.seats
    ]
    stop, answers = profile.clock(game) + profile.horizon, 0
    while question := world.question():
        if profile.clock(game) >= stop or answers >= profile.positions // 3:
            return profile.chances(game)[seat], answers
        moment = (game.state.turns, question.seat, question.topic, question.about)
        if moment not in met:
            # A moment's dice are the same whichever option led there, so luck cancels out.
            met.add(moment)
            game.state.dice = Dice(derive(luck, crc32(" ".join(map(str, moment)).encode())))
        if len(question.options) == 1 or question.standing is Standing.ROUTINE:
            world.answer(question.options[-1])
        else:
            scores = profile.rate(game, question, weights[question.seat])
            world.answer(question.options[scores.index(max(scores))])
        answers += 1
    return float(seat in game.state.outcome.winners), answers
