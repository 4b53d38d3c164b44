"""Lettering, icons and pictures, each made once for each size."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.toolkit import fonts
from game.ui.toolkit.keeping import STORE, kept

BACKDROP_SIZE = (1920, 1080)  # of title.jpg
_CONTROL = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def forget() -> None:
    """Lets go of all that a table has left, of which a zoom makes much."""
    STORE.clear()
    lettering.cache_clear()
    fonts.forget()


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


@lru_cache(4096)
def width(text: str, face: str, pixels: int) -> int:
    return fonts.measure(printable(text), face, pixels)


@lru_cache(400)  # a line of the log is 20 kB, and four times that at 3840x2160
def lettering(text: str, face: str, pixels: int, colour: str) -> Surface:
    return fonts.render(printable(text), face, pixels, colour)


@lru_cache(512)
def shortened(text: str, face: str, pixels: int, room: int) -> str:
    if width(text, face, pixels) <= room:
        return text
    text = text[:room]
    while text and width(text + "…", face, pixels) > room:
        text = text[:-1].rstrip()
    return text + "…"


@lru_cache(2048)
def wrapped(text: str, face: str, pixels: int, room: int) -> tuple[str, ...]:
    """Words are measured one by one, since they recur and whole lines do not."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        used = 0
        # A sum of words errs by a few pixels, and a font for other letters by more.
        exact = not paragraph.isascii()
        lines.append("")
        for word in paragraph.split():
            longer = f"{lines[-1]} {word}".lstrip()
            used += width(f" {word}" if lines[-1] else word, face, pixels)
            if exact or abs(used - room) < pixels:
                used = width(longer, face, pixels)
            if used <= room:
                lines[-1] = longer
                continue
            if lines[-1]:
                lines.append("")
            # A word too long for any line breaks between letters.
            pieces = [word] if width(word, face, pixels) <= room else list(word)
            for piece in pieces:
                if width(lines[-1] + piece, face, pixels) > room:
                    lines.append("")
                lines[-1] += piece
            used = width(lines[-1], face, pixels)
    return tuple(lines)


@lru_cache(256)
def glyph(icon: str) -> str:
    from fonticon_mdi7 import MDI7

    return str(getattr(MDI7, icon)[-1])


@lru_cache(512)
def exists(name: str) -> bool:
    return (ASSETS / f"{name}.svg").is_file()


def placeholder(name: str) -> str:
    """It is white, and so takes any tint."""
    stand_in = f"placeholders/{PurePosixPath(name).parent}"
    if not exists(stand_in):
        raise FileNotFoundError(f"{ASSETS / name}.svg is missing.")
    return stand_in


def drawing(name: str, size: tuple[int, int]) -> Surface:
    """An SVG under assets/, as large as fits. A sigil, figure or token may have none yet."""
    if not exists(name):
        name = placeholder(name)
    return pygame.image.load_sized_svg(ASSETS / f"{name}.svg", size).convert_alpha()


@kept
def picture(name: str, size: tuple[int, int], tint: str = "") -> Surface:
    if not tint:
        return drawing(name, size)
    image = picture(name, size, "").copy()
    image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return image


@lru_cache(1)
def backdrop(size: tuple[int, int]) -> Surface:
    """Cut to that shape about its middle."""
    if size[0] <= BACKDROP_SIZE[0]:
        image = pygame.image.load(ASSETS / "title.jpg").convert(32)  # and so quicker to stretch
        part = pygame.Rect((0, 0), size).fit(image.get_rect())
        return pygame.transform.smoothscale(image.subsurface(part), size)
    cover = max(size[0] / 1600, size[1] / 900)
    whole = (round(1600 * cover) + 2, round(900 * cover) + 2)
    image, result = pygame.image.load_sized_svg(ASSETS / "title.svg", whole), Surface(size)
    result.blit(image, image.get_rect(center=result.get_rect().center))
    return result


@kept
def veil(size: tuple[int, int], colour: str, alpha: int, radius: int) -> Surface:
    sheet = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(sheet, (*pygame.Color(colour)[:3], alpha), sheet.get_rect(), 0, radius)
    return sheet


@kept
def disc(diameter: int, colour: str) -> Surface:
    sheet = Surface((diameter + 3,) * 2, pygame.SRCALPHA)
    sheet.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.aacircle(sheet, colour, ((diameter + 2) / 2,) * 2, diameter / 2)
    return sheet


@lru_cache(256)
def mix(a: str, b: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(a).lerp(b, share)[:3])
