import pytest

from game.wars.abilities.cards import CARDS, obstacles
from tests.wars.neutrals.cards import for_sale, packs
from tests.wars.neutrals.gods import (
    CATHEDRALS,
    calm,
    frozen,
    retreat_all,
    signs,
    whereabouts,
)
from tests.wars.neutrals.monsters import MOON
from tests.wars.scenario import (
    KNATH,
    POLAR,
    XAX,
    kind,
    new_table,
)
from tests.wars.stories import cost, targets
from tests.wars.telling import lines

USUAL = {
    "Abhoth": 4,
    "Byatis": 4,
    "Chaugnar Faugn": 4,
    "Daoloth": 6,
    "Eihort": 4,
    "Gla'aki": 4,
    "Gobogeg": 0,
    "Mother Hydra": 4,
    "Nyogtha": 6,
    "Tulzscha": 4,
    "Y'Golonac": 2,
    "Yig": 4,
}
ALL = [*USUAL, "Azathoth", "Cthugha"]
SINGLE = [name for name in ALL if name not in ("Nyogtha", "Y'Golonac")]
BOOKS = {name: CARDS[kind(name).id].book.name for name in ALL}
SITE = "Gate, Acolyte, Cthulhu"
NO_SITE = "Needs your Great Old One at a Gate that you control."


def hindrances(t, code, name):
    return obstacles(t.game, t.seat(code), CARDS[kind(name).id])


@pytest.mark.rule("IG2-01")
@pytest.mark.parametrize("name", USUAL)
def test_it_awakens_for_its_cost_beside_a_god_at_a_gate(name):
    t = calm({POLAR: f"GC: {SITE}", XAX: "GC: Gate, Acolyte", KNATH: "GC: Bokrug"})
    assert targets(t, f"Awaken {name}") == {POLAR}
    t.answer("GC", f"Awaken {name}")
    assert whereabouts(t, name) == [POLAR] * (2 if name == "Nyogtha" else 1)
    assert (t["GC"].power, signs(t, "GC")) == (8 - USUAL[name], [1])
    assert name in t["GC"].card_names and name not in for_sale(t)


@pytest.mark.rule("IG2-01")
@pytest.mark.parametrize("name", ALL)
def test_the_moon_and_four_cathedrals_serve_but_yog_sothoth_alone_does_not(name):
    assert calm({MOON: "BB: Bastet"}).offers(f"Awaken {name}", MOON)
    assert calm({XAX: "AN: Gate, Acolyte"}, tokens=CATHEDRALS).offers(f"Awaken {name}", XAX)
    assert calm({XAX: "OW: Yog-Sothoth"}).why_not(f"Awaken {name}") == NO_SITE


@pytest.mark.rule("IG2-01", "IGO-12")
@pytest.mark.parametrize("name", ALL)
def test_it_adds_no_sign_to_a_ritual(name):
    t = calm({XAX: f"GC: {SITE}, {name}"}, phase="doom-turn")
    assert t.offers("Ritual of Annihilation (1 Doom, 1 Elder Sign)")


@pytest.mark.rule("IG2-01", "WW-23")
@pytest.mark.parametrize("name", ALL)
def test_ice_age_taxes_the_awakening(name):
    areas = {POLAR: f"GC: {SITE}"}
    usual = cost(calm(areas), f"Awaken {name}")
    assert cost(calm(areas, **frozen(POLAR)), f"Awaken {name}") == usual + 1


@pytest.mark.rule("IG2-01", "IGO-06", "IGO-07")
@pytest.mark.parametrize("name", SINGLE)
def test_a_kill_puts_it_on_offer_again_without_its_book(name):
    areas = {XAX: f"GC: Deep One | CC: {name}", POLAR: f"GC: {SITE}", KNATH: "CC: Acolyte"}
    t = calm(areas, CC={"cards": [BOOKS[name]]}, GC={"power": 9}, dice=[6])
    t.answer("GC", "Battle")
    if name == "Gobogeg":
        retreat_all(t)
    assert t["CC"].card_names == [] and name in for_sale(t)
    assert t.offers(f"Awaken {name}")
    assert f"The Loyalty Card of {name} is on offer again." in lines(t)


