"""Ports, seats that change hands, and standing orders."""

import pytest

from game import load_save, new_match
from game.catalog import GAMES, seats_for
from game.core.errors import IllegalChoiceError, SetupError
from game.core.seating import Order
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.storage.recorder import write_save
from tests.wars.scenario import POLAR, table


def saved_and_opened(host, folder):
    write_save(host.match, folder / "game.eldritch")
    return load_save(folder / "game.eldritch")


def test_a_port_answers_and_undoes_for_its_own_seat_alone():
    host = table({POLAR: "GC: Acolyte | CC: Acolyte"}).host
    own, *others = host.ports[0], host.ports[1], host.ports[None]
    for port in others:
        assert port.question() is None
        with pytest.raises(IllegalChoiceError, match="not being asked"):
            port.answer("pass")
    before = own.question()
    own.answer("pass")
    for port in others:
        with pytest.raises(IllegalChoiceError, match="another seat"):
            port.undo()
    own.undo()
    assert own.question() == before


def test_a_port_follows_answers_and_undos():
    host = table({POLAR: "GC: Acolyte"}, GC={"power": 5}).host
    port, told = host.ports[0], list(host.ports[0].events())
    assert port.view()[0].power == 5
    port.answer("pass")
    assert (port.view()[0].power, port.events()[: len(told)]) == (0, told)
    assert len(port.events()) > len(told)
    port.undo()
    assert (port.view()[0].power, port.events()) == (5, told)


def test_the_window_gets_no_bots_port():
    screen = ScreenPort.new("fate", seats_for(2, ["human", "normal"]), 1)
    for look in (screen.port, lambda seat: screen.moment(screen.steps()[0], seat)):
        assert look(0)
        with pytest.raises(ValueError, match="not played at this screen"):
            look(1)


def test_a_label_read_later_is_the_one_that_was_offered():
    host, read_at_once = new_match("wars", seed=3), new_match("wars", seed=3)
    kept, labels = [], []
    for _ in range(150):
        kept.append(host.decision)
        labels.append([option.label for option in read_at_once.decision.options])
        option = host.suggest("normal")
        host.take(option)
        read_at_once.take(option)
    assert [[option.label for option in decision.options] for decision in kept] == labels


@pytest.mark.parametrize("game", GAMES)
def test_seats_change_hands_at_any_question_and_the_save_follows(game, tmp_path):
    host = new_game(game, seats_for(3), 4)
    for answers in range(120):
        host.seat(answers // 2 % 3, ("human", "easy", "human", "normal", "human")[answers % 5])
        if answers % 7 == 0:
            opened = saved_and_opened(host, tmp_path)
            assert (opened.match.notice, opened.players) == ("", host.players)
            assert (opened.match.history, opened.question) == (host.match.history, host.question)
        host.take(host.suggest("normal"))


def test_undo_leaves_the_seats_and_the_orders_as_they_are(tmp_path):
    host = table({POLAR: "GC: Acolyte"}).answer("GC", "Pass").host
    host.seat(2, "easy")
    host.give_order(1, Order.NEVER)
    host.undo()
    for each in (host, saved_and_opened(host, tmp_path)):
        assert (each.question.seat, each.players) == (0, ("human", "human", "easy"))
        assert each.match.seating.orders == (Order.PRESSING, Order.NEVER, Order.PRESSING)


def test_a_seat_goes_only_to_a_person_or_a_level():
    with pytest.raises(SetupError, match='Did you mean "normal"'):
        new_match("fate").seat(0, "norml")


def about_to_devolve(areas):
    t = table(areas, turn="CC", GC={"books": ["Devolve"]}, reactions=True)
    return t.answer("CC", "Recruit Acolyte", POLAR).host


@pytest.mark.parametrize(
    ("order", "hunter", "is_asked"),
    [
        (Order.PRESSING, "Acolyte", False),
        (Order.PRESSING, "Nightgaunt", True),
        (Order.ALWAYS, "Acolyte", True),
        (Order.NEVER, "Nightgaunt", False),
    ],
)
def test_a_standing_order_says_who_is_asked(order, hunter, is_asked):
    host = about_to_devolve({POLAR: f"GC: Acolyte | CC: {hunter}, Acolyte, Acolyte"})
    host.give_order(0, order)
    assert (host.question.seat, host.asked) == (0, 0 if is_asked else None)
    host.interrupting.add(0)
    assert host.asked == 0


def test_no_standing_order_answers_the_question_that_a_save_was_left_at(tmp_path):
    host = about_to_devolve({POLAR: "GC: Acolyte | CC: Acolyte"})
    assert (host.asked, saved_and_opened(host, tmp_path).asked) == (None, 0)
