"""The Watcher's own moments: the die that wakes or weakens it, its attack, and its wounds."""

from functools import partial

from pygame import Vector2

from game.boards.data import Point
from game.core.data import NOBODY
from game.core.events import Event, Noted, Rolled
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import Who, presence, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.miniatures import draw_miniature, medallion
from game.ui.wars.battle.bolts import bolt, source_of
from game.ui.wars.battle.layout import CHEST, Frame
from game.ui.wars.battle.stage import BattleStage
from game.ui.wars.figures import miniature_of_kind, who_of
from game.wars.model.battles import KILL
from game.wars.model.moves import Spot
from game.wars.model.table import Table
from game.wars.yuggoth.watcher import DICE, POSTERN, TOKEN, WAKING, WATCHER, awake

_DIE, _FACE = 60, 24  # points
_WOUNDING = (0.1, 0.46)


def is_its_rule(event: Event) -> bool:
    return event.why == WAKING.id


def is_its_attack(event: Event) -> bool:
    return isinstance(event, Noted) and event.why == WATCHER.id and bool(event.hits)


def _heading_place(beat: Beat[Table], site: Point) -> Point:
    """At the edge of the board that is farther from the action."""
    board = beat.board
    return board.centerx, board.bottom - 50 if site[1] < board.centery else board.y + 50


def roll(ui: Canvas, beat: Beat[Table], stage: BattleStage, event: Rolled) -> None:
    view, face = beat.before, event.faces[0]
    watcher = awake(view)
    site = stage.site(watcher.place if watcher else view.featuring(POSTERN)[0])
    effects.veil(ui, beat.board, 110)
    if watcher:
        left = view.mark(TOKEN) - face
        if beat.has_landed:
            _point_out(ui, beat, site)
        question, answer = "weakens", f"weakens to Combat {left}" if left > 0 else "falls asleep"
    else:
        wakes = _draw_slopes(ui, beat, stage, face)
        question, answer = "may wake", "wakes" if wakes else "sleeps on"
    picture = partial(effects.pipped_die, pixels=ui.px(_DIE))
    share = span(beat.share, 0, beat.lands)
    effects.tumble(ui, picture, [face], beat.board.midtop, [beat.board.center], share)
    text = f"The {WATCHER.name} {answer if beat.has_landed else question}"
    effects.proclaim(ui, text, _heading_place(beat, site), room=beat.board.w)


def _point_out(ui: Canvas, beat: Beat[Table], site: Point) -> None:
    """From the die, which lies in the middle of the board."""
    share, tip = span(beat.share, beat.lands, 1), Vector2(site).move_towards(beat.board.center, 36)
    effects.glow(ui, site, 80, theme.BAD)
    effects.ripple(ui, site, theme.BAD, share, 80)
    effects.arrow(ui, beat.board.center, (tip.x, tip.y), theme.BAD, span(share, 0, 0.3))


def _draw_slopes(ui: Canvas, beat: Beat[Table], stage: BattleStage, face: int) -> bool:
    """Those with a controlled Gate, and the faces that count there. Returns whether one matches."""
    view, matches = beat.before, False
    for area in view.featuring(DICE.symbol):
        holders, faces = set(view.gates_in(area)) - {NOBODY}, DICE.of(view.areas[area])
        if not (holders and faces):
            continue
        site, who = stage.camera.to_screen(view.areas[area].gate), who_of(view, min(holders))
        matches |= face in faces
        if face in faces and beat.has_landed:
            _point_out(ui, beat, site)
        places = effects.row(site, len(faces) + 1, _FACE + 4)
        ui.blit(medallion(who.sigil, who.colour, ui.px(_FACE + 4)), places[0])
        for each, place in zip(faces, places[1:]):
            ui.blit(effects.pipped_die(each, ui.px(_FACE)), place)
    return matches


def attack(ui: Canvas, beat: Beat[Table], stage: BattleStage, event: Noted) -> None:
    """It looms over the area, and its victims' sigils are named with the seat that steers it."""
    view, share, (spot,) = beat.after, beat.share, event.at
    assert isinstance(spot, Spot)
    site, opacity = stage.site(spot.place), presence(share, 0.1)
    effects.veil(ui, beat.board, 120)
    effects.glow(ui, site, 150, theme.BLOOD, opacity)
    for ring in range(3):
        effects.ripple(ui, site, theme.BAD, effects.staggered(share, ring, 3), 150)
    height = 0.3 * beat.board.h
    foot = site[0], max(site[1], beat.board.y + 0.9 * height)
    draw_miniature(ui, miniature_of_kind(view, NOBODY, WATCHER.id), foot, height, opacity)
    x, y = _heading_place(beat, site)
    text = f"The {WATCHER.name} attacks {view.where(spot.place)}"
    effects.proclaim(ui, text, (x, y - 14), Who(colour=theme.BAD), opacity, beat.board.w)
    steerer = f"{view.name(event.seat)} picked the area"
    effects.caption(ui, steerer, (x, y + 28), who_of(view, event.seat), opacity, theme.SMALL)
    below = -1 if foot[1] + height > beat.board.bottom else 1
    first = foot[1] + (0.36 * height + 16 if below > 0 else -0.9 * height - 16)
    for line, victim in enumerate(event.hits):
        at, who = (site[0], first + 34 * line * below), who_of(view, victim)
        effects.caption(ui, f"against {view.name(victim)}", at, who, opacity, within=beat.board)


def wound(ui: Canvas, beat: Beat[Table], frame: Frame, event: Noted) -> None:
    """No Kill is assigned to it: each takes one from its Combat."""
    army = frame.now.army(NOBODY)
    if army is None or not army.wounds:
        return
    place, enemy = frame.places[army.fighters[0].id], frame.now.enemy(army)
    for number in range(army.wounds):
        start = source_of(frame, enemy, KILL, number)
        bolt(ui, KILL, start, place.point(CHEST), beat.share - 0.03 * number, _WOUNDING)
    if share := span(beat.share, _WOUNDING[1], 1):
        text = f"−{army.wounds} Combat"
        effects.floater(ui, text, "tokens/kill", place.point(0.62), theme.BAD, share)
