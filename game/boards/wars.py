"""A Cthulhu Wars board from a Tiled map."""

from msgspec import structs

from game.boards import geometry
from game.boards.borders import cut_enclaves, shared_borders
from game.boards.data import FACTIONS, GLYPHS, Area, WarsBoard
from game.boards.geometry import Region
from game.boards.problems import MAX_AREAS, MapError, Report
from game.boards.schema import MAP_PROPERTIES, Properties, heading, sort_things
from game.boards.symbols import Legend
from game.boards.tiled import Thing, TiledFile
from game.core.errors import unknown

ANCHORS = ("gate", "label", "units")
_LISTS = ("starts", "features", "adjacent", "not_adjacent")
AREA_PROPERTIES = ("ocean", "glyph", "color", *_LISTS)
_UNSET = ("none", "false")  # what a template gives a shape until it is edited


def wars_board(tiled: TiledFile, report: Report, legend: Legend) -> WarsBoard:
    fields = heading(tiled, report, (2, 8))
    wrap = Properties(report, tiled, MAP_PROPERTIES).flag("wrap", False)
    things = sort_things(tiled, report, ("area", *ANCHORS))
    groups: dict[str, list[Thing]] = {}
    for thing in things["area"]:
        if is_outline(thing, report):
            groups.setdefault(thing.name.casefold(), []).append(thing)
    if len(groups) > MAX_AREAS:
        raise MapError(f"there are more than {MAX_AREAS} areas.")
    if not groups:
        raise MapError(
            'there are no areas. Draw polygons, name them, and give them the class "area".'
        )
    regions = cut_enclaves([geometry.region(t.points for t in group) for group in groups.values()])
    firsts = [_merged(group, legend, report) for group in groups.values()]
    sheets = [Properties(report, thing, (*AREA_PROPERTIES, *legend.properties)) for thing in firsts]
    boxes = [geometry.box(whole) for whole in regions]
    size = tiled.size
    if tiled.infinite or not wrap or 0 in size:
        size = (max(size[0], *(b[2] for b in boxes)), max(size[1], *(b[3] for b in boxes)))
    for thing, (left, top, *_) in zip(firsts, boxes):
        if min(left, top) < -32:
            report.warn(f"{thing} reaches past the top or left of the map, and is cut off.")
    added, removed = (
        _named_pairs(sheets, list(groups), key) for key in ("adjacent", "not_adjacent")
    )
    names = list(map(str, firsts))
    pairs = (
        shared_borders(regions, names, size[0] * wrap, added | removed, report) | added
    ) - removed
    neighbours: list[list[int]] = [[] for _ in firsts]
    for a, b in sorted(pairs):
        neighbours[a].append(b)
    anchors = _anchors(things, regions, report)
    areas = tuple(
        structs.replace(
            _area(group, sheet, legend), adjacent=tuple(beside), **_placed(whole, given)
        )
        for group, sheet, beside, whole, given in zip(
            groups.values(), sheets, neighbours, regions, anchors
        )
    )
    if not tiled.properties.get("players"):
        fields["players"] = (2, max(2, min(8, len(areas))))
    board = WarsBoard(areas=areas, wrap=wrap, size=size, **fields)
    _check(board, names, report)
    _check_symbols(areas, names, legend, report)
    return board


def is_outline(thing: Thing, report: Report) -> bool:
    if thing.shape in ("polyline", "point", "text"):
        fault = f"is a {thing.shape}. Draw it as a polygon, a rectangle or an ellipse"
    elif not thing.name:
        fault = "has no name. Give it one"
    elif len(thing.points) > 2 and geometry.crosses_itself(thing.points):
        fault = "crosses itself. Untangle its points"
    elif len(thing.points) < 3 or geometry.size(geometry.region([thing.points])) < 64:
        fault = "is too small to see. Make it larger, or delete it"
    else:
        return True
    report.problem(f"{thing} {fault}.", thing.centre)
    return False


def _merged(group: list[Thing], legend: Legend, report: Report) -> Thing:
    """Any shape of an area may carry its properties, and their lists are joined."""
    merged = group[0].properties
    for thing in group[1:]:
        for key, value in thing.properties.items():
            if (first := merged.get(key, "")).casefold() in ("", *_UNSET):
                merged[key] = value or first
            elif key in _LISTS or key in legend.properties:
                merged[key] = f"{first},{value}"
            elif value.casefold() not in ("", *_UNSET, first.casefold()):
                clash = f'another of its shapes has "{key}" as "{first}", and that one counts'
                report.warn(f"{thing}: {clash}.", thing.centre)
    return group[0]


