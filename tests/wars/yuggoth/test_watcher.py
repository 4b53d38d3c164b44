import pytest

from game.wars.abilities.windows import STATUS, Status
from game.wars.model import events as e
from game.wars.model.state import Phase
from game.wars.wording import phase_name
from tests.wars.scenario import (
    EMERALD,
    METHANE,
    POLAR,
    POSTERN,
    XAX,
    new_table,
    table,
)
from tests.wars.telling import lines, remark, told
from tests.wars.yuggoth.whereabouts import whereabouts

rule = pytest.mark.rule
SLOPES = "Green Pyramid Slopes"
MISS = [1]


def stirring(t):
    return "watcher-stirring" in t.state.marks


@rule("YUG-02", "YUG-03")
def test_set_up():
    t = new_table("GC CC BG")
    assert (whereabouts(t), stirring(t)) == ((None, 12), False)
    assert (t.units("CC", METHANE), t.gate(METHANE)) == ({"Acolyte": 6}, "CC")


@rule("YUG-72", "YUG-73")
@pytest.mark.parametrize("face", range(1, 7))
def test_example_7_the_roll(face):
    areas = {SLOPES: "GC: Gate, Acolyte", POSTERN: "Gate"}
    t = table(areas, board="yuggoth-3", phase="doom-end", dice=[face, *MISS * 36])
    assert (f"The Watcher attacks {SLOPES}" in t.log) is (face <= 2)
    assert "decays" not in t.log and not t["GC"].signs


@pytest.mark.parametrize(
    ("postern", "rolls"),
    [
        pytest.param("Gate", False, marks=rule("YUG-73")),
        pytest.param("OW: Yog-Sothoth", True, marks=rule("YUG-74")),
    ],
)
def test_only_a_controlled_gate_calls_for_a_roll(postern, rolls):
    t = table({POSTERN: postern}, phase="doom-end", dice=[1])
    assert ("The Watcher awakens" in t.log, "the die shows" in t.log) == (rolls, rolls)


@rule("YUG-67", "YUG-75", "YUG-76", "YUG-80")
def test_example_8_elder_signs_stir_it():
    t = table({POLAR: "CC: Gate, Acolyte", XAX: "YS: Acolyte"}, CC={"doom": 9, "signs": [1, 3]})
    t.answer("CC", "Reveal Elder Signs").answer("CC", "Reveal all")
    assert (whereabouts(t), stirring(t)) == ((None, 12), True)
    t.until("CC", "The Watcher")
    assert (whereabouts(t), "die shows" in t.log) == ((POSTERN, 12), False)


@rule("YUG-76", "YUG-77")
@pytest.mark.parametrize(
    ("doom", "areas", "stirs"),
    [(11, {}, True), (12, {}, False), (10, {}, False), (11, {XAX: "Watcher"}, False)],
)
def test_only_a_crossing_while_it_sleeps_counts(doom, areas, stirs):
    t = table(areas, GC={"doom": doom, "signs": [1]})
    assert stirring(t.answer("GC", "Reveal Elder Signs").answer("GC", "Reveal a 1")) is stirs


@rule("YUG-68")
@pytest.mark.parametrize(
    ("face", "after"),
    [
        pytest.param(5, (None, 12), marks=rule("YUG-69", "YUG-71", "YUG-79")),
        pytest.param(3, (None, 12), marks=rule("YUG-69", "YUG-71", "YUG-79")),
        (2, (XAX, 1)),
    ],
)
def test_example_11_decay(face, after):
    areas = {POSTERN: "CC: Gate, Acolyte", XAX: "Watcher"}
    t = table(areas, phase="doom", marks={"Watcher": 3}, dice=[face, 1])
    assert whereabouts(t) == after
    if after[0] is None:
        assert t.until("CC", "action").log.count("die shows") == 1
        assert whereabouts(t) == after


@rule("YUG-70", "YUG-78", "YUG-81")
def test_it_awakens_on_the_postern_at_twelve_and_disturbs_nothing():
    areas = {
        EMERALD: "GC: Gate, Acolyte",
        POSTERN: "CC: Gate, Acolyte",
        "Pyramid Painite Slope": "BG: Acolyte",
    }
    t = table(areas, phase="doom-end", dice=[2])
    assert (whereabouts(t), t.state.dice.used, t["GC"].signs) == ((POSTERN, 12), 1, [])
    assert (t.units("CC", POSTERN), t.gate(POSTERN), t.events(e.BattleDeclared)) == (
        {"Acolyte": 1},
        "CC",
        [],
    )
    assert remark(t, "The Watcher awakens.") == ("", "watcher", [POSTERN], [])
    assert [player.awakened for player in t.state.players] == [[], [], []]


