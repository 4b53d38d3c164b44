"""The Altar of Fate of the Elder Gods, from a Tiled map."""

from game.boards import geometry
from game.boards.data import LOCATIONS, FateBoard, Place
from game.boards.problems import MapError, Report
from game.boards.schema import Properties, heading, sort_things
from game.boards.tiled import Thing, TiledFile
from game.boards.wars import is_outline
from game.core.errors import unknown


def _plain(name: str) -> str:
    return name.casefold().removeprefix("the ")


def _place(name: str, thing: Thing) -> Place:
    return Place(name, thing.points, geometry.heart(geometry.region([thing.points]))[0])


def fate_board(tiled: TiledFile, report: Report) -> FateBoard:
    fields = heading(tiled, report, (1, 4))
    things = sort_things(tiled, report, ("location", "abyss"))
    names, found = {_plain(name): name for name in LOCATIONS}, dict[str, Thing]()
    for thing in things["abyss"]:
        thing.name = thing.name or "Abyss"
    for thing in (*things["location"], *things["abyss"]):
        Properties(report, thing, ())
        name = "Abyss" if thing.kind == "abyss" else names.get(_plain(thing.name))
        if name is None:
            report.problem(f"{thing}: {unknown('Location', thing.name, LOCATIONS)}", thing.centre)
        elif name in found:
            report.problem(f"{thing} is a second {name}. Keep one.", thing.centre)
        elif is_outline(thing, report):
            found[name] = thing
    if missing := [name for name in (*LOCATIONS, "Abyss") if name not in found]:
        raise MapError(
            f'the Altar lacks {", ".join(missing)}. Draw each, as a "location" or the "abyss".'
        )
    xs, ys = zip(tiled.size, *(point for thing in found.values() for point in thing.points))
    locations = tuple(_place(name, found[name]) for name in LOCATIONS)
    return FateBoard(
        size=(max(1, *xs), max(1, *ys)),
        locations=locations,
        abyss=_place("Abyss", found["Abyss"]),
        **fields,
    )
