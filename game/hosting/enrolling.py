"""Which finished games enter the record, and as whose."""

import secrets
import time
from collections import Counter

from msgspec import structs

from game.core.events import Ending
from game.core.history import Answer
from game.core.match import Match
from game.core.seating import HUMAN, Seating
from game.storage.record import Entry, Player, RecordError, enter


def give_id(match: Match) -> None:
    """Or two games with one typed seed would be taken for the same."""
    fresh = match.setup.id or secrets.token_hex(16)
    match.setup = structs.replace(match.setup, id=fresh)
    match.game.setup = structs.replace(match.game.setup, id=fresh)


def main_players(match: Match) -> list[tuple[str, str]]:
    """By seat, the player and the name that made most of its decisions.

    So whoever leaves early keeps the result, and nobody gains one by sitting down at the end.
    """
    seats, first = match.game.setup.seats, [seat.name for seat in match.setup.seats]
    decisions, seating = [Counter[tuple[str, str]]() for _ in seats], match.seating
    for entry in match.history:
        if isinstance(entry, Seating):
            seating = entry
        elif isinstance(entry, Answer) and not entry.standing:
            # A person may have typed a name only later.
            name = (seating.names or first)[entry.seat] or seats[entry.seat].name
            decisions[entry.seat][seating.players[entry.seat], name] += 1
    return [
        max(made, key=made.__getitem__, default=(player, seat.name))
        for made, player, seat in zip(decisions, seating.players, seats)
    ]


def why_left_out(match: Match) -> str:
    """Of a finished game. Empty if it is for the record."""
    assert match.outcome
    if match.setup.practice:
        return "a position, or a finished game rewound"
    if all(player != HUMAN for player, _ in main_players(match)):
        return "bots played it"
    if match.outcome.ending is Ending.STOPPED and match.game.rounds == 1:
        return "it was stopped in its first round"
    return ""


def entry_of(match: Match) -> Entry:
    game, outcome = match.game, match.outcome
    assert outcome
    seats = tuple(
        Player(
            name,
            player,
            game.faction_id(seat),
            sum(points.values()),
            seat in outcome.winners,
        )
        for seat, (player, name), points in zip(game.seats, main_players(match), game.scores())
    )
    return Entry(
        match.setup.identity, game.id, int(time.time()), outcome.ending, game.rounds, seats
    )


class Enrolment:
    """Watches a game that is kept, and enters it when it ends."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.trouble = ""  # why the last try failed
        self._is_due = match.outcome is None  # a save that was finished already is only looked at

    def catch_up(self) -> None:
        if not self._is_due or self.match.outcome is None:
            return
        try:
            if not why_left_out(self.match):
                enter(entry_of(self.match))
        except RecordError as error:
            self.trouble = str(error)
        else:
            self._is_due, self.trouble = False, ""
