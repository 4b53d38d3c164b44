"""Figures on their way between Locations, Lodges and the Abyss."""

from itertools import pairwise

from game.boards.data import Point
from game.core.data import NOBODY
from game.fate import events
from game.fate.position import Position
from game.fate.state import ABYSS, INVESTIGATOR, LODGE, RING, clockwise
from game.ui.fate.figures import FATE_PIECE, figure_of, piece_of
from game.ui.fate.playback.causes import draw_cause, is_sacrifice
from game.ui.fate.playback.shot import Shot
from game.ui.fate.spots import Spots, Stand
from game.ui.table import effects
from game.ui.table.effects import Who, eased, span, staggered
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import Miniature, draw_miniature

_ARRIVES = 0.8  # the share of the time after which a figure stands where it goes
_MOST_SHOWN = 6
_IN_THE_AIR = 1.35
_ABOVE = (0, -1.2)


def _carry(
    shot: Shot, figure: Miniature, start: Stand, end: Stand, share: float, opacity: float = 1
) -> None:
    """In the air it is larger, and has a dark halo, so that it stands out from the crowd."""
    foot = effects.arc(start.foot, end.foot, share, 0.5 * end.height)
    height = start.height if share < 0.5 else end.height
    with shot.ui.clipped(shot.board):
        if 0.1 < share < 0.9:
            height = round(_IN_THE_AIR * max(start.height, end.height))
            effects.glow(shot.ui, (foot[0], foot[1] - 0.35 * height), height, theme.INK)
        draw_miniature(shot.ui, figure, foot, height, opacity)


def _trail(shot: Shot, start: Stand, end: Stand, colour: str) -> None:
    share = span(shot.share, 0, _ARRIVES)
    with shot.ui.clipped(shot.board):
        effects.arrow(shot.ui, start.foot, end.foot, colour, eased(share))
        effects.ripple(shot.ui, end.foot, colour, span(shot.share, 0.6, 1))


def _above(stand: Stand) -> Point:
    return stand.foot[0], stand.foot[1] - stand.height - 18


def move_fate_piece(shot: Shot, moved: events.FatePieceMoved) -> None:
    """Round the Altar, by the shorter way."""
    ahead = (moved.to - moved.source) % len(RING)
    step, steps = (1, ahead) if 2 * ahead <= len(RING) else (-1, len(RING) - ahead)
    way = [shot.spots.fate_piece(clockwise(moved.source, step * i)) for i in range(steps + 1)]
    mover = shot.after.cults[-1] if moved.seat == NOBODY else moved.seat
    who = shot.who(mover)
    shot.ui.box(shot.spots.mat(mover).rect, edge=who.colour, weight=4)
    gone = steps * span(shot.share, 0, _ARRIVES)
    leg = max(0, min(int(gone), steps - 1))
    start, end = way[leg], way[min(leg + 1, steps)]
    with shot.ui.clipped(shot.board):
        for passed, reached in pairwise(way[: leg + 1]):
            effects.arrow(shot.ui, passed.foot, reached.foot, who.colour)
        effects.arrow(shot.ui, start.foot, end.foot, who.colour, eased(gone - leg))
        effects.ripple(shot.ui, way[-1].foot, who.colour, span(shot.share, 0.65, 1), 70)
    _carry(shot, FATE_PIECE, start, end, gone - leg)
    x, y = shot.spots.plaque(moved.to).midtop
    shot.caption(f"To {shot.after.where(moved.to)}", (x, y + 10), who)


