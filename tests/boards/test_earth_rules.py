"""Games on Earth."""

import pytest

from tests.boards import earth_play
from tests.boards.test_earth import FACTS, each_board, having
from tests.wars.scenario import new_table, table
from tests.wars.stories import move, targets

rule = pytest.mark.rule
ARCTIC, INDIAN, PACIFIC = "Arctic Ocean", "Indian Ocean", "North Pacific"
SOUTH_POLES = [("earth-3", "Antarctica"), ("earth-6", "Mountains of Madness")]
TOKENS = {"laboratory": "Arabia", "slime": INDIAN, "no_slime": "Australia"}


def offered(t):
    return {area.name for area in t.game.board.areas if t.offers(area.name)}


def start(t, code):
    return t.game.where(t[code].start)


@rule("EAR-03")
def test_two_players_have_the_ritual_track_of_four():
    def costs(seats):
        return [table(seats=seats, board="earth-3", rituals=n).game.ritual_cost for n in range(6)]

    assert costs("GC CC") == costs("GC CC BG YS") != costs("GC CC BG")


@rule("EAR-04")
def test_a_sea_at_both_edges_is_one_step_from_either_shore():
    t = table({PACIFIC: "GC: 2 Acolytes"}, board="earth-3")
    move(t, "GC", ("Acolyte", PACIFIC, "Asia"), ("Acolyte", PACIFIC, "North America"))
    assert t.units("GC", "Asia") == t.units("GC", "North America") == {"Acolyte": 1}


@rule("EAR-08", "GC-10")
@pytest.mark.parametrize(("third", "met"), [("South Atlantic", ["ocean-gates"]), ("Africa", [])])
def test_the_oceans_are_seas_to_great_cthulhu(third, met):
    areas = dict.fromkeys((ARCTIC, PACIFIC, third), "GC: Gate, Acolyte")
    assert table(areas, board="earth-3")["GC"].met == met


@rule("EAR-09")
@pytest.mark.parametrize(
    ("area", "met"),
    [
        ("Central America", ["dragon"]),
        ("Arabia", ["thorn"]),
        ("New Zealand", ["chevron"]),
        ("Antarctica", []),
    ],
)
def test_yellow_sign_desecrates_by_continent(area, met):
    t = table({area: "YS: King in Yellow"}, dice=[1], board="earth-5")
    assert t.answer("YS", "Desecrate")["YS"].met == met


@rule("EAR-10")
@pytest.mark.parametrize(
    ("board", "starts"),
    [
        ("earth-3", "South Pacific, Asia, Africa, Europe, North America"),
        ("earth-5", "South Pacific, South Asia, West Africa, Europe, North America West"),
    ],
)
def test_five_factions_start_at_their_glyphs(board, starts):
    t = new_table("GC CC BG YS SL", board=board)
    assert [start(t, code) for code in ("GC", "CC", "BG", "YS", "SL")] == starts.split(", ")


@rule("EAR-11")
@pytest.mark.parametrize(("board", "south"), SOUTH_POLES)
def test_windwalker_starts_at_one_pole_and_wants_a_gate_at_the_other(board, south):
    def met(home, gate):
        return table({gate: "Gate"}, WW={"start": home}, board=board)["WW"].met

    assert offered(new_table("GC CC WW", board=board)) == {ARCTIC, south}
    assert met(ARCTIC, south) == met(south, ARCTIC) == ["far-gate"]
    assert met(ARCTIC, ARCTIC) == met(ARCTIC, INDIAN) == []


@rule("EAR-12")
@each_board
def test_where_the_factions_with_a_choice_may_start(name):
    every, glyphs = set(FACTS[name]), having(name, "starts")
    taken = {"South Pacific", "Europe"}
    assert offered(new_table("GC YS AN", board=name)) == every - glyphs
    assert offered(new_table("GC YS TT", board=name)) == glyphs - taken
    assert offered(new_table("GC YS OW", board=name)) == every - taken


@rule("EAR-12")
def test_bubastis_and_daemon_sultan_start_off_the_board():
    t = new_table("GC BB DS", board="earth-3")
    assert {t.game.where(area) for area in t.game.on_board if t.game.at(area)} == {"South Pacific"}


@rule("EAR-13")
@each_board
def test_earth_adds_no_rules(name):
    t = new_table("GC CC BG", board=name)
    assert (t.game.features, t.pool("GC", "Brain Cylinder"), t.pool("", "Slime Mold")) == ([], 0, 0)


@rule("EAR-14")
def test_the_tokens_bring_surgery_and_slime_molds():
    def holding(area):
        return table({area: "GC: Gate, 2 Acolytes"}, board="earth-5", options=TOKENS)

    assert holding("Arabia").offers("Surgery") and not holding("Australia").offers("Surgery")
    assert targets(holding("Australia"), "Call Slime Mold") == {INDIAN}
    assert not holding("Arabia").offers("Call Slime Mold")


@rule("EAR-15", "YUG-113", "AN-01")
def test_the_tokens_narrow_the_choice_of_starts():
    def shut(seats):
        without, beside = (new_table(seats, board="earth-5", options=o) for o in ({}, TOKENS))
        return offered(without) - offered(beside)

    assert shut("GC YS AN") == set(TOKENS.values())
    assert shut("GC YS OW") == {"Arabia"}


@pytest.mark.parametrize("seed", range(5))
def test_random_play(seed, tmp_path):
    host = earth_play.check_game("wars", seed, tmp_path, every=53)
    assert host.outcome and host.match.game.board.file == f"{earth_play.BOARDS[seed]}.tmx"
