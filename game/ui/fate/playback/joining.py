"""Which events are played as one beat.

No beat reaches across a chance to react, or its length might show whether a rival was asked.
"""

from collections.abc import Sequence

from game.core.events import Event, Rolled, TurnBegan
from game.fate import events
from game.fate.state import Rule
from game.fate.targets import Zone


def is_cursing(event: Event) -> bool:
    if isinstance(event, events.CardMoved):
        return event.to.zone is Zone.CURSES
    return isinstance(event, events.Cursed)


def joins(earlier: Sequence[Event], event: Event) -> bool:
    first, is_next = earlier[0], len(earlier) == 1
    if is_cursing(first) or is_cursing(event):
        return is_cursing(first) and is_cursing(event)
    match first:
        case TurnBegan():
            return isinstance(event, events.ArtifactTurned)
        case events.SpellCast() | events.CurseStruck():
            return is_next
        case events.ArtifactUsed():
            return is_next and isinstance(event, events.ArtifactTurned)
        case events.InvestigatorAdded():
            return is_next and isinstance(event, events.Shifted) and not event.why
        case events.CardMoved(why=why):
            return isinstance(event, events.CardMoved) and event.why in (why, "")
        case Rolled():
            return is_next and isinstance(event, events.DiceLaid) and bool(event.faces)
        case events.DiceLaid():
            return _is_result(earlier, event)
        case (
            events.GodChosen() | events.DieTurned() | events.SignGained() | events.ArtifactTurned()
        ):
            return type(event) is type(first)
    return False


def _is_result(earlier: Sequence[Event], event: Event) -> bool:
    """Of the dice that the first of these has taken up."""
    if isinstance(event, events.Shifted):
        return len(earlier) == 1 or event.why == Rule.RAID
    if isinstance(event, events.Advanced):
        return not any(isinstance(each, events.Advanced) for each in earlier)
    return isinstance(event, events.SignGained)
