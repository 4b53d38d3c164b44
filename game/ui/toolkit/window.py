"""What each kind of desktop needs of SDL, and a window that fits on it."""

import ctypes
import os
import sys

import pygame

from game.core.errors import InputError
from game.ui.toolkit import theme

Size = tuple[int, int]

_HINTS = {
    # Windows then measures in points and draws in pixels, as macOS and Wayland do.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",  # the list of candidates, for a name in Chinese or Japanese
    # SDL's defaults suit a full-screen action game.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
_LIBDECOR = "libdecor-0.so.0"
_TITLE_BAR, _TASK_BAR = 32, 48  # points; pygame cannot ask for the desktop's free area
_COMFORTABLE = (1280, 720)
_SHARE = 0.85  # of the desktop


def _has_title_bars() -> bool:
    """On GNOME a Wayland window must draw its own, which SDL does with this library."""
    try:
        ctypes.CDLL(_LIBDECOR)
    except OSError:
        return False
    return True


def start_video() -> str:
    """Returns SDL's driver, or "" if it has none. It reads most hints only as it starts."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if os.environ.get("WAYLAND_DISPLAY") and _has_title_bars():
        # SDL would try X11 first, whose windows a scaled Wayland desktop stretches.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        pygame.display.init()
    except pygame.error:
        return ""
    pygame.font.init()
    driver = pygame.display.get_driver()
    if driver == "x11":
        # It is quicker without OpenGL. Wayland and macOS have no other way to show a surface.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver


def sizes_on(desktop: Size) -> tuple[Size, Size]:
    """The window's size as it opens, and its least, in points."""
    free = desktop[0], desktop[1] - _TITLE_BAR - _TASK_BAR
    least = min(free[0], theme.LEAST_SIZE[0]), min(free[1], theme.LEAST_SIZE[1])
    width = max(_COMFORTABLE[0], round(desktop[0] * _SHARE))
    height = max(_COMFORTABLE[1], round(desktop[1] * _SHARE))
    return (min(free[0], width), min(free[1], height)), least


def _desktop() -> Size:
    """The main one, in points."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":  # there SDL gives this one size in pixels
        ratio = ctypes.windll.user32.GetDpiForSystem() / 96
        width, height = round(width / ratio), round(height / ratio)
    return width, height


def open_window(size: Size | None) -> pygame.Window:
    desktop = _desktop()
    fitting, least = sizes_on(desktop)
    size = size or fitting
    position: Size | int = pygame.WINDOWPOS_CENTERED
    if sys.platform == "win32":  # other desktops keep a window clear of their bars
        spare = desktop[1] - _TITLE_BAR - _TASK_BAR - size[1]
        position = max(0, desktop[0] - size[0]) // 2, _TITLE_BAR + max(0, spare) // 2
    try:
        window = pygame.Window(
            "Eldritch Table", size, position, resizable=True, allow_high_dpi=True
        )
        window.minimum_size = least
        window.get_surface()
    except pygame.error as error:
        raise InputError(f"The window cannot be opened: {error}.") from error
    return window


def density(window: pygame.Window) -> float:
    """Pixels to one of the desktop's points, in which SDL gives sizes and the pointer."""
    return window.get_surface().width / window.size[0]


def scale_of(window: pygame.Window, per_cent: int) -> float:
    """Pixels to one of the canvas's points. It never leaves less room than LEAST_SIZE."""
    width, height = window.size
    most = min(width / theme.LEAST_SIZE[0], height / theme.LEAST_SIZE[1])
    wanted = max(1, min(width / theme.ROOMY_SIZE[0], height / theme.ROOMY_SIZE[1])) * per_cent / 100
    return min(most, wanted) * density(window)
