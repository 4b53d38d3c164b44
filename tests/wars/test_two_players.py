import pytest

from game.catalog import prepare
from game.core.errors import SetupError
from game.core.seating import SeatWish
from game.wars.abilities.windows import STATUS, Status
from game.wars.model.events import Marked
from tests.wars.scenario import LAB, XAX, new_table, table
from tests.wars.stories import MISSES
from tests.wars.telling import lines, told


def duel(areas=None, seats="GC CC", **keys):
    return table(areas, seats=seats, **keys)


@pytest.mark.rule("CW2-02")
def test_each_loss_pays_its_cost_in_doom():
    t = duel({XAX: "GC: Cthulhu | CC: Hunting Horror, Flying Polyp"}, dice=[6, *MISSES])
    t.answer("GC", "Battle").answer("GC", "Devour").answer("CC", "Flying Polyp")
    assert (t["GC"].doom, t["CC"].doom) == (5, 0)
    assert duel({XAX: "GC: Deep One | CC: Acolyte"}).answer("GC", "Capture")["GC"].doom == 1


@pytest.mark.rule("CW2-02")
def test_an_absorbed_unit_pays_the_opponent():
    t = duel({XAX: "GC: Shoggoth, Starspawn | CC: Acolyte"}, GC={"books": ["Absorb"]}, dice=MISSES)
    assert t.answer("GC", "Battle").answer("GC", "Absorb")["CC"].doom == 3


@pytest.mark.rule("CW2-03")
def test_devolving_pays_nothing():
    t = duel({XAX: "GC: Acolyte"}, GC={"books": ["Devolve"]}, reactions=True)
    t.answer("GC", "Recruit").answer("GC", "Devolve")
    assert (t.units("GC", XAX)["Deep One"], t["CC"].doom) == (1, 0)


@pytest.mark.rule("CW2-04")
@pytest.mark.parametrize(
    ("unit", "doom"),
    [
        ("GC: Cthulhu", 7),
        ("WW: Gnoph-Keh", 3),
        ("BG: Ghoul", 1),
        ("BG: Fungi from Yuggoth", 2),
        ("BG: Dark Young", 3),
        ("AN: Un-Man", 2),
        ("AN: Reanimated", 3),
        ("AN: Yothan", 5),
    ],
)
def test_a_varying_cost_pays_its_mean(unit, doom):
    t = duel({XAX: f"YS: Hastur | {unit}"}, f"YS {unit[:2]}", dice=[6, *MISSES])
    assert t.until("YS", "action").answer("YS", "Battle")["YS"].doom == doom


@pytest.mark.rule("CW2-06", "CW2-07")
@pytest.mark.parametrize(("power", "after"), [(9, [8, 5, 1]), (8, [7, 4])])
def test_example_decay(power, after):
    t, paid = duel({XAX: "GC: Acolyte"}, turn="CC", CC={"power": 0}, GC={"power": power}), []
    while t.topic == "action":
        paid.append(t["GC"].power)
        t.answer("GC", "Recruit")
    assert paid == after


@pytest.mark.rule("CW2-08")
def test_there_is_no_pass():
    assert not duel().offers("Pass")


@pytest.mark.rule("CW2-09")
def test_six_books_on_either_side_free_both_to_battle():
    t = duel({XAX: "GC: Deep One | CC: Acolyte"}, CC={"books": 6}, dice=MISSES)
    t.answer("GC", "Battle").until("GC", "action")
    assert (t.offers("Recruit"), t.offers("End turn")) == (True, True)


@pytest.mark.rule("CW2-10", "CW2-11")
def test_decay_resets_and_gates_give_doom_only_by_ritual():
    t = duel({XAX: "CC: Gate, 6 Acolytes"}, "CC YS", power=0, marks={"Decay": 3})
    assert t["CC"].doom == 0
    t.answer("CC", "Ritual")
    assert (t["CC"].doom, t["CC"].power, t.topic) == (1, 3, "action")


@pytest.mark.rule("CW2-16")
def test_an_acolyte_lost_to_dreams_pays_and_surgery_does_not():
    t = duel({LAB: "GC: Gate, Acolyte", XAX: "CC: Acolyte"}, GC={"books": ["Dreams"]})
    assert t.answer("GC", "Dreams")["GC"].doom == 1
    t = duel({LAB: "GC: Gate, Acolyte"}).answer("GC", "Surgery")
    assert (t.units("GC", LAB), t["CC"].doom) == ({"Brain Cylinder": 1}, 0)


@pytest.mark.rule("CW2-16")
def test_a_player_with_no_legal_action_drops_to_nothing():
    t = duel(GC={"gone": "6 Acolytes", "power": 3})
    assert (t["GC"].power, t.asked) == (0, "CC")


@pytest.mark.rule("CW2-16")
def test_decay_does_not_end_the_phase_while_the_opponent_has_power():
    t = duel(GC={"power": 2}, marks={"Decay": 2})
    assert (t["GC"].power, t.asked, t["CC"].power) == (0, "CC", 6)


