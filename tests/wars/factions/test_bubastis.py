import pytest

from game.core.errors import SetupError
from game.wars.game import Wars
from tests.wars.factions.sheets import play
from tests.wars.scenario import (
    BADLANDS,
    KNATH,
    LAB,
    METHANE,
    OVERLOOK,
    POLAR,
    WEST_SLIME,
    XAX,
    new_table,
    table,
)
from tests.wars.stories import MISSES, cost, faces, move, targets

MOON, CAT, CYLINDER = "Moon", "Earth Cat", "Brain Cylinder"
MARS, SATURN, URANUS = "Cat from Mars", "Cat from Saturn", "Cat from Uranus"
ATTENTION, NEUTRALS, ALL = "Requires Attention", {"neutrals": "on"}, {"books": 6}


def cats(areas=None, *books, **keys):
    """One Earth Cat stays on the Moon, so that the position meets no requirement."""
    keys.setdefault("BB", {"books": list(books)})
    return table({**(areas or {}), MOON: f"BB: {CAT}{keys.pop('moon', '')}"}, **keys)


def reachable(t, unit):
    return {t.game.where(move.area) for move in t.moves(f"Move {unit} in ")}


@pytest.mark.rule("BB-01")
def test_it_starts_on_a_moon_that_exists_only_for_it():
    t = new_table("BB GC CC")
    assert (t.units("BB", MOON), t["BB"].power, t["BB"].start) == ({CAT: 6}, 8, t.place(MOON))
    assert len(t.game.areas) == len(new_table("BG GC CC").game.areas) + 1


@pytest.mark.rule("BB-02", "BB-03", "BB-04")
@pytest.mark.parametrize(("option", "power"), [("on", 11), ("off", 10)])
def test_cat_income(option, power):
    areas = {XAX: f"BB: 5 {CAT}s, {MARS}, Bastet, Dhole"}
    options = {"high_priests": option, **NEUTRALS}
    t = cats(areas, BB={"captives": "CC: Acolyte"}, options=options, phase="gather")
    assert t.gathered("BB") == power


@pytest.mark.rule("BB-04", "BB-44")
def test_the_moon_is_its_gate_even_when_enemies_hold_the_ground():
    areas = {XAX: f"BB: {MARS}", MOON: "CC: Acolyte"}
    t = table(areas, BB=ALL)
    assert (targets(t, f"Summon {CAT}"), t.offers("Recruit")) == ({MOON}, False)
    assert table(areas, BB=ALL, phase="doom")["BB"].doom == 1


@pytest.mark.rule("BB-05")
def test_no_gate_or_enemy_web_comes_to_the_moon():
    t = cats(moon=" | DS: Acolyte, Atlach-Nacha", DS=ALL, turn="DS", options=NEUTRALS)
    assert MOON not in targets(t, "Chaos Gate")
    assert not t.offers("Build Gate") and not t.offers("Spinnerets")
    assert cats(moon=", Atlach-Nacha", options=NEUTRALS).offers("Spinnerets")


@pytest.mark.rule("BB-06", "BB-07")
def test_anybody_moves_down_but_only_bubastis_up():
    t = cats({XAX: "BB: Dhole"}, options=NEUTRALS)
    assert (len(reachable(t, CAT)), MOON in reachable(t, "Dhole")) == (22, True)
    assert WEST_SLIME not in reachable(t, "Dhole")
    t = cats({XAX: "CC: Nightgaunt"}, moon=" | CC: Acolyte")
    assert (MOON in reachable(t, "Nightgaunt"), len(reachable(t, "Acolyte"))) == (False, 22)


@pytest.mark.rule("BB-07", "BB-08", "BB-10")
def test_abilities_that_are_no_move_reach_the_moon_and_its_earth_cats():
    assert MOON in targets(cats({"Submerged": "GC: Cthulhu"}, GC=ALL), "Surface")
    t = cats({XAX: "GC: Deep One"}, GC={"books": ["Dreams"]}).answer("GC", "Dreams")
    assert (t.units("GC", MOON), t.units("BB", MOON)) == ({"Acolyte": 1}, {})
    t = table({XAX: f"BB: {CAT}"}, seats="DS BB CC", BB=ALL)
    assert MOON in targets(t, "Psychosis") & targets(t, "Recruit Acolyte")


