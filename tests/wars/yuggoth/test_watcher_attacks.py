import pytest

from game.core.events import TurnBegan
from game.wars.model import events as e
from game.wars.model.units import GREAT_OLD_ONE
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    POLAR,
    POSTERN,
    TOXIN,
    XAX,
    kind,
    table,
)
from tests.wars.stories import MISSES
from tests.wars.telling import lines, remark, told
from tests.wars.yuggoth.whereabouts import whereabouts

rule = pytest.mark.rule
SLOPES = "Green Pyramid Slopes"
MISS = [1]


def attack(areas, token=12, **keys):
    return table(areas, phase="before-turns", marks={"Watcher": token}, **keys)


@rule("YUG-88", "YUG-95", "YUG-97", "YUG-99")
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


@rule("YUG-84", "YUG-85", "YUG-87")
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


@rule("YUG-71", "YUG-90")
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


@rule("YUG-65", "YUG-93", "YUG-100")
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


@pytest.mark.parametrize(
    ("kills", "met"),
    [
        pytest.param(1, ["kill-one"], marks=rule("YUG-102")),
        pytest.param(3, ["kill-two", "kill-one"], marks=rule("YUG-103")),
    ],
)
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
    watcher = " | Watcher" if awake else ""
    assert (
        table({POLAR: f"WW: Acolyte{watcher}"}).answer("WW", "Hibernate")["WW"].power == 8 + awake
    )
    assert bool(table({POLAR: f"OW: Yog-Sothoth{watcher}"})["OW"].met) is awake


@rule("YUG-108")
def test_it_protects_nobody_and_hinders_nothing():
    t = table({POLAR: "GC: Acolyte, Deep One | CC: Acolyte | Watcher"})
    assert t.offers("Capture") and t.offers("Build Gate") and t.offers("Recruit", POLAR)


AROUND = {XAX: "Watcher", METHANE: "GC: Acolyte", KNATH: "CC: Acolyte", EMPTINESS: "YS: Acolyte"}


@rule("YUG-82", "YUG-83", "YUG-90", "YUG-91")
def test_each_player_steers_one_attack_before_the_first_turn():
    t = table(AROUND, phase="action", first="CC", direction=-1, GC={"power": 0}, dice=MISSES)
    t.answer("CC", METHANE).answer("GC", KNATH).answer("YS", EMPTINESS)
    assert [t.called(event.seat) for event in t.events(TurnBegan)] == ["CC", "GC", "YS", "CC"]
    assert (t.topic, [player.power for player in t.state.players]) == ("action", [0, 8, 8])
    assert remark(t, f"The Watcher attacks {METHANE}.") == ("CC", "watcher", [METHANE], ["GC"])


@rule("YUG-86")
def test_it_must_leave_its_area_may_come_back_and_stays_after_the_last_attack():
    t = attack(AROUND, dice=MISSES).answer("GC", METHANE)
    assert set(t.labels) == {KNATH, EMPTINESS}
    t.answer("CC", KNATH).answer("YS", METHANE)
    assert (t.topic, whereabouts(t)) == ("action", (METHANE, 12))


@rule("YUG-85", "YUG-86")
def test_with_nobody_adjacent_it_goes_far_rather_than_stay():
    t = attack({METHANE: "Watcher | GC: Acolyte", POLAR: "CC: Acolyte", TOXIN: "YS: Acolyte"})
    assert set(t.labels) == {POLAR, TOXIN}


@rule("YUG-86", "YUG-87")
def test_with_nowhere_to_go_the_attacks_are_skipped():
    t = attack({METHANE: "Watcher | GC: Acolyte", "Moon": "BB: Earth Cat", XAX: "Gate, Slime Mold"})
    assert (t.topic, t.state.dice.used, len(t.events(TurnBegan))) == ("action", 0, 1)


@rule("YUG-88", "YUG-89", "YUG-91")
def test_it_fights_each_faction_that_can_fight_once_and_no_slime():
    crowd = "GC: Acolyte | CC: Acolyte | YS: dormant Acolyte | Slime Mold"
    t = attack(
        {METHANE: crowd, XAX: "Watcher", POLAR: "CC: Acolyte", TOXIN: "CC: Acolyte"}, dice=MISSES
    )
    assert t.labels == ["Great Cthulhu", "Crawling Chaos"]
    t.answer("GC", "Crawling Chaos")
    declared = [(event[1], *event[4:]) for event in told(t, e.BattleDeclared)]
    assert declared == [("", code, ["Watcher"], ["Acolyte"]) for code in ("CC", "GC")]


