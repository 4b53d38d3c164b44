"""What `normal` makes of each neutral card, where the sensible move is plain."""

from collections import Counter

import pytest

from game.bots.levels import reason
from game.bots.wars import hints, rate
from game.bots.wars.assessment import Assessment
from game.bots.wars.weights import Weights
from game.wars.abilities.cards import CARDS
from game.wars.factions.great_cthulhu import GREAT_CTHULHU, SUBMERGE
from tests.wars.neutrals.cards import cards
from tests.wars.scenario import (
    EMPTINESS,
    GHOORIC,
    KNATH,
    LAB,
    METHANE,
    OXYGEN,
    POLAR,
    STEPPES,
    TOXIN,
    WASTES,
    XAX,
    kind,
)
from tools import draws

GATE = "Gate, Acolyte"
FULL = "Gate, 6 Acolytes"  # with nobody left to Recruit
MISS, PAIN, KILL = 1, 4, 6
GC_BOOKS = ["Devolve", "Submerge", "Absorb", "Dreams", "Y'ha Nthlei"]
GC_MET = list(GREAT_CTHULHU.requirements)


def only(card, areas, **keys):
    """With this card alone in the game, and Great Cthulhu to play unless told otherwise."""
    keys.setdefault("seats", "GC CC YS")
    t = cards(areas, {"cards": card}, **keys)
    if keys.get("phase") == "doom-turn" and t.topic == "book":  # for reaching a Doom Phase
        t.host.choose(t.decision.options[-1].id)
    return t


def choice(t):
    return t.suggested("normal")


def follow(t):
    """Takes the bot's choice, and gives its label."""
    label = choice(t)
    t.answer(t.asked, label)
    return label


def turn(t):
    """The labels of all that the bot does until another seat is asked."""
    seat, labels = t.asked, []
    while t.decision and t.asked == seat and len(labels) < 12:
        labels.append(follow(t))
    return " / ".join(labels)


def score(t, *words):
    (match,) = t.matching(*words)
    view = t.host.ports[t.question.seat].view()
    scores = rate(view, t.question, Weights())
    return scores[[option.id for option in t.question.options].index(match.id)]


def assessment(t):
    return Assessment(t.game, t.question, Weights())


# Taking the cards

FOR_SALE = [id_ for id_, c in CARDS.items() if c.sale and not (c.figure.great or c.pack.is_default)]
GODS = [id_ for id_, c in CARDS.items() if c.sale and c.figure.great and not c.pack.is_default]


def market(card, doom):
    areas = {
        XAX: f"GC: {GATE}, Cthulhu",
        LAB: "CC: Gate, 4 Acolytes, Nyarlathotep",
        GHOORIC: f"CC: {GATE}",
        TOXIN: f"YS: {GATE}, King in Yellow",
    }
    leader = {"books": ["The Thousand Forms", "Abduct", "Madness"], "doom": 10}
    return only(card, areas, phase="doom-turn", GC={"doom": doom, "power": 10}, CC=leader)


@pytest.mark.parametrize("card", FOR_SALE)
@pytest.mark.parametrize(("doom", "buys"), [(3, True), (25, False)])
def test_it_buys_a_card_early_but_not_when_the_doom_is_needed(card, doom, buys):
    t = market(card, doom)
    assert t.offers("Buy")
    assert ("Buy" in turn(t)) is buys


@pytest.mark.parametrize("card", GODS)
def test_it_awakens_a_god_with_power_that_has_no_better_use(card):
    areas = dict.fromkeys((XAX, KNATH, EMPTINESS, POLAR, STEPPES), f"GC: {GATE}")
    areas[METHANE] = f"GC: {GATE}, Cthulhu, 2 Shoggoths, 2 Starspawn, 4 Deep Ones"
    areas[GHOORIC] = f"CC: {GATE}, Nyarlathotep"
    t = only(card, areas, GC={"books": 6, "power": 14}, CC={"power": 0}, YS={"power": 0})
    assert choice(t).startswith(f"Awaken {CARDS[card].name}")


