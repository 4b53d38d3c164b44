"""A chance to react is a short public pause, the same whether or not anyone holds a card."""

import pygame
import pytest

from game.core.seating import Order
from game.fate.targets import Held, Site, Zone
from game.paths import ASSETS
from game.ui.table.names import Wait
from game.ui.table.pause import LOOK_BACK_SECONDS, SECONDS
from tests.fate.scenario import table

rule = pytest.mark.rule
HAND = ["Grave Goods", "Marginalia"]
KNIFE, DUD = "Knife in the Alley", "False Trail"  # with one back; only the first answers an arrival


def arrival(b=DUD, c=DUD, discreet="on"):
    cults = {"A": {"hand": HAND}, "B": {"reserve": [b]}, "C": {"reserve": [c]}}
    return table(**cults, options={"discreet": discreet})


def same_back(name):
    """Another Spell that looks like this one from behind, and is no reaction to a rival."""
    spells = arrival().game.box.spells.values()
    back = next(spell.backs[0] for spell in spells if spell.name == name)
    return next(s.name for s in spells if s.backs[0] == back and s.timing == "free")


def film(open_window, t, *words):
    """All that the table sees and can click from the last answer on, until somebody is asked."""
    mouse = open_window().sit(t.host)
    for each in words:
        mouse.question()
        mouse.choose(t.question.option(t.matching(each)[0].id))
    frames = []
    while not frames or not mouse.scene.session.question:
        mouse.wait(0.25)
        frames.append((mouse.names, pygame.image.tobytes(mouse.app.window.get_surface(), "RGB")))
    return frames


@rule("TM-05", "TM-08")
@pytest.mark.parametrize("holder", ["b", "c"])
def test_the_pause_at_an_arrival_is_the_same_whoever_holds_the_card(open_window, holder):
    with_card = film(open_window, arrival(**{holder: KNIFE}), "Museum")
    assert with_card == film(open_window, arrival(), "Museum")
    paused = [names for names, _ in with_card if Wait(1) in names and Wait(2) in names]
    assert len(paused) * 0.25 == pytest.approx(SECONDS + LOOK_BACK_SECONDS, abs=0.25)


@rule("TM-08")
def test_a_bots_card_changes_nothing_that_the_table_sees(open_window):
    def seen(card):
        t = arrival(card, DUD)
        t.host.seat(1, "normal")
        t.host.suggest = lambda level: t.question.options[-1]
        return film(open_window, t, "Museum")

    assert seen(KNIFE) == seen(DUD)


@rule("TM-08")
@pytest.mark.parametrize(
    ("card", "sheet", "words"),
    [
        (
            "Fervour",
            {"hand": ["Gate", "Marginalia"], "cultists": {"G": 1}},
            ("Other Worlds", "Activate"),
        ),
        (
            "Turn the Glass",
            {"hand": [DUD, "Marginalia"], "curses": ["Followed Home"]},
            ("Streets",),
        ),
    ],
)
def test_so_is_the_pause_in_a_cults_own_turn(open_window, card, sheet, words):
    def seen(card):
        t = table(at="C", A=sheet | {"reserve": [card]}, options={"discreet": "on"})
        return film(open_window, t, *words)

    frames = seen(card)
    assert Wait(0) in frames[0][0]
    assert frames == seen(same_back(card))


def paused(open_window, t):
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.choose(t.question.option(t.matching("Museum")[0].id))
    mouse.pause()
    return mouse


def sit_out(mouse):
    while mouse.scene.session.pause:
        mouse.wait()


@rule("TM-08")
def test_a_later_seat_says_wait_and_the_earlier_one_keeps_the_rest_of_the_pause(open_window):
    mouse = paused(open_window, t := arrival(c=KNIFE))
    mouse.click(Wait(2))
    assert Wait(1) in mouse.names and "Waiting" in mouse.text
    sit_out(mouse)
    assert mouse.host.asked == 2 and KNIFE not in mouse.text
    mouse.pause()
    mouse.click("uncover", Held(2, Zone.RESERVE, "knife-in-the-alley", "M"))
    assert f"casts {KNIFE}" in t.log


@rule("TM-08")
def test_saying_wait_is_answered_alike_with_and_without_the_card(open_window):
    def seen(card):
        mouse = paused(open_window, arrival(card))
        mouse.click(Wait(1))
        mouse.wait(5)
        assert mouse.host.asked == 1 and {"option:no", "uncover"} <= set(mouse.names)
        return pygame.image.tobytes(mouse.app.window.get_surface(), "RGB")

    assert seen(KNIFE) == seen(DUD)


