"""A figure needs one drawing and one command, and is lit, coloured and based at any size."""

import shutil

import pygame
import pytest

from game.paths import ASSETS
from game.ui.toolkit import miniatures, sculpture
from tools import bake_miniatures


def test_every_drawing_is_baked_as_it_is_now():
    advice = "Run: python -m tools.bake_miniatures"
    assert ASSETS / "figures/acolyte.svg" in bake_miniatures.wanted(ASSETS)
    assert not bake_miniatures.stale(ASSETS), advice
    assert not bake_miniatures.orphans(ASSETS), advice


def test_one_command_bakes_a_new_drawing_again_when_it_changes_and_clears_up_after_it(tmp_path):
    drawing = tmp_path / "figures/hound.svg"
    drawing.parent.mkdir()
    shutil.copy(ASSETS / "figures/acolyte.svg", drawing)
    assert bake_miniatures.stale(tmp_path) == [drawing]
    bake_miniatures.update(tmp_path)
    assert not bake_miniatures.stale(tmp_path)

    # The lighting is still the one that the shipped bakes were made with.
    fresh = pygame.image.load(tmp_path / "miniatures/figures/hound-128.png")
    shipped = pygame.image.load(ASSETS / "miniatures/figures/acolyte-128.png")
    pairs = zip(pygame.image.tobytes(fresh, "RGB"), pygame.image.tobytes(shipped, "RGB"))
    assert sum(a != b for a, b in pairs) < 100

    drawing.write_bytes(drawing.read_text().replace("\n", "\r\n").encode())
    assert not bake_miniatures.stale(tmp_path)
    shutil.copy(ASSETS / "figures/ghoul.svg", drawing)
    assert bake_miniatures.stale(tmp_path) == [drawing]
    drawing.unlink()
    assert len(bake_miniatures.orphans(tmp_path)) == 2
    bake_miniatures.update(tmp_path)
    assert not list(tmp_path.rglob("*.png"))


@pytest.mark.parametrize("pixels", [26, 400])
def test_a_unit_with_no_drawing_is_the_placeholder(open_window, pixels):
    open_window()
    unknown, placeholder, known = (
        pygame.image.tobytes(miniatures.sculpt(name, "#40c080", pixels), "RGBA")
        for name in ("figures/tindalos", sculpture.PLACEHOLDER, "figures/ghoul")
    )
    assert unknown == placeholder != known
