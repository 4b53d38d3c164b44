import pytest

from game.wars.model import events as e
from tests.wars.neutrals.cards import cards
from tests.wars.scenario import KNATH, METHANE, OXYGEN, POLAR, XAX
from tests.wars.stories import MISSES, move
from tests.wars.telling import barred, remark, told

GOD, MU, PRIESTS = "Ghatanothoa", "Execration of Mu", {"high_priests": "on"}


def mummies(t):
    return sorted((t.called(u.owner), u.name) for u in t.state.units if u.dormant)


@pytest.mark.rule("IGO-42", "IGO-43")
def test_it_rolls_for_the_opponents_cultists_on_the_map():
    areas = {
        XAX: f"CC: {GOD} | GC: Deep One | Watcher",
        POLAR: "GC: Acolyte, dormant Acolyte, High Priest, Brain Cylinder | BG: Acolyte",
        "Submerged": "GC: Cthulhu, Acolyte",
    }
    t = cards(areas, PRIESTS)
    assert t.offers("Battle Great Cthulhu", "4 dice") and not t.offers("Battle Watcher")


@pytest.mark.rule("IGO-44", "IGO-47", "IGO-48", "IGO-59")
def test_mummify_takes_every_enemy_acolyte_there_and_nothing_else():
    areas = {XAX: f"CC: {GOD}, Acolyte | GC: Acolyte, High Priest | BG: Acolyte, Brain Cylinder"}
    t = cards(areas, PRIESTS, BG={"books": 6}).answer("CC", "Mummify")
    assert (mummies(t), t["CC"].power) == ([("BG", "Acolyte"), ("GC", "Acolyte")], 7)
    assert not t.until("CC", "action").offers("Mummify")


@pytest.mark.rule("IGO-45", "IGO-46", "IGO-49")
def test_mummies_give_no_power_keep_their_gate_and_rise_in_the_doom_phase():
    areas = {XAX: f"CC: {GOD}, 4 Acolytes | YS: Gate, 3 Acolytes", POLAR: "YS: 3 Acolytes"}
    t = cards(areas).answer("CC", "Mummify")
    assert t.offers(f"Move Acolyte in {POLAR}") and not t.offers("Move", f"in {XAX}")
    t.until("YS", "doom")
    assert (t.gathered("YS"), t["YS"].doom, mummies(t)) == (5, 1, [])


@pytest.mark.rule("IGO-46", "IGO-48", "IGO-49", "IGO-59")
def test_a_mummy_cannot_be_fought_but_can_build_and_be_captured():
    areas = {XAX: f"CC: {GOD} | GC: dormant Acolyte"}
    assert cards(areas, turn="GC").offers("Build Gate")
    t = cards(areas)
    assert not t.offers("Battle")
    assert mummies(t.answer("CC", "Capture")) == []


@pytest.mark.rule("IGO-49")
def test_its_death_frees_no_mummy():
    t = cards({XAX: f"BG: Dark Young, dormant Acolyte | CC: {GOD}"}, dice=[6, *MISSES])
    t.answer("BG", "Battle")
    assert (t["CC"].card_names, mummies(t)) == ([], [("BG", "Acolyte")])


@pytest.mark.rule("IGO-50", "IGO-51")
@pytest.mark.parametrize(
    ("values", "acolytes", "earned"),
    [("source", 2, True), ("source", 3, False), ("publisher", 3, True), ("publisher", 4, False)],
)
def test_few_cultists_earn_the_book_in_a_doom_phase_only(values, acolytes, earned):
    areas = {XAX: f"CC: Gate, {acolytes} Acolytes, Brain Cylinder, {GOD}"}
    assert cards(areas, {"card_values": values})["CC"].card_names == [GOD]
    assert (MU in cards(areas, {"card_values": values}, phase="doom")["CC"].card_names) == earned


@pytest.mark.rule("IGO-50", "IGO-52", "IGO-53")
def test_four_power_make_mummify_constant():
    t = cards({XAX: f"CC: {GOD} | GC: Acolyte", KNATH: "GC: Gate, 2 Acolytes"})
    t.answer("CC", f"Earn {MU}")
    assert (len(mummies(t)), t["CC"].power) == (1, 4)
    assert len(mummies(move(t, "GC", ("Acolyte", KNATH, XAX)))) == 2
    assert not t.until("CC", "action").offers("Mummify")
    assert len(mummies(t.until("GC", "direction").until("CC", "action"))) == 2
    assert "the mummies rise again" in t.log


