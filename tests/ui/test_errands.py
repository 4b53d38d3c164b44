"""Work that is done between frames, or spread over several, changes nothing that is seen."""

import math
from collections import Counter
from itertools import pairwise

import pytest

from game.catalog import GAMES
from game.ui.table import timekeeping
from game.ui.toolkit import drafts
from game.ui.toolkit.app import FRAME
from game.ui.wars.armies.standing import StandingPlaces
from game.wars.model.events import BattleDeclared
from tests.ui.test_playback import fresh_pixels, game_of, just_before
from tests.ui.watching import pixels, watching


@pytest.fixture
def live(open_window, monkeypatch):
    """Sits down at a table that runs as the real one does, on a machine of any speed."""
    monkeypatch.setattr(timekeeping, "_BOT_SLICE", math.inf)
    monkeypatch.setattr(timekeeping, "_BETWEEN_MOVES", math.inf)

    def sit(host):
        mouse = watching(open_window(), "fast")
        mouse.app.canvas.is_live = True
        return mouse.sit(host)

    return sit


def under_way(game, people):
    host = game_of(game, people)
    for _ in range(150):
        host.take(host.suggest("normal"))
    return host


@pytest.mark.parametrize("game", GAMES)
def test_at_rest_the_screen_equals_a_fresh_drawing(live, game):
    mouse, beats = live(under_way(game, people=1)), set()
    session = mouse.scene.session
    while len(beats) < 12:
        while session.playback.beat or not session.shown_question:
            beats.add(session.playback.beat)
            mouse.wait(FRAME)
            if session.playback.is_waiting:
                mouse.click("next")
        mouse.scene.recap.close()
        mouse.app.canvas.pointer = (-5, -5)
        mouse.app.clear_toast()
        while mouse.app.dirty or mouse.app.canvas.motion.busy:
            mouse.wait(0.5)
        mouse.app.canvas.is_live = False
        assert pixels(mouse) == fresh_pixels(mouse)
        mouse.app.canvas.is_live = True
        mouse.host.take(mouse.host.suggest("normal"))
        mouse.wait(0)


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_of_a_table_at_rest_comes_between_two_moves_of_bots(live, game):
    mouse, beats = live(under_way(game, people=0)), set()
    while len(beats) < 15:
        assert mouse.scene.stage.beat
        beats.add(mouse.scene.stage.beat)
        mouse.wait(FRAME)


@pytest.mark.parametrize("is_live", [True, False])
def test_armies_are_placed_after_a_frame_and_not_before_the_next(live, monkeypatch, is_live):
    mouse, steps, beats = live(under_way("wars", people=0)), [], set()
    mouse.app.canvas.is_live = is_live
    lay_out, show = StandingPlaces._lay_out, mouse.app.show
    monkeypatch.setattr(
        StandingPlaces, "_lay_out", lambda *given: steps.append("place") or lay_out(*given)
    )
    mouse.app.show = lambda: (show(), steps.append("show"))
    firsts = Counter()
    while len(beats) < 10:
        steps.clear()
        mouse.wait(FRAME)
        beats.add(mouse.scene.stage.beat)
        firsts[steps[0]] += 1
    assert bool(firsts["place"]) != is_live


def test_the_battles_stage_is_set_up_one_picture_a_frame(live, monkeypatch):
    host = just_before(lambda: game_of("wars", 0, 4), lambda event: type(event) is BattleDeclared)
    is_dealt, put_off = drafts.is_dealt, Counter()

    def counted(ui, draw, *arguments):
        is_shown = is_dealt(ui, draw, *arguments)
        if draw.__module__.startswith("game.ui.wars.battle"):
            put_off[mouse.app.passes] += not is_shown
        return is_shown

    mouse = live(host)
    monkeypatch.setattr(drafts, "is_dealt", counted)
    while len(put_off) < 12:
        mouse.wait(FRAME)
    left = list(put_off.values())
    assert left[0] > 1 and left[-1] == 0
    assert all(0 <= now - then <= 1 for now, then in pairwise(left))
