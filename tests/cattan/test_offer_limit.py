"""The Host, and not the rules, says how many offers a seat may make."""

import pytest

from game import load_save
from game.catalog import seats_for
from game.core.errors import IllegalChoiceError
from game.hosting.opening import new_game
from game.storage.recorder import write_save
from tests.cattan.scenario import RICH, ROLLED, START, CattanScenario, case, rule, table


def trader(player="human"):
    t = table(START, roll=ROLLED, Red={"hand": RICH})
    t.host.seat(0, player)
    return t


@pytest.mark.parametrize(
    ("player", "most"), [case("CAT-46", "normal", 3), case("CAT-47", "human", 10)]
)
def test_the_last_offer_can_be_made_and_no_more(player, most):
    assert trader(player).offer_in_vain("Red", most - 1).offers("Offer a trade")
    t = trader(player).offer_in_vain("Red", most)
    assert not t.offers("Offer a trade") and t.offers("End turn")
    captions = [t.game.caption(each.verb) for each in t.game.barred(t.question)]
    assert captions.count("Offer a trade") == 1 and f"{most} offers" in t.why_not("Offer a trade")
    assert t.host.ports[0].question() == t.question
    with pytest.raises(IllegalChoiceError):
        t.host.choose("trade")


@pytest.mark.parametrize(
    ("player", "most"), [case("CAT-46", "normal", 6), case("CAT-47", "human", 20)]
)
def test_twice_as_many_may_be_begun_and_the_next_turn_counts_afresh(player, most):
    t = trader(player)
    for _ in range(2):
        for _ in range(most):
            t.answer("Red", "Offer a trade").answer("Red", "Cancel")
        assert not t.offers("Offer a trade") and f"{most} offers" in t.why_not("Offer a trade")
        for name, following in zip(START, [*list(START)[1:], "Red"]):
            t.answer(name, "End turn").rolls(following, 1, 1)


@rule("CAT-46")
@pytest.mark.parametrize("level", ["normal", "random"])
def test_a_bot_makes_few_offers_and_repeats_none(level):
    host, made = new_game("cattan", seats_for(4, [level]), 3, {"rules": "classic"}), 0
    state = host.match.game.state
    while host.question and state.turns < 60:
        host.advance()
        assert len(set(state.offered)) == len(state.offered) <= 3
        made += len(state.offered)
    assert made


@rule("CAT-46")
@pytest.mark.parametrize("level", ["normal", "random"])
def test_a_seat_handed_to_a_bot_after_four_offers_loses_nothing_and_offers_no_more(level, tmp_path):
    t = trader().at("Red", "Road", "B2/E").offer_in_vain("Red", 4)
    assert t.offers("Offer a trade")
    t.host.seat(0, level)
    write_save(t.match, tmp_path / "game.eldritch")
    again = CattanScenario(load_save(tmp_path / "game.eldritch"))
    assert (again.match.notice, again.host.players[0]) == ("", level)
    assert (again.state, again.match.history) == (t.state, t.match.history)
    assert (len(again.state.offered), again.piece("B2/E")) == (4, "Red road")
    while again.state.active == 0:
        assert not again.offers("Offer a trade")
        again.host.advance()
    assert again.log.count("Red offers") == 4
