import pytest

from tests.wars.factions.sheets import play
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    OVERLOOK,
    POLAR,
    TOXIN,
    XAX,
    any_size,
    table,
)
from tests.wars.stories import MISSES, faces, move, targets, unlocked

KING, SCREAM, SHRIEK = "King in Yellow", "The Screaming Dead", "Shriek of the Byakhee"
HE_WHO = "He Who Is Not to Be Named"


@pytest.mark.rule("YS-01")
@pytest.mark.parametrize(
    ("forces", "dice"),
    [
        pytest.param(f"{KING}, Undead", 0, marks=pytest.mark.rule("CW-67")),
        ("4 Undead, 2 Byakhee", 6),
        ("Byakhee", 2),
    ],
)
def test_example_yellow_dice(forces, dice):
    t = table({XAX: f"YS: {forces} | GC: Acolyte"}, dice=MISSES)
    assert t.offers("Battle") == bool(dice)
    assert not dice or t.answer("YS", "Battle").dice_rolled["YS"] == dice


@pytest.mark.rule("YS-02", "CW-09")
def test_feast_pays_for_each_desecrated_area_he_occupies():
    t = table(
        {XAX: "YS: 2 Undead", KNATH: "YS: Undead", TOXIN: "YS: Undead", POLAR: "GC: Acolyte"},
        tokens={"Desecration": [XAX, KNATH, POLAR]},
        phase="gather",
    )
    assert (t.gathered("YS"), t.gathered("GC")) == (2, 1)


@pytest.mark.rule("YS-03", "YS-10")
def test_the_king_awakens_where_there_is_no_gate():
    t = table({XAX: "YS: Undead", KNATH: "YS: Gate, Acolyte", POLAR: "Gate | YS: Undead"})
    assert targets(t, f"Awaken {KING}") == {XAX}
    t.answer("YS", "Awaken")
    assert (t["YS"].power, t["YS"].met) == (4, ["king-in-yellow"])


@pytest.mark.rule("YS-04")
@pytest.mark.parametrize(("face", "success"), [(2, True), (3, False)])
def test_desecration_needs_a_low_roll_and_brings_a_unit_either_way(face, success):
    t = table({POLAR: f"YS: {KING}, Undead | GC: Acolyte"}, dice=[face]).answer("YS", "Desecrate")
    assert t.labels == ["Acolyte", "Undead", "Byakhee"]
    t.answer("YS", "Byakhee")
    assert t.tokens("desecration") == [t.place(POLAR)] * success
    assert (t.units("YS", POLAR)["Byakhee"], t["YS"].power) == (1, 6)
    assert t.until("YS", "action").offers("Desecrate") != success


@pytest.mark.rule("YS-04")
def test_an_empty_pool_does_not_bar_desecration():
    t = table({POLAR: f"YS: {KING}, 6 Undead, 6 Acolytes, 4 Byakhee"}).answer("YS", "Desecrate")
    assert t.tokens("desecration") == [t.place(POLAR)]


@pytest.mark.rule("YS-05")
@pytest.mark.parametrize("used", [11, 12])
def test_there_are_twelve_tokens(used):
    others = [area.name for area in any_size("yuggoth-5").areas if area.name != POLAR]
    t = table({POLAR: f"YS: {KING}"}, tokens={"Desecration": others[:used]})
    assert t.offers("Desecrate") == (used < 12)


@pytest.mark.parametrize(
    ("area", "face", "met"),
    [
        pytest.param(LAB, 1, ["chevron"], marks=pytest.mark.rule("YS-11")),
        pytest.param(XAX, 1, ["dragon"], marks=pytest.mark.rule("YS-12")),
        pytest.param(TOXIN, 1, ["thorn"], marks=pytest.mark.rule("YS-13")),
        pytest.param(POLAR, 1, [], marks=pytest.mark.rule("YS-13")),
        pytest.param(XAX, 2, [], marks=pytest.mark.rule("YS-12")),
    ],
)
def test_a_desecrated_glyph_fills_its_slot(area, face, met):
    assert table({area: f"YS: {KING}"}, dice=[face]).answer("YS", "Desecrate")["YS"].met == met


@pytest.mark.rule("YS-06", "YS-14")
@pytest.mark.parametrize(("before", "signs"), [([], 1), (["hastur"], 0)])
def test_hastur_awakens_by_the_king_at_a_gate_with_a_sign_the_first_time(before, signs):
    forces = {XAX: f"YS: Gate, Acolyte, {KING}", KNATH: "YS: Gate, Acolyte"}
    t = table(forces, YS=unlocked(*before), power=11)
    assert targets(t, "Awaken Hastur") == {XAX}
    t.answer("YS", "Awaken Hastur")
    assert (t["YS"].power, len(t["YS"].signs), t["YS"].met) == (1, signs, ["hastur"])


@pytest.mark.rule("YS-06")
def test_an_enemy_gate_does_not_serve_hastur():
    assert not table({XAX: f"YS: {KING} | GC: Gate, Acolyte"}, power=10).offers("Awaken Hastur")


