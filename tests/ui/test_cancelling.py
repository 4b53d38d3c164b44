"""Whatever is begun can be cancelled, unless the table has moved on."""

from collections import Counter

import pygame
import pytest

from game import new_match
from game.core.dice import Dice
from game.core.history import Answer
from game.core.moves import Decline, Done, Verb
from game.hosting.cancelling import CHANCE, DECIDED, NOTHING_BEGUN, REVEALED, Menu
from game.hosting.screen_port import ScreenPort
from game.hosting.secrecy import view
from game.ui.table.presenter import presenter_of
from game.wars.model.moves import Chip, Spot
from tests.cattan import scenario as island
from tests.fate import scenario as altar
from tests.wars.scenario import KNATH, METHANE, POLAR, XAX, table


class Moment:
    def __init__(self, match):
        self.question, self.state = match.question, match.game.encoded()
        self.rolled, self.length = match.game.state.dice.used, len(match.history)
        self.option, self.is_standing, self.reveals = None, False, False


def check_cancel(host, menu, past):
    """Returns why it is refused. After a Cancel, the same answers are given again."""
    port, match, now = ScreenPort(host), host.match, Moment(host.match)
    why, seat, last = port.why_no_cancel(menu), now.question.seat, past[-1]
    kind = menu(now.question.topic, now.question.about)
    if kind in (Menu.TURN, Menu.REACTION):
        assert why == NOTHING_BEGUN
        return why
    if why == NOTHING_BEGUN:
        was_menu = menu(last.question.topic, last.question.about) in (Menu.TURN, Menu.REACTION)
        began = not (isinstance(last.option.move, Done | Decline) or last.is_standing)
        is_same_step = last.length > match.step_start
        assert not (was_menu and began and is_same_step and last.question.seat == seat)
        return why
    step = [each for each in past if each.length > match.step_start]
    if why:
        assert {
            CHANCE: step[0].rolled != now.rolled,
            DECIDED: any(each.question.seat != seat and not each.is_standing for each in step),
            REVEALED: any(each.reveals for each in step),
        }[why]
        return why
    port.cancel(menu)
    undone = past[sum(isinstance(entry, Answer) for entry in match.history) :]
    start = undone[0]
    assert (match.question, match.game.encoded()) == (start.question, start.state)
    assert start.question.seat == seat and menu(start.question.topic, start.question.about)
    assert start.rolled == now.rolled and not any(each.reveals for each in undone)
    assert all(each.question.seat == seat or each.is_standing for each in undone)
    for each in undone:
        each.length = len(match.history)
        host.take(match.question.option(each.option.id), standing=each.is_standing)
    assert match.game.encoded() == now.state
    return why


@pytest.mark.parametrize(
    ("game", "seeds", "answers", "met"),
    [
        ("wars", 3, 350, {"", CHANCE, DECIDED}),
        ("cattan", 3, 500, {"", CHANCE}),
        ("fate", 5, 250, {"", CHANCE, REVEALED}),
    ],
)
def test_cancel_restores_the_question_and_state_or_has_a_true_reason(game, seeds, answers, met):
    reasons = Counter()
    for seed in range(seeds):
        host, dice, past = new_match(game, 4, seed), Dice(seed), []
        match, menu = host.match, presenter_of(game)(host.match.game.board).menu
        while match.question and len(past) < answers:
            if past and host.asked is not None:
                reasons[check_cancel(host, menu, past)] += 1
                host.interrupting.clear()
            moment = Moment(match)
            moment.is_standing = host.asked is None
            level = dice.pick(("normal", "normal", "random"))
            moment.option = host.question.options[-1] if moment.is_standing else host.suggest(level)
            host.take(moment.option, standing=moment.is_standing)
            moment.reveals = match.game.revealed
            past.append(moment)
    assert met <= set(reasons) and reasons[""] > 40


