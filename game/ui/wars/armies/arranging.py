"""Gives each piece of one area its spot, and moves as few as it can."""

import math
from collections.abc import Hashable, Sequence

from msgspec import Struct
from pygame import Mask

from game.boards.data import Point
from game.ui.wars.armies.contents import Contents
from game.ui.wars.armies.floor import CELL, Cell, Floor, Footprint, Tie, footprint_of
from game.ui.wars.armies.pieces import SQUEEZES, Form, Piece, Squeeze, pieces_for

_FULLEST = 1.0  # pieces whose boxes would cover more of their area are not even tried
_RELIEF = 0.8  # an area is given a roomier try once its load has fallen to this share
_FAR_ENOUGH = 3  # Cultists' heights, between rivals that have the room
_TRIED_AFRESH = (2, 4, 5, 8, 9)  # the last squeezes before something worse is given up


class Stand(Struct, frozen=True):
    piece: Piece
    foot: Cell  # in points from the corner of the unzoomed board


class Layout(Struct, frozen=True):
    contents: Contents = Contents()
    stands: tuple[Stand, ...] = ()  # back to front
    squeeze: int = 0
    load: float = 0  # of what it held when that squeeze was found
    is_forced: bool = False  # there was no room at all


Neighbour = tuple[Footprint, Cell, Tie]


def as_strangers(layout: Layout) -> list[Neighbour]:
    return [(footprint_of(stand.piece), stand.foot, Tie.STRANGERS) for stand in layout.stands]


def arrange(
    floor: Floor, contents: Contents, cultist: float, old: Layout, strangers: Sequence[Neighbour]
) -> Layout:
    """`strangers` stand in the areas round it."""
    roomy = pieces_for(contents, cultist, SQUEEZES[0])
    load = _load(roomy)
    is_relieved = load <= old.load * _RELIEF or len(roomy) <= 2
    first = 0 if is_relieved else old.squeeze
    room = _Room(floor, cultist, strangers)
    for index, squeeze in list(enumerate(SQUEEZES))[first:]:
        pieces = pieces_for(contents, cultist, squeeze) if index else roomy
        if _load(pieces) > floor.size * _FULLEST:
            continue
        stands = room.fill(pieces, squeeze, old.stands)
        if stands is None and old.stands and index in _TRIED_AFRESH and index >= old.squeeze:
            stands = room.fill(pieces, squeeze, ())
        if stands is not None:
            is_same = index == old.squeeze and not is_relieved
            return Layout(contents, stands, index, max(load, old.load) if is_same else load)
    pieces = pieces_for(contents, cultist, SQUEEZES[-1])
    return Layout(contents, _heaped(floor, pieces), len(SQUEEZES) - 1, load, is_forced=True)


def _load(pieces: list[Piece]) -> float:
    return sum(footprint_of(piece).size for piece in pieces if not piece.is_keeper)


def _heaped(floor: Floor, pieces: list[Piece]) -> tuple[Stand, ...]:
    """In an area too small for anything they stand in a row, so that they can still be clicked."""
    x, y = (round(value / CELL) * CELL for value in floor.gate_at)
    loose = [piece for piece in pieces if piece.form is not Form.GATE and not piece.is_keeper]
    stands = [Stand(piece, (x, y)) for piece in pieces if piece not in loose]
    step = 9 * CELL * (1 if x < floor.window.centerx else -1)
    return (*stands, *(Stand(p, (x + step * i, y)) for i, p in enumerate(loose, bool(stands))))


