import pytest

from game.core.questions import Standing
from tests.wars.factions.sheets import NEUTRALS, areas_of, only, play
from tests.wars.scenario import (
    AMMONIA,
    BADLANDS,
    EMERALD,
    EMPTINESS,
    GHOORIC,
    KNATH,
    LAB,
    METHANE,
    NITROGEN,
    OVERLOOK,
    OXYGEN,
    POLAR,
    POSTERN,
    STEPPES,
    TOXIN,
    WASTES,
    WEST_SLIME,
    XAX,
    new_table,
    table,
)

rule = pytest.mark.rule
BEYOND, CURSE = "The Beyond One", "Dread Curse of Azathoth"
FAVORED, SPAWN = "The Million Favored Ones", "Spawn of Yog-Sothoth"
MISSES = [1] * 30


def gates(n):
    areas = [METHANE, POLAR, OXYGEN, XAX, KNATH, EMPTINESS, WASTES, STEPPES, TOXIN, LAB, GHOORIC]
    return dict.fromkeys(areas[:n], "Gate")


@rule("EX-01", "EX-02", "SL-01")
def test_the_four_set_up_in_order():
    t = new_table("OW WW AN SL")
    assert t.units("SL", OXYGEN) == {"Acolyte": 6}
    t.answer("AN", XAX).answer("WW", POLAR).answer("OW", METHANE)
    for code, area in {"OW": METHANE, "WW": POLAR, "AN": XAX, "SL": OXYGEN}.items():
        assert (t[code].power, t.units(code, area), t.gate(area)) == (8, {"Acolyte": 6}, code)


@rule("OW-01", "OW-02", "YUG-04")
def test_opener_places_last_in_any_empty_area_without_the_chevron():
    t = new_table("OW WW AN SL").answer("AN", XAX).answer("WW", POLAR)
    assert t.asked == "OW"
    assert {AMMONIA, METHANE, WEST_SLIME, KNATH} <= set(t.labels)
    assert not {OXYGEN, XAX, POLAR, LAB, OVERLOOK, POSTERN, EMERALD} & set(t.labels)


@rule("OW-03")
def test_the_beyond_one_carries_off_an_enemy_gate_and_its_cultist():
    t = table({XAX: "OW: Abomination, Mutant | BG: Gate, Acolyte, 2 Ghouls", POLAR: "Gate"})
    assert not t.offers(BEYOND, "Mutant")
    assert not {XAX, POLAR} & areas_of(t, BEYOND)
    t.answer("OW", BEYOND, BADLANDS)
    assert (t.units("OW", BADLANDS), t.units("BG", BADLANDS)) == (
        {"Abomination": 1},
        {"Acolyte": 1},
    )
    assert (t.units("OW", XAX), t.units("BG", XAX)) == ({"Mutant": 1}, {"Ghoul": 2})
    assert (t.gate(XAX), t.gate(BADLANDS), t["OW"].power) == (None, "BG", 7)


@rule("OW-04")
@pytest.mark.parametrize("god", ["GC: Cthulhu", pytest.param("Watcher", marks=rule("YUG-106"))])
def test_any_enemy_god_forbids_the_beyond_one(god):
    t = table({XAX: f"OW: Abomination | CC: Gate, Acolyte | {god}"})
    assert not t.offers(BEYOND)
    assert "Great Old One" in t.why_not(BEYOND)


@rule("OW-04")
def test_yog_sothoth_is_no_cargo_and_no_obstacle():
    t = table({XAX: "OW: Yog-Sothoth", POLAR: "OW: Abomination | Gate"})
    assert not t.offers(BEYOND, "Yog-Sothoth")
    t.answer("OW", BEYOND, f"to {XAX}")
    assert t.gate(XAX) == "abandoned"


@rule("OW-28", "YUG-26")
def test_only_the_cylinder_on_the_gate_rides_with_it():
    t = table({XAX: "OW: Gate, 2 Brain Cylinders, Abomination"})
    t.answer("OW", BEYOND, POLAR)
    assert (t.units("OW", XAX), t.gate(POLAR)) == ({"Brain Cylinder": 1}, "OW")