@pytest.mark.rule("YS-07")
@pytest.mark.parametrize(("rituals", "dice"), [(0, 5), (3, 8), (6, 10)])
def test_hastur_rolls_the_price_of_a_ritual(rituals, dice):
    assert table({XAX: "YS: Hastur | GC: Acolyte"}, rituals=rituals).offers(f", {dice} dice")


@pytest.mark.rule("YS-08", "CW-89")
def test_vengeance_assigns_kills_and_pains_though_hastur_dies():
    t = table(
        {METHANE: "YS: Hastur | GC: Cthulhu, Deep One, Acolyte"}, dice=faces(5, 1, 1) + faces(7, 1)
    )
    t.answer("YS", "Battle").answer("YS", "'s Cthulhu").answer("YS", "Deep One").answer("GC", XAX)
    assert (t.units("GC", METHANE), t.units("YS", METHANE)) == ({"Acolyte": 1}, {})


@pytest.mark.rule("YS-09", "CW-63")
def test_the_gift_of_doom_is_free_and_can_end_the_game():
    t = table(YS={}, GC={"doom": 27}).answer("YS", "Give 3 Doom to Great Cthulhu")
    assert (t["GC"].doom, t["YS"].power, t["YS"].met) == (30, 8, ["give-doom"])
    assert t.answer("YS", "Passion").match.outcome.ending == "doom"


@pytest.mark.rule("YS-15", "CW-18", "CW-09")
def test_example_passion_brings_a_spent_faction_back():
    t = table({XAX: "GC: Deep One | YS: Acolyte"}, YS={"books": ["Passion"], "power": 0})
    t.answer("GC", "Capture")
    assert (t["YS"].power, t.asked) == (1, "YS")


@pytest.mark.rule("YS-15")
@pytest.mark.parametrize(("lost", "power"), [("2 Acolytes, Byakhee", 8), ("2 Undead, Byakhee", 7)])
def test_passion_pays_one_for_any_number_of_cultists_in_his_own_battle(lost, power):
    dice = faces(2 + ("Undead" in lost)) + faces(3, 3)
    t = table({XAX: f"YS: {lost} | GC: Starspawn"}, YS={"books": ["Passion"]}, dice=dice)
    assert t.answer("YS", "Battle")["YS"].power == power


@pytest.mark.rule("CW2-17")
@pytest.mark.parametrize(("answer", "power"), [("Passion", 9), ("No", 8)])
def test_with_two_players_passion_is_asked_for(answer, power):
    t = table({XAX: "GC: Deep One | YS: Acolyte"}, seats="GC YS", YS={"books": ["Passion"]})
    assert t.answer("GC", "Capture").answer("YS", answer)["YS"].power == power


@pytest.mark.rule("YS-17")
def test_zingaya_turns_a_guarded_acolyte_into_an_undead():
    forces = {XAX: "YS: Undead | GC: Gate, 2 Acolytes, Cthulhu", POLAR: "YS: Byakhee | GC: Acolyte"}
    t = table(forces, YS={"books": ["Zingaya"]}).answer("YS", "Zingaya").answer("GC", "Acolyte")
    assert (t.units("YS", XAX), t.pool("GC", "Acolyte"), t["YS"].power) == ({"Undead": 2}, 4, 7)


@pytest.mark.rule("YS-17", "CW-85")
def test_zingaya_needs_an_undead_in_the_pool():
    assert not table({XAX: "YS: 6 Undead | GC: Acolyte"}, YS={"books": ["Zingaya"]}).offers("Zing")


@pytest.mark.rule("YS-18")
def test_shriek_gathers_chosen_byakhee_for_one_power():
    t = table({XAX: "YS: 2 Byakhee", TOXIN: "YS: Byakhee"}, YS={"books": [SHRIEK]})
    t.answer("YS", SHRIEK, OVERLOOK)
    assert not t.offers("Done")
    t.answer("YS", TOXIN).answer("YS", "Byakhee").answer("YS", "Done")
    assert (t.units("YS", OVERLOOK), t["YS"].power) == ({"Byakhee": 2}, 7)


@pytest.mark.rule("YS-19", "YS-21", "CW-29")
def test_the_king_screams_on_with_undead_and_may_then_move_again():
    t = table({METHANE: f"YS: {KING}, 2 Undead, Acolyte, Hastur"}, YS={"books": [SCREAM, HE_WHO]})
    assert targets(t, SCREAM) == {XAX, KNATH, EMPTINESS}
    t.answer("YS", SCREAM, XAX)
    assert t.labels == ["Undead", "Done"]
    t.answer("YS", "Undead").answer("YS", "Done")
    assert t.units("YS", XAX) == {KING: 1, "Undead": 1}
    assert t.why_not(SCREAM) == t.why_not(HE_WHO) == "This cannot be your second Action."
    move(t, "YS", (KING, XAX, LAB))
    assert (t.asked, t["YS"].power) == ("GC", 6)


