"""The order of a turn; Readying, casting and reacting."""

import pytest

from game.fate.costs import is_met, payment
from game.fate.events import StepBegan
from game.fate.state import Step
from tests.fate.scenario import BLANK, SIGN, cases, faces, table

rule = pytest.mark.rule
COSTLY = ["Stars Askew", "Planted Ward", "Echoed Prayer"] * 2


@rule("FATE-19", "FATE-20")
def test_a_turn_has_its_steps_and_then_passes_to_the_left():
    t = table("E").go("E").finish()
    steps = [event.step for event in t.events(StepBegan) if event.seat == 0]
    assert steps == [Step.MOVE, Step.ACTIVATE, Step.READY, Step.CONCLUDE]
    assert [t.state.active, t.finish().state.active, t.finish().state.active] == [1, 2, 0]


def test_rounds_are_counted_and_scored_from_the_first_cult():
    t = table(turn="hastur", A={"summon": 2}, C={"summon": 1})
    assert (t.finish().finish().game.progress(), t.state.graph) == ("Round 1", [])
    assert (t.finish().game.progress(), t.state.graph) == ("Round 2", [[2, 0, 1]])
    assert t.game.scores() == [{"Summon": 2}, {"Summon": 0}, {"Summon": 1}]
    assert [t.game.faction_id(seat) for seat in t.game.seats] == ["cthulhu", "hastur", "yig"]


@rule("FATE-20", "FATE-48", "TM-01")
def test_there_are_three_free_windows_and_none_while_readying():
    t = table(A={"hand": ["Grave Goods", "False Trail"], "reserve": ["Marginalia", "Fervour"]})
    offered = [t.matching("Cast"), t.go("E").matching("Cast"), t.say("Decline").matching("Cast")]
    offered.append(t.say("Ready nothing").matching("Cast"))
    assert [len(options) for options in offered] == [1, 1, 0, 1]


@rule("FATE-48")
def test_a_window_stays_open_for_any_number():
    t = table("E", A={"reserve": ["Rekindle", "Chisel the Ward"], "artifacts": ["Soapstone Idol"]})
    t.go("E").say("Use", "Cast Rekindle", "Use", "Cast Chisel", "Activate").has("A@A-lodge=7")


@rule("FATE-21", "FATE-68")
def test_an_artifact_is_exhausted_until_its_owners_next_turn():
    t = table("E", gods="cthulhu yig", A={"artifacts": ["Soapstone Idol"]}).say("Use")
    assert not t.offers("Use") and t.go("E").finish()["A"].artifacts[0].exhausted
    assert t.finish().offers("Use Soapstone")


@rule("FATE-43", "FATE-47", "FATE-48")
def test_a_spell_is_cast_only_once_readied_and_may_be_on_that_turn():
    t = table(A={"hand": ["Grave Goods", "Stir the Dead", "Rekindle"]})
    assert not t.offers("Cast")
    t.say("Museum with Grave", "Decline")
    assert t.labels == ["Ready Stir the Dead (Comet)", "Ready nothing"]
    t.say("Ready Stir").has("A.hand=1 A.reserve=1").say("Cast Stir", "All 3").has("A@abyss=0")


@rule("FATE-44")
def test_one_spell_is_readied_a_turn_and_nothing_is_spent():
    t = table(A={"hand": ["Grave Goods", "Stir the Dead", "False Trail"]}, columns={"E": "MM"})
    t.go("E").say("Decline", "Ready Stir")
    assert not t.offers("Ready") and len(t.state.columns[2]) == 2


@rule("FATE-44")
def test_the_pool_is_the_location_its_column_and_the_reserve():
    sheet = {"reserve": ["Marginalia"], "hand": ["Gate", "Fervour"]}
    game = table(columns={"E": "MM", "S": "G"}, A=sheet, B={"reserve": ["Turncoat"]}).game
    assert [sorted(game.pool(0, place)) for place in (2, 4)] == [sorted("EMMS"), sorted("SGS")]


