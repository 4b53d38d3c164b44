"""Each change on the table says who, why, what, from where and to where."""

import pytest

from game.core.events import Announced, Rolled, TurnBegan
from game.hosting.secrecy import public_question
from game.wars.model import events as e
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    NITROGEN,
    OVERLOOK,
    POLAR,
    TOXIN,
    WASTES,
    XAX,
    new_table,
    table,
)
from tests.wars.stories import MISSES, move
from tests.wars.telling import aim, lines, remark, told

RITUAL = "ritual-of-annihilation"


def test_a_start_places_acolytes_then_a_gate_then_its_keeper():
    t = new_table("GC YS CC")
    assert told(t, e.Change)[:9] == [
        *[(e.Placed, "GC", "", NITROGEN, "Acolyte", "acolyte")] * 6,
        (e.PiecePlaced, "GC", "", NITROGEN, "gate"),
        (e.KeeperSet, "GC", "", NITROGEN, "Acolyte"),
        (e.Started, "GC", "", NITROGEN),
    ]
    assert remark(t, f"Yellow Sign starts in {WASTES}.") == ("YS", "", [WASTES], [])
    t.answer("GC", "Crawling Chaos next")
    assert told(t, e.DirectionSet, e.PhaseOpened, TurnBegan) == [
        (e.DirectionSet, "GC", "", -1),
        (e.PhaseOpened, "action", 1),
        (TurnBegan, "GC"),
    ]
    assert remark(t, "Great Cthulhu is First Player.") == ("GC", "", [], [])


def test_an_action_is_told_then_paid_then_carried_out():
    t = table({XAX: "GC: Gate, Acolyte"}).answer("GC", "Summon Shoggoth")
    assert told(t, e.Acted, e.Change) == [
        (e.Acted, "GC", "shoggoth"),
        (e.Paid, "GC", "summon", 2),
        (e.Placed, "GC", "summon", XAX, "Shoggoth", "shoggoth"),
    ]
    line = f"Great Cthulhu: Summon Shoggoth in {XAX}, for 2 Power."
    assert remark(t, line) == ("GC", "shoggoth", [XAX], [])


def test_a_move_is_told_as_a_whole_and_then_unit_by_unit():
    t = table({XAX: "GC: Gate, Acolyte, Deep One"})
    move(t, "GC", ("Acolyte on the Gate", XAX, KNATH), ("Deep One", XAX, KNATH))
    assert told(t, e.Change) == [
        *[(e.Paid, "GC", "move", 1)] * 2,
        (e.Marched, "GC", "move", [("acolyte", XAX, KNATH), ("deep-one", XAX, KNATH)], 2),
        (e.KeeperSet, "GC", "move", XAX, None),
        (e.Moved, "GC", "move", KNATH, "Acolyte", "acolyte", XAX),
        (e.Moved, "GC", "move", KNATH, "Deep One", "deep-one", XAX),
    ]
    assert aim(t, *t.events(e.Marched)) == ([KNATH], [])
    assert len(lines(t)) == 3  # between the headings of two turns


def test_a_new_gate_is_placed_and_then_taken():
    t = table({XAX: "GC: Acolyte"}).answer("GC", "Build Gate")
    assert told(t, e.Change) == [
        (e.Paid, "GC", "build-gate", 3),
        (e.PiecePlaced, "GC", "build-gate", XAX, "gate"),
        (e.GateTaken, "GC", "control-gate", XAX, "acolyte"),
        (e.KeeperSet, "GC", "control-gate", XAX, "Acolyte"),
    ]


def test_gate_control_by_hand_pays_nothing_and_points_at_the_gate():
    t = table({XAX: "CC: Gate, Acolyte"}, seats="GC CC YS", turn="CC")
    t.answer("CC", "Abandon Gate").answer("CC", "Control Gate")
    assert told(t, e.Change) == [
        (e.KeeperSet, "CC", "abandon-gate", XAX, None),
        (e.KeeperSet, "CC", "control-gate", XAX, "Acolyte"),
    ]
    assert [aim(t, event) for event in t.events(e.Acted)] == [([XAX], [])] * 2


def test_a_pass_is_a_loss_of_power_and_points_nowhere():
    t = table(GC={}).answer("GC", "Pass")
    assert told(t, e.Change) == [(e.Gained, "GC", "pass", "power", -8, "other", "")]
    assert [aim(t, event) for event in t.events((e.Acted, e.Gained))] == [([], []), ([], ["GC"])]


