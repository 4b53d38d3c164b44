import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game import load_save, new_match
from game.catalog import GAMES
from game.core.events import Noted
from game.core.history import Answer
from game.hosting import secrecy
from game.hosting.host import Host
from game.paths import MAPS
from game.storage.format import FORMAT, SaveError
from game.storage.listing import list_saves
from game.storage.recorder import Recorder, write_save
from game.storage.renaming import rename_save
from game.storage.settings import Settings, load_settings, save_settings
from game.wars.game import Wars
from tests.wars.scenario import POLAR, table
from tools import soak_saves

RELEASED = sorted(Path(__file__).parent.glob("format-*/*.eldritch"))


def play(match, decisions, recorder=None):
    for _ in range(decisions):
        match.take(Host(match).suggest("normal"))
        if recorder:
            recorder.sync()
    if recorder:
        recorder.flush()
    return match


def mid_battle():
    areas = {POLAR: "GC: Shoggoth | CC: Acolyte, Nightgaunt"}
    return table(areas, dice=[6, 1]).answer("GC", "Battle").match


def test_a_save_follows_each_decision_and_undo_back_into_mid_battle():
    match = mid_battle()
    recorder = Recorder(match)
    play(match, 1, recorder).undo()
    recorder.sync()
    recorder.close()
    loaded = load_save(recorder.path).match
    assert (loaded.history, loaded.question.prompt) == (match.history, match.question.prompt)
    assert "assign 1 Kill" in loaded.question.prompt


def test_a_save_outlives_its_map_and_a_change_of_rules(tmp_path, monkeypatch):
    board = shutil.copy(MAPS / "yuggoth-4a.tmx", tmp_path)
    match = play(new_match("wars", seed=1, map=board).match, 80)
    while not any(isinstance(entry, Answer) for entry in match.last_step()):
        play(match, 1)
    write_save(match, tmp_path / "game.eldritch")
    Path(board).unlink()
    monkeypatch.setattr(Wars, "emit", lambda game, event, text="": None)
    loaded, whole = load_save(tmp_path / "game.eldritch").match, match.step_start
    assert "rules have changed" in loaded.notice
    assert loaded.history[: whole + 1] == match.history[: whole + 1]
    views = [secrecy.view(each, 0, each.snapshot_at(whole // 2)) for each in (loaded, match)]
    assert views[0].encoded() == views[1].encoded()


def test_newer_rules_may_tell_of_more_in_other_words(tmp_path, monkeypatch):
    write_save(match := mid_battle(), tmp_path / "game.eldritch")
    emit = Wars.emit

    def wordier(game, event, text=""):
        emit(game, Noted(), "A new remark.")
        emit(game, event, "Other words.")

    monkeypatch.setattr(Wars, "emit", wordier)
    loaded = load_save(tmp_path / "game.eldritch").match
    assert (loaded.notice, loaded.question) == ("", match.question)


def test_a_newer_save_names_both_versions_and_hides_no_other(home):
    for name in ("old", "new"):
        write_save(mid_battle(), home / f"saves/{name}.eldritch")
    with closing(sqlite3.connect(home / "saves/new.eldritch")) as db:
        db.execute("PRAGMA user_version = 7")
    with pytest.raises(SaveError, match=rf"format 7.*reads formats up to {FORMAT}"):
        load_save(home / "saves/new.eldritch")
    rename_save(home / "saves/old.eldritch", "<b>Ночь</b>")
    assert {save.summary and save.summary.name for save in list_saves()} == {None, "<b>Ночь</b>"}


def test_two_copies_on_one_save_each_keep_their_own_game(home):
    write_save(new_match("wars", seed=1).match, path := home / "saves/shared.eldritch")
    copies = [Recorder(load_save(path).match, path) for _ in range(2)]
    for recorder, decisions in zip(copies * 2, (3, 5, 4, 6)):
        play(recorder.match, decisions, recorder)
    assert [load_save(recorder.path).match.answers for recorder in copies] == [7, 11]


def test_an_unwritable_folder_is_reported_and_saving_resumes(home):
    home.mkdir()
    (home / "saves").write_text("in the way")
    recorder = Recorder(new_match("wars", seed=1).match)
    play(recorder.match, 3, recorder)
    assert "cannot be saved" in recorder.trouble
    (home / "saves").unlink()
    play(recorder.match, 1, recorder)
    assert (recorder.trouble, load_save(recorder.path).match.answers) == ("", 4)


def test_damaged_saves_give_a_message_or_the_last_good_point(tmp_path):
    results = soak_saves.damage(tmp_path, 60)
    assert results["message"] and results["last good point"]


def test_a_killed_process_loses_no_written_decision(tmp_path):
    assert soak_saves.kill(tmp_path, 3)["opened"] == 3


def test_every_game_has_released_saves():
    assert {p.stem for p in RELEASED} >= {
        f"{g}-{end}" for g in GAMES for end in ("finished", "unfinished")
    }


def test_settings_persist_and_damage_costs_only_what_is_damaged(home):
    assert save_settings(Settings(scale=150)) == ""
    assert load_settings() == (Settings(scale=150), "")
    (home / "settings.json").write_text('{"scale": 9000, "sounds": 0.4}')
    assert load_settings() == (Settings(sounds=0.4), "These settings were reset: scale.")
    (home / "settings.json").write_bytes(b"\xff{")
    assert load_settings()[0] == Settings()
    assert [path.name for path in home.iterdir()] == ["settings.json"]
    save_settings(Settings())
    (home / "settings.json").write_bytes(b"again")
    save_settings(Settings())
    assert [path.read_bytes() for path in sorted(home.glob("*.damaged"))] == [b"\xff{", b"again"]


def test_rules_that_now_do_more_at_the_very_end_of_the_step_are_noticed(tmp_path, monkeypatch):
    t = table({POLAR: "GC: Acolyte, Acolyte"}).answer("GC", "Move", "Emptiness")
    write_save(t.match, tmp_path / "game.eldritch")
    pay = Wars.pay

    def twice(game, seat, power):
        pay(game, seat, power)
        pay(game, seat, power)

    monkeypatch.setattr(Wars, "pay", twice)
    assert "rules have changed" in load_save(tmp_path / "game.eldritch").match.notice
