"""Summoning Monsters, their tokens, and each one's ways."""

import pytest

from game.core.events import Rolled
from game.fate.targets import Figure, FigureKind, Site
from tests.fate.scenario import BLANK, SIGN, TENTACLE, cases, faces, table

rule = pytest.mark.rule
MONSTERS = [
    *("Byakhee", "Hound of Tindalos", "Deep Ones", "Dark Young"),
    *("Mi-Go", "Shoggoth", "Goat Spawn", "Hunting Horror"),
]
CALL = {"reserve": ["Call of the Wicked Ones"]}


def call(monster, *answers, **keys):
    keys["A"] = CALL | keys.get("A", {})
    return table("E", monsters=[monster], **keys).on_top("schism").say("Cast", monster, *answers)


@rule("BFB-11", "BFB-12", "BFB-18")
def test_example_9_the_offer():
    t = table(A=CALL, monsters=MONSTERS).say("Cast")
    assert t.labels == ["Byakhee", "Hound of Tindalos", "The unseen top card"]
    assert t.say("unseen")["A"].monster.face == "deep-ones"
    assert faces(t.state.offer) == ["dark-young", "mi-go"]
    under = "shoggoth goat-spawn hunting-horror byakhee hound-of-tindalos"
    assert faces(t.state.monsters) == under.split()


@rule("BFB-12", "BFB-17", "BFB-18")
def test_the_old_monster_goes_under_the_reserve_before_the_rest_of_the_offer():
    sheet = CALL | {"monster": "Hunting Horror", "figures": ["M"]}
    t = table(A=sheet, monsters=MONSTERS[:7]).say("Cast", "Hound")
    assert (t["A"].monster.face, t["A"].monster.places) == ("hound-of-tindalos", [])
    assert faces(t.state.offer) == ["deep-ones", "dark-young"]
    assert faces(t.state.monsters)[-2:] == ["hunting-horror", "byakhee"]


@pytest.mark.parametrize("gods", cases(("SP-33", "cthulhu yig"), ("BFB-35", "shub-niggurath yig")))
def test_the_call_summons_and_curses(gods):
    assert call("Byakhee", gods=gods).has("A.curses=1")["A"].monster.face == "byakhee"


@pytest.mark.parametrize(
    ("monster", "answers", "tokens", "places"),
    cases(
        ("BFB-13", "Byakhee", [], 2, []),
        ("BFB-14 MON-05", "Deep Ones", [], 0, [7, 7, 7]),
        ("BFB-13 BFB-14 MON-04", "Dark Young", ["Library"], 3, [4]),
        ("MON-03", "Mi-Go", ["Library", "Museum", "Library"], 3, [4, 2, 4]),
    ),
)
def test_how_a_monster_enters(monster, answers, tokens, places):
    entered = call(monster, *answers)["A"].monster
    assert (entered.tokens, entered.places) == (tokens, places)


@rule("MON-01", "BFB-21", "BFB-22", "BFB-25")
def test_example_8_the_shoggoth():
    t = call(
        "Shoggoth",
        "Hastur",
        "Hastur",
        B={"cultists": {"G": 2}},
        dice=[TENTACLE, SIGN, BLANK, BLANK],
    )
    t.has("B@G=0 B@M=2 B@abyss=3 A@G=1 C@G=1 A.summon=0 A.signs=0")
    assert [len(roll.faces) for roll in t.events(Rolled)] == [4]
    assert t["A"].monster.places == [1]


@rule("BFB-22", "BFB-23")
@pytest.mark.parametrize(
    ("owner", "expected", "places"), [("A", "A@E=0 B@E=0", [3]), ("B", "A@E=1", [2])]
)
def test_the_shoggoth_acts_and_walks_as_its_own_cults_turn_starts(owner, expected, places):
    sheets = {"C": {"cultists": {"E": 0}}, owner: {"monster": "Shoggoth", "figures": ["E"]}}
    t = table(**sheets, dice=[TENTACLE, TENTACLE])
    if owner == "A":
        t.say("Your cultist")
    assert t.has(expected)[owner].monster.places == places


@rule("BFB-24", "BFB-25")
@pytest.mark.parametrize(("at", "stays"), [("S", True), ("C", False)])
def test_the_shoggoth_leaves_on_its_return_without_rolling_there(at, stays):
    t = table(A={"monster": "Shoggoth", "figures": [at]}, dice=[BLANK] * 3 + [5])
    assert (bool(t["A"].monster), t.state.dice.script) == (stays, [5])
    assert ("shoggoth" in faces(t.state.monsters)) is not stays


