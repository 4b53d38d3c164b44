"""The record's file, and the standings that follow from it."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from game.core.dice import Dice
from game.storage import format, record
from game.storage.record import Entry, Player, RecordError, enter, read_record, record_path, strike
from game.storage.standings import by_faction, by_name, games_of

NAMES = [
    "007",
    "1e3",
    "=SUM(A1)",
    "Robert'); DROP TABLE games",
    "{0}",
    "null",
    "🐙",
    "שלום",
    " a\0b ",
]


def seat(name="", won=False, player="human", faction=""):
    return Player(name, player, faction, 7, won)


def entry(id, *seats, game="wars", ended=1_700_000_000):
    return Entry(id, game, ended, "doom", 5, seats or (seat("Anna", True), seat("Ben")))


def ids():
    return sorted(each.id for each in read_record().entries)


def execute(statement):
    with closing(sqlite3.connect(record_path())) as db, db:
        db.execute(statement)


def test_a_record_in_format_1_opens_whole(home):
    folder = Path(__file__).parent / "record-1"
    shutil.copytree(folder, home)
    entries, trouble = read_record()
    assert not trouble
    assert json.loads(msgspec.json.encode(entries)) == json.loads(
        (folder / "entries.json").read_bytes()
    )


def test_text_comes_back_exactly():
    entries = [
        entry(name, seat(name), ended=100 - i) for i, name in enumerate([*NAMES, "7", "1000"])
    ]
    for each in entries:
        enter(each)
    assert read_record() == (entries, "")


def test_looking_at_no_record_makes_none(home):
    assert read_record() == ([], "") and not home.exists()


def test_the_first_result_stands_and_a_struck_game_stays_out():
    for each in (entry("a"), entry("a", seat("Ben", True)), entry("b")):
        enter(each)
    assert read_record().entries == [entry("b"), entry("a")]
    strike(entry("a"))
    enter(entry("a"))
    assert read_record() == ([entry("b")], "")


def cut_short():
    record_path().write_bytes(record_path().read_bytes()[:5000])


def torn_page():
    whole = record_path().read_bytes()
    record_path().write_bytes(whole[:8192] + b"\xff" * 64 + whole[8256:])


SPOILS = {
    "text": (lambda: record_path().write_text("Anna won.\n" * 20), "is damaged"),
    "one byte": (lambda: record_path().write_text("x"), "is damaged"),
    "cut short": (cut_short, "is damaged"),
    "torn page": (torn_page, "is damaged"),
    "foreign": (lambda: execute("PRAGMA application_id = 5"), "no record of games"),
    "no table": (lambda: execute("DROP TABLE games"), "is damaged"),
    "newer": (lambda: execute("PRAGMA user_version = 2"), "newer Eldritch Table"),
}


@pytest.mark.parametrize("spoil, cause", SPOILS.values(), ids=SPOILS)
def test_an_unreadable_record_is_left_alone_and_games_wait_for_it(spoil, cause):
    enter(entry("a"))
    sound = record_path().read_bytes()
    spoil()
    spoilt = record_path().read_bytes()
    with pytest.raises(RecordError, match=f"{cause}.*This game is kept"):
        enter(entry("b"))
    with pytest.raises(RecordError, match=cause):
        strike(entry("a"))
    assert cause in read_record().trouble and "Not entered yet: 1 game" in read_record().trouble
    assert record_path().read_bytes() == spoilt
    record_path().write_bytes(sound)
    assert read_record() == ([entry("b"), entry("a")], "")


def test_a_locked_record_takes_the_game_later(monkeypatch):
    monkeypatch.setattr(format, "_PATIENCE", 0.01)
    enter(entry("a"))
    with closing(sqlite3.connect(record_path(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for each in (entry("b"), entry("b", seat("Ben", True))):
            with pytest.raises(RecordError, match="in use by another program"):
                enter(each)
    assert read_record() == ([entry("b"), entry("a")], "")


def test_a_read_only_record_is_shown_and_takes_the_game_later(monkeypatch):
    enter(entry("a"))
    with monkeypatch.context() as patch:  # a file's mode would not stop an administrator
        patch.setattr(record, "connect", lambda path, mode: format.connect(path, "ro"))
        with pytest.raises(RecordError, match="read-only"):
            enter(entry("b"))
        assert ids() == ["a"] and "read-only" in read_record().trouble
    assert ids() == ["a", "b"]


def test_one_damaged_game_is_named_and_the_others_are_shown(home):
    enter(entry("a"))
    execute("INSERT INTO games VALUES ('b', '{\"id\": '), ('c', 5), ('d', x'22ff22')")
    (home / "record-waiting/e.json").write_text("{")
    entries, trouble = read_record()
    assert entries == [entry("a")] and "3 games" in trouble and "Not entered yet: 1" in trouble
    assert (home / "record-waiting/e.json").read_text() == "{"


def test_any_changed_byte_gives_games_or_a_message_and_is_not_written_over():
    for id in "abc":
        enter(entry(id))
    sound, dice = record_path().read_bytes(), Dice(1)
    for place in [place for place, byte in enumerate(sound) if byte][::3]:
        spoilt = sound[:place] + bytes([dice.below(256)]) + sound[place + 1 :]
        record_path().write_bytes(spoilt)
        entries, trouble = read_record()
        assert len(entries) == 3 or trouble, place
        assert record_path().read_bytes() == spoilt


PRELUDE = "import os, sys; from tests.storage.test_record import *\n"


def start(program, *arguments):
    root = Path(__file__).parents[2]
    return subprocess.Popen([sys.executable, "-c", PRELUDE + program, *arguments], cwd=root)


def test_two_running_copies_lose_no_game():
    program = """
