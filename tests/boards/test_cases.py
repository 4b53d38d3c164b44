"""Maps that once played otherwise than they looked. Their artwork is in `test_artwork.py`."""

import pytest

from game.maps import check_map
from tests.boards.writing import told


@pytest.fixture
def case(cases):
    return lambda name: check_map(cases / "maps" / (name if "." in name else f"{name}.tmx"))


def test_the_arctic_ocean_is_an_ocean(case):
    assert next(a for a in case("ocean-hidden").board.areas if a.name == "Arctic Ocean").ocean


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wrap-short", ['"wrap" joins nothing', "almost share a border across the edge"]),
        ("border-gap-20", ['"West" (id 1) and area "East" (id 2) almost share a border']),
        ("layer-properties", ['"wrap" is ignored. It belongs under Map', '"players" is ignored']),
        ("refused-hidden-missing-image", ['"gone.png" is missing']),
    ],
)
def test_playable_with_a_warning(case, name, words):
    report = case(name)
    assert not report.problems and all(each in told(report.warnings) for each in words)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cattan-wood", 'column 1, row 1 has the class "wood". Did you mean "forest"?'),
        ("art-damaged-png", 'the image "bad.png" is damaged'),
        ("refused-old-json.tmj", "Save it with a newer Tiled."),
    ],
)
def test_a_problem_names_its_cause(case, name, words):
    (problem,) = case(name).problems
    assert words in problem.text


@pytest.mark.parametrize(
    ("name", "size", "last"),
    [
        ("past-the-edge", (1600, 1400), ((800, 800), (1600, 800), (1600, 1400), (800, 1400))),
        ("infinite-negative", (400, 100), ((200, 0), (400, 0), (400, 100), (200, 100))),
    ],
)
def test_the_board_holds_every_area(case, name, size, last):
    report = case(name)
    assert not report.problems and not told(report.warnings)
    assert (report.board.size, report.board.areas[-1].shapes) == (size, (last,))


@pytest.mark.parametrize("name", ["refused-overlap-9px", "refused-object-link"])
def test_the_two_areas_are_adjacent(case, name):
    report = case(name)
    assert not report.problems and not told(report.warnings)
    assert [area.adjacent for area in report.board.areas] == [(1,), (0,)]


def test_a_harbour_trades_what_its_tile_says(case):
    report = case("cattan-harbour-tile")
    assert not report.problems and [harbour.trade for harbour in report.board.harbours] == ["ore"]


def test_a_painted_number_counts(case):
    report = case("cattan-number-layer")
    assert not report.problems and [tile.number for tile in report.board.tiles] == [8] + [0] * 15
