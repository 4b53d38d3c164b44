"""The queue: the table sees each event before the next question, and may skip it."""

import pygame
import pytest

from game.catalog import GAMES, seats_for
from game.core.events import Ended, Rolled
from game.hosting.opening import new_game
from game.ui.scenes.play import PlayScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.scoring import ScoringScene
from game.wars.model.events import BattleDeclared
from tests.ui.watching import pixels, sit_through, watching


def game_of(game, people=1, players=3, seed=3, **options):
    levels = ["human"] * people + ["normal"] * (players - people)
    return new_game(game, seats_for(players, levels), seed, options)


def brings(host, is_wanted):
    """Takes one answer. Returns whether that brought such an event."""
    told = len(host.ports[None].events())
    host.take(host.suggest("normal"))
    return any(is_wanted(report.event) for report in host.ports[None].events()[told:])


def just_before(begin, is_wanted):
    """The game at the answer that brings the first such event."""
    scout, host, answers = begin(), begin(), 0
    while not brings(scout, is_wanted):
        answers += 1
    for _ in range(answers):
        host.take(host.suggest("normal"))
    return host


def rolls(seat):
    return lambda event: isinstance(event, Rolled) and event.seat == seat


def after_a_roll(mouse):
    """A person has just rolled in Cattan."""
    watching(mouse).sit(just_before(lambda: game_of("cattan"), rolls(0)))
    mouse.question()
    mouse.play("normal")
    return mouse.scene.session


def fresh_pixels(mouse):
    """Of a new screen for this table. It is told where pieces stand, and nothing else."""
    app, old = mouse.app, mouse.scene
    scene = PlayScene(app, mouse.ways, old.table)
    if old.table.game == "wars":  # in the other games the view says it
        scene.presenter.pieces.forces.places = old.presenter.pieces.forces.places
    scene.recap.close()
    app.scenes.append(scene)
    app.canvas.forget()
    app.canvas.motion.skip()
    app.draw()
    drawn = pixels(mouse)
    app.scenes.pop()
    app.canvas.forget()
    return drawn


@pytest.mark.parametrize("is_skipped", [False, True], ids=["watched", "skipped"])
@pytest.mark.parametrize("game", GAMES)
def test_after_playback_the_screen_equals_a_fresh_drawing(open_window, game, is_skipped):
    host = game_of(game)
    for _ in range(150):
        host.take(host.suggest("normal"))
    mouse, beats = watching(open_window()).sit(host), set()
    session = mouse.scene.session
    for _ in range(10):
        while session.playback.beat or not session.shown_question:
            beats.add(session.playback.beat)
            mouse.wait(0.4)
            if session.is_watching and (is_skipped or session.playback.is_waiting):
                mouse.click("next")
        mouse.scene.recap.close()
        mouse.send((pygame.MOUSEMOTION, {"pos": (-5, -5), "rel": (0, 0)}))
        mouse.app.clear_toast()
        for _ in range(2):  # the counters come to rest
            mouse.wait(1)
        assert not mouse.app.canvas.motion.busy
        assert pixels(mouse) == fresh_pixels(mouse)
        mouse.app.dirty = True
        mouse.wait(1)
        mouse.play("normal")
    assert len(beats) > 8


def test_the_question_and_the_log_wait_for_a_roll(open_window):
    session = after_a_roll(mouse := open_window())
    assert session.question and not session.shown_question and "option:done" not in mouse.names
    assert not any(isinstance(report.event, Rolled) for report in mouse.scene.log.reports[-2:])
    assert sit_through(mouse) > 1
    assert session.shown_question and mouse.scene.log.reports == list(session.reports)
    assert len(session.reports) == len(mouse.host.ports[0].events())


def test_fast_playback_takes_less_time_and_none_takes_none(open_window):
    def seconds(**settings):
        mouse = watching(open_window())
        mouse.sit(just_before(lambda: game_of("cattan"), rolls(0))).question()
        for name, value in settings.items():
            setattr(mouse.app.settings, name, value)
        mouse.play("normal")
        return sit_through(mouse, 0.1)

    assert seconds() / 1.8 > seconds(animation="fast") > seconds(reduced_motion=True) == 0


@pytest.mark.parametrize("way", ["next", "board", "space"])
def test_a_click_or_the_space_bar_skips(open_window, way):
    session = after_a_roll(mouse := open_window())
    mouse.wait(0.25)
    if way == "space":
        mouse.send((pygame.KEYDOWN, {"key": pygame.K_SPACE, "mod": 0}))
    else:
        mouse.click(way)
    assert session.playback.beat is None and session.shown_question


def test_the_double_click_that_began_it_does_not_skip(open_window):
    session = after_a_roll(mouse := open_window())
    mouse.click_in_same_run("board")
    mouse.wait(0)
    assert session.is_watching


