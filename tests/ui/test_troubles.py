"""Saves, maps and the thinking process when something goes wrong around them."""

import multiprocessing
import os
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

import pygame
import pytest

from game import load_save, new_match
from game.bots.levels import decide
from game.catalog import GAMES, seats_for
from game.core.questions import Standing
from game.core.seating import Order
from game.hosting.opening import new_game
from game.hosting.thinking import Thinker
from game.maps import report_on
from game.paths import MAPS
from game.storage.listing import list_saves
from game.storage.maps import copy_map
from game.storage.recorder import write_save
from game.storage.renaming import rename_save


def sit(mouse, game="cattan", players=3, player="human"):
    mouse.sit(host := new_game(game, seats_for(players, [player]), 1))
    host.recorder.flush()
    return host


def play(host, decisions):
    for _ in range(decisions):
        host.take(host.suggest("normal"))
    host.recorder.flush()


def drop(mouse, path):
    mouse.send((pygame.DROPFILE, {"file": str(path)}))


@contextmanager
def full_disk():
    with patch("sqlite3.connect", side_effect=sqlite3.OperationalError("disk is full")):
        yield


def test_leaving_the_table_tries_a_failed_write_again(open_window):
    host = sit(mouse := open_window())
    with full_disk():
        play(host, 4)
    mouse.click("menu", "dialog:Leave the table")
    assert load_save(host.recorder.path).match.history == host.match.history


@pytest.mark.parametrize("way", ["menu", "window", "drop"])
def test_leaving_a_game_that_cannot_be_saved_asks_first(open_window, tmp_path, way):
    write_save(new_match("fate", seed=1).match, other := tmp_path / "other.eldritch")
    host = sit(mouse := open_window())
    with full_disk():
        play(host, 2)
        if way == "menu":
            mouse.click("menu", "dialog:Leave the table")
        elif way == "window":
            mouse.send((pygame.QUIT, {}))
        else:
            drop(mouse, other)
        assert "what is not saved is lost" in mouse.text
    mouse.click("dialog:Cancel")
    assert mouse.app.running
    assert mouse.host is host


def test_an_error_in_a_game_that_cannot_be_saved_loses_nothing(open_window):
    host = sit(mouse := open_window())
    with full_disk():
        play(host, 3)
        mouse.ways.recover(ValueError())
        mouse.wait()
        assert "cannot be saved" in mouse.text
        mouse.click("dialog:Reopen the game")
        assert mouse.match.history == host.match.history


@pytest.mark.parametrize("junk", [b"", b"junk" * 500], ids=["emptied", "scribbled"])
def test_a_save_damaged_during_play_is_left_and_a_new_one_begun(open_window, junk):
    host = sit(open_window())
    (old := host.recorder.path).write_bytes(junk)
    play(host, 2)
    assert load_save(host.recorder.path).match.history == host.match.history
    assert old.read_bytes() == junk


def test_a_save_opens_at_a_prompt_that_the_default_orders_would_skip(open_window):
    host = sit(mouse := open_window(), "wars", 4)
    for seat in range(4):
        host.give_order(seat, Order.ALWAYS)
    while (asked := host.question).standing is not Standing.ROUTINE:
        host.take(host.suggest("easy"))
    # The orders are saved, so the case is a prompt that was reached by interrupting.
    mouse.scene.table.seats.interrupt()
    host.give_order(asked.seat, Order.PRESSING)
    mouse.app.go_home()
    mouse.wait()
    mouse.click("continue")
    mouse.wait()
    assert mouse.scene.session.question.prompt == asked.prompt
    assert mouse.match.answers == host.match.answers


def test_hard_bots_play_on_when_their_process_dies(open_window):
    others = set(multiprocessing.active_children())
    host = sit(mouse := open_window(), "fate", 2, "hard")
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    while host.match.answers < 4:
        mouse.wait()
    here = new_game("fate", seats_for(2, ["hard"]), 1)
    while here.match.answers < host.match.answers:
        here.advance()
    assert here.match.history == host.match.history


def test_a_save_that_trips_the_rules_hides_no_other(open_window, home, monkeypatch):
    for age, game in enumerate(("fate", "cattan")):
        write_save(new_match(game, seed=1).match, path := home / f"saves/{game}.eldritch")
        os.utime(path, (1e9 + age, 1e9 + age))
    monkeypatch.setattr(GAMES["cattan"], "step", lambda _: 1 / 0)
    mouse = open_window()
    mouse.click("load")
    assert "ZeroDivisionError" in mouse.text
    mouse.click("save:1", "open")
    assert mouse.match.setup.game == "fate"


def test_renaming_a_save_keeps_its_date(home):
    write_save(new_match("fate", seed=1).match, path := home / "saves/old.eldritch")
    os.utime(path, (1e9, 1e9))
    rename_save(path, "Friday")
    assert [(save.summary.name, save.modified) for save in list_saves()] == [("Friday", 1e9)]


def test_the_maps_screen_follows_a_tileset(open_window):
    drop(mouse := open_window(), MAPS / "starter-cattan.tmx")
    tileset = mouse.scene.chosen.parent / "tiles/cattan.tsx"
    aside = tileset.rename(tileset.with_name("aside"))
    mouse.wait(1)
    assert '"cattan.tsx" is missing' in mouse.text
    aside.rename(tileset)
    mouse.wait(1)
    assert "This map is playable" in mouse.text


def test_a_map_whose_tileset_cannot_be_looked_for_stops_no_set_up(open_window):
    path = copy_map(MAPS / "starter-cattan.tmx")
    path.write_text(path.read_text().replace("tiles/cattan", "x" * 300))
    mouse = open_window()
    mouse.click("setup:wars")
    assert "start" in mouse.names
    assert 'the tileset "xxx' in report_on(path).problems[0].text


def test_a_dropped_tileset_is_not_called_a_damaged_save(open_window):
    drop(mouse := open_window(), MAPS / "tiles/cattan.tsx")
    mouse.wait()
    assert "must end in .tmx or .tmj" in mouse.text


def test_the_thinking_process_answers_and_ends_with_the_table():
    host, others = new_match("fate", seed=1), set(multiprocessing.active_children())
    with closing(Thinker()) as thinker:
        assert thinker.ask(host.match, "hard").result() == host.suggest("hard").id
        thinker.ask(host.match, "hard")
    assert set(multiprocessing.active_children()) <= others


def test_a_bot_that_always_fails_can_be_stepped_over(open_window):
    mouse = open_window()
    mouse.app.on_error = mouse.ways.recover

    def failing(port, level, dice):
        return decide(port, level, dice) if mouse.match.answers or level == "random" else 1 / 0

    with patch("game.hosting.host.decide", failing):
        mouse.sit(new_game("cattan", seats_for(3, ["normal"]), 1))
        mouse.wait()
        mouse.click("dialog:Reopen with a random move")
        mouse.wait(2)
    assert mouse.match.answers > 1 and not mouse.app.dialog
