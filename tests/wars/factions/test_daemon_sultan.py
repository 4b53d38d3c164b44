import pytest

from game.wars.factions.daemon_sultan import Demand
from game.wars.model.pieces import PIECES
from game.wars.model.state import POWER
from tests.wars.factions.sheets import only, play
from tests.wars.scenario import (
    EMERALD,
    EMPTINESS,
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
    WEST_SLIME,
    XAX,
    new_table,
    table,
)
from tests.wars.stories import MISSES, cost, faces, targets

THESIS, ANTITHESIS, SYNTHESIS = "Avatar Thesis", "Avatar Antithesis", "Avatar Synthesis"
ALL, MOON, HELD = {"books": 6}, "Moon", "DS: Chaos Gate, Acolyte"
NEUTRALS = {"neutrals": "on"}


def gate_name(t, area):
    return PIECES[t.game.gate_at(t.place(area)).piece].name


def sultan(marker=0, **sheet):
    return {"marks": {"Azathoth": marker}, "awakened": [THESIS, ANTITHESIS], **ALL, **sheet}


@pytest.mark.rule("DS-01", "DS-02", "DS-03", "DS-35")
def test_it_starts_from_nothing_where_its_first_acolyte_appears():
    t = new_table("DS YS SL").answer("DS", "Sleeper next")
    assert (t["DS"].power, t["DS"].start, t.game.mapped(0)) == (4, None, [])
    assert {LAB, OVERLOOK, POSTERN} < targets(t, "Psychosis")
    t.answer("DS", f"Psychosis in {LAB}").until("DS", "action")
    assert LAB not in targets(t, "Psychosis") and OXYGEN not in targets(t, "Psychosis")
    t.answer("DS", f"Psychosis in {XAX}")
    assert (t["DS"].start, t["DS"].power) == (t.place(LAB), 4)


@pytest.mark.rule("DS-02")
def test_a_first_recruit_can_share_an_enemys_start_area():
    t = table({METHANE: "CC: Acolyte"}, seats="DS CC BG").answer("DS", "Recruit", METHANE)
    assert t["DS"].start == t["CC"].start


@pytest.mark.rule("DS-03", "DS-36")
def test_only_a_factions_unit_blocks_psychosis():
    areas = {XAX: "Gate", POLAR: "Watcher", WEST_SLIME: "Slime Mold", KNATH: "CC: Brain Cylinder"}
    open_to_it = targets(table(areas, seats="DS CC BG"), "Psychosis")
    assert open_to_it & set(areas) == {XAX, POLAR, WEST_SLIME}


@pytest.mark.rule("DS-05")
def test_sleeper_may_borrow_psychosis():
    t = table(SL={"borrowed": ["daemon-sultan"]}, DS={}).answer("SL", f"Psychosis in {XAX}")
    assert (t.units("SL", XAX), t["SL"].start) == ({"Acolyte": 1}, t.place(OXYGEN))
    assert t["DS"].start is None


@pytest.mark.rule("DS-04", "DS-27", "DS-34")
def test_a_book_turns_face_down_until_consummation_or_the_doom_phase():
    t = table({XAX: "DS: Acolyte", POLAR: "CC: Acolyte"}, DS=ALL, BG={"power": 0})
    assert not t.offers("Consummation")
    t.answer("DS", f"Chaos Gate in {XAX}").until("DS", "action")
    assert (t.gate(XAX), t.why_not("Chaos Gate")) == ("DS", "Face down until the Doom Phase.")
    t.answer("DS", "Consummation")
    assert XAX not in targets(t, "Chaos Gate")
    t.answer("DS", f"Chaos Gate in {POLAR}")
    assert (t.gate(POLAR), t["DS"].power, t.offers("Consummation")) == ("abandoned", 5, False)
    assert t.until("DS", "direction").until("DS", "action").offers("Chaos Gate")


