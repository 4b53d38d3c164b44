import pytest

from tests.wars.factions.sheets import areas_of, only, play, remarks
from tests.wars.scenario import (
    BADLANDS,
    EMERALD,
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    OXYGEN,
    POLAR,
    POSTERN,
    TOXIN,
    XAX,
    table,
)
from tests.wars.stories import move

rule = pytest.mark.rule
BELOW, NEXUS, SORCERY = "Death from Below", "Energy Nexus", "Ancient Sorcery"
SLUMBER, DEMAND, MONSTER = "Cursed Slumber", "Demand Sacrifice", "Capture Monster"
MISSES = [1] * 30


def borrowing(lender, areas, **keys):
    """Sleeper has just borrowed from this faction, and has the next turn too."""
    sheet = only("SL", SORCERY, *keys.pop("books", ()), **{"power": 9, **keys.pop("sheet", {})})
    areas = {BADLANDS: "SL: Serpent Man"} | areas
    t = table(areas, SL=sheet, **{lender: only(lender)}, power=0, **keys)
    t.answer("SL", SORCERY, BADLANDS).answer("SL", t.game.name(t.seat(lender)))
    return t.answer("SL", "End turn") if t.offers("End turn") else t


@rule("SL-02")
def test_death_from_below_places_the_cheapest_monster_once():
    t = table({XAX: "SL: 2 Wizards, 2 Serpent Mans", POLAR: "SL: Acolyte"}, phase="doom-turn")
    assert areas_of(t, BELOW) == {XAX, POLAR}
    t.answer("SL", BELOW, POLAR)
    assert (t.units("SL", POLAR), t["SL"].power) == ({"Acolyte": 1, "Serpent Man": 1}, 8)
    assert t.asked == "SL" and not t.offers(BELOW)


@rule("SL-02")
def test_death_from_below_needs_a_unit_on_the_map():
    assert not table({SLUMBER: "SL: Gate, Acolyte"}, phase="doom-turn").offers(BELOW)


@rule("SL-03", "SL-05", "SL-10")
def test_the_spawn_count_each_other_and_tsathoggua_counts_the_attackers_power():
    areas = {
        XAX: "CC: Flying Polyp | SL: 2 Formless Spawn, Tsathoggua",
        POLAR: "SL: Formless Spawn",
    }
    t = table(areas, power=6, dice=MISSES).answer("CC", "Battle")
    assert (t.dice_rolled["SL"], t["SL"].met) == (13, ["six-dice"])


@rule("SL-05")
@pytest.mark.parametrize(
    ("enemy", "power", "dice"),
    [
        ("CC: Acolyte", 0, 2),
        pytest.param("CC: Acolyte", 5, 5, marks=rule("SL-10")),
        pytest.param("CC: Acolyte", 6, 6, marks=rule("SL-10")),
        pytest.param("Watcher", 6, 2, marks=rule("YUG-101")),
    ],
)
def test_tsathoggua_rolls_at_least_two(enemy, power, dice):
    t = table({XAX: f"SL: Tsathoggua | {enemy}"}, power=power, SL={"power": 8}, dice=MISSES)
    t.answer("SL", "Battle")
    assert (t.dice_rolled["SL"], bool(t["SL"].met)) == (dice, dice == 6)


@rule("SL-04", "SL-12")
def test_tsathoggua_awakens_beside_a_spawn():
    t = table({XAX: "SL: Formless Spawn", POLAR: "SL: Gate, Acolyte"})
    t.answer("SL", "Awaken Tsathoggua")
    assert t.units("SL", XAX) == {"Formless Spawn": 1, "Tsathoggua": 1}
    assert (t["SL"].power, t["SL"].met) == (0, ["tsathoggua"])


@rule("SL-06")
def test_lethargy_waits_for_as_long_as_an_enemy_can_act():
    t = table(
        {XAX: "SL: Tsathoggua", POLAR: "CC: Acolyte"}, power=0, SL={"power": 3}, CC={"power": 2}
    )
    for _ in range(2):
        t.answer("SL", "Lethargy").answer("CC", "Recruit Acolyte")
    assert (t["SL"].power, t.offers("Lethargy")) == (3, False)
    assert not table({XAX: "SL: Formless Spawn"}).offers("Lethargy")


