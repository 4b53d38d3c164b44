"""Saves made by commit 79b141b, against what that commit itself made of them."""

import hashlib
import json
import os
import re
import tarfile
from functools import cache
from pathlib import Path

import msgspec
import pytest

from game import load_save
from game.catalog import GAMES
from game.core.events import Noted
from game.fate.cards import card_id
from game.fate.events import FatePieceMoved
from game.fate.game import Fate
from game.hosting import secrecy
from game.hosting.screen_port import ScreenPort
from game.maps import load_board
from game.paths import MAPS
from game.storage.format import FORMAT, SaveError, read_rows
from game.storage.listing import list_saves
from game.storage.migrations import MIGRATIONS, from_1
from game.storage.migrations.raw import RawSave
from game.storage.renaming import rename_save
from game.wars.yuggoth.watcher import DICE
from tests.pins import stored_state

FOLDER = Path(__file__).parent / "format-1"


@cache
def files():
    with tarfile.open(FOLDER / "questions.tar.xz") as archive:
        packed = {member.name: archive.extractfile(member).read() for member in archive}
    return packed | {path.name: path.read_bytes() for path in FOLDER.glob("*.eldritch")}


NAMES = sorted(name.removesuffix(".json") for name in files() if name.endswith(".json"))


def as_released(game):
    state = stored_state(game)
    if game.id == "fate":
        del state["turn"]["uses"]  # newer than the release
    return state


def digest(moment):
    """Of seat 0's view. The release hid the others' resources even where they now lie open."""
    view = moment.view
    if view.id == "cattan" and view.has_open_resources and not moment.is_open:
        for player in view.state.players[1:]:
            assert sum(player.hand) == player.held
            player.hand = [0] * len(player.hand)
    return hashlib.sha256(json.dumps(as_released(view), sort_keys=True).encode()).hexdigest()[:12]


def lines(reports):
    return [report.text for report in reports if report.text]


def unpack(name, home):
    path = home / "saves" / f"{name}.eldritch"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(files()[path.name])
    return path


def sit_and_leave(path):
    screen = ScreenPort.open(path)
    screen.keep()
    screen.close()
    return screen


def as_named(game, text):
    """The release called every seat of Cthulhu Wars and Fate by its faction, and a person "it"."""
    for seat in game.seats if game.id != "cattan" else ():
        if name := game.typed_name(seat):
            faction = game.faction_name(seat)
            if text == f"Cult {seat + 1} serves {faction}.":
                return f"{name} serves {faction}."
            if re.match(rf"([^:]+: )?{faction}\b", text):
                text = text.replace(" its ", " their ")
            text = re.sub(rf"{faction}'s?", f"{name}'s", text).replace(faction, name)
    return text


# No save holds a prompt. This one named parts of the screen that are now cards.
REWORDED = {
    "click cards in the Give row and the Get row, then Offer": (
        "click the cards to give and to ask for, then Offer"
    )
}


def renamed(match, expected):
    """The last step is narrated anew and the question asked anew. All else stays as stored."""
    game, logs, question = match.game, [], expected["question"]
    for seat, log in zip([*game.seats, None], expected["logs"], strict=True):
        stored = len(lines(secrecy.events(match, seat, stop=match.step_start)))
        logs.append(log[:stored] + [as_named(game, line) for line in log[stored:]])
    if question:
        options = [[id_, as_named(game, label)] for id_, label in question["options"]]
        is_gift = match.question.about in [card_id("gods", god) for god in game.factions]
        prompt = question["prompt"] if is_gift else as_named(game, question["prompt"])
        question = question | {"prompt": REWORDED.get(prompt, prompt), "options": options}
    return expected | {"logs": logs, "question": question}


