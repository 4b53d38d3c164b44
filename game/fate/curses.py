"""Curses fire (FATE-63 to FATE-65)."""

from collections.abc import Iterable

from game.core.questions import Flow
from game.fate import events
from game.fate.cards import CurseEvent
from game.fate.casting import react
from game.fate.resolving import resolve
from game.fate.state import LODGE, OTHER_WORLDS, Card
from game.fate.table import Table
from game.fate.targets import CURSE_DECK, Pile, Zone
from game.fate.use import Trigger, Use


def spring(
    game: Table,
    event: CurseEvent,
    eligible: list[Card],
    conditions_met: Iterable[str] = (),
    used: Card | None = None,
) -> Flow[None]:
    """`eligible` are the Curses that were on the active cult before the step began."""
    seat = game.state.active
    cult, met = game[seat], {"always", *conditions_met}
    waiting = [card for card in cult.curses if card in eligible]
    for card in waiting:
        game.revealed = True  # that it does not strike tells something too
        design = game.box.curses[card.face]  # only now, since a fork may have dealt it afresh
        if design.event != event or design.condition not in met or card not in cult.curses:
            continue
        game.emit(events.CurseStruck(seat, design.id))
        game.move_card(card, Pile(Zone.CURSES, seat), CURSE_DECK, design.id)
        trigger = Trigger()
        yield from react(game, [seat], "curse", f"{design.name} strikes", design.id, trigger)
        if not trigger.cancelled:
            yield from resolve(Use(game, seat, design.id, used=used), design.effects)


def conditions_at_the_end(game: Table, seat: int) -> list[str]:
    """Those that the position meets as a turn ends."""
    cult = game[seat]
    conditions = {
        "lodge-nearly-empty": cult.cultists[LODGE + seat] <= 1,
        "leading": all(cult.summon > game[rival].summon for rival in game.rivals(seat)),
        "crowded-threshold": cult.cultists[OTHER_WORLDS] >= 4,
    }
    return [condition for condition, is_met in conditions.items() if is_met]
