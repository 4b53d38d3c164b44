"""Trade in Cthulhu Cattan, by mouse."""

import pygame
import pytest

from game import load_save
from game.cattan.box import GRAIN, LUMBER, MOST_OFFERED, ORE, WOOL, Card
from game.cattan.events import Replied, Traded
from game.cattan.moves import TRADE, Topic
from game.cattan.targets import InBank, InHand
from game.core.seating import Mute
from game.storage.recorder import write_save
from game.ui.cattan.offer_replies import Says
from game.ui.cattan.tray import HeldCard
from game.ui.table.names import Peek
from game.ui.table.secrecy import HOLD_SECONDS
from game.ui.toolkit import theme
from tests.cattan.scenario import NAMES, RICH, ROLLED, SIX, START, table

HANDS = {
    "Red": {"wool": 2, "ore": 1},
    "Blue": {"grain": 2},
    "Orange": {"grain": 1, "brick": 1},
    "White": {"lumber": 1},
}
DRAFT = (TRADE, InHand(WOOL), InBank(GRAIN))
OFFER = (*DRAFT, "option:done")


def market(classic=False, seats=NAMES, **hands):
    sheets = {name: {"hand": (HANDS | hands)[name]} for name in seats}
    return table(START, seats=seats, roll=ROLLED, classic=classic, **sheets)


def sit(open_window, t):
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.clicks = 0
    return mouse


def buttons_of(mouse, seat):
    return {name.option for name in mouse.names if isinstance(name, Says) and name.seat == seat}


def burst(mouse, name):
    at = {"pos": mouse.find(name), "button": 1}
    for _ in range(5):
        mouse.wait(0.3)
        mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(("players", "rival"), [(3, 1), (3, 2), (4, 1), (4, 2)])
def test_a_one_for_one_trade_is_six_clicks_with_no_hand_over(open_window, classic, players, rival):
    t = market(classic, NAMES[:players])
    mouse = sit(open_window, t)
    for name in (*OFFER, Says(rival, "accept"), Says(0, f"seat-{rival + 1}")):
        mouse.click(name)
        assert not mouse.scene.session.is_covered
    assert t.events(Traded) == [Traded(0, (0, 0, 1, 0, 0), (0, 0, 0, 1, 0), rival)]
    assert mouse.clicks == 6


def test_a_second_trade_needs_no_peek_and_shows_no_hand(open_window):
    t = market(classic=True)
    mouse = sit(open_window, t)
    mouse.click(*OFFER, Says(1, "accept"), Says(0, "seat-2"))
    mouse.wait(3)
    for name in (TRADE, InHand(ORE), InBank(LUMBER), "option:done", Says(3, "accept")):
        mouse.click(name)
        assert mouse.scene.stage.viewer is None
    mouse.click(Says(0, "seat-4"))
    assert t.hand("White") == {"ore": 1}


def test_a_counter_starts_from_the_offer_and_a_click_takes_a_card_back(open_window):
    t = market()
    mouse = sit(open_window, t)
    mouse.click(*OFFER, Says(2, "counter"), "drafted:forgo wool", InBank(ORE), "option:done")
    assert t.log.endswith("Orange would give 1 grain for 1 ore.")
    mouse.click(Says(0, "seat-3"))
    assert t.hand("Red") == {"wool": 2, "grain": 1}


def test_an_offer_of_any_card_to_one_rival(open_window):
    t = market()
    mouse = sit(open_window, t)
    mouse.click(TRADE, InHand(WOOL), "option:any card", "option:to seat-3", "option:done")
    assert buttons_of(mouse, 1) == set() and "Not asked" in mouse.text
    assert buttons_of(mouse, 2) == {"accept brick", "accept grain", "counter", "no"}
    mouse.click(Says(2, "accept brick"), Says(0, "seat-3"))
    assert t.hand("Orange") == {"wool": 1, "grain": 1}


