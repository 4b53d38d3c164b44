"""The Shadow."""

import pytest

from game.fate.state import SYMBOLS
from tests.fate.scenario import BLANK, SIGN, cases, table

rule = pytest.mark.rule


def solo(to="E", **keys):
    return table(to, gods="ithaqua", **keys)


def after_a_turn(back, **keys):
    """A goes to the Museum, and the Shadow turns up this symbol."""
    t = solo(**keys).go("E")
    t.state.deck = [card for card in t.state.deck if card.back == back]
    return t.finish()


@rule("FATE-77")
@pytest.mark.parametrize(("back", "to"), [("F", "F"), ("E", "G")])
def test_the_shadow_moves_by_the_top_spell(back, to):
    t = after_a_turn(back, investigators={to: 3}, options={"pressure": "0"})
    assert (SYMBOLS[t.state.piece], [card.back for card in t.state.columns[2]]) == (to, [back])
    assert t.has(f"I@{to}=4 I@A-lodge=0").asked == "A"
    assert "The Shadow moves the Fate Piece" in t.log


@rule("FATE-78", "FATE-75")
@pytest.mark.parametrize(
    ("options", "n"), [({}, 1), ({"pressure": "0"}, 0), ({"pressure": "2"}, 2)]
)
def test_it_brings_a_cultist_and_investigators(options, n):
    after_a_turn("F", options=options).has(f"B@F=2 B@abyss=8 I@F=2 I@A-lodge={n}")


@rule("FATE-78")
def test_it_brings_no_cultist_that_it_does_not_have():
    t = solo().go("E")
    t["B"].cultists[6] = 0
    assert t.finish().has("B@abyss=0")["B"].cultists[:6] == [1] * 6


@rule("FATE-78")
@pytest.mark.parametrize(
    ("squall", "expected"),
    [("F", "B@F=1 I@F=1 I@A-lodge=0 A.squalls=0"), ("S", "B@F=2 I@F=2 I@A-lodge=1 A.squalls=1")],
)
def test_a_squall_stops_all_that(squall, expected):
    after_a_turn("F", A={"squalls": [squall]}).has(expected)


@pytest.mark.parametrize(
    ("card", "answers", "expected"),
    cases(
        ("FATE-76", "Unsigned Letter", [], "I@B-lodge=0 I@abyss=0"),
        ("FATE-76", "False Trail", [], "I@B-lodge=0 I@A-lodge=1"),
        ("FATE-76", "Green Fire", ["Shadow"], "B@G=0 B@abyss=10"),
        ("FATE-76", "Baleful Stare", [], "B.curses=0 A.curses=0"),
        ("FATE-76", "Planted Ward", [], "B.signs=0"),
    ),
)
def test_the_shadow_has_only_cultists(card, answers, expected):
    t = solo(A={"reserve": [card], "signs": 1}, investigators={"A-lodge": 2})
    t.say("Cast", *answers).has(expected)


@rule("FATE-76")
@pytest.mark.parametrize(("shadows", "controls"), [(2, True), (3, False)])
def test_its_cultists_count_against_control(shadows, controls):
    t = solo(A={"cultists": {"E": 2}})
    t["B"].cultists[2] = shadows
    assert t.go("E").say("Decline").offers("Take bonus") is controls


@rule("FATE-79")
@pytest.mark.parametrize(("signs", "curses"), [(2, 0), (3, 1), (6, 0), (7, 1)])
def test_your_own_fourth_and_eighth_signs_curse_you(signs, curses):
    t = solo(A={"signs": signs}, investigators={"A-lodge": 5}, dice=[SIGN] + [BLANK] * 4)
    t.on_top("schism").go("E").finish().has(f"A.signs={signs + 1} A.curses={curses} B.curses=0")


@rule("FATE-79")
def test_you_win_at_the_goal_and_lose_at_ten_signs():
    won = solo(A={"summon": 8, "reserve": ["Blood Tithe"]}).say("Cast").host.outcome
    lost = solo(A={"signs": 8, "reserve": ["Necessary Evil"]}).say("Cast").host.outcome
    assert (won.winners, lost.winners) == ((0,), ())
    assert lost.text == "Ten Elder Signs seal Ithaqua away."
