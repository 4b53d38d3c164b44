"""Which events are played as one beat, and which part of its time each of them has.

No beat reaches across a chance to react, or its length might show whether a rival was asked.
"""

from collections.abc import Sequence

from game.core.events import Event, Rolled
from game.fate import events
from game.fate.position import Position
from game.fate.state import Rule
from game.fate.targets import CASTING, Zone
from game.ui.table.beat import Beat
from game.ui.table.effects import span

_AFTERMATH = 0.74  # the share of a result's time at which the stage gives way to the table
_PLAYING, _TRAVELLING, _ARRIVING = (0, 0.4), (0.1, 0.7), (0.52, 1)  # the parts of a Move
_TIDYING = 0.55
_ALIKE = (events.GodChosen, events.DieTurned, events.SignGained, events.ArtifactTurned)
_OF_MONSTERS = (Zone.MONSTER, Zone.MONSTER_RESERVE, Zone.OFFER)
_BRIEF = (events.Shifted, events.FigureMoved, events.CardMoved, events.FlagsChanged)


def joins(earlier: Sequence[Event], event: Event) -> bool:
    first, is_next = earlier[0], len(earlier) == 1
    if _is_cursing(first) or _is_cursing(event):
        return _is_cursing(first) and _is_cursing(event)
    if any(isinstance(each, events.FatePieceMoved) for each in earlier):
        return isinstance(event, events.Shifted) and not event.why
    if _is_tidying(event):
        return isinstance(first, _BRIEF)
    match first:
        case events.SpellCast() | events.CurseStruck():
            return is_next
        case events.ArtifactUsed():
            return is_next and isinstance(event, events.ArtifactTurned)
        case events.CardMoved():
            return _follows_card(first, event)
        case Rolled():
            return is_next and isinstance(event, events.DiceLaid) and bool(event.faces)
        case events.DiceLaid():
            return _is_result(earlier, event)
    return isinstance(first, _ALIKE) and type(event) is type(first)


def _is_cursing(event: Event) -> bool:
    if isinstance(event, events.CardMoved):
        return event.to.zone is Zone.CURSES
    return isinstance(event, events.Cursed)


def _is_tidying(event: Event) -> bool:
    """A Spell that has done its work is discarded."""
    return isinstance(event, events.CardMoved) and event.source == CASTING


def _follows_card(first: events.CardMoved, event: Event) -> bool:
    """A card that goes to a Column begins a Move."""
    if first.to.zone is Zone.COLUMN:
        return isinstance(event, events.CardMoved | events.FatePieceMoved)
    if not isinstance(event, events.CardMoved):
        return False
    if first.to.zone in _OF_MONSTERS:
        return event.to.zone in _OF_MONSTERS
    return event.to.zone is first.to.zone is Zone.HAND and event.why == first.why


def _is_result(earlier: Sequence[Event], event: Event) -> bool:
    """Of the dice that the first of these has taken up."""
    if isinstance(event, events.Shifted):
        return len(earlier) == 1 or event.why == Rule.RAID
    if isinstance(event, events.Advanced):
        return not any(isinstance(each, events.Advanced) for each in earlier)
    return isinstance(event, events.SignGained)


def own_share(beat: Beat[Position], event: Event) -> float | None:
    """None while another play of the beat shows this event."""
    first, share = beat.reports[0].event, beat.share
    if _is_cursing(event):
        return share if isinstance(event, events.Cursed) else None
    if beat.all(events.FatePieceMoved):
        if isinstance(event, events.CardMoved):
            return span(share, *_PLAYING)
        return span(share, *(_ARRIVING if isinstance(event, events.Shifted) else _TRAVELLING))
    if isinstance(first, events.DiceLaid) and beat.all(events.Shifted):
        if event is first:
            return span(share, 0, _AFTERMATH) if share < _AFTERMATH else None
        return span(share, _AFTERMATH, 1) if share >= _AFTERMATH else None
    if isinstance(first, events.Invoked | Rolled) and event is not first:
        return None
    if _is_tidying(event) and event is not first:
        return span(share, _TIDYING, 1) if share > _TIDYING else None
    return share
