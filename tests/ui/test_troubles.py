"""Saves, maps and the thinking process when something goes wrong around them."""

import multiprocessing
import os
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from unittest.mock import patch

import pygame
import pytest

from game import load_save, new_match
from game.bots.levels import decide
from game.bots.thinking import Thinker
from game.catalog import GAMES, seats_for, start
from game.core.match import Match
from game.paths import MAPS
from game.storage.maps import copy_map, report_on
from game.storage.recorder import rename_save, write_save
from game.storage.saves import list_saves
from game.ui.crash_recovery import recover
from game.ui.navigation import open_file
from game.ui.scenes.play import PlayScene
from game.ui.table.session import ALWAYS


def sit(mouse, game="cattan", players=3, player="human"):
    mouse.app.push(PlayScene(mouse.app, Match(start(game, seats_for(players, [player]), 1, {}))))
    mouse.wait()
    mouse.scene.session.recorder.flush()
    return mouse.scene.session


def play(session, decisions):
    for _ in range(decisions):
        session.answer(decide(session.match, "normal"))
    session.recorder.flush()


def drop(mouse, path):
    mouse.send((pygame.DROPFILE, {"file": str(path)}))


@contextmanager
def full_disk():
    with patch("sqlite3.connect", side_effect=sqlite3.OperationalError("disk is full")):
        yield


def test_leaving_the_table_tries_a_failed_write_again(open_window):
    session = sit(mouse := open_window())
    with full_disk():
        play(session, 4)
    mouse.click("menu", "dialog:Leave the table")
    assert load_save(session.recorder.path).history == session.match.history


@pytest.mark.parametrize("way", ["menu", "window", "drop"])
def test_leaving_a_game_that_cannot_be_saved_asks_first(open_window, tmp_path, way):
    write_save(new_match("fate", seed=1), other := tmp_path / "other.eldritch")
    session = sit(mouse := open_window())
    with full_disk():
        play(session, 2)
        if way == "menu":
            mouse.click("menu", "dialog:Leave the table")
        elif way == "window":
            mouse.send((pygame.QUIT, {}))
        else:
            drop(mouse, other)
        assert "what is not saved is lost" in mouse.text
    mouse.click("dialog:Cancel")
    assert mouse.app.running
    assert mouse.scene.session is session


def test_an_error_in_a_game_that_cannot_be_saved_loses_nothing(open_window):
    session = sit(mouse := open_window())
    with full_disk():
        play(session, 3)
        recover(mouse.app, ValueError())
        mouse.wait()
        assert "cannot be saved" in mouse.text
        mouse.click("dialog:Reopen the game")
        assert mouse.scene.match.history == session.match.history


@pytest.mark.parametrize("junk", [b"", b"junk" * 500], ids=["emptied", "scribbled"])
def test_a_save_damaged_during_play_is_left_and_a_new_one_begun(open_window, junk):
    session = sit(open_window())
    (old := session.recorder.path).write_bytes(junk)
    play(session, 2)
    assert load_save(session.recorder.path).history == session.match.history
    assert old.read_bytes() == junk


def test_a_save_opens_at_a_prompt_that_the_default_orders_would_skip(open_window):
    session = sit(mouse := open_window(), "wars", 4)
    session.orders = dict.fromkeys(session.orders, ALWAYS)
    while not (asked := session.match.decision).standing or asked.standing.pressing:
        session.answer(decide(session.match, "easy"))
    mouse.app.go_home()
    mouse.wait()
    mouse.click("continue")
    mouse.wait()
    assert mouse.scene.session.question.prompt == asked.prompt
    assert mouse.scene.match.answers == session.match.answers


def test_hard_bots_play_on_when_their_process_dies(open_window):
    others = set(multiprocessing.active_children())
    session = sit(mouse := open_window(), "fate", 2, "hard")
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    while session.match.answers < 4:
        mouse.wait()
    here = Match(start("fate", seats_for(2, ["hard"]), 1, {}))
    while here.answers < session.match.answers:
        here.take(decide(here, "hard"))
    assert here.history == session.match.history


def test_a_save_that_trips_the_rules_hides_no_other(open_window, home, monkeypatch):
    for age, game in enumerate(("fate", "cattan")):
        write_save(new_match(game, seed=1), path := home / f"saves/{game}.eldritch")
        os.utime(path, (1e9 + age, 1e9 + age))
    monkeypatch.setattr(GAMES["cattan"], "step", lambda _: 1 / 0)
    mouse = open_window()
    mouse.click("load")
    assert "ZeroDivisionError" in mouse.text
    mouse.click("save:1", "open")
    assert mouse.scene.match.setup.game == "fate"


def test_renaming_a_save_keeps_its_date(home):
    write_save(new_match("fate", seed=1), path := home / "saves/old.eldritch")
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
    match, others = new_match("fate", seed=1), set(multiprocessing.active_children())
    with closing(Thinker()) as thinker:
        assert thinker.ask(match, "hard").result() == decide(match, "hard").id
        thinker.ask(match, "hard")
    assert set(multiprocessing.active_children()) <= others


def test_a_bot_that_always_fails_can_be_stepped_over(open_window):
    mouse = open_window()
    mouse.app.on_error = partial(recover, mouse.app)
    mouse.app.on_file = partial(open_file, mouse.app)

    def failing(match, level):
        return decide(match, level) if match.answers else 1 / 0

    match = Match(start("cattan", seats_for(3, ["normal"]), 1, {}))
    with patch("game.ui.table.session.decide", failing):
        mouse.app.push(PlayScene(mouse.app, match))
        mouse.wait()
        mouse.wait()
        mouse.click("dialog:Reopen with a random move")
        mouse.wait(2)
    assert mouse.scene.match.answers > 1 and not mouse.app.dialog