@rule("EX-04", "SL-06")
def test_a_free_action_still_needs_power_for_its_turn():
    assert table({XAX: "SL: Tsathoggua | CC: Acolyte"}, SL={"power": 0}).asked == "CC"


@pytest.mark.parametrize(
    ("answers", "powers", "next_turn"),
    [
        pytest.param(["Gift to all"], [5, 3, 1], "CC", marks=rule("SL-07", "EX-04")),
        pytest.param(["Gift to one", "Windwalker"], [5, 5, 0], "SL", marks=rule("SL-08", "EX-04")),
        pytest.param(["Drain all"], [5, 1, 0], "SL", marks=rule("SL-09")),
    ],
)
def test_the_three_power_requirements(answers, powers, next_turn):
    t = table(SL={}, WW=only("WW", power=2, resting=True), CC={"power": 0})
    for answer in [*answers, "Burrow"]:
        t.answer("SL", answer)
    assert [player.power for player in t.state.players] == powers
    assert t.asked == next_turn
    assert not t.until("SL", "action").offers(answers[0])


@rule("SL-11")
def test_only_its_own_ritual_meets_the_requirement():
    t = table(CC={}, SL={}, phase="doom-turn").answer("CC", "Ritual")
    assert t["SL"].met == []
    assert t.answer("SL", "Ritual")["SL"].met == ["ritual"]


@rule("SL-13")
@pytest.mark.parametrize(("units", "left"), [(1, 2), (2, 2), (3, 1)])
def test_burrow_refunds_one_power_after_the_move(units, left):
    t = table({XAX: "SL: 4 Acolytes"}, SL=only("SL", "Burrow", power=3))
    for _ in range(units):
        t.answer("SL", "Move", f"to {KNATH}")
    if units < 3:
        t.answer("SL", "Done")
    assert (t.units("SL", KNATH), t["SL"].power) == ({"Acolyte": units}, left)


@rule("SL-13")
def test_the_ice_age_toll_counts_for_burrow():
    sheets = {"SL": only("SL", "Burrow"), "WW": only("WW", "Ice Age")}
    t = table({XAX: "SL: Acolyte"}, tokens={"Ice Age": [KNATH]}, **sheets)
    assert t.answer("SL", "Move", KNATH)["SL"].power == 7
    assert "Burrow" in t.log


@rule("SL-14", "SL-15", "EX-06")
def test_energy_nexus_walks_out_of_the_battle():
    t = table(
        {XAX: "GC: Cthulhu | SL: Wizard, Tsathoggua", KNATH: "SL: Acolyte"},
        SL=only("SL", NEXUS, "Burrow", power=2),
    )
    t.answer("GC", "Battle")
    assert not t.offers("Move Acolyte") and not t.offers("Recruit", KNATH) and not t.offers("Pass")
    t.answer("SL", "Move Wizard", KNATH)
    assert not t.offers("Move Acolyte")
    t.answer("SL", "Move Tsathoggua", KNATH)
    assert (t.dice_rolled, t["GC"].power, t["SL"].power) == ({}, 7, 1)
    assert "Devour" not in t.log
    assert t.until("SL", "action").offers("Move Acolyte")


@rule("SL-14", "SL-15")
def test_a_book_earned_by_energy_nexus_works_in_the_waiting_battle():
    t = table({XAX: "CC: Flying Polyp | SL: Wizard, Tsathoggua"}, SL={"books": [NEXUS], "power": 3})
    t.answer("CC", "Battle").answer("SL", "Drain all").answer("SL", DEMAND)
    assert (t.asked, t.topic) == ("CC", DEMAND)


@rule("SL-14", "SL-36", "EX-04")
def test_a_bystander_without_power_gets_one_nexus_and_takes_the_gate_there():
    areas = {XAX: "CC: Flying Polyp | BG: Ghoul | SL: 2 Wizards, Acolyte, Tsathoggua | Gate"}
    areas |= {KNATH: "SL: Acolyte | Gate"}
    t = table(areas, SL=only("SL", NEXUS, power=0), BG=only("BG"), dice=MISSES)
    t.answer("CC", "Battle Black Goat").answer("SL", "Lethargy")
    assert (t.gate(XAX), t.gate(KNATH), t.dice_rolled) == ("SL", "abandoned", {"CC": 1, "BG": 0})


