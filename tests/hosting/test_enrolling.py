"""Which games enter the record, when, and as whose."""

import shutil

import pytest

from game.cli import main
from game.core.seating import SeatWish
from game.hosting.autoplay import Autoplay
from game.hosting.screen_port import ScreenPort
from game.storage.record import read_record, record_path, strike
from game.storage.renaming import rename_save
from tests.storage.test_format_1 import unpack

SEATS = [SeatWish("Anna"), SeatWish("Ben"), SeatWish(player="easy")]


def begin(seats=SEATS):
    return ScreenPort.new("fate", seats, 1)


def play(table, until=lambda game: False):
    table.keep()
    host = table._host
    while host.question and not until(host.match.game):
        host.take(host.suggest("normal"))
    table.save.flush()
    return table


def entries():
    assert not read_record().trouble
    return read_record().entries


def test_a_game_enters_as_it_ends_and_outlives_its_save():
    table = play(begin(), lambda game: game.rounds == 3)
    assert entries() == []
    play(table).save.path.unlink()
    (entry,), view = entries(), table.port(None).view()
    assert (entry.game, entry.ending, entry.rounds) == ("fate", table.outcome.ending, view.rounds)
    assert [(s.name, s.player) for s in entry.seats] == [(s.name, s.player) for s in SEATS]
    assert [(s.faction, s.score) for s in entry.seats] == [
        (view[seat].god, view[seat].summon) for seat in view.seats
    ]
    assert tuple(i for i, seat in enumerate(entry.seats) if seat.won) == table.outcome.winners != ()


def test_a_rematch_and_a_game_with_the_same_seed_are_new_games():
    play(play(begin()).rematch())
    play(begin())
    assert len(entries()) == 3


def test_no_copy_or_rewind_of_a_game_enters_again(tmp_path):
    table = play(begin(), lambda game: game.rounds == 3)
    early, rewound = (
        shutil.copy(table.save.path, tmp_path / "early.eldritch"),
        table.play_on(table.steps()[3]),
    )
    play(table).close()
    first = entries()
    rename_save(table.save.path, "Friday")
    for path in (table.save.path, shutil.copy(table.save.path, tmp_path / "late.eldritch"), early):
        play(ScreenPort.open(path))
    play(rewound)
    assert entries() == first
    strike(*first)
    play(ScreenPort.open(early))
    assert entries() == []


def test_a_game_that_was_rewound_before_its_end_enters():
    table = play(begin(), lambda game: game.rounds == 3)
    play(table.play_on(table.steps()[3]))
    assert len(entries()) == 1


def test_a_finished_save_is_only_looked_at_and_its_rewinds_are_practice():
    table = play(begin())
    record_path().unlink()
    again = play(ScreenPort.open(table.save.path))
    rewound = play(again.play_on(again.steps()[-3]))
    assert entries() == [] and "rewound" in rewound.save.why_left_out


def test_an_older_save_enters_once_if_it_ends_here(home):
    play(ScreenPort.open(unpack("fate-finished", home)))
    assert entries() == []
    older = unpack("fate-free-conclude-person", home)
    table = ScreenPort.open(older)
    for each in (table.play_on(table.steps()[-1]), table, ScreenPort.open(older)):
        play(each)
        assert len(entries()) == 1


def test_positions_bots_and_simulations_stay_out(cases, tmp_path):
    position = ScreenPort.open(cases / "samples/fate.toml")
    position.keep()
    position.close()
    assert "position" in play(ScreenPort.open(position.save.path)).save.why_left_out
    assert "bots" in play(begin([SeatWish("Anna", "easy")] * 2)).save.why_left_out
    assert main(["simulate", "fate", "--games", "1", "--save", str(tmp_path)]) == 0
    assert entries() == []


@pytest.mark.parametrize("rounds, endings", [(1, []), (2, ["stopped"])])
def test_a_stopped_game_enters_from_its_second_round_on(rounds, endings):
    play(begin(), lambda game: game.state.turns == 2 + rounds).stop()
    assert [entry.ending for entry in entries()] == endings


@pytest.mark.parametrize(
    "rounds, owners",
    [
        (2, [("Anna", "hard"), ("Cy", "human"), ("Di", "human")]),
        (5, [("Anna", "human"), ("Ben", "human"), ("Di", "easy")]),
    ],
)
def test_a_seat_counts_for_whoever_made_most_of_its_decisions(rounds, owners, monkeypatch):
    monkeypatch.setattr(Autoplay, "hire_thinker", lambda autoplay: None)
    table = play(begin(), lambda game: game.rounds == rounds)
    table.seats.reseat(["hard", "human", "human"], ["Anna", "Cy", "Di"])
    play(table, lambda game: game.rounds == 6).stop()
    assert [(seat.name, seat.player) for seat in entries()[0].seats] == owners


def test_a_folder_that_cannot_be_written_stops_nothing_and_is_tried_again(home):
    home.mkdir()
    (home / "record-waiting").write_text("")
    table = play(begin())
    assert table.outcome and "cannot be entered in" in table.save.make_sure_of_record()
    (home / "record-waiting").unlink()
    assert table.save.make_sure_of_record() == "" and len(entries()) == 1
