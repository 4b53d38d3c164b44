"""Real desktops with no screen, for the tests and for `play_by_clicks`: X11, and Wayland."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import pygame

T = TypeVar("T")
Size = tuple[int, int]


def eventually(attempt: Callable[[], T], seconds: float = 90) -> T:
    stop = time.monotonic() + seconds
    while not (result := attempt()):
        if time.monotonic() > stop:
            raise TimeoutError(f"Still waiting after {seconds} s.")
        time.sleep(0.1)
    return result


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdout=pipe, text=True, cwd="/") as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass
class Desktop:
    display: str  # the X server that takes the clicks and shows the picture
    environment: dict[str, str]  # all that a program needs to open a window there

    def xdotool(self, *words: object) -> str:
        command, environment = ["xdotool", *map(str, words)], os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def click(self, x: float, y: float) -> None:
        self.xdotool("mousemove", round(x), round(y), "sleep", 0.05, "click", 1)

    def picture(self) -> pygame.Surface:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "screen.bmp")
            command = ["import", "-display", self.display, "-window", "root", f"BMP3:{path}"]
            subprocess.run(command, check=True)
            return pygame.image.load(path)

    def likeness(self, expected: pygame.Surface) -> float:
        """The share of the screen's pixels that are exactly as expected."""
        seen, wanted = (pygame.Surface(expected.size, depth=32) for _ in range(2))
        seen.blit(self.picture())
        wanted.blit(expected)
        same = pygame.mask.from_threshold(seen, "black", (1, 1, 1, 255), wanted)
        return same.count() / (expected.width * expected.height)


@contextmanager
def x11(size: Size) -> Iterator[Desktop]:
    """With no window manager, so a window as large as the screen lies exactly on it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with running(command, dict(os.environ)) as server:
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        yield Desktop(display, {"DISPLAY": display})


@contextmanager
def wayland(size: Size, scale: int = 1) -> Iterator[Desktop]:
    """Weston, which gives a window its whole screen. `size` is in points.

    It shows itself on an X server of its own, about which the program is told nothing.
    """
    with x11((size[0] * scale, size[1] * scale)) as host, tempfile.TemporaryDirectory() as folder:
        own = {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "table"}
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"]
        command += ["--socket=table", "--no-config", f"--log={folder}/log", "--idle-time=0"]
        command += [f"--width={size[0]}", f"--height={size[1]}", f"--scale={scale}"]
        with running(command, os.environ | host.environment | {"XDG_RUNTIME_DIR": folder}):
            eventually(Path(folder, "table").exists)
            yield Desktop(host.display, own)
