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
    return arranged(tomllib.loads(text))[0]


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
        (WARS + "marks.Watcher = 13", "at most 12"),
        (WARS + "marks.Decay = 1", '`marks` called "Decay"'),
        (WARS + "factions.GC.marks.Growth = 1", '`marks` called "Growth"'),
        (WARS + 'tokens.Desecration = ["Polar Sea"]', "token at this table"),
        (WARS + 'tokens.Web = ["Polar Sea", "polar sea"]', "listed twice"),
        (WARS + "factions.GC.doom = 1\nfactions.great-cthulhu.doom = 2", "listed twice"),
        (WARS + "factions.GC.books = 7", "books"),
        (WARS + "factions.GC = { books = 2, met = [] }", "more `books` than"),
        (WARS + 'factions.GC.captives = "GC: Acolyte"', "other factions"),
        (WARS + 'factions.GC.gone = "Gate"', "A Gate cannot"),
        (WARS + 'factions = { GC.cards = ["Dhole"], SL.cards = ["Dhole"] }', "Two factions"),
        (WARS + "".join(f'factions.{f}.gone = "4 Acolytes"\n' for f in ("GC", "SL", "OW")), "gone"),
        (WARS + 'areas."Polar Sea" = "Dhole"', "needs a faction"),
        (WARS + "rituals = 7", "at most 6"),
        (WARS + 'phase = "doom"\nfirst = "GC"\nturn = "SL"', "nobody's `turn`"),
        (WARS + 'phase = "scoring"', "needs 30 Doom"),
        (CATTAN + VILLAGE + 'players.Red.cities = "B2.N"', "Two buildings"),
        (CATTAN + VILLAGE + 'robber = "A1 A2"', "one tile"),
        (CATTAN + VILLAGE + 'longest_road = "Red"', "`longest_road` needs"),
        (CATTAN + VILLAGE + 'sunk = "E1"\noptions.rules = "classic"', "needs the Cthulhu rules"),
        (FATE + 'cults.yig.figures = ["lodge"]', "need `monster`"),
        (FATE + "cults.yig.summon = 9", "won already"),
        (FATE + "cults.yig.cultists = { lodge = 1, yig = 2 }", "listed twice"),
        (FATE + f"cults.yig.mi_go = {['the-museum'] * 4}", "`mi_go` has room for 3"),
        (FATE + 'columns.the-museum = "MMMM"', "`columns` has room for 3"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(PositionError, match=message):
        load(text)


def test_names_ignore_case_and_cattan_takes_commas():
    game = load(WARS + 'factions.GC.cards = ["bokrug"]\nareas."Polar Sea" = "gate"')
    assert (game[0].cards, [gate.piece for gate in game.state.gates]) == (["bokrug"], ["gate"])
    assert len(load(CATTAN + 'players.Red.villages = "B2.N, D2.N"').buildings(0)) == 2


def test_every_name_in_a_position_ignores_case():
    text = 'players.red = { villages = "b2.n", hand.Ore = 2, cards = ["cultist"] }\nturn = "BLUE"'
    game = load(CATTAN + text + '\noptions.Rules = "Classic"')
    assert (game[0].hand[4], game[0].cards, game.state.active, game.classic) == (
        2,
        ["knight"],
        1,
        True,
    )


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("factions.SL.doom = 29\nrituals = 5", None),
        ("factions.SL.doom = 30", "doom"),
        ("rituals = 6", "instant-death"),
    ],
)
def test_a_position_past_the_end_has_triggered_it(text, ending):
    assert load(WARS + text).state.ending == ending


def test_new_match_takes_what_a_programmer_would_pass():
    options = {"cards": ["dhole", "bokrug"], "laboratory": None}
    host = new_match("wars", options=options, factions="opener")
    assert set(host.match.setup.options["cards"].split(",")) == {"dhole", "bokrug"}
    assert host.match.setup.seats[0].faction == "opener"
    with pytest.raises(ValueError, match="no seat 9"):
        host.view(9)