def test_the_clicks_that_skip_answer_nothing(open_window):
    after_a_roll(mouse := open_window())
    mouse.wait(0.25)
    mouse.click("next")
    version = mouse.host.version
    mouse.time += 0.3
    mouse.click_in_same_run("option:done")
    assert mouse.host.version == version


def test_a_menu_holds_it_up(open_window):
    session = after_a_roll(mouse := open_window())
    mouse.click("menu")
    for _ in range(3):
        mouse.wait(5)
    assert not mouse.app.canvas.motion.busy
    mouse.click("dialog:Resume")
    assert session.is_watching


def test_a_person_goes_on_while_their_own_small_move_is_played(open_window):
    host = game_of("cattan")
    while host.question.seat:
        host.take(host.suggest("normal"))
    mouse = watching(open_window()).sit(host)
    mouse.question()
    mouse.play("normal")
    session = mouse.scene.session
    assert session.playback.beat and session.shown_question
    mouse.click("undo")
    assert session.playback.beat is None
    assert list(session.reports) == list(host.ports[0].events())


def test_bots_wait_for_it_unless_they_are_instant(open_window):
    def answers(bot_speed):
        host = just_before(lambda: game_of("cattan"), rolls(1))
        before = host.match.answers
        mouse = watching(open_window(), bot_speed).sit(host)
        for _ in range(5):
            mouse.wait(0.05)
        return host.match.answers - before

    assert answers("normal") == 1 < answers("instant")


@pytest.mark.parametrize("bot_speed", ["normal", "instant"])
@pytest.mark.parametrize("is_in_it", [True, False])
def test_a_battle_waits_for_a_click_if_a_person_is_in_it(open_window, bot_speed, is_in_it):
    def is_wanted(event):
        is_a_bots = isinstance(event, BattleDeclared) and event.seat > 0
        return is_a_bots and (event.defender == 0) == is_in_it

    host = just_before(lambda: game_of("wars", players=4), is_wanted)
    mouse, has_waited = watching(open_window(), bot_speed).sit(host), False
    session = mouse.scene.session
    while not has_waited and (host.match.game.battle or session.playback.beat):
        if session.shown_question and not session.playback.beat:
            mouse.question()
            mouse.play("normal")
        mouse.wait(0.5)
        has_waited = session.playback.is_waiting
        if not is_in_it and not host.match.game.battle and not mouse.scene.stage.view.battle:
            break
    assert has_waited == is_in_it
    if has_waited:
        mouse.wait(60)
        assert session.playback.is_waiting and not mouse.app.canvas.motion.busy
        mouse.click("go-on")
        assert not session.playback.is_waiting


@pytest.mark.parametrize("game", GAMES)
def test_nothing_tells_the_end_before_its_reveal(open_window, game):
    host = just_before(lambda: game_of(game, people=3), lambda event: isinstance(event, Ended))
    mouse = watching(open_window()).sit(host)
    scene, frames = mouse.scene, []
    host.take(host.suggest("normal"))

    def look():
        beat, stage = scene.session.playback.beat, scene.stage
        if not beat.all(Ended) or beat.share == 0:
            frames.append(beat)
            assert not stage.is_open and not stage.view.state.outcome
            assert host.outcome.text not in mouse.text and "scores" not in mouse.names
            assert not any(isinstance(report.event, Ended) for report in scene.log.reports)

    assert sit_through(mouse, 0.25, look) > 2 and frames
    mouse.wait()
    assert isinstance(mouse.scene, ScoringScene)


@pytest.mark.parametrize("game", GAMES)
def test_replay_plays_a_step_back_and_jumps_anywhere_else(open_window, game):
    host = game_of(game)
    for _ in range(120):
        host.take(host.suggest("normal"))
    mouse = watching(open_window(), "step").sit(host)
    mouse.click("menu", "dialog:Replay and rewind", "earlier", "earlier")
    replay = mouse.scene
    assert isinstance(replay, ReplayScene) and replay.playback.beat is None
    mouse.click("later")
    assert replay.stage.beat and len(replay.log.reports) < len(replay.moment.events)
    while replay.playback.beat:
        mouse.wait(0.5)
    assert replay.stage.view is replay.moment.view and replay.log.reports == replay.moment.events
    mouse.click("later", "earlier")
    assert replay.playback.beat is None


@pytest.mark.parametrize("game", GAMES)
def test_the_replays_timeline_stays_under_the_pointer_whatever_a_step_shows(open_window, game):
    host = game_of(game)
    for _ in range(120):
        host.take(host.suggest("normal"))
    mouse, places = watching(open_window(), "step").sit(host), set()
    mouse.click("menu", "dialog:Replay and rewind")
    for step in range(mouse.scene.last):
        mouse.scene.go(step)
        mouse.wait(0)
        places |= {tuple(each.rect) for each in mouse.app.canvas.regions if each.name == "timeline"}
    assert len(places) == 1