def test_a_card_with_no_hints_is_bought_by_the_general_default(monkeypatch):
    gug = kind("Gug")
    monkeypatch.setattr(
        hints, "_ACTIONS", {k: v for k, v in hints._ACTIONS.items() if k[1] is not gug}
    )
    t = market("gug", 3)
    assert "Buy Gug" in turn(t)


def test_a_cards_plan_is_consulted_only_while_somebody_holds_it():
    offered = assessment(only("all", {XAX: f"GC: {GATE}"})).plans
    held = assessment(only("all", {XAX: f"GC: {GATE}", LAB: "CC: Gnorri"})).plans
    assert [plan.source for plan in held if plan not in offered] == [CARDS["gnorri"]]
    assert not any(plan.source in CARDS.values() for plan in offered)


# Monsters and the Hound


def test_it_summons_the_third_gnorri():
    t = only("gnorri", {XAX: f"GC: {FULL}, 2 Gnorri"}, GC={"power": 3})
    assert choice(t).startswith("Summon Gnorri")


def test_it_spares_a_gnorri_that_pays_and_loses_a_dearer_unit():
    areas = {XAX: "CC: Hunting Horror | GC: Gnorri, Starspawn", LAB: "GC: Gnorri"}
    t = only("gnorri", areas, turn="CC", dice=[KILL] + [MISS] * 6).answer("CC", "Battle")
    assert (t.topic, "Starspawn" in choice(t)) == ("kill", True)


@pytest.mark.parametrize(
    ("book", "power", "pays"),
    [("Submerge", 9, True), ("Submerge", 2, False), ("Regenerate", 9, False)],
)
def test_it_pays_off_a_moonbeast_only_when_the_book_matters(book, power, pays):
    sheets = {"GC": {"books": [book], "power": power, "doom": 5}, "CC": {"cards": ["Moonbeast"]}}
    t = only(
        "moonbeast", {XAX: f"GC: {GATE}", LAB: f"CC: {GATE}"}, turn="CC", seats="CC GC YS", **sheets
    )
    t.answer("CC", "Summon Moonbeast").until("GC", "action")
    assert t.offers("Send Moonbeast away")
    assert choice(t).startswith("Send Moonbeast away") is pays
    assert not assessment(t).has(SUBMERGE)


def test_a_moonbeast_goes_on_the_book_that_is_missed_most():
    sheets = {"CC": {"books": ["Madness", "The Thousand Forms"]}, "GC": {"doom": 3, "power": 0}}
    t = only("moonbeast", {XAX: f"GC: {GATE}", LAB: f"CC: {GATE}"}, phase="doom-turn", **sheets)
    assert "Thousand Forms" in choice(t)


def test_a_shantak_flies_a_cultist_to_a_far_abandoned_gate():
    t = only("shantak", {XAX: f"GC: {FULL}, Shantak", GHOORIC: "Gate"}, GC={"power": 1})
    turn(t)
    assert t.gate(GHOORIC) == "GC"


def test_ghasts_are_shared_among_the_gates():
    areas = dict.fromkeys((XAX, TOXIN, GHOORIC), f"GC: {GATE}")
    t = only("ghast", areas, phase="doom-turn", GC={"doom": 3, "power": 0})
    turn(t)
    assert all("Ghast" in t.units("GC", area) for area in areas)


@pytest.mark.parametrize(("monster", "danger"), [("Gug", 0), ("Filth", 0), ("Nightgaunt", 1)])
def test_it_fears_no_capture_from_what_cannot_capture(monster, danger):
    t = only("gug,abhoth", {XAX: f"GC: {GATE} | CC: {monster}"}, CC={"cards": ["Abhoth"]})
    assert assessment(t).danger(t.place(XAX), 0) == danger


