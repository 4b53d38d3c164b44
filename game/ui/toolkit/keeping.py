"""One cache for the pictures that grow with the zoom. It counts bytes, since sizes vary so."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")

MOST_BYTES = 64_000_000  # at 3840x2160
_FIXED_BYTES, _BYTES_A_PIXEL = 32_000_000, 5  # of a smaller window
_OVERHEAD = 2000  # bytes: so that tiny pictures cannot pile up without limit


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + _OVERHEAD


class Store:
    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.bytes = most_bytes, 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        # What is on the screen is seldom asked for, and so is dropped. But it is still there.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.sizes: dict[Hashable, set[float]] = defaultdict(set)  # see drafts.py
        self._lock = Lock()  # the studio's thread keeps pictures too

    def fit(self, window: tuple[int, int]) -> None:
        self.most_bytes = min(MOST_BYTES, _FIXED_BYTES + _BYTES_A_PIXEL * window[0] * window[1])

    def clear(self) -> None:
        with self._lock:
            self._pictures.clear()
            self._dropped.clear()
            self.sizes.clear()
            self.bytes = 0

    def find(self, draw: Hashable, *arguments: object) -> Surface | None:
        """What a `kept` function gives for these, if it need not be made."""
        return self._recall((draw, arguments))

    def kept(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Like `lru_cache`: what was used longest ago goes first."""

        @wraps(draw)
        def cached(*arguments: P.args, **named: P.kwargs) -> Surface:
            key = (cached, arguments, *named.items())
            return self._recall(key) or self._keep(key, draw(*arguments, **named))

        return cached

    def _recall(self, key: Hashable) -> Surface | None:
        with self._lock:
            if picture := self._pictures.get(key):
                self._pictures.move_to_end(key)
                return picture
            picture = self._dropped.pop(key, None)
        return picture and self._keep(key, picture)

    def _keep(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            if key not in self._pictures:
                self._pictures[key] = picture
                self.bytes += _weight(picture)
            while self.bytes > self.most_bytes:
                oldest, dropped = self._pictures.popitem(last=False)
                self._dropped[oldest] = dropped
                self.bytes -= _weight(dropped)
        return picture


STORE = Store(MOST_BYTES)
kept = STORE.kept
