"""Raids, Elder Signs, the Summon Track and the two endings."""

import pytest

from game.core.events import Ending, Rolled
from game.fate.events import Cursed
from tests.fate.scenario import BLANK, SIGN, TENTACLE, cases, table

rule = pytest.mark.rule


def raid(there, signs=0, **keys):
    dice = [SIGN] * signs + [TENTACLE, BLANK] * there
    crowds = {"A-lodge": there, "B-lodge": 9}
    return table("E", investigators=crowds, dice=dice, **keys).go("E").finish()


def rite(hits, **keys):
    """With five dice."""
    keys["A"] = keys["A"] | {"cultists": {"lodge": 4, "G": 4}}
    t = table("G", dice=[TENTACLE] * hits + [BLANK] * (5 - hits), **keys)
    return t.go("G").on_top("schism").say("Activate", "Keep")


@rule("FATE-52")
@pytest.mark.parametrize(("there", "rolls"), [(4, []), (5, [5]), (6, [6])])
def test_five_investigators_raid_once_on_their_own_cults_turn(there, rolls):
    assert [len(roll.faces) for roll in raid(there).events(Rolled)] == rolls


@rule("FATE-53")
@pytest.mark.parametrize("signs", [0, 1, 2])
def test_each_sign_sends_one_away_and_seals(signs):
    raid(6, signs).has(f"I@A-lodge={6 - signs} A.signs={signs} B.signs=0")


@rule("FATE-03")
def test_investigators_and_dice_never_run_out():
    crowds = dict.fromkeys(("G", "M", "F", "S", "C", "A-lodge", "B-lodge"), 40)
    t = table("E", A={"reserve": ["Unsigned Letter"]}, investigators=crowds, dice=[BLANK] * 40)
    t.say("Cast", "Yig").go("E").finish().has("I@C-lodge=2 I@E=2")
    assert [len(roll.faces) for roll in t.events(Rolled)] == [40]


@rule("FATE-70")
@pytest.mark.parametrize(("there", "expected"), [(5, "B@A-lodge=0 B@abyss=3"), (4, "B@A-lodge=2")])
def test_a_raid_frees_the_captives(there, expected):
    captives = {"cultists": {"A-lodge": 2, "C-lodge": 0}}
    raid(there, B=captives).has(f"{expected} A@A-lodge=5")


@rule("FATE-70")
def test_a_captive_is_nobodys_to_sacrifice():
    sheet = {"reserve": ["Blood Tithe"], "cultists": {"lodge": 1, "B-lodge": 3}}
    assert not table(A=sheet, B={"cultists": {"A-lodge": 3}}).offers("Cast")


@rule("FATE-59")
@pytest.mark.parametrize("before", range(9))
def test_only_the_fourth_and_the_eighth_sign_curse_the_rivals(before):
    t = raid(5, 1, A={"signs": before})
    assert [event.victim for event in t.events(Cursed)] == ([1, 2] if before in (3, 7) else [])


@rule("FATE-59")
@pytest.mark.parametrize(("signs", "curses"), [(2, 1), (5, 2)])
def test_example_5_signs_come_one_at_a_time(signs, curses):
    t = raid(6, signs, A={"signs": 3})
    t.has(f"A.signs={3 + signs} A.curses=0 B.curses={curses} C.curses={curses}")


@pytest.mark.parametrize(
    ("summon", "signs", "hits", "curses"),
    cases(
        ("FATE-56 FATE-57", 7, 1, 1, 0),
        ("FATE-56 FATE-57", 7, 2, 1, 1),
        ("FATE-57", 4, 4, 1, 0),
        ("FATE-57", 4, 5, 1, 1),
        ("FATE-58", 4, 5, 4, 1),
        ("FATE-58", 6, 5, 0, 0),
    ),
)
def test_an_advance_that_ends_on_a_sealed_space_curses_once(summon, signs, hits, curses):
    rite(hits, A={"summon": summon, "signs": signs}).has(
        f"A.summon={summon + hits} A.curses={curses}"
    )


@rule("FATE-58")
def test_neither_a_regress_nor_a_sign_under_the_token_curses():
    t = table(A={"reserve": ["Stars Askew"]}, B={"summon": 8, "signs": 5})
    t.say("Cast").has("B.summon=7 B.curses=0")
    raid(5, 1, A={"summon": 8, "signs": 1}).has("A.signs=2 A.curses=0")


@pytest.mark.parametrize(
    ("slumber", "summon", "hits", "wins"),
    cases(
        ("FATE-71", "off", 7, 1, False),
        ("FATE-71 FATE-57", "off", 8, 1, True),
        ("FATE-74", "off", 8, 3, True),
        ("BFB-39 BFB-41", "short", 8, 1, False),
        ("BFB-39 BFB-41", "short", 8, 2, True),
        ("BFB-40", "epic", 8, 4, False),
        ("BFB-40", "epic", 8, 5, True),
    ),
)
def test_the_goal(slumber, summon, hits, wins):
    t = rite(hits, A={"summon": summon, "signs": 3}, options={"slumber": slumber})
    assert bool(t.host.outcome) is wins
    if wins:
        assert (t.host.outcome.winners, t.host.outcome.ending) == ((0,), Ending.SUMMONED)
        assert t.has("A.curses=0").state.graph == [[summon + hits, 0, 0]]


@rule("FATE-56", "FATE-57")
@pytest.mark.parametrize(("signs", "curses"), [(8, 0), (9, 1)])
def test_example_10_the_track_is_a_ring_of_ten(signs, curses):
    t = rite(3, A={"summon": 8, "signs": signs}, options={"slumber": "epic"})
    t.has(f"A.summon=11 A.curses={curses}")


@rule("FATE-72")
@pytest.mark.parametrize(("signs", "ends"), [(8, False), (9, True)])
def test_the_tenth_sign_ends_the_game(signs, ends):
    outcome = raid(5, 1, A={"signs": signs}).host.outcome
    assert (outcome and outcome.ending) == (Ending.SEALED if ends else None)


@pytest.mark.parametrize(
    ("b", "winners"),
    cases(
        ("FATE-72", {"signs": 4, "summon": 7}, (2,)),
        ("FATE-72", {"signs": 2, "summon": 0}, (1,)),
        ("FATE-72", {"signs": 3, "summon": 2, "cultists": {"M": 0}}, (1,)),
        ("FATE-73", {"signs": 3, "summon": 1, "cultists": {"M": 2}}, (1,)),
        ("FATE-73", {"signs": 3, "summon": 1, "cultists": {"G": 0}}, (2,)),
        ("FATE-73", {"signs": 3, "summon": 1, "cultists": {"lodge": 1}}, (1, 2)),
    ),
)
def test_example_6_who_wins_then(b, winners):
    t = raid(5, 1, A={"signs": 9, "summon": 8}, B=b, C={"signs": 3, "summon": 1})
    assert t.host.outcome.winners == winners
    assert all(t.game.name(seat) in t.host.outcome.text for seat in winners)


@rule("FATE-74", "BFB-08")
def test_nothing_resolves_after_the_tenth_sign():
    t = table(A={"signs": 9, "reserve": ["Necessary Evil"], "curses": ["Schism"]}).say("Cast")
    assert t.has("A.signs=10 A.curses=1").host.outcome.winners == (1, 2)
