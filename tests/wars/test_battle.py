import pytest

from game.wars.model.battles import KILL, PAIN, expected, scored
from game.wars.model.events import Removed
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, TOXIN, XAX, table
from tests.wars.stories import MISSES, faces
from tests.wars.telling import option_ids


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


@pytest.mark.rule("CW-71")
@pytest.mark.parametrize(
    ("face", "fate"),
    [
        (1, "stays"),
        (2, "stays"),
        (3, "stays"),
        (4, "flees"),
        (5, "flees"),
        pytest.param(6, "dies", marks=pytest.mark.rule("CW-11")),
    ],
)
def test_what_each_face_does(face, fate):
    t = battle("CC: Flying Polyp | YS: Acolyte", [face])
    assert (t.topic == "retreat") == (fate == "flees")
    assert (t.pool("YS", "Acolyte") == 6) == ("is Killed" in t.log) == (fate == "dies")


@pytest.mark.rule("CW-71", "CW-72")
def test_the_doomed_still_roll_and_one_kill_fells_a_god():
    t = battle("CC: Flying Polyp | YS: Hastur", [6, 6])
    assert t.units("CC", METHANE) == t.units("YS", METHANE) == {}


@pytest.mark.rule("CW-72", "CW-84")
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


@pytest.mark.rule("CW-88")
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


@pytest.mark.rule("CW-73")
def test_both_sides_remove_their_eliminated_and_then_their_killed_and_only_then_retreat():
    t = battle(
        "YS: Byakhee, Undead, Acolyte | WW: Gnoph-Keh",
        faces(2, 1) + faces(3, 1, 1),
        WW={"books": ["Berserkergang"]},
    )
    t.answer("YS", "Byakhee").answer("YS", "Undead")
    removed = [(event.kind, event.fate) for event in t.events(Removed)]
    assert removed == [("undead", "eliminated"), ("byakhee", "kill"), ("gnoph-keh", "kill")]
    assert t.topic == "retreat"


@pytest.mark.rule("CW-72")
@pytest.mark.parametrize(("kills", "topic"), [(1, "kill"), (2, "action"), (3, "action")])
def test_the_owner_is_asked_only_while_a_unit_can_be_spared(kills, topic):
    t = battle("CC: Hunting Horror, Flying Polyp | YS: Acolyte, Undead", faces(3, kills))
    assert (t.topic, len(t.units("YS", METHANE))) == (topic, 2 if kills == 1 else 0)


@pytest.mark.rule("CW-75")
def test_the_attacker_retreats_first():
    t = battle("CC: Flying Polyp | GC: Deep One", [4, 4]).answer("CC", XAX)
    assert (t.asked, set(t.labels)) == ("GC", {KNATH, EMPTINESS})


@pytest.mark.rule("CW-77")
def test_only_a_pained_unit_is_given_up_for_want_of_a_retreat():
    around = dict.fromkeys([XAX, KNATH, EMPTINESS], "CC: Acolyte")
    t = battle("CC: Hunting Horror | YS: Acolyte, Undead, Byakhee", [4, 4], around)
    t.answer("YS", "Acolyte").answer("YS", "Undead")
    assert (t.asked, t.topic, t.labels) == ("YS", "lose", ["Acolyte", "Undead"])


@pytest.mark.rule("CW-75")
def test_one_enemy_among_cylinders_closes_an_area():
    t = battle("GC: Deep One | CC: Acolyte", [4], {XAX: "GC: Brain Cylinder, Acolyte"})
    assert set(t.labels) == {KNATH, EMPTINESS}


@pytest.mark.parametrize(
    ("first", "unit"), [("Crawling Chaos", "Flying Polyp"), ("Slime Mold", "Slime Mold")]
)
def test_whoever_directs_the_retreats_picks_the_side_that_goes_first(first, unit):
    t = table({METHANE: "CC: Flying Polyp | Slime Mold"}, CC={"books": ["Madness"]}, dice=[4, 4, 1])
    t.answer("CC", "Battle").answer("CC", "Madness")
    assert option_ids(t) == ["crawling-chaos", "slime-mold"]
    assert t.state.units[t.answer("CC", first).question.context.unit].name == unit


