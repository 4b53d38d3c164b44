import pytest

from game.core.questions import Standing
from game.wars.model.events import BattleDeclared
from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.tangles import follow_orders, holding
from tests.wars.scenario import (
    EMPTINESS,
    KNATH,
    METHANE,
    OVERLOOK,
    POLAR,
    STEPPES,
    TOXIN,
    WEST_SLIME,
    XAX,
)
from tests.wars.stories import MISSES, cost, move, targets
from tests.wars.telling import remark

BUG = "Insects from Shaggai"
ASK = "Ask leave to Capture"


def infested(forces, areas=None, books=None, **keys):
    """These units are in the Methane Sea. Each faction has just the books named for it."""
    codes = [part.strip()[:2] for part in forces.split("|") if ":" in part]
    sheets = {code: holding(code, *(books or {}).get(code, ())) for code in codes}
    return packs({METHANE: forces, **(areas or {})}, **sheets | keys)


def sides(t):
    """The owners of the units that were lined up for the last Battle."""
    battle = t.events(BattleDeclared)[-1]
    return [
        " ".join(sorted(t.called(t.state.units[unit].owner) for unit in side))
        for side in (battle.attackers, battle.defenders)
    ]


@pytest.mark.rule("NM-21")
def test_the_free_one_goes_in_any_area_and_the_others_to_a_gate_for_two():
    t = packs({XAX: "CC: Acolyte"}, CC={"doom": 2}, BB=holding("BB"), phase="doom-turn")
    assert targets(t, f"Buy {BUG}") == {t.game.where(area) for area in t.game.on_map}
    t.answer("CC", f"Buy {BUG}", POLAR)
    assert (t.units("CC", POLAR), t.pool("CC", BUG), t["CC"].doom) == ({BUG: 1}, 2, 0)
    t = packs({XAX: f"CC: Gate, Acolyte, {BUG}"})
    assert (targets(t, f"Summon {BUG}"), cost(t, f"Summon {BUG}")) == ({XAX}, 2)


@pytest.mark.rule("NM-21")
def test_example_three_of_four_acolytes_fight_for_crawling_chaos():
    t = infested(f"CC: {BUG}, Nyarlathotep | GC: Gate, 4 Acolytes", dice=MISSES)
    t.answer("CC", "Battle")
    assert (sides(t), t.dice_rolled) == (["CC CC GC GC GC", "GC"], {"CC": 12, "GC": 0})


@pytest.mark.rule("NM-21")
def test_only_acolytes_and_only_in_its_area():
    forces = f"CC: {BUG} | TT: Acolyte, High Priest, Brain Cylinder, Proto-Shoggoth"
    t = infested(forces, {XAX: "TT: Acolyte"})
    obeying = [unit for unit in t.state.units if t.game.commander(unit) != unit.owner]
    assert [(unit.name, unit.place) for unit in obeying] == [("Acolyte", t.place(METHANE))]


@pytest.mark.rule("NM-21")
def test_only_the_holder_moves_them_and_one_that_leaves_is_free():
    forces = f"BG: {BUG} | GC: 2 Acolytes"
    assert not infested(forces, turn="GC").offers("Move")
    t = move(infested(forces), "BG", ("Great Cthulhu's Acolyte", METHANE, XAX))
    assert (t["BG"].power, t["GC"].power, t.units("GC", XAX)) == (7, 8, {"Acolyte": 1})
    assert {move.chip.place for move in t.under("Move")} == {t.place(XAX)}


def test_the_log_says_whose_acolyte_was_moved():
    steps = (BUG, METHANE, KNATH), ("Great Cthulhu's Acolyte", METHANE, XAX)
    t = move(infested(f"BG: {BUG} | GC: 2 Acolytes"), "BG", *steps)
    line = f"Move: Black Goat leads Great Cthulhu's Acolyte to {XAX}."
    assert (remark(t, line)[2:], t.log.count("leads")) == (([XAX], ["GC"]), 1)


@pytest.mark.rule("NM-21")
def test_one_that_moves_with_the_insect_is_still_its_host():
    steps = (BUG, METHANE, XAX), ("Great Cthulhu's Acolyte", METHANE, XAX)
    t = move(infested(f"BG: {BUG} | GC: Acolyte"), "BG", *steps)
    assert (t.asked, t.offers("Move")) == ("GC", False)