@pytest.mark.rule("BB-09")
@pytest.mark.parametrize(("squatter", "is_open"), [("", True), (" | GC: Acolyte", False)])
def test_a_pained_cat_may_go_to_the_moon_unless_its_opponent_is_there(squatter, is_open):
    t = cats({XAX: f"GC: Deep One | BB: {CAT}"}, moon=squatter, dice=[4]).answer("GC", "Battle")
    assert (t.asked, t.offers(MOON)) == ("BB", is_open)


@pytest.mark.rule("BB-11")
def test_earth_cats_capture_and_are_never_captured_nor_hold_gates():
    t = cats({XAX: f"BB: {CAT} | CC: Acolyte", POLAR: f"BB: {CAT} | Gate"})
    assert (t.offers("Capture"), t.offers("Build"), t.gate(POLAR)) == (True, False, "abandoned")
    assert not cats({XAX: f"GC: Cthulhu | BB: {CAT}"}).offers("Capture")


@pytest.mark.rule("BB-12", "IGO-18")
def test_the_cards_treat_an_earth_cat_as_an_acolyte_but_for_capture():
    t = cats({XAX: f"CC: Great Race of Yith, Ghatanothoa | BB: 2 {CAT}s"}, options=NEUTRALS)
    assert not t.offers("Capture") and t.offers("Battle", "6 dice")
    assert t.answer("CC", "Mummify").until("BB", "doom").gathered("BB") == 3
    sheet = {**ALL, "cards": ["The Innsmouth Look"]}
    t = cats({XAX: "BB: Father Dagon"}, BB=sheet, options=NEUTRALS, phase="doom-turn")
    assert (t.answer("BB", "Innsmouth")["BB"].power, t.pool("BB", CAT)) == (14, 5)


@pytest.mark.rule("BB-13", "BB-22", "BB-42")
def test_bastet_needs_all_four_kinds_and_an_area_without_enemies():
    areas = {
        XAX: f"BB: {MARS}, {SATURN}",
        KNATH: "CC: Acolyte",
        LAB: "Watcher",
        POLAR: "Slime Mold",
    }
    assert not cats(areas).offers("Awaken")
    t = cats(areas, moon=f", {URANUS}")
    assert targets(t, "Awaken Bastet") & {MOON, *areas} == {MOON, XAX, POLAR}
    t.answer("BB", "Awaken", POLAR)
    assert (t["BB"].power, t["BB"].met) == (2, ["bastet"])


@pytest.mark.rule("BB-14", "BB-15", "BB-16")
def test_bastet_captures_as_a_god_but_cannot_start_a_battle():
    t = cats({XAX: "BB: Bastet | GC: Starspawn, Acolyte"})
    assert (t.offers("Capture"), t.offers("Battle")) == (True, False)
    t = cats({XAX: "OW: Yog-Sothoth | BB: Bastet"}, OW=ALL)
    assert t.offers("Battle", "2 dice against 0")


@pytest.mark.rule("BB-17")
def test_bastet_alone_adds_a_kill_and_cancels_one():
    t = cats({XAX: "GC: Shoggoth | BB: Bastet"}, dice=[6, 1]).answer("GC", "Battle")
    assert (t.units("GC", XAX), t.units("BB", XAX)) == ({}, {"Bastet": 1})


@pytest.mark.rule("BB-18")
@pytest.mark.parametrize(
    ("enemies", "signs"),
    [
        ("CC: Acolyte | Gate", 0),
        ("CC: Gate, Acolyte", 1),
        pytest.param("CC: Acolyte | Watcher", 2, marks=pytest.mark.rule("BB-42")),
        pytest.param("CC: Brain Cylinder, Bokrug", 2, marks=pytest.mark.rule("BB-43")),
        ("CC: Acolyte | OW: Yog-Sothoth", 3),
    ],
)
def test_requires_attention(enemies, signs):
    t = cats({XAX: f"BB: Bastet | {enemies}"}, options=NEUTRALS, phase="doom-turn", OW=ALL)
    t.answer("BB", ATTENTION)
    assert (t["BB"].doom, len(t["BB"].signs), t["BB"].power, t.state.rituals) == (4, signs, 3, 1)


