import pytest

from tests.wars.factions.sheets import only, play, remarks
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.monsters import (
    HOUND,
    MOON,
    doom_turn,
    ice_age,
)
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    POLAR,
    TOXIN,
    XAX,
)
from tests.wars.stories import MISSES, cost, faces, targets

pytestmark = pytest.mark.rule("TER2-01")
JUMP = "Chronophage"
GATES = {POLAR: "CC: Gate, Acolyte", TOXIN: "Gate"}


def moving(code="GC", beside="", areas=None, **keys):
    """The Hound is at a Gate in Xax, and an Acolyte has set out elsewhere."""
    walker = "Earth Cat" if code == "BB" else "Acolyte"
    own = {XAX: f"{code}: {HOUND}{beside} | Gate", METHANE: f"{code}: 2 {walker}s"}
    t = packs({**own, **GATES, **(areas or {})}, **keys)
    return t.answer(code, f"Move {walker} in {METHANE} to {KNATH}")


def attacked(roll, ours=HOUND, foe="GC: Starspawn", areas=None, **keys):
    """Crawling Chaos' Hound, at a Gate in the Methane Sea."""
    areas = {METHANE: f"{foe} | CC: {ours} | Gate", **(areas or {})}
    return packs(areas, dice=[*roll, *MISSES], **keys).answer(foe[:2], "Battle")


@pytest.mark.rule("TER2-02")
def test_it_is_bought_as_a_terror_and_goes_to_anybodys_gate():
    areas = {XAX: "GC: Acolyte", **GATES, KNATH: "OW: Yog-Sothoth"}
    t = doom_turn({**areas, "Cursed Slumber": "SL: Gate, Acolyte"}, OW=only("OW"), BB=only("BB"))
    t.until("GC", "doom")
    assert targets(t, f"Buy {HOUND}") == {POLAR, TOXIN, KNATH, MOON}
    t.answer("GC", f"Buy {HOUND}", MOON)
    assert (t.units("GC", MOON), t["GC"].doom, t["GC"].power) == ({HOUND: 1}, 3, 6)


def test_it_is_summoned_again_only_at_its_owners_gate():
    assert targets(packs(GATES, CC={"cards": [HOUND]}), f"Summon {HOUND}") == {POLAR}


def test_it_has_no_move_of_its_own():
    t = packs({XAX: f"GC: Gate, Acolyte, {HOUND}", **GATES})
    assert t.offers("Move Acolyte") and not t.offers(f"Move {HOUND}") and not t.offers(JUMP)


@pytest.mark.rule("TER2-02")
def test_it_jumps_free_and_once_to_any_other_gate_when_another_unit_moves():
    t = moving(areas={LAB: "OW: Yog-Sothoth"}, OW=only("OW"))
    assert targets(t, JUMP) == {POLAR, TOXIN, LAB}
    assert not t.answer("GC", JUMP, LAB).offers(JUMP)
    t.answer("GC", "Done")
    assert (t.units("GC", LAB), t["GC"].power) == ({HOUND: 1}, 7)


def test_it_need_not_jump_and_can_on_the_last_power():
    t = moving(GC={"power": 1})
    assert t.offers(JUMP) and t.answer("GC", "Done").units("GC", XAX) == {HOUND: 1}


def test_an_enemys_move_or_a_hound_in_the_pool_gives_no_jump():
    areas = {METHANE: "CC: 2 Acolytes", TOXIN: "Gate"}
    for keys, more in (({}, {XAX: f"GC: {HOUND} | Gate"}), ({"CC": {"cards": [HOUND]}}, {})):
        t = packs({**areas, **more}, **keys).answer("CC", f"Move Acolyte in {METHANE} to {KNATH}")
        assert t.topic == "move" and not t.offers(JUMP)


@pytest.mark.rule("TER2-02")
def test_it_carries_nothing():
    assert not moving(beside=", Brain Cylinder").answer("GC", JUMP, TOXIN).offers("Take along")


