"""Which Elder Gods are shuffled together."""

import pytest

from game import load_save, new_match
from game.catalog import prepare, seats_for
from game.core.errors import SetupError
from game.fate.game import Fate
from game.fate.moves import Topic
from game.storage.recorder import write_save

rule = pytest.mark.rule
ALL = set(Fate.factions)
NEW = {"ghatanothoa", "yig", "dagon", "shub-niggurath"}
FIVE = ["cthulhu", "hastur", "yig", "dagon", "azathoth"]


def deal(players, seed=1, factions=(), **options):
    """The gods dealt to each cult in turn, and the game once each has kept its first."""
    host, hands = new_match("fate", players, seed, options, factions=factions), []
    while host.question.topic is Topic.GOD:
        hands.append([option.move.god for option in host.question.options])
        host.choose(hands[-1][0])
    return hands, host.match.game


def ever_dealt(players, **options):
    deals = (deal(players, seed, **options)[0] for seed in range(50))
    return {god for hands in deals for hand in hands for god in hand}


@pytest.mark.parametrize(
    ("players", "options", "gods"),
    [
        pytest.param(4, {}, ALL, marks=rule("BFB-30")),
        pytest.param(2, {"gods": " Usual "}, ALL, marks=rule("FATE-13")),
        pytest.param(4, {"new_gods": "off"}, ALL - NEW, marks=rule("FATE-13")),
        pytest.param(
            4, {"monsters": "off"}, ALL - {"shub-niggurath"}, marks=rule("BFB-31", "BFB-32")
        ),
        pytest.param(
            1, {}, ALL - {"ghatanothoa", "shub-niggurath"}, marks=rule("BFB-42", "BFB-43")
        ),
        pytest.param(
            1, {"monsters": "on"}, ALL - {"ghatanothoa", "shub-niggurath"}, marks=rule("BFB-43")
        ),
        pytest.param(2, {"gods": FIVE}, set(FIVE), marks=rule("FATE-11")),
        pytest.param(2, {"gods": FIVE, "new_gods": "off"}, set(FIVE), marks=rule("BFB-30")),
        pytest.param(
            1, {"gods": "Yig, Yog-Sothoth"}, {"yig", "yog-sothoth"}, marks=rule("FATE-11")
        ),
        pytest.param(1, {"gods": ALL}, ALL, marks=rule("BFB-43")),
    ],
)
def test_just_these_gods_are_ever_dealt(players, options, gods):
    assert ever_dealt(players, **options) == gods


@rule("FATE-82", "FATE-12")
@pytest.mark.parametrize(
    ("players", "factions", "sizes"),
    [
        (2, [], [2, 2]),
        (3, [], [2, 2, 1]),
        (4, [], [2, 1, 1, 1]),
        (4, ["yig"], [2, 1, 1]),
        (4, ["ithaqua"], [2, 2, 1]),
        (4, ["yig", "dagon", "hastur"], [2]),
    ],
)
def test_with_few_gods_the_last_cults_are_dealt_one_each(players, factions, sizes):
    hands, game = deal(players, factions=factions, gods=FIVE)
    dealt = [god for hand in hands for god in hand]
    assert [len(hand) for hand in hands] == sizes
    assert len(set(dealt)) == len(dealt) and set(dealt) <= set(FIVE) - set(factions)
    assert [cult.god for cult in game.state.cults[: len(factions)]] == factions


@rule("FATE-13")
def test_there_must_be_a_god_for_each_seat_that_has_none():
    assert [len(hand) for hand in deal(3, gods=FIVE[:3])[0]] == [1, 1, 1]
    with pytest.raises(SetupError, match="leave 2 to deal to 3 seats: choose 1 more"):
        deal(3, gods=FIVE[:2])
    with pytest.raises(SetupError, match="leave none to deal to 1 seat:"):
        deal(2, factions=["yig"], gods="yig")
    assert deal(2, factions=["yig", "dagon"], gods="shub-niggurath", monsters="off")[0] == []


@rule("FATE-13")
def test_gods_are_kept_in_turn_order_and_shown_only_when_all_are():
    host, asked = new_match("fate", 4, 3), []
    while host.question.topic is Topic.GOD:
        assert host.question.private and not any(cult.god for cult in host.view(None).state.cults)
        asked.append(host.question.seat)
        host.choose(host.question.options[0].id)
    first = host.question.seat
    assert asked == [(first + i) % 4 for i in range(4)]
    assert all(cult.god for cult in host.view(None).state.cults)


@rule("BFB-32")
@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("how", [{"factions": ["shub-niggurath"]}, {"gods": "yig,shub-niggurath"}])
def test_shub_niggurath_is_allowed_only_with_monsters(players, how):
    assert deal(players, monsters="on", **how)[1].state.offer
    with pytest.raises(SetupError, match="needs Monsters"):
        deal(players, monsters="off", **how)


@rule("BFB-43")
@pytest.mark.parametrize(("god", "monsters"), [("shub-niggurath", 2), ("ghatanothoa", 0)])
def test_in_solo_play_a_chosen_god_is_served_and_shub_niggurath_brings_monsters(god, monsters):
    _, game = deal(1, gods=god)
    assert (game[0].god, len(game.state.offer)) == (god, monsters)


@rule("BFB-42")
@pytest.mark.parametrize(
    ("players", "factions", "options", "against"),
    [
        (1, [], {}, ""),
        (1, [], {"gods": "yig,dagon"}, ""),
        (1, ["yig"], {"gods": ALL}, ""),
        (2, [], {"gods": ALL, "monsters": "on"}, ""),
        (1, [], {"monsters": "on"}, "Monsters"),
        (1, ["ghatanothoa"], {}, "Ghatanothoa"),
        (1, [], {"gods": ALL}, "Ghatanothoa, Shub-Niggurath and Monsters"),
    ],
)
def test_what_the_publisher_advises_against_is_named_and_allowed(
    players, factions, options, against
):
    advice = Fate.advice(*prepare("fate", seats_for(players, [], factions), 1, options, None))
    assert advice.partition(", which the publisher")[0].removeprefix("This table has ") == against


def test_a_misspelt_god_is_named():
    with pytest.raises(SetupError, match=r'"yigg"\. Did you mean "yig"'):
        deal(2, gods="hastur,yigg")


def test_a_save_keeps_the_choice(tmp_path):
    host = new_match("fate", 2, 1, {"gods": FIVE})
    write_save(host.match, tmp_path / "game.eldritch")
    assert load_save(tmp_path / "game.eldritch").decision == host.decision


def test_its_button_says_how_many_are_chosen():
    (gods,) = (setting for setting in Fate.settings if setting.name == "gods")
    assert [gods.summary(value) for value in (gods.default, "yig,dagon")] == ["usual", "2 of 12"]
