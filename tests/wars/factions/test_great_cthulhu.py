import pytest

from game.core.questions import Standing
from tests.wars.factions.sheets import NEUTRALS, play, redrawn
from tests.wars.scenario import (
    AMMONIA,
    BADLANDS,
    EMPTINESS,
    GHOORIC,
    KNATH,
    METHANE,
    NITROGEN,
    OXYGEN,
    POLAR,
    XAX,
    table,
)
from tests.wars.stories import MISSES, cost, faces, move, targets, unlocked

BELOW = "Submerged"


@pytest.mark.rule("GC-01", "GC-09", "CW-27")
@pytest.mark.parametrize(("before", "price"), [([], 10), (["Cthulhu"], 4)])
def test_cthulhu_costs_ten_then_four_and_always_earns_a_sign(before, price):
    t = table({NITROGEN: "GC: Gate, Acolyte"}, GC={"power": 11, "awakened": before})
    t.answer("GC", "Awaken Cthulhu").answer("GC", "Submerge")
    assert (t["GC"].power, len(t["GC"].signs), t["GC"].met) == (11 - price, 1, ["cthulhu"])


@pytest.mark.rule("GC-03")
@pytest.mark.parametrize(
    ("home", "areas"), [("Gate", {NITROGEN}), ("CC: Gate, Acolyte", {NITROGEN}), ("", set())]
)
def test_cthulhu_awakens_at_anybodys_gate_in_his_start_area(home, areas):
    t = table({POLAR: "GC: Gate, Acolyte", NITROGEN: home}, power=10)
    assert targets(t, "Awaken Cthulhu") == areas


@pytest.mark.rule("GC-05", "CW-84", "CW-69")
@pytest.mark.parametrize("attacker", ["GC", "CC"])
def test_the_opponent_picks_the_one_unit_that_is_devoured(attacker):
    t = table({POLAR: "GC: Cthulhu | CC: Hunting Horror, Acolyte"}, turn=attacker, dice=MISSES)
    t.answer(attacker, "Battle").answer("GC", "Devour").answer("CC", "Hunting Horror")
    assert t.dice_rolled == {"GC": 6, "CC": 0}
    assert t.units("CC", POLAR) == {"Acolyte": 1}
    assert "Hunting Horror is Eliminated" in t.log


@pytest.mark.rule("GC-05")
@pytest.mark.parametrize("forces", ["GC: Cthulhu | YS: Hastur", "GC: Starspawn | YS: Undead"])
def test_devour_needs_cthulhu_and_a_small_unit(forces):
    t = table({POLAR: forces}, dice=MISSES).answer("GC", "Battle")
    assert t.topic == "action"


@pytest.mark.rule("GC-06")
def test_his_first_doom_turn_brings_a_book_and_a_sign():
    t = table({POLAR: "GC: Acolyte"}, phase="doom", turn="CC")
    assert t["GC"].met == []
    t.until("GC", "book")
    assert (t["GC"].met, len(t["GC"].signs)) == (["first-doom"], 1)


@pytest.mark.parametrize(
    ("before", "kills", "met"),
    [
        pytest.param([], 0, {"kill-one"}, marks=pytest.mark.rule("GC-07")),
        pytest.param([], 1, {"kill-two"}, marks=pytest.mark.rule("GC-08")),
        pytest.param([], 2, {"kill-one", "kill-two"}, marks=pytest.mark.rule("GC-07", "GC-08")),
        pytest.param(
            ["kill-two"], 1, {"kill-one", "kill-two"}, marks=pytest.mark.rule("GC-07", "GC-08")
        ),
        pytest.param(["kill-one"], 0, {"kill-one"}, marks=pytest.mark.rule("GC-08")),
    ],
)
def test_the_tally_counts_the_devoured_and_the_killed(before, kills, met):
    t = table({POLAR: "GC: Cthulhu | CC: 4 Acolytes"}, GC=unlocked(*before), dice=faces(6, kills))
    t.answer("GC", "Battle").answer("GC", "Devour")
    assert set(t["GC"].met) == met