@pytest.mark.rule("IG2-01", "TER-20")
@pytest.mark.parametrize("name", SINGLE)
def test_quachil_takes_it_out_of_the_game(name):
    areas = {XAX: f"GC: Quachil Uttaus | CC: {name}", POLAR: f"GC: {SITE}"}
    t = retreat_all(calm(areas, GC={"power": 9}, dice=[6]).answer("GC", "Battle"))
    t.answer("CC", f"Remove {name}")
    assert (t["CC"].card_names, name in for_sale(t)) == ([], False)
    assert t.offers("Awaken Bokrug") and not t.offers(f"Awaken {name}")


@pytest.mark.rule("IG2-01", "CW2-02", "CW2-04")
@pytest.mark.parametrize(
    ("name", "doom"), {**USUAL, "Nyogtha": 4, "Azathoth": 0, "Cthugha": 6}.items()
)
def test_with_two_players_its_loss_pays_doom(name, doom):
    areas = {XAX: f"OW: Abomination | CC: {name}"}
    t = calm(areas, seats="OW CC", OW={"using": ["Dread Curse of Azathoth"]}, dice=[6])
    assert t.answer("OW", "Dread Curse")["OW"].doom == doom


@pytest.mark.rule("TT-38")
def test_doomsday_brings_those_of_cost_two_or_four():
    sheet = {"secret": "Sarkomand", "books": ["Doomsday"]}
    t = packs({XAX: "TT: Gate, 2 Acolytes"}, TT=sheet)
    assert set(ALL) - set(t.labels) == {"Azathoth", "Cthugha", "Daoloth", "Gobogeg", "Nyogtha"}
    t.answer("TT", "Eihort")
    assert (t.units("TT", XAX), t.pool("TT", "Brood")) == ({"Acolyte": 2, "Eihort": 1}, 6)
    assert packs({XAX: "TT: Gate, Acolyte"}, TT=sheet).answer("TT", "Abhoth").offers("Filth")


@pytest.mark.rule("IGO-17")
def test_a_first_game_draws_among_them_and_keeps_their_figures_together():
    drawn = set()
    for seed in range(12):
        options = {"neutrals": "on", "cards": "all", "first_game": "on"}
        t = new_table("GC CC BG YS", options=options, seed=seed)
        gods = [unit.name for unit in t.game.pool(t.seat("")) if unit.kind.independent]
        assert len(set(gods)) == 3 and gods.count("Nyogtha") in (0, 2)
        drawn |= set(gods)
    assert len(drawn & set(ALL)) > 7 and "Nyogtha" in drawn


def test_none_is_on_offer_by_default():
    t = new_table("GC CC BG", options={"neutrals": "on"})
    assert not for_sale(t) & set(ALL)


@pytest.mark.parametrize("name", ALL)
def test_nothing_hinders_a_seat_with_a_site_and_power_in_or_out_of_turn(name):
    t = calm({XAX: "CC: Acolyte", POLAR: f"GC: {SITE}"})
    assert (hindrances(t, "GC", name), hindrances(t, "CC", name)) == ([], [NO_SITE])


@pytest.mark.parametrize(
    ("name", "power", "why"),
    [
        ("Yig", 4, []),
        ("Yig", 3, ["Needs 4 Power; you have 3."]),
        ("Azathoth", 7, ["Needs 8 Power or more."]),
        ("Cthugha", 2, []),
        ("Cthugha", 1, ["Needs 2 Power; you have 1."]),
        ("Gobogeg", 8, ["Needs a player who has six spellbooks."]),
    ],
)
def test_what_hinders_a_seat_with_a_site(name, power, why):
    t = calm({POLAR: f"GC: {SITE}"}, GC={"power": power, "books": []})
    assert hindrances(t, "GC", name) == why


def test_every_hindrance_is_told():
    t = packs({POLAR: "GC: Acolyte"}, power=3)
    assert hindrances(t, "GC", "Daoloth") == [NO_SITE, "Needs 6 Power; you have 3."]
    assert hindrances(t, "GC", "Azathoth") == [f"{NO_SITE} Needs 8 Power or more."]
    six = "Needs a player who has six spellbooks."
    assert hindrances(t, "GC", "Gobogeg") == [f"{NO_SITE} {six}"]
