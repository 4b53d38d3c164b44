"""Dice: those of a Rite or a Raid, which take the stage, and those that a card rolls."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface

from game.boards.data import Point
from game.core.events import Announced, Rolled
from game.fate import events
from game.fate.position import Position
from game.fate.state import LODGE, Rule
from game.ui.fate.die_faces import die_picture
from game.ui.fate.playback.raid import Raid
from game.ui.fate.playback.rite import Rite
from game.ui.fate.playback.shot import Shot
from game.ui.fate.playback.trial import Trial
from game.ui.table import effects
from game.ui.table.beat import position_in
from game.ui.table.effects import span
from game.ui.toolkit import theme

_SETTLED = 0.65  # the share of the time after which thrown dice lie still
_LOOSE_DIE = 64


def _numbered(view: Position, pixels: int, number: int) -> Surface:
    return die_picture(view.figures.die[number - 1], pixels)


def _trial(shot: Shot, view: Position) -> Trial:
    kind = Rite if view.state.rolling is Rule.RITE else Raid
    return kind(shot, view.state.active, len(view.state.faces))


def roll(shot: Shot, rolled: Rolled) -> None:
    """For a card."""
    ui, (x, y), who = shot.ui, shot.board.center, shot.who(rolled.seat)
    step = min(_LOOSE_DIE + 12, shot.board.w / (len(rolled.faces) + 1))
    effects.glow(ui, (x, y), 220, theme.INK)
    places = effects.row((x, y), len(rolled.faces), step)
    source = shot.spots.centre(LODGE + rolled.seat)
    picture = partial(_numbered, shot.after, ui.px(_LOOSE_DIE))
    effects.tumble(ui, picture, rolled.faces, source, places, span(shot.share, 0, _SETTLED))
    shot.caption(shot.after.name_of(rolled.why), (x, y - _LOOSE_DIE), who)


def announce_raid(shot: Shot, announced: Announced) -> None:
    seat = announced.seat
    raid = Raid(shot, seat, shot.before.state.investigators[LODGE + seat])
    raid.draw(arrived=span(shot.share, 0, 0.8))


def throw(shot: Shot, rolled: Rolled) -> None:
    """For a Rite or a Raid, or some of its dice again."""
    faces, is_first = shot.after.state.faces, rolled.why != Rule.REROLL
    thrown = range(len(faces)) if is_first else _rerolled(shot, rolled)
    trial = _trial(shot, shot.after)
    trial.draw(arrived=span(shot.share, 0, 0.3) if rolled.why == Rule.RITE else 1)
    trial.draw_dice([None if i in thrown else face for i, face in enumerate(faces)])
    numbers = [shot.after.figures.die.index(faces[i]) + 1 for i in thrown]
    places = [trial.die_place(i) for i in thrown]
    picture = partial(_numbered, shot.after, shot.ui.px(trial.die_size))
    share = span(shot.share, 0.1 * is_first, _SETTLED)
    if not is_first and share < 0.5:  # what is given up
        for i, place in zip(thrown, places):
            old = die_picture(shot.before.state.faces[i], shot.ui.px(trial.die_size))
            shot.ui.blit(old, place, 0.35)
    effects.tumble(shot.ui, picture, numbers, trial.cup, places, share)
    trial.say(trial.rule if is_first else f"Rerolls {len(thrown)}")


def _rerolled(shot: Shot, rolled: Rolled) -> Sequence[int]:
    """The event does not say which dice: those that changed, and some that fell as they lay."""
    old, new = shot.before.state.faces, shot.after.state.faces
    left = Counter(shot.after.figures.die[number - 1] for number in rolled.faces)
    thrown = []
    for i in sorted(range(len(new)), key=lambda i: old[i] == new[i]):
        if left[new[i]]:
            left[new[i]] -= 1
            thrown.append(i)
    return thrown


def turn_die(shot: Shot, turned: events.DieTurned) -> None:
    trial, together = _trial(shot, shot.before), shot.beat.all(events.DieTurned)
    if not position_in(together, turned):
        turning = {each.index for each in together}
        trial.draw()
        trial.draw_dice(
            [None if i in turning else f for i, f in enumerate(shot.before.state.faces)]
        )
        trial.say(f"Turned by {shot.after.name_of(turned.why)}")
    share, place = span(shot.share, 0.15, 0.6), trial.die_place(turned.index)
    face = turned.face if share > 0.5 else shot.before.state.faces[turned.index]
    effects.ripple(shot.ui, place, theme.BONE, span(shot.share, 0.5, 1), 70)
    _flip(shot, die_picture(face, shot.ui.px(trial.die_size)), place, share)


def _flip(shot: Shot, die: Surface, place: Point, share: float) -> None:
    high = max(1, round(die.height * abs(2 * share - 1)))
    shot.ui.blit(
        pygame.transform.smoothscale(die, (die.width, high)), effects.arc(place, place, share)
    )


def settle(shot: Shot, laid: events.DiceLaid) -> None:
    """The dice are final, and are taken up: what each of them did."""
    _trial(shot, shot.before).resolve(shot.before.state.faces)
