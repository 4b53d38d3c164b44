"""Mutated positions, card files and settings: each must give a playable game, or a message.

python -m tools.mutate_typed --cases 20000

A game that opens is drawn, and played to its end by bots.
"""

import argparse
import json
import os
import sys
import tempfile
import tomllib
from copy import deepcopy
from functools import cache
from typing import Any, get_args

from game import load_position
from game.catalog import GAMES, seats_for
from game.core.dice import Dice, derive
from game.core.errors import PositionError, SetupError
from game.core.events import Ending
from game.core.setup import TABLE_SETTINGS
from game.fate.cards import LISTS, WHAT, Verb, Where
from game.hosting.host import Host
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.hosting.stalling import idle_rounds
from game.paths import ASSETS, home
from game.storage.settings import load_settings
from game.ui.navigation import Navigator
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.table.presenter import AnyPresenter, presenter_of
from game.ui.toolkit.app import App
from game.wars.model.units import KINDS
from tools.capped import run_capped
from tools.mutations import as_saved, mutate, slots, toml_of
from tools.package import ROOT

_SETTINGS = {
    "scale": 125,
    "full_screen": False,
    "sounds": 0.4,
    "bot_speed": "fast",
    "animation": "normal",
    "reduced_motion": True,
    "reminder": 3,
    "names": ["Ann", "Bo"],
    "tables": {
        "fate": {
            "seats": [{"name": "Ann", "player": "human", "faction": "yig"}, {"player": "easy"}],
            "options": {"monsters": "on", "slumber": "short"},
            "map": "",
        },
        "cattan": {"seats": [{}, {}, {"player": "normal"}], "options": {"rules": "classic"}},
    },
}


@cache
def _positions(game: str) -> list[dict[str, Any]]:
    files = [
        *sorted(ROOT.glob(f"tests/cases/samples/{game}*.toml")),
        ASSETS / f"guides/{game}.toml",
    ]
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]


@cache
def _cards() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "fate/cards.toml").read_text(encoding="utf-8"))


@cache
def _words(game: str) -> list[str]:
    rules = GAMES[game]
    found = {
        word
        for holder, key in slots(_positions(game))
        for text in (key, holder[key])
        if isinstance(text, str)
        for word in (text, *text.replace(",", " ").replace(":", " ").split())
    }
    found |= {*rules.factions, *(v for s in (*rules.settings, *TABLE_SETTINGS) for v in s.values)}
    if game == "wars":
        found |= {
            *(kind.name for kind in KINDS.values()),
            "gather",
            "doom-turn",
            "doom-end",
            "before-turns",
        }
    if game == "fate":
        found |= {key for cards in _cards().values() for key in cards}
    return sorted(found)


class Trial:
    """One window for all cases, and one presenter for each board, since painting one is slow."""

    def __init__(self) -> None:
        self.app = App((1280, 720))
        self.ways = Navigator(self.app)
        self._presenters: dict[str, AnyPresenter] = {}

    def __call__(self, seed: int) -> str:
        dice, kind = Dice(derive(seed)), ("position", "cards", "position", "settings", "cards")
        home().mkdir(parents=True, exist_ok=True)
        for name in ("fate.toml", "settings.json"):
            (home() / name).unlink(missing_ok=True)
        return f"{kind[seed % 5]}: {getattr(self, kind[seed % 5])(dice)}"

    def position(self, dice: Dice) -> str:
        game = dice.pick(list(GAMES))
        position = deepcopy(dice.pick(_positions(game)))
        for _ in range(dice.pick((1, 1, 2, 4))):
            mutate(position, _positions(game), _words(game), dice)
        (path := home() / "mutant.toml").write_bytes(as_saved(toml_of(position), dice))
        try:
            host = load_position(path)
        except PositionError as error:
            assert "mutant.toml" in str(error)
            return "message"
        ending = self._play(host, "random" if dice.below(4) else "normal", at=0)
        played = host.match.game
        assert idle_rounds(played.state.graph) < played.patience, "bots cannot finish it"
        return ending

    def cards(self, dice: Dice) -> str:
        shipped, file = _cards(), dict[str, Any]()
        for _ in range(1 + dice.below(3)):
            group = dice.pick(list(shipped))
            key = dice.pick(list(shipped[group]))
            card = file.setdefault(group, {})[key] = deepcopy(shipped[group][key])
            if dice.below(2):
                card[dice.pick([name for name in LISTS if name in card])] = _effects(dice, 0)
        if not dice.below(4):
            name = dice.pick(("cultists_in_lodge", "gates", "hand", "column", "reserve", "raid"))
            file["figures"] = {name: dice.below(7), "die": dice.pick(("SSBTTT", "SBBBBB"))}
        words = [*get_args(Verb), *get_args(Where), *(w for ws in WHAT.values() for w in ws)]
        for _ in range(dice.below(3)):
            mutate(file, [shipped], words, dice)
        (home() / "fate.toml").write_bytes(as_saved(toml_of(file), dice))
        try:
            host = new_game("fate", seats_for(1 + dice.below(4)), dice.below(999))
        except SetupError as error:
            assert "fate.toml" in str(error)
            return "message"
        return self._play(host, dice.pick(("random", "normal")), at=0.7)

    def settings(self, dice: Dice) -> str:
        stored, app = deepcopy(_SETTINGS), self.app
        for _ in range(1 + dice.below(3)):
            mutate(stored, [_SETTINGS], [*_words("fate"), "hard", "step", "classic"], dice)
        (home() / "settings.json").write_bytes(as_saved(json.dumps(stored), dice))
        app.settings, notice = load_settings()
        app.toast(notice)
        for scene in (
            SettingsScene(app),
            SetupScene(app, self.ways, dice.pick(("fate", "cattan"))),
        ):
            app.scenes = [scene]
            app.draw()
        return "notice" if notice else "read"

    def _play(self, host: Host, level: str, at: float) -> str:
        game = host.match.game
        for seat in game.seats:
            host.seat(seat, level)
        host.play_out()
        assert host.outcome
        if game.board.file not in self._presenters:
            self._presenters[game.board.file] = presenter_of(game.id)(game.board)
        presenter = self._presenters[game.board.file]
        self.app.scenes = [ReplayScene(self.app, self.ways, ScreenPort(host), presenter, at)]
        self.app.draw()
        return "stalled" if host.outcome.ending is Ending.STALLED else "played"


def _effects(dice: Dice, depth: int) -> list[dict[str, Any]]:
    """Any verb, mostly with the fields that a shipped card gives it."""
    effects = []
    for _ in range(1 + dice.below(3)):
        effect: dict[str, Any] = {"do": dice.pick(get_args(Verb))}
        if effect["do"] in WHAT:
            effect["what"] = dice.pick(WHAT[effect["do"]])
        if effect["do"] in ("roll", "either", "if-done", "if-not-done") and depth < 5:
            effect["tentacle" if effect["do"] == "roll" else "of"] = _effects(dice, depth + 1)
        extras = {
            "n": dice.pick((0, 2, 2, 3, 9, 99)),
            "from": dice.pick(get_args(Where)),
            "to": dice.pick(get_args(Where)),
            "who": dice.pick(("rival", "rival-ahead", "cult-at-figure")),
            "whose": dice.pick(("you", "rival", "anyone")),
            "up_to": True,
        }
        for name, value in extras.items():
            if not dice.below(3 if name == "n" else 16):
                effect[name] = value
        effects.append(effect)
    return effects


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        os.environ["ELDRITCH_TABLE_HOME"] = folder
        return run_capped(Trial(), range(given.seed, given.seed + given.cases))


if __name__ == "__main__":
    sys.exit(main())
