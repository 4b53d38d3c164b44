"""What a bot makes of the island: where to settle, and what it is saving for."""

from collections.abc import Sequence
from functools import cached_property

from game.cattan.state import ANY, CARD, CITY, COSTS, KINDS, NOBODY, ROAD, VILLAGE, YIELDS
from game.cattan.table import Table
from game.core.decisions import Decision

PIPS = (0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1)
_TASTE = (1.0, 1.0, 0.85, 1.1, 1.05)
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


def standing(game: Table, seat: int) -> float:
    player, pips = game[seat], production(game, game.buildings(seat))
    spread = sum(min(n, 3) for n in pips)
    prospects = (
        0.6 * bool(game.sites(seat)[1]) + 0.1 * player.length + 0.3 * player.knights * game.classic
    )
    return (
        2 * game.points(seat)
        + 0.25 * sum(pips)
        + 0.15 * spread
        + 0.2 * min(player.held, 8)
        + 0.6 * len(player.cards)
        + prospects
    )


class Sight:
    def __init__(self, game: Table, decision: Decision) -> None:
        self.game, self.decision, self.seat = game, decision, decision.seat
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

    def site(self, corner: int) -> float:
        """The worth of a new village there."""
        gains, value = production(self.game, [corner]), 0.0
        for kind, gain in enumerate(gains):
            if gain:
                value += gain * _TASTE[kind] * (1.15 - min(0.35, self.pips[kind] / 30)) + 1.6 * (
                    not self.pips[kind]
                )
        for harbour, kind in zip(self.game.board.harbours, self.state.harbours):
            if corner in self.game.island.ends[harbour.edge]:
                value += 1.3 if kind == ANY else 0.25 * (self.pips[kind] + gains[kind])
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
                best = max(
                    [
                        best,
                        *((self.site(c) + 3) * 0.6**distance for c in frontier if game.has_room(c)),
                    ]
                )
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
        close = max(4, best) - self.me.length <= 1 + (self.points[self.seat] >= 6)
        return (
            close
            and self.me.length - best < 1 + (self.state.longest_road != self.seat) * 9
            and self.points[self.seat] >= 4
        )

    @cached_property
    def goals(self) -> dict[str, float]:
        """What is worth paying for, and how much."""
        game, supply, goals = self.game, self.me.supply, {}
        edges, corners = game.sites(self.seat)
        villages = [c for c in game.buildings(self.seat) if self.state.sizes[c] == 1]
        if villages and supply[CITY]:
            goals[CITY] = 11 + max(sum(production(game, [corner])) for corner in villages)
        if corners and supply[VILLAGE]:
            goals[VILLAGE] = 11 + max(map(self.site, corners))
        if edges and supply[ROAD]:
            lead = max(self.leads.values()) if supply[VILLAGE] and not corners else 0
            if lead or self.wants_longest_road:
                goals[ROAD] = max(4 + 0.6 * lead, 8 * self.wants_longest_road)
        if self.state.deck:
            goals[CARD] = (7.5 if game.classic else 4.0) + 2 * (self.points[self.seat] >= 7)
        return goals

    def hand_worth(self, hand: Sequence[int]) -> float:
        """Mostly how near it is to the best goal; a little for each card."""
        rates, best = self.game.rates(self.seat), 0.0
        for item, worth in self.goals.items():
            cost = COSTS[item]
            lack = [
                1.25 - min(0.5, self.pips[k] / 16) for k in KINDS for _ in range(cost[k] - hand[k])
            ]
            swaps = sum(max(0, hand[k] - cost[k]) // rates[k] for k in KINDS)
            missing = sorted(lack)[: max(0, len(lack) - swaps)]
            best = max(best, worth * 0.62 ** sum(missing) - 1.6 * (len(lack) - len(missing)))
        return best + sum(
            min(n, 5) * (0.75 - min(0.3, self.pips[k] / 40)) for k, n in enumerate(hand)
        )

    def gain(self, gives: Sequence[int], gets: Sequence[int]) -> float:
        after = [have - out + back for have, out, back in zip(self.me.hand, gives, gets)]
        return self.hand_worth(after) - self.worth_now

    @cached_property
    def worth_now(self) -> float:
        return self.hand_worth(self.me.hand)
