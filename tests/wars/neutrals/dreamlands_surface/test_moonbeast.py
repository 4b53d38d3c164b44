import pytest

from game.wars.factions.ancients import YOTHAN
from game.wars.factions.windwalker import ICE
from game.wars.game import Wars
from game.wars.model.units import GONE
from game.wars.neutrals.dreamlands_surface.moonbeast import ON_A_BOOK
from game.wars.phases.gathering import income
from tests.wars.factions.sheets import play, tokens
from tests.wars.neutrals.cards import packs
from tests.wars.neutrals.tangles import follow_orders, holding
from tests.wars.scenario import CODES, GHOORIC, KNATH, METHANE, POLAR, TOXIN, XAX
from tests.wars.stories import MISSES, cost, targets
from tests.wars.telling import barred, lines, remark

LAIR = GHOORIC
BLOCKED = "Blocked by Blasphemous Obeisance."
SUMMON, PAY = "Summon Moonbeast", "Send Moonbeast away"


def before(victim, book, areas=None, sheet=None, holder="CC", **keys):
    """The holder has the card, a Gate and the turn. Its victim is next, with 3 Doom."""
    books = [book] if isinstance(book, str) else book
    sheets = {
        holder: holding(holder, cards=["Moonbeast"]),
        victim: holding(victim, *books, **{"doom": 3, **(sheet or {})}),
    }
    return packs({LAIR: f"{holder}: Gate, Acolyte", **(areas or {})}, **sheets, **keys)


def blocking(victim, book, areas=None, sheet=None, holder="CC", **keys):
    """The same, once a Moonbeast is on that book."""
    if not keys.get("seats"):
        keys["seats"] = f"{holder} {victim} {'YS' if victim != 'YS' else 'GC'}"
    t = before(victim, book, areas, sheet, holder, **keys)
    return t.answer(holder, SUMMON, f" {book}" if isinstance(book, str) else book[0])


def gathers(t, code):
    return sum(each.power for each in income(t.game, t.seat(code)))


def next_doom_turn(t, code):
    return t.until(code, "doom")


@pytest.mark.rule("NM-08", "NM-10")
def test_the_free_one_goes_on_a_book_and_buying_needs_no_gate():
    t = packs(CC={"doom": 2}, GC={"books": ["Devolve"]}, phase="doom-turn")
    t.answer("CC", "Buy Moonbeast with 2 Doom, to block Great Cthulhu's Devolve")
    assert (t["CC"].doom, t["CC"].power, t.pool("CC", "Moonbeast")) == (0, 8, 3)
    line = "Blasphemous Obeisance: Crawling Chaos blocks Great Cthulhu's Devolve."
    assert remark(t, line) == ("CC", "blasphemous-obeisance", [], ["GC"])
    (beast,) = t.game.in_play(t.seat("CC"))
    assert (beast.name, t.game.presence(t.seat("CC"))) == ("Moonbeast", [])


@pytest.mark.rule("NM-08", "NM-10")
def test_neither_its_own_books_nor_an_independents_will_do():
    cursed = {"cards": ["Bokrug", "Doom that Came to Sarnath"]}
    t = packs(CC={"doom": 2, "books": ["Madness"]}, GC=cursed, phase="doom-turn")
    assert t.why_not("Buy Moonbeast") == "Needs an enemy with a spellbook."


@pytest.mark.rule("NM-08")
def test_it_costs_two_and_has_no_combat():
    t = before("GC", "Devolve", {XAX: "CC: Moonbeast, Flying Polyp | GC: Acolyte"})
    assert cost(t, SUMMON, "Devolve") == 2
    assert t.offers(f"Battle Great Cthulhu in {XAX}, 1 die against 0")


@pytest.mark.rule("NM-10")
def test_summoning_needs_a_gate_and_a_book_with_no_moonbeast():
    sheets = {"CC": {"cards": ["Moonbeast"]}, "GC": {"books": ["Devolve"], "power": 0}}
    assert packs(**sheets).why_not(SUMMON) == "Needs a Gate that you control."
    t = packs({LAIR: "CC: Gate, Acolyte"}, BG={"power": 0}, **sheets).answer("CC", SUMMON)
    assert barred(t)[SUMMON] == (2, "Needs an enemy spellbook with no Moonbeast.")
    assert t.units("CC", LAIR) == {"Acolyte": 1}


@pytest.mark.rule("NM-08")
def test_its_holders_other_monsters_come_to_the_gate():
    t = before("GC", "Devolve").answer("CC", "Summon Nightgaunt")
    assert t.units("CC", LAIR) == {"Acolyte": 1, "Nightgaunt": 1}


