"""When bots move."""

import pytest

from game.catalog import seats_for
from game.hosting.opening import new_game
from tests.ui.watching import sit_through, watching


@pytest.mark.parametrize("is_played_back", [False, True])
def test_bots_that_wait_for_a_click_go_on_when_the_speed_is_changed(open_window, is_played_back):
    host = new_game("cattan", seats_for(3, ["normal"]), 3)
    mouse = watching(open_window(), "step")
    mouse.app.settings.reduced_motion = not is_played_back
    sit_through(mouse.sit(host))
    answers = host.match.answers
    mouse.wait(60)
    assert host.match.answers == answers > 0
    mouse.app.settings.bot_speed = "normal"
    mouse.wait()
    assert host.match.answers > answers