@pytest.mark.parametrize(
    ("enemy", "wanted"),
    [("Hunting Horror", "Score 1 Kill"), ("Gate, 2 Acolytes", "Keep them")],
)
def test_bloodthirst_kills_unless_the_pains_clear_a_gate(enemy, wanted):
    areas = {XAX: f"GC: Leng Spider, Deep One | CC: {enemy}"}
    t = only("leng-spider", areas, dice=[PAIN, PAIN, MISS, MISS]).answer("GC", "Battle")
    assert choice(t).startswith(wanted)


@pytest.mark.parametrize(("hunter", "guards"), [("Nightgaunt", True), ("Acolyte", False)])
def test_a_shambler_waits_until_a_cultist_needs_it(hunter, guards):
    areas = {
        XAX: f"GC: {GATE}",
        KNATH: f"CC: {hunter}",
        "Between Worlds": "GC: Dimensional Shambler",
    }
    t = only("dimensional-shambler", areas, turn="CC", reactions=True)
    t.answer("CC", "Move", XAX)
    while t.asked == "CC":
        t.host.choose(t.decision.options[-1].id)
    assert t.topic == "react"
    assert (XAX in choice(t)) is guards


def test_a_god_steps_away_from_an_elder_thing():
    areas = {XAX: "GC: Cthulhu", KNATH: "CC: Elder Thing", EMPTINESS: "CC: Hunting Horror"}
    t = only("elder-thing", areas | {METHANE: "GC: Acolyte"})
    bot, cthulhu = assessment(t), t.game.find(0, kind("Cthulhu"))
    bot.assault = (None, [], 0.0)
    assert bot.worth(cthulhu, t.place(KNATH)) < bot.worth(cthulhu, t.place(EMPTINESS)) - 2


def test_an_elder_thing_goes_to_an_enemy_god():
    areas = {XAX: "GC: Elder Thing", METHANE: "YS: King in Yellow", KNATH: "YS: Byakhee"}
    t = only("elder-thing", areas)
    assert score(t, "Move", f"to {METHANE}") > max(1, score(t, "Move", f"to {KNATH}"))


def test_it_summons_the_servitors_that_bar_its_monsters():
    sheet = {"cards": ["Servitor of the Outer Gods"], "power": 3}
    t = only("servitor-of-the-outer-gods", {XAX: f"GC: {FULL}"}, GC=sheet)
    assert choice(t).startswith("Summon Servitor")


def test_servitors_go_to_the_leader():
    assert "burden Crawling Chaos" in turn(market("servitor-of-the-outer-gods", 3))


def test_star_vampires_attack_whoever_has_something_to_drain():
    areas = {XAX: "GC: 3 Star Vampires | CC: Acolyte | YS: Acolyte"}
    t = only("star-vampire", areas, CC={"power": 0}, YS={"power": 2, "doom": 1})
    assert score(t, "Battle Yellow Sign") > score(t, "Battle Crawling Chaos") + 2


def test_it_neither_asks_nor_gives_leave_to_capture():
    t = only("insects-from-shaggai", {XAX: "GC: Insects from Shaggai | CC: Acolyte"})
    assert score(t, "Ask leave") < score(t, "Pass")
    t.answer("GC", "Ask leave")
    assert (t.asked, choice(t)) == ("CC", "No")


def test_acolytes_keep_off_the_insects():
    areas = {XAX: "GC: 6 Acolytes", KNATH: "CC: Insects from Shaggai", EMPTINESS: "CC: Nightgaunt"}
    t = only("insects-from-shaggai", areas)
    assert score(t, "Move", f"to {KNATH}") < score(t, "Move", f"to {EMPTINESS}") - 3


def test_a_host_is_led_to_where_it_can_be_captured():
    areas = {XAX: "GC: Insects from Shaggai | CC: Acolyte", KNATH: "GC: Shoggoth"}
    t = only("insects-from-shaggai", areas)
    assert score(t, "Move", "Acolyte", KNATH) > 0 > score(t, "Move", "Acolyte", METHANE)