@rule("TM-08")
@pytest.mark.parametrize(("card", "asked"), [(KNIFE, 1), (DUD, 0)])
def test_without_the_option_there_is_no_pause_and_only_a_holder_is_asked(open_window, card, asked):
    mouse = paused(open_window, arrival(card, discreet="off"))
    assert (mouse.host.asked, mouse.scene.session.pause) == (asked, None)


def test_there_is_no_pause_for_those_who_never_want_to_react(open_window):
    t = arrival(KNIFE)
    t.host.give_order(1, Order.NEVER)
    assert paused(open_window, t).scene.session.pause.seats == (2,)
    t = arrival(KNIFE)
    for seat in (1, 2):
        t.host.give_order(seat, Order.NEVER)
    assert paused(open_window, t).host.asked == 0


def test_next_ends_the_pause_but_a_menu_or_a_click_on_the_board_does_not(open_window):
    mouse = paused(open_window, arrival())
    mouse.click("board", "menu")
    mouse.wait(60)
    mouse.click("dialog:Resume")
    assert Wait(1) in mouse.names
    while not mouse.scene.session.pause_clock.may_end:
        mouse.wait()
    mouse.click("next")
    assert mouse.host.asked == 0


def test_the_mover_cannot_end_the_pause_before_the_others_look_again(open_window):
    mouse = paused(open_window, arrival())
    mouse.click("next")
    mouse.send((pygame.KEYDOWN, {"key": pygame.K_SPACE, "mod": 0}))
    mouse.wait()
    assert Wait(1) in mouse.names


@rule("TM-08")
def test_a_pause_after_a_public_choice_is_the_short_one(open_window):
    cult = {"hand": ["Gate", "Marginalia"], "cultists": {"G": 1}, "reserve": [DUD]}
    t = table(at="C", A=cult, options={"discreet": "on"})
    frames = film(open_window, t, "Other Worlds", "Activate")
    assert sum(Wait(0) in names for names, _ in frames) * 0.25 == pytest.approx(SECONDS, abs=0.25)


def test_one_chime_calls_the_table_to_a_pause_for_two_seats(open_window, monkeypatch):
    t, heard = arrival(), []
    mouse = open_window().sit(t.host)
    monkeypatch.setattr(mouse.app.sounds, "play", heard.append)
    mouse.question()
    assert "Secrets are face up" in mouse.text and "chime" not in heard
    mouse.choose(t.question.option(t.matching("Museum")[0].id))
    assert "Secrets are face up" not in mouse.text and "chime" in heard
    sit_out(mouse)
    assert heard.count("chime") == 1 and (ASSETS / "sounds/chime.wav").exists()


def test_the_spell_that_is_cast_can_be_read_in_the_pause_wherever_the_pointer_is(open_window):
    cults = {"A": {"hand": HAND, "reserve": ["Marginalia"]}, "B": {"reserve": [DUD]}}
    t = table(**cults, options={"discreet": "on"})
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.choose(t.question.option(t.matching("Cast")[0].id))
    mouse.hover(Site(2))
    assert Wait(1) in mouse.names and t.game.box.spells["marginalia"].text in mouse.text
    assert not mouse.layout_faults()


@pytest.mark.parametrize("card", ["Marginalia", "Unspeak"])
def test_with_any_spell_in_reserve_the_turn_ends_by_a_click(open_window, card):
    t = table(A={"hand": HAND, "reserve": [card]}, options={"discreet": "on"})
    mouse = open_window().sit(t.host)
    for words in ("Museum", "Decline"):
        mouse.question()
        mouse.choose(t.question.option(t.matching(words)[0].id))
    mouse.wait(5)
    assert [option.id for option in mouse.scene.session.shown_question.options] == ["done"]
    assert "End turn" in mouse.text and "uncover" in mouse.names and card not in mouse.text


@pytest.mark.parametrize(
    ("reserve", "end"), [([], "option:done"), (["Marginalia"], "option:end")], ids=["bare", "more"]
)
def test_one_click_ends_the_turn_from_the_ready_step(open_window, reserve, end):
    t = table(A={"hand": [*HAND, "Harbour Fog"], "reserve": reserve}, options={"discreet": "on"})
    mouse = open_window().sit(t.host)
    for words in ("Museum", "Decline"):
        mouse.question()
        mouse.choose(t.question.option(t.matching(words)[0].id))
    assert "End turn" in mouse.text and ("Ready nothing" in mouse.text) == bool(reserve)
    mouse.pause()
    mouse.click(end)
    assert mouse.host.asked == 1
