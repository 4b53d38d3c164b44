"""The box, and the table as a game begins."""

import re
from collections import Counter
from pathlib import Path

import pytest

from game import new_match
from game.fate.card_file import cards_as_played, unpack
from game.fate.moves import Topic
from game.fate.state import ABYSS, LODGE
from tests.fate.scenario import faces

rule = pytest.mark.rule
tables = pytest.mark.parametrize(
    "players", [pytest.param(n, marks=rule("FATE-18")) for n in (2, 3, 4)]
)
MONSTER_SPELLS = {"call-of-the-wicked-ones", "command", "enlighten-the-investigators"}
SEEDS = (Path(__file__).parents[2] / "seeds/fate-cards.md").read_text(encoding="utf-8")


def begun(players=3, seed=1, factions=(), **options):
    host = new_match("fate", players, seed, options, factions=factions)
    while host.question.topic is Topic.GOD:
        assert len(host.question.options) == 2
        assert not any(cult.god for cult in host.match.game.state.cults[len(factions) :])
        host.choose(host.question.options[0].id)
    return host.match.game


def spells(state):
    piles = (state.deck, *state.columns, *(cult.hand for cult in state.cults))
    return [card for pile in piles for card in pile]


@rule("FATE-01", "FATE-12")
@tables
def test_each_cult_keeps_a_different_god_of_two(players):
    assert len({cult.god for cult in begun(players).state.cults} - {""}) == players


@rule("FATE-02", "FATE-14")
@tables
def test_where_the_fifteen_cultists_start(players):
    for seat, cult in enumerate(begun(players).state.cults):
        assert (cult.cultists[:ABYSS], cult.cultists[ABYSS]) == ([1] * 6, 3)
        assert (cult.cultists[LODGE + seat], sum(cult.cultists)) == (6, 15)


@rule("FATE-15")
@tables
def test_a_spell_is_dealt_to_each_column_and_three_to_each_hand(players):
    state = begun(players).state
    assert [len(column) for column in state.columns] == [1] * 6
    assert [len(cult.hand) for cult in state.cults] == [3] * players


@pytest.mark.parametrize(
    ("wily", "each"),
    [pytest.param("off", 1, marks=rule("FATE-16")), pytest.param("on", 2, marks=rule("BFB-38"))],
)
def test_investigators_start_on_the_locations_alone(wily, each):
    assert begun(wily=wily).state.investigators == [each] * 6 + [0] * 4


@rule("FATE-17")
def test_the_fate_piece_starts_on_other_worlds():
    game = begun()
    assert game.location(game.state.piece).name == "Other Worlds"


@rule("FATE-13")
def test_a_cult_starts_with_nothing_else():
    for cult in begun().state.cults:
        assert (cult.summon, cult.signs, cult.reserve + cult.artifacts + cult.curses) == (0, 0, [])


@rule("FATE-10")
@tables
def test_the_decks_are_shuffled_and_anyone_may_be_first(players):
    states = [begun(players, seed).state for seed in range(20)]
    assert {(s.gates, len(s.artifacts), len(s.curses)) for s in states} == {(10, 16, 18)}
    assert {state.first for state in states} == set(range(players))
    assert all(state.active == state.first for state in states)
    assert len({state.artifacts[0].face for state in states}) > 5
    assert len({state.curses[0].face for state in states}) > 5


@rule("FATE-11")
def test_the_spells_and_the_gods_are_shuffled():
    hosts = [new_match("fate", 2, seed) for seed in range(20)]
    assert len({host.question.options[0].id for host in hosts}) > 5
    assert len({begun(2, seed).state.columns[0][0].face for seed in range(20)}) > 5


@rule("FATE-05")
def test_each_of_five_symbols_is_on_twelve_base_spells():
    state = begun(monsters="off", beast_spells="off").state
    assert Counter(card.back for card in spells(state)) == dict.fromkeys("MEFSC", 12)


