"""What a person may do with an offer beyond what the bots do, and what a person is spared."""

import pytest
from msgspec import msgpack

from game import load_save
from game.cattan.events import Traded
from game.cattan.moves import Topic
from game.cattan.state import Offer
from game.core.codec import codec_of
from game.core.dice import Dice
from game.core.seating import Mute
from game.hosting.secrecy import public_question
from game.storage.recorder import write_save
from tests.cattan import invariants
from tests.cattan.scenario import ROLLED, START, rule, table

HANDS = {
    "Red": {"wool": 2, "ore": 1},
    "Blue": {"grain": 2},
    "Orange": {"grain": 1, "brick": 1},
    "White": {"lumber": 1},
}
DRAFT = ("trade", "give wool", "want grain")
OFFER = (*DRAFT, "done")


def market(*ids, classic=False, options=None, **hands):
    sheets = {name: {"hand": hand} for name, hand in (HANDS | hands).items()}
    return said(table(START, roll=ROLLED, classic=classic, options=options, **sheets), *ids)


def said(t, *ids):
    for option_id in ids:
        t.host.choose(option_id)
    return t


def waits_for(t):
    """The first person whom the Host cannot spare."""
    while t.host.asked is None:
        t.host.advance()
    return t.asked, t.question.topic


@rule("CAT-48")
def test_a_drafted_card_is_taken_back_one_at_a_time():
    t = market(*DRAFT, "give wool", "keep wool")
    assert t.state.offer == Offer(0, (0, 0, 1, 0, 0), (0, 0, 0, 1, 0))
    said(t, "keep wool", "forgo grain")
    assert t.state.offer == Offer(0, (0,) * 5, (0,) * 5)
    assert not t.question.option("keep wool") and not t.question.option("forgo grain")


@rule("CAT-48")
def test_an_offer_to_one_rival_is_put_to_that_rival_alone():
    t = market(*DRAFT, "to seat-3", "done")
    assert (t.asked, t.log.splitlines()[-1]) == ("Orange", "Red offers Orange 1 wool for 1 grain.")
    assert not t.question.option("hear seat-2")
    assert said(t, "no").log.endswith("Nobody takes the offer.")
    assert said(t, *DRAFT, "to seat-3", "to all", "done").asked == "Blue"
    assert not market("trade", White={}).question.option("to seat-4")


@rule("CAT-48", "CAT-44")
def test_any_card_is_answered_by_naming_one_that_is_held_and_not_given():
    t = market("trade", "give wool", "any card", "done", Blue={"wool": 1, "ore": 1, "brick": 1})
    assert t.labels == ["Accept with brick", "Accept with ore", "Counter", "Refuse"]
    said(t, "accept ore", "no", "no", "seat-2")
    assert t.events(Traded) == [Traded(0, (0, 0, 1, 0, 0), (0, 0, 0, 0, 1), rival=1)]
    assert "Red offers 1 wool for any card.\nBlue would give 1 ore for 1 wool." in t.log


@rule("CAT-48", "CAT-47")
def test_any_card_comes_on_top_of_named_ones_and_counts_towards_the_eight():
    t = market(*DRAFT, "any card", "done", "hear seat-3")
    assert t.labels == ["Accept with brick", "Counter", "Refuse"]
    t = market("trade", *["want grain"] * 7, "any card")
    assert not t.question.option("want grain")
    assert not said(t, "any card", "want grain").question.option("any card")


@rule("CAT-48")
def test_a_bot_names_the_card_that_it_can_best_spare():
    blue = {"ore": 2, "grain": 2, "wool": 6}  # an ore short of a city
    t = market("trade", "give ore", "any card", "done", Blue=blue)
    assert t.host.suggest("normal").id == "accept wool"


@rule("CAT-48", "CAT-45")
@pytest.mark.parametrize(("classic", "gives"), [(False, 1), (True, 2)])
def test_a_counter_starts_from_the_offer_and_only_an_open_hand_trims_it(classic, gives):
    t = market(*DRAFT, "want grain", "done", "no", "counter", "copy", classic=classic)
    assert t.question.context.draft == Offer(2, (0, 0, 0, gives, 0), (0, 0, 1, 0, 0))
    assert bool(t.question.option("done")) is not classic


@rule("CAT-04")
def test_the_table_sees_the_same_of_an_offer_whatever_the_hidden_hands_are():
    worlds = (
        market(classic=True),
        market(classic=True, Red={"wool": 3}, Blue={"ore": 2}, Orange={"ore": 2}),
    )
    for option_id in (*OFFER, "counter", "copy", "want ore", "cancel", "hear seat-1"):
        seen = []
        for t in worlds:
            question, view = public_question(said(t, option_id).match), t.host.view(None)
            seen.append((question, view.barred(question), view.state.offer, view.state.talks))
        assert seen[0] == seen[1]