def test_it_answers_a_howl_when_a_host_fights_for_it():
    areas = {XAX: "WW: Wendigo | GC: Insects from Shaggai, Shoggoth | CC: Acolyte"}
    t = only("insects-from-shaggai", areas, seats="WW GC CC", WW={"books": ["Howl"]})
    t.answer("WW", "Battle Great Cthulhu").answer("WW", "Howl")
    assert t.asked == "GC" and "Shoggoth" not in choice(t)


def test_a_satyr_is_summoned_for_its_acolyte():
    t = only("satyr", {XAX: f"GC: {GATE}"}, GC={"cards": ["Satyr"], "power": 2})
    assert choice(t).startswith("Summon Satyr")


def test_it_puts_a_rivals_wamps_far_from_its_own_cultists():
    areas = {XAX: "CC: Acolyte, Nightgaunt", GHOORIC: f"GC: {GATE}"}
    t = only("wamp", areas, phase="doom-turn", GC={"doom": 3}).answer("GC", "Buy", "Crawling")
    turn(t)
    near = [t.place(XAX), *t.game.adjacent(t.place(XAX))]
    wamps = t.game.mapped(0, kind("Wamp"))
    assert len(wamps) == 4 and not any(wamp.place in near for wamp in wamps)


def test_a_voonith_attacks_a_lone_god_for_the_sure_kill():
    areas = {XAX: "GC: Voonith | YS: King in Yellow", GHOORIC: f"GC: {GATE}"}
    assert choice(only("voonith", areas)).startswith("Battle")


def test_the_hound_jumps_to_a_gate_that_it_can_take():
    areas = {XAX: f"GC: {FULL}, Hound of Tindalos, Deep One", GHOORIC: f"CC: {GATE}"}
    t = only("hound-of-tindalos", areas).answer("GC", "Move", "Deep One", KNATH)
    assert "Hound jumps" in choice(t) and GHOORIC in choice(t)


def test_a_pained_hound_retreats_to_a_gate():
    areas = {
        XAX: f"CC: {GATE}, Hunting Horror | GC: Hound of Tindalos",
        KNATH: f"YS: {GATE}, Hastur",
    }
    t = only("hound-of-tindalos", areas, turn="CC", dice=[PAIN] + [MISS] * 5).answer("CC", "Battle")
    assert choice(t) == KNATH


# Independents


def test_filth_goes_on_a_rivals_gate():
    areas = {XAX: f"GC: {FULL}, Abhoth", GHOORIC: f"CC: {GATE}"}
    t = only("abhoth", areas, GC={"cards": ["Abhoth", "The Brood"], "power": 1})
    assert "Filth" in choice(t) and GHOORIC in choice(t)


def test_it_clears_the_filth_that_robs_its_gate():
    areas = {XAX: f"GC: {GATE}, Deep One | CC: Filth", GHOORIC: "CC: Abhoth"}
    robbed = only("abhoth", areas, CC={"cards": ["Abhoth", "The Brood"]}, GC={"power": 2})
    harmless = only("abhoth", areas, GC={"power": 2})
    assert choice(robbed).startswith("Battle")
    assert not choice(harmless).startswith("Battle")


@pytest.mark.parametrize(("signs", "discards"), [([1, 1, 3], True), ([3, 3], False)])
def test_it_buys_the_curse_only_with_poor_signs(signs, discards):
    t = only(
        "chaugnar-faugn", {XAX: f"GC: {FULL}, Chaugnar Faugn"}, GC={"signs": signs, "power": 1}
    )
    assert choice(t).startswith("Discard") is discards


def test_cthugha_does_not_replace_a_god_that_is_still_needed():
    t = only("cthugha", {METHANE: f"GC: {FULL}, Cthulhu"}, GC={"books": 2, "power": 14})
    assert score(t, "Awaken Cthugha") < score(t, "Pass")


