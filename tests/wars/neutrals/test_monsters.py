import pytest

from game.core.errors import PositionError
from game.wars.abilities.cards import CARDS, obstacles
from tests.wars.factions.sheets import only, play
from tests.wars.neutrals.cards import cards, for_sale, packs
from tests.wars.neutrals.monsters import (
    BETWEEN_WORLDS,
    HOUND,
    MOON,
    SERVITOR,
    SHAMBLER,
    SPIDER,
    VAMPIRE,
    doom_turn,
)
from tests.wars.scenario import (
    CODES,
    KNATH,
    POLAR,
    XAX,
    kind,
)
from tests.wars.stories import MISSES, cost, targets

HOME = {XAX: "CC: Gate, Acolyte"}
AT_A_GATE = ["Gnorri", "Shantak", "Gug", SPIDER, VAMPIRE, "Satyr", "Voonith"]
PRINTED = [
    pytest.param(*row, marks=pytest.mark.rule(rule))
    for rule, *row in [
        ("NM-07", "Gnorri", 3, 3, 2),
        ("NM-11", "Shantak", 2, 2, 2),
        ("NM-13", "Ghast", 4, 2, 0),
        ("NM-14", "Gug", 2, 1, 3),
        ("NM-15", SPIDER, 3, 2, 1),
        ("NM-16", SHAMBLER, 3, 2, 2),
        ("NM-19", SERVITOR, 3, 1, -1),
        ("NM-20", VAMPIRE, 3, 2, 1),
        ("NM-23", "Satyr", 3, 2, 1),
        ("NM-24", "Wamp", 4, 1, 0),
        ("NM-25", "Voonith", 2, 3, 1),
        ("TER2-01", HOUND, 1, 4, 4),
    ]
]
NAMES = [row.values[0] for row in PRINTED]


@pytest.mark.parametrize(("name", "figures", "price", "combat"), PRINTED)
def test_the_printed_count_cost_and_combat(name, figures, price, combat):
    t = packs(HOME, CC={"cards": [name]})
    assert (t.pool("CC", name), cost(t, f"Summon {name}")) == (figures, price)
    t = packs({XAX: f"GC: Starspawn, {name} | CC: Gate, Acolyte"}, dice=MISSES)
    assert t.answer("GC", "Battle").dice_rolled["GC"] == 3 + combat


@pytest.mark.rule("NM-03", "TT-41")
@pytest.mark.parametrize(("name", "figures", "price", "combat"), PRINTED)
def test_otherworld_alliances_adds_a_die_to_each(name, figures, price, combat):
    areas = {XAX: f"TT: Proto-Shoggoth, {name} | CC: Gate, Acolyte"}
    t = packs(areas, TT={"books": ["Otherworld Alliances"]}, dice=MISSES)
    assert t.answer("TT", "Battle").dice_rolled["TT"] == 1 + combat + 1


@pytest.mark.rule("NM-01")
@pytest.mark.parametrize("name", AT_A_GATE)
def test_a_card_costs_two_doom_and_no_power_and_one_figure_comes_to_a_gate(name):
    areas = {**HOME, POLAR: "CC: Gate, Acolyte", KNATH: "CC: Acolyte | Gate"}
    t = doom_turn(areas, CC={"power": 0})
    figures = t.pool("", name)
    assert targets(t, f"Buy {name}") == {XAX, POLAR}
    t.answer("CC", f"Buy {name}", POLAR)
    assert (t["CC"].doom, t["CC"].card_names, t.units("CC", POLAR)[name]) == (3, [name], 1)
    assert (t.pool("CC", name), t.pool("", name)) == (figures - 1, 0)


@pytest.mark.rule("NM-01", "NM-03")
@pytest.mark.parametrize("code", CODES)
def test_every_faction_can_buy(code):
    home = MOON if code == "BB" else XAX
    forces = "BB: Earth Cat" if code == "BB" else f"{code}: Gate, Acolyte"
    t = doom_turn({home: forces}, seats=f"{code} {'YS BG' if code in ('GC', 'CC') else 'GC CC'}")
    t.until(code, "doom").answer(code, "Buy Gug")
    assert t.units(code, home)["Gug"] == 1


