import pytest

from game.cattan.events import Replied, Traded
from game.cattan.state import Offer
from game.core.errors import IllegalChoiceError
from tests.cattan.scenario import RICH, ROLLED, START, case, rule, table


@pytest.mark.parametrize(
    ("villages", "resource", "rate"),
    [
        case("CAT-40", "C3.N", "ore", 4),
        case("CAT-41", "A1.N", "ore", 3),
        case("CAT-41 CAT-05", "A1.NW", "brick", 3),
        case("CAT-41", "B4.NE", "ore", 2),
        case("CAT-41", "B4.NE", "brick", 4),
        case("CAT-42", "A1.N B4.NE", "ore", 2),
        case("CAT-42", "A1.N B4.NE", "brick", 3),
    ],
)
def test_example_10_bank_rates(villages, resource, rate):
    def holding(n):
        red = {"villages": villages, "hand": {resource: n}}
        return table(roll=ROLLED, robber="B4", Red=red, Blue={"villages": "C5.NE"})

    assert not holding(rate - 1).offers(" for 1 ")
    t = holding(rate).answer("Red", f"{rate} {resource} for 1 grain")
    assert (t.hand("Red"), t.state.bank) == ({"grain": 1}, [19, 19, 19, 18, 19])
    assert len(holding(4).matching(" for 1 grain")) == 1


@rule("CAT-40")
def test_example_10_the_bank_gives_another_resource_that_it_holds():
    t = table(START, roll=ROLLED, bank={"wool": 0, "grain": 1}, Red={"hand": {"ore": 4}})
    offered = [option.label for option in t.matching(" for 1 ")]
    assert offered == [f"4 ore for 1 {kind}" for kind in ("lumber", "brick", "grain")]


@rule("CAT-42")
def test_a_harbour_works_as_soon_as_the_village_stands():
    t = table(roll=ROLLED, Red={"roads": "B4/NE", "hand": RICH})
    assert t.offers("4 ore for") and t.at("Red", "Village", "B4.NE").offers("2 ore for")


HANDS = {"Red": {"wool": 2, "ore": 1}, "Blue": {"ore": 2}, "Orange": {"grain": 1}}


def market(**hands):
    hands = HANDS | hands
    return table(START, roll=ROLLED, **{name: {"hand": hand} for name, hand in hands.items()})


def hands_of(t):
    return {name: t.hand(name) for name in HANDS}


@rule("CAT-43")
def test_a_trade_on_the_offers_own_terms():
    t = (
        market()
        .offer("Red", "wool wool", "ore")
        .answer("Blue", "Accept")
        .answer("Orange", "Refuse")
    )
    assert t.labels == ["Blue (seat 2) gives 1 ore for 2 wool", "Nobody"]
    t.answer("Red", "Blue")
    assert hands_of(t) == HANDS | {"Red": {"ore": 2}, "Blue": {"ore": 1, "wool": 2}}
    assert t.events(Traded) == [Traded(0, (0, 0, 2, 0, 0), (0, 0, 0, 0, 1), rival=1)]
    assert (t.state.bank, t.state.offer) == ([19, 19, 17, 18, 16], None)
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.host.undo()


@rule("CAT-43")
def test_example_10_a_trade_with_a_counter_offer():
    t = market().offer("Red", "wool", "ore").answer("Blue", "Accept")
    t.offer("Orange", "grain", "wool wool")
    assert len(t.labels) == 3
    t.answer("Red", "Orange")
    assert hands_of(t) == HANDS | {"Red": {"grain": 1, "ore": 1}, "Orange": {"wool": 2}}
    assert t.log.splitlines()[1:] == [
        "Red offers 1 wool for 1 ore.",
        "Blue accepts.",
        "Orange would give 1 grain for 2 wool.",
        "Orange gives Red 1 grain for 2 wool.",
    ]


@rule("CAT-43")
def test_no_offer_before_the_roll_without_a_card_or_where_trading_is_off():
    red = {"hand": {"ore": 1}}
    assert table(START, roll=ROLLED, Red=red).offers("Offer a trade")
    assert not table(START, Red=red).offers("Offer a trade")
    assert "no cards" in table(START, roll=ROLLED).why_not("Offer a trade")
    t = table(START, roll=ROLLED, Red=red, options={"trading": "off"})
    assert not t.offers("Offer a trade") and len(t.game.barred(t.question)) == 5


