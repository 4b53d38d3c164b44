"""Each card: a position, the answers, and what must then hold."""

import pytest

from game import load_save, new_match
from game.core.errors import SetupError
from game.fate.costs import is_met
from game.storage.recorder import write_save
from tests.fate.scenario import BLANK, SIGN, TENTACLE, table

rule = pytest.mark.rule
MINE, B_, C_ = "Your cultist: ", "Hastur's cultist: ", "Yig's cultist: "


def cases(*rows):
    return [
        pytest.param(*row[1:], marks=rule(*row[0].split()), id=row[0].split()[0]) for row in rows
    ]


@pytest.mark.parametrize(
    ("card", "keys", "answers", "expected"),
    cases(
        (
            "SP-01 FX-07 TM-01",
            "False Trail",
            {"investigators": {"A-lodge": 2}},
            ["Yig"],
            "I@A-lodge=1 I@C-lodge=1",
        ),
        ("SP-02", "Unsigned Letter", {}, ["Yig"], "I@C-lodge=2 I@B-lodge=0"),
        (
            "SP-04 FX-04 FX-01",
            "Smugglers' Tunnels",
            {},
            ["Museum to Other", "Library to Other"],
            "A@G=3 A@E=0",
        ),
        (
            "SP-05 FX-22",
            "Blind Panic",
            {},
            [B_ + "Other Worlds to the Library", C_],
            "B@S=2 C@S=2 C@G=0",
        ),
        ("SP-07 FX-13", "Grave Goods", {}, [], "A.artifacts=1"),
        (
            "SP-08",
            "Light Fingers",
            {"B": {"artifacts": ["Bone Flute"]}},
            [],
            "A.artifacts=1 B.artifacts=0",
        ),
        ("SP-09 FX-10", "Rekindle", {}, [], "A.hand=2"),
        ("SP-10 FX-14", "Baleful Stare", {}, ["Yig"], "C.curses=1"),
        ("SP-13 FX-05 FX-08", "Blood Tithe", {}, [], "A@A-lodge=4 A@abyss=5 A.summon=1"),
        ("SP-14", "Green Fire", {}, [B_, C_], "B@G=0 C@G=0 A@G=1"),
        (
            "SP-15",
            "Shallow Graves",
            {"investigators": {"A-lodge": 3}},
            ["Cthulhu's Lodge"] * 2,
            "I@A-lodge=1",
        ),
        ("SP-16 FX-16", "Echoed Prayer", {}, [MINE, "Done"], "A@G=2"),
        (
            "SP-17 FATE-58",
            "Forbidden Chant",
            {"A": {"summon": 6, "signs": 3}},
            [],
            "A.summon=7 A.curses=2 I@A-lodge=1",
        ),
        ("SP-19", "Marginalia", {}, [], "A.hand=3"),
        (
            "SP-21",
            "Moth and Mildew",
            {"B": {"reserve": ["Fervour", "Rekindle"]}},
            ["Hastur", "Card 2: Eye"],
            "B.reserve=1",
        ),
        ("SP-22 FX-12 FX-03", "Thin the Veil", {}, [MINE], "A.hand=2 A@G=2 A@A-lodge=5"),
        ("SP-23 FX-09", "Chisel the Ward", {"A": {"signs": 2}}, [], "A.signs=1"),
        ("SP-24", "Stars Askew", {"B": {"summon": 2}}, [], "B.summon=1"),
        ("SP-25 FX-02 FX-21", "Stir the Dead", {}, [MINE] * 3, "A@A-lodge=9 A@abyss=0"),
        ("SP-26", "Procession", {}, ["Museum", MINE], "A@E=3"),
        ("SP-27", "Turncoat", {}, [B_ + "the Museum"], "B@E=0 A@E=2"),
        ("SP-29", "Distant Rite", {"dice": [TENTACLE]}, ["Other Worlds"], "A.summon=1 A@G=0"),
        (
            "SP-30",
            "Planted Ward",
            {"A": {"signs": 1}, "B": {"signs": 1}},
            [],
            "B.signs=1 C.signs=1",
        ),
        (
            "SP-32 BFB-04 BFB-08",
            "Necessary Evil",
            {"A": {"curses": ["Schism"], "signs": 2}},
            [],
            "A.curses=0 A.signs=4 B.curses=1",
        ),
        (
            "SP-32",
            "Necessary Evil",
            {"A": {"curses": ["Schism"], "summon": 2}},
            ["Regress"],
            "A.curses=0 A.summon=1",
        ),
        (
            "SP-35 FX-20",
            "Enlighten the Investigators",
            {"B": {"monster": "Byakhee"}},
            ["Hastur"],
            "I@B-lodge=1",
        ),
    ),
)
def test_free_spells(card, keys, answers, expected):
    t = table(**{**keys, "A": {**keys.get("A", {}), "reserve": [card]}})
    t.say(f"Cast {card}", *answers).has(f"{expected} A.reserve=0")
    assert (t.question.topic, t["B"].monster) == ("free", None)


