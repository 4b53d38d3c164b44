"""What the shared levels and search need to know of a game."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.core.game import AnyGame
from game.core.questions import AnyTopic, Option, Question
from game.paths import ASSETS

G = TypeVar("G", bound=AnyGame)
W = TypeVar("W", bound=msgspec.Struct)


class Tuning(msgspec.Struct):
    """What `tools/tune.py` has learnt of a game by self-play."""

    weights: dict[str, float] = {}  # in place of the defaults, which were set by hand
    features: dict[str, float] = {}  # how much each feature adds to a seat's log odds of winning


@dataclass(frozen=True)
class BotProfile(Generic[G, W]):
    game: str
    rate: Callable[[G, Question, W], list[float]]  # from a view: a score for each option
    reason: Callable[[G, Question, Option], str]  # why that option is good, in a sentence
    weights: type[W]
    features: Callable[[G, int], dict[str, float]]  # figures that tell how well a seat is placed
    blur: float  # the size of `easy`'s misjudgements, in the units of `rate`
    searched: frozenset[AnyTopic]  # the topics on which `hard` looks ahead
    clock: Callable[[G], float]  # in rounds
    horizon: int  # rounds to look ahead
    positions: int  # decisions that `hard` may play out for one of its own
    is_foreseeable: Callable[[G], bool] = lambda game: True  # else looking ahead is mostly noise
    # Factions that lose with the hand-set weights, and how far theirs go towards the tuned ones.
    underdogs: dict[str, float] = field(default_factory=dict)

    @property
    def tuning_file(self) -> Path:
        return ASSETS / "bots" / f"{self.game}.json"

    @cached_property
    def tuning(self) -> Tuning:
        return msgspec.json.decode(self.tuning_file.read_bytes(), type=Tuning)

    def weights_of(self, level: str, faction: str) -> W:
        share = 1.0 if level == "hard" else self.underdogs.get(faction, 0.0)
        usual, tuned = msgspec.structs.asdict(self.weights()), self.tuning.weights
        return self.weights(**{k: v + share * (tuned.get(k, v) - v) for k, v in usual.items()})

    def chances(self, game: G) -> list[float]:
        """Each seat's chance to win from this position."""
        worth = self.tuning.features
        return shares(
            [sum(worth[k] * v for k, v in self.features(game, seat).items()) for seat in game.seats]
        )


AnyProfile = BotProfile[Any, Any]


def shares(log_odds: list[float]) -> list[float]:
    odds = [math.exp(x - max(log_odds)) for x in log_odds]
    return [x / sum(odds) for x in odds]
