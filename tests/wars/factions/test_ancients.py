import pytest

from tests.wars.factions.sheets import NEUTRALS, areas_of, only, play, price_of, tokens
from tests.wars.scenario import (
    EMPTINESS,
    GHOORIC,
    KNATH,
    LAB,
    METHANE,
    OVERLOOK,
    POLAR,
    STEPPES,
    TOXIN,
    WASTES,
    XAX,
    new_table,
    table,
)

rule = pytest.mark.rule
MISSES = [1] * 30
BUILD, UNHOLY, DEMAT = "Build Cathedral", "Unholy Ground", "Dematerialization"
ALL_FOUR = [XAX, TOXIN, LAB, POLAR]


def with_cathedrals(cathedrals, areas, *books, **keys):
    return table(areas, tokens={"Cathedral": cathedrals}, AN=only("AN", *books), **keys)


@rule("AN-01", "AN-02", "YUG-05")
def test_the_ancients_start_away_from_every_start_and_landmark():
    t = new_table("AN CC GC")
    assert set(t.labels) == {TOXIN, STEPPES, EMPTINESS, XAX, KNATH, GHOORIC}


@rule("AN-03")
def test_dematerialization_shifts_units_from_one_area_once():
    areas = {XAX: "AN: Gate, Acolyte, Yothan", KNATH: "AN: Reanimated"}
    t = with_cathedrals([XAX], areas, "Brainless", phase="doom-turn")
    assert t.offers(DEMAT, "Reanimated")
    t.answer("AN", DEMAT, "Acolyte", OVERLOOK)
    assert t.labels == ["Yothan", "Done"]
    t.answer("AN", "Done")
    assert (t.units("AN", OVERLOOK), t.units("AN", XAX)) == ({"Acolyte": 1}, {"Yothan": 1})
    assert (t.gate(XAX), tokens(t, "cathedral"), t["AN"].power) == ("abandoned", [XAX], 8)
    assert t.asked == "AN" and not t.offers(DEMAT)


@rule("AN-21", "YUG-25")
def test_a_cylinder_dematerializes_only_with_a_carrier():
    areas = {XAX: "AN: Un-Man, Yothan, Brain Cylinder", KNATH: "AN: Brain Cylinder"}
    t = table(areas, phase="doom-turn")
    assert not t.offers(DEMAT, "Cylinder")
    t.answer("AN", DEMAT, "Un-Man", TOXIN).answer("AN", "Yothan").answer("AN", "Brain Cylinder")
    assert t.units("AN", TOXIN) == {"Un-Man": 1, "Yothan": 1, "Brain Cylinder": 1}


@pytest.mark.parametrize(
    ("books", "cathedrals", "signs"),
    [
        pytest.param([], 4, 0, marks=rule("AN-04")),
        *(
            pytest.param(["Consecration"], n, signs, marks=rule("AN-16"))
            for n, signs in enumerate([0, 1, 1, 1, 2])
        ),
    ],
)
def test_only_consecration_earns_signs(books, cathedrals, signs):
    t = with_cathedrals(ALL_FOUR[:cathedrals], {XAX: "AN: Yothan"}, *books, phase="doom-turn")
    assert len(t.answer("AN", "Ritual")["AN"].signs) == signs


@rule("AN-04", "IGO-05")
@pytest.mark.parametrize("cathedrals", [3, 4])
def test_four_cathedrals_stand_in_for_a_god(cathedrals):
    areas = {KNATH: "AN: Gate, Acolyte"}
    t = with_cathedrals(ALL_FOUR[:cathedrals], areas, options=NEUTRALS)
    assert t.offers("Awaken Bokrug", KNATH) == (cathedrals == 4)


@rule("AN-05")
def test_a_yothan_is_summoned_like_a_monster_but_cannot_be_devoured():
    t = table({XAX: "AN: Gate, Acolyte | GC: Cthulhu"}, dice=MISSES).answer("AN", "Summon Yothan")
    t.answer("GC", "Battle").answer("GC", "Devour")
    assert (t["AN"].power, t.units("AN", XAX), t.dice_rolled["AN"]) == (2, {"Yothan": 1}, 7)


