import pytest

from tests.wars.factions.sheets import play
from tests.wars.scenario import (
    BADLANDS,
    EMPTINESS,
    GHOORIC,
    KNATH,
    METHANE,
    POLAR,
    TOXIN,
    WASTES,
    XAX,
    table,
)
from tests.wars.stories import MISSES, move, targets, unlocked

EMISSARY, FORMS = "Emissary of the Outer Gods", "The Thousand Forms"
RING = {XAX: "GC: Acolyte", KNATH: "GC: Acolyte", EMPTINESS: "GC: Acolyte"}


@pytest.mark.rule("CC-01")
def test_flight_reaches_two_areas_for_one_power():
    t = table({METHANE: "CC: Acolyte", **RING})
    assert {XAX, POLAR} <= targets(t, "Move")
    assert not {METHANE, BADLANDS} & targets(t, "Move")
    move(t, "CC", ("Acolyte", METHANE, POLAR))
    assert (t.units("CC", POLAR), t["CC"].power) == ({"Acolyte": 1}, 7)


@pytest.mark.rule("CC-01", "CW-75")
def test_a_retreat_is_one_step_even_with_flight():
    t = table({METHANE: "GC: Deep One | CC: Acolyte"}, dice=[4]).answer("GC", "Battle")
    assert set(t.labels) == {XAX, KNATH, EMPTINESS}


@pytest.mark.rule("CC-02", "CC-14")
def test_nyarlathotep_awakens_at_an_own_gate_for_ten():
    t = table({XAX: "CC: Gate, Acolyte", POLAR: "Gate | CC: Nightgaunt"}, power=11)
    assert targets(t, "Awaken Nyarlathotep") == {XAX}
    t.answer("CC", "Awaken")
    assert (t["CC"].power, t["CC"].met) == (1, ["nyarlathotep"])


@pytest.mark.rule("CC-03")
def test_he_rolls_for_his_books_and_his_opponents():
    t = table({XAX: "CC: Nyarlathotep | GC: Acolyte"}, CC={"books": 2}, GC={"books": 3})
    assert t.offers("Battle Great Cthulhu", "5 dice")
    t = table({XAX: "CC: Nyarlathotep | YS: Undead"}, CC={"books": 2}, GC={"books": 3})
    assert t.offers("Battle Yellow Sign", "2 dice")


def heralding(enemy, roll, areas=None, **keys):
    """Nyarlathotep attacks with two dice."""
    forces = {METHANE: f"CC: Nyarlathotep | {enemy}", **(areas or {})}
    t = table(forces, CC={"books": 2}, dice=[*roll, *MISSES], **keys)
    return t.answer("CC", "Battle")


@pytest.mark.rule("CC-04", "CC-05")
@pytest.mark.parametrize(
    ("god", "power"),
    [("GC: Cthulhu", 2), ("YS: King in Yellow", 2), ("BG: Shub-Niggurath", 4), ("YS: Hastur", 5)],
)
def test_example_harbinger_pays_half_the_current_cost(god, power):
    t = heralding(god, [4, 1])
    assert t.labels == ["2 Elder Signs", f"{power} Power"]
    t.answer("CC", "Power")
    assert (t["CC"].power, t["CC"].signs) == (7 + power, [])


@pytest.mark.rule("CC-04", "CW-89", "CW-71")
def test_harbinger_pays_once_for_each_god_even_if_he_dies():
    t = heralding("YS: King in Yellow, Hastur", [6, 4, 6])
    t.answer("YS", "Hastur").answer("CC", "5 Power").answer("CC", "2 Elder Signs").answer("YS", XAX)
    assert (t["CC"].power, len(t["CC"].signs), t.pool("CC", "Nyarlathotep")) == (12, 2, 1)


@pytest.mark.rule("CC-04")
def test_harbinger_needs_nyarlathotep_in_the_battle():
    t = table({METHANE: "CC: Flying Polyp | YS: King in Yellow", XAX: "CC: Nyarlathotep"}, dice=[6])
    t.answer("CC", "Battle")
    assert (t.asked, t["CC"].signs) == ("YS", [])


