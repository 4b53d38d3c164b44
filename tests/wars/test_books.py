import pytest

from game.wars.model.events import RequirementMet
from game.wars.model.units import ACOLYTE
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, POLAR, TOXIN, WASTES, XAX, table
from tests.wars.stories import MISSES, move, unlocked


@pytest.mark.rule("CW-41")
def test_any_book_is_taken_for_a_slot_and_kept_when_it_lapses():
    t = table(CC={"power": 12})
    assert len(t.labels) == 6
    t.answer("CC", "Madness").answer("CC", "Pay 4")
    assert len(t.labels) == 5
    assert t.answer("CC", "Abduct")["CC"].book_names == ["Madness", "Abduct"]


@pytest.mark.rule("CW-42", "CW-44")
def test_books_are_taken_in_anybodys_turn_in_play_order():
    t = table(
        {METHANE: "YS: Byakhee | GC: Deep One | BG: Ghoul", XAX: "CC: Acolyte"}
        | dict.fromkeys([TOXIN, WASTES], "BG: Acolyte"),
        seats="GC YS BG CC",
        turn="YS",
        dice=[1, 1, 6],
    )
    t.game.enter(t.seat("BG"), ACOLYTE, t.place(POLAR))
    t.answer("YS", "Battle Great Cthulhu").answer("BG", "Frenzy").answer("GC", "Dreams")
    assert (t["BG"].met, t["GC"].met) == (["four-areas"], ["kill-one"])


@pytest.mark.rule("BG-09", "CW-42")
def test_necrophagy_and_a_retreat_count_as_spreading():
    t = table(
        {METHANE: "GC: Deep One | BG: Acolyte", XAX: "BG: 2 Ghouls"}
        | {TOXIN: "BG: Acolyte", POLAR: "YS: Acolyte | CC: Acolyte"},
        seats="GC BG YS CC",
        BG=unlocked("two-cultists", books=["Necrophagy"]),
        dice=[1],
    )
    t.answer("GC", "Battle").answer("BG", "Ghoul").answer("BG", "Done").answer("GC", KNATH)
    t.answer("BG", EMPTINESS)
    assert (t.topic, t["BG"].met[-1]) == ("book", "four-areas")


@pytest.mark.rule("CW-43", "CW-91")
def test_a_slot_is_met_by_necrophagy_even_if_the_battle_then_undoes_it():
    t = table(
        {METHANE: "GC: Deep One | CC: Acolyte", TOXIN: "BG: Ghoul"},
        BG=unlocked("two-cultists", books=["Necrophagy"]),
        dice=[1],
    )
    t.answer("GC", "Battle").answer("BG", "Ghoul")
    assert (t.topic, t["BG"].met[-1], len(t["BG"].books)) == ("retreat", "share-areas", 1)
    assert t.answer("GC", XAX).answer("CC", KNATH).topic == "book"


@pytest.mark.rule("CW-91")
def test_a_move_is_tested_only_as_a_whole():
    t = table({XAX: "BG: 2 Ghouls", TOXIN: "BG: Acolyte", POLAR: "BG: Acolyte"})
    move(t, "BG", ("Ghoul", XAX, METHANE), ("Ghoul", XAX, METHANE))
    assert t["BG"].met == []


@pytest.mark.rule("CW-43")
def test_a_book_works_in_the_turn_that_earned_it():
    t = table({XAX: "BG: Gate, 3 Acolytes"}).answer("BG", "Awaken").answer("BG", "Acolyte")
    t.answer("BG", "Acolyte").answer("BG", "The Thousand Young").answer("BG", "Summon Ghoul")
    assert t.units("BG", XAX)["Ghoul"] == 1


@pytest.mark.rule("CW-45")
def test_an_independents_spellbook_is_not_the_sixth():
    forces = {POLAR: "CC: Father Dagon, 3 Acolytes | YS: Acolyte"}
    t = table(forces, CC={"books": 5}, options={"neutrals": True}, dice=MISSES)
    assert "The Innsmouth Look" in t["CC"].card_names
    assert t.answer("CC", "Battle").asked == "YS"


@pytest.mark.rule("CW-41")
@pytest.mark.parametrize(("power", "met"), [(11, []), (12, ["three-gates"])])
def test_a_slot_is_met_when_its_count_is_reached(power, met):
    assert table(CC={"power": power})["CC"].met == met


@pytest.mark.rule("CW-41")
def test_a_slot_is_met_only_once():
    t = table({XAX: "CC: Gate, Acolyte"}, CC={"books": 1, "power": 10}).answer("CC", "Awaken")
    assert (t["CC"].met, t.events(RequirementMet), t.topic) == (["nyarlathotep"], [], "action")


@pytest.mark.rule("CW-41")
def test_each_slot_brings_a_book_of_its_own():
    t = table(CC={"power": 15})
    assert (t.question.private, t.question.about) == (False, "")
    t.answer("CC", "Madness").answer("CC", "Abduct")
    assert (t["CC"].book_names, t.topic) == (["Madness", "Abduct"], "action")


