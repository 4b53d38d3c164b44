"""What changes where it stands: Gates, tokens, and a figure's owner or its sleep."""

import pygame

from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import settling, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.drawing import Shown, centre_of, draw_piece, picture_of
from game.ui.wars.armies.forces import Forces
from game.ui.wars.figures import who_of
from game.ui.wars.playback.cast import actor, over_places, progress, under_seat
from game.wars.model import events
from game.wars.model.table import Table


def _draw_sized(ui: Canvas, shown: Shown, share: float) -> None:
    """It grows from its foot."""
    picture = pygame.transform.smoothscale_by(picture_of(ui, shown), max(0.1, share))
    ui.blit(picture, effects.between(shown.foot, centre_of(shown), share))


def build(ui: Canvas, beat: Beat[Table], event: events.PiecePlaced, forces: Forces) -> None:
    if shown := forces.prop(beat.after, event.place, event.piece):
        colour = who_of(beat.after, event.seat).colour
        with over_places(ui, beat, event.place):
            effects.glow(ui, shown.foot, 56, colour, 1 - beat.share)
            effects.ripple(ui, shown.foot, colour, beat.share, 60)
            if not beat.has_landed:
                _draw_sized(ui, shown, settling(progress(beat)))


def raze(ui: Canvas, beat: Beat[Table], event: events.PieceRemoved, forces: Forces) -> None:
    if shown := forces.prop(beat.before, event.place, event.piece):
        share = progress(beat)
        with over_places(ui, beat, event.place):
            effects.ripple(ui, shown.foot, theme.BAD, 1 - share, 60)
            if share < 0.4:
                draw_piece(ui, shown)
            elif share < 1:
                _draw_sized(ui, shown, 1 - span(share, 0.4, 1))


def change_keeper(
    ui: Canvas, beat: Beat[Table], event: events.KeeperSet | events.GateTaken, forces: Forces
) -> None:
    """The board itself walks the keeper in or out."""
    if ring := forces.prop(beat.after, event.place):
        colour = ring.piece.look.colour or theme.BONE
        with over_places(ui, beat, event.place):
            effects.ripple(ui, ring.foot, colour, span(beat.share, 0.4, 1), 1.2 * ring.width)


def change_hands(ui: Canvas, beat: Beat[Table], event: events.ChangedHands, forces: Forces) -> None:
    """On the map the board recolours it. A figure in the pool passes from tile to tile."""
    was, now = (actor(forces, beat, view, event.unit) for view in (beat.before, beat.after))
    colour, share = who_of(beat.after, event.seat).colour, progress(beat)
    if forces.unit(beat.after, event.unit) is None:
        now.draw(ui, effects.arc(was.foot, now.foot, share, -30), effects.presence(beat.share))
        return
    if event.seat in beat.after.seats:
        effects.arrow(ui, under_seat(beat, event.seat), now.middle, colour, span(share, 0, 0.6))
    with over_places(ui, beat, event.place):
        effects.ripple(ui, now.middle, colour, span(beat.share, 0.4, 1))


def doze(ui: Canvas, beat: Beat[Table], event: events.DormancySet, forces: Forces) -> None:
    """The board itself lays it down or stands it up."""
    if shown := forces.unit(beat.after, event.unit):
        x, y = shown.middle
        with over_places(ui, beat, event.place):
            effects.ripple(ui, (x, y), who_of(beat.after, event.seat).colour, beat.share)
            icon = "sleep" if event.dormant else "eye"
            ui.icon(icon, (x + shown.height / 2, y - 24 * beat.share), 22)


def start(ui: Canvas, beat: Beat[Table], event: events.Started, forces: Forces) -> None:
    colour = who_of(beat.after, event.seat).colour
    with over_places(ui, beat, event.place):
        effects.ripple(ui, forces.middle(event.place), colour, beat.share, 110)
