"""Gives each piece of one area its spot, and moves as few as it can."""

import math
from collections.abc import Sequence

from msgspec import Struct
from pygame import Mask

from game.boards.data import Point
from game.ui.wars.armies.contents import Contents
from game.ui.wars.armies.floor import CELL, Cell, Floor, Footprint, Tie, footprint_of
from game.ui.wars.armies.pieces import SQUEEZES, Form, Leeway, Piece, Squeeze, pieces_for

_FULLEST = 1.0  # pieces whose boxes would cover more of their area are not even tried
_RELIEF = 0.8  # an area is given a roomier try once its load has fallen to this share
_FEW = 3  # pieces: so few are always as large as they can be
_FAR_ENOUGH = 3  # Cultists' heights, between rivals that have the room
_STRAGGLING = 3  # of its own heights, between a figure and its army
_SMALL_AREA = 22  # squares of a Cultist's height


class Stand(Struct, frozen=True):
    piece: Piece
    foot: Cell  # in points from the corner of the unzoomed board
    footprint: Footprint


class Layout(Struct, frozen=True):
    contents: Contents = Contents()
    stands: tuple[Stand, ...] = ()  # back to front
    squeeze: int = 0
    load: float = 0  # of what it held when that squeeze was found

    @property
    def may_cover_rules(self) -> bool:
        return SQUEEZES[self.squeeze].leeway >= Leeway.COVER_RULES


def arrange(
    floor: Floor, contents: Contents, cultist: float, old: Layout, strangers: Sequence[Stand]
) -> Layout:
    """`strangers` stand in the areas round it."""
    roomy = pieces_for(contents, cultist, SQUEEZES[0])
    load = _load(roomy)
    is_quiet = len(roomy) <= _FEW
    is_relieved = is_quiet or load <= old.load * _RELIEF
    first = 0 if is_relieved else old.squeeze
    room = _Room(floor, cultist, strangers)
    for index, squeeze in list(enumerate(SQUEEZES))[first:]:
        pieces = pieces_for(contents, cultist, squeeze) if index else roomy
        if _load(pieces) > floor.size * _FULLEST:
            continue
        stands = room.fill(pieces, squeeze, old.stands)
        if stands is None and squeeze.may_reshuffle and index >= old.squeeze:
            stands = room.fill(pieces, squeeze, (), is_packed=True)
        if stands is None:
            continue
        if index >= old.squeeze or is_quiet or _are_near(stands, old.stands, cultist):
            is_same = index == old.squeeze and not is_relieved
            return Layout(contents, stands, index, max(load, old.load) if is_same else load)
    pieces = pieces_for(contents, cultist, SQUEEZES[-1])
    return Layout(contents, _heaped(floor, pieces), len(SQUEEZES) - 1, load)


def _are_near(stands: Sequence[Stand], old: Sequence[Stand], cultist: float) -> bool:
    """Growing back is not worth a change of places. A stack, though, has to spread out."""
    feet = {unit: stand.foot for stand in old for unit in stand.piece.units[:1]}
    return all(
        math.dist(stand.foot, feet.get(unit, stand.foot)) <= cultist / 2
        for stand in stands
        for unit in stand.piece.units[:1]
    )


def _load(pieces: list[Piece]) -> float:
    return sum(footprint_of(piece).size for piece in pieces if not piece.is_keeper)


def _heaped(floor: Floor, pieces: list[Piece]) -> tuple[Stand, ...]:
    """In an area too small for anything they stand in a row, so that they can still be clicked."""
    x, y = (round(value / CELL) * CELL for value in floor.gate_at)
    loose = [piece for piece in pieces if piece.form is not Form.GATE and not piece.is_keeper]
    stands = [Stand(piece, (x, y), footprint_of(piece)) for piece in pieces if piece not in loose]
    step = 9 * CELL * (1 if x < floor.window.centerx else -1)
    return (
        *stands,
        *(Stand(p, (x + step * i, y), footprint_of(p)) for i, p in enumerate(loose, bool(stands))),
    )


