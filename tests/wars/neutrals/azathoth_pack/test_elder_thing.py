import pytest

from game.wars.abilities.cards import CARDS
from game.wars.game import Wars
from game.wars.model.units import Kind
from game.wars.neutrals.azathoth_pack.elder_thing import abilities_of
from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import for_sale, packs
from tests.wars.neutrals.tangles import holding
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, POLAR, TOXIN, XAX
from tests.wars.stories import MISSES, cost, faces, move, targets
from tests.wars.telling import barred, lines, remark

BLOCKED = "Blocked by Mind Control."
BOTH_WAYS = pytest.mark.parametrize("is_free", [True, False], ids=["free", "beside"])


def beside(forces, is_free=False, areas=None, **keys):
    """These units are in Xax, with an Elder Thing of Opener's or else an Abomination."""
    code, guard = forces[:2], "Abomination" if is_free else "Elder Thing"
    sheets = {code: holding(code), "OW": holding("OW")}
    return packs({XAX: f"{forces} | OW: {guard}", **(areas or {})}, **sheets | keys)


def with_cards(code, *cards, **sheet):
    return {code: holding(code, cards=list(cards), **sheet)}


@pytest.mark.rule("NM-17")
def test_there_are_three_of_cost_two_and_combat_two():
    t = packs({XAX: "CC: Gate, Acolyte | GC: Acolyte"}, CC={"doom": 2}, phase="doom-turn")
    t.answer("CC", "Buy Elder Thing").until("CC", "action")
    assert (t.pool("CC", "Elder Thing"), cost(t, "Summon Elder Thing")) == (2, 2)
    assert t.offers("Battle", "2 dice against 0")


@pytest.mark.rule("NM-17", "NM-18")
def test_what_each_great_old_one_has_to_lose():
    kinds = [kind for faction in Wars.all_factions.values() for kind in faction.roster]
    kinds += [card.title for card in CARDS.values() if isinstance(card.title, Kind)]
    assert {kind.name: " ".join(abilities_of(kind)) for kind in kinds if kind.great} == {
        "Cthulhu": "devour",
        "Nyarlathotep": "harbinger",
        "Shub-Niggurath": "avatar",
        "King in Yellow": "desecrate the-third-eye",
        "Hastur": "vengeance",
        "Yog-Sothoth": "",
        "Tsathoggua": "lethargy",
        "Rhan-Tegoth": "eternal",
        "Ithaqua": "ferox",
        "Ubbo-Sathla": "",
        "Avatar Thesis": "",
        "Avatar Antithesis": "",
        "Avatar Synthesis": "cosmic-ruler",
        "Bastet": "requires-attention",
        "Atlach-Nacha": "spinnerets",
        "Bokrug": "ghosts-of-ib",
        "Father Dagon": "tsunami",
        "Ghatanothoa": "mummify execration-of-mu",
        "Azathoth": "sultans-strength",
        "Abhoth": "spawn-filth",
        "Chaugnar Faugn": "miri-nigri",
        "Cthugha": "fire-vampires firestorm",
        "Mother Hydra": "the-agony-sting",
        "Yig": "snakebite",
        "Gobogeg": "book-of-law",
        "Byatis": "toad-of-berkeley",
        "Nyogtha": "from-below",
        "Tulzscha": "undying-flame",
        "Eihort": "eihorts-brood",
        "Gla'aki": "the-tomb-herd",
        "Daoloth": "cosmic-unity",
        "Y'Golonac": "orifices",
    }


