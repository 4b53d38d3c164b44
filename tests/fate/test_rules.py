from collections import Counter

import pytest

from game import new_match
from game.core.errors import IllegalChoiceError, SetupError
from game.fate.state import SYMBOLS
from tests.fate.scenario import BLANK, SIGN, TENTACLE, table

rule = pytest.mark.rule
MINE = "Your cultist: "


def begun(players=3, seed=1, factions=(), **options):
    match = new_match("fate", players, seed, options, factions=factions)
    while match.question.topic == "god":
        assert len(match.decision.options) == 2 and not any(
            c.god for c in match.match.game.state.cults[len(factions) :]
        )
        match.choose(match.decision.options[0].id)
    return match.match.game


def faces(cards):
    return [card.face for card in cards]


@rule(
    "FATE-01",
    "FATE-02",
    "FATE-05",
    "FATE-10",
    "FATE-11",
    "FATE-12",
    "FATE-13",
    "FATE-14",
    "FATE-15",
    "FATE-16",
    "FATE-17",
    "FATE-18",
)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_set_up(players):
    game = begun(players)
    state = game.state
    assert len({cult.god for cult in state.cults}) == players
    for seat, cult in enumerate(state.cults):
        assert (cult.cultists[:7], cult.cultists[7 + seat], len(cult.hand)) == ([1] * 6 + [3], 6, 3)
    assert (state.investigators[:6], [len(c) for c in state.columns], state.piece) == (
        [1] * 6,
        [1] * 6,
        0,
    )
    assert (state.gates, len(state.artifacts), len(state.curses)) == (10, 16, 18)
    assert len({begun(players, seed).state.first for seed in range(20)}) == players


@rule("BFB-01", "BFB-02", "BFB-09", "BFB-10", "BFB-38")
@pytest.mark.parametrize(("monsters", "spells", "each"), [("off", "off", 12), ("on", "on", 15)])
def test_what_the_expansion_adds(monsters, spells, each):
    game = begun(
        factions=["yig", "dagon", "hastur"], monsters=monsters, beast_spells=spells, wily=monsters
    )
    state = game.state
    cards = state.deck + [
        card for pile in (*state.columns, *(c.hand for c in state.cults)) for card in pile
    ]
    assert Counter(card.back for card in cards) == dict.fromkeys("MEFSC", each)
    assert (len(state.offer), len(state.monsters), state.investigators[0]) == (
        (2, 6, 2) if each == 15 else (0, 0, 1)
    )
    assert [
        sum(getattr(m, field) for m in game.box.monsters.values())
        for field in ("tokens", "figures")
    ] == [14, 12]


@rule("BFB-30", "BFB-31", "BFB-32", "BFB-37", "BFB-20")
def test_which_gods_and_monsters_go_together():
    with pytest.raises(SetupError, match="needs Monsters"):
        begun(factions=["shub-niggurath"], monsters="off")
    gods = {cult.god for seed in range(25) for cult in begun(4, seed, monsters="off").state.cults}
    assert len(gods) == 11 and "shub-niggurath" not in gods
    state = begun(factions=["ghatanothoa"]).state
    assert len(state.offer + state.monsters) == 7 and "mi-go" not in faces(
        state.offer + state.monsters
    )


@rule("FATE-06", "FATE-61", "FATE-62")
def test_who_sees_what():
    t = table(
        A={"curses": ["Schism", "Hubris", "Bookworms"], "reserve": ["Forbidden Chant"]},
        columns={"E": "M"},
    )
    assert [t.host.view(seat)[0].curses[0].face for seat in range(3)] == ["?", "?", "schism"]
    seen = t.host.view(1)
    assert [(c.face, c.back) for c in seen[0].hand + seen[0].reserve + seen.state.columns[2]] == [
        ("?", "M"),
        ("?", "F"),
        ("?", "M"),
    ]
    t.say("Cast").has("A.curses=3")


@rule("FATE-07", "FATE-08", "FATE-09", "FATE-22", "FATE-26", "FATE-27", "FATE-29", "FATE-03")
@pytest.mark.parametrize(
    ("there", "expected"), [(3, "I@A-lodge=3 I@F=1"), (2, "I@A-lodge=0 I@F=3")]
)
def test_example_1_move_and_sweep(there, expected):
    t = (
        table("F", at="S", columns={"S": "MEC"}, investigators={"F": there})
        .go("F")
        .has(f"{expected} A@F=2 A@A-lodge=5")
    )
    assert (
        [card.back for card in t.state.columns[4]],
        t.state.columns[3],
        len(t.state.discards),
    ) == (["E", "C", "F"], [], 1)