@pytest.mark.parametrize(
    ("card", "keys", "answers", "expected"),
    cases(
        (
            "AR-03",
            "Silver Key",
            {"A": {"hand": ["Fervour", "Rekindle"]}},
            ["Discard Fervour"],
            "A.hand=2",
        ),
        ("AR-05", "Lamp of Alhazred", {}, ["Discard False Trail"], "A.hand=1"),
        ("AR-06", "Bone Flute", {}, ["Other Worlds to the Gathering"], "I@G=0 I@C=2"),
        ("AR-07 FATE-68", "Soapstone Idol", {}, [], "A@A-lodge=7 A.artifacts=1"),
        ("AR-08", "Innsmouth Tiara", {}, ["Gathering to Other"], "A@G=2"),
        (
            "AR-09",
            "Obsidian Dagger",
            {"investigators": {"A-lodge": 2}},
            [],
            "A@A-lodge=5 I@A-lodge=1",
        ),
        ("AR-11", "Brazen Censer", {}, [C_], "A@G=0 C@G=0 B@G=1"),
        (
            "AR-12 FX-11 FATE-69",
            "Pnakotic Fragment",
            {},
            ["Ready False"],
            "A.reserve=1 A.artifacts=0",
        ),
        (
            "AR-14",
            "Black Stone",
            {"A": {"cultists": {"G": 2}}},
            [],
            "A@G=0 A.summon=1 A.curses=1 A.artifacts=0",
        ),
        ("AR-15", "Essential Salts", {"A": {"cultists": {"lodge": 0}}}, [MINE] * 4, "A@A-lodge=4"),
        ("AR-16", "Meteoric Hammer", {"A": {"signs": 1}}, [], "A.signs=0 I@A-lodge=1"),
    ),
)
def test_free_artifacts(card, keys, answers, expected):
    t = table(**{**keys, "A": {**keys.get("A", {}), "artifacts": [card]}})
    t.say(f"Use {card}", *answers).has(expected)
    assert t.question.topic == "free" and not t.offers("Use")
    assert any(held.face == "gate" for held in t["A"].hand) is (card == "Silver Key")


@pytest.mark.parametrize(
    ("god", "keys", "answers", "expected"),
    cases(
        ("GOD-01 FATE-39", "cthulhu", {}, [MINE] * 2, "A@G=3 A@abyss=1 I@A-lodge=1"),
        ("GOD-02", "hastur", {}, ["Yig+the Museum"], "B@E=0 A@E=2 B.curses=1"),
        ("GOD-03", "nyarlathotep", {}, ["The Museum"], "A.artifacts=2 I@A-lodge=1"),
        (
            "GOD-04 FX-19",
            "ithaqua",
            {},
            ["Squall to the Museum", "Squall to the Library", "Museum to Other"],
            "A.squalls=2 A@G=2",
        ),
        (
            "GOD-05 FX-06",
            "tsathoggua",
            {"dice": [TENTACLE, SIGN], "B": {"cultists": {"A-lodge": 1}}},
            ["Yig+the Museum"],
            "B@A-lodge=1 B@abyss=3 A.summon=1",
        ),
        (
            "GOD-06",
            "yog-sothoth",
            {"A": {"hand": ["Blood Tithe", "Stars Askew"]}},
            ["Ready Stars"],
            "A.reserve=2 A.hand=1 A@abyss=2",
        ),
        (
            "GOD-07 FX-15",
            "azathoth",
            {"dice": [TENTACLE, SIGN, SIGN], "investigators": {"A-lodge": 3}},
            ["Yig+the Museum"],
            "B@E=0 I@A-lodge=1",
        ),
        (
            "GOD-08",
            "atlach-nacha",
            {},
            [MINE + "the Gathering to Other", MINE, "Yig+Streets"],
            "A@G=3 B@G=2",
        ),
        ("GOD-09", "ghatanothoa", {}, ["to the Museum"] * 2, "A.mi_go=2 A@abyss=1"),
        (
            "GOD-10",
            "yig",
            {"investigators": {"A-lodge": 3}},
            ["Investigator"] * 2,
            "I@A-lodge=1 B.curses=1",
        ),
        ("GOD-11", "dagon", {}, ["All 3"], "A.artifacts=1 A@abyss=0"),
    ),
)
def test_dark_gifts(god, keys, answers, expected):
    sheet = {
        "reserve": ["Marginalia"],
        **keys.get("A", {}),
    }  # so that the turn stops before its end
    t = table("F", gods=f"{god} {'dagon' if god == 'yig' else 'yig'}", **{**keys, "A": sheet})
    t.go("F").say("Activate", *answers).has(expected)


