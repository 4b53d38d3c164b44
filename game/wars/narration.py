"""The lines of the log. An event that has none is covered by another's, or by a rule's remark."""

from collections.abc import Iterable

from game.core.data import NOBODY
from game.core.events import Ending, Event, Rolled, TurnBegan
from game.core.words import count, listed, tallied
from game.wars.abilities.sources import faction_of
from game.wars.model import events
from game.wars.model.battles import KILL, PAIN
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END, DoomSource, Phase
from game.wars.model.table import Table
from game.wars.model.terms import NO_RULE, TERMS
from game.wars.model.units import KINDS, PRISON
from game.wars.wording import DOOM_SOURCES, act_label, phase_name, spell_out


def narrate(game: Table, event: Event) -> str:
    who = "" if event.seat == NOBODY else game.name(event.seat)
    return (
        _of_play(game, event, who) or _of_pieces(game, event, who) or _of_sheets(game, event, who)
    )


def _of_play(game: Table, event: Event, who: str) -> str:
    match event:
        case events.PhaseOpened(phase=Phase.ACTION):
            return f"Round {event.round}: {phase_name(game, event.phase)}"
        case events.PhaseOpened():
            return phase_name(game, event.phase)
        case events.DoomTurnBegan():
            return f"{game.whose(event.seat)} Doom turn"
        case TurnBegan():
            return f"{game.whose(event.seat)} turn"
        case events.BecameFirst():
            return f"{who} is First Player."
        case events.EndTriggered(ending=Ending.DOOM):
            return f"{who} has reached {DOOM_TO_END} Doom: the end is near."
        case events.EndTriggered():
            return "The Ritual marker has reached Instant Death: the end is near."
        case events.Acted(quiet=False):
            text = f"{who}: {act_label(game, event.seat, event.move)}"
            return f"{text}, for {event.move.cost} Power." if event.move.cost else f"{text}."
        case events.SideRolled():
            side = KINDS[event.wild].name if event.wild else who
            if not (event.faces or event.kills or event.pains):
                return f"{side} has no dice to roll."
            return f"{side} rolls {count(len(event.faces), 'die', 'dice')}: {_score(event)}."
        case events.BattleDiceRolled():
            return f"{TERMS[event.why].name}: {_score(event)}."
        case Rolled():
            return f"{TERMS[event.why].name}: the die shows {event.faces[0]}."
    return ""


def _of_pieces(game: Table, event: Event, who: str) -> str:
    match event:
        case events.Started():
            return f"{who} starts in {game.where(event.place)}."
        case events.Marched():
            return f"{who} moves {_routes(game, event.legs)}, for {event.power} Power."
        case events.Awakened():
            return f"{KINDS[event.kind].name} awakens in {game.where(event.place)}."
        case events.GateTaken():
            unit = game.owned(event.seat, KINDS[event.kind].name)
            return f"{unit} takes the Gate in {game.where(event.place)}."
        case events.Retreated():
            unit = game.owned(event.seat, KINDS[event.kind].name)
            return f"{unit} retreats to {game.where(event.place)}."
        case events.Removed() if event.to == PRISON:
            return f"{game.owned(event.owner, KINDS[event.kind].name)} is Captured."
        case events.Removed() if event.fate:
            unit = game.owned(event.owner, KINDS[event.kind].name)
            verb = "Killed" if event.fate is KILL else "Eliminated"
            return f"{unit} is {verb} in {game.where(event.origin)}."
    return ""


def _of_sheets(game: Table, event: Event, who: str) -> str:
    match event:
        case events.Gained():
            verb = "gains" if event.amount > 0 else "loses"
            return f"{who} {verb} {abs(event.amount)} {event.what.word} ({_reason(game, event)})."
        case events.Gathered():
            return f"{who} gathers {spell_out(event.incomes)}."
        case events.SignsDrawn():
            text = f"{who} draws {count(len(event.values), 'Elder Sign')} ({_reason(game, event)})."
            return (
                f"{text} Worth {', '.join(map(str, event.values))}." if any(event.values) else text
            )
        case events.RequirementMet():
            requirement = faction_of(game, event.seat).requirements[event.requirement]
            return f"{who} meets a requirement: {requirement.text}"
        case events.BookSwapped():
            return f"{who} swaps {TERMS[event.former].name} for {TERMS[event.book].name}."
        case events.BookTaken():
            held = f"{len(game[event.seat].books)} of {BOOKS_TO_WIN}"
            return f"{who} takes the spellbook {TERMS[event.book].name} ({held})."
    return ""


def _score(roll: events.BattleDiceRolled) -> str:
    return f"{count(roll.kills, KILL.word)} and {count(roll.pains, PAIN.word)}"


def _routes(game: Table, legs: Iterable[events.Leg]) -> str:
    routes: dict[tuple[int, int], list[str]] = {}
    for leg in legs:
        routes.setdefault((leg.origin, leg.to), []).append(KINDS[leg.kind].name)
    return listed(
        f"{tallied(units)} from {game.where(origin)} to {game.where(to)}"
        for (origin, to), units in routes.items()
    )


def _reason(game: Table, event: events.Change) -> str:
    if isinstance(event, events.Gained):
        if event.giver != NOBODY:
            return f"a gift from {game.name(event.giver)}"
        if event.source is not DoomSource.OTHER:
            return DOOM_SOURCES[event.source]
    term = TERMS.get(event.why, NO_RULE)
    return term.reason or term.name