@pytest.mark.rule("CC-07", "BG-15")
def test_harbinger_pays_for_a_necrophagy_pain_on_a_god_with_no_retreat():
    ring = dict.fromkeys(RING, "CC: Acolyte") | {POLAR: "BG: Ghoul"}
    t = heralding("YS: King in Yellow", [], ring, BG={"books": ["Necrophagy"]})
    t.answer("BG", "Ghoul").answer("CC", "2 Elder Signs").answer("CC", XAX)
    assert (len(t["CC"].signs), t.pool("YS", "King in Yellow")) == (2, 1)


@pytest.mark.rule("CW-42")
@pytest.mark.parametrize(
    ("power", "met"),
    [
        pytest.param(4, ["pay-four"], marks=pytest.mark.rule("CC-09")),
        pytest.param(6, ["pay-six"], marks=pytest.mark.rule("CC-10")),
        pytest.param(10, ["pay-four", "pay-six"], marks=pytest.mark.rule("CC-10")),
    ],
)
def test_paying_for_books_is_the_main_action(power, met):
    t = table(CC={"power": 11}).answer("CC", f"Pay {power} Power")
    for book in ["Abduct", "Madness"][: len(met)]:
        t.answer("CC", book)
    assert (t["CC"].met, t["CC"].power, t.asked) == (met, 11 - power, "GC")


@pytest.mark.rule("CC-10", "CW-41")
def test_a_slot_is_paid_for_only_once():
    t = table(CC=unlocked("pay-four"), power=11)
    assert [t.button(move) for move in t.moves("Pay")] == ["Pay 6 Power"]


@pytest.mark.parametrize(
    ("gates", "power", "met"),
    [
        pytest.param(2, 11, 0, marks=pytest.mark.rule("CC-11")),
        pytest.param(3, 1, 1, marks=pytest.mark.rule("CC-11")),
        pytest.param(0, 12, 1, marks=pytest.mark.rule("CC-11")),
        pytest.param(3, 14, 1, marks=pytest.mark.rule("CC-12")),
        pytest.param(4, 1, 2, marks=pytest.mark.rule("CC-12")),
        pytest.param(0, 15, 2, marks=pytest.mark.rule("CC-12")),
    ],
)
def test_gates_or_power_held_fill_two_slots(gates, power, met):
    areas = dict.fromkeys([XAX, KNATH, TOXIN, WASTES][:gates], "CC: Gate, Acolyte")
    t = table(areas, CC={"power": power})
    assert (t["CC"].met, t["CC"].power) == (["three-gates", "four-gates"][:met], power)


@pytest.mark.rule("CC-13")
def test_only_his_own_capture_fills_the_slot():
    t = table({XAX: "GC: Deep One | CC: Acolyte", POLAR: "CC: Nightgaunt | GC: Acolyte"})
    t.answer("GC", "Capture")
    assert t["CC"].met == []
    assert t.answer("CC", "Capture")["CC"].met == ["capture"]


@pytest.mark.rule("CC-15", "CC-13")
def test_abduct_repeats_while_there_is_a_small_unit_to_take():
    t = table(
        {POLAR: "CC: 3 Nightgaunts, Flying Polyp | YS: King in Yellow, Byakhee, Acolyte"},
        CC={"books": ["Abduct"]},
        dice=MISSES,
    )
    t.answer("CC", "Battle").answer("CC", "Abduct").answer("YS", "Byakhee").answer("CC", "Abduct")
    assert t.units("CC", POLAR) == {"Nightgaunt": 1, "Flying Polyp": 1}
    assert (t.units("YS", POLAR), t.asked) == ({"King in Yellow": 1}, "YS")
    assert "capture" not in t["CC"].met


@pytest.mark.rule("CC-16", "YS-01")
def test_each_polyp_hides_a_unit_that_keeps_its_place_and_its_gate():
    t = table(
        {POLAR: "CC: 2 Flying Polyps | YS: Gate, Acolyte, 2 Undead"},
        CC={"books": ["Invisibility"]},
        dice=[6, 6],
    )
    t.answer("CC", "Battle").answer("CC", "Acolyte").answer("CC", "Undead")
    assert t.dice_rolled == {"CC": 2, "YS": 0}
    assert (t.units("YS", POLAR), t.gate(POLAR)) == ({"Acolyte": 1, "Undead": 1}, "YS")


