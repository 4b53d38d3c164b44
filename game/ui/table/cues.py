"""How an event is put before the table."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.ui.table.beat import Beat
from game.ui.toolkit.canvas import Canvas

Play = Callable[[Canvas, Beat[Any]], object]  # draws one frame, over the whole table


class Cue(Struct, frozen=True):
    """An event with no `play` takes no time in the playback.

    Where the playback is off, the sound is still heard. If the event has a line in the log, its
    banner is then shown, and the bots wait for its `seconds`.
    """

    sound: str = ""  # in assets/sounds: heard as a big moment begins, and as any other lands
    seconds: float = 0.45
    has_banner: bool = False
    faces: tuple[int, ...] = ()  # dice on its banner, in the order shown
    play: Play | None = None
    lands: float = 1  # the share of its time after which the table has changed
    is_big: bool = False  # a moment for the whole table, which any question waits for
    waits: bool = False  # at its end, for a click, if a person is in its audience