@rule("AN-06", "AN-07")
def test_a_cathedral_needs_a_cultist_and_a_free_class_and_is_dear_beside_another():
    areas = {METHANE: "AN: Acolyte | CC: Gate, Acolyte", TOXIN: "AN: Acolyte"}
    t = with_cathedrals([XAX], areas | {WASTES: "AN: Acolyte", LAB: "AN: Yothan"})
    assert areas_of(t, BUILD) == {METHANE, TOXIN}
    assert (price_of(t, BUILD, METHANE), price_of(t, BUILD, TOXIN)) == (3, 1)
    assert tokens(t.answer("AN", BUILD, TOXIN), "cathedral") == [XAX, TOXIN]


@rule("AN-08")
def test_a_cathedral_is_no_unit_and_no_gate():
    areas = {XAX: "AN: Reanimated | CC: Acolyte"}
    t = with_cathedrals([KNATH], areas, dice=[4, 1])
    assert areas_of(t, "Recruit Acolyte") == {XAX} and not t.offers("Summon")
    assert t.answer("AN", "Battle").answer("CC", KNATH).units("CC", KNATH) == {"Acolyte": 1}


@rule("AN-09")
@pytest.mark.parametrize(
    ("area", "slot"), [(XAX, "dragon"), (TOXIN, "thorn"), (LAB, "chevron"), (POLAR, "no-glyph")]
)
def test_each_class_of_cathedral_earns_a_book_once(area, slot):
    assert table({area: "AN: Acolyte"}).answer("AN", BUILD)["AN"].met == [slot]
    t = table({area: "AN: Acolyte"}, AN={"books": 1, "met": [slot]}).answer("AN", BUILD)
    assert t["AN"].met == [slot]


@pytest.mark.parametrize(
    ("gift", "chaos", "opener"),
    [
        pytest.param("Cheap gift", "Flying Polyp", "Mutant", marks=rule("AN-10")),
        pytest.param("Costly gift", "Hunting Horror", "Spawn", marks=rule("AN-11")),
    ],
)
def test_the_gifts_reach_every_enemy_with_a_gate(gift, chaos, opener):
    areas = {XAX: "CC: Gate, Acolyte, 3 Nightgaunts", KNATH: "CC: Gate, Acolyte"}
    areas |= {TOXIN: "OW: Yog-Sothoth", POLAR: "GC: Acolyte"}
    t = table(areas, seats="AN CC OW GC", power=0, AN={"power": 2})
    t.answer("AN", gift).answer("CC", KNATH).answer("AN", "Festival")
    assert t.units("CC", KNATH) == {"Acolyte": 1, chaos: 1}
    assert any(name.startswith(opener) for name in t.units("OW", TOXIN))
    assert (t.units("GC", POLAR), t["AN"].power, t.offers(gift)) == ({"Acolyte": 1}, 2, False)


@rule("AN-10", "AN-21", "OW-16")
def test_gifts_rank_by_present_price_and_may_break_through():
    areas = {XAX: "AN: Gate, Acolyte", POLAR: "WW: Gate, Acolyte, 3 Gnoph-Keh"}
    t = table(areas, OW=only("OW", "They Break Through"), WW=only("WW"))
    t.answer("AN", "Cheap gift")
    assert t.labels == ["Wendigo", "Gnoph-Keh"]
    t.answer("WW", "Gnoph-Keh").answer("OW", XAX)
    assert t.units("OW", XAX) == {"Mutant": 1}


@rule("AN-21")
def test_the_ancients_and_the_moon():
    t = table({"Moon": "AN: Acolyte"}, BB=only("BB"))
    assert not t.offers(BUILD)
    assert t.answer("AN", "Cheap gift").units("BB", "Moon") == {"Earth Cat": 1}
    t = table({XAX: "AN: Acolyte"}, BB=only("BB"), phase="doom-turn")
    assert t.answer("AN", DEMAT, "Moon").units("AN", "Moon") == {"Acolyte": 1}


@rule("AN-12")
def test_festival_trades_an_un_man_for_an_enemys_power():
    t = table({XAX: "AN: Gate, Acolyte"}, AN=only("AN", "Festival"))
    t.answer("AN", "Summon Un-Man").answer("AN", "Crawling Chaos")
    assert (t["AN"].power, t["CC"].power, t["GC"].power) == (8, 9, 8)


