"""A Cthulhu Wars board from a Tiled map."""

from msgspec import structs

from game.boards import geometry
from game.boards.borders import shared_borders
from game.boards.contacts import Contacts
from game.boards.data import FACTIONS, GLYPHS, Area, Point, WarsBoard
from game.boards.framing import Frame, frame_of
from game.boards.geometry import Region
from game.boards.leeway import Leeway
from game.boards.problems import MAX_AREAS, MapError, Report
from game.boards.regions import regions_of, trimmed
from game.boards.schema import MAP_PROPERTIES, Properties, heading, is_outline, sort_things
from game.boards.symbols import LAND_GROUNDS, SEA_GROUNDS, Legend
from game.boards.tiled.contents import LINK, Thing, TiledFile
from game.core.errors import unknown

ANCHORS = ("gate", "label", "units")
_LISTS = ("starts", "features", "adjacent", "not_adjacent")
AREA_PROPERTIES = ("ocean", "glyph", "ground", "color", *_LISTS)
_ANCHOR_STEP = 0.03  # of the longer side of the board
_WATERS = ("sea", "ocean")
_UNSET = ("none", "false")  # what a template gives a shape until it is edited


def wars_board(tiled: TiledFile, report: Report, legend: Legend) -> WarsBoard:
    fields = heading(tiled, report, (2, 8))
    wrap = Properties(report, tiled, MAP_PROPERTIES).flag("wrap", False)
    things = sort_things(tiled, report, ("area", *ANCHORS), paintable=ANCHORS)
    groups = _grouped(things["area"], report)
    traced = tuple(tuple(thing.points for thing in group) for group in groups)
    regions = regions_of(traced)
    firsts = [_merged(group, legend, report) for group in groups]
    sheets = [Properties(report, thing, (*AREA_PROPERTIES, *legend.properties)) for thing in firsts]
    names, leeway = list(map(str, firsts)), Leeway.of(regions)
    frame = frame_of(tiled, [geometry.box(whole) for whole in regions])
    contacts = [Contacts.of(regions, leeway)]
    if wrap:
        frame, seam = _seam(tiled, frame, regions, leeway)
        contacts.append(seam)
        if not seam.borders:
            advice = "Draw areas right up to its left and right edges, or use Map > Resize Map."
            report.warn(f'the map\'s "wrap" joins nothing. {advice}')
    added, removed = (_named_pairs(sheets, groups, key) for key in ("adjacent", "not_adjacent"))
    pairs = (shared_borders(contacts, names, added | removed, report) | added) - removed
    neighbours: list[list[int]] = [[] for _ in groups]
    for a, b in sorted(pairs):
        neighbours[a].append(b)
    anchors = _anchors(things, regions, report)
    shapes = trimmed(traced, (pair[:2] for pair in contacts[0].slips))
    areas = tuple(
        structs.replace(
            _area(firsts[i].name, sheets[i], legend),
            shapes=tuple(map(frame.shape, shapes[i])),
            adjacent=tuple(neighbours[i]),
            **{kind: frame.moved(at) for kind, at in _placed(whole, anchors[i], frame).items()},
        )
        for i, whole in enumerate(regions)
    )
    frame.warn_of_cuts(tiled.extents, report)
    frame.move_marks(report)
    if not tiled.properties.get("players"):
        fields["players"] = (2, max(2, min(8, len(areas))))
    board = WarsBoard(areas=areas, wrap=wrap, size=frame.size, stamps=frame.stamps(tiled), **fields)
    _check(board, names, report)
    _check_symbols(areas, names, legend, report)
    return board


def _grouped(shapes: list[Thing], report: Report) -> list[list[Thing]]:
    """Shapes with one name form one area."""
    groups: dict[str, list[Thing]] = {}
    for thing in shapes:
        if is_outline(thing, report):
            groups.setdefault(thing.name.casefold(), []).append(thing)
    if len(groups) > MAX_AREAS:
        raise MapError(f"there are more than {MAX_AREAS} areas.")
    if not groups:
        raise MapError(
            'there are no areas. Draw polygons, name them, and give them the class "area".'
        )
    return list(groups.values())


