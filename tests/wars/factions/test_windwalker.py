import pytest
from msgspec import structs

from game.wars.abilities.sources import faction_of
from game.wars.game import Wars
from tests.wars.factions.sheets import NEUTRALS, areas_of, only, play, price_of, redrawn, tokens
from tests.wars.scenario import (
    AMMONIA,
    KNATH,
    LAB,
    METHANE,
    OVERLOOK,
    POLAR,
    POSTERN,
    WASTES,
    WEST_SLIME,
    XAX,
    WarsScenario,
    any_size,
    new_table,
    table,
)

rule = pytest.mark.rule
MISSES = [1] * 30
CLAIM = "Claim a spellbook"


def iced(areas, **keys):
    """The Ice Age lies on Xax."""
    return table(areas, tokens={"Ice Age": [XAX]}, **keys, WW=only("WW", "Ice Age"))


@rule("WW-01")
def test_windwalker_picks_a_pole_and_never_opens():
    t = new_table("WW YS")
    assert set(t.labels) == {POLAR, AMMONIA}
    t.answer("WW", AMMONIA)
    assert (t.gate(AMMONIA), t.called(t.state.first), t["WW"].met) == ("WW", "YS", [])


@rule("WW-02")
def test_a_gnoph_keh_costs_what_the_pool_holds():
    t = table({POLAR: "WW: Gate, Acolyte"}, WW={"power": 11}, power=0)
    for left in (7, 4, 2, 1):
        assert t.answer("WW", "Summon Gnoph-Keh")["WW"].power == left
    t = table({POLAR: "WW: Gate, Acolyte, Gnoph-Keh"}, SL={"captives": "WW: Gnoph-Keh"})
    assert price_of(t, "Summon Gnoph-Keh") == 2


@rule("WW-03")
@pytest.mark.parametrize(("before", "after"), [(4, 8), pytest.param(7, 13, marks=rule("YUG-106"))])
def test_hibernate_counts_every_enemy_god_up_to_its_power(before, after):
    areas = {POLAR: "WW: Rhan-Tegoth", "Submerged": "GC: Cthulhu", XAX: "OW: Yog-Sothoth"}
    areas |= {WASTES: "YS: King in Yellow, Hastur, Father Dagon", POSTERN: "Watcher"}
    t = table(areas, WW={"power": before}, options=NEUTRALS)
    assert t.answer("WW", "Hibernate")["WW"].power == after


@rule("WW-04", "WW-05", "WW-11")
def test_a_hibernator_sits_out_the_phase_and_adds_its_power_to_its_income():
    areas = {POLAR: "WW: Gate, 5 Acolytes", XAX: "WW: Gate, Acolyte", KNATH: "CC: Gate, 5 Acolytes"}
    t = table(areas, WW={"power": 6}, first="CC").answer("WW", "Hibernate")
    t.answer("CC", "Recruit Acolyte").answer("GC", "Pass").answer("CC", "Pass")
    assert (t["WW"].power, t["WW"].resting, t["WW"].met) == (16, False, ["first-player"])
    assert t["GC"].power == 8


@rule("WW-06", "WW-16")
def test_ithaqua_follows_rhan_tegoth_and_destroys_a_gate():
    areas = {XAX: "WW: Gate, Acolyte", POLAR: "CC: Gate, Acolyte | OW: Yog-Sothoth"}
    assert "Rhan-Tegoth" in table(areas).why_not("Awaken Ithaqua")
    t = table(areas, WW={"awakened": ["Rhan-Tegoth"]}).answer("WW", "Awaken Ithaqua")
    assert (t.gate(POLAR), t.units("WW", POLAR), t["WW"].power) == (None, {"Ithaqua": 1}, 2)
    assert t.units("CC", POLAR) and t.units("OW", POLAR) and "ithaqua" in t["WW"].met


@rule("WW-06", "OW-08", "WW-12")
def test_yog_sothoth_is_the_far_gate_and_ithaqua_eliminates_him():
    t = table({XAX: "WW: Rhan-Tegoth", AMMONIA: "OW: Yog-Sothoth"}, WW={"start": POLAR})
    assert t["WW"].met == ["far-gate"]
    t.answer("WW", "Howl").answer("WW", "Awaken Ithaqua")
    assert t.pool("OW", "Yog-Sothoth") == 1


