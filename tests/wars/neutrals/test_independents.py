import pytest

from game.wars.model import events as e
from tests.wars.neutrals.cards import cards, for_sale
from tests.wars.scenario import EMPTINESS, KNATH, METHANE, POLAR, TOXIN, XAX, new_table
from tests.wars.stories import MISSES, cost, targets
from tests.wars.telling import barred, lines, remark, told

GODS = {"Atlach-Nacha", "Bokrug", "Father Dagon", "Ghatanothoa"}
TERRORS = {"Dhole", "Great Race of Yith", "Quachil Uttaus"}
MU = "Execration of Mu"


def offered(seats="GC CC BG", seed=1, **options):
    return for_sale(new_table(seats, options={"neutrals": "on", **options}, seed=seed))


@pytest.mark.rule("IGO-17", "IGO-54", "TER-21")
def test_the_set_up_picks_the_cards():
    assert offered() == {*GODS, *TERRORS}
    assert offered(cards="bokrug,dhole") == {"Bokrug", "Dhole"}
    assert offered(neutrals="off") == set()


@pytest.mark.rule("IGO-16", "IGO-17")
def test_a_first_game_draws_one_independent_fewer_than_the_players():
    draws = [frozenset(offered(first_game="on", seed=seed)) for seed in range(6)]
    assert all(len(draw - TERRORS) == 2 and draw > TERRORS for draw in draws)
    assert len(set(draws)) > 1 and offered(first_game="on", seed=0) == draws[0]
    assert offered("GC CC BG YS SL WW", first_game="on") == {*GODS, *TERRORS}


@pytest.mark.rule("IGO-01", "IGO-02", "IGO-04")
@pytest.mark.parametrize(
    ("god", "price"),
    [
        pytest.param("Atlach-Nacha", 6, marks=pytest.mark.rule("IGO-19")),
        pytest.param("Bokrug", 4, marks=pytest.mark.rule("IGO-25")),
        pytest.param("Father Dagon", 4, marks=pytest.mark.rule("IGO-34")),
        pytest.param("Ghatanothoa", 4, marks=pytest.mark.rule("IGO-41")),
    ],
)
def test_one_awakens_at_an_own_gate_with_an_own_god(god, price):
    areas = {
        XAX: "YS: Gate, Acolyte, Hastur",
        POLAR: "YS: Gate, Acolyte",
        KNATH: "YS: King in Yellow | CC: Gate, Acolyte",
        TOXIN: "BG: Gate, Acolyte, Shub-Niggurath",
    }
    t = cards(areas)
    assert cost(t, f"Awaken {god}") == price
    t.answer("YS", f"Awaken {god} in {XAX}")
    assert (t["YS"].card_names, t.units("YS", XAX)[god], t["YS"].met) == ([god], 1, [])
    t.answer("CC", "Pass")
    assert t.offers("Awaken") and not t.offers(f"Awaken {god}")


@pytest.mark.rule("IGO-03")
def test_one_independent_serves_for_the_next():
    t = cards({XAX: "CC: Gate, Acolyte, Bokrug"}).answer("CC", "Awaken Ghatanothoa")
    assert t["CC"].card_names == ["Bokrug", "Ghatanothoa"]


@pytest.mark.rule("IGO-04", "TER-09")
def test_yog_sothoth_is_a_gate_for_a_terror_but_not_for_an_independent():
    alone = {XAX: "OW: Yog-Sothoth"}
    assert not cards(alone).offers("Awaken Bokrug")
    assert targets(cards(alone, OW={"doom": 2}, phase="doom-turn"), "Buy Dhole") == {XAX}
    assert cards({XAX: "OW: Gate, Acolyte, Yog-Sothoth"}).offers("Awaken Bokrug")


@pytest.mark.rule("IGO-05")
@pytest.mark.parametrize(("built", "offered"), [(3, False), (4, True)])
def test_four_cathedrals_stand_in_for_a_god(built, offered):
    tokens = {"Cathedral": [POLAR, KNATH, TOXIN, METHANE][:built]}
    t = cards({XAX: "AN: Gate, Acolyte"}, AN={"books": 6}, tokens=tokens)
    assert t.offers("Awaken Bokrug") == offered


@pytest.mark.rule("IGO-06", "IGO-07")
def test_a_kill_resets_the_card_and_its_spellbook():
    areas = {XAX: "YS: Hastur | CC: Ghatanothoa", POLAR: "CC: Gate, Acolyte, Nyarlathotep"}
    t = cards(areas, CC={"cards": [MU]}, dice=[6, *MISSES]).answer("YS", "Battle")
    assert t["CC"].card_names == [] and "Ghatanothoa" in for_sale(t)
    assert t.answer("CC", "Awaken Ghatanothoa")["CC"].card_names == ["Ghatanothoa"]


@pytest.mark.rule("IGO-08")
def test_so_does_having_no_retreat():
    areas = {METHANE: "GC: Deep One | CC: Atlach-Nacha"}
    areas |= dict.fromkeys((XAX, KNATH, EMPTINESS), "GC: Acolyte")
    t = cards(areas, dice=[4, *MISSES]).answer("GC", "Battle")
    assert t["CC"].card_names == [] and "Atlach-Nacha" in for_sale(t)


