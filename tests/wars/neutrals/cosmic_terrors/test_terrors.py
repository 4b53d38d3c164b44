import pytest

from tests.wars.neutrals.cards import cards, for_sale
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, OVERLOOK, POLAR, XAX
from tests.wars.stories import MISSES, cost, faces, targets
from tests.wars.telling import barred, option_ids, remark

YITH, QUACHIL = "Great Race of Yith", "Quachil Uttaus"
HOME = {XAX: "CC: Gate, Acolyte"}


@pytest.mark.rule("TER-05", "TER-06", "TER-07", "TER-08")
def test_one_terror_is_bought_in_a_doom_turn_beside_the_ritual():
    areas = {**HOME, POLAR: "BG: Gate, Acolyte"}
    t = cards(areas, CC={"doom": 5}, BG={"doom": 2}, phase="doom-turn").answer("CC", "Buy Dhole")
    assert (t["CC"].doom, t["CC"].power, t.units("CC", XAX)["Dhole"]) == (3, 6, 1)
    assert not t.offers("Buy")
    t.answer("CC", "Ritual")
    assert t.asked == "BG" and t.offers(f"Buy {YITH}") and not t.offers("Buy Dhole")


@pytest.mark.rule("TER-09")
@pytest.mark.parametrize(
    ("areas", "sheet"),
    [
        ({XAX: "SL: Gate, Acolyte"}, {"doom": 1, "signs": [3]}),
        ({XAX: "SL: Gate, Acolyte"}, {"doom": 2, "power": 1}),
        ({"Cursed Slumber": "SL: Gate, Acolyte"}, {"doom": 2}),
    ],
)
def test_buying_needs_doom_power_and_a_gate_on_the_map(areas, sheet):
    t = cards(areas, SL=sheet, phase="doom-turn")
    assert t.asked == "SL" and not t.offers("Buy")


@pytest.mark.rule("TER-03", "TER-08")
@pytest.mark.parametrize(
    ("terror", "dice"),
    [
        pytest.param("Dhole", 5, marks=pytest.mark.rule("TER-10")),
        pytest.param(YITH, 3, marks=pytest.mark.rule("TER-13")),
        pytest.param(QUACHIL, 1, marks=pytest.mark.rule("TER-17")),
    ],
)
def test_a_lost_terror_is_summoned_again_by_its_owner(terror, dice):
    areas = {POLAR: f"YS: Hastur | CC: {terror}", **HOME}
    t = cards(areas, dice=[6, *MISSES]).answer("YS", "Battle").until("CC", "action")
    assert t.dice_rolled["CC"] == dice and terror not in for_sale(t)
    assert (targets(t, f"Summon {terror}"), cost(t, f"Summon {terror}")) == ({XAX}, 4)


@pytest.mark.rule("TER-01", "TER-02")
def test_what_aims_at_monsters_misses_a_terror():
    t = cards({XAX: "GC: Cthulhu | CC: Dhole"}, dice=MISSES).answer("GC", "Battle")
    assert t.dice_rolled == {"GC": 6, "CC": 5}
    t = cards({XAX: "BG: Gate, Acolyte"}, BG={"cards": ["Dhole"]}).answer("BG", "Summon Dhole")
    assert t.state.turn.acted or t.asked == "GC"


@pytest.mark.rule("TER-04")
@pytest.mark.parametrize(
    ("forces", "legal"),
    [
        ("CC: Dhole | GC: Acolyte", True),
        ("CC: Dhole | GC: Acolyte, Deep One", False),
        ("CC: Nightgaunt | GC: Acolyte, Dhole", False),
        ("CC: Nyarlathotep | GC: Acolyte, Dhole", True),
    ],
)
def test_a_terror_ranks_with_monsters(forces, legal):
    assert cards({XAX: forces}).offers("Capture") == legal


@pytest.mark.rule("TER-11", "TER-22")
@pytest.mark.parametrize(("gift", "gained"), [("Doom", (2, 7)), ("Power", (0, 9))])
def test_the_dholes_death_pays_both_sides(gift, gained):
    t = cards({XAX: "YS: Hastur | CC: Dhole"}, dice=[6, *MISSES]).answer("YS", "Battle")
    t.answer("CC", gift)
    assert (len(t["CC"].signs), (t["YS"].doom, t["YS"].power)) == (2, gained)


