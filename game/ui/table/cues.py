"""How an event is put before the table."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from game.ui.table.beat import Beat
from game.ui.toolkit.canvas import Canvas

Play = Callable[[Canvas, Beat[Any]], object]  # draws one frame, over the whole table


@dataclass(frozen=True)
class Cue:
    """An event with no `play` takes no time in the playback.

    Where the playback is off, the sound is still heard. If the event has a line in the log, its
    banner is then shown, and the bots wait for its `seconds`.
    """

    sound: str = ""  # in assets/sounds: heard as a big moment begins, and as any other lands
    seconds: float = 0.45
    _: KW_ONLY
    has_banner: bool = False
    play: Play | None = None
    lands: float = 1  # the share of its time after which the table has changed
    is_big: bool = False  # a moment for the whole table, which any question waits for
    waits: bool = False  # at its end, for a click, if a person is in its audience