@pytest.mark.rule("DS-27")
def test_there_are_three_chaos_gates_and_yog_sothoth_blocks_none():
    t = table({XAX: HELD, POLAR: HELD, KNATH: "OW: Yog-Sothoth"}, DS=ALL)
    assert KNATH in targets(t, "Chaos Gate")
    assert not targets(table({XAX: HELD, POLAR: HELD, KNATH: HELD}, DS=ALL), "Chaos Gate")


@pytest.mark.rule("DS-06", "DS-08")
def test_no_enemy_can_take_a_chaos_gate():
    t = table({XAX: HELD}, seats="GC DS BG", GC={"books": ["Dreams"]}).answer("GC", "Dreams")
    assert (t.units("GC", XAX), t.gate(XAX)) == ({"Acolyte": 1}, "abandoned")
    t = table({XAX: "BG: Dark Young | Chaos Gate"}, BG={"books": ["The Red Sign"]}, DS={})
    assert t.gate(XAX) == "abandoned"


@pytest.mark.rule("DS-06", "DS-07", "DS-24", "DS-37")
def test_chaos_gates_pay_as_gates_and_an_abandoned_one_turns_ordinary():
    t = table({EMERALD: HELD, XAX: "Chaos Gate"}, phase="gather")
    assert (t.gathered("DS"), t.gathered("GC"), t["DS"].met) == (5, 1, ["abandoned-gate"])
    t.until("DS", "doom")
    assert (gate_name(t, XAX), gate_name(t, EMERALD), t["DS"].doom) == ("Gate", "Chaos Gate", 1)
    assert table({EMERALD: HELD}, phase="gather")["DS"].met == []


@pytest.mark.rule("DS-09")
def test_they_break_through_summons_at_a_chaos_gate():
    t = table({XAX: HELD}, seats="OW DS CC", OW={"books": ["They Break Through"]})
    assert targets(t, "Summon Mutant") == {XAX}


@pytest.mark.rule("DS-10", "DS-11", "DS-26")
@pytest.mark.parametrize(("gift", "powers"), [("Every", [9, 9]), ("Chaos gains 2", [8, 10])])
def test_thesis_hatches_for_the_price_that_is_picked_and_brings_a_gift(gift, powers):
    t = table({XAX: "DS: Larva Thesis"}, DS={"power": 5}).answer("DS", f"Awaken {THESIS}")
    assert len(t.labels) == 6
    t.answer("DS", "Thesis 3,").answer("DS", gift)
    assert (t.units("DS", XAX), t["DS"].power, t["DS"].met) == ({THESIS: 1}, 2, ["avatar-thesis"])
    assert [t["GC"].power, t["CC"].power] == powers


@pytest.mark.rule("DS-10", "DS-13", "DS-14")
def test_the_avatars_wake_in_order_each_from_its_larva():
    larvae = {XAX: "DS: Larva Antithesis, Larva Synthesis"}
    assert not table(larvae).offers("Awaken")
    t = table(larvae, DS={"awakened": [THESIS], "marks": {"Azathoth": 3}})
    assert cost(t, "Awaken") == 5
    t.answer("DS", "Awaken").answer("DS", "Every")
    assert (t["GC"].doom, t["CC"].doom, t["DS"].met) == (1, 1, ["avatar-antithesis"])
    assert cost(table(larvae, DS=sultan()), SYNTHESIS) == 8


@pytest.mark.rule("DS-10", "DS-11", "DS-12", "DS-13")
def test_resetting_the_marker():
    areas = {XAX: "DS: Larva Thesis, Larva Antithesis | CC: Acolyte"}
    t = table(areas, DS=sultan(8), CC={"power": 0}, GC={"power": 0})
    t.answer("DS", f"Awaken {ANTITHESIS}").answer("DS", "Chaos gains")
    assert (t["DS"].power, len(t["CC"].signs), t.offers("Battle")) == (8, 1, False)
    t.answer("DS", f"Awaken {THESIS}").answer("DS", "Thesis 0,").answer("DS", "Every")
    assert (t["DS"].power, t["GC"].power, t.offers("Battle", "8 dice")) == (8, 1, True)


