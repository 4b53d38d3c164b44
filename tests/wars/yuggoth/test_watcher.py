import pytest

from tests.wars.scenario import (
    EMERALD,
    KNATH,
    METHANE,
    POLAR,
    POSTERN,
    XAX,
    new_table,
    table,
)

rule = pytest.mark.rule
SLOPES = "Green Pyramid Slopes"
MISS = [1]


def whereabouts(t):
    figure = next(unit for unit in t.state.units if unit.name == "Watcher")
    return t.game.where(figure.place) if figure.place >= 0 else None, t.state.marks["watcher"]


def stirring(t):
    return "watcher-stirring" in t.state.marks


def attack(areas, token=12, **keys):
    return table(areas, phase="before-turns", marks={"Watcher": token}, **keys)


@rule("YUG-02", "YUG-03")
def test_set_up():
    t = new_table("GC CC BG")
    assert (whereabouts(t), stirring(t)) == ((None, 12), False)
    assert (t.units("CC", METHANE), t.gate(METHANE)) == ({"Acolyte": 6}, "CC")


@rule("YUG-61", "YUG-62", "YUG-63")
def test_example_6_pyramid_income():
    areas = {
        POSTERN: "OW: Gate, Acolyte, Yog-Sothoth",
        POLAR: "OW: Gate, 3 Acolytes",
        EMERALD: "Gate",
    }
    assert table(areas, phase="gather").gathered("OW") == 13


@rule("YUG-72", "YUG-73", "YUG-78", "YUG-70", "YUG-81")
@pytest.mark.parametrize("face", range(1, 7))
def test_example_7_the_roll(face):
    areas = {SLOPES: "GC: Gate, Acolyte", POSTERN: "Gate"}
    t = table(areas, board="yuggoth-3", phase="doom-end", dice=[face, *MISS * 36])
    assert (f"The Watcher attacks {SLOPES}" in t.log) is (face <= 2)
    assert "decays" not in t.log and not t["GC"].signs


@rule("YUG-73", "YUG-74")
@pytest.mark.parametrize(("postern", "rolls"), [("Gate", False), ("OW: Yog-Sothoth", True)])
def test_only_a_controlled_gate_calls_for_a_roll(postern, rolls):
    t = table({POSTERN: postern}, phase="doom-end", dice=[1])
    assert ("The Watcher awakens" in t.log, "the die shows" in t.log) == (rolls, rolls)


@rule("YUG-67", "YUG-75", "YUG-76", "YUG-80")
def test_example_8_elder_signs_stir_it():
    t = table({POLAR: "CC: Gate, Acolyte", XAX: "YS: Acolyte"}, CC={"doom": 9, "signs": [1, 3]})
    t.answer("CC", "Reveal Elder Signs").answer("CC", "Reveal all")
    assert (whereabouts(t), stirring(t)) == ((None, 12), True)
    t.until("CC", "The Watcher")
    assert (whereabouts(t), "die shows" in t.log) == ((POSTERN, 12), False)


@rule("YUG-76", "YUG-77")
@pytest.mark.parametrize(
    ("doom", "areas", "stirs"),
    [(11, {}, True), (12, {}, False), (10, {}, False), (11, {XAX: "Watcher"}, False)],
)
def test_only_a_crossing_while_it_sleeps_counts(doom, areas, stirs):
    t = table(areas, GC={"doom": doom, "signs": [1]})
    assert stirring(t.answer("GC", "Reveal Elder Signs").answer("GC", "Reveal a 1")) is stirs


@rule("YUG-68", "YUG-69", "YUG-71", "YUG-79")
@pytest.mark.parametrize(("face", "after"), [(5, (None, 12)), (3, (None, 12)), (2, (XAX, 1))])
def test_example_11_decay(face, after):
    areas = {POSTERN: "CC: Gate, Acolyte", XAX: "Watcher"}
    t = table(areas, phase="doom", marks={"Watcher": 3}, dice=[face, 1])
    assert whereabouts(t) == after
    if after[0] is None:
        assert t.until("CC", "action").log.count("die shows") == 1
        assert whereabouts(t) == after


@rule(
    "YUG-82",
    "YUG-83",
    "YUG-86",
    "YUG-88",
    "YUG-90",
    "YUG-91",
    "YUG-94",
    "YUG-95",
    "YUG-96",
    "YUG-97",
    "YUG-99",
)
def test_example_9_one_attack_two_battles():
    areas = {
        METHANE: "GC: Cthulhu | YS: Acolyte",
        XAX: "Watcher",
        POLAR: "CC: Acolyte",
        KNATH: "CC: Acolyte",
    }
    t = attack(areas, dice=MISS * 12 + [6, 6, 4, 4, 5, 1] + MISS * 30, YS={"power": 0})
    t.answer("GC", METHANE).answer("GC", "Great Cthulhu")
    assert (t.dice_rolled, t.topic) == ({"": 12, "GC": 6}, "book")
    t.answer("GC", "Dreams")
    assert "Yellow Sign steers" in t.log
    assert "Watcher rolls 10 dice" in t.log and f"attacks {KNATH}" in t.log
    t.answer("CC", POLAR)
    assert (t.asked, t.topic, t["GC"].power, whereabouts(t)) == (
        "GC",
        "action",
        8,
        (POLAR, 10),
    )


