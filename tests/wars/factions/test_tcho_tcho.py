import pytest
from msgspec import structs

from game.wars.game import Wars
from game.wars.model.state import UNKNOWN
from tests.wars.factions.sheets import only, play
from tests.wars.scenario import (
    AMMONIA,
    BADLANDS,
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    NITROGEN,
    OVERLOOK,
    OXYGEN,
    POLAR,
    STEPPES,
    WASTES,
    XAX,
    WarsScenario,
    new_table,
    table,
)
from tests.wars.stories import MISSES, cost, faces, targets

PRIEST, PROTO, UBBO = "High Priest", "Proto-Shoggoth", "Ubbo-Sathla"
TABLETS, NEUTRALS = "Tablets of the Gods", {"neutrals": "on"}
COMMON = ["Hierophants", "Soulless", "Terror"]
LENG = [*COMMON, "Dark Rituals", "Fulmination", "Surprise!"]
SARKOMAND = [*COMMON, "Doomsday", "Inerrant", "Otherworld Alliances"]


def owed(*books, **sheet):
    """A sheet that is about to take a spellbook."""
    slots = ["home-gate", "god-killed", "three-signs", "rival-ritual"]
    return {"books": list(books), "met": slots[: len(books) + 1], **sheet}


def growth(t):
    return t["TT"].marks["growth"]


@pytest.mark.rule("TT-01")
@pytest.mark.parametrize(
    ("option", "units"),
    [
        ("off", {"Acolyte": 6}),
        pytest.param("on", {"Acolyte": 5, PRIEST: 1}, marks=pytest.mark.rule("TT-02")),
    ],
)
def test_it_starts_at_a_free_glyph(option, units):
    t = new_table("TT GC CC", options={"high_priests": option})
    assert set(t.labels) == {BADLANDS, OXYGEN, WASTES, POLAR, AMMONIA}
    t.answer("TT", OXYGEN)
    assert (t.units("TT", OXYGEN), t.gate(OXYGEN), growth(t)) == (units, "TT", 0)


@pytest.mark.rule("TT-03")
def test_taking_one_of_windwalkers_areas_leaves_it_the_other():
    t = new_table("TT GC CC BG YS SL WW")
    assert set(t.labels) == {POLAR, AMMONIA}
    t.answer("TT", POLAR).answer("TT", "Tsang")
    assert (t["WW"].start, len(t["WW"].met)) == (t.place(AMMONIA), 1)


@pytest.mark.rule("TT-04")
def test_without_a_free_glyph_it_starts_where_the_ancients_could():
    game = new_table("TT GC CC").game
    areas = tuple(structs.replace(area, starts=()) for area in game.board.areas)
    t = WarsScenario(Wars.begin(game.setup, structs.replace(game.board, areas=areas)), False)
    t.answer("GC", XAX).answer("CC", KNATH)
    assert (t.asked, t.offers(STEPPES), t.offers(LAB), t.offers(XAX)) == ("TT", True, False, False)


@pytest.mark.rule("TT-05")
@pytest.mark.parametrize(
    ("options", "offered"),
    [({}, False), (NEUTRALS, True), ({**NEUTRALS, "cards": "dhole"}, False)],
)
def test_sarkomand_needs_independents(options, offered):
    t = new_table("TT GC CC", options=options).answer("TT", OXYGEN)
    assert (t.offers("Sarkomand"), t.offers("Leng"), t.question.private) == (offered, True, True)


@pytest.mark.rule("TT-05")
def test_the_tribe_is_secret_until_its_first_book():
    sheet = {"met": ["home-gate", "god-killed"], "secret": "Leng"}
    t = table({XAX: "TT: Acolyte"}, TT=sheet)
    assert t.labels == LENG
    t.answer("TT", "Soulless")
    assert t.host.view(1)[0].secret == UNKNOWN and "Leng" not in t.log
    t.answer("TT", "Surprise!")
    assert t.host.view(1)[0].secret == "" and "Leng" in t.log


