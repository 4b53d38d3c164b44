"""Each game's Director: every change on the table is followed, and is shown."""

from copy import deepcopy
from enum import Enum
from functools import cache
from importlib import import_module
from types import NoneType, UnionType
from typing import get_args, get_origin

import pytest
from msgspec import Struct, structs
from pygame import FRect

from game.catalog import GAMES, seats_for
from game.core.codec import codec_of
from game.core.events import Ending, Event, Report, Secret
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.ui.scenes.play import PlayScene
from game.ui.table.director import director_of
from game.ui.table.presenter import presenter_of
from game.ui.table.stage import Stage
from tests.ui.watching import pixels, watching

# Kinds of event that change nothing that lies on the table, and so need no play.
ONLY_TELL = {
    "all": {"TurnBegan", "Reseated"},
    "wars": {"Change", "LocalChange", "DoomTurnBegan"},
    "cattan": {"PlacementBegan", "PartnerTurnBegan", "Offered", "Replied", "Discarded"},
    "fate": {"CultEvent", "StepBegan", "Drew", "Readied", "Discarded", "Gained", "Lost"},
}
TABLES = [
    ("wars", 5, 3, {}),
    ("cattan", 4, 3, {}),
    ("cattan", 3, 4, {"rules": "classic"}),
    ("fate", 3, 3, {}),
    ("fate", 1, 4, {}),
    ("wars", 4, 1, {"neutrals": "on", "cards": "all"}),
]
each_table = pytest.mark.parametrize("table", range(len(TABLES)), ids=[t[0] for t in TABLES])


def begun(table):
    game, players, seed, options = TABLES[table]
    return new_game(game, seats_for(players, ["normal"]), seed, options)


@cache
def answers_of(table):
    host, answers = begun(table), []
    while host.question:
        answers.append((option := host.suggest("normal")).id)
        host.take(option)
    return answers


def director_for(game):
    return director_of(game.id, presenter_of(game.id)(game.board))


def sample(kind):
    """Some value of this type."""
    if isinstance(kind, UnionType):
        return sample(next(each for each in get_args(kind) if each is not NoneType))
    if get_origin(kind) is tuple:
        return tuple(sample(each) for each in get_args(kind) if each is not ...)
    if issubclass(kind, Enum):
        return next(iter(kind))
    if issubclass(kind, Struct):
        return kind(**{f.name: sample(f.type) for f in structs.fields(kind) if f.required})
    return kind(1) if kind is int else kind()


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_event_has_a_play_unless_it_only_tells(game):
    rules = new_game(game, seats_for(3, ["random"]), 1).match.game
    director = director_for(rules)
    kinds = [kind for kind in codec_of(type(rules)).kinds.values() if issubclass(kind, Event)]
    unplayed = {kind.__name__ for kind in kinds if not director.cue(sample(kind)).play}
    assert len(kinds) > 20 and unplayed - ONLY_TELL["all"] - ONLY_TELL[game] == set()


def whole_events(host, start):
    entries = [entry for entry in host.match.history[start:] if isinstance(entry, Report | Secret)]
    return [(entry if isinstance(entry, Report) else entry.whole).event for entry in entries]


@each_table
def test_whatever_changes_the_table_is_followed_and_played(table):
    host = begun(table)
    game = host.match.game
    invariants, director = import_module(f"tests.{game.id}.invariants"), director_for(game)
    unplayed = set()
    for answer in answers_of(table):
        start, followed = len(host.match.history), game.restored(game.encoded())
        lying = invariants.pieces(game)
        host.choose(answer)
        for event in whole_events(host, start):
            director.follow(followed, event)
            before = None if director.cue(event).play else deepcopy(lying)
            invariants.follow(lying, event)
            if before and before | {"step": 0} != lying | {"step": 0}:
                unplayed.add(type(event).__name__)
        assert invariants.pieces(followed) == lying, whole_events(host, start)
    assert unplayed == set()


def still(mouse, view, viewer):
    """The board and the seats, with nothing in motion."""
    app, ui = mouse.app, mouse.app.canvas
    app.settings.reduced_motion = True
    ui.begin(ui.surface, ui.scale)
    ui.motion.pace = 0
    zones = mouse.scene.draw_table(ui, Stage(view, viewer), None)
    ui.finish()
    app.settings.reduced_motion = False
    return pixels(mouse, ui.pixels(FRect(zones.board).union(zones.seats)))


@each_table
def test_every_play_draws_and_the_table_does_not_jump_at_the_end(open_window, table):
    """As an onlooker sees a whole game. A beat is drawn if it holds a kind that is rarely seen."""
    mouse, host = watching(open_window()), begun(table)
    app, ui = mouse.app, mouse.app.canvas
    app.push(scene := PlayScene(app, mouse.ways, ScreenPort(host)))
    app.draw()
    playback, played, drawn, jumps = scene.session.playback, {}, set(), []
    for number, answer in enumerate(answers_of(table)):
        host.choose(answer)
        scene.session.watch()
        last = None
        while beat := playback.beat:
            plays = [(type(e).__name__, scene.director.cue(e).play) for e in beat.events]
            plays = [(kind, play) for kind, play in plays if play]
            if any(kind not in drawn or played[kind] < 3 for kind, _ in plays):
                for beat.share in (0.02, 0.3, 0.55, 0.8, 1):
                    app.draw()
                    for kind, play in plays:
                        strokes = len(ui.drawn())
                        play(ui, beat)
                        drawn |= {kind} if len(ui.drawn()) > strokes else set()
            for kind, _ in plays:
                played[kind] = played.get(kind, 0) + 1
            last = beat if not playback.coming[len(beat.reports) :] else None
            while playback.beat is beat:
                app.now += 0.5
                scene.session.watch()
        is_sampled = last and host.question and number % 12 == 0
        if is_sampled and still(mouse, last.after, None) != still(mouse, scene.session.view, None):
            jumps.append((number, last.events))
    assert set(played) - drawn == set()
    assert jumps == []


ENDINGS = {
    0: (Ending.DOOM, Ending.INSTANT_DEATH, Ending.COSMIC_WEB, Ending.TRIBUTE, Ending.NO_POWER),
    1: (Ending.POINTS, Ending.DROWNED),
    3: (Ending.SUMMONED, Ending.SEALED),
}
UNWON = (Ending.NO_POWER, Ending.DROWNED, Ending.STALLED)


@pytest.mark.parametrize(
    ("table", "ending"),
    [(t, e) for t, own in ENDINGS.items() for e in (*own, Ending.STOPPED, Ending.STALLED)],
)
def test_each_ending_names_its_winner_only_after_a_while(open_window, table, ending):
    mouse, host = watching(open_window()), begun(table)
    for answer in answers_of(table)[:200]:
        host.choose(answer)
    app, game = mouse.app, host.match.game
    if game.id == "cattan":  # or there would be nothing to turn over
        game[1].cards.append(game.state.deck.pop())
    app.push(scene := PlayScene(app, mouse.ways, ScreenPort(host)))
    game.end(() if ending in UNWON else (1,), ending, "It is over.")
    scene.session.watch()
    beat, words = scene.session.beat, []
    for beat.share in (0.01, 0.3, 0.6, 0.95):
        app.draw()
        app.canvas.written = []
        scene.session.playback.draw(app.canvas)
        words.append(mouse.text)
    assert " wins" not in words[0]
    other = "Dread Cthulhu" if ending is Ending.DROWNED else "Nobody"
    assert (other if ending in UNWON else game.name(1)) in words[-1]