def peeks(game, seed, answers):
    """The answers that could be taken back, though they turn out otherwise with other secrets."""
    host, dice = new_match(game, 3, seed), Dice(seed)
    match, host.is_watched = host.match, True
    while match.question and match.answers < answers:
        seat, option = match.question.seat, host.suggest(dice.pick(("normal", "random")))
        other, index = match.fork(seat, seed), len(match.history)
        host.take(option)
        answer = next(entry for entry in match.history[index:] if isinstance(entry, Answer))
        if not answer.final:
            other.take(other.question.option(option.id))
            if view(other, seat).encoded() != view(match, seat).encoded():
                yield option.id


@pytest.mark.parametrize("seed", range(3))
def test_what_can_be_taken_back_in_fate_depends_on_no_secret_of_another(seed):
    assert list(peeks("fate", seed, 400)) == []


def press_cancel(mouse, how):
    mouse.pause()
    if how == "button":
        mouse.click("cancel")
    elif how == "escape":
        mouse.send((pygame.KEYDOWN, {"key": pygame.K_ESCAPE, "mod": 0}))
    else:
        at = {"pos": (400, 300), "button": pygame.BUTTON_RIGHT}
        mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))


@pytest.mark.parametrize("how", ["button", "escape", "right click"])
def test_one_cancel_drops_a_whole_move(open_window, how):
    t = table({METHANE: "GC: 3 Acolytes"})
    mouse, acolyte = open_window().sit(t.host), Chip(t.place(METHANE), 0, "acolyte")
    mouse.click(acolyte, Spot(t.place(KNATH)), acolyte, Spot(t.place(XAX)), acolyte)
    assert (t.topic, t["GC"].power) == ("move", 6)
    press_cancel(mouse, how)
    assert (t.topic, t["GC"].power, mouse.app.dialog) == ("action", 8, None)
    assert "cancel" not in mouse.names and not mouse.scene.answering.picker.selected


def test_an_ability_before_the_dice_is_cancelled_and_then_the_battle(open_window):
    t = table({METHANE: "GC: Shoggoth, 2 Acolytes | CC: Acolyte"}, GC={"books": ["Absorb"]})
    mouse = open_window().sit(t.answer("GC", "Battle").host)
    assert (t.topic, t["GC"].power) == ("pre-battle", 7)
    press_cancel(mouse, "button")
    assert (t.topic, t["GC"].power, t.game.battle) == ("action", 8, None)


def test_after_the_dice_cancel_is_greyed_and_says_why(open_window):
    t = table({METHANE: "GC: Acolyte, Deep One | CC: Hunting Horror"}, dice=[1, 6, 1])
    mouse = open_window().sit(t.answer("GC", "Battle").host)
    mouse.click("no-cancel")
    assert (t.topic, mouse.app._toast[0]) == ("kill", CHANCE)


def test_opening_the_elder_signs_is_cancelled(open_window):
    t = table({POLAR: "GC: Acolyte"}, GC={"signs": [3, 2]})
    mouse = open_window().sit(t.host)
    mouse.click(Verb("reveal-elder-signs"))
    assert mouse.question().topic == "reveal"
    press_cancel(mouse, "button")
    assert (t.topic, t["GC"].signs, mouse.scene.session.viewer) == ("action", [3, 2], None)


@pytest.mark.parametrize("card", ["knight", "year-of-plenty", "road-building", "monopoly"])
def test_a_development_card_goes_back_into_the_hand(open_window, card):
    t = island.table(island.START, roll=[1, 1], Red={"cards": [card.replace("-", " ")]})
    before = t.game.encoded()
    t.host.choose(f"play {card}")
    mouse = open_window().sit(t.host)
    press_cancel(mouse, "button")
    assert t.game.encoded() == before and t.question.option(f"play {card}")


@pytest.mark.parametrize(
    ("reserve", "why"), [([], ""), (["Fervour"], REVEALED)], ids=["nothing", "no counter"]
)
def test_a_spell_is_cancelled_unless_a_rival_might_have_answered_it(reserve, why):
    t = altar.table(A={"reserve": ["procession"]}, B={"reserve": reserve})
    port, menu = ScreenPort(t.host), presenter_of("fate")(t.game.board).menu
    t.host.choose(t.matching("Cast")[0].id)
    while port.asked is None:
        t.host.advance()
    assert (t.question.topic, port.why_no_cancel(menu)) == ("shift", why)
