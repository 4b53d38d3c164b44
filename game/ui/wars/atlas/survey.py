"""For map authors: a Cthulhu Wars board as the game understands it."""

from functools import partial

from pygame import FRect, Vector2

from game.boards.data import Point
from game.ui.table.camera import Pose
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line, Region
from game.ui.toolkit.inputs import Fixed
from game.ui.wars.atlas.overlay import FOAM, WATER
from game.ui.wars.atlas.plan import Plan
from game.ui.wars.atlas.printing import Printed, Printing, on_screen
from game.wars.model.moves import Spot

MOST_ZOOM = 10
_LINK = 5  # points to each side of the border
_WRAP = 9  # the radius of its sign
_DOTS_APART, _MOST_DOTS = 9, 4000


class Surveyed:
    def __init__(self, plan: Plan) -> None:
        self.board, self.shapes, self.links = plan.board, plan.shapes, plan.links()
        linked = {frozenset((link.area, link.other)) for link in self.links}
        self.far_links = [  # of adjacent areas that do not touch
            (index, other)
            for index, area in enumerate(self.board.areas)
            for other in area.adjacent
            if index < other and {index, other} not in linked
        ]

    def describe(self, index: int) -> list[Line]:
        area, areas = self.board.areas[index], self.board.areas
        wrapped = {link.other for link in self.links if link.area == index and link.is_wrapped}
        facts = {
            "Adjacent to": [areas[i].name for i in area.adjacent if i not in wrapped],
            "Across the wrap": [areas[i].name for i in sorted(wrapped)],
            "Glyph": [area.glyph],
            "Features": area.features,
            **{name.replace("_", " ").capitalize(): values for name, values in area.properties},
            "Starts": area.starts,
        }
        lines = [
            Line(area.name, face="bold", size=theme.BODY),
            Line("Ocean" if area.ocean else "Land", icon="waves" if area.ocean else "terrain"),
        ]
        if not area.adjacent:
            lines.append(Line("Adjacent to nothing", theme.BAD))
        return lines + [Line(f"{key}: {', '.join(of)}") for key, of in facts.items() if any(of)]


def draw_survey(ui: Canvas, surveyed: Surveyed, printing: Printing, pose: Pose) -> None:
    ui.cached(_draw_borders, Fixed(surveyed), pose)
    outlines = surveyed.shapes.outlines
    hovered = ui.hovered.place if isinstance(ui.hovered, Spot) else None
    if hovered is not None and hovered < len(outlines):
        for other in surveyed.board.areas[hovered].adjacent:
            _outline(ui, outlines[other], pose, theme.GOOD, 3)
        _outline(ui, outlines[hovered], pose, theme.WHITE, 4)
    printed = printing.draw(ui, pose)
    printing.draw_rules(ui, pose)
    ui.cached(_draw_links, Fixed(surveyed), pose, printed)


def _outline(ui: Canvas, rings: list[list[Point]], pose: Pose, colour: str, weight: int) -> None:
    for ring in rings:
        points = list(map(pose.to_screen, ring))
        ui.lines(points, theme.INK, weight + 3, closed=True)
        ui.lines(points, colour, weight, closed=True)


def _draw_borders(ui: Canvas, surveyed: Fixed[Surveyed], pose: Pose) -> None:
    """The game's own painting has them already, but too broad to show a gap."""
    board, shapes = surveyed.value.board, surveyed.value.shapes
    for index, rings in enumerate(shapes.outlines):
        if board.stamps or pose.zoom > 1:
            _outline(ui, rings, pose, theme.BONE, 2)
        box, test = shapes.box(index, pose), shapes.hit_test(index, pose)
        tip = partial(surveyed.value.describe, index)
        ui.add(Region(Spot(index), box, tip=tip, test=test))
    for ends in surveyed.value.far_links:
        start, end = (pose.to_screen(board.areas[index].gate) for index in ends)
        _draw_far_link(ui, start, end, _MOST_DOTS // len(surveyed.value.far_links))


def _draw_links(ui: Canvas, surveyed: Fixed[Surveyed], pose: Pose, printed: Printed) -> None:
    """Each keeps clear of the print and of the others, if its border is long enough."""
    print_boxes = (*printed.names, *printed.rules, *printed.echoes)
    taken = [on_screen(box, pose) for boxes in print_boxes for box in boxes]
    for link in sorted(surveyed.value.links, key=lambda link: len(link.places)):
        inset = _WRAP * link.is_wrapped
        rooms = [(_room(pose.to_screen(at), way, inset), way) for at, way in link.places]
        room, way = next((each for each in rooms if each[0].collidelist(taken) < 0), rooms[0])
        taken.append(room)
        if link.is_wrapped:
            _draw_wrap(ui, room.center, way[0] > 0)
        else:
            _draw_link(ui, room.center, way)


def _room(at: Point, way: Point, inset: float) -> FRect:
    size = (2 * _WRAP,) * 2 if inset else [2 * _LINK * abs(part) + 10 for part in way]
    return FRect((0, 0), size).move_to(center=(at[0] - inset * way[0], at[1]))


def _draw_link(ui: Canvas, at: Point, way: Point) -> None:
    ends = [(at[0] + way[0] * reach, at[1] + way[1] * reach) for reach in (-_LINK, _LINK)]
    for colour, radius, weight in ((theme.INK, 4.2, 4), (theme.WHITE, 2.7, 2)):
        ui.lines(ends, colour, weight)
        for end in ends:
            ui.circle(end, radius, colour)


def _draw_wrap(ui: Canvas, at: Point, is_rightward: bool) -> None:
    ui.circle(at, _WRAP, theme.INK)
    ui.circle(at, _WRAP - 1.5, theme.WHITE)
    ui.icon("arrow_right_bold" if is_rightward else "arrow_left_bold", at, 14, theme.INK)


def _draw_far_link(ui: Canvas, start: Point, end: Point, most: int = _MOST_DOTS) -> None:
    dots = max(1, min(most, round(Vector2(start).distance_to(end) / _DOTS_APART)))
    for dot in range(dots + 1):
        x, y = Vector2(start).lerp(end, dot / dots)
        radius = 4 if dot in (0, dots) else 1.8
        ui.circle((x, y), radius + 1.4, theme.INK)
        ui.circle((x, y), radius, theme.WHITE)


def draw_key(ui: Canvas, rect: FRect, surveyed: Surveyed) -> None:
    """Of the signs that this board has."""
    x, y = rect.x + 16, rect.centery

    def name(words: str) -> float:
        return ui.text(words, (x + 20, y), theme.SMALL, theme.DIM).right + 34

    ui.box(FRect(x - 14, y - 10, 28, 20), WATER)
    ui.icon("waves", (x, y), 16, FOAM)
    x = name("Ocean")
    _draw_link(ui, (x, y), (1, 0))
    x = name("Adjacent")
    if any(link.is_wrapped for link in surveyed.links):
        _draw_wrap(ui, (x, y), True)
        x = name("Joined by the wrap")
    if surveyed.far_links:
        _draw_far_link(ui, (x - 10, y), (x + 10, y))
        name("Adjacent with no border")