class _Room:
    """One area among its neighbours."""

    def __init__(self, floor: Floor, cultist: float, strangers: Sequence[Neighbour]) -> None:
        self.floor, self.cultist, self.strangers = floor, cultist, strangers
        self._open: dict[tuple[Footprint, bool], Mask] = {}

    def fill(
        self, pieces: list[Piece], squeeze: Squeeze, old: Sequence[Stand]
    ) -> tuple[Stand, ...] | None:
        """None if they do not all fit."""
        known = {key: stand for stand in old for key in stand.piece.keys}
        stood = {piece: _former(piece, known) for piece in pieces if not piece.is_keeper}
        placed: dict[Piece, Cell] = {}
        for piece, former in stood.items():
            if former and _may_stay(piece, former, placed):
                placed[piece] = former.foot
        is_contested = any(piece.form is Form.TOTAL for piece in pieces)
        # Those that only change their size choose before any newcomer can take their spots.
        for piece in sorted(stood, key=lambda piece: stood[piece] is None):
            if piece in placed:
                continue
            spots, former = self._spots(piece, squeeze, placed), stood[piece]
            if former and piece.form is not Form.TOTAL:
                wish: Point = former.foot
            else:
                wish = self._wish(piece, spots, placed, is_contested)
            foot = self.floor.nearest(spots, wish)
            if foot is None or _is_astray(piece, foot, placed):
                return None
            placed[piece] = foot
        placed |= {piece: placed[pieces[0]] for piece in pieces if piece.is_keeper}
        stands = (Stand(piece, foot) for piece, foot in placed.items())
        return tuple(sorted(stands, key=depth_of))

    def _spots(self, piece: Piece, squeeze: Squeeze, placed: dict[Piece, Cell]) -> Mask:
        footprint = footprint_of(piece)
        key = footprint, squeeze.scale > 0.6
        if key not in self._open:
            self._open[key] = self.floor.spots(*key)
            self.floor.bar(self._open[key], footprint, self.strangers)
        spots = self._open[key].copy()
        others = ((footprint_of(other), foot, _tie(piece, other)) for other, foot in placed.items())
        self.floor.bar(spots, footprint, others)
        return spots

    def _wish(
        self, piece: Piece, spots: Mask, placed: dict[Piece, Cell], is_contested: bool
    ) -> Point:
        if piece.form in (Form.GATE, Form.TOKEN):
            return self.floor.gate_at
        armies = [(other, foot) for other, foot in placed.items() if _is_of_an_army(other)]
        fellows = [(other, foot) for other, foot in armies if other.owner == piece.owner]
        rivals = [foot for other, foot in armies if other.owner != piece.owner]
        if fellows:
            leader, (x, y) = max(fellows, key=lambda fellow: fellow[0].height)
            # The small stand before the tall, and on the side away from their rivals.
            y += round(leader.height * (0.4 if piece.form is Form.TOTAL else 0.15))
            if rivals and piece.form is not Form.TOTAL:
                rival = min(rivals, key=lambda foot: math.dist(foot, (x, y)))
                x += round(math.copysign(self.cultist / 5, x - rival[0]))
            return x, y
        home = self.floor.units_at
        spots = self.floor.deep(spots, footprint_of(piece))
        if not is_contested:
            return self.floor.nearest(spots, home) or home
        rivals = rivals or [(round(home[0]), round(home[1]))]
        enough = self.cultist * (_FAR_ENOUGH if armies else _FAR_ENOUGH / 2)

        def merit(spot: Cell) -> float:
            apart = min(math.dist(spot, rival) for rival in rivals)
            return min(apart, enough) - math.dist(spot, home) / 4

        return max(self.floor.samples(spots), key=merit, default=home)


def depth_of(stand: Stand) -> tuple[int, int, Cell]:
    """Gates lie under all else, and totals over it."""
    layer = {Form.GATE: 0, Form.TOTAL: 2}.get(stand.piece.form, 1)
    return layer, stand.foot[1], stand.foot


def _former(piece: Piece, known: dict[Hashable, Stand]) -> Stand | None:
    """One that steps off a Gate has no spot of its own yet."""
    stands = (known[key] for key in piece.keys if key in known)
    return next((stand for stand in stands if not stand.piece.is_keeper), None)


def _may_stay(piece: Piece, former: Stand, placed: dict[Piece, Cell]) -> bool:
    if footprint_of(piece) != footprint_of(former.piece) or former.foot in placed.values():
        return False
    if piece.form is Form.TOTAL:
        return _gaps(piece, former.foot, placed)[0] < piece.height
    return True


def _tie(piece: Piece, other: Piece) -> Tie:
    is_token = Form.TOKEN in (piece.form, other.form)
    return Tie.FELLOWS if piece.owner == other.owner or is_token else Tie.RIVALS


def _is_of_an_army(piece: Piece) -> bool:
    return bool(piece.units) or (piece.form is Form.GATE and bool(piece.look.colour))


def _gaps(piece: Piece, foot: Cell, placed: dict[Piece, Cell]) -> tuple[float, float]:
    """From its base to that of the nearest fellow, and of the nearest rival."""
    gaps, half = [math.inf, math.inf], footprint_of(piece).base_half
    for other, at in placed.items():
        if _is_of_an_army(other):
            gap = math.dist(foot, at) - half - footprint_of(other).base_half
            side = other.owner != piece.owner
            gaps[side] = min(gaps[side], gap)
    return gaps[0], gaps[1]


def _is_astray(piece: Piece, foot: Cell, placed: dict[Piece, Cell]) -> bool:
    """Cut off from its army, and so among its rivals."""
    if piece.form in (Form.GATE, Form.TOKEN):
        return False
    fellow, rival = _gaps(piece, foot, placed)
    return fellow != math.inf and fellow > max(rival, piece.height * 0.6)
