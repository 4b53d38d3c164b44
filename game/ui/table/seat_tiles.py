"""The row of seats at the top of the table."""

from msgspec import Struct
from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import columns


class SeatTile(Struct, frozen=True):
    """All but the game's own two lines."""

    name: str
    faction: str
    is_typed: bool  # the name
    sigil: str
    colour: str
    is_bot: bool
    is_idle: bool
    is_deciding: bool
    is_pinned: bool
    is_hovered: bool
    is_slow: bool  # has been reminded in this turn


def tile_places(area: FRect, seats: int) -> list[FRect]:
    return columns(FRect(2, 2, area.w - 4, 60), seats, 3)


def draw_tile(ui: Canvas, rect: FRect, tile: SeatTile) -> None:
    ui.box(rect, _fill(tile))
    if tile.is_deciding:
        ui.box(rect, edge=theme.GOLD, weight=2)
    else:
        ui.box(rect, edge=theme.LINE)
    ui.icon(tile.sigil, (rect.x + 14, rect.y + 13), 18, tile.colour)
    name, shade = tile.name, theme.FAINT if tile.is_idle else theme.BONE
    room = rect.w - 30
    if tile.is_slow:
        room -= 16
        ui.icon("timer_sand", (rect.right - 12, rect.y + 13), 16, theme.BONE)
    if not tile.is_typed and ui.width(name, theme.SMALL, "bold") > room:
        name = name.split()[0]
    written = ui.text(name, (rect.x + 26, rect.y + 12), theme.SMALL, shade, "bold", room=room)
    if tile.is_typed and tile.faction not in name:
        _draw_faction(ui, tile.faction, written.right + 8, written.centery, room - written.w - 8)
    if tile.is_bot:
        ui.icon("robot", (rect.right - 12, rect.bottom - 11), 14, theme.FAINT)


def _draw_faction(ui: Canvas, faction: str, x: float, y: float, room: float) -> None:
    """After a typed name, where it fits. Elsewhere the sigil and the sheet tell it."""
    if ui.width(faction, theme.SMALL) <= room:
        ui.text(faction, (x, y), theme.SMALL, theme.DIM)


def _fill(tile: SeatTile) -> str:
    if tile.is_hovered:
        return theme.HOVER
    if tile.is_idle:
        return theme.GROUND
    return theme.HOVER if tile.is_pinned else theme.RAISED