@pytest.mark.rule("DS-15")
def test_synthesis_rolls_the_azathoth_die_before_terror_is_chosen():
    areas = {XAX: f"DS: {SYNTHESIS} | TT: Proto-Shoggoth"}
    t = table(areas, TT={"books": ["Terror"]}, dice=[6, *MISSES]).answer("DS", "Battle")
    assert t.answer("TT", "fewer: 1 against 7").dice_rolled == {"DS": 7, "TT": 1}


@pytest.mark.rule("DS-16")
def test_avatars_are_faction_gods_and_arm_their_larvae_from_afar():
    areas = {XAX: "DS: 2 Larva Thesiss, Larva Synthesis | CC: Acolyte"}
    areas[POLAR] = f"DS: {THESIS}, {ANTITHESIS}"
    assert table(areas).offers("Battle", "4 dice")
    assert table(areas, phase="doom-turn").offers("Ritual", "2 Elder Signs")


def tribute(die, seats="DS CC BG YS", **sheets):
    t = table({XAX: "DS: Larva Synthesis"}, seats=seats, DS=sultan(), dice=[die - 2], **sheets)
    return t.answer("DS", f"Awaken {SYNTHESIS}")


@pytest.mark.rule("DS-17")
@pytest.mark.parametrize(
    ("seats", "owed"),
    [
        pytest.param("DS CC", 4, marks=pytest.mark.rule("DS-39")),
        ("DS CC BG", 4),
        ("DS CC BG YS", 7),
    ],
)
def test_the_tribute_is_halved_at_a_small_table_and_goes_to_nobody(seats, owed):
    t = tribute(7, seats)
    assert t.labels[-1] == f"Pledge {owed} Power"
    t.answer("CC", t.labels[-1])
    assert (t["CC"].power, t["DS"].power, t.match.outcome) == (8 - owed, 0, None)


@pytest.mark.rule("DS-18")
def test_pledges_mix_power_and_doom_and_are_paid_only_once_they_suffice():
    t = tribute(4, CC={"doom": 5}, YS={"power": 0})
    t.answer("CC", "1 Power").answer("CC", "1 Doom").answer("BG", "1 Power")
    assert (t["CC"].power, t["CC"].doom) == (8, 5)
    t.answer("CC", "No Power").answer("CC", "1 Doom")
    assert (t["CC"].power, t["CC"].doom, t["BG"].power) == (7, 3, 7)


@pytest.mark.rule("DS-17", "DS-18")
def test_an_unpaid_tribute_wins_the_game():
    t = tribute(3, "DS CC BG")
    for code in ["CC", "BG"] * 2 + ["CC"]:
        assert not t.game.warning(t.question, t.moves()[0])
        t.answer(code, "No Power")
    assert [bool(t.game.warning(t.question, move)) for move in t.moves()] == [True, True, False]
    t.answer("BG", "1 Power")
    assert (t.match.outcome.winners, t.match.outcome.ending, t["BG"].power) == ((0,), "tribute", 8)
    poor = {"power": 1, "doom": 1}
    assert tribute(7, CC=poor, BG=poor, YS=poor).match.outcome.ending == "tribute"


def struck(forces, elsewhere, kills, pains=0, more=None):
    areas = {XAX: f"GC: 2 Starspawns | DS: {forces}", POLAR: f"DS: {elsewhere}", **(more or {})}
    dice = [1] * (SYNTHESIS in forces) + faces(6, kills, pains) + MISSES
    return table(areas, DS=sultan(), dice=dice).answer("GC", "Battle")


@pytest.mark.rule("DS-19", "DS-21")
def test_cosmic_ruler_spends_one_avatar_for_another_which_takes_no_pain():
    t = struck(ANTITHESIS, f"{THESIS}, {SYNTHESIS}", 1, 2).answer("DS", THESIS)
    assert (t.units("DS", XAX), t.units("DS", POLAR)) == ({ANTITHESIS: 1}, {SYNTHESIS: 1})
    assert t["GC"].met == []


