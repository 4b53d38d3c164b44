"""Where the four core factions meet the other factions, the cards and the map."""

import pytest

from game.wars.factions.daemon_sultan import MARKER
from tests.wars.factions.sheets import only, play, price_of, remarks
from tests.wars.scenario import (
    AMMONIA,
    EMPTINESS,
    KNATH,
    LAB,
    METHANE,
    NITROGEN,
    OVERLOOK,
    OXYGEN,
    POLAR,
    POSTERN,
    TOXIN,
    WEST_SLIME,
    XAX,
    new_table,
    table,
)
from tests.wars.stories import MISSES, cost, faces

NEUTRALS = {"neutrals": True}


@pytest.mark.rule("GC-02")
def test_immortal_draws_a_sign_for_an_independent():
    t = table({XAX: "GC: Gate, Acolyte, Cthulhu"}, options=NEUTRALS)
    assert len(t.answer("GC", "Awaken Father Dagon")["GC"].signs) == 1


@pytest.mark.rule("GC-04", "YS-03")
def test_yog_sothoth_is_a_gate_to_cthulhu_and_to_the_king():
    forces = {NITROGEN: "OW: Yog-Sothoth | YS: Undead", XAX: "GC: Acolyte"}
    assert table(forces, turn="GC", power=10).offers("Awaken Cthulhu")
    assert not table(forces, turn="YS").offers("Awaken King")


@pytest.mark.rule("GC-10", "GC-23")
def test_yog_sothoth_at_sea_counts_for_the_slot_and_for_yha_nthlei():
    forces = {POLAR: "GC: Cthulhu | OW: Yog-Sothoth"}
    assert table(forces, GC={"books": ["Y'ha Nthlei"]}, phase="gather").gathered("GC") == 1
    gates = dict.fromkeys([METHANE, OXYGEN, AMMONIA], "Gate")
    assert table(forces | gates)["GC"].met == ["ocean-gates"]


@pytest.mark.rule("GC-13")
def test_kills_on_the_watcher_are_tallied():
    t = table({POSTERN: "GC: Shoggoth | Watcher"}, dice=[6, 6, *MISSES]).answer("GC", "Battle")
    assert t["GC"].met == ["kill-two"]


@pytest.mark.rule("GC-12", "CW-90")
def test_a_kill_that_eternal_cancels_is_tallied():
    t = table({XAX: "GC: Deep One | WW: Rhan-Tegoth"}, dice=[6, *MISSES])
    t.answer("GC", "Battle").answer("WW", "Eternal")
    assert (t["GC"].met, t.units("WW", XAX)) == (["kill-one"], {"Rhan-Tegoth": 1})


@pytest.mark.rule("CC-05", "CC-07", "CW-90", "CW-89")
@pytest.mark.parametrize("face", [6, 4])
def test_harbinger_pays_before_eternal_cancels(face):
    t = table({XAX: "CC: Nyarlathotep | WW: Rhan-Tegoth"}, CC={"books": 1}, dice=[face, *MISSES])
    t.answer("CC", "Battle").answer("CC", "3 Power").answer("WW", "Eternal")
    assert (t["CC"].power, t.units("WW", XAX)) == (10, {"Rhan-Tegoth": 1})


@pytest.mark.rule("CC-06")
def test_harbinger_rounds_an_odd_cost_up():
    t = table(
        {XAX: "CC: Nyarlathotep | DS: Avatar Thesis"},
        CC={"books": 1},
        DS={"marks": {MARKER.name: 5}},
        dice=[4, *MISSES],
    )
    assert t.answer("CC", "Battle").labels == ["2 Elder Signs", "3 Power"]


@pytest.mark.rule("CC-08")
@pytest.mark.parametrize(("face", "signs"), [(6, 2), (4, 0)])
def test_kills_on_the_watcher_earn_two_signs_once(face, signs):
    t = table({POSTERN: "CC: Nyarlathotep | Watcher"}, CC={"books": 2}, dice=[face, face, *MISSES])
    assert len(t.answer("CC", "Battle")["CC"].signs) == signs


@pytest.mark.rule("CC-08", "CC-18")
def test_the_watcher_switches_emissary_off():
    sheet = {"books": ["Emissary of the Outer Gods"]}
    t = table({POSTERN: "CC: Nyarlathotep | Watcher"}, CC=sheet, dice=[1, 6, *MISSES])
    assert t.answer("CC", "Battle").pool("CC", "Nyarlathotep") == 1