for i in range(25):
    try:
        enter(entry(sys.argv[1] + str(i)))
    except RecordError as error:
        assert "in use" in str(error), error
"""
    assert [copy.wait() for copy in [start(program, "a"), start(program, "b")]] == [0, 0]
    assert ids() == sorted(f"{copy}{i}" for copy in "ab" for i in range(25))


@pytest.mark.parametrize("before", [[], ["a"]])
def test_a_crash_in_mid_write_loses_nothing(before, home):
    for id in before:
        enter(entry(id))
    program = """
def crash():
    with record._opened(to_write=True) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("INSERT INTO games VALUES ('half', zeroblob(500000))")
        os._exit(9)
record._admit = crash
enter(entry("b"))
"""
    assert start(program).wait() == 9 and (home / "record.sqlite-journal").exists()
    assert ids() == [*before, "b"] and not read_record().trouble


def test_standings_go_by_the_person_and_tell_people_from_bots():
    bot, yig = {"player": "normal"}, {"faction": "yig"}
    entries = [
        entry("c", seat("Anna ", True, **yig), seat("Anna", **bot), seat(**bot), game="fate"),
        entry("b", seat("anna"), seat("Normal", **yig), seat(" ", True), seat(), game="fate"),
        entry("a", seat("ANNA", True, faction="opener"), seat(won=True, **bot), seat(**bot)),
    ]
    names = by_name(entries)
    assert [(each.key, each.wins, each.games) for each in names] == [
        (("human", "anna"), 2, 3),
        (("human", "normal"), 0, 1),
        (("human", ""), 1, 1),
        (("normal", ""), 1, 2),
    ]
    assert names[0].latest.name == "Anna "
    assert games_of(entries, names[3].key) == [entries[0], entries[2]]
    for person, games in ((None, 2), (names[0].key, 1)):
        factions = {each.key: (each.wins, each.games) for each in by_faction(entries, person)}
        assert factions == {("fate", "yig"): (1, games), ("wars", "opener"): (1, 1)}


def test_a_name_is_one_person_however_its_letters_are_composed():
    spellings = ["Zoë  Ann", "zoe\u0308 ann", "Zoe Ann", "7", "007"]
    names = by_name([entry(name, seat(name)) for name in spellings])
    assert sorted(each.games for each in names) == [1, 1, 1, 2]
