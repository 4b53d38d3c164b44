"""Plays the built executable to each game's scoring screen, by real clicks.

python run.py package && python -m tools.play_by_clicks [x11 | wayland | wayland-2x] [GAME ...]

A rehearsal in this process plays the same game, and says where to click. Two seats are people's.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from importlib import import_module
from pathlib import Path

import pygame

from game import load_save
from game.catalog import GAMES, seats_for
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.storage.format import SaveError
from game.storage.settings import save_settings
from game.ui.scenes.scoring import ScoringScene
from game.ui.table.session import LONGEST_RESULT
from game.ui.toolkit import theme
from tools.desktops import Desktop, eventually, running, wayland, x11
from tools.package import ROOT

SIZE, SEED, SEATS = (1280, 720), 1, ["human", "human", "normal"]
DESKTOPS: dict[str, tuple[Callable[[], AbstractContextManager[Desktop]], int]] = {
    "x11": (lambda: x11(SIZE), 1),
    "wayland": (lambda: wayland(SIZE), 1),
    "wayland-2x": (lambda: wayland(SIZE, 2), 2),
}
ALIKE = 0.999  # of the pixels; the rest is the pointer


def _answers(home: Path) -> int:
    try:
        saves = home.glob("saves/*.eldritch")
        return max((load_save(save).match.answers for save in saves), default=-1)
    except SaveError:  # caught in the middle of a write
        return -1


def play(command: list[str], kind: str, game: str, decisions: int = 1 << 30) -> tuple[int, int]:
    """To the end, or for so many of the people's decisions. Returns the clicks and the answers.

    The screen must come to look as the rehearsal's does, so a stretched picture fails.
    """
    open_desktop, density = DESKTOPS[kind]
    rehearsal = import_module("tests.ui.mouse").Mouse((SIZE[0] * density, SIZE[1] * density))
    with closing(rehearsal), open_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        home, app = Path(folder), rehearsal.app
        save_settings(app.settings)
        Path(os.environ["ELDRITCH_TABLE_HOME"], "settings.json").rename(home / "settings.json")
        app.settings.scale = 100 if density == 1 else 150  # which draws as a dense display does
        host = new_game(game, seats_for(len(SEATS), SEATS), SEED)
        match = host.match
        rehearsal.ways.play(ScreenPort(host))

        def caught_up() -> None:
            eventually(lambda: _answers(home) == match.answers)

        def looks_the_same() -> None:
            aside = 3 * density, 84 * density  # where the pointer lights nothing
            desktop.xdotool("mousemove", *aside)
            rehearsal.send((pygame.MOUSEMOTION, {"pos": aside, "rel": (0, 0)}))
            app.draw()
            eventually(lambda: desktop.likeness(app.window.get_surface()) > ALIKE)

        def click(pixel: tuple[int, int]) -> None:
            caught_up()
            is_handover = rehearsal.scene.session.is_covered
            time.sleep(theme.RUN_SECONDS + (LONGEST_RESULT if is_handover else 0))
            desktop.click(*pixel)

        words = ["play", game, "--seed", str(SEED), "--seats", ",".join(SEATS)]
        environment = desktop.environment | {"ELDRITCH_TABLE_HOME": folder}
        environment |= {"SDL_AUDIODRIVER": "dummy"}
        with running([*command, *words, "--size", f"{SIZE[0]}x{SIZE[1]}"], environment):
            while not rehearsal.scene.session.question:
                rehearsal.wait()
            rehearsal.wait(9)
            looks_the_same()
            rehearsal.on_click = click
            while decisions and rehearsal.question():
                rehearsal.play("normal")
                decisions -= 1
            if decisions:
                assert isinstance(rehearsal.scene, ScoringScene)
                looks_the_same()
            eventually(lambda: _answers(home) >= match.answers)
        return rehearsal.clicks, match.answers


def main(words: list[str]) -> int:
    if set(words) - {*DESKTOPS, *GAMES}:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"ELDRITCH_TABLE_HOME": home}
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        for kind in [word for word in words if word in DESKTOPS] or DESKTOPS:
            for game in [word for word in words if word in GAMES] or GAMES:
                clicks, answers = play(
                    [str(ROOT / "dist/eldritch-table/eldritch-table")], kind, game
                )
                print(
                    f"{kind}, {game}: scored after {clicks} clicks, {answers} answers", flush=True
                )
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