@rule("YUG-73")
def test_a_gate_off_the_pyramid_calls_for_no_roll():
    assert table({XAX: "GC: Gate, Acolyte"}, phase="doom-end").state.dice.used == 0


@rule("YUG-80")
def test_no_die_is_rolled_for_a_watcher_that_is_awake_or_stirring():
    areas = {POSTERN: "GC: Gate, Acolyte", POLAR: "CC: Acolyte"}
    t = table(areas | {METHANE: "Watcher"}, phase="doom-end")
    assert (t.state.dice.used, whereabouts(t)) == (0, (METHANE, 12))
    t = table(areas | {XAX: "CC: Acolyte"}, phase="doom-end", marks={"watcher-stirring": 1})
    assert (t.state.dice.used, whereabouts(t), stirring(t)) == (0, (POSTERN, 12), False)


@rule("YUG-79", "YUG-80")
def test_a_crossing_after_a_fatal_decay_waits_for_the_next_doom_phase():
    areas = {POLAR: "CC: Gate, Acolyte", XAX: "Watcher", METHANE: "YS: Acolyte"}
    t = table(areas, phase="doom", marks={"Watcher": 1}, CC={"doom": 11}, dice=[1])
    t.until("CC", "action")
    assert (whereabouts(t), stirring(t)) == ((None, 12), True)
    assert (whereabouts(t.until("CC", "The Watcher")), t.state.round) == ((POSTERN, 12), 3)


@rule("YUG-68", "YUG-69")
@pytest.mark.parametrize(
    ("face", "fate"), [(2, "decays to 1"), (3, "decays to nothing, and sleeps")]
)
def test_decay_is_the_first_thing_told(face, fate):
    t = table({XAX: "Watcher | CC: Gate, Acolyte"}, phase="doom", marks={"Watcher": 3}, dice=[face])
    assert lines(t)[1:3] == [f"The Watcher: the die shows {face}.", f"The Watcher: it {fate}."]
    assert t.state.marks.get("watcher-decayed") == (1 if face == 3 else None)


@rule("YUG-77")
def test_it_stirs_once_and_says_who_stirred_it():
    areas = {XAX: "CC: Gate, Acolyte", POLAR: "YS: Gate, Acolyte"}
    t = table(areas, CC={"doom": 11}, YS={"doom": 11}, phase="doom")
    assert told(t, e.Marked) == [(e.Marked, "", "the-watcher", "watcher-stirring", 1)]
    line = "The Watcher: it stirs, as Crawling Chaos reaches 12 Doom."
    assert remark(t, line) == ("", "the-watcher", [], [])


@rule("YUG-77", "TER-09")
def test_paying_doom_does_not_put_it_back_to_sleep():
    t = table({XAX: "CC: Gate, Acolyte"}, CC={"doom": 11}, phase="doom", options={"neutrals": True})
    assert (t.answer("CC", "Buy Dhole")["CC"].doom, stirring(t)) == (10, True)


@rule("YUG-67")
@pytest.mark.parametrize(
    ("areas", "marks", "text", "is_alarming"),
    [
        ({}, {}, "The Watcher sleeps.", False),
        (
            {},
            {"watcher-stirring": 1},
            "The Watcher stirs: it wakes as the next Doom Phase ends.",
            False,
        ),
        ({XAX: "Watcher"}, {"Watcher": 7}, "The Watcher is awake, with 7 dice.", True),
        ({XAX: "Watcher"}, {"Watcher": 1}, "The Watcher is awake, with 1 die.", True),
    ],
)
def test_its_three_states_are_shown(areas, marks, text, is_alarming):
    space, is_light = marks.get("Watcher", 12), bool(marks)
    shown = Status(text, "watcher", is_alarming, space, is_light)
    assert STATUS.all(table(areas, marks=marks).game) == [shown]


def test_its_attacks_have_a_phase_name_of_their_own():
    names = [phase_name(table().game, phase) for phase in (Phase.BEFORE_TURNS, Phase.TURN)]
    assert names == ["Watcher", "Action Phase"]