@pytest.mark.rule("NM-01", "TER-07")
@pytest.mark.parametrize("first", ["Gug", "Dhole"])
def test_one_card_a_turn_whether_monster_or_terror_and_a_ritual_besides(first):
    t = doom_turn({**HOME, POLAR: "BG: Gate, Acolyte"}, BG={"doom": 2})
    assert not t.answer("CC", f"Buy {first}").offers("Buy")
    t.answer("CC", "Ritual")
    assert t.asked == "BG" and t.offers("Buy Gnorri") and not t.offers(f"Buy {first}")


@pytest.mark.rule("NM-01")
def test_the_rituals_doom_can_pay_for_a_card_and_nothing_is_bought_in_a_turn():
    t = doom_turn(HOME, CC={"doom": 1})
    assert not t.offers("Buy") and t.answer("CC", "Ritual").offers("Buy Gug")
    assert not packs(HOME, CC={"doom": 5}).offers("Buy")


@pytest.mark.rule("NM-01", "NM-02")
def test_a_lost_monster_goes_to_its_owners_pool_and_is_summoned_at_its_gate():
    t = packs({POLAR: "YS: Hastur | CC: Gug", **HOME}, dice=[6, *MISSES]).answer("YS", "Battle")
    t.until("CC", "action")
    assert (t.pool("CC", "Gug"), targets(t, "Summon Gug")) == (2, {XAX})
    assert t.answer("CC", "Summon Gug").units("CC", XAX)["Gug"] == 1 and t["CC"].power == 7


@pytest.mark.rule("NM-03")
@pytest.mark.parametrize(
    ("place", "sheet", "why"),
    [
        (XAX, {"doom": 1, "signs": [3]}, "Needs 2 Doom."),
        ("Cursed Slumber", {"doom": 2}, "Needs a Gate that you control."),
        ("Cursed Slumber", {"doom": 1}, "Needs 2 Doom and a Gate that you control."),
    ],
)
def test_buying_needs_the_doom_and_a_gate_on_the_map(place, sheet, why):
    t = doom_turn({place: "SL: Gate, Acolyte"}, SL=sheet)
    assert not t.offers("Buy Gug") and t.why_not("Buy Gug") == why


@pytest.mark.rule("NM-03")
def test_the_free_figure_is_not_summoned():
    areas = {XAX: "OW: Yog-Sothoth", POLAR: "CC: Gate, Acolyte"}
    t = doom_turn(areas, OW=only("OW", "They Break Through", cards=[SERVITOR]))
    assert targets(t, "Buy Gug") == {XAX}


@pytest.mark.rule("NM-02")
def test_fertility_cult_covers_them_and_thousand_young_does_not():
    sheet = only("BG", "The Thousand Young", cards=["Gnorri"])
    t = packs({XAX: "BG: Gate, Acolyte, Shub-Niggurath"}, BG=sheet)
    play(t, "BG: Summon Gnorri; BG: Summon Gnorri")
    assert (t["BG"].power, t.asked, t.offers("Move")) == (2, "BG", True)


@pytest.mark.rule("NM-02")
def test_desecration_places_one_of_cost_two_or_less_alone():
    sheet = only("YS", cards=["Ghast", "Gnorri", "Satyr"])
    t = packs({XAX: "YS: King in Yellow"}, YS=sheet, dice=[6]).answer("YS", "Desecrate")
    assert t.offers("Satyr") and not t.offers("Gnorri")
    assert t.answer("YS", "Ghast").units("YS", XAX) == {"King in Yellow": 1, "Ghast": 1}


@pytest.mark.rule("NM-02", "NM-13")
@pytest.mark.parametrize("name", ["Ghast", "Satyr", SHAMBLER, "Wamp"])
def test_death_from_below_brings_one_alone_to_the_area_that_it_names(name):
    t = doom_turn({XAX: "SL: 2 Wizards"}, SL={"cards": [name]})
    t.answer("SL", "Death from Below", name)
    assert t.units("SL", XAX) == {"Wizard": 2, name: 1}
    assert len(t.game.in_play(t.seat("SL"))) == 3


