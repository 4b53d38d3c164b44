import pytest

from tests.wars.scenario import (
    BADLANDS,
    METHANE,
    NORTH_SLIME,
    OVERLOOK,
    POLAR,
    SOUTH_SLIME,
    WEST_SLIME,
    XAX,
    table,
)

rule = pytest.mark.rule
SLIME = "Slime Mold"


@rule("YUG-37", "YUG-38", "YUG-39", "YUG-43", "YUG-46", "YUG-47")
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


@rule("YUG-40", "YUG-41", "YUG-42")
@pytest.mark.parametrize(
    ("overlook", "master"),
    [
        ("OW: Yog-Sothoth | GC: Gate, Acolyte", "GC"),
        ("OW: Yog-Sothoth | Gate", "OW"),
        ("OW: Yog-Sothoth", "OW"),
        ("OW: Acolyte", ""),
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


@rule("YUG-51", "YUG-53")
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
