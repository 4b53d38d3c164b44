"""Areas as an author traces them over a painting."""

import random
import re

import pytest
from PIL import Image

from game.maps import check_map
from game.ui.wars.atlas.seam import crossings
from tests.boards.writing import area, told, wars

WRAP = '<property name="wrap" value="true"/>'


@pytest.fixture
def traced(check):
    def trace(*objects, size=(4000, 2000), extra=""):
        head = f'width="{size[0] // 100}" height="{size[1] // 100}"'
        return check(wars("".join(objects), extra=extra, head=head))

    return trace


def borders(report):
    areas = report.board.areas
    return {a.name + areas[b].name for a in areas for b in a.adjacent if a.name < areas[b].name}


def two(width, gap, **properties):
    """A and B, this far apart, above C."""
    half = width // 2
    return (
        area("A", 0, 0, half - gap, half / 2, **properties),
        area("B", half, 0, half, half / 2),
        area("C", 0, half / 2, width, half / 2),
    )


@pytest.mark.parametrize(
    ("width", "overlap", "is_forgiven"),
    [(400, 7, True), (400, 9, False), (4000, 58, True), (4000, 62, False), (8000, 118, True)],
)
def test_overlaps_are_forgiven_in_proportion(traced, width, overlap, is_forgiven):
    report = traced(*two(width, -overlap), size=(width, width // 2))
    assert ("overlaps" not in told(report.problems)) == is_forgiven
    assert "AB" in borders(report) and not told(report.warnings)


@pytest.mark.parametrize(
    ("width", "gap", "verdict"),
    [
        (4000, 4, "adjacent"),
        (4000, 5, "warned"),
        (4000, 79, "warned"),
        (4000, 81, "apart"),
        (1000, 23, "warned"),
        (1000, 25, "apart"),
    ],
)
def test_gaps_are_warned_of_in_proportion(traced, width, gap, verdict):
    report = traced(*two(width, gap), size=(width, width // 2))
    assert ("AB" in borders(report)) == (verdict == "adjacent")
    assert ("almost share" in told(report.warnings)) == (verdict == "warned")


@pytest.mark.parametrize("key", ["adjacent", "not_adjacent"])
def test_a_gap_that_the_author_has_settled_is_not_warned_of(traced, key):
    assert not told(traced(*two(4000, 20, **{key: "B"})).warnings)


def test_a_narrow_area_between_two_is_no_gap(traced):
    report = traced(*two(4000, 40), area("D", 1960, 0, 40, 1000))
    assert "AB" not in borders(report) and "almost" not in told(report.warnings)


@pytest.mark.parametrize(("length", "is_warned"), [(40, True), (60, False)])
def test_a_border_too_short_to_see_is_warned_of(traced, length, is_warned):
    report = traced(area("A", 0, 0, 2000, 1000), area("B", 2000, 1000 - length, 2000, 1000))
    assert borders(report) == {"AB"} and ("barely touch" in told(report.warnings)) == is_warned


def test_corners_that_overlap_are_no_border(traced):
    report = traced(
        *(area("A", 0, 0, 2025, 1025), area("B", 2000, 0, 2000, 1000)),
        *(area("C", 0, 1000, 2000, 1000), area("D", 2000, 1000, 2000, 1000)),
    )
    assert not report.problems and borders(report) == {"AB", "AC", "BD", "CD"}


@pytest.mark.parametrize(("length", "is_border"), [(70, False), (130, True)])
def test_an_overlap_that_may_be_a_corner_or_a_border_is_warned_of(traced, length, is_border):
    report = traced(area("A", 0, 0, 2020, 1000), area("B", 2000, 1000 - length, 2000, 1000))
    assert bool(borders(report)) == is_border != ("meet as corners" in told(report.warnings))


def test_a_forgiven_overlap_leaves_one_line(traced):
    lake = area("B", 500, 500, 99, 99)
    a, b = traced(area("A", 0, 0, 2540, 2000), area("B", 2500, 0, 1500, 2000), lake).board.areas
    assert [{x for x, _ in each.shapes[0]} for each in (a, b)] == [{0, 2500}, {2500, 4000}]
    assert (len(a.shapes), len(b.shapes)) == (1, 2)


def test_a_first_tracing_in_tiled_at_a_fifth_of_the_size_can_be_played(cases):
    report = check_map(cases / "maps/first-trace.tmx")
    assert not report.problems and len(report.board.areas) == 8


def test_words_as_people_type_them(traced):
    report = traced(*two(4000, 0, starts="Crawling Chaos, The Ancients", glyph="false"))
    assert report.board.areas[0].starts == ("crawling-chaos", "ancients")
    assert told(report.problems).endswith("is a bool. Remove it, and add it again as a string.")


def test_a_small_area_buried_in_its_neighbours_is_no_slip(traced):
    assert "overlaps" in told(traced(*two(4000, 0), area("D", 1985, 100, 24, 100)).problems)


def loosely(dice, name, left, top, w, h):
    corners = [(left, top), (left + w, top), (left + w, top + h), (left, top + h)]
    exact = [
        (x + (x2 - x) * i / 6, y + (y2 - y) * i / 6)
        for (x, y), (x2, y2) in zip(corners, [*corners[1:], corners[0]])
        for i in range(6)
    ]
    points = [f"{x + dice.uniform(-12, 12)},{y + dice.uniform(-12, 12)}" for x, y in exact]
    return f'<object name="{name}" type="area"><polygon points="{" ".join(points)}"/></object>'


@pytest.mark.parametrize("seed", range(20))
def test_a_loose_tracing_has_the_borders_that_were_meant_and_warns_of_others(traced, seed):
    dice = random.Random(seed)
    shapes = [
        loosely(dice, n, i % 4 * 1000, i // 4 * 1000, 1000, 1000) for i, n in enumerate("ABCDEFGH")
    ]
    report = traced(*shapes, extra=WRAP)
    meant = {"AB", "BC", "CD", "AD", "EF", "FG", "GH", "EH", "AE", "BF", "CG", "DH"}
    doubted = re.findall(r'"(.)" .id 0. and area "(.)" .id 0. barely touch', told(report.warnings))
    assert not report.problems and report.board.size == (4000, 2000)
    assert borders(report) - {"".join(sorted(pair)) for pair in doubted} == meant
    assert "almost" not in told(report.warnings)
    points = [point for each in report.board.areas for point in each.shapes[0]]
    assert all(0 <= x <= 4000 and 0 <= y <= 2000 for x, y in points)


@pytest.mark.parametrize(
    "head",
    ['width="30" height="20" infinite="1"', 'width="9" height="6"', 'width="40" height="20"'],
)
def test_the_painting_gives_the_edges_whatever_the_size_of_the_map(check, folder, head):
    Image.new("1", (3985, 2000)).save(folder / "art.png")
    dice, around = random.Random(1), '<imagelayer><image source="art.png"/></imagelayer>{}'
    shapes = [loosely(dice, name, i * 990, 0, 995, 2000) for i, name in enumerate("ABCD")]
    report = check(wars("".join(shapes), around, WRAP, head))
    assert not report.problems and not told(report.warnings)
    assert report.board.size == pytest.approx((3985, 2000), abs=15) == report.board.stamps[0].size
    assert borders(report) == {"AB", "BC", "CD", "AD"}
    assert {crossing.name for crossing in crossings(report.board)} == {"A", "D"}


@pytest.mark.parametrize(("past", "width"), [(0, 4000), (60, 4000), (500, 5000)])
def test_areas_that_run_past_both_edges_still_wrap(traced, past, width):
    row = area("A", -past, 0, 1000 + past, 2000), area("B", 1000, 0, 2000, 2000)
    report = traced(*row, area("C", 3000, 0, 1000 + past, 2000), extra=WRAP)
    assert not report.problems and not told(report.warnings)
    assert (borders(report), report.board.size[0]) == ({"AB", "BC", "AC"}, width)


def test_one_area_on_both_edges_is_a_join(traced):
    row = area("A", 0, 0, 900, 2000), area("B", 900, 0, 2000, 2000), area("A", 2900, 0, 1100, 2000)
    report = traced(*row, extra=WRAP)
    assert borders(report) == {"AB"} and not told(report.warnings)


def test_an_island_may_be_part_of_a_mainland_and_hold_a_lake(traced):
    report = traced(
        *(area("A", 0, 0, 2000, 2000), area("B", 2000, 0, 2000, 1000)),
        *(area("C", 2000, 1000, 2000, 1000), area("B", 500, 500, 900, 900)),
        *(area("A", 700, 700, 300, 300), area("D", -10, 1600, 300, 200)),
    )
    assert not report.problems and borders(report) == {"AB", "AC", "BC", "AD"}


@pytest.mark.parametrize(
    ("name", "is_ocean"),
    [
        *(
            (name, True)
            for name in ("North Sea", "arctic OCEAN", "Sea of Frost", "Ocean of Storms")
        ),
        *((name, False) for name in ("Slime Sea Overlook", "Chelsea", "Sea Cliffs", "Oceania")),
        ("Sea", True),
    ],
)
def test_an_ocean_is_known_by_its_name_unless_the_author_says_otherwise(traced, name, is_ocean):
    def oceans(**properties):
        report = traced(area(name, 0, 0, 99, 99, **properties), area("B", 99, 0, 99, 99))
        return report.board.areas[0].ocean

    assert (oceans(), oceans(ocean=not is_ocean)) == (is_ocean, not is_ocean)


def test_anchors_lie_alike_on_a_map_of_any_size(traced):
    small, large = (traced(*two(w, 0), size=(w, w // 2)).board.areas[0] for w in (1000, 8000))
    for kind in ("gate", "label", "units"):
        assert getattr(large, kind) == pytest.approx([8 * v for v in getattr(small, kind)], abs=9)


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ('type="object" value="7"/>', "AD"),
        ('type="list"><item type="object" value="7"/><item value="B"/></property>', "AD"),
        ('type="object" value="0"/>', "cannot be reached"),
        ('type="object" value="99"/>', "points at object 99, which is no area"),
    ],
)
def test_links(traced, link, expected):
    first, *others = two(2000, 0)
    first = first.replace("<properties>", f'<properties><property name="adjacent" {link}')
    report = traced(first, *others, area("D", 3000, 0, 99, 99, id=7))
    assert expected in (told(report.problems) or borders(report))
