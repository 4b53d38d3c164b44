"""`play SAVE --seats`."""

import shutil
from pathlib import Path

import pytest

from game.catalog import seats_for
from game.cli import main
from game.core.events import Reseated
from game.hosting.opening import new_game, open_save
from game.storage.listing import list_saves
from game.storage.recorder import COPIED, write_save
from game.ui.toolkit.app import App

OLD_SAVE = Path(__file__).parent / "storage/format-1/fate-unfinished.eldritch"


@pytest.fixture
def play(monkeypatch):
    """Returns the exit status. `play.seen` has the window as it opened."""

    def run(app):
        play.seen = app.scene.table, app.dialog, app._toast[0]
        app.close()

    def play(path, seats, *more):
        return main(["play", str(path), "--seats", seats, *more])

    monkeypatch.setattr(App, "run", run)
    return play


@pytest.fixture
def host():
    host = new_game("fate", seats_for(3, ["normal"]), 1)
    while host.match.answers < 30:
        host.advance()
    return host


@pytest.fixture
def save(host, home):
    write_save(host.match, path := home / "saves/game.eldritch")
    return path


@pytest.mark.parametrize(
    ("seats", "players"),
    [("Human, easy,human", ("human", "easy", "human")), ("human", ("human",) * 3)],
)
def test_a_save_goes_on_with_other_players(play, host, save, seats, players):
    assert play(save, seats) == 0
    assert [each.path for each in list_saves()] == [save] and play.seen[1] is None
    again = open_save(save)
    assert again.players == players and again.match.game.encoded() == host.match.game.encoded()
    assert again.match.question == host.match.question
    events = [report.event for report in again.ports[None].events()[-3:]]
    assert [(type(e), e.seat, e.player) for e in events] == [
        (Reseated, *p) for p in enumerate(players)
    ]


def test_a_lone_persons_secrets_wait_for_a_click(play, save):
    assert play(save, "normal,human,normal") == 0
    table, dialog, _ = play.seen
    assert table.lone_viewer is None and dialog.buttons[0][0] == "Turn my secrets face up"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["human,easy"], "has 3 seats, but --seats lists 2. They are now normal,normal,normal."),
        (["human,easy,easy,easy"], "lists 4"),
        (["human,norml,easy"], '"norml"'),
        (["human,,easy"], '""'),
        (["human", "--seed", "3"], "--seed is for a new game"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(play, save, capsys, words, message):
    stored = save.read_bytes()
    assert play(save, *words) != 0
    assert message in capsys.readouterr().err
    assert save.read_bytes() == stored and len(list_saves()) == 1


@pytest.mark.parametrize("is_old", [True, False])
def test_an_older_or_outside_save_is_left_as_it_is(play, host, home, tmp_path, is_old):
    if is_old:
        (home / "saves").mkdir(parents=True)
        path = Path(shutil.copy(OLD_SAVE, home / "saves"))
    else:
        write_save(host.match, path := tmp_path / "backup.eldritch")
    stored = path.read_bytes()
    assert play(path, "easy") == 0
    (copy,) = list_saves()
    assert path.read_bytes() == stored and copy.path != path
    assert set(open_save(copy.path).players) == {"easy"}
    assert play.seen[2] == ("" if is_old else COPIED)


def test_a_finished_game_stays_as_it_was_played_and_the_seats_hold_for_what_follows(
    play, host, save
):
    host.stop()
    write_save(host.match, save)
    stored = save.read_bytes()
    assert play(save, "human,human,easy") == 0
    table, _, toast = play.seen
    assert save.read_bytes() == stored and "is over" in toast and table.people == []
    followers = table.rematch(), table.play_on(table.steps()[2])
    assert [each.players for each in followers] == [("human", "human", "easy")] * 2
