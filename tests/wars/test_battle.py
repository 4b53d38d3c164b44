import pytest

from tests.wars.scenario import EMPTINESS, KNATH, METHANE, TOXIN, XAX, table
from tests.wars.stories import MISSES, faces


def battle(forces, roll, areas=None, **keys):
    """In Methane Sea, the first faction named against the second."""
    t = table({METHANE: forces, **(areas or {})}, dice=[*roll, *MISSES], **keys)
    return t.answer(t.asked, f"Battle {t.game.name(1)} in {METHANE}")


@pytest.mark.rule("CW-67", "CW-30")
def test_the_attacker_needs_combat_and_the_defender_nothing():
    assert not table({XAX: "CC: Nightgaunt | GC: Deep One"}, CC={"books": 1}).offers("Battle")
    t = battle("GC: Deep One | CC: Acolyte", [], CC={"power": 0})
    assert (t.dice_rolled, t["GC"].power) == ({"GC": 1, "CC": 0}, 7)


@pytest.mark.rule("CW-68")
def test_all_units_of_two_factions_fight_and_no_others():
    t = battle("YS: Byakhee, 3 Undead | CC: Flying Polyp | GC: Starspawn", [6, 6, 6, 6])
    assert t.dice_rolled == {"YS": 4, "CC": 1}
    assert t.units("GC", METHANE) == {"Starspawn": 1}


@pytest.mark.rule("CW-69")
def test_the_attacker_has_no_second_chance_before_the_dice():
    t = battle("CC: Nightgaunt, 2 Flying Polyps | GC: Cthulhu, Acolyte", [], CC={"books": 1})
    t.answer("CC", "To the dice").answer("GC", "Devour").answer("CC", "Flying Polyp")
    assert t.dice_rolled == {"CC": 1, "GC": 6}


@pytest.mark.rule("CW-70")
def test_a_battle_with_an_empty_side_has_no_dice_but_counts_as_fought():
    t = battle(
        "GC: Cthulhu | CC: Acolyte | YS: Acolyte",
        [],
        {TOXIN: "BG: Ghoul"},
        GC={"books": 6},
        BG={"books": ["Necrophagy"]},
    )
    t.answer("GC", "Devour")
    assert (t.asked, t.offers("Battle"), t["GC"].power, t.state.dice.used) == ("GC", False, 7, 0)


@pytest.mark.rule("CW-71", "CW-11")
@pytest.mark.parametrize(
    ("face", "fate"), [(1, "stays"), (3, "stays"), (4, "flees"), (5, "flees"), (6, "dies")]
)
def test_what_each_face_does(face, fate):
    t = battle("CC: Flying Polyp | YS: Acolyte", [face])
    assert (t.topic == "retreat") == (fate == "flees")
    assert (t.pool("YS", "Acolyte") == 6) == ("is Killed" in t.log) == (fate == "dies")


@pytest.mark.rule("CW-71", "CW-72")
def test_the_doomed_still_roll_and_one_kill_fells_a_god():
    t = battle("CC: Flying Polyp | YS: Hastur", [6, 6])
    assert t.units("CC", METHANE) == t.units("YS", METHANE) == {}


@pytest.mark.rule("CW-72", "CW-73", "CW-84")
def test_example_surplus_results():
    t = battle("YS: 3 Byakhee | CC: Acolyte, Nightgaunt", faces(4, 1, 3))
    t.answer("CC", "Nightgaunt").answer("CC", XAX)
    assert (t.units("CC", XAX), t.units("CC", METHANE)) == ({"Acolyte": 1}, {})
    assert t.pool("CC", "Nightgaunt") == 3


@pytest.mark.rule("CW-73", "CW-79")
def test_kills_then_pains_are_assigned_attacker_first_before_anything_is_removed():
    t = battle("YS: Byakhee, Undead, Acolyte | CC: Hunting Horror, Nightgaunt, Acolyte", [6, 4] * 2)
    asked = []
    for who, unit in [("YS", "Undead"), ("CC", "Nightgaunt"), ("YS", "Acolyte"), ("CC", "Acolyte")]:
        assert len(t.game.at(t.place(METHANE))) == 6
        asked.append(t.topic)
        t.answer(who, unit)
    assert asked == ["kill", "kill", "pain", "pain"]
    assert (len(t.game.at(t.place(METHANE))), t.asked) == (4, "YS")