@rule("SL-14")
def test_no_wizard_no_nexus():
    areas = {XAX: "CC: Flying Polyp | SL: Acolyte", KNATH: "SL: Wizard"}
    t = table(areas, SL=only("SL", NEXUS), dice=MISSES).answer("CC", "Battle")
    assert t.dice_rolled == {"CC": 1, "SL": 0}


@rule("SL-16", "SL-36")
def test_a_nexus_battle_comes_first_and_cannot_open_a_third():
    t = table({XAX: "SL: Wizard, Serpent Man | CC: Acolyte"}, SL=only("SL", NEXUS), dice=[6])
    t.answer("SL", "Battle").answer("SL", "Battle Crawling Chaos")
    assert t.topic == NEXUS and not t.offers("Battle Crawling Chaos")
    t.answer("SL", "To the Battle")
    assert (t.units("CC", XAX), t["SL"].power, t.log.count("Sleeper rolls")) == ({}, 6, 1)


@rule("SL-16", "SL-36", "YUG-92")
def test_the_watcher_opens_a_nexus_but_no_gate_control():
    areas = {EMERALD: "SL: Wizard, Acolyte | Gate", POSTERN: "Watcher"}
    t = table(areas, SL=only("SL", NEXUS), phase="action")
    assert (t.topic, t.gate(EMERALD)) == (NEXUS, "abandoned")
    assert t.offers("Recruit Acolyte") and not t.offers("Control Gate")


@rule("SL-15", "SL-36")
def test_the_slumbering_gate_may_return_to_the_battle_only():
    areas = {XAX: "CC: Flying Polyp | SL: Wizard", SLUMBER: "SL: Gate, Acolyte"}
    t = table(areas, SL=only("SL", NEXUS, SLUMBER)).answer("CC", "Battle")
    assert areas_of(t, "Return Gate") == {XAX}


@rule("SL-17")
def test_capture_monster_takes_the_victims_pick_unless_its_own_god_guards():
    t = table(
        {XAX: "SL: Tsathoggua | BG: Gate, Dark Young, Ghoul | GC: Cthulhu, Shoggoth | AN: Yothan"},
        SL=only("SL", MONSTER),
        BG=only("BG", "The Red Sign"),
    )
    assert len(t.matching(MONSTER)) == 1
    t.answer("SL", MONSTER).answer("BG", "Dark Young")
    assert (t.gate(XAX), t["SL"].power, t.pool("BG", "Dark Young")) == ("abandoned", 7, 2)
    t.until("SL", "doom")
    assert (t.gathered("SL"), t.pool("BG", "Dark Young")) == (2, 3)


@rule("SL-17", "YUG-48", "YUG-59")
def test_capture_monster_takes_an_uncontrolled_slime():
    t = table({XAX: "SL: Tsathoggua | 2 Slime Molds"}, SL=only("SL", MONSTER))
    t.answer("SL", MONSTER)
    assert t.units("", XAX) == {"Slime Mold": 1}
    assert t.until("SL", "doom").gathered("SL") == 1


@rule("SL-18", "EX-05")
@pytest.mark.parametrize(
    ("answer", "signs", "result"),
    [("Elder Sign", 1, "1 Kill and 0"), ("Pains", 0, "0 Kills and 1")],
)
def test_demand_sacrifice(answer, signs, result):
    areas = {XAX: "CC: Flying Polyp | SL: Serpent Man", POLAR: "SL: Tsathoggua"}
    t = table(areas, SL=only("SL", DEMAND), dice=[6, 6]).answer("CC", "Battle").answer("CC", answer)
    assert (len(t["SL"].signs), t.units("CC", XAX)) == (signs, {})
    assert f"Crawling Chaos rolls 1 die: {result}" in t.log


@pytest.mark.parametrize(
    "forces",
    [
        pytest.param("SL: Serpent Man | CC: Acolyte", marks=rule("SL-18")),
        pytest.param("SL: Tsathoggua | Watcher", marks=rule("SL-34", "YUG-99")),
        pytest.param("SL: Tsathoggua | Slime Mold", marks=rule("SL-34", "YUG-59")),
    ],
)
def test_demand_sacrifice_needs_tsathoggua_and_a_faction(forces):
    t = table({XAX: forces}, SL=only("SL", DEMAND), dice=MISSES).answer("SL", "Battle")
    assert t.dice_rolled and not t["SL"].signs


