"""How a unit looks wherever it is shown: its miniature, and its height by rank."""

from game.core.data import NOBODY
from game.ui.table.effects import Who
from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import HEXAGON, OCTAGON, ROUND, SQUARE, Miniature
from game.ui.toolkit.sculpture import plastic
from game.wars.model.sheets import Sheet
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, GREAT_OLD_ONE, KINDS, MONSTER, TERROR, Kind, Unit

HEIGHTS = {CULTIST: 46, MONSTER: 66, TERROR: 85, GREAT_OLD_ONE: 118}
BOARD_WIDTH = 1580  # of the board on which they are that high
_BASES = {CULTIST: ROUND, MONSTER: SQUARE, TERROR: HEXAGON, GREAT_OLD_ONE: OCTAGON}


def colour_of(view: Table, seat: int) -> str:
    return theme.NEUTRAL if seat == NOBODY else view.sheets[seat].colour


def sigil_of(view: Table, seat: int) -> str:
    return "" if seat == NOBODY else f"sigils/{view.faction_id(seat)}"


def who_of(view: Table, seat: int) -> Who:
    name = "" if seat == NOBODY else view.name(seat)
    return Who(sigil_of(view, seat), plastic(colour_of(view, seat)), name)


def miniature_for(kind: str, colour: str, sigil: str = "", dormant: bool = False) -> Miniature:
    return Miniature(f"figures/{kind}", colour, sigil, _BASES[KINDS[kind].type], dormant)


def miniature_of_kind(view: Table, owner: int, kind: str, dormant: bool = False) -> Miniature:
    return miniature_for(kind, colour_of(view, owner), sigil_of(view, owner), dormant)


def miniature_of(view: Table, unit: Unit) -> Miniature:
    return miniature_of_kind(view, unit.owner, unit.kind_id, unit.dormant)


def height_of(kind: str, cultist: float) -> float:
    """Beside a Cultist of that height. Tokens come by the handful, and are no taller."""
    return cultist if KINDS[kind].token else cultist * HEIGHTS[KINDS[kind].type] / HEIGHTS[CULTIST]


def god_of(faction: Sheet) -> Kind:
    """Its greatest figure, which stands for it. Of equals, the last on its card."""
    return max(reversed(faction.roster), key=lambda kind: kind.rank)
