"""Random clicks, drags, keys and resizes: python -m tools.soak_clicks --events 200000"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from unittest.mock import patch

import pygame

from game.core.dice import Dice, derive
from game.ui.navigation import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.table.names import Stacked, option_name
from game.ui.table.shelves import MORE
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Name

_KEYS = (
    pygame.K_ESCAPE,
    pygame.K_RETURN,
    pygame.K_SPACE,
    pygame.K_LEFT,
    pygame.K_BACKSPACE,
    pygame.K_z,
)
_SIZES = ((1280, 720), (1280, 640), (1281, 1000), (1700, 721))
_WAYS_ON = ("cancel", "confirm", MORE, "uncover", "next", "fit")
_RUN = 2000  # events from one fresh start


def _leading_on(scene: PlayScene) -> set[Name]:
    """What is lit, and the buttons of the options and their verbs."""
    question, picker = scene.session.question, scene.answering.picker
    if question is None:
        return set()
    names = (
        scene.answering.panel.name_of(option) or option_name(option) for option in question.options
    )
    return {*picker.lit, *picker.verbs(), *names}


def _input(app: App, dice: Dice) -> list[pygame.Event]:
    ui, scene = app.canvas, app.scene
    leading_on = _leading_on(scene) if isinstance(scene, PlayScene) else set()
    useful = [region for region in ui.regions if region.name in leading_on]

    def somewhere() -> tuple[float, float]:
        rect = ui.area
        if dice.below(12):
            rect = dice.pick(useful if useful and dice.below(3) else ui.regions).rect
        x, y = rect.x + rect.w * dice.fraction(), rect.y + rect.h * dice.fraction()
        return x * ui.scale, y * ui.scale

    start, kind = somewhere(), dice.below(200)
    end = somewhere() if kind < 16 else start
    hover = pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(end[0] - start[0], end[1] - start[1]))
    if kind == 16:
        app.window.size = dice.pick(_SIZES)
        return [pygame.Event(pygame.WINDOWRESIZED)]
    if 16 < kind < 23:
        key, mod = dice.pick(_KEYS), dice.pick((0, pygame.KMOD_CTRL))
        return [pygame.Event(pygame.KEYUP, key=key), pygame.Event(pygame.KEYDOWN, key=key, mod=mod)]
    if 22 < kind < 26:
        return [pygame.Event(pygame.TEXTINPUT, text=dice.pick(("7", "é", "<i>", "\0", "Ж ", "😀")))]
    if 25 < kind < 32:
        return [hover, pygame.Event(pygame.MOUSEWHEEL, y=dice.below(7) - 3)]
    button = pygame.BUTTON_RIGHT if kind == 32 else pygame.BUTTON_LEFT
    down, up = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [
        pygame.Event(down, pos=start, button=button),
        hover,
        pygame.Event(up, pos=end, button=button),
    ]


def _check_way_forward(app: App) -> None:
    scene = app.scene
    names = {region.name for region in app.canvas.regions if scene.complete(region).click}
    assert names, "nothing can be clicked"
    if isinstance(scene, PlayScene) and scene.session.question and not app.dialog:
        places = map(scene.presenter.ground, scene.answering.picker.lit)
        picks = map(Stacked, scene.answering.stack)
        ways = {*_leading_on(scene), *places, *picks, *_WAYS_ON}
        if scene.session.beat:  # cards wait for its end, and meanwhile can be had as buttons
            ways.add("fold")
        assert ways & names, "a dead end"


def monkey(seed: int, events: int) -> Counter[str]:
    """Returns how many events each scene got."""
    dice, now, visited = Dice(derive(seed)), 0.0, Counter[str]()
    app = App((1280, 720), clock=lambda: now)
    app.settings.bot_speed = "fast" if seed % 2 else "instant"  # at which bots are not played back
    Navigator(app).title()
    with (
        patch("webbrowser.open"),
        patch("secrets.randbelow", dice.below),
        patch.object(app, "toggle_full_screen"),
    ):
        try:
            for _ in range(events):
                now += 0.3
                if app.dirty:
                    app.draw()
                _check_way_forward(app)
                game = app.scene.table.game if isinstance(app.scene, PlayScene) else ""
                visited[f"{type(app.scene).__name__} {game}".strip()] += 1
                app.dirty = False
                *first, last = _input(app, dice)
                for event in first:
                    app.handle(event)
                    app.dirty = False
                app.tick([last])
        finally:
            app.close()
    return visited


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1000)
    given, visited = parser.parse_args(), Counter[str]()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for seed in range(given.seed, given.seed + -(-given.events // _RUN)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["ELDRITCH_TABLE_HOME"] = home
            print(f"Seed {seed}, after {visited.total()} events", flush=True)
            visited += monkey(seed, _RUN)
    print(f"{visited.total()} events, with no crash and no dead end: {dict(visited)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
