"""A seat's tile, the overview and the dice of the scoring screen."""

from msgspec import Struct
from pygame import FRect

from game.cattan.box import CARD, COSTS, POINTS_TO_WIN, SEVEN, Card, Cards, Title
from game.cattan.table import Table
from game.cattan.wording import name_of, piece_name
from game.core.data import NOBODY
from game.core.events import Ending
from game.core.words import count
from game.ui.cattan.pictures import card_picture, resource_picture
from game.ui.cattan.tray import spread
from game.ui.table.presenter import figures
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Line
from game.ui.toolkit.widgets import columns, paragraphs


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


def _draw_standing(ui: Canvas, rect: FRect, seat: int, standing: _Standing, classic: bool) -> None:
    # Secret points must go at once when a hand turns over, not count down.
    points = ui.motion.count(("points", seat), standing.shown_points) + standing.secret_points
    back, knight = card_picture(Card.UNSEEN, classic), card_picture(Card.KNIGHT, classic)
    road = "highway" if standing.has_road else "road_variant"
    feats = [(road, standing.length), ("medal" if standing.has_army else knight, standing.knights)]
    x = figures(ui, (rect.x, rect.y + 8), [("crown", points), (back, standing.cards)], 42)
    for feat, is_held in zip(feats, (standing.has_road, standing.has_army)):
        if is_held:
            ui.box(FRect(x - 2, rect.y - 1, 40, 18), theme.GROUND, theme.BONE, 9)
        x = figures(ui, (x, rect.y + 8), [feat], 42)
    if standing.hand is None:
        figures(ui, (rect.x, rect.y + 27), [("cards", standing.held)])
        return
    step = min(42, (rect.w - 20) / len(standing.hand))  # the tile's corner is taken
    for kind, n in enumerate(standing.hand):
        x = rect.x + kind * step
        ui.picture(resource_picture(kind), (x + 8, rect.y + 28), 18)
        size = theme.BODY if n < 10 else theme.SMALL
        ui.text(str(n), (x + 18, rect.y + 28), size, theme.BONE if n else theme.FAINT, "bold")


def draw_overview(ui: Canvas, rect: FRect, view: Table) -> None:
    ui.cached(_draw_costs, rect)
    state = view.state
    house = "" if view.target == POINTS_TO_WIN else " (house rule)"
    lines = [Line(f"First to {view.target} points wins{house}.", icon="crown")]
    holders = {Title.LONGEST_ROAD: state.longest_road, view.army_title: state.largest_army}
    for title, seat in holders.items():
        holder = "nobody" if seat == NOBODY else view.name(seat)
        lines.append(Line(f"{name_of(view, title)}: {holder}"))
    lines.append(Line(f"{count(len(state.deck), 'development card')} left.", theme.DIM))
    if not (view.classic or state.placing):
        pieces = count(view.pieces_standing(), "piece")
        lines.append(Line(f"{pieces} standing. At none, all lose.", theme.DIM))
    paragraphs(ui, lines, FRect(rect.x, rect.y + 144, rect.w, 0))


def _draw_costs(ui: Canvas, rect: FRect) -> None:
    ui.text("Costs", (rect.x, rect.y + 8), face="bold")
    for row, (item, cost) in enumerate(COSTS.items()):
        y = rect.y + 36 + 28 * row
        ui.text("Card" if item == CARD else piece_name(item), (rect.x, y))
        for i, kind in enumerate(spread(cost)):
            ui.picture(resource_picture(kind), (rect.x + 90 + 28 * i, y), 25)


def draw_dice(ui: Canvas, rect: FRect, view: Table) -> None:
    """How often each total was rolled."""
    totals, outcome = view.state.totals, view.state.outcome
    chart = rect.copy()
    if outcome and outcome.ending is Ending.DROWNED:
        ui.picture("cattan/cthulhu", (rect.right - 66, rect.centery + 4), 128)
        chart.w -= 140
    title = "The dice rolled here" if view.setup.practice and not view.kept_totals() else "The dice"
    ui.text(title, (chart.x, rect.y + 14), theme.SMALL, theme.DIM)
    for total, cell in enumerate(columns(chart, 11, 4), 2):
        tall, x = 74 * totals[total] / max(1, *totals), cell.centerx
        colour = theme.BAD if total == SEVEN else theme.LINE
        ui.box(FRect(cell.x, rect.y + 120 - tall, cell.w, tall), colour, radius=2)
        ui.text(str(totals[total]), (x, rect.y + 111 - tall), theme.SMALL, theme.DIM, align=0.5)
        ui.text(str(total), (x, rect.y + 132), theme.SMALL, face="bold", align=0.5)