@pytest.mark.rule("GC-07", "GC-12")
def test_a_defender_tallies_too_but_not_surplus_kills():
    t = table({POLAR: "CC: Flying Polyp | GC: Starspawn"}, dice=[1, 6, 6, 6]).answer("CC", "Battle")
    assert t["GC"].met == ["kill-one"]


@pytest.mark.rule("GC-12", "CC-18")
def test_a_kill_turned_to_a_pain_and_a_loss_for_want_of_retreat_are_no_tally():
    ring = {XAX: "GC: Acolyte", KNATH: "GC: Acolyte", EMPTINESS: "GC: Acolyte"}
    t = table(
        {METHANE: "GC: Shoggoth | CC: Nyarlathotep, Acolyte", **ring},
        CC={"books": ["Emissary of the Outer Gods"]},
        dice=[6, 4, 1],
    )
    t.answer("GC", "Battle").answer("CC", "Nyarlathotep").answer("CC", "Acolyte")
    assert t.units("CC", METHANE) == {"Nyarlathotep": 1}
    assert t["GC"].met == []


@pytest.mark.rule("GC-10")
@pytest.mark.parametrize(
    ("gates", "met"),
    [
        ({METHANE: "GC: Gate, Acolyte", OXYGEN: "GC: Gate, Acolyte"}, True),
        ({METHANE: "GC: Gate, Acolyte", XAX: "GC: Gate, Acolyte", OXYGEN: "Gate"}, False),
        ({METHANE: "CC: Gate, Acolyte", OXYGEN: "Gate", AMMONIA: "Gate"}, True),
    ],
)
def test_three_sea_gates_of_his_or_four_of_anybodys(gates, met):
    assert table({POLAR: "GC: Gate, Acolyte", **gates})["GC"].met == ["ocean-gates"] * met


@pytest.mark.rule("GC-11")
def test_the_sixth_book_waits_for_his_doom_turn_and_may_follow_the_first_doom_slot():
    four = ("kill-one", "kill-two", "cthulhu", "ocean-gates")
    assert len(table(GC=unlocked(*four, "first-doom"))["GC"].met) == 5
    t = table(GC=unlocked(*four), phase="doom").answer("GC", "Submerge")
    assert (len(t["GC"].books), len(t["GC"].signs)) == (6, 2)


@pytest.mark.rule("GC-14", "GC-15", "CW-08", "CW-36")
def test_devolve_answers_an_enemy_move_at_no_power():
    t = table(
        {XAX: "CC: Nightgaunt", METHANE: "GC: Gate, 2 Acolytes"},
        GC={"books": ["Devolve"], "power": 0},
        reactions=True,
    )
    assert t.topic == "action"
    move(t, "CC", ("Nightgaunt", XAX, METHANE))
    assert t.question.standing is Standing.PRESSING
    t.answer("GC", "Devolve Acolyte on the Gate").answer("GC", "Devolve")
    assert (t.units("GC", METHANE), t.gate(METHANE)) == ({"Deep One": 2}, "abandoned")
    assert t.pool("GC", "Acolyte") == 6


@pytest.mark.rule("GC-15")
def test_devolve_is_shut_before_the_first_action_and_once_a_capture_is_declared():
    forces = {METHANE: "CC: Nightgaunt | GC: Acolyte"}
    t = table(forces, GC={"books": ["Devolve"]}, phase="action", reactions=True)
    t.answer("CC", "Capture")
    assert t.units("GC", METHANE) == {}
    assert not table(forces, GC={"books": ["Devolve"]}, turn="GC").offers("Devolve")


@pytest.mark.rule("GC-15", "CW-86")
def test_devolve_fits_between_a_move_and_an_unlimited_battle():
    t = table(
        {XAX: "BG: Dark Young", METHANE: "GC: Acolyte"},
        BG={"books": 6},
        GC={"books": ["Devolve"]},
        reactions=True,
    )
    move(t, "BG", ("Dark Young", XAX, METHANE)).answer("GC", "Devolve")
    assert t.offers("Battle", "2 dice against 1")


@pytest.mark.rule("GC-16")
def test_example_absorb():
    t = table(
        {POLAR: "GC: Cthulhu, Shoggoth, Deep One, Acolyte | YS: King in Yellow"},
        GC={"books": ["Absorb"]},
        dice=MISSES,
    )
    t.answer("GC", "Battle").answer("GC", "Absorb Deep One").answer("GC", "Absorb Acolyte")
    assert t.dice_rolled["GC"] == 14
    assert t.units("GC", POLAR) == {"Cthulhu": 1, "Shoggoth": 1}


