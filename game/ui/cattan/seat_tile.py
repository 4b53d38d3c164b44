"""What a seat's tile shows of its points, cards, roads and hand."""

from msgspec import Struct
from pygame import FRect

from game.boards.data import Point
from game.cattan.box import KINDS, Card, Cards
from game.cattan.table import Table
from game.ui.cattan.faces import RESOURCE_BACK, emblem, resource_picture
from game.ui.table.presenter import figures
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Canvas

_ROOMY, _POINTS = 302, 72  # a seat's tile that is so wide gives its points so much room
_WIDEST_STEP, _BACK_STEP = 54, 8  # from one figure to the next, and one card


class _Standing(Struct, frozen=True):
    """What a seat's tile shows."""

    shown_points: int
    secret_points: int
    held: int
    hand: Cards | None  # if the view shows it
    cards: int
    length: int
    knights: int
    has_road: bool
    has_army: bool


def draw_seat(ui: Canvas, rect: FRect, view: Table, seat: int) -> None:
    player, state = view[seat], view.state
    # An empty hand that would be secret looks like any other secret one.
    is_shown = view.has_open_resources or (player.held > 0 and view.shows_hand(seat))
    standing = _Standing(
        view.shown_points(seat),
        view.points_by_source(seat).cards,
        player.held,
        tuple(player.hand) if is_shown else None,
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
