"""`hard`'s look-ahead: the likeliest options are played out on forks, with the same luck each."""

from collections.abc import Callable

from game.bots.mind import Mind
from game.core.decisions import Decision
from game.core.dice import Dice, derive
from game.core.match import Match

CANDIDATES = 4
WIN = 40.0  # in the units of Mind.standing
PRIOR = 0.15  # the weight of `normal`'s own judgement, against the noise of a few play-outs


def search(
    mind: Mind, decision: Decision, scores: list[float], fork: Callable[[int], Match], dice: Dice
) -> int:
    """The index of the best option. Effort is counted in positions, so a seed fixes the result."""
    ranked = sorted(range(len(scores)), key=lambda i: -scores[i])[:CANDIDATES]
    ranked = [i for i in ranked if scores[i] > scores[ranked[0]] - 2 * mind.blur]
    totals, spent, rounds = dict.fromkeys(ranked, 0.0), 0, 0
    while len(ranked) > 1 and spent < mind.positions:
        luck, rounds = dice.below(1 << 62), rounds + 1
        for index in ranked:
            world = fork(luck)
            start = world.answers
            world.choose(decision.options[index].id)
            totals[index] += _play_out(mind, world, decision.seat, luck)
            spent += world.answers - start + 1
    return max(ranked, key=lambda i: totals[i] / max(1, rounds) + PRIOR * scores[i] / mind.blur)


def _play_out(mind: Mind, world: Match, seat: int, luck: int) -> float:
    """A fork holds no true secrets, so its players may look at it whole."""
    game = world.game
    stop = game.state.turns + mind.horizon * len(game.seats)
    while (decision := world.decision) and game.state.turns <= stop:
        # Each turn's dice are the same whichever option led there, so luck cancels out.
        game.state.dice = Dice(derive(luck, game.state.turns, len(decision.topic)))
        if decision.standing and not decision.standing.pressing:
            world.take(decision.options[-1])
        else:
            scores = mind.rate(game, decision)
            world.take(decision.options[scores.index(max(scores))])
    if world.outcome:
        return WIN if seat in world.outcome.winners else -WIN / 2
    rivals = [mind.standing(game, other) for other in game.seats if other != seat] or [0.0]
    return mind.standing(game, seat) - (max(rivals) + sum(rivals) / len(rivals)) / 2