@pytest.mark.rule("NM-17")
@pytest.mark.parametrize(
    ("forces", "button", "power"),
    [
        ("YS: King in Yellow", "Desecrate", 2),
        ("SL: Tsathoggua", "Lethargy", 0),
        ("BG: Shub-Niggurath", "Avatar", 1),
        ("GC: Atlach-Nacha", "Spinnerets", 1),
        ("GC: Father Dagon", "Tsunami", 1),
        ("GC: Ghatanothoa | CC: Acolyte", "Mummify", 1),
        ("GC: Abhoth", "Filth", 1),
        ("GC: Mother Hydra", "The Agony Sting", 1),
    ],
)
def test_a_lost_action_says_why(forces, button, power):
    areas = {POLAR: "OW: Acolyte", KNATH: "OW: Acolyte"}
    assert beside(forces, True, areas).under(button)
    assert barred(beside(forces, False, areas))[button] == (power, BLOCKED)


@pytest.mark.rule("NM-17")
def test_its_holders_own_god_and_one_next_door_keep_their_abilities():
    assert packs({XAX: "SL: Tsathoggua, Elder Thing"}).offers("Lethargy")
    assert packs({XAX: "SL: Tsathoggua", METHANE: "OW: Elder Thing"}).offers("Lethargy")


@pytest.mark.rule("NM-17")
def test_the_ability_goes_as_they_meet_and_comes_back_as_they_part():
    t = packs({METHANE: "OW: Elder Thing", XAX: "SL: Tsathoggua"}, seats="OW SL GC")
    move(t, "OW", ("Elder Thing", METHANE, XAX))
    assert remark(t, "Mind Control: Tsathoggua loses Lethargy.")[2:] == ([XAX], ["SL"])
    assert "again" not in t.log
    move(t, "SL", ("Tsathoggua", XAX, METHANE))
    assert lines(t).count("Mind Control: Tsathoggua has Lethargy again.") == 1
    play(t, "GC: Recruit Acolyte + Polar; OW: Pass")
    assert t.offers("Lethargy")


@pytest.mark.rule("NM-17")
def test_of_two_gods_only_the_one_that_leaves_is_free():
    t = move(beside("YS: King in Yellow, Hastur"), "YS", ("Hastur", XAX, METHANE))
    assert t["YS"].blocked == {"mind-control": ["desecrate", "the-third-eye"]}
    assert [line for line in lines(t) if "again" in line] == [
        "Mind Control: Hastur has Vengeance again."
    ]


@pytest.mark.rule("NM-17")
def test_a_god_keeps_his_spellbooks():
    assert beside("SL: Tsathoggua", SL=holding("SL", "Capture Monster")).offers("Capture Monster")
    t = beside("GC: Atlach-Nacha", **with_cards("GC", "Cosmic Web"))
    assert t.offers("Cosmic Web")
    sheet = holding("CC", "Emissary of the Outer Gods")
    t = beside("CC: Nyarlathotep", CC=sheet, dice=[*faces(12), 6, 1]).answer("CC", "Battle")
    assert "turns the Kill on Nyarlathotep into a Pain" in t.log


@pytest.mark.rule("NM-17")
def test_the_third_eye_goes_by_the_king_and_not_by_hastur():
    t = beside("YS: Hastur", areas={POLAR: "YS: King in Yellow"}, YS=holding("YS", "The Third Eye"))
    assert cost(t, "Desecrate") == 1


@pytest.mark.rule("NM-17")
def test_avatar_into_its_area_works():
    t = packs({POLAR: "BG: Shub-Niggurath", XAX: "OW: Elder Thing, Acolyte"}, BG=holding("BG"))
    play(t, "BG: Avatar; OW: Acolyte")
    assert (t.units("BG", XAX), t["BG"].blocker_of("avatar")) == (
        {"Shub-Niggurath": 1},
        "mind-control",
    )


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_ferox_anywhere(is_free):
    t = beside("WW: Ithaqua", is_free, {POLAR: "WW: Acolyte | GC: Deep One"}, turn="GC")
    assert t.offers("Capture") != is_free


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_devour(is_free):
    t = beside("GC: Cthulhu", is_free, dice=MISSES).answer("GC", "Battle")
    assert t.offers("Devour") == is_free


