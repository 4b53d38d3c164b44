import pytest

from tests.wars.factions.sheets import play, remarks
from tests.wars.scenario import (
    BADLANDS,
    EMPTINESS,
    GHOORIC,
    KNATH,
    METHANE,
    POLAR,
    STEPPES,
    TOXIN,
    WASTES,
    XAX,
    table,
)
from tests.wars.stories import MISSES, cost, move, targets

SHUB, FUNGI, RED_SIGN = "Shub-Niggurath", "Fungi from Yuggoth", "The Red Sign"
SPREAD = [XAX, KNATH, EMPTINESS, WASTES, STEPPES, TOXIN, GHOORIC, BADLANDS]


@pytest.mark.rule("BG-01", "CW-19")
def test_summons_come_before_and_after_the_main_action():
    t = table({XAX: "BG: Gate, Acolyte"})
    t.answer("BG", "Summon Ghoul").answer("BG", "Recruit")
    assert not t.offers("Recruit")
    t.answer("BG", "Summon Dark Young")
    assert (t.units("BG", XAX), t["BG"].power) == ({"Acolyte": 2, "Ghoul": 1, "Dark Young": 1}, 3)


@pytest.mark.rule("BG-01", "CW-20")
def test_a_summon_may_be_the_whole_turn():
    t = table({XAX: "BG: Gate, Acolyte"})
    assert not t.offers("End turn")
    assert t.answer("BG", "Summon Ghoul").answer("BG", "End turn").asked == "GC"


@pytest.mark.rule("BG-03", "BG-11", "BG-12")
def test_shub_niggurath_costs_eight_and_two_cultists_the_keeper_allowed():
    t = table({XAX: "BG: Gate, Acolyte", POLAR: "BG: 2 Acolytes"}, power=9)
    assert targets(t, f"Awaken {SHUB}") == {XAX}
    t.answer("BG", "Awaken").answer("BG", "on the Gate")
    assert (t.units("BG", XAX), t.units("BG", POLAR)) == ({SHUB: 1}, {"Acolyte": 1})
    assert (t["BG"].power, t["BG"].met, t.gate(XAX)) == (1, ["shub-niggurath"], "abandoned")


@pytest.mark.rule("BG-03", "BG-11")
def test_one_cultist_is_not_enough():
    t = table({XAX: "BG: Gate, Acolyte"})
    assert not t.offers("Awaken")
    assert not t.offers("Give up two")


@pytest.mark.rule("BG-04")
@pytest.mark.parametrize(
    ("books", "dice"),
    [
        ([], 9),
        pytest.param([RED_SIGN], 11, marks=pytest.mark.rule("BG-20")),
        pytest.param([RED_SIGN, "Frenzy"], 12, marks=pytest.mark.rule("BG-14", "BG-20")),
    ],
)
def test_example_shub_niggurath_counts_gates_cultists_and_dark_young(books, dice):
    gates = dict.fromkeys([XAX, KNATH], "BG: Gate, Acolyte")
    forces = {POLAR: f"BG: Gate, Acolyte, {SHUB}, Dark Young | GC: Acolyte", **gates}
    forces[XAX] += ", Acolyte, Dark Young"
    t = table(forces, BG={"books": books}, dice=MISSES).answer("BG", "Battle")
    assert t.dice_rolled["BG"] == dice


@pytest.mark.rule("BG-05")
def test_example_avatar_lets_the_owner_pick_who_is_sent():
    t = table({GHOORIC: f"BG: {SHUB}", POLAR: "GC: Gate, Acolyte, Deep One"})
    t.answer("BG", "Avatar").answer("GC", "Deep One")
    assert (t.units("GC", GHOORIC), t.gate(POLAR), t["BG"].power) == ({"Deep One": 1}, "GC", 7)
    assert t.until("BG", "action").offers("Capture", POLAR)


@pytest.mark.rule("BG-05")
def test_example_avatar_empties_a_gate_whatever_guards_it():
    t = table(
        {
            GHOORIC: f"BG: {SHUB}, Ghoul",
            POLAR: "GC: Gate, Acolyte, Cthulhu",
            XAX: "BG: Ghoul",
            KNATH: "YS: Hastur",
        }
    )
    assert targets(t, "Avatar") == {POLAR, XAX}
    assert t.answer("BG", "Avatar", POLAR).gate(POLAR) == "abandoned"


