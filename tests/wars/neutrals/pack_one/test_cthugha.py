import pytest

from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import for_sale
from tests.wars.neutrals.gods import (
    CATHEDRALS,
    calm,
    retreat_all,
    signs,
    whereabouts,
)
from tests.wars.scenario import (
    KNATH,
    POLAR,
    XAX,
)
from tests.wars.telling import lines

STORM = {"cards": ["Firestorm"]}


@pytest.mark.rule("IG2-10", "IG2-11", "IG2-12")
@pytest.mark.parametrize(
    ("code", "god", "sheet", "change"),
    [
        ("CC", "Nyarlathotep", {}, 4),
        ("GC", "Cthulhu", {}, -2),
        ("YS", "King in Yellow", {}, -2),
        ("BG", "Shub-Niggurath", {}, 2),
        ("SL", "Tsathoggua", {}, 2),
        ("WW", "Ithaqua", {}, 0),
        ("OW", "Yog-Sothoth", {}, 0),
        ("TT", "Ubbo-Sathla", {}, 0),
        ("DS", "Avatar Thesis", {"marks": {"Azathoth": 1}}, -5),
        ("DS", "Avatar Antithesis", {"marks": {"Azathoth": 1}}, 1),
    ],
)
def test_example_he_replaces_a_god_for_six_less_its_present_cost(code, god, sheet, change):
    t = calm({XAX: f"{code}: Gate, Acolyte, {god}"}, **{code: sheet})
    t.answer(code, "Awaken Cthugha")
    assert t.units(code, XAX) == {"Acolyte": 1, "Cthugha": 1}
    assert (t[code].power, t.pool(code, god)) == (8 + change, 1)


@pytest.mark.rule("IG2-10")
def test_the_holder_picks_the_god_and_the_label_tells_the_gain():
    t = calm({XAX: "YS: Gate, Acolyte, Hastur, King in Yellow", POLAR: "YS: Yig"})
    assert {choice.label for choice in t.matching("Cthugha")} == {
        f"Awaken Cthugha in place of King in Yellow in {XAX}",
        f"Awaken Cthugha in place of Hastur in {XAX}, gaining 4 Power",
    }


def test_the_swap_warns_of_the_god_that_goes_and_of_the_price():
    t = calm({XAX: "YS: Gate, Acolyte, Hastur, King in Yellow"})
    question = t.host.question
    warnings = {t.game.warning(question, option.move) for option in question.options}
    assert {warning for warning in warnings if "leaves the map" in warning} == {
        "King in Yellow leaves the map, and you pay 2 Power.",
        "Hastur leaves the map, and you gain 4 Power.",
    }


@pytest.mark.rule("IG2-11")
def test_the_ancients_simply_pay_six():
    t = calm({XAX: "AN: Gate, Acolyte"}, tokens=CATHEDRALS).answer("AN", "Awaken Cthugha")
    assert (t["AN"].power, whereabouts(t, "Cthugha")) == (2, [XAX])


@pytest.mark.rule("IG2-12")
@pytest.mark.parametrize("god", ["Bokrug", "Y'Golonac", "Father Dagon"])
def test_a_replaced_independent_loses_its_card_but_is_not_killed(god):
    t = calm({XAX: f"GC: Gate, Acolyte, {god}", POLAR: "CC: Daoloth"}, seats="GC CC")
    t.answer("GC", "Awaken Cthugha")
    assert (t["GC"].card_names, god in for_sale(t)) == (["Cthugha"], True)
    assert (t["CC"].doom, t["CC"].card_names) == (0, ["Daoloth"])


@pytest.mark.rule("IG2-10", "IG2-11", "IG2-12")
@pytest.mark.parametrize(
    ("foes", "dice"),
    [
        ("GC: Starspawn", 0),
        ("GC: Cthulhu, Yig", 6),
        ("GC: Yig, Starspawn", 2),
        ("BB: Bastet", 0),
        ("SL: Tsathoggua", 7),
        ("GC: Nyogtha", 1),
        ("Watcher", 12),
    ],
)
def test_he_copies_the_strongest_god_that_he_fights(foes, dice):
    t = calm({XAX: f"BG: Cthugha, Fungi from Yuggoth | {foes}"}).answer("BG", "Battle")
    if t.topic == "pre-battle":
        t.answer(t.asked, "To the dice")
    assert t.dice_rolled["BG"] == dice + 1


