"""What stands among the figures: Gate rings, tokens and army banners."""

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.boards.data import Point
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import ABOVE, BELOW
from game.ui.toolkit.sculpture import plastic

RING_WIDTH = 1.5  # of a Cultist's height
RING_DEPTH = 0.52  # of its own width
BANNER_WIDTH = 0.5  # of its height
_FINE = 3  # shapes are drawn this much larger, for smooth edges
_HALO = 1.45  # of a ring's width


@kept
def _light(colour: str) -> Surface:
    sheet = Surface((64, 64), pygame.SRCALPHA)
    red, green, blue, _ = pygame.Color(colour)
    sheet.fill((red, green, blue, 0))
    for radius in range(31, 19, -1):
        strength = ((32 - radius) / 12) ** 1.7
        pygame.draw.circle(sheet, (red, green, blue, round(255 * strength)), (32, 32), radius)
    return sheet


@kept
def glow(colour: str, width: int, depth: int) -> Surface:
    """A pool of light on the ground, solid out to two thirds of its size."""
    return smoothscale(_light(colour), (width, depth))


def _thickened(face: Surface, step: tuple[int, int], steps: int) -> Surface:
    """With a dark wall from its edge in that direction."""
    solid = Surface((face.width + step[0] * steps, face.height + step[1] * steps), pygame.SRCALPHA)
    wall = face.copy()
    wall.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_MULT)
    solid.blits([(wall, (step[0] * i, step[1] * i)) for i in range(steps, 0, -1)])
    solid.blit(face)
    return solid


@kept
def _ring_face(piece: str, colour: str, side: int) -> Surface:
    """From above. A kind of Gate has its own stonework, and its controller's light within it."""
    face = art.picture(f"tokens/{piece}", (side, side)).copy()
    light = plastic(colour) if colour else theme.BONE
    if colour:
        stone = pygame.transform.grayscale(face)
        stone.blit(stone, special_flags=pygame.BLEND_RGB_ADD)
        stone.fill(light, special_flags=pygame.BLEND_RGB_MULT)
        face = stone
    middle = (side / 2, side / 2)
    pygame.draw.aacircle(face, art.mix(light, "white", 0.65), middle, side * 0.37)
    for step in range(8):
        depth = min(0.95, 0.6 + step / 8 if colour else 0.3 + step / 13)
        pygame.draw.aacircle(
            face, art.mix(light, "black", depth), middle, side * (0.31 - step / 50)
        )
    return face


@kept
def ring_picture(piece: str, colour: str, width: int) -> Surface:
    depth = round(width * RING_DEPTH)
    face = smoothscale(_ring_face(piece, colour, 128 if width < 128 else 320), (width, depth))
    stone = _thickened(face, (0, 1), max(2, width // 16))
    size = round(width * _HALO), round(depth * _HALO * 1.15)
    image = glow(plastic(colour) if colour else "#000000", *size).copy()
    image.fill((255, 255, 255, 170), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(stone, stone.get_rect(center=image.get_rect().center))
    return image


def draw_ring(
    ui: Canvas, piece: str, colour: str, centre: Point, width: float, opacity: float = 1
) -> None:
    """A Gate, to be drawn before its keeper. With no colour it is abandoned."""
    ui.blit(ring_picture(piece, colour, ui.px(width)), centre, opacity)


def _sheet(pixels: int, shadow: float) -> tuple[Surface, int]:
    """As for a miniature, with a shadow this share of it wide. Gives the foot's row too."""
    foot = round(ABOVE * pixels)
    image = Surface((round(1.1 * pixels), foot + round(BELOW * pixels)), pygame.SRCALPHA)
    shade = glow("#000000", round(shadow * pixels), round(shadow * pixels * 0.42)).copy()
    shade.fill((255, 255, 255, 170), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(shade, shade.get_rect(center=(image.width * 0.52, foot + pixels * 0.07)))
    return image, foot


@kept
def token_picture(piece: str, pixels: int) -> Surface:
    """A thick tile, stood on its edge."""
    image, foot = _sheet(pixels, 1.05)
    face = art.picture(f"tokens/{piece}", (round(pixels * 0.92),) * 2)
    tile = _thickened(face, (1, 1), max(2, pixels // 14))
    image.blit(tile, tile.get_rect(midbottom=(image.width / 2, foot + pixels * 0.12)))
    return image


@kept
def banner_picture(sigil: str, colour: str, pixels: int) -> Surface:
    """Flat cloth on a pole, with no base: nothing like a figure."""
    image, foot = _sheet(pixels, 0.6)
    sheet = Surface((image.width * _FINE, image.height * _FINE), pygame.SRCALPHA)
    unit, cloth = pixels * _FINE, plastic(colour)

    def fill(paint: str, *corners: Point) -> None:
        points = [(sheet.width / 2 + x * unit, foot * _FINE + y * unit) for x, y in corners]
        pygame.draw.polygon(sheet, paint, points)
        pygame.draw.lines(sheet, theme.INK, True, points, max(_FINE, unit // 40))

    half = BANNER_WIDTH / 2
    fill(theme.BONE, (0, -0.9), (0.045, -0.82), (0.03, 0.08), (-0.03, 0.08), (-0.045, -0.82))
    fill(cloth, (-half, -0.78), (half, -0.78), (half, -0.12), (0, -0.28), (-half, -0.12))
    fill(theme.BONE, (-0.29, -0.81), (0.29, -0.81), (0.29, -0.74), (-0.29, -0.74))
    image.blit(smoothscale(sheet, image.size))
    side = round(pixels * 0.42)
    if sigil:
        mark = art.picture(sigil, (side, side), theme.INK)
    else:  # of nobody's units, or of several armies
        mark = art.lettering(art.glyph("sword_cross"), "icon", side, theme.INK)
    image.blit(mark, mark.get_rect(center=(image.width / 2, foot - pixels * 0.52)))
    return image