@pytest.mark.rule("NM-21", "NM-22")
def test_the_one_on_the_gate_is_free_until_it_steps_off():
    t = infested(f"GC: Gate, Acolyte | CC: {BUG}")
    assert t.offers("Move Acolyte")
    t.answer("GC", "Abandon Gate")
    assert not t.offers("Move") and not t.offers("Control Gate")


@pytest.mark.rule("NM-22")
def test_they_take_and_build_no_gate_for_either_player():
    areas = {XAX: f"GC: Acolyte | CC: {BUG}"}
    for turn in ("GC", "CC"):
        t = infested(f"GC: Acolyte | CC: {BUG} | Gate", areas, turn=turn)
        assert (t.gate(METHANE), t.offers("Build Gate")) == ("abandoned", False)


@pytest.mark.rule("NM-21")
def test_in_other_phases_they_are_wholly_their_owners():
    t = infested(f"AN: 3 Acolytes | CC: {BUG}", phase="gather")
    assert (t.gathered("AN"), t.gathered("CC")) == (3, 0)
    t.until("AN", "doom").answer("AN", "Dematerialization", XAX)
    assert t.answer("AN", "Done").units("AN", XAX) == {"Acolyte": 1}


@pytest.mark.rule("NM-21")
def test_with_only_hosts_there_is_nobody_to_fight():
    forces = f"CC: {BUG}, Flying Polyp | GC: Acolyte | BG: Dark Young"
    assert [move.rival for move in infested(forces).under("Battle")] == [2]
    assert [move.rival for move in infested(forces, turn="BG").under("Battle")] == [0]


@pytest.mark.rule("NM-21")
def test_they_fight_for_the_holder_against_anybody_and_never_for_their_owner():
    forces = f"BG: Dark Young | CC: {BUG} | GC: Acolyte, Deep One"
    t = infested(forces, dice=MISSES).answer("BG", "Battle Crawling Chaos")
    assert sides(t) == ["BG", "CC GC"]
    assert sides(infested(forces, dice=MISSES).answer("BG", "Battle Great")) == ["BG", "GC"]


@pytest.mark.rule("NM-21")
def test_they_gain_from_nobodys_frenzy():
    frenzy = {"BG": ["Frenzy"]}
    t = infested(f"BG: {BUG}, Acolyte | GC: 2 Acolytes, Deep One", books=frenzy)
    assert t.moves("Battle")[0].amounts == (1, 1)
    t = infested(f"BG: Gate, 3 Acolytes | GC: {BUG}", books=frenzy)
    assert t.moves("Battle")[0].amounts == (1, 0)


@pytest.mark.rule("NM-21")
def test_the_holder_can_neither_absorb_nor_promote_them():
    t = infested(f"GC: {BUG}, Shoggoth | CC: Acolyte, Nightgaunt", books={"GC": ["Absorb"]})
    assert [t.game.state.units[m.unit].name for m in t.answer("GC", "Battle").under("Absorb")] == [
        BUG
    ]
    books = {"OW": ["The Million Favored Ones"]}
    t = infested(f"OW: {BUG}, Mutant | CC: Acolyte, Nightgaunt", books=books, dice=MISSES)
    assert t.answer("OW", "Battle").labels == ["Promote Mutant", "Done"]


@pytest.mark.rule("NM-21")
def test_martyrdom_does_not_spare_them():
    forces = f"GC: Starspawn, Acolyte | TT: {BUG}, High Priest"
    t = infested(forces, books={"TT": ["Martyrdom"]}, dice=[6, 6, 6])
    t.answer("GC", "Battle").answer("TT", XAX)
    assert (t.units("GC", METHANE), t.units("TT", XAX)) == ({"Starspawn": 1}, {BUG: 1})


@pytest.mark.rule("NM-21")
def test_the_holders_arctic_wind_does_not_carry_them():
    forces = f"WW: Ithaqua, {BUG} | GC: Acolyte"
    t = infested(forces, books={"WW": ["Arctic Wind"]}).answer("WW", "Move Ithaqua", XAX)
    assert [move.chip.owner for move in t.under("Take along")] == [t.seat("WW")]


