"""Moving the Fate Piece."""

import pytest

from game.core.events import Rolled
from game.fate.state import SYMBOLS
from game.fate.targets import Held, Site, Zone
from tests.fate.scenario import BLANK, SIGN, TENTACLE, cases, faces, table

rule = pytest.mark.rule


def ways(t):
    """How many cards, and to which symbol."""
    return sorted(f"{len(o.move.cards)}{SYMBOLS[o.move.to]}" for o in t.question.options)


def backs(t, symbol):
    return "".join(card.back for card in t.state.columns[SYMBOLS.index(symbol)])


@rule("FATE-22", "FATE-08")
def test_the_card_goes_to_the_column_that_the_piece_leaves():
    t = table("F", at="S").go("F").has("A.hand=0")
    assert (SYMBOLS[t.state.piece], backs(t, "S"), backs(t, "F")) == ("F", "F", "")


@rule("FATE-09")
@pytest.mark.parametrize(
    ("column", "after", "discards", "gates"),
    [("ME", "MEF", 0, 10), ("MEC", "ECF", 1, 10), ("GEC", "ECF", 0, 10), ("EGC", "GCF", 1, 9)],
)
def test_a_column_holds_three(column, after, discards, gates):
    t = table("F", at="S", columns={"S": column}).go("F")
    assert (backs(t, "S"), len(t.state.discards), t.state.gates) == (after, discards, gates)


@rule("FATE-09", "FATE-23")
def test_both_cards_of_a_pair_go_to_the_column():
    t = table(at="S", columns={"S": "EFC"}, A={"hand": ["False Trail", "Blind Panic"]})
    t.say("Museum").has("A.hand=0")
    assert (backs(t, "S"), len(t.state.discards)) == ("CMM", 2)


@pytest.mark.parametrize(
    ("at", "hand", "expected"),
    cases(
        ("FATE-22", "G", ["False Trail", "Fervour"], "1F 1M"),
        ("FATE-24", "M", ["False Trail", "Fervour"], "1F"),
        ("FATE-23", "M", ["False Trail", "Blind Panic", "Gate"], "1G 2C 2E 2F 2G 2S"),
        ("FATE-81", "E", ["False Trail", "Blind Panic"], "1M 1M 2C 2F 2G 2S"),
        ("FATE-23", "G", ["Gate", "Gate"], "2C 2E 2F 2M 2S"),
        ("FATE-66 GATE-01", "C", ["Gate", "Fervour"], "1F 1G"),
    ),
)
def test_where_a_hand_can_go(at, hand, expected):
    assert ways(table(at=at, A={"hand": hand})) == expected.split()


@rule("FATE-24")
def test_the_reserve_cannot_pay():
    assert ways(table("F", A={"reserve": ["Fervour", "Foreseen"]})) == ["1F"]


def test_a_move_points_at_its_cards_and_its_destination():
    t = table(A={"hand": ["Fervour", "Fervour"]})
    card = Held(0, Zone.HAND, "fervour", "F")
    assert [option.move.at for option in t.question.options[:2]] == [
        (card, Site(3)),
        (card, Site(1)),
    ]


@rule("FATE-25")
def test_with_no_move_it_draws_until_it_has_one():
    t = table(at="M", A={"hand": ["False Trail"]})
    assert len(t["A"].hand) == 2 and ways(t)


@rule("FATE-20", "FATE-25")
def test_the_draw_for_want_of_a_move_waits_for_the_first_window():
    t = table(at="M", A={"hand": ["False Trail"], "reserve": ["Thin the Veil"]})
    assert t.labels == ["Cast Thin the Veil (Star)", "Draw until you can move"]
    t.say("Cast", "Done")
    assert faces(t["A"].hand) == ["false-trail", "gate"]


@rule("FATE-25")
def test_the_draw_closes_the_first_window():
    t = table(at="M", A={"hand": ["False Trail"], "reserve": ["Thin the Veil"]}).say("Draw until")
    assert len(t["A"].hand) == 2 and not t.offers("Cast") and t.offers("To ")


