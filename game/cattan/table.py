"""The changes that any rule can make to the position. Each tells of itself by an event."""

from collections.abc import Sequence

from game.cattan import events, totals
from game.cattan.box import KINDS, SIZES, VILLAGE, Card, Cards, Piece, Title
from game.cattan.events import Harvest, Why
from game.cattan.position import Position
from game.cattan.state import NOWHERE
from game.cattan.targets import Edge, Site, Tile
from game.core.data import NOBODY
from game.core.events import Ending, Rolled, TurnBegan


class Table(Position):
    def begin_turn(self, seat: int) -> None:
        if self.record:
            is_roller = seat == self.state.roller
            self.emit(TurnBegan(seat) if is_roller else events.PartnerTurnBegan(seat))

    def expect_cards(self, outcomes: int) -> None:
        """A roll with so many outcomes takes from each seat's luck what it pays on average."""
        if luck := self.state.counts.get(totals.LUCK.id):
            share = totals.LUCK.parts // outcomes
            for seat, pips in enumerate(self.pips()):
                luck[seat] -= pips * share

    def keep_roll(self, seat: int, faces: tuple[int, int]) -> None:
        state = self.state
        state.roll = faces
        state.turns += 1
        state.totals[faces[0] + faces[1]] += 1
        state.players[seat].rolls += 1
        if self.record:
            self.emit(Rolled(seat, faces))

    # Resource cards

    def _draw(self, seat: int, kind: int, n: int) -> None:
        """From the bank; a negative number goes back to it."""
        player = self.state.players[seat]
        player.hand[kind] += n
        player.held += n
        self.state.bank[kind] -= n

    def gain(self, seat: int, cards: Cards, why: Why) -> None:
        for kind in KINDS:
            self._draw(seat, kind, cards[kind])
        if self.record:
            self.emit(events.Gained(seat, cards, why))

    def pay(self, seat: int, cards: Cards, why: Why) -> None:
        for kind, n in enumerate(cards):
            if n:
                self._draw(seat, kind, -n)
        if self.record:
            self.emit(events.Paid(seat, cards, why))

    def collect(self, harvests: Sequence[tuple[int, Harvest]]) -> None:
        """Each goes to the seat that it comes with."""
        for seat, harvest in harvests:
            self._draw(seat, harvest.kind, harvest.n)
            self.count(totals.PRODUCED, seat, harvest.n)
        if self.record:
            for seat in self.seats:
                if own := tuple(harvest for owner, harvest in harvests if owner == seat):
                    self.emit(events.Produced(seat, own))

    def swap(self, seat: int, gives: Cards, gets: Cards, rival: int = NOBODY) -> None:
        """With a rival, or else with the bank."""
        for kind in KINDS:
            if change := gets[kind] - gives[kind]:
                self._draw(seat, kind, change)
                if rival != NOBODY:
                    self._draw(rival, kind, -change)
        if rival == NOBODY:
            self.count(totals.BANK_TRADES, seat)
        else:
            self.count(totals.TRADES, seat)
            self.count(totals.TRADES, rival)
        if self.record:
            self.emit(events.Traded(seat, gives, gets, rival))

    def take_all(self, seat: int, victim: int, kind: int, why: Why) -> None:
        n = self[victim].hand[kind]
        self._draw(victim, kind, -n)
        self._draw(seat, kind, n)
        self.count(totals.STOLEN, seat, n)
        self.revealed = True
        self.emit(events.Taken(seat, victim, kind, n, why))

    def take_at_random(self, seat: int, victim: int, why: Why) -> None:
        """Only the two of them see the card."""
        hand = self[victim].hand
        kind = self.state.dice.pick([kind for kind in KINDS for _ in range(hand[kind])])
        self._draw(victim, kind, -1)
        self._draw(seat, kind, 1)
        self.count(totals.STOLEN, seat)
        if self.record:
            public, whole = (events.Taken(seat, victim, shown, 1, why) for shown in (None, kind))
            self.emit_secret(public, whole, seat, victim)

    # Development cards and titles

    def draw_card(self, seat: int) -> None:
        card = self.state.dice.take(self.state.deck)
        self[seat].cards.append(card)
        self[seat].fresh += 1
        self.emit_secret(events.Bought(seat, Card.UNSEEN), events.Bought(seat, card), seat)

    def lay_card(self, seat: int, card: Card) -> None:
        self[seat].cards.remove(card)
        self.state.played.append(card)
        self.state.has_played = True
        if card is Card.KNIGHT:
            self[seat].knights += 1
        self.emit(events.Played(seat, card))

    def set_length(self, seat: int, length: int) -> None:
        if length != self[seat].length:
            self[seat].length = length
            self.emit(events.Measured(seat, length))

    def pass_title(self, seat: int, title: Title) -> None:
        state = self.state
        if title is Title.LONGEST_ROAD:
            loser, state.longest_road = state.longest_road, seat
        else:
            loser, state.largest_army = state.largest_army, seat
        self.emit(events.TitlePassed(seat, title, loser))

    # The island

    def put(self, seat: int, piece: Piece, site: Site, why: Why) -> None:
        state, supply = self.state, self[seat].supply
        supply[piece] -= 1
        if isinstance(site, Edge):
            state.roads[site.index] = seat
            self._sites.clear()
        else:
            if state.sizes[site.index]:
                supply[VILLAGE] += 1
            state.owners[site.index], state.sizes[site.index] = seat, SIZES[piece]
            self.forget()
        if self.record:
            self.emit(events.Placed(seat, piece, site, why))

    def remove(self, seat: int, site: Site, why: Why) -> None:
        """STAR-38; and STAR-26, by which what drowns is lost for good."""
        state, owner, piece = self.state, self.owner_at(site), self.piece_at(site)
        if isinstance(site, Edge):
            state.roads[site.index] = NOBODY
        else:
            state.owners[site.index], state.sizes[site.index] = NOBODY, 0
        if why is Why.DELUGE:
            state.drowned.append((owner, piece))
        else:
            self[owner].supply[piece] += 1
        self.forget()
        self.count(totals.LOST, owner)
        if owner != seat:
            self.count(totals.DESTROYED, seat)
        self.emit(events.Removed(seat, owner, piece, site, why))

    def move_robber(self, seat: int, tile: int, why: Why) -> None:
        """Or Cthulhu."""
        left, self.state.robber = self.state.robber, tile
        if self.record:
            origin = None if left == NOWHERE else Tile(left)
            self.emit(events.RobberMoved(seat, origin, Tile(tile), why))

    def sink(self, seat: int, tile: int) -> None:
        self.emit(events.TileSank(seat, Tile(tile)))  # its line names the number
        self.state.sunk.append(tile)
        self.state.numbers[tile] = 0
        self.forget()

    def sink_island(self) -> None:
        state, tiles = self.state, self.island.tiles
        self.emit(events.IslandSank(tuple(tile for tile in tiles if tile.index not in state.sunk)))
        state.sunk, state.numbers = [tile.index for tile in tiles], [0] * len(tiles)
        self.forget()

    # Points

    def record_scores(self) -> None:
        self.state.graph.append([self.shown_points(seat) for seat in self.seats])

    def check_win(self) -> None:
        """CAT-60, CAT-61."""
        seat = self.state.active
        points = self.points(seat)
        if points >= self.target:
            self.state.graph.append([self.points(other) for other in self.seats])
            feat = "wins" if self.classic else "finishes the great temple, and wins"
            text = f"{self.name(seat)} {feat} with {points} points."
            raise self.end((seat,), Ending.POINTS, text)