@pytest.mark.rule("NM-22")
@pytest.mark.parametrize(
    ("own", "book", "script"),
    [
        ("GC: Cthulhu", "Submerge", "GC: Submerge"),
        ("WW: Ithaqua", "Arctic Wind", f"WW: Move Ithaqua + {XAX}; WW: Done"),
        ("TT: Ubbo-Sathla", "Idolatry", f"TT: Idolatry + {XAX}"),
        ("SL: Tsathoggua", "Undimensioned", f"SL: Undimensioned; SL: Tsathoggua + {XAX}; SL: Done"),
    ],
)
def test_their_owners_movement_like_abilities_leave_them_behind(own, book, script):
    code = own[:2]
    areas, rival = {XAX: f"{code}: Acolyte"}, holding("CC", start=XAX)
    t = infested(f"{own}, Acolyte | CC: {BUG}", areas, {code: [book]}, CC=rival)
    for step in script.split("; "):
        assert not t.offers(f"Acolyte in {METHANE} to {XAX}")
        play(t, step)
    assert (t.units(code, METHANE), t.asked) == ({"Acolyte": 1}, "CC")


@pytest.mark.rule("NM-21")
def test_their_owner_may_still_target_them():
    t = infested(f"GC: Acolyte | CC: {BUG}", books={"GC": ["Devolve"]}, turn="CC", reactions=True)
    play(t, "CC: Recruit; GC: Devolve")
    assert t.units("GC", METHANE) == {"Deep One": 1}


@pytest.mark.rule("NM-22")
def test_sides_are_fixed_although_the_insect_is_devoured():
    t = infested(f"GC: Cthulhu, Acolyte | CC: {BUG}", dice=[6, *MISSES])
    play(t, f"GC: Battle; GC: Devour; CC: {BUG}")
    assert (t.dice_rolled["GC"], t.units("GC", METHANE)) == (6, {"Cthulhu": 1})


@pytest.mark.rule("NM-22")
def test_the_holder_assigns_their_results_and_retreats_them_away_from_the_opponent():
    forces = f"GC: Shoggoth, 2 Acolytes | CC: {BUG}"
    t = infested(forces, {KNATH: "GC: Deep One"}, dice=[6, 4])
    play(t, "GC: Battle; CC: Acolyte; CC: Acolyte")
    assert (t.asked, set(t.labels)) == ("CC", {XAX, EMPTINESS})
    t.answer("CC", XAX)
    assert (t.units("GC", XAX), t.pool("GC", "Acolyte")) == ({"Acolyte": 1}, 5)


@pytest.mark.rule("NM-22")
def test_their_loss_is_their_owners_for_passion_even_by_his_own_dice():
    passion = {"YS": ["Passion"]}
    t = infested(f"YS: Byakhee, Acolyte | CC: {BUG}", books=passion, dice=[6, 1])
    assert play(t, "YS: Battle; CC: Acolyte")["YS"].power == 8
    t = infested(f"GC: Deep One, Acolyte | YS: {BUG}", books=passion, dice=[6])
    assert play(t, "GC: Battle; YS: Acolyte")["YS"].power == 8


@pytest.mark.rule("NM-22")
@pytest.mark.parametrize(("holder", "owner"), [("CC", "OW"), ("OW", "CC")])
def test_opener_loses_a_unit_in_a_battle_only_if_it_is_his(holder, owner):
    forces = f"GC: Deep One | {holder}: {BUG} | {owner}: Acolyte"
    t = infested(forces, OW={}, dice=[6])
    play(t, f"GC: Battle; {holder}: Acolyte")
    assert ("lose-a-unit" in t["OW"].met) == (owner == "OW")


@pytest.mark.rule("NM-22")
def test_with_two_players_a_lost_host_pays_the_holder():
    t = infested(f"GC: Deep One, Acolyte | CC: {BUG}", seats="GC CC", dice=[6])
    play(t, "GC: Battle; CC: Acolyte")
    assert (t["GC"].doom, t["CC"].doom) == (0, 1)


@pytest.mark.rule("NM-22")
def test_predator_and_dust_to_dust_do_not_count_them_as_the_holders_losses():
    forces = f"BB: Cat from Uranus, Quachil Uttaus | CC: {BUG} | GC: Acolyte"
    t = infested(forces, {XAX: "CC: Acolyte"}, {"BB": ["Predator"]}, dice=[6, *MISSES])
    play(t, "BB: Battle; CC: Acolyte")
    assert (t.topic, t["BB"].signs, t.pool("GC", "Acolyte")) == ("action", [], 6)