@pytest.mark.rule("NM-05", "TER2-02")
def test_only_bubastis_jumps_to_the_moon():
    assert MOON not in targets(moving(BB=only("BB")), JUMP)
    t = play(moving("BB", BB=only("BB")), f"BB: {JUMP} + {MOON}; BB: Done")
    assert t.units("BB", MOON) == {HOUND: 1}


@pytest.mark.rule("TER2-02")
def test_it_jumps_down_from_the_moon_and_pays_no_fare():
    areas = {MOON: f"GC: {HOUND}", METHANE: "GC: Acolyte", **GATES}
    t = packs(areas, BB=only("BB", "Catnapping"))
    play(t, f"GC: Move Acolyte + {KNATH}; GC: {JUMP} + {TOXIN}")
    assert (t.units("GC", TOXIN), t["BB"].power) == ({HOUND: 1}, 8)


def test_the_jump_earns_no_burrow():
    t = play(moving("SL", SL=only("SL", "Burrow")), f"SL: {JUMP} + {TOXIN}; SL: Done")
    assert t["SL"].power == 7 and "Burrow" not in t.log


def test_ice_age_taxes_a_jump_into_it():
    t = moving(**ice_age(TOXIN))
    assert (cost(t, JUMP, TOXIN), cost(t, JUMP, POLAR)) == (1, 0)
    assert targets(moving(GC={"power": 1}, **ice_age(TOXIN)), JUMP) == {POLAR}


@pytest.mark.parametrize(("lair", "jumps"), [(XAX, {TOXIN}), (TOXIN, set())])
def test_by_energy_nexus_it_jumps_out_of_the_battle_but_not_in(lair, jumps):
    areas = {XAX: "GC: Deep One | SL: 2 Wizards | Gate", TOXIN: "Gate"}
    areas[lair] += f" | SL: {HOUND}"
    t = packs(areas, SL=only("SL", "Energy Nexus"))
    assert targets(play(t, f"GC: Battle; SL: Move Wizard + {KNATH}"), JUMP) == jumps


@pytest.mark.rule("NM-05", "TER2-02")
@pytest.mark.parametrize(
    ("code", "forces", "book", "script"),
    [
        ("GC", "Cthulhu, Deep One", "Submerge", "GC: Submerge"),
        ("WW", "Ithaqua, Wendigo", "Arctic Wind", f"WW: Move Ithaqua + {KNATH}"),
        ("TT", "Acolyte, Proto-Shoggoth", "Idolatry", f"TT: Idolatry + {XAX}"),
    ],
)
def test_no_movement_like_ability_carries_it(code, forces, book, script):
    areas = {METHANE: f"{code}: {forces}, {HOUND} | Gate"}
    t = play(packs(areas, **{code: only(code, book)}, CC={"start": XAX}), script)
    assert t.offers(forces.split(", ")[1]) and not t.offers(HOUND)


@pytest.mark.rule("NM-05")
def test_it_neither_carries_a_gate_nor_dematerializes():
    assert not packs({XAX: f"OW: {HOUND} | Gate"}).offers("The Beyond One")
    t = doom_turn({XAX: f"AN: Gate, Acolyte, {HOUND}"})
    assert t.offers("Dematerialization") and not t.offers("Dematerialization", HOUND)


@pytest.mark.rule("NM-05", "TER2-02")
def test_catnapping_takes_it_to_the_moon_which_is_a_gate():
    t = packs({XAX: f"BB: Bastet | CC: {HOUND} | Gate"}, BB=only("BB", "Catnapping"))
    assert t.answer("BB", "Catnapping").units("CC", MOON) == {HOUND: 1}


def test_example_a_lone_hound_ignores_three_kills():
    assert attacked([6, 6, 6]).units("CC", METHANE) == {HOUND: 1}