@rule("GOD-13")
@pytest.mark.parametrize(
    ("owner", "expected"), [("B", "A@E=1 I@A-lodge=1 B.squalls=0"), ("A", "A@E=2 A.squalls=1")]
)
def test_squalls(owner, expected):
    table("E", dice=[TENTACLE, SIGN], **{owner: {"squalls": ["E"]}}).go("E").has(expected)


@pytest.mark.parametrize(
    ("curse", "to", "keys", "expected"),
    cases(
        ("CU-01 FATE-60 FATE-63", "Followed Home", "M", {}, "I@A-lodge=2"),
        ("CU-02", "Night Watchman", "E", {}, "I@A-lodge=1"),
        (
            "CU-02",
            "Night Watchman",
            "E",
            {"A": {"artifacts": ["Bone Flute"]}},
            "I@A-lodge=0 A.artifacts=0",
        ),
        ("CU-03", "Faltering Chant", "F", {}, "A@F=0"),
        ("CU-04", "Bookworms", "S", {"A": {"reserve": ["Fervour"]}}, "A.reserve=0"),
        ("CU-05", "Schism", "C", {}, "A@A-lodge=3"),
        ("CU-06", "Wrong Angles", "G", {}, "A@G=1 A@M=2"),
        ("CU-08", "Threshold Toll", "G", {}, "A@G=1 I@A-lodge=1"),
        ("CU-09", "Loose Tongues", "E", {"investigators": {"E": 3}}, "A@A-lodge=4 I@A-lodge=4"),
        ("CU-10", "Hubris", "E", {"A": {"cultists": {"E": 2}}}, "A@E=1"),
        (
            "CU-15",
            "Ransacked",
            "E",
            {
                "investigators": {"A-lodge": 5},
                "A": {"artifacts": ["Bone Flute"], "reserve": ["Fervour"]},
            },
            "A.artifacts=0 A.reserve=0",
        ),
        ("CU-16", "Empty Pews", "E", {"A": {"cultists": {"lodge": 2}}}, "A.signs=1"),
        ("CU-17", "Front-Page News", "E", {"A": {"summon": 1}}, "I@A-lodge=2"),
        ("CU-18", "Crowded Threshold", "E", {"A": {"cultists": {"G": 4}}}, "A@G=2"),
    ),
)
def test_curses_strike_on_their_condition_and_not_otherwise(curse, to, keys, expected):
    t = table(to, dice=[BLANK] * 5, **{**keys, "A": {**keys.get("A", {}), "curses": [curse]}})
    t.go(to).finish().has(f"{expected} A.curses=0")
    other = "S" if to != "S" else "C"
    table(other, A={"curses": [curse]}).go(other).finish().has("A.curses=1")