@pytest.mark.rule("TER-12")
def test_a_surrounded_dhole_pays_and_against_the_watcher_nobody_gets_the_gift():
    areas = {METHANE: "GC: Deep One | CC: Dhole"}
    areas |= dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
    assert cards(areas, dice=[4, *MISSES]).answer("GC", "Battle").labels == ["2 Doom", "2 Power"]
    t = cards({XAX: "CC: Dhole | Watcher"}, dice=[*faces(5), 6, *MISSES]).answer("CC", "Battle")
    assert (len(t["CC"].signs), t.topic) == (2, "action")


@pytest.mark.rule("TER-14", "TER-16", "TER-23")
def test_the_yith_captures_past_a_god_and_ferox_in_its_own_area_only():
    areas = {XAX: f"CC: {YITH} | WW: Ithaqua, Acolyte", POLAR: "CC: Nightgaunt | WW: Acolyte"}
    t = cards(areas)
    assert (targets(t, "Capture"), cost(t, "Capture")) == ({XAX}, 1)


@pytest.mark.rule("TER-15", "TER-23", "TT-43")
@pytest.mark.parametrize(("areas", "power"), [({XAX: f"CC: {YITH}"}, 3), ({}, 1)])
def test_possession_adds_to_each_captive_while_the_yith_is_in_play(areas, power):
    captor = {"captives": "TT: Acolyte | BG: Acolyte", "cards": [] if areas else [YITH]}
    t = cards(areas, CC=captor, TT={"books": ["Soulless"]}, BG={}, phase="gather")
    assert t.gathered("CC") == power


@pytest.mark.rule("TER-16")
def test_a_captive_cylinder_earns_the_bonus_and_a_monster_does_not():
    captor = {"captives": "BG: Brain Cylinder, Ghoul"}
    assert cards({XAX: f"SL: {YITH}"}, SL=captor, BG={}, phase="gather").gathered("SL") == 3


def dusted(victims, kills, more=None):
    areas = {XAX: f"GC: {QUACHIL}, Shoggoth | CC: {victims}", **(more or {})}
    return cards(areas, GC={"books": []}, dice=[*faces(3, kills), *MISSES]).answer("GC", "Battle")


@pytest.mark.rule("TER-11", "TER-18", "TER-19")
def test_the_dhole_meets_quachil():
    t = dusted("Dhole, 2 Acolytes", 3).answer("CC", "2 Doom")
    assert len(t["CC"].signs) == 2 and len(t.labels) == 3
    t.answer("CC", "Remove Acolyte")
    assert (t.pool("CC", "Acolyte"), t["GC"].signs, t.topic) == (5, [], "book")


@pytest.mark.rule("TER-18")
def test_the_loser_may_give_a_sign_instead_and_owes_nothing_without_a_loss():
    t = dusted("Acolyte", 1).answer("CC", "Elder Sign")
    assert (t.pool("CC", "Acolyte"), len(t["GC"].signs)) == (6, 1)
    assert dusted("Acolyte", 0)["GC"].signs == []


@pytest.mark.rule("TER-19")
def test_a_devoured_unit_counts_even_if_quachil_dies_but_not_without_a_roll():
    areas = {XAX: f"GC: Cthulhu, {QUACHIL} | CC: Acolyte, Flying Polyp"}
    t = cards(areas, dice=[*faces(7), 6]).answer("GC", "Battle").answer("GC", "Devour")
    assert t.answer("CC", "Acolyte").answer("GC", QUACHIL).offers("Remove Acolyte")
    t = cards({XAX: f"GC: Cthulhu, {QUACHIL} | CC: Acolyte"}).answer("GC", "Battle")
    assert t.answer("GC", "Devour").topic == "book"


@pytest.mark.rule("TER-20")
def test_an_independent_turned_to_dust_takes_its_card_along():
    for god in ("Bokrug", "Ghatanothoa"):
        t = dusted(god, 1).answer("CC", f"Remove {god}")
        assert t["CC"].card_names == [] and god not in for_sale(t)


@pytest.mark.rule("TER-20")
def test_a_slime_turned_to_dust_lowers_the_supply_and_an_extinct_yothan_leaves_no_choice():
    t = dusted("Slime Mold", 1, {OVERLOOK: "CC: Gate, Acolyte"}).answer("CC", "Remove")
    assert (t.pool("", "Slime Mold"), t["CC"].card_names) == (5, ["Slime Mold"])
    areas = {XAX: f"CC: {QUACHIL} | AN: Yothan"}
    t = cards(areas, AN={"books": ["Extinction"]}, dice=[6, *MISSES]).answer("CC", "Battle")
    assert len(t["CC"].signs) == 1


