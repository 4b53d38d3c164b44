"""The dialogs of the table in play."""

from functools import partial

from game.core.words import listed
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.seats import SeatsScene
from game.ui.scenes.ways import Ways
from game.ui.table.presenter import AnyPresenter
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import Click


def open_menu(app: App, ways: Ways, table: ScreenPort, presenter: AnyPresenter) -> None:
    entries: list[tuple[str, Click | None]] = [
        ("Rulebook", partial(ways.rulebook, table.game)),
        ("Replay and rewind", partial(ways.replay, table, presenter)),
    ]
    if not table.outcome and not table.autoplay.script:  # a lesson needs its seats as they are
        entries += [
            ("Seats", lambda: app.push(SeatsScene(app, table, presenter))),
            ("Stop and score", partial(_offer_stop, app, table)),
        ]
    entries += [
        ("Settings", ways.settings),
        ("Leave the table", partial(app.leave, app.go_home)),
        ("Resume", None),
    ]
    lines = [Line(table.save.trouble or "The game is saved after every decision.")]
    if table.seed is not None:
        lines.append(Line(f"Seed {table.seed}", theme.DIM))
    app.dialog = Dialog(lines, entries)


def _offer_stop(app: App, table: ScreenPort) -> None:
    view = table.port(None).view()
    who, yes = "No other person has to agree.", "Stop the game"
    if len(table.people) > 1:
        who = f"Everyone must agree: {listed(map(view.name, table.people))}."
        yes = "We all agree"
    lines = [
        Line("Stop and score (house rule)", face="bold", size=theme.LARGE),
        Line(who, size=theme.BODY, icon="account_group"),
        Line(view.stop_rule(), size=theme.BODY, icon="trophy"),
        Line("Every secret is shown, and this cannot be undone.", size=theme.BODY, icon="eye"),
        Line("To go on another day, leave the table instead: the game is saved.", theme.DIM),
    ]
    app.dialog = Dialog(lines, [(yes, table.stop), ("Play on", None)], opened_in=app.runs)
