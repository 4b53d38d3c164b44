import msgspec
import pytest

from game.wars.model.state import UNKNOWN
from game.wars.phases.gathering import income
from tests.wars.factions.sheets import play
from tests.wars.neutrals.cards import packs
from tests.wars.scenario import KNATH, POLAR, TOXIN, XAX
from tests.wars.stories import cost
from tests.wars.telling import lines

SWAP = "Recriminations"
TRIBES = {
    "Tsang": {"Idolatry", "Martyrdom", "Tablets of the Gods"},
    "Leng": {"Dark Rituals", "Fulmination", "Surprise!"},
    "Sarkomand": {"Doomsday", "Inerrant", "Otherworld Alliances"},
}


def alone(code, *books, areas=None, sheet=None, **keys):
    """Nobody else has Power, so this faction takes turn after turn."""
    own = {"books": [SWAP, *books], "power": 9, **(sheet or {})}
    return packs(areas, power=0, **{code: own}, **keys)


def swap(t, former, book):
    return play(t, f"{t.asked}: {SWAP}: give up {former}; {t.asked}: {book}")


@pytest.mark.rule("NS-03")
def test_for_an_action_and_one_power_a_book_is_swapped_in_its_slot():
    t = packs(GC={"books": ["Dreams", SWAP]})
    swap(t, "Dreams", "Submerge")
    assert (t["GC"].book_names, t["GC"].power, t.asked) == (["Submerge", SWAP], 7, "CC")
    assert "Great Cthulhu swaps Dreams for Submerge." in lines(t)


@pytest.mark.rule("NS-03")
def test_the_new_one_is_an_unearned_book_of_his_own_or_an_unowned_neutral_one():
    cursed = {"cards": ["Bokrug", "Doom that Came to Sarnath"]}
    t = alone("GC", "Dreams", sheet=cursed, CC={"books": ["Shriveling"]})
    assert [o.label for o in t.matching(f"{SWAP}:")] == [
        f"{SWAP}: give up {SWAP}",
        f"{SWAP}: give up Dreams",
    ]
    assert set(t.answer("GC", "give up Dreams").labels) == {
        *("Devolve", "Absorb", "Regenerate", "Submerge", "Y'ha Nthlei"),
        *("The Mao Ceremony", "The Stars Are Right", "Umr at-Tawil", "Undimensioned"),
    }


@pytest.mark.rule("NS-03")
def test_it_may_give_itself_up_and_is_then_open_to_all():
    t = swap(packs(GC={"books": [SWAP]}, CC={}), SWAP, "Dreams")
    assert t.answer("CC", "Pay 4 Power").answer("CC", SWAP)["CC"].book_names == [SWAP]


@pytest.mark.rule("NS-03")
def test_a_book_given_up_can_be_earned_again():
    t = swap(alone("CC", "Madness"), "Madness", "Abduct")
    assert t.answer("CC", "Pay 4 Power").offers("Madness")


@pytest.mark.rule("NS-03")
@pytest.mark.parametrize(("code", "book"), [("OW", "Dragon Descending"), ("DS", "Chaos Gate")])
def test_a_spent_book_is_still_spent_if_taken_back(code, book):
    t = swap(alone(code, book, sheet={"spent": [book]}), book, "Shriveling")
    assert book not in [t.game.caption(each.verb) for each in t.game.barred(t.question)]
    swap(t, "Shriveling", book)
    assert (len(t[code].spent), t.under(book)) == (1, [])


@pytest.mark.rule("NS-03")
def test_the_thousand_forms_is_not_renewed_by_a_swap():
    t = alone("CC", "The Thousand Forms", areas={XAX: "CC: Nyarlathotep"}, dice=[1])
    t.answer("CC", "The Thousand Forms")
    swap(swap(t, "The Thousand Forms", "Abduct"), "Abduct", "The Thousand Forms")
    assert t.why_not("The Thousand Forms") == "Only once in each Action Phase."


@pytest.mark.rule("NS-04")
def test_the_swap_earns_no_priest_and_hierophants_gives_its_own_only_once():
    t = alone("TT", "Soulless", areas={XAX: "TT: Gate, Acolyte"})
    assert swap(t, "Soulless", "Hierophants").pool("TT", "High Priest") == 2
    swap(swap(t, "Hierophants", "Soulless"), "Soulless", "Hierophants")
    assert swap(t, SWAP, "Terror").pool("TT", "High Priest") == 2


