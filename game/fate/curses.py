"""Curses fire (FATE-63 to FATE-65)."""

from collections.abc import Iterable

from game.core.decisions import Flow
from game.fate.effects import react, resolve
from game.fate.state import LODGE, OTHER_WORLDS, Card
from game.fate.table import Table
from game.fate.use import Trigger, Use


def spring(
    game: Table,
    event: str,
    eligible: list[Card],
    facts: Iterable[str] = (),
    used: Card | None = None,
) -> Flow[None]:
    """`eligible` are the Curses that were on the active cult before the step began."""
    seat = game.state.active
    cult, true = game[seat], {"always", *facts}
    designs = {card: game.box.curses[card.face] for card in cult.curses if card in eligible}
    game.revealed |= bool(designs)  # that none strikes tells something too
    for card in [
        c for c, design in designs.items() if design.event == event and design.condition in true
    ]:
        if card not in cult.curses:
            continue
        design, trigger = designs[card], Trigger()
        cult.curses.remove(card)
        game.state.curses.append(card)
        game.tell(
            "card",
            f"A Curse strikes {game.name(seat)}: {design.name}.",
            about=design.name,
            hits=(seat,),
        )
        yield from react(game, [seat], ("curse",), f"{design.name} strikes", trigger)
        if not trigger.cancelled:
            yield from resolve(Use(game, seat, design.name, used=used), design.effects)


def position_facts(game: Table, seat: int) -> list[str]:
    cult = game[seat]
    facts = {
        "lodge-nearly-empty": cult.cultists[LODGE + seat] <= 1,
        "leading": all(cult.summon > game[rival].summon for rival in game.rivals(seat)),
        "crowded-threshold": cult.cultists[OTHER_WORLDS] >= 4,
    }
    return [fact for fact, holds in facts.items() if holds]
