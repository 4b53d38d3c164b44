"""Strips of frames, with the log hidden: python -m tools.strips FOLDER [PART_OF_NAME ...]

A strip should tell a stranger who did what to whom.
"""

import argparse
import math
import os
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

import pygame
from pygame import Surface

from game.hosting.screen_port import ScreenPort
from game.ui.navigation import Navigator
from game.ui.scenes.play import PlayScene
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from tools import strip_scenes
from tools.strip_scenes.scene import Scene

_TICK = 0.05  # seconds
_ACROSS, _GAP = 3, 6


def all_scenes() -> dict[str, Scene]:
    scenes: dict[str, Scene] = {}
    for module in pkgutil.iter_modules(strip_scenes.__path__):
        scenes |= getattr(import_module(f"{strip_scenes.__name__}.{module.name}"), "SCENES", {})
    return scenes


def film(scene: Scene, size: tuple[int, int]) -> list[Surface]:
    """A frame for each tick, of the beats that hold the scene's events."""
    host, answers, events = scene.find()
    now, frames = 0.0, []
    app = App(size, clock=lambda: now)
    app.canvas.is_live = False
    app.push(table := PlayScene(app, Navigator(app), ScreenPort(host)))
    app.show()
    playback = table.session.playback
    for answer in answers:
        host.choose(answer)
        while True:
            now += _TICK
            app.now = app.canvas.motion.now = now
            table.session.watch()
            beat, seen = playback.beat, len(playback.reports)
            if beat is None or seen >= events.stop:
                break
            app.draw()
            if seen + len(beat.reports) > events.start:
                frames.append(_without_log(app))
    app.close()
    return frames


def _without_log(app: App) -> Surface:
    frame, ui = app.window.get_surface().copy(), app.canvas
    frame.fill(theme.GROUND, ui.pixels(Zones.of(ui.area, False).log))
    return frame


def strip(frames: list[Surface], count: int, width: int) -> Surface:
    """Evenly spaced ones, to be read as a page is."""
    chosen = [frames[int((i + 0.75) * len(frames) / count)] for i in range(count)]
    height = width * frames[0].height // frames[0].width
    sheet = Surface((_ACROSS * (width + _GAP), math.ceil(count / _ACROSS) * (height + _GAP)))
    sheet.fill("white")
    for i, frame in enumerate(chosen):
        corner = i % _ACROSS * (width + _GAP), i // _ACROSS * (height + _GAP)
        sheet.blit(pygame.transform.smoothscale(frame, (width, height)), corner)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--frames", type=int, default=9)
    parser.add_argument("--width", type=int, default=640, help="of a frame in the strip")
    parser.add_argument("--whole", action="store_true", help="also keep each frame, full size")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, scene in all_scenes().items():
        if arguments.names and not any(part in name for part in arguments.names):
            continue
        frames = film(scene, (1280, 720))
        sheet = strip(frames, arguments.frames, arguments.width)
        pygame.image.save(sheet, arguments.folder / f"{name}.png")
        for i, frame in enumerate(frames[::4] if arguments.whole else ()):
            pygame.image.save(frame, arguments.folder / f"{name}-{i:02}.png")
        print(f"{name}: {len(frames) * _TICK:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"ELDRITCH_TABLE_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        main()