@rule("CU-07", "CU-11", "CU-12", "CU-14", "FATE-65")
def test_the_other_curses():
    t = table(A={"hand": ["Rekindle", "Foreseen", "Fervour"], "curses": ["Double Vision"]})
    t.say("Library with+Rekindle").has("A.hand=0 I@A-lodge=1")
    table("G", A={"curses": ["Fitful Sleeper"]}, dice=[TENTACLE] * 2).go("G").say("Activate").has(
        "A.summon=1"
    )
    t = table(A={"hand": ["Grave Goods", "False Trail", "Fervour"], "curses": ["Bleeding Ink"]})
    t.go("E").say("Decline", "Ready False").has("A@A-lodge=4 A.hand=0")
    table(A={"artifacts": ["Soapstone Idol"], "curses": ["Crumbling Relic"]}).say("Use").has(
        "A.artifacts=0 I@A-lodge=0"
    )
    table(A={"artifacts": ["Meteoric Hammer"], "curses": ["Crumbling Relic"]}).say("Use").has(
        "I@A-lodge=2"
    )


@rule("CU-13", "FATE-64")
def test_example_7_a_new_curse_waits_for_the_next_cast():
    t = table(A={"reserve": ["Forbidden Chant", "Marginalia"]}, dice=[SIGN, SIGN])
    t.state.curses.sort(key=lambda card: card.face != "backlash")
    t.say("Cast Forbidden").has("A.curses=1 A.signs=0").say("Cast Marginalia").has(
        "A.curses=0 A.signs=2"
    )


@rule("SP-20", "FATE-49", "FATE-50", "FATE-47", "TM-06", "FX-17")
def test_price_and_cancel():
    t = table(
        A={"reserve": ["Blood Tithe"], "cultists": {"lodge": 2}},
        B={"reserve": ["Unspeak"]},
        C={"reserve": ["Unspeak"]},
    )
    t.say("Cast", "B:Cast Unspeak").has("A@A-lodge=0 A.summon=0 B.reserve=0 C.reserve=1")
    assert (t.asked, len(t.state.discards)) == ("A", 2)
    assert not table(
        A={"reserve": ["Blood Tithe"], "cultists": {"lodge": 1}, "hand": ["Marginalia"]}
    ).offers("Cast")


@rule("SP-06", "TM-05")
@pytest.mark.parametrize("card", ["Knife in the Alley", "Fervour"])
def test_an_arrival_is_offered_to_anyone_with_a_reserve(card):
    t = table("E", B={"reserve": [card]}, options={"discreet": "on"}).go("E")
    assert (t.asked, t.question.private) == ("B", True)
    t.say("B:Cast").has("A@E=1") if t.offers("Cast") else t.say("B:No").has("A@E=2")


@rule("SP-12", "AR-13", "TM-07")
@pytest.mark.parametrize(
    ("sheet", "answers", "cursed"),
    [
        ({"reserve": ["Turn the Glass"]}, ["Cast", "Yig"], 1),
        ({"artifacts": ["Powder of Ibn Ghazi"]}, ["Use"], 0),
    ],
)
def test_a_curse_is_cancelled(sheet, answers, cursed):
    table("M", A={"curses": ["Followed Home"], **sheet}).go("M").say(*answers).has(
        f"I@A-lodge=0 C.curses={cursed}"
    )


@pytest.mark.parametrize(
    ("sheet", "answers", "expected"),
    cases(
        ("SP-03 TM-04", {"reserve": ["Harbour Fog"]}, ["Cast"], "A.signs=0 I@A-lodge=5"),
        (
            "SP-28",
            {"reserve": ["Take the Blame"]},
            ["Cast", "Sign", "Sign"],
            "A.signs=1 A@A-lodge=4",
        ),
        (
            "SP-11 TM-02",
            {"reserve": ["Foreseen"]},
            ["Cast", "Sign", "Sign", "Sign", "Done"],
            "A.signs=0",
        ),
        ("AR-02", {"artifacts": ["Amulet of Nephren-Ka"]}, ["Use", "Sign"], "A.signs=2"),
    ),
)
def test_answers_to_a_raid(sheet, answers, expected):
    t = table("E", A=sheet, investigators={"A-lodge": 5}, dice=[SIGN] * 3 + [BLANK] * 5)
    t.go("E").say("Decline", *answers).has(expected)


@pytest.mark.parametrize(
    "sheet",
    cases(("SP-18", {"reserve": ["Fervour"]}), ("AR-04", {"artifacts": ["Shining Trapezohedron"]})),
)
def test_help_with_a_rite(sheet):
    t = table("G", A=sheet, dice=[BLANK, SIGN, TENTACLE]).go("G").say("Activate")
    t.say("Cast" if "reserve" in sheet else "Use", "Blank").has("A.summon=1")


