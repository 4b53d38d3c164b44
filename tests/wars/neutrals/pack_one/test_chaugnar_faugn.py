import pytest

from game.core.seating import Order
from game.wars.abilities import windows
from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.gods import (
    calm,
    odds,
    signs,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    KNATH,
    POLAR,
    XAX,
)
from tests.wars.telling import barred, lines

GOD, CURSE = "Chaugnar Faugn", "Curse of Chaugnar Faugn"
HELD = {"cards": [CURSE]}
BAG = [1, 1, 2, 2, 3, 3]


@pytest.mark.rule("IG2-09")
@pytest.mark.parametrize(
    ("forces", "dice"),
    [
        (f"GC: {GOD} | CC: Acolyte", (3, 0)),
        (f"GC: {GOD} | CC: Gate, Acolyte", (3, 0)),
        (f"GC: {GOD} | CC: Acolyte | Gate", (3, 0)),
        (f"GC: {GOD}, Gate, Acolyte | CC: Acolyte", (6, 0)),
        (f"GC: Deep One | CC: {GOD}, Gate, Acolyte", (1, 6)),
    ],
)
def test_miri_nigri_adds_three_dice_at_your_own_gate(forces, dice):
    assert odds(calm({XAX: forces})) == dice


@pytest.mark.rule("IG2-09")
@pytest.mark.parametrize(
    "area", [{XAX: "BB: Earth Cat | Watcher"}, {MOON: "BB: Earth Cat | CC: Acolyte"}]
)
def test_the_moon_is_such_a_gate(area):
    assert calm({**area, POLAR: f"BB: {GOD}"}).offers("Battle", "3 dice") == (MOON in area)


@pytest.mark.rule("IG2-09")
@pytest.mark.parametrize("foe", ["CC: Acolyte", "Watcher", "Slime Mold"])
def test_those_dice_suffice_to_declare_wherever_he_is(foe):
    assert odds(calm({XAX: f"GC: Gate, Acolyte | {foe}", POLAR: f"GC: {GOD}"}))[0] == 3


@pytest.mark.rule("IG2-09")
@pytest.mark.parametrize("gate", ["", ", Gate, Acolyte"])
def test_example_yog_sothoth_rolls_eight_and_three(gate):
    areas = {
        XAX: f"OW: Yog-Sothoth{gate} | GC: Acolyte",
        POLAR: f"OW: {GOD}",
        KNATH: "GC: Cthulhu | CC: Nyarlathotep | YS: Hastur, King in Yellow",
    }
    assert calm(areas).answer("OW", "Battle").dice_rolled["OW"] == 11


@pytest.mark.rule("IG2-09")
def test_the_two_lowest_signs_buy_the_book_and_stay_out_of_the_bag():
    t = calm({XAX: f"GC: {GOD}"}, GC={"signs": [3, 1, 2]}, bag=[1, 1, 2, 3])
    t.answer("GC", "Discard 2")
    assert (t["GC"].signs, t["GC"].doom, t["GC"].power, t.state.bag) == ([3], 0, 8, [1])
    assert t["GC"].card_names == [GOD, CURSE]
    assert t.host.ports[0].why_no_undo()


@pytest.mark.rule("IG2-09")
def test_it_takes_two_signs():
    assert calm({XAX: f"GC: {GOD}"}, GC={"signs": [1, 1]}).offers("Discard 2")
    t = calm({XAX: f"GC: {GOD}"}, GC={"signs": [3]})
    assert barred(t)["Discard 2 Elder Signs"] == (0, "Needs 2 Elder Signs.")


def bag_lines(t):
    return [line.text for line in windows.STATUS.all(t.host.view(None)) if "bag" in line.text]


@pytest.mark.rule("IG2-09")
def test_the_bag_is_face_up_only_while_the_curse_is_held():
    areas = {XAX: f"CC: Hunting Horror | GC: {GOD}"}
    t = calm(areas, bag=[3, 1, 1])
    assert (t.host.view(1).state.bag, bag_lines(t)) == ([0, 0, 0], [])
    t = calm(areas, GC=HELD, bag=[3, 1, 1], dice=[6])
    assert all(t.host.view(seat).state.bag == [1, 1, 3] for seat in (None, 0, 1, 2))
    assert bag_lines(t) == ["The bag of Elder Signs holds 2 worth 1, 0 worth 2 and 1 worth 3."]
    t.answer("CC", "Battle")
    assert (t.host.view(1).state.bag, bag_lines(t)) == ([0, 0, 0], [])