@rule("SL-34")
def test_bastets_kill_is_downgraded():
    areas = {XAX: "SL: Tsathoggua | BB: Bastet"}
    t = table(areas, SL=only("SL", DEMAND), BB=only("BB"), dice=MISSES)
    t.answer("SL", "Battle").answer("BB", "Pains").answer("SL", KNATH)
    assert t.units("SL", KNATH) == {"Tsathoggua": 1}


@rule("SL-34")
def test_the_moon_takes_sleepers_placements_but_not_its_gate():
    areas = {"Moon": "SL: Acolyte | BB: Earth Cat", SLUMBER: "SL: Gate, Acolyte"}
    areas |= {SORCERY: "SL: Serpent Man"}
    t = table(areas, SL=only("SL", SLUMBER, SORCERY), BB=only("BB"), phase="doom-turn")
    assert "Moon" in areas_of(t, BELOW) & areas_of(t, "Return Serpent Man")
    t.answer("SL", "Return", XAX).until("SL", "action")
    assert len(areas_of(t, "Return Gate") - {"Moon"}) == len(t.matching("Return Gate")) > 0


@rule("SL-19")
def test_cursed_slumber_holds_one_gate_and_returns_it_anywhere():
    areas = {XAX: "SL: Gate, 2 Acolytes", POLAR: "SL: Gate, Acolyte"}
    t = table(areas, SL=only("SL", SLUMBER, power=8), power=0).answer("SL", SLUMBER, XAX)
    assert (t.gate(XAX), t.units("SL", XAX), t.gate(SLUMBER)) == (None, {"Acolyte": 1}, "SL")
    assert not t.offers(SLUMBER, POLAR)
    t.answer("SL", "Return Gate", BADLANDS)
    assert (t.gate(BADLANDS), t.units("SL", BADLANDS), t["SL"].power) == ("SL", {"Acolyte": 1}, 6)


@rule("SL-20")
def test_the_slumbering_gate_yields_but_is_in_no_area():
    t = table({SLUMBER: "SL: Gate, Acolyte"}, SL=only("SL", SLUMBER), GC=only("GC", "Dreams"))
    assert not t.offers("Summon")
    assert not t.answer("SL", "Pass").offers("Dreams")
    t.until("SL", "action")
    assert (t.gathered("SL"), t["SL"].doom) == (3, 1)


@rule("SL-21", "YUG-12", "YUG-14", "YUG-17")
def test_surgery_reaches_the_slumbering_cultist():
    areas = {LAB: "SL: Gate, Acolyte", OXYGEN: "SL: Gate, 2 Acolytes, Brain Cylinder"}
    t = table(areas | {SLUMBER: "SL: Gate, Acolyte"}, SL=only("SL", SLUMBER))
    t.answer("SL", "Surgery", SLUMBER).answer("SL", LAB).answer("SL", "on the Gate")
    assert (t.units("SL", SLUMBER), t["SL"].power) == ({"Brain Cylinder": 1}, 7)
    assert ([t.gate(a) for a in (LAB, OXYGEN, SLUMBER)], t.pool("SL", "Acolyte")) == (["SL"] * 3, 5)


@rule("SL-35")
def test_a_slumbering_priest_may_be_sacrificed_and_the_gate_returns_abandoned():
    areas, sheet = {SLUMBER: "SL: Gate, High Priest"}, only("SL", SLUMBER)
    t = table(areas, SL=sheet, options={"high_priests": True}).answer("SL", "Unspeakable Oath")
    t.answer("SL", "Pass").until("SL", "action")
    assert (t.gathered("SL"), t.gathered("CC"), t["SL"].doom) == (1, 1, 0)
    assert t.answer("SL", "Return Gate", XAX).gate(XAX) == "abandoned"


@rule("SL-22")
def test_each_enemy_holds_one_serpent_man_at_most():
    t = borrowing("CC", {XAX: "SL: Serpent Man"}, seats="SL CC BG YS")
    assert (t.units("SL", BADLANDS), t.pool("SL", "Serpent Man"), t["SL"].power) == ({}, 1, 8)
    assert t.answer("SL", SORCERY).labels == ["Fertility Cult (Black Goat)", "Feast (Yellow Sign)"]


