"""An unexpected error: keep the save, write a report, and offer a way to go on."""

import platform
import time
import traceback
from collections.abc import Callable
from functools import partial

from game.bots.levels import decide
from game.paths import home
from game.storage.format import SUFFIX, SaveError
from game.storage.recorder import write_save
from game.ui.scenes.play import PlayScene
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Line
from game.ui.toolkit.scene import Dialog
from game.version import __version__


def recover(app: App, error: Exception) -> None:
    if len(app.scenes) == 1 and app.dialog:
        raise error  # the title screen itself is failing, so there is nowhere to go
    table = next((scene for scene in app.scenes if isinstance(scene, PlayScene)), None)
    where = _report(app, error, table)
    app.go_home()
    recorder = table and table.session.recorder
    kept, again = "", list[tuple[str, Callable[[], object]]]()
    if recorder and recorder.trouble:
        kept = f"{recorder.trouble} Reopen the game now, or what is not saved is lost. "
        again = [("Reopen the game", lambda: app.push(PlayScene(app, recorder.restored())))]
    elif recorder:
        kept = "Your game is saved. "
        again = [("Reopen the game", partial(app.on_file, recorder.path))]
    if again and table and _is_a_bots_move(table):
        again.append(("Reopen with a random move", partial(_step_over, app, again[0][1])))
    text = f"Something went wrong in Eldritch Table. {kept}{where}"
    app.dialog = Dialog([Line(text, size=theme.BODY)], [*again, ("Close", None)])
    app.dirty = True


def _is_a_bots_move(table: PlayScene) -> bool:
    decision = table.match.decision
    return decision is not None and decision.seat not in table.session.humans


def _step_over(app: App, reopen: Callable[[], object]) -> None:
    """Or a bot that fails on a position would fail there for ever."""
    reopen()
    if isinstance(table := app.scene, PlayScene) and _is_a_bots_move(table):
        table.session.answer(decide(table.match, "random"))
        table.new_question()


def _report(app: App, error: Exception, table: PlayScene | None) -> str:
    """The copy of the game ends with the answer that failed, which the player's save lacks."""
    path = home() / "reports" / f"{time.strftime('%Y%m%d-%H%M%S')}.txt"
    lines = [
        f"Eldritch Table {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"Window {app.window.size}, {type(app.scene).__name__}, pointer on {app.canvas.hovered!r}",
        *[f"To reproduce: eldritch-table play {path.stem}{SUFFIX}"] * bool(table),
        *traceback.format_exception(error),
    ]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines), encoding="utf-8")
        if table:
            write_save(table.match, path.with_suffix(SUFFIX))
    except (OSError, SaveError):
        return f"No report could be written to {path.parent}."
    return f"A report is in {path}."