@pytest.mark.rule("NM-17")
def test_a_third_factions_elder_thing_counts_in_a_battle():
    t = beside("GC: Cthulhu | CC: Acolyte", dice=MISSES).answer("GC", "Battle Crawling Chaos")
    assert t.dice_rolled == {"GC": 6, "CC": 0}


@pytest.mark.rule("NM-17", "NM-18")
@BOTH_WAYS
def test_no_harbinger_even_though_the_elder_thing_is_killed(is_free):
    t = beside("CC: Nyarlathotep | OW: Yog-Sothoth", is_free, dice=[6, 6, *MISSES])
    t.answer("CC", "Battle")
    assert (t.topic == "Harbinger") == is_free


@pytest.mark.rule("NM-18")
@BOTH_WAYS
def test_no_vengeance(is_free):
    t = beside("YS: Hastur | OW: Acolyte", is_free, dice=[6, *MISSES]).answer("YS", "Battle")
    assert (t.topic, t.asked) == ("kill", "YS" if is_free else "OW")


@pytest.mark.rule("NM-18")
@BOTH_WAYS
def test_no_eternal(is_free):
    t = beside("WW: Rhan-Tegoth", is_free, dice=[1, 1, 1, 6, 1]).answer("WW", "Battle")
    assert (t.topic == "Eternal", t.pool("WW", "Rhan-Tegoth")) == (is_free, not is_free)


@pytest.mark.rule("NM-18")
@BOTH_WAYS
def test_no_cosmic_ruler_in_a_battle_elsewhere(is_free):
    areas = {POLAR: "DS: Avatar Thesis | GC: Deep One"}
    t = beside("DS: Avatar Synthesis", is_free, areas, turn="GC", GC=holding("GC"), dice=[6])
    assert (t.answer("GC", "Battle").topic == "Cosmic Ruler") == is_free


@pytest.mark.rule("NM-18")
def test_bastet_loses_requires_attention_and_keeps_her_fixed_results():
    assert beside("BB: Bastet | OW: Acolyte", True, phase="doom-turn").offers("Requires Attention")
    t = beside("BB: Bastet | OW: Acolyte", phase="doom-turn")
    assert t.why_not("Requires Attention") == BLOCKED
    t = beside("BB: Bastet", turn="OW", dice=[6, 1]).answer("OW", "Battle")
    assert (t.units("BB", XAX), t.units("OW", XAX)) == ({"Bastet": 1}, {})


@pytest.mark.rule("NM-18")
def test_hells_banquet_and_the_key_and_the_gate_are_untouched():
    t = beside("TT: Ubbo-Sathla", phase="doom-turn", dice=[4])
    assert t["TT"].marks["growth"] == 4
    t = packs({XAX: "OW: Yog-Sothoth | GC: Elder Thing"})
    assert targets(t, "Summon Mutant") == {XAX}


@pytest.mark.rule("NM-17")
def test_the_watcher_is_unaffected():
    t = packs({XAX: "OW: Elder Thing | Watcher"}, dice=[6, *MISSES]).answer("OW", "Battle")
    assert (t.dice_rolled[""], t.state.marks["watcher"]) == (12, 11)
    assert "Mind Control" not in t.log


@pytest.mark.rule("NM-18")
def test_one_that_is_shrivelled_before_the_roll_no_longer_counts():
    t = beside("GC: Cthulhu | OW: Acolyte", GC=holding("GC", "Shriveling")).answer("GC", "Battle")
    assert not t.offers("Devour")
    assert t.answer("GC", "Shriveling", "Elder Thing").offers("Devour")


@pytest.mark.rule("NM-17", "NM-18")
def test_an_invisible_one_counts_again_after_the_battle_though_nothing_moves():
    sheet = holding("CC", "Invisibility")
    t = beside("CC: Nyarlathotep, Flying Polyp | OW: Acolyte", CC=sheet, dice=MISSES)
    play(t, "CC: Battle; CC: Invisibility + Elder Thing")
    assert "Mind Control: Nyarlathotep has Harbinger again." in lines(t)
    assert (t.game.battle, t["CC"].blocked) == (None, {"mind-control": ["harbinger"]})


