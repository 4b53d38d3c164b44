"""An Awakening: the Great Old One grows from its place until it looms, and goes back there."""

from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.director import Director
from game.ui.table.effects import eased, span
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.forces import Forces
from game.ui.wars.figures import miniature_of_kind
from game.ui.wars.playback.cast import actor
from game.wars.model.events import Awakened, Placed
from game.wars.model.table import Table
from game.wars.model.units import KINDS

_RISES, _SINKS = 0.35, 0.82  # of its time


def awaken(
    ui: Canvas, beat: Beat[Table], event: Awakened, director: Director[Table], forces: Forces
) -> None:
    view, board, share = beat.after, beat.board, beat.share
    who, god = director.who(view, event.seat), miniature_of_kind(view, event.seat, event.kind)
    home, height = director.scene_of(beat, event) or board.midbottom, board.h * 0.56
    small = height / 5
    for placed in (each for each in beat.all(Placed) if each.kind == event.kind):
        _, home, small, _ = actor(forces, beat, view, placed.unit)
    x = min(max(home[0], board.left + 260), board.right - 260)
    foot = x, board.y + board.h * 0.58
    way = eased(span(share, 0, _RISES) - span(share, _SINKS, 1))  # from its place, and back
    if share < _SINKS:
        effects.veil(ui, board, 150)
        effects.glow(ui, (x, foot[1] - 0.4 * height), 0.8 * height, who.colour, way)
    with ui.clipped(board):
        effects.ripple(ui, home, who.colour, way, 110)
    size = (small + (height - small) * way) / height
    effects.loom(ui, god, effects.between(home, foot, way), height, size)
    if share >= _SINKS:
        return
    opacity = span(share, 0.1, 0.25)
    name = KINDS[event.kind].name
    effects.proclaim(ui, f"{name} awakens", (x, board.bottom - 84), opacity=opacity, room=660)
    where = ", in ".join(filter(None, (who.name, view.where(event.place))))
    effects.caption(ui, where, (x, board.bottom - 34), who, opacity)