@rule("AN-13")
def test_brainless_reanimated_start_nothing_alone_but_still_defend():
    areas = {XAX: "AN: 2 Reanimated | CC: Acolyte | GC: Deep One", POLAR: "AN: Gate, Acolyte"}
    t = with_cathedrals([XAX], areas, "Brainless", dice=MISSES)
    assert not any(map(t.offers, ["Move Reanimated", "Battle", "Capture"]))
    assert t.offers("Recruit Acolyte", XAX) and price_of(t, "Summon Reanimated") == 1
    t.answer("AN", "Pass").answer("CC", "Pass").answer("GC", "Battle The Ancients")
    assert t.dice_rolled["AN"] == 4


@rule("AN-13")
def test_the_escort_may_go_its_own_way():
    t = table({XAX: "AN: Reanimated, Acolyte"}, AN=only("AN", "Brainless"))
    t.answer("AN", "Move Acolyte", METHANE).answer("AN", "Move Reanimated", KNATH)
    assert t.units("AN", KNATH) == {"Reanimated": 1}


@rule("AN-14")
@pytest.mark.parametrize(("books", "price", "pool"), [([], 6, 3), (["Extinction"], 3, 2)])
def test_extinction(books, price, pool):
    areas = {XAX: "AN: Yothan | CC: Flying Polyp", POLAR: "AN: Gate, Acolyte"}
    t = table(areas, AN=only("AN", *books), dice=[*[1] * 7, 6]).answer("AN", "Battle")
    assert (price_of(t, "Summon Yothan"), t.pool("AN", "Yothan")) == (price, pool)


@rule("AN-15", "AN-16")
def test_worship_services_pays_at_enemy_gates_only():
    areas = {XAX: "AN: Gate, 6 Acolytes", TOXIN: "CC: Gate, Acolyte", LAB: "CC: Gate, Acolyte"}
    books = "Worship Services", "Consecration"
    t = with_cathedrals(ALL_FOUR, areas | {POLAR: "Gate"}, *books, phase="gather")
    assert [t.gathered(code) for code in ("AN", "CC", "GC")] == [9 + 2, 7 + 2, 1]
    assert len(t.until("AN", "doom").answer("AN", "Ritual")["AN"].signs) == 2


@rule("AN-20")
def test_a_cathedral_pays_each_host_once_and_yog_sothoth_is_one():
    areas = {XAX: "OW: Gate, Acolyte, Yog-Sothoth", TOXIN: "CC: Gate, Acolyte"}
    t = with_cathedrals([XAX], areas, "Worship Services", phase="gather")
    assert [t.gathered(code) for code in ("AN", "OW", "CC")] == [1, 5 + 1, 3]
    areas = {XAX: "OW: Yog-Sothoth | CC: Gate, Acolyte"}
    t = with_cathedrals([XAX], areas, "Worship Services", phase="gather")
    assert [t.gathered(code) for code in ("AN", "OW", "CC")] == [1, 2 + 1, 3 + 1]


@rule("AN-17", "AN-18", "AN-07", "EX-05")
def test_unholy_ground_eliminates_gods_whatever_the_dice_and_eternal():
    areas = {XAX: "WW: Rhan-Tegoth, Ithaqua | AN: Un-Man", TOXIN: "AN: Acolyte"}
    t = with_cathedrals([XAX, TOXIN, LAB], areas, UNHOLY, WW=only("WW"), dice=[6, *MISSES])
    t.answer("WW", "Battle").answer("AN", TOXIN).answer("WW", "Ithaqua").answer("AN", LAB)
    assert (t.game.at(t.place(XAX)), tokens(t, "cathedral")) == ([], [XAX])
    assert "Rhan-Tegoth is Eliminated" in t.log
    assert t.until("AN", "action").offers(BUILD, TOXIN)


@rule("AN-17")
def test_unholy_ground_ends_with_the_battle_areas_cathedral():
    t = with_cathedrals(
        [XAX, LAB],
        {XAX: "WW: Rhan-Tegoth, Ithaqua | AN: Un-Man"},
        UNHOLY,
        WW=only("WW"),
        dice=MISSES,
    )
    t.answer("WW", "Battle").answer("AN", XAX).answer("WW", "Ithaqua")
    assert (t.units("WW", XAX), t.topic) == ({"Rhan-Tegoth": 1}, "action")


