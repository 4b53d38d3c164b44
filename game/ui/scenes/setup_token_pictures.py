"""Tokens as set-up shows them, on a board and off it."""

from collections.abc import Sequence

from pygame import FRect

from game.boards.data import Area
from game.core.setup import Setting
from game.ui.table.camera import Pose
from game.ui.toolkit import art
from game.ui.toolkit.canvas import Canvas


def token_places(pose: Pose, areas: Sequence[Area], size: float, room: FRect) -> list[FRect]:
    """One for each token's area: where its Gate would stand, which the names keep clear of."""
    places = []
    for i, area in enumerate(areas):
        row = FRect(0, 0, size * areas.count(area), size)
        row = row.move_to(center=pose.to_screen(area.gate)).clamp(room)
        places.append(FRect(row.x + size * areas[:i].count(area), row.y, size, size))
    return places


def draw_token(
    ui: Canvas, token: Setting, place: FRect, ring: str = "", opacity: float = 1
) -> None:
    if ring:
        ui.circle(place.center, place.w / 2 + 1, ring)
    name, size = f"tokens/{token.name.replace('_', '-')}", ui.px(place.w - 2)
    ui.blit(art.picture(name, (size, size), ""), place.center, opacity)
