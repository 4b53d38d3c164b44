"""Each card: a position, the answers, and what must then hold."""

import pytest

from tests.fate.scenario import BLANK, SIGN, TENTACLE, cases, table

rule = pytest.mark.rule
MINE, B_, C_ = "Your cultist: ", "Hastur's cultist: ", "Yig's cultist: "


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


@rule("SP-06", "TM-05")
@pytest.mark.parametrize(("answer", "expected"), [("C:Cast", "A@E=1 B@E=1"), ("C:No", "A@E=2")])
def test_a_knife_meets_the_cult_that_arrives(answer, expected):
    table("E", C={"reserve": ["Knife in the Alley"]}).go("E").say(answer).has(expected)


@rule("TM-07")
@pytest.mark.parametrize(
    ("sheet", "answers", "cursed"),
    cases(
        ("SP-12", {"reserve": ["Turn the Glass"]}, ["Cast", "Yig"], 1),
        ("AR-13", {"artifacts": ["Powder of Ibn Ghazi"]}, ["Use"], 0),
    ),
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


@pytest.mark.parametrize(
    ("sheet", "young", "controls"),
    cases(
        ("AR-10", {"artifacts": ["Pallid Mask"]}, "M", True),
        ("MON-04", {"artifacts": ["Pallid Mask"]}, "E", False),
        ("SP-31 BFB-03 BFB-07", {"reserve": ["Power Surge"]}, "E", True),
    ),
)
def test_control_by_a_flag_and_against_the_dark_young(sheet, young, controls):
    t = table("E", A=sheet, B={"monster": "Dark Young", "figures": [young]})
    t.say("Cast" if "reserve" in sheet else "Use").go("E").say("Decline")
    assert ("Controls the Museum" in t.log) is controls


@pytest.mark.parametrize(
    ("sheet", "answers", "counts"),
    cases(
        ("AR-10", {"artifacts": ["Pallid Mask"]}, ["Use"], [2, 1, 1]),
        (
            "AR-10",
            {"artifacts": ["Pallid Mask"], "reserve": ["Rekindle"]},
            ["Use", "Cast", "Use"],
            [2, 1, 1],
        ),
    ),
)
def test_the_mask_adds_one_for_its_wearer_at_the_fate_piece(sheet, answers, counts):
    game = table(A=sheet).say(*answers).game
    assert [game.control_count(0, 0), game.control_count(0, 1), game.control_count(1, 0)] == counts


@rule("BFB-03", "FX-18")
def test_a_surge_is_the_casters_at_the_current_location_for_this_turn():
    t = table("E", A={"reserve": ["Power Surge"]}).say("Cast").go("E")
    assert [t.game.controls(*who) for who in ((0, 2), (0, 0), (1, 2))] == [True, False, False]
    assert not t.finish().game.controls(1, 2) and not t.game.controls(0, 2)


@rule("BFB-07")
def test_a_late_surge_does_not_reopen_the_bonus():
    t = table("E", A={"reserve": ["Power Surge"]}).go("E").say("Decline", "Cast")
    assert t.asked == "B"


@pytest.mark.parametrize(
    ("card", "b", "expected"),
    cases(
        ("SP-24", "Stars Askew", {"summon": 2}, "B.summon=2"),
        ("SP-24", "Stars Askew", {"summon": 3}, "B.summon=2 A.summon=2"),
        ("SP-30", "Planted Ward", {"signs": 2}, "B.signs=2"),
        ("SP-30", "Planted Ward", {"signs": 1}, "B.signs=2 A.signs=2"),
    ),
)
def test_a_rival_that_is_level_is_left_alone(card, b, expected):
    sheet = {"reserve": [card], "summon": 2, "signs": 2}
    table(gods="cthulhu yig", A=sheet, B=b).say("Cast").has(expected)


@rule("FX-09")
@pytest.mark.parametrize(("signs", "left"), [(0, 0), (1, 0)])
def test_signs_never_go_below_none(signs, left):
    table(A={"reserve": ["Chisel the Ward"], "signs": signs}).say("Cast").has(f"A.signs={left}")


@rule("BFB-08")
@pytest.mark.parametrize(("summon", "is_asked"), [(0, False), (1, True)])
def test_necessary_evil_offers_the_step_back_only_above_nought(summon, is_asked):
    t = table(A={"reserve": ["Necessary Evil"], "summon": summon}).say("Cast")
    assert (t.labels == ["Gain 2 Elder Signs", "Regress 1"]) is is_asked


@rule("FX-04")
def test_no_cultist_is_shifted_twice():
    sheet = {"reserve": ["Smugglers' Tunnels"], "cultists": {"G": 0}}
    t = table(A=sheet).say("Cast", "Museum to Other")
    assert t.offers("Library to") and not t.offers("Other Worlds to")


@rule("FX-13", "SP-08")
def test_a_taken_artifact_stays_exhausted():
    t = table(A={"reserve": ["Light Fingers"]}, B={"artifacts": ["Bone Flute", "Soapstone Idol"]})
    t["B"].artifacts[1].exhausted = True
    assert not t.say("Cast", "Soapstone").has("A.artifacts=1 B.artifacts=1").offers("Use")


@rule("FX-13")
def test_a_lost_artifact_goes_under_the_deck_refreshed():
    card = table(A={"artifacts": ["Meteoric Hammer"]}).say("Use").state.artifacts[-1]
    assert (card.face, card.exhausted) == ("meteoric-hammer", False)


@pytest.mark.parametrize(
    ("card", "to", "answers"),
    cases(
        ("SP-18", "Fervour", "E", ["Decline"]),
        ("SP-28", "Take the Blame", "G", ["Activate"]),
    ),
)
def test_a_card_for_one_kind_of_roll_is_not_offered_for_the_other(card, to, answers):
    crowd = {"A-lodge": 5 if to == "E" else 0}
    t = table(to, A={"reserve": [card]}, investigators=crowd, dice=[BLANK] * 5)
    assert t.go(to).say(*answers).asked == "B"


@rule("FX-15", "SP-18")
def test_a_die_is_not_turned_to_the_face_that_it_shows():
    sheet = {"reserve": ["Fervour"], "cultists": {"G": 2}}
    t = table("G", A=sheet, dice=[TENTACLE, SIGN, BLANK]).go("G").say("Activate", "Cast")
    assert t.labels == ["Turn a Blank", "Turn a Sign"]
    assert t.say("Sign").state.faces == ["T", "T", "B"]