@pytest.mark.parametrize(
    ("monster", "answers", "expected"),
    cases(
        (
            "MON-02 BFB-26 BFB-27",
            "Goat Spawn",
            ["Museum", "Hastur+Library", "Yig's cultist+Hastur's Lodge"],
            "B@S=2 C@B-lodge=1 A.curses=1",
        ),
        ("MON-04", "Dark Young", ["Museum", "Yig"], "C@E=0"),
        ("MON-06", "Hound of Tindalos", ["Hastur"], "B.reserve=0 B@B-lodge=5"),
        ("MON-07", "Byakhee", ["to Other Worlds", "Museum"], "A@G=2"),
        ("MON-08", "Hunting Horror", ["Museum", "Yig", "Yig"], "I@E=0 I@C-lodge=2"),
    ),
)
@pytest.mark.parametrize(
    "tokens", [pytest.param(1, marks=rule("BFB-16")), pytest.param(2, marks=rule("BFB-19"))]
)
def test_what_a_token_buys(monster, answers, expected, tokens):
    t = table(
        A={"monster": monster},
        B={"reserve": ["Fervour"]},
        investigators={"E": 2},
        dice=[TENTACLE, SIGN, BLANK],
    )
    t["A"].monster.tokens = tokens
    t.say("Use the", *answers).has(expected)
    assert not t.offers("Use the") and (t["A"].monster is None) is (tokens == 1)


@rule("BFB-15", "BFB-19")
def test_a_token_is_spent_once_a_turn_and_cannot_be_cancelled():
    t = table("E", gods="cthulhu yig", A={"monster": "Byakhee"}, B={"reserve": ["Unspeak"]})
    assert t.say("Use the", "Library", "Done")["A"].monster.tokens == 1
    t.go("E").finish().finish().say("Use the")
    assert all(label.endswith("from the Library") for label in t.labels)


@rule("MON-06")
def test_the_hound_stands_in_the_lodge_that_it_is_sent_to():
    t = table(A={"monster": "Hound of Tindalos"}).say("Use the", "Yig")
    assert t.has("C@C-lodge=5 B@B-lodge=6")["A"].monster.places == [t.place("C-lodge")]


@rule("BFB-28", "BFB-29")
@pytest.mark.parametrize(("there", "named"), [("AC", ["Cthulhu", "Yig"]), ("", [])])
def test_the_goat_spawn_curses_a_cult_that_is_still_there(there, named):
    sheets = {who: {"cultists": {"E": int(who in there)}} for who in "ABC"}
    sheets["A"]["monster"] = "Goat Spawn"
    t = table(**sheets, dice=[BLANK] * 3).say("Use the", "Museum")
    if named:
        assert t.labels == named
        t.say("Yig")
    t.has(f"A.curses=0 B.curses=0 C.curses={int(bool(named))}")


@rule("MON-03")
@pytest.mark.parametrize("tokens", [1, 3])
def test_the_mi_go_count_for_control_and_cost_a_token_each_turn(tokens):
    t = table("E", A={"monster": "Mi-Go", "figures": ["E", "M", "M"]})
    t["A"].monster.tokens = tokens
    assert not t.go("E").offers("Use the")
    t.say("Decline", "Decline", "to the Library, from the Museum")
    monster = t["A"].monster
    assert (monster and (monster.tokens, sorted(monster.places))) == (
        (2, [1, 1, 4]) if tokens == 3 else None
    )


@rule("BFB-20")
def test_a_figure_counts_for_control_only_if_its_card_says_so():
    t = table("E", A={"monster": "Byakhee", "figures": ["E"]}).go("E").say("Decline")
    assert not t.offers("Take bonus")


@rule("MON-05")
@pytest.mark.parametrize(
    ("there", "figures", "left", "figures_left"),
    [(4, 3, 4, 3), (5, 3, 3, 2), (8, 3, 4, 1), (5, 1, 3, None), (9, 2, 5, None)],
)
def test_deep_ones_leave_one_by_one_while_a_raid_is_due(there, figures, left, figures_left):
    sheet = {"monster": "Deep Ones", "figures": ["lodge"] * figures}
    t = table("E", A=sheet, investigators={"A-lodge": there}, dice=[BLANK] * 9)
    monster = t.go("E").finish().has(f"I@A-lodge={left}")["A"].monster
    assert (monster and len(monster.places), "is Raided" in t.log) == (figures_left, left >= 5)


