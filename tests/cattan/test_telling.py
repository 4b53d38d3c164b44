"""What moves point at, and what events say of who, where, whom and why."""

from game.cattan import events
from game.cattan.box import GRAIN, ORE, WOOL
from game.cattan.targets import InBank, InHand
from tests.cattan.scenario import NORTH_FOUR, RICH, ROLLED, START, table


def pointing(t, words):
    """The caption of the option's button, and its targets."""
    move = t.question.option(t.matching(words)[0].id).move
    return move.verb and t.game.caption(move.verb), move.at


def told(t, kind):
    return [(event.seat, event.why, event.at, event.hits) for event in t.events(kind)]


def test_what_is_clicked_for_each_move():
    t = table(START, classic=True, Red={"hand": RICH, "cards": ["Monopoly"]}).rolls("Red", 1, 1)
    assert pointing(t, "4 ore for 1 grain") == ("Bank", (InHand(ORE), InBank(GRAIN)))
    assert pointing(t, "Buy") == ("Development card", ())
    assert pointing(t, "Play") == ("Play Monopoly", ())
    assert t.question.option("play monopoly").move.about == "monopoly"
    assert pointing(t, "Offer a trade") == ("Offer a trade", ())
    t.answer("Red", "Offer a trade")
    assert pointing(t, "Give wool") == (None, (InHand(WOOL),))
    assert pointing(t, "Want wool") == (None, (InBank(WOOL),))
    t.answer("Red", "Cancel").answer("Red", "End turn").rolls("Blue", 3, 4)
    assert pointing(t, "Discard ore") == (None, (InHand(ORE),))


def test_the_events_of_building_and_buying():
    red = {"roads": NORTH_FOUR, "hand": RICH, "cards": ["Monopoly"]}
    t = table(roll=ROLLED, Red=red).at("Red", "Road", "A3/NW").answer("Red", "Buy")
    t.answer("Red", "Play")
    assert told(t, events.Placed) == [(0, "building", (t.key("A3/NW"),), ())]
    assert t.events(events.Measured) == [events.Measured(0, 5)]
    assert told(t, events.TitlePassed) == [(0, "longest-road", (), ())]
    assert [(e.cards, e.why) for e in t.events(events.Paid)] == [
        ((1, 1, 0, 0, 0), "building"),
        ((0, 0, 1, 1, 1), "development-card"),
    ]
    assert told(t, events.Bought) == [(0, "development-card", (), ())]
    assert told(t, events.Played) == [(0, "monopoly", (), ())]


def test_a_trade_with_a_rival_happens_to_that_rival_and_one_with_the_bank_to_nobody():
    t = table(START, roll=ROLLED, turn="Blue", Blue={"hand": RICH}, White={"hand": {"ore": 1}})
    t.answer("Blue", "4 ore for 1 wool").offer("Blue", "wool", "ore").answer("White", "Accept")
    t.answer("Blue", "White")
    assert told(t, events.Traded) == [(1, "", (), ()), (1, "", (), (3,))]
    assert told(t, events.Offered) == [(1, "", (), ())]


def test_the_events_of_an_awakening():
    t = table(turn="Blue", Red={"villages": "A1.N", "cities": "A1.S"}).rolls("Blue", 6, 1)
    t.at("Blue", "Cthulhu", "A1").at("Blue", "Destroy", "A1.S")
    tile, city, village = ((t.key(place),) for place in ("A1", "A1.S", "A1.N"))
    assert told(t, events.RobberMoved) == [(1, "cthulhu", tile, ())]
    assert told(t, events.Struck) == [(1, "cthulhu", city, (0,))]
    assert told(t, events.Placed) == [(0, "cthulhu", city, ())]
    assert told(t, events.TileSank) == [(1, "deluge", tile, ())]
    assert told(t, events.Removed) == [(1, "cthulhu", city, (0,)), (1, "deluge", village, (0,))]
