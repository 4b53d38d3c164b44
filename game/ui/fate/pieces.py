"""Cultists, Investigators and other figures, standing or on their way."""

from msgspec import Struct
from pygame import FRect, Vector2

from game.boards.data import Point
from game.fate.events import Shifted
from game.fate.position import Position
from game.fate.state import INVESTIGATOR
from game.fate.targets import Figure, FigureKind, Pieces, Site
from game.ui.table.stage import Lights, add_target
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

_INVESTIGATORS = "#b59b76"


class Chip(Struct, frozen=True):
    """All the figures of one kind in one place."""

    target: Pieces | Figure
    icon: str
    colour: str
    n: int


def colour_of(view: Position, owner: int) -> str:
    if owner == INVESTIGATOR:
        return _INVESTIGATORS
    return theme.FAINT if view.is_shadow(owner) else theme.SEAT_COLOURS[owner]


def sigil_of(view: Position, owner: int) -> str:
    if owner == INVESTIGATOR:
        return "fate/investigator"
    return f"fate/gods/{view[owner].god}" if view[owner].god else "fate/cultist"


def chips_at(view: Position, place: int) -> tuple[Chip, ...]:
    counts = {cult: view[cult].cultists[place] for cult in view.cults}
    counts[INVESTIGATOR] = view.state.investigators[place]
    chips = [
        Chip(Pieces(place, owner), sigil_of(view, owner), colour_of(view, owner), n)
        for owner, n in counts.items()
        if n
    ]
    for seat in view.seats:
        icons = {FigureKind.SQUALL: "fate/squall", FigureKind.MI_GO: "fate/monsters/mi-go"}
        if monster := view[seat].monster:
            icons[FigureKind.MONSTER] = f"fate/monsters/{monster.face}"
        for kind, icon in icons.items():
            if n := view.figures_out(seat, kind).count(place):
                chips.append(Chip(Figure(place, seat, kind), icon, colour_of(view, seat), n))
    return tuple(chips)


def draw_chips(
    ui: Canvas, chips: tuple[Chip, ...], lights: Lights, centre: Point, across: int
) -> None:
    """In centred rows."""
    for i, chip in enumerate(chips):
        row, column = divmod(i, across)
        in_row = min(across, len(chips) - row * across)
        x, y = centre[0] + 34 * (column - (in_row - 1) / 2), centre[1] + 33 * row
        add_target(ui, chip.target, FRect(x - 16, y - 16, 32, 32))
        if chip.target in lights.lit:
            ui.circle((x, y), 18.5, theme.GOLD)
        elif chip.target in lights.selected or chip.target in lights.marked:
            ui.circle((x, y), 18.5, theme.BONE)
        if isinstance(chip.target, Pieces):
            _draw_piece(ui, (x, y), chip.icon, chip.colour)
        else:
            ui.circle((x, y), 15.5, theme.INK)
            ui.circle((x, y), 14, chip.colour, 2)
            ui.picture(chip.icon, (x, y), 24)
        if isinstance(chip.target, Pieces) or chip.n > 1:
            corner = (x + 10, y + 10)
            ui.circle(corner, 8, theme.INK)
            ui.blit(art.lettering(str(chip.n), "bold", ui.px(theme.SMALL), theme.BONE), corner)


def draw_slide(ui: Canvas, view: Position, shifted: Shifted, since: float) -> bool:
    """A figure on its way between two places. Returns whether it is still on its way."""
    share = ui.motion.progress(since, 2 * theme.SLIDE_SECONDS)
    if share == 1:
        return False
    owner, centres = shifted.owner, {region.name: region.rect.center for region in ui.regions}
    start, end = (
        centres.get(Pieces(place, owner), centres.get(Site(place)))
        for place in (shifted.source, shifted.to)
    )
    if not (start and end):
        return False
    x, y = Vector2(start).lerp(end, share * share * (3 - 2 * share))
    _draw_piece(ui, (x, y), sigil_of(view, owner), colour_of(view, owner))
    return True


def _draw_piece(ui: Canvas, at: Point, icon: str, colour: str) -> None:
    ui.circle(at, 15.5, theme.INK)
    ui.circle(at, 14, colour)
    ui.picture(icon, at, 21, theme.INK)