@rule("FATE-23", "FATE-24", "FATE-66", "FATE-81")
def test_a_pair_goes_anywhere_else():
    t = table(at="M", A={"hand": ["False Trail", "Blind Panic", "Gate"], "reserve": ["Fervour"]})
    assert sorted((len(o.move.cards), SYMBOLS[o.move.to]) for o in t.question.options) == [
        (1, "G"),
        *((2, s) for s in "CEFGS"),
    ]


@rule("FATE-25", "FATE-28", "FATE-51")
def test_with_no_move_it_draws_and_with_no_cultist_it_recruits():
    t = table(at="M", A={"hand": ["False Trail"], "cultists": {"lodge": 0}})
    assert len(t["A"].hand) == 2
    t.state.deck, t.state.discards = [], t.state.deck
    t.host.choose(t.decision.options[0].id)
    assert t.has("A@A-lodge=1").finish().has("A.hand=3").state.deck


@rule("FATE-30", "FATE-31", "FATE-32", "FATE-37", "FATE-38")
@pytest.mark.parametrize(("a", "b", "artifacts"), [(2, 2, 2), (2, 3, 1), (1, 0, 1)])
def test_example_2_control(a, b, artifacts):
    t = table(
        "E", A={"cultists": {"E": a}}, B={"cultists": {"E": b}}, C={"cultists": {"E": min(b, 2)}}
    )
    t.go("E").say("Activate", *["Take bonus"] * (artifacts - 1)).has(f"A.artifacts={artifacts}")


@rule("FATE-04", "FATE-33", "FATE-34", "FATE-35", "FATE-56", "FATE-57", "FATE-58")
def test_example_3_the_rite():
    t = table("G", A={"summon": 3, "signs": 5, "cultists": {"G": 3}}, dice=[4, 5, 2, 3, 6, 1]).go(
        "G"
    )
    t.state.curses.sort(key=lambda card: card.face != "schism")
    t.say("Activate", "Reroll", "Sign", "Blank", "Done").has(
        "A@G=1 A.summon=6 A.signs=5 A.curses=1"
    )


@rule("GOD-09", "BFB-20")
def test_mi_go_count_for_control_but_give_no_dice():
    t = (
        table("G", A={"mi_go": ["G", "G"], "cultists": {"G": 0}}, B={"cultists": {"G": 2}})
        .go("G")
        .say("Activate")
    )
    assert (len(t.state.faces), t.offers("Control bonus")) == (1, True)


@rule("FATE-36", "FATE-40", "FATE-41", "FATE-42", "FATE-67")
@pytest.mark.parametrize(
    ("to", "answers", "expected"),
    [
        ("M", ["Museum to Other", "Done", "Take bonus", "Yig", "Yig"], "A@G=2 I@C-lodge=2"),
        ("F", ["Done", "Take bonus", MINE], "A@F=2 A.summon=1"),
        ("S", ["Take bonus", "Ready Stars"], "A.reserve=2 A.hand=3"),
        ("C", [MINE, "Done", "Take bonus", "Other Worlds", "Museum"], "A@A-lodge=4 A@G=2 A@E=2"),
    ],
)
def test_actions_and_bonuses(to, answers, expected):
    t = table(
        to, A={"cultists": {to: 2}, "reserve": ["Rekindle"]}, investigators={"A-lodge": 3}
    ).go(to)
    if to == "S":
        t = table(
            A={
                "cultists": {"S": 2},
                "reserve": ["Rekindle"],
                "hand": ["Marginalia", "Stars Askew", "Gate", "Gate"],
            }
        ).go("S")
    t.say("Activate", *answers).has(expected)


@rule("FATE-19", "FATE-20", "FATE-21", "FATE-43", "FATE-46", "FATE-48", "FATE-54")
def test_a_whole_turn():
    sheet = {
        "hand": ["Grave Goods", "Marginalia"],
        "reserve": ["Fervour", "Foreseen", "Unspeak"],
        "artifacts": ["Soapstone Idol"],
    }
    t = table(gods="cthulhu yig", A=sheet).say("Use").go("E").say("Decline", "Ready Marginalia")
    assert len(t.labels) == 3
    t.say("Discard Fervour", "Cast Marginalia").has("A.hand=3 A.reserve=2")
    t.host.choose(t.decision.options[0].id)
    assert t.finish().offers("Use Soapstone")