@pytest.mark.rule("BB-14", "BB-18", "BB-19")
def test_an_ordinary_ritual_gives_no_sign_and_only_one_ritual_is_allowed():
    assert not cats({XAX: "BB: Bastet | CC: Nightgaunt"}, phase="doom-turn").offers(ATTENTION)
    t = cats({XAX: "BB: Bastet | CC: Acolyte"}, phase="doom-turn", BB={"power": 20})
    t.answer("BB", "Ritual")
    assert (t["BB"].doom, t["BB"].signs, t.asked) == (1, [], "CC")


@pytest.mark.rule("BB-04", "BB-18", "BB-28")
def test_a_full_doom_phase():
    areas = {XAX: f"BB: Bastet, 2 {CAT}s, {MARS}, {SATURN} | GC: Gate, Acolyte, Cthulhu"}
    t = cats(areas, "Ailurophobia", phase="doom").answer("BB", ATTENTION)
    assert (t["BB"].doom, len(t["BB"].signs), t["BB"].power) == (8, 3, 3)


@pytest.mark.rule("BB-28", "BB-39", "BB-42")
def test_ailurophobia_ignores_the_moon_cylinders_and_what_is_nobodys():
    areas = {XAX: f"BB: {MARS} | Watcher | Slime Mold", POLAR: f"BB: {CYLINDER} | CC: Acolyte"}
    assert cats(areas, "Ailurophobia", moon=" | CC: Acolyte", phase="doom-turn")["BB"].doom == 0


@pytest.mark.rule("BB-20", "BB-21")
def test_paying_two_and_emptying_the_moon():
    t = cats().answer("BB", "Pay for")
    assert (t["BB"].met, t["BB"].power) == (["pay-two"], 6)
    assert move(cats(moon=f", {MARS}"), "BB", (CAT, MOON, XAX))["BB"].met == ["empty-moon"]


@pytest.mark.rule("BB-24")
@pytest.mark.parametrize(
    ("visitor", "sultan", "power"),
    [
        pytest.param(MARS, METHANE, 11, marks=pytest.mark.rule("BB-23")),
        (MARS, "", 8),
        ("Bastet", METHANE, 8),
    ],
)
def test_a_cat_in_every_enemy_start_area(visitor, sultan, power):
    areas = {METHANE: f"BB: {CAT}", BADLANDS: f"BB: {visitor}"}
    t = cats(areas, seats="BB CC BG DS", DS={"start": sultan})
    assert (t["BB"].power, t["BB"].met) == (power, ["start-areas"] * (power > 8))


@pytest.mark.rule("BB-25")
def test_one_battle_can_meet_both_requirements_for_lost_cats():
    t = cats({XAX: f"CC: Hunting Horror | BB: {SATURN}, {URANUS}"}, dice=[6, 6, *MISSES])
    assert t.answer("CC", "Battle")["BB"].met == ["lose-mars-or-saturn", "lose-uranus"]


@pytest.mark.rule("BB-26")
def test_a_captured_cat_is_lost():
    t = cats({XAX: f"SL: Tsathoggua | BB: {URANUS}"}, SL={"books": ["Capture Monster"]})
    assert t.answer("SL", "Capture Monster")["BB"].met == ["lose-uranus"]


@pytest.mark.rule("BB-27", "BB-39", "BB-44")
def test_catabolism_recruits_cats_beside_earth_cats_only():
    areas = {XAX: f"BB: {CAT}", POLAR: f"BB: {MARS}, {CYLINDER}"}
    t = cats(areas, BB={"books": ["Catabolism"], "cards": ["Dhole"]}, options=NEUTRALS)
    assert targets(t, f"Recruit {URANUS}") == targets(t, f"Recruit {CAT}") == {XAX, MOON}
    assert (cost(t, f"Recruit {URANUS} in {XAX}"), t.offers("Recruit Dhole")) == (4, False)


