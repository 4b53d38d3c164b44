import pytest

from game.wars.model import events as e
from tests.wars.scenario import (
    BADLANDS,
    KNATH,
    LAB,
    METHANE,
    NORTH_SLIME,
    OVERLOOK,
    POLAR,
    SOUTH_SLIME,
    TOXIN,
    WEST_SLIME,
    XAX,
    table,
)
from tests.wars.stories import MISSES, cost, targets
from tests.wars.telling import barred, remark, told

rule = pytest.mark.rule
SLIME = "Slime Mold"


@rule("YUG-38", "YUG-39", "YUG-46", "YUG-47")
def test_example_5_slimes_change_sides():
    t = table({OVERLOOK: "BG: Gate, Acolyte | GC: Deep One", BADLANDS: "GC: Acolyte"})
    for _ in range(3):
        t.answer("BG", "Call", WEST_SLIME)
    assert (t["BG"].power, t.units("BG", WEST_SLIME)) == (6, {SLIME: 3})
    t.answer("BG", "End turn").answer("GC", "Capture")
    assert t.units("", WEST_SLIME) == {SLIME: 3}
    t.until("GC", "action").answer("GC", "Recruit", OVERLOOK).until("GC", "action")
    assert t.units("GC", WEST_SLIME) == {SLIME: 3}
    assert t.moves("Call", WEST_SLIME)[0].cost == 1


@pytest.mark.parametrize(
    ("overlook", "master"),
    [
        pytest.param("OW: Yog-Sothoth | GC: Gate, Acolyte", "GC", marks=rule("YUG-40")),
        pytest.param("OW: Yog-Sothoth | Gate", "OW", marks=rule("YUG-41")),
        pytest.param("OW: Yog-Sothoth", "OW", marks=rule("YUG-41")),
        pytest.param("OW: Acolyte", "", marks=rule("YUG-42")),
        pytest.param("GC: Gate, Acolyte", "GC", marks=rule("YUG-37")),
        pytest.param("Gate | GC: Cthulhu", "", marks=rule("YUG-39")),
    ],
)
def test_who_commands(overlook, master):
    assert table({OVERLOOK: overlook, POLAR: SLIME}).units(master, POLAR) == {SLIME: 1}


@rule("YUG-44", "YUG-45")
def test_a_slime_is_called_to_any_slime_sea_and_never_summoned():
    t = table({OVERLOOK: "GC: Gate, Acolyte", WEST_SLIME: "CC: Acolyte"})
    assert len(t.matching("Call")) == 3
    assert not t.offers("Summon Slime")
    assert not table({OVERLOOK: "GC: Gate, Acolyte", POLAR: f"6 {SLIME}s"}).offers("Call")


@rule("YUG-48", "YUG-56", "YUG-59")
def test_uncontrolled_slimes_are_devoured_roll_two_dice_and_are_sent_off_by_the_attacker():
    t = table({METHANE: f"GC: Cthulhu | 2 {SLIME}s", XAX: "GC: Acolyte"}, dice=[4, *[1] * 7])
    t.answer("GC", "Battle Slime").answer("GC", "Devour")
    assert t.dice_rolled == {"GC": 6, "": 2}
    assert not t.offers(XAX)
    t.answer("GC", "Emptiness")
    assert (t.units("", "The Emptiness"), t.topic) == ({SLIME: 1}, "book")


@rule("YUG-49", "YUG-59")
def test_uncontrolled_slimes_have_no_power_and_guard_nobody():
    t = table({POLAR: f"SL: Tsathoggua | {SLIME}", XAX: f"SL: Wizard | GC: Acolyte | {SLIME}"})
    assert t.offers("Battle Slime", POLAR, "2 dice against 2")
    assert t.offers("Capture", XAX)


@rule("YUG-50", "YUG-52")
def test_avatar_swaps_a_slime_into_the_overlook():
    t = table({OVERLOOK: "BG: Shub-Niggurath", POLAR: SLIME}).answer("BG", "Avatar", POLAR)
    assert t.units("", OVERLOOK) == {SLIME: 1}


@rule("YUG-51")
def test_a_slime_cannot_move_into_the_overlook():
    t = table({OVERLOOK: "CC: Gate, Acolyte", WEST_SLIME: SLIME})
    assert t.offers("Move Slime", "to Laboratory")
    assert not t.offers("Move Slime", f"to {OVERLOOK}")


