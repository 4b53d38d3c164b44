"""Ways in which the pace of the screen, a hint or a run of clicks could betray or cost a card."""

from itertools import count

import pygame
import pytest

from game.core.questions import DECLINE
from game.ui.table.names import Wait
from tests.fate.scenario import table
from tests.ui.evening import begin

KNIFE, DUD = "Knife in the Alley", "False Trail"  # with one back; only the first answers an arrival
HAND = ["Unsigned Letter", "Grave Goods", "Marginalia"]


def arrival(card):
    cults = {"A": {"hand": HAND}, "B": {"reserve": [card]}, "C": {"reserve": [card]}}
    return table(**cults, options={"discreet": "on"})


def moved(open_window, t, speed="instant"):
    mouse = open_window().sit(t.host)
    mouse.app.settings.bot_speed = speed
    mouse.question()
    mouse.choose(t.question.option(t.matching("Museum")[0].id))
    return mouse


def click_at(mouse, pixel):
    at = {"pos": pixel, "button": 1}
    mouse.wait(0.3)
    mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))


@pytest.mark.rule("TM-08")
@pytest.mark.parametrize("speed", ["step", "normal", "instant"])
def test_bots_let_a_chance_go_by_within_the_frame_however_slow(open_window, monkeypatch, speed):
    monkeypatch.setattr("time.perf_counter", count().__next__)
    t = arrival(KNIFE)
    t.host.reseat(["human", "normal", "normal"])
    asked = []
    t.host.suggest = lambda level: asked.append(t.question.seat) or DECLINE
    moved(open_window, t, speed)
    assert asked == [1, 2] and t.host.asked == 0


@pytest.mark.parametrize("name", ["next", Wait(1)])
def test_a_run_of_clicks_from_before_the_pause_neither_ends_it_nor_says_wait(open_window, name):
    pixel = moved(open_window, arrival(KNIFE)).find(name)
    t = arrival(KNIFE)
    mouse = open_window().sit(t.host)
    mouse.question()
    click_at(mouse, pixel)
    t.say("Museum")
    for _ in range(3):
        click_at(mouse, pixel)
    assert mouse.scene.session.pause.waiting == frozenset()
    mouse.pause()
    click_at(mouse, pixel)
    assert t.host.asked == (0 if name == "next" else 1)


def test_a_run_of_clicks_from_before_the_hand_over_is_no_peek(open_window):
    t = table(A={"hand": HAND}, B={"hand": ["Rekindle", "Blood Tithe"]})
    mouse = open_window().sit(t.host)
    pixel = mouse.find("uncover")
    click_at(mouse, pixel)
    t.say("Museum").finish()
    mouse.scene.session.keep_up()
    mouse.scene.session.hurry()
    for _ in range(3):
        click_at(mouse, pixel)
    assert "Pass to" in mouse.text and mouse.scene.stage.viewer is None
    mouse.pause()
    click_at(mouse, pixel)
    assert mouse.scene.stage.viewer == 1


def test_a_hint_that_could_betray_a_card_comes_only_after_a_warning(open_window):
    mouse = moved(open_window, table(A={"hand": HAND, "reserve": [DUD]}))
    mouse.question()
    mouse.click("hint")
    assert "secrets away" in mouse.text and not mouse.advice and DUD not in mouse.text
    mouse.click("dialog:Cancel")
    assert not mouse.advice and mouse.scene.stage.viewer is None
    mouse.click("hint", "dialog:Show the hint")
    assert mouse.advice and mouse.scene.stage.viewer == 0
    mouse.click("cover")
    assert not mouse.advice and DUD not in mouse.text


def test_a_bot_that_could_cast_a_spell_and_does_not_takes_no_longer_over_its_turn(open_window):
    def lines_by_frame(card):
        t = table("S", A={"reserve": [card]}, B={"hand": ["Rekindle"]})
        t.host.reseat(["normal", "human", "normal"])
        t.host.lay_face_down(False)
        t.host.suggest = lambda level: next(
            option for option in t.question.options if option.id.startswith(("move", "done"))
        )
        mouse, seen = open_window(), []
        mouse.app.settings.bot_speed = "normal"
        mouse.sit(t.host)
        while t.host.asked is None:
            seen.append(len(t.log.splitlines()))
            mouse.wait()
        return seen

    assert lines_by_frame(DUD) == lines_by_frame(KNIFE) != []


def test_a_hint_on_an_offer_warns_first_where_hands_are_hidden(open_window):
    host = begin("classic", 3, 1)
    while host.question.topic != "respond":
        host.take(host.suggest("normal"))
    mouse = open_window().sit(host)
    mouse.question()
    mouse.click("hint")
    assert "secrets away" in mouse.text and not mouse.advice
