"""The scoring screen and the record, by mouse."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count

import msgspec
import pygame
import pytest

from game import load_position, load_save
from game.catalog import seats_for
from game.core.events import Ending
from game.core.seating import SeatWish
from game.hosting.opening import new_game
from game.storage.record import enter, read_record, record_path
from game.ui.scenes.score_graph import round_step
from game.ui.scenes.scoring import ScoringScene
from tests.storage.test_format_1 import unpack
from tests.storage.test_record import NAMES, entry, seat

PEOPLE = ["Anna", "007", "{0}", "null", "=SUM(A1)", "1e3", "שלום", "W" * 40]


def finish(mouse, host, rounds=None):
    """Bots' choices for everybody, to the end or to a stop in that round."""
    mouse.sit(host)
    host.recorder, recorder = None, host.recorder  # saving each answer would be slow
    while host.question and host.match.game.rounds != rounds:
        host.take(host.suggest("normal"))
    if host.question:
        host.stop()
    host.recorder = recorder
    recorder.sync()
    mouse.question()
    mouse.wait()
    assert isinstance(mouse.scene, ScoringScene)
    return host.match.game


def table(game, players):
    return new_game(game, [SeatWish(name) for name in PEOPLE[:players]], 3)


def texts_in(mouse, name):
    rect = next(region.rect for region in mouse.app.canvas.regions if region.name == name)
    inside = [(at.x, text) for text, at in mouse.app.canvas.written if rect.collidepoint(at.center)]
    return [text for _, text in sorted(inside)]


@pytest.mark.parametrize(
    "game, players",
    [("fate", 1), ("fate", 4), ("wars", 2), ("wars", 8), ("cattan", 3), ("cattan", 6)],
)
def test_every_seat_has_its_points_time_totals_and_line(open_window, game, players):
    mouse, host = open_window((1280, 640)), table(game, players)
    end = finish(mouse, host, 3)
    host.match.seconds[:] = [3723 + seat for seat in end.seats]
    mouse.click("view board", "scores")
    mouse.wait()
    assert "House rule" in mouse.text and not mouse.layout_faults(PEOPLE)
    finals = tuple(sum(points.values()) for points in end.scores())
    for at, points in enumerate(end.scores()):
        row = texts_in(mouse, f"finisher:{at}")
        assert row[-2:] == [str(finals[at]), f"1:02:{3 + at:02}"]
        assert row[-2 - len(points) : -2] == [*map(str, points.values())]
        assert PEOPLE[at][:8] in " ".join(row)
        assert not end.faction_id(at) or end.factions[end.faction_id(at)] in " ".join(row)
    order = sorted(end.seats, key=lambda at: -finals[at])
    for total, counts in end.kept_totals().items():
        if any(counts):
            title, *shown = texts_in(mouse, f"total:{total.id}")
            values = [pytest.approx(counts[at] / total.parts, abs=0.056) for at in order]
            assert (title, [float(text.replace("−", "-")) for text in shown]) == (
                total.title,
                values,
            )
    assert mouse.scene.course.scores == ((0,) * players, *map(tuple, end.state.graph[:2]), finals)
    assert "Start 1 2 3" in mouse.text


def test_the_graph_of_a_position_starts_at_its_round_and_its_scores(open_window, tmp_path):
    path = tmp_path / "late.toml"
    seats = 'seats = ["great-cthulhu", "black-goat", "opener"]'
    path.write_text(f'game = "wars"\n{seats}\nround = 7\n[factions.GC]\ndoom = 12\n')
    mouse = open_window()
    finish(mouse, load_position(path), 9)
    assert mouse.scene.course.scores[0] == (12, 0, 0) and "Start 7 8 9" in mouse.text
    assert "has no totals" in mouse.text and "Not for the record" in mouse.text


@pytest.mark.parametrize("game", ["wars", "cattan", "fate"])
def test_an_older_save_has_a_whole_graph_and_no_totals(open_window, home, game):
    mouse = open_window((1280, 640))
    end = finish(mouse, load_save(unpack(f"{game}-finished", home)))
    scores = mouse.scene.course.scores
    assert scores[-1] == tuple(sum(points.values()) for points in end.scores())
    assert len(scores) == end.rounds + 1 and "has no totals" in mouse.text
    assert "House rule" not in mouse.text and not mouse.layout_faults()


def test_labels_come_in_round_steps():
    assert [round_step(span, 5) for span in (1, 5, 6, 10, 11, 26, 1000)] == [1, 1, 2, 2, 5, 10, 200]


def test_a_large_window_is_filled(open_window):
    mouse = open_window((1920, 1080))
    finish(mouse, table("fate", 2), 2)
    assert mouse.find("back")[0] < 150 and mouse.find("menu")[0] > 1700
    assert mouse.find("menu")[1] > 980