@pytest.mark.rule("NM-02", "NM-08")
def test_fertility_cult_lays_several_in_a_turn():
    t = before("GC", ["Devolve", "Dreams"], holder="BG")
    play(t, f"BG: {SUMMON} + Devolve; BG: {SUMMON} + Dreams")
    assert (t.asked, t["BG"].power, t.offers("Recruit")) == ("BG", 4, True)
    assert t["GC"].blocked == {"blasphemous-obeisance": ["devolve", "dreams"]}


@pytest.mark.rule("NM-02")
def test_one_that_is_placed_and_not_summoned_goes_to_the_map():
    areas = {XAX: "YS: King in Yellow"}
    t = packs(areas, YS={"cards": ["Moonbeast"]}, GC={"books": ["Devolve"]}, dice=[6])
    play(t, "YS: Desecrate; YS: Moonbeast")
    assert (t.units("YS", XAX)["Moonbeast"], t["GC"].blocked) == (1, {})


BOOKS = [(code, book) for code, id_ in CODES.items() for book in Wars.all_factions[id_].books]


@pytest.mark.rule("NM-08")
@pytest.mark.parametrize(("code", "book"), BOOKS, ids=[book.id for _, book in BOOKS])
def test_every_factions_every_book_stops_and_then_works_again(code, book):
    holder = "BG" if code == "CC" else "CC"
    t = blocking(code, book.name, holder=holder).until(code, "action")
    assert not book.holds(t.game, t.seat(code))
    assert not t.under(book.name)
    assert book.holds(t.answer(code, PAY).game, t.seat(code))


@pytest.mark.rule("NM-08")
def test_a_blocked_book_still_counts_toward_six():
    areas = {XAX: "GC: Deep One | CC: Nyarlathotep"}
    t = blocking("GC", "Dreams", areas, {"doom": 29, "signs": [1]}).until("GC", "action")
    (battle,) = t.moves("Battle")
    assert (battle.unlimited, battle.amounts) == (True, (1, 12))
    play(t, "GC: Reveal Elder Signs; GC: Reveal a 1; GC: Pass")
    assert t.host.outcome.winners == (t.seat("GC"),)


@pytest.mark.rule("NM-08", "NM-10")
def test_it_comes_to_a_gate_of_its_holder_as_his_next_doom_turn_starts():
    areas = {XAX: "CC: Gate, Acolyte", POLAR: "GC: Gate, 6 Acolytes", KNATH: "Gate"}
    t = blocking("GC", "Dreams", areas)
    assert next_doom_turn(t, "GC")["GC"].blocked
    assert set(t.until("CC", "place").labels) == {XAX, LAIR}
    t.answer("CC", XAX)
    assert (t.topic, t["GC"].blocked, t.units("CC", XAX)["Moonbeast"]) == ("doom", {}, 1)
    line = f"Blasphemous Obeisance: a Moonbeast leaves Dreams for {XAX}."
    assert remark(t, line) == ("", "blasphemous-obeisance", [XAX], [])


@pytest.mark.rule("NM-10")
def test_the_bought_one_stays_a_round_and_with_no_gate_goes_to_the_pool():
    sheets = {"CC": {"doom": 2}, "GC": holding("GC", "Dreams")}
    t = packs({XAX: "CC: Acolyte"}, phase="doom-turn", **sheets)
    t.answer("CC", "Buy Moonbeast", "Dreams")
    assert t.until("GC", "action").why_not("Dreams") == BLOCKED
    t.answer("GC", "Pass").until("GC", "action")
    assert (t["GC"].blocked, t.pool("CC", "Moonbeast")) == ({}, 4)
    assert "a Moonbeast leaves Dreams, and goes to the pool for want of a Gate." in t.log


@pytest.mark.rule("NM-08", "NM-10")
def test_the_victim_pays_one_doom_to_nobody_and_keeps_his_action():
    t = blocking("GC", "Dreams").until("GC", "action")
    t.answer("GC", "Send Moonbeast away from Dreams, for 1 Doom")
    assert (t["GC"].doom, t["CC"].doom, t["GC"].power) == (2, 0, 8)
    assert (t.units("CC", LAIR)["Moonbeast"], t.offers("Dreams against")) == (1, True)


@pytest.mark.rule("NM-08")
@pytest.mark.parametrize(("doom", "may"), [(0, False), (1, True)])
def test_paying_needs_the_doom(doom, may):
    assert blocking("GC", "Dreams", sheet={"doom": doom}).until("GC", "action").offers(PAY) == may