@pytest.mark.parametrize(
    ("cost", "pool", "met"),
    cases(
        ("FATE-44", "ES", "SME", True),
        ("FATE-44", "FF", "FME", False),
        ("FATE-45", "ESC", "EMMS", True),
        ("FATE-45", "MEC", "EMMS", False),
        ("FATE-45", "CM", "MMM", True),
        ("FATE-45", "CF", "MMM", False),
        ("FATE-45", "CF", "MMMM", True),
        ("FATE-45", "CF", "MEME", True),
        ("FATE-45", "C", "GG", True),
        ("FATE-45", "C", "G", False),
        ("BFB-05", "G", "G", True),
        ("BFB-06", "G", "EMMS", False),
    ),
)
def test_example_4_whether_a_cost_is_met(cost, pool, met):
    assert is_met(cost, pool) is met


def test_what_pays_for_each_symbol():
    assert payment("CEGF", "MEMSSCC") == ["C", "E", "", "MM"]


@rule("BFB-05", "GATE-01")
@pytest.mark.parametrize(
    ("to", "column", "can"),
    [("Other Worlds", "", True), ("Museum", "G", True), ("Museum", "MM", False)],
)
def test_a_spiral_is_paid_by_other_worlds_or_a_gate_in_the_column(to, column, can):
    t = table(at="C", A={"hand": ["Grave Goods", "Gate", "Power Surge"]}, columns={"E": column})
    assert t.say(f"{to} with G", "Decline").offers("Ready Power Surge") is can


@rule("FX-11")
@pytest.mark.parametrize(("at", "can"), [("G", True), ("C", False)])
def test_a_free_ready_still_needs_its_spiral(at, can):
    t = table(at=at, A={"hand": ["Power Surge", "Stars Askew"], "artifacts": ["Pnakotic Fragment"]})
    assert t.say("Use").offers("Ready Stars") and t.offers("Ready Power") is can


@rule("FATE-46")
@pytest.mark.parametrize("held", [2, 3])
def test_a_fourth_spell_pushes_out_one_of_the_other_three(held):
    reserve = ["Fervour", "Foreseen", "Unspeak"][:held]
    t = table(A={"hand": ["Grave Goods", "Marginalia"], "reserve": reserve})
    t.go("E").say("Decline", "Ready Marginalia")
    if held == 3:
        assert [label.split()[1] for label in t.labels] == reserve
        assert faces(t.say("Discard Fervour").state.discards) == ["fervour"]
    t.has("A.reserve=3").say("Cast Marginalia").has("A.hand=3 A.reserve=2")


@pytest.mark.parametrize(
    ("spells", "after"),
    cases(
        ("FATE-54", 0, 3),
        ("FATE-54", 2, 3),
        ("FATE-54", 3, 3),
        ("FATE-55", 5, 5),
        ("FATE-55", 6, 5),
    ),
)
def test_a_hand_ends_the_turn_with_three_to_five_spells_besides_its_gates(spells, after):
    t = table(A={"hand": ["Grave Goods", "Gate", *COSTLY[:spells]]}).go("E").finish()
    assert (len(t.game.spells(0)), t.game.gates_held(0)) == (after, 1)


@rule("FATE-66", "FATE-67")
def test_a_gate_is_never_readied_or_discarded():
    sheet = {"hand": ["Gate", "Fervour"], "artifacts": ["Pnakotic Fragment", "Silver Key"]}
    t = table(A=sheet).say("Use Pnakotic")
    assert t.labels == ["Ready Fervour (Flame)", "Ready nothing"]
    assert faces(t.say("Ready nothing", "Use Silver")["A"].hand) == ["gate", "gate"]


@rule("FATE-49", "FX-21")
@pytest.mark.parametrize(
    ("sheet", "can"),
    [
        ({"reserve": ["Blood Tithe"], "cultists": {"lodge": 2}}, True),
        ({"reserve": ["Blood Tithe"], "cultists": {"lodge": 1}}, False),
        ({"artifacts": ["Silver Key"], "hand": ["Fervour"]}, True),
        ({"artifacts": ["Silver Key"], "hand": ["Gate"], "reserve": ["Fervour"]}, False),
    ],
)
def test_a_price_must_be_paid_in_full(sheet, can):
    t = table(at="C", A=sheet)
    assert (t.offers("Cast") or t.offers("Use")) is can


