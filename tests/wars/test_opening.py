import pytest

from game.catalog import prepare
from game.core.errors import SetupError
from game.core.seating import SeatWish
from game.wars.game import Wars
from game.wars.model.events import Started
from tests.wars.plain_map import new_plain_table
from tests.wars.scenario import (
    BADLANDS,
    METHANE,
    NITROGEN,
    OXYGEN,
    POLAR,
    WASTES,
    any_size,
    new_table,
)


@pytest.mark.rule("CW-01", "CW-12", "CW-13", "CW-14")
def test_the_default_start():
    t = new_table("CC GC BG YS")
    for code, area in {"GC": NITROGEN, "CC": METHANE, "BG": BADLANDS, "YS": WASTES}.items():
        player = t[code]
        assert (player.power, player.doom, player.books, player.signs) == (8, 0, [], [])
        assert (t.units(code, area), t.gate(area)) == ({"Acolyte": 6}, code)
        assert len(t.game.in_play(t.seat(code))) == 6
    assert t.game.ritual_cost == 5


@pytest.mark.rule("CW-14")
def test_factions_with_a_choice_place_in_a_fixed_order_and_apart():
    t, order = new_table("OW WW TT AN GC"), []
    while t.topic != "direction":
        if t.topic == "start":
            order.append(t.asked)
            assert NITROGEN not in t.labels
        t.host.choose(t.decision.options[0].id)
    assert order == ["AN", "TT", "WW", "OW"]
    assert len({player.start for player in t.state.players}) == 5


@pytest.mark.rule("CW-15", "CW-16")
@pytest.mark.parametrize(("seats", "first"), [("BG GC CC", "GC"), ("YS CC BG", "BG")])
def test_the_first_player_picks_a_direction_and_opens_an_action_phase(seats, first):
    t = new_table(seats).answer(first, "Crawling Chaos next")
    assert t.answer(first, "Pass").asked == "CC"


@pytest.mark.rule("CW-15")
def test_windwalker_never_opens():
    t = new_table("WW YS").answer("WW", POLAR)
    assert (t.asked, t.topic) == ("YS", "action")


@pytest.mark.rule("CW-57")
@pytest.mark.parametrize(
    ("players", "track"),
    [
        pytest.param(2, "5 6 7 7 8 8 9 10", marks=pytest.mark.rule("CW2-01")),
        (3, "5 6 7 8 9 10"),
        (4, "5 6 7 7 8 8 9 10"),
        (5, "5 6 6 7 7 8 8 9 9 10"),
        pytest.param(6, "5 6 6 7 7 7 8 8 8 9 9 10", marks=pytest.mark.rule("CW-81")),
        pytest.param(7, "5 6 6 6 7 7 7 8 8 8 9 9 9 10", marks=pytest.mark.rule("CW-81")),
        pytest.param(8, "5 6 6 6 7 7 7 7 8 8 8 8 9 9 9 10", marks=pytest.mark.rule("CW-81")),
    ],
)
def test_only_the_ritual_track_grows_with_the_table(players, track):
    t = new_table(" ".join(["GC", "CC", "BG", "YS", "SL", "WW", "OW", "AN"][:players]))
    assert " ".join(map(str, t.game.ritual_track)) == track
    assert (len(t.state.bag), t["GC"].power) == (36, 8)


@pytest.mark.rule("CW-80", "CW2-01")
def test_each_table_size_has_its_own_board():
    boards = [any_size(Wars.default_map(players)) for players in range(2, 9)]
    sizes = [len(board.areas) for board in boards]
    assert boards[0] == boards[1]
    assert sizes[1:] == sorted(set(sizes))


@pytest.mark.rule("CW-12")
def test_no_two_seats_share_a_faction():
    with pytest.raises(SetupError, match="Only one seat"):
        prepare("wars", [SeatWish(faction="black-goat")] * 3, 1, {}, None)


@pytest.mark.rule("CW-14")
def test_those_without_a_choice_place_first_and_are_not_asked():
    t = new_table("OW SL YS")
    assert (t.asked, t.topic, t.gate(OXYGEN), t.gate(WASTES)) == ("OW", "start", "SL", "YS")
    assert (t.offers(POLAR), t.offers(OXYGEN), t.offers(WASTES)) == (True, False, False)


@pytest.mark.rule("CW-15")
@pytest.mark.parametrize(
    ("seats", "first"), [("BG AN GC", "GC"), ("YS BG AN", "AN"), ("YS SL WW", "SL")]
)
def test_cthulhu_opens_or_else_the_first_in_the_alphabet(seats, first):
    t = new_table(seats).until(first, "direction")
    assert (t.state.first, t.state.round, t.state.rituals) == (t.seat(first), 1, 0)


@pytest.mark.rule("CW-05")
def test_every_figure_of_the_roster_starts_in_the_pool():
    t = new_table("GC CC BG")
    names = ("Acolyte", "Deep One", "Shoggoth", "Starspawn", "Cthulhu")
    assert [t.pool("GC", name) for name in names] == [0, 4, 2, 2, 1]


@pytest.mark.rule("CW-14")
def test_factions_place_in_the_order_of_their_seats_among_equals():
    t = new_table("YS OW GC CC").answer("OW", POLAR)
    assert [t.called(event.seat) for event in t.events(Started)] == ["YS", "GC", "CC", "OW"]


@pytest.mark.rule("CW-14")
def test_a_faction_without_its_glyph_on_the_map_picks_after_those_with_theirs():
    t = new_plain_table("CC GC YS", without="crawling-chaos")
    assert (t.asked, t.topic, t.gate(NITROGEN), t.gate(WASTES)) == ("CC", "start", "GC", "YS")
    assert len(t.labels) == len(t.game.areas) - 2


@pytest.mark.rule("CW-14")
def test_it_leaves_free_the_glyphs_of_those_who_place_later():
    t = new_plain_table("CC WW YS", without="crawling-chaos")
    assert (t.asked, t.offers(METHANE), t.offers(POLAR)) == ("CC", True, False)