@pytest.mark.rule("TT-06", "TT-14")
@pytest.mark.parametrize(("answer", "doom"), [("less", (0, 0)), ("Tcho-Tcho gains", (1, 1))])
def test_sycophancy_taxes_an_enemy_ritual(answer, doom):
    t = table({XAX: "CC: Gate, Acolyte, Nyarlathotep"}, TT={}, CC={"books": 6}, phase="doom-turn")
    t.answer("CC", "Ritual").answer("CC", answer)
    assert ((t["CC"].doom, t["TT"].doom), len(t["CC"].signs)) == (doom, 1)
    assert t["TT"].met == ["rival-ritual"]


@pytest.mark.rule("TT-06")
def test_sycophancy_taxes_requires_attention():
    areas = {XAX: "BB: Bastet | TT: Acolyte", "Moon": "BB: Earth Cat"}
    t = table(areas, phase="doom-turn").answer("BB", "Requires Attention").answer("BB", "less")
    assert t["BB"].doom == 3


@pytest.mark.rule("TT-07")
def test_a_ritual_without_doom_always_pays_the_sycophant():
    t = table({XAX: "CC: Acolyte"}, TT={}, phase="doom-turn").answer("CC", "Ritual")
    assert (t["CC"].doom, t["TT"].doom) == (0, 1)


@pytest.mark.rule("TT-08")
def test_a_borrower_is_answered_after_tcho_tcho():
    sleeper = {"borrowed": ["tcho-tcho"]}
    t = table({XAX: "CC: Gate, Acolyte"}, SL=sleeper, TT={}, phase="doom-turn")
    t.answer("CC", "Ritual")
    assert t.offers("Tcho-Tcho gains")
    t.answer("CC", "less")
    assert [t[code].doom for code in ("CC", "TT", "SL")] == [0, 0, 1]


@pytest.mark.rule("TT-09", "TT-20")
def test_ubbo_sathla_costs_six_and_a_priest_from_anywhere():
    t = table({XAX: "TT: Gate, Acolyte", POLAR: f"TT: {PRIEST}"})
    assert targets(t, f"Awaken {UBBO}") == {XAX}
    t.answer("TT", "Awaken")
    assert (t["TT"].power, t.pool("TT", PRIEST), t["TT"].met) == (2, 3, ["ubbo-sathla"])
    for forces in ("TT: Gate, Acolyte", f"TT: {PRIEST}"):
        assert not table({XAX: forces}).offers("Awaken")


@pytest.mark.rule("TT-11")
def test_the_priest_on_the_gate_will_do():
    t = table({XAX: f"TT: Gate, {PRIEST}"}).answer("TT", "Awaken")
    assert (t.units("TT", XAX), t.gate(XAX)) == ({UBBO: 1}, "abandoned")


@pytest.mark.rule("TT-09", "TT-10", "TT-21")
def test_the_first_doom_turn():
    areas = {XAX: f"TT: Gate, Acolyte, {PRIEST}", POLAR: "TT: Gate, Acolyte"}
    t = table(areas, phase="doom-turn", power=11)
    t.answer("TT", "Awaken", XAX).answer("TT", "Hierophants").answer("TT", XAX)
    t.answer("TT", "Ritual").answer("TT", "Terror").answer("TT", POLAR)
    assert (t["TT"].power, t["TT"].doom, len(t["TT"].signs)) == (6, 2, 1)
    assert (t.pool("TT", PRIEST), growth(t)) == (1, 0)


@pytest.mark.rule("TT-12", "TT-13")
def test_hells_banquet_goes_on_without_ubbo_sathla_and_has_no_cap():
    sheet = {"awakened": [UBBO], "marks": {"Growth": 28}}
    t = table(TT=sheet, phase="doom-turn", dice=[5])
    assert (growth(t), t.state.ending, t.state.marks.get("watcher-stirring")) == (33, None, None)


@pytest.mark.rule("TT-14", "TT-16")
def test_the_requirements_that_count_doom_and_signs():
    assert table(TT={"signs": [3, 3]}, CC={"doom": 14, "signs": [3]})["TT"].met == []
    t = table(TT={"signs": [1, 1, 1]}, CC={"doom": 15})
    assert t["TT"].met == ["rival-ritual", "three-signs"]


@pytest.mark.rule("TT-15")
def test_a_sign_that_is_a_gift_counts():
    t = table({XAX: "DS: Larva Antithesis"}, DS={"awakened": ["Avatar Thesis"]}, TT={})
    t.answer("DS", "Awaken").answer("DS", "Tcho-Tcho gains")
    assert t["TT"].met == ["earn-sign"]