@rule("WW-07", "WW-15")
def test_rhan_tegoth_awakens_at_either_pole():
    t = table(WW={})
    assert areas_of(t, "Awaken Rhan-Tegoth") == {POLAR, AMMONIA}
    t.answer("WW", "Awaken Rhan-Tegoth", AMMONIA)
    assert (t["WW"].power, t["WW"].met) == (2, ["rhan-tegoth"])


@rule("WW-26")
def test_on_a_map_without_its_glyphs_the_poles_are_its_start_and_the_farthest_area():
    board = any_size("yuggoth-5")
    bare = structs.replace(board, areas=tuple(structs.replace(a, starts=()) for a in board.areas))
    position = {"factions": {"WW": {"start": METHANE}}}
    t = WarsScenario(Wars.arrange(table(WW={}).game.setup, bare, position), False)
    assert areas_of(t, "Awaken Rhan-Tegoth") == {METHANE, OVERLOOK}


@rule("WW-08", "WW-04")
@pytest.mark.parametrize("faces", [[6, 6], [4, 4], [6, 4]])
def test_eternal_cancels_the_one_result_that_rhan_tegoth_takes(faces):
    areas = {XAX: "CC: Hunting Horror | WW: Rhan-Tegoth"}
    t = table(areas, WW={"resting": True}, dice=faces + MISSES)
    t.answer("CC", "Battle").answer("WW", "Eternal")
    assert (t.units("WW", XAX), t["WW"].power) == ({"Rhan-Tegoth": 1}, 7)
    assert t.topic == "action"


