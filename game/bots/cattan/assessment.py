"""What a bot makes of the island: where to settle, and what it is saving for."""

from collections.abc import Sequence
from functools import cached_property

from game.bots.cattan.weights import Weights
from game.cattan import longest_road
from game.cattan.state import (
    ANY,
    BRICK,
    CARD,
    CITY,
    COSTS,
    GRAIN,
    LUMBER,
    NOBODY,
    ORE,
    PIPS,
    POINTS_TO_WIN,
    ROAD,
    VICTORY_POINT,
    VILLAGE,
    YIELDS,
)
from game.cattan.table import Table
from game.core.decisions import Decision

NEVER = -99.0
_FARTHEST = 3  # roads that it plans ahead


def production(game: Table, corners: Sequence[int]) -> list[float]:
    """Pips by resource, with a city's counted twice."""
    state, pips = game.state, [0.0] * 5
    for corner in corners:
        for tile in game.island.tiles_at[corner]:
            if state.numbers[tile]:
                pips[YIELDS[state.terrains[tile]]] += PIPS[state.numbers[tile]] * (
                    state.sizes[corner] or 1
                )
    return pips


def _paired(pips: Sequence[float]) -> float:
    return min(pips[GRAIN], pips[ORE]) + min(pips[LUMBER], pips[BRICK])


def features(game: Table, seat: int) -> dict[str, float]:
    player, pips = game[seat], production(game, game.buildings(seat))
    late = min(1.0, max(map(game.points, game.seats)) / POINTS_TO_WIN)
    longest = max(game[rival].length for rival in game.rivals(seat))
    figures = {
        "points": game.points(seat),
        "pips": sum(pips) / 5,
        "ore and grain": min(pips[ORE] / 3, pips[GRAIN] / 2),
        "lumber and brick": min(pips[LUMBER], pips[BRICK]) / 3,
        "kinds": sum(map(bool, pips)),
        "harbours": sum(n / rate - n / 4 for n, rate in zip(pips, game.rates(seat))),
        "hand": min(player.held, 9) / 3,
        "cards": sum(card != VICTORY_POINT for card in player.cards),
        "knights": min(player.knights, 4),
        "sites": min(2, len(game.sites(seat)[1])) * bool(player.supply[VILLAGE]),
        "road lead": max(-4, min(2, player.length - longest)) / 2,
    }
    early = {f"early {name}": figure * (1 - late) for name, figure in figures.items()}
    return early | {f"late {name}": figure * late for name, figure in figures.items()}


class Assessment:
    def __init__(self, game: Table, decision: Decision, weights: Weights) -> None:
        self.game, self.decision, self.seat = game, decision, decision.seat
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

    def lengthening(self, edge: int) -> int:
        return longest_road.length(self.game, self.seat, edge) - self.me.length

    def rivals_hold(self, kind: int) -> int:
        """What they hold of a resource between them follows from the bank."""
        stock = 24 if len(self.game.seats) > 4 else 19
        return stock - self.state.bank[kind] - self.me.hand[kind]

    def site(self, corner: int) -> float:
        """The worth of a new village there."""
        gains, weights, value = production(self.game, [corner]), self.weights, 0.0
        tastes = (weights.lumber, weights.brick, weights.wool, weights.grain, weights.ore)
        for gain, taste, has in zip(gains, tastes, self.pips):
            if gain:
                value += gain * taste * (1.15 - min(10.5, has) * weights.glut)
                value += weights.new_resource * (not has)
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
        game, state, found = self.game, self.state, {}
        for first in game.sites(self.seat)[0]:
            best, seen, frontier = 0.0, set[int](), list(game.island.ends[first])
            frontier = [
                c
                for c in frontier
                if all(state.roads[e] != self.seat for e, _ in game.island.links[c])
            ]
            for distance in range(_FARTHEST):
                frontier = [c for c in frontier if c not in seen and state.owners[c] == NOBODY]
                seen.update(frontier)
                share = self.weights.farther**distance
                sites = [(self.site(c) + 3) * share for c in frontier if game.has_room(c)]
                best = max([best, *sites])
                frontier = [
                    to
                    for c in frontier
                    for e, to in game.island.links[c]
                    if state.roads[e] == NOBODY
                ]
            found[first] = best
        return found

    @cached_property
    def wants_longest_road(self) -> bool:
        best = max(player.length for player in self.state.players if player is not self.me)
        close = max(4, best) - self.me.length <= round(self.weights.road_race) + (
            self.points[self.seat] >= 6
        )
        return (
            close
            and self.me.length - best < 1 + (self.state.longest_road != self.seat) * 9
            and self.points[self.seat] >= 4
        )

    @cached_property
    def goals(self) -> dict[str, float]:
        """What is worth paying for, and how much."""
        game, supply, weights, goals = self.game, self.me.supply, self.weights, {}
        edges, corners = game.sites(self.seat)
        villages = [c for c in game.buildings(self.seat) if self.state.sizes[c] == 1]
        if villages and supply[CITY]:
            goals[CITY] = weights.city + max(sum(production(game, [c])) for c in villages)
        if corners and supply[VILLAGE]:
            goals[VILLAGE] = weights.village + max(map(self.site, corners))
        if edges and supply[ROAD]:
            lead = max(self.leads.values()) if supply[VILLAGE] and not corners else 0
            if lead or self.wants_longest_road:
                race = weights.longest_road * self.wants_longest_road
                goals[ROAD] = max(weights.road + 0.6 * lead, race)
        if self.state.deck:
            army = max(game[rival].knights for rival in game.rivals(self.seat))
            in_reach = -1 <= army - self.me.knights <= 1 <= self.me.knights
            goals[CARD] = weights.card + weights.army * in_reach + 2 * (self.points[self.seat] >= 7)
            goals[CARD] -= 3.5 * (not game.classic)  # a Cultist wakes Cthulhu
        return goals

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
        return best + sum([min(n, 5) * each for n, each in zip(hand, self._card_worths)])

    @cached_property
    def _waits(self) -> list[float]:
        """How much a missing card of each resource counts: less if it collects plenty."""
        return [1.25 - min(0.5, pips / 16) for pips in self.pips]

    @cached_property
    def _card_worths(self) -> list[float]:
        return [self.weights.each_card - min(0.3, pips / 40) for pips in self.pips]

    def gain(self, gives: Sequence[int], gets: Sequence[int]) -> float:
        after = [have - out + back for have, out, back in zip(self.me.hand, gives, gets)]
        return self.hand_worth(after) - self.worth_now

    @cached_property
    def worth_now(self) -> float:
        return self.hand_worth(self.me.hand)
