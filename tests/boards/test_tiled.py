"""Every way that Tiled saves a map gives the same board, and every fault a clear message."""

import base64
import gzip
import json
import os
import re
import struct
import subprocess
import zlib

import pygame
import pytest
from msgspec import structs, to_builtins
from PIL import Image

from game import new_match
from game.boards.data import FACTIONS, GLYPHS, RESOURCES
from game.boards.symbols import LAND_GROUNDS, SEA_GROUNDS
from game.boards.tiled import tile_data
from game.boards.wars import AREA_PROPERTIES
from game.core.errors import SetupError
from game.maps import check_map, load_board
from game.paths import MAPS
from game.ui.wars.atlas import terrain
from game.wars.game import Wars
from game.wars.yuggoth.watcher import TOKEN
from tests.boards.writing import EAST, SQUARE, told, wars, west
from tools import mutate_maps

rule = pytest.mark.rule


def facts(board):
    """With positions to the nearest pixel, since Tiled rounds what it writes."""
    text = json.dumps(to_builtins(structs.replace(board, file="", title="")))
    return re.sub(r"-?\d+\.\d+", lambda number: str(round(float(number[0]) + 0.011)), text)


@pytest.mark.parametrize("kind", ["tmx", "json"])
@pytest.mark.parametrize("name", sorted(path.name for path in MAPS.glob("*.tmx")))
def test_real_tiled_resaves_each_shipped_map_as_the_same_board(needs, folder, name, kind):
    needs("tiled")
    out = folder / f"out.{'tmj' if kind == 'json' else kind}"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    subprocess.run(["tiled", "--export-map", kind, folder / name, out], env=environment, check=True)
    assert facts(load_board(out)) == facts(load_board(MAPS / name))
    assert not check_map(MAPS / name).warnings


@pytest.mark.parametrize(
    "text",
    [
        wars(west('class="area"') + EAST),
        wars(west('type=" AREA "', Ocean=" False ") + EAST),
        wars(west('template="TEMPLATES\\Square.tx"', "") + EAST),
        wars(
            west('type="area" x="-3.5"') + EAST.replace('x="200"', 'x="196.5"'),
            '<group offsetx="3.5" visible="0">{}</group>',
        ),
        wars(
            west(name="x", width="1", points="2", image="3") + EAST,
            extra='<property name="layers" value="x"/>',
        ),
        wars(
            west().replace(
                "<properties>",
                '<properties><property name="c" type="class"><properties/></property>',
            )
            + EAST
        ),
        wars(
            west()
            + EAST
            + '<object id="3" width="50" height="9" visible="0"><text>Hi</text></object>'
        ),
        "\ufeff" + wars(west() + EAST).replace("><", ">\r\n<"),
    ],
)
def test_what_pytmx_alone_misreads(check, folder, text):
    (folder / "templates/square.tx").write_text(
        f'<template><object type="area">{SQUARE}</object></template>'
    )
    report = check(text)
    assert not report.problems and facts(report.board) == facts(check(wars(west() + EAST)).board)


def test_shapes_lists_and_colours(check):
    turned = west('type="area" x="200" rotation="90"', color="#ff112233").replace(
        "<properties>",
        '<properties><property name="starts" type="list"><item value="Sleeper"/></property>',
    )
    lake = (
        '<object id="3" name="Lake" type="area" x="50" y="50" width="90" '
        'height="60"><ellipse/></object>'
    )
    a, b, c = check(wars(turned + EAST + lake)).board.areas
    assert (a.adjacent, a.color, a.starts, b.ocean) == ((1, 2), "#112233", ("sleeper",), True)
    assert (c.adjacent, len(c.shapes[0])) == ((0,), 48)