@pytest.mark.rule("IGO-09", "IGO-10", "TT-21")
def test_its_spellbook_is_no_faction_spellbook():
    areas = {XAX: "TT: Gate, Acolyte, Ghatanothoa"}
    t = cards(areas, TT={"books": ["Hierophants"]}).answer("TT", f"Earn {MU}")
    assert (t["TT"].card_names, t["TT"].book_names) == (["Ghatanothoa", MU], ["Hierophants"])
    assert t.pool("TT", "High Priest") == 3


@pytest.mark.rule("IGO-12", "IGO-13")
def test_cthulhu_draws_a_sign_for_waking_one_but_none_for_it_in_a_ritual():
    t = cards({XAX: "GC: Gate, Acolyte, Cthulhu"}).answer("GC", "Awaken Father Dagon")
    assert (t["GC"].power, len(t["GC"].signs)) == (4, 1)
    t = cards({XAX: "GC: Cthulhu, Father Dagon"}, GC={"books": 6}, phase="doom-turn")
    assert t.offers("Ritual", "1 Elder Sign)")


@pytest.mark.rule("IGO-14")
def test_it_captures_as_a_god_but_adds_nothing_to_yog_sothoth():
    assert cards({XAX: "CC: Bokrug | GC: Starspawn, Acolyte"}).offers("Capture")
    areas = {XAX: "OW: Yog-Sothoth, Mutant | CC: Bokrug"}
    assert cards(areas, OW={"books": 6}).offers("Battle", "1 die against 1")


@pytest.mark.rule("IGO-15")
def test_it_pays_harbinger():
    t = cards({XAX: "CC: Nyarlathotep, Flying Polyp | GC: Atlach-Nacha"}, dice=[4, *MISSES])
    assert t.answer("CC", "Battle").answer("CC", "3 Power")["CC"].power == 10


@pytest.mark.rule("IGO-02", "IGO-55")
def test_awakening_one_brings_its_card_and_at_once_its_ability():
    areas = {
        XAX: "YS: Gate, Acolyte, Hastur",
        POLAR: "YS: Gate, Acolyte",
        KNATH: "YS: King in Yellow",
    }
    t = cards(areas)
    assert targets(t, "Awaken Atlach-Nacha") == {XAX} and not t.offers("Spinnerets")
    t.answer("YS", "Awaken Atlach-Nacha", XAX)
    assert told(t, e.ChangedHands, e.CardGained, e.Awakened) == [
        (e.ChangedHands, "YS", "awaken", "Atlach-Nacha", "atlach-nacha", "", "pool"),
        (e.CardGained, "YS", "awaken", "atlach-nacha"),
        (e.Awakened, "YS", "atlach-nacha", XAX, "atlach-nacha"),
    ]
    assert t.until("YS", "action").offers("Spinnerets")


@pytest.mark.rule("IGO-02")
@pytest.mark.parametrize(
    "forces",
    [
        "YS: Gate, Acolyte, Byakhee",
        "YS: Hastur | CC: Gate, Acolyte",
        "YS: Gate, Acolyte | CC: Nyarlathotep",
    ],
)
def test_without_an_own_god_and_an_own_gate_together_it_is_barred(forces):
    reason = "Needs your Great Old One at a Gate that you control."
    assert barred(cards({XAX: forces}))["Awaken Bokrug"] == (4, reason)


@pytest.mark.rule("IGO-04")
def test_bastet_and_the_moon_serve_and_a_terror_is_never_awakened():
    t = cards({"Moon": "BB: Bastet"}, BB={"books": 6})
    assert {t.button(move) for move in t.moves("Awaken", "Moon")} == {
        f"Awaken {god}" for god in GODS
    }


@pytest.mark.rule("IGO-06")
def test_only_its_own_loss_puts_the_card_on_offer_again():
    areas = {XAX: "YS: Hastur | CC: Ghatanothoa, Nightgaunt"}
    t = cards(areas, dice=[6, *MISSES]).answer("YS", "Battle").answer("YS", "Nightgaunt")
    assert t["CC"].card_names == ["Ghatanothoa"]
    t = cards(areas, dice=[6, *MISSES]).answer("YS", "Battle").answer("YS", "Ghatanothoa")
    assert told(t, e.CardLost) == [(e.CardLost, "CC", "ghatanothoa", "ghatanothoa")]
    assert "The Loyalty Card of Ghatanothoa is on offer again." in lines(t)


@pytest.mark.rule("IGO-09")
def test_its_spellbook_is_earned_once():
    t = cards({XAX: "CC: Ghatanothoa"}).answer("CC", f"Earn {MU}")
    line = f"Crawling Chaos gains the Independent's spellbook {MU}."
    assert remark(t, line) == ("CC", "execration-of-mu", [], [])
    assert not t.until("CC", "action").offers("Earn")


def test_a_seed_keeps_its_first_game_cards_from_one_version_to_the_next():
    assert offered(first_game="on", seed=1) - TERRORS == {"Bokrug", "Ghatanothoa"}