@rule("OW-05", "OW-15", "CW2-03")
def test_yog_sothoth_replaces_a_spawn():
    t = table({XAX: f"OW: {SPAWN}", POLAR: "OW: Gate, Acolyte, Abomination"}, seats="OW CC")
    assert areas_of(t, "Awaken Yog-Sothoth") == {XAX}
    t.answer("OW", "Awaken Yog-Sothoth")
    assert (t.units("OW", XAX), t.pool("OW", SPAWN)) == ({"Yog-Sothoth": 1}, 2)
    assert (t["OW"].power, t["OW"].met, t["CC"].doom) == (2, ["yog-sothoth"], 0)


@rule("OW-06")
def test_yog_sothoth_counts_only_faction_gods():
    t = table(
        {
            XAX: "OW: Yog-Sothoth | GC: Acolyte",
            "Submerged": "GC: Cthulhu",
            WASTES: "YS: King in Yellow, Hastur, Father Dagon",
            POSTERN: "Watcher",
        },
        options=NEUTRALS,
        dice=MISSES,
    )
    t.answer("OW", "Battle")
    assert t.dice_rolled["OW"] == 6


@rule("OW-06", "CW2-13")
def test_with_no_enemy_god_yog_sothoth_has_no_dice_unless_two_play():
    areas = {XAX: "OW: Yog-Sothoth | CC: Acolyte"}
    assert not table(areas).offers("Battle")
    assert table(areas, seats="OW CC").offers("Battle", "4 dice")


@rule("OW-07")
def test_yog_sothoth_is_a_gate_beside_which_another_may_stand():
    t = table({XAX: "OW: Yog-Sothoth, Acolyte"})
    assert areas_of(t, "Summon Mutant") == {XAX}
    t.answer("OW", "Build Gate").until("OW", "doom")
    assert (t.gathered("OW"), t["OW"].doom) == (5, 2)


@rule("OW-07", "OW-26")
def test_dragon_descending_doubles_one_ritual():
    areas = {XAX: "OW: Gate, Acolyte, Yog-Sothoth", POLAR: "OW: Gate, Acolyte"}
    t = table(areas, phase="doom", OW=only("OW", "Dragon Descending", doom=10))
    assert t["OW"].doom == 13
    t.answer("OW", "Ritual").answer("OW", "Dragon Descending")
    assert (t["OW"].doom, len(t["OW"].signs), t["OW"].power) == (19, 1, 3)


@rule("OW-26")
def test_dragon_descending_works_once():
    areas = {XAX: "OW: Gate, 6 Acolytes"}
    t = table(areas, phase="doom-turn", OW=only("OW", "Dragon Descending"))
    t.answer("OW", "Ritual").answer("OW", "Dragon Descending")
    t.until("OW", "doom").answer("OW", "Ritual")
    assert (t["OW"].doom, len(t["OW"].books)) == (2 + 1 + 1, 6)
    assert t.topic != "Dragon Descending"


@rule("OW-08", "OW-27")
def test_cthulhu_takes_yog_sothoth_for_a_gate():
    t = table({NITROGEN: "GC: Acolyte | OW: Yog-Sothoth"}, GC=only("GC", "Y'ha Nthlei", power=10))
    t.answer("GC", "Awaken Cthulhu").until("GC", "doom")
    assert t.gathered("GC") == 2


@rule("OW-08", "IGO-04")
def test_yog_sothoth_is_not_both_god_and_gate_for_an_independent():
    assert not table({XAX: "OW: Yog-Sothoth"}, options=NEUTRALS).offers("Awaken Bokrug")
    assert table({XAX: "OW: Gate, Acolyte, Yog-Sothoth"}, options=NEUTRALS).offers("Awaken Bokrug")


@rule("OW-09", "YUG-10", "YUG-11")
def test_yog_sothoth_in_the_laboratory_gives_surgery():
    assert table({LAB: "OW: Yog-Sothoth, Acolyte"}).offers("Surgery")
    shared = {LAB: "OW: Yog-Sothoth, Acolyte | CC: Gate, Acolyte"}
    assert table(shared).offers("Surgery")
    assert table(shared, turn="CC").offers("Surgery")