def _area(group: list[Thing], sheet: Properties, legend: Legend) -> Area:
    name = group[0].name
    given = {key: sheet.words(key, each.words) for key, each in legend.properties.items()}
    return Area(
        name=name,
        shapes=tuple(thing.points for thing in group),
        ocean=sheet.flag("ocean", name.split()[-1].lower() == "sea"),
        glyph=sheet.word("glyph", GLYPHS),
        starts=sheet.words("starts", FACTIONS),
        features=sheet.words("features", legend.symbols),
        properties=tuple((key, values) for key, values in given.items() if values),
        color=sheet.colour("color"),
    )


def _named_pairs(sheets: list[Properties], names: list[str], key: str) -> set[tuple[int, int]]:
    pairs = set()
    for a, sheet in enumerate(sheets):
        for name in sheet.items(key):
            if name.casefold() not in names:
                sheet.complain(f'"{key}": {unknown("area", name, [n.title() for n in names])}')
            elif (b := names.index(name.casefold())) != a:
                pairs |= {(a, b), (b, a)}
    return pairs


def _anchors(
    things: dict[str, list[Thing]], regions: list[Region], report: Report
) -> list[dict[str, tuple[float, float]]]:
    found: list[dict[str, tuple[float, float]]] = [{} for _ in regions]
    boxes = [geometry.box(whole) for whole in regions]
    for kind in ANCHORS:
        for thing in things[kind]:
            x, y = thing.centre
            for anchors, whole, (left, top, right, bottom) in zip(found, regions, boxes):
                if left <= x <= right and top <= y <= bottom and geometry.holds(whole, (x, y)):
                    anchors[kind] = x, y
                    break
            else:
                report.warn(f"{thing} is in no area, so it is ignored.", thing.centre)
    return found


def _placed(whole: Region, given: dict[str, tuple[float, float]]) -> dict[str, tuple[float, float]]:
    if len(given) == len(ANCHORS):
        return given
    (x, y), depth = geometry.heart(whole)
    step = round(min(depth * 0.6, 60))
    return {
        "label": (x, y - step),
        "gate": (x - step, y + step / 3),
        "units": (x + step / 2, y + step / 2),
    } | given


def _check(board: WarsBoard, names: list[str], report: Report) -> None:
    areas = board.areas
    if len(areas) < board.players[1]:
        report.problem(
            f"there are {len(areas)} areas for up to {board.players[1]} players. "
            'Draw more, or lower "players".'
        )
    islands: list[list[int]] = []
    unseen = set(range(len(areas)))
    while unseen:
        islands.append([min(unseen)])
        unseen.remove(islands[-1][0])
        for area in islands[-1]:
            islands[-1] += [to for to in areas[area].adjacent if to in unseen]
            unseen -= set(areas[area].adjacent)
    for island in sorted(islands, key=len, reverse=True)[1:]:
        advice = 'Join its border to a neighbour\'s, or set "adjacent".'
        report.problem(f"{names[island[0]]} cannot be reached. {advice}", areas[island[0]].label)
    for glyph in GLYPHS:
        if all(area.glyph != glyph for area in areas):
            report.warn(
                f"no area has the {glyph} glyph, so some factions cannot earn six spellbooks."
            )


def _check_symbols(
    areas: tuple[Area, ...], names: list[str], legend: Legend, report: Report
) -> None:
    used = {word for area in areas for word in area.features}
    for word, symbol in legend.symbols.items():
        places = [(name, area.label) for name, area in zip(names, areas) if symbol.is_in(area)]
        if places and symbol.needs and symbol.needs.word not in used:
            name, at = places[0]
            advice = f'Add "{symbol.needs.word}" to the features of one of its areas.'
            report.problem(f"{name}: {symbol.needs.complaint} {advice}", at)
        if symbol.is_unique:
            for name, at in places[1:]:
                report.problem(f'{name} is a second "{word}". Keep one.', at)
        if symbol.goes_with and (word in used) != (symbol.goes_with.word in used):
            report.warn(symbol.goes_with.complaint)