@pytest.mark.rule("BB-29", "BB-30", "BB-31", "BB-40")
def test_catnapping_and_the_fare_home():
    areas = {
        XAX: "BB: Bastet | GC: Gate, 2 Acolytes, Cthulhu, Brain Cylinder | CC: Acolyte | Watcher"
    }
    t = cats(areas, BB={"books": ["Catnapping"], "power": 1}).answer("BB", "Catnapping")
    assert t.labels == ["Great Cthulhu", "Crawling Chaos"]
    t.answer("BB", "Great Cthulhu").answer("BB", "Done")
    assert (t.units("GC", XAX), t.units("CC", XAX), t.gate(XAX)) == (
        {},
        {"Acolyte": 1},
        "abandoned",
    )
    for unit in ("Move Acolyte", "Move Acolyte", "Move Cthulhu", f"Take along {CYLINDER}"):
        t.answer("GC", f"{unit} in Moon to {KNATH}")
    assert (t["GC"].power, t["BB"].power) == (5, 3)
    assert not cats(None, "Catnapping", moon=", Bastet | CC: Acolyte").offers("Catnapping")


@pytest.mark.rule("BB-30")
def test_burrow_does_not_lessen_the_fare_and_a_retreat_pays_none():
    t = cats(None, "Catnapping", moon=" | SL: 2 Acolytes", SL={"books": ["Burrow"]}, turn="SL")
    move(t, "SL", ("Acolyte", MOON, XAX), ("Acolyte", MOON, XAX))
    assert (t["SL"].power, t["BB"].power) == (7, 10)
    t = cats(None, "Catnapping", moon=f", {MARS} | GC: Deep One", turn="GC", dice=[1, 4])
    assert t.answer("GC", "Battle").answer("GC", XAX)["BB"].power == 8


@pytest.mark.rule("BB-31", "TT-28")
def test_a_movement_ability_pays_its_printed_cost_once():
    t = cats(None, "Catnapping", moon=" | TT: 2 Acolytes", TT={"books": ["Idolatry"]}, turn="TT")
    t.answer("TT", "Idolatry", POLAR)
    t.answer("TT", "Acolyte")
    assert (t.units("TT", POLAR), t["BB"].power) == ({"Acolyte": 2}, 9)


@pytest.mark.rule("BB-17", "BB-32", "BB-34")
def test_zagazig_comes_before_bastet():
    t = cats({XAX: f"BB: Bastet, {MARS} | GC: 3 Deep Ones"}, "Zagazig", dice=[6, 4, 5, 6])
    t.answer("BB", "Battle").answer("BB", "Zagazig")
    assert "1 die: 1 Kill and 1 Pain" in t.log and "3 dice: 1 Kill and 1 Pain" in t.log


@pytest.mark.rule("BB-33")
@pytest.mark.parametrize(
    ("answer", "result"), [("Zagazig", "2 Kills and 0"), ("dice", "0 Kills and 2")]
)
def test_zagazig_is_optional_and_outlasts_its_cat(answer, result):
    t = cats({XAX: f"BB: {MARS}, {SATURN} | GC: Cthulhu"}, "Zagazig", dice=[4, 5, *MISSES])
    t.answer("BB", "Battle").answer("BB", answer).answer("GC", "Devour").answer("BB", MARS)
    assert f"2 dice: {result}" in t.log


@pytest.mark.rule("BB-45")
def test_demand_sacrifice_downgrades_after_zagazig():
    areas = {XAX: f"BB: {MARS}, {SATURN} | SL: Serpent Man", POLAR: "SL: Tsathoggua"}
    t = cats(areas, "Zagazig", SL={"books": ["Demand Sacrifice"]}, dice=[4, 5, 6, 4])
    t.answer("BB", "Battle").answer("BB", "Zagazig").answer("BB", "Pain")
    assert "3 dice: 0 Kills and 3 Pains" in t.log and "1 die: 1 Kill and 0 Pains" in t.log


@pytest.mark.rule("BB-35")
def test_savagery_arms_every_cat_from_saturn_in_defence_too():
    t = cats({XAX: f"GC: Deep One | BB: {SATURN}, {SATURN}"}, "Savagery", dice=MISSES)
    t.answer("GC", "Battle").answer("BB", "Savagery")
    assert (t.dice_rolled, t["BB"].power) == ({"GC": 1, "BB": 12}, 7)