@pytest.mark.rule("GC-16")
def test_a_shoggoth_inherits_the_bonus_of_the_one_it_absorbs():
    forces = {POLAR: "GC: 2 Shoggoths, Acolyte | CC: Acolyte"}
    t = table(forces, GC={"books": ["Absorb"]}, dice=MISSES).answer("GC", "Battle")
    t.answer("GC", "Absorb Acolyte", "second").answer("GC", "Absorb Shoggoth")
    assert t.dice_rolled["GC"] == 8


@pytest.mark.rule("GC-16", "CC-16")
def test_the_bonus_leaves_with_the_fed_shoggoth():
    t = table(
        {POLAR: "GC: 2 Shoggoths, Acolyte | CC: Flying Polyp"},
        GC={"books": ["Absorb"]},
        CC={"books": ["Invisibility"]},
        dice=MISSES,
    )
    t.answer("GC", "Battle").answer("GC", "Absorb Acolyte", "second").answer("GC", "To the dice")
    t.answer("CC", "Shoggoth with 3 more Combat")
    assert t.dice_rolled["GC"] == 2


def regenerating(forces, *roll, **keys):
    forces = {METHANE: f"CC: 2 Hunting Horrors | GC: {forces}"}
    t = table(forces, GC={"books": ["Regenerate"]}, dice=[*roll, *MISSES], **keys)
    return t.answer("CC", "Battle")


@pytest.mark.rule("GC-17", "CW-09")
def test_example_regenerate():
    t = regenerating("Gate, Acolyte, Starspawn", 6, 4)
    t.answer("GC", "Starspawn").answer("GC", "Starspawn, with a Kill").answer("GC", XAX)
    assert (t.units("GC", XAX), t.gate(METHANE)) == ({"Starspawn": 1}, "GC")
    assert "Killed" not in t.log


@pytest.mark.rule("GC-17")
def test_a_second_kill_must_be_taken_and_kills_the_starspawn():
    assert regenerating("Starspawn", 6, 6).pool("GC", "Starspawn") == 2


@pytest.mark.rule("CW2-05")
def test_a_regenerated_starspawn_pays_half():
    assert regenerating("Starspawn", 6, seats="CC GC")["CC"].doom == 2


@pytest.mark.rule("GC-18")
def test_regenerate_is_no_help_against_abduct():
    t = table(
        {POLAR: "CC: Nightgaunt, Flying Polyp | GC: Starspawn"},
        CC={"books": ["Abduct"]},
        GC={"books": ["Regenerate"]},
    )
    t.answer("CC", "Battle").answer("CC", "Abduct")
    assert t.units("GC", POLAR) == {}


@pytest.mark.rule("GC-18", "YS-08")
def test_under_vengeance_one_kill_still_only_pains_a_starspawn():
    forces = {METHANE: "YS: Hastur | GC: Starspawn, Acolyte"}
    t = table(forces, GC={"books": ["Regenerate"]}, dice=[6, *MISSES])
    t.answer("YS", "Battle").answer("YS", "Starspawn").answer("GC", XAX)
    assert t.units("GC", XAX) == {"Starspawn": 1}


@pytest.mark.rule("GC-19")
def test_dreams_takes_a_guarded_gate_from_afar():
    forces = {POLAR: "GC: Acolyte", METHANE: "CC: Gate, 2 Acolytes, Nyarlathotep"}
    t = table(forces, GC={"books": ["Dreams"]})
    t.answer("GC", "Dreams").answer("CC", "Acolyte on the Gate")
    assert (t.gate(METHANE), t["GC"].power, t.pool("CC", "Acolyte")) == ("GC", 6, 5)


@pytest.mark.rule("GC-19", "CW-85")
def test_dreams_needs_an_acolyte_in_the_pool():
    t = table({POLAR: "GC: 6 Acolytes", METHANE: "CC: Acolyte"}, GC={"books": ["Dreams"]})
    assert "in your pool" in t.why_not("Dreams")