@rule("FATE-55", "FATE-69")
def test_limits():
    hand = ["Grave Goods", "Gate", *["Stars Askew", "Planted Ward", "Echoed Prayer"] * 2]
    t = (
        table(
            A={
                "hand": hand,
                "artifacts": ["Necronomicon", "Amulet of Nephren-Ka", "Powder of Ibn Ghazi"],
            }
        )
        .go("E")
        .say("Activate")
    )
    assert len(t.labels) == 4
    t.say("Necronomicon").finish().has("A.artifacts=3 A.hand=6")


@rule("FATE-52", "FATE-53", "FATE-59", "FATE-70")
@pytest.mark.parametrize(
    ("there", "expected"),
    [(6, "I@A-lodge=4 A.signs=5 B.curses=1 C.curses=1 B@A-lodge=0"), (4, "A.signs=3 B@A-lodge=1")],
)
def test_example_5_a_raid(there, expected):
    t = table(
        "E",
        A={"signs": 3},
        B={"cultists": {"A-lodge": 1}},
        investigators={"A-lodge": there, "B-lodge": 9},
        dice=[SIGN] * 2 + [BLANK] * 4,
    )
    t.go("E").finish().has(f"{expected} B.signs=0")


@rule("FATE-72", "FATE-73", "FATE-74")
@pytest.mark.parametrize(
    ("b", "winners"),
    [
        ({"signs": 4, "summon": 7}, (2,)),
        ({"signs": 3, "summon": 2}, (1,)),
        ({"signs": 3, "summon": 1, "cultists": {"M": 2}}, (1,)),
        ({"signs": 3, "summon": 1}, (1, 2)),
    ],
)
def test_example_6_the_tenth_sign(b, winners):
    t = table(
        A={"signs": 9, "summon": 0, "reserve": ["Necessary Evil"]}, B=b, C={"signs": 3, "summon": 1}
    ).say("Cast")
    assert (t.match.outcome.winners, t["A"].signs) == (winners, 10)


@rule("FATE-71", "BFB-39", "BFB-40", "BFB-41")
@pytest.mark.parametrize(
    ("slumber", "hits", "wins"),
    [
        ("off", 1, True),
        ("short", 1, False),
        ("short", 2, True),
        ("epic", 3, False),
        ("epic", 5, True),
    ],
)
def test_example_10_the_goal(slumber, hits, wins):
    sheet = {"summon": 8, "signs": 3, "cultists": {"lodge": 4, "G": 4}}
    t = (
        table(
            "G", A=sheet, options={"slumber": slumber}, dice=([TENTACLE] * hits + [BLANK] * 4)[:5]
        )
        .go("G")
        .say("Activate", "Keep")
    )
    assert bool(t.match.outcome) is wins
    assert "Cursed" not in t.log or hits == 1


@rule("FATE-75", "FATE-76", "FATE-77", "FATE-78", "FATE-79", "BFB-42", "BFB-43")
@pytest.mark.parametrize("squall", [False, True])
def test_solo(squall):
    game = begun(1)
    assert (game[1].cultists[:7], len(game.state.curses), game.state.offer) == (
        [1] * 6 + [9],
        17,
        [],
    )
    sheet = {
        "signs": 2,
        "reserve": ["Necessary Evil", "Unsigned Letter"],
        "squalls": ["G"] * squall,
    }
    t = table("E", gods="ithaqua", A=sheet, options={"pressure": "2"})
    t.state.curses.sort(key=lambda card: card.face != "schism")
    t.say("Cast Necessary")
    assert "Ithaqua is Cursed" in t.log
    t.say("Cast Unsigned").has("I@B-lodge=0").go("E")
    t.state.deck = [card for card in t.state.deck if card.back == "E"]
    t.finish().has("B@G=1 I@G=1 I@A-lodge=0 A.squalls=0" if squall else "B@G=2 I@G=2 I@A-lodge=2")
    assert (t.state.piece, t.asked) == (0, "A")


MONSTERS = [
    "Byakhee",
    "Hound of Tindalos",
    "Deep Ones",
    "Dark Young",
    "Mi-Go",
    "Shoggoth",
    "Goat Spawn",
    "Hunting Horror",
]
CALL = {"reserve": ["Call of the Wicked Ones"]}


@rule("SP-33", "BFB-11", "BFB-12", "BFB-14", "BFB-18")
def test_example_9_the_offer():
    t = table(A=CALL, monsters=MONSTERS).say("Cast", "unseen").has("A.curses=1")
    assert (t["A"].monster.face, t["A"].monster.places, faces(t.state.offer)) == (
        "deep-ones",
        [7] * 3,
        ["dark-young", "mi-go"],
    )
    assert faces(t.state.monsters) == [
        "shoggoth",
        "goat-spawn",
        "hunting-horror",
        "byakhee",
        "hound-of-tindalos",
    ]


