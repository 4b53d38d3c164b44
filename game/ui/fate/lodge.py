"""A cult's mat: its god, Summon Track, figures, Raid, Curses and cards."""

import pygame
from msgspec import Struct
from pygame import Surface

from game.fate.cards import card_id
from game.fate.position import TRACK, Position
from game.fate.state import LODGE, UNSEEN, Rule
from game.fate.targets import Site, Zone
from game.ui.fate.cards import OnShow, ShownCard, draw_shown
from game.ui.fate.faces import design_face, god_picture, side_of
from game.ui.fate.figures import colour_of, piece_of, sigil_of
from game.ui.fate.mat import Mat
from game.ui.fate.pieces import Group, draw_groups, light_of
from game.ui.fate.shelf import Shelf, draw_shelf
from game.ui.fate.spots import Spots
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.card_pictures import aura
from game.ui.toolkit.cards import CardFace
from game.ui.toolkit.keeping import kept
from game.ui.toolkit.sculpture import plastic, sculpt
from game.ui.toolkit.widgets import paragraphs

_SHADOW = (
    "The Shadow has only cultists. They count against your Control.",
    "After each of your turns it moves the Fate Piece, and a cultist and an Investigator arrive.",
)


class Head(Struct, frozen=True, cache_hash=True):
    """What hardly ever changes."""

    seat: int
    name: str
    colour: str
    sigil: str
    picture: str
    god: tuple[OnShow, CardFace] | None
    is_shadow: bool


class Track(Struct, frozen=True):
    summon: int
    goal: int
    sealed: tuple[bool, ...]  # by space


class ShownLodge(Struct, frozen=True):
    head: Head
    track: Track
    investigators: int
    raid: int  # so many Raid it
    groups: tuple[Group, ...]
    curses: tuple[ShownCard, ...]
    shelf: Shelf

    @classmethod
    def of(cls, view: Position, seat: int, groups: tuple[Group, ...]) -> "ShownLodge":
        cult, place = view[seat], LODGE + seat
        sealed = tuple([view.is_sealed(seat, space) for space in range(TRACK)])
        return cls(
            _head(view, seat),
            Track(cult.summon, view.goal, sealed),
            view.state.investigators[place],
            view.figures.raid,
            groups,
            _curses(view, seat),
            Shelf.of(view, seat),
        )


def _head(view: Position, seat: int) -> Head:
    picture, god = piece_of(view, seat).picture, None
    if key := view[seat].god:
        design = view.box.gods[key]
        picture, god = god_picture(key), (OnShow(design.id, LODGE + seat), design_face(design))
    colour, sigil = colour_of(view, seat), sigil_of(view, seat)
    return Head(seat, view.name(seat), colour, sigil, picture, god, view.is_shadow(seat))


def _curses(view: Position, seat: int) -> tuple[ShownCard, ...]:
    shown = []
    for card in view[seat].curses:
        about = Rule.CURSE if card.face == UNSEEN else card_id("curses", card.face)
        shown.append(ShownCard(OnShow(about, LODGE + seat), side_of(view, Zone.CURSES, card)))
    return tuple(shown)


def draw_lodge(ui: Canvas, spots: Spots, lodge: ShownLodge, lights: Lights) -> None:
    head, mat = lodge.head, spots.mat(lodge.head.seat)
    ui.cached(_draw_mat, mat, head, light_of(lights, Site(LODGE + head.seat)))
    if head.is_shadow:
        ui.cached(_draw_shadow_rules, mat)
        return
    ui.cached(_draw_track, mat, lodge.track, head.colour)
    ui.cached(_draw_raid, mat, lodge.investigators, lodge.raid)
    if lodge.curses:
        ui.cached(_draw_curses, mat, lodge.curses)
    draw_groups(ui, spots, lodge.groups, lights)
    draw_shelf(ui, mat, lodge.shelf, head.colour, lights)


def _draw_shadow_rules(ui: Canvas, mat: Mat) -> None:
    lines = [Line(text, theme.DIM) for text in _SHADOW]
    paragraphs(ui, lines, mat.meter.inflate(-10, 0).move(0, 10))


