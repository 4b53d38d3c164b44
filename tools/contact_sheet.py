"""Draw every miniature, large and at its sizes on the board, in colour and in grey.

Usage: python -m tools.contact_sheet SHEET.png [--size PIXELS] [PART_OF_A_NAME ...]
"""

import argparse
import math
from itertools import cycle
from pathlib import Path

import pygame

from game.paths import ASSETS
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import OCTAGON, ROUND, SQUARE, Miniature, standing
from tools.bake_miniatures import wanted

WIDTH = 1600
SMALL = ((29, ROUND), (42, SQUARE))


def contact_sheet(pictures: list[str], size: int) -> pygame.Surface:
    font = pygame.font.Font(None, 16)
    width, height = round(1.1 * size) + 50, max(round(1.3 * size), 150) + 14
    columns = max(1, WIDTH // width)
    sheet = pygame.Surface((columns * width, math.ceil(len(pictures) / columns) * height))
    sheet.fill(theme.RAISED)
    sigils = cycle(f"sigils/{path.stem}" for path in sorted(ASSETS.glob("sigils/*.svg")))
    looks = zip(pictures, cycle(theme.SEAT_COLOURS), sigils)
    for index, (picture, colour, sigil) in enumerate(looks):
        row, column = divmod(index, columns)
        cell = sheet.subsurface(column * width, row * height, width, height)
        cell.blit(standing(Miniature(picture, colour, sigil, OCTAGON), size))
        top = 0
        for pixels, base in SMALL:
            small = standing(Miniature(picture, colour, sigil, base), pixels)
            top = cell.blit(small, (width - 50, top)).bottom
        cell.blit(pygame.transform.grayscale(small), (width - 50, top))
        cell.blit(font.render(picture, True, theme.DIM), (4, height - 14))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw every miniature on one sheet.")
    parser.add_argument("sheet", type=Path, help="the PNG file to write")
    parser.add_argument("only", nargs="*", help="parts of the names to show")
    parser.add_argument("--size", type=int, default=110, help="of the large figures, in pixels")
    asked = parser.parse_intermixed_args()
    names = [path.relative_to(ASSETS).with_suffix("").as_posix() for path in wanted(ASSETS)]
    pictures = [name for name in names if any(part in name for part in asked.only or [""])]
    pygame.font.init()
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
    try:
        pygame.image.save(contact_sheet(pictures, asked.size), asked.sheet)
    except (OSError, pygame.error) as error:
        parser.error(f"cannot write {asked.sheet}: {error}")


if __name__ == "__main__":
    main()