@pytest.mark.rule("TT-17")
def test_only_the_home_gate_can_be_removed():
    t = table({XAX: "TT: Gate, Acolyte", POLAR: "TT: Gate, Acolyte"}, TT={"start": POLAR})
    t.answer("TT", "Remove Gate")
    assert (t.gate(POLAR), t.gate(XAX), t.units("TT", POLAR)) == (None, "TT", {"Acolyte": 1})
    assert (t["TT"].met, t["TT"].power) == (["home-gate"], 8)
    assert not table({POLAR: "TT: Acolyte | CC: Gate, Acolyte"}, TT={"start": POLAR}).offers("Remo")


@pytest.mark.rule("TT-18")
def test_a_god_killed_in_a_battle_of_others_counts():
    t = table({XAX: "CC: Flying Polyp | YS: King in Yellow"}, TT={}, dice=[6, *MISSES])
    assert t.answer("CC", "Battle")["TT"].met == ["god-killed"]


@pytest.mark.rule("TT-18")
def test_a_kill_that_eternal_cancels_counts():
    t = table({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, TT={}, dice=[6, *MISSES])
    t.answer("CC", "Battle").answer("WW", "Eternal")
    assert (t["TT"].met, t.units("WW", XAX)) == (["god-killed"], {"Rhan-Tegoth": 1})


@pytest.mark.rule("TT-19")
def test_a_kill_turned_aside_does_not_count():
    sheet = {"books": ["Emissary of the Outer Gods"]}
    t = table({XAX: f"TT: {PROTO} | CC: Nyarlathotep"}, CC=sheet, dice=[6, *MISSES])
    assert t.answer("TT", "Battle").answer("CC", KNATH)["TT"].met == []
    areas = {XAX: f"TT: {PROTO} | DS: Avatar Synthesis", POLAR: "DS: Avatar Thesis"}
    t = table(areas, dice=[1, 6, *MISSES]).answer("TT", "Battle").answer("DS", "Thesis")
    assert t["TT"].met == []


@pytest.mark.rule("TT-19")
@pytest.mark.parametrize(("token", "met"), [(1, ["god-killed"]), (2, [])])
def test_the_watcher_counts_only_when_it_dies(token, met):
    t = table({XAX: f"TT: {PROTO} | Watcher"}, marks={"Watcher": token}, dice=[6, *MISSES])
    assert t.answer("TT", "Battle")["TT"].met == met


@pytest.mark.rule("TT-21")
def test_with_every_priest_out_a_book_gives_growth():
    t = table({XAX: f"TT: Gate, 3 {PRIEST}s"}, TT=owed("Hierophants")).answer("TT", "Terror")
    assert growth(t) == 1


@pytest.mark.rule("TT-22")
def test_without_a_gate_the_priest_joins_a_unit():
    t = table({XAX: f"TT: {PROTO}"}, TT=owed()).answer("TT", "Hierophants")
    assert t.units("TT", XAX) == {PROTO: 1, PRIEST: 1}
    assert len(table(TT=owed()).answer("TT", "Hierophants").labels) == 22


@pytest.mark.rule("TT-23")
def test_enemies_get_their_priests_once():
    areas = {XAX: "TT: Gate, Acolyte", POLAR: "CC: Gate, Acolyte", KNATH: "CC: Acolyte | BG: Ghoul"}
    t = table(areas, seats="TT CC BG YS", TT=owed(), options={"high_priests": "on"})
    t.answer("TT", "Hierophants")
    assert [t.pool(code, PRIEST) for code in ("TT", "CC", "BG", "YS")] == [2, 0, 0, 1]
    assert PRIEST in t.units("CC", POLAR)
    t = table(areas, TT=owed("Hierophants"), options={"high_priests": "on"})
    assert t.answer("TT", "Terror").pool("CC", PRIEST) == 1


@pytest.mark.rule("TT-24")
def test_soulless_captives_are_worthless():
    captor = {"captives": f"TT: Acolyte, {PRIEST} | BG: Acolyte"}
    t = table(TT={"books": ["Soulless"]}, CC=captor, BG={}, phase="gather")
    assert (t.gathered("CC"), t.pool("TT", PRIEST)) == (1, 3)


@pytest.mark.rule("TT-25")
@pytest.mark.parametrize(("way", "ours", "theirs"), [("more", 10, 2), ("fewer", 7, 0)])
def test_terror_shifts_the_dice_either_way(way, ours, theirs):
    sheet = {"books": ["Terror"], "marks": {"Growth": 4}}
    t = table({XAX: f"TT: 3 {PROTO}s, {UBBO} | GC: Shoggoth"}, TT=sheet, dice=MISSES)
    assert t.answer("TT", "Battle").answer("TT", way).dice_rolled == {"TT": ours, "GC": theirs}


@pytest.mark.rule("TT-26")
def test_terror_counts_after_the_enemys_pre_battle():
    t = table({XAX: f"TT: 3 {PROTO}s | GC: Cthulhu"}, TT={"books": ["Terror"]})
    t.answer("TT", "Battle").answer("GC", "Devour")
    assert t.labels == ["Roll more: 4 against 6", "The enemy rolls fewer: 2 against 4"]


@pytest.mark.rule("TT-27", "TT-28")
def test_idolatry_gathers_units_at_a_start_glyph_for_one_power():
    areas = {XAX: "TT: Acolyte, Brain Cylinder", KNATH: f"TT: {PROTO}", "Moon": "BB: Earth Cat"}
    t = table(areas, TT={"books": ["Idolatry"]}, OW={"start": EMPTINESS})
    assert targets(t, "Idolatry") == {METHANE, OXYGEN, AMMONIA, POLAR, NITROGEN, EMPTINESS}
    t.answer("TT", "Idolatry", METHANE)
    assert not t.offers("Done") and not t.offers("Cylinder")
    t.answer("TT", "Acolyte").answer("TT", PROTO).answer("TT", "Cylinder")
    assert (sum(t.units("TT", METHANE).values()), t["TT"].power) == (3, 7)


def martyrs(forces, kills, pains=0):
    areas = {XAX: f"GC: 2 Starspawns | TT: {forces}"}
    dice = [*faces(6, kills, pains), *MISSES]
    t = table(areas, TT={"books": ["Martyrdom"]}, GC={"books": []}, dice=dice)
    return t.answer("GC", "Battle")


@pytest.mark.rule("TT-29")
def test_one_martyr_turns_the_other_kills_into_pains():
    t = martyrs(f"{UBBO}, {PRIEST}, {PROTO}, Acolyte", 3)
    t.answer("TT", PRIEST).answer("TT", PROTO).answer("TT", "Acolyte")
    t.answer("TT", KNATH).answer("TT", KNATH)
    assert (t.units("TT", XAX), t.units("TT", KNATH)) == ({UBBO: 1}, {PROTO: 1, "Acolyte": 1})
    assert t.pool("TT", PRIEST) == 3


@pytest.mark.rule("TT-29", "YUG-31")
def test_a_second_priest_is_pained_and_a_cylinders_kill_lapses():
    t = martyrs(f"2 {PRIEST}s, Brain Cylinder", 3).answer("TT", KNATH)
    assert (t.units("TT", XAX), t.units("TT", KNATH)) == ({"Brain Cylinder": 1}, {PRIEST: 1})


@pytest.mark.rule("TT-30")
def test_a_devoured_priest_is_no_martyr():
    areas = {XAX: f"GC: Cthulhu | TT: {PRIEST}, Acolyte"}
    t = table(areas, TT={"books": ["Martyrdom"]}, dice=faces(6, 1))
    t.answer("GC", "Battle").answer("GC", "Devour").answer("TT", PRIEST)
    assert t.pool("TT", "Acolyte") == 6


@pytest.mark.rule("TT-31", "TT-32")
def test_tablets_count_own_gates_once_and_use_up_every_priest():
    areas = {
        XAX: f"TT: Gate, Acolyte, 2 {PRIEST}s, {UBBO}",
        POLAR: f"CC: Gate, Acolyte | TT: {PRIEST}",
    }
    t = table(areas, TT={"books": 6}, phase="doom-turn").answer("TT", "Ritual")
    assert (len(t["TT"].signs), t.pool("TT", PRIEST), t["TT"].power) == (2, 3, 3)


@pytest.mark.rule("TT-33")
def test_a_book_earned_by_the_ritual_comes_after_it():
    areas = {XAX: f"TT: Gate, Acolyte, {PRIEST}, {UBBO}"}
    t = table(areas, TT={"books": ["Hierophants", TABLETS]}, phase="doom-turn")
    assert t.answer("TT", "Ritual").answer("TT", "Terror").units("TT", XAX)[PRIEST] == 1
    t = table(areas, phase="doom-turn").answer("TT", "Ritual").answer("TT", TABLETS)
    assert (len(t["TT"].signs), t.units("TT", XAX)[PRIEST]) == (1, 1)


@pytest.mark.rule("TT-34")
def test_dark_rituals_extort_once_a_round():
    areas = {METHANE: f"TT: 2 {PRIEST}s"}
    t = table(areas, TT={"books": ["Dark Rituals"]}, CC={"doom": 5}, BG={"doom": 5})
    t.answer("TT", "Dark Rituals").answer("CC", "2 Doom")
    assert [t[code].doom for code in ("TT", "CC", "BG")] == [2, 3, 5]
    assert not t.until("TT", "action").offers("Dark Rituals")
    assert t.until("TT", "doom").until("TT", "action").offers("Dark Rituals")


@pytest.mark.rule("TT-35")
@pytest.mark.parametrize(
    ("power", "doom", "ours"), [(1, 2, (8, 2)), (2, 1, (10, 0)), (1, 1, (8, 0))]
)
def test_a_poor_enemy_pays_what_it_can_or_nothing(power, doom, ours):
    sheets = {"TT": {"books": ["Dark Rituals"]}, "CC": {"power": power, "doom": doom}}
    t = table({METHANE: f"TT: {PRIEST}"}, **sheets).answer("TT", "Dark Rituals")
    assert (t["TT"].power, t["TT"].doom) == ours


@pytest.mark.rule("TT-36")
def test_fulmination_counts_the_killed_of_both_sides_but_not_the_devoured():
    areas = {XAX: f"GC: Cthulhu, Deep One | TT: {UBBO}, {PROTO}, Acolyte"}
    t = table(areas, TT={"books": LENG}, dice=[*faces(7, 2), 6, 1])
    t.answer("GC", "Battle").answer("GC", "Devour").answer("TT", "Acolyte")
    t.answer("TT", "Roll more").answer("GC", "Deep One").answer("TT", "Fulmination")
    assert (len(t["TT"].signs), t.pool("TT", UBBO)) == (3, 0)


@pytest.mark.rule("TT-37", "TT-45")
def test_surprise_replaces_the_acolyte_that_the_victim_picks():
    areas = {XAX: "CC: Gate, Acolyte", POLAR: "CC: Acolyte", KNATH: "BG: Ghoul"}
    ice = {"Ice Age": [XAX]}
    t = table(areas, seats="TT CC BG WW", TT={"books": ["Surprise!"]}, WW={"books": 6}, tokens=ice)
    assert (cost(t, "Surprise!"), cost(t, "Recruit Acolyte", XAX)) == (2, 2)
    t.answer("TT", "Surprise!").answer("CC", XAX)
    assert (t.units("TT", XAX), t.gate(XAX), t["TT"].power) == ({PROTO: 1}, "abandoned", 6)
    areas = {XAX: f"TT: 6 {PROTO}s | CC: Acolyte"}
    assert not table(areas, TT={"books": ["Surprise!"]}).offers("Surprise!")


@pytest.mark.rule("TT-38", "TT-39")
def test_doomsday_is_offered_when_taken_and_each_turn_until_used():
    sheet = owed(secret="Sarkomand")
    t = table({XAX: "TT: Gate, Acolyte"}, TT=sheet, options=NEUTRALS, phase="doom-turn")
    t.answer("TT", "Doomsday")
    assert t.labels == ["Bokrug", "Father Dagon", "Ghatanothoa", "No"]
    t.answer("TT", "No").until("TT", "Doomsday").answer("TT", "Bokrug")
    assert (t["TT"].card_names, t["TT"].power, t.units("TT", XAX)["Bokrug"]) == (["Bokrug"], 8, 1)
    t.answer("TT", "Recruit Acolyte").answer("GC", "Pass").answer("CC", "Pass")
    assert (t.asked, t.topic) == ("TT", "action")


@pytest.mark.rule("TT-40", "TT-44")
def test_inerrant_pays_for_each_watched_gate_and_an_independent_for_nothing_else():
    areas = {
        XAX: f"TT: {UBBO}, Ghatanothoa | CC: Gate, Acolyte",
        POLAR: "TT: Bokrug | BG: Gate, Acolyte",
        KNATH: "TT: Atlach-Nacha | Gate",
    }
    t = table(areas, TT={"books": SARKOMAND}, options=NEUTRALS, phase="doom-turn")
    assert t.offers("Ritual", "3 Elder Signs") and not t.offers("Awaken")


@pytest.mark.rule("TT-41")
def test_alliances_strengthen_slimes_and_terrors_only():
    areas = {
        OVERLOOK: "TT: Gate, Acolyte",
        XAX: f"TT: Slime Mold, Dhole, Bokrug, {PROTO} | CC: Acolyte",
    }
    t = table(areas, TT={"books": ["Otherworld Alliances"]}, options=NEUTRALS)
    assert t.offers("Battle", "11 dice")


@pytest.mark.rule("TT-42", "YUG-100")
@pytest.mark.parametrize(("token", "signs"), [(2, 3), (3, 2)])
def test_terror_and_fulmination_against_the_watcher(token, signs):
    areas, dice = {XAX: f"TT: {UBBO}, {PROTO} | Watcher"}, [6, 6, 6, 6, 1]
    t = table(areas, TT={"books": LENG}, marks={"Watcher": token}, dice=dice)
    t.answer("TT", "Battle").answer("TT", "Fulmination")
    assert (t.dice_rolled, len(t["TT"].signs)) == ({"TT": 2, "": token}, signs)


@pytest.mark.rule("TT-05")
@pytest.mark.parametrize(("cards", "offered"), [("bokrug", False), ("bokrug,dhole", True)])
def test_sarkomand_also_needs_a_neutral_monster_or_a_terror(cards, offered):
    t = new_table("TT GC CC", board="starter-wars", options={**NEUTRALS, "cards": cards})
    assert t.until("TT", "Tribe").offers("Sarkomand") == offered


@pytest.mark.rule("TT-05")
def test_the_tribe_that_is_picked_gives_the_books_and_a_shown_tribe_holds():
    t = play(new_table("TT GC CC"), f"TT: {OXYGEN}; TT: Leng")
    assert t["TT"].secret == "leng"
    assert table(TT=owed("Surprise!")).labels == LENG[:-1]


@pytest.mark.rule("TT-06", "TT-14")
def test_its_own_ritual_is_untaxed_and_fills_no_slot():
    t = table({XAX: "TT: Gate, Acolyte"}, seats="TT CC BG", phase="doom-turn").answer(
        "TT", "Ritual"
    )
    assert (t["TT"].doom, t["TT"].met, t.topic) == (1, [], "doom")


@pytest.mark.rule("TT-12")
def test_there_is_no_banquet_in_the_doom_phase_of_the_first_awakening():
    t = table({XAX: f"TT: Gate, Acolyte, {PRIEST}"}, phase="doom-turn")
    play(t, "TT: Awaken; TT: Terror").until("TT", "action")
    assert growth(t) == 0


@pytest.mark.rule("TT-15")
def test_an_enemys_sign_does_not_count():
    t = table({XAX: "GC: Acolyte"}, TT={}, phase="doom")
    assert (len(t["GC"].signs), t["TT"].met) == (1, [])


@pytest.mark.rule("TT-18")
@pytest.mark.parametrize(
    ("forces", "met"), [("Undead", []), ("Undead, King in Yellow", ["god-killed"])]
)
def test_a_god_must_be_among_the_killed(forces, met):
    t = table({XAX: f"CC: Hunting Horror | YS: {forces}"}, TT={}, dice=[6, 6])
    assert t.answer("CC", "Battle")["TT"].met == met


@pytest.mark.rule("TT-19")
def test_a_pain_that_eternal_cancels_does_not_count():
    t = table({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, TT={}, dice=[4, *MISSES])
    assert play(t, "CC: Battle; WW: Eternal")["TT"].met == []


@pytest.mark.rule("TT-22")
def test_with_a_gate_the_priest_joins_no_other_unit():
    areas = {XAX: "TT: Gate, Acolyte", POLAR: f"TT: {PROTO}"}
    assert table(areas, TT=owed()).answer("TT", "Hierophants").units("TT", XAX)[PRIEST] == 1


@pytest.mark.rule("TT-23")
def test_without_the_option_enemies_get_no_priest():
    t = table({XAX: "TT: Gate, Acolyte", POLAR: "CC: Gate, Acolyte"}, TT=owed())
    assert t.answer("TT", "Hierophants").units("CC", POLAR) == {"Acolyte": 1}


@pytest.mark.rule("TT-24")
def test_a_captured_proto_shoggoth_is_not_soulless():
    t = table(TT={"books": ["Soulless"]}, SL={"captives": f"TT: {PROTO}"}, phase="gather")
    assert t.gathered("SL") == 1


@pytest.mark.rule("TT-25")
@pytest.mark.parametrize(
    ("forces", "dice"),
    [
        (f"TT: {PROTO} | CC: Acolyte", {"TT": 2, "CC": 0}),
        (f"TT: {UBBO} | CC: Flying Polyp", {"TT": 1, "CC": 1}),
    ],
)
def test_terror_asks_nothing_without_enemy_dice_or_without_a_proto_shoggoth(forces, dice):
    t = table({XAX: forces}, TT={"books": ["Terror"], "marks": {"Growth": 1}}, dice=MISSES)
    assert t.answer("TT", "Battle").dice_rolled == dice


@pytest.mark.rule("TT-28")
def test_a_lone_cylinder_makes_no_pilgrimage():
    assert not table({XAX: "TT: Brain Cylinder"}, TT={"books": ["Idolatry"]}).offers("Idolatry")


@pytest.mark.rule("TT-29")
def test_without_a_dying_priest_every_kill_stands():
    t = martyrs(f"{PRIEST}, {PROTO}, Acolyte", 2).answer("TT", PROTO).answer("TT", "Acolyte")
    assert (t.pool("TT", PROTO), t.pool("TT", "Acolyte"), t.units("TT", XAX)) == (6, 6, {PRIEST: 1})


@pytest.mark.rule("CW2-05")
def test_with_two_players_a_unit_saved_by_a_martyr_pays_half():
    areas = {XAX: f"GC: Shoggoth | TT: {PRIEST}, {PROTO}"}
    t = table(areas, seats="GC TT", TT={"books": ["Martyrdom"]}, dice=[6, 6, 1])
    assert play(t, f"GC: Battle; TT: {KNATH}")["GC"].doom == 3 + 1


@pytest.mark.rule("TT-31")
def test_an_enemys_ritual_uses_up_no_priest():
    t = table({XAX: f"CC: Acolyte | TT: {PRIEST}"}, TT={"books": 6}, phase="doom-turn")
    assert t.answer("CC", "Ritual").units("TT", XAX) == {PRIEST: 1}


@pytest.mark.rule("TT-36")
def test_fulmination_may_be_declined_and_follows_no_other_death():
    areas = {XAX: f"GC: Deep One | TT: {UBBO}, Acolyte"}
    sheets = {"GC": only("GC"), "TT": {"books": LENG}}
    t = play(table(areas, **sheets, dice=[6]), f"GC: Battle; TT: {UBBO}; TT: No")
    assert (t.pool("TT", UBBO), t["TT"].signs) == (1, [])
    assert play(table(areas, **sheets, dice=[6]), "GC: Battle; TT: Acolyte").topic == "action"


@pytest.mark.rule("TT-38")
def test_doomsday_needs_a_gate():
    t = table({XAX: "TT: Acolyte"}, TT={"books": ["Doomsday"]}, options=NEUTRALS)
    assert t.topic == "action"


@pytest.mark.rule("TT-39")
def test_a_later_book_does_not_offer_doomsday_again():
    t = table({XAX: "TT: Gate, Acolyte"}, TT=owed("Doomsday"), options=NEUTRALS, phase="doom-turn")
    assert t.answer("TT", "Terror").topic == "doom"


@pytest.mark.rule("TT-40")
def test_inerrant_pays_nothing_for_its_own_gate_or_one_without_a_god():
    areas = {XAX: f"TT: Gate, Acolyte, {UBBO}", POLAR: f"TT: {PROTO} | CC: Gate, Acolyte"}
    t = table(areas, TT={"books": SARKOMAND}, phase="doom-turn")
    assert len(t.answer("TT", "Ritual")["TT"].signs) == 1
