"""Cattan positions on the beginner board."""

from itertools import permutations

import pytest

from game import new_match
from game.boards.data import RESOURCES
from game.cattan.box import Piece
from game.core.data import NOBODY
from tests.scenario import Scenario

NAMES = ["Red", "Blue", "Orange", "White"]
START = {
    "Red": {"villages": "B2.N D1.N", "roads": "B2/NE D1/NE"},
    "Blue": {"villages": "E3.N E1.N", "roads": "D4/W E1/NE"},
    "Orange": {"villages": "A3.S E2.N", "roads": "B3/NE E2/NE"},
    "White": {"villages": "D4.N C2.N", "roads": "C5/W C2/NW"},
}
SIX = [*NAMES, "Green", "Violet"]
RICH = dict.fromkeys(RESOURCES, 5)
EMPTY = dict.fromkeys(RESOURCES, 0)
ROLLED = [1, 1]
EIGHT = {"cities": "A1.N A3.N C1.NW E1.S"}  # points
NINE = {**EIGHT, "villages": "C5.NE"}
FIVE_OUT = "A1.N A3.N C1.NW E1.S E3.S"  # all of a player's villages
NORTH_FOUR, NORTH_FIVE = "A1/NW A1/NE A2/NW A2/NE", "A1/NW A1/NE A2/NW A2/NE A3/NW"
SOUTH_FIVE = "E1/SW E1/SE E2/SW E2/SE E3/SW"

rule = pytest.mark.rule


def case(ids, *values):
    """One case of a test, with the rules that it checks."""
    return pytest.param(*values, marks=rule(*ids.split()))


class CattanScenario(Scenario):
    def __getitem__(self, name):
        return self.game[self.seat(name)]

    def seat(self, name):
        return [self.game.name(seat) for seat in self.game.seats].index(name)

    def hand(self, name):
        return {resource: n for resource, n in zip(RESOURCES, self[name].hand) if n}

    def points(self, name):
        return self.game.points(self.seat(name))

    def key(self, place):
        """The target that "C3", "C3.N" or "C3/NE" stands for."""
        return self.game.island.places[place]

    def keys(self, places):
        return {self.key(place) for place in places.split()}

    def _by_target(self, caption):
        return {
            option.move.at[0]: option
            for option in self.question.options
            if option.move.verb and self.game.caption(option.move.verb) == caption
        }

    def targets(self, caption):
        return set(self._by_target(caption))

    def at(self, who, caption, place):
        assert self.asked == who
        self.host.choose(self._by_target(caption)[self.key(place)].id)
        return self

    def piece(self, place):
        """As "Red city", or None."""
        site = self.key(place)
        owner = self.game.owner_at(site)
        return None if owner == NOBODY else f"{self.called(owner)} {self.game.piece_at(site)}"

    def pieces(self, places):
        return [self.piece(place) for place in places.split()]

    def supply(self, name):
        """Roads, villages and cities."""
        return tuple(self[name].supply[piece] for piece in Piece)

    def holder(self, prize):
        seat = getattr(self.state, prize)
        return None if seat == NOBODY else self.called(seat)

    def offer(self, who, gives, wants):
        """Each side lists its cards, as in "ore ore wool"."""
        self.answer(who, "Counter" if self.offers("Counter") else "Offer a trade")
        for verb, cards in (("Give", gives), ("Want", wants)):
            for card in cards.split():
                self.answer(who, f"{verb} {card}")
        return self.answer(who, "Offer")

    def offer_in_vain(self, who, times):
        """Different offers, from a RICH hand to rivals who hold nothing."""
        for gives, wants in list(permutations(RESOURCES, 2))[:times]:
            self.offer(who, gives, wants)
        return self

    def rolls(self, who, a, b):
        self.roll(a, b)
        return self.answer(who, "Roll")


def begun(**arguments):
    return CattanScenario(new_match("cattan", **arguments))


def table(base=None, *, seats=NAMES, board="cattan-beginner", classic=False, options=None, **keys):
    """A seat's sheet goes under its name, and is laid over its part of `base`."""
    players = {name: (base or {}).get(name, {}) | keys.pop(name, {}) for name in seats}
    options = {"rules": "classic" if classic else "cthulhu", **(options or {})}
    return CattanScenario.of(
        {
            "game": "cattan",
            "seats": seats,
            "board": board,
            "options": options,
            "players": players,
            **keys,
        }
    )