@pytest.mark.rule("GC-20", "GC-21")
def test_cthulhu_dives_with_an_escort_and_surfaces_inland():
    t = table(
        {POLAR: "GC: Gate, Acolyte, Cthulhu, Deep One", GHOORIC: "Gate"},
        GC={"books": ["Submerge"]},
    )
    t.answer("GC", "Submerge").answer("GC", "Acolyte").answer("GC", "Done")
    assert (t.units("GC", BELOW), t.gate(POLAR)) == ({"Acolyte": 1, "Cthulhu": 1}, "abandoned")
    t.until("GC", "action").answer("GC", "Surface", GHOORIC)
    assert t.units("GC", GHOORIC) == {"Acolyte": 1, "Cthulhu": 1}
    assert t["GC"].power == 7


@pytest.mark.rule("GC-20")
def test_there_is_no_diving_on_land():
    assert not table({XAX: "GC: Cthulhu"}, GC={"books": ["Submerge"]}).offers("Submerge")


@pytest.mark.rule("GC-21", "GC-22", "CW-04")
def test_the_submerged_stay_down_give_power_and_count_for_rituals():
    sheet = unlocked("first-doom", "cthulhu", books=["Submerge", "Devolve"])
    t = table({BELOW: "GC: Cthulhu, 6 Acolytes"}, GC=sheet, phase="gather").until("GC", "doom")
    assert t.gathered("GC") == 6
    assert t.offers("Ritual", "1 Elder Sign")
    t.until("GC", "action")
    assert {t.button(move) for move in t.moves()} == {"Surface", "Pass"}


@pytest.mark.rule("GC-22")
def test_the_submerged_cannot_devolve():
    t = table({XAX: "CC: Acolyte", BELOW: "GC: Cthulhu, Acolyte"}, GC={"books": 1}, reactions=True)
    t.answer("CC", "Recruit")
    assert (t.asked, t.topic, t.offers("Devolve")) == ("GC", "action", False)


@pytest.mark.rule("GC-23", "GC-22")
@pytest.mark.parametrize(("below", "power"), [("Cthulhu", 5), ("Deep One", 4)])
def test_yha_nthlei_taxes_enemy_gates_at_sea(below, power):
    gates = {METHANE: "CC: Gate, Acolyte", XAX: "CC: Gate, Acolyte", OXYGEN: "Gate"}
    t = table(
        {POLAR: "GC: Gate, Acolyte", BELOW: f"GC: {below}", **gates},
        GC={"books": ["Y'ha Nthlei"]},
        phase="gather",
    )
    assert t.gathered("GC") == power


@pytest.mark.rule("GC-01")
def test_immortal_does_not_set_the_price_of_an_independent():
    areas, sheet = {XAX: "GC: Gate, Acolyte, Cthulhu"}, {"awakened": ["Atlach-Nacha"]}
    assert cost(table(areas, GC=sheet, options=NEUTRALS), "Awaken Atlach-Nacha") == 6


@pytest.mark.rule("GC-12")
def test_a_pain_that_eternal_cancels_is_no_tally():
    t = table({XAX: "GC: Deep One | WW: Rhan-Tegoth"}, dice=[4, *MISSES])
    assert play(t, "GC: Battle; WW: Eternal")["GC"].met == []


@pytest.mark.rule("GC-12")
def test_the_tally_does_not_carry_from_one_battle_to_the_next():
    areas = dict.fromkeys((XAX, POLAR), "GC: Deep One | CC: Acolyte")
    t = table(areas, GC=unlocked("kill-one") | {"power": 8}, power=0, dice=[6, 6])
    play(t, f"GC: Battle + {XAX}; GC: Battle")
    assert (t.pool("CC", "Acolyte"), t["GC"].met) == (6, ["kill-one"])


@pytest.mark.rule("GC-11")
def test_four_books_in_his_doom_turn_are_not_five():
    t = table(GC=unlocked("first-doom", "kill-one", "kill-two", "cthulhu"), phase="doom")
    assert (t.topic, len(t["GC"].met)) == ("doom", 4)