@pytest.mark.rule("NS-04")
def test_doomsday_brings_one_independent_in_a_game():
    t = alone("TT", "Terror", areas={XAX: "TT: Gate, Acolyte"}, sheet={"secret": "Sarkomand"})
    swap(t, "Terror", "Doomsday").answer("TT", "Yig")
    swap(swap(t, "Doomsday", "Terror"), "Terror", "Doomsday")
    assert (t.topic, t["TT"].card_names) == ("action", ["Yig"])


@pytest.mark.rule("NS-04")
@pytest.mark.parametrize(
    ("code", "book", "areas", "finish"),
    [
        ("GC", "Submerge", {"Submerged": "GC: Cthulhu"}, "Surface"),
        ("SL", "Cursed Slumber", {"Cursed Slumber": "SL: Gate, Acolyte"}, "Return Gate"),
    ],
)
def test_what_the_book_had_begun_may_be_finished(code, book, areas, finish):
    t = swap(alone(code, book, areas=areas), book, "Shriveling").answer(code, finish, POLAR)
    assert t.units(code, POLAR) and not t.under(book)


@pytest.mark.rule("NS-04")
def test_without_the_red_sign_dark_young_keep_their_gates_and_give_no_power():
    t = alone("BG", "The Red Sign", areas={XAX: "BG: Gate, Dark Young", KNATH: "BG: Dark Young"})
    swap(t, "The Red Sign", "Frenzy")
    assert (t.gate(XAX), t.offers("Build Gate")) == ("BG", False)
    assert [each.power for each in income(t.game, t.seat("BG"))] == [2]


@pytest.mark.rule("NS-04")
def test_without_ice_age_its_token_charges_nothing():
    keys = {"WW": {"books": ["Ice Age", SWAP]}, "tokens": {"Ice Age": [XAX]}, "seats": "WW CC GC"}
    t = swap(packs({XAX: "CC: Acolyte"}, **keys), "Ice Age", "Howl")
    assert (cost(t, "Recruit"), t.tokens("ice-age")) == (1, [t.place(XAX)])


@pytest.mark.rule("NS-04")
def test_without_ancient_sorcery_the_serpent_man_still_returns():
    sheet, areas = {"borrowed": ["crawling-chaos"]}, {"Ancient Sorcery": "SL: Serpent Man"}
    t = alone("SL", "Ancient Sorcery", areas={XAX: "SL: Acolyte", **areas}, sheet=sheet)
    swap(t, "Ancient Sorcery", "Burrow").until("SL", "doom").answer("SL", "Return Serpent", TOXIN)
    assert t.until("SL", "action")["SL"].borrowed == []


@pytest.mark.rule("NS-04")
def test_without_its_book_a_chaos_gate_is_still_closed_to_enemies():
    areas, sheet = {XAX: "Chaos Gate | CC: Acolyte"}, {"books": ["Chaos Gate", SWAP]}
    t = swap(packs(areas, DS=sheet, seats="DS CC GC"), "Chaos Gate", "Shriveling")
    assert (t.asked, t.gate(XAX)) == ("CC", "abandoned")


@pytest.mark.rule("NS-04")
@pytest.mark.parametrize("tribe", TRIBES)
def test_tcho_tcho_stays_within_its_tribe_even_with_no_book_of_it_left(tribe):
    tribal, first = set().union(*TRIBES.values()), max(TRIBES[tribe])
    t = alone("TT", "Terror", sheet={"secret": tribe}).answer("TT", "give up Terror")
    assert set(t.labels) & tribal == TRIBES[tribe]
    t.answer("TT", first)
    assert f"is the tribe of {tribe}." in t.log
    swap(t, first, "Terror").answer("TT", "give up Terror")
    assert set(t.labels) & tribal == TRIBES[tribe]


def seen_by_others(t):
    port = t.host.ports[1]
    assert port.view()[0].secret == UNKNOWN
    return msgspec.json.encode(port.view().state), port.question(), list(port.events())


@pytest.mark.rule("TT-05", "NS-04")
@pytest.mark.parametrize("others", [[], ["The Mao Ceremony", "Shriveling", "Undimensioned"]])
def test_neutral_books_and_swaps_show_the_others_nothing_of_the_tribe(others):
    def story(tribe):
        sheet = {"secret": tribe, "met": ["earn-sign", "home-gate", "god-killed", "three-signs"]}
        sheet |= {"books": ["Soulless", "Terror", "Hierophants"], "power": 9}
        t = packs({XAX: "TT: Gate, Acolyte"}, power=0, TT=sheet, CC={"books": others})
        yield seen_by_others(t)
        for words in (SWAP, "give up Terror", "Umr at-Tawil", f"give up {SWAP}", "Terror"):
            yield seen_by_others(t.answer("TT", words))

    assert list(story("Tsang")) == list(story("Leng")) == list(story("Sarkomand"))