@pytest.mark.rule("NM-03")
def test_they_break_through_reaches_a_monster_but_not_the_hound():
    areas = {XAX: "OW: Gate, Acolyte", POLAR: "CC: Gate, Acolyte", KNATH: "Gate"}
    t = packs(areas, OW=only("OW", "They Break Through", cards=["Gug", HOUND]))
    assert (targets(t, "Summon Gug"), targets(t, f"Summon {HOUND}")) == ({XAX, POLAR, KNATH}, {XAX})


@pytest.mark.rule("NM-02", "NM-03")
@pytest.mark.parametrize("name", ["Ghast", "Satyr", SHAMBLER])
def test_catabolism_recruits_one_alone(name):
    t = packs({XAX: "BB: Earth Cat"}, BB=only("BB", "Catabolism", cards=[name]))
    t.answer("BB", f"Recruit {name}")
    assert (t.units("BB", XAX), t["BB"].power) == ({"Earth Cat": 1, name: 1}, 6)


@pytest.mark.rule("NM-03")
@pytest.mark.parametrize(("gift", "name"), [("Cheap gift", "Gug"), ("Costly gift", "Gnorri")])
def test_the_ancients_gifts_reach_them(gift, name):
    areas = {POLAR: "AN: Acolyte", XAX: "CC: Gate, Acolyte, 3 Nightgaunts, 2 Hunting Horrors"}
    t = packs(areas, CC={"cards": ["Gug", "Gnorri"]}).answer("AN", gift)
    assert t.units("CC", XAX)[name] == 1


@pytest.mark.rule("NM-02")
def test_fiendish_growth_places_one_alone():
    t = packs({XAX: "DS: Avatar Antithesis"}, DS=only("DS", "Fiendish Growth", cards=["Ghast"]))
    play(t, "DS: Fiendish Growth; DS: Ghast")
    assert t.units("DS", XAX) == {"Avatar Antithesis": 1, "Ghast": 1}


@pytest.mark.rule("NM-03")
def test_the_million_favored_ones_does_not_promote_them():
    sheet = only("OW", "The Million Favored Ones")
    t = packs({XAX: "OW: Mutant, Gug, Satyr | CC: Acolyte"}, OW=sheet, dice=MISSES)
    assert t.answer("OW", "Battle").labels == ["Promote Mutant", "Done"]


@pytest.mark.rule("NM-02")
def test_what_aims_at_monsters_reaches_them():
    t = packs({XAX: "GC: Cthulhu | CC: Gnorri"}).answer("GC", "Battle").answer("GC", "Devour")
    assert t.pool("CC", "Gnorri") == 3
    t = packs({XAX: "SL: Tsathoggua | CC: Gnorri"}, SL=only("SL", "Capture Monster"))
    assert t.answer("SL", "Capture Monster").units("CC", XAX) == {}


@pytest.mark.rule("NM-02", "CW2-02")
@pytest.mark.parametrize(("name", "doom"), [("Gug", 1), ("Ghast", 2), ("Gnorri", 3)])
def test_with_two_players_a_lost_one_pays_its_cost(name, doom):
    t = packs({XAX: f"GC: Deep One | CC: {name}"}, seats="GC CC", dice=[6, *MISSES])
    assert t.answer("GC", "Battle")["GC"].doom == doom


@pytest.mark.rule("NM-02", "BB-02")
def test_they_give_bubastis_no_power():
    t = packs({XAX: "BB: Earth Cat, Gug, Satyr"}, phase="gather")
    assert t.gathered("BB") == 1 + 2


@pytest.mark.rule("NM-01", "TER-20")
def test_a_figure_turned_to_dust_leaves_the_card_and_the_others():
    t = packs({XAX: "GC: Quachil Uttaus | CC: Gug"}, dice=[6, *MISSES]).answer("GC", "Battle")
    t.answer("CC", "Gug")
    assert (t["CC"].card_names, t.pool("CC", "Gug")) == (["Gug"], 1)


