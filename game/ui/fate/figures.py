"""The miniature of each kind of figure, and each cult's colour and sigil."""

from game.core.data import NOBODY
from game.fate.position import Position
from game.fate.state import INVESTIGATOR
from game.fate.targets import FigureKind
from game.ui.fate.faces import god_picture
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import HEXAGON, OCTAGON, SQUARE, Miniature

FATE_PIECE = Miniature("fate/figures/fate-piece", theme.FATE_PIECE, base=OCTAGON)
_GIFTS = {FigureKind.SQUALL: "fate/figures/squall", FigureKind.MI_GO: "fate/monsters/mi-go"}


def colour_of(view: Position, owner: int) -> str:
    if owner == INVESTIGATOR:
        return theme.INVESTIGATORS
    return theme.FAINT if view.is_shadow(owner) else theme.SEAT_COLOURS[owner]


def sigil_of(view: Position, owner: int) -> str:
    if owner == INVESTIGATOR:
        return "fate/investigator"
    return f"fate/gods/{view[owner].god}" if view[owner].god else "fate/cultist"


def piece_of(view: Position, owner: int) -> Miniature:
    """A cultist or an Investigator. Each cult has a pose of its own, to tell it without colour."""
    if owner == INVESTIGATOR:
        return Miniature("fate/figures/investigator", theme.INVESTIGATORS, base=SQUARE)
    return Miniature(
        f"fate/figures/cultist-{owner + 1}", colour_of(view, owner), sigil_of(view, owner)
    )


def god_of(god: str, seat: int) -> Miniature:
    colour = theme.GOD if seat == NOBODY else theme.SEAT_COLOURS[seat]
    if not god:
        return Miniature("fate/figures/cultist-1", colour)
    return Miniature(god_picture(god), colour, f"fate/gods/{god}", OCTAGON)


def figure_of(view: Position, seat: int, kind: FigureKind) -> Miniature:
    """A Monster's is that of the card which the seat has in this view."""
    monster, colour, sigil = view[seat].monster, colour_of(view, seat), sigil_of(view, seat)
    if kind in _GIFTS:
        return Miniature(_GIFTS[kind], colour, sigil)
    return Miniature(f"fate/monsters/{monster.face if monster else ''}", colour, sigil, HEXAGON)