def _seam(
    tiled: TiledFile, frame: Frame, regions: list[Region], leeway: Leeway
) -> tuple[Frame, Contacts]:
    """The frame, whose left and right edges join, and what meets there.

    Areas that fit together one map's width apart may interlock over the edges. Others are cut off
    at the frame, so a tracing may run past the painting.
    """
    boxes = [geometry.box(whole) for whole in regions]
    width: float = tiled.grid.columns * tiled.grid.width
    if tiled.is_endless:
        width = max(1, width, Frame.round(boxes).right)
    seam = Contacts.of(regions, leeway, width)
    if seam.borders and not seam.overlaps:
        return frame._replace(left=0, right=width).holding(boxes), seam
    # An outline that comes as near to the edge as a hand can is taken to reach it.
    reached = frame._replace(left=frame.left + leeway.slip, right=frame.right - leeway.slip)
    inside = [geometry.within(whole, reached) or whole for whole in regions]
    return frame, Contacts.of(inside, leeway, reached.size[0])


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


def _is_named_as_ocean(name: str) -> bool:
    words = name.lower().split()
    return words[-1] in _WATERS or (words[0] in _WATERS and words[1] == "of")


def _area(name: str, sheet: Properties, legend: Legend) -> Area:
    given = {key: sheet.words(key, each.words) for key, each in legend.properties.items()}
    ocean = sheet.flag("ocean", _is_named_as_ocean(name))
    return Area(
        name=name,
        ocean=ocean,
        glyph=sheet.word("glyph", GLYPHS),
        starts=sheet.words("starts", FACTIONS),
        features=sheet.words("features", legend.symbols),
        properties=tuple((key, values) for key, values in given.items() if values),
        ground=_ground(sheet, ocean),
        color=sheet.colour("color"),
    )


def _ground(sheet: Properties, ocean: bool) -> tuple[str, ...]:
    """It is only a look, so a wrong word stops no game."""
    kind, fitting = ("an ocean", SEA_GROUNDS) if ocean else ("land", LAND_GROUNDS)
    words = dict.fromkeys(item.lower() for item in sheet.items("ground"))
    for word in words:
        if word not in fitting:
            sheet.warn(f'"{word}" is no "ground" for {kind}. Use {", ".join(fitting)}.')
    return tuple(word for word in words if word in fitting)


def _named_pairs(
    sheets: list[Properties], groups: list[list[Thing]], key: str
) -> set[tuple[int, int]]:
    """By an area's name, or by a link to one of its shapes."""
    names = [group[0].name for group in groups]
    known = {f"{LINK}{thing.id}": b for b, group in enumerate(groups) for thing in group}
    known |= {name.casefold(): b for b, name in enumerate(names)}
    pairs = set()
    for a, sheet in enumerate(sheets):
        for name in sheet.items(key):
            if name.casefold() in known:
                b = known[name.casefold()]
                pairs |= {(a, b), (b, a)}
            elif name.startswith(LINK):
                link = name.removeprefix(LINK)
                sheet.complain(f'"{key}" points at object {link}, which is no area. Pick another.')
            else:
                sheet.complain(f'"{key}": {unknown("area", name, names)}')
    return {(a, b) for a, b in pairs if a != b}


def _anchors(
    things: dict[str, list[Thing]], regions: list[Region], report: Report
) -> list[dict[str, Point]]:
    found: list[dict[str, Point]] = [{} for _ in regions]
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


def _placed(whole: Region, given: dict[str, Point], frame: Frame) -> dict[str, Point]:
    if len(given) == len(ANCHORS):
        return given
    (x, y), depth = geometry.heart(whole)
    step = min(depth * 0.6, _ANCHOR_STEP * max(frame.size))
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
