"""A seat's tile, the overview and the dice of the scoring screen."""

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point
from game.cattan.box import KINDS, POINTS_TO_WIN, SEVEN, Card, Cards
from game.cattan.table import Table
from game.core.words import count
from game.ui.cattan.faces import RESOURCE_BACK, emblem, resource_picture
from game.ui.table.presenter import figures
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.widgets import columns, paragraphs

_ROOMY, _POINTS = 302, 72  # a seat's tile that is so wide gives its points so much room
_WIDEST_STEP, _BACK_STEP = 54, 8  # from one figure to the next, and one card


class _Standing(Struct, frozen=True):
    """What a seat's tile shows."""

    shown_points: int
    secret_points: int
    held: int
    hand: Cards | None  # where resources lie open
    cards: int
    length: int
    knights: int
    has_road: bool
    has_army: bool


def draw_seat(ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
    player, state = view[seat], view.state
    standing = _Standing(
        view.shown_points(seat),
        view.points_by_source(seat).cards,
        player.held,
        tuple(player.hand) if view.has_open_resources else None,
        len(player.cards),
        player.length,
        player.knights,
        state.longest_road == seat,
        state.largest_army == seat,
    )
    ui.cached(_draw_standing, rect, seat, standing, view.classic)


def _step(width: float) -> float:
    return min(_WIDEST_STEP, (width - 20) / len(KINDS))  # the tile's corner is taken


def road_place(tile: FRect) -> Point:
    """Of the figure for a seat's longest chain of roads."""
    width = tile.w - 12
    if width >= _ROOMY:
        return tile.x + 24 + _POINTS + _step(width - _POINTS), tile.centery
    return tile.x + 24 + 2 * max(42, _step(width)), tile.centery


def _draw_standing(ui: Canvas, rect: FRect, seat: int, standing: _Standing, classic: bool) -> None:
    # Secret points must go at once when a hand turns over, not count down.
    points = ui.motion.count(("points", seat), standing.shown_points) + standing.secret_points
    back, knight = emblem(Card.UNSEEN, classic), emblem(Card.KNIGHT, classic)
    road = "highway" if standing.has_road else "road_variant"
    feats = [(road, standing.length), ("medal" if standing.has_army else knight, standing.knights)]
    counts = [("crown", points), (back, standing.cards)]
    if rect.w >= _ROOMY:
        ui.icon("crown", (rect.x + 11, rect.centery), 22, theme.DIM)
        ui.text(str(points), (rect.x + 26, rect.centery), theme.HEADING, face="bold")
        rect, counts = FRect(rect.x + _POINTS, rect.y, rect.w - _POINTS, rect.h), counts[1:]
    step = _step(rect.w)
    x = figures(ui, (rect.x, rect.y + 8), counts, max(42, step))
    for feat, is_held in zip(feats, (standing.has_road, standing.has_army)):
        if is_held:
            ui.box(FRect(x - 2, rect.y - 1, 40, 18), theme.GROUND, theme.BONE, 9)
        x = figures(ui, (x, rect.y + 8), [feat], max(42, step))
    if standing.hand is None:
        _draw_hidden_hand(ui, rect, standing.held)
        return
    for kind, n in enumerate(standing.hand):
        x = rect.x + kind * step
        ui.picture(resource_picture(kind), (x + 8, rect.y + 28), 18)
        size = theme.BODY if n < 10 else theme.SMALL
        ui.text(str(n), (x + 18, rect.y + 28), size, theme.BONE if n else theme.FAINT, "bold")


def _draw_hidden_hand(ui: Canvas, rect: FRect, held: int) -> None:
    """Its size, and a back for each card that there is room for."""
    x = figures(ui, (rect.x, rect.y + 27), [("cards", held)], 42)
    fill = art.mix(RESOURCE_BACK.colour, theme.INK, 0.65)
    for i in range(min(held, int((rect.right - 34 - x) / _BACK_STEP))):
        ui.box(FRect(x + _BACK_STEP * i, rect.y + 20, 11, 15), fill, RESOURCE_BACK.colour, 2)


def draw_overview(ui: Canvas, rect: FRect, view: Table) -> None:
    """The race for points."""
    house = "" if view.target == POINTS_TO_WIN else " (house rule)"
    feat = "wins" if view.classic else "finishes the temple"
    lines = [Line(f"First to {view.target} points {feat}{house}.", face="bold")]
    if not (view.classic or view.state.placing):
        pieces = count(view.pieces_standing(), "piece")
        lines.append(Line(f"{pieces} standing. At none, all lose.", theme.DIM))
    top = paragraphs(ui, lines, rect) + 4
    draw_race(ui, FRect(rect.x, rect.y + top, rect.w, rect.h - top), view)


def draw_race(ui: Canvas, rect: FRect, view: Table) -> None:
    points = tuple((view.shown_points(s), view.points_by_source(s).cards) for s in view.seats)
    if view.state.outcome:  # nothing is secret any longer
        points = tuple((shown + secret, 0) for shown, secret in points)
    ui.cached(_draw_race, rect, points, view.target, view.classic)


def _draw_race(
    ui: Canvas, rect: FRect, points: tuple[tuple[int, int], ...], target: int, classic: bool
) -> None:
    """A pillar for each seat: a stone for each point, and a hollow one for each secret point."""
    width = min(rect.w, 44 * len(points) + 50)
    x, top, floor = rect.centerx, rect.y + 46, rect.bottom - 30
    left, right = x - width / 2, x + width / 2
    roof = [(left, top - 8), (x, rect.y), (right, top - 8)]
    if not classic:
        ui.polygon(roof, theme.RAISED)
        ui.lines(roof, theme.LINE, 2, closed=True)
    ui.icon("crown", (x, top - 22), 22, theme.DIM)
    ui.box(FRect(left + 6, top - 7, width - 12, 6), theme.LINE, radius=1)
    ui.box(FRect(left, floor + 1, width, 28), theme.RAISED, radius=2)
    step = (floor - top) / target
    pillars = columns(FRect(left + 10, top, width - 20, floor - top), len(points), 0)
    for seat, ((shown, secret), pillar) in enumerate(zip(points, pillars)):
        colour, x = theme.SEAT_COLOURS[seat], pillar.centerx
        for level in range(target):
            stone = FRect(x - 14, floor - step * (level + 1) + 1, 28, step - 1)
            if level < shown:
                ui.box(stone, art.mix(colour, theme.INK, 0.4), radius=2)
                ui.box(FRect(stone.x, stone.y, 19, stone.h), colour, radius=2)
            else:
                ui.box(stone, theme.GROUND, colour if level < shown + secret else "", 2, 2)
        ui.icon(theme.SEAT_MARKS[seat], (x - 9, floor + 15), 15, colour)
        ui.text(str(shown + secret), (x + 1, floor + 15), theme.SMALL, face="bold")


def draw_dice(ui: Canvas, rect: FRect, view: Table) -> None:
    """How often each total was rolled."""
    totals = view.state.totals
    title = "The dice rolled here" if view.setup.practice and not view.kept_totals() else "The dice"
    ui.text(title, (rect.x, rect.y + 14), theme.SMALL, theme.DIM)
    for total, cell in enumerate(columns(rect, 11, 4), 2):
        tall, x = 74 * totals[total] / max(1, *totals), cell.centerx
        colour = theme.BAD if total == SEVEN else theme.LINE
        ui.box(FRect(cell.x, rect.y + 120 - tall, cell.w, tall), colour, radius=2)
        ui.text(str(totals[total]), (x, rect.y + 111 - tall), theme.SMALL, theme.DIM, align=0.5)
        ui.text(str(total), (x, rect.y + 132), theme.SMALL, face="bold", align=0.5)
