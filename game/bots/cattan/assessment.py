"""What a bot makes of the island: where to settle, and what it is saving for."""

from collections.abc import Sequence
from functools import cached_property

from game.bots.cattan.weights import Weights
from game.cattan import longest_road
from game.cattan.box import (
    ANY,
    BRICK,
    CARD,
    CITY,
    COSTS,
    GRAIN,
    LEAST_ROAD,
    LUMBER,
    ORE,
    PIPS,
    ROAD,
    SAFE_HAND,
    VILLAGE,
    YIELDS,
    Item,
    bank_stock,
)
from game.cattan.table import Table
from game.core.data import NOBODY
from game.core.questions import Question

NEVER = -99.0
_DANGEROUS = 2  # points short of the target, at which a rival is worth hurting and gets no trade
_FARTHEST = 3  # roads that it plans ahead


def production(game: Table, corners: Sequence[int]) -> list[float]:
    """Pips by resource, with a city's counted twice."""
    state, pips = game.state, [0.0] * 5
    for corner in corners:
        size = state.sizes[corner] or 1
        for tile in game.island.tiles_at[corner]:
            if state.numbers[tile]:
                pips[YIELDS[state.terrains[tile]]] += PIPS[state.numbers[tile]] * size
    return pips


def _paired(pips: Sequence[float]) -> float:
    return min(pips[GRAIN], pips[ORE]) + min(pips[LUMBER], pips[BRICK])


