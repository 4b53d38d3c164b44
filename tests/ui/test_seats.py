"""Standing orders, seats that change hands, and saves of an older format, at the screen."""

import shutil
from pathlib import Path

import pytest

from game import load_position
from game.catalog import GAMES, seats_for
from game.core.seating import Order
from game.hosting.opening import new_game
from game.ui.table.names import Peek

OLD_SAVES = Path(__file__).parents[1] / "storage/format-1"


def shown_hands(mouse):
    players = mouse.scene.stage.view.state.players
    return [seat for seat, player in enumerate(players) if any(player.hand)]


@pytest.fixture
def mouse(open_window, cases):
    """Red and Blue are people, and it is Red's turn."""
    mouse = open_window().sit(load_position(cases / "table/double-click.toml"))
    mouse.app.settings.bot_speed = "step"
    mouse.pause()
    return mouse


def test_standing_orders_survive_leaving_and_reopening(open_window):
    mouse = open_window()
    mouse.seat_people("fate", 3, 1, ["yig", "dagon"], people=2)
    mouse.question()
    mouse.click("menu", "dialog:Standing orders")
    first, second = (label.partition(":")[0] for label, _ in mouse.app.dialog.buttons[:2])
    mouse.click(f"dialog:{first}: when it matters", f"dialog:{second}: when it matters")
    mouse.click(f"dialog:{second}: always ask", "dialog:Close", "menu", "dialog:Leave the table")
    mouse.click("continue", "menu", "dialog:Standing orders")
    assert f"{first}: always ask" in mouse.text and f"{second}: never" in mouse.text
    assert mouse.match.seating.orders[:2] == (Order.ALWAYS, Order.NEVER)


def test_a_seat_handed_to_a_bot_takes_its_hand_and_buttons_along(mouse):
    mouse.click("uncover")
    assert shown_hands(mouse) == [0] and "option:done" in mouse.names
    mouse.scene.table.seat(0, "normal")
    mouse.wait()
    assert shown_hands(mouse) == [1] and "next" in mouse.names
    assert not {"option:done", Peek(0), Peek(1)} & set(mouse.names)
    assert mouse.match.answers > 0


def test_a_second_person_brings_the_cover(mouse):
    table = mouse.scene.table
    table.seat(1, "normal")
    mouse.wait()
    assert shown_hands(mouse) == [0] and "uncover" not in mouse.names
    table.seat(2, "human")
    mouse.wait()
    assert not shown_hands(mouse) and {"uncover", Peek(0), Peek(2)} <= set(mouse.names)


def test_a_peek_ends_when_its_seat_goes_to_a_bot(mouse):
    mouse.scene.table.seat(2, "human")
    mouse.wait()
    mouse.press(Peek(1))
    assert shown_hands(mouse) == [1]
    mouse.scene.table.seat(1, "easy")
    mouse.wait()
    assert not shown_hands(mouse)


def test_a_replay_stops_showing_a_seat_that_has_gone_to_a_bot(mouse):
    table = mouse.scene.table
    table.seat(1, "normal")
    mouse.click("menu", "dialog:Replay and rewind")
    assert shown_hands(mouse) == [0]
    table.seat(0, "normal")
    mouse.wait()
    assert not shown_hands(mouse)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_takes_over_from_a_bot_and_plays_by_mouse(open_window, game):
    mouse = open_window()
    mouse.app.settings.bot_speed = "step"
    mouse.sit(new_game(game, seats_for(3, ["normal"]), 1))
    while mouse.match.answers < 20:
        mouse.click("next")
    seat = mouse.scene.table.deciding
    mouse.scene.table.seat(seat, "human")
    mouse.app.settings.bot_speed = "instant"
    mouse.wait()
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
    copy = mouse.scene.table.path
    mouse.click("menu", "dialog:Leave the table", "load")
    assert [save.path for save in mouse.scene.saves] == [copy] != [old]
    assert old.read_bytes() == stored