@pytest.mark.rule("BB-36", "BB-37")
def test_a_dead_predator_still_takes_another_of_the_same_name():
    areas = {
        XAX: f"BB: {URANUS} | GC: Deep One",
        POLAR: "GC: Deep One, Shoggoth",
        "Submerged": "GC: Cthulhu, Deep One",
    }
    t = cats(areas, "Predator", moon=" | GC: Deep One", dice=[*faces(3, 1), 6])
    t.answer("BB", "Battle").answer("BB", "Deep One")
    assert t.labels == [f"Deep One in {POLAR}", "Deep One in Moon"]
    assert t.answer("GC", MOON).pool("GC", "Deep One") == 2


@pytest.mark.rule("BB-37")
def test_a_predator_devoured_before_the_roll_takes_nothing():
    areas = {XAX: f"BB: {URANUS}, {MARS} | GC: Cthulhu, Acolyte", POLAR: "GC: Acolyte"}
    t = cats(areas, "Predator", dice=[6, *MISSES]).answer("BB", "Battle").answer("GC", "Devour")
    t.answer("BB", URANUS).answer("GC", "Acolyte")
    assert t.topic == "book"


@pytest.mark.rule("BB-38", "BB-39", "YUG-16", "YUG-18")
def test_a_converted_cylinder_opens_the_laboratory_to_the_cats():
    quiet = {"power": 0}
    t = cats({LAB: f"BB: {CAT} | CC: Gate, {CYLINDER}"}, BB=ALL, CC=quiet, GC=quiet)
    assert not t.offers("Surgery")
    t.answer("BB", "Capture").answer("BB", "Convert")
    t.answer("BB", "Surgery", MOON).answer("BB", "Done")
    assert (t.gate(LAB), t.units("BB", MOON)) == ("BB", {CYLINDER: 1})
    assert targets(t, f"Summon {MARS}") == {MOON, LAB}


@pytest.mark.rule("BB-39", "YUG-18")
def test_its_cylinders_are_full_cultists():
    areas = {OVERLOOK: f"BB: Gate, {CYLINDER}", XAX: f"BB: {CYLINDER} | CC: Nightgaunt"}
    assert cats(areas).offers("Call Slime Mold") and cats(areas).offers("Build Gate")
    assert cats(areas, turn="CC").offers("Capture")
    assert cats(areas, phase="gather").gathered("BB") == 7


@pytest.mark.rule("BB-40", "BB-41", "YUG-100")
def test_bastet_and_the_watcher():
    dice = [4, 6, 5, *MISSES]
    t = cats({XAX: f"BB: Bastet, {MARS} | Watcher"}, "Zagazig", dice=dice)
    t.answer("BB", "Battle").answer("BB", "Zagazig").answer("BB", MARS).answer("BB", MOON)
    assert (t.state.marks["watcher"], t.units("BB", MOON)) == (10, {CAT: 1, "Bastet": 1})


@pytest.mark.rule("BB-43", "IGO-04", "TER-09")
def test_the_moon_serves_for_independents_and_terrors():
    assert targets(cats(moon=", Bastet", options=NEUTRALS), "Awaken Bokrug") == {MOON}
    t = cats(BB={"doom": 2}, options=NEUTRALS, phase="doom-turn")
    assert targets(t, "Buy Dhole") == {MOON}


@pytest.mark.rule("CW2-15")
def test_crawling_chaos_may_not_face_bubastis_alone():
    pair, trio = new_table("CC BB").game, new_table("CC BB GC").game
    Wars.check(trio.setup, trio.board)
    with pytest.raises(SetupError, match="no Cultist to Capture"):
        Wars.check(pair.setup, pair.board)


@pytest.mark.rule("BB-02")
def test_cats_earn_for_bubastis_alone():
    t = cats(options={"high_priests": "on"}, phase="gather")
    assert (t.gathered("BB"), t.gathered("GC")) == (2 + 1 + 1, 0)


@pytest.mark.rule("BB-17")
@pytest.mark.parametrize(
    ("forces", "results"), [("Bastet", "1 Kill and 1 Pain"), (CAT, "2 Kills and 1 Pain")]
)
def test_bastet_cancels_one_kill_only_and_only_in_her_own_battle(forces, results):
    t = cats({XAX: f"GC: Starspawn | BB: {forces}"}, dice=[6, 6, 4]).answer("GC", "Battle")
    assert f"3 dice: {results}" in t.log