@rule("WW-08")
def test_eternal_needs_power():
    t = table({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, WW={"power": 0}, dice=[6, *MISSES])
    assert t.answer("CC", "Battle").units("WW", XAX) == {}


@rule("WW-08", "CW-90", "EX-05")
def test_for_others_the_cancelled_kill_still_happened():
    t = table({XAX: "GC: Deep One | WW: Rhan-Tegoth"}, dice=[6, *MISSES])
    assert t.answer("GC", "Battle").answer("WW", "Eternal")["GC"].met == ["kill-one"]
    t = table({XAX: "CC: Nyarlathotep, Flying Polyp | WW: Rhan-Tegoth"}, dice=[6, *MISSES])
    t.answer("CC", "Battle").answer("CC", "3 Power").answer("WW", "Eternal")
    assert t["CC"].power == 10


@rule("CW2-05")
def test_with_two_players_a_saved_rhan_tegoth_pays_half():
    t = table({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, seats="CC WW", dice=[6, *MISSES])
    assert t.answer("CC", "Battle").answer("WW", "Eternal")["CC"].doom == 3


@rule("CW2-04")
@pytest.mark.parametrize(
    ("victim", "doom"),
    [("WW: Gnoph-Keh", 3), ("AN: Un-Man", 2), ("AN: Reanimated", 3), ("AN: Yothan", 5)],
)
def test_with_two_players_a_unit_of_varying_cost_pays_the_mean(victim, doom):
    t = table({XAX: f"CC: Flying Polyp | {victim}"}, seats=f"CC {victim[:2]}", dice=[6, *MISSES])
    assert t.answer("CC", "Battle")["CC"].doom == doom


@rule("WW-09")
@pytest.mark.parametrize(
    ("enemy", "dice"), [("CC: Acolyte", 14), pytest.param("Watcher", 7, marks=rule("YUG-101"))]
)
def test_ithaqua_rolls_half_the_opponents_doom(enemy, dice):
    areas = {XAX: f"WW: Ithaqua, 2 Gnoph-Keh, Wendigo | {enemy}"}
    t = table(areas, CC={"doom": 13, "signs": [3]}, dice=MISSES).answer("WW", "Battle")
    assert t.dice_rolled["WW"] == dice


@rule("WW-10")
@pytest.mark.parametrize(
    ("hunter", "far", "captures"),
    [
        ("Nightgaunt", "Wendigo", True),
        ("Nightgaunt", "Ithaqua", False),
        ("Dhole", "Ithaqua", False),
        ("Nyarlathotep", "Ithaqua", True),
        ("Great Race of Yith", "Ithaqua", True),
    ],
)
def test_ferox(hunter, far, captures):
    areas = {XAX: f"CC: {hunter} | WW: Acolyte", POLAR: f"WW: {far}"}
    assert table(areas, options=NEUTRALS).offers("Capture") == captures


@rule("WW-11", "WW-12")
def test_neither_its_own_start_nor_anothers_lead_earns_a_book():
    areas = {POLAR: "WW: Gate, Acolyte", AMMONIA: "CC: 6 Acolytes"}
    t = table(areas, WW={"start": POLAR}, phase="gather").until("CC", "action")
    assert t["WW"].met == []
    assert t.answer("CC", "Build Gate")["WW"].met == ["far-gate"]


@rule("WW-13")
@pytest.mark.parametrize(("books", "met"), [(5, []), (6, ["six-books"])])
def test_an_enemy_with_six_books(books, met):
    assert table(WW={}, CC={"books": books})["WW"].met == met


@rule("CW2-14", "CW2-16")
def test_with_two_players_ithaqua_may_be_given_up_for_that_book():
    assert not table({XAX: "WW: Ithaqua"}).offers("Give up Ithaqua")
    t = table({XAX: "WW: Ithaqua"}, seats="WW CC").answer("WW", "Give up Ithaqua")
    assert (t["WW"].met, t["WW"].power, t["CC"].doom) == (["six-books"], 8, 6)
    assert t.pool("WW", "Ithaqua") == 1


@rule("WW-14", "WW-25")
@pytest.mark.parametrize(
    ("full", "signs"), [("CC", 1), pytest.param("CC BG YS GC", 3, marks=rule("EX-03"))]
)
def test_the_book_on_demand_brings_a_sign_for_each_full_enemy(full, signs):
    sheets = {code: only(code) for code in full.split()}
    own = {"books": 1, "met": ["six-books"], "power": 0, "resting": True}
    t = table(**sheets, WW=own, reactions=True).answer("CC", "Pass")
    t.answer("WW", CLAIM).answer("WW", "Howl")
    assert (len(t["WW"].signs), len(t["WW"].books)) == (signs, 2)
    assert not t.offers(CLAIM)


@rule("WW-14")
def test_the_unclaimed_book_is_claimed_before_the_winner_is_found():
    met = ["first-player", "far-gate", "six-books", "rhan-tegoth", "ithaqua"]
    sheets = {"WW": {"books": 5, "met": met, "doom": 20}, "CC": only("CC", doom=21)}
    t = table(**sheets, phase="scoring", rituals=6, bag=[2])
    assert (t.match.outcome.winners, t["WW"].doom) == ((t.seat("WW"),), 22)


@rule("WW-17")
def test_cannibalism_places_one_figure_after_a_battle_between_others():
    areas = {XAX: "CC: Hunting Horror | BG: 2 Ghouls"}
    t = table(areas, WW=only("WW", "Cannibalism"), dice=[6, 6]).answer("CC", "Battle")
    assert t.labels == ["Acolyte", "Wendigo", "No"]
    t.answer("WW", "Wendigo")
    assert (t.units("WW", XAX), t["WW"].power, t.topic) == ({"Wendigo": 1}, 8, "action")


@pytest.mark.parametrize(
    ("enemy", "token", "faces", "feeds"),
    [
        pytest.param("CC: Flying Polyp", 12, [1, 6], False, marks=rule("WW-17")),
        pytest.param("CC: Flying Polyp", 12, [6, 6], True, marks=rule("WW-17")),
        pytest.param("Slime Mold", 12, [6], True, marks=rule("WW-25", "YUG-59")),
        pytest.param("Watcher", 2, [6], False, marks=rule("WW-25", "YUG-103")),
        pytest.param("Watcher", 1, [6], True, marks=rule("WW-25", "YUG-103")),
    ],
)
def test_cannibalism_needs_an_enemy_to_die_of_a_kill(enemy, token, faces, feeds):
    t = table(
        {XAX: f"WW: Wendigo | {enemy}"},
        WW=only("WW", "Cannibalism"),
        marks={"Watcher": token},
        dice=faces + MISSES,
    )
    assert (t.answer("WW", "Battle").topic == "Cannibalism") == feeds


@rule("WW-18")
def test_howl_drives_off_the_opponents_pick_even_towards_windwalker():
    areas = {XAX: "WW: 2 Wendigos | CC: Gate, Acolyte, Hunting Horror", KNATH: "WW: Acolyte"}
    t = table(areas, WW=only("WW", "Howl"), dice=MISSES)
    t.answer("WW", "Battle").answer("WW", "Howl").answer("CC", "Hunting Horror").answer("CC", KNATH)
    assert (t.units("CC", KNATH), t.dice_rolled) == ({"Hunting Horror": 1}, {"WW": 2, "CC": 0})


@rule("WW-18", "EX-06")
def test_howling_the_last_enemy_ends_the_battle_before_it_can_devour():
    t = table({XAX: "WW: Wendigo | GC: Cthulhu"}, WW=only("WW", "Howl"))
    t.answer("WW", "Battle").answer("WW", "Howl").answer("GC", KNATH)
    assert (t.dice_rolled, t.units("WW", XAX), t["WW"].power) == ({}, {"Wendigo": 1}, 7)


@pytest.mark.parametrize(
    "forces",
    [
        pytest.param("WW: Gnoph-Keh | CC: Acolyte", marks=rule("WW-18")),
        pytest.param("WW: Wendigo | CC: Brain Cylinder", marks=rule("WW-19", "YUG-28")),
        pytest.param("WW: Wendigo | Watcher", marks=rule("WW-19", "YUG-99")),
    ],
)
def test_howl_needs_a_wendigo_and_a_unit_that_can_flee(forces):
    assert (
        table({XAX: forces}, WW=only("WW", "Howl"), dice=MISSES).answer("WW", "Battle").dice_rolled
    )


@rule("WW-18", "WW-27")
def test_necrophagy_brings_a_howled_ghoul_back():
    sheets = {"WW": only("WW", "Howl"), "BG": only("BG", "Necrophagy")}
    t = table({XAX: "WW: Wendigo | BG: Ghoul, Acolyte"}, **sheets, dice=MISSES)
    t.answer("WW", "Battle").answer("WW", "Howl").answer("BG", "Ghoul").answer("BG", KNATH)
    assert t.answer("BG", "Ghoul").units("BG", XAX)["Ghoul"] == 1


@rule("WW-19", "YUG-54")
def test_windwalker_says_where_a_howled_slime_goes():
    areas = {XAX: "WW: Wendigo | CC: Slime Mold, Acolyte", OVERLOOK: "CC: Gate, Acolyte"}
    t = table(areas, WW=only("WW", "Howl"), dice=MISSES)
    t.answer("WW", "Battle").answer("WW", "Howl").answer("CC", "Slime Mold").answer("WW", KNATH)
    assert t.units("CC", KNATH) == {"Slime Mold": 1}


@rule("WW-20", "EX-05")
def test_each_killed_gnoph_keh_takes_a_small_enemy_with_it_before_the_pains():
    areas = {XAX: "AN: Yothan, Un-Man, Reanimated, Acolyte | WW: 2 Gnoph-Keh"}
    t = table(areas, WW=only("WW", "Berserkergang"), dice=[6, 6, *[1] * 7, 4, *MISSES])
    t.answer("AN", "Battle")
    assert not t.offers("Yothan")
    t.answer("AN", "Un-Man").answer("AN", "Acolyte")
    assert (t.topic, set(t.labels)) == ("pain", {"Yothan", "Reanimated"})


@rule("WW-21", "YUG-53", "YUG-25")
def test_arctic_wind_carries_anybody_free_even_a_slime_into_the_overlook():
    areas = {WEST_SLIME: "WW: Gate, Acolyte, Ithaqua, Rhan-Tegoth, Slime Mold, Brain Cylinder"}
    t = table(areas | {OVERLOOK: "WW: Gate, Acolyte"}, WW=only("WW", "Arctic Wind"))
    t.answer("WW", "Move Ithaqua", OVERLOOK)
    for unit in ("Acolyte", "Rhan-Tegoth", "Slime Mold", "Brain Cylinder"):
        t.answer("WW", "Take along", unit)
    t.answer("WW", "Done")
    assert (t.units("WW", WEST_SLIME), t.gate(WEST_SLIME), t["WW"].power) == ({}, "abandoned", 7)


@rule("WW-21")
def test_only_ithaqua_raises_the_wind():
    t = table({XAX: "WW: Ithaqua, Rhan-Tegoth, Wendigo"}, WW=only("WW", "Arctic Wind"))
    assert not t.answer("WW", "Move Rhan-Tegoth", KNATH).offers("Take along")


@rule("WW-22")
def test_the_one_ice_age_token_moves_and_never_taxes_windwalker():
    t = iced({XAX: "WW: Acolyte"})
    assert price_of(t, "Recruit Acolyte") == 1
    assert XAX not in areas_of(t, "Ice Age")
    t.answer("WW", "Ice Age", POLAR)
    assert t["WW"].power == 7
    assert tokens(t.until("WW", "action"), "ice-age") == [POLAR]


@rule("WW-22", "WW-23")
def test_the_ice_age_toll_is_once_for_each_action():
    t = iced({KNATH: "GC: 3 Deep Ones", XAX: "WW: Acolyte"}, seats="GC WW CC", dice=MISSES)
    for _ in range(3):
        t.answer("GC", "Move", XAX)
    assert t["GC"].power == 4
    t.answer("WW", "Pass").answer("CC", "Pass").answer("GC", "Battle")
    assert t["GC"].power == 2
    assert not iced({XAX: "GC: Acolyte"}, power=1).offers("Recruit")


@rule("WW-23")
@pytest.mark.parametrize(
    ("forces", "books", "words", "price"),
    [
        pytest.param("SL: Tsathoggua", [], ["Lethargy"], 1, marks=rule("SL-06")),
        ("SL: Gate, Acolyte", [], ["Summon Wizard"], 2),
        ("SL: Gate, Acolyte", [], ["Abandon Gate"], 0),
        ("SL: Gate, Acolyte", ["Cursed Slumber"], ["Cursed Slumber"], 1),
        ("SL: Serpent Man", ["Ancient Sorcery"], ["Ancient Sorcery"], 1),
        ("SL: Acolyte", [], ["Move", KNATH], 1),
        ("SL: Tsathoggua | CC: Nightgaunt", ["Capture Monster"], ["Capture Monster"], 2),
        ("OW: Abomination | Gate", [], ["The Beyond One", KNATH], 1),
        ("OW: Abomination | CC: Acolyte", ["Dread Curse of Azathoth"], ["Dread Curse"], 3),
        ("AN: Acolyte", [], ["Build Cathedral"], 2),
    ],
)
def test_what_the_ice_age_taxes(forces, books, words, price):
    t = iced({XAX: forces}, **{forces[:2]: only(forces[:2], *books)})
    assert price_of(t, *words) == price


@rule("WW-23", "WW-25", "YUG-17")
def test_arrivals_by_ability_are_taxed_but_doom_phase_placements_are_not():
    t = iced({POLAR: "OW: Abomination | Gate"})
    assert price_of(t, "The Beyond One", XAX) == 2
    t = iced({"Cursed Slumber": "SL: Gate, Acolyte"}, SL=only("SL", "Cursed Slumber"))
    assert price_of(t, "Return Gate", XAX) == 2
    t = iced({XAX: "SL: Acolyte", LAB: "SL: Gate, Acolyte"})
    assert price_of(t, "Surgery", XAX) == 2
    assert price_of(iced({XAX: "SL: Acolyte"}, phase="doom-turn"), "Death from Below") == 0


@rule("WW-24")
def test_herald_makes_every_ritual_cost_five():
    t = table(WW=only("WW", "Herald of the Outer Gods"), CC={}, phase="doom-turn", rituals=2)
    t.answer("WW", "Ritual")
    assert (t["WW"].power, t.state.rituals, price_of(t, "Ritual")) == (3, 3, 8)


@rule("WW-26")
@pytest.mark.parametrize(("start", "other"), [(POLAR, METHANE), (METHANE, OVERLOOK)])
def test_with_one_glyph_printed_the_other_pole_is_that_or_the_farthest_area(start, other):
    glyphs = {POLAR: {"starts": ()}, AMMONIA: {"starts": ()}, METHANE: {"starts": ("windwalker",)}}
    t = redrawn(glyphs, "WW GC CC", {"factions": {"WW": {"start": start}}})
    assert areas_of(t, "Awaken Rhan-Tegoth") == {start, other}


@rule("WW-07")
def test_with_both_glyphs_printed_its_start_is_no_third_pole():
    assert areas_of(table(WW={"start": XAX}), "Awaken Rhan-Tegoth") == {POLAR, AMMONIA}


@rule("WW-08")
def test_eternal_may_be_declined():
    t = table({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, dice=[6, *MISSES])
    assert (play(t, "CC: Battle; WW: No").units("WW", XAX), t["WW"].power) == ({}, 8)


@rule("CW2-05")
def test_with_two_players_a_cancelled_pain_pays_nothing():
    t = table({XAX: "CC: Flying Polyp | WW: Rhan-Tegoth"}, seats="CC WW", dice=[4, *MISSES])
    assert play(t, "CC: Battle; WW: Eternal")["CC"].doom == 0


@rule("WW-10")
@pytest.mark.parametrize(
    ("forces", "captures"),
    [
        ("CC: Nightgaunt | GC: Acolyte", True),
        ("CC: Nyarlathotep, Nightgaunt | WW: Acolyte", True),
        ("CC: Nyarlathotep | WW: Acolyte, Rhan-Tegoth", False),
    ],
)
def test_ferox_guards_no_other_faction_and_gives_a_god_nothing_new(forces, captures):
    assert table({XAX: forces, POLAR: "WW: Ithaqua"}).offers("Capture") == captures


@rule("WW-17")
def test_cannibalism_offers_what_the_pool_holds_and_may_be_declined():
    areas = {XAX: "WW: 4 Wendigos | CC: Acolyte"}
    t = table(areas, WW=only("WW", "Cannibalism"), dice=[6, *MISSES]).answer("WW", "Battle")
    assert t.labels == ["Acolyte", "No"]
    assert t.answer("WW", "No").units("WW", XAX) == {"Wendigo": 4}


@rule("WW-17")
def test_a_devoured_unit_feeds_no_cannibal():
    t = table(
        {XAX: "GC: Cthulhu | CC: 2 Acolytes"},
        GC=only("GC"),
        WW=only("WW", "Cannibalism"),
        dice=MISSES,
    )
    assert play(t, "GC: Battle; GC: Devour").topic == "action"


@rule("WW-20")
@pytest.mark.parametrize(("unit", "face"), [("Wendigo", 6), ("Gnoph-Keh", 4)])
def test_berserkergang_needs_a_kill_on_a_gnoph_keh(unit, face):
    areas = {XAX: f"CC: Flying Polyp | WW: {unit}"}
    t = table(areas, WW=only("WW", "Berserkergang"), dice=[face, *MISSES]).answer("CC", "Battle")
    assert t.units("CC", XAX) == {"Flying Polyp": 1}


@rule("WW-22")
def test_the_first_ice_age_may_go_anywhere_but_the_moon():
    t = table(WW=only("WW", "Ice Age"), BB=only("BB"))
    assert (len(areas_of(t, "Ice Age")), "Moon" in areas_of(t, "Ice Age")) == (22, False)


@rule("WW-26")
def test_on_such_a_map_it_has_no_far_pole_before_it_has_a_start():
    t = new_table("WW GC CC", board="starter-wars")
    far_gate = faction_of(t.game, 0).requirements["far-gate"]
    assert (t["WW"].start, far_gate.gauge(t.game, 0)) == (None, (0, 1))