@rule("SP-34", "FX-20")
@pytest.mark.parametrize(
    ("monster", "figures", "places"),
    [("Deep Ones", ["lodge"] * 2, [7, 7]), ("Dark Young", ["S"], [4])],
)
def test_command_takes_a_monster_as_it_stands(monster, figures, places):
    t = table(
        A={"reserve": ["Command"], "monster": "Byakhee"}, B={"monster": monster, "figures": figures}
    )
    taken = t["B"].monster
    taken.tokens = 1
    assert t.say("Cast")["A"].monster is taken and t["B"].monster is None
    assert (taken.places, taken.tokens, t.state.monsters[-1].face) == (places, 1, "byakhee")


@rule("SP-34")
def test_command_does_nothing_if_no_rival_has_a_monster():
    t = table(A={"reserve": ["Command"], "monster": "Byakhee"}).say("Cast")
    assert t["A"].monster.face == "byakhee"


@rule("GOD-12", "BFB-33", "BFB-34", "BFB-36")
def test_thousand_young():
    t = table(
        "F", gods="shub-niggurath yig", A={"monster": "Hunting Horror"}, monsters=MONSTERS[:7]
    )
    t.go("F").say("Activate")
    assert (t.labels, t.question.private, t["A"].monster) == (MONSTERS[2:5], True, None)
    t.say("Deep Ones")
    assert (t.decision.prompt, t.question.private) == ("which goes under the Reserve first?", True)
    assert t.say("Mi-Go").has("A.curses=0")["A"].monster.places == [7, 7, 7]
    assert faces(t.state.offer) == ["byakhee", "hound-of-tindalos"]
    under = "shoggoth goat-spawn hunting-horror mi-go dark-young"
    assert faces(t.state.monsters) == under.split()


@rule("BFB-36")
@pytest.mark.parametrize(("sheet", "after"), [({"monster": "Byakhee"}, "byakhee"), ({}, None)])
def test_thousand_young_takes_what_there_is(sheet, after):
    t = table("F", gods="shub-niggurath yig", A=sheet)
    t.state.monsters.clear()
    monster = t.go("F").say("Activate")["A"].monster
    assert (monster and monster.face) == after


@pytest.mark.parametrize(
    ("god", "field"), cases(("GOD-09", "ghatanothoa", "mi_go"), ("GOD-04", "ithaqua", "squalls"))
)
@pytest.mark.parametrize("out", [["E"], ["E", "M"], ["E", "M", "C"]])
def test_a_figure_already_out_may_be_placed_again_and_there_are_three(god, field, out):
    t = table("F", gods=f"{god} hastur yig", A={field: out}).go("F").say("Activate")
    new = [option.move.at for option in t.question.options[:-1] if option.move.source is None]
    assert ((Site(4),) in new) == (len(out) < 3)
    (again,) = (o.move for o in t.question.options if o.id == "2 4")
    assert again.at == (Figure(2, 0, FigureKind(field.replace("_", "-").rstrip("s"))), Site(4))
    t.say("to the Library, from the Museum")
    assert sorted(getattr(t["A"], field)) == sorted(map(t.place, ["S", *out[1:]]))
    assert not t.offers("from the Library")


@rule("GOD-04")
def test_a_location_has_at_most_one_squall():
    t = table("F", gods="ithaqua yig", A={"squalls": ["E"]}).go("F").say("Activate")
    assert t.offers("Squall to the Library") and not t.offers("to the Museum")


@pytest.mark.parametrize(
    ("card", "keys", "answers"),
    cases(
        ("SP-34", "Command", {"B": {"monster": "Deep Ones", "figures": ["lodge"]}}, []),
        ("MON-05", "Call of the Wicked Ones", {"monsters": ["Deep Ones"]}, ["C:Deep Ones"]),
    ),
)
def test_deep_ones_come_to_the_lodge_of_whichever_cult_has_them(card, keys, answers):
    t = table(turn="yig", C={"reserve": [card], "hand": ["Fervour"]}, **keys)
    assert set(t.say("C:Cast", *answers)["C"].monster.places) == {t.place("C-lodge")}


@rule("GOD-04", "FX-21")
def test_placing_may_stop_early_and_the_gift_goes_on():
    t = table("F", gods="ithaqua yig").go("F").say("Activate", "Squall to the Museum", "Done")
    t.say("Library to Other").has("A.squalls=1 A@G=2")