def unspeakable(**others):
    sheet = {"reserve": ["Blood Tithe"], "cultists": {"lodge": 2}}
    rivals = {"B": {"reserve": ["Unspeak"]}} | others
    return table(A=sheet, **rivals).say("Cast")


@rule("SP-20", "FATE-49", "TM-06", "FX-17")
def test_a_cancelled_spell_is_discarded_and_its_price_is_not_refunded():
    t = unspeakable().has("A@A-lodge=0").say("B:Cast Unspeak")
    t.has("A@A-lodge=0 A.summon=0 B.reserve=0")
    assert (faces(t.state.discards), t.state.casting) == (["unspeak", "blood-tithe"], [])


@rule("FATE-50", "FATE-47")
def test_reactions_go_in_turn_order():
    t = unspeakable(C={"reserve": ["Unspeak"]}).say("B:No", "C:Cast").has("A.summon=0")
    assert t.offers("To ")
    unspeakable(C={"reserve": ["Unspeak"]}).say("B:No", "C:No").has("A.summon=1")


@rule("FATE-50")
def test_nothing_reacts_to_a_reaction():
    t = table(A={"reserve": ["Marginalia", "Unspeak"]}, B={"reserve": ["Unspeak"]})
    assert not t.say("Cast", "B:Cast").has("A.hand=1").offers("Cast")


@rule("FATE-50")
def test_offers_stop_once_it_is_cancelled_and_until_then_any_number_may_be_used():
    assert unspeakable(C={"reserve": ["Unspeak"]}).say("B:Cast").has("C.reserve=1").asked == "A"
    t = table("E", B={"reserve": ["Knife in the Alley"] * 2})
    t.go("E").say("B:Cast", "B:Cast").has("A@E=0")


@rule("TM-06")
def test_an_artifact_cannot_be_unspoken():
    t = table(A={"artifacts": ["Soapstone Idol"]}, B={"reserve": ["Unspeak"]})
    assert t.say("Use").has("A@A-lodge=7").asked == "A"


@pytest.mark.parametrize(
    ("sheet", "keys", "answers", "expected"),
    cases(
        (
            "FATE-26 FATE-27",
            {},
            {"investigators": {"F": 3}},
            ["Ceremony"],
            "I@C-lodge=3 C@C-lodge=5",
        ),
        ("FX-02", {"artifacts": ["Soapstone Idol"]}, {}, ["Use"], "C@C-lodge=7"),
        (
            "FATE-52 FATE-53",
            {},
            {"investigators": {"C-lodge": 5}, "dice": [SIGN] + [BLANK] * 4},
            ["Ceremony", "Decline"],
            "I@C-lodge=4 C.signs=1",
        ),
        (
            "CU-16",
            {"curses": ["Empty Pews"], "cultists": {"lodge": 2, "G": 4, "M": 2}},
            {},
            ["Ceremony", "Decline"],
            "C.signs=1",
        ),
        ("CU-16", {"curses": ["Empty Pews"]}, {}, ["Ceremony", "Decline"], "C.signs=0"),
        (
            "GOD-05",
            {},
            {"B": {"cultists": {"C-lodge": 2}}, "dice": [BLANK, BLANK, SIGN, SIGN]},
            ["Ceremony", "Activate", "Hastur+Museum"],
            "B@C-lodge=2 C.summon=1",
        ),
    ),
)
def test_a_cult_in_another_seat_uses_its_own_lodge(sheet, keys, answers, expected):
    sheet = sheet | {"hand": ["Blood Tithe"]}
    t = table(gods="cthulhu hastur tsathoggua", turn="tsathoggua", C=sheet, **keys)
    t.say(*(f"C:{answer}" for answer in answers))
    t.has(expected)
