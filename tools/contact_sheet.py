"""Draw every figure at its real sizes on a coloured base, in colour and in grey.

Usage: python -m tools.contact_sheet SHEET.png
"""

import argparse
import math
from pathlib import Path

import pygame

FIGURES = Path(__file__).resolve().parent.parent / "assets" / "figures"
SIZES = (26, 44)
COLUMNS = 8
CELL_WIDTH, CELL_HEIGHT = 116, 80
GROUND = "#1c2a2c"
LABEL = "#b8b09b"
# Pale bases are among them because bone-white stands out least there.
BASES = ("#3fa65b", "#3f78d8", "#cf4038", "#e6c63c", "#9558cf", "#e38632", "#a9dcec")


def draw_cell(cell: pygame.Surface, figure: Path, colour: str, font: pygame.font.Font) -> None:
    left, floor = 12, CELL_HEIGHT - 26
    for size in SIZES:
        base = pygame.Rect(0, 0, size * 1.1, size * 0.5)
        base.center = (left + size // 2, floor - size // 10)
        pygame.draw.ellipse(cell, colour, base)
        cell.blit(pygame.image.load_sized_svg(figure, (size, size)), (left, floor - size))
        left += size + 10
    label = font.render(figure.stem, True, LABEL)
    cell.blit(label, label.get_rect(midtop=(CELL_WIDTH // 2, floor + 10)))


def contact_sheet(figures: list[Path]) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, 15)
    width, height = COLUMNS * CELL_WIDTH, math.ceil(len(figures) / COLUMNS) * CELL_HEIGHT
    sheet = pygame.Surface((2 * width, height), depth=32)
    sheet.fill(GROUND)
    for index, figure in enumerate(figures):
        row, column = divmod(index, COLUMNS)
        cell = sheet.subsurface(column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)
        draw_cell(cell, figure, BASES[index % len(BASES)], font)
    sheet.blit(pygame.transform.grayscale(sheet.subsurface(0, 0, width, height)), (width, 0))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw every figure on one sheet.")
    parser.add_argument("sheet", type=Path, help="the PNG file to write")
    target = parser.parse_args().sheet
    sheet = contact_sheet(sorted(FIGURES.glob("*.svg")))
    try:
        pygame.image.save(sheet, target)
    except (OSError, pygame.error) as error:
        parser.error(f"cannot write {target}: {error}")


if __name__ == "__main__":
    main()