@pytest.mark.rule("IG2-10", "DS-15")
def test_he_copies_what_synthesis_rolls():
    t = calm({XAX: "DS: Avatar Synthesis | BG: Cthugha"}).answer("DS", "Battle")
    assert t.dice_rolled["BG"] == t.dice_rolled["DS"] > 0


def burning(foes="CC: Acolyte, Nightgaunt", **keys):
    t = calm({XAX: f"BG: Cthugha, Dark Young | {foes}"}, dice=[6, 6], **keys)
    return t.answer("BG", "Battle")


@pytest.mark.rule("IG2-10")
@pytest.mark.parametrize(("sheet", "drawn"), [({}, 0), (STORM, 2)])
def test_fire_vampires_turn_kills_into_pains_for_power(sheet, drawn):
    t = burning(BG=sheet)
    assert ("Elder Sign" in t.decision.prompt) == bool(drawn)
    play(t, f"BG: Acolyte; BG: Nightgaunt; CC: {KNATH}; CC: {KNATH}")
    assert (len(t.units("CC", KNATH)), t["BG"].power, signs(t, "BG")) == (2, 9, [drawn])


@pytest.mark.rule("IG2-10")
def test_he_may_spare_some_or_none():
    t = play(burning(), f"BG: Acolyte; BG: Spare no more; CC: {KNATH}")
    assert (whereabouts(t, "Nightgaunt"), t["BG"].power) == ([], 8)
    assert "Fire Vampires: Black Goat spares Acolyte." in lines(t)
    t = burning().answer("BG", "Spare no more")
    assert (t.game.mapped(t.seat("CC")), t["BG"].power, "spares" in t.log) == ([], 7, False)


@pytest.mark.rule("IG2-11", "IG2-12")
@pytest.mark.parametrize(
    ("foes", "keys", "spared"),
    [
        ("CC: Acolyte", {"CC": {"power": 1}}, True),
        ("CC: Acolyte", {"CC": {"power": 0}}, False),
        ("WW: Acolyte", {"WW": {"resting": True}}, False),
        ("Slime Mold", {}, False),
        ("Watcher", {"marks": {"Watcher": 1}}, False),
    ],
)
def test_who_can_be_spared(foes, keys, spared):
    assert (burning(foes, **keys).topic == "Fire Vampires") == spared


@pytest.mark.rule("IG2-11")
def test_eternal_is_settled_first():
    assert burning("WW: Rhan-Tegoth").answer("WW", "Eternal").topic == "action"
    assert burning("WW: Rhan-Tegoth").answer("WW", "No").topic == "Fire Vampires"


@pytest.mark.rule("IG2-10", "CW2-05")
def test_with_two_players_a_spared_unit_pays_half():
    t = burning("GC: Starspawn", seats="BG GC").answer("BG", "Starspawn")
    assert t["BG"].doom == 2


@pytest.mark.rule("IG2-10", "IG2-12")
@pytest.mark.parametrize(
    ("foe", "die", "earned"),
    [
        ("YS: King in Yellow", 6, True),
        ("YS: King in Yellow", 4, False),
        ("YS: Undead", 6, False),
        ("Watcher", 6, True),
    ],
)
def test_a_god_killed_in_any_battle_of_yours_earns_firestorm(foe, die, earned):
    areas = {XAX: f"BG: Dark Young | {foe}", POLAR: "BG: Cthugha"}
    t = retreat_all(calm(areas, dice=[die], marks={"Watcher": 1}).answer("BG", "Battle"))
    assert (t.topic, "Firestorm" in t["BG"].card_names) == ("action", earned)


@pytest.mark.rule("IG2-10")
def test_a_spared_god_or_anothers_kill_earns_nothing():
    t = retreat_all(burning("YS: King in Yellow").answer("BG", "King"))
    assert t["BG"].card_names == ["Cthugha"]
    t = calm({XAX: "GC: Deep One | YS: King in Yellow | BG: Cthugha"}, dice=[6])
    assert t.answer("GC", "Battle Yellow")["BG"].card_names == ["Cthugha"]


@pytest.mark.rule("IG2-10", "NM-22")
def test_your_own_acolyte_on_the_other_side_is_not_spared():
    t = burning("CC: Insects from Shaggai | BG: Acolyte")
    assert (t.topic, len(t.labels), t.offers("Acolyte")) == ("Fire Vampires", 2, False)