@rule("AR-01", "TM-03", "FX-18")
def test_the_necronomicon_adds_a_symbol_for_the_turn():
    t = (
        table(A={"hand": ["Grave Goods", "Rekindle"], "artifacts": ["Necronomicon"]})
        .go("E")
        .say("Decline", "Use")
    )
    assert not t.offers("Spiral")
    assert t.say("Comet", "Ready Rekindle").finish().state.turn.symbols == ""


@rule("AR-10", "SP-31", "BFB-03", "BFB-07", "MON-04")
@pytest.mark.parametrize(
    ("sheet", "young", "controls"),
    [
        ({"artifacts": ["Pallid Mask"]}, "M", True),
        ({"artifacts": ["Pallid Mask"]}, "E", False),
        ({"reserve": ["Power Surge"]}, "E", True),
    ],
)
def test_control_by_a_flag_and_against_the_dark_young(sheet, young, controls):
    t = table("E", A=sheet, B={"monster": "Dark Young", "figures": [young]})
    t.say("Cast" if "reserve" in sheet else "Use").go("E").say("Decline")
    assert ("Controls the Museum" in t.log) is controls


@rule("FATE-44", "FATE-45", "BFB-05", "BFB-06", "GATE-01")
def test_example_4_readying():
    game = table(
        columns={"E": "MM", "S": "G"}, A={"reserve": ["Marginalia"], "hand": ["Gate", "Fervour"]}
    ).game
    assert sorted(game.pool(0, 2)) == sorted("EMMS")
    assert [is_met(cost, game.pool(0, 2)) for cost in ("ESC", "MEC", "G")] == [True, False, False]
    assert is_met("G", game.pool(0, 4)) and is_met("G", game.pool(0, 0))
    assert is_met("C", "GG") and not is_met("C", "G")


def test_an_owners_corrections_are_played_and_kept_in_the_save(home):
    home.mkdir()
    (home / "fate.toml").write_text(
        '[spells.marginalia]\neffects = [{ do = "advance", n = 2 }]\n[figures]\nraid = 6'
    )
    t = table(A={"reserve": ["Marginalia"]}).say("Cast").has("A.summon=2")
    write_save(t.match, home / "game.eldritch")
    (home / "fate.toml").unlink()
    box = load_save(home / "game.eldritch").match.game.box
    assert (box.spells["marginalia"].origin, box.figures.raid, box.spells["fervour"].origin) == (
        "corrected",
        6,
        "house",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[spells.marginalya]\ncost = 'F'", 'Did you mean "marginalia"'),
        ("[spells.marginalia]\ncost = 'X'", r"spells\.marginalia.*cost"),
        ("[gods.yig]\neffects = [{ do = 'fly' }]", r"gods\.yig.*effects\[0\]\.do"),
        (
            "[gods.yig]\neffects = [{ do = 'flag', what = 'luck' }]",
            r"gods\.yig: `effects\[0\]`.*luck",
        ),
        ("[spells.marginalia]\ncost = 'fs'", "`cost` takes up to 7 of the capitals"),
        ("[figures]\ndie = 'BBBTTT'", "at least one S"),
        ("[gods.yig]\neffects = [{ do = 'drw' }]", 'Did you mean "draw"'),
        ("[gods.yig]\neffects = [{ do = 'perform', among = 'the-museum, x' }]", 'Location "x"'),
        ("[spels.x]", 'Did you mean "spells"'),
        ("= nonsense", "fate.toml"),
    ],
)
def test_a_wrong_file_names_the_card_and_the_field(home, text, message):
    home.mkdir()
    (home / "fate.toml").write_text(text)
    with pytest.raises(SetupError, match=message):
        new_match("fate")


@pytest.mark.parametrize(
    ("god", "field"),
    [
        pytest.param("ghatanothoa", "mi_go", marks=rule("GOD-09")),
        pytest.param("ithaqua", "squalls", marks=rule("GOD-04")),
    ],
)
def test_a_figure_already_out_may_be_placed_again(god, field):
    t = table("F", gods=f"{god} hastur yig", A={field: ["E"]}).go("F")
    t.say("Activate", "to the Library, from the Museum")
    assert getattr(t["A"], field) == [4]
