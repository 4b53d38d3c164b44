"""A drawing that is missing has a placeholder, and nothing that is shipped needs one."""

import re
from pathlib import Path

import pytest
from pygame import Surface

import game
from game.boards.data import GLYPHS
from game.catalog import GAMES
from game.ui.toolkit import art
from game.ui.toolkit.canvas import Canvas
from game.wars.model.pieces import PIECES
from game.wars.model.units import KINDS

FOLDERS = ("sigils", "figures", "tokens")


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_missing_drawing_is_a_placeholder_in_the_given_colour(open_window, folder):
    open_window()
    ui, surface = Canvas(), Surface((64, 64))
    ui.begin(surface, 1)
    ui.icon(f"{folder}/tindalos", (32, 32), 64, "#40c080")
    ui.finish()
    # By hue, since a figure is lit.
    shades = (surface.get_at((x, y)).hsva for x in range(64) for y in range(64))
    coloured = sum(abs(hue - 150) < 4 and value > 40 for hue, _, value, _ in shades)
    assert 0.2 < coloured / 64**2 < 0.8


def test_any_other_missing_drawing_is_an_error():
    with pytest.raises(FileNotFoundError, match="tindalos"):
        art.drawing("covers/tindalos", (64, 64))


def test_nothing_that_is_shipped_needs_a_placeholder():
    source = " ".join(p.read_text("utf-8") for p in Path(game.__file__).parent.rglob("*.py"))
    named = re.findall(rf'"((?:{"|".join(FOLDERS)})/[a-z-]+)"', source)
    wanted = [
        *named,
        *(f"sigils/{faction}" for faction in GAMES["wars"].factions),
        *(f"figures/{kind}" for kind in KINDS),
        *(f"tokens/{token}" for token in (*PIECES, *GLYPHS)),
    ]
    assert "tokens/power" in named
    assert not [name for name in wanted if not art.exists(name)]