def check(host, expected):
    match = host.match
    expected = renamed(match, expected)
    assert not match.notice
    assert list(host.players) == expected["players"]
    assert [seat.name for seat in match.setup.seats] == expected["names"]
    assert match.setup.seed == expected["seed"]
    assert match.setup.options.items() >= expected["options"].items()
    assert as_released(match.game) == expected["state"]
    assert [lines(port.events()) for port in host.ports.values()] == expected["logs"]
    question = host.decision and host.decision._asdict()
    assert json.loads(json.dumps(question)) == expected["question"]
    host.seat(0, "human")
    screen = ScreenPort(host)
    moments = [screen.moment(step, 0) for step in screen.steps()]
    assert [[digest(m), len(lines(m.events))] for m in moments] == expected["replay"]


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_whole_and_play_goes_on_in_a_copy(name, home):
    path, expected = unpack(name, home), json.loads(files()[f"{name}.json"])
    check(load_save(path), expected)
    screen = sit_and_leave(path)
    assert [save.path for save in list_saves()] == [screen.save.path] != [path]
    assert read_rows(screen.save.path).format == FORMAT
    copy = load_save(screen.save.path)
    assert copy.match.history == load_save(path).match.history
    for _ in range(10):
        if copy.question:
            copy.take(copy.suggest("normal"))
    assert path.read_bytes() == files()[path.name]


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_has_a_save_that_waits_for_a_person_and_one_for_a_bot(game, home):
    hosts = [load_save(unpack(name, home)) for name in NAMES if name.startswith(game)]
    waiting = [(host.question, host.players) for host in hosts if host.question]
    for is_person in (True, False):
        topics = {q.topic for q, players in waiting if (players[q.seat] == "human") == is_person}
        assert topics == set(GAMES[game].topic_type)


def test_renaming_leaves_it_as_it_is_and_lists_a_copy(home):
    path = unpack("fate-unfinished", home)
    rename_save(path, "Friday")
    (copy,) = list_saves()
    assert (copy.summary.name, path.read_bytes()) == ("Friday", files()[path.name])
    assert load_save(copy.path).match.history == load_save(path).match.history


def test_looking_twice_makes_one_copy_which_then_goes_on_in_place(home):
    path = unpack("wars-unfinished", home)
    copies = [sit_and_leave(path).save.path for _ in range(2)]
    screen = ScreenPort.open(copies[0])
    screen.keep()
    screen.autoplay.move_at_random()
    screen.close()
    assert [save.path for save in list_saves()] == [screen.save.path]
    assert len(list(home.glob("saves/*"))) == 2


def test_it_is_listed_again_once_the_older_release_has_played_on_in_it(home):
    rename_save(path := unpack("cattan-unfinished", home), "Friday")
    assert path not in [save.path for save in list_saves()]
    os.utime(path, (0, path.stat().st_mtime + 60))  # another choice can leave the same summary
    assert path in [save.path for save in list_saves()]


def test_one_that_is_cut_short_opens_at_its_last_good_point_and_stays_listed(home):
    path = unpack("wars-finished", home)
    path.write_bytes(path.read_bytes()[:200_000])
    screen = sit_and_leave(path)
    assert "damaged" in screen.save.notice and screen.outcome is None
    assert {save.path for save in list_saves()} == {path, screen.save.path}


def test_a_field_that_a_migration_forgets_to_rename_is_refused_by_name(home, monkeypatch):
    def forgetful(save):
        from_1.migrate(save)
        for entry in save.history:
            if entry["type"] == "snapshot":
                player = entry["state"]["players"][0]
                player["fulfilled"] = player.pop("met")

    monkeypatch.setitem(MIGRATIONS, 1, forgetful)
    with pytest.raises(SaveError, match="unknown field `fulfilled`"):
        load_save(unpack("wars-unfinished", home))


def test_every_older_format_has_its_migration():
    assert sorted(MIGRATIONS) == list(range(1, FORMAT))


def test_one_whose_last_step_now_goes_otherwise_says_so_and_stays_listed(home, monkeypatch):
    """As when a correction in its fate.toml has come to mean something else."""
    path, emit = unpack("fate-free-conclude-person", home), Fate.emit

    def wordier(game, event, text=""):
        emit(game, event, text)
        if isinstance(event, FatePieceMoved):
            emit(game, Noted(event.seat), "One line more.")

    monkeypatch.setattr(Fate, "emit", wordier)
    screen = sit_and_leave(path)
    assert "rules have changed" in screen.save.notice and not screen._match.asked
    assert {save.path for save in list_saves()} == {path, screen.save.path}


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("wars")])
def test_a_state_in_mid_step_migrates_too_since_a_game_can_end_there(name, home):
    state, path = json.loads(files()[f"{name}.json"])["state"], unpack(name, home)
    from_1.wars.state(state, RawSave.of(read_rows(path).bodies))
    assert state == json.loads(msgspec.json.encode(load_save(path).match.game.state))


@pytest.mark.parametrize("name", ["wars-finished", "wars-unfinished"])
def test_the_dice_that_wake_the_watcher_arrive(name):
    board = load_save(FOLDER / f"{name}.eldritch").match.game.board
    dice = {area.name: DICE.of(area) for area in board.areas}
    assert sorted(face for faces in dice.values() for face in faces) == [1, 2, 3, 4]
    assert dice == {area.name: DICE.of(area) for area in load_board(MAPS / board.file).areas}
