"""Replay, with the playback on."""

import shutil
from pathlib import Path

import pytest

from game.catalog import GAMES, seats_for
from game.hosting.opening import new_game, open_save
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.replay import ReplayScene
from tests.ui.watching import watching

FORMAT_1 = Path(__file__).parents[1] / "storage/format-1"


def play_on(table, answers):
    host = table._host
    for _ in range(answers):
        host.take(host.suggest("normal"))
    return table


def beats_of(mouse, table, at=0):
    """Each beat from there to the end, with its scene. The first of each kind is drawn."""
    app, drawn = watching(mouse).app, set()
    app.push(scene := ReplayScene(app, mouse.ways, table, at=at))
    while scene.step < scene.last:
        scene.go_on()
        scene.update()
        while beat := scene.playback.beat:
            if (kind := type(beat.events[0])) not in drawn:
                drawn.add(kind)
                app.draw()
            yield scene, beat
            while scene.playback.beat is beat:
                app.now += 0.5
                scene.update()
        assert scene.playback.reports == scene.moment.events


@pytest.mark.parametrize("game", GAMES)
def test_the_log_keeps_up_with_the_beats_of_a_branched_game(open_window, game):
    table = play_on(ScreenPort(new_game(game, seats_for(3, ["human", "easy", "easy"]), 3)), 80)
    branch, beats = play_on(table.play_on(table.steps()[-2]), 20), 0
    for scene, _ in beats_of(open_window(), branch):
        seen, beats = scene.playback.reports, beats + 1
        assert seen == scene.moment.events[: len(seen)]
    assert beats > 20


@pytest.mark.parametrize("game", GAMES)
def test_a_save_of_the_first_format_is_replayed_into_todays_events(open_window, tmp_path, game):
    save = Path(shutil.copy(FORMAT_1 / f"{game}-unfinished.eldritch", tmp_path))
    table = play_on(ScreenPort(open_save(save)), 20)
    beats = [beat for _, beat in beats_of(open_window(), table, at=0.5)]
    modules = {type(event).__module__ for beat in beats for event in beat.events}
    assert "game.core.events" in modules and any(game in module for module in modules)
