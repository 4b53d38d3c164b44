import pygame
import pytest

from game.catalog import seats_for
from game.cattan.box import LUMBER, ORE, WOOL, Card
from game.cattan.events import RobberMoved, TileSank, Traded
from game.cattan.moves import BANK, TRADE, Topic
from game.cattan.targets import InBank, InHand
from game.hosting.opening import new_game
from game.ui.cattan.bar import PLAY
from game.ui.cattan.offer_replies import Says
from game.ui.cattan.tray import HeldCard
from game.ui.scenes.scoring import ScoringScene
from game.ui.table.names import Unavailable
from game.ui.toolkit import theme
from tests.cattan.scenario import RICH, START, CattanScenario, rule, table
from tests.ui.watching import watching


def test_a_whole_game_with_a_trade_an_awakening_and_a_deluge(open_window):
    mouse = open_window()
    mouse.seat_people("cattan", 3, 1)
    t = CattanScenario(mouse.host)

    def deals():
        return [trade for trade in t.events(Traded) if trade.hits]

    # Sensible play until two have traded; then carelessness, which soon brings the sea in.
    while mouse.question() and not deals():
        mouse.play("normal")
    mouse.play_out("random")
    mouse.wait()
    assert isinstance(mouse.scene, ScoringScene)
    assert deals() and t.events(RobberMoved) and t.events(TileSank)
    assert "Dread Cthulhu wins" in mouse.text and "The dice" in mouse.text


def test_a_road_is_one_click_and_an_illegal_place_or_trade_says_why(open_window):
    t = table(START, roll=[1, 1], Red={"hand": RICH})
    mouse = open_window().sit(t.host)
    mouse.click(t.key("A1/E"))
    assert t.piece("A1/E") == "Red road"
    for clicks, why in [
        ([t.key("E3/SE")], "must lead on from your own"),
        ([t.key("A1.NE")], "two edges or more"),
        ([TRADE, InHand(LUMBER), InBank(LUMBER)], "No resource may be on both sides"),
        (["option:done"], "at least one card"),
    ]:
        mouse.click(*clicks)
        assert why in mouse.app._toast[0]
    assert not t.state.offered


def test_hovering_a_tile_shows_what_cthulhu_would_reach(open_window):
    t = table(START).rolls("Red", 3, 4)
    mouse = open_window().sit(t.host)
    mouse.hover(t.key("C2"))
    assert "White's village" in mouse.text and "Red's road" in mouse.text


def test_cancel_keeps_its_place_and_takes_a_counter_offer_back(open_window):
    t = table(START, roll=[1, 1], Red={"hand": {"ore": 1}}, Blue={"hand": {"wool": 1}})
    mouse = open_window().sit(t.answer("Red", "Offer a trade").answer("Red", "Give ore").host)
    mouse.question()
    cancel = mouse.find("option:cancel")
    mouse.choose(t.question.option("want wool"))
    assert mouse.find("option:cancel") == cancel != mouse.find("option:done")
    mouse.click("option:done")
    mouse.question()
    mouse.click(Says(1, "counter"), "cancel")
    assert (t.asked, t.question.topic) == ("Blue", Topic.RESPOND)


def test_after_ten_offers_the_button_is_greyed_and_says_why(open_window):
    t = table(START, roll=[1, 1], Red={"hand": RICH}).offer_in_vain("Red", 10)
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click(Unavailable(TRADE))
    assert TRADE not in mouse.names and "10 offers" in mouse.app._toast[0]


@rule("STAR-29")
def test_the_losers_drown_with_a_gurgle(open_window, monkeypatch):
    t, heard = table(Blue={"roads": "A1/NW"}, dice=[3, 4]), []
    mouse = watching(open_window()).sit(t.host)
    monkeypatch.setattr(mouse.app.sounds, "play", heard.append)
    mouse.question()
    mouse.click("option:done")
    assert mouse.question() is None
    assert {"dice", "awaken", "deluge"} <= set(heard) and heard[-1] == "gurgle"


