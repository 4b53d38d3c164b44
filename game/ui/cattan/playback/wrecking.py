"""Cthulhu: his rising, his blows and the deluge."""

import math
from collections import Counter

from pygame import FRect, Vector2

from game.boards.data import Point
from game.cattan import events
from game.cattan.targets import Site
from game.cattan.wording import standing_text
from game.core.words import count
from game.ui.cattan import pieces, terrain
from game.ui.cattan.lens import point
from game.ui.cattan.playback.showing import Showing
from game.ui.cattan.tooltips import tile_name
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

_LOOMING, _TALLEST = 1.9, 300  # times his height as he rises, and in points
_SHARDS, _JOINTS = 12, 22
_ROW = 32  # from one caption to the next


def _waves(ui: Canvas, at: Point, radius: float, share: float) -> None:
    for i in range(3):
        effects.ripple(ui, at, terrain.FOAM, effects.staggered(share, i, 3, 0.5), radius)


def awaken(ui: Canvas, show: Showing, event: events.RobberMoved) -> None:
    lens, way, who = show.lens, show.until_landing, show.who(event.seat)
    foot, height = pieces.robber_foot(lens, event.tile.index), pieces.robber_height(lens, False)
    with ui.clipped(show.beat.board):
        if not show.beat.has_landed:
            effects.veil(ui, show.beat.board, 110)
        terrain.outline_tile(ui, lens, event.tile.index, who.colour, 4)
        tall = max(height, min(_LOOMING * height, foot[1] - show.beat.board.top, _TALLEST))
        if way < 0.25:
            if event.origin:
                origin = pieces.robber_foot(lens, event.origin.index)
                effects.loom(ui, pieces.CTHULHU, origin, height, 1 - 4 * way)
        elif way < 0.82:
            effects.rise(ui, pieces.CTHULHU, foot, tall, span(way, 0.25, 0.7))
        elif not show.beat.has_landed:
            size = 1 - (1 - height / tall) * span(way, 0.82, 1)
            effects.loom(ui, pieces.CTHULHU, foot, tall, size)
    show.proclaim(ui, event.seat, f"{who.name} awakens Cthulhu", (foot[0], foot[1] - height / 2))


def strike(ui: Canvas, show: Showing, event: events.Struck) -> None:
    _mark_blow(ui, show, event.seat, event.site)


def smash(ui: Canvas, show: Showing, event: events.Removed) -> None:
    lens, after = show.lens, show.since_landing
    at, colour = lens.at(event.site), show.who(event.owner).colour
    reach = 1 - span(after, 0.1, 0.6) if show.beat.has_landed else show.until_landing**2
    with ui.clipped(show.beat.board):
        _draw_tentacle(ui, lens.tile(show.beat.before.state.robber), at, lens.side, reach)
        if show.beat.has_landed:
            _draw_shards(ui, at, colour, lens.side, after)
    if not show.beat.all(events.Struck):  # the city's owner was asked for an heir in between
        _mark_blow(ui, show, event.seat, event.site)


def _draw_tentacle(ui: Canvas, root: Point, goal: Point, side: float, reach: float) -> None:
    """It swings out wide, and comes down on its goal."""
    if reach <= 0:
        return
    start, end = Vector2(root), Vector2(goal)
    bend = start.lerp(end, 0.9) + (end - start).rotate(-70 if end.x > start.x else 70) * 0.9
    joints = []
    for i in range(_JOINTS + 1):
        along = reach * i / _JOINTS
        at = start.lerp(bend, along).lerp(bend.lerp(end, along), along)
        joints.append((at, round(side * (0.17 - 0.12 * i / _JOINTS))))
    skin, shade = pieces.CTHULHU.colour, max(2, round(side * 0.04))
    for colour, grow, shift in (
        (theme.INK, 2, 0),
        (art.mix(skin, theme.INK, 0.4), 0, 0),
        (skin, -shade, -shade / 2),
    ):
        for at, radius in joints:
            ui.circle((at.x + shift, at.y + shift), max(1, radius + grow), colour)