@rule("YUG-84", "YUG-85", "YUG-87", "YUG-89")
def test_example_10_forced_on_oneself():
    far = {
        POSTERN: "Watcher",
        POLAR: "CC: Brain Cylinder",
        METHANE: "BG: Acolyte",
        "Submerged": "GC: Cthulhu",
    }
    t = attack({SLOPES: "GC: Acolyte | Slime Mold", **far}, board="yuggoth-3", dice=MISS * 12)
    assert (whereabouts(t)[0], t.asked, t.dice_rolled) == (SLOPES, "CC", {"": 12, "GC": 0})
    assert set(attack({SLOPES: "Gate, Slime Mold", **far}, board="yuggoth-3").labels) == {
        POLAR,
        METHANE,
    }


@rule("YUG-71", "YUG-90", "YUG-98")
def test_its_death_ends_the_attacks():
    t = attack({METHANE: "BG: Dark Young | CC: Acolyte", XAX: "Watcher"}, token=1, dice=[1, 6, 6])
    t.answer("BG", "Black Goat")
    assert (whereabouts(t), t.topic, t.log.count(" rolls ")) == ((None, 12), "action", 2)


@rule("YUG-92", "YUG-98")
def test_an_attack_is_no_action_and_closes_no_retreat():
    areas = {METHANE: "GC: Gate, 2 Acolytes", XAX: "Watcher"}
    t = attack(areas, token=1, dice=[4, 4], GC={"books": ["Devolve"]}, reactions=True)
    t.answer("GC", "on the Gate")
    assert len(t.labels) == 3
    t.answer("GC", KNATH)
    assert (t.state.phase, t.topic, t.gate(METHANE)) == (
        "before-turns",
        "retreat",
        "abandoned",
    )


@rule("YUG-64", "YUG-65", "YUG-93", "YUG-100")
def test_a_player_may_battle_it_but_aim_no_ability_at_it():
    areas = {POLAR: "CC: Flying Polyp, Nightgaunt | Watcher"}
    t = table(areas, CC={"books": ["Abduct", "Invisibility"]}).answer(
        "CC", "Battle Watcher", "against 12"
    )
    assert t.offers("Invisibility", "Nightgaunt")
    assert not t.offers("Abduct") and not t.offers("Watcher")


@rule("YUG-101")
@pytest.mark.parametrize(
    ("god", "dice"), [("SL: Tsathoggua", 2), ("WW: Ithaqua, Wendigo", 1), ("CC: Nyarlathotep", 1)]
)
def test_it_has_no_power_doom_or_spellbooks(god, dice):
    t = table({POLAR: f"{god} | Watcher"}, CC={"books": 1}, GC={"doom": 20, "books": 4})
    assert t.offers(f"Battle Watcher in {POLAR}, {dice} di")


@rule("YUG-102", "YUG-103")
@pytest.mark.parametrize(("kills", "met"), [(1, ["kill-one"]), (3, ["kill-two", "kill-one"])])
def test_kills_on_it_count_for_cthulhu(kills, met):
    t = table({POLAR: "GC: Starspawn | Watcher"}, dice=[6] * kills + MISS * 15)
    assert t.answer("GC", "Battle")["GC"].met == met


@rule("YUG-104")
@pytest.mark.parametrize(("faces", "signs"), [([6, 6], 2), ([4, 5], 0)])
def test_harbinger_pays_once_for_kills(faces, signs):
    t = table({POLAR: "CC: Nyarlathotep | Watcher"}, CC={"books": 2}, dice=faces + MISS * 12)
    assert len(t.answer("CC", "Battle")["CC"].signs) == signs


@rule("YUG-66", "YUG-106", "YUG-107")
@pytest.mark.parametrize("awake", [True, False])
def test_it_is_an_enemy_great_old_one_only_while_awake(awake):
    watcher = " | Watcher" * awake
    assert (
        table({POLAR: f"WW: Acolyte{watcher}"}).answer("WW", "Hibernate")["WW"].power == 8 + awake
    )
    assert bool(table({POLAR: f"OW: Yog-Sothoth{watcher}"})["OW"].met) is awake


@rule("YUG-108")
def test_it_protects_nobody_and_hinders_nothing():
    t = table({POLAR: "GC: Acolyte, Deep One | CC: Acolyte | Watcher"})
    assert t.offers("Capture") and t.offers("Build Gate") and t.offers("Recruit", POLAR)
