"""An unexpected error: keep the save, write a report, and offer a way to go on."""

import platform
import time
import traceback
from functools import partial

from game.hosting.screen_port import ScreenPort
from game.paths import home
from game.storage.format import SUFFIX, SaveError
from game.ui.scenes.play import PlayScene
from game.ui.scenes.ways import Ways
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Line
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.widgets import Click
from game.version import __version__


def recover(app: App, ways: Ways, error: Exception) -> None:
    if len(app.scenes) == 1 and app.dialog:
        raise error  # the title screen itself is failing, so there is nowhere to go
    table = _table_in_play(app)
    where = _report(app, error, table)
    app.go_home()
    kept, again = "", list[tuple[str, Click]]()
    if table and table.save.path:
        reopen: Click
        if table.save.trouble:
            kept = f"{table.save.trouble} Reopen the game now, or what is not saved is lost. "
            reopen = partial(_restore, ways, table)
        else:
            kept, reopen = "Your game is saved. ", partial(ways.open_file, table.save.path)
        again.append(("Reopen the game", reopen))
        if _is_a_bots_move(table):
            again.append(("Reopen with a random move", partial(_step_over, app, reopen)))
    text = f"Something went wrong in Eldritch Table. {kept}{where}"
    app.dialog = Dialog([Line(text, size=theme.BODY)], [*again, ("Close", None)])
    app.dirty = True


def _table_in_play(app: App) -> ScreenPort | None:
    return next((scene.table for scene in app.scenes if isinstance(scene, PlayScene)), None)


def _restore(ways: Ways, table: ScreenPort) -> None:
    ways.play(table.restored())


def _is_a_bots_move(table: ScreenPort) -> bool:
    return table.deciding is not None and table.deciding not in table.people


def _step_over(app: App, reopen: Click) -> None:
    """Or a bot that fails on a position would fail there for ever."""
    reopen()
    table = _table_in_play(app)
    if table and _is_a_bots_move(table):
        table.autoplay.move_at_random()


def _report(app: App, error: Exception, table: ScreenPort | None) -> str:
    path = home() / "reports" / f"{time.strftime('%Y%m%d-%H%M%S')}.txt"
    lines = [
        f"Eldritch Table {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"Window {app.window.size}, {type(app.scene).__name__}, pointer on {app.canvas.hovered!r}",
    ]
    if table:
        lines.append(f"To reproduce: eldritch-table play {path.stem}{SUFFIX}")
    lines += traceback.format_exception(error)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines), encoding="utf-8")
        if table:
            table.save.write_copy(path.with_suffix(SUFFIX))
    except (OSError, SaveError):
        return f"No report could be written to {path.parent}."
    return f"A report is in {path}."