@rule("YUG-54")
def test_windwalker_steers_a_howled_slime():
    t = table(
        {METHANE: f"WW: Wendigo | {SLIME}", OVERLOOK: "GC: Gate, Acolyte"}, WW={"books": ["Howl"]}
    )
    t.answer("WW", "Battle").answer("WW", "Howl").answer("WW", XAX)
    assert t.units("GC", XAX) == {SLIME: 1}


@rule("YUG-55")
def test_uncontrolled_slimes_block_no_retreat():
    t = table({METHANE: f"GC: Deep One | {SLIME}", XAX: SLIME}, dice=[1, 4, 1])
    assert t.answer("GC", "Battle").offers(XAX)


@rule("YUG-57", "YUG-58")
@pytest.mark.parametrize(("face", "escapes"), [(4, True), (1, False)])
def test_the_attacker_escapes_through_slimes_whose_master_is_driven_off(face, escapes):
    seas = dict.fromkeys((WEST_SLIME, NORTH_SLIME, SOUTH_SLIME), SLIME)
    areas = {OVERLOOK: "GC: Deep One | BG: Gate, Acolyte", **seas}
    t = table(areas, dice=[face, 4], BG={"books": ["Frenzy"], "met": ["four-areas"]})
    t.answer("GC", "Battle")
    assert (t.topic == "retreat" and t.asked == "GC") is escapes
    assert t.pool("GC", "Deep One") == (3 if escapes else 4)


@rule("YUG-60")
def test_dread_curse_finds_neither_slimes_nor_the_watcher():
    areas = {XAX: "OW: Abomination", POLAR: f"{SLIME}, Watcher", METHANE: "GC: Acolyte"}
    t = table(areas, OW={"books": ["Dread Curse of Azathoth"]})
    assert t.offers("Dread Curse", METHANE) and not t.offers("Dread Curse", POLAR)


@rule("YUG-41", "YUG-42", "CW-76")
def test_slimes_won_by_a_retreat_into_the_overlook_close_the_defenders_exit():
    areas = {WEST_SLIME: "OW: Yog-Sothoth | GC: Deep One", NORTH_SLIME: SLIME, XAX: "GC: Cthulhu"}
    t = table(areas, dice=[4, 1, 4]).answer("OW", "Battle").answer("OW", OVERLOOK)
    assert (t.asked, t.offers(SOUTH_SLIME), t.offers(NORTH_SLIME)) == ("GC", True, False)


@pytest.mark.parametrize(
    ("areas", "price"),
    [
        pytest.param({}, 0, marks=rule("YUG-43")),
        pytest.param({POLAR: SLIME}, 1, marks=rule("YUG-43")),
        pytest.param({POLAR: f"3 {SLIME}s"}, 1, marks=rule("YUG-43")),
        pytest.param({"Submerged": f"GC: Cthulhu, {SLIME}"}, 1, marks=rule("YUG-44")),
    ],
)
def test_a_call_is_free_only_while_no_slime_is_in_play(areas, price):
    t = table({OVERLOOK: "GC: Gate, Acolyte", **areas})
    assert cost(t, "Call", WEST_SLIME) == price


@rule("YUG-44", "YUG-48")
def test_a_captured_slime_is_not_in_play():
    areas = {XAX: f"SL: Tsathoggua | {SLIME}", OVERLOOK: "GC: Gate, Acolyte"}
    t = table(areas, SL={"books": ["Capture Monster"]}).answer("SL", "Capture Monster")
    assert (t.pool("", SLIME), cost(t, "Call", WEST_SLIME)) == (5, 0)


@rule("YUG-44")
def test_ice_age_adds_to_a_call_and_the_thousand_young_takes_nothing_off():
    areas = {OVERLOOK: "BG: Gate, Acolyte, Shub-Niggurath", POLAR: SLIME}
    sheets = {"BG": {"books": ["The Thousand Young"]}, "WW": {"books": ["Ice Age"]}}
    t = table(areas, tokens={"Ice Age": [WEST_SLIME]}, **sheets)
    assert (cost(t, "Call", NORTH_SLIME), cost(t, "Call", WEST_SLIME)) == (1, 2)


