"""The tokens that bring the Laboratory and the Slime Molds to other places (YUG-109 to YUG-113)."""

from game.boards.data import WarsBoard
from game.core.data import NOBODY
from game.core.errors import unknown
from game.core.setup import Setup
from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.model.pieces import Piece
from game.wars.model.position import marked_by
from game.wars.model.table import Table
from game.wars.phases.opening import printed_starts
from game.wars.yuggoth import laboratory
from game.wars.yuggoth.pyramid import SLOPE
from game.wars.yuggoth.slime_molds import NO_SLIME, OVERLOOK, SLIME

SETTINGS = (laboratory.TOKEN, SLIME, NO_SLIME)
_PIECES = (
    Piece("laboratory", "Laboratory"),
    Piece("slime", "Slime"),
    Piece("no-slime", "No Slime"),
)


def is_special(game: Table, area: int) -> bool:
    """A token stands for the symbol that Yuggoth prints (YUG-111)."""
    return bool(game.areas[area].features) or any(area in game.marked(t) for t in SETTINGS)


def _objection(setup: Setup, board: WarsBoard) -> str:
    for token in SETTINGS:
        if (name := setup.options[token.name]) and not marked_by(token, setup, board):
            return f"{token.title}: {unknown('area', name, (area.name for area in board.areas))}"
    slime, no_slime = marked_by(SLIME, setup, board), marked_by(NO_SLIME, setup, board)
    if (slime or no_slime) and any(OVERLOOK.is_in(area) for area in board.areas):
        return f"{board.title} has Slime Molds of its own, so it takes no Slime tokens."
    if (slime or no_slime) and (slime == no_slime or not (slime and no_slime)):
        return "The Slime and No Slime tokens go together, in two different areas."
    return ""


def _advice(setup: Setup, board: WarsBoard) -> str:
    """YUG-109, YUG-110."""
    for index in marked_by(laboratory.TOKEN, setup, board):
        area = board.areas[index]
        if laboratory.SYMBOL.is_in(area):
            return f"{area.name} is a Laboratory already, so the token adds none."
        if OVERLOOK.is_in(area):
            place = "on the Slime Sea Overlook"
        elif SLOPE.is_in(area):
            place = "on the Green Pyramid"
        elif area.starts:  # whoever plays, since the factions may be yet to be drawn
            place = "in a start area"
        else:
            continue
        return f"The publisher advises against the Laboratory token {place}."
    return ""


TOKENS = Feature(
    "tokens",
    "Tokens",
    lambda game: any(game.marked(token) for token in SETTINGS),
    settings=SETTINGS,
    objects=_objection,
    advises=_advice,
)
_PLACING = TOKENS.rule()


@_PLACING.on(windows.PREPARE)
def lay_tokens(game: Table, _: int) -> None:
    for token, piece in zip(SETTINGS, _PIECES):
        for area in game.marked(token):
            game.add_token(NOBODY, piece, area)


@_PLACING.on(windows.MAY_START)
def not_in_the_laboratory(game: Table, _: int, allowed: bool, seat: int, area: int) -> bool:
    """YUG-113. A faction still starts where its own glyph is printed."""
    is_shut = area in game.marked(laboratory.TOKEN) and area not in printed_starts(game, seat)
    return allowed and not is_shut