@rule("OW-09", "YUG-40", "YUG-41")
@pytest.mark.parametrize(
    ("beside", "holder"), [("", "OW"), ("Gate", "OW"), ("CC: Gate, Acolyte", "CC")]
)
def test_yog_sothoth_commands_the_slimes_unless_another_holds_the_gate(beside, holder):
    t = table({OVERLOOK: f"OW: Yog-Sothoth | {beside}", WEST_SLIME: "Slime Mold"})
    assert t.units(holder, WEST_SLIME) == {"Slime Mold": 1}


@rule("OW-09", "YUG-61", "YUG-62", "YUG-63")
def test_yog_sothoth_on_the_pyramid_yields_three():
    areas = {
        POSTERN: "OW: Gate, 3 Acolytes, Yog-Sothoth",
        XAX: "OW: Gate, Acolyte",
        EMERALD: "Gate",
    }
    assert table(areas, phase="gather").gathered("OW") == 13


@rule("OW-09", "YUG-74")
def test_yog_sothoth_on_the_pyramid_can_wake_the_watcher():
    t = table({EMERALD: "OW: Yog-Sothoth"}, phase="doom-end", dice=[2], OW=only("OW"))
    assert "The Watcher awakens" in t.log


@rule("OW-10")
def test_the_eighth_gate_counts_whoever_builds_it_but_not_one_in_slumber():
    areas = {BADLANDS: "CC: Acolyte | OW: Yog-Sothoth", "Cursed Slumber": "SL: Gate, Acolyte"}
    t = table(areas | gates(6))
    assert t["OW"].met == []
    t.answer("CC", "Build Gate")
    assert (t["OW"].met, t.asked, t.topic) == (["eight-gates"], "OW", "book")


@pytest.mark.parametrize(
    ("seats", "needed"),
    [
        pytest.param("OW CC", 10, marks=rule("CW2-13")),
        pytest.param("OW CC BG", 10, marks=rule("OW-11", "EX-03")),
        pytest.param("OW CC BG YS", 12, marks=rule("OW-11", "EX-03")),
    ],
)
def test_the_second_gate_count_depends_on_the_players(seats, needed):
    t = table({BADLANDS: "OW: Acolyte"} | gates(needed - 1), seats=seats)
    t.answer("OW", "Channel Power")
    assert t["OW"].met == ["eight-gates"]
    t.answer("OW", "Build Gate")
    assert t["OW"].met == ["eight-gates", "twelve-gates"]


@rule("OW-12")
def test_units_at_two_enemy_gates():
    t = table(
        {
            XAX: "OW: 2 Mutants | CC: Gate, Acolyte",
            KNATH: "OW: Mutant | Gate",
            METHANE: "CC: Gate, Acolyte",
        }
    )
    assert t["OW"].met == []
    t.answer("OW", "Move", f"in {XAX}", f"to {METHANE}").answer("OW", "Done")
    assert t["OW"].met == ["enemy-gates"]


@rule("OW-13")
def test_a_devoured_unit_is_lost_in_battle_but_a_captive_is_not():
    areas = {XAX: "GC: Cthulhu | OW: Acolyte"}
    assert table(areas).answer("GC", "Capture")["OW"].met == []
    assert table(areas).answer("GC", "Battle").answer("GC", "Devour")["OW"].met == ["lose-a-unit"]


@rule("OW-14")
@pytest.mark.parametrize(
    ("other", "met"),
    [
        ("GC: Cthulhu", True),
        pytest.param("Watcher", True, marks=rule("OW-27", "YUG-107")),
        ("GC: Starspawn", False),
    ],
)
def test_yog_sothoth_meets_another_god(other, met):
    assert ("gods-meet" in table({XAX: f"OW: Yog-Sothoth | {other}"})["OW"].met) == met


