"""What the log says when a seat changes hands or names."""

from msgspec import structs

from game.core.events import Reseated
from game.core.game import AnyGame
from game.core.seating import HUMAN, Seating
from game.core.setup import Setup


def named(setup: Setup, seating: Seating) -> Setup:
    """`setup` is the game as it began."""
    if not seating.names:
        return setup
    seats = [structs.replace(seat, name=name) for seat, name in zip(setup.seats, seating.names)]
    return structs.replace(setup, seats=tuple(seats))


def change_seats(game: AnyGame, setup: Setup, before: Seating, after: Seating) -> None:
    """Gives the game its new names, and tells the table of each change."""
    if (before.players, before.names) == (after.players, after.names):
        return
    old_names = [game.name(seat) for seat in game.seats]
    game.setup = named(setup, after)
    for seat, old_name in enumerate(old_names):
        event = Reseated(seat, after.players[seat], before.players[seat], game.name(seat))
        if event.player != event.was or event.name != old_name:
            game.emit(event, _line(event, old_name))


def _line(event: Reseated, old_name: str) -> str:
    is_renamed = event.name != old_name
    if event.player == event.was == HUMAN:
        return f"The seat of {old_name} passes to {event.name}."
    if event.player == event.was:
        return f"The bot {old_name} is now called {event.name}."
    if event.player == HUMAN and is_renamed:
        return f"{event.name} takes over the seat of {old_name} from a bot."
    if event.player == HUMAN:
        return f"A person takes over the seat of {old_name} from a bot."
    bot = f"{'An' if event.player[0] in 'aeiou' else 'A'} {event.player} bot"
    ending = f", as {event.name}." if is_renamed else "."
    return f"{bot} takes over the seat of {old_name}{ending}"
