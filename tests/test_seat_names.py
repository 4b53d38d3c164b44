"""People go by the names that they typed."""

import re

import pytest
from msgspec import structs

from game.catalog import GAMES
from game.core.seat_names import MOST_CALLED, called
from game.core.seating import SeatWish
from game.fate.cards import card_id
from game.fate.events import GodChosen
from game.hosting.opening import new_game

AWKWARD = ["{0} {rival} }{", "100% %s %(x)d", 'Bess\'s "Ω" 红色', "x" * 100]
FACTIONS = ("Sleeper", "Bubastis", "Windwalker")


def begin(game, names, seed=1, options=None):
    return new_game(game, [SeatWish(name, "normal") for name in names], seed, options)


def wording(host):
    """Every prompt, label, warning, reason and line of a whole game."""
    game = host.match.game

    def but_for_the_card(text, about):
        """A Dark Gift goes by its god, whoever performs it."""
        is_gift = about in [card_id("gods", god) for god in game.factions]
        return text.removeprefix(f"{game.name_of(about)}: ") if is_gift else text

    while question := host.question:
        yield but_for_the_card(question.prompt, question.about)
        yield from (barred.why for barred in game.barred(question))
        for option in question.options:
            yield game.label(question, option.move)
            yield game.warning(question, option.move)
        host.take(host.suggest("normal"))
    for report in host.ports[0].events():
        if not isinstance(report.event, GodChosen):
            yield but_for_the_card(report.text, report.event.why)
    yield host.outcome.text


@pytest.mark.parametrize(
    ("game", "seed", "options"),
    [
        ("wars", 1, {}),
        ("wars", 2, {}),
        ("wars", 5, {}),
        ("cattan", 1, {}),
        ("cattan", 2, {"rules": "classic"}),
        ("fate", 1, {}),
        ("fate", 2, {}),
    ],
)
def test_no_wording_calls_a_named_seat_by_its_faction(game, seed, options):
    host = begin(game, AWKWARD, seed, options)
    rules = host.match.game
    text = "\n".join(set(wording(host)))
    factions = [rules.faction_name(seat) for seat in rules.seats]
    lines = set(text.split("\n")) - set(factions if game == "fate" else ())  # to choose from
    for seat, faction in enumerate(factions):
        assert not [line for line in lines if faction in line]
        name = rules.name(seat)
        assert name in text and name[: MOST_CALLED - 1] == AWKWARD[seat][: MOST_CALLED - 1]
        assert not re.search(rf"{re.escape(name)}.* its (hand|Lodge|Dark|own|Ritual)", text)


@pytest.mark.parametrize("game", GAMES)
def test_a_name_is_read_from_the_setup_and_without_one_the_faction_serves(game):
    rules = begin(game, ["Ann", "", " \t"]).match.game
    assert list(map(rules.name, rules.seats)) == ["Ann", *map(rules.faction_name, (1, 2))]
    seats = [structs.replace(s, name=n) for s, n in zip(rules.setup.seats, ["", "Bo", "Bo"])]
    rules.setup = structs.replace(rules.setup, seats=tuple(seats))
    assert rules.name(0) == rules.faction_name(0) != "Ann"
    assert rules.name(2) == f"Bo ({rules.faction_name(2)})"


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (("Ann", "ann", ""), ("Ann (Sleeper)", "ann (Bubastis)", "Windwalker")),
        (("Zoë", "Zoe\u0308\u200b", "Zoe"), ("Zoë (Sleeper)", "Zoe\u0308\u200b (Bubastis)", "Zoe")),
        (("Bubastis", "", ""), ("Bubastis (Sleeper)", "Bubastis", "Windwalker")),
        (("Sleeper", "Sleeper", ""), ("Sleeper", "Sleeper (Bubastis)", "Windwalker")),
        (("A", "A", "A (Sleeper)"), ("A (Sleeper) (1)", "A (Bubastis)", "A (Sleeper) (3)")),
        ((" Ann\n Lee ", "b" * 24, "c" * 25), ("Ann Lee", "b" * 24, "c" * 23 + "…")),
        (
            ("d" * 99 + "1", "d" * 99 + "2", ""),
            (*(f"{'d' * 23}… ({f})" for f in FACTIONS[:2]), "Windwalker"),
        ),
    ],
)
def test_no_two_seats_are_called_alike(typed, names):
    assert called(typed, FACTIONS) == names


def test_nobody_is_confused_with_the_shadow():
    rules = begin("fate", ["The Shadow"]).match.game
    assert (rules.name(0), rules.name(1)) == (f"The Shadow ({rules.faction_name(0)})", "The Shadow")