@pytest.mark.rule("BB-18")
def test_the_moons_own_gate_earns_no_sign_for_attention():
    t = cats(moon=", Bastet | CC: Acolyte, Nightgaunt", phase="doom-turn").answer("BB", ATTENTION)
    assert (t["BB"].doom, len(t["BB"].signs)) == (4, 0)


@pytest.mark.rule("BB-19")
def test_after_a_ritual_requires_attention_is_off_the_menu():
    t = cats(BB={"doom": 2}, options=NEUTRALS, phase="doom-turn").answer("BB", "Ritual")
    assert (t.asked, t.topic) == ("BB", "doom")
    assert ATTENTION not in [t.game.caption(each.verb) for each in t.game.barred(t.question)]


@pytest.mark.rule("BB-25")
@pytest.mark.parametrize(
    ("cat", "met"), [(CAT, []), (MARS, ["lose-mars-or-saturn"]), (URANUS, ["lose-uranus"])]
)
def test_each_lost_cat_meets_its_own_requirement(cat, met):
    t = cats({XAX: f"CC: Flying Polyp | BB: {cat}"}, dice=[6, *MISSES])
    assert t.answer("CC", "Battle")["BB"].met == met


@pytest.mark.rule("BB-28")
def test_ailurophobia_pays_once_and_only_in_its_own_doom_turn():
    areas = {XAX: f"CC: Acolyte | BB: {MARS}"}
    t = cats(areas, "Ailurophobia", phase="doom-turn")
    assert (t.asked, t["BB"].doom) == ("CC", 0)
    assert t.answer("CC", "Done")["BB"].doom == 1
    assert t.answer("BB", "Ritual").until("BB", "action")["BB"].doom == 2


@pytest.mark.rule("BB-29")
def test_catnapping_may_take_every_faction_there():
    t = cats({XAX: "BB: Bastet | GC: Acolyte | CC: Acolyte"}, "Catnapping")
    play(t, "BB: Catnapping; BB: Crawling Chaos; BB: Great Cthulhu")
    assert [t.units(code, MOON) for code in ("GC", "CC")] == [{"Acolyte": 1}] * 2


@pytest.mark.rule("BB-30")
def test_there_is_no_fare_for_its_own_cats_or_for_a_move_elsewhere():
    assert (
        move(cats(None, "Catnapping", moon=f", {MARS}"), "BB", (MARS, MOON, XAX))["BB"].power == 7
    )
    t = cats({XAX: "GC: Acolyte"}, "Catnapping")
    assert move(t, "GC", ("Acolyte", XAX, KNATH))["BB"].power == 8


@pytest.mark.rule("BB-31")
def test_an_ability_that_begins_elsewhere_pays_no_fare():
    t = cats({XAX: "TT: Acolyte"}, "Catnapping", TT={"books": ["Idolatry"]})
    assert t.answer("TT", "Idolatry", METHANE)["BB"].power == 8


@pytest.mark.parametrize(
    "book",
    [
        pytest.param("Zagazig", marks=pytest.mark.rule("BB-32")),
        pytest.param("Savagery", marks=pytest.mark.rule("BB-35")),
    ],
)
def test_a_battle_book_needs_its_own_kind_of_cat(book):
    t = cats({XAX: f"BB: {URANUS} | CC: Acolyte"}, book, dice=MISSES)
    assert t.answer("BB", "Battle").dice_rolled == {"BB": 3, "CC": 0}


@pytest.mark.rule("BB-36")
def test_predator_names_only_what_the_enemy_has_another_of_and_may_be_declined():
    areas = {XAX: f"BB: {URANUS} | CC: Acolyte, Nightgaunt", POLAR: "CC: Acolyte, Flying Polyp"}
    t = cats(areas, "Predator", dice=[6, 6, 1]).answer("BB", "Battle")
    assert t.labels == ["Acolyte", "No"]
    assert t.answer("BB", "No").units("CC", POLAR) == {"Acolyte": 1, "Flying Polyp": 1}


@pytest.mark.rule("YUG-59")
def test_predator_does_nothing_against_what_nobody_commands():
    t = cats(
        {XAX: f"BB: {URANUS} | Slime Mold", POLAR: "Slime Mold"}, "Predator", dice=[6, *MISSES]
    )
    assert (t.answer("BB", "Battle").topic, t.units("", POLAR)) == ("action", {"Slime Mold": 1})