def test_a_battle_shows_which_step_it_has_reached():
    t = battle(
        "CC: Hunting Horror, Flying Polyp | YS: Acolyte, Undead, Byakhee",
        [6, 4],
        CC={"books": ["Invisibility"]},
    )
    steps = []
    for answer in ("To the dice", "Acolyte", "Undead", XAX):
        steps.append(t.game.battle.step)
        t.answer(t.asked, answer)
    assert (steps, t.game.battle) == (["before", "kills", "pains", "retreats"], None)


def test_the_dice_lie_on_the_table_while_an_ability_may_change_them():
    t = battle("OW: Mutant | CC: Acolyte", [2], OW={"books": ["Channel Power"]})
    assert (t.game.battle.step, t.game.battle.attacker.faces) == ("dice", [2])


@pytest.mark.rule("CW-69")
def test_an_ability_for_once_in_a_battle_is_not_offered_again():
    t = battle("GC: Cthulhu | CC: 3 Acolytes", []).answer("GC", "Devour")
    assert (t.units("CC", METHANE), t.dice_rolled) == ({"Acolyte": 2}, {"GC": 6, "CC": 0})


@pytest.mark.rule("CW-70")
def test_the_defender_uses_no_ability_once_the_attacker_has_nobody_left():
    t = battle(
        "CC: Flying Polyp | GC: Shoggoth, Acolyte",
        [],
        CC={"books": ["Invisibility"]},
        GC={"books": ["Absorb"]},
    )
    t.answer("CC", "Invisibility", "Flying Polyp")
    assert (t.topic, t.state.dice.used) == ("action", 0)


@pytest.mark.rule("CW-67")
def test_each_enemy_with_a_unit_there_can_be_named_with_the_odds():
    t = table(
        {
            XAX: "GC: Shoggoth | CC: Acolyte | BG: Fungi from Yuggoth",
            KNATH: "GC: Deep One | YS: dormant Acolyte",
        }
    )
    assert [(t.called(move.rival), move.amounts) for move in t.under("Battle")] == [
        ("CC", (2, 0)),
        ("BG", (2, 1)),
    ]


@pytest.mark.rule("CW-71")
def test_the_odds_of_a_die():
    assert (expected(12, KILL), expected(12, PAIN), expected(12, KILL, PAIN)) == (2, 4, 6)
    assert [scored(range(1, 7), result) for result in (None, PAIN, KILL)] == [3, 2, 1]


@pytest.mark.rule("CC-16")
@pytest.mark.parametrize(("hidden", "dice"), [("To the dice", 4), ("Acolyte", 3)])
def test_only_a_unit_that_left_the_battle_is_left_out_of_its_counts(hidden, dice):
    t = battle(
        "CC: Ghatanothoa, Flying Polyp | YS: Acolyte, Undead, dormant Acolyte",
        [],
        {XAX: "YS: Acolyte"},
        CC={"books": ["Invisibility"]},
        options={"neutrals": True},
    )
    assert t.answer("CC", hidden).dice_rolled["CC"] == dice


def test_without_a_pain_nobody_is_asked_to_direct_the_retreats():
    t = battle("CC: Flying Polyp | YS: Acolyte", [6], CC={"books": ["Madness"]})
    assert (t.asked, t.topic) == ("YS", "action")


def test_abilities_that_follow_the_retreats_find_the_battle_at_its_last_step():
    t = battle("OW: Mutant | CC: Acolyte", [], OW={"books": ["The Million Favored Ones"]})
    assert t.game.battle.step == "after"


@pytest.mark.parametrize(("action", "met"), [("Battle", ["lose-a-unit"]), ("Capture", [])])
def test_only_a_loss_in_a_battle_counts_as_one(action, met):
    t = table({XAX: "CC: Flying Polyp | OW: Acolyte"}, dice=[6]).answer("CC", action)
    assert (t.units("OW", XAX), t["OW"].met) == ({}, met)
