"""The top of a seat's sheet: the whole of a typed name, and the faction under it."""

from game.core.game import AnyGame
from game.ui.table.presenter import heading
from game.ui.toolkit.canvas import Line


def seat_heading(view: AnyGame, seat: int, colour: str, sigil: str) -> list[Line]:
    faction = view.faction_name(seat)
    if view.typed_name(seat) in ("", faction):
        return [heading(faction, colour, sigil)]
    return [heading(view.typed_name(seat), colour, sigil), heading(faction)]
