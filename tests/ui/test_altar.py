import pygame
import pytest

from game.boards.data import LOCATIONS, FateBoard, Place
from game.ui.fate.altar import paint
from game.ui.toolkit import theme


def triangle(name, left):
    shape = ((left, 20), (left + 180, 20), (left, 200))
    return Place(name, shape, (left + 60, 80))


BOARD = FateBoard(
    title="Triangles",
    players=(1, 4),
    size=(1440, 220),
    locations=tuple(triangle(name, 20 + 200 * i) for i, name in enumerate(LOCATIONS)),
    abyss=triangle("The Pit", 1220),
)


@pytest.mark.parametrize("scale", [0.5, 1.25])
def test_each_place_has_its_own_picture_cut_to_its_shape(scale):
    surface = paint(BOARD, scale)
    assert surface.size == (1440 * scale, 220 * scale)
    ground, middles = pygame.Color(theme.GROUND), set()
    for place in (*BOARD.locations, BOARD.abyss):
        x, y = place.centre
        middles.add(tuple(surface.get_at((int(x * scale), int(y * scale)))))
        assert surface.get_at((int((x + 70) * scale), int((y + 70) * scale))) == ground
    assert len(middles - {tuple(ground)}) == 7