@pytest.mark.rule("GC-14")
@pytest.mark.parametrize(("deep_ones", "offered"), [(3, True), (4, False)])
def test_devolve_needs_a_deep_one_in_the_pool(deep_ones, offered):
    areas = {XAX: "CC: Acolyte", POLAR: f"GC: Acolyte, {deep_ones} Deep Ones"}
    t = table(areas, GC={"books": ["Devolve"]}, reactions=True)
    assert t.answer("CC", "Recruit").offers("Devolve") == offered


@pytest.mark.rule("GC-15")
def test_devolve_is_shut_once_the_action_phase_is_over():
    sheet = unlocked("first-doom", books=["Devolve"]) | {"power": 1}
    t = table({POLAR: "GC: Gate, 3 Acolytes"}, GC=sheet, power=0, reactions=True)
    t.answer("GC", "Recruit")
    phases = set()
    while t.topic != "doom":
        if t.offers("Devolve"):
            phases.add(t.state.phase)
        t.host.choose(t.decision.options[-1].id)
    assert (phases, t.offers("Devolve")) == ({"turn"}, False)


@pytest.mark.rule("GC-16")
def test_only_a_shoggoth_absorbs_and_only_other_small_units():
    sheet = {"books": ["Absorb"]}
    t = table({POLAR: "GC: Cthulhu, Shoggoth, Acolyte | YS: Hastur"}, GC=sheet).answer(
        "GC", "Battle"
    )
    assert t.labels == [f"Absorb Acolyte in {POLAR}", "To the dice"]
    t = table({POLAR: "GC: Starspawn, Acolyte | YS: Hastur"}, GC=sheet, dice=MISSES)
    assert t.answer("GC", "Battle").dice_rolled["GC"] == 3


@pytest.mark.rule("GC-16")
def test_either_of_two_shoggoths_may_be_fed_but_they_are_one_meal():
    t = table({POLAR: "GC: 2 Shoggoths, Acolyte | YS: Hastur"}, GC={"books": ["Absorb"]})
    t.answer("GC", "Battle")
    assert (len(t.matching("Absorb Acolyte")), len(t.matching("Absorb Shoggoth"))) == (2, 1)


@pytest.mark.rule("GC-17")
def test_no_other_unit_regenerates():
    assert regenerating("Shoggoth", 6).pool("GC", "Shoggoth") == 2


@pytest.mark.rule("GC-17")
def test_a_starspawn_has_no_room_for_a_third_result():
    t = regenerating("Starspawn, Deep One", 4, 4, 4).answer("GC", XAX).answer("GC", XAX)
    assert t.units("GC", XAX) == {"Starspawn": 1, "Deep One": 1}


@pytest.mark.rule("GC-23")
def test_yha_nthlei_pays_nobody_else_and_nothing_for_a_gate_in_slumber():
    areas = {
        XAX: "GC: Cthulhu",
        POLAR: "CC: Gate, Acolyte, Nyarlathotep",
        "Cursed Slumber": "SL: Gate, Acolyte",
    }
    t = table(areas, GC={"books": ["Y'ha Nthlei"]}, phase="gather")
    assert [t.gathered(code) for code in ("GC", "CC", "SL")] == [1, 3, 3]


@pytest.mark.rule("GC-10", "GC-23")
def test_a_sea_counts_though_it_is_the_first_area_of_the_map():
    areas = {BADLANDS: "CC: Gate, Acolyte", XAX: "GC: Cthulhu"}
    areas |= dict.fromkeys((POLAR, METHANE, OXYGEN), "Gate")
    position = {"areas": areas, "factions": {"GC": {"books": ["Y'ha Nthlei"]}}, "phase": "gather"}
    t = redrawn({BADLANDS: {"ocean": True}}, "GC CC BG", position)
    assert t.place(BADLANDS) == 0
    assert (t.gathered("GC"), "ocean-gates" in t["GC"].met) == (3 + 1, True)


@pytest.mark.rule("CW2-04")
def test_with_two_players_cthulhu_is_worth_the_mean_of_his_prices():
    t = table({XAX: "CC: Flying Polyp | GC: Cthulhu"}, seats="CC GC", dice=[6, *MISSES])
    assert play(t, "CC: Battle; GC: To the dice")["CC"].doom == 7
