"""The big moments of Cthulhu Wars."""

from dataclasses import dataclass, field
from typing import Any

from game.core.data import NOBODY
from game.core.events import Ended, Ending, Event
from game.core.game import AnyGame
from game.hosting.host import Host
from game.positions import arranged
from game.wars.model.events import Awakened, Gained, Gathered, PhaseOpened
from game.wars.model.state import DoomSource, Phase
from tools.strip_scenes.scene import Scene, Test


@dataclass(frozen=True)
class _Arranged(Scene):
    """One that bots seldom reach from the beginning."""

    factions: tuple[str, ...] = ()
    position: dict[str, Any] = field(default_factory=dict)

    def _new(self, seed: int) -> Host:
        seats = [{"faction": faction, "player": self.level} for faction in self.factions]
        return Host.begin(
            *arranged({"game": self.game, "seed": seed, "seats": seats} | self.position)
        )


def _opens(phase: Phase) -> Test:
    return lambda game, event: isinstance(event, PhaseOpened) and event.phase is phase


def _ends(ending: Ending, is_won: bool = True) -> Test:
    def test(game: AnyGame, event: Event) -> bool:
        return isinstance(event, Ended) and (event.ending, bool(event.winners)) == (ending, is_won)

    return test


def _awakens(game: AnyGame, event: Event) -> bool:
    return isinstance(event, Awakened) and event.seat != NOBODY


def _gathers(game: AnyGame, event: Event) -> bool:
    return isinstance(event, Gathered) and game.rounds > 2 and event.seat == game.seats[-1]


def _gains_doom(game: AnyGame, event: Event) -> bool:
    return isinstance(event, Gained) and event.source is DoomSource.GATES and game.rounds > 2


_WEBS = [
    "Polar Sea",
    "Laboratory",
    "Spore Badlands",
    "Ammonia Sea",
    "Nitrogen Sea",
    "Toxin Disposal",
]
_SPUN = {
    "tokens": {"Web": _WEBS},
    "areas": {"Polar Sea": "CC: Atlach-Nacha", "Methane Sea": "GC: Gate, 3 Acolytes"},
}
_OWED = {
    "power": 0,
    "factions": {"DS": {"power": 8, "awakened": ["Avatar Thesis", "Avatar Antithesis"]}},
    "areas": {"Laboratory": "DS: Gate, Acolyte, Larva Synthesis"},
}
_RIVALS = ("great-cthulhu", "black-goat", "yellow-sign")
SCENES = {
    "awakening": Scene("wars", 4, 1, _awakens),
    "gather-power": Scene("wars", 8, 1, _gathers, _opens(Phase.GATHER)),
    "doom-phase": Scene("wars", 5, 1, _gains_doom, _opens(Phase.DOOM)),
    "ending-doom": Scene("wars", 4, 1, _ends(Ending.DOOM), _opens(Phase.SCORING)),
    "ending-rituals": Scene("wars", 5, 1, _ends(Ending.INSTANT_DEATH), _opens(Phase.SCORING)),
    "ending-web": _Arranged(
        "wars",
        4,
        1,
        _ends(Ending.COSMIC_WEB),
        factions=("crawling-chaos", *_RIVALS),
        position=_SPUN,
    ),
    "ending-tribute": _Arranged(
        "wars", 4, 1, _ends(Ending.TRIBUTE), factions=("daemon-sultan", *_RIVALS), position=_OWED
    ),
}