@pytest.mark.rule("CC-19")
def test_unholy_ground_takes_the_emissary():
    t = table(
        {XAX: "CC: Nyarlathotep | AN: Acolyte"},
        CC={"books": ["Emissary of the Outer Gods"]},
        AN={"books": ["Unholy Ground"]},
        tokens={"Cathedral": [XAX]},
        dice=MISSES,
    )
    t.until("CC", "action").answer("CC", "Battle").answer("AN", XAX)
    assert t.pool("CC", "Nyarlathotep") == 1


@pytest.mark.rule("BG-02")
def test_fertility_cult_covers_slime_molds_but_not_terrors():
    t = table({OVERLOOK: "BG: Gate, Acolyte"}, BG={"cards": ["Dhole"]}, options=NEUTRALS)
    t.answer("BG", "Recruit")
    assert (t.offers("Call Slime Mold"), t.offers("Summon Dhole")) == (True, False)


@pytest.mark.rule("BG-06")
def test_avatar_swaps_with_an_uncontrolled_slime_mold():
    t = table({XAX: "BG: Shub-Niggurath", WEST_SLIME: "Slime Mold"}).answer("BG", "Avatar")
    assert (t.units("", XAX), t.units("BG", WEST_SLIME)) == (
        {"Slime Mold": 1},
        {"Shub-Niggurath": 1},
    )


@pytest.mark.rule("CW-03", "BG-05", "GC-05")
def test_a_terror_is_no_monster():
    forces = {XAX: "GC: Cthulhu | CC: Dhole", POLAR: "BG: Shub-Niggurath"}
    t = table(forces, options=NEUTRALS, dice=MISSES).answer("GC", "Battle")
    assert t.dice_rolled == {"GC": 6, "CC": 5}
    assert not t.until("BG", "action").offers("Avatar")


@pytest.mark.rule("WW-23")
@pytest.mark.parametrize(("ice", "price"), [(XAX, 2), (POLAR, 2), (TOXIN, 1)])
def test_ice_age_taxes_avatar_at_either_end(ice, price):
    forces = {XAX: "BG: Shub-Niggurath", POLAR: "WW: Acolyte"}
    t = table(forces, WW={"books": ["Ice Age"]}, tokens={"Ice Age": [ice]})
    assert cost(t, "Avatar") == price


@pytest.mark.rule("BG-23")
def test_a_howled_ghoul_may_come_back():
    t = table(
        {METHANE: "WW: Wendigo | BG: Ghoul, Acolyte"},
        WW={"books": ["Howl"]},
        BG={"books": ["Necrophagy"]},
        dice=MISSES,
    )
    t.answer("WW", "Battle").answer("WW", "Howl").answer("BG", "Ghoul").answer("BG", XAX)
    assert t.answer("BG", "Ghoul").units("BG", METHANE)["Ghoul"] == 1


@pytest.mark.rule("BG-19")
@pytest.mark.parametrize(("pledge", "gate"), [("Pledge 1", "abandoned"), ("Nothing", "SL")])
def test_sleeper_may_but_need_not_pay_ghroth_from_cursed_slumber(pledge, gate):
    t = table(
        {
            XAX: "BG: Fungi from Yuggoth",
            "Cursed Slumber": "SL: Gate, Acolyte",
            POLAR: "GC: 2 Acolytes",
        },
        BG={"books": ["Ghroth"]},
        dice=[1],
    )
    t.answer("BG", "Ghroth").answer("SL", pledge)
    while t.topic == "Ghroth":
        t.answer(t.asked, "Nothing")
    assert (t.gate("Cursed Slumber"), t.topic) == (gate, "action")


@pytest.mark.rule("YS-16")
def test_surgery_earns_no_passion():
    t = table({LAB: "YS: Gate, Acolyte"}, YS={"books": ["Passion"]}).answer("YS", "Surgery")
    assert (t.units("YS", LAB), t["YS"].power) == ({"Brain Cylinder": 1}, 7)


@pytest.mark.rule("WW-18", "CW-69")
def test_seek_and_destroy_cannot_fetch_a_howled_horror():
    t = table(
        {XAX: "WW: 2 Wendigos | CC: Acolyte, Hunting Horror"},
        WW=only("WW", "Howl"),
        CC=only("CC", "Seek and Destroy"),
        dice=MISSES,
    )
    t.answer("WW", "Battle").answer("WW", "Howl").answer("CC", "Hunting Horror").answer("CC", KNATH)
    assert not t.offers("Seek and Destroy")
    assert t.dice_rolled == {"WW": 2, "CC": 0}