@rule("BFB-02", "BFB-10")
@pytest.mark.parametrize("monsters", ["on", "off"])
@pytest.mark.parametrize("beast_spells", ["on", "off"])
def test_which_spells_the_expansion_adds(monsters, beast_spells):
    base = set(faces(spells(begun(monsters="off", beast_spells="off").state)))
    added = set(faces(spells(begun(monsters=monsters, beast_spells=beast_spells).state))) - base
    assert added & MONSTER_SPELLS == (MONSTER_SPELLS if monsters == "on" else set())
    assert added - MONSTER_SPELLS == (
        {"power-surge", "necessary-evil"} if beast_spells == "on" else set()
    )


@rule("BFB-01")
def test_what_the_expansion_holds():
    game = begun()
    assert Counter(card.back for card in spells(game.state)) == dict.fromkeys("MEFSC", 15)
    monsters = game.box.monsters.values()
    assert (len(monsters), sum(m.tokens for m in monsters)) == (8, 14)
    assert {m.name: m.figures for m in monsters if m.figures != 1} == {"Mi-Go": 3, "Deep Ones": 3}


@rule("BFB-09")
def test_two_shuffled_monsters_are_on_offer():
    gods = ["yig", "dagon", "hastur"]
    state, without = begun(factions=gods).state, begun(factions=gods, monsters="off").state
    assert (len(state.offer), len(state.monsters), without.offer + without.monsters) == (2, 6, [])
    assert len({begun(3, seed, gods).state.offer[0].face for seed in range(20)}) > 4


@rule("BFB-37", "BFB-20")
def test_the_mi_go_card_is_out_only_if_a_cult_serves_ghatanothoa():
    served = set()
    for factions, seed in [(["ghatanothoa"], 1), *(([], seed) for seed in range(12))]:
        game = begun(4, seed, factions)
        monsters = faces(game.state.offer + game.state.monsters)
        is_served = any(cult.god == "ghatanothoa" for cult in game.state.cults)
        assert (len(monsters), "mi-go" in monsters) == ((7, False) if is_served else (8, True))
        served.add((bool(factions), is_served))
    assert served == {(True, True), (False, True), (False, False)}


@rule("FATE-75")
def test_the_solo_table():
    game = begun(1)
    assert (game[1].cultists, game.state.active) == ([1] * 6 + [9, 0, 0], 0)
    assert len(game.state.curses) == 17 and "front-page-news" not in faces(game.state.curses)


@rule("BFB-42", "BFB-43")
@pytest.mark.parametrize(("monsters", "are_in"), [("advised", False), ("on", True)])
def test_solo_play_has_monsters_and_their_spells_only_if_asked(monsters, are_in):
    state = begun(1, monsters=monsters).state
    assert bool(state.offer) == bool(MONSTER_SPELLS & set(faces(spells(state)))) == are_in


def rows(series):
    """Of a table of the rulebook, without the id and the origin."""
    found = re.findall(rf"(?m)^\| ({series}-\d+) \| \[.\] \|(.*)\|$", SEEDS)
    return [
        pytest.param(id_, [cell.strip() for cell in row.split("|")], marks=rule(id_), id=id_)
        for id_, row in found
    ]


def design(group, id_):
    (found,) = (d for d in getattr(unpack(cards_as_played()), group).values() if d.rule == id_)
    return found


def timing(words):
    rolls = {"ROLL (Rite)": "rite-roll", "ROLL (Raid)": "raid-roll", "ROLL (Rite or Raid)": "roll"}
    return rolls.get(words, words.lower())


@pytest.mark.parametrize(("id_", "row"), rows("SP"))
def test_a_spell_is_as_the_rulebook_lists_it(id_, row):
    (name, symbols, cost, copies, when, _), spell = row, design("spells", id_)
    assert (spell.name, spell.cost, spell.timing) == (name, cost.replace(" ", ""), timing(when))
    assert (set(spell.backs), len(spell.backs)) == (set(symbols.split(", ")), int(copies))


@pytest.mark.parametrize(("id_", "row"), rows("AR"))
def test_an_artifact_is_as_the_rulebook_lists_it(id_, row):
    (name, use, when, _), card = row, design("artifacts", id_)
    assert (card.name, card.one_shot, card.timing) == (name, use == "one-shot", timing(when))


@pytest.mark.parametrize(("id_", "row"), rows("MON"))
def test_a_monster_is_as_the_rulebook_lists_it(id_, row):
    monster = design("monsters", id_)
    assert [monster.name, str(monster.figures), str(monster.tokens)] == row[:3]