@pytest.mark.parametrize(
    ("areas", "met"),
    [
        pytest.param(3, 0, marks=pytest.mark.rule("BG-07")),
        pytest.param(4, 1, marks=pytest.mark.rule("BG-07")),
        pytest.param(5, 1, marks=pytest.mark.rule("BG-08")),
        pytest.param(6, 2, marks=pytest.mark.rule("BG-08")),
        pytest.param(7, 2, marks=pytest.mark.rule("BG-09")),
        pytest.param(8, 3, marks=pytest.mark.rule("BG-09")),
    ],
)
def test_spreading_fills_three_slots(areas, met):
    units = ["BG: Ghoul", "BG: Dark Young"] + ["BG: Acolyte"] * 6
    t = table(dict(zip(SPREAD[:areas], units)))
    assert t["BG"].met == ["four-areas", "six-areas", "eight-areas"][:met]


@pytest.mark.rule("BG-10", "CW-81")
def test_sharing_areas_with_every_enemy_pays_power_per_enemy():
    forces = {XAX: "BG: 2 Ghouls | GC: Acolyte | CC: Acolyte", KNATH: "YS: Acolyte"}
    t = table(forces)
    assert t["BG"].met == []
    move(t, "BG", ("Ghoul", XAX, KNATH))
    assert (t["BG"].met, t["BG"].power) == (["share-areas"], 10)


@pytest.mark.rule("BG-10")
def test_an_enemy_with_nothing_on_the_map_blocks_the_slot():
    assert table({XAX: "BG: Ghoul | GC: Acolyte"})["BG"].met == []


@pytest.mark.rule("BG-11", "CW2-02")
def test_giving_up_two_cultists_is_free_but_pays_a_lone_opponent():
    t = table({XAX: "BG: 3 Acolytes"}, seats="BG GC").answer("BG", "Give up two")
    assert (t["BG"].met, t["BG"].power, t.pool("BG", "Acolyte")) == (["two-cultists"], 8, 5)
    assert t["GC"].doom == 2


@pytest.mark.rule("BG-13")
@pytest.mark.parametrize(("also", "prices"), [(SHUB, [0, 1, 2, 1]), ("Acolyte", [1, 2, 3, 1])])
def test_thousand_young_discounts_monsters_while_she_is_in_play(also, prices):
    t = table({XAX: f"BG: Gate, Acolyte, {also}"}, BG={"books": ["The Thousand Young"]})
    names = ("Summon Ghoul", "Summon Fungi", "Summon Dark Young", "Recruit")
    assert [cost(t, name) for name in names] == prices


@pytest.mark.rule("BG-14")
def test_a_frenzied_cultist_may_battle_but_not_capture():
    t = table({XAX: "BG: Acolyte | GC: Acolyte"}, BG={"books": ["Frenzy"]})
    assert t.offers("Battle", "1 die against 0")
    assert not t.offers("Capture")


@pytest.mark.rule("BG-15", "BG-16")
def test_ghouls_pain_both_sides_of_a_strangers_battle_and_stay():
    t = table(
        {METHANE: "GC: 3 Deep Ones | CC: 3 Acolytes | BG: Ghoul", GHOORIC: "BG: Ghoul"},
        BG={"books": ["Necrophagy"], "power": 0, "met": ["share-areas"]},
        dice=MISSES,
    )
    t.answer("GC", "Battle Crawling").answer("BG", GHOORIC).answer("BG", "Ghoul")
    t.answer("GC", XAX).answer("GC", XAX).answer("CC", KNATH).answer("CC", KNATH)
    left = [t.units(code, METHANE) for code in ("GC", "CC", "BG")]
    assert left == [{"Deep One": 1}, {"Acolyte": 1}, {"Ghoul": 2}]


@pytest.mark.rule("BG-15")
def test_a_ghoul_that_fought_brings_no_necrophagy():
    forces = {METHANE: "GC: Deep One | BG: Ghoul"}
    t = table(forces, BG={"books": ["Necrophagy"]}, dice=MISSES).answer("GC", "Battle")
    assert t.topic == "action"


