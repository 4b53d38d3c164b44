"""A figure needs one drawing and one command, and is lit, coloured and based at any size."""

import shutil
from itertools import combinations, product

import pygame
import pytest

from game.core.moves import Verb
from game.paths import ASSETS
from game.ui.toolkit import miniatures, sculpture, theme
from game.ui.toolkit.miniatures import Miniature, Shape, standing
from game.wars.game import Wars
from tests.wars.scenario import METHANE, table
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


def grey(picture):
    ground = pygame.Surface(picture.size)
    ground.fill(theme.RAISED)
    ground.blit(picture)
    return pygame.image.tobytes(pygame.transform.grayscale(ground), "RGB")[::3]


def unlike(a, b):
    """How many pixels differ by a quarter of the way from black to white."""
    return sum(abs(x - y) >= 64 for x, y in zip(a, b, strict=True))


@pytest.mark.parametrize("pixels", [20, 29, 42])
def test_every_factions_cultist_is_unlike_the_others_in_grey(open_window, pixels):
    open_window()
    looks = {
        id_: grey(standing(Miniature("figures/acolyte", faction.colour, f"sigils/{id_}"), pixels))
        for id_, faction in Wars.all_factions.items()
    }
    assert len(looks) == 11
    assert not [(a, b) for a, b in combinations(looks, 2) if unlike(looks[a], looks[b]) < 20]


def test_every_shape_of_base_is_unlike_the_others_in_grey(open_window):
    open_window()
    looks = {s: grey(standing(Miniature("figures/acolyte", "#d9483f", "", s), 42)) for s in Shape}
    assert not [(a, b) for a, b in combinations(looks, 2) if unlike(looks[a], looks[b]) < 20]


@pytest.mark.parametrize("colour", ["#000000", "#101040", "#600000", "#ffffff"])
def test_a_figure_of_any_colour_is_lighter_than_the_board(open_window, colour):
    open_window()
    figure = pygame.transform.grayscale(miniatures.sculpt("figures/shoggoth", colour, 42))
    assert pygame.transform.average_color(figure, consider_alpha=True)[0] > 80


@pytest.mark.parametrize("pixels", [1, 2, 7, 128, 129, 700])
def test_a_miniature_stays_within_its_bounds_at_any_size(open_window, pixels):
    open_window()
    for shape, is_lying in product(Shape, (False, True)):
        miniature = Miniature("figures/cthulhu", "#4fae5c", "sigils/opener", shape, is_lying)
        solid = standing(miniature, pixels).get_bounding_rect(200)
        room = miniatures.bounds((0, 0), pixels)
        assert solid.w <= room.w + 1 and solid.h <= room.h + 1
        assert solid.w >= room.w * 0.9 or pixels < 128


def test_a_summon_button_shows_its_figure_in_the_seats_colour(open_window):
    mouse = open_window().sit(table({METHANE: "GC: Gate, Acolyte"}).host)
    x, y = mouse.find(Verb("summon", "shoggoth"))
    red, green, blue, _ = pygame.transform.average_color(
        mouse.app.canvas.surface, (x - 6, y - 10, 12, 12)
    )
    assert green > 1.4 * max(red, blue)
