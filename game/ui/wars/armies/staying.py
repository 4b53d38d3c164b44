"""An area in the middle of a beat: what stays in it shuffles from its old spot to its new one.

What comes or goes is left out, since the event's own play draws that.
"""

from collections.abc import Hashable

from msgspec import structs

from game.ui.table.beat import Beat
from game.ui.table.effects import between, eased
from game.ui.wars.armies.arranging import Layout, Stand
from game.ui.wars.armies.drawing import Lens, Shown
from game.ui.wars.armies.pieces import Form
from game.wars.model.events import Removed
from game.wars.model.table import Table
from game.wars.model.units import PRISON


def _names(stand: Stand) -> tuple[Hashable, ...]:
    return stand.piece.units or stand.piece.keys


def captor_of(beat: Beat[Table], event: Removed) -> int | None:
    """The unit that is shown to take a captive: its seat's mightiest there."""
    if event.to != PRISON or event is not beat.all(Removed)[0]:
        return None
    units = beat.before.units(event.seat, event.origin)
    stay = [u for u in units if beat.after.state.units[u.id].place == u.place and not u.dormant]
    return max(stay, key=lambda unit: (unit.kind.rank, unit.kind.cost)).id if stay else None


def staying(beat: Beat[Table], before: Layout, after: Layout, lens: Lens) -> list[Shown]:
    share, away = beat.share / beat.lands, {captor_of(beat, each) for each in beat.all(Removed)}
    was = {name: stand for stand in before.stands for name in _names(stand) if name not in away}
    pieces = []
    for new in after.stands:
        # A stack may be made of several that stood apart.
        origins = [was[name] for name in _names(new) if name in was]
        for old in dict.fromkeys(origins):
            piece = old.piece if share < 0.6 else new.piece
            units = tuple(
                unit for unit in old.piece.units if unit in new.piece.units and unit in was
            )
            foot = between(lens.show(old).foot, lens.show(new).foot, eased(share))
            pieces.append(Shown(structs.replace(piece, units=units), foot, lens.growth))
    return sorted(pieces, key=lambda shown: (shown.piece.form is not Form.GATE, shown.foot[1]))