def _draw_curses(ui: Canvas, mat: Mat, curses: tuple[ShownCard, ...]) -> None:
    for i, curse in enumerate(curses):
        draw_shown(ui, mat.curse(i), curse, Lights())


def _draw_mat(ui: Canvas, mat: Mat, head: Head, light: str) -> None:
    rect, heading, hall = mat.rect, mat.heading, mat.hall
    is_hot = add_target(ui, Site(LODGE + head.seat), rect)
    ui.box(rect, art.mix(head.colour, theme.GROUND, 0.9), radius=7)
    at = ui.pixels(hall)
    ui.paste(_hall(head.picture, head.colour, at.size), at.topleft)
    if light:
        ui.box(rect, edge=light, radius=7, weight=4 if is_hot else 2.5)
    else:
        ui.box(rect, edge=art.mix(head.colour, theme.GROUND, 0.55), radius=7)
    if head.god:
        ui.add(Region(head.god[0], hall.inflate(-0.55 * hall.w, 0), card=head.god[1]))
    ui.icon(head.sigil, (heading.x + 11, heading.centery), 20, head.colour)
    room, title = heading.w - 26, f"{head.name}'s Lodge"
    if head.is_shadow or ui.width(title, face="bold") > room:
        title = head.name
    ui.text(title, (heading.x + 25, heading.centery), face="bold", room=room)


@kept
def _hall(picture: str, colour: str, size: tuple[int, int]) -> Surface:
    """The god looms out of the dark, dimmer than the figures before it."""
    hall = aura(size, art.mix(colour, theme.INK, 0.5)).copy()
    god = sculpt(picture, colour, min(size)).copy()
    god.fill((185, 185, 185), special_flags=pygame.BLEND_RGB_MULT)
    hall.blit(god, god.get_rect(center=hall.get_rect().center))
    return hall


def _draw_track(ui: Canvas, mat: Mat, track: Track, colour: str) -> None:
    """Elder Signs seal it from its far end. The goal has a ring."""
    radius = min(mat.track.h, mat.track.w / TRACK) / 2
    lap = track.summon // TRACK * TRACK
    for space, is_sealed in enumerate(track.sealed):
        at = mat.space(space)
        is_passed = space < track.summon % TRACK
        if space == track.goal % TRACK:
            ui.circle(at, radius + 1, theme.BONE)
        if is_sealed:
            ui.circle(at, radius - 0.5, theme.SEAL)
            ui.icon("fate/sign", at, 2 * radius - 2)
        else:
            ui.circle(at, radius - 0.5, art.mix(colour, theme.INK, 0.62 if is_passed else 1))
            _number(ui, lap + space, at, theme.DIM if is_passed else theme.FAINT)
    at = mat.space(track.summon)
    ui.circle(at, radius + 3, theme.BAD if track.sealed[track.summon % TRACK] else theme.INK)
    ui.circle(at, radius + 1, plastic(colour))
    _number(ui, track.summon, at, theme.INK)


def _number(ui: Canvas, n: int, at: tuple[float, float], colour: str) -> None:
    ui.blit(art.lettering(str(n), "bold", ui.px(theme.SMALL), colour), at)


def _draw_raid(ui: Canvas, mat: Mat, investigators: int, raid: int) -> None:
    """A socket for each Investigator that it takes."""
    meter, is_due = mat.meter, investigators >= raid
    ink = theme.INK if is_due else theme.BAD if investigators == raid - 1 else theme.BONE
    ui.box(meter, theme.BAD if is_due else theme.INK, radius=0)
    words = "Raid is due" if is_due else f"Raid {investigators} of {raid}"
    end = ui.text(words, (meter.x + 4, meter.centery), theme.SMALL, ink, "bold").right
    step = min(19, (meter.right - end - 6) / raid)
    for i in range(raid):
        at = meter.right - 2 - step * (raid - i - 0.5), meter.centery
        if i < investigators:
            ui.icon("fate/investigator", at, 16, theme.INK if is_due else theme.INVESTIGATORS)
        else:
            ui.circle(at, 3, theme.LINE)
