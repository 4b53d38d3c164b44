"""Abilities are named as they act, over their owner's army, and point at whom they concern."""

from collections.abc import Sequence

from game.core.data import NOBODY
from game.core.events import Event, Noted
from game.ui.table import effects
from game.ui.table.beat import Beat
from game.ui.table.effects import presence, span
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.wars.battle.layout import Frame
from game.ui.wars.figures import who_of
from game.wars.model import events
from game.wars.model.sheets import Ability
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.phases.battle import BATTLE

_OF_A_UNIT = (
    events.JoinedBattle,
    events.LeftBattle,
    events.Idled,
    events.FateSet,
    events.Moved,
    events.Placed,
    events.Removed,
)
_NAMED = (*_OF_A_UNIT, events.Acted, Noted, events.DiceThrown, events.SignsDrawn, events.Gained)


def is_told_by_a_card(others: Sequence[Event], event: Event) -> bool:
    """The remark that a spellbook is gained adds nothing to the sight of it."""
    return isinstance(event, Noted) and any(
        isinstance(other, events.CardGained) and other.card == event.why for other in others
    )


def abilities_in(beat: Beat[Table]) -> dict[str, list[Event]]:
    """The events of each, by its id. The table's own rules have no owner, and are left out."""
    found: dict[str, list[Event]] = {}
    for event in beat.events:
        if is_told_by_a_card(beat.events, event):
            continue
        if isinstance(event, _NAMED) and event.why not in ("", BATTLE.id):
            found.setdefault(event.why, []).append(event)
    return {why: told for why, told in found.items() if owner_of(beat.before, told) != NOBODY}


def owner_of(view: Table, told: Sequence[Event]) -> int:
    """Its first event may be its victim's."""
    term, seats = TERMS[told[0].why], [told[0].seat, *view.seats]
    holders = (
        s for s in seats if s != NOBODY and isinstance(term, Ability) and term.holds(view, s)
    )
    return next(holders, told[0].seat)


def draw_names(ui: Canvas, beat: Beat[Table], frame: Frame) -> None:
    view, field = beat.before, frame.layout.field
    first = len(beat.all(events.BattleEnded))  # the result has the top line
    for line, (why, told) in enumerate(abilities_in(beat).items(), first):
        seat = owner_of(view, told)
        who = who_of(view, seat)
        army = frame.now.army(seat)
        at = field.centerx - (0.14 * field.w * army.facing if army else 0), field.y + 36 + 60 * line
        growth = effects.settling(span(beat.share, 0, 0.3))
        for unit in _concerned(told):
            if unit in frame.places:
                effects.arrow(ui, at, frame.places[unit].point(0.7), who.colour, growth)
        opacity = presence(beat.share, 0.08)
        effects.caption(ui, TERMS[why].name, at, who, opacity, theme.HEADING, field)


def _concerned(told: Sequence[Event]) -> set[int]:
    units = {event.unit for event in told if isinstance(event, _OF_A_UNIT)}
    moves = (event.move for event in told if isinstance(event, events.Acted))
    return units.union(move.unit for move in moves if move.unit is not None)