@rule("FATE-80")
@pytest.mark.parametrize(("at", "card", "to"), [("M", "False Trail", "E"), ("C", "Turncoat", "G")])
def test_with_nothing_to_draw_the_piece_drifts_clockwise(at, card, to):
    t = table(at=at, A={"hand": [card], "artifacts": ["Soapstone Idol"]})
    t.state.deck.clear()
    t.say("Use")
    assert (t.labels, t.question.options[0].move.at) == (["Drift clockwise"], ())
    assert SYMBOLS[t.say("Drift").has(f"A.hand=1 A@{to}=2").state.piece] == to


@rule("FATE-51", "FATE-80")
def test_an_empty_deck_is_made_afresh_from_the_discards():
    t = table(at="M", A={"hand": ["False Trail"], "reserve": ["Chisel the Ward"]})
    t.state.deck.clear()
    t.say("Cast")
    assert faces(t["A"].hand) == ["false-trail", "chisel-the-ward"]
    assert t.state.deck == t.state.discards == []


@rule("FATE-51")
def test_the_discards_wait_while_the_deck_lasts_and_with_neither_nothing_is_drawn():
    t = table(A={"reserve": ["Chisel the Ward", "Rekindle"]}).say("Cast Chisel", "Cast Rekindle")
    assert faces(t.state.discards) == ["chisel-the-ward", "rekindle"]
    t = table(A={"reserve": ["Marginalia"]})
    t.state.deck.clear()
    assert "draws" not in t.say("Cast").has("A.hand=1").log


@pytest.mark.parametrize(
    ("there", "expected"),
    cases(
        ("FATE-26", 2, "I@A-lodge=0 I@F=3"),
        ("FATE-26", 3, "I@A-lodge=3 I@F=1"),
        ("FATE-26", 4, "I@A-lodge=4 I@F=1"),
        ("FATE-27", 0, "I@F=1 A@F=2 A@A-lodge=5"),
        ("FATE-27", 3, "I@F=1 A@F=2 A@A-lodge=5"),
    ),
)
def test_example_1_arriving(there, expected):
    table("F", at="S", investigators={"F": there}).go("F").has(expected)


@rule("FATE-29")
def test_only_an_arrival_sweeps():
    t = table("F", at="S", investigators={"S": 9, "E": 9, "F": 2})
    t.go("F").finish().has("I@S=9 I@E=9 I@F=3 I@A-lodge=0")


@rule("FATE-28")
@pytest.mark.parametrize(
    ("cultists", "expected"),
    [
        ({"lodge": 1}, "A@A-lodge=0 A@E=2 A@abyss=8"),
        ({"lodge": 0}, "A@A-lodge=1 A@E=1 A@abyss=8"),
        ({"lodge": 0, "M": 10}, "A@A-lodge=0 A@E=1 A@abyss=0"),
    ],
)
def test_with_no_cultist_at_home_it_recruits_one(cultists, expected):
    table("E", A={"cultists": cultists}).go("E").has(f"{expected} I@E=2")


@rule("FATE-07")
@pytest.mark.parametrize(
    ("source", "neighbours"),
    [
        ("Other Worlds", ["the Gathering", "Streets of Arkham"]),
        ("the Museum", ["Streets of Arkham", "the Ceremony"]),
        ("the Gathering", ["the Library", "Other Worlds"]),
    ],
)
def test_the_locations_are_a_ring(source, neighbours):
    t = table(A={"artifacts": ["Innsmouth Tiara"]}).say("Use")
    assert [o.label.rpartition(" to ")[2] for o in t.matching(f": {source} to")] == neighbours


@rule("GOD-13")
@pytest.mark.parametrize(
    ("owner", "squalls", "dice", "expected"),
    [
        ("B", ["E"], [TENTACLE, SIGN], "A@E=1 I@A-lodge=1 B.squalls=0"),
        ("C", ["M", "E"], [TENTACLE, TENTACLE], "A@E=0 I@A-lodge=0 C.squalls=1"),
        ("B", ["E"], [SIGN, BLANK, SIGN], "A@E=2 I@A-lodge=1"),
        ("B", ["M"], [], "A@E=2 B.squalls=1"),
        ("A", ["E"], [], "A@E=2 A.squalls=1"),
    ],
)
def test_a_squall_meets_a_rival_that_arrives(owner, squalls, dice, expected):
    t = table("E", dice=dice, **{owner: {"squalls": squalls}}).go("E").has(expected)
    assert [len(roll.faces) for roll in t.events(Rolled)] == ([2] if dice else [])
    assert (2 in t[owner].squalls) == (owner == "A")