@pytest.mark.rule("WW-25", "BB-29")
def test_the_ice_age_taxes_catnapping():
    t = table(
        {XAX: "BB: Bastet | GC: Acolyte"},
        BB=only("BB", "Catnapping"),
        WW=only("WW", "Ice Age"),
        tokens={"Ice Age": [XAX]},
    )
    assert price_of(t, "Catnapping") == 2


@pytest.mark.rule("TT-18", "WW-08")
def test_a_kill_that_eternal_cancels_counts_though_unholy_ground_follows():
    t = table(
        {XAX: "AN: Reanimated | WW: Rhan-Tegoth"},
        AN=only("AN", "Unholy Ground"),
        WW=only("WW"),
        TT={},
        tokens={"Cathedral": [XAX]},
        dice=[6, *MISSES],
    )
    t.answer("AN", "Battle").answer("WW", "Eternal").answer("AN", XAX)
    assert (t.units("WW", XAX), t["TT"].met) == ({}, ["god-killed"])


@pytest.mark.rule("DS-24", "HP-06", "HP-09")
def test_a_gate_abandoned_by_the_oath_in_gather_power_counts():
    areas = {XAX: "DS: Gate, High Priest", POLAR: "GC: Gate, Acolyte"}
    t = table(areas, options={"high_priests": "on"}, phase="gather", reactions=True)
    t.answer("DS", "Unspeakable Oath")
    assert (t.gate(XAX), t["DS"].met) == ("abandoned", ["abandoned-gate"])


@pytest.mark.rule("BB-30", "IGO-36")
def test_a_tsunami_on_the_moon_pays_no_fare():
    t = table(
        {XAX: "CC: Father Dagon", "Moon": "CC: Acolyte | BB: Cat from Mars"},
        BB=only("BB", "Catnapping"),
        options={"neutrals": "on"},
    )
    t.answer("CC", "Tsunami", "Moon").answer("CC", POLAR)
    assert (t.units("CC", POLAR), t["BB"].power) == ({"Acolyte": 1}, 8)


@pytest.mark.rule("DS-40")
def test_an_acolyte_sown_by_ghroth_fixes_the_start():
    t = table(BG=only("BG", "Ghroth"), DS={}, dice=[6])
    t.answer("BG", "Ghroth").answer("BG", "Daemon Sultan").answer("BG", XAX)
    assert (t.units("DS", XAX), t["DS"].start) == ({"Acolyte": 1}, t.place(XAX))


@pytest.mark.rule("DS-22", "CW-89")
def test_a_killed_synthesis_still_rules_the_stranded():
    areas = {
        METHANE: "GC: 2 Deep Ones | DS: Avatar Antithesis, Avatar Synthesis",
        **dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte"),
        POLAR: "DS: Avatar Thesis",
    }
    t = table(areas, DS=only("DS"), GC=only("GC"), dice=[1, 6, 4, *MISSES])
    t.answer("GC", "Battle").answer("DS", "Synthesis")
    t.host.choose(t.decision.options[-1].id)
    assert t.topic == "Cosmic Ruler", t.log


@pytest.mark.rule("CC-16", "BG-04", "BG-20")
@pytest.mark.parametrize(("hidden", "dice"), [("Acolyte", 4), ("Dark Young", 2)])
def test_a_hidden_unit_gives_shub_niggurath_no_die(hidden, dice):
    areas = {XAX: "CC: Flying Polyp | BG: Shub-Niggurath, 2 Acolytes, Dark Young"}
    t = table(
        areas,
        CC={"books": ["Invisibility"]},
        BG={"books": ["The Red Sign"], "met": ["two-cultists"]},
        dice=MISSES,
    )
    t.answer("CC", "Battle").answer("CC", "Invisibility", hidden)
    assert t.dice_rolled["BG"] == dice


@pytest.mark.rule("CC-16", "IGO-42")
def test_a_hidden_cultist_gives_ghatanothoa_no_die():
    areas = {XAX: "CC: Flying Polyp, 2 Acolytes | BG: Ghatanothoa"}
    t = table(areas, CC={"books": ["Invisibility"]}, options={"neutrals": "on"}, dice=MISSES)
    t.answer("CC", "Battle").answer("CC", "Invisibility", "Acolyte")
    assert t.dice_rolled["BG"] == 1


