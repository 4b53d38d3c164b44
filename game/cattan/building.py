"""Set-up placement, building and production (CAT-12 to CAT-24)."""

from game.boards.data import RESOURCES
from game.cattan import longest_road
from game.cattan.state import CARD, CITY, COSTS, KINDS, NOBODY, ROAD, VILLAGE, YIELDS
from game.cattan.table import Table, cards_text
from game.core.decisions import Flow, choose


def place(game: Table) -> Flow[None]:
    """One seat's village and road."""
    state, island = game.state, game.island
    seat = state.active = state.placing.pop(0)
    game.tell("turn", f"{game.name(seat)} settles", seat)
    villages, roads = island.options(VILLAGE, "corner"), island.options(ROAD, "edge")
    if free := [villages[corner] for corner in range(len(villages)) if game.has_room(corner)]:
        which = "first" if seat in state.placing else "second"
        *_, corner = yield from choose(seat, "settle", f"place your {which} village", free)
        put(game, seat, VILLAGE, corner)
        if seat not in state.placing:
            starting_cards(game, seat, corner)
        if edges := [
            roads[edge] for edge, _ in island.links[corner] if state.roads[edge] == NOBODY
        ]:
            *_, edge = yield from choose(seat, "road", "place a road beside it", edges, corner)
            put(game, seat, ROAD, edge)
    state.active = state.placing[0] if state.placing else state.roller


def starting_cards(game: Table, seat: int, corner: int) -> None:
    terrains = [game.state.terrains[tile] for tile in game.island.tiles_at[corner]]
    cards = [sum(YIELDS.get(terrain) == kind for terrain in terrains) for kind in KINDS]
    for kind in KINDS:
        game.gain(seat, kind, cards[kind])
    game.tell("gain", f"{game.name(seat)} starts with {cards_text(cards)}.", seat)


def pay(game: Table, seat: int, item: str) -> None:
    for kind, n in enumerate(COSTS[item]):
        if n:
            game.gain(seat, kind, -n)


def put(game: Table, seat: int, piece: str, at: int) -> None:
    if game.log is not None:
        target = f"edge:{at}" if piece == ROAD else f"corner:{at}"
        game.tell(
            "build", f"{game.name(seat)} builds a {piece.lower()}.", seat, at=(target,), about=piece
        )
    if piece == ROAD:
        game.set_road(at, seat)
        longest_road.settle(game, [seat])
        return
    game.set_building(at, seat, 1 + (piece == CITY))
    cut = {game.state.roads[edge] for edge, _ in game.island.links[at]} - {seat, NOBODY}
    if cut and piece == VILLAGE:
        longest_road.settle(game, cut)


def buy_card(game: Table, seat: int) -> None:
    card = game.state.dice.take(game.state.deck)
    game[seat].cards.append(card)
    game[seat].fresh += 1
    text = f"{game.name(seat)} buys a development card"
    game.tell(
        "buy",
        f"{text}.",
        seat,
        about=CARD,
        secret=f"{text}: {game.card_name(card)}.",
        entitled=(seat,),
    )


def produce(game: Table, total: int) -> None:
    """CAT-17 to CAT-19."""
    state = game.state
    owed = [claim for claim in game.yields(total) if claim[0] != state.robber]
    demand = [0] * 5
    for _, _, kind, n in owed:
        demand[kind] += n
    for kind, n in enumerate(demand):
        if n > state.bank[kind]:
            game.tell("news", f"The bank is short of {RESOURCES[kind]}.")
            if len({claim[1] for claim in owed if claim[2] == kind}) > 1:
                owed = [claim for claim in owed if claim[2] != kind]
    paid = []
    for tile, seat, kind, n in owed:
        if n := min(n, state.bank[kind]):
            game.gain(seat, kind, n)
            paid.append([tile, seat, kind, n])
    for seat in sorted({claim[1] for claim in paid}) if game.log is not None else ():
        claims = [claim for claim in paid if claim[1] == seat]
        cards = [sum(n for _, _, what, n in claims if what == kind) for kind in KINDS]
        at = tuple(f"tile:{claim[0]}" for claim in claims)
        game.tell(
            "produce", f"{game.name(seat)} collects {cards_text(cards)}.", seat, at=at, data=claims
        )