class Assessment:
    def __init__(self, game: Table, question: Question, weights: Weights) -> None:
        self.game, self.question, self.seat = game, question, question.seat
        self.weights = weights
        self.me, self.state = game[self.seat], game.state

    @cached_property
    def pips(self) -> list[float]:
        return production(self.game, self.game.buildings(self.seat))

    @cached_property
    def points(self) -> list[float]:
        """With a guess at rivals' hidden cards."""
        game = self.game
        return [
            game.points(s) if s == self.seat else game.shown_points(s) + 0.3 * len(game[s].cards)
            for s in game.seats
        ]

    def to_go(self, seat: int) -> float:
        """The points that a seat still needs."""
        return self.game.target - self.points[seat]

    def is_dangerous(self, seat: int) -> bool:
        return self.to_go(seat) <= _DANGEROUS

    @cached_property
    def scarcity(self) -> list[float]:
        """Of each resource: from 1 if the island has none, to 0 at the mean, and below."""
        pips = [0] * 5
        for terrain, number in zip(self.state.terrains, self.state.numbers):
            if number:
                pips[YIELDS[terrain]] += PIPS[number]
        return [1 - 5 * n / max(1, sum(pips)) for n in pips]

    def elbow_room(self, corner: int) -> float:
        """The pips of the two best sites that are two roads away."""
        game, links = self.game, self.game.island.links
        ring = {far for _, near in links[corner] for _, far in links[near]} - {corner}
        pips = [sum(production(game, [site])) for site in ring if game.has_room(site)]
        return sum(sorted(pips)[-2:])

    @cached_property
    def crowding(self) -> float:
        """How much it wants to be rid of cards before the robber halves its hand."""
        return self.weights.crowded if self.game.classic and self.me.held > SAFE_HAND else 0.0

    def roads_at(self, corner: int) -> int:
        """Of its own."""
        return sum(
            self.state.roads[edge] == self.seat for edge, _ in self.game.island.links[corner]
        )

    def lengthening(self, edge: int) -> int:
        return longest_road.length(self.game, self.seat, edge) - self.me.length

    def rivals_hold(self, kind: int) -> int:
        """What they hold of a resource between them follows from the bank."""
        return bank_stock(len(self.game.seats)) - self.state.bank[kind] - self.me.hand[kind]

    def site(self, corner: int) -> float:
        """The worth of a new village there."""
        gains, weights, value = production(self.game, [corner]), self.weights, 0.0
        tastes = (weights.lumber, weights.brick, weights.wool, weights.grain, weights.ore)
        for gain, taste, has in zip(gains, tastes, self.pips):
            if gain:
                value += gain * taste * (1.15 - min(10.5, has) * weights.glut)
                if not has:
                    value += weights.new_resource
        if weights.scarcity:
            value += weights.scarcity * sum(g * s for g, s in zip(gains, self.scarcity))
        if weights.pairing:
            after = [has + gain for has, gain in zip(self.pips, gains)]
            value += weights.pairing * (_paired(after) - _paired(self.pips)) / 2
        for harbour, kind in zip(self.game.board.harbours, self.state.harbours):
            if corner not in self.game.island.ends[harbour.edge]:
                continue
            if kind == ANY:
                value += weights.any_harbour
            else:
                value += weights.own_harbour * (self.pips[kind] + gains[kind])
        return value

    @cached_property
    def leads(self) -> dict[int, float]:
        """For each edge open to it, the best village that a road there leads towards."""
        edges, _ = self.game.frontier(self.seat)
        return {edge: self._lead(edge) for edge in edges}

    def _lead(self, first: int) -> float:
        game, state, best, seen = self.game, self.state, 0.0, set[int]()
        links = game.island.links
        ahead = [corner for corner in game.island.ends[first] if not self.roads_at(corner)]
        for distance in range(_FARTHEST):
            ahead = [c for c in ahead if c not in seen and state.owners[c] == NOBODY]
            seen.update(ahead)
            share = self.weights.farther**distance
            sites = [(self.site(c) + 3) * share for c in ahead if game.has_room(c)]
            best = max([best, *sites])
            ahead = [far for c in ahead for edge, far in links[c] if state.roads[edge] == NOBODY]
        return best

    @cached_property
    def wants_longest_road(self) -> bool:
        to_go, length = self.to_go(self.seat), self.me.length
        best = max(self.game[rival].length for rival in self.game.rivals(self.seat))
        reach = round(self.weights.road_race)
        if to_go <= 4:
            reach += 1
        is_close = max(LEAST_ROAD - 1, best) - length <= reach
        safe_lead = 1 if self.state.longest_road == self.seat else 10
        return to_go <= 6 and is_close and length - best < safe_lead

    @cached_property
    def goals(self) -> dict[Item, float]:
        """What is worth paying for, and how much."""
        game, weights, goals = self.game, self.weights, dict[Item, float]()
        if villages := game.sites(self.seat, CITY):
            goals[CITY] = weights.city + max(sum(production(game, [c])) for c in villages)
        if corners := game.sites(self.seat, VILLAGE):
            goals[VILLAGE] = weights.village + max(map(self.site, corners))
        if game.sites(self.seat, ROAD):
            lead = max(self.leads.values()) if self.me.supply[VILLAGE] and not corners else 0
            if lead or self.wants_longest_road:
                race = weights.longest_road if self.wants_longest_road else 0.0
                goals[ROAD] = max(weights.road + 0.6 * lead, race)
        if self.state.deck:
            goals[CARD] = self._card_worth()
        return goals

    def _card_worth(self) -> float:
        """Of a development card."""
        worth, knights = self.weights.card, self.me.knights
        army = max(self.game[rival].knights for rival in self.game.rivals(self.seat))
        if knights and abs(army - knights) <= 1:
            worth += self.weights.army
        if self.to_go(self.seat) <= 3:
            worth += 2
        if not self.game.classic:
            worth -= 3.5  # a Cultist wakes Cthulhu
        return worth

    def hand_worth(self, hand: Sequence[int]) -> float:
        """Mostly how near it is to the best goal; a little for each card."""
        rates, best = self.game.rates(self.seat), 0.0
        for item, worth in self.goals.items():
            lack, swaps = list[float](), 0
            for has, price, rate, wait in zip(hand, COSTS[item], rates, self._waits):
                if has < price:
                    lack += [wait] * (price - has)
                else:
                    swaps += (has - price) // rate
            missing = sorted(lack)[: max(0, len(lack) - swaps)]
            near = worth * self.weights.lacking ** sum(missing)
            best = max(best, near - 1.6 * (len(lack) - len(missing)))
        return best + sum([min(n, 5) * each for n, each in zip(hand, self._resource_worths)])

    @cached_property
    def _waits(self) -> list[float]:
        """How much a missing card of each resource counts: less if it collects plenty."""
        return [1.25 - min(0.5, pips / 16) for pips in self.pips]

    @cached_property
    def _resource_worths(self) -> list[float]:
        return [self.weights.each_card - min(0.3, pips / 40) for pips in self.pips]

    def gain(self, gives: Sequence[int], gets: Sequence[int]) -> float:
        after = [have - out + back for have, out, back in zip(self.me.hand, gives, gets)]
        return self.hand_worth(after) - self.worth_now

    @cached_property
    def worth_now(self) -> float:
        return self.hand_worth(self.me.hand)