@pytest.mark.rule("NM-21")
def test_against_the_watcher_they_fight_once_for_the_holder():
    areas, marks = {XAX: "Watcher"}, {"Watcher": 1}
    t = infested(f"CC: {BUG} | GC: Acolyte", areas, marks=marks, phase="before-turns", dice=[6])
    t.answer("CC", "Acolyte")
    assert (t.units("GC", METHANE), t.log.count("Watcher rolls")) == ({}, 1)


@pytest.mark.rule("NM-21")
def test_they_join_an_attack_on_uncontrolled_slimes():
    t = infested(f"CC: {BUG}, Flying Polyp | GC: Acolyte | Slime Mold", dice=[1, 6, 1])
    play(t, "CC: Battle; CC: Acolyte")
    assert t.units("GC", METHANE) == {}


@pytest.mark.rule("NM-21")
def test_a_host_carries_nobodys_cylinders_and_a_mummy_neither_moves_nor_fights():
    t = infested(f"BG: {BUG}, Brain Cylinder | GC: Acolyte, Brain Cylinder")
    assert not t.answer("BG", "Move Great Cthulhu's Acolyte", XAX).offers("Take along")
    t = infested(f"BG: {BUG}, Dark Young | GC: dormant Acolyte, Deep One", dice=MISSES)
    assert not t.offers("Move Great Cthulhu's")
    assert sides(t.answer("BG", "Battle")) == ["BG BG", "GC"]


@pytest.mark.rule("NM-05", "NM-22")
def test_earth_cats_are_hosts_and_neither_protect_nor_capture():
    forces = f"BB: Earth Cat, Brain Cylinder | CC: {BUG}, Acolyte | GC: Deep One | YS: High Priest"
    keys = {"options": {"high_priests": "on"}}
    assert not infested(forces, **keys).offers("Capture")
    assert infested(forces, turn="GC", **keys).offers("Capture from Bubastis")
    t = infested(forces, turn="CC", **keys)
    assert t.offers("Move Bubastis' Earth Cat") and not t.offers("to Moon")


@pytest.mark.rule("NM-05")
def test_bubastis_cannot_take_a_host_to_the_moon_by_move_pain_or_howl():
    t = infested(f"BB: {BUG} | GC: Acolyte")
    assert t.offers(f"Move {BUG}", "Moon") and not t.offers("Acolyte", "to Moon")
    forces, around = f"WW: Wendigo, Acolyte | BB: {BUG}", {XAX, KNATH, EMPTINESS}
    t = play(infested(forces, dice=[4]), "WW: Battle; BB: Acolyte")
    assert set(t.labels) == around
    t = play(infested(forces, books={"WW": ["Howl"]}), "WW: Battle; WW: Howl; BB: Acolyte")
    assert set(t.labels) == around


@pytest.mark.rule("NM-21")
def test_anybody_else_captures_them_freely_and_the_insect_is_no_guard():
    t = infested(f"BG: Ghoul | CC: {BUG} | GC: Acolyte").answer("BG", "Capture from Great")
    assert t.units("GC", METHANE) == {}


@pytest.mark.rule("NM-21")
def test_their_owner_cannot_capture_them():
    assert not infested(f"GC: Cthulhu, Acolyte | CC: {BUG}").offers("Capture")


@pytest.mark.rule("NM-21", "NM-22")
def test_with_leave_the_holder_captures_one():
    t = infested(f"CC: {BUG} | GC: 2 Acolytes")
    assert not t.under("Capture")
    t.answer("CC", f"{ASK} from Great Cthulhu in {METHANE}")
    assert t.decision.prompt == f"let Crawling Chaos Capture your Acolyte in {METHANE}?"
    t.answer("GC", "Mind Parasite")
    line = f"Mind Parasite: Great Cthulhu lets Crawling Chaos Capture in {METHANE}."
    assert remark(t, line) == ("GC", "mind-parasite", [METHANE], [])
    t.answer("CC", "Capture from")
    assert (t["CC"].power, t.units("GC", METHANE)) == (7, {"Acolyte": 1})


@pytest.mark.rule("NM-22")
def test_a_refusal_is_free_and_holds_for_that_turn_owner_and_area():
    t = infested(f"CC: {BUG} | GC: Acolyte | BG: Acolyte", {XAX: f"CC: {BUG} | GC: Acolyte"})
    play(t, f"CC: {ASK} + Great + {METHANE}; GC: No")
    assert (t["CC"].power, t.under("Capture"), len(t.matching(ASK))) == (8, [], 2)
    assert remark(t, "Mind Parasite: Great Cthulhu refuses leave to Capture.")[2] == [METHANE]
    play(t, f"CC: Recruit + {XAX}; GC: Pass; BG: Pass")
    assert len(t.matching(ASK)) == 3


