"""The real window on real desktops, clicked from outside."""

import os
import sys

import pygame
import pytest

from game.catalog import GAMES
from game.ui.toolkit import theme
from game.ui.toolkit.window import sizes_on
from tools import play_by_clicks
from tools.desktops import eventually, running, x11

PROGRAM = [sys.executable, "-m", "game"]


@pytest.mark.parametrize(
    ("kind", "game"), [*(("wayland", g) for g in GAMES), ("wayland-2x", "fate")]
)
def test_a_game_opens_under_weston_with_no_x_and_is_sharp_and_takes_clicks(needs, kind, game):
    needs("Xvfb", "xdotool", "weston", "import")
    clicks, answers = play_by_clicks.play(PROGRAM, kind, game, decisions=2)
    assert clicks >= 2 and answers >= 2


def test_a_double_clicked_file_that_cannot_be_opened_says_so_in_the_window(
    needs, open_window, home, tmp_path
):
    needs("Xvfb", "xdotool", "import")
    (path := tmp_path / "Friday.eldritch").write_text("junk")
    expected = open_window((1280, 640))
    expected.send((pygame.DROPFILE, {"file": str(path)}))
    expected.wait()
    assert "Friday.eldritch is not an Eldritch Table save" in expected.text
    # The window is centred, and 80 points are left for the desktop's bars.
    screen = pygame.Surface((1280, 720))
    screen.blit(expected.app.window.get_surface(), (0, 40))
    with x11(screen.size) as desktop:
        desktop.xdotool("mousemove", 5, 5)
        environment = desktop.environment | {"ELDRITCH_TABLE_HOME": str(home)}
        with running([*PROGRAM, str(path)], environment):
            assert eventually(lambda: desktop.likeness(screen) > 0.99)


@pytest.mark.parametrize(
    ("desktop", "opens", "least"),
    [
        ((1366, 768), (1280, 688), theme.LEAST_SIZE),
        ((1280, 720), (1280, 640), theme.LEAST_SIZE),  # 1920x1080 at 150%
        ((1920, 1080), (1632, 918), theme.LEAST_SIZE),
        ((1093, 614), (1093, 534), (1093, 534)),  # 1366x768 at 125%
    ],
)
def test_the_window_opens_at_a_size_that_fits_between_the_bars(desktop, opens, least):
    assert sizes_on(desktop) == (opens, least)


def test_sdl_has_the_dpi_hints_before_it_starts_and_keeps_its_framebuffer(monkeypatch):
    from game.cli import main

    at_start = []
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if "SDL" not in k})

    def init():
        at_start.append(dict(os.environ))
        raise pygame.error

    monkeypatch.setattr(pygame.display, "init", init)
    assert main([]) == 1
    assert at_start[0]["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert at_start[0]["SDL_WINDOWS_DPI_SCALING"] == "1"
    assert "SDL_FRAMEBUFFER_ACCELERATION" not in at_start[0]
