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
from game.ui.wars.playback.cast import (
    Actor,
    actor,
    army_at,
    over_places,
    progress,
    trail,
    under_seat,
    who_of,
)
from game.wars.model.battles import KILL
from game.wars.model.events import Removed
from game.wars.model.table import Table

# Shares of a Capture
_SEIZED, _LIFTED, _DELIVERED, _LEFT = 0.18, 0.34, 0.68, 0.8
_BARS = 4


def capture(ui: Canvas, beat: Beat[Table], event: Removed, forces: Forces) -> None:
    """The captor steps up, cages its victim, carries it to its seat's tile, and comes back."""
    share, colour = progress(beat), who_of(beat.before, event.seat).colour
    victim, prison = actor(forces, beat, beat.before, event.unit), under_seat(beat, event.seat)
    carried = eased(span(share, _LIFTED, _DELIVERED))
    x, y = between(victim.foot, prison, carried)
    cage = x, y - 12 * span(share, _SEIZED, _LIFTED)
    if carried:
        victim.draw(ui, victim.foot, 0.35)
        effects.arrow(ui, victim.middle, (x, y + 12), colour)
    effects.ripple(ui, victim.middle, colour, span(share, _SEIZED, _LIFTED + 0.1))
    captor = captor_of(beat, event)
    if captor is not None and not beat.has_landed:
        was, now = (actor(forces, beat, view, captor) for view in (beat.before, beat.after))
        reach = 0.42 * (was.height + victim.height) * (1 if was.foot[0] > victim.foot[0] else -1)
        foot = between(was.foot, (x + reach, y), eased(span(share, 0, _SEIZED)))
        effects.glow(ui, (foot[0], foot[1] - was.height / 3), 60, colour, float(share < _LEFT))
        was.draw(ui, between(foot, now.foot, eased(span(share, _LEFT, 1))))
    victim.draw(ui, cage)
    if share >= _SEIZED:
        _draw_cage(ui, bounds(cage, victim.height).inflate(4, 2), colour)
    if share >= _DELIVERED:
        whose = who_of(beat.before, event.owner)
        effects.caption(ui, "Captive", (x, y + 30), whose, size=theme.SMALL)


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
    trail(ui, way, who_of(beat.before, event.owner).colour)
    was.draw(ui, way[0], 1 - span(share, 0.8, 1))