@pytest.mark.rule("NM-18")
def test_one_that_dies_in_the_first_battle_of_an_action_is_gone_for_the_second():
    areas = {
        XAX: "GC: Nyogtha, Elder Thing | CC: Chaugnar Faugn",
        POLAR: "GC: Nyogtha | CC: Gate, Acolyte",
    }
    t = packs(areas, GC=holding("GC"), CC=holding("CC"), dice=[*faces(6), 6, *MISSES])
    play(t, f"GC: Battle + {XAX}; GC: Elder Thing; GC: Battle + {POLAR}")
    assert t.dice_rolled == {"GC": 4, "CC": 3}


@pytest.mark.rule("NM-17", "NM-18")
@BOTH_WAYS
def test_no_ghosts_of_ib_although_the_elder_thing_dies_with_bokrug(is_free):
    t = beside("GC: Bokrug", is_free, dice=[6, 6, 1]).answer("GC", "Battle")
    assert (t.game.at(t.place(XAX)), "Bokrug" in for_sale(t)) == ([], not is_free)
    assert t["GC"].blocked == {} and "Ib again" not in t.log


@pytest.mark.rule("NM-17")
def test_bokrug_given_to_its_holder_is_free_and_given_to_another_is_not():
    t = beside("GC: Bokrug").answer("GC", "Give Bokrug to Opener")
    assert (t["GC"].blocked, t["OW"].blocked) == ({}, {})
    t = beside("GC: Bokrug").answer("GC", "Give Bokrug to Crawling Chaos")
    assert (t["GC"].blocked, t["CC"].blocked) == ({}, {"mind-control": ["ghosts-of-ib"]})


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_one_kill_kills_azathoth(is_free):
    marks, dice = {"Azathoth's marker": 9}, [*faces(9), 6, 1, 2]
    t = beside("GC: Azathoth", is_free, marks=marks, dice=dice).answer("GC", "Battle")
    assert (t.dice_rolled["GC"], bool(t.units("GC", XAX))) == (9, is_free)


@pytest.mark.rule("NM-17")
def test_execration_lapses_beside_it_and_strikes_when_it_leaves():
    areas = {XAX: "OW: Elder Thing | GC: Ghatanothoa", METHANE: "OW: Acolyte"}
    t = packs(areas, power=0, OW=holding("OW", power=8), **with_cards("GC", "Execration of Mu"))
    move(t, "OW", ("Acolyte", METHANE, XAX))
    assert "mummifies" not in t.log
    move(t.answer("OW", "End turn"), "OW", ("Elder Thing", XAX, METHANE))
    assert "mummifies" in t.log


@pytest.mark.rule("NM-17")
def test_a_god_that_arrives_beside_it_loses_its_ability_before_that_can_work():
    areas = {METHANE: "GC: Ghatanothoa", XAX: "OW: Elder Thing, Acolyte"}
    t = packs(areas, **with_cards("GC", "Execration of Mu"))
    move(t, "GC", ("Ghatanothoa", METHANE, XAX))
    assert "mummifies" not in t.log


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_fire_vampires(is_free):
    t = beside("GC: Cthugha, Deep One", is_free, dice=[6, 1, 1]).answer("GC", "Battle")
    assert (t.topic == "Fire Vampires") == is_free


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_miri_nigri_or_snakebite_in_a_battle_elsewhere(is_free):
    areas = {POLAR: "GC: Gate, Acolyte | CC: Flying Polyp"}
    t = beside("GC: Chaugnar Faugn, Yig", is_free, areas, turn="CC", dice=[6, *MISSES])
    t.answer("CC", "Battle")
    assert (t.dice_rolled["GC"], bool(t.units("CC", POLAR))) == (3 * is_free, not is_free)


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_cosmic_unity(is_free):
    t = beside("GC: Daoloth, Deep One | OW: Yog-Sothoth", is_free, dice=MISSES)
    assert ("Cosmic Unity" in t.answer("GC", "Battle").log) == is_free