@pytest.mark.rule("NM-06")
def test_a_card_is_in_the_game_only_if_it_is_ticked():
    assert not for_sale(cards(HOME)) & set(NAMES)
    assert for_sale(packs(HOME)) >= set(NAMES)
    assert for_sale(cards(HOME, {"cards": "gug"})) == {"Gug"}
    assert for_sale(cards(HOME, {"cards": "dreamlands-underworld"})) == {"Gug", "Ghast", SPIDER}
    assert not for_sale(packs(HOME, {"neutrals": "off"}))


def why_not(t, code, name):
    return obstacles(t.game, t.seat(code), CARDS[kind(name).id])


@pytest.mark.parametrize("name", NAMES)
def test_a_card_has_no_obstacle_just_when_it_can_be_bought(name):
    t = doom_turn({**HOME, POLAR: "BG: Gate, Acolyte"}, BG={"doom": 2})
    assert t.offers(f"Buy {name}") and why_not(t, "CC", name) == []
    assert why_not(t, "BG", name) == ["It is bought in your Doom turn."]
    t.answer("CC", "Buy Dhole")
    assert why_not(t, "CC", name) == ["You have bought a card in this turn."]


@pytest.mark.parametrize(
    ("name", "reasons"),
    [
        ("Gug", ["Needs 2 Doom and a Gate that you control."]),
        ("Ghast", ["Needs 2 Doom and a Gate that you control."]),
        (SHAMBLER, ["Needs 2 Doom."]),
        (SERVITOR, ["Needs 2 Doom."]),
        ("Wamp", ["Needs 2 Doom."]),
        (HOUND, ["Needs 2 Doom and a Gate on the map.", "Needs 2 Power; you have 1."]),
    ],
)
def test_every_obstacle_is_told_at_once(name, reasons):
    t = packs({XAX: "CC: Acolyte"}, CC={"doom": 1, "power": 1})
    assert why_not(t, "CC", name) == [*reasons, "It is bought in your Doom turn."]


def test_two_power_is_enough_for_a_terror_and_none_for_a_monster():
    assert why_not(doom_turn(HOME, CC={"power": 2}), "CC", HOUND) == []
    assert why_not(doom_turn(HOME, CC={"power": 0, "signs": [1]}), "CC", "Gug") == []


@pytest.mark.parametrize(("name", "figures", "price", "combat"), PRINTED)
def test_a_position_gives_the_card_with_any_of_its_figures(name, figures, price, combat):
    t = packs({XAX: f"CC: Gate, Acolyte, {name}"})
    assert (t["CC"].card_names, t.pool("CC", name)) == ([name], figures - 1)
    assert name not in for_sale(t)


def test_a_position_gives_waiting_captive_and_lost_figures():
    sheet = {"captives": "CC: Ghast", "gone": "Gug"}
    t = packs({BETWEEN_WORLDS: f"CC: 2 {SHAMBLER}s"}, SL=sheet)
    assert t.units("CC", BETWEEN_WORLDS) == {SHAMBLER: 2}
    assert (t.pool("CC", SHAMBLER), t.pool("CC", "Ghast"), t.pool("SL", "Gug")) == (1, 3, 1)


@pytest.mark.parametrize(
    ("areas", "keys", "complaint"),
    [
        ({XAX: "CC: 3 Gugs"}, {}, "too few figures"),
        ({XAX: "CC: Gug | GC: Gug"}, {}, "too few figures"),
        ({XAX: "Gug"}, {}, "needs a faction"),
        ({}, {"CC": {"cards": ["Gug"]}, "GC": {"cards": ["Gug"]}}, "Two factions"),
        ({}, {"CC": {"cards": ["Gug"]}, "options": {"cards": "ghast"}}, "card in this game"),
        ({BETWEEN_WORLDS: f"CC: {SHAMBLER}"}, {"options": {"cards": "gug"}}, "area"),
        ({BETWEEN_WORLDS: "GC: Cthulhu"}, {}, f"only for the {SHAMBLER}"),
        ({BETWEEN_WORLDS: "Gate"}, {}, f"only for the {SHAMBLER}"),
    ],
)
def test_a_position_that_no_game_could_reach_is_refused(areas, keys, complaint):
    with pytest.raises(PositionError, match=complaint):
        packs(areas, **keys)