@rule("CAT-49")
def test_rivals_answer_in_any_order_may_think_again_and_the_offerer_need_not_wait():
    t = market(*OFFER, "hear seat-3", "no")
    assert t.asked == "Blue"
    said(t, "hear seat-3", "accept", "hear seat-1")
    assert (t.state.talks.waiting, t.labels[0]) == (
        [1, 3],
        "Orange (seat 3) gives 1 grain for 1 wool",
    )
    said(t, "seat-3")
    assert (t.hand("Orange"), t.state.talks) == ({"wool": 1, "brick": 1}, None)


@rule("CAT-49")
def test_an_acceptance_that_is_taken_back_cannot_be_closed():
    t = market(*OFFER, "accept", "hear seat-2", "no", "hear seat-1")
    assert t.labels == ["Nobody"]


@rule("CAT-49")
def test_bots_answer_before_any_person_is_waited_for():
    t = market(*OFFER)
    t.host.seat(2, "normal")
    assert waits_for(t) == ("Blue", Topic.RESPOND) and list(t.state.talks.replies) == [2]


@rule("CAT-49")
@pytest.mark.parametrize(
    ("options", "is_asked"),
    [({}, False), ({"steals": "on"}, True), ({"steals": "on", "open_hands": "on"}, False)],
)
def test_only_where_hands_are_open_is_nobody_asked_for_what_they_lack(options, is_asked):
    t = market(*OFFER, options=options, Blue={"ore": 1})
    assert waits_for(t) == ("Blue" if is_asked else "Orange", Topic.RESPOND)


@rule("CAT-49")
@pytest.mark.parametrize(("classic", "topic"), [(False, Topic.TURN), (True, Topic.DEAL)])
def test_a_counter_that_cannot_be_paid_is_dropped_unless_that_would_betray(classic, topic):
    counter = ("counter", "give grain", "want brick", "done")
    assert waits_for(market(*DRAFT, "to seat-2", "done", *counter, classic=classic))[1] is topic


@rule("CAT-49")
def test_a_seat_that_lacks_the_card_keeps_its_counter_when_it_thinks_again_in_vain():
    t = market(*OFFER, "hear seat-4", "counter", "give lumber", "want ore", "done", "hear seat-4")
    assert waits_for(t) == ("Blue", Topic.RESPOND) and t.state.talks.replies[3]


@rule("CAT-49")
@pytest.mark.parametrize(
    ("mute", "offerer", "asked"),
    [
        (Mute.NONE, "normal", "Blue"),
        (Mute.BOTS, "normal", "Orange"),
        (Mute.BOTS, "human", "Blue"),
        (Mute.ALL, "human", "Orange"),
    ],
)
def test_a_muted_offer_is_refused_unasked_and_the_muting_is_saved(mute, offerer, asked, tmp_path):
    t = market(*OFFER)
    t.host.mute(1, mute)
    t.host.seat(0, offerer)
    write_save(t.match, tmp_path / "game.eldritch")
    assert waits_for(type(t)(load_save(tmp_path / "game.eldritch"))) == (asked, Topic.RESPOND)


@pytest.mark.parametrize("seed", range(12))
def test_any_course_of_an_offer_can_be_saved_and_left_to_bots(seed, tmp_path):
    t, dice, path = market("trade", classic=seed % 2 == 1), Dice(seed), tmp_path / "game.eldritch"
    stock, codec = invariants.conserved(t.game), codec_of(type(t.game))
    for step in range(40):
        question = t.question
        assert codec.question(msgpack.encode(question)) == question
        if question.topic is Topic.TURN:
            option = question.option("trade")
        elif question.topic is Topic.DRAFT and dice.below(2):
            option = question.option("done")
        else:
            option = None
        t.host.take(option or dice.pick([*question.options[:-1], *question.extras]))
        assert invariants.conserved(t.game) == stock
        if step % 5 == seed % 5:
            write_save(t.match, path)
            again = load_save(path)
            assert not again.match.notice
            assert (again.question, again.match.game.state) == (t.question, t.state)
            for seat in t.game.seats:
                again.seat(seat, "normal" if seed % 3 else "random")
            for _ in range(200):
                if again.question.topic is not Topic.TURN:
                    again.advance()
            assert (again.question.topic, again.match.game.state.talks) == (Topic.TURN, None)