@pytest.mark.rule("CW2-03")
def test_promotion_and_the_spawn_that_becomes_yog_sothoth_pay_nothing():
    sheet = {"books": ["The Million Favored Ones"], "met": ["yog-sothoth"]}
    t = duel({XAX: "OW: Mutant | CC: Acolyte"}, "OW CC", OW=sheet, dice=MISSES)
    t.answer("OW", "Battle").answer("OW", "Mutant")
    assert (t.units("OW", XAX), t["CC"].doom) == ({"Abomination": 1}, 0)
    t = duel({XAX: "OW: Spawn of Yog-Sothoth"}, "OW CC").answer("OW", "Awaken Yog")
    assert (t.units("OW", XAX), t["CC"].doom) == ({"Yog-Sothoth": 1}, 0)


@pytest.mark.rule("CW2-05")
def test_an_eternal_rhan_tegoth_pays_three():
    t = duel({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, "CC WW", dice=[6, *MISSES])
    assert t.answer("CC", "Battle").answer("WW", "Eternal")["CC"].doom == 3


@pytest.mark.rule("CW2-13")
def test_yog_sothoth_rolls_four_and_ten_gates_serve_for_twelve():
    t = duel({XAX: "OW: Yog-Sothoth | CC: Acolyte"}, "OW CC")
    assert t.offers("Battle", "4 dice")
    areas = [area.name for area in t.game.areas]
    met = [len(duel(dict.fromkeys(areas[:n], "Gate"), "OW CC")["OW"].met) for n in (9, 10)]
    assert met == [1, 2]


@pytest.mark.rule("CW2-14", "CW2-16")
def test_windwalker_may_give_up_ithaqua_for_a_book():
    assert not table({XAX: "WW: Ithaqua"}).offers("Give up Ithaqua")
    t = duel({XAX: "WW: Ithaqua"}, "WW CC").answer("WW", "Give up Ithaqua")
    assert (t["WW"].met, t["WW"].power, t["CC"].doom) == (["six-books"], 8, 6)


@pytest.mark.rule("CW2-15")
def test_crawling_chaos_cannot_face_bubastis_alone():
    seats = [SeatWish(faction="crawling-chaos"), SeatWish(faction="bubastis")]
    with pytest.raises(SetupError, match="Crawling Chaos"):
        prepare("wars", seats, 1, {}, None)
    assert prepare("wars", [*seats, SeatWish()], 1, {}, None)


@pytest.mark.rule("CW2-01")
def test_decay_starts_at_nothing():
    t = new_table("GC CC")
    assert (t.topic, t["GC"].power) == ("action", 8)
    assert STATUS.all(t.game)[-1] == Status("Decay: each turn costs 0 Power.")


@pytest.mark.rule("CW2-06")
@pytest.mark.parametrize(("power", "acts", "lost"), [(3, "GC", 2), (2, "CC", 2), (1, "CC", 1)])
def test_a_turn_needs_power_left_after_decay(power, acts, lost):
    t = duel(GC={"power": power}, marks={"Decay": 2})
    assert (t.asked, lines(t)[0]) == (acts, f"Great Cthulhu loses {lost} Power (Decay).")


@pytest.mark.rule("CW2-07")
@pytest.mark.parametrize("sheet", [{"power": 0}, {"resting": True}])
def test_decay_rises_when_the_turn_comes_to_one_who_cannot_take_it(sheet):
    t = duel(GC=sheet)
    assert (told(t, Marked), t["CC"].power) == ([(Marked, "", "decay", "decay", 1)], 7)


@pytest.mark.rule("CW2-09")
@pytest.mark.parametrize(
    ("ours", "theirs", "unlimited"), [(5, 5, False), (6, 0, True), (0, 6, True)]
)
def test_battle_is_unlimited_only_once_somebody_has_six_books(ours, theirs, unlimited):
    areas = {XAX: "YS: Byakhee | CC: Acolyte"}
    t = duel(areas, "YS CC", YS={"books": ours}, CC={"books": theirs})
    assert [move.unlimited for move in t.under("Battle")] == [unlimited]


@pytest.mark.rule("CW2-02")
def test_a_slime_that_nobody_commands_pays_nobody():
    t = duel({XAX: "CC: Flying Polyp | Slime Mold"}, "CC YS", dice=[6, *MISSES])
    assert (t.answer("CC", "Battle").pool("", "Slime Mold"), t["CC"].doom, t["YS"].doom) == (
        6,
        0,
        0,
    )


@pytest.mark.rule("CW2-05")
def test_nyarlathotep_saved_by_emissary_pays_five():
    sheet = {"books": ["Emissary of the Outer Gods"]}
    t = duel({XAX: "YS: Byakhee | CC: Nyarlathotep"}, "YS CC", CC=sheet, dice=[6, *MISSES])
    assert t.answer("YS", "Battle")["YS"].doom == 5


@pytest.mark.rule("CW2-12")
@pytest.mark.parametrize(("face", "stake"), [(4, 2), (5, 3)])
def test_the_stake_of_the_thousand_forms_is_halved_rounding_up(face, stake):
    t = duel({XAX: "CC: Nyarlathotep"}, "CC YS", CC={"books": ["The Thousand Forms"]}, dice=[face])
    assert t.answer("CC", "Forms").question.context.missing == stake


@pytest.mark.rule("CW2-16")
def test_having_no_legal_action_costs_power_only_before_the_turn_has_had_one():
    t = duel(GC={"gone": "6 Acolytes", "power": 3})
    assert "Great Cthulhu loses 3 Power (no legal Action)." in lines(t)
    assert duel({XAX: "GC: Acolyte"}).answer("GC", "Recruit")["GC"].power == 7
