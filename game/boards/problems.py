"""What can be wrong with a map, and the limits that a map must keep."""

from dataclasses import dataclass, field

from game.boards.data import AnyBoard, Point
from game.core.errors import InputError

MAX_FILE_BYTES = 16 << 20  # but for images
MAX_IMAGE_BYTES = 64 << 20  # of all the image files together
MAX_IMAGE_PIXELS = 8192 * 4096  # of all the images together
MAX_CELLS = 250_000  # of all tile layers together, which bounds what is decompressed
MAX_NESTING = 32
MAX_OBJECTS = 5000  # and as many layers, and tilesets
MAX_AREAS = 500
MAX_POINTS = 100_000
MAX_LETTERS = 20_000  # of all texts together
MAX_SIDE = 100_000  # pixels
_MOST_TOLD = 200  # problems, and as many warnings


class MapError(InputError):
    """A map that cannot be played. The text lists every problem."""


@dataclass(frozen=True)
class Problem:
    text: str
    at: Point | None = None


@dataclass
class Report:
    """All that is wrong with one map. `board` is what could be made of it, playable or not."""

    file: str
    game: str = ""
    board: AnyBoard | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def problem(self, text: str, at: Point | None = None) -> None:
        self._add(self.problems, text, at)

    def warn(self, text: str, at: Point | None = None) -> None:
        self._add(self.warnings, text, at)

    def _add(self, found: list[Problem], text: str, at: Point | None) -> None:
        problem = Problem(f"{self.file}: {text}", at)
        if len(found) < _MOST_TOLD and problem not in found:
            found.append(problem)
