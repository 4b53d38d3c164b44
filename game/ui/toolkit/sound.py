"""Quiet sounds. With no audio device there are none, and that is no error."""

import ctypes
import sys

import pygame

from game.paths import ASSETS
from game.storage.settings import Settings


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        # On Windows, SDL waits eight seconds for a device before it gives up.
        if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
            return
        try:
            pygame.mixer.init(22050, buffer=1024)
            self._sounds = {path.stem: pygame.Sound(path) for path in ASSETS.glob("sounds/*.wav")}
        except pygame.error:
            return
        self.adjust()

    def adjust(self) -> None:
        """Follow the settings."""
        if drone := self._sounds.get("drone"):
            drone.set_volume(self.settings.ambience)
            if not self.settings.ambience:
                drone.stop()
            elif not drone.get_num_channels():
                drone.play(-1, fade_ms=2000)

    def play(self, name: str) -> None:
        if sound := self._sounds.get(name):
            sound.set_volume(self.settings.sounds)
            sound.play()