@rule("OW-16", "OW-28")
def test_they_break_through_at_any_gate_on_the_map():
    areas = {XAX: "OW: Acolyte", POLAR: "Gate", METHANE: "CC: Gate, Acolyte"}
    areas |= {"Cursed Slumber": "SL: Gate, Acolyte"}
    sheet = only("OW", "They Break Through", cards=["Dhole"])
    t = table(areas, OW=sheet, options=NEUTRALS)
    assert areas_of(t, "Summon Mutant") == {POLAR, METHANE}
    assert "Gate" in t.why_not("Summon Dhole")
    t.answer("OW", "Summon Mutant", METHANE)
    assert (t.units("OW", METHANE), t.gate(METHANE), t["OW"].power) == ({"Mutant": 1}, "CC", 6)


@rule("OW-17", "OW-18")
def test_survivors_are_promoted_once_each_as_the_pool_allows():
    t = table(
        {XAX: "OW: Gate, Acolyte, Mutant | CC: Acolyte", POLAR: "OW: 3 Mutants"},
        OW=only("OW", FAVORED),
        dice=MISSES,
    )
    t.answer("OW", "Battle")
    assert not t.offers("Acolyte")
    t.answer("OW", "Promote Mutant").answer("OW", "Promote Acolyte")
    assert t.topic != FAVORED
    assert t.units("OW", XAX) == {"Mutant": 1, "Abomination": 1}
    assert (t.gate(XAX), t["OW"].power) == ("abandoned", 7)


@rule("OW-17", "OW-18", "YUG-20")
def test_a_pained_spawn_becomes_every_pooled_mutant_where_it_retreated():
    t = table(
        {XAX: f"CC: Flying Polyp | OW: {SPAWN}, Brain Cylinder", POLAR: "OW: Mutant"},
        OW=only("OW", FAVORED),
        dice=[4, *MISSES],
    )
    t.answer("CC", "Battle").answer("OW", METHANE)
    assert t.labels == [f"Promote {SPAWN} in {METHANE}", "Done"]
    t.answer("OW", "Promote")
    assert t.units("OW", METHANE) == {"Mutant": 3}


@rule("OW-19", "OW-25")
def test_channel_power_rerolls_the_misses_and_dragon_ascending_may_pay_for_more():
    t = table(
        {XAX: f"OW: {SPAWN} | CC: 2 Acolytes"},
        OW=only("OW", "Channel Power", "Dragon Ascending", power=2),
        dice=[6, 1, 2, 4, 3, 6],
    )
    t.answer("OW", "Battle").answer("OW", "Channel Power", "2 misses")
    assert not t.offers("Channel Power")
    t.answer("OW", "Dragon Ascending", "Crawling Chaos").answer("OW", "Channel Power", "1 miss")
    assert "2 Kills and 1 Pain" in t.log
    assert (t["OW"].power, t.units("CC", XAX)) == (7, {})


@rule("OW-20", "OW-21")
def test_the_curse_is_shared_by_opener_and_assigned_by_its_victims():
    t = table(
        {
            POLAR: f"OW: 2 Abominations, {SPAWN}, Mutant",
            METHANE: "CC: Gate, Acolyte, Nightgaunt | BG: Ghoul, Acolyte",
            XAX: "OW: Acolyte",
        },
        OW=only("OW", CURSE),
        dice=[6, 5, 3],
    )
    assert areas_of(t, CURSE) == {METHANE}
    t.answer("OW", CURSE, "3 dice").answer("OW", "Black Goat").answer("BG", "Ghoul")
    t.answer("OW", "Crawling Chaos").answer("CC", "Acolyte").answer("OW", XAX)
    assert (t.units("BG", METHANE), t.units("CC", XAX)) == ({"Acolyte": 1}, {"Acolyte": 1})
    assert (t.gate(METHANE), t["OW"].power) == ("abandoned", 6)


@rule("OW-20", "CW2-12")
def test_the_curse_needs_dice_and_two_players_halve_them():
    sheet = only("OW", CURSE)
    assert not table({XAX: "OW: Mutant | CC: Acolyte"}, OW=sheet).offers(CURSE)
    duel = table({XAX: "OW: 3 Abominations | CC: Acolyte"}, OW=sheet, seats="OW CC")
    assert duel.offers(CURSE, "2 dice")


