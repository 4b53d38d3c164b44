"""A Cattan island plays as it is painted."""

import pytest

from game import new_match
from tests.boards.writing import told

KINDS = {
    "forest": "",
    "hills": "",
    "harbour": '<property name="trade" value="ore"/>',
    "number": '<property name="value" value="8"/>',
    "wheat": "",
    "ship": "",
    "": "",
    "pasture": '<property name="value" value="5"/>',
    "road": "",
}
LAND = "11110 11110 11110 11110 00000"


@pytest.fixture
def island(check, cases):
    def paint(*layers, objects=""):
        tiles = "".join(
            f'<tile id="{n}" type="{kind}"><properties>{own}</properties>'
            f'<image source="{cases}/maps/hex.png"/></tile>'
            for n, (kind, own) in enumerate(KINDS.items())
        )
        painted = "".join(
            f'<layer name="{n}" width="5" height="5"><data encoding="csv">'
            f"{','.join(cells.replace(' ', '').ljust(25, '0'))}</data></layer>"
            for n, cells in enumerate(layers)
        )
        return check(
            '<map orientation="hexagonal" width="5" height="5" tilewidth="60" tileheight="60" '
            'hexsidelength="30"><properties><property name="game" value="cattan"/></properties>'
            f'<tileset firstgid="1">{tiles}</tileset>{painted}'
            f"<objectgroup>{objects}</objectgroup></map>"
        )

    return paint


def test_an_objects_own_property_wins_over_its_tiles(island):
    own = '<properties><property name="Trade" value="Wood"/></properties>'
    report = island(LAND, objects=f'<object gid="3" x="-30" y="60">{own}</object>')
    assert [harbour.trade for harbour in report.board.harbours] == ["lumber"]


def test_a_painted_harbour_serves_the_one_edge_that_it_touches(island):
    board = island(LAND, "00003".rjust(25, "0")).board
    (harbour,) = board.harbours
    assert harbour.trade == "ore" and harbour.edge in board.tiles[-1].edges
    assert "touches several coastal edges" in told(island(LAND, "00003").problems)


@pytest.mark.parametrize(("size", "terrain"), [(60, "hills"), (20, "forest")])
def test_a_tile_object_is_terrain_if_it_fills_a_cell(island, size, terrain):
    placed = (
        f'<object gid="2" x="{92 - size / 2}" y="{29 + size / 2}" width="{size}" height="{size}"/>'
    )
    report = island(LAND, objects=placed)
    assert [tile.terrain for tile in report.board.tiles[:3]] == ["forest", terrain, "forest"]
    assert ("only artwork" in told(report.warnings)) == (terrain == "forest")


def test_a_tile_object_with_another_word_for_terrain_is_pointed_out(island):
    report = island("0" + LAND[1:], objects='<object gid="5" x="0" y="60"/>')
    assert 'has the class "wheat". Did you mean "fields"?' in told(report.problems)


@pytest.mark.parametrize(
    ("layers", "problem", "warning"),
    [
        (["5" + LAND[1:]], 'Did you mean "fields"', ""),
        (["6" + LAND[1:]], "", 'has the class "ship", so it plays as sea'),
        (["7" + LAND[1:]], "", "has no class, so it plays as sea"),
        (["8" + LAND[1:]], "", 'the property "value" is ignored'),
        ([LAND, "9"], "", 'the class "road" is only artwork'),
        ([LAND, "567"], "", ""),
        (["11100" * 4, "7".rjust(25, "0")], "", "far out at sea"),
    ],
)
def test_a_tile_that_would_not_play_as_it_looks(island, layers, problem, warning):
    report = island(*layers)
    for words, found in ((problem, report.problems), (warning, report.warnings)):
        assert words in told(found) and bool(words) == bool(told(found))


@pytest.mark.rule("CAT-07")
@pytest.mark.parametrize("seed", range(3))
def test_a_placed_number_is_taken_out_of_the_deal(island, folder, seed):
    def dealt(objects=""):
        island(LAND, objects=objects)
        return sorted(new_match("cattan", 3, seed, map=folder / "Ü.tmx").view(0).state.numbers)

    nine = '<properties><property name="value" value="9"/></properties>'
    assert dealt(f'<object type="number" x="30" y="30">{nine}</object>') == dealt()