def test_who_openly_lacks_the_card_is_not_waited_for_but_may_counter(open_window):
    t = market()
    mouse = sit(open_window, t)
    mouse.click(*OFFER, Says(1, "no"), Says(2, "accept"))
    assert (t.question.topic, buttons_of(mouse, 3)) == (Topic.DEAL, {"counter"})
    mouse.click(Says(3, "counter"), InHand(LUMBER), "option:done", Says(0, "seat-4"))
    assert t.hand("White") == {"wool": 1}


def test_with_hidden_hands_the_panel_is_the_same_and_only_the_click_fails(open_window):
    frames = []
    for blue, orange in (("grain", "brick"), ("brick", "grain")):
        t = market(True, Blue={blue: 1}, Orange={orange: 1})
        mouse = sit(open_window, t)
        mouse.click(*OFFER)
        for names in ([], [Says(1, "counter")], ["cancel"]):
            mouse.click(*names)
            frames.append(pygame.image.tobytes(mouse.app.window.get_surface(), "RGB"))
    assert frames[:3] == frames[3:]
    mouse.click(Says(1, "accept"))
    assert "do not hold 1 grain" in mouse.app._toast[0] and not t.events(Replied)
    mouse.click(Says(2, "accept"), Says(0, "seat-3"))
    assert t.hand("Orange") == {"wool": 1}


def test_a_second_thought_that_fails_leaves_the_answer_and_the_turn_as_they_were(open_window):
    t = market(classic=True)
    mouse = sit(open_window, t)
    mouse.click(*OFFER, Says(3, "no"), Says(3, "accept"))
    assert (mouse.question().seat, t.state.talks.replies) == (1, {3: None})


def bots_offer():
    t = market().offer("Red", "wool", "grain")
    t.host.seat(0, "normal")
    return t


def test_a_bots_offer_is_in_the_same_panel_and_one_click_refuses_for_all(open_window):
    t = bots_offer()
    mouse = sit(open_window, t)
    assert buttons_of(mouse, 1) == buttons_of(mouse, 2) == {"accept", "counter", "no"}
    assert not buttons_of(mouse, 0)
    mouse.click("all-refuse")
    assert "Blue refuses.\nOrange refuses.\nWhite refuses.\nNobody takes the offer." in t.log


@pytest.mark.parametrize("speed", ["step", "normal"])
def test_a_bots_answer_is_there_at_once_and_can_be_closed_before_the_people_answer(
    open_window, speed
):
    t = market(Red={"ore": 1}, Orange={"ore": 2, "grain": 2, "wool": 6}, Blue={"wool": 1})
    t.host.seat(2, "normal")
    mouse = sit(open_window, t)
    mouse.app.settings.bot_speed = speed
    mouse.click(TRADE, InHand(ORE), InBank(WOOL), "option:done")
    mouse.wait(0)
    mouse.click(Says(0, "seat-3"))
    assert t.hand("Red") == {"wool": 1}


def test_muting_is_in_the_panel_and_stays_in_sight_to_be_undone(open_window):
    t = bots_offer()
    mouse = sit(open_window, t)
    mouse.click("mute:1", "dialog:Mute bots", "mute:2", "dialog:Mute everybody")
    assert mouse.question().topic is Topic.TURN and "Nobody takes the offer." in t.log
    assert "No bots' offers to Blue" in mouse.text and "No offers to Orange" in mouse.text
    mouse.click("muted:1", "dialog:Hear every offer")
    assert t.match.seating.mute_of(1) is Mute.NONE and "muted:1" not in mouse.names


@pytest.mark.parametrize(
    ("before", "name"),
    [
        (DRAFT, "option:done"),
        (OFFER, Says(1, "accept")),
        (OFFER, Says(2, "no")),
        (OFFER, Says(2, "counter")),
        (OFFER, Says(0, "no")),
        ((*OFFER, Says(1, "counter")), "cancel"),
        ((*OFFER, Says(1, "counter")), "option:cancel"),
        ((*OFFER, Says(1, "accept")), Says(0, "seat-2")),
        ((*OFFER, Says(1, "no"), Says(2, "accept")), Says(0, "seat-3")),
        ((*OFFER, Says(1, "no")), Says(2, "no")),
    ],
)
def test_a_burst_of_clicks_does_what_one_click_does(open_window, before, name):
    histories = []
    for click in (burst, lambda mouse, name: mouse.click(name)):
        t = market(Red=RICH)
        mouse = sit(open_window, t)
        mouse.click(*before)
        click(mouse, name)
        mouse.wait()
        histories.append(t.match.history)
    assert histories[0] == histories[1]