@pytest.mark.parametrize(
    ("x", "y", "properties", "wrap", "adjacent"),
    [
        (203, 0, {}, False, True),
        (197, 0, {}, False, True),
        (200, 200, {}, False, False),
        (200, 190, {}, False, False),
        (200, 160, {}, False, True),
        (400, 0, {}, False, False),
        (400, 0, {}, True, True),
        (400, 0, {"adjacent": "east sea"}, False, True),
        (200, 0, {"not_adjacent": "East Sea"}, False, False),
    ],
)
def test_borders(check, x, y, properties, wrap, adjacent):
    east = EAST.replace('x="200" y="0"', f'x="{x}" y="{y}"')
    board = check(
        wars(west(**properties) + east, extra=f'<property name="wrap" value="{wrap}"/>')
    ).board
    assert [area.adjacent for area in board.areas] == ([(1,), (0,)] if adjacent else [(), ()])


def _packed(compress, name):
    def encode(gids, width):
        data = base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()
        return f'<data encoding="base64" compression="{name}">{data}</data>'

    return encode


@pytest.mark.parametrize(
    "encode",
    [
        _packed(bytes, ""),
        _packed(zlib.compress, "zlib"),
        _packed(gzip.compress, "gzip"),
        _packed(tile_data.zstd.compress, "zstd"),
        lambda gids, width: "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids) + "</data>",
        lambda gids, width: (
            f'<data encoding="csv">{",".join(str(g and g | 0x10000000) for g in gids)}</data>'
        ),
        lambda gids, width: (
            f'<data encoding="csv"><chunk x="0" y="0" width="{width}" '
            f'height="{len(gids) // width}">'
            f"{','.join(map(str, gids))}</chunk></data>"
        ),
    ],
)
def test_every_tile_encoding(check, encode):
    text = (MAPS / "cattan-beginner.tmx").read_text()
    data = re.search(r"(?s)<data.*?>(.*)</data>", text)
    width = int(re.search(r'<layer[^>]* width="(\d+)"', text)[1])
    board = check(text.replace(data[0], encode(list(map(int, data[1].split(","))), width))).board
    original = load_board(MAPS / "cattan-beginner.tmx")
    assert (board.tiles, board.harbours) == (original.tiles, original.harbours)


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("index", ["odd", "even"])
def test_every_stagger_mode(check, axis, index):
    rows = ["00000"] * (index == "even") + ["01110", "11110", "11111", "11110", "01110"]
    rows = rows if axis == "y" else list(zip(*rows))
    size = 'tilewidth="175" tileheight="201"' if axis == "y" else 'tilewidth="201" tileheight="175"'
    board = check(
        f'<map orientation="hexagonal" {size} hexsidelength="99" staggeraxis="{axis}" '
        f'staggerindex="{index}">'
        '<properties><property name="game" value="Cattan"/></properties><tileset '
        'firstgid="1" source="tiles/cattan.tsx"/>'
        f'<layer width="{len(rows[0])}" height="{len(rows)}"><data '
        f'encoding="csv">{",".join(c for r in rows for c in r)}</data></layer></map>'
    ).board
    assert (len(board.tiles), len(board.corners), len(board.edges)) == (19, 54, 72)
    assert all(
        95 < pygame.Vector2(board.corners[a]).distance_to(board.corners[b]) < 105
        for a, b in board.edges
    )


