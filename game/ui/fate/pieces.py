"""The figures that stand in one place: a few of each group, and how many it has."""

import pygame
from msgspec import Struct
from pygame import FRect, Surface

from game.fate.position import Position
from game.fate.state import ABYSS, INVESTIGATOR
from game.fate.targets import Figure, FigureKind, Pieces
from game.ui.fate.faces import design_face
from game.ui.fate.figures import figure_of, piece_of
from game.ui.fate.spots import CROWDED, Spots, Stand
from game.ui.table.stage import Lights
from game.ui.toolkit import art, drafts, miniatures, theme
from game.ui.toolkit.canvas import Canvas, Region
from game.ui.toolkit.cards import CardFace
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.miniatures import Miniature, draw_miniature

_KINDS = tuple(FigureKind)
_COUNT = 17  # the height of its plate


class Group(Struct, frozen=True, cache_hash=True):
    """All the figures of one kind and one owner in one place."""

    target: Pieces | Figure
    miniature: Miniature
    n: int
    is_crowded: bool = False  # it shares its stand, and gives way
    would_sweep: bool = False
    card: CardFace | None = None


def groups_of(view: Position) -> list[tuple[Group, ...]]:
    """By place."""
    groups: list[list[Group]] = [[] for _ in view.state.investigators]
    for cult in view.cults:
        crowded = set()
        for kind in _KINDS:
            out = view.figures_out(cult, kind)
            for place in sorted(set(out)):
                target, n = Figure(place, cult, kind), out.count(place)
                design = view.monster_design(cult) if kind is FigureKind.MONSTER else None
                figure, card = figure_of(view, cult, kind), design_face(design) if design else None
                groups[place].append(Group(target, figure, n, place in crowded, card=card))
                crowded.add(place)
        cultist = piece_of(view, cult)
        for place, n in enumerate(view[cult].cultists):
            if n:
                groups[place].append(Group(Pieces(place, cult), cultist, n, place in crowded))
    investigator = piece_of(view, INVESTIGATOR)
    for place, n in enumerate(view.state.investigators):
        if n:
            sweeps = place < ABYSS and view.would_sweep(place)
            pieces = Pieces(place, INVESTIGATOR)
            groups[place].append(Group(pieces, investigator, n, would_sweep=sweeps))
    return [tuple(each) for each in groups]


def stands_of(spots: Spots, group: Group) -> list[Stand]:
    """Of the figures that are shown, the foremost first."""
    target = group.target
    if isinstance(target, Figure):
        return [spots.beast(target.place, target.seat, target.kind, group.is_crowded)]
    file = spots.file(target.place, target.owner)
    return [file[0].beside((0.06, 0.02), CROWDED)] if group.is_crowded else file[: group.n]


def draw_groups(ui: Canvas, spots: Spots, groups: tuple[Group, ...], lights: Lights) -> None:
    if groups:
        ui.cached(_draw_groups, spots, groups, lights.among(group.target for group in groups))


def _draw_groups(ui: Canvas, spots: Spots, groups: tuple[Group, ...], lights: Lights) -> None:
    """From the back to the front, and the counts over all."""
    placed = sorted(((g, stands_of(spots, g)) for g in groups), key=lambda p: p[1][0].foot[1])
    for group, stands in placed:
        light = light_of(lights, group.target)
        for stand in stands if light else ():
            ring = drafts.picture(ui, _ring, light, size=ui.px(stand.height))
            ui.blit(ring, stand.beside((0, 0.04)).foot)
        first, *others = [
            draw_miniature(ui, group.miniature, stand.foot, stand.height) for stand in stands[::-1]
        ]
        ui.add(Region(group.target, first.unionall(others), card=group.card))
    for group, stands in placed:
        if group.n > len(stands) or group.would_sweep:
            _draw_count(ui, group, stands[0])


def light_of(lights: Lights, target: object) -> str:
    """The colour of the edge that shows how it stands, if it stands out."""
    if target in lights.selected or target in lights.marked:
        return theme.BONE
    return theme.GOLD if target in lights.lit else ""


@kept
def _ring(colour: str, pixels: int) -> Surface:
    """Round the base of a figure so high."""
    size = round(1.42 * miniatures.BASE_WIDTH * pixels), round(2.1 * miniatures.BASE_DEPTH * pixels)
    sheet = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA)
    pygame.draw.ellipse(sheet, colour, sheet.get_rect())
    gap = sheet.get_rect().inflate((-0.5 * pixels,) * 2)  # or it would pass for part of the base
    pygame.draw.ellipse(sheet, theme.INK, gap)
    return pygame.transform.smoothscale(sheet, size)


def _draw_count(ui: Canvas, group: Group, stand: Stand) -> None:
    text, ink, fill = str(group.n), theme.BONE, theme.INK
    if group.would_sweep:
        text, ink, fill = f"{text}!", theme.INK, theme.BAD
    number = art.lettering(text, "bold", ui.px(theme.SMALL), ink)
    plate = FRect(0, 0, max(_COUNT - 2, number.width / ui.scale + 6), _COUNT)
    is_figure = isinstance(group.target, Figure)
    plate.center = stand.beside((-0.3, -0.1) if is_figure else (0.24, -0.26)).foot
    ui.box(plate, fill, group.miniature.colour, 6)
    ui.blit(number, plate.center)
