"""Quiet sounds. With no audio device there are none, and that is no error."""

import ctypes
import math
import sys
import time

import pygame

from game.paths import ASSETS
from game.storage.settings import Settings

_APART = 0.07  # seconds: the same sound any sooner would only be louder
_FADE_MS = 40


def _open_device() -> bool:
    # On Windows, SDL waits eight seconds for a device before it gives up.
    if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
        return False
    try:
        pygame.mixer.init(22050)
    except pygame.error:
        return False
    return True


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._has_device = _open_device()
        self._loaded: dict[str, pygame.Sound] = {}
        self._started: dict[str, float] = {}
        self.adjust()

    def _sound(self, name: str) -> pygame.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.Sound(ASSETS / f"sounds/{name}.wav")
        return self._loaded[name]

    def adjust(self) -> None:
        """Follow the settings."""
        if not self._has_device:
            return
        drone = self._sound("drone")
        drone.set_volume(self.settings.ambience)
        if not self.settings.ambience:
            drone.stop()
        elif not drone.get_num_channels():
            drone.play(-1, fade_ms=2000)

    def play(self, name: str) -> None:
        """It takes over from itself, if it is still sounding."""
        now = time.monotonic()
        is_too_soon = now - self._started.get(name, -math.inf) < _APART
        if not (name and self._has_device and self.settings.sounds) or is_too_soon:
            return
        self._started[name] = now
        sound = self._sound(name)
        sound.fadeout(_FADE_MS)
        sound.set_volume(self.settings.sounds)
        sound.play()