def _draw_shards(ui: Canvas, at: Point, colour: str, side: float, share: float) -> None:
    for i in range(_SHARDS):
        way = Vector2(side * (0.6 + 0.25 * (i % 3)), 0).rotate(360 * i / _SHARDS + 15)
        middle = Vector2(at) + way * effects.settling(share) + (0, 0.5 * side * share**2)
        arm = Vector2(side * 0.16 * math.sqrt(1 - share), 0).rotate(70 * i + 300 * share)
        shard = [point(middle + arm.rotate(turn)) for turn in (0, 140, 220)]
        ui.polygon(shard, colour if i % 2 else art.mix(colour, theme.INK, 0.35))


def _caption_places(show: Showing, rows: int) -> list[Point]:
    """Under Cthulhu's tile, unless it lies too low. They stay on the board together."""
    (x, y), side = show.lens.tile(show.beat.before.state.robber), show.lens.side
    board, block = show.beat.board, FRect(0, 0, 500, _ROW * rows)
    if y < board.centery + side / 2:
        block.midtop = x, y + 1.6 * side
    else:
        block.midbottom = x, y - 1.7 * side
    block.clamp_ip(board.inflate(0, -8))
    return [(block.centerx, block.top + _ROW * (row + 0.5)) for row in range(rows)]


def _mark_blow(ui: Canvas, show: Showing, seat: int, site: Site) -> None:
    with ui.clipped(show.beat.board):
        ui.circle(show.lens.at(site), show.lens.side * 0.55, theme.BAD, 3)
    view = show.beat.before
    x, y = _caption_places(show, 2)[0]
    doer, loss = f"{view.name(seat)} destroys", standing_text(view, site)
    left, right = (ui.width(words, face="bold") + 44 for words in (doer, loss))
    show.say(ui, seat, doer, (x - right / 2, y))
    show.say(ui, view.owner_at(site), loss, (x + left / 2, y))


def leave_village(ui: Canvas, show: Showing, event: events.Placed) -> None:
    """What is left of a city."""
    if show.beat.has_landed:
        show.say(ui, event.seat, "A village is left", _caption_places(show, 2)[1])


def flood(ui: Canvas, show: Showing, event: events.TileSank) -> None:
    lens, view, tile = show.lens, show.beat.before, event.tile.index
    with ui.clipped(show.beat.board):
        if not show.beat.has_landed:
            terrain.draw_tile(ui, lens, tile, terrain.SUNK, show.until_landing)
            pieces.draw_robber(ui, lens, pieces.robber_foot(lens, tile), classic=False)
            for site in reversed(view.pieces_round(tile)):
                pieces.draw_piece(ui, lens, site, view.owner_at(site), view.piece_at(site))
        terrain.outline_tile(ui, lens, tile, terrain.FOAM, 3)
        _waves(ui, lens.tile(tile), 1.8 * lens.side, show.share)
    words = f"{view.name(event.seat)} brings the deluge"
    show.proclaim(ui, event.seat, words, lens.tile(tile))
    _tell_losses(ui, show, tile)


def _tell_losses(ui: Canvas, show: Showing, tile: int) -> None:
    """Of a deluge: the tile, and once it has sunk, each seat's pieces."""
    lost = Counter(each.owner for each in show.beat.all(events.Removed))
    first, *places = _caption_places(show, 1 + len(lost))
    words = f"Sunk: the {tile_name(show.beat.before, tile)}"
    effects.caption(ui, words, first, effects.Who("waves", terrain.FOAM))
    if show.beat.has_landed:
        for (seat, n), at in zip(lost.items(), places):
            show.say(ui, seat, f"{show.who(seat).name} loses {count(n, 'piece')}", at)


def drown(ui: Canvas, show: Showing, event: events.Removed) -> None:
    lens, share = show.lens, show.since_landing
    if not show.beat.has_landed:
        return
    x, y = lens.at(event.site)
    with ui.clipped(show.beat.board):
        _waves(ui, (x, y), 0.7 * lens.side, share)
        with ui.clipped(FRect(x - lens.side, y - lens.side, 2 * lens.side, 1.4 * lens.side)):
            picture = pieces.piece_picture(ui, lens, event.site, event.owner, event.piece)
            ui.blit(picture, (x, y + lens.side * share**2))