def shift(shot: Shot, shifted: events.Shifted) -> None:
    owner, n, spots = shifted.owner, min(shifted.n, _MOST_SHOWN), shot.spots
    sources, goals = _files(spots, shifted)
    start, end = sources[0], goals[0]
    figure, is_routine = piece_of(shot.after, owner), isinstance(shifted, events.InvestigatorAdded)
    if shifted.to >= LODGE and owner == INVESTIGATOR:
        draw_cause(shot, shifted.why, shifted.to - LODGE, end.foot)
    else:
        draw_cause(shot, shifted.why, NOBODY if owner == INVESTIGATOR else owner, start.foot)
    if not is_routine and not (owner == INVESTIGATOR and shifted.to == ABYSS):
        _trail(shot, start, end, figure.colour)
    left = shot.before.stock(owner, shifted.source) - n
    there = shot.before.stock(owner, shifted.to)
    for i in range(n):
        share = staggered(span(shot.share, 0, _ARRIVES), i, n)
        opacity = 1.0
        if owner == INVESTIGATOR and shifted.source == ABYSS:
            opacity = span(share, 0, 0.5)
        elif owner == INVESTIGATOR and shifted.to == ABYSS:
            opacity = 1 - span(share, 0.3, 1)
        _carry(shot, figure, _nth(sources, left + i), _nth(goals, there + i), share, opacity)
    if shot.share and (words := _deed(shot.before, shifted)):
        count = f"{shifted.n} " if shifted.n > 1 else ""
        who = Who(figure.sigil or "fate/investigator", figure.colour)
        shot.caption(count + words, _above(start if shifted.to == ABYSS else end), who)


def _files(spots: Spots, shifted: events.Shifted) -> tuple[list[Stand], list[Stand]]:
    """From and to. The Investigators' supply is not the Abyss: they come and go through the air."""
    sources, goals = (spots.file(place, shifted.owner) for place in (shifted.source, shifted.to))
    if shifted.owner == INVESTIGATOR and shifted.source == ABYSS:
        sources = [stand.beside(_ABOVE) for stand in goals]
    elif shifted.owner == INVESTIGATOR and shifted.to == ABYSS:
        goals = [stand.beside(_ABOVE) for stand in sources]
    return sources, goals


def _nth(file: list[Stand], nth: int) -> Stand:
    return file[max(0, min(nth, len(file) - 1))]


def _deed(view: Position, shifted: events.Shifted) -> str:
    """An arrival's own two figures need no word."""
    owner, source, to = shifted.owner, shifted.source, shifted.to
    if owner == INVESTIGATOR:
        if to == ABYSS:
            return "Slain" if shifted.why in view.designs else "Gone"
        if source == ABYSS:
            return "Alerted" if to >= LODGE else ""
        return "Sent" if shifted.why else "Followed home"
    if not shifted.why:
        return ""
    if to == ABYSS:
        if shifted.why not in view.designs:
            is_captive = source >= LODGE and source != LODGE + owner
            return "Held captive: to the Abyss" if is_captive else "To the Abyss"
        return "Sacrificed" if is_sacrifice(view, shifted.why, owner) else "Destroyed"
    if to >= LODGE and to != LODGE + owner:
        return "Captured"
    if source == ABYSS:
        return "Recruited" if to >= LODGE else "From the Abyss"
    return "Deployed" if source >= LODGE else "Shifted"


def move_figure(shot: Shot, moved: events.FigureMoved) -> None:
    """The supply is in its cult's Lodge."""
    seat, kind, spots = moved.seat, moved.kind, shot.spots
    source, to = (LODGE + seat if place is None else place for place in (moved.source, moved.to))
    start = spots.figure(shot.before, source, seat, kind)
    end = spots.figure(shot.after, to, seat, kind)
    figure, who = figure_of(shot.before, seat, kind), shot.who(seat)
    name = shot.before.figure_name(seat, kind)
    if moved.to is None:
        sink(shot, figure, start)
        shot.caption(f"{name} spent", _above(start), who)
        return
    _trail(shot, start, end, who.colour)
    _carry(shot, figure, start, end, span(shot.share, 0, _ARRIVES))
    shot.caption(name, _above(end), who)


def sink(shot: Shot, figure: Miniature, stand: Stand) -> None:
    """A figure leaves the table."""
    x, y = stand.foot[0], stand.foot[1] + 0.3 * stand.height * shot.share
    with shot.ui.clipped(shot.board):
        effects.ripple(shot.ui, stand.foot, figure.colour, shot.share)
        draw_miniature(shot.ui, figure, (x, y), stand.height, 1 - shot.share)
