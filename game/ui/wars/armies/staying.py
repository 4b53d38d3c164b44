"""An area in the middle of a beat: what stays in it shuffles from its old spot to its new one.

What comes or goes is left out, since the event's own play draws that.
"""

from collections.abc import Hashable

from msgspec import structs

from game.ui.table.effects import between, eased
from game.ui.wars.armies.arranging import Layout, Stand
from game.ui.wars.armies.drawing import Lens, Shown
from game.ui.wars.armies.pieces import Form


def _names(stand: Stand) -> tuple[Hashable, ...]:
    return stand.piece.units or stand.piece.keys


def staying(before: Layout, after: Layout, lens: Lens, share: float) -> list[Shown]:
    was = {name: stand for stand in before.stands for name in _names(stand)}
    pieces = []
    for new in after.stands:
        # A stack may be made of several that stood apart.
        origins = [was[name] for name in _names(new) if name in was]
        for old in dict.fromkeys(origins):
            piece = old.piece if share < 0.6 else new.piece
            units = tuple(unit for unit in old.piece.units if unit in new.piece.units)
            foot = between(lens.show(old).foot, lens.show(new).foot, eased(share))
            pieces.append(Shown(structs.replace(piece, units=units), foot, lens.growth))
    return sorted(pieces, key=lambda shown: (shown.piece.form is not Form.GATE, shown.foot[1]))