@pytest.mark.rule("DS-19")
def test_cosmic_ruler_needs_synthesis():
    assert struck(ANTITHESIS, THESIS, 1).units("DS", XAX) == {}


@pytest.mark.rule("DS-20")
def test_a_doomed_avatar_is_no_substitute_and_a_substitute_saves_one():
    t = struck(f"{ANTITHESIS}, {SYNTHESIS}", THESIS, 2)
    assert t.labels == [THESIS, "No"]
    t.answer("DS", "No").answer("DS", THESIS)
    assert (t.units("DS", XAX), t.units("DS", POLAR)) == ({SYNTHESIS: 1}, {})


@pytest.mark.rule("DS-20")
def test_harbinger_pays_for_the_saved_avatar_alone():
    areas = {XAX: f"CC: Nyarlathotep | DS: {SYNTHESIS}", POLAR: f"DS: {THESIS}"}
    t = table(areas, DS=sultan(), dice=[1, 6, *MISSES]).answer("CC", "Battle")
    t.answer("CC", "4 Power").answer("DS", THESIS)
    assert (t["CC"].power, t.topic) == (11, "action")


@pytest.mark.rule("DS-22")
def test_cosmic_ruler_saves_an_avatar_that_has_no_retreat():
    areas = {
        METHANE: f"GC: Deep One | DS: {ANTITHESIS}",
        **dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte"),
        POLAR: f"DS: {THESIS}, {SYNTHESIS}",
    }
    t = table(areas, DS=sultan(), dice=[4, *MISSES]).answer("GC", "Battle").answer("DS", THESIS)
    assert t.units("DS", METHANE) == {ANTITHESIS: 1}


@pytest.mark.rule("DS-23")
def test_three_larvae_and_no_avatar_in_their_stead():
    two = "DS: Larva Antithesis, Larva Synthesis"
    assert table({XAX: f"{two}, {THESIS}"})["DS"].met == []
    assert table({XAX: f"{two}, Larva Thesis"})["DS"].met == ["three-larvae"]


@pytest.mark.rule("DS-25")
def test_the_offer():
    t = table(seats="DS CC BG YS SL", phase="doom-turn").answer("DS", "offer")
    t.answer("CC", "Power").answer("BG", "Power").answer("YS", "Doom").answer("SL", "Power")
    assert (t["DS"].power, t["DS"].doom, t["CC"].power, t["YS"].doom) == (11, 1, 9, 1)
    assert not t.answer("DS", "Chaos Gate").offers("offer")


@pytest.mark.rule("DS-28", "DS-29")
def test_animate_matter_crushes_a_gate_but_shuns_start_areas_chaos_gates_and_the_moon():
    areas = {
        KNATH: "DS: Chaos Gate, Brain Cylinder, Larva Thesis",
        XAX: "CC: Gate, Acolyte",
        TOXIN: "Chaos Gate",
        MOON: "BB: Earth Cat",
    }
    t = table(areas, DS=ALL)
    assert targets(t, "Animate Matter") == {XAX, NITROGEN, POLAR, EMERALD, EMPTINESS}
    t.answer("DS", "Animate Matter", f"to {XAX}")
    assert (t.gate(XAX), gate_name(t, XAX), t.gate(KNATH)) == ("DS", "Chaos Gate", None)
    assert (t.units("DS", XAX), t.units("CC", XAX)) == ({"Brain Cylinder": 1}, {"Acolyte": 1})


@pytest.mark.rule("DS-30")
@pytest.mark.parametrize(("company", "signs"), [("", 1), (", Larva Thesis", 0)])
def test_traitors(company, signs):
    t = table({XAX: HELD + company, POLAR: "CC: 6 Acolytes"}, DS=ALL, YS={})
    t.answer("DS", "Traitors!")
    assert (t.gate(XAX), gate_name(t, XAX), t.pool("DS", "Acolyte")) == ("YS", "Gate", 6)
    assert (len(t["DS"].signs), t["DS"].power) == (signs, 7)