@pytest.mark.parametrize(("victim", "spares"), [("Acolyte", True), ("Nyarlathotep", False)])
def test_firestorm_spares_a_cultist_and_no_god(victim, spares):
    areas = {XAX: f"GC: Cthugha, Deep One | CC: {victim}"}
    t = only("cthugha", areas, GC={"cards": ["Cthugha", "Firestorm"]}, dice=[KILL] + [MISS] * 9)
    t.answer("GC", "Battle").until("GC", "Fire Vampires")
    assert (victim in choice(t)) is spares


def test_the_sting_empties_a_gate_at_sea():
    areas = {XAX: f"GC: {FULL}, Mother Hydra", OXYGEN: f"CC: {GATE}"}
    t = only("mother-hydra", areas, GC={"power": 1}, CC={"power": 0})
    assert "Agony Sting" in choice(t)


def test_the_zygote_is_better_than_recruiting():
    t = only("mother-hydra", {XAX: f"GC: {GATE}, Mother Hydra"}, GC={"power": 2})
    assert "Zygote" in choice(t)


@pytest.mark.parametrize(("power", "gives"), [(4, True), (2, False)])
def test_yig_gets_a_gate_that_can_be_built_again(power, gives):
    t = only("yig", {XAX: f"GC: {FULL}, Yig"}, GC={"power": power, "books": 6}, seats="GC CC YS BG")
    assert ("Messenger of Yig" in choice(t)) is gives


@pytest.mark.parametrize(("leader", "pays"), [("GC", True), ("YS", False)])
def test_it_pays_yig_only_to_deny_a_leader_doom(leader, pays):
    sheets = {"GC": {"cards": ["Yig", "Messenger of Yig"]}, "YS": {}}
    sheets[leader]["doom"] = 18
    t = only("yig", {XAX: f"GC: {GATE}, Yig"}, phase="doom-turn", **sheets)
    assert (t.asked, choice(t).startswith("Give")) == ("CC", pays)


def test_with_the_book_of_law_it_awakens_a_god_for_the_power():
    areas = {XAX: f"GC: {GATE}, Gobogeg"}
    assert choice(only("gobogeg,daoloth", areas, GC={"power": 6})).startswith("Awaken Daoloth")


def test_a_monster_disturbs_byatis_when_his_holder_is_spent():
    areas = {XAX: "GC: Deep One", KNATH: "CC: Byatis", GHOORIC: f"GC: {FULL}"}
    t = only("byatis", areas, GC={"power": 1}, CC={"power": 0})
    assert "Deep One" in choice(t) and f"to {KNATH}" in choice(t)


def test_byatis_drags_a_keeper_from_its_gate():
    areas = {XAX: f"GC: {FULL}, Byatis", KNATH: f"CC: {GATE}, Nightgaunt"}
    t = only("byatis", areas, GC={"cards": ["Byatis", "God of Forgetfulness"], "power": 2})
    assert "Forgetfulness" in choice(t)


def test_nyogtha_is_judged_by_who_attacks():
    areas = {XAX: "GC: 2 Nyogtha | CC: 2 Hunting Horrors"}
    assert score(only("nyogtha", areas), "Battle") > 0
    ours, theirs = (assessment(only("nyogtha", areas, turn=code)) for code in ("GC", "CC"))
    units = ours.game.mapped(0)
    area = units[0].place
    assert (ours.dice(units, area, 1, attacks=True), theirs.dice(units, area, 1)) == (8, 2)


@pytest.mark.parametrize(("rituals", "performs"), [(0, True), (5, False)])
def test_the_ceremony_gives_power_but_never_ends_the_game_too_soon(rituals, performs):
    sheet = {"cards": ["Tulzscha", "Ceremony of Annihilation"], "books": 4}
    t = only(
        "tulzscha", {XAX: f"GC: {GATE}, Tulzscha"}, phase="doom-turn", rituals=rituals, GC=sheet
    )
    assert choice(t).startswith("Ceremony") is performs