def test_it_goes_on_after_saving_and_after_a_seat_changes_hands(open_window, tmp_path):
    t = market()
    sit(open_window, t).click(*OFFER, Says(2, "accept"), Says(1, "counter"), InBank(ORE))
    write_save(t.match, tmp_path / "game.eldritch")
    t = type(t)(load_save(tmp_path / "game.eldritch"))
    mouse = sit(open_window, t)
    mouse.click("option:done")
    t.host.seat(2, "normal")
    mouse.wait()
    assert (buttons_of(mouse, 0), buttons_of(mouse, 2)) == ({"seat-2", "seat-3", "no"}, set())
    mouse.click(Says(0, "seat-2"))
    assert t.hand("Blue") == {"grain": 1, "wool": 1, "ore": 1}


def fullest(classic, players=6):
    names = [f"{name} Winifred Montgomery" for name in SIX[:players]]
    hand = {"lumber": 3, "brick": 3, "wool": 3, "grain": 3, "ore": 3}
    sheets = {name: {"hand": hand, "villages": f"{row}1.N"} for name, row in zip(names, "ABCDEF")}
    return names, table(seats=names, board="cattan-large", classic=classic, roll=ROLLED, **sheets)


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("wanted", ["option:any card", InBank(GRAIN)])
def test_six_long_names_and_the_longest_terms_fit_the_least_window(open_window, classic, wanted):
    names, t = fullest(classic)
    mouse = open_window(theme.LEAST_SIZE).sit(t.host)
    mouse.question()
    counter = (Says(1, "counter"), InHand(ORE), *map(InBank, (0, 1, 3)), "option:done")
    for name in (TRADE, InHand(WOOL), wanted, "option:done", *counter):
        mouse.click(name)
        assert not mouse.layout_faults(may_shorten=names)
        for region in mouse.app.canvas.regions:
            assert not isinstance(region.name, Says) or min(region.rect.size) >= theme.BUTTON


@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize("wanted", ["option:any card", InBank(GRAIN)])
def test_no_answer_lies_on_another_or_where_offer_refuse_or_cancel_do(open_window, players, wanted):
    def places(is_wanted):
        regions = mouse.app.canvas.regions
        return [r.rect for r in regions if r.click and r.rect.top > 104 and is_wanted(r.name)]

    mouse = open_window(theme.LEAST_SIZE).sit(fullest(True, players)[1].host)
    mouse.question()
    mouse.click(TRADE, InHand(WOOL), wanted, "option:done", Says(players - 1, "counter"))
    ends = places(lambda name: name in ("option:done", "option:cancel", "cancel"))
    mouse.click(InHand(ORE), "option:done")
    controls = places(lambda name: isinstance(name, Says | Peek) or str(name).startswith("mute:"))
    assert len(ends) == 3 and len(controls) > 4 * (players - 1)
    for place in controls:
        assert place.collidelistall(controls + ends) == [controls.index(place)]


def test_the_columns_stand_in_the_order_of_the_seats(open_window):
    t = market().answer("Red", "End turn").rolls("Blue", 1, 1).offer("Blue", "grain", "wool")
    mouse = sit(open_window, t)
    assert mouse.find("mute:0") < mouse.find("mute:2") < mouse.find("mute:3")