@pytest.mark.rule("CW-11", "CW-48")
def test_a_captive_goes_to_prison_and_at_gather_power_to_its_pool():
    t = table({XAX: "YS: Undead | CC: Acolyte"}, power=0, YS={"power": 1}).answer("YS", "Capture")
    assert told(t, e.Removed) == [
        (e.Removed, "YS", "capture", "Acolyte", "acolyte", "CC", XAX, "prison", None),
        (e.Removed, "", "", "Acolyte", "acolyte", "CC", "prison", "pool", None),
    ]
    aims = [aim(t, event) for event in t.events((e.Acted, e.Removed))]
    assert aims == [([XAX], ["CC"]), ([XAX], ["CC"]), ([], ["CC"])]
    assert {unit.captor for unit in t.state.units} == {t.seat("")}


@pytest.mark.rule("CW-11")
def test_a_swapped_unit_is_neither_killed_nor_eliminated():
    t = table({XAX: "OW: Spawn of Yog-Sothoth"}).answer("OW", "Awaken Yog")
    assert [event.fate for event in t.events(e.Removed)] == [None]


def test_an_awakening_meets_a_requirement_and_brings_a_book():
    t = table({XAX: "CC: Gate, Acolyte"}, power=10).answer("CC", "Awaken").answer("CC", "Madness")
    assert told(t, e.Change) == [
        (e.Paid, "CC", "awaken", 10),
        (e.Placed, "CC", "awaken", XAX, "Nyarlathotep", "nyarlathotep"),
        (e.Awakened, "CC", "nyarlathotep", XAX, "nyarlathotep"),
        (e.RequirementMet, "CC", "requirement", "nyarlathotep"),
        (e.BookTaken, "CC", "madness", "madness"),
    ]
    assert t["CC"].awakened == ["nyarlathotep"]


def test_a_second_awakening_is_noted_once():
    t = table({XAX: "CC: Gate, Acolyte"}, power=10, CC={"awakened": ["Nyarlathotep"]})
    assert t.answer("CC", "Awaken")["CC"].awakened == ["nyarlathotep"]


def test_a_ritual_moves_the_marker_then_gives_doom_then_signs():
    t = table({XAX: "YS: Gate, Acolyte, Hastur"}, phase="doom-turn", bag=[2], seats="YS CC BG")
    t.answer("YS", "Ritual")
    assert told(t, e.Change) == [
        (e.Paid, "YS", RITUAL, 5),
        (e.RitualMarkerMoved, "YS", RITUAL, 1),
        (e.Gained, "YS", RITUAL, "doom", 1, "rituals", ""),
        (e.SignsDrawn, "YS", RITUAL, (0,)),
    ]
    assert [event.values for event in t.events(e.SignsDrawn, 0)] == [(2,)]
    assert (told(t, e.DoomTurnBegan), t.events(Announced)) == ([(e.DoomTurnBegan, "YS")], [])


@pytest.mark.rule("CW-60")
def test_an_empty_bag_is_announced_and_no_sign_is_drawn():
    t = table({XAX: "YS: Hastur"}, seats="YS CC BG", phase="doom-turn", bag=[]).answer(
        "YS", "Ritual"
    )
    line = "The bag of Elder Signs is empty: each is 1 Doom instead."
    assert remark(t, line) == ("", RITUAL, [], [])
    assert told(t, e.Gained, e.SignsDrawn) == [(e.Gained, "YS", RITUAL, "doom", 1, "signs", "")]


def test_signs_are_revealed_before_their_doom_and_the_end_is_triggered_once():
    t = table(CC={"signs": [1, 2], "doom": 29}).answer("CC", "Reveal").answer("CC", "Reveal a 1")
    t.answer("CC", "Reveal a 2")
    why = "reveal-elder-signs"
    assert [event[:4] for event in told(t, e.Change, e.EndTriggered)] == [
        (e.Revealed, "CC", why, (1,)),
        (e.Gained, "CC", why, "doom"),
        (e.EndTriggered, "CC", "", ()),
        (e.Revealed, "CC", why, (2,)),
        (e.Gained, "CC", why, "doom"),
    ]
    assert "Reveal" not in t.log