@rule("YUG-37", "YUG-43")
def test_a_call_is_the_holders_main_action():
    t = table({OVERLOOK: "GC: Gate, Acolyte"})
    assert targets(t, "Call Slime Mold") == {WEST_SLIME, NORTH_SLIME, SOUTH_SLIME}
    t.answer("GC", "Call", NORTH_SLIME)
    assert (t.units("GC", NORTH_SLIME), t.asked, t.offers("Call")) == ({SLIME: 1}, "CC", False)


@rule("YUG-44")
def test_with_an_empty_pool_the_call_is_barred():
    t = table({OVERLOOK: "GC: Gate, Acolyte", POLAR: f"6 {SLIME}s"})
    assert barred(t)["Call Slime Mold"] == (1, "No Slime Mold is left in the pool.")


@rule("YUG-44")
def test_a_lost_slime_returns_to_the_common_pool():
    areas = {XAX: f"CC: Flying Polyp | {SLIME}", OVERLOOK: "GC: Gate, Acolyte"}
    t = table(areas, dice=[6, *MISSES]).answer("CC", "Battle")
    assert (t.pool("", SLIME), t.pool("GC", SLIME)) == (6, 0)


@rule("YUG-38", "YUG-39", "YUG-42")
def test_the_card_and_the_slimes_change_hands_at_once():
    t = table({OVERLOOK: "GC: Gate, Acolyte | CC: Acolyte", BADLANDS: SLIME})
    t.answer("GC", "Abandon Gate").answer("GC", "Pass")
    assert told(t, e.CardGained, e.CardLost, e.ChangedHands) == [
        (e.CardLost, "GC", "slime-mold", "slime-mold"),
        (e.ChangedHands, "", "slime-mold", SLIME, "slime-mold", "GC", BADLANDS),
        (e.CardGained, "CC", "slime-mold", "slime-mold"),
        (e.ChangedHands, "CC", "slime-mold", SLIME, "slime-mold", "", BADLANDS),
    ]
    assert remark(t, "Slime Mold: Great Cthulhu loses command.") == ("GC", "slime-mold", [], [])
    assert remark(t, "Slime Mold: Crawling Chaos takes command.") == ("CC", "slime-mold", [], [])


@rule("YUG-42")
def test_the_slimes_are_free_once_the_gate_is_carried_off():
    t = table({OVERLOOK: "OW: Abomination | GC: Gate, Acolyte", POLAR: SLIME})
    assert t.answer("OW", "Beyond One", XAX).units("", POLAR) == {SLIME: 1}


@rule("YUG-41")
def test_yog_sothoth_commands_only_from_the_overlook():
    areas = {XAX: "OW: Yog-Sothoth", OVERLOOK: "OW: Bokrug", POLAR: SLIME}
    assert table(areas, options={"neutrals": True}).units("", POLAR) == {SLIME: 1}


@rule("YUG-58")
def test_slimes_stay_on_their_side_until_the_battle_ends():
    t = table(
        {OVERLOOK: f"CC: Hunting Horror | GC: Gate, Acolyte, 2 {SLIME}s"}, dice=[6, 4, *MISSES]
    )
    t.answer("CC", "Battle").answer("GC", "Acolyte")
    assert (t.asked, t.topic, t.units("GC", OVERLOOK)) == ("GC", "retreat", {SLIME: 2})
    t.answer("GC", WEST_SLIME)
    assert t.units("", OVERLOOK) == t.units("", WEST_SLIME) == {SLIME: 1}


@rule("YUG-58")
def test_a_submerged_slime_stays_with_cthulhu():
    t = table({"Submerged": f"GC: Cthulhu, {SLIME}", OVERLOOK: "CC: Gate, Acolyte"})
    assert t.units("GC", "Submerged") == {"Cthulhu": 1, SLIME: 1}