@pytest.mark.rule("CC-16", "CW-92")
def test_a_hidden_unit_stays_out_when_the_polyp_is_devoured():
    t = table(
        {POLAR: "CC: Nyarlathotep, Flying Polyp | GC: Cthulhu, Starspawn"},
        CC={"books": ["Invisibility"]},
        dice=MISSES,
    )
    t.answer("CC", "Battle").answer("CC", "Starspawn").answer("GC", "Devour")
    assert t.dice_rolled == {"CC": 1, "GC": 6}


@pytest.mark.rule("CW-69", "CW-70", "GC-05")
def test_example_devour_ends_the_battle_before_a_horror_is_called():
    t = table(
        {POLAR: "GC: Cthulhu | CC: Nightgaunt", XAX: "CC: Hunting Horror"},
        CC={"books": ["Seek and Destroy"]},
    )
    t.answer("GC", "Battle").answer("GC", "Devour")
    assert (t.topic, t["GC"].met, t["GC"].power) == ("book", ["kill-one"], 7)
    assert t.state.dice.used == 0


@pytest.mark.rule("CW-69", "CC-16")
def test_example_a_polyp_that_hides_itself_leaves_devour_no_target():
    forces = {POLAR: "CC: Nyarlathotep, Flying Polyp | GC: Cthulhu"}
    t = table(forces, CC={"books": ["Invisibility"]}, dice=MISSES)
    t.answer("CC", "Battle").answer("CC", "Flying Polyp")
    assert t.dice_rolled == {"CC": 1, "GC": 6}


@pytest.mark.rule("CC-17")
def test_horrors_join_his_own_battle_and_stay_but_cannot_start_it():
    t = table(
        {POLAR: "CC: Acolyte | GC: Deep One", GHOORIC: "CC: 2 Hunting Horrors"},
        CC={"books": ["Seek and Destroy"]},
        dice=MISSES,
    )
    assert not t.offers("Battle")
    t.answer("CC", "Pass").answer("GC", "Battle").answer("CC", "Seek").answer("CC", "To the dice")
    assert t.dice_rolled["CC"] == 2
    assert t.units("CC", POLAR) == {"Acolyte": 1, "Hunting Horror": 1}


@pytest.mark.rule("CC-18", "CW-74")
def test_emissary_turns_a_kill_to_a_pain_that_soaks_no_other():
    forces = {METHANE: "GC: Shoggoth | CC: Nyarlathotep, Acolyte"}
    t = table(forces, CC={"books": [EMISSARY]}, dice=[6, 4, 1])
    t.answer("GC", "Battle").answer("CC", "Nyarlathotep").answer("CC", XAX).answer("CC", XAX)
    assert t.units("CC", XAX) == {"Nyarlathotep": 1, "Acolyte": 1}


@pytest.mark.rule("YS-03")
@pytest.mark.parametrize(
    "face",
    [
        pytest.param(6, marks=pytest.mark.rule("CC-18")),
        pytest.param(4, marks=pytest.mark.rule("CC-19")),
    ],
)
def test_any_enemy_god_switches_emissary_off(face):
    ring = dict.fromkeys(RING, "YS: Acolyte")
    forces = {METHANE: "YS: King in Yellow, 2 Undead | CC: Nyarlathotep", **ring}
    t = table(forces, CC={"books": [EMISSARY]}, dice=[face, 1]).answer("YS", "Battle")
    assert t.pool("CC", "Nyarlathotep") == 1


@pytest.mark.rule("CC-19")
def test_naming_the_emissary_for_want_of_a_retreat_loses_nothing():
    forces = {METHANE: "GC: Shoggoth | CC: Nyarlathotep, Acolyte", **RING}
    t = table(forces, CC={"books": [EMISSARY]}, dice=[4, 4, 1])
    t.answer("GC", "Battle").answer("CC", "Nyarlathotep")
    assert t.units("CC", METHANE) == {"Nyarlathotep": 1, "Acolyte": 1}


