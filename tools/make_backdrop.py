"""Renders title.svg, which is too slow to draw at each start: python -m tools.make_backdrop"""

import pygame

from game.paths import ASSETS
from game.ui.toolkit.art import BACKDROP_SIZE

if __name__ == "__main__":
    picture = pygame.image.load_sized_svg(ASSETS / "title.svg", BACKDROP_SIZE)
    pygame.image.save(picture, ASSETS / "title.jpg")