@pytest.mark.rule("TER-05", "TER-09", "TER-21")
def test_two_doom_and_two_power_buy_any_terror_at_any_own_gate():
    t = cards(HOME | {POLAR: "CC: Gate, Acolyte"}, CC={"doom": 2, "power": 2}, phase="doom-turn")
    assert {t.button(move) for move in t.moves("Buy")} == {
        "Buy Dhole",
        f"Buy {YITH}",
        f"Buy {QUACHIL}",
    }
    t.answer("CC", f"Buy {YITH} with 2 Doom, in {POLAR}")
    assert (t["CC"].doom, t["CC"].power, t["CC"].card_names) == (0, 0, [YITH])
    assert t.units("CC", POLAR) == {"Acolyte": 1, YITH: 1}


@pytest.mark.rule("TER-09")
def test_a_purchase_that_lacks_doom_is_barred():
    t = cards(HOME, CC={"doom": 1}, phase="doom-turn")
    assert barred(t)["Buy Dhole"] == (2, "Needs 2 Doom.")


@pytest.mark.rule("TER-11")
@pytest.mark.parametrize(
    ("areas", "victim"),
    [
        ({XAX: "YS: Hastur | CC: Dhole, Acolyte"}, "Acolyte"),
        ({XAX: "YS: Hastur | GC: Acolyte, Deep One", POLAR: "CC: Dhole"}, "Deep One"),
    ],
)
def test_the_loss_of_another_unit_pays_nothing(areas, victim):
    t = cards(areas, dice=[6, *MISSES]).answer("YS", "Battle").answer("YS", victim)
    assert (t["CC"].signs, t.topic) == ([], "action")


@pytest.mark.rule("TER-11")
def test_the_dhole_pays_when_it_dies_among_others():
    t = cards({XAX: "YS: Hastur | CC: Dhole, Acolyte"}, dice=[6, 6, *MISSES]).answer("YS", "Battle")
    assert (option_ids(t), t.question.context.rival) == (["2-doom", "2-power"], 0)


@pytest.mark.rule("TER-14")
def test_the_yith_helps_no_other_captor_and_hinders_no_plain_capture():
    t = cards({XAX: f"GC: Deep One | YS: Acolyte, Undead | CC: {YITH}"})
    assert not t.offers("Capture")
    assert cards({XAX: "CC: Nightgaunt | YS: Acolyte", POLAR: f"CC: {YITH}"}).offers("Capture")


@pytest.mark.rule("TER-15")
def test_possession_pays_only_its_holder_and_only_for_his_own_captives():
    sheets = {"CC": {"captives": "YS: Acolyte"}, "BG": {"captives": "YS: 2 Acolytes"}, "YS": {}}
    t = cards({XAX: f"CC: {YITH}"}, phase="gather", **sheets)
    assert [t.gathered(code) for code in sheets] == [2, 2, 0]


@pytest.mark.rule("TER-18")
def test_the_loser_is_offered_each_kind_that_he_lost_or_the_sign():
    t = dusted("Acolyte, Nightgaunt", 2)
    assert option_ids(t) == [
        "remove-acolyte-from-the-game",
        "remove-nightgaunt-from-the-game",
        "great-cthulhu-draws-an-elder-sign",
    ]
    t.answer("CC", "Nightgaunt")
    line = "Dust to Dust: Crawling Chaos removes its Nightgaunt from the game."
    assert (remark(t, line), t.pool("CC", "Nightgaunt")) == (("CC", "dust-to-dust", [], ["CC"]), 2)


@pytest.mark.rule("TER-18")
@pytest.mark.parametrize("holder", ["CC", "GC"])
def test_quachil_must_be_in_the_battle(holder):
    areas = {XAX: "CC: Flying Polyp | YS: Acolyte", POLAR: f"{holder}: {QUACHIL}"}
    t = cards(areas, dice=[6]).answer("CC", "Battle")
    assert (t.topic, t.pool("YS", "Acolyte"), t[holder].signs) == ("action", 6, [])


@pytest.mark.rule("TER-20")
def test_slimes_that_nobody_commands_owe_quachil_nothing():
    t = cards({XAX: f"CC: {QUACHIL} | Slime Mold"}, dice=[6, *MISSES]).answer("CC", "Battle")
    assert (t.topic, t.pool("", "Slime Mold"), t["CC"].signs) == ("action", 6, [])


@pytest.mark.rule("TER-05")
def test_a_purchase_is_no_action_and_bears_no_surcharge():
    keys = {"WW": {"books": ["Ice Age"]}, "tokens": {"Ice Age": [XAX]}}
    assert cost(cards(HOME, CC={"doom": 2}, phase="doom-turn", **keys), "Buy Dhole") == 2