@pytest.mark.rule("BG-15", "BG-16")
def test_example_the_hidden_ghoul():
    t = table(
        {METHANE: "CC: Flying Polyp | BG: Dark Young, Ghoul"},
        CC={"books": ["Invisibility"]},
        BG={"books": ["Necrophagy"]},
        dice=MISSES,
    )
    t.answer("CC", "Battle").answer("CC", "Ghoul").answer("BG", "Ghoul")
    t.answer("CC", XAX).answer("BG", KNATH)
    assert (t.units("BG", METHANE), t.units("BG", KNATH)) == ({"Ghoul": 1}, {"Dark Young": 1})


def ghroth(face, forces, **keys):
    """With four Fungi in three areas."""
    fungi = {XAX: f"BG: 2 {FUNGI}", KNATH: f"BG: {FUNGI}", TOXIN: f"BG: {FUNGI}"}
    t = table(fungi | forces, BG={"books": ["Ghroth"]}, dice=[face], **keys)
    return t.answer("BG", "Ghroth")


def disagree(t):
    while t.topic == "Ghroth":
        t.answer(t.asked, "Nothing")
    return t


@pytest.mark.rule("BG-17")
def test_enemies_share_out_ghroths_toll_and_pick_the_figures():
    t = ghroth(3, {POLAR: "GC: Gate, 2 Acolytes", METHANE: "CC: 3 Acolytes"})
    t.answer("GC", "Pledge 1").answer("CC", "Pledge 2").answer("GC", "Acolyte")
    assert (t.gate(POLAR), t.pool("GC", "Acolyte"), t.pool("CC", "Acolyte")) == ("GC", 5, 5)
    assert t["BG"].power == 6
    assert t.until("BG", "action").offers("Ghroth")


@pytest.mark.rule("BG-17")
def test_failing_agreement_she_sets_the_shares():
    t = ghroth(2, {POLAR: "GC: 2 Acolytes", METHANE: "CC: 3 Acolytes"})
    disagree(t)
    t.answer("BG", "Great Cthulhu").answer("BG", "Great Cthulhu")
    assert (t.units("GC", POLAR), t.units("CC", METHANE)) == ({}, {"Acolyte": 3})


@pytest.mark.rule("BG-17", "BG-22")
def test_too_few_cultists_on_the_map_all_go_and_the_submerged_stay():
    t = ghroth(3, {POLAR: "GC: Acolyte", "Submerged": "GC: 3 Acolytes", METHANE: "CC: Acolyte"})
    assert (t.pool("GC", "Acolyte"), t.pool("CC", "Acolyte")) == (3, 6)


@pytest.mark.rule("BG-22")
def test_a_submerged_cultist_may_be_given_but_not_demanded():
    forces = {"Submerged": "GC: Acolyte", METHANE: "CC: 3 Acolytes"}
    assert ghroth(1, forces).answer("GC", "Pledge 1").units("GC", "Submerged") == {}
    t = disagree(ghroth(1, forces))
    assert (t.units("GC", "Submerged"), t.units("CC", METHANE)) == ({"Acolyte": 1}, {"Acolyte": 2})


@pytest.mark.rule("BG-18", "CW-37")
def test_a_failed_ghroth_places_anybodys_acolyte_anywhere():
    t = ghroth(4, {POLAR: "GC: 6 Acolytes", GHOORIC: "Gate"})
    assert t.labels == ["Black Goat", "Crawling Chaos"]
    t.answer("BG", "Crawling Chaos").answer("BG", GHOORIC)
    assert (t.units("CC", GHOORIC), t.gate(GHOORIC)) == ({"Acolyte": 1}, "abandoned")


@pytest.mark.rule("BG-18", "CW-85")
def test_ghroth_may_be_tried_with_every_pool_empty():
    t = table(
        {XAX: "BG: 6 Acolytes", POLAR: "GC: 6 Acolytes | CC: 6 Acolytes"}, BG={"books": ["Ghroth"]}
    )
    assert (t.answer("BG", "Ghroth").asked, t["BG"].power) == ("GC", 6)


@pytest.mark.rule("CW2-12")
@pytest.mark.parametrize(
    ("face", "left"), [pytest.param(3, 4, marks=pytest.mark.rule("BG-24")), (4, 6)]
)
def test_two_players_halve_the_toll_but_judge_by_the_full_roll(face, left):
    assert ghroth(face, {POLAR: "GC: 6 Acolytes"}, seats="BG GC").units("GC", POLAR) == {
        "Acolyte": left
    }


