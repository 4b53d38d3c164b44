"""Saves that something else deletes, locks, moves or keeps elsewhere."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
import pytest

from game import load_save, new_match
from game.storage.format import SaveError
from game.storage.listing import list_saves
from game.storage.recorder import Recorder, write_save
from game.storage.renaming import rename_save
from tests.storage.test_saves import play
from tests.ui.test_troubles import drop, sit


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:-3000] + bytes(3000))


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda path: shutil.rmtree(path.parent),
        scribble,
        lambda path: write_save(new_match("fate").match, path),
    ],
    ids=["deleted", "folder deleted", "scribbled", "replaced"],
)
def test_a_save_lost_while_the_game_waits_is_written_again_on_closing(open_window, harm):
    session = sit(mouse := open_window())
    play(session.match, 3, session.recorder)
    harm(session.recorder.path)
    mouse.send((pygame.QUIT, {}))
    assert not mouse.app.running
    mouse.close()
    assert load_save(session.recorder.path).match.history == session.match.history


def test_closing_asks_first_if_a_lost_save_cannot_be_written_again(open_window, home):
    sit(mouse := open_window())
    shutil.rmtree(home / "saves")
    (home / "saves").write_text("in the way")
    mouse.send((pygame.QUIT, {}))
    assert mouse.app.running and "what is not saved is lost" in mouse.text


@pytest.mark.parametrize(
    "name", ["backups/a.eldritch", "home/saves/old/a.eldritch", "home/saves/a.bak"]
)
def test_a_backup_is_never_written_and_load_lists_its_copy(open_window, home, name):
    write_save(new_match("cattan", 3, 1).match, original := home / "saves/a.eldritch")
    rename_save(original, "Friday")
    (backup := home.parent / name).parent.mkdir(exist_ok=True)
    before = original.rename(backup).read_bytes()
    mouse = open_window()
    for _ in range(2):  # looking at it twice makes one copy
        drop(mouse, backup)
        assert "Play goes on in a copy" in mouse.app._toast[0]
    mouse.question()
    mouse.play("normal")
    mouse.close()
    (copy,) = list_saves()
    assert (copy.summary.name, load_save(copy.path).match.answers) == ("Friday", 1)
    assert backup.read_bytes() == before


def test_looking_twice_at_a_damaged_save_makes_one_new_save(tmp_path):
    write_save(play(new_match("wars", seed=1).match, 60), path := tmp_path / "a.eldritch")
    scribble(path)
    for _ in range(2):
        Recorder(match := load_save(path).match, path).close()
    assert "damaged" in match.notice and len(list_saves()) == 1


def test_a_locked_save_is_busy_and_not_damaged(home):
    write_save(new_match("fate", seed=1).match, path := home / "saves/a.eldritch")
    with locked(path):
        with pytest.raises(SaveError, match="in use by another program"):
            load_save(path)
        assert "in use" in list_saves()[0].problem
    assert load_save(path).match.notice == ""


def test_a_save_that_stays_locked_in_play_goes_on_in_a_new_one():
    recorder = Recorder(match := new_match("fate", seed=1).match)
    recorder.flush()
    with locked(old := recorder.path):
        play(match, 5, recorder)
    assert (
        recorder.trouble,
        load_save(recorder.path).match.answers,
        load_save(old).match.answers,
    ) == (
        "",
        5,
        0,
    )


@pytest.mark.parametrize("name", ["what?#%41 é.eldritch", r"\\server\share\a.eldritch"])
def test_any_path_opens(tmp_path, name):
    if sys.platform == "win32":
        pytest.skip("Windows allows neither name")
    write_save(new_match("fate", seed=1).match, tmp_path / name)
    assert load_save(tmp_path / name).match.notice == ""


def test_a_network_path_reaches_sqlite_with_no_host(tmp_path, monkeypatch):
    """On Windows, Python writes the server as the host of a URI, and SQLite refuses any host."""
    write_save(new_match("fate", seed=1).match, path := tmp_path / "a.eldritch")
    monkeypatch.setattr(Path, "as_uri", lambda self: f"file://server{self}")
    assert load_save(Path(f"/{path}")).match.notice == ""


def test_a_save_out_of_reach_says_why(tmp_path):
    with pytest.raises(SaveError, match="cannot be read: No such file"):
        load_save(tmp_path / "away/a.eldritch")
    with pytest.raises(SaveError, match="cannot be read"):
        load_save(tmp_path)


def test_a_save_left_in_mid_write_opens_whole_and_is_only_read(tmp_path):
    write_save(match := play(new_match("wars", seed=1).match, 60), path := tmp_path / "a.eldritch")
    crash = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]);"
        "db.execute('PRAGMA cache_size = 1'); db.execute('UPDATE rows SET body = zeroblob(9999)');"
        "os._exit(0)"
    )
    whole = path.read_bytes()
    subprocess.run([sys.executable, "-c", crash, path], check=True)
    left = {file: file.read_bytes() for file in tmp_path.glob("a.*")}
    assert len(left) == 2 and left[path] != whole
    assert load_save(path).match.history == match.history
    assert {file: file.read_bytes() for file in tmp_path.glob("a.*")} == left
