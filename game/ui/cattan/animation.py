"""Cards that fly from their tiles, pieces that shatter and tiles that sink."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect, Vector2

from game.cattan.box import ROAD
from game.cattan.events import Produced, Removed, TileSank, Why
from game.core.events import Event
from game.ui.cattan import pictures
from game.ui.cattan.lens import Lens, point
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

E = TypeVar("E", bound=Event)

_SECONDS: dict[type[Event], float] = {Produced: 0.8, Removed: 0.6, TileSank: 1.4}
_MOST = 12  # at once
_SHARDS = 8


class Animations:
    def __init__(self) -> None:
        self._begun: list[tuple[Event, float]] = []

    def notice(self, ui: Canvas, events: Sequence[Event]) -> None:
        self._begun += [(event, ui.motion.now) for event in events if type(event) in _SECONDS]
        del self._begun[:-_MOST]

    def _under_way(self, ui: Canvas, kind: type[E]) -> Iterator[tuple[E, float]]:
        """Each with the share of its time that has passed."""
        for event, since in self._begun:
            if isinstance(event, kind):
                share = ui.motion.progress(since, _SECONDS[kind])
                if share < 1:
                    yield event, share

    def draw_sinking(self, ui: Canvas, lens: Lens, terrains: Sequence[str]) -> None:
        for event, share in self._under_way(ui, TileSank):
            tile = event.tile.index
            pictures.draw_tile(ui, lens, tile, terrains[tile], 1 - share)
            ui.circle(lens.tile(tile), lens.side * (share * 3 % 1), pictures.SHALLOWS, 3)

    def draw_shards(self, ui: Canvas, lens: Lens) -> None:
        for event, share in self._under_way(ui, Removed):
            if event.why is not Why.CTHULHU:
                continue
            if event.piece is ROAD:
                pictures.draw_road(ui, lens, event.site.index, event.owner, 1 - share)
            centre = Vector2(lens.at(event.site)) + Vector2(0, 20 * share**2)
            for i in range(_SHARDS):
                shard = centre + Vector2(share * 22, 0).rotate(360 * i / _SHARDS)
                ui.circle(point(shard), 4 * (1 - share), theme.SEAT_COLOURS[event.owner])

    def draw_harvests(self, ui: Canvas, lens: Lens) -> None:
        """After the seats' tiles, since the cards fly there."""
        for event, share in self._under_way(ui, Produced):
            name = f"seat:{event.seat}"
            goal = next((each.rect.center for each in ui.regions if each.name == name), (0, 0))
            for harvest in event.harvests:
                at = Vector2(lens.tile(harvest.tile)).lerp(goal, share**2)
                rect = FRect(at.x - 14, at.y - 19, 28, 38)
                pictures.draw_card(ui, rect, pictures.resource_picture(harvest.kind))