def test_a_gate_travels_with_its_keeper():
    t = table({XAX: "OW: Abomination | CC: Gate, Acolyte"}).answer("OW", "Beyond One", POLAR)
    moves = [(event[0], event[1], event[3], event[-1]) for event in told(t, e.GateMoved, e.Moved)]
    assert {(e.GateMoved, "OW", POLAR, XAX), (e.Moved, "CC", POLAR, XAX)} < set(moves)
    assert (t.gate(POLAR), t.events(e.KeeperSet)) == ("CC", [])


def test_a_die_is_put_down_to_its_ability():
    t = table({XAX: "CC: Nyarlathotep"}, CC={"books": ["The Thousand Forms"]}, dice=[3])
    t.answer("CC", "Forms")
    assert told(t, Rolled) == [(Rolled, "CC", (3,), "the-thousand-forms")]
    assert told(t, e.Marked) == []


def test_rest_is_told_only_when_it_changes():
    t = table({XAX: "WW: Acolyte"}, power=0, WW={"power": 3}).answer("WW", "Hibernate")
    assert told(t, e.RestSet) == [
        (e.RestSet, "WW", "hibernate", True),
        (e.RestSet, "WW", "", False),
    ]


def test_a_battle_from_its_declaration_to_its_end():
    areas = {METHANE: "CC: Hunting Horror | YS: Acolyte, Byakhee"}
    t = table(areas, dice=[6, 4, 1, 2]).answer("CC", "Battle")
    t.answer("YS", "Byakhee").answer("YS", XAX)
    assert told(t, e.Change, e.SideRolled) == [
        (e.Paid, "CC", "battle", 1),
        (
            e.BattleDeclared,
            "CC",
            "battle",
            METHANE,
            "YS",
            ["Hunting Horror"],
            ["Acolyte", "Byakhee"],
        ),
        (e.DiceThrown, "CC", "battle", (6, 4)),
        (e.DiceThrown, "YS", "battle", (1, 2)),
        (e.SideRolled, "CC", (6, 4), "battle", 1, 1, METHANE, (1,), ""),
        (e.SideRolled, "YS", (1, 2), "battle", 0, 0, METHANE, (0,), ""),
        (e.ResultAssigned, "YS", "battle", "Byakhee", "kill"),
        (e.FateSet, "YS", "battle", "Byakhee", "kill"),
        (e.ResultAssigned, "YS", "battle", "Acolyte", "pain"),
        (e.FateSet, "YS", "battle", "Acolyte", "pain"),
        (e.LeftBattle, "YS", "battle", "Byakhee"),
        (e.Removed, "CC", "battle", "Byakhee", "byakhee", "YS", METHANE, "pool", "kill"),
        (e.Retreated, "YS", "battle", XAX, "acolyte"),
        (e.Moved, "YS", "battle", XAX, "Acolyte", "acolyte", METHANE),
        (e.BattleEnded, "CC", "battle", METHANE),
    ]
    assert [aim(t, event) for event in t.events((e.BattleDeclared, e.SideRolled, e.Retreated))] == [
        ([METHANE], ["YS"]),
        ([METHANE], ["YS"]),
        ([METHANE], ["CC"]),
        ([XAX], ["YS"]),
    ]


def test_a_side_that_nobody_commands_is_named_by_its_kind_and_is_no_victim():
    t = table({METHANE: "CC: Flying Polyp | Slime Mold"}, dice=MISSES).answer("CC", "Battle")
    assert told(t, e.SideRolled) == [
        (e.SideRolled, "CC", (1,), "battle", 0, 0, METHANE, (), ""),
        (e.SideRolled, "", (1, 1), "battle", 0, 0, METHANE, (0,), "slime-mold"),
    ]
    assert aim(t, *t.events(e.BattleDeclared)) == ([METHANE], [])


@pytest.mark.rule("CW-70")
def test_a_battle_without_dice_says_so_and_still_ends():
    t = table({XAX: "GC: Cthulhu | CC: Acolyte"}).answer("GC", "Battle").answer("GC", "Devour")
    assert remark(t, "One side has nobody left, so no dice are rolled.") == (
        "",
        "battle",
        [XAX],
        [],
    )
    assert told(t, e.Removed, e.DiceThrown, e.BattleEnded) == [
        (e.Removed, "GC", "devour", "Acolyte", "acolyte", "CC", XAX, "pool", "eliminated"),
        (e.BattleEnded, "GC", "battle", XAX),
    ]


