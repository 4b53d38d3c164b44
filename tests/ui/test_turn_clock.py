"""The time that each seat takes, and the reminder."""

import pytest
from pytest import approx

from game.catalog import seats_for
from game.hosting.opening import new_game, open_save
from game.storage.listing import list_saves
from game.storage.recorder import write_save
from game.storage.settings import load_settings
from game.ui.table.turn_clock import clock_text


@pytest.fixture
def mouse(open_window):
    host = new_game("cattan", seats_for(3, ["human"]), 1)
    host.reseat(host.players, ["Ann", "Bob", "Cy"])
    return open_window().sit(host)


def think(mouse, seconds):
    for _ in range(seconds // 10):
        mouse.wait(10)


def times(mouse):
    return approx(mouse.match.seconds, abs=4)  # each click takes a little


def only(seat, seconds):
    return [seconds if each == seat else 0 for each in range(3)]


def test_time_goes_to_the_person_who_is_asked_and_shows_on_the_sheet(mouse):
    first = mouse.host.asked
    think(mouse, 70)
    mouse.hover(f"seat:{first}")
    assert "Time taken: 1:10" in mouse.text
    while mouse.question().seat == first:
        mouse.play("normal")
    taken = mouse.scene.table.seats.times[first]
    think(mouse, 30)
    assert mouse.scene.table.seats.times[first] == taken
    assert mouse.scene.table.seats.times[mouse.host.asked] == approx(30, abs=2)


def test_menus_other_pages_and_a_sleeping_computer_take_nobodys_time(mouse):
    mouse.click("menu")
    think(mouse, 30)
    mouse.click("dialog:Replay and rewind")
    think(mouse, 30)
    mouse.scene.back()
    mouse.wait(30)
    mouse.wait(3600)
    assert times(mouse) == [0, 0, 0]


def test_a_bot_takes_none(open_window):
    mouse = open_window()
    mouse.app.settings.bot_speed = "step"
    think(mouse.sit(new_game("fate", seats_for(3, ["normal"]), 1)), 30)
    assert mouse.scene.table.seats.times == (0, 0, 0) and mouse.host.question


def test_undo_and_reopening_lose_none(mouse):
    seat = mouse.host.asked
    think(mouse, 40)
    mouse.play("normal")
    think(mouse, 20)
    mouse.click("undo")
    assert mouse.match.answers == 0 and times(mouse) == only(seat, 60)
    think(mouse, 30)
    for seconds in (90, 120):  # the second sitting gives no answer at all
        mouse.click("menu", "dialog:Leave the table")
        think(mouse, 50)
        mouse.click("continue")
        assert times(mouse) == only(seat, seconds)
        think(mouse, 30)
    assert len(list_saves()) == 1


def test_each_answer_saves_the_time_in_case_of_a_crash(mouse):
    seat = mouse.host.asked
    think(mouse, 40)
    mouse.play("normal")
    mouse.host.recorder._thread.submit(int).result()
    assert open_save(mouse.scene.table.save.path).match.seconds == approx(only(seat, 40), abs=2)


def test_looking_at_a_backup_again_adds_no_second_copy(mouse, tmp_path):
    write_save(mouse.match, backup := tmp_path / "backup.eldritch")
    mouse.play("normal")
    for _ in range(3):
        mouse.ways.open_file(backup)
        mouse.wait()
        think(mouse, 20)
    assert len(list_saves()) == 2


def test_the_loop_sleeps_while_time_is_counted(mouse):
    mouse.app.settings.reminder = 5
    think(mouse, 20)
    mouse.app.show = pytest.fail
    mouse.time += 10
    assert mouse.app.tick([]) == 0.5 and sum(mouse.scene.table.seats.times) >= 30


def test_there_is_no_reminder_by_default(mouse):
    think(mouse, 900)
    assert not mouse.scene.slow and not mouse.app._toast[0]


def test_the_reminder_comes_once_in_a_long_turn(mouse):
    mouse.click("menu", "dialog:Settings", "reminder:1 min", "back")
    assert load_settings()[0].reminder == 1
    seat = mouse.host.asked
    think(mouse, 50)
    mouse.wait(8)
    assert not mouse.scene.slow
    mouse.wait(2)
    name = mouse.scene.stage.view.name(seat)
    assert mouse.app._toast[0] == f"{name} has been thinking for 1 minute."
    think(mouse, 70)
    assert mouse.scene.slow == {seat} and not mouse.app._toast[0]
    while mouse.question().seat == seat:
        mouse.play("normal")
    assert not mouse.scene.slow


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0:00"), (59.6, "1:00"), (3599, "59:59"), (3600, "1:00:00")]
)
def test_clock_text(seconds, text):
    assert clock_text(seconds) == text
