"""The standing places: the one thing that the screen remembers from view to view."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point, WarsBoard
from game.ui.wars.armies.arranging import Layout, arrange
from game.ui.wars.armies.contents import Contents, Inventory
from game.ui.wars.armies.floor import CELL, Floor
from game.ui.wars.figures import BOARD_WIDTH, HEIGHTS
from game.wars.game import Wars
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, GREAT_OLD_ONE

Box = tuple[float, float, float, float]  # left, top, width and height
Outlines = Sequence[Sequence[Sequence[Point]]]  # by area: its borders and its holes
Layouts = dict[int, Layout]  # by place

OFF_MAP_CULTIST = 29  # points
OFF_MAP_HEIGHT = 104
OFF_MAP_NAME = 20
_OFF_MAP_WIDTHS = (84, 116, 148)
_REMEMBERED = 3  # views: those before and after a beat, and the true one


class Measures(Struct, frozen=True):
    """Of the unzoomed board. The boxes are in the board's units."""

    factor: float  # points to one of those
    names: tuple[Box, ...]
    rules: tuple[Box, ...]


def off_map(view: Table) -> list[int]:
    zones = [zone.place for source in (*view.sheets, *view.features) for zone in source.zones]
    return [*view.hosts, *(place for place in zones if view.at(place) or view.gate_at(place))]


def is_on_the_table(place: int) -> bool:
    """An area, or a zone with a box."""
    sources = (*Wars.all_factions.values(), *Wars.all_features)
    return place >= 0 or any(zone.place == place for each in sources for zone in each.zones)


def off_map_width(contents: Contents, places: int) -> int:
    """The more places there are, the narrower each, or the action bar would have no room."""
    wanted = len(contents.troops) + sum(len(troop.units) for troop in contents.troops)
    return _OFF_MAP_WIDTHS[min(max(0, wanted - 1) // 3, 2 if places <= 2 else 0)]


class StandingPlaces:
    """Each new view is laid out from the last one, so that figures keep their places."""

    def __init__(self, board: WarsBoard, outlines: Outlines) -> None:
        self.board, self._outlines = board, outlines
        self.measures = Measures(0, (), ())
        self.cultist = 0.0  # the height of one that has room, on the unzoomed board
        self._inventory = Inventory()
        self._floors: list[Floor] = []
        self._near: list[list[int]] = []  # the areas whose figures could reach each one's
        self._shelves = {width: _shelf(width) for width in _OFF_MAP_WIDTHS}
        self._recent: dict[Table, Layouts] = {}  # the latest last

    @property
    def is_measured(self) -> bool:
        return bool(self._floors)

    def measure(self, measures: Measures) -> None:
        """A window of another size begins afresh."""
        if measures == self.measures:
            return
        self.measures, self._recent = measures, {}
        width, height = (side * measures.factor for side in self.board.size)
        self.cultist = HEIGHTS[CULTIST] * (2 * width * height) ** 0.5 / BOARD_WIDTH

        def scaled(points: Sequence[Point]) -> list[Point]:
            return [(x * measures.factor, y * measures.factor) for x, y in points]

        window = FRect(0, 0, width, height)
        names, rules = (
            [FRect([side * measures.factor for side in box]) for box in boxes]
            for boxes in (measures.names, measures.rules)
        )
        self._floors = [
            Floor(
                list(map(scaled, outlines)),
                window,
                names,
                rules,
                *scaled([area.gate, area.units]),
            )
            for area, outlines in zip(self.board.areas, self._outlines)
        ]
        reach = self._reach / CELL
        boxes = [floor.box for floor in self._floors]
        self._near = [
            [i for i in box.inflate(reach, 2 * reach).collidelistall(boxes) if i != area]
            for area, box in enumerate(boxes)
        ]

    def of(self, view: Table) -> Layouts:
        layouts = self._recent.pop(view, None) or self._lay_out(view)
        self._recent[view] = layouts
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return layouts

    def _lay_out(self, view: Table) -> Layouts:
        aside = off_map(view)
        contents = self._inventory.of(view, [*view.on_board, *aside])
        for known in reversed(self._recent.values()):
            if contents == {place: layout.contents for place, layout in known.items()}:
                return known
        last = next(reversed(self._recent.values()), {})
        layouts = {place: last.get(place, Layout()) for place in contents}
        changed = [area for area in view.on_board if layouts[area].contents != contents[area]]
        # The most cramped choose first.
        for area in sorted(changed, key=lambda area: self._floors[area].size):
            self._settle(layouts, area, contents[area])
        for place in aside:
            layouts[place] = self._shelve(place, contents[place], len(aside), last)
        return layouts

    def _settle(self, layouts: Layouts, area: int, contents: Contents) -> None:
        floor = self._floors[area]
        reach = FRect([side * CELL for side in floor.box]).inflate(self._reach, 2 * self._reach)
        near = (stand for other in self._near[area] for stand in layouts[other].stands)
        strangers = [stand for stand in near if reach.collidepoint(stand.foot)]
        layouts[area] = arrange(floor, contents, self.cultist, layouts[area], strangers)

    @property
    def _reach(self) -> float:
        """The height of the tallest piece."""
        return self.cultist * HEIGHTS[GREAT_OLD_ONE] / HEIGHTS[CULTIST]

    def _shelve(self, place: int, contents: Contents, places: int, last: Layouts) -> Layout:
        width, old = off_map_width(contents, places), last.get(place, Layout())
        if width != off_map_width(old.contents, len(last) - len(self._floors)):
            old = Layout()
        if old.contents == contents:
            return old
        return arrange(self._shelves[width], contents, OFF_MAP_CULTIST, old, ())


def _shelf(width: int) -> Floor:
    box = FRect(0, 0, width, OFF_MAP_HEIGHT)
    outline = [box.topleft, box.topright, box.bottomright, box.bottomleft]
    front = (width * 0.3, OFF_MAP_HEIGHT * 0.75)
    return Floor(
        [outline], box.inflate(-4, -4), [FRect(0, 0, width, OFF_MAP_NAME)], (), front, front
    )