def test_it_hunts_the_god_that_pays_every_round():
    areas = {
        XAX: "GC: 2 Starspawn",
        KNATH: "CC: Tulzscha",
        EMPTINESS: "CC: Eihort",
        GHOORIC: f"GC: {FULL}",
    }
    t = only("tulzscha,eihort", areas, GC={"power": 3, "doom": 5, "signs": [1]})
    assert f"to {KNATH}" in choice(t)


def test_the_last_brood_goes_on_a_gate():
    areas = {XAX: f"GC: {GATE}, Eihort", KNATH: "GC: 5 Brood, 2 Acolytes"}
    t = only("eihort", areas, phase="doom-turn", GC={"cards": ["Eihort", "Unclean Bargain"]})
    t.answer("GC", "Unclean Bargain")
    follow(t)
    assert t.units("GC", XAX) == {"Brood": 1, "Eihort": 1}


def test_with_glaaki_it_leaves_its_acolytes_in_the_pool():
    with_him = only("glaaki", {XAX: f"GC: {GATE}, Gla'aki"})
    without = only("glaaki", {XAX: f"GC: {GATE}, Cthulhu"})
    assert score(with_him, "Recruit") < score(without, "Recruit") - 2


def test_daoloth_walks_to_a_cultist_that_has_no_gate():
    areas = {XAX: "GC: Gate, 5 Acolytes, Daoloth", KNATH: "GC: Acolyte"}
    t = only("daoloth", areas, GC={"cards": ["Daoloth", "Interdimensional"], "power": 1})
    turn(t)
    assert t.gate(KNATH) == "GC"


def test_daoloth_silences_the_stronger_god():
    t = only("daoloth", {XAX: "GC: Daoloth, Deep One | YS: King in Yellow, Hastur"})
    assert "Hastur" in choice(t.answer("GC", "Battle"))


def test_it_gives_a_kill_to_a_cursed_ygolonac():
    areas = {XAX: "CC: Hunting Horror | GC: Y'Golonac, Deep One"}
    sheet = {"cards": ["Y'Golonac", "The Revelations"]}
    t = only("ygolonac", areas, turn="CC", GC=sheet, dice=[KILL] + [MISS] * 3)
    assert "Y'Golonac" in choice(t.answer("CC", "Battle"))


@pytest.mark.parametrize(("marker", "victim"), [(7, "Azathoth"), (6, "Shoggoth")])
def test_azathoth_takes_a_kill_that_cannot_kill_him(marker, victim):
    areas = {XAX: "CC: Hunting Horror | GC: Azathoth, Shoggoth"}
    marks = {"Azathoth's marker": marker}
    t = only("azathoth", areas, turn="CC", marks=marks, dice=[KILL] + [MISS] * 11)
    assert victim in choice(t.answer("CC", "Battle"))


def test_it_picks_high_when_azathoth_wakes():
    t = only("azathoth", {XAX: f"GC: {GATE}, Cthulhu"}).answer("GC", "Awaken Azathoth")
    assert choice(t) in ("Gain 5 Power", "Gain 6 Power")


def test_nuclear_chaos_is_nudged_to_the_elder_signs():
    sheet = {"cards": ["Azathoth", "Nuclear Chaos"], "power": 1}
    t = only("azathoth", {XAX: f"GC: {FULL}, Azathoth"}, GC=sheet, dice=[4, 3, 6])
    assert (follow(t), choice(t)) == ("Nuclear Chaos", "Make it 3")


# Neutral spellbooks


def owed_a_book(card, books, **sheet):
    areas = dict.fromkeys((XAX, KNATH, POLAR, TOXIN, WASTES), "GC: Acolyte") | {LAB: f"GC: {GATE}"}
    met = GC_MET[: len(books) + 1]
    t = only(card, areas, GC={"books": books, "met": met, **sheet})
    assert t.topic == "book"
    return t