@pytest.mark.rule("CW-75")
def test_only_the_opponent_blocks_and_the_pained_may_split_up():
    around = {XAX: "YS: Acolyte", KNATH: "GC: Gate, Acolyte, Cthulhu"}
    t = battle("YS: Byakhee | CC: 2 Acolytes", [4, 5], around)
    assert set(t.labels) == {KNATH, EMPTINESS}
    t.answer("CC", KNATH).answer("CC", EMPTINESS)
    assert t.units("CC", KNATH) == t.units("CC", EMPTINESS) == {"Acolyte": 1}
    assert t["CC"].power == 8


@pytest.mark.rule("CW-75", "CW-76", "CW-77", "CW-11")
def test_example_closing_the_exit():
    around = dict.fromkeys([XAX, KNATH], "YS: Acolyte | CC: Acolyte")
    t = battle("YS: 2 Byakhee | CC: Gate, Acolyte, Flying Polyp, Nightgaunt", [4] * 4, around)
    t.answer("CC", "Nightgaunt")
    assert t.units("YS", EMPTINESS) == {"Byakhee": 1}
    assert (t.units("CC", METHANE), t.gate(METHANE)) == ({"Acolyte": 1, "Flying Polyp": 1}, "CC")
    assert "Nightgaunt is Eliminated" in t.log


@pytest.mark.rule("CW-78")
def test_cylinders_take_no_pain_and_block_no_retreat():
    around = dict.fromkeys([XAX, KNATH], "YS: Acolyte") | {EMPTINESS: "YS: Brain Cylinder"}
    t = battle("CC: Hunting Horror | YS: Brain Cylinder, Byakhee", [4, 4, 4], around)
    t.answer("YS", XAX)
    assert t.units("CC", EMPTINESS) == {"Hunting Horror": 1}
    assert t.units("YS", METHANE) == {"Brain Cylinder": 1}


@pytest.mark.rule("CW-82")
def test_the_windows_of_a_battle_come_in_order():
    t = battle(
        "CC: Nyarlathotep, Nightgaunt | GC: Cthulhu, Acolyte",
        faces(2, 1),
        {TOXIN: "BG: Ghoul"},
        CC={"books": ["Abduct", "Madness"]},
        BG={"books": ["Necrophagy"]},
    )
    t.answer("CC", "To the dice").answer("GC", "To the dice").answer("GC", "Cthulhu")
    t.answer("CC", "2 Elder Signs").answer("BG", "Ghoul").answer("CC", "Nightgaunt")
    assert (t.topic, t.pool("GC", "Cthulhu")) == ("Madness", 1)


@pytest.mark.rule("CW-88", "CW-73")
def test_an_added_elimination_skips_the_killed_and_takes_no_pain():
    t = battle(
        "YS: Byakhee, Undead, Acolyte | WW: Gnoph-Keh",
        faces(2, 1) + faces(3, 1, 2),
        WW={"books": ["Berserkergang"]},
    )
    t.answer("YS", "Byakhee")
    assert t.labels == ["Acolyte", "Undead"]
    t.answer("YS", "Undead").answer("YS", XAX)
    assert (t.units("YS", XAX), t.units("YS", METHANE)) == ({"Acolyte": 1}, {})


@pytest.mark.rule("CW-88", "GC-17")
def test_an_added_elimination_may_fall_on_a_unit_whose_kill_became_a_pain():
    sheets = {"GC": {"books": ["Regenerate"]}, "WW": {"books": ["Berserkergang"]}}
    t = battle("GC: Starspawn | WW: Gnoph-Keh", faces(3, 1) * 2, **sheets)
    assert "Starspawn is Eliminated" in t.log


@pytest.mark.rule("CW-83", "CW-82")
def test_the_ritual_doom_of_a_starred_ability_is_settled_before_the_signs():
    t = table({XAX: "CC: Gate, Acolyte, Nyarlathotep"}, seats="CC TT YS", phase="doom")
    t.answer("CC", "Ritual")
    assert (t.topic, t["CC"].signs) == ("Sycophancy", [])