@pytest.mark.rule("NM-22")
def test_leave_is_for_one_capture_and_does_not_outlast_the_turn():
    t = infested(f"CC: {BUG}, 2 Nyogthas | GC: 2 Acolytes")
    play(t, f"CC: {ASK}; GC: Mind Parasite; CC: Capture from")
    assert (t.asked, t.units("GC", METHANE)) == ("GC", {"Acolyte": 1})
    t = infested(f"CC: {BUG} | GC: Acolyte")
    play(t, f"CC: {ASK}; GC: Mind Parasite; CC: Recruit; GC: Pass; BG: Pass")
    assert t.offers(ASK) and not t.under("Capture")


@pytest.mark.rule("NM-22")
@pytest.mark.parametrize("others", ["GC: Acolyte, Deep One", "GC: Deep One", "BB: Earth Cat"])
def test_leave_is_not_asked_for_what_could_not_be_captured(others):
    assert not infested(f"CC: {BUG} | {others}").offers(ASK)


@pytest.mark.rule("NM-22")
def test_leave_is_asked_only_while_the_holder_has_an_action_left():
    t = infested(f"CC: {BUG}, Flying Polyp | GC: Acolyte | BG: Ghoul", reactions=True)
    assert (t.answer("CC", "Recruit").asked, t.offers(ASK)) == ("CC", False)
    t = infested(
        f"YS: {BUG} | GC: Acolyte", {POLAR: "YS: King in Yellow"}, {"YS": ["The Screaming Dead"]}
    )
    assert t.answer("YS", "The Screaming Dead", TOXIN).offers(ASK)


@pytest.mark.rule("NM-22")
def test_with_another_cultist_there_the_owner_gives_leave_by_picking_the_host():
    t = infested(f"CC: {BUG} | GC: Gate, 2 Acolytes")
    assert not t.offers(ASK)
    assert t.answer("CC", "Capture").labels == ["Acolyte on the Gate", "Acolyte"]


@pytest.mark.rule("NM-21")
@pytest.mark.parametrize(("holder", "may"), [("SL", False), ("GC", True)])
def test_capture_monster_is_no_way_round_the_owners_leave(holder, may):
    forces = f"SL: Tsathoggua | {holder}: {BUG} | BB: Earth Cat"
    t = infested(forces, books={"SL": ["Capture Monster"]})
    assert t.offers("Capture Monster, from Bubastis") == may


@pytest.mark.parametrize(
    ("forces", "standing"),
    [("GC: Acolyte", Standing.ROUTINE), ("GC: Gate, Acolyte", Standing.PRESSING)],
)
def test_devolve_does_not_press_for_a_capture_that_needs_leave(forces, standing):
    t = infested(f"CC: {BUG} | {forces}", books={"GC": ["Devolve"]}, reactions=True)
    assert (t.answer("CC", "Recruit").asked, t.question.standing) == ("GC", standing)


def test_the_holder_is_never_stopped_to_ask_leave():
    t = infested(f"GC: Acolyte | CC: {BUG}", {STEPPES: "GC: Deep One"}, reactions=True)
    follow_orders(t.answer("GC", "Recruit", STEPPES))
    assert (t.asked, t.topic) == ("CC", "action")
    assert follow_orders(t.answer("CC", "Recruit")).asked == "BG"


@pytest.mark.rule("NM-03", "NM-21", "TT-41")
def test_otherworld_alliances_strengthens_the_insect_and_not_its_hosts():
    areas = {XAX: f"TT: {BUG} | GC: Gate, 3 Acolytes"}
    assert packs(areas, TT={"books": ["Otherworld Alliances"]}).moves("Battle")[0].amounts == (1, 0)


@pytest.mark.rule("YUG-51")
def test_the_card_opens_no_area_that_is_closed_to_its_holders_move():
    t = infested(
        f"GC: {BUG}", {OVERLOOK: "GC: Gate, Acolyte", WEST_SLIME: "GC: Acolyte, Slime Mold"}
    )
    assert t.offers("Move Acolyte", f"to {OVERLOOK}") and not t.offers(
        "Slime Mold", f"to {OVERLOOK}"
    )
