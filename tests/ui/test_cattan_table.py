from game.ui.scenes.scoring import ScoringScene
from tests.cattan.scenario import RICH, START, table
from tests.ui.test_wars_table import sit


def test_a_whole_game_with_a_trade_an_awakening_and_a_deluge(open_window):
    mouse = open_window()
    mouse.seat_people("cattan", 3, 1)
    match = mouse.scene.match
    # Sensible play until two have traded; then carelessness, which soon brings the sea in.
    while mouse.question() and "deal" not in {event.kind for event in match.events(None)}:
        mouse.play("normal")
    mouse.play_out("random")
    assert isinstance(mouse.scene, ScoringScene)
    assert {"deal", "awaken", "deluge"} <= {event.kind for event in match.events(None)}
    assert "Dread Cthulhu wins" in mouse.text and "The dice" in mouse.text


def test_a_road_is_one_click_and_an_illegal_place_or_trade_says_why(open_window):
    t = table(START, roll=[1, 1], Red={"hand": RICH})
    mouse = sit(open_window(), t)
    assert "uncover" in mouse.names and "option:done" not in mouse.names
    mouse.click("uncover", t.key("A1/E"))
    assert t.piece("A1/E") == "Red road"
    for clicks, why in [
        ([t.key("E3/SE")], "must lead on from your own"),
        ([t.key("A1.NE")], "two edges or more"),
        (["verb:Offer a trade", "hand:0", "bank:0"], "no resource on both sides"),
    ]:
        mouse.click(*clicks)
        assert why in mouse.app._toast[0]
    assert "option:done" not in mouse.names


def test_hovering_a_tile_shows_what_cthulhu_would_reach(open_window):
    t = table(START).rolls("Red", 3, 4)
    mouse = sit(open_window(), t)
    mouse.hover(t.key("C2"))
    assert "White's village" in mouse.text and "Red's road" in mouse.text


def test_cancel_keeps_its_place_and_takes_a_counter_offer_back(open_window):
    t = table(START, roll=[1, 1], Red={"hand": {"ore": 1}}, Blue={"hand": {"wool": 1}})
    mouse = sit(open_window(), t.answer("Red", "Offer a trade").answer("Red", "Give ore"))
    mouse.question()
    cancel = mouse.find("option:cancel")
    mouse.choose(t.matching("Want wool")[0])
    assert mouse.find("option:cancel") == cancel != mouse.find("option:done")
    mouse.click("option:done")
    mouse.question()
    mouse.click("option:counter", "cancel")
    assert (t.asked, t.decision.topic) == ("Blue", "respond")