@pytest.mark.rule("IGO-11", "IGO-37", "CW-91")
def test_four_units_at_sea_in_mid_battle_earn_the_innsmouth_look():
    areas = {METHANE: "CC: Father Dagon, Nightgaunt | YS: Byakhee", XAX: "CC: 2 Hunting Horrors"}
    dice = faces(10) + faces(2, kills=1)
    t = table(areas, CC={"books": ["Seek and Destroy"]}, options={"neutrals": "on"}, dice=dice)
    t.answer("CC", "Battle").answer("CC", "Seek").answer("CC", "Seek").answer("CC", "Nightgaunt")
    assert "The Innsmouth Look" in t["CC"].card_names


@pytest.mark.rule("CC-16", "SL-03")
def test_a_hidden_formless_spawn_gives_the_others_no_die():
    areas = {XAX: "CC: Flying Polyp | SL: 3 Formless Spawn", POLAR: "SL: Formless Spawn"}
    t = table(areas, CC={"books": ["Invisibility"]}, dice=MISSES)
    t.answer("CC", "Battle").answer("CC", "Invisibility", "Formless Spawn")
    assert t.dice_rolled["SL"] == 2 * 3


@pytest.mark.rule("YUG-111")
@pytest.mark.parametrize(
    "seats",
    [
        pytest.param("AN GC CC", marks=pytest.mark.rule("YUG-05")),
        pytest.param("TT GC CC BG YS", marks=pytest.mark.rule("TT-04")),
    ],
)
def test_the_slime_tokens_shut_start_areas_as_the_printed_symbols_do(seats):
    tokens = {"slime": "Middle Sea", "no_slime": "Dragon Plain"}
    t = new_table(seats, board="starter-wars", options=tokens)
    assert (t.asked, t.labels) == (seats[:2], ["Grey Waste", "Far Coast"])


@pytest.mark.rule("YUG-113", "DS-35")
@pytest.mark.parametrize("verb", ["Psychosis", "Recruit Acolyte"])
def test_daemon_sultan_cannot_start_under_the_laboratory_token(verb):
    t = table(DS={}, options={"laboratory": XAX})
    assert (t.offers(verb, XAX), t.offers(verb, LAB)) == (False, True)
    t = table({XAX: "DS: Larva Thesis", POLAR: "DS: Acolyte"}, options={"laboratory": XAX})
    assert t.offers("Recruit Acolyte", XAX)
    assert table({POLAR: "DS: Acolyte"}, options={"laboratory": XAX}).offers("Psychosis", XAX)


@pytest.mark.rule("YUG-113", "DS-40")
def test_ghroth_cannot_start_daemon_sultan_under_the_laboratory_token():
    t = table(BG=only("BG", "Ghroth"), DS={}, options={"laboratory": XAX}, dice=[6])
    t.answer("BG", "Ghroth").answer("BG", "Daemon Sultan")
    assert (t.offers(XAX), t.offers(LAB)) == (False, True)


@pytest.mark.parametrize(
    ("code", "books"),
    [
        *((code, 6) for code in ("GC", "CC", "BG", "OW", "SL", "AN", "TT", "DS", "BB")),
        ("WW", ["Berserkergang"]),
        ("TT", ["Fulmination"]),
    ],
)
def test_battle_abilities_keep_out_of_a_battle_between_others(code, books):
    attacker = "BG" if code == "CC" else "CC"
    monster = {"BG": "Fungi from Yuggoth", "CC": "Flying Polyp"}[attacker]
    areas = {XAX: f"{attacker}: {monster} | YS: Byakhee"}
    t = table(areas, **{code: {"books": books}}, dice=[6, 1, 1]).answer(attacker, "Battle")
    assert (t.dice_rolled, t.units("YS", XAX)) == ({attacker: 1, "YS": 2}, {})
    assert (t.topic, t[code].power, remarks(t)) == ("action", 8, [])


@pytest.mark.rule("DS-22")
def test_an_emissary_has_no_say_over_a_stranded_avatar_that_is_saved():
    areas = {METHANE: "CC: Flying Polyp | DS: Avatar Thesis", POLAR: "DS: Avatar Synthesis"}
    areas |= dict.fromkeys((XAX, KNATH, EMPTINESS), "CC: Acolyte")
    sheet = only("CC", "Emissary of the Outer Gods")
    t = table(areas, seats="DS CC GC", turn="CC", first="DS", CC=sheet, dice=[4])
    assert play(t, "CC: Battle; DS: Synthesis").units("DS", METHANE) == {"Avatar Thesis": 1}
