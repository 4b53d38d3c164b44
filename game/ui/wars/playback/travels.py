"""Figures and Gates on their way from one place to another."""

import math

from msgspec import structs
from pygame import FRect, Vector2

from game.boards.data import Point
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import Who, eased, presence, span, staggered
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.armies.drawing import draw_piece
from game.ui.wars.armies.forces import Forces
from game.ui.wars.armies.routes import Leg, travelled
from game.ui.wars.figures import who_of
from game.ui.wars.playback.cast import actor, over_places, progress, trail
from game.ui.wars.playback.counters import pay
from game.wars.model.events import GateMoved, Marched, Moved, Placed
from game.wars.model.table import Table

SeamMove = tuple[Moved, list[Leg]]  # a move through the seam, and its two legs

_LIFT, _CAPTION_HEIGHT = 14, 40  # points
_SET_DOWN = 0.04  # so near either end of its way, a figure has the size that it stands in
_CURTAIN = 0.15  # of a move through the seam, in which the board is dimmed and lit again
_GHOST = 0.35  # the opacity of what marks where a figure stood, as it sets out


def march(ui: Canvas, beat: Beat[Table], event: Marched, forces: Forces) -> None:
    """Its price, and the spots that its figures are making for."""
    if event.power:
        pay(ui, beat, event.seat, event.power)
    colour = who_of(beat.after, event.seat).colour
    goals = [forces.unit(beat.after, each.unit) for each in beat.all(Moved)]
    with over_places(ui, beat, *(leg.to for leg in event.legs)):
        for goal in goals:
            if goal and not beat.has_landed:
                effects.ripple(ui, goal.foot, colour, 1 - progress(beat), 30)


def move(ui: Canvas, beat: Beat[Table], event: Moved, forces: Forces) -> None:
    """The first of a beat's moves draws them all, so that no trail lies over a figure."""
    moves = beat.all(Moved)
    if event is not moves[0]:
        return
    spread = 0 if beat.all(GateMoved) else 0.25  # a keeper stays in its Gate
    journeys = []
    for index, each in enumerate(moves):
        was, now = (actor(forces, beat, view, each.unit) for view in (beat.before, beat.after))
        route = forces.route(was.foot, now.foot, each.origin, each.place)
        share = eased(staggered(progress(beat), index, len(moves), spread))
        journeys.append((each, was, now, route, share))
    places = [place for each in moves for place in (each.origin, each.place)]
    crossings = [(each, route) for each, _, _, route, _ in journeys if len(route) > 1]
    if crossings:  # the eye has to find two places at once
        drawn = min(span(beat.share, 0, _CURTAIN), span(1 - beat.share, 0, _CURTAIN))
        effects.curtain(ui, beat.board, drawn)
    with over_places(ui, beat, *places):
        for each, was, now, route, share in journeys:
            who = who_of(beat.after, each.seat)
            was.draw(ui, was.foot, _GHOST * (1 - span(share, 0, 0.4)))
            _draw_way(ui, route, share, who.colour, now.height * 0.45)
            if beat.has_landed:
                effects.ripple(ui, now.foot, who.colour, span(beat.share, beat.lands, 1))
        for each, route in _well_apart(crossings):
            _draw_seam(ui, beat, each, route, who_of(beat.after, each.seat))
        for _, was, now, route, share in journeys:
            if not beat.has_landed:
                with ui.clipped(forces.box if len(route) > 1 else ui.area):
                    for foot in _feet(route, share, forces.box):
                        if _SET_DOWN < share < 1 - _SET_DOWN:
                            was.held.draw_held(ui, foot)
                        else:
                            (was if share < 0.5 else now).draw(ui, foot)


def _well_apart(crossings: list[SeamMove]) -> list[SeamMove]:
    """Those whose captions would not lie on an earlier one's."""
    heights: list[float] = []
    kept = []
    for crossing in crossings:
        (_, (_, y)), _ = crossing[1]
        if all(abs(y - other) > _CAPTION_HEIGHT for other in heights):
            heights.append(y)
            kept.append(crossing)
    return kept


