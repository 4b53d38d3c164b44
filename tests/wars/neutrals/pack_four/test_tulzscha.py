import pytest

from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    CATHEDRALS,
    calm,
    dooms,
    odds,
    powers,
)
from tests.wars.scenario import (
    POLAR,
    XAX,
)

CEREMONY = "Ceremony of Annihilation"
HELD = {"cards": [CEREMONY]}


@pytest.mark.rule("IG2-21")
def test_it_rolls_one_die():
    assert odds(calm({XAX: "GC: Tulzscha | CC: Acolyte"})) == (1, 0)


@pytest.mark.rule("IG2-21")
@pytest.mark.parametrize(
    ("acolytes", "rival", "after"),
    [
        (2, {"doom": 3, "signs": [3]}, (2, 3, 1)),
        (3, {}, (3, 3, 1)),
        (2, {"doom": 4}, (2, 4, 1)),
        (2, {"signs": [1, 1]}, (2, 3, 2)),
        (6, {"doom": 9, "signs": [1, 1, 1]}, (4, 4, 2)),
    ],
)
def test_the_flame_gives_one_of_whatever_anybody_has_more_of_after_the_minimum(
    acolytes, rival, after
):
    areas = {XAX: "GC: Tulzscha, 2 Acolytes", POLAR: f"CC: {acolytes} Acolytes"}
    t = calm(areas, GC={"doom": 3, "signs": [1]}, CC=rival, phase="gather")
    assert (t["GC"].power, t["GC"].doom, len(t["GC"].signs)) == after


@pytest.mark.rule("IG2-21")
def test_two_power_to_every_enemy_buy_the_book():
    t = calm({XAX: "GC: Tulzscha"}).answer("GC", "Give every enemy 2 Power")
    assert (powers(t, "GC", "CC", "BG"), t["GC"].card_names) == (
        [8, 10, 10],
        ["Tulzscha", CEREMONY],
    )


@pytest.mark.rule("IG2-21")
def test_example_a_ceremony_at_seven():
    areas = {XAX: "GC: Gate, Acolyte, Cthulhu, Tulzscha"}
    t = calm(areas, GC={"power": 3, **HELD}, rituals=2, phase="doom-turn")
    t.answer("GC", f"{CEREMONY}, gaining 7 Power")
    assert (t["GC"].power, t["GC"].doom, t["GC"].signs, t.state.rituals) == (10, 0, [], 3)
    assert t.asked != "GC" or not t.offers("Annihilation")


@pytest.mark.rule("IG2-21")
def test_it_is_the_turns_one_ritual():
    t = calm({XAX: "GC: Gate, Acolyte, Tulzscha"}, GC={"doom": 5, **HELD}, phase="doom-turn")
    t.answer("GC", "Ritual of")
    assert t.asked == "GC" and not t.offers(CEREMONY)


@pytest.mark.rule("IG2-21")
@pytest.mark.parametrize(
    ("code", "forces", "keys"),
    [
        ("AN", "Acolyte", {"AN": {"using": ["Consecration"]}, "tokens": CATHEDRALS}),
        ("OW", "Yog-Sothoth", {"OW": {"using": ["Dragon Descending"]}}),
        ("WW", "Ithaqua", {"WW": {"using": ["Herald of the Outer Gods"]}}),
        ("TT", "High Priest", {"TT": {"books": ["Tablets of the Gods"]}}),
    ],
)
def test_no_book_adds_to_it_or_changes_its_power(code, forces, keys):
    keys = {**keys, code: {**keys[code], **HELD}}
    table = packs if code == "TT" else calm
    t = table(
        {XAX: f"{code}: Gate, Acolyte, Tulzscha, {forces}"}, rituals=2, phase="doom-turn", **keys
    )
    t.answer(code, CEREMONY)
    assert (t[code].power, t[code].doom, t[code].signs) == (15, 0, [])


@pytest.mark.rule("IG2-21", "SL-11", "TT-07", "TT-14")
def test_it_meets_requirements_and_feeds_the_sycophant():
    t = packs({XAX: "SL: Tulzscha"}, SL=HELD, TT={}, phase="doom-turn").answer("SL", CEREMONY)
    assert (len(t["SL"].met), len(t["TT"].met), dooms(t, "SL", "TT")) == (1, 1, [0, 1])


@pytest.mark.rule("IG2-21")
def test_it_can_reach_instant_death_and_warns_of_that():
    t = calm({XAX: "GC: Tulzscha"}, GC=HELD, rituals=5, phase="doom-turn")
    assert t.moves(CEREMONY)[0].is_grave
    assert t.answer("GC", CEREMONY).state.ending
