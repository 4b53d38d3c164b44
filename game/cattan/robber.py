"""The robber of the classic rules (CAT-50 to CAT-54)."""

from game.boards.data import RESOURCES
from game.cattan.state import KINDS, NOBODY
from game.cattan.table import Table, cards_text, single
from game.core.decisions import Decision, Flow, Option, choose

SAFE_HAND = 7
DISCARDS = [
    Option(name, f"Discard {name}", kind, at=(f"hand:{kind}",), facts=kind)
    for kind, name in enumerate(RESOURCES)
]


def discard(game: Table) -> Flow[None]:
    roller = game.state.active
    for seat in (roller, *game.rivals(roller)):
        player, gone = game[seat], [0] * 5
        if player.held <= SAFE_HAND:
            continue
        for left in range(player.held // 2, 0, -1):
            options = [DISCARDS[kind] for kind in KINDS if player.hand[kind]]
            kind = (
                yield Decision(
                    seat, f"discard half your hand: {left} more", options, "discard", private=True
                )
            ).value
            game.gain(seat, kind, -1)
            gone[kind] += 1
        if game.log is not None:
            game.tell("discard", f"{game.name(seat)} discards {cards_text(gone)}.", seat)


def move(game: Table, seat: int) -> Flow[None]:
    state = game.state
    tiles = game.island.options("Robber", "tile")
    options = [option for tile, option in enumerate(tiles) if tile != state.robber]
    *_, state.robber = yield from choose(seat, "robber", "move the robber", options)
    if game.log is not None:
        text = f"{game.name(seat)} moves the robber to {game.tile_name(state.robber)}."
        game.tell("move", text, seat, at=(f"tile:{state.robber}",))
    yield from steal(game, seat)


def steal(game: Table, seat: int) -> Flow[None]:
    state = game.state
    there = {state.owners[corner] for corner in game.board.tiles[state.robber].corners} - {
        NOBODY,
        seat,
    }
    options = [seat_option(game, rival, "Rob") for rival in sorted(there) if game[rival].held]
    if not options:
        return
    victim = yield from choose(seat, "steal", "take a card from whom?", options)
    kind = state.dice.pick([kind for kind in KINDS for _ in range(game[victim].hand[kind])])
    game.hand_over(victim, seat, single(kind))
    if game.log is not None:
        text, secret = (
            f"{game.name(seat)} takes {what} from {game.name(victim)}."
            for what in ("a card", f"1 {RESOURCES[kind]}")
        )
        game.tell("steal", text, seat, hits=(victim,), secret=secret, entitled=(seat, victim))


def seat_option(game: Table, seat: int, verb: str) -> Option:
    return Option(
        f"seat-{seat + 1}", f"{verb} {game.name(seat)} (seat {seat + 1})", seat, facts=seat
    )


def count_knight(game: Table, seat: int) -> None:
    """CAT-54; and STAR-14 to STAR-16, which differ only in the prize."""
    game[seat].knights += 1
    holder = game.state.largest_army
    if holder != seat and game[seat].knights > (2 if holder == NOBODY else game[holder].knights):
        game.state.largest_army = seat
        prize = "Largest Army" if game.classic else "High Priest"
        game.tell("news", f"{game.name(seat)} takes the {prize}.", seat, about=prize)
