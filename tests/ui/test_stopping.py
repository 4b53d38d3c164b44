"""Stopping by agreement, from the menu."""

import pytest

from game.catalog import GAMES, seats_for
from game.hosting.opening import new_game
from game.ui.scenes.scoring import ScoringScene

STOP = ("menu", "dialog:Stop and score")


def sit(open_window, game, reached=lambda host: True, players=("human", "human", "normal")):
    host = new_game(game, seats_for(3, players), 3)
    host.reseat(players, ["Ann", "Bob", "Cy"])
    while not reached(host):
        host.take(host.suggest("normal"))
    return open_window((1280, 640)).sit(host)


def await_scores(mouse):
    for _ in range(30):
        if isinstance(mouse.scene, ScoringScene):
            return
        mouse.wait(1)
    raise AssertionError("the game was not scored")


def is_offered(host):
    return bool(host.match.game.state.offered) and host.asked is not None


@pytest.mark.parametrize(
    ("game", "reached"),
    [
        *((game, lambda host: True) for game in GAMES),
        ("wars", lambda host: host.question.topic == "retreat" and host.asked is not None),
        ("cattan", is_offered),
        ("fate", lambda host: host.question.topic == "shift" and host.asked is not None),
    ],
)
def test_a_table_stops_is_scored_and_reopens_as_finished(open_window, game, reached):
    mouse = sit(open_window, game, reached)
    mouse.click(*STOP)
    assert "Everyone must agree: Ann and Bob." in mouse.text and "house rule" in mouse.text
    mouse.pause()
    mouse.click("dialog:We all agree")
    await_scores(mouse)
    outcome = mouse.match.outcome
    assert outcome.ending == "stopped" and "house rule" in mouse.text
    assert "spellbooks" not in mouse.text.lower()
    mouse.click("view board", "undo", "menu")
    assert mouse.match.outcome == outcome
    assert not {"dialog:Seats", "dialog:Stop and score"} & set(mouse.names)
    mouse.click("dialog:Leave the table")
    assert "continue" not in mouse.names
    mouse.click("load", "open")
    await_scores(mouse)
    assert mouse.match.outcome == outcome


def test_neither_play_on_nor_a_double_click_stops_the_game(open_window):
    mouse = sit(open_window, "fate")
    mouse.click(*STOP, "dialog:Play on", *STOP)
    mouse.click_in_same_run("dialog:We all agree")  # as if that button lay under the menu's
    mouse.wait()
    assert mouse.match.outcome is None and "dialog:We all agree" in mouse.names


def test_a_thought_that_comes_after_the_stop_is_dropped(open_window):
    def is_to_think(host):
        return host.question.topic == "action" and host.question.seat == 2

    mouse = sit(open_window, "wars", is_to_think, ("human", "human", "hard"))
    table, answers = mouse.scene.table, mouse.match.answers
    mouse.click("menu")
    assert table.deciding == 2 and not table.autoplay._thought[1].done()
    mouse.click("dialog:Stop and score")
    mouse.pause()
    mouse.click("dialog:We all agree")
    assert table.autoplay._thought[1].result(60)
    await_scores(mouse)
    assert (mouse.match.answers, table.outcome.ending) == (answers, "stopped")
