import pytest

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
