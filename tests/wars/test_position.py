"""What the table answers about units, areas and Gates."""

import pytest

from game.core.errors import PositionError
from game.wars.model.pieces import MARKS, PIECES
from game.wars.model.terms import TERMS, WAYS
from game.wars.model.units import ACOLYTE, ZONES, places
from tests.wars.scenario import BADLANDS, KNATH, METHANE, POLAR, XAX, kind, table
from tests.wars.stories import MISSES, targets

rule = pytest.mark.rule


@rule("CW-04")
def test_on_the_map_in_play_and_out_of_play():
    areas = {BADLANDS: "GC: Acolyte", "Submerged": "GC: Cthulhu", XAX: "CC: Acolyte"}
    t = table(areas, GC={"gone": "Shoggoth"}, CC={"captives": "GC: Deep One"})
    assert [unit.name for unit in t.game.mapped(0)] == ["Acolyte"]
    assert [unit.name for unit in t.game.in_play(0)] == ["Acolyte", "Cthulhu"]
    assert (t.pool("GC", "Shoggoth"), t.pool("GC", "Deep One")) == (1, 3)
    assert t.game.find(0, kind("Cthulhu")) is None


@rule("CW-02", "CW-03")
@pytest.mark.parametrize(
    ("name", "traits", "rank"),
    [
        ("Acolyte", {"acolyte", "cultist", "small"}, 0),
        ("High Priest", {"cultist", "small"}, 0),
        ("Brain Cylinder", {"cultist", "small", "called", "passenger"}, 0),
        ("Earth Cat", {"acolyte", "cultist", "small"}, 1),
        ("Deep One", {"small"}, 1),
        ("Slime Mold", {"small", "neutral", "called"}, 1),
        ("Dhole", {"neutral"}, 1),
        ("Great Race of Yith", {"neutral"}, 1),
        ("Quachil Uttaus", {"neutral"}, 1),
        ("Cthulhu", {"great"}, 2),
        ("Bokrug", {"great", "neutral"}, 2),
        ("Watcher", {"great", "neutral", "called", "untouchable"}, 2),
    ],
)
def test_what_each_type_of_unit_counts_as(name, traits, rank):
    every = (
        "acolyte",
        "cultist",
        "small",
        "great",
        "neutral",
        "called",
        "passenger",
        "untouchable",
    )
    assert ({trait for trait in every if getattr(kind(name), trait)}, kind(name).rank) == (
        traits,
        rank,
    )


@rule("BB-06")
def test_the_moon_borders_every_area_but_only_its_own_faction_goes_up():
    areas = {"Moon": "BB: Earth Cat | CC: Acolyte", METHANE: "BB: Cat from Mars | CC: Nightgaunt"}
    t = table(areas, BB={"books": 6})
    assert (len(t.matching("Move Earth Cat")), t.offers("Move Cat from Mars", "to Moon")) == (
        22,
        True,
    )
    t = table(areas, BB={"books": 6}, turn="CC")
    assert "Moon" not in targets(t, "Move")


@rule("CW-28")
def test_no_gate_is_built_off_the_board():
    assert not table({"Moon": "CC: Acolyte | BB: Earth Cat"}).offers("Build Gate")


def test_enemies_are_other_factions_and_the_watcher_but_no_wild_slime():
    t = table({XAX: "GC: Deep One | CC: Acolyte | Slime Mold, Watcher"})
    assert {unit.name for unit in t.game.hostile(0, t.place(XAX))} == {"Acolyte", "Watcher"}
    assert (t.game.factions_in(t.place(XAX)), t.game.rivals_in(0, t.place(XAX))) == ([0, 1], [1])


def test_units_are_kept_in_the_order_of_their_figures_however_they_arrive():
    t = table({XAX: "CC: Acolyte | GC: Deep One, Acolyte"}, seats="GC CC YS")
    assert [(t.called(unit.owner), unit.name) for unit in t.game.at(t.place(XAX))] == [
        ("GC", "Acolyte"),
        ("GC", "Deep One"),
        ("CC", "Acolyte"),
    ]


@rule("CC-16")
def test_a_battle_leaves_bystanders_and_units_elsewhere_in_every_count():
    areas = {XAX: "CC: Flying Polyp | YS: Acolyte, Undead | GC: Acolyte", POLAR: "YS: Byakhee"}
    t = table(areas, CC={"books": ["Invisibility"]}, dice=[4, *MISSES]).answer(
        "CC", "Battle Yellow Sign"
    )
    t.answer("CC", "Invisibility", "Undead")
    everybody = [unit for seat in t.game.seats for unit in t.game.mapped(seat)]
    left_out = [unit.name for unit in everybody if unit not in t.game.counted(everybody)]
    assert (t.topic, left_out) == ("retreat", ["Undead"])


def test_a_doom_turn_is_one_seats_and_a_turn_is_none():
    t = table(CC={}, phase="doom-turn")
    assert [t.game.is_doom_turn_of(seat) for seat in t.game.seats] == [True, False, False]
    assert not table(CC={}).game.is_doom_turn_of(0)


def test_a_figure_put_where_it_stands_keeps_its_gate():
    t = table({KNATH: "GC: Gate, Acolyte"})
    t.game.put(t.game.find(0, ACOLYTE), t.place(KNATH))
    assert (t.gate(KNATH), places(t.game.mapped(0))) == ("GC", [t.place(KNATH)])


@rule("CW-01")
def test_power_and_doom_stop_at_nothing():
    t = table(GC={"power": 2, "doom": 3})
    t.game.gain_power(0, -5)
    t.game.gain_doom(0, -5)
    assert (t["GC"].power, t["GC"].doom) == (0, 0)


def test_terms_print_as_their_ids():
    game = table(GC={}).game
    cthulhu = game.sheets[0]
    terms = [ACOLYTE, cthulhu, cthulhu.books[0], cthulhu.requirements["kill-one"], game.features[0]]
    ids = ["acolyte", "great-cthulhu", "devolve", "kill-one", "laboratory"]
    assert list(map(repr, terms)) == [f"<{id_}>" for id_ in ids]


def test_every_definition_can_be_a_key():
    requirements = table(GC={}).game.sheets[0].requirements
    every = [
        each
        for known in (PIECES, MARKS, WAYS, TERMS, ZONES, requirements)
        for each in known.values()
    ]
    assert len(set(every)) == len(every)


@pytest.mark.parametrize(
    ("mark", "most"), [("Watcher", 12), ("watcher-stirring", 1), ("watcher-decayed", 1)]
)
def test_a_position_cannot_set_a_counter_past_its_end(mark, most):
    assert table(marks={mark: most}).state.marks[mark.lower()] == most
    with pytest.raises(PositionError, match=f"is at most {most}"):
        table(marks={mark: most + 1})


def test_a_position_cannot_double_a_lone_token():
    with pytest.raises(PositionError, match="room for 1 of Ice Age"):
        table(WW={}, tokens={"Ice Age": [XAX, POLAR]})


@rule("CW-04")
def test_a_unit_in_a_zone_out_of_play_is_not_in_play():
    t = table({XAX: "SL: Serpent Man, Acolyte"}, SL={"books": ["Ancient Sorcery"]})
    t.answer("SL", "Ancient Sorcery").answer("SL", "Great Cthulhu")
    assert ([unit.name for unit in t.game.in_play(0)], t.pool("SL", "Serpent Man")) == (
        ["Acolyte"],
        2,
    )
