"""The dialogs of the table in play."""

from functools import partial

from game.core.seating import Order
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import Click

_ORDERS = {Order.PRESSING: "when it matters", Order.ALWAYS: "always ask", Order.NEVER: "never"}


def open_menu(
    app: App, ways: Ways, table: ScreenPort, presenter: AnyPresenter, orders: Click
) -> None:
    entries: list[tuple[str, Click | None]] = [
        ("Rulebook", partial(ways.rulebook, table.game)),
        ("Replay and rewind", partial(ways.replay, table, presenter)),
    ]
    if table.people:
        entries.append(("Standing orders", orders))
    entries += [
        ("Settings", ways.settings),
        ("Leave the table", partial(app.leave, app.go_home)),
        ("Resume", None),
    ]
    lines = [Line(table.trouble or "The game is saved after every decision.")]
    if table.seed is not None:
        lines.append(Line(f"Seed {table.seed}", theme.DIM))
    app.dialog = Dialog(lines, entries)


def open_orders(app: App, table: ScreenPort) -> None:
    def change(seat: int) -> None:
        ring = list(_ORDERS)
        table.give_order(seat, ring[(ring.index(table.order_of(seat)) + 1) % len(ring)])
        open_orders(app, table)

    name = table.port(None).view().name
    seats = [
        (f"{name(seat)}: {_ORDERS[table.order_of(seat)]}", partial(change, seat))
        for seat in table.people
    ]
    text = "When should a seat be asked about what it may do out of turn? Click to change."
    app.dialog = Dialog([Line(text)], [*seats, ("Close", None)])
