"""Dealing the terrain, numbers and harbours (CAT-01, CAT-05 to CAT-11)."""

from collections import Counter
from itertools import cycle, islice

from game.boards.data import RESOURCES
from game.cattan import state as box
from game.cattan.state import ANY, NOBODY, WOOL
from game.cattan.table import Table

_SPIRALS = {
    (3, 4, 5, 4, 3): (
        "A1 B1 C1 D1 E1 E2 E3 D4 C5 B4 A3 A2 B2 C2 D2 D3 C4 B3 C3",
        (5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11),
    ),
    (3, 4, 5, 6, 5, 4, 3): (
        "A1 B1 C1 D1 E1 F1 G1 G2 G3 F4 E5 D6 C5 B4 A3 A2 B2 C2 D2 E2 F2 F3 E4 D5 C4 B3 C3 D3 E3 D4",
        (
            2,
            5,
            4,
            6,
            3,
            9,
            8,
            11,
            11,
            10,
            6,
            3,
            8,
            4,
            8,
            10,
            11,
            12,
            10,
            5,
            4,
            9,
            5,
            9,
            12,
            3,
            2,
            6,
        ),
    ),
}
# The first 19 of this cycle are the small box's terrain, and the first 30 the large one's.
_FIVE = ["forest", "pasture", "fields", "hills", "mountains"]
_TERRAINS = [*_FIVE * 3, "desert", *_FIVE, *_FIVE, *_FIVE[:3], "desert"]
_TOKENS = (5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11)
_HARBOURS = (ANY, 0, 1, ANY, 2, 3, ANY, 4, ANY, ANY, WOOL)
_SHUFFLES = 200


def lay_out(game: Table) -> None:
    state, board, dice = game.state, game.board, game.state.dice
    large = len(game.seats) > 4
    state.bank = [24 if large else 19] * 5
    progress = [box.ROAD_BUILDING, box.YEAR_OF_PLENTY, box.MONOPOLY] * (3 if large else 2)
    state.deck = sorted([box.KNIGHT] * (20 if large else 14) + [box.VICTORY_POINT] * 5 + progress)
    state.owners, state.sizes = [NOBODY] * len(board.corners), [0] * len(board.corners)
    state.roads, state.totals = [NOBODY] * len(board.edges), [0] * 13
    blanks = sum(tile.terrain == "random" and not tile.number for tile in board.tiles)
    terrains = dice.shuffled(list(islice(cycle(_TERRAINS), blanks)))
    state.terrains = [
        tile.terrain
        if tile.terrain != "random"
        else dice.pick(_FIVE)
        if tile.number
        else terrains.pop()
        for tile in board.tiles
    ]
    kinds = dice.shuffled(
        list(islice(cycle(_HARBOURS), sum(h.trade == "random" for h in board.harbours)))
    )
    names = (*RESOURCES, "any")
    state.harbours = [
        kinds.pop() if h.trade == "random" else names.index(h.trade) for h in board.harbours
    ]
    state.numbers = _spiral(game) or _shuffled_numbers(game)
    deserts = [tile for tile, terrain in enumerate(state.terrains) if terrain == "desert"]
    state.robber = dice.pick(deserts) if deserts else NOBODY


def _spiral(game: Table) -> list[int]:
    """CAT-06, on a board of one of the two printed shapes; otherwise nothing."""
    tiles = game.board.tiles
    order, tokens = _SPIRALS.get(tuple(Counter(tile.name[0] for tile in tiles).values()), ("", ()))
    path = [game.island.places.get(name, 0) for name in order.split()]
    fertile = [tile for tile in path if game.state.terrains[tile] != "desert"]
    if not order or len(fertile) != len(tokens) or any(tile.number for tile in tiles):
        return []
    dealt = dict(zip(fertile, tokens))
    numbers = [dealt.get(tile, 0) for tile in range(len(tiles))]
    return [] if _touching_reds(game, numbers) else numbers


def _touching_reds(game: Table, numbers: list[int]) -> list[int]:
    pairs = (tiles for tiles in game.island.tiles_along if len(tiles) == 2)
    return [tile for pair in pairs if all(numbers[t] in (6, 8) for t in pair) for tile in pair]


def _shuffled_numbers(game: Table) -> list[int]:
    """CAT-07. On a large island a whole reshuffle would never succeed, so offenders swap."""
    dice, numbers = game.state.dice, [tile.number for tile in game.board.tiles]
    free = [
        t for t, number in enumerate(numbers) if not number and game.state.terrains[t] != "desert"
    ]
    for tile, token in zip(dice.shuffled(free), cycle(_TOKENS)):
        numbers[tile] = token
    for _ in range(_SHUFFLES + 2 * len(free)):
        offenders = [tile for tile in _touching_reds(game, numbers) if tile in free]
        if not offenders:
            break
        a, b = dice.pick(offenders), dice.pick(free)
        numbers[a], numbers[b] = numbers[b], numbers[a]
    return numbers