@rule("OW-22", "WW-08", "AN-14")
def test_the_curse_is_no_battle_but_ongoing_effects_apply():
    t = table(
        {POLAR: "OW: 3 Abominations", XAX: "WW: Rhan-Tegoth | AN: Yothan | SL: Wizard"},
        OW=only("OW", CURSE),
        WW=only("WW", "Cannibalism"),
        AN=only("AN", "Extinction"),
        SL=only("SL", "Energy Nexus"),
        dice=[6, 6, 6],
    )
    t.answer("OW", CURSE)
    assert (t.game.at(t.place(XAX)), t.pool("AN", "Yothan")) == ([], 2)
    assert "Rhan-Tegoth is Killed" in t.log
    assert (t.asked, t.topic) == ("WW", "action")


@rule("OW-23", "YUG-28", "YUG-60")
def test_the_curse_spares_what_nobody_commands_and_cannot_pain_a_cylinder():
    areas = {POLAR: "OW: 3 Abominations", XAX: "Watcher", WEST_SLIME: "Slime Mold"}
    areas |= {METHANE: "CC: 2 Brain Cylinders | Slime Mold"}
    t = table(areas, OW=only("OW", CURSE), dice=[6, 4, 4])
    assert areas_of(t, CURSE) == {METHANE}
    t.answer("OW", CURSE)
    assert (t.units("CC", METHANE), t.units("", METHANE)) == (
        {"Brain Cylinder": 1},
        {"Slime Mold": 1},
    )


@rule("OW-24", "OW-25", "WW-04")
def test_dragon_ascending_on_a_hibernator_keeps_the_phase_going_once():
    sheet = only("OW", "Dragon Ascending")
    t = table(OW=sheet, WW=only("WW", power=9, resting=True), power=0, reactions=True)
    assert t.question.standing is Standing.PRESSING
    t.answer("OW", "Dragon Ascending")
    assert (t["OW"].power, t["WW"].power, t.asked, t.state.phase) == (9, 9, "OW", "turn")
    t.answer("OW", "Recruit Acolyte", XAX)
    assert not t.offers("Dragon Ascending")


@rule("OW-24")
def test_dragon_ascending_can_tie_for_first_player():
    areas = {XAX: "OW: Acolyte", METHANE: "CC: Gate, 6 Acolytes"}
    t = table(areas, OW=only("OW", "Dragon Ascending"), phase="gather", first="CC", reactions=True)
    t.answer("OW", "Dragon Ascending")
    assert (t.asked, t.labels) == ("CC", ["Opener of the Way", "Crawling Chaos"])


@rule("OW-26", "TT-06")
def test_sycophancy_takes_its_doom_after_the_doubling():
    areas = {XAX: "OW: Gate, Acolyte, Yog-Sothoth", POLAR: "TT: Acolyte"}
    t = table(areas, phase="doom-turn", OW=only("OW", "Dragon Descending"), TT=only("TT"))
    t.answer("OW", "Ritual").answer("OW", "Dragon Descending").answer("OW", "less")
    assert t["OW"].doom == 3


@rule("OW-29", "OW-16")
def test_opener_and_the_moon():
    areas = {"Moon": f"OW: {SPAWN} | BB: Earth Cat", XAX: "OW: Abomination | Gate"}
    t = table(areas, OW=only("OW", "They Break Through"))
    assert not t.offers(BEYOND, "Moon")
    assert "Moon" in areas_of(t, "Summon Mutant")
    t.answer("OW", "Awaken Yog-Sothoth")
    assert sorted(t.game.gates_in(t.place("Moon"))) == [t.seat("OW"), t.seat("BB")]


@rule("OW-02", "AN-01")
@pytest.mark.parametrize("seats", ["AN OW CC", "OW AN CC"])
def test_neither_opener_nor_the_ancients_lifts_or_shares_the_others_limits(seats):
    t = new_table(seats)
    assert not t.offers(POLAR)
    t.answer("AN", XAX)
    assert (t.offers(POLAR), t.offers(LAB)) == (True, False)


@rule("OW-02")
def test_the_chevron_is_shut_to_opener_alone():
    assert table(DS={}, OW={}).offers("Psychosis", LAB)


@rule("OW-01")
def test_off_yuggoth_opener_may_start_at_the_chevron():
    t = new_table("OW CC GC", board="starter-wars")
    assert "chevron" in {t.game.areas[move.area].glyph for move in t.moves()}