@pytest.mark.rule("CW-44")
@pytest.mark.parametrize(
    ("keys", "first"),
    [
        ({"turn": "YS", "first": "CC"}, "YS"),
        ({"turn": "BG", "first": "CC", "direction": -1}, "CC"),
        ({"turn": "BG", "first": "CC"}, "YS"),
        ({"turn": "YS", "first": "CC", "phase": "doom-turn"}, "CC"),
    ],
)
def test_books_are_picked_from_the_active_player_or_else_the_first(keys, first):
    owed = {"CC": unlocked("capture", books=0), "YS": unlocked("thorn", books=0)}
    t = table(seats="CC BG YS", **owed, **keys)
    assert (t.asked, t.topic) == (first, "book")


@pytest.mark.rule("CW-43")
def test_a_book_is_taken_after_the_minimum_and_before_the_first_player_is_found():
    t = table({XAX: "CC: Gate, 6 Acolytes", POLAR: "CC: Gate, 2 Brain Cylinders"}, phase="gather")
    assert (t.topic, t["GC"].power, "First Player" in t.log) == ("book", 6, False)


@pytest.mark.rule("CW-43")
def test_a_book_owed_as_the_doom_phase_starts_is_taken_before_the_gates_pay():
    t = table({XAX: "CC: Gate, Acolyte"}, CC=unlocked("capture", books=0), phase="doom")
    assert (t.asked, t.topic, t["CC"].doom) == ("CC", "book", 0)


@pytest.mark.rule("CW-43")
def test_a_book_is_taken_after_each_thing_done_in_a_doom_turn():
    t = table(SL={"signs": [1]}, phase="doom-turn").answer("SL", "Ritual")
    assert (t.asked, t.topic, t.state.turn.seat) == ("SL", "book", 0)


@pytest.mark.rule("CW-43", "CW-61")
def test_a_book_is_taken_after_a_reaction():
    keys = {"options": {"high_priests": True}, "CC": {"power": 10}}
    t = table({XAX: "CC: High Priest"}, **keys).answer("CC", "Unspeakable Oath")
    assert t.topic == "book"
    t = table({XAX: "CC: High Priest"}, phase="action", turn="GC", reactions=True, **keys)
    t.answer("CC", "Unspeakable Oath")
    assert (t.topic, t.state.turns) == ("book", 0)


@pytest.mark.rule("CW-43", "CW-38")
def test_a_gate_taken_unasked_earns_its_book_in_the_same_turn():
    areas = dict.fromkeys([POLAR, TOXIN], "CC: Gate, Acolyte") | {XAX: "CC: Acolyte"}
    t = table(areas).answer("CC", "Build Gate")
    assert (t.topic, t.state.turn.seat) == ("book", 0)


@pytest.mark.rule("CW-43", "CW-35")
def test_a_gate_taken_by_hand_earns_its_book_at_once():
    areas = dict.fromkeys([POLAR, TOXIN], "CC: Gate, Acolyte") | {XAX: "CC: Acolyte"}
    t = table(areas, reactions=True).answer("CC", "Abandon Gate", POLAR).answer("CC", "Build Gate")
    assert t.answer("CC", "Control Gate").topic == "book"


@pytest.mark.rule("CW-91")
def test_a_slot_is_met_by_a_pre_battle_ability_before_the_next_is_used():
    areas = {XAX: "CC: Father Dagon, Acolyte", POLAR: "CC: 2 Flying Polyps, Acolyte | YS: Acolyte"}
    sheet = {"books": ["Seek and Destroy", "Invisibility"]}
    t = table(areas | {TOXIN: "CC: Hunting Horror"}, CC=sheet, options={"neutrals": True})
    assert t.answer("CC", "Battle")["CC"].card_names == ["Father Dagon"]
    t.answer("CC", "Seek and Destroy")
    assert (t.topic, t["CC"].card_names[-1]) == ("pre-battle", "The Innsmouth Look")


@pytest.mark.rule("CW-91")
def test_a_slot_is_met_by_the_attackers_retreat_before_the_defenders():
    areas = {METHANE: "BG: Fungi from Yuggoth, Acolyte | GC: Deep One"}
    t = table(areas | dict.fromkeys([TOXIN, POLAR], "BG: Acolyte"), dice=[4, 4])
    t.answer("BG", "Battle").answer("BG", "Acolyte").answer("BG", XAX)
    assert (t.asked, t.topic, t["BG"].met) == ("GC", "retreat", ["four-areas"])


@pytest.mark.rule("CW-43", "CW-38")
def test_a_gate_taken_as_the_turn_starts_earns_its_book_before_the_action():
    areas = dict.fromkeys([POLAR, TOXIN], "CC: Gate, Acolyte") | {XAX: "CC: Acolyte | Gate"}
    t = table(areas)
    assert (t.topic, t["CC"].met) == ("book", ["three-gates"])


@pytest.mark.rule("CW-91")
def test_a_slot_is_met_by_the_removals_before_anybody_retreats():
    t = table({"Moon": "CC: Hunting Horror | BB: Earth Cat, Cat from Mars"}, dice=[6, 4, 1])
    t.answer("CC", "Battle").answer("BB", "Earth Cat")
    assert (t.topic, t["BB"].met) == ("retreat", ["empty-moon"])


@pytest.mark.rule("CW-41")
def test_a_slot_that_an_ability_meets_again_gives_nothing_more():
    t = table(GC={"met": ["first-doom"], "books": 1})
    t.game.sheets[0].requirements["first-doom"].meet(t.game, 0)
    assert (t["GC"].met, t["GC"].signs) == (["first-doom"], [])
