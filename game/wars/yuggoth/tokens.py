"""The tokens that bring the Laboratory and the Slime Molds to other places (YUG-109 to YUG-113)."""

from game.boards.data import WarsBoard
from game.core.data import NOBODY
from game.core.errors import unknown
from game.core.setup import Setting, Setup
from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.model.pieces import Piece
from game.wars.model.table import Table
from game.wars.phases.opening import printed_starts

LABORATORY = Setting("laboratory", "Laboratory token", "Its area is a Laboratory.", ())
SLIME = Setting("slime", "Slime token", "Slime Molds are Called in its area. Not on Yuggoth.", ())
NO_SLIME = Setting("no_slime", "No Slime token", "Its area's Gate commands the Slime Molds.", ())
SETTINGS = (LABORATORY, SLIME, NO_SLIME)
_PIECES = (
    Piece("laboratory", "Laboratory"),
    Piece("slime", "Slime"),
    Piece("no-slime", "No Slime"),
)


def _areas(setup: Setup, board: WarsBoard, token: Setting) -> list[int]:
    name = setup.options.get(token.name, "").casefold()
    return [i for i, area in enumerate(board.areas) if area.name.casefold() == name] if name else []


def marked(game: Table, token: Setting) -> list[int]:
    return _areas(game.setup, game.board, token)


def is_special(game: Table, area: int) -> bool:
    """A token stands for the symbol that Yuggoth prints (YUG-111)."""
    return bool(game.areas[area].features) or any(area in marked(game, t) for t in SETTINGS)


def _objection(setup: Setup, board: WarsBoard) -> str:
    for token in SETTINGS:
        if (name := setup.options[token.name]) and not _areas(setup, board, token):
            return f"{token.title}: {unknown('area', name, (area.name for area in board.areas))}"
    slime, no_slime = _areas(setup, board, SLIME), _areas(setup, board, NO_SLIME)
    if (slime or no_slime) and any("slime-overlook" in area.features for area in board.areas):
        return f"{board.title} has Slime Molds of its own, so it takes no Slime tokens."
    if (slime or no_slime) and (slime == no_slime or not (slime and no_slime)):
        return "The Slime and No Slime tokens go together, in two different areas."
    return ""


def _advice(setup: Setup, board: WarsBoard) -> str:
    """YUG-109, YUG-110."""
    for index in _areas(setup, board, LABORATORY):
        area = board.areas[index]
        if "laboratory" in area.features:
            return f"{area.name} is a Laboratory already, so the token adds none."
        if "slime-overlook" in area.features:
            place = "on the Slime Sea Overlook"
        elif "pyramid" in area.features:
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
    lambda game: any(marked(game, token) for token in SETTINGS),
    settings=SETTINGS,
    objects=_objection,
    advises=_advice,
)
_PLACING = TOKENS.rule()


@_PLACING.on(windows.PREPARE)
def lay_tokens(game: Table, _: int) -> None:
    for token, piece in zip(SETTINGS, _PIECES):
        for area in marked(game, token):
            game.add_token(NOBODY, piece, area)


@_PLACING.on(windows.MAY_START)
def not_in_the_laboratory(game: Table, _: int, allowed: bool, seat: int, area: int) -> bool:
    """YUG-113. A faction still starts where its own glyph is printed."""
    is_shut = area in marked(game, LABORATORY) and area not in printed_starts(game, seat)
    return allowed and not is_shut