@pytest.mark.parametrize(("areas", "left"), [({}, {}), ({XAX: "Gate"}, {HOUND: 1})])
def test_example_a_pain_into_an_area_with_no_gate_eliminates_it(areas, left):
    t = attacked([6, 4], areas=areas).answer("CC", XAX)
    assert (t.units("CC", XAX), t.pool("CC", HOUND)) == (left, 1 - len(left))
    line = f"Angles of Time: Crawling Chaos loses the Hound, as {XAX} has no Gate."
    assert (line in remarks(t)) == (not left)


@pytest.mark.parametrize("foe", ["GC: Starspawn", "YS: Hastur"])
def test_kills_fall_on_the_others_whoever_assigns_them(foe):
    assert attacked([6], f"{HOUND}, Acolyte", foe).units("CC", METHANE) == {HOUND: 1}


def test_it_can_be_the_loss_of_a_surrounded_side():
    t = attacked([4], areas=dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte"))
    assert t.pool("CC", HOUND) == 1


@pytest.mark.rule("NM-05")
def test_the_watcher_cannot_kill_it():
    t = packs({XAX: f"CC: {HOUND} | Gate, Watcher"}, dice=[*faces(4), *faces(12, kills=12)])
    assert t.answer("CC", "Battle").units("CC", XAX) == {HOUND: 1}


@pytest.mark.rule("NM-05")
def test_howled_away_from_its_gate_it_is_eliminated():
    t = attacked([], foe="WW: Wendigo", WW=only("WW", "Howl"))
    assert play(t, f"WW: Howl; CC: {XAX}").pool("CC", HOUND) == 1


@pytest.mark.rule("TER2-02")
def test_dread_curse_kills_it():
    curse = "Dread Curse of Azathoth"
    areas = {POLAR: "OW: Abomination", XAX: f"CC: {HOUND} | Gate"}
    t = packs(areas, OW=only("OW", curse), dice=[6]).answer("OW", curse)
    assert f"{HOUND} is Killed" in t.log


@pytest.mark.parametrize(
    ("code", "forces", "sheet", "words"),
    [
        ("OW", "Abomination", only("OW"), ("The Beyond One", POLAR)),
        ("SL", "Wizard", only("SL", "Cursed Slumber"), ("Cursed Slumber",)),
        ("TT", "Proto-Shoggoth", {"start": XAX}, ("Remove Gate",)),
    ],
)
def test_it_is_eliminated_when_its_gate_goes(code, forces, sheet, words):
    t = packs({XAX: f"{code}: Gate, Acolyte, {forces} | CC: {HOUND}"}, **{code: sheet})
    assert t.pool("CC", HOUND) == 0 and t.answer(code, *words).pool("CC", HOUND) == 1


def test_it_outlives_the_swap_of_a_gate_by_traitors():
    areas = {XAX: f"DS: Chaos Gate, Acolyte, {HOUND}"}
    t = packs(areas, DS=only("DS", "Traitors!")).answer("DS", "Traitors!", "Cthulhu")
    assert (t.gate(XAX), t.units("DS", XAX)) == ("GC", {HOUND: 1})


@pytest.mark.rule("TER2-02")
def test_it_dies_with_yog_sothoth_if_he_was_its_gate():
    areas = {XAX: f"CC: Hunting Horror | OW: Yog-Sothoth, {HOUND}"}
    t = packs(areas, OW=only("OW"), dice=[6, *MISSES]).answer("CC", "Battle")
    assert t.units("OW", XAX) == {}


@pytest.mark.rule("CW2-02")
def test_with_two_players_its_loss_pays_four_doom():
    assert attacked([4], seats="GC CC").answer("CC", XAX)["GC"].doom == 4


def test_its_card_frees_no_other_unit_that_cannot_move():
    t = packs({XAX: "CC: Byatis, Acolyte"}, CC={"cards": [HOUND]})
    assert t.offers("Move Acolyte") and not t.offers("Move Byatis")