@rule("YUG-94")
@pytest.mark.parametrize("token", [1, 7])
def test_it_rolls_its_tokens_number(token):
    assert attack(AROUND, token, dice=MISSES).answer("GC", METHANE).dice_rolled == {
        "": token,
        "GC": 0,
    }


@pytest.mark.parametrize(
    ("faces", "after", "fall"),
    [
        pytest.param([4, 5, 4], (POLAR, 2), [], marks=rule("YUG-96")),
        pytest.param([6, 4, 1], (POLAR, 1), ["1 to 1"], marks=rule("YUG-95")),
        pytest.param([6, 6, 1], (None, 12), ["2 to 0"], marks=rule("YUG-71")),
        pytest.param([6, 6, 6], (None, 12), ["2 to 0"], marks=rule("YUG-98")),
    ],
)
def test_only_kills_tell_on_it(faces, after, fall):
    areas = {POLAR: "CC: Hunting Horror, Flying Polyp | Watcher"}
    t = table(areas, marks={"Watcher": 2}, dice=[*faces, *MISSES]).answer("CC", "Battle")
    assert (whereabouts(t), t.topic, t.events(e.ResultAssigned)) == (after, "action", [])
    falls = [line for line in lines(t) if "token" in line]
    assert falls == [f"The Watcher: its token falls by {spaces}." for spaces in fall]
    assert (f"Watcher is Killed in {POLAR}." in lines(t)) is (after[0] is None)


@rule("YUG-105")
@pytest.mark.parametrize(
    ("token", "faces", "after", "fates"),
    [
        (2, [1, 1], (POLAR, 1), []),
        (1, [1, 1], (None, 12), ["eliminated"]),
        (2, [6, 1], (None, 12), ["eliminated"]),
    ],
)
def test_unholy_ground_moves_its_token_one_space(token, faces, after, fates):
    keys = {"AN": {"books": ["Unholy Ground"]}, "tokens": {"Cathedral": [POLAR]}}
    t = table(
        {POLAR: "AN: Reanimated | Watcher"},
        marks={"Watcher": token},
        dice=[*faces, *MISSES],
        **keys,
    )
    t.until("AN", "action").answer("AN", "Battle")
    t.answer("AN", t.labels[0])
    assert (whereabouts(t), [event.fate for event in t.events(e.FateSet)]) == (after, fates)


@rule("YUG-64")
def test_it_is_a_great_old_one_of_no_player_and_costs_nothing():
    assert (kind("Watcher").type, kind("Watcher").cost) == (GREAT_OLD_ONE, 0)
    t = table({XAX: "GC: Gate, Acolyte, Cthulhu"}, options={"neutrals": True})
    assert (t.offers("Awaken Bokrug"), t.offers("Awaken Watcher")) == (True, False)


@rule("YUG-92")
def test_passion_is_paid_after_each_of_its_battles():
    areas = {XAX: "Watcher", METHANE: "YS: Acolyte", POLAR: "CC: Acolyte", TOXIN: "CC: Acolyte"}
    t = attack(areas, 1, YS={"books": ["Passion"]}, dice=[6])
    assert (t.asked, t.topic, t["YS"].power) == ("CC", "The Watcher", 9)


@rule("YUG-106")
def test_it_forbids_the_beyond_one_from_its_area():
    assert table({LAB: "OW: Gate, Acolyte, Abomination", XAX: "Watcher"}).offers("Beyond One")
    assert not table({LAB: "OW: Gate, Acolyte, Abomination | Watcher"}).offers("Beyond One")


@rule("YUG-71")
def test_the_token_goes_back_only_when_the_figure_has_left():
    t = table({POLAR: "CC: Flying Polyp | Watcher"}, marks={"Watcher": 1}, dice=[6, 6])
    events = t.answer("CC", "Battle").events((e.Marked, e.Removed))
    order = [event.value if isinstance(event, e.Marked) else event.kind for event in events]
    assert order == [0, "flying-polyp", "watcher", 12]
