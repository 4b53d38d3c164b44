"""The end: the hidden cards are turned over, and then the temple stands or the island sinks."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.cattan.box import Card
from game.cattan.events import IslandSank
from game.cattan.state import NOWHERE
from game.core.data import NOBODY
from game.core.events import Ended, Ending
from game.ui.cattan import faces, pieces, terrain
from game.ui.cattan.playback.showing import Showing
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Held, Side, card_picture, draw_fan, fan
from game.ui.toolkit.sculpture import sculpt
from game.ui.toolkit.widgets import columns

SECONDS = 7.5
# The shares of that time after which all is turned over, and after which the island has sunk.
REVEALED, SUNK = 0.44, 0.72
_CARD, _WIDEST_COLUMN = (86, 120), 210


def _revealed(show: Showing) -> float:
    """Where nobody holds a card there is nothing to wait for."""
    return REVEALED if any(player.cards for player in show.beat.before.state.players) else 0


def end(ui: Canvas, show: Showing, event: Ended) -> None:
    revealed = _revealed(show)
    with ui.clipped(show.beat.board):
        if show.share < revealed:
            _reveal(ui, show, show.share / revealed)
        elif event.ending is Ending.POINTS:
            _build(ui, show, event.winners[0], span(show.share, revealed, revealed + 0.3))
        elif event.ending is not Ending.DROWNED:
            show.director.crown(ui, show.beat, event, span(show.share, revealed, 1))
        elif show.share >= SUNK:
            _triumph(ui, show, span(show.share, SUNK, 0.88))


def _darken(ui: Canvas, board: FRect) -> None:
    effects.veil(ui, board, 215)
    ui.hide_text(board)


def _reveal(ui: Canvas, show: Showing, share: float) -> None:
    """Seat by seat, with the one that seems to lead last."""
    board, before = show.beat.board, show.beat.before
    _darken(ui, board)
    effects.proclaim(ui, "The hidden cards are turned over", (board.centerx, board.top + 44))
    seats = len(before.seats)
    row = FRect(0, 0, min(board.w - 24, _WIDEST_COLUMN * seats), 290)
    row.center = board.centerx, board.centery + 36
    holders = sorted((seat for seat in before.seats if before[seat].cards), key=before.shown_points)
    step = min(0.3, 0.66 / len(holders))
    for seat, place in zip(before.seats, columns(row, seats, 10)):
        start = 0.16 + step * holders.index(seat) if seat in holders else -1
        _reveal_seat(ui, show, seat, place, span(share, start, start + step))


def _reveal_seat(ui: Canvas, show: Showing, seat: int, place: FRect, share: float) -> None:
    who, view, x = show.who(seat), show.beat.after, place.centerx
    is_turned = share > 0.5
    ui.box(place, theme.PANEL, who.colour if share else theme.LINE, 9, 3)
    ui.icon(who.sigil, (x, place.y + 26), 30, who.colour)
    ui.text(who.name, (x, place.y + 54), face="bold", align=0.5, room=place.w - 12)
    hidden = view.points_by_source(seat).cards if is_turned else 0
    points = str(view.shown_points(seat) + hidden)
    number = ui.text(points, (x, place.y + 98), 2 * theme.HEADING, face="bold", align=0.5)
    ui.icon("crown", (number.left - 18, number.centery), 24, theme.DIM)
    room = FRect(place.x + 12, place.y + 134, place.w - 24, 124)
    # Victory Points go last, and so on top.
    cards = sorted(view[seat].cards, key=lambda card: card is Card.VICTORY_POINT)
    if not cards:
        ui.text("Nothing hidden", room.center, theme.SMALL, theme.FAINT, align=0.5)
    sides = [
        faces.development_face(view, card)
        if is_turned and card is not Card.UNSEEN
        else faces.DEVELOPMENT_BACK
        for card in cards
    ]
    if 0 < share < 1:
        _turn_over(ui, sides, room, share)
    else:
        draw_fan(ui, room, [Held(side) for side in sides], _CARD)
    if hidden:
        ui.text(f"+{hidden} from cards", (x, place.bottom - 18), face="bold", align=0.5)


def _turn_over(ui: Canvas, sides: Sequence[Side], room: FRect, share: float) -> None:
    for side, (place, tilt) in zip(sides, fan(room, len(sides), _CARD)):
        picture = card_picture(side, _CARD, ui.scale, tilt=tilt)
        width = max(1, round(picture.width * abs(math.cos(math.pi * share))))
        ui.blit(pygame.transform.scale(picture, (width, picture.height)), place.center)


def _build(ui: Canvas, show: Showing, seat: int, share: float) -> None:
    """The winner's monument, from the ground up."""
    board, view, who = show.beat.board, show.beat.after, show.who(seat)
    _darken(ui, board)
    size, x, y = board.h - 120, board.centerx, board.centery - 40
    effects.glow(ui, (x, y), size * 0.62, who.colour)
    built = size * effects.eased(share)
    with ui.clipped(FRect(x - size / 2, y + size / 2 - built, size, built)):
        ui.blit(sculpt(pieces.monument(view.classic), who.colour, ui.px(size)), (x, y))
        mark = x, y + size * (0.11 if view.classic else -0.235)
        ui.icon(who.sigil, mark, size * 0.11, theme.BONE)
    words = f"{who.name} finishes the great temple, and wins"
    if view.classic:
        words = f"{who.name} wins with {view.points(seat)} points"
    effects.proclaim(ui, words, (x, board.bottom - 48), who, span(share, 0, 0.4), board.w)


def sink_island(ui: Canvas, show: Showing, event: IslandSank) -> None:
    """From the coast inwards."""
    lens, board, share = show.lens, show.beat.board, span(show.share, _revealed(show), SUNK)
    if not 0 < share < 1:
        return
    tiles = [tile.index for tile in event.tiles]
    tiles.sort(key=lambda tile: -math.dist(lens.tile(tile), board.center))
    with ui.clipped(board):
        for i, tile in enumerate(tiles):
            if own := effects.staggered(share, i, len(tiles), 0.75):
                terrain.draw_tile(ui, lens, tile, terrain.SUNK, own)
                effects.ripple(ui, lens.tile(tile), terrain.FOAM, own, lens.side)
        if (lair := show.beat.before.state.robber) != NOWHERE:  # or the sea would cover him
            pieces.draw_robber(ui, lens, pieces.robber_foot(lens, lair), classic=False)
    show.proclaim(ui, NOBODY, "All is wrecked: the island sinks")


def _triumph(ui: Canvas, show: Showing, share: float) -> None:
    board = show.beat.board
    _darken(ui, board)
    height = board.h - 100
    effects.rise(ui, pieces.CTHULHU, (board.centerx, board.bottom - 118), height, share)
    at = board.centerx, board.bottom - 48
    effects.proclaim(ui, "Dread Cthulhu wins. Everybody loses", at, room=board.w)
