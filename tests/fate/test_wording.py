"""The log, the prompts, and what events and moves point at."""

import pytest

from game import new_match
from game.core.data import NOBODY
from game.core.events import Announced
from game.fate import events
from game.fate.moves import Topic
from game.fate.state import INVESTIGATOR
from game.fate.targets import Held, Pieces, Pile, Site, Zone
from tests.fate.scenario import BLANK, SIGN, TENTACLE, table


def test_the_log_of_a_turn_as_its_own_cult_and_an_onlooker_read_it():
    sheet = {"hand": ["Marginalia", "Rekindle"], "cultists": {"S": 2}, "signs": 3}
    t = table(A=sheet, investigators={"S": 3, "A-lodge": 2}, dice=[SIGN, TENTACLE] + [BLANK] * 3)
    t.state.deck = [card for card in t.state.deck if card.face == "fervour"][:1]
    t.on_top("schism", "hubris").go("S").say("Activate", "Take bonus", "Ready Rekindle").finish()
    seen = [
        "Cthulhu's turn",
        "Cthulhu moves the Fate Piece to the Library.",
        "3 Investigators from the Library to Cthulhu's Lodge.",
        "Cthulhu: 1 cultist from its Lodge to the Library.",
        "Cthulhu Controls the Library.",
        "Cthulhu draws 1 Spell.",
        "Cthulhu gains a Gate.",
        "Cthulhu Readies a Spell.",
        "Cthulhu is Raided.",
        "Raid: 1 Tentacle, 1 Sign.",
        "1 Investigator from Cthulhu's Lodge to the supply.",
        "Cthulhu gains an Elder Sign, and has 4.",
        "Hastur is Cursed.",
        "Yig is Cursed.",
        "Hastur's turn",
    ]
    assert t.log.splitlines() == seen
    assert [line for line in t.log_of(0).splitlines() if line not in seen] == [
        "Cthulhu draws 1 Spell: Fervour.",
        "Cthulhu Readies Rekindle.",
        "Hastur is Cursed: Schism.",
    ]


@pytest.mark.parametrize(
    ("keys", "answers", "lines"),
    [
        (
            {"A": {"reserve": ["Necessary Evil"], "summon": 3}},
            ["Cast", "Regress"],
            ["casts Necessary Evil", "Regresses to 2", "is rid of its Curses"],
        ),
        (
            {"A": {"artifacts": ["Meteoric Hammer"], "signs": 2}},
            ["Use"],
            ["uses the Meteoric Hammer", "is left with 1 Elder Sign", "loses the Meteoric Hammer"],
        ),
        ({"A": {"reserve": ["Blood Tithe"], "summon": 2}}, ["Cast"], ["Advances 1, to 3 of 9"]),
        ({"A": {"reserve": ["Echoed Prayer"]}}, ["Cast"], ["performs its Dark Gift"]),
        ({"A": {"artifacts": ["Silver Key"]}}, ["Use"], ["discards a Spell from its hand"]),
        (
            {"A": {"reserve": ["Light Fingers"]}, "B": {"artifacts": ["Bone Flute"]}},
            ["Cast"],
            ["gains the Bone Flute"],
        ),
        (
            {"A": {"reserve": ["Command"], "monster": "Shoggoth"}, "B": {"monster": "Byakhee"}},
            ["Cast", "Use the", "Museum"],
            [
                *("loses the Shoggoth", "takes the Byakhee from Hastur"),
                *("lets the Byakhee act", "places a Byakhee at the Museum"),
            ],
        ),
        (
            {"A": {"reserve": ["Call of the Wicked Ones"]}, "monsters": ["Byakhee"]},
            ["Cast", "Byakhee"],
            ["Summons the Byakhee"],
        ),
        (
            {"at": "C", "A": {"hand": ["Gate"], "reserve": ["Fervour"]}, "dice": [BLANK] * 2},
            ["Gate", "Activate", "Cast"],
            ["turns a die to Tentacle"],
        ),
        (
            {"A": {"curses": ["Followed Home"], "artifacts": ["Powder of Ibn Ghazi"]}},
            ["Streets", "Use"],
            ["cancels it"],
        ),
    ],
)
def test_what_a_cult_does_has_its_line(keys, answers, lines):
    log = table(**keys).say(*answers).log.splitlines()
    assert [line for line in lines if f"Cthulhu {line}." not in log] == []


