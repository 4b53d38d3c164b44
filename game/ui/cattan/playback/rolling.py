"""The roll, and what the island yields for it."""

from functools import partial

from pygame import FRect

from game.cattan.box import SEVEN
from game.cattan.events import Produced, Why
from game.cattan.targets import Corner
from game.core.events import Rolled
from game.ui.cattan import terrain, tokens
from game.ui.cattan.playback.dealing import fly_resource, tell_gain
from game.ui.cattan.playback.showing import Showing
from game.ui.table import effects
from game.ui.table.effects import span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

ROLL_SECONDS, HARVEST_SECONDS = 1.25, 2.0  # without and with cards
ROLL_LANDS, HARVEST_LANDS = 0.95, 0.86
# In seconds from the throw: the dice lie still, they are taken aside, and they lie there.
_SETTLED, _TAKEN, _ASIDE = 0.45, 0.85, 1.05
_DIE = 72  # points


def _seconds(show: Showing) -> float:
    return show.share * (HARVEST_SECONDS if show.beat.all(Produced) else ROLL_SECONDS)


def roll(ui: Canvas, show: Showing, event: Rolled) -> None:
    now, total, (x, y) = _seconds(show), sum(event.faces), show.beat.board.center
    places = effects.row((x, y), len(event.faces), _DIE + 14)
    is_void = event.why == Why.SLUMBER
    if now >= _SETTLED and not is_void:
        _light_tiles(ui, show, total, now)
    if now < _TAKEN or is_void:
        effects.glow(ui, (x, y), 150, theme.INK)
        picture = partial(effects.pipped_die, pixels=ui.px(_DIE))
        source = show.beat.seat_place(event.seat)
        effects.tumble(ui, picture, event.faces, source, places, span(now, 0, _SETTLED))
        if now >= _SETTLED:
            who = show.who(event.seat)
            words = "Cthulhu slumbers" if is_void else f"{who.name} rolls {total}"
            effects.proclaim(ui, words, (x, y - _DIE - 8), who, room=show.beat.board.w)
    elif not show.beat.has_landed:
        way = effects.eased(span(now, _TAKEN, _ASIDE))
        for face, start, end in zip(event.faces, places, show.shore.dice):
            die = effects.pipped_die(face, ui.px(show.shore.die))
            ui.blit(die, effects.between(start, end, way))


def _light_tiles(ui: Canvas, show: Showing, total: int, now: float) -> None:
    state, lens = show.beat.before.state, show.lens
    with ui.clipped(show.beat.board):
        for tile, number in enumerate(state.numbers):
            at = lens.tile(tile)
            if tile == state.robber and total in (number, SEVEN):
                terrain.outline_tile(ui, lens, tile, theme.BAD, 3)
                if total == number:
                    effects.caption(ui, "Blocked", at, effects.Who("cancel", theme.BAD))
            elif number == total:
                terrain.wash_tile(ui, lens, tile, theme.BONE, 60)
                terrain.outline_tile(ui, lens, tile, theme.BONE, 3)
                tokens.draw_number(ui, at, lens.side, number, rolled=True)
                effects.ripple(ui, at, theme.BONE, span(now, _SETTLED, _ASIDE), 1.3 * lens.side)


def harvest(ui: Canvas, show: Showing, event: Produced) -> None:
    now, lens, view, seat = _seconds(show), show.lens, show.beat.before, event.seat
    if now < _TAKEN:
        return
    way, colour = span(now, _TAKEN, HARVEST_SECONDS * HARVEST_LANDS), show.who(seat).colour
    corners = {corner for each in event.harvests for corner in view.board.tiles[each.tile].corners}
    with ui.clipped(show.beat.board):
        for corner in corners.intersection(view.buildings(seat)):
            ui.circle(lens.at(Corner(corner)), lens.side * 0.56, colour, 3)
    cards = [each for each in event.harvests for _ in range(each.n)]
    for i, card in enumerate(cards):
        goal, own = show.resources_of(seat, card.kind), effects.staggered(way, i, len(cards), 0.3)
        source = FRect(lens.tile(card.tile), (42, 60)).move(-21, -30)
        # A zoomed island reaches under the panels.
        fly_resource(ui, card.kind, source.clamp(show.beat.board).center, goal, own)
    if way > 0.4:
        tell_gain(ui, show, seat, event.cards)