@pytest.mark.parametrize(
    "card",
    ["the-mao-ceremony", "shriveling", "the-stars-are-right", "umr-at-tawil", "undimensioned"],
)
def test_a_neutral_book_takes_the_place_of_only_the_least_of_its_own(card):
    name = CARDS[card].name
    assert choice(owed_a_book(card, GC_BOOKS, signs=[1])) == name
    assert choice(owed_a_book(card, [], signs=[1])) == "Devolve"


def test_a_second_neutral_book_would_cost_one_that_it_needs():
    t = owed_a_book("shriveling,umr-at-tawil", [*GC_BOOKS[:4], "Umr at-Tawil"])
    assert choice(t) == "Y'ha Nthlei"


def test_recriminations_swaps_a_spent_dragon_and_nothing_else():
    sheet = {"books": ["Dragon Ascending", "They Break Through", "Recriminations"], "power": 1}
    areas = {XAX: f"OW: {FULL}"}
    t = only("recriminations", areas, seats="OW CC YS", OW=sheet | {"spent": ["Dragon Ascending"]})
    assert score(t, "give up They Break Through") < score(t, "Pass")
    assert "give up Dragon Ascending" in follow(t)


@pytest.mark.parametrize(("doom", "given_up"), [(25, 2), (5, 0)])
def test_the_mao_ceremony_pays_for_a_late_ritual(doom, given_up):
    sheet = {"books": ["The Mao Ceremony"], "doom": doom, "power": 0}
    t = only(
        "the-mao-ceremony",
        {XAX: "GC: Gate, 4 Acolytes"},
        phase="gather",
        rituals=3,
        power=0,
        GC=sheet,
    )
    while t.topic == "The Mao Ceremony":
        follow(t)
    assert t.units("GC", XAX) == {"Acolyte": 4 - given_up}


def test_shriveling_takes_the_keeper_of_a_gate():
    areas = {XAX: f"GC: Shoggoth | CC: {GATE}, Nightgaunt"}
    t = only("shriveling", areas, GC={"books": ["Shriveling"]}).answer("GC", "Battle")
    assert "Acolyte" in choice(t)


@pytest.mark.parametrize(("phase", "reveals"), [("doom-turn", True), ("turn", False)])
def test_with_the_stars_it_reveals_in_the_doom_phase(phase, reveals):
    sheet = {"books": [*GC_BOOKS, "The Stars Are Right"], "signs": [2, 3]}
    t = only("the-stars-are-right", {XAX: f"GC: {GATE}"}, phase=phase, GC=sheet)
    assert choice(t).startswith("Reveal") is reveals
    if reveals:
        assert "Power" in reason(t.host.ports[0], t.host.suggest("normal"))


def test_undimensioned_sends_guards_to_far_gates():
    areas = dict.fromkeys((GHOORIC, OXYGEN), "GC: Gate, 3 Acolytes | CC: Nightgaunt")
    areas[XAX] = "GC: 4 Deep Ones"
    t = only("undimensioned", areas, GC={"books": ["Undimensioned"], "power": 2})
    assert turn(t).startswith("Undimensioned")
    assert all("Deep One" in t.units("GC", area) for area in (GHOORIC, OXYGEN))


# tools/draws.py


def test_a_draw_has_8_to_16_cards_and_follows_its_seed():
    assert {len(set(draws.draw(seed))) for seed in range(200)} == set(range(8, 17))
    assert draws.draw(1) == draws.draw(1) != draws.draw(2)


def test_draws_fail_on_too_few_winners_or_a_card_never_taken():
    every = Counter(CARDS.keys())
    assert not draws.faults(100, 90, every)
    assert draws.faults(100, 89, every) == ["Under 9 games in 10 had a winner."]
    assert draws.faults(100, 90, every - Counter(["gug"])) == ["Gug was never taken."]


def test_bots_play_a_draw_to_its_end():
    host = draws.begin(1)
    taken = draws.play(host)
    assert host.outcome and taken and taken <= set(draws.draw(1))
