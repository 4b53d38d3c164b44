"""Figures that leave the map outside a staged Battle: Captured, Killed, or simply taken back."""

import pygame
from pygame import FRect

from game.boards.data import Point
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import arc, between, eased, presence, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import ABOVE, BELOW, bounds, standing
from game.ui.wars.armies.forces import Forces
from game.ui.wars.armies.staying import captor_of
from game.ui.wars.figures import who_of
from game.ui.wars.playback.cast import (
    Actor,
    actor,
    army_at,
    over_places,
    progress,
    trail,
    under_seat,
)
from game.wars.model.battles import KILL
from game.wars.model.events import Removed
from game.wars.model.table import Table
from game.wars.model.units import KINDS, PRISON

# Shares of a Capture
_SEIZED, _LIFTED, _DELIVERED, _LEFT = 0.16, 0.36, 0.68, 0.82
_BARS = 3
_CAGED = 52  # points: the least height of a captive, so that it can be made out
_UNDER_TILE = 58


def capture(ui: Canvas, beat: Beat[Table], event: Removed, forces: Forces) -> None:
    """The captor steps up, cages its victim, carries it to its seat's tile, and comes back."""
    share, colour = progress(beat), who_of(beat.before, event.seat).colour
    victim = actor(forces, beat, beat.before, event.unit)
    if event is beat.all(Removed)[0]:
        effects.veil(ui, beat.board, 110)
    x, y = beat.seat_place(event.seat)
    carried = eased(span(share, _LIFTED, _DELIVERED))
    x, y = between(victim.foot, (x, y + _UNDER_TILE), carried)
    if carried:
        trail(ui, [victim.middle, (x, y)], colour)
    effects.ripple(ui, victim.middle, colour, span(share, _SEIZED, _LIFTED + 0.1), 80)
    if share >= _SEIZED:
        victim = victim._replace(height=max(victim.height, _CAGED))
    side = _draw_captor(ui, beat, event, forces, victim._replace(foot=(x, y)))
    victim.draw_held(ui, (x, y))
    if share >= _SEIZED:
        cage = bounds((x, y), victim.height).inflate(2, 0)
        _draw_cage(ui, cage, colour)
        words = f"{KINDS[event.kind].name} Captured"
        at = x - side * (cage.w / 2 + ui.width(words, theme.SMALL, "bold") / 2 + 28), cage.centery
        effects.caption(ui, words, at, who_of(beat.before, event.owner), size=theme.SMALL)


def _draw_captor(
    ui: Canvas, beat: Beat[Table], event: Removed, forces: Forces, victim: Actor
) -> int:
    """Returns on which side of its victim it goes: 1 is the right."""
    captor, share = captor_of(beat, event), progress(beat)
    if captor is None:
        return -1
    was, now = (actor(forces, beat, view, captor) for view in (beat.before, beat.after))
    side = 1 if was.foot[0] > actor(forces, beat, beat.before, event.unit).foot[0] else -1
    if not beat.has_landed:
        height = max(was.held_height, _CAGED * 1.3)
        beside = victim.foot[0] + side * 0.46 * (height + _CAGED), victim.foot[1]
        foot = between(was.foot, beside, eased(span(share, 0, _SEIZED)))
        foot = between(foot, now.foot, eased(span(share, _LEFT, 1)))
        (was._replace(height=height) if 0.04 < share < 0.97 else was).draw_held(ui, foot)
    return side


def _draw_cage(ui: Canvas, box: FRect, colour: str) -> None:
    for paint, weight in ((theme.INK, 4), (colour, 2)):
        ui.box(box.inflate(weight, weight), edge=paint, radius=8, weight=weight)
        for bar in range(1, _BARS):
            x = box.x + box.w * bar / _BARS
            ui.lines([(x, box.top), (x, box.bottom)], paint, weight - 1)


def fall(ui: Canvas, beat: Beat[Table], event: Removed, forces: Forces) -> None:
    """The Killed and the Eliminated."""
    assert event.fate
    victim, share = actor(forces, beat, beat.before, event.unit), progress(beat)
    killer = army_at(forces, beat.before, event.seat, event.origin)
    with over_places(ui, beat, event.origin):
        if killer and event.seat != event.owner:
            colour = who_of(beat.before, event.seat).colour
            effects.arrow(ui, killer, victim.middle, colour, span(share, 0, 0.25))
        effects.ripple(ui, victim.middle, theme.BAD, span(share, 0.15, 0.6))
        way = -1 if killer and killer[0] < victim.foot[0] else 1
        _topple(ui, victim, way * 85 * span(share, 0.2, 0.55) ** 2, 1 - span(share, 0.75, 1))
    alike = [each for each in beat.all(Removed) if each.fate and each.origin == event.origin]
    if event is alike[-1] and share > 0.2:
        x, y = victim.foot
        whose, opacity = who_of(beat.before, event.owner), presence(beat.share)
        words = "Killed" if all(each.fate is KILL for each in alike) else "Eliminated"
        effects.caption(ui, words, (x, y + 28), whose, opacity, theme.SMALL, beat.board)


def _topple(ui: Canvas, victim: Actor, degrees: float, opacity: float) -> None:
    """About its foot."""
    picture = pygame.transform.rotozoom(standing(victim.look, ui.px(victim.height)), degrees, 1)
    x, y = pygame.Vector2(0, (BELOW - ABOVE) * victim.height / 2).rotate(-degrees) + victim.foot
    ui.blit(picture, (x, y), opacity)


def go_back(ui: Canvas, beat: Beat[Table], event: Removed, forces: Forces) -> None:
    """To its owner's pool, from the map or from a prison."""
    was, share = actor(forces, beat, beat.before, event.unit), progress(beat)
    home: Point = under_seat(beat, event.owner)
    if beat.has_landed:
        return
    way = [arc(was.foot, home, max(0, share - i * 0.05), 0) for i in range(6)]
    if event.origin != PRISON:  # from tile to tile, it would strike out the prompt
        trail(ui, way, who_of(beat.before, event.owner).colour)
    (was.held if share > 0.1 else was).draw(ui, way[0], 1 - span(share, 0.8, 1))