@pytest.mark.rule("CW-77")
@pytest.mark.parametrize(
    ("defender", "name", "code"),
    [("YS: Acolyte", "Yellow Sign", "YS"), ("Slime Mold", "Slime Mold", "")],
)
def test_a_side_with_no_retreat_is_announced(defender, name, code):
    around = dict.fromkeys([XAX, KNATH, EMPTINESS], "GC: Acolyte")
    t = table({METHANE: f"GC: Deep One | {defender}", **around}, dice=[4, *MISSES])
    t.answer("GC", "Battle")
    assert remark(t, f"{name} has nowhere to retreat.") == (code, "battle", [], [])
    assert [(event.seat, event.fate) for event in t.events(e.Removed)] == [(0, "eliminated")]


def test_a_unit_that_comes_late_joins_the_battle():
    areas = {XAX: "CC: Flying Polyp | YS: Acolyte", TOXIN: "CC: Hunting Horror"}
    t = table(areas, CC={"books": ["Seek and Destroy"]}, dice=MISSES).answer("CC", "Battle")
    t.answer("CC", "Seek and Destroy")
    assert told(t, e.JoinedBattle) == [(e.JoinedBattle, "CC", "seek-and-destroy", "Hunting Horror")]
    assert t.dice_rolled == {"CC": 3, "YS": 0}


def test_a_book_is_turned_down_when_used_and_up_again_only_if_it_was_down():
    t = table(
        DS={"books": ["Traitors!", "Animate Matter"], "spent": ["Traitors!"]},
        phase="doom",
        seats="DS CC YS",
    )
    assert [(event.book, event.face_up) for event in t.events(e.BookTurned)] == [("traitors", True)]


def test_a_gate_is_removed_by_whoever_destroys_it():
    t = table({POLAR: "Gate"}, WW={"awakened": ["Rhan-Tegoth"]}).answer("WW", "Awaken Ithaqua")
    assert told(t, e.PieceRemoved) == [(e.PieceRemoved, "WW", "ithaqua", POLAR, "gate")]


def test_an_ability_that_interrupts_another_hands_back_to_it():
    t = table({OVERLOOK: "GC: Gate, 2 Acolytes"})
    t.answer("GC", "Move Acolyte on the Gate", "to West").answer("GC", "Move Acolyte", "to North")
    assert [(type(event), event.why) for event in t.events((e.Moved, e.CardLost))] == [
        (e.Moved, "move"),
        (e.CardLost, "slime-mold"),
        (e.Moved, "move"),
    ]


def test_no_loans_and_no_doom_are_not_told():
    t = table(SL={"books": 6}, seats="SL CC YS", phase="doom").until("SL", "action")
    assert t.events((e.LoansSet, e.Gained, e.Marked)) == []


@pytest.mark.rule("CW-10")
def test_a_secret_is_told_to_its_owner_alone():
    t = new_table("TT CC YS").until("CC", "direction")
    (own,), (public,) = (t.events(e.SecretChosen, seat) for seat in (0, 1))
    assert (own.secret, public.secret) == (t["TT"].secret, "?")


def test_a_loan_is_told():
    t = table({XAX: "SL: Serpent Man"}, SL={"books": ["Ancient Sorcery"]})
    t.answer("SL", "Ancient Sorcery").answer("SL", "Great Cthulhu")
    assert told(t, e.LoansSet) == [(e.LoansSet, "SL", "ancient-sorcery", ("great-cthulhu",))]


@pytest.mark.parametrize(("decay", "values"), [(0, []), (2, [0])])
def test_a_counter_is_told_to_be_cleared_only_if_it_showed_something(decay, values):
    t = table({XAX: "CC: 6 Acolytes"}, seats="CC YS", phase="gather", marks={"Decay": decay})
    assert [event.value for event in t.events(e.Marked)] == values


@pytest.mark.rule("CW-10")
def test_a_book_that_could_betray_a_secret_is_kept_from_the_table_and_is_picked_for_good():
    t = table(TT={"secret": "Leng", "met": ["home-gate"]})
    secret = t["TT"].secret
    shown = public_question(t.match).options
    kept_back = [option.id for option in t.question.options if option not in shown]
    assert kept_back == ["dark-rituals", "fulmination", "surprise"]
    assert not t.question.private
    t.answer("TT", "Dark Rituals")
    assert ([event.secret for event in t.events(e.SecretShown)], t["TT"].secret) == ([secret], "")
    assert t.host.ports[0].why_no_undo().startswith("Undo stops at")
