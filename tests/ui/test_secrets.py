"""Several people at one screen: hands, hand-overs, and runs of clicks."""

import pygame
import pytest

from game import load_position
from game.cattan.state import Card
from game.core.history import Answer
from game.fate.targets import Held, Site, Zone
from game.ui.cattan.tray import HeldCard
from game.ui.table.names import Peek
from game.ui.table.secrecy import HOLD_SECONDS
from game.ui.toolkit import theme
from tests.wars.scenario import table


@pytest.fixture
def sit(open_window, cases, tmp_path):
    def open_(name, size=(1280, 720), first_line=""):
        position = tmp_path / "position.toml"
        position.write_text(first_line + (cases / f"table/{name}.toml").read_text())
        mouse = open_window(size).sit(load_position(position))
        mouse.wait(1)
        return mouse

    return open_


@pytest.fixture
def hidden(sit):
    """Red, Blue and a bot, with resources hidden. Red has rolled, and is looking."""
    mouse = sit("double-click", first_line='options = { steals = "on" }\n')
    answer(mouse, "Roll")
    mouse.question()
    mouse.pause()
    return mouse


def clicks(mouse, pixel, times, gap):
    for _ in range(times):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            mouse.send((kind, {"pos": pixel, "button": 1}))
        mouse.wait(gap)


def answer(mouse, label):
    mouse.question()
    chosen = next(option for option in mouse.host.decision.options if option.label == label)
    mouse.choose(mouse.host.question.option(chosen.id))


def shows_a_hand(mouse):
    return any(any(player.hand) for player in mouse.scene.stage.view.state.players)


def shown_cards(mouse):
    return {name.card for name in mouse.names if isinstance(name, HeldCard)} - {Card.UNSEEN}


@pytest.mark.parametrize("gap", [0.05, 0.3, 2])
def test_more_clicks_on_end_turn_leave_the_next_hand_hidden(hidden, gap):
    assert shows_a_hand(hidden)
    clicks(hidden, hidden.find("option:done"), 3, gap)
    assert (hidden.host.asked, hidden.match.game.state.roll) == (1, ())
    assert not shows_a_hand(hidden) and not shown_cards(hidden)


def test_the_table_sees_the_roll_before_the_hand_over_which_says_why_it_has_come(sit):
    mouse = sit("double-click", first_line='options = { steals = "on" }\n')
    answer(mouse, "Roll")
    assert "Pass to" not in mouse.text and "uncover" not in mouse.names
    mouse.wait(60)
    assert "Pass to Red" in mouse.text and "Build, trade or end your turn" in mouse.text
    assert "banner" in mouse.names and not shows_a_hand(mouse)


def test_peek_stays_on_for_one_choice(sit):
    mouse = sit("double-click")
    assert not shown_cards(mouse)
    mouse.click("uncover")
    mouse.wait(60)
    assert shown_cards(mouse) == {Card.KNIGHT}
    answer(mouse, "Roll")
    mouse.wait(60)
    assert mouse.host.asked == 0 and not shown_cards(mouse)


def test_what_was_hidden_again_comes_back_only_by_a_click(hidden):
    hidden.click("cover")
    hidden.wait(60)
    assert not shows_a_hand(hidden) and "Pass to" not in hidden.text
    hidden.click("uncover")
    assert shows_a_hand(hidden)


def test_the_last_persons_hand_is_face_down_through_a_bots_turn(hidden):
    hidden.app.settings.bot_speed = "normal"
    for label in ("End turn", "Roll", "End turn"):
        answer(hidden, label)
    assert hidden.host.question.seat == 2
    while hidden.host.question.seat == 2:
        assert not shows_a_hand(hidden) and not shown_cards(hidden)
        hidden.wait()


@pytest.mark.parametrize("gap", [0.4, 1.5])
def test_a_run_of_clicks_on_next_only_hurries_the_bot(hidden, gap):
    hidden.app.settings.bot_speed = "step"
    for label in ("End turn", "Roll", "End turn"):
        answer(hidden, label)
    answers = len(hidden.match.history)
    clicks(hidden, hidden.find("next"), 12, gap)
    given = {entry.seat for entry in hidden.match.history[answers:] if isinstance(entry, Answer)}
    assert given == {2} and hidden.host.asked is not None and not shows_a_hand(hidden)


@pytest.mark.parametrize(
    ("gap", "turns"), [(theme.RUN_SECONDS - 0.01, 1), (theme.RUN_SECONDS + 0.01, 2)]
)
def test_a_run_of_clicks_stops_at_the_next_seat_where_no_cover_comes(open_window, gap, turns):
    mouse, t = open_window(), table(seats="CC YS BG", phase="doom-turn")
    mouse.sit(t.host)
    mouse.wait(1)
    clicks(mouse, mouse.find("option:done"), 2, gap)
    assert t.match.answers == turns


def test_what_a_hand_lacks_is_not_left_on_the_screen_for_the_next_person(hidden):
    hidden.click(hidden.button("City"))
    assert "you lack" in hidden.app._toast[0]
    hidden.send((pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": 0}))
    assert hidden.host.asked == 1 and not hidden.app._toast[0]


def test_nor_once_the_hand_is_face_down(hidden):
    hidden.click(hidden.button("City"))
    hidden.scene.session.cover()
    hidden.wait()
    assert not hidden.app._toast[0]


def test_a_held_key_answers_once(hidden):
    answers = hidden.match.answers
    for _ in range(30):
        hidden.wait(0.3)
        hidden.send((pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": 0}))
    assert hidden.match.answers == answers + 1


def test_the_eye_must_be_held_and_lets_go_when_the_window_loses_the_mouse(hidden):
    hidden.click("cover")
    hidden.press(Peek(1))
    hidden.wait(HOLD_SECONDS - 0.02)
    assert not shows_a_hand(hidden)
    hidden.wait(0.04)
    assert shows_a_hand(hidden)
    hidden.send((pygame.WINDOWFOCUSLOST, {}))
    assert not shows_a_hand(hidden)


@pytest.mark.parametrize("size", [theme.LEAST_SIZE, (1920, 1080)])
def test_everyone_sees_the_rite_and_the_raid_before_the_screen_passes(sit, size):
    mouse = sit("rite", size, 'options = { discreet = "off" }\n')  # no Ready step between them
    mouse.click("uncover", Held(0, Zone.HAND, "gate", "G"))
    answer(mouse, "Activate")
    assert "Pass to" not in mouse.text
    mouse.wait(60)
    ui = mouse.app.canvas
    banners = [region.rect for region in ui.regions if region.name == "banner"]
    shown = " ".join(banner.report.text for banner in mouse.scene.banners.shown[-len(banners) :])
    assert "Rite:" in shown and "Raid:" in shown
    assert "Pass to Blue" in mouse.text and Site(0) in mouse.names
    assert "Blood Tithe" not in mouse.text and not mouse.layout_faults()
