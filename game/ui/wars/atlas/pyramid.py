"""A stepped relief: facets that climb from its outline to a well at the summit."""

import random
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.boards.data import Point

_LIGHT = Vector2(-0.6, -0.8)
_COURSES = 9
_MOST_FACETS = 8


def _corners(points: list[Point]) -> list[Vector2]:
    """The convex hull, clockwise, cut down to its sharpest corners."""
    ordered = [Vector2(point) for point in sorted(set(points))]
    hull: list[Vector2] = []
    for run in (ordered, ordered[::-1]):
        half: list[Vector2] = []
        for point in run:
            while len(half) > 1 and (half[-1] - half[-2]).cross(point - half[-1]) <= 0:
                half.pop()
            half.append(point)
        hull += half[:-1]
    while len(hull) > _MOST_FACETS:
        bends = [
            (point - hull[i - 1]).cross(hull[(i + 1) % len(hull)] - point)
            for i, point in enumerate(hull)
        ]
        del hull[bends.index(min(bends))]
    return hull


def _level(value: float) -> tuple[int, int, int]:
    grey = max(0, min(255, round(value)))
    return grey, grey, grey


def carve(field: Surface, slopes: list[Point], peak: list[Point], unit: float) -> None:
    """Draw its light and shade on a mid-grey field."""
    base, top = _corners(slopes + peak), _corners(peak)
    if len(base) < 3:
        return
    summit = sum(top or base, Vector2()) / len(top or base)
    dice = random.Random(4)
    for a, b in pairwise([*base, base[0]]):
        high_a, high_b = (min(top or [summit], key=foot.distance_to) for foot in (a, b))
        light = 100 + 30 * (b - a).normalize().rotate(-90).dot(_LIGHT)
        # Courses below the first fill an outline that bulges beyond its corners.
        for course in range(-2, _COURSES):
            low, high = (
                (a + (high_a - a) * rise, b + (high_b - b) * rise)
                for rise in (course / _COURSES, (course + 1) / _COURSES)
            )
            _lay_course(field, low, high, light + course * 3, unit, dice)
        pygame.draw.aaline(field, _level(light + 50), a, high_a)
    if len(top) > 2:
        _sink_well(field, top, summit)


def _lay_course(
    field: Surface,
    low: tuple[Vector2, Vector2],
    high: tuple[Vector2, Vector2],
    light: float,
    unit: float,
    dice: random.Random,
) -> None:
    blocks = max(1, round(low[0].distance_to(low[1]) / (42 * unit)))
    joints = [0, *((i + dice.uniform(-0.3, 0.3)) / blocks for i in range(1, blocks)), 1]
    for start, end in pairwise(joints):
        block = [low[0].lerp(low[1], start), low[0].lerp(low[1], end)]
        block += [high[0].lerp(high[1], end), high[0].lerp(high[1], start)]
        pygame.draw.polygon(field, _level(light + dice.uniform(-7, 7)), block)
        pygame.draw.aaline(field, _level(light * 0.8), block[0], block[3])
    pygame.draw.aaline(field, _level(light * 0.66), *low, max(1, round(2.5 * unit)))
    pygame.draw.aaline(field, _level(light * 1.22), *low)


def _sink_well(field: Surface, rim: list[Vector2], centre: Vector2) -> None:
    """Steps going down to a lidless eye."""
    for step in range(5):
        ring = [corner.lerp(centre, step * 0.1) for corner in rim]
        for a, b in pairwise([*ring, ring[0]]):
            facing = (b - a).normalize().rotate(90).dot(_LIGHT)
            pygame.draw.polygon(field, _level(175 - step * 30 + 28 * facing), (a, b, centre))
        pygame.draw.aalines(field, _level(225 - step * 30), True, ring)
    radius = min(corner.distance_to(centre) for corner in rim) * 0.42
    for ring_number in range(12):
        pygame.draw.aacircle(
            field, _level(50 + ring_number * 11), centre, radius * (1 - ring_number / 16)
        )
    edge = [Vector2((1 - (i / 8) ** 2) * 0.2, i / 10) * radius for i in range(-8, 8)]
    pupil = [centre + side * point for side in (1, -1) for point in edge]
    pygame.draw.polygon(field, _level(45), pupil)
    pygame.draw.aalines(field, _level(45), True, pupil)
