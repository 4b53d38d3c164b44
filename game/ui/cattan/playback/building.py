"""Pieces that are set down: by their owners, and the robber by whoever moves him."""

from game.cattan import events
from game.cattan.events import Why
from game.cattan.wording import piece_name
from game.ui.cattan import pieces, terrain
from game.ui.cattan.playback.showing import Showing
from game.ui.table import effects
from game.ui.toolkit.canvas import Canvas

_DROP = 1.5  # in sides of a tile


def place(ui: Canvas, show: Showing, event: events.Placed) -> None:
    lens, seat, who = show.lens, event.seat, show.who(event.seat)
    x, y = lens.at(event.site)
    with ui.clipped(show.beat.board):
        if show.beat.has_landed:
            effects.ripple(ui, (x, y), who.colour, show.since_landing, 1.1 * lens.side)
        else:
            ui.circle((x, y), lens.side * 0.45, who.colour, 3)
            picture = pieces.piece_picture(ui, lens, event.site, seat, event.piece)
            ui.blit(picture, (x, y - _DROP * lens.side * (1 - show.until_landing**2)))
    if event.why is Why.SPLINTER:
        show.proclaim(ui, seat, f"A splinter sect joins {who.name}", (x, y))
    if not show.beat.is_asking:  # it would hide where the road may go
        show.say(ui, seat, piece_name(event.piece), (x, y + lens.side * 0.5 + 18))


def move_robber(ui: Canvas, show: Showing, event: events.RobberMoved) -> None:
    lens, who = show.lens, show.who(event.seat)
    goal = pieces.robber_foot(lens, event.tile.index, classic=True)
    start = pieces.robber_foot(lens, event.origin.index, classic=True) if event.origin else goal
    with ui.clipped(show.beat.board):
        terrain.outline_tile(ui, lens, event.tile.index, who.colour, 4)
        if not show.beat.has_landed:
            foot = effects.arc(start, goal, show.until_landing, lens.side)
            pieces.draw_robber(ui, lens, foot, classic=True)
    show.say(ui, event.seat, f"{who.name} moves the robber", (goal[0], goal[1] + lens.side))