def test_the_record_is_reached_from_the_scores_and_the_title_and_a_game_is_struck(open_window):
    enter(entry("old", seat("anna ", True), seat("Ben"), game="cattan"))
    mouse = open_window()
    finish(mouse, table("fate", 2))
    won = 0 in mouse.scene.outcome.winners
    mouse.click("record")
    assert "1 game" in mouse.text and "Ben" not in mouse.text
    mouse.click("back", "menu", "record")
    assert ["Anna", str(1 + won), "2"] in [texts_in(mouse, f"name:{i}") for i in range(3)]
    mouse.click(next(n for n in mouse.names if "name:" in n and "Ben" in texts_in(mouse, n)))
    assert "1 game with Ben" in mouse.text
    mouse.click("strike:0", "dialog:Cancel")
    assert len(read_record().entries) == 2
    mouse.click("strike:0", "dialog:Strike")
    assert [each.game for each in read_record().entries] == ["fate"] and "Ben" not in mouse.text
    mouse.click("games:wars")
    assert "No finished games yet" in mouse.text


def test_names_and_unknown_ids_are_drawn_as_text(open_window):
    names = [name for name in NAMES[:-1] if len(name) < 12] + ["x'); DROP TABLE"]
    enter(entry("a", *(seat(name, faction="tindalos") for name in names)))
    enter(entry("b", seat(player="wise", faction="x"), game="chess"))
    mouse = open_window((1280, 640))
    mouse.click("record")
    drawn = [text for text, _ in mouse.app.canvas.written]
    assert all(drawn.count(name) == 2 for name in names)
    assert {"tindalos", "chess", "Wise bot"} <= set(drawn) and not mouse.layout_faults()


def test_a_damaged_record_is_named_with_the_scores_and_play_goes_on(open_window, home):
    home.mkdir()
    record_path().write_text("Anna won.\n" * 20)
    mouse = open_window((1280, 640))
    finish(mouse, table("cattan", 6), 3)
    assert "damaged" in mouse.text and not mouse.layout_faults()
    mouse.click("record")
    assert "damaged" in mouse.text and "No finished games" not in mouse.text
    mouse.click("back", "rematch")
    assert mouse.question()


def test_the_last_of_many_games_can_be_reached(open_window):
    enter(entry("first", seat("Oldest"), ended=5))
    rows = [(str(i), msgspec.json.encode(entry(str(i)))) for i in range(9_999)]
    with closing(sqlite3.connect(record_path())) as db, db:
        db.executemany("INSERT INTO games VALUES (?, ?)", rows)
    mouse = open_window()
    mouse.click("record")
    assert "10000 games" in mouse.text and len(mouse.names) < 60
    mouse.press("bar:games")
    mouse.send((pygame.MOUSEMOTION, {"pos": (1240, 719), "rel": (0, 300)}))
    assert "strike:9999" in mouse.names and mouse.text.count("Oldest") == 2


def test_the_title_screen_loads_nothing_of_the_record():
    program = "import sys, game.commands.play; sys.exit('game.storage.record' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_the_bars_grow_to_lengths_that_go_by_their_points_and_then_rest(open_window):
    mouse = open_window()
    end = finish(mouse, table("fate", 3))
    mouse.app.settings.reduced_motion = False

    def lengths():
        """Each number stands at the end of its bar."""
        written = mouse.app.canvas.written
        start = next(at.x for text, at in written if text == "Summon") + 5
        rows = [
            r.rect for s in end.seats for r in mouse.app.canvas.regions if r.name == f"finisher:{s}"
        ]
        return [sorted(at.x for _, at in written if row.contains(at))[-3] - start for row in rows]

    mouse.click("view board", "scores")
    mouse.wait(0.1)
    early = lengths()
    mouse.wait(1)
    unit = max(lengths()) / max(end[seat].summon for seat in end.seats)
    assert lengths() == pytest.approx([unit * end[seat].summon for seat in end.seats], abs=0.1)
    assert 0 < max(early) < max(lengths()) / 2 and not mouse.app.canvas.motion.busy


@pytest.mark.parametrize("ending", [Ending.SEALED, Ending.SUMMONED])
def test_the_large_number_is_what_decided_a_game_of_fate(open_window, ending):
    for seed in count():
        host = new_game("fate", seats_for(3, ["normal"]), seed)
        host.play_out()
        if host.outcome.ending is ending:
            break
    mouse, end = open_window().sit(host), host.match.game
    for _ in range(3):
        mouse.wait(3)
    shown = [int(texts_in(mouse, f"finisher:{at}")[-2]) for at in end.seats]
    signs, summon = zip(*((end[at].signs, end[at].summon) for at in end.seats))
    assert signs != summon and tuple(shown) == (signs if ending is Ending.SEALED else summon)