def test_a_rival_holds_peek_in_their_own_column_and_sees_that_hand_alone(open_window):
    def hands():
        return [
            column.hand for column in mouse.scene.answering.panel._answers(mouse.scene.stage.view)
        ]

    mouse = sit(open_window, market(classic=True))
    mouse.click(*OFFER)
    eye = next(r.rect for r in mouse.app.canvas.regions if r.name == Peek(2) and r.rect.top > 104)
    assert mouse.find("mute:1")[0] < eye.x < mouse.find("mute:2")[0]
    at = {"pos": eye.center, "button": 1}
    mouse.send((pygame.MOUSEBUTTONDOWN, at))
    assert hands() == [None] * 3
    mouse.wait(HOLD_SECONDS + 0.01)
    assert hands() == [None, (0, 1, 0, 1, 0), None]
    mouse.send((pygame.MOUSEBUTTONUP, at))
    assert hands() == [None] * 3


@pytest.mark.parametrize(("classic", "eyes"), [(False, 1), (True, 2)])
def test_a_column_has_peek_only_where_hands_are_hidden(open_window, classic, eyes):
    mouse = sit(open_window, market(classic))
    mouse.click(*OFFER)
    assert mouse.names.count(Peek(1)) == eyes


def test_the_notice_of_muting_has_room_for_a_name(open_window):
    t = table(seats=["Ann", "Bartholomew", "Cleo"], Ann={"villages": "A1.N"})
    t.host.mute(1, Mute.BOTS)
    assert "No bots' offers to Bartholomew" in sit(open_window, t).text


def test_the_rates_stand_on_the_cards_and_a_bank_trade_is_two_clicks(open_window):
    t = table(roll=ROLLED, Red={"villages": "B4.NE", "hand": {"ore": 2, "wool": 1}})
    mouse = sit(open_window, t)

    def rates():
        places = [r.rect for r in mouse.app.canvas.regions if isinstance(r.name, InHand)][:5]
        written = [(text, rect) for text, rect in mouse.app.canvas.written if ":1" in text]
        return [text for place in places for text, rect in written if place.contains(rect)]

    assert rates() == ["4:1", "4:1", "4:1", "4:1", "2:1"]
    mouse.click(InHand(ORE), InBank(GRAIN))
    assert t.hand("Red") == {"wool": 1, "grain": 1}
    mouse.click(TRADE)
    assert rates() == ["4:1", "4:1", "4:1", "4:1", "2:1"]


def test_a_click_on_the_face_down_cards_is_peek(open_window):
    t = table(START, roll=ROLLED, Red={"cards": ["Monopoly"]})
    mouse = sit(open_window, t)
    assert HeldCard(Card.MONOPOLY) not in mouse.names
    mouse.click(HeldCard(Card.UNSEEN))
    assert HeldCard(Card.MONOPOLY) in mouse.names


def test_a_burst_on_them_that_began_before_the_hand_over_uncovers_nothing(open_window):
    t = table(START, classic=True, Red={"cards": ["Monopoly"], "hand": {"ore": 1}}, dice=[1, 1])
    mouse = sit(open_window, t)
    mouse.click("option:done")
    assert mouse.scene.session.is_showing_result
    burst(mouse, HeldCard(Card.UNSEEN))
    assert mouse.scene.session.is_covered and not mouse.scene.session.is_showing_result


def test_the_set_up_screen_steps_the_target_from_five_to_fifteen(open_window):
    mouse = open_window()
    mouse.click("setup:cattan", *["option:target:plus"] * 6, *["option:target:minus"] * 11)
    mouse.click("option:target:plus", "start")
    assert mouse.match.game.target == 6
    assert "First to 6 points" in mouse.text and "house" in mouse.text


def test_a_draft_with_no_card_left_to_add_is_not_cancelled_unasked(open_window):
    t = market(Red={"wool": 1})
    mouse = sit(open_window, t)
    mouse.click(TRADE, InBank(WOOL), *[InBank(GRAIN)] * (MOST_OFFERED - 1))
    mouse.wait(5)
    assert [option.id for option in t.question.options] == ["cancel"]
    mouse.click("drafted:forgo wool", InHand(WOOL), "option:done")
    assert t.state.offered[0].wants[GRAIN] == MOST_OFFERED - 1
