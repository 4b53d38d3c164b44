"""Cattan positions on the beginner board."""

from itertools import permutations

from game.boards.data import RESOURCES
from game.core.data import NOBODY
from tests.scenario import Scenario

NAMES = ["Red", "Blue", "Orange", "White"]
START = {
    "Red": {"villages": "B2.N D1.N", "roads": "B2/NE D1/NE"},
    "Blue": {"villages": "E3.N E1.N", "roads": "D4/W E1/NE"},
    "Orange": {"villages": "A3.S E2.N", "roads": "B3/NE E2/NE"},
    "White": {"villages": "D4.N C2.N", "roads": "C5/W C2/NW"},
}
RICH = dict.fromkeys(RESOURCES, 5)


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
