"""The fonts, and one line of text in any script.

pygame draws a line in one font and one direction, so a line is cut into runs that each have one.
"""

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Font, Surface, freetype

# Each script's Noto font, with the ISO 15924 code by which its letters are joined.
_SCRIPTS = {
    "Arabic": "Arab",
    "Hebrew": "Hebr",
    "Armenian": "Armn",
    "Georgian": "Geor",
    "Ethiopic": "Ethi",
    "Devanagari": "Deva",
    "Bengali": "Beng",
    "Gujarati": "Gujr",
    "Gurmukhi": "Guru",
    "Kannada": "Knda",
    "Malayalam": "Mlym",
    "Oriya": "Orya",
    "Sinhala": "Sinh",
    "Tamil": "Taml",
    "Telugu": "Telu",
    "Thai": "Thai",
    "Lao": "Laoo",
    "Khmer": "Khmr",
    "Myanmar": "Mymr",
}
# In the order in which they stand in for a font that lacks a letter.
_FALLBACKS = {
    "body": ("fontpkg_pt_serif", "files/PT_Serif-Web-Regular.ttf"),
    "wide": ("fontpkg_eb_garamond", "files/EBGaramond[wght].ttf"),
    "emoji": ("manimgx_fonts", "NotoEmoji[wght].ttf"),
    "cjk": ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    **{script: ("manimgx_fonts", f"NotoSans{script}[wght].ttf") for script in _SCRIPTS},
    "sans": ("manimgx_fonts", "NotoSans[wght].ttf"),
    "symbols": ("manimgx_fonts", "NotoSansSymbols[wght].ttf"),
}
FONTS = {
    "bold": ("fontpkg_pt_serif", "files/PT_Serif-Web-Bold.ttf"),
    "title": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "icon": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
    **_FALLBACKS,
}


class Run(NamedTuple):
    text: str
    face: str
    leftward: bool = False


def font_file(face: str) -> Path:
    package, file = FONTS[face]
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / file


@lru_cache(96)
def _font(face: str, pixels: int, leftward: bool = False) -> Font:
    font = Font(font_file(face), round(pixels * 1.1) if face == "wide" else pixels)
    if face in _SCRIPTS:
        font.set_script(_SCRIPTS[face])
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def forget() -> None:
    """Each size holds the letters that it has drawn."""
    _font.cache_clear()


@cache
def _repertoire(face: str) -> freetype.Font:
    """Only pygame's other font module can tell that a glyph is missing."""
    freetype.init()
    return freetype.Font(font_file(face), 16)


@lru_cache(8192)
def has_glyph(face: str, letter: str) -> bool:
    return _repertoire(face).get_metrics(letter)[0] is not None


def _clusters(text: str) -> list[str]:
    """Each letter with the accents and joiners that follow it."""
    clusters: list[str] = []
    for letter in text:
        if clusters and unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf"):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _is_leftward(cluster: str) -> bool:
    return unicodedata.bidirectional(cluster[0]) in ("R", "AL")


def _as_seen(clusters: list[str]) -> list[str]:
    """From left to right, in a line that is read from the left."""
    if not any(map(_is_leftward, clusters)):
        return clusters
    from bidi import get_display

    # Only the first letters are reordered, or accents would part from them.
    seen = get_display("".join(cluster[0] for cluster in clusters), base_dir="L")
    waiting: dict[str, list[str]] = {}
    for cluster in clusters:
        waiting.setdefault(cluster[0], []).append(cluster)
    return [waiting[c].pop(-1 if _is_leftward(c) else 0) if waiting.get(c) else c for c in seen]


@lru_cache(1024)
def runs(text: str, face: str) -> tuple[Run, ...]:
    """From left to right."""
    if text.isascii() or face == "icon":
        return (Run(text, face),)
    text = unicodedata.normalize("NFC", text)
    if all(has_glyph(face, letter) for letter in text):
        return (Run(text, face),)
    # One font for all the Latin, Greek and Cyrillic, if any has them all.
    main = max((face, "body", "wide"), key=lambda f: sum(has_glyph(f, c) for c in text))

    def style(cluster: str) -> tuple[str, bool]:
        faces = (f for f in (main, *_FALLBACKS) if has_glyph(f, cluster[0]))
        return next(faces, main), _is_leftward(cluster)

    found = []
    for (run_face, leftward), group in groupby(_as_seen(_clusters(text)), style):
        clusters = list(group)
        found.append(Run("".join(clusters[::-1] if leftward else clusters), run_face, leftward))
    return tuple(found)


def measure(text: str, face: str, pixels: int) -> int:
    return sum(_font(r.face, pixels, r.leftward).size(r.text)[0] for r in runs(text, face))


def _rendered(font: Font, text: str, colour: str) -> Surface:
    try:
        return font.render(text, True, colour)
    except pygame.error:  # the text has no width
        return Surface((0, 0))


def render(text: str, face: str, pixels: int, colour: str) -> Surface:
    """Whatever the scripts, the picture's middle is that of a line in `face`."""
    own, parts = _font(face, pixels), runs(text, face)
    if parts == (Run(text, face),):
        return _rendered(own, text, colour)
    margin = pixels // 2  # other scripts reach higher and lower
    line = Surface((measure(text, face, pixels), own.get_height() + 2 * margin), pygame.SRCALPHA)
    x = 0
    for run in parts:
        font = _font(run.face, pixels, run.leftward)
        image = _rendered(font, run.text, colour)
        line.blit(image, (x, margin + own.get_ascent() - font.get_ascent()))
        x += image.width
    return line
