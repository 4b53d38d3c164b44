"""The Altar of Fate of the Elder Gods, from a Tiled map."""

from game.boards import geometry
from game.boards.data import LOCATIONS, FateBoard, Place
from game.boards.framing import Frame, frame_of
from game.boards.problems import MapError, Report
from game.boards.schema import Properties, heading, is_outline, sort_things
from game.boards.tiled.contents import Thing, TiledFile
from game.core.errors import unknown


def _plain(name: str) -> str:
    return name.casefold().removeprefix("the ")


def _place(name: str, thing: Thing, frame: Frame) -> Place:
    shape = frame.shape(thing.points)
    return Place(name, shape, geometry.heart(geometry.region([shape]))[0])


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
    frame = frame_of(tiled, [geometry.bounds(thing.points) for thing in found.values()])
    frame.warn_of_cuts(tiled.extents, report)
    frame.move_marks(report)
    return FateBoard(
        size=frame.size,
        stamps=frame.stamps(tiled),
        locations=tuple(_place(name, found[name], frame) for name in LOCATIONS),
        abyss=_place("Abyss", found["Abyss"], frame),
        **fields,
    )