@rule("OW-13")
def test_the_enemys_loss_in_a_battle_is_not_openers():
    t = table({XAX: "OW: Mutant | CC: Acolyte"}, dice=[6]).answer("OW", "Battle")
    assert (t.units("CC", XAX), t["OW"].met) == ({}, [])


@rule("OW-14")
def test_one_of_its_gods_beside_an_enemys_is_enough():
    areas = {XAX: "OW: Bokrug | GC: Cthulhu, Acolyte", POLAR: "OW: Yog-Sothoth"}
    assert table(areas, options=NEUTRALS)["OW"].met == ["gods-meet"]


@rule("OW-16")
def test_they_break_through_in_the_first_area_of_the_map_too():
    t = table({BADLANDS: "Gate"}, OW=only("OW", "They Break Through"))
    assert areas_of(t, "Summon Mutant") == {BADLANDS}


@rule("OW-17")
def test_an_abomination_becomes_one_spawn_and_the_rest_may_stay_as_they_are():
    t = table({XAX: "OW: Abomination, Acolyte | CC: Acolyte"}, OW=only("OW", FAVORED), dice=MISSES)
    t.answer("OW", "Battle")
    assert t.labels == ["Promote Acolyte", "Promote Abomination", "Done"]
    assert play(t, "OW: Abomination; OW: Done").units("OW", XAX) == {SPAWN: 1, "Acolyte": 1}


@rule("OW-19")
def test_channel_power_may_be_declined_and_offers_no_dragon_that_it_lacks():
    t = table({XAX: "OW: Mutant | CC: Acolyte"}, OW=only("OW", "Channel Power"), dice=[1])
    assert t.answer("OW", "Battle").labels == ["Channel Power, roll 1 miss again", "Keep the dice"]
    assert (t.answer("OW", "Keep")["OW"].power, t.state.dice.used) == (7, 1)


def cursed(victims, *roll):
    areas = {POLAR: f"OW: {len(roll)} Abominations", XAX: victims}
    return table(areas, OW=only("OW", CURSE), dice=roll).answer("OW", CURSE)


@rule("OW-21")
def test_with_a_kill_for_every_unit_nobody_is_asked():
    t = cursed("CC: Acolyte | BG: Ghoul", 6, 6)
    assert (t.topic, t.game.at(t.place(XAX))) == ("action", [])


@rule("OW-21")
def test_a_faction_takes_no_more_results_than_it_has_units():
    t = cursed("CC: Acolyte, Nightgaunt | BG: Ghoul, Acolyte", 6, 6, 6)
    play(t, "OW: Crawling Chaos; OW: Crawling Chaos; BG: Ghoul")
    assert (t.units("CC", XAX), t.units("BG", XAX)) == ({}, {"Acolyte": 1})


@rule("OW-21")
def test_the_curse_leaves_openers_own_units_alone():
    t = cursed("CC: Acolyte | OW: Mutant", 6, 6)
    assert (t.units("CC", XAX), t.units("OW", XAX)) == ({}, {"Mutant": 1})


@rule("OW-26")
@pytest.mark.parametrize(("who", "areas"), [("CC", {XAX: "CC: Gate, Acolyte"}), ("OW", {})])
def test_dragon_descending_is_not_asked_for_anothers_ritual_or_one_without_doom(who, areas):
    t = table(areas, OW=only("OW", "Dragon Descending"), BG={}, CC={}, phase="doom-turn", turn=who)
    assert t.answer(who, "Ritual").topic == "doom"


@rule("OW-26")
def test_dragon_descending_may_be_kept_for_later():
    t = table({XAX: "OW: Gate, Acolyte"}, OW=only("OW", "Dragon Descending"), phase="doom-turn")
    play(t, "OW: Ritual; OW: No")
    assert (t["OW"].doom, "dragon-descending" in t["OW"].spent) == (1, False)


@rule("OW-21")
def test_a_unit_that_the_curse_kills_takes_no_pain():
    t = cursed("CC: Acolyte", 6, 4)
    assert (t.topic, t.pool("CC", "Acolyte")) == ("action", 6)
