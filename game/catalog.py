"""The games, and how a wish for a table becomes a checked Setup with its board."""

import os
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import structs

from game.boards.data import AnyBoard
from game.boards.loading import game_of
from game.cattan.game import Cattan
from game.core.dice import Dice, derive
from game.core.errors import SetupError, unknown
from game.core.game import AnyGame
from game.core.seating import HUMAN, SeatWish, check_player
from game.core.setup import TABLE_SETTINGS, Seat, Setup, complete
from game.fate.game import Fate
from game.maps import load_board
from game.paths import MAPS, home
from game.wars.game import Wars

GAMES: dict[str, type[AnyGame]] = {game.id: game for game in (Wars, Cattan, Fate)}
_DRAWS = 200  # of factions, before a table is taken to be impossible


def rules_of(game: str) -> type[AnyGame]:
    if game not in GAMES:
        raise SetupError(unknown("game", game, GAMES))
    return GAMES[game]


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


def seats_for(
    players: int | None, levels: Sequence[str] = (), factions: Sequence[str] = ()
) -> tuple[SeatWish, ...]:
    """One level fills every seat. With no count, the longer list gives it."""
    if players is None:
        players = max(len(levels), len(factions)) if len(levels) > 1 or len(factions) > 1 else 4
    if not 0 < players < 100:
        raise SetupError(f"No game here seats {players} players.")
    levels = list(levels or [HUMAN])
    levels *= players if len(levels) == 1 else 1
    if len(levels) != players:
        raise SetupError(f"{len(levels)} seats are listed for {players} players.")
    if len(factions) > players:
        raise SetupError(f"{len(factions)} factions are listed for {players} players.")
    wishes = [*factions, *[""] * players]
    return tuple(SeatWish(player=level, faction=wish) for level, wish in zip(levels, wishes))


def find_map(name: Path) -> Path:
    """A path as it is given, or else a shipped or user map of that name."""
    places = [folder / f"{name}{end}" for folder in (MAPS, home() / "maps") for end in ("", ".tmx")]
    return next((path for path in (name, *places) if os.path.isfile(path)), name)


def prepare(
    game: str,
    seats: Sequence[SeatWish],
    seed: int | None,
    options: Mapping[str, object],
    map_file: Path | None,
) -> tuple[Setup, AnyBoard]:
    rules, players = rules_of(game), len(seats)
    if players not in rules.players:
        span = f"{rules.players[0]} to {rules.players[-1]}"
        raise SetupError(f"{rules.title} is for {span} players, not {players}.")
    _check_seats(rules, seats)
    checked = complete(options, (*rules.settings, *TABLE_SETTINGS))
    board = load_board(find_map(map_file or Path(rules.default_map(players))))
    if game_of(board) != game:
        raise SetupError(f"{board.file} is a map for {game_of(board)}, not for {game}.")
    if not board.fits(players):
        span = " to ".join(map(str, dict.fromkeys(board.players)))
        raise SetupError(f"{board.file} is for {span} players, not {players}.")
    board = rules.equip(board)
    typed = seed is not None
    if seed is not None and not 0 <= seed < 1 << 63:
        raise SetupError(f"The seed must be a whole number from 0 to {(1 << 63) - 1}.")
    taken = tuple(Seat(wish.name, wish.faction) for wish in seats)
    setup = Setup(game, taken, fresh_seed() if seed is None else seed, checked, typed)
    return _draw_factions(rules, setup, board), board


def start(
    game: str,
    seats: Sequence[SeatWish],
    seed: int | None,
    options: Mapping[str, object],
    map_file: Path | None = None,
) -> AnyGame:
    return rules_of(game).new(*prepare(game, seats, seed, options, map_file))


def _check_seats(rules: type[AnyGame], seats: Sequence[SeatWish]) -> None:
    chosen = [seat.faction for seat in seats if seat.faction]
    for seat in seats:
        check_player(seat.player)
    for faction in chosen:
        if not rules.factions:
            raise SetupError(f"{rules.title} has no factions.")
        if faction not in rules.factions:
            raise SetupError(unknown("faction", faction, rules.factions))
        if chosen.count(faction) > 1:
            raise SetupError(f"Only one seat can play {rules.factions[faction]}.")


def _draw_factions(rules: type[AnyGame], setup: Setup, board: AnyBoard) -> Setup:
    rules.check(setup, board)
    if not rules.factions or not rules.draws_factions:
        return setup
    dice = Dice(derive(setup.seed, 1))
    spare = [id_ for id_ in rules.factions if all(seat.faction != id_ for seat in setup.seats)]
    if len(rules.factions) < len(setup.seats):
        raise SetupError(f"{rules.title} has too few factions for {len(setup.seats)} players.")
    for _ in range(_DRAWS):
        deck = dice.shuffled(spare)
        seats = tuple(structs.replace(s, faction=s.faction or deck.pop()) for s in setup.seats)
        drawn = structs.replace(setup, seats=seats)
        try:
            rules.check(drawn, board)
        except SetupError:
            continue
        return drawn
    raise SetupError("No factions fit the free seats at this table.")