def test_the_prompt_leads_through_a_trade_with_the_bank(open_window):
    t = table(roll=[1, 1], Red={"villages": "B4.NE", "hand": {"ore": 2, "wool": 4}})
    mouse = open_window().sit(t.host)
    mouse.click(BANK)
    assert "Red: click the cards that you give the bank" in mouse.text
    mouse.click(InHand(ORE))
    assert "the bank is to give you for 2 ore" in mouse.text
    mouse.click("cancel", InHand(WOOL))
    assert "the bank is to give you for 4 wool" in mouse.text


def gold_in(mouse, name, margin=0):
    """How many gold pixels lie in that control."""
    rect = next(region.rect for region in mouse.app.canvas.regions if region.name == name)
    part = mouse.app.window.get_surface().subsurface(rect.inflate(2 * margin, 2 * margin))
    return pygame.mask.from_threshold(part, theme.GOLD, (12, 12, 12)).count()


def test_a_road_that_cthulhu_may_destroy_does_not_hide_its_ring(open_window):
    t = table(Red={"villages": "E3.S"}, Blue={"roads": "B2/E B2/W", "villages": "A1.N"})
    mouse = open_window().sit(t.rolls("Red", 1, 6).host)
    assert t.question.topic is Topic.CTHULHU
    mouse.click(t.key("B2"))
    mouse.wait(5)
    assert gold_in(mouse, t.key("B2/E"), margin=3) > 150


def test_only_a_card_that_can_be_played_is_lit(open_window):
    t = table(START, Red={"cards": ["Monopoly", "Victory Point"]})
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click("uncover")
    assert gold_in(mouse, HeldCard(Card.MONOPOLY)) > 50
    assert gold_in(mouse, HeldCard(Card.VICTORY_POINT)) == 0


@pytest.mark.parametrize("older", [[], ["Monopoly"]])
def test_nobody_is_invited_to_play_a_card_that_all_saw_bought_in_this_turn(open_window, older):
    t = table(START, roll=[1, 1], Red={"hand": RICH, "cards": older}).answer("Red", "Buy")
    mouse = open_window().sit(t.host)
    mouse.question()
    assert ("Peek to play a card" in mouse.text) == (PLAY in mouse.names) == bool(older)
    assert ("Peek at your cards" in mouse.text) != bool(older)


def test_whom_to_rob_goes_by_name_and_sigil(open_window):
    hand = {"hand": {"ore": 1}}
    t = table(classic=True, Blue={"villages": "B2.N", **hand}, Orange={"villages": "B2.S", **hand})
    mouse = open_window().sit(t.rolls("Red", 3, 4).host)
    mouse.click(t.key("B2"))
    looks = [button.look for button, _ in mouse.scene.bar._laid[1].placed]
    assert ("Rob Orange", theme.SEAT_MARKS[2]) in [(look.label, look.icon) for look in looks]


@pytest.mark.parametrize("is_in_sight", [True, False])
def test_a_zoomed_board_opens_out_if_all_that_is_lit_is_out_of_sight(open_window, is_in_sight):
    mouse = open_window().sit(new_game("cattan", seats_for(3, ["human"]), 1))
    corners = [option.move.site for option in mouse.question().options]
    top, bottom = (pick(corners, key=lambda site: mouse.find(site)[1]) for pick in (min, max))
    chosen = top if is_in_sight else bottom
    mouse.hover(top)
    mouse.send(*[(pygame.MOUSEWHEEL, {"y": 1})] * 8)
    mouse.host.take(next(each for each in mouse.host.question.options if each.move.site == chosen))
    mouse.wait()
    mouse.wait()
    assert (mouse.scene.presenter.camera.zoom > 1) == is_in_sight
    assert mouse.scene.answering.picker.lit & set(mouse.names)