@pytest.mark.rule("YS-20")
def test_hastur_goes_alone_to_anybodys_cultist():
    forces = {XAX: "YS: Hastur, Acolyte", TOXIN: "YS: Acolyte", POLAR: "GC: Acolyte"}
    t = table(forces | {KNATH: "GC: Deep One"}, YS={"books": [HE_WHO]})
    assert targets(t, HE_WHO) == {TOXIN, POLAR}
    t.answer("YS", HE_WHO, POLAR)
    assert (t.units("YS", POLAR), t["YS"].power, t.offers("Capture")) == ({"Hastur": 1}, 7, True)


def after_the_leap(**keys):
    forces = {XAX: "YS: Hastur, Byakhee, Gate, Acolyte", POLAR: "GC: Acolyte"}
    return table(forces, YS={"books": 6}, dice=MISSES, **keys).answer("YS", HE_WHO, POLAR)


@pytest.mark.rule("YS-21")
def test_example_no_gap_before_the_follow_up():
    t = after_the_leap().answer("YS", SHRIEK, POLAR).answer("YS", "Battle")
    assert t.dice_rolled["YS"] == 7
    assert after_the_leap().answer("YS", "Battle").asked == "GC"


@pytest.mark.rule("YS-21")
def test_gate_control_forfeits_the_follow_up():
    t = after_the_leap().answer("YS", "Abandon Gate")
    assert (t.offers("Battle"), t.offers(SHRIEK)) == (True, False)


@pytest.mark.rule("YS-21", "GC-15", "CW-86", "CW-38")
def test_devolve_fits_before_the_follow_up_and_no_gate_is_taken_then():
    t = table(
        {XAX: "YS: Hastur", POLAR: "GC: Gate, Acolyte | YS: Acolyte"},
        YS={"books": [HE_WHO]},
        GC={"books": ["Devolve"]},
        reactions=True,
    )
    t.answer("YS", HE_WHO).answer("GC", "Devolve")
    assert (t.gate(POLAR), t.offers("Capture"), t.offers("Recruit")) == ("abandoned", False, True)


@pytest.mark.rule("YS-22")
@pytest.mark.parametrize(
    ("far", "face", "power", "signs"),
    [("Hastur", 1, 7, 1), ("Hastur", 2, 7, 0), ("Undead", 1, 6, 0)],
)
def test_the_third_eye_needs_hastur_anywhere(far, face, power, signs):
    forces = {POLAR: f"YS: {KING}", XAX: f"YS: {far}"}
    t = table(forces, YS={"books": ["The Third Eye"]}, dice=[face]).answer("YS", "Desecrate")
    assert (t["YS"].power, len(t["YS"].signs)) == (power, signs)


@pytest.mark.rule("YS-21", "CW-33")
def test_pass_may_be_the_follow_up():
    t = table({XAX: "YS: King in Yellow"}, YS={"books": ["The Screaming Dead"]})
    t.answer("YS", "Screaming", METHANE).answer("YS", "Pass")
    assert t["YS"].power == 0


@pytest.mark.rule("YS-04")
def test_a_high_priest_is_too_dear_to_join_the_king():
    t = table({POLAR: f"YS: {KING}"}, options={"high_priests": "on"}).answer("YS", "Desecrate")
    assert t.labels == ["Acolyte", "Undead", "Byakhee"]


@pytest.mark.rule("YS-08")
def test_without_hastur_in_the_battle_the_opponent_assigns():
    areas = {XAX: f"YS: {KING}, Byakhee | GC: Deep One, Acolyte", POLAR: "YS: Hastur"}
    t = table(areas, dice=[6, *MISSES]).answer("YS", "Battle")
    assert (t.asked, t.topic) == ("GC", "kill")


@pytest.mark.rule("YS-15")
def test_passion_pays_nothing_for_anothers_cultist():
    t = table({XAX: "GC: Deep One | CC: Acolyte"}, YS={"books": ["Passion"]})
    assert t.answer("GC", "Capture")["YS"].power == 8


@pytest.mark.rule("YS-15", "HP-10")
def test_passion_pays_nothing_for_his_own_sacrifice():
    t = table(
        {XAX: "YS: High Priest, Undead"}, YS={"books": ["Passion"]}, options={"high_priests": "on"}
    )
    assert play(t, "YS: Unspeakable Oath; YS: Recruit Acolyte")["YS"].power == 8 + 2 - 1


@pytest.mark.rule("YS-18")
def test_one_byakhee_is_enough_for_a_shriek_but_it_must_come_from_elsewhere():
    t = table({XAX: "YS: 2 Byakhee"}, YS={"books": [SHRIEK]})
    assert XAX not in targets(t, SHRIEK)
    assert play(t, f"YS: {SHRIEK} + {POLAR}; YS: Done").units("YS", POLAR) == {"Byakhee": 1}


@pytest.mark.rule("YS-20")
def test_a_cultist_among_other_units_draws_hastur():
    t = table({XAX: "YS: Hastur", POLAR: "GC: Deep One, Acolyte"}, YS={"books": [HE_WHO]})
    assert targets(t, HE_WHO) == {POLAR}


@pytest.mark.rule("YS-22")
def test_hastur_without_the_third_eye_makes_no_difference():
    t = table({POLAR: f"YS: {KING}, Hastur"}, dice=[1]).answer("YS", "Desecrate")
    assert (t["YS"].power, t["YS"].signs) == (6, [])