@pytest.mark.rule("CW2-05")
def test_a_saved_emissary_pays_five_doom():
    forces = {METHANE: "GC: Deep One | CC: Nyarlathotep"}
    t = table(forces, seats="GC CC", CC={"books": [EMISSARY]}, dice=[6, 1]).answer("GC", "Battle")
    assert t["GC"].doom == 5


def forms(face, seats="CC GC BG", **keys):
    t = table(
        {XAX: "CC: Nyarlathotep, Acolyte"}, seats=seats, CC={"books": [FORMS]}, dice=[face], **keys
    )
    return t.answer("CC", FORMS)


def powers(t):
    return [player.power for player in t.state.players]


@pytest.mark.rule("CC-20", "CC-21")
def test_enemies_who_agree_in_the_second_round_lose_the_power():
    t = forms(4, GC={"power": 3})
    assert t.labels == ["Nothing", "Pledge 1", "Pledge 2", "Pledge 3"]
    t.answer("GC", "Pledge 1").answer("BG", "Pledge 2")
    assert t.labels == ["Nothing", "Pledge 1"]
    assert powers(t.answer("GC", "Pledge 1")) == [8, 1, 6]


@pytest.mark.rule("CC-20", "CC-21")
def test_without_agreement_pledges_are_void_and_he_gains():
    t = forms(3).answer("GC", "Pledge 2").answer("BG", "Nothing")
    assert powers(t.answer("GC", "Nothing").answer("BG", "Nothing")) == [11, 8, 8]


@pytest.mark.rule("CC-20")
def test_enemies_too_poor_to_pay_are_not_asked():
    assert powers(forms(3, power=1)) == [4, 1, 1]


@pytest.mark.rule("CC-21", "CC-23")
def test_one_who_is_resting_may_pledge_and_one_with_nothing_has_no_say():
    t = forms(2, "CC GC BG YS", GC={"power": 0}, YS={"resting": True})
    assert powers(t.answer("BG", "Nothing").answer("YS", "Pledge 2")) == [8, 0, 8, 6]


@pytest.mark.rule("CC-20")
def test_the_forms_need_nyarlathotep_and_come_once_a_round():
    assert "Nyarlathotep" in table(CC={"books": [FORMS]}).why_not(FORMS)
    t = forms(3, power=1).until("CC", "action")
    assert "once" in t.why_not(FORMS)
    assert t.answer("CC", "Pass").until("CC", "action").offers(FORMS)


@pytest.mark.rule("CW2-12")
def test_two_players_halve_the_stake():
    assert powers(forms(5, "CC GC").answer("GC", "Pledge 3")) == [8, 5]


def maddened():
    t = table(
        {METHANE: "GC: Deep One | YS: 2 Undead", XAX: "GC: Acolyte", KNATH: "GC: Acolyte"},
        CC={"books": ["Madness"]},
        dice=[4, 4],
    )
    return t.answer("GC", "Battle")


@pytest.mark.rule("CC-22", "CW-76")
def test_madness_orders_and_steers_the_retreats_of_other_factions():
    t = maddened().answer("CC", "Madness").answer("CC", "Yellow Sign")
    assert t.units("YS", EMPTINESS) == {"Undead": 1}
    assert (t.asked, set(t.labels)) == ("CC", {XAX, KNATH})


@pytest.mark.rule("CC-22", "CW-08")
def test_madness_may_be_declined():
    t = maddened().answer("CC", "No")
    assert (t.asked, t.topic) == ("GC", "retreat")


@pytest.mark.rule("CC-24")
@pytest.mark.parametrize("pained", ["CC", "YS"])
def test_madness_is_not_asked_when_it_changes_nothing(pained):
    forces = {METHANE: f"GC: Deep One | {pained}: Acolyte", XAX: "GC: Acolyte"}
    forces |= {KNATH: "GC: Acolyte"} if pained == "YS" else {}
    t = table(forces, CC={"books": ["Madness"]}, dice=[4]).answer("GC", "Battle")
    assert t.topic == ("retreat" if pained == "CC" else "action")


