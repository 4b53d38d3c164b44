"""A map's own artwork: its tile and image layers, as Tiled draws them."""

import io

import pygame
from pygame import Surface

from game.boards.data import Board, Stamp


def paint_stamps(surface: Surface, board: Board, scale: float, hexagonal: bool = False) -> None:
    images: list[Surface | None] = []
    for data in board.images:
        try:
            images.append(pygame.image.load(io.BytesIO(data)).convert_alpha())
        except pygame.error:  # artwork is no part of the rules, so play goes on without it
            images.append(None)
    pieces: dict[object, Surface] = {}  # most stamps of a tile layer are alike
    for stamp in board.stamps:
        x, y, w, h = (value * scale for value in stamp.target)
        image = images[stamp.image]
        if not image or not (min(w, h) >= 0.5 and max(w, h) <= 4 * max(surface.size)):
            continue
        if crop := image.get_rect().clip(stamp.source):
            size = round(w + 0.5), round(h + 0.5)
            look = stamp.image, stamp.source, size, stamp.flips, stamp.rotation
            if look not in pieces:
                pieces[look] = _turned(image.subsurface(crop), stamp, size, hexagonal)
            piece = pieces[look]
            piece.set_alpha(round(255 * stamp.opacity))
            # An object turns about its bottom left corner.
            centre = pygame.Vector2(x, y + h) + pygame.Vector2(w / 2, -h / 2).rotate(stamp.rotation)
            surface.blit(piece, piece.get_rect(center=centre))


def _turned(piece: Surface, stamp: Stamp, size: tuple[int, int], hexagonal: bool) -> Surface:
    angle = stamp.rotation
    if hexagonal:
        if stamp.flips & 2:
            angle += 60
        if stamp.flips & 1:
            angle += 120
    elif stamp.flips & 2:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, 90), False, True)
    piece = pygame.transform.flip(piece, bool(stamp.flips & 8), bool(stamp.flips & 4))
    piece = pygame.transform.smoothscale(piece, size)
    return pygame.transform.rotozoom(piece, -angle, 1) if angle else piece