@pytest.mark.rule("IGO-53")
def test_flying_over_is_safe():
    t = cards({METHANE: "CC: Acolyte", XAX: f"GC: {GOD}"}, GC={"cards": [MU]})
    assert mummies(move(t, "CC", ("Acolyte", METHANE, OXYGEN))) == []


@pytest.mark.rule("IGO-43")
def test_example_it_rolls_for_mummies_too():
    areas = {XAX: f"CC: {GOD} | YS: 3 Acolytes", POLAR: "YS: Gate, 3 dormant Acolytes"}
    assert cards(areas, dice=MISSES).answer("CC", "Battle").dice_rolled == {"CC": 6, "YS": 0}


@pytest.mark.rule("IGO-45")
def test_a_mummy_takes_no_part_in_a_battle():
    t = cards({XAX: "CC: Hunting Horror | YS: Acolyte, dormant Acolyte"}, dice=[6, 6])
    assert (t.answer("CC", "Battle").units("YS", XAX), mummies(t)) == (
        {"Acolyte": 1},
        [("YS", "Acolyte")],
    )


@pytest.mark.rule("IGO-44", "IGO-48")
def test_mummify_names_its_victims_and_is_then_barred():
    t = cards({XAX: f"CC: {GOD} | GC: 2 Acolytes | YS: Acolyte"}).answer("CC", "Mummify")
    whom = "Great Cthulhu's Acolyte ×2 and Yellow Sign's Acolyte"
    line = f"Mummify: Crawling Chaos mummifies {whom} in {XAX}."
    assert remark(t, line) == ("CC", "mummify", [XAX], ["GC", "YS"])
    assert told(t, e.DormancySet)[0] == (e.DormancySet, "GC", "mummify", XAX, "Acolyte", True)
    reason = "Needs Ghatanothoa beside a waking enemy Acolyte."
    assert barred(t.until("CC", "action"))["Mummify"] == (1, reason)


@pytest.mark.rule("IGO-44")
def test_off_the_map_it_mummifies_nobody():
    assert not cards({"Submerged": f"GC: Cthulhu, {GOD}", XAX: "CC: Acolyte"}).offers("Mummify")


@pytest.mark.rule("IGO-48")
def test_a_mummy_stays_one_when_it_is_submerged():
    t = cards({POLAR: "GC: Cthulhu, dormant Acolyte"}, GC={"books": ["Submerge"]})
    t.answer("GC", "Submerge").answer("GC", "Acolyte")
    assert (t.units("GC", "Submerged")["Acolyte"], mummies(t)) == (1, [("GC", "Acolyte")])


@pytest.mark.rule("IGO-49")
def test_without_mummies_nothing_rises():
    assert "mummies" not in cards({XAX: "CC: Acolyte"}, phase="doom").log


@pytest.mark.rule("IGO-51")
def test_cultists_off_the_map_count_and_a_loss_in_the_doom_turn_is_enough():
    areas = {XAX: f"GC: {GOD}, High Priest", "Submerged": "GC: Cthulhu, 3 Acolytes"}
    t = cards(areas, PRIESTS, GC={"books": 6}, phase="doom-turn")
    assert t["GC"].card_names == [GOD]
    assert t.answer("GC", "Unspeakable Oath")["GC"].card_names == [GOD, MU]


@pytest.mark.rule("IGO-53")
def test_mummies_beside_it_are_mummified_again_as_they_rise():
    t = cards({XAX: f"CC: {GOD} | YS: dormant Acolyte"}, CC={"cards": [MU]}, phase="doom")
    assert [event.dormant for event in t.events(e.DormancySet)] == [False, True]


@pytest.mark.rule("IGO-53")
def test_an_acolyte_that_arrives_on_a_gate_is_mummified():
    areas = {"Cursed Slumber": "SL: Gate, Acolyte", XAX: f"CC: {GOD}"}
    t = cards(areas, SL={"books": ["Cursed Slumber"]}, CC={"cards": [MU]})
    assert mummies(t.answer("SL", "Slumber", XAX)) == [("SL", "Acolyte")]
