"""Saves made by commit 79b141b, against what that commit itself made of them."""

import hashlib
import json
import shutil
import tarfile
from functools import cache
from pathlib import Path

import pytest

from game import load_save
from game.hosting.screen_port import ScreenPort
from game.storage.format import FORMAT, read_rows
from game.storage.listing import list_saves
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


def digest(view):
    return hashlib.sha256(json.dumps(as_released(view), sort_keys=True).encode()).hexdigest()[:12]


def lines(reports):
    return [report.text for report in reports if report.text]


def unpack(name, home):
    path = home / "saves" / f"{name}.eldritch"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(files()[path.name])
    return path


def check(host, expected):
    match = host.match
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
    assert [[digest(m.view), len(lines(m.events))] for m in moments] == expected["replay"]


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_whole_and_play_goes_on_in_a_copy(name, home):
    path, expected = unpack(name, home), json.loads(files()[f"{name}.json"])
    check(load_save(path), expected)
    screen = ScreenPort.open(path)
    screen.keep()
    screen.close()
    assert [save.path for save in list_saves()] == [screen.path] != [path]
    assert read_rows(screen.path).format == FORMAT
    copy = load_save(screen.path)
    assert copy.match.history == load_save(path).match.history
    for _ in range(10):
        if copy.question:
            copy.take(copy.suggest("normal"))
    assert path.read_bytes() == files()[path.name]
    shutil.rmtree(home)
