"""Several people at one screen: hands, hand-overs, and runs of clicks."""

import pygame
import pytest

from game import load_position
from game.cattan.events import Why
from game.cattan.moves import TRADE
from game.cattan.state import Card
from game.cattan.targets import InBank, InHand
from game.fate.targets import Held, Site, Zone
from game.ui.cattan.tray import HeldCard
from game.ui.table.names import Peek
from game.ui.toolkit import theme
from tests.wars.scenario import table


@pytest.fixture
def sit(open_window, cases):
    def open_(name, size=(1280, 720)):
        mouse = open_window(size).sit(load_position(cases / f"table/{name}.toml"))
        mouse.wait(1)
        return mouse

    return open_


def clicks(mouse, pixel, times, gap):
    for _ in range(times):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            mouse.send((kind, {"pos": pixel, "button": 1}))
        mouse.wait(gap)


def take_turn(mouse):
    for _ in ("Roll", "End turn"):
        mouse.question()
        mouse.click("option:done")


def shows_a_hand(mouse):
    return any(any(player.hand) for player in mouse.scene.session.view.state.players)


@pytest.mark.parametrize("gap", [0.05, 0.3, 2])
def test_more_clicks_on_end_turn_leave_the_next_hand_hidden(sit, gap):
    mouse = sit("double-click")
    mouse.click("uncover", "option:done")
    mouse.wait(1)
    clicks(mouse, mouse.find("option:done"), 3, gap)
    assert "Pass to Blue" in mouse.text and not shows_a_hand(mouse)
    assert not [name for name in mouse.names if isinstance(name, HeldCard)]
    mouse.click("uncover")
    assert HeldCard(Card.MONOPOLY) in mouse.names


def test_the_last_persons_hand_is_face_down_through_a_bots_turn(sit):
    mouse = sit("double-click")
    mouse.app.settings.bot_speed = "normal"
    take_turn(mouse)
    take_turn(mouse)
    assert mouse.host.question.seat == 2
    while mouse.host.question.seat == 2:
        assert not shows_a_hand(mouse) and HeldCard(Card.MONOPOLY) not in mouse.names
        mouse.wait()
    assert "uncover" in mouse.names


def test_a_bots_answer_in_my_own_turn_needs_no_second_hand_over(sit):
    mouse = sit("double-click")
    game = mouse.match.game
    game.gain(2, (0, 0, 3, 0, 0), Why.SET_UP)
    mouse.click("uncover", "option:done")
    mouse.wait(1)
    game.pay(1, tuple(game[1].hand), Why.SET_UP)  # Blue has nothing, so is not asked
    mouse.click(TRADE, InHand(0), InBank(2), "option:done")
    while not mouse.scene.session.question:
        assert not shows_a_hand(mouse)
        mouse.wait()
    assert "uncover" not in mouse.names and HeldCard(Card.KNIGHT) in mouse.names


@pytest.mark.parametrize("gap", [0.4, 1.5])
def test_a_run_of_clicks_on_next_only_hurries_the_bot(sit, gap):
    mouse = sit("double-click")
    mouse.app.settings.bot_speed = "step"
    take_turn(mouse)
    mouse.question()
    mouse.click("option:done")
    mouse.wait(1)
    mouse.click("option:done")
    clicks(mouse, mouse.find("next"), 6, gap)
    assert "Pass to Red" in mouse.text and mouse.match.game.state.turns == 3


@pytest.mark.parametrize(
    ("gap", "turns"), [(theme.RUN_SECONDS - 0.01, 1), (theme.RUN_SECONDS + 0.01, 2)]
)
def test_a_run_of_clicks_stops_at_the_next_seat_where_no_cover_comes(open_window, gap, turns):
    mouse, t = open_window(), table(seats="CC YS BG", phase="doom-turn")
    mouse.sit(t.host)
    mouse.wait(1)
    clicks(mouse, mouse.find("option:done"), 2, gap)
    assert t.match.answers == turns


def test_what_a_hand_lacks_is_not_left_on_the_screen_for_the_next_person(sit):
    mouse = sit("double-click")
    mouse.click("uncover", "option:done")
    mouse.click(mouse.button("City"))
    assert "you lack" in mouse.app._toast[0]
    mouse.send((pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": 0}))
    assert "Pass to Blue" in mouse.text and not mouse.app._toast[0]


def test_a_held_key_answers_once(sit):
    mouse = sit("double-click")
    mouse.click("uncover")
    for _ in range(30):
        mouse.wait(0.3)
        mouse.send((pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": 0}))
    assert mouse.match.answers == 1


def test_a_peek_ends_when_the_window_loses_the_mouse(sit):
    mouse = sit("double-click")
    mouse.press(Peek(1))
    assert shows_a_hand(mouse)
    mouse.send((pygame.WINDOWFOCUSLOST, {}))
    assert not shows_a_hand(mouse)


@pytest.mark.parametrize("size", [theme.LEAST_SIZE, (1920, 1080)])
def test_everyone_sees_the_rite_and_the_raid_before_the_screen_passes(sit, size):
    mouse = sit("rite", size)
    mouse.click("uncover", Held(0, Zone.HAND, "gate", "G"), "option:done")
    mouse.wait(60)
    ui = mouse.app.canvas
    banners = [region.rect for region in ui.regions if region.name == "banner"]
    shown = " ".join(banner.report.text for banner in mouse.scene.banners.shown[-len(banners) :])
    assert "Rite:" in shown and "Raid:" in shown
    assert "Pass to Blue" in mouse.text and Site(0) in mouse.names
    assert "Blood Tithe" not in mouse.text and not mouse.layout_faults()