@pytest.mark.rule("DS-31", "YUG-21")
def test_traitors_may_give_a_priest_or_an_earth_cat_but_no_cylinder():
    t = table({XAX: HELD, MOON: "BB: Earth Cat"}, DS=ALL, TT={})
    assert t.answer("DS", "Traitors!", "Tcho").labels == ["Acolyte", "High Priest"]
    t = table({XAX: HELD, MOON: "BB: Earth Cat"}, DS=ALL).answer("DS", "Traitors!", "Bubastis")
    assert (t.units("BB", XAX), t.gate(XAX)) == ({"Earth Cat": 1}, "abandoned")
    assert len(t["DS"].signs) == 1


@pytest.mark.rule("DS-37")
def test_traitors_at_the_overlook_hands_over_the_slimes_first():
    t = table({OVERLOOK: f"{HELD}, Slime Mold"}, DS=ALL, YS={}).answer("DS", "Traitors!", "Yellow")
    assert (t.units("YS", OVERLOOK), len(t["DS"].signs)) == ({"Acolyte": 1, "Slime Mold": 1}, 1)


@pytest.mark.rule("DS-32", "DS-36")
def test_undirected_energy_counts_factions():
    t = table({XAX: f"DS: {THESIS} | CC: 2 Acolytes | YS: Brain Cylinder | Watcher"}, DS=ALL)
    assert t.answer("DS", "Undirected Energy")["DS"].power == 10
    assert not table(DS=ALL).offers("Undirected Energy")


@pytest.mark.rule("DS-33")
def test_fiendish_growth_places_larvae_and_acolytes():
    options = {"high_priests": "on", **NEUTRALS}
    sheet = {**ALL, "cards": ["Dhole"]}
    t = table({XAX: f"DS: {ANTITHESIS} | CC: Acolyte"}, DS=sheet, options=options)
    t.answer("DS", "Fiendish Growth")
    assert t.labels == ["Acolyte", "Larva Thesis", "Larva Antithesis", "Larva Synthesis"]
    t.answer("DS", "Acolyte").answer("DS", "Larva Thesis")
    assert t.units("DS", XAX) == {ANTITHESIS: 1, "Acolyte": 1, "Larva Thesis": 1}
    assert t["DS"].power == 7


@pytest.mark.rule("DS-38")
def test_a_chaos_gate_serves_for_cards_and_an_independent_is_no_avatar():
    areas, sheet = {STEPPES: f"{HELD}, {THESIS}"}, {"doom": 2}
    assert targets(table(areas, options=NEUTRALS), "Awaken Bokrug") == {STEPPES}
    t = table(areas, DS=sheet, options=NEUTRALS, phase="doom-turn")
    assert targets(t, "Buy Dhole") == {STEPPES}
    areas = {XAX: f"CC: Flying Polyp | DS: {SYNTHESIS}", POLAR: "DS: Bokrug"}
    t = table(areas, options=NEUTRALS, dice=[1, 6, *MISSES]).answer("CC", "Battle")
    assert t.units("DS", XAX) == {}


@pytest.mark.rule("CW2-16")
def test_with_two_players_hatching_is_a_swap_and_avatars_have_fixed_worths():
    t = table({XAX: "DS: Larva Thesis"}, seats="DS CC").answer("DS", "Awaken")
    assert t.answer("DS", "Thesis 0,").answer("DS", "Every")["CC"].doom == 0
    for forces, doom in ((f"DS: {THESIS}", 4), (f"DS: {ANTITHESIS}", 4), ("TT: Ubbo-Sathla", 3)):
        t = table(
            {XAX: f"CC: Flying Polyp | {forces}"}, seats=f"CC {forces[:2]}", dice=[6, *MISSES]
        )
        assert t.answer("CC", "Battle")["CC"].doom == doom


@pytest.mark.rule("DS-02")
def test_only_an_acolyte_fixes_the_start():
    t = table(DS={}, options={"high_priests": "on", "laboratory": XAX})
    assert t.answer("DS", "Recruit High Priest", XAX)["DS"].start is None


