"""Standing orders, seats that change hands, and saves of an older format, at the screen."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.catalog import GAMES, seats_for
from game.core.events import Reseated
from game.core.history import Answer
from game.core.seating import Order, Seating
from game.hosting.opening import new_game, open_save
from game.ui.scenes.seats import SeatsScene
from game.ui.table.names import Peek

OLD_SAVES = Path(__file__).parents[1] / "storage/format-1"
FACE_UP, FACE_DOWN = "dialog:Turn my secrets face up", "dialog:Keep them face down"
# The middle of a Battle, of a turn, and of a Location's action.
TOPICS = {"wars": "retreat", "cattan": "turn", "fate": "shift"}


def shown_hands(mouse):
    cults = mouse.scene.stage.view.state.cults
    truth = mouse.match.game.state.cults
    faces = [[card.face for card in cult.hand] for cult in (*cults, *truth)]
    return [seat for seat in range(len(cults)) if faces[seat] == faces[len(cults) + seat]]


def change(mouse, *clicks):
    mouse.click("menu", "dialog:Seats", *clicks, "done")


def hold_the_bots(mouse):
    mouse.app.settings.bot_speed = "step"
    mouse.scene.session.bot_clock.leave(1)


def reopen(mouse):
    mouse.click("menu", "dialog:Leave the table", "continue")


def position(match):
    """All of a game but what changes of seat add."""
    history = [entry for entry in match.history if not isinstance(entry, Seating)]
    history = [each for each in history if not isinstance(getattr(each, "event", None), Reseated)]
    return match.game.encoded(), history, match.question


def changes(host):
    return [r.text for r in host.ports[None].events() if isinstance(r.event, Reseated)]


def sit(open_window, players):
    """At a game of Fate, in which the first seat is to choose."""
    host = new_game("fate", seats_for(3, players), 1)
    host.reseat(players, ["Ann", "Bob", "Cy"])
    while host.match.answers < 12 or host.asked != 0 or not host.question.private:
        host.take(host.suggest("normal"))
    mouse = open_window().sit(host)
    hold_the_bots(mouse)
    mouse.pause()
    return mouse


@pytest.fixture
def mouse(open_window):
    return sit(open_window, ["human", "human", "normal"])


def test_standing_orders_survive_leaving_and_reopening(mouse):
    before = changes(mouse.host)
    change(mouse, "order:0:always", "order:1:never")
    reopen(mouse)
    assert mouse.match.seating.orders[:2] == (Order.ALWAYS, Order.NEVER)
    mouse.click("menu", "dialog:Seats")
    assert mouse.scene.orders[:2] == [Order.ALWAYS, Order.NEVER]
    assert "order:2:never" not in mouse.names
    mouse.click("done")
    assert changes(mouse.host) == before


def test_only_the_last_word_counts_and_cancel_changes_nothing(mouse):
    history = mouse.match.history[:]
    change(mouse, "player:2:hard", "player:2:human", "player:2:normal")
    mouse.click("menu", "dialog:Seats", "player:0:easy", "order:1:never", "cancel")
    assert mouse.match.history == history


def test_a_newcomer_is_known_by_name_in_the_log_on_the_tile_and_under_load(mouse):
    mouse.click("menu", "dialog:Seats", "player:2:human", "name:2")
    mouse.scene.names[2].text = ""
    mouse.type(" {Dee} %s ")
    mouse.click("done")
    assert changes(mouse.host)[-1] == "{Dee} %s takes over the seat of Cy from a bot."
    assert "{Dee} %s" in [text for text, _ in mouse.app.canvas.written]
    mouse.click("menu", "dialog:Leave the table", "load")
    assert mouse.scene.saves[0].summary.seats == ["Ann", "Bob", "{Dee} %s"]
    mouse.click("open")
    assert mouse.scene.stage.view.name(2) == "{Dee} %s" and not mouse.match.notice


def test_a_save_that_is_made_anew_after_a_change_of_name_opens_whole(mouse):
    mouse.click("menu", "dialog:Seats", "name:1")
    mouse.type("by")
    mouse.click("done")
    table = mouse.scene.table
    table.save.flush()
    table.save.path.unlink()
    table.save.flush()
    for match in (open_save(table.save.path).match, table.restored()._match):
        assert (match.history, match.notice) == (mouse.match.history, "")
    assert changes(mouse.host)[-1] == "The seat of Bob passes to Bobby."


@pytest.mark.parametrize("leaver", [0, 1])
def test_the_last_persons_hand_stays_face_down_until_a_click_says_otherwise(mouse, leaver):
    mouse.click("uncover")
    assert shown_hands(mouse) == [0]
    change(mouse, f"player:{leaver}:normal")
    assert not shown_hands(mouse)
    mouse.click(FACE_DOWN, "menu", "dialog:Replay and rewind")
    assert mouse.scene.viewer is None
    mouse.scene.back()
    mouse.wait()
    reopen(mouse)
    assert not shown_hands(mouse) and Peek(1 - leaver) in mouse.names
    change(mouse, "turn-over")
    assert shown_hands(mouse) == [1 - leaver] and Peek(1 - leaver) not in mouse.names


def test_the_last_person_can_turn_the_hand_up_at_once_but_not_by_a_double_click(mouse):
    change(mouse, "player:1:normal")
    mouse.click_in_same_run(FACE_UP)  # as if that button lay under Done
    mouse.wait()
    assert not shown_hands(mouse)
    mouse.click(FACE_UP)
    assert shown_hands(mouse) == [0]


def test_a_second_person_turns_the_hands_down(open_window):
    mouse = sit(open_window, ["human", "normal", "normal"])
    assert shown_hands(mouse) == [0] and "uncover" not in mouse.names
    change(mouse, "player:2:human")
    assert not shown_hands(mouse) and {"uncover", Peek(0), Peek(2)} <= set(mouse.names)


def test_changing_places_with_a_bot_does_not_turn_its_hand_up(open_window):
    mouse = sit(open_window, ["human", "normal", "normal"])
    change(mouse, "player:0:normal", "player:1:human")
    assert not shown_hands(mouse) and FACE_UP in mouse.names


def test_a_peek_ends_when_its_seat_goes_to_a_bot(mouse):
    change(mouse, "player:2:human")
    mouse.peek(1)
    assert shown_hands(mouse) == [1]
    mouse.host.seat(1, "easy")
    mouse.wait()
    assert not shown_hands(mouse)


def test_a_replay_stops_showing_a_seat_that_has_gone_to_a_bot(open_window):
    mouse = sit(open_window, ["human", "normal", "normal"])
    mouse.click("menu", "dialog:Replay and rewind")
    assert mouse.scene.stage.viewer == 0
    mouse.host.seat(0, "normal")
    mouse.wait()
    assert mouse.scene.stage.viewer is None


def test_a_rewind_keeps_the_word_that_a_bots_hand_was_seen(mouse):
    change(mouse, "player:2:human")
    change(mouse, "player:2:normal")
    table = mouse.scene.table
    assert changes(table.play_on(table.steps()[1])._host) == changes(mouse.host)
    assert len(changes(mouse.host)) == 5


def in_mid_step(game):
    """With what it was before the last answer, which can be undone."""
    host = new_game(game, seats_for(4, ["human", "human", "human", "normal"]), 3)
    while True:
        seat, before, given = host.asked, position(host.match), host.match.answers
        if seat is None:
            host.advance()
            continue
        host.take(host.suggest("normal"))
        is_there = host.asked == seat and host.question.topic == TOPICS[game]
        is_begun = any(isinstance(entry, Answer) for entry in host.match.last_step())
        if is_there and is_begun and given > 20 and not host.ports[seat].why_no_undo():
            return host, before


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_changed_in_mid_step_loses_nothing(open_window, game):
    host, earlier = in_mid_step(game)
    mouse, seat, then = open_window().sit(host), host.asked, position(host.match)
    hold_the_bots(mouse)

    def check(lines):
        mouse.scene.table.save.flush()
        saved = open_save(mouse.scene.table.save.path)
        assert position(mouse.match) == position(saved.match) == then
        assert saved.match.history == mouse.match.history and not saved.match.notice
        assert saved.players == mouse.host.players and len(changes(saved)) == lines

    change(mouse, f"player:{seat}:easy", "player:3:human")
    assert mouse.host.players.count("human") == 3 and mouse.host.players[seat] == "easy"
    check(2)
    change(mouse, f"player:{seat}:human", "player:3:normal")
    check(4)
    reopen(mouse)
    check(4)
    assert mouse.question().seat == seat
    said = changes(mouse.host)
    mouse.pause()
    mouse.click("undo")
    then = earlier
    check(4)
    assert changes(mouse.host) == said
    answers, mouse.app.settings.bot_speed = mouse.match.answers, "instant"
    change(mouse, f"player:{seat}:normal")
    assert mouse.question().seat != seat and mouse.match.answers > answers


def test_eight_seats_fit_the_smallest_window(open_window):
    mouse = open_window((1280, 640)).sit(new_game("wars", seats_for(8, ["human"]), 1))
    mouse.app.settings.learn_names(["Ann"])
    mouse.scene.table.seats.spend(0, 36_000)
    mouse.click("menu", "dialog:Seats")
    assert isinstance(mouse.scene, SeatsScene) and not mouse.layout_faults()
    assert "10:00:00" in mouse.text and "order:7:never" in mouse.names
    assert all(min(region.rect.size) >= 32 for region in mouse.app.canvas.regions)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_takes_over_from_a_bot_and_plays_by_mouse(open_window, game):
    mouse = open_window()
    mouse.app.settings.bot_speed = "step"
    mouse.sit(new_game(game, seats_for(3, ["normal"]), 1))
    while mouse.match.answers < 20:
        mouse.click("next")
    seat = mouse.scene.table.deciding
    change(mouse, f"player:{seat}:human")
    mouse.app.settings.bot_speed = "instant"
    mouse.click(FACE_UP)
    for _ in range(5):
        assert mouse.question().seat == seat == mouse.scene.stage.viewer
        mouse.play("normal")


@pytest.mark.parametrize("game", GAMES)
def test_an_older_save_is_played_in_a_copy_that_load_lists_in_its_stead(open_window, home, game):
    (home / "saves").mkdir(parents=True)
    old = Path(shutil.copy(OLD_SAVES / f"{game}-unfinished.eldritch", home / "saves"))
    stored, mouse = old.read_bytes(), open_window()
    mouse.click("load", "open")
    mouse.question()
    mouse.play("normal")
    mouse.question()
    copy = mouse.scene.table.save.path
    mouse.click("menu", "dialog:Leave the table", "load")
    assert [save.path for save in mouse.scene.saves] == [copy] != [old]
    assert old.read_bytes() == stored


def test_a_double_click_on_done_does_nothing_at_the_table(mouse):
    peek = mouse.find("uncover")
    mouse.click("menu", "dialog:Seats")
    at = {"pos": peek, "button": 1}
    mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))
    mouse.scene.back()  # as if Done lay over Peek, which it does in some windows
    mouse.wait(0.1)
    mouse.wait(0.3)
    mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))
    assert not shown_hands(mouse)
    mouse.pause()
    mouse.click("uncover")
    assert shown_hands(mouse) == [0]