@rule("MON-01", "BFB-21", "BFB-22", "BFB-23", "BFB-24", "BFB-25", "BFB-17", "BFB-35")
def test_example_8_the_shoggoth():
    sheet = {**CALL, "monster": "Byakhee"}
    t = table(
        gods="shub-niggurath yig",
        A=sheet,
        B={"cultists": {"G": 2}},
        monsters=["Shoggoth"],
        dice=[TENTACLE, SIGN, BLANK],
    )
    t.say("Cast", "Shoggoth", "Yig", "Yig").has("B@G=0 B@M=2 B@abyss=3 A@G=1 A.curses=1")
    assert (t["A"].monster.places, "byakhee" in faces(t.state.monsters)) == ([1], True)
    t = table(A={"monster": "Shoggoth", "figures": ["C"]}, dice=[BLANK] * 3 + [5])
    assert (t["A"].monster, t.state.dice.script) == (None, [5])


@rule(
    "MON-02",
    "MON-04",
    "MON-06",
    "MON-07",
    "MON-08",
    "BFB-13",
    "BFB-15",
    "BFB-16",
    "BFB-19",
    "BFB-26",
    "BFB-27",
    "BFB-28",
    "BFB-29",
)
@pytest.mark.parametrize(
    ("monster", "answers", "expected"),
    [
        (
            "Goat Spawn",
            ["Museum", "Hastur+Library", "Yig's cultist+Hastur's Lodge"],
            "B@S=2 C@B-lodge=1 A.curses=1",
        ),
        ("Dark Young", ["Museum", "Yig"], "C@E=0"),
        ("Hound of Tindalos", ["Hastur"], "B.reserve=0 B@B-lodge=5"),
        ("Byakhee", ["to Other Worlds", "Museum"], "A@G=2"),
        ("Hunting Horror", ["Museum", "Yig", "Yig"], "I@E=0 I@C-lodge=2"),
    ],
)
@pytest.mark.parametrize("tokens", [1, 2])
def test_monster_tokens(monster, answers, expected, tokens):
    t = table(
        A={"monster": monster},
        B={"reserve": ["Fervour"]},
        investigators={"E": 2},
        dice=[TENTACLE, SIGN, BLANK],
    )
    t["A"].monster.tokens = tokens
    t.say("Use the", *answers).has(expected)
    assert not t.offers("Use the") and (t["A"].monster is None) is (tokens == 1)


@rule("MON-03", "MON-05", "SP-34")
def test_mi_go_deep_ones_and_command():
    t = (
        table("E", A={"monster": "Mi-Go", "figures": ["E", "M", "M"]})
        .go("E")
        .say("Decline", "Decline", "to the Library, from the Museum")
    )
    assert (t["A"].monster.tokens, sorted(t["A"].monster.places)) == (2, [1, 1, 4])
    t = table(
        "E",
        A={"reserve": ["Command"]},
        B={"monster": "Deep Ones", "figures": ["lodge"] * 3},
        investigators={"A-lodge": 8},
    )
    t.say("Cast").go("E").finish().has("I@A-lodge=4 A.signs=0")
    assert (t["A"].monster.places, t["B"].monster) == ([7], None)


@rule("GOD-12", "BFB-33", "BFB-34", "BFB-36")
def test_thousand_young():
    t = (
        table(
            "F", gods="shub-niggurath yig", A={"monster": "Hunting Horror"}, monsters=MONSTERS[:7]
        )
        .go("F")
        .say("Activate")
    )
    assert (t.labels, t.question.private) == (MONSTERS[2:5], True)
    t.say("Deep Ones", "Mi-Go").has("A.curses=0")
    assert faces(t.state.offer) == ["byakhee", "hound-of-tindalos"]
    assert faces(t.state.monsters) == [
        "shoggoth",
        "goat-spawn",
        "hunting-horror",
        "mi-go",
        "dark-young",
    ]


@rule("FATE-20", "FATE-25")
def test_the_draw_for_want_of_a_move_waits_for_the_first_window():
    t = table(at="M", A={"hand": ["False Trail"], "reserve": ["Thin the Veil"]})
    t.say("Cast", "Done")
    assert [card.face for card in t["A"].hand] == ["false-trail", "gate"]


@rule("FATE-06", "FATE-61")
def test_undo_cannot_probe_a_curse():
    t = table("E", A={"curses": ["Schism"]}).go("E").has("A.curses=1")
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.host.undo()