@pytest.mark.rule("DS-06")
@pytest.mark.parametrize(("unit", "holder"), [("Acolyte", "DS"), ("Larva Thesis", "abandoned")])
def test_its_cultists_take_a_chaos_gate_but_its_larvae_do_not(unit, holder):
    t = table({XAX: f"DS: {unit}"}, DS=ALL).answer("DS", f"Chaos Gate in {XAX}")
    assert t.gate(XAX) == holder


@pytest.mark.rule("DS-11")
def test_the_marker_stops_at_eight_and_shows_both_prices():
    t = table({XAX: "DS: Larva Thesis"}, power=11).answer("DS", "Awaken")
    assert t.labels == [f"Thesis {n}, Antithesis {8 - n}" for n in range(9)]
    assert [move.cost for move in t.moves()] == list(range(9))


@pytest.mark.rule("DS-12")
def test_thesis_rolls_the_marker_and_antithesis_the_rest():
    t = table(
        {XAX: f"DS: {THESIS} | CC: Acolyte", POLAR: f"DS: {ANTITHESIS} | CC: Acolyte"}, DS=sultan(3)
    )
    assert (t.offers("Battle", XAX, "3 dice"), t.offers("Battle", POLAR, "5 dice")) == (True, True)


@pytest.mark.rule("DS-11")
def test_an_independent_brings_no_gift_and_demands_no_tribute():
    t = table({XAX: f"DS: Gate, Acolyte, {THESIS}"}, options=NEUTRALS).answer("DS", "Awaken Bokrug")
    assert (t.topic, t["GC"].power, t["GC"].doom) == ("action", 8, 0)


@pytest.mark.rule("DS-15")
def test_the_azathoth_die_is_rolled_only_for_synthesis():
    areas = {XAX: f"DS: {ANTITHESIS} | CC: Acolyte", POLAR: f"DS: {SYNTHESIS}"}
    t = table(areas, dice=MISSES).answer("DS", "Battle")
    assert (t.dice_rolled["DS"], t.state.dice.used) == (8, 8)


@pytest.mark.rule("DS-17")
@pytest.mark.parametrize(("die", "owed"), [(3, 2), (4, 2), (5, 3), (6, 3), (8, 4)])
def test_the_halved_tribute_rounds_up(die, owed):
    assert tribute(die, "DS CC BG").labels[-1] == f"Pledge {owed} Power"


@pytest.mark.rule("DS-18")
def test_enemies_with_just_enough_may_pay():
    poor = {"power": 1}
    t = tribute(3, CC=poor, BG=poor, YS=poor, power=9)
    for code in ("CC", "BG", "YS"):
        t.answer(code, "1 Power")
    assert (t.match.outcome, t["YS"].power) == (None, 0)


@pytest.mark.rule("DS-18")
def test_the_demand_counts_down_and_nobody_pledges_the_same_power_twice():
    t = tribute(5, CC={"power": 3}, BG={"power": 2}, YS={"power": 0})
    assert t.question.context == Demand(POWER, 5, 2)
    play(t, "CC: 2 Power; BG: No Power")
    assert (t.question.context, t.labels) == (Demand(POWER, 3, 1), ["No Power", "Pledge 1 Power"])
    play(t, "CC: No Power; BG: 1 Power")
    assert t.question.context == Demand(POWER, 2, 0)
    assert [move.is_grave for move in t.moves()] == [True, False]


@pytest.mark.rule("DS-19")
def test_cosmic_ruler_saves_no_larva_and_spends_none():
    assert struck("Larva Thesis", f"{THESIS}, {SYNTHESIS}", 1).units("DS", XAX) == {}
    assert struck(THESIS, f"Larva Thesis, {SYNTHESIS}", 1).labels == [SYNTHESIS, "No"]


@pytest.mark.rule("DS-22")
def test_cosmic_ruler_answers_unholy_ground():
    areas = {XAX: f"AN: Reanimated | DS: {THESIS}, {ANTITHESIS}", POLAR: f"DS: {SYNTHESIS}"}
    t = table(areas, AN=only("AN", "Unholy Ground"), tokens={"Cathedral": [XAX, LAB]}, dice=MISSES)
    play(t, f"AN: Battle; AN: {LAB}; DS: {THESIS}; AN: {XAX}")
    assert t.labels == [SYNTHESIS, "No"]
    assert t.answer("DS", SYNTHESIS).units("DS", XAX) == {THESIS: 1}


