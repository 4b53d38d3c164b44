"""Tunes the bots by self-play at four seats, and writes the result to assets/bots/GAME.json.

python -m tools.tune GAME --games 4000 --seed 100000 [--sparring 2]

Each seat plays with every weight nudged up or down at random. After a batch of games, each weight
moves the way that did better. The same games fit the features, by which `hard`'s search tells a
good position. A run goes on from the weights in the file. With --sparring, that many seats play as
`normal` does, so that the rest learn to beat it and not only each other.
"""

import argparse
import random
from collections import defaultdict
from statistics import fmean, pstdev
from typing import Any

import msgspec

from game.bots.levels import profile_of
from game.bots.profile import AnyProfile, shares
from game.catalog import GAMES, seats_for
from game.core.questions import Standing
from game.hosting.host import Host
from game.hosting.opening import new_game

NUDGE = 0.35  # of a weight's default size
STEP = 2.5  # nudges that a weight moves for each win a game that a nudge gains
MARGIN = 0.12  # wins that a standard deviation of points counts as; it steadies the signal

Vector = dict[str, float]
Position = tuple[list[Vector], int]  # each seat's features, and who went on to win


def play(profile: AnyProfile, host: Host, weights: list[Any], rng: random.Random) -> list[Position]:
    """The bots look at the game itself, which is faster than a view. Measure with tools.duel."""
    game, turn, seen = host.match.game, 0, []
    while question := host.question:
        if game.state.turns != turn:
            turn = game.state.turns
            seen.append([profile.features(game, seat) for seat in game.seats])
        if len(question.options) == 1 or question.standing is Standing.ROUTINE:
            host.take(question.options[-1])
        else:
            scores = profile.rate(game, question, weights[question.seat])
            host.take(
                max(zip(question.options, scores), key=lambda s: s[1] + rng.random() / 1e3)[0]
            )
    assert host.outcome
    sample = rng.sample(seen, min(len(seen), 10))
    return [(features, winner) for winner in host.outcome.winners for features in sample]


def rewards(host: Host) -> list[float]:
    assert host.outcome
    points = [sum(sources.values()) for sources in host.match.game.scores()]
    mean, spread = fmean(points), pstdev(points) or 1
    winners = host.outcome.winners
    return [(seat in winners) + MARGIN * (n - mean) / spread for seat, n in enumerate(points)]


def fit_features(positions: list[Position], rng: random.Random) -> Vector:
    """Softmax regression, by stochastic gradient descent."""
    worth = dict.fromkeys(positions[0][0][0], 0.0)
    for rate in (0.02, 0.01, 0.004, 0.001, 0.0003):
        for seats, winner in rng.sample(positions, len(positions)):
            chances = shares([sum(worth[k] * v for k, v in features.items()) for features in seats])
            for seat, features in enumerate(seats):
                push = rate * ((seat == winner) - chances[seat])
                for name, figure in features.items():
                    worth[name] += push * figure
    return {name: round(value, 3) for name, value in worth.items()}


def tune_once(
    profile: AnyProfile, tuned: Vector, seeds: range, sparring: int, rng: random.Random
) -> list[Position]:
    """Plays one batch, and moves the weights in `tuned`."""
    defaults: Vector = msgspec.structs.asdict(profile.weights())
    nudges = {name: NUDGE * abs(value) or 1.0 for name, value in defaults.items()}
    trials: dict[str, list[tuple[Vector, float]]] = defaultdict(list)
    options, positions = {"rules": "classic"} if profile.game == "cattan" else {}, []
    for seed in seeds:
        host = new_game(profile.game, seats_for(4, ["normal"]), seed, options, recorded=False)
        signs = [{name: rng.choice((-1.0, 1.0)) for name in tuned} for _ in host.match.game.seats]
        weights = [
            profile.weights(**{name: tuned[name] + nudges[name] * sign[name] for name in tuned})
            for sign in signs
        ]
        partners = rng.sample(range(len(signs)), sparring)
        for seat in partners:
            weights[seat] = profile.weights_of("normal", host.match.game.faction_id(seat))
        positions += play(profile, host, weights, rng)
        for seat, reward in enumerate(rewards(host)):
            if seat not in partners:
                trials[host.match.game.faction_id(seat)].append((signs[seat], reward))
    # Each faction is held against its own mean, or its strength would drown the signal.
    groups = [(group, fmean(reward for _, reward in group)) for group in trials.values()]
    results = [(sign, reward - mean) for group, mean in groups for sign, reward in group]
    for name in tuned:
        gain = 2 * fmean(sign[name] * reward for sign, reward in results)
        tuned[name] = round(tuned[name] + STEP * gain * nudges[name], 3)
    return positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--batch", type=int, default=100)
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--sparring", type=int, default=0, choices=range(4))
    given = parser.parse_args()
    profile, rng, positions = profile_of(given.game), random.Random(given.seed), list[Position]()
    tuned = profile.tuning.weights = msgspec.structs.asdict(profile.weights_of("hard", ""))
    trail: list[Vector] = []
    for first in range(given.seed, given.seed + given.games, given.batch):
        positions += tune_once(
            profile, tuned, range(first, first + given.batch), given.sparring, rng
        )
        trail.append(dict(tuned))
        print(f"{first + given.batch - given.seed} games: {tuned}", flush=True)
    # Each batch jolts the weights, so their mean over the second half is better than the last.
    settled = trail[len(trail) // 2 :]
    profile.tuning.weights = {name: round(fmean(w[name] for w in settled), 3) for name in tuned}
    profile.tuning.features = fit_features(positions[-30_000:], rng)
    profile.tuning_file.write_bytes(
        msgspec.json.format(msgspec.json.encode(profile.tuning)) + b"\n"
    )


if __name__ == "__main__":
    main()
