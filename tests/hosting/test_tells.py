"""Two worlds differ only in a secret: what is asked, and why there is no way back, are the same."""

import pytest

from game.cattan.moves import Topic as CattanTopic
from game.core.questions import DECLINE
from game.fate.moves import Topic
from game.hosting.cancelling import Menu
from game.hosting.screen_port import ScreenPort
from tests.cattan import scenario as cattan
from tests.fate.scenario import BLANK, table

KNIFE, DUD = "Knife in the Alley", "False Trail"  # with one back; only the first answers an arrival


def until_asked(port):
    while port.asked is None:
        port.autoplay.advance(is_due=True)
    return port.public_question


def reasons_after_an_arrival(card, **position):
    """B is a bot, and lets its chance go by."""
    t = table("M", B={"reserve": [card]}, **position)
    t.host.seat(1, "normal")
    t.host.suggest = lambda level: DECLINE
    t.roll(BLANK, BLANK)
    port = ScreenPort(t.go("M").host)
    until_asked(port)

    def menu_of(topic, about):
        return Menu.TURN if topic is Topic.FREE and not about else None

    return port.port(None).why_no_undo(), port.why_no_cancel(menu_of)


def test_why_there_is_no_undo_or_cancel_does_not_show_that_a_bot_could_react():
    squall = {"C": {"reserve": ["Marginalia"], "squalls": ["M"]}}
    undo, cancel = reasons_after_an_arrival(KNIFE, **squall)
    assert "roll" in undo and "roll" in cancel
    assert (undo, cancel) == reasons_after_an_arrival(DUD, **squall)


def test_nor_that_it_could_cast_at_the_end_of_its_turn():
    def reason(card):
        hand = ["Gate", "Grave Goods", "Marginalia", "Blood Tithe"]
        cult = {"hand": hand, "reserve": [card], "cultists": {"G": 1}}
        t = table(at="C", A=cult, B={"hand": ["Rekindle"]})
        t.host.seat(0, "normal")
        t.roll(BLANK, BLANK)
        t.say("Other Worlds", "Activate")
        while t.asked == "A":
            t.host.choose(t.question.options[-1].id)
        return t.host.ports[None].why_no_undo()

    assert reason(KNIFE) == reason(DUD) != ""


@pytest.mark.rule("TM-08")
@pytest.mark.parametrize("card", [KNIFE, DUD])
def test_a_cult_with_a_reserve_and_no_move_draws_by_a_click(card):
    def question(reserve):
        cult = {"hand": ["Grave Goods"], "reserve": reserve}
        t = table(at="M", turn="yig", A=cult, C={"hand": ["Rekindle"]}, options={"discreet": "on"})
        port = ScreenPort(t.host)
        t.say("C:Museum").finish()
        until_asked(port)
        return [option.id for option in t.question.options], len(t["A"].hand)

    options, held = question([card])
    assert options[-1] == "draw" and held == 1
    assert question([])[1] > 1


def test_a_hidden_hand_of_one_kind_is_not_discarded_unasked():
    t = cattan.table(cattan.START, classic=True, Blue={"hand": {"ore": 8}})
    port = ScreenPort(t.rolls("Red", 3, 4).host)
    assert until_asked(port).topic is CattanTopic.DISCARD and t["Blue"].held == 8
    t.host.choose("ore")
    assert until_asked(port).topic is CattanTopic.ROBBER and t["Blue"].held == 4


def seen_in_the_turn(cult, *words):
    """The public part of each question that A is asked, if it takes the last answer to each."""
    t = table(A=cult, options={"discreet": "on"})
    port = ScreenPort(t.host)
    for each in words:
        until_asked(port)
        t.host.choose(t.matching(each)[0].id)
    seen = []
    while (question := until_asked(port)).seat == 0:
        seen.append(question)
        t.host.choose(t.question.options[-1].id)
    return seen


@pytest.mark.rule("TM-08")
@pytest.mark.parametrize("reserve", [[], ["Unspeak"]])
def test_the_ready_step_comes_whether_or_not_a_cost_is_met(reserve):
    def seen(card):
        cult = {"hand": ["Grave Goods", card], "reserve": reserve}
        return seen_in_the_turn(cult, "Museum", "Decline")

    met, unmet = seen(DUD), seen("Harbour Fog")
    assert met == unmet and met[0].topic is Topic.READY


@pytest.mark.rule("TM-08")
def test_two_like_spells_are_not_discarded_unasked():
    def seen(card):
        cult = {"hand": ["Marginalia", "Grave Goods"], "reserve": [DUD, card]}
        return seen_in_the_turn(cult | {"curses": ["Bookworms"]}, "Library")

    alike = seen(DUD)
    assert alike == seen(KNIFE) and Topic.DISCARD in [question.topic for question in alike]
