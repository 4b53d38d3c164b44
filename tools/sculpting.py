"""Turn a flat drawing into a lit relief. Lengths are in 64ths of the drawing's side."""

from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve

Field: TypeAlias = NDArray[np.floating[Any]]
Mask: TypeAlias = NDArray[np.bool_]

SIDE = 384
UNIT = SIDE / 64
KEY_LIGHT, FILL_LIGHT = (-0.5, -0.62, 0.6), (0.75, 0.25, 0.45)
_COARSE = 3  # a dome is solved on a grid this much coarser


def _blur(field: Field | Mask, reach: float) -> Field:
    blurred: Field = ndimage.gaussian_filter(field.astype(float), reach * UNIT)
    return blurred


def _ramp(field: Field, low: float, high: float) -> Field:
    share: Field = np.clip((field - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def _depth(mask: Mask) -> Field:
    """How far each pixel is inside."""
    depth: Field = ndimage.distance_transform_edt(np.pad(mask, 1))[1:-1, 1:-1] / UNIT
    return depth


def _dome(mask: Mask) -> Field:
    """Blows the shape up like a balloon: a thin limb stays thin, and nothing gets a ridge."""
    side = SIDE // _COARSE
    inside = mask.reshape(side, _COARSE, side, _COARSE).all(axis=(1, 3)).ravel()
    line = sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], (side, side))
    laplacian = sparse.kronsum(line, line, "csr")[inside][:, inside]
    coarse = np.zeros(side * side)
    coarse[inside] = spsolve(laplacian, np.full(inside.sum(), _COARSE**2.0))
    fine = ndimage.zoom(coarse.reshape(side, side), _COARSE, order=1)
    for _ in range(30):
        fine = (ndimage.uniform_filter(fine, 3, mode="constant") + 1 / 3) * mask
    dome: Field = np.sqrt(2 * np.maximum(fine, 0)) / UNIT
    return dome


def _read(drawing: Path) -> tuple[Field, Field, Field]:
    """Its cover, its lightness, and its yellow parts. It stands on the bottom edge."""
    picture = pygame.image.load_sized_svg(drawing, (SIDE, SIDE))
    sheet = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    sheet.blit(picture, picture.get_rect(midbottom=(SIDE // 2, SIDE)))
    pixels = np.frombuffer(pygame.image.tobytes(sheet, "RGBA"), np.uint8).reshape(SIDE, SIDE, 4)
    red, green, blue, cover = np.moveaxis(pixels / 255, 2, 0)
    lightness = np.maximum(np.maximum(red, green), blue) * cover
    return cover, lightness, _ramp(np.minimum(red, green) - blue, 0.25, 0.45) * cover


def _facing(normals: Field, towards: tuple[float, float, float] | Field) -> Field:
    facing: Field = np.clip(normals @ (np.array(towards) / np.linalg.norm(towards)), 0, 1)
    return facing


def _cast_shadow(height: Field) -> Field:
    """What stands between each pixel and the key light."""
    over = np.zeros_like(height)
    for step in range(2, 26, 3):
        nearer = np.pad(height, ((step, 0), (step, 0)))[:SIDE, :SIDE]
        over = np.maximum(over, nearer - height - 1.1 * step / UNIT)
    return _blur(_ramp(over, 0, 1.2), 0.4)


def layers(drawing: Path) -> tuple[Field, Field, Field]:
    """The shade, the highlight and the cover, each from 0 to 1."""
    cover, lightness, glow = _read(drawing)
    drawn = lightness > 0.25
    # The parts swell into the lines between them, which become narrow grooves.
    gap, nearest = ndimage.distance_transform_edt(~drawn, return_indices=True)
    parts = (gap <= 0.3 * UNIT) & (cover > 0.5)
    tone = ndimage.median_filter(lightness, 3)
    tone = ndimage.maximum_filter(tone, 3)[tuple(nearest)] / lightness.max()
    outline = _ramp(_blur(gap <= 1.25 * UNIT, 0.12), 0.2, 0.8)
    whole = ndimage.binary_erosion(cover > 0.5, iterations=6) | (outline > 0.5)
    cover = _ramp(_blur(whole, 0.14), 0.2, 0.8)

    height = 0.55 * _dome(whole) + 0.85 * _dome(parts) + 7 * (tone - 1) * _blur(parts, 0.3)
    height = _blur(height, 0.28)
    down, right = np.gradient(height * UNIT)
    normals = np.dstack([-right, -down, np.ones_like(height)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)

    sunlit = 1 - 0.6 * _cast_shadow(height)
    open_air = 1 - 0.5 * _ramp(_blur(height, 2.2) - height, -0.3, 2.6)
    solid = _ramp(_blur(parts, 0.2), 0.15, 0.85)
    wash = 0.62 + 0.38 * _ramp(_blur(parts, 0.55), 0.5, 1)  # as a painter darkens the folds
    lower = np.linspace(0, 1, SIDE)[:, None]
    key = _facing(normals, KEY_LIGHT)
    shade = 0.33 + 0.86 * key * sunlit + 0.2 * _facing(normals, FILL_LIGHT) ** 2
    shade *= open_air * wash * tone * (1.16 - 0.26 * lower**2) * (0.1 + 0.9 * solid)

    mirror = _facing(normals, np.array(KEY_LIGHT) + np.array((0, 0, 1)))
    gloss = (0.42 * _ramp(mirror, 0.975, 0.997) + 0.17 * mirror**14) * sunlit * (1 - 0.5 * lower)
    rim = _facing(normals, (0.9, -0.3, 0.0)) ** 3 * (1 - _ramp(_depth(whole), 1.5, 3.5))
    highlight = (gloss * tone**2 + 0.1 * key**3 * tone**4 * sunlit + 0.36 * rim) * solid
    highlight += 0.75 * glow + 0.25 * _blur(glow, 1.1)
    return np.clip(shade + glow, 0, 1), np.clip(highlight, 0, 1), cover
