"""The robber of the classic rules (CAT-50 to CAT-52)."""

from game.boards.data import RESOURCES
from game.cattan import totals
from game.cattan.box import KINDS, SAFE_HAND, single
from game.cattan.events import Discarded, Why
from game.cattan.moves import Discard, Remaining, Rob, Topic, seat_option
from game.cattan.table import Table
from game.core.data import NOBODY
from game.core.questions import Flow, Option, Question, choose

_DISCARDS = [Option(RESOURCES[kind], Discard(kind)) for kind in KINDS]


def discard(game: Table, roller: int) -> Flow[None]:
    for seat in (roller, *game.rivals(roller)):
        if game[seat].held > SAFE_HAND:
            yield from _discard_half(game, seat)


def _discard_half(game: Table, seat: int) -> Flow[None]:
    player, gone = game[seat], list[int]()
    for left in range(player.held // 2, 0, -1):
        options = [_DISCARDS[kind] for kind in KINDS if player.hand[kind]]
        prompt, context = f"discard half your hand: {left} more", Remaining(left)
        # If nobody came to the screen, the table would know that the hand is all of one kind.
        chosen = yield Question(
            seat,
            Topic.DISCARD,
            prompt,
            options,
            context=context,
            private=True,
            always_asked=not gone,
        )
        kind = _DISCARDS.index(chosen)
        game.pay(seat, single(kind), Why.DISCARD)
        gone.append(kind)
    game.count(totals.DISCARDED, seat, len(gone))
    game.emit(Discarded(seat, tuple(map(gone.count, KINDS))))


def move(game: Table, seat: int) -> Flow[None]:
    here = game.state.robber
    tiles = {option: tile for tile, option in enumerate(game.island.robber_moves) if tile != here}
    tile = yield from choose(seat, Topic.ROBBER, "move the robber", tiles)
    game.move_robber(seat, tile, Why.ROBBER)
    yield from steal(game, seat, Why.ROBBER)


def steal(game: Table, seat: int, why: Why) -> Flow[None]:
    state = game.state
    there = {state.owners[corner] for corner in game.board.tiles[state.robber].corners}
    victims = {
        seat_option(rival, Rob(rival)): rival
        for rival in sorted(there - {NOBODY, seat})
        if game[rival].held
    }
    if victims:
        victim = yield from choose(seat, Topic.RIVAL, "take a card from whom?", victims, why)
        game.take_at_random(seat, victim, why)
