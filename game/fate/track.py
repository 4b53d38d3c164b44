"""The Summon Track, Elder Signs, the Curses that they bring, and both endings."""

from game.core.events import Ending
from game.core.game import GameOver
from game.core.words import listed
from game.fate import events, totals
from game.fate.state import MOST_CURSES, MOST_SIGNS, RING, UNSEEN
from game.fate.table import Table
from game.fate.targets import CURSE_DECK, Pile, Zone

CURSING_SIGNS = (4, 8)


def advance(game: Table, seat: int, n: int, why: str) -> None:
    """FATE-58, FATE-71."""
    if not n:
        return
    cult = game[seat]
    cult.summon += n
    if seat == game.state.active:
        game.state.turn.advanced += n
    game.changed(events.Advanced(seat, why, hits=(seat,), by=n, to=cult.summon))
    if cult.summon >= game.goal:
        text = f"The cult of {game.name(seat)} Summons its god, and wins."
        if game.typed_name(seat):
            text = f"{game.name(seat)} Summons their god, and wins."
        raise _end(game, (seat,), Ending.SUMMONED, text)
    if game.is_sealed(seat, cult.summon):
        curse(game, seat, why)


def regress(game: Table, seat: int, n: int, why: str) -> None:
    cult = game[seat]
    n = min(n, cult.summon)
    cult.summon -= n
    game.changes += n
    game.emit(events.Regressed(seat, n, cult.summon, why))


def seal(game: Table, seat: int, n: int, why: str) -> None:
    """FATE-59, FATE-79."""
    cult = game[seat]
    for _ in range(n):
        cult.signs += 1
        game.changed(events.SignGained(seat, cult.signs))
        if cult.signs == MOST_SIGNS:
            raise _seal_away(game, seat)
        if cult.signs in CURSING_SIGNS:
            victims = [seat] if game.is_solo else game.rivals(seat)
            for victim in victims:
                curse(game, victim, why)


def unseal(game: Table, seat: int, n: int, why: str) -> None:
    cult = game[seat]
    n = min(n, cult.signs)
    cult.signs -= n
    game.changes += n
    game.emit(events.SignsRemoved(seat, cult.signs, why))


def curse(game: Table, victim: int, why: str) -> None:
    """FATE-61, FATE-62."""
    state = game.state
    if len(game[victim].curses) >= MOST_CURSES or not state.curses:
        return
    card, holder = state.curses[0], game.holder(victim)
    game.move_card(card, CURSE_DECK, Pile(Zone.CURSES, victim), why)
    game.count(totals.CURSES, victim)
    game.revealed = True
    public = events.Cursed(state.active, victim, UNSEEN)
    game.emit_secret(public, events.Cursed(state.active, victim, card.face), holder)


def record_scores(game: Table) -> None:
    game.state.graph.append([game[seat].summon for seat in game.seats])


def freedom(game: Table, seat: int) -> tuple[int, int, int]:
    """FATE-72, FATE-73: what counts once a god is sealed away. More is better."""
    cult = game[seat]
    return -cult.signs, cult.summon, sum(cult.cultists[place] for place in RING)


def _seal_away(game: Table, loser: int) -> GameOver:
    ranks = {seat: freedom(game, seat) for seat in game.seats if seat != loser}
    winners = tuple(seat for seat in ranks if ranks[seat] == max(ranks.values()))
    god = f"{game.name(loser)}'s god" if game.typed_name(loser) else game.name(loser)
    text = f"Ten Elder Signs seal {god} away."
    if winners:
        text += f" Least sealed, and so victorious: {listed(map(game.name, winners))}."
    return _end(game, winners, Ending.SEALED, text)


def _end(game: Table, winners: tuple[int, ...], ending: Ending, text: str) -> GameOver:
    record_scores(game)
    return game.end(winners, ending, text)