@pytest.mark.rule("CC-04")
@pytest.mark.parametrize(("enemy", "roll"), [("YS: Undead", [6]), ("YS: King in Yellow", [])])
def test_harbinger_pays_nothing_for_a_small_unit_or_an_unhurt_god(enemy, roll):
    t = heralding(enemy, roll)
    assert (t.asked, t["CC"].power, t["CC"].signs) == ("YS", 7, [])


@pytest.mark.rule("CC-07")
def test_harbinger_pays_nothing_for_a_god_that_is_merely_eliminated():
    areas = {XAX: "CC: Nyarlathotep | DS: Avatar Synthesis", POLAR: "DS: Avatar Thesis"}
    t = table(areas, CC={"books": 1}, dice=[1, 6, *MISSES])
    play(t, "CC: Battle; CC: 2 Elder Signs; DS: Thesis")
    assert (t.topic, len(t["CC"].signs)) == ("action", 2)


@pytest.mark.rule("CC-15")
def test_abduct_needs_a_nightgaunt():
    t = table({POLAR: "CC: Flying Polyp | GC: Acolyte"}, CC={"books": ["Abduct"]}, dice=MISSES)
    assert t.answer("CC", "Battle").dice_rolled == {"CC": 1, "GC": 0}


@pytest.mark.rule("CC-15", "GC-16")
def test_abduct_takes_the_shoggoth_that_was_not_fed():
    areas = {POLAR: "GC: 2 Shoggoths, Acolyte | CC: Nightgaunt, Acolyte"}
    t = table(areas, GC={"books": ["Absorb"]}, CC={"books": ["Abduct"]}, dice=MISSES)
    play(t, f"GC: Battle; GC: Absorb Acolyte in {POLAR}; GC: To the dice; CC: Abduct")
    assert t.dice_rolled["GC"] == 5


@pytest.mark.rule("CC-16")
def test_one_polyp_hides_one_unit_and_no_god():
    areas = {POLAR: "CC: Flying Polyp | YS: Hastur, Undead, Acolyte"}
    t = table(areas, CC={"books": ["Invisibility"]}, dice=MISSES).answer("CC", "Battle")
    assert (len(t.matching("Invisibility")), t.offers("Hastur")) == (3, False)
    assert t.answer("CC", "Undead").dice_rolled == {"CC": 1, "YS": 5}


@pytest.mark.rule("CC-17")
def test_a_horror_that_is_there_already_is_not_called():
    areas = {POLAR: "CC: Hunting Horror | GC: Acolyte"}
    t = table(areas, CC={"books": ["Seek and Destroy"]}, dice=MISSES)
    assert t.answer("CC", "Battle").dice_rolled == {"CC": 2, "GC": 0}


@pytest.mark.parametrize(
    "face",
    [
        pytest.param(6, marks=pytest.mark.rule("CC-18")),
        pytest.param(4, marks=pytest.mark.rule("CC-19")),
    ],
)
def test_emissary_saves_nobody_but_nyarlathotep(face):
    areas = {METHANE: "GC: Deep One | CC: Nyarlathotep, Acolyte", **RING}
    t = table(areas, CC={"books": [EMISSARY]}, dice=[face, *MISSES])
    assert play(t, "GC: Battle; CC: Acolyte").units("CC", METHANE) == {"Nyarlathotep": 1}


@pytest.mark.rule("CC-24")
def test_madness_is_asked_when_an_enemy_has_two_ways_out():
    areas = {METHANE: "GC: Deep One | YS: Acolyte", XAX: "GC: Acolyte"}
    t = table(areas, CC={"books": ["Madness"]}, dice=[4]).answer("GC", "Battle")
    assert (t.asked, t.topic) == ("CC", "Madness")


@pytest.mark.rule("CC-24")
def test_madness_is_asked_when_both_sides_are_pained_though_he_is_one():
    t = table({METHANE: "CC: Flying Polyp | GC: Deep One"}, CC={"books": ["Madness"]}, dice=[4, 4])
    assert t.answer("CC", "Battle").topic == "Madness"