@rule("CAT-44")
@pytest.mark.parametrize(
    ("first", "second", "both"),
    [("Give wool", "Want ore", "Want wool"), ("Want ore", "Give wool", "Give ore")],
)
def test_each_side_gives_a_card_and_no_resource_is_on_both(first, second, both):
    t = market().answer("Red", "Offer a trade")
    assert t.offers(both)
    t.answer("Red", first)
    assert not t.offers(both) and not t.offers("Offer") and "at least one" in t.why_not("Offer")
    assert t.answer("Red", second).offers("Offer") and not t.game.barred(t.question)


@rule("CAT-45")
def test_nobody_offers_or_accepts_with_cards_that_they_lack():
    t = market().answer("Red", "Offer a trade")
    assert [option.label for option in t.matching("Give")] == ["Give wool", "Give ore"]
    assert t.answer("Red", "Give wool").offers("Give wool")
    assert not t.answer("Red", "Give wool").offers("Give wool")
    t = market(Orange={"ore": 1}).offer("Red", "wool", "ore ore")
    assert t.labels == ["Accept", "Counter", "Refuse"] and not t.game.barred(t.question)
    t.answer("Blue", "Refuse")
    assert (t.labels, t.why_not("Accept")) == (["Counter", "Refuse"], "You do not hold 2 ore.")


@rule("CAT-45")
def test_a_counter_offer_for_more_than_is_held_cannot_be_taken():
    t = market().offer("Red", "wool", "ore").offer("Blue", "ore", "wool wool wool")
    assert t.answer("Orange", "Refuse").labels == ["Nobody"]


@rule("CAT-47")
@pytest.mark.parametrize(
    ("step", "other"), [("Give ore", "Give wool"), ("Want grain", "Want brick")]
)
def test_a_side_has_at_most_eight_cards(step, other):
    t = market(Red={"ore": 9, "wool": 1}).answer("Red", "Offer a trade")
    for _ in range(8):
        assert t.offers(other)
        t.answer("Red", step)
    assert not t.offers(step) and not t.offers(other)


@rule("CAT-47")
def test_each_rival_with_a_card_answers_and_then_one_deal_or_none_is_taken():
    t = market().offer("Red", "wool", "ore")
    assert t.host.view(3).state.offer == Offer(0, (0, 0, 1, 0, 0), (0, 0, 0, 0, 1))
    t.answer("Blue", "Accept").answer("Orange", "Refuse").answer("Red", "Nobody")
    assert (hands_of(t), t.offers("End turn"), t.state.offer) == (HANDS, True, None)


@rule("CAT-47")
def test_an_offer_is_not_made_twice_in_a_turn():
    def drafted():
        return t.answer("Red", "Offer a trade").answer("Red", "Give wool").answer("Red", "Want ore")

    t = market().offer("Red", "wool", "ore").answer("Blue", "Refuse").answer("Orange", "Refuse")
    assert t.log.endswith("Nobody takes the offer.")
    with pytest.raises(IllegalChoiceError, match="secret"):
        t.host.undo()
    assert not drafted().offers("Offer") and "already" in t.why_not("Offer")
    t.answer("Red", "Cancel").answer("Red", "End turn")
    for name in ("Blue", "Orange", "White"):
        t.rolls(name, 1, 1).answer(name, "End turn")
    t.rolls("Red", 1, 1)
    assert drafted().offers("Offer")


def test_dropping_a_counter_offer_refuses_and_dropping_an_offer_tells_nobody():
    t = market().answer("Red", "Offer a trade").answer("Red", "Give wool").answer("Red", "Cancel")
    assert (t.log, t.state.offer, t.offers("End turn")) == ("Red's turn", None, True)
    t.offer("Red", "wool", "ore").answer("Blue", "Counter").answer("Blue", "Give ore")
    assert t.answer("Blue", "Refuse").events(Replied) == [Replied(1, None)]