def ritual(code, **keys):
    areas = {XAX: f"GC: {GOD}, Cthulhu", POLAR: "YS: Hastur, King in Yellow"}
    t = calm(areas, GC=HELD, phase="doom-turn", turn=code, **{"bag": BAG, **keys})
    return t.answer(code, "Ritual")


@pytest.mark.rule("IG2-09")
def test_the_holder_picks_every_sign_openly():
    t = play(ritual("YS", reactions=True), "GC: gets a 3; GC: gets a 2")
    assert (t["YS"].signs, sorted(t.state.bag)) == ([3, 2], [1, 1, 2, 3])
    assert f"{CURSE}: Great Cthulhu picks a 3 for Yellow Sign." in lines(t)


@pytest.mark.rule("IG2-09")
@pytest.mark.parametrize(("code", "picked"), [("GC", [3]), ("YS", [1, 1])])
def test_the_usual_order_picks_well_without_asking(code, picked):
    t = ritual(code, reactions=True)
    while t.topic == CURSE:
        assert t.host.asked is None
        t.host.advance()
    assert t[code].signs == picked


def test_a_holder_who_wants_to_be_asked_is():
    t = ritual("YS", reactions=True)
    t.host.give_order(0, Order.ALWAYS)
    assert t.host.asked == 0


@pytest.mark.rule("IG2-09", "CW-60")
@pytest.mark.parametrize(("bag", "doom"), [([], 2), ([3], 1)])
def test_an_empty_bag_gives_doom_as_usual(bag, doom):
    t = ritual("YS", bag=bag)
    assert (t["YS"].signs, t["YS"].doom) == (bag, doom)


@pytest.mark.rule("IG2-09")
def test_signs_earned_as_he_dies_are_picked_after_the_battle():
    areas = {XAX: f"CC: Nyarlathotep | GC: {GOD}"}
    t = calm(areas, GC=HELD, bag=BAG, dice=[6], reactions=True)
    play(t, "CC: Battle; CC: Elder Signs")
    assert (t.game.battle, t["GC"].card_names) == (None, [])
    assert play(t, "GC: gets a 2; GC: gets a 3")["CC"].signs == [2, 3]


@pytest.mark.rule("IG2-09", "TT-15")
def test_a_picked_sign_meets_a_requirement_at_once():
    areas = {XAX: f"GC: {GOD}, Y'Golonac", POLAR: "TT: Acolyte"}
    t = packs(areas, GC={"books": 6, "cards": [CURSE, "The Revelations"]}, phase="doom-turn")
    assert (t.asked, t.topic, signs(t, "TT")) == ("TT", "book", [1])


@pytest.mark.rule("IG2-09", "WW-14")
def test_signs_earned_at_the_final_scoring_are_picked_and_counted():
    t = packs({XAX: f"GC: {GOD}"}, GC={"books": 6, "doom": 30, **HELD}, WW={}, phase="doom-end")
    while t.question:
        t.host.choose(t.decision.options[-1].id)
    assert t["WW"].doom == 1


def test_a_fork_cannot_tell_from_the_open_bag_which_signs_were_discarded():
    t = calm({XAX: f"GC: {GOD}"}, GC={"signs": [3, 1, 2]}, bag=[1, 1, 2, 3])
    t.answer("GC", "Discard 2")
    assert {t.match.fork(1, seed).game[0].signs[0] for seed in range(30)} == {1, 2, 3}
    assert t.host.view(1).state.discarded == [0, 0]


def test_nobody_is_said_to_be_owed_no_signs():
    areas = {XAX: f"GC: {GOD}", POLAR: "YS: Gate, Acolyte"}
    t = calm(areas, GC=HELD, phase="doom-turn", turn="YS").answer("YS", "Ritual")
    assert "is owed" not in t.log