@pytest.mark.rule("NM-08")
def test_of_two_only_the_one_paid_for_leaves():
    t = before("GC", ["Devolve", "Dreams"], holder="BG")
    play(t, f"BG: {SUMMON} + Devolve; BG: {SUMMON} + Dreams; BG: End turn; GC: {PAY} + Dreams")
    assert t["GC"].blocked == {"blasphemous-obeisance": ["devolve"]}
    assert (len(t.game.at(ON_A_BOOK.place)), t.units("BG", LAIR)["Moonbeast"]) == (1, 1)


@pytest.mark.rule("NM-10")
def test_he_may_pay_out_of_turn_with_no_power_or_in_his_doom_turn():
    t = blocking("GC", "Dreams", sheet={"power": 0}, reactions=True).answer("GC", PAY)
    assert (t["GC"].doom, t["GC"].blocked) == (2, {})
    t = next_doom_turn(blocking("GC", "Dreams", {POLAR: "GC: Gate, 6 Acolytes"}), "GC")
    assert t.answer("GC", PAY)["GC"].blocked == {}


def test_the_victim_is_asked_once_for_each_moonbeast_that_lands():
    t = before("GC", "Dreams", sheet={"power": 0}, seats="CC GC YS", reactions=True)
    asked = []
    for _ in range(60):
        if follow_orders(t).state.round == 3:
            break
        if t.topic == "react":
            asked.append((t.state.round, t.asked, t.question.threats[0].text))
        if t.offers(SUMMON, "Dreams"):
            t.answer("CC", SUMMON, "Dreams")
        else:
            t.answer(t.asked, t.labels[-1])
    assert asked == [(n, "GC", "A Moonbeast blocks Dreams.") for n in (1, 2)]


@pytest.mark.rule("NM-09")
def test_example_cthulhu_may_surface_but_not_dive_again_until_he_pays():
    t = blocking("GC", "Submerge", {"Submerged": "GC: Cthulhu, Shoggoth"})
    t.until("GC", "action").answer("GC", "Surface", POLAR)
    assert t.units("GC", POLAR) == {"Cthulhu": 1, "Shoggoth": 1}
    play(t, "YS: Pass; CC: Pass")
    assert barred(t)["Submerge"] == (1, BLOCKED)
    assert t.answer("GC", PAY).offers("Submerge")


@pytest.mark.rule("NM-09")
def test_a_slumbering_gate_can_return_but_not_go_again():
    t = blocking("SL", "Cursed Slumber", {"Cursed Slumber": "SL: Gate, Acolyte"})
    play(t, f"SL: Return Gate + {XAX}; YS: Pass; CC: Pass")
    assert (t.gate(XAX), t.why_not("Cursed Slumber")) == ("SL", BLOCKED)


@pytest.mark.rule("NM-09")
def test_dark_young_keep_their_gates_but_give_no_power_and_take_no_others():
    areas = {XAX: "BG: Gate, Dark Young", KNATH: "BG: Dark Young | Gate", POLAR: "BG: Dark Young"}
    t = blocking("BG", "The Red Sign", areas)
    assert (t.asked, t.gate(XAX), t.gate(KNATH), gathers(t, "BG")) == ("BG", "BG", "abandoned", 3)
    assert not t.offers("Control Gate") and not t.offers("Build Gate")
    t.answer("BG", PAY)
    assert (gathers(t, "BG"), targets(t, "Build Gate")) == (6, {POLAR})


@pytest.mark.rule("NM-09")
def test_recriminations_on_the_book_sends_it_to_the_map_free():
    t = blocking("GC", ["Dreams", "Recriminations"])
    play(t, "GC: Recriminations: give up Dreams; GC: Shriveling")
    assert (t["GC"].doom, t["GC"].blocked, t.units("CC", LAIR)["Moonbeast"]) == (3, {}, 1)


@pytest.mark.rule("NM-09")
def test_it_stays_when_another_book_is_swapped():
    t = blocking("GC", ["Dreams", "Recriminations"])
    play(t, "GC: Recriminations: give up Devolve; GC: Shriveling")
    assert t["GC"].blocked == {"blasphemous-obeisance": ["dreams"]}


@pytest.mark.rule("NM-10")
def test_the_ice_age_stays_but_charges_nothing():
    keys = {"tokens": {"Ice Age": [LAIR]}, "seats": "CC WW YS"}
    assert cost(before("WW", "Ice Age", **keys), "Recruit") == 2
    t = blocking("WW", "Ice Age", **keys)
    assert t["CC"].power == 6  # its Summon ends in no area
    assert (cost(t.until("CC", "action"), "Recruit"), tokens(t, ICE.id)) == (1, [LAIR])


@pytest.mark.rule("NM-10")
def test_demand_sacrifice_is_blocked_although_it_is_compulsory():
    t = blocking("SL", "Demand Sacrifice", {XAX: "SL: Tsathoggua | YS: Undead"}, dice=MISSES)
    assert t.answer("SL", "Battle").dice_rolled == {"SL": 8, "YS": 0}