@rule("YUG-57", "YUG-58")
@pytest.mark.parametrize(
    ("holders", "faces", "open_"),
    [
        ("Gate, Acolyte, Mutant", [4, 1], True),
        ("Gate, Acolyte, Yog-Sothoth", [4, 1], False),
        ("Yog-Sothoth, Mutant", [4, 4], True),
        ("Yog-Sothoth, Bokrug", [4, 1], True),
        ("Gate, Brain Cylinder, Mutant", [4, 4], False),
    ],
)
def test_slimes_block_only_while_somebody_stays_to_command_them(holders, faces, open_):
    areas = {OVERLOOK: f"GC: Shoggoth | OW: {holders}", WEST_SLIME: SLIME, XAX: "GC: Cthulhu"}
    t = table(
        areas,
        OW={"books": 6, "spent": ["Channel Power"]},
        dice=[*faces, 4, *MISSES],
        options={"neutrals": True},
    )
    t.answer("GC", "Battle")
    if t.topic == "pain":
        t.answer("OW", t.labels[0])
    assert (t.asked, t.topic, t.offers(WEST_SLIME)) == ("GC", "retreat", open_)


@rule("YUG-57")
def test_other_units_go_on_blocking_when_the_keeper_is_driven_off():
    areas = {OVERLOOK: "GC: Deep One | CC: Gate, Acolyte, Flying Polyp", WEST_SLIME: "CC: Acolyte"}
    t = table(areas, dice=[4, 4]).answer("GC", "Battle").answer("CC", "Acolyte")
    assert set(t.labels) == {NORTH_SLIME, SOUTH_SLIME}


@rule("YUG-42")
def test_commanded_slimes_block_a_retreat_elsewhere():
    areas = {METHANE: "GC: Deep One | CC: Acolyte", XAX: SLIME, OVERLOOK: "GC: Gate, Acolyte"}
    t = table(areas, dice=[4]).answer("GC", "Battle")
    assert (t.offers(KNATH), t.offers(XAX)) == (True, False)


@rule("YUG-51")
def test_other_units_may_move_into_the_overlook():
    t = table({OVERLOOK: "GC: Gate, Acolyte", WEST_SLIME: f"GC: Deep One, {SLIME}"})
    assert (t.offers("Move Deep One", f"to {OVERLOOK}"), t.offers("Move Slime", f"to {TOXIN}")) == (
        True,
        True,
    )


@rule("YUG-53")
def test_a_slime_flies_past_the_overlook_and_is_blown_into_it():
    t = table({OVERLOOK: "CC: Gate, Acolyte", TOXIN: SLIME})
    assert (t.offers("Move Slime", f"to {LAB}"), t.offers("Move Slime", f"to {OVERLOOK}")) == (
        True,
        False,
    )
    areas = {OVERLOOK: "WW: Gate, Acolyte", WEST_SLIME: f"WW: Ithaqua, {SLIME}"}
    t = table(areas, WW={"books": ["Arctic Wind"]}).answer("WW", "Move Ithaqua", f"to {OVERLOOK}")
    assert t.answer("WW", "Take along").answer("WW", "Done").units("WW", OVERLOOK)[SLIME] == 1


@rule("YUG-52")
def test_a_slime_may_retreat_into_the_overlook():
    t = table({WEST_SLIME: f"CC: Flying Polyp | {SLIME}"}, dice=[4, 1, 1]).answer("CC", "Battle")
    assert t.answer("CC", OVERLOOK).units("", OVERLOOK) == {SLIME: 1}


@rule("YUG-41")
def test_bastet_is_no_gate_and_commands_nothing():
    assert table({OVERLOOK: "BB: Bastet", POLAR: SLIME}).units("", POLAR) == {SLIME: 1}


@rule("YUG-58")
@pytest.mark.parametrize(("pained", "open_"), [("Yog-Sothoth", True), ("Mutant", False)])
def test_only_yog_sothoths_own_pain_frees_his_slimes(pained, open_):
    areas = {
        OVERLOOK: "GC: Deep One | OW: Yog-Sothoth, Mutant",
        WEST_SLIME: SLIME,
        XAX: "GC: Cthulhu",
    }
    t = table(areas, dice=[4, 4, 4, 4]).answer("GC", "Battle").answer("OW", pained)
    assert (t.asked, t.topic, t.offers(WEST_SLIME)) == ("GC", "retreat", open_)


@rule("YUG-42")
def test_the_card_is_lost_the_moment_that_the_gate_is_destroyed():
    t = table({OVERLOOK: "TT: Gate, Acolyte"}, TT={"start": OVERLOOK}).answer("TT", "Remove")
    order = [type(event) for event in t.events((e.PieceRemoved, e.CardLost, e.RequirementMet))]
    assert order == [e.PieceRemoved, e.CardLost, e.RequirementMet]