def test_the_gods_are_told_once_all_are_kept():
    host = new_match("fate", 2, 1, factions=["yig"])
    name = host.decision.options[0].label
    host.choose(host.decision.options[0].id)
    assert host.ports[None].events()[0].text == f"Cult 2 serves {name}."


@pytest.mark.parametrize(
    ("card", "answers", "prompt", "labels"),
    [
        (
            "Stir the Dead",
            [],
            "recruit up to 3 cultists",
            ["All 3", "Your cultist: the Abyss to Cthulhu's Lodge", "Done"],
        ),
        (
            "Stir the Dead",
            ["Your"],
            "recruit up to 2 more cultists",
            ["All 2", "Your cultist: the Abyss to Cthulhu's Lodge", "Done"],
        ),
        (
            "Green Fire",
            ["Yig"],
            "destroy up to 1 more cultist",
            ["Hastur's cultist: Other Worlds to the Abyss", "Done"],
        ),
        (
            "Unsigned Letter",
            [],
            "alert 2 Investigators",
            [f"Investigator: the supply to {god}'s Lodge" for god in ("Hastur", "Yig")],
        ),
        ("Baleful Stare", [], "which cult?", ["Hastur", "Yig"]),
    ],
)
def test_a_card_asks_in_its_own_name(card, answers, prompt, labels):
    t = table(A={"reserve": [card]}).say("Cast", *answers)
    assert (t.decision.prompt, t.labels) == (f"{card}: {prompt}", labels)
    assert t.game.name_of(t.question.about) == card


@pytest.mark.parametrize(
    ("card", "at"),
    [
        ("Stir the Dead", ()),
        ("Green Fire", (Pieces(0, 1),)),
        ("Procession", (Site(0),)),
        ("Smugglers' Tunnels", (Pieces(0, 0), Site(1))),
        ("Baleful Stare", (Site(8),)),
        ("Distant Rite", (Site(0),)),
    ],
)
def test_only_what_varies_has_to_be_clicked(card, at):
    assert table(A={"reserve": [card]}).say("Cast").question.options[0].move.at == at


def test_a_card_or_a_monster_is_used_by_clicking_it():
    t = table(A={"reserve": ["Rekindle"], "artifacts": ["Bone Flute"], "monster": "Byakhee"})
    assert t.question.topic is Topic.FREE
    assert [(o.id, *o.move.at, o.move.about) for o in t.question.options[:3]] == [
        ("reserve:rekindle/E", Held(0, Zone.RESERVE, "rekindle", "E"), "spells.rekindle"),
        ("artifact:bone-flute", Held(0, Zone.ARTIFACTS, "bone-flute"), "artifacts.bone-flute"),
        ("monster", Pile(Zone.MONSTER, 0), "monsters.byakhee"),
    ]


def test_an_event_says_who_did_what_to_whom_where_and_why():
    t = table(A={"reserve": ["Unsigned Letter", "Green Fire"], "curses": ["Followed Home"]})
    t.say("Cast Unsigned", "Yig", "Cast Green", "Hastur", "Done").go("M")
    told = [(e.seat, e.owner, e.at, e.hits, e.why) for e in t.events(events.Shifted)]
    assert told[1:4] == [
        (0, INVESTIGATOR, (Site(6), Site(9)), (2,), "spells.unsigned-letter"),
        (0, 1, (Site(0), Site(6)), (1,), "spells.green-fire"),
        (0, INVESTIGATOR, (Site(6), Site(1)), (), ""),
    ]
    assert told[-1] == (0, INVESTIGATOR, (Site(6), Site(7)), (0,), "curses.followed-home")
    assert [(e.seat, e.hits) for e in t.events(events.Invoked)] == [(0, (0,))] * 2 + [
        (NOBODY, (0,))
    ]
    assert "A Curse strikes Cthulhu: Followed Home." in t.log


def test_an_advance_and_a_raid_are_announced():
    t = table("E", A={"reserve": ["Blood Tithe"]}, investigators={"A-lodge": 5}, dice=[BLANK] * 5)
    t.say("Cast").go("E").finish()
    assert [event.why for event in t.events(Announced)] == ["spells.blood-tithe", "raid"]
