from game.cattan.box import LUMBER
from game.cattan.events import RobberMoved, TileSank, Traded
from game.cattan.moves import TRADE, Topic
from game.cattan.targets import InBank, InHand
from game.ui.cattan.offer_panel import Says
from game.ui.scenes.scoring import ScoringScene
from game.ui.table.names import Unavailable
from tests.cattan.scenario import RICH, START, CattanScenario, rule, table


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
    mouse = open_window().sit(t.host)
    monkeypatch.setattr(mouse.app.sounds, "play", heard.append)
    mouse.question()
    mouse.click("option:done")
    assert mouse.question() is None
    assert {"dice", "awaken", "deluge"} <= set(heard) and heard[-1] == "gurgle"