@pytest.mark.rule("BG-20")
def test_red_sign_dark_young_build_hold_and_earn_but_are_no_cultists():
    forces = {XAX: "BG: Dark Young | GC: Cthulhu"}
    assert not table(forces).offers("Build Gate")
    t = table(forces, BG={"books": [RED_SIGN], "power": 3}).answer("BG", "Build Gate")
    assert (t.gate(XAX), t.asked, t.offers("Capture")) == ("BG", "GC", False)
    assert t.until("BG", "action").gathered("BG") == 3


@pytest.mark.rule("BG-21")
def test_blood_sacrifice_is_once_a_doom_phase_and_abandons_the_gate_at_once():
    t = table(
        {XAX: f"BG: Gate, 2 Acolytes, {SHUB}"}, BG={"books": ["Blood Sacrifice"]}, phase="doom"
    )
    t.answer("BG", "Blood Sacrifice", "on the Gate")
    assert (len(t["BG"].signs), t.gate(XAX)) == (1, "abandoned")
    assert t.offers("Ritual", "0 Doom")
    assert not t.offers("Blood Sacrifice")


@pytest.mark.rule("BG-21")
def test_blood_sacrifice_needs_shub_niggurath():
    t = table({XAX: "BG: Acolyte"}, BG={"books": ["Blood Sacrifice"]}, phase="doom")
    assert SHUB in t.why_not("Blood Sacrifice")


@pytest.mark.rule("BG-03")
def test_two_cultists_are_enough_for_shub_niggurath():
    t = table({XAX: "BG: Gate, Acolyte", POLAR: "BG: Acolyte"})
    play(t, "BG: Awaken; BG: on the Gate")
    assert (t.units("BG", XAX), t.pool("BG", "Acolyte")) == ({SHUB: 1}, 6)


@pytest.mark.rule("BG-11")
def test_two_cultists_are_enough_for_the_slot_and_no_monster_stands_in():
    t = table({XAX: "BG: 2 Acolytes, Ghoul"}).answer("BG", "Give up two")
    assert (t.units("BG", XAX), t["BG"].met) == ({"Ghoul": 1}, ["two-cultists"])


@pytest.mark.rule("BG-15")
def test_necrophagy_may_be_declined():
    areas = {XAX: "GC: Deep One | CC: Acolyte", POLAR: "BG: Ghoul"}
    t = play(table(areas, BG={"books": ["Necrophagy"]}, dice=MISSES), "GC: Battle; BG: Done")
    assert (t.topic, t.units("BG", POLAR), remarks(t)) == ("action", {"Ghoul": 1}, [])


@pytest.mark.rule("BG-17")
@pytest.mark.parametrize(("face", "topic"), [(2, "Ghroth"), (3, "action")])
def test_there_is_a_bargain_only_if_some_cultist_will_be_spared(face, topic):
    assert ghroth(face, {POLAR: "GC: Acolyte", METHANE: "CC: 2 Acolytes"}).topic == topic


@pytest.mark.rule("BG-17")
def test_she_cannot_demand_more_cultists_than_an_enemy_has():
    t = disagree(ghroth(3, {POLAR: "GC: Acolyte", METHANE: "CC: 3 Acolytes"}))
    t.answer("BG", "Great Cthulhu")
    assert (t.units("GC", POLAR), t.units("CC", METHANE)) == ({}, {"Acolyte": 1})


@pytest.mark.rule("BG-24")
def test_the_one_enemy_with_cultists_pays_without_a_bargain():
    t = ghroth(2, {POLAR: "GC: 3 Acolytes", METHANE: "CC: Nightgaunt"})
    assert (t.units("GC", POLAR), t.topic, remarks(t)) == ({"Acolyte": 1}, "action", [])


@pytest.mark.rule("BG-20")
@pytest.mark.parametrize(("unit", "builds"), [("Acolyte", True), (FUNGI, False)])
def test_the_red_sign_changes_no_other_units_hold_on_gates(unit, builds):
    assert table({XAX: f"BG: {unit}"}, BG={"books": [RED_SIGN]}).offers("Build Gate") == builds


@pytest.mark.rule("BG-20")
def test_dark_young_earn_for_black_goat_alone():
    t = table({XAX: "BG: 2 Dark Young"}, BG={"books": [RED_SIGN]}, phase="gather")
    assert (t.gathered("BG"), t.gathered("GC")) == (2, 0)
