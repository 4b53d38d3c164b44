import pytest

from game.wars.abilities.cards import CARDS, books_on_offer, obstacles
from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import cards, packs
from tests.wars.scenario import XAX

SIX = {
    "The Mao Ceremony",
    "Recriminations",
    "Shriveling",
    "The Stars Are Right",
    "Umr at-Tawil",
    "Undimensioned",
}
OWED = {"met": ["pay-four"]}


@pytest.mark.rule("NS-01")
def test_on_meeting_a_requirement_any_of_the_six_may_be_taken():
    t = packs(CC={}).answer("CC", "Pay 4 Power")
    assert set(t.labels) > SIX and len(t.labels) == 12
    assert t.answer("CC", "Shriveling")["CC"].book_names == ["Shriveling"]


@pytest.mark.rule("NS-01")
def test_there_is_one_copy_of_each():
    t = packs(CC={"met": ["pay-four", "pay-six"]}, GC={"met": ["kill-one"]})
    assert not t.answer("CC", "Shriveling").offers("Shriveling")
    t.answer("CC", "Madness")
    assert (t.asked, SIX - set(t.labels)) == ("GC", {"Shriveling"})
    assert {card.name for card in books_on_offer(t.game)} == SIX - {"Shriveling"}


@pytest.mark.rule("NM-06", "NS-01")
def test_only_those_ticked_are_in_the_game():
    assert not SIX & set(cards(CC=OWED).labels)
    assert SIX & set(cards(options={"cards": "shriveling"}, CC=OWED).labels) == {"Shriveling"}
    assert not SIX & set(packs(options={"neutrals": "off"}, CC=OWED).labels)


@pytest.mark.rule("NS-01")
def test_it_is_one_of_the_six_for_nyarlathotep_for_unlimited_battle_and_for_victory():
    slots = list(packs(CC={}).game.sheets[0].requirements)
    sheet = {"books": 5, "met": slots, "doom": 29, "signs": [1]}
    t = packs({XAX: "CC: Nyarlathotep | GC: Acolyte"}, CC=sheet).answer("CC", "Umr at-Tawil")
    (battle,) = t.moves("Battle")
    assert (battle.amounts, battle.unlimited, "madness" in t["CC"].books) == ((6, 0), True, False)
    play(t, "CC: Reveal Elder Signs; CC: Reveal a 1; CC: Pass")
    assert t.host.outcome.winners == (0,)


@pytest.mark.rule("NS-01")
def test_earning_one_brings_a_high_priest_by_hierophants():
    sheet = {"books": ["Hierophants"], "met": ["earn-sign", "home-gate"]}
    t = packs({XAX: "TT: Gate, Acolyte"}, TT=sheet).answer("TT", "Shriveling")
    assert t.units("TT", XAX) == {"Acolyte": 1, "High Priest": 1}


@pytest.mark.parametrize(
    ("sheet", "reasons"),
    [
        (OWED, []),
        ({}, ["Meet a spellbook requirement, and take it instead of your own."]),
        ({"books": 6}, ["You have all six of your spellbooks."]),
    ],
)
def test_a_book_on_offer_says_why_it_cannot_be_had(sheet, reasons):
    t = packs({XAX: "CC: Acolyte"}, CC=sheet)
    assert obstacles(t.game, t.seat("CC"), CARDS["shriveling"]) == reasons
