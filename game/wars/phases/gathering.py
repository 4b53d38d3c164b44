"""Gather Power and Determine First Player (CW-46 to CW-51)."""

from game.core.decisions import Flow
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import pick, pick_seat
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, NOBODY, POOL, PRISON
from game.wars.phases.books import checkpoint
from game.wars.phases.reactions import react


def income(game: Table, seat: int) -> list[tuple[int, str]]:
    """What this seat would gather now, term by term."""
    cultists = sum(u.kind.type == CULTIST and not u.dormant for u in game.in_play(seat))
    gates, abandoned = len(game.gates_of(seat)), len(game.gates_of(NOBODY))
    captives = [unit for unit in game.at(PRISON) if unit.captor == seat]
    terms = [
        (cultists, count(cultists, "Cultist")),
        (2 * gates, f"{count(gates, 'Gate')} × 2"),
        (abandoned, count(abandoned, "abandoned Gate")),
        (sum(windows.CAPTIVE_WORTH.all(game, 1, unit) for unit in captives), "captives"),
        (game[seat].power * game[seat].resting, "kept"),
        *windows.INCOME.all(game, seat),
    ]
    return [term for term in terms if term[0]]


def spell_out(terms: list[tuple[int, str]]) -> str:
    parts = [what if what[0].isdigit() else f"{power} {what}" for power, what in terms]
    return f"{sum(power for power, _ in terms)} Power" + (f": {' + '.join(parts)}" if parts else "")


def gather(game: Table) -> Flow[None]:
    game.tell("phase", "Gather Power")
    for seat, terms in enumerate([income(game, seat) for seat in game.seats]):
        game[seat].power = sum(power for power, _ in terms)
        game[seat].resting = False
        game.tell("income", f"{game.name(seat)} gathers {spell_out(terms)}.", seat)
    for unit in game.at(PRISON)[:]:
        unit.captor = NOBODY
        game.put(unit, POOL)
    highest = max(player.power for player in game.state.players)
    if highest == 0:
        raise game.end((), "no-power", "No faction has any Power left, so nobody wins.")
    for seat in game.seats:
        game.gain_power(seat, max(0, (highest + 1) // 2 - game[seat].power), "half the highest")
    yield from windows.GATHERED.all(game)
    yield from checkpoint(game)
    yield from react(game, "gather")
    highest = max(player.power for player in game.state.players)
    tied = [seat for seat in game.seats if game[seat].power == highest]
    prompt = "settle the tie: who is First Player?"
    yield from lead(game, (yield from pick_seat(game, game.state.first, "first", prompt, tied)))
    game.state.phase = "doom"


def lead(game: Table, seat: int) -> Flow[None]:
    """Make this seat the First Player, who picks the direction of play."""
    state = game.state
    state.first = seat
    game.tell("news", f"{game.name(seat)} is First Player.", seat)
    yield from windows.FIRST_PLAYER.all(game)
    yield from checkpoint(game)
    ways = {f"{game.name((seat + way) % len(game.seats))} next": way for way in (-1, 1)}
    state.direction = yield from pick(seat, "direction", "which way does play go round?", ways)
