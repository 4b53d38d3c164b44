"""Reads properties by the map contract, and reports what does not fit it."""

import re
from collections.abc import Iterable
from typing import Any

from game.boards import geometry
from game.boards.leeway import LEAST_SHAPE
from game.boards.problems import MAX_OBJECTS, MapError, Report
from game.boards.tiled.contents import Thing, TiledFile
from game.core.errors import nearest, unknown

MAP_PROPERTIES = ("game", "title", "players", "wrap", "note")
_YES, _NO = ("true", "1", "yes"), ("false", "0", "no")
_ALSO_CALLED = {
    "wood": "lumber",
    "clay": "brick",
    "sheep": "wool",
    "wheat": "grain",
    "stone": "ore",
    "the-ancients": "ancients",
    "opener-of-the-way": "opener",
}


class Properties:
    """Those of one object, or of the map."""

    def __init__(self, report: Report, source: Thing | TiledFile, known: Iterable[str]) -> None:
        self.report, self.values = report, source.properties
        self.owner = str(source) if isinstance(source, Thing) else "the map"
        self.at = source.centre if isinstance(source, Thing) else None
        known = tuple(known)
        for name in self.values:
            if name not in known:
                advice = f' Did you mean "{close}"?' if (close := nearest(name, known)) else ""
                self.warn(f'the property "{name}" is ignored.{advice}')

    def warn(self, text: str) -> None:
        self.report.warn(f"{self.owner}: {text}", self.at)

    def complain(self, text: str) -> None:
        self.report.problem(f"{self.owner}: {text}", self.at)

    def text(self, name: str) -> str:
        return self.values.get(name, "")

    def items(self, name: str) -> list[str]:
        return [" ".join(item.split()) for item in self.text(name).split(",") if item.strip()]

    def words(self, name: str, known: Iterable[str]) -> tuple[str, ...]:
        known, found = tuple(known), []
        for item in self.items(name):
            word = item.lower().replace(" ", "-")
            word = word if word in known else _ALSO_CALLED.get(word, word)
            if word in known:
                found.append(word)
            elif word in ("true", "false"):
                self.complain(f'"{name}" is a bool. Remove it, and add it again as a string.')
            elif word != "none":
                self.complain(unknown(f'value of "{name}" called', item.lower(), known))
        return tuple(dict.fromkeys(found))

    def word(self, name: str, known: Iterable[str]) -> str:
        words = self.words(name, known)
        if len(words) > 1:
            self.complain(f'"{name}" takes one value, not {len(words)}.')
        return words[0] if words else ""

    def flag(self, name: str, default: bool) -> bool:
        word = self.word(name, _YES + _NO)
        return word in _YES if word else default

    def colour(self, name: str) -> str:
        text = self.text(name).lower().lstrip("#")
        if text and not re.fullmatch(r"([0-9a-f]{2})?[0-9a-f]{6}", text):
            self.complain(f'"{name}" must be a colour such as #336699, not "{text}".')
            return ""
        return text and f"#{text[-6:]}"


def warn_of_layer_properties(tiled: TiledFile, report: Report) -> None:
    for owner, name in tiled.layer_properties:
        advice = " It belongs under Map > Map Properties." if name in MAP_PROPERTIES else ""
        report.warn(f'{owner}: the property "{name}" is ignored.{advice}')


def sort_things(
    tiled: TiledFile, report: Report, kinds: tuple[str, ...], paintable: tuple[str, ...] = ()
) -> dict[str, list[Thing]]:
    """By class. For the `paintable` classes, a tile in a tile layer is as good as an object.

    A near miss of an object's class is a problem; any other object is ignored.
    """
    found: dict[str, list[Thing]] = {kind: [] for kind in kinds}
    for thing in tiled.things:
        if thing.kind in found:
            found[thing.kind].append(thing)
        elif close := nearest(thing.kind, found, 0.75):
            report.problem(
                f'{thing}: there is no such class. Did you mean "{close}"?', thing.centre
            )
        elif thing.shape not in ("tile", "text"):
            report.warn(
                f"{thing} is ignored. Its class is none of {', '.join(found)}.", thing.centre
            )
    for kind in sorted({cell.kind for cell in tiled.cells}.intersection(kinds) - {*paintable}):
        report.warn(f'in a tile layer, the class "{kind}" is only artwork. Make it an object.')
    painted = [cell for cell in tiled.cells if cell.kind in paintable]
    if len(painted) > MAX_OBJECTS:
        raise MapError(f"more than {MAX_OBJECTS} tiles have the class of an object.")
    for cell in painted:
        found[cell.kind].append(cell.as_thing())
    return found


def is_outline(thing: Thing, report: Report) -> bool:
    if thing.shape in ("polyline", "point", "text"):
        fault = f"is a {thing.shape}. Draw it as a polygon, a rectangle or an ellipse"
    elif not thing.name:
        fault = "has no name. Give it one"
    elif len(thing.points) > 2 and geometry.crosses_itself(thing.points):
        fault = "crosses itself. Untangle its points"
    elif len(thing.points) < 3 or geometry.size(geometry.region([thing.points])) < LEAST_SHAPE:
        fault = "is too small to see. Make it larger, or delete it"
    else:
        return True
    report.problem(f"{thing} {fault}.", thing.centre)
    return False


def heading(tiled: TiledFile, report: Report, seats: tuple[int, int]) -> dict[str, Any]:
    """What the map says of itself. `seats` are the fewest and the most that the game takes."""
    properties = Properties(report, tiled, MAP_PROPERTIES)
    players, given = seats, properties.text("players")
    if given:
        span = re.fullmatch(r"(\d{1,2})(?:\s*[-–]\s*(\d{1,2}))?", given, re.ASCII)
        if span and seats[0] <= int(span[1]) <= int(span[2] or span[1]) <= seats[1]:
            players = int(span[1]), int(span[2] or span[1])
        else:
            allowed = f"{seats[0]}-{seats[1]}"
            properties.complain(
                f'"players" is "{given}". Give a number or a span within {allowed}.'
            )
    return {
        "title": " ".join(properties.text("title").split()) or report.file.rpartition(".")[0],
        "note": properties.text("note"),
        "players": players,
        "file": report.file,
        "images": tuple(tiled.images),
    }
