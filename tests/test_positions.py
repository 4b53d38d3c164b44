"""A slip in a position file or in a call is refused with its cause, never played."""

import tomllib

import pytest

from game import new_match
from game.core.errors import PositionError
from game.positions import arranged

WARS = 'game = "wars"\nseats = ["great-cthulhu", "sleeper", "opener"]\n'
CATTAN = 'game = "cattan"\nboard = "cattan-beginner"\nseats = ["Red", "Blue", "White"]\n'
FATE = 'game = "fate"\nseats = ["cthulhu", "yig"]\n'
VILLAGE = 'players.Red.villages = "B2.N"\n'


def load(text):
    return arranged(tomllib.loads(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WARS + 'areas."Polar Sea" = "GC: 1 Gate, Acolyte"', 'Did you mean "Gate"'),
        (WARS + 'areas."Polar Sea" = "GC: Watcher"', "No faction can own the Watcher"),
        (WARS + 'tokens.Webs = ["Polar Sea"]', 'Did you mean "Web"'),
        (WARS + "factions.GC.doom = 99999999999999999999999", "doom"),
        (WARS + "factions.GC.books = -1", "books"),
        (WARS + 'factions.GC.books = ["Dreams", "dreams"]', '"Dreams" is listed twice'),
        (WARS + 'factions.GC.cards = ["Bokrugg"]', 'Did you mean "Bokrug"'),
        (WARS + 'factions.GC.spent = ["Dream"]', 'Did you mean "Dreams"'),
        (WARS + 'factions.SL.borrowed = ["openr"]', 'Did you mean "opener"'),
        (WARS + 'factions.GC.awakened = ["Cthulu"]', 'Did you mean "Cthulhu"'),
        (WARS + 'factions.GC.secret = "Leng"', "There are none here"),
        (WARS + "bag = [7]", "bag"),
        (WARS.replace('"opener"', '{ faction = "opener", bot = "normal" }'), "unknown field bot"),
        (CATTAN.replace("Blue", "Red") + VILLAGE, "same name"),
        (CATTAN + VILLAGE + 'players.Blue.cities = "B2.N"', "Two buildings"),
        (CATTAN + VILLAGE + "bank.ore = 500", "at most 19 ore"),
        (FATE + f"cults.yig.hand = {['Gate'] * 15}", "more Gates"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(PositionError, match=message):
        load(text)


def test_names_ignore_case_and_cattan_takes_commas():
    game = load(WARS + 'factions.GC.cards = ["bokrug"]\nareas."Polar Sea" = "gate"').game
    assert (game[0].cards, [gate.name for gate in game.state.gates]) == (["Bokrug"], ["Gate"])
    assert len(load(CATTAN + 'players.Red.villages = "B2.N, D2.N"').game.buildings(0)) == 2


def test_new_match_takes_what_a_programmer_would_pass():
    options = {"cards": ["dhole", "bokrug"], "laboratory": None}
    match = new_match("wars", options=options, factions="opener")
    assert set(match.setup.options["cards"].split(",")) == {"dhole", "bokrug"}
    assert match.setup.seats[0].faction == "opener"
    with pytest.raises(ValueError, match="no seat 9"):
        match.view(9)