@rule("SL-23", "SL-22")
def test_the_serpent_man_returns_in_time_to_pay_for_a_ritual_and_the_loan_ends():
    sheet = only("SL", SORCERY, power=4, borrowed=["crawling-chaos"])
    t = table({SORCERY: "SL: Serpent Man"}, SL=sheet, phase="doom-turn")
    assert not t.offers("Ritual") and not t.offers("Done")
    t.answer("SL", "Return Serpent Man", METHANE)
    assert t.offers("Ritual") and t.offers(BELOW, METHANE)
    assert areas_of(t.until("SL", "action"), "Move") == {XAX, KNATH, EMPTINESS}


@rule("SL-23", "SL-31")
def test_the_serpent_man_lent_to_tcho_tcho_taxes_rituals_to_the_end_of_the_phase():
    sheet = only("SL", SORCERY, power=4, borrowed=["tcho-tcho"])
    areas = {SORCERY: "SL: Serpent Man", XAX: "SL: Acolyte", POLAR: "TT: Gate, Acolyte"}
    t = table(areas, SL=sheet, TT=only("TT"), phase="doom-turn")
    assert not t.offers("Ritual") and not t.offers("Return")
    t.answer("SL", "Done").answer("TT", "Ritual").answer("TT", "Sleeper")
    t.until("SL", "Return Serpent Man").answer("SL", METHANE)
    assert (t["SL"].doom, t["SL"].power, t["SL"].borrowed) == (1, 5, [])


@rule("SL-24")
@pytest.mark.parametrize(("awakened", "left"), [([], 0), (["Tsathoggua"], 4)])
def test_borrowed_immortal(awakened, left):
    areas = {XAX: "SL: Formless Spawn", POLAR: "CC: Acolyte"}
    t = borrowing("GC", areas, sheet={"awakened": awakened}, CC={"power": 1})
    t.until("SL", "action").answer("SL", "Awaken Tsathoggua")
    assert (len(t["SL"].signs), f"for {8 - left} Power" in t.log) == (1, True)


@rule("SL-25")
def test_borrowed_flight_works_with_burrow():
    t = borrowing("CC", {METHANE: "SL: 2 Acolytes"}, books=["Burrow"])
    t.answer("SL", "Move", POLAR).answer("SL", "Move", LAB)
    assert (t.units("SL", POLAR), t["SL"].power) == ({"Acolyte": 1}, 7)


@rule("SL-26")
def test_borrowed_fertility_cult():
    t = borrowing("BG", {XAX: "SL: Gate, Acolyte"})
    turn = t.state.turns
    t.answer("SL", "Summon Wizard").answer("SL", "Summon Formless Spawn")
    assert (t.state.turns, t["SL"].power, t.offers("Recruit")) == (turn, 4, True)


@rule("SL-27")
def test_borrowed_feast():
    t = borrowing("YS", {XAX: "SL: Wizard | YS: Undead"}, tokens={"Desecration": [XAX, POLAR]})
    t.until("SL", "doom")
    assert (t.gathered("SL"), t.gathered("YS")) == (1, 1)


@rule("SL-28")
def test_borrowed_beyond_one_is_blocked_by_yog_sothoth():
    areas = {XAX: "SL: Formless Spawn | Gate", POLAR: "SL: Tsathoggua | OW: Yog-Sothoth | Gate"}
    t = borrowing("OW", areas)
    assert not t.offers("The Beyond One", "Tsathoggua")
    assert t.answer("SL", "The Beyond One", METHANE).gate(METHANE) == "abandoned"


@rule("SL-29")
def test_borrowed_hibernate():
    t = borrowing("WW", {XAX: "SL: Tsathoggua", POLAR: "WW: Rhan-Tegoth, Ithaqua"})
    assert t.answer("SL", "Hibernate").gathered("SL") == 10


@rule("SL-14", "SL-37")
def test_a_hibernating_sleeper_has_its_nexus_but_cannot_hibernate_again():
    sheet = only("SL", NEXUS, borrowed=["windwalker"], resting=True)
    t = table({XAX: "GC: Cthulhu | SL: Wizard"}, SL=sheet, WW=only("WW")).answer("GC", "Battle")
    assert t.offers("Move Wizard") and not t.offers("Hibernate")