@pytest.mark.rule("NM-10")
def test_the_ancients_lose_a_books_drawback_with_its_discount():
    areas = {XAX: "AN: Gate, Acolyte", KNATH: "AN: Reanimated"}
    t = blocking("AN", "Brainless", areas)
    assert (cost(t, "Summon Reanimated"), t.offers("Move Reanimated")) == (4, True)
    t = blocking("AN", "Extinction", {XAX: "AN: Yothan | YS: Byakhee"}, dice=[*[1] * 7, 6, 1])
    t.answer("AN", "Battle")
    assert (t.pool("AN", YOTHAN.name), t.game.at(GONE)) == (3, [])


@pytest.mark.rule("NM-10")
def test_a_loan_by_ancient_sorcery_runs_its_course():
    areas = {"Ancient Sorcery": "SL: Serpent Man", XAX: "SL: Gate, 6 Acolytes"}
    t = blocking("SL", "Ancient Sorcery", areas, {"borrowed": ["crawling-chaos"]})
    assert t.offers(f"Move Acolyte in {XAX} to {POLAR}")
    next_doom_turn(t, "SL").answer("SL", "Return Serpent Man", TOXIN)
    assert t["SL"].blocked and t.units("SL", TOXIN) == {"Serpent Man": 1}
    assert t.until("SL", "action")["SL"].borrowed == []


@pytest.mark.rule("NM-08")
def test_a_blocked_hierophants_brings_no_priest_with_the_next_book():
    sheet = {"books": ["Hierophants"], "met": ["earn-sign"], "start": XAX}
    areas = {LAIR: "CC: Gate, Acolyte", XAX: "TT: Gate, Acolyte"}
    t = packs(areas, CC={"cards": ["Moonbeast"]}, TT=sheet)
    play(t, f"CC: {SUMMON}; TT: Remove Gate; TT: Soulless")
    assert (t.pool("TT", "High Priest"), t.asked) == (3, "GC")


@pytest.mark.rule("NM-08")
def test_a_blocked_book_that_is_face_down_turns_up_all_the_same():
    sheet = {"books": ["Chaos Gate"], "spent": ["Chaos Gate"]}
    t = packs({LAIR: "CC: Gate, Acolyte"}, CC={"cards": ["Moonbeast"]}, DS=sheet)
    t.answer("CC", SUMMON).until("DS", "doom")
    assert t.until("DS", "action").offers("Chaos Gate in")


@pytest.mark.rule("NM-08")
def test_books_that_others_consult_are_blocked_there_too():
    t = blocking("YS", "The Third Eye", {XAX: "YS: King in Yellow, Hastur"})
    assert (cost(t, "Desecrate"), cost(t.answer("YS", PAY), "Desecrate")) == (2, 1)
    areas, books = {XAX: "OW: Mutant | YS: Undead"}, ["Dragon Ascending", "Channel Power"]
    t = blocking("OW", books, areas, {"power": 2}, dice=MISSES).answer("OW", "Battle")
    assert (t.topic, t.offers("Dragon Ascending")) == ("Channel Power", False)


@pytest.mark.rule("NM-08")
def test_ailurophobia_pays_once_it_is_freed_in_the_doom_turn():
    areas = {METHANE: "BB: 6 Earth Cats | YS: Undead"}
    t = next_doom_turn(blocking("BB", "Ailurophobia", areas), "BB")
    assert t["BB"].blocked and not any("(Ailurophobia)" in line for line in lines(t))
    assert "Bubastis gains 1 Doom (Ailurophobia)." in lines(t.answer("BB", PAY))


@pytest.mark.rule("NM-10")
def test_for_bubastis_the_moon_is_its_gate():
    sheets = {"BB": holding("BB", cards=["Moonbeast"]), "GC": holding("GC", "Dreams", doom=1)}
    t = packs(**sheets).answer("BB", SUMMON, "Dreams").until("GC", "action").answer("GC", PAY)
    assert t.units("BB", "Moon") == {"Moonbeast": 1}


@pytest.mark.rule("NM-03", "TT-41")
def test_it_is_a_neutral_monster_for_otherworld_alliances():
    t = packs({XAX: "TT: Moonbeast | GC: Acolyte"}, TT={"books": ["Otherworld Alliances"]})
    assert t.moves("Battle")[0].amounts == (1, 0)


@pytest.mark.rule("NM-08", "NS-01")
@pytest.mark.parametrize(("book", "power"), [("Undimensioned", 2), ("Recriminations", 1)])
def test_a_blocked_neutral_book_shows_its_price_and_why(book, power):
    assert barred(blocking("GC", book))[book] == (power, BLOCKED)
