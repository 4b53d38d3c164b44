"""The table without what a play is carrying through the air."""

from dataclasses import replace
from functools import lru_cache

from game.fate import events
from game.fate.position import Position
from game.ui.fate.playback.following import add_pieces, take_card, take_figure
from game.ui.table.beat import Beat
from game.ui.table.stage import Stage

_IN_THE_AIR = -1  # in place of the Fate Piece's Location


def lifted(stage: Stage[Position]) -> Stage[Position]:
    if stage.beat is None or stage.beat.has_landed:
        return stage
    return replace(stage, view=_left_standing(stage.beat))


@lru_cache(1)
def _left_standing(beat: Beat[Position]) -> Position:
    view = beat.before.restored(beat.before.encoded())
    for event in beat.events:
        match event:
            case events.FatePieceMoved():
                view.state.piece = _IN_THE_AIR
            case events.Shifted(_, owner, source, _, n):
                add_pieces(view, owner, source, -min(n, view.stock(owner, source)))
            case events.FigureMoved():
                take_figure(view, event)
            case events.CardMoved():
                take_card(view, event)
            case events.DiceLaid() | events.DieTurned():
                view.state.faces = []
            case events.MonsterTaken(rival=rival):
                view[rival].monster = None
    return view if view.encoded() != beat.before.encoded() else beat.before