@rule("AN-17")
@pytest.mark.parametrize(
    ("cathedral", "forces", "faces"),
    [
        (LAB, "CC: Nyarlathotep", []),
        (XAX, "CC: Nightgaunt | GC: Cthulhu", []),
        (XAX, "CC: Nyarlathotep", [6]),
    ],
)
def test_unholy_ground_needs_a_cathedral_there_and_a_living_god_in_the_battle(
    cathedral, forces, faces
):
    t = with_cathedrals(
        [cathedral], {XAX: f"AN: Reanimated | {forces}"}, UNHOLY, dice=faces + MISSES
    )
    assert t.answer("AN", "Battle Crawling Chaos").topic == "action"


@rule("AN-18", "WW-17")
def test_a_god_saved_from_a_kill_is_still_a_target_and_feeds_no_cannibal():
    sheets = {"CC": only("CC", "Emissary of the Outer Gods"), "WW": only("WW", "Cannibalism")}
    areas = {XAX: "AN: Reanimated | CC: Nyarlathotep"}
    t = with_cathedrals([XAX], areas, UNHOLY, dice=[6, *MISSES], **sheets)
    t.answer("AN", "Battle").answer("AN", XAX)
    assert (t.pool("CC", "Nyarlathotep"), t.topic) == (1, "action")


@rule("AN-19", "YUG-105")
def test_unholy_ground_only_wears_the_watcher_down():
    t = with_cathedrals([XAX, LAB], {XAX: "AN: Reanimated | Watcher"}, UNHOLY, dice=MISSES)
    t.answer("AN", "Battle").answer("AN", LAB).answer("AN", XAX)
    assert (t.state.marks["watcher"], t.units("", XAX)) == (10, {"Watcher": 1})


@rule("AN-03")
def test_dematerialization_needs_another_area():
    assert XAX not in areas_of(table({XAX: "AN: Acolyte"}, phase="doom-turn"), DEMAT)


@rule("AN-10")
def test_a_gift_brings_the_last_monster_in_a_pool_and_passes_an_empty_one():
    areas = {XAX: "CC: Gate, Acolyte, 2 Nightgaunts", POLAR: "TT: Gate, Acolyte, 6 Proto-Shoggoths"}
    t = table(areas, AN={}, turn="AN").answer("AN", "Cheap gift")
    assert (t.units("CC", XAX)["Nightgaunt"], t["AN"].met) == (3, ["cheap-gift"])


@rule("AN-12")
def test_festival_neither_cheapens_nor_pays_for_another_monster():
    t = table({XAX: "AN: Gate, Acolyte"}, AN=only("AN", "Festival")).answer(
        "AN", "Summon Reanimated"
    )
    assert ([player.power for player in t.state.players], t.topic) == ([4, 8, 8], "action")


@rule("AN-13")
def test_without_brainless_the_reanimated_need_no_escort():
    assert table({XAX: "AN: Reanimated | CC: Acolyte"}).offers("Capture")


@rule("AN-14")
def test_extinction_takes_no_other_unit():
    t = table({XAX: "CC: Flying Polyp | AN: Un-Man"}, AN=only("AN", "Extinction"), dice=[6])
    assert t.answer("CC", "Battle").pool("AN", "Un-Man") == 3


@rule("AN-17")
def test_unholy_ground_may_be_declined():
    t = with_cathedrals([XAX], {XAX: "AN: Reanimated | YS: Hastur"}, UNHOLY, dice=MISSES)
    play(t, "AN: Battle; AN: No")
    assert (t.units("YS", XAX), tokens(t, "cathedral"), t.topic) == ({"Hastur": 1}, [XAX], "action")


@rule("AN-17")
def test_unholy_ground_takes_the_god_and_not_its_escort():
    t = with_cathedrals([XAX], {XAX: "AN: Reanimated | YS: Hastur, Undead"}, UNHOLY, dice=MISSES)
    assert play(t, f"AN: Battle; AN: {XAX}").units("YS", XAX) == {"Undead": 1}


@rule("AN-17")
def test_unholy_ground_is_not_for_a_bystander():
    t = with_cathedrals([XAX], {XAX: "YS: Hastur | CC: Acolyte | AN: Acolyte"}, UNHOLY, dice=MISSES)
    assert t.answer("YS", "Battle Crawling").topic == "action"
