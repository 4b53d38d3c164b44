"""Dealing the terrain, numbers and harbours (CAT-01, CAT-05 to CAT-11)."""

from collections import Counter
from itertools import cycle, islice

from game.boards.data import RESOURCES
from game.cattan import box
from game.cattan.box import ANY, BRICK, GRAIN, KINDS, LUMBER, ORE, RED_NUMBERS, WOOL
from game.cattan.position import Position
from game.cattan.state import NOWHERE
from game.cattan.targets import Tile
from game.core.data import NOBODY

# By the lengths of the rows: the tiles along the spiral, and the numbers dealt to them.
_SPIRALS = {
    (3, 4, 5, 4, 3): (
        "A1 B1 C1 D1 E1 E2 E3 D4 C5 B4 A3 A2 B2 C2 D2 D3 C4 B3 C3",
        "5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11",
    ),
    (3, 4, 5, 6, 5, 4, 3): (
        "A1 B1 C1 D1 E1 F1 G1 G2 G3 F4 E5 D6 C5 B4 A3 A2 B2 C2 D2 E2 F2 F3 E4 D5 C4 B3 C3 D3 E3 D4",
        "2 5 4 6 3 9 8 11 11 10 6 3 8 4 8 10 11 12 10 5 4 9 5 9 12 3 2 6",
    ),
}
# The first 19 of this cycle are the small box's terrain, and the first 30 the large one's.
_FIVE = ["forest", "pasture", "fields", "hills", "mountains"]
_TERRAINS = [*_FIVE * 3, "desert", *_FIVE, *_FIVE, *_FIVE[:3], "desert"]
_TOKENS = (5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11)
_HARBOURS = (ANY, LUMBER, BRICK, ANY, WOOL, GRAIN, ANY, ORE, ANY, ANY, WOOL)
_SHUFFLES = 200
TRADES = (*RESOURCES, "any")  # a map's word for each kind of harbour


def lay_out(game: Position) -> None:
    state, board, players = game.state, game.board, len(game.seats)
    state.bank = [box.bank_stock(players) for _ in KINDS]
    state.deck = box.full_deck(players)
    state.owners, state.sizes = [NOBODY] * len(board.corners), [0] * len(board.corners)
    state.roads, state.totals = [NOBODY] * len(board.edges), [0] * len(box.PIPS)
    state.terrains = _terrains(game)
    state.harbours = _harbours(game)
    state.numbers = _spiral(game) or _shuffled_numbers(game)
    deserts = [tile for tile, terrain in enumerate(state.terrains) if terrain == "desert"]
    state.robber = state.dice.pick(deserts) if deserts else NOWHERE


def _terrains(game: Position) -> list[str]:
    dice, tiles, terrains = game.state.dice, game.board.tiles, []
    blanks = sum(tile.terrain == "random" and not tile.number for tile in tiles)
    stack = dice.shuffled(list(islice(cycle(_TERRAINS), blanks)))
    for tile in tiles:
        if tile.terrain != "random":
            terrains.append(tile.terrain)
        elif tile.number:
            terrains.append(dice.pick(_FIVE))  # a number cannot lie on a desert
        else:
            terrains.append(stack.pop())
    return terrains


def _harbours(game: Position) -> list[int]:
    trades = [harbour.trade for harbour in game.board.harbours]
    stack = game.state.dice.shuffled(list(islice(cycle(_HARBOURS), trades.count("random"))))
    return [stack.pop() if trade == "random" else TRADES.index(trade) for trade in trades]


def _spiral(game: Position) -> list[int]:
    """CAT-06, on a board of one of the two printed shapes; otherwise nothing."""
    tiles = game.board.tiles
    rows = tuple(Counter(tile.id[0] for tile in tiles).values())
    if rows not in _SPIRALS or any(tile.number for tile in tiles):
        return []
    order, tokens = map(str.split, _SPIRALS[rows])
    path = [game.island.places.get(id_, Tile(0)).index for id_ in order]
    fertile = [tile for tile in path if game.state.terrains[tile] != "desert"]
    if len(fertile) != len(tokens):
        return []
    dealt = dict(zip(fertile, map(int, tokens)))
    numbers = [dealt.get(tile, 0) for tile in range(len(tiles))]
    return [] if _touching_reds(game, numbers) else numbers


def _touching_reds(game: Position, numbers: list[int]) -> list[int]:
    pairs = (tiles for tiles in game.island.tiles_along if len(tiles) == 2)
    return [tile for pair in pairs if all(numbers[t] in RED_NUMBERS for t in pair) for tile in pair]


def _shuffled_numbers(game: Position) -> list[int]:
    """CAT-07. On a large island a whole reshuffle would never succeed, so offenders swap."""
    dice, numbers = game.state.dice, [tile.number for tile in game.board.tiles]
    free = [
        t for t, number in enumerate(numbers) if not number and game.state.terrains[t] != "desert"
    ]
    placed = list(filter(None, numbers))
    tokens = list(islice(cycle(_TOKENS), len(free) + len(placed)))
    for number in placed:
        if number in tokens:
            tokens.remove(number)
    for tile, token in zip(dice.shuffled(free), tokens):
        numbers[tile] = token
    for _ in range(_SHUFFLES + 2 * len(free)):
        offenders = [tile for tile in _touching_reds(game, numbers) if tile in free]
        if not offenders:
            break
        a, b = dice.pick(offenders), dice.pick(free)
        numbers[a], numbers[b] = numbers[b], numbers[a]
    return numbers