class _Room:
    """One area among its neighbours."""

    def __init__(self, floor: Floor, cultist: float, strangers: Sequence[Stand]) -> None:
        self.floor, self.cultist = floor, cultist
        self._strangers = [(each.footprint, each.foot, Tie.STRANGERS) for each in strangers]
        self._open: dict[tuple[Footprint, Leeway], Mask] = {}

    def fill(
        self, pieces: list[Piece], squeeze: Squeeze, old: Sequence[Stand], is_packed: bool = False
    ) -> tuple[Stand, ...] | None:
        """None if they do not all fit. Packed, they begin from a corner and not the middle."""
        placed, waiting = _staying(pieces, old)
        is_contested = len({piece.owner for piece in pieces if piece.units}) > 1
        for piece, former in waiting:
            footprint = footprint_of(piece)
            spots = self._spots(piece, footprint, squeeze, placed)
            foot = None
            if spots.count():
                wish = former or self._wish(piece, spots, placed, is_contested)
                if is_packed and not placed:
                    wish = self.floor.corner(spots)
                foot = self.floor.nearest(spots, wish)
            if foot and (foot == former or not _is_astray(Stand(piece, foot, footprint), placed)):
                placed.append(Stand(piece, foot, footprint))
            elif piece.form is not Form.TOTAL or squeeze.needs_totals:
                return None
        for keeper in (piece for piece in pieces if piece.is_keeper):
            gate = next(stand for stand in placed if stand.piece.form is Form.GATE)
            placed.append(Stand(keeper, gate.foot, gate.footprint))
        return tuple(sorted(placed, key=_depth))

    def _spots(
        self, piece: Piece, footprint: Footprint, squeeze: Squeeze, placed: list[Stand]
    ) -> Mask:
        key = footprint, squeeze.leeway
        if key not in self._open:
            self._open[key] = self.floor.spots(*key)
            self.floor.bar(self._open[key], footprint, self._strangers)
        spots = self._open[key].copy()
        others = ((other.footprint, other.foot, _tie(piece, other.piece)) for other in placed)
        self.floor.bar(spots, footprint, others)
        return spots

    def _wish(self, piece: Piece, spots: Mask, placed: list[Stand], is_contested: bool) -> Point:
        if piece.form in (Form.GATE, Form.TOKEN):
            # Figures may stand behind a Gate but not before it, so in a small area it goes ahead.
            x, y = self.floor.gate_at
            is_small = self.floor.size < _SMALL_AREA * self.cultist**2
            return x, y + self.cultist * is_small
        armies = [stand for stand in placed if _is_of_an_army(stand.piece)]
        fellows = [stand for stand in armies if stand.piece.owner == piece.owner]
        rivals: list[Point] = [stand.foot for stand in armies if stand.piece.owner != piece.owner]
        if fellows:
            return self._beside(piece, max(fellows, key=lambda each: each.piece.height), rivals)
        spots, home = self.floor.deep(spots, footprint_of(piece)), self.floor.units_at
        if not is_contested:
            return self.floor.nearest(spots, home) or home
        # The first of several armies leaves the middle free.
        enough = self.cultist * (_FAR_ENOUGH if rivals else _FAR_ENOUGH / 2)

        def merit(spot: Cell) -> float:
            apart = min(math.dist(spot, rival) for rival in rivals or [home])
            return min(apart, enough) - math.dist(spot, home) / 4

        return max(self.floor.samples(spots), key=merit)

    def _beside(self, piece: Piece, leader: Stand, rivals: list[Point]) -> Point:
        """The small stand before the tall, and on the side away from their rivals."""
        x, y = leader.foot
        if piece.form is Form.TOTAL:
            return x, y + leader.piece.height * 0.4
        rival = min(rivals, key=lambda foot: math.dist(foot, (x, y)), default=None)
        aside = math.copysign(self.cultist / 5, x - rival[0]) if rival else 0
        return x + aside, y + leader.piece.height * 0.15


def _staying(
    pieces: list[Piece], old: Sequence[Stand]
) -> tuple[list[Stand], list[tuple[Piece, Cell | None]]]:
    """Those that are as they were; and the rest, each with its former spot if it had one."""
    # One that steps off a Gate has no spot of its own yet.
    known = {key: stand for stand in old if not stand.piece.is_keeper for key in stand.piece.keys}
    placed: list[Stand] = []
    resized: list[tuple[Piece, Cell | None]] = []
    new: list[tuple[Piece, Cell | None]] = []
    for piece in (piece for piece in pieces if not piece.is_keeper):
        former = next((known[key] for key in piece.keys if key in known), None)
        if former is None or (piece.form is Form.TOTAL and (resized or _has_left(former, placed))):
            new.append((piece, None))
        elif footprint_of(piece) == former.footprint and all(s.foot != former.foot for s in placed):
            placed.append(Stand(piece, former.foot, former.footprint))
        else:
            resized.append((piece, former.foot))
    return placed, resized + new


def _has_left(total: Stand, placed: list[Stand]) -> bool:
    return _gaps(total, placed)[0] > total.piece.height


def _depth(stand: Stand) -> tuple[int, int, Cell]:
    """Gates lie under all else, and totals over it."""
    layer = {Form.GATE: 0, Form.TOTAL: 2}.get(stand.piece.form, 1)
    return layer, stand.foot[1], stand.foot


def _tie(piece: Piece, other: Piece) -> Tie:
    """A token is too broad to stand before anything."""
    is_token = Form.TOKEN in (piece.form, other.form)
    return Tie.FELLOWS if piece.owner == other.owner and not is_token else Tie.RIVALS


def _is_of_an_army(piece: Piece) -> bool:
    return bool(piece.units) or (piece.form is Form.GATE and bool(piece.look.colour))


def _gaps(stand: Stand, placed: list[Stand]) -> tuple[float, float]:
    """From it to the nearest fellow, and to the nearest rival."""
    gaps, half = [math.inf, math.inf], stand.footprint.widest
    for other in placed:
        if _is_of_an_army(other.piece):
            gap = math.dist(stand.foot, other.foot) - half - other.footprint.widest
            side = other.piece.owner != stand.piece.owner
            gaps[side] = min(gaps[side], gap)
    return gaps[0], gaps[1]


def _is_astray(stand: Stand, placed: list[Stand]) -> bool:
    """Cut off from its army: among its rivals, or on another shore of the area."""
    if stand.piece.form in (Form.GATE, Form.TOKEN):
        return False
    fellow, rival = _gaps(stand, placed)
    height = stand.piece.height
    return fellow != math.inf and fellow > min(max(rival, height * 0.6), height * _STRAGGLING)
