"""One cache for the pictures that grow with the zoom. It counts bytes, since sizes vary so."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

MOST_BYTES = 70_000_000  # the Cattan tiles in sight, zoomed all the way at 3840x2160
_OVERHEAD = 2000  # bytes: so that tiny pictures cannot pile up without limit


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + _OVERHEAD


class Store:
    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.bytes = most_bytes, 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def clear(self) -> None:
        self._pictures.clear()
        self.bytes = 0

    def find(self, draw: Hashable, *arguments: object) -> Surface | None:
        """What a `kept` function gives for these, if it need not be made."""
        return self._pictures.get((draw, arguments))

    def kept(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Like `lru_cache`: what was used longest ago goes first."""
        pictures = self._pictures

        @wraps(draw)
        def cached(*arguments: P.args, **named: P.kwargs) -> Surface:
            key = (cached, arguments, *named.items())
            picture = pictures.get(key)
            if picture is not None:
                pictures.move_to_end(key)
                return picture
            picture = pictures[key] = draw(*arguments, **named)
            self.bytes += _weight(picture)
            while self.bytes > self.most_bytes:
                self.bytes -= _weight(pictures.popitem(last=False)[1])
            return picture

        return cached


STORE = Store(MOST_BYTES)
kept = STORE.kept