@pytest.mark.rule("DS-22")
def test_a_stranded_avatar_that_is_not_saved_is_lost_and_is_no_substitute_for_itself():
    areas = {METHANE: f"GC: Deep One | DS: {THESIS}", POLAR: f"DS: {SYNTHESIS}"}
    t = table(areas | dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte"), dice=[4])
    assert t.answer("GC", "Battle").labels == [SYNTHESIS, "No"]
    assert t.answer("DS", "No").units("DS", METHANE) == {}


@pytest.mark.rule("DS-21")
def test_the_saved_avatars_escort_still_takes_the_pain():
    t = struck(f"{THESIS}, Acolyte", SYNTHESIS, 1, 1)
    play(t, f"DS: {THESIS}; DS: {SYNTHESIS}; DS: {KNATH}")
    assert (t.units("DS", XAX), t.units("DS", KNATH)) == ({THESIS: 1}, {"Acolyte": 1})


@pytest.mark.rule("CW2-05")
@pytest.mark.parametrize(("face", "doom"), [(6, 8 + 2), (4, 8)])
def test_with_two_players_only_an_avatar_saved_from_a_kill_pays_half(face, doom):
    areas = {METHANE: f"GC: Deep One | DS: {THESIS}", POLAR: f"DS: {SYNTHESIS}"}
    areas |= dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
    t = table(areas, seats="GC DS", dice=[face])
    assert play(t, f"GC: Battle; DS: {SYNTHESIS}")["GC"].doom == doom


@pytest.mark.rule("DS-24")
def test_an_abandoned_gate_counts_only_in_gather_power():
    assert table({XAX: "DS: Acolyte", POLAR: "Gate"}).answer("DS", "Recruit")["DS"].met == []


@pytest.mark.rule("DS-28")
def test_animate_matter_costs_one_and_needs_no_gate_to_crush():
    t = table({KNATH: HELD}, DS=ALL).answer("DS", "Animate Matter", f"to {XAX}")
    assert (t.gate(XAX), t["DS"].power, t["DS"].spent) == ("DS", 7, ["animate-matter"])


@pytest.mark.rule("DS-33")
def test_fiendish_growth_stops_with_the_pool_and_needs_something_in_it():
    larvae = "2 Larva Thesiss, 2 Larva Antithesiss, 2 Larva Synthesiss"
    areas = {XAX: f"DS: {ANTITHESIS} | CC: Acolyte", POLAR: f"DS: {larvae}, 5 Acolytes"}
    t = table(areas, DS=ALL).answer("DS", "Fiendish Growth")
    assert t.units("DS", XAX) == {ANTITHESIS: 1, "Acolyte": 1}
    assert not table(areas | {KNATH: "DS: Acolyte"}, DS=ALL).offers("Fiendish Growth")


@pytest.mark.rule("DS-21")
def test_an_avatar_saved_from_an_elimination_takes_no_pain():
    areas = {XAX: f"AN: Reanimated | DS: {THESIS}", POLAR: f"DS: {SYNTHESIS}"}
    t = table(areas, AN=only("AN", "Unholy Ground"), tokens={"Cathedral": [XAX]}, dice=[4, 4])
    play(t, f"AN: Battle; AN: {XAX}; DS: {SYNTHESIS}")
    assert (t.topic, t.units("DS", XAX)) == ("action", {THESIS: 1})


@pytest.mark.rule("DS-22")
def test_a_stranded_larva_is_lost_all_the_same():
    areas = {METHANE: "GC: Deep One | DS: Larva Thesis", POLAR: f"DS: {SYNTHESIS}"}
    t = table(areas | dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte"), dice=[4])
    assert t.answer("GC", "Battle").units("DS", METHANE) == {}