@rule("SL-30")
def test_borrowed_dematerialization():
    t = borrowing("AN", {XAX: "SL: Acolyte"}).until("SL", "doom")
    t.answer("SL", "Dematerialization", TOXIN)
    assert t.units("SL", TOXIN) == {"Acolyte": 1}


@rule("SL-32")
def test_borrowed_psychosis():
    t = borrowing("DS", {XAX: "SL: Wizard"})
    assert XAX not in areas_of(t, "Psychosis")
    t.answer("SL", "Psychosis", TOXIN)
    assert (t.units("SL", TOXIN), t["SL"].power) == ({"Acolyte": 1}, 8)
    assert t["SL"].start == t.place(OXYGEN)


@rule("SL-33")
def test_borrowed_lunacy_gives_nothing_but_the_serpent_mans_power():
    t = borrowing("BB", {XAX: "SL: 3 Acolytes, Wizard"}).until("SL", "doom")
    assert t.gathered("SL") == 3
    assert t.answer("SL", "Return Serpent Man", XAX)["SL"].power == 4


@rule("SL-13")
def test_burrow_pays_for_no_enemys_move():
    t = table({XAX: "GC: 2 Acolytes"}, SL=only("SL", "Burrow"))
    move(t, "GC", ("Acolyte", XAX, KNATH), ("Acolyte", XAX, KNATH))
    assert (t["GC"].power, t["SL"].power) == (6, 8)


@rule("SL-14")
def test_gate_control_does_not_use_up_the_nexus():
    areas = {XAX: "GC: Deep One | SL: Gate, Acolyte, Wizard"}
    t = play(table(areas, SL=only("SL", NEXUS), dice=MISSES), "GC: Battle; SL: Abandon Gate")
    assert (t.gate(XAX), t.offers("Recruit"), remarks(t)) == ("abandoned", True, [])


@rule("SL-14", "SL-15")
def test_after_the_nexus_the_attacker_moves_from_anywhere_again():
    areas = {XAX: "GC: Deep One | SL: Wizard", POLAR: "GC: 2 Acolytes"}
    t = table(areas, GC={"books": 6}, SL=only("SL", NEXUS), dice=MISSES)
    play(t, "GC: Battle; SL: To the Battle")
    assert not t.offers("Battle")
    move(t, "GC", ("Acolyte", POLAR, KNATH), ("Acolyte", POLAR, KNATH))
    assert t.units("GC", KNATH) == {"Acolyte": 2}


@rule("SL-17", "YUG-59")
def test_the_watcher_guards_no_slime_from_capture_monster():
    t = table({XAX: "SL: Tsathoggua | Slime Mold | Watcher"}, SL=only("SL", MONSTER))
    assert t.answer("SL", MONSTER).units("", XAX) == {"Watcher": 1}


@rule("SL-18")
def test_demand_sacrifice_adds_the_kills_to_the_pains_that_were_rolled():
    areas = {XAX: "GC: Starspawn | SL: Wizard", POLAR: "SL: Tsathoggua"}
    t = play(table(areas, SL=only("SL", DEMAND), dice=[6, 6, 4]), "GC: Battle; GC: Pains")
    assert "3 dice: 0 Kills and 3 Pains" in t.log


@rule("SL-23")
def test_every_serpent_man_but_tcho_tchos_is_due_in_the_doom_turn():
    sheet = only("SL", SORCERY, borrowed=["tcho-tcho", "crawling-chaos", "great-cthulhu"])
    t = table(
        {SORCERY: "SL: 3 Serpent Mans"}, SL=sheet, TT=only("TT"), CC={}, GC={}, phase="doom-turn"
    )
    play(t, f"SL: Return + {XAX} + 2 loans; SL: Return + {XAX} + 1 loan")
    assert (t.offers("Return"), t.units("SL", XAX), t["SL"].power) == (
        False,
        {"Serpent Man": 2},
        10,
    )


@rule("SL-22")
def test_a_serpent_man_on_loan_is_neither_in_play_nor_in_the_pool():
    t = borrowing("CC", {})
    assert (t.game.in_play(t.seat("SL")), t.pool("SL", "Serpent Man")) == ([], 2)