@pytest.mark.rule("NM-17", "NM-18")
@BOTH_WAYS
def test_no_orifices(is_free):
    t = beside("GC: Y'Golonac", is_free, dice=[1, 6, 1]).answer("GC", "Battle")
    assert ("Y'Golonac" in t.units("OW", XAX), "Y'Golonac" in for_sale(t)) == (is_free, not is_free)


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_tomb_herd_or_undying_flame(is_free):
    areas = {POLAR: "OW: Acolyte"}
    t = beside("GC: Gla'aki, Tulzscha", is_free, areas, phase="gather", CC={"doom": 5})
    assert (t.gathered("GC"), "(Undying Flame)" in t.log) == (6 * is_free, is_free)


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_eihort_wakes_beside_it_without_his_brood(is_free):
    t = beside("GC: Gate, Acolyte, Cthulhu", is_free).answer("GC", "Awaken Eihort")
    assert ("Brood" in t.units("GC", XAX)) == is_free


@pytest.mark.rule("NM-17")
@BOTH_WAYS
def test_no_book_of_law(is_free):
    t = beside("GC: Gobogeg", is_free, {POLAR: "YS: Acolyte"}, turn="YS", YS=holding("YS"))
    assert t.answer("YS", "Awaken King")["YS"].power == 4 + 6 * is_free


@pytest.mark.rule("NM-18")
def test_gobogegs_pains_are_untouched():
    t = beside("GC: Gobogeg", turn="OW", dice=[4, 1]).answer("OW", "Battle")
    assert "every unit in the area is Pained" in t.log


@pytest.mark.rule("NM-18")
@BOTH_WAYS
def test_byatis_loses_his_drawback(is_free):
    assert beside("GC: Byatis", is_free).offers("Move Byatis") != is_free


@pytest.mark.rule("NM-18")
@BOTH_WAYS
def test_nyogtha_loses_from_below_while_either_figure_is_beside_one(is_free):
    t = beside("GC: Nyogtha", is_free, {POLAR: "GC: Nyogtha"})
    t.answer("GC", f"Move Nyogtha in {POLAR} to {TOXIN}")
    assert cost(t, f"Move Nyogtha in {XAX} to {METHANE}") == (not is_free)


@pytest.mark.rule("NM-18")
def test_nyogtha_keeps_its_combat_and_its_card_with_one_figure_left():
    t = beside("GC: Nyogtha", areas={EMPTINESS: "GC: Nyogtha"}, dice=[*faces(4), 6, 1])
    t.answer("GC", "Battle")
    assert (t.dice_rolled["GC"], t["GC"].card_names, t["GC"].blocked) == (4, ["Nyogtha"], {})


@pytest.mark.rule("NM-03", "TT-41")
def test_it_is_a_neutral_monster_for_otherworld_alliances():
    t = packs({XAX: "TT: Elder Thing | GC: Acolyte"}, TT={"books": ["Otherworld Alliances"]})
    assert t.moves("Battle")[0].amounts == (3, 0)


@pytest.mark.rule("NM-17", "CW-91")
@pytest.mark.parametrize("order", [("Acolyte", "Elder Thing"), ("Elder Thing", "Acolyte")])
def test_acolytes_that_come_with_it_are_not_mummified_whoever_is_clicked_first(order):
    areas = {METHANE: "OW: Elder Thing, Acolyte", XAX: "GC: Ghatanothoa"}
    t = packs(areas, OW=holding("OW"), GC=holding("GC", cards=["Execration of Mu"]))
    move(t, "OW", *((unit, METHANE, XAX) for unit in order))
    assert "mummifies" not in t.log