BEGINNER = (MAPS / "cattan-beginner.tmx").read_text()
BOMB = '<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>'
FAULTS = {
    'Did you mean "area"': wars(west('type="aera"') + EAST),
    r'West" \(id 1\).*Did you mean "thorn"': wars(west(glyph="thorm") + EAST),
    "overlaps": wars(west() + EAST.replace('x="200"', 'x="150"')),
    "crosses itself": wars(west(inside='<polygon points="0,0 200,200 200,0 0,200"/>') + EAST),
    "is a polyline": wars(west(inside='<polyline points="0,0 200,200 200,0"/>') + EAST),
    "cannot be reached": wars(west() + EAST.replace('x="200"', 'x="300"')),
    "2 areas for up to 4": wars(west() + EAST, extra='<property name="players" value="3-4"/>'),
    "no Postern": wars(west(features="pyramid") + EAST),
    'template "gone.tx" is missing': wars(west('template="gone.tx"') + EAST),
    "and no template": wars(west('template="loop.tx"') + EAST),
    'image "gone.png" is missing': wars(
        west() + EAST, '<imagelayer><image source="gone.png"/></imagelayer>{}'
    ),
    "megapixels": wars(west() + EAST, '<imagelayer><image source="huge.png"/></imagelayer>{}'),
    '"cut.png" is damaged': wars(
        west() + EAST, '<imagelayer><image source="cut.png"/></imagelayer>{}'
    ),
    "entities": BOMB + wars(west() + EAST),
    "nested": wars(west(), "<group>" * 40 + "{}" + "</group>" * 40),
    "250000 cells": wars(west(), '<layer width="9999" height="9999"><data/></layer>{}'),
    "does not hold": wars(
        west(),
        f'<layer width="2" height="2">{_packed(zlib.compress, "zlib")([0] * 10**6, 0)}</layer>{{}}',
    ),
    "100000 points": wars(west(inside=f'<polygon points="{"1,1 " * 100_001}"/>')),
    "500 areas": wars("".join(EAST.replace("East", str(i)) for i in range(501))),
    "over 16 MB": " " * (17 << 20),
    'tileset "gone.tsx" is missing': BEGINNER.replace("tiles/cattan.tsx", "gone.tsx"),
    "is in no tileset": re.sub(r'(csv">\s*)0', r"\g<1>77", BEGINNER),
    "harbour.*not on the middle of a coastal": re.sub(
        r'(type="harbour"[^>]*? x=)"[^"]*"', r'\1"-400"', BEGINNER, count=1
    ),
    "too small for 6": re.sub(
        r'(?s)(csv">.*?)(?:[1-9],){3}(.*?)(?:[1-9],){4}',
        r"\g<1>0,0,0,\g<2>0,0,0,0,",
        BEGINNER.replace("3-4", "6"),
        count=1,
    ),
    "lacks The Museum": (MAPS / "altar.tmx").read_text().replace("The Museum", "The Musem"),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(check, folder, message):
    (folder / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    if message == "megapixels":
        Image.new("1", (8193, 4096)).save(folder / "huge.png")
    (folder / "cut.png").write_bytes((MAPS / "tiles/cattan.png").read_bytes()[:500])
    problems = [problem.text for problem in check(FAULTS[message]).problems]
    assert any(re.search(f"^Ü.tmx: .*{message}", text) for text in problems), problems


def test_all_problems_come_at_once_and_doubts_are_warnings(check):
    report = check(
        wars(west(glyph="thorm", starts="sleper", ocaen="1") + EAST.replace('x="200"', 'x="209"'))
    )
    assert len(report.problems) == 3 and all(problem.at for problem in report.problems)
    warnings = " ".join(warning.text for warning in report.warnings)
    assert 'Did you mean "ocean"' in warnings and "almost share a border" in warnings


def test_moving_a_border_of_yuggoth_changes_the_picture_and_the_moves(folder, open_window):
    open_window()
    path = folder / "yuggoth-3.tmx"

    def look():
        match = new_match(
            "wars", 3, 1, factions=["crawling-chaos", "sleeper", "yellow-sign"], map=path
        )
        match.choose("sleeper-next")
        match.choose("pass")
        match.choose("done")
        labels = [o.label for o in match.decision.options if o.id.startswith("move ")]
        moves = {label.rpartition(" to ")[2] for label in labels}
        return moves, pygame.image.tobytes(terrain.paint(match.view(0).board, 0.2), "RGB")

    moves, picture = look()
    oxygen = next(area for area in load_board(path).areas if area.name == "Oxygen Sea")
    shape = re.search(
        r'(?s)name="Oxygen Sea"[^>]*? x="(.*?)" y="(.*?)".*?points="(.*?)"', path.read_text()
    )
    middle = sum(x for x, _ in oxygen.shapes[0]) / len(oxygen.shapes[0])
    # Pull its eastern shore back, away from The Twin Desolations.
    kept = " ".join(
        f"{x - float(shape[1])},{y - float(shape[2])}"
        for x, y in oxygen.shapes[0]
        if x < middle - 20
    )
    path.write_text(path.read_text().replace(shape[3], kept))
    assert look()[0] == moves - {"The Twin Desolations"} != moves
    assert look()[1] != picture


def test_the_tiled_project_agrees_with_the_loader():
    types = {
        t["name"]: t
        for t in json.loads((MAPS / "eldritch-table.tiled-project").read_text())["propertyTypes"]
    }
    assert tuple(types["faction"]["values"]) == FACTIONS
    assert tuple(types["ground"]["values"]) == (*LAND_GROUNDS, *SEA_GROUNDS)
    assert set(AREA_PROPERTIES) <= {member["name"] for member in types["area"]["members"]}
    assert sorted(types["feature"]["values"]) == sorted(Wars.legend.symbols)
    assert set(Wars.legend.properties) <= {member["name"] for member in types["area"]["members"]}
    assert (types["glyph"]["values"], types["trade"]["values"]) == (
        ["none", *GLYPHS],
        ["any", *RESOURCES, "random"],
    )
    defaults = [m["value"] for name in ("area", "harbour") for m in types[name]["members"]]
    assert set(defaults) <= {"", "none", "any"}


def test_mutated_maps_give_boards_or_messages(folder):
    assert {mutate_maps.try_case(folder, seed) for seed in range(120)} == {"board", "message"}


TOKENS = {"laboratory": "Onyx Quarries", "slime": "Twilight Sea", "no_slime": "Isle of Oriab"}


@rule("YUG-109", "YUG-111", "YUG-113")
def test_the_tokens_bring_surgery_and_slimes_to_another_map():
    from tests.wars.scenario import new_table, table

    areas = {"Onyx Quarries": "GC: Gate, Acolyte", "Isle of Oriab": "GC: Gate, Acolyte"}
    assert not table(areas, board="dreamlands").offers("Surgery")
    t = table(areas, board="dreamlands", options=TOKENS)
    assert t.offers("Surgery") and [o.label for o in t.matching("Call")] == [
        "Call Slime Mold in Twilight Sea"
    ]
    assert TOKEN.id not in t.state.marks
    t = new_table("OW GC CC", board="dreamlands", options=TOKENS)
    assert t.offers("Isle of Oriab") and not t.offers("Onyx Quarries")


@rule("YUG-110", "YUG-112", "YUG-113")
def test_tokens_on_yuggoth_and_where_they_may_not_go():
    from tests.wars.scenario import LAB, TOXIN, table

    areas = {LAB: "GC: Gate, Acolyte", TOXIN: "CC: Gate, Acolyte"}
    assert all(
        table(areas, options={"laboratory": TOXIN}, turn=who).offers("Surgery")
        for who in ("GC", "CC")
    )
    for board, options, why in [
        ("yuggoth-4a", {"slime": TOXIN, "no_slime": LAB}, "of its own"),
        ("dreamlands", {"slime": "Twilight Sea", "no_slime": "Twilight Sea"}, "two different"),
    ]:
        with pytest.raises(SetupError, match=why):
            new_match("wars", options=options, map=board)


def test_the_shapes_of_one_area_pool_their_properties(check):
    other = west('type="area" y="200"', starts="sleeper", glyph="dragon")
    report = check(wars(west(starts="opener", glyph="thorn") + other + EAST))
    area = report.board.areas[0]
    assert (area.starts, area.glyph) == (("opener", "sleeper"), "thorn")
    assert any('has "glyph" as "thorn"' in warning.text for warning in report.warnings)


def test_a_wrapping_map_with_no_size_takes_that_of_its_areas(check):
    wrap = '<property name="wrap" value="true"/>'
    assert check(wars(west() + EAST, extra=wrap, head='width="0" height="0"')).board.size == (
        400,
        200,
    )


@pytest.mark.parametrize(
    "layer",
    [
        '<layer name="L" width="6" height="2">{}<data encoding="csv"/></layer>',
        '<imagelayer name="L">{}</imagelayer>',
        '<objectgroup name="L">{}</objectgroup>',
        '<group name="L">{}</group>',
    ],
)
def test_the_game_put_on_a_layer_is_pointed_out_even_if_that_is_empty(check, layer):
    game = '<properties><property name="game" value="wars"/></properties>'
    report = check(wars(west() + EAST).replace(game, layer.format(game)))
    assert 'no property "game"' in told(report.problems)
    assert '"L": the property "game" is ignored. It belongs under Map' in told(report.warnings)