def _feet(route: list[Leg], share: float, board: FRect) -> list[Point]:
    """At the seam, the part that has left one edge shows at the other."""
    x, y = travelled(route, share)[-1][1]
    y -= _LIFT * math.sin(math.pi * share)
    return [(x, y)] if len(route) == 1 else [(x + turn * board.w, y) for turn in (-1, 0, 1)]


def _draw_way(ui: Canvas, route: list[Leg], share: float, colour: str, short: float) -> None:
    """Its head stops `short` of the figure."""
    length = max(1, sum(math.dist(*leg) for leg in route))
    for start, end in travelled(route, max(0, share - short / length)):
        neck = Vector2(end).move_towards(start, 12)
        effects.arrow(ui, start, end, colour)
        trail(ui, [start, (neck.x, neck.y)], colour)


def _draw_seam(ui: Canvas, beat: Beat[Table], event: Moved, route: list[Leg], who: Who) -> None:
    """Both edges light up, and each names the other side."""
    (start, out), (back, _) = route
    way, view = math.copysign(1, out[0] - start[0]), beat.after
    icon = "chevron_triple_right" if way > 0 else "chevron_triple_left"
    words = f"To {view.where(event.place)}", f"From {view.where(event.origin)}"
    for (x, y), text in zip((out, back), words):
        effects.glow(ui, (x, y - 10), 70, who.colour)
        trail(ui, [(x, y - 52), (x, y + 32)], who.colour)
        inward = 1 if x < beat.board.centerx else -1
        ui.icon(icon, (x + 16 * inward, y + 20), 28, theme.BONE)
        clear = y + 56 if y + 76 < beat.board.bottom else y - 110  # of the passing figures
        effects.caption(ui, text, (x, clear), who, presence(beat.share), within=beat.board)


def move_gate(ui: Canvas, beat: Beat[Table], event: GateMoved, forces: Forces) -> None:
    was, now = forces.prop(beat.before, event.origin), forces.prop(beat.after, event.place)
    if was is None or now is None:
        return
    route = forces.route(was.foot, now.foot, event.origin, event.place)
    share = eased(progress(beat))
    with over_places(ui, beat, event.origin, event.place):
        _draw_way(ui, route, share, who_of(beat.after, event.seat).colour, now.width / 2)
        if not beat.has_landed:
            with ui.clipped(forces.box if len(route) > 1 else ui.area):
                for foot in _feet(route, share, forces.box):
                    draw_piece(ui, structs.replace(was if share < 0.5 else now, foot=foot))


def place(ui: Canvas, beat: Beat[Table], event: Placed, forces: Forces) -> None:
    """From its seat's tile. One that nobody owns rises from the ground."""
    placed, now = beat.all(Placed), actor(forces, beat, beat.after, event.unit)
    colour = who_of(beat.after, event.seat).colour
    share = staggered(progress(beat), placed.index(event), len(placed), 0.35)
    if beat.has_landed:
        with over_places(ui, beat, event.place):
            effects.ripple(ui, now.foot, colour, span(beat.share, beat.lands, 1))
    elif event.seat not in beat.after.seats:
        with over_places(ui, beat, event.place):
            effects.ripple(ui, now.foot, colour, share)
            with ui.clipped(FRect(0, 0, ui.area.w, now.foot[1] + now.height * 0.3)):
                now.draw(ui, (now.foot[0], now.foot[1] + now.height * (1 - eased(share))))
    elif share:
        start = actor(forces, beat, beat.before, event.unit).foot
        way = [effects.arc(start, now.foot, max(0, share - i * 0.05), 0) for i in range(6)]
        trail(ui, way, colour)
        (now.held if share < 0.9 else now).draw_held(ui, way[0])
