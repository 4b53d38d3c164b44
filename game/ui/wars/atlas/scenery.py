"""The drawings that stand on an area's ground: scattered motifs, and its symbols' landmarks."""

import math
import random
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.data import Area
from game.paths import ASSETS
from game.ui.toolkit import art
from game.ui.wars.atlas.grounds import band_at, grounds_of, seed_of, span_of
from game.wars.game import Wars

_LANDMARK_WIDTHS = (210, 180, 155, 130, 110, 90, 70)
_MOTIF_WIDTHS = (38, 48, 60)


@lru_cache(maxsize=160)
def _drawing(name: str, width: int) -> Surface:
    name = f"terrain/{name}"
    if not art.exists(name):
        name = art.placeholder(name)
    return pygame.image.load_sized_svg(ASSETS / f"{name}.svg", (max(2, width),) * 2)


class Plot:
    """An area's own patch of the picture. A unit is one pixel of a 2000x1000 board."""

    def __init__(self, area: Area, layer: Surface, corner: Vector2, scale: float, unit: float):
        self.area, self.layer, self.unit = area, layer, unit
        self.top, self.bottom = (y * scale - corner.y for y in span_of(area))
        self.inside = pygame.mask.from_surface(layer)
        self.name = self._box(Vector2(area.label) * scale - corner, 170, 56)
        self.pieces = [
            self._box(Vector2(area.gate) * scale - corner, 70, 66),
            self._box(Vector2(area.units) * scale - corner, 120, 56),
        ]

    def _box(self, centre: Vector2, width: float, height: float) -> FRect:
        return FRect(0, 0, width * self.unit, height * self.unit).move_to(center=centre)

    def _holds(self, *points: tuple[float, float]) -> bool:
        bounds = self.layer.get_rect()
        return all(bounds.collidepoint(p) and self.inside.get_at(p) for p in points)

    def _places(self, gap: float) -> list[Vector2]:
        step = max(1.0, gap * self.unit)
        return [
            Vector2(column + row % 2 / 2, row + 0.5) * step
            for row in range(math.ceil(self.layer.height / step))
            for column in range(math.ceil(self.layer.width / step))
        ]

    def _site(self) -> FRect | None:
        """The largest room for a landmark near the name, clear of it and of the pieces."""
        taken = [self.name, *self.pieces]
        distance = Vector2(self.name.center).distance_to
        places = sorted((p for p in self._places(9) if distance(p) < 300 * self.unit), key=distance)
        for width in _LANDMARK_WIDTHS:
            box = self._box(Vector2(), width, width * 0.8)
            for place in places:
                box.center = place.x, place.y
                body = box.scale_by(0.9)  # a drawing does not fill its corners
                if body.collidelist(taken) < 0 and self._holds(
                    box.midtop, body.midleft, body.midright, box.bottomleft, box.bottomright
                ):
                    return box
        return None

    def furnish(self, landmarks: bool) -> None:
        sites = []
        for symbol in Wars.legend.symbols_in(self.area):
            if landmarks and symbol.landmark:
                site = self._site() or self._box(Vector2(self.name.midbottom), 130, 104)
                sites.append((symbol.landmark, site))
        self._scatter([site for _, site in sites])
        for name, site in sites:
            self.layer.blit(_drawing(name, round(site.width)), site)

    def _scatter(self, clear: list[FRect]) -> None:
        grounds, dice = grounds_of(self.area), random.Random(seed_of(self.area))
        if not all(ground.motifs for ground in grounds):
            return
        for place in self._places(56 if self.area.ocean else 42):
            place += Vector2(dice.uniform(-14, 14), dice.uniform(-12, 12)) * self.unit
            share = (place.y - self.top) / max(1, self.bottom - self.top)
            motifs = band_at(share, grounds).motifs.split()
            name, width = dice.choice([motifs[0], *motifs]), dice.choice(_MOTIF_WIDTHS)
            box = self._box(place, width * 0.7, width * 0.6)
            if dice.random() < 0.25 or box.collidelist(clear) >= 0:
                continue
            if self._holds(box.midtop, box.midleft, box.midright, box.bottomleft, box.bottomright):
                drawing = _drawing(name, round(width * self.unit))
                drawing.set_alpha(self._strength(place))
                self.layer.blit(drawing, drawing.get_rect(center=place))

    def _strength(self, place: Vector2) -> int:
        """Scenery fades where it would compete with the name or the pieces."""
        if self.name.collidepoint(place):
            return 45
        return 115 if any(box.collidepoint(place) for box in self.pieces) else 185
