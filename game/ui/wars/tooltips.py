"""The hover text of Cthulhu Wars."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb

from game.core.data import NOBODY
from game.core.words import count, tallied
from game.ui.table.presenter import heading
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Line
from game.ui.wars.armies.totals import totals_in
from game.ui.wars.cards.blocks import lost_by
from game.ui.wars.cards.faces import combat_text
from game.ui.wars.figures import colour_of
from game.wars.game import Wars
from game.wars.model.battles import KILL, PAIN, expected
from game.wars.model.pieces import PIECES
from game.wars.model.table import Table
from game.wars.model.terms import NO_RULE, TERMS
from game.wars.model.units import KINDS, Kind


def _term_lines(about: str) -> list[Line]:
    term = TERMS.get(about, NO_RULE)
    text = [Line(term.text)] if term.text else []
    if isinstance(term, Kind):
        figures = Line(f"{term.type.value}: cost {term.cost}, Combat {combat_text(term)}.")
        return [heading(term.name, icon=f"figures/{term.id}"), figures, *text]
    return [heading(term.name), *text] if text else []


def card(about: str) -> list[Line]:
    """A rule; for a Loyalty Card's figure, with all that the card does."""
    owners = [feature for feature in Wars.all_features if KINDS.get(about) in feature.common]
    abilities = [ability for feature in owners for ability in feature.abilities if ability.id]
    return _term_lines(about) + [Line(ability.summary) for ability in abilities]


def _traits(view: Table, place: int) -> str:
    area = view.areas[place]
    traits = ["Sea" if area.ocean else "Land"]
    if area.glyph:
        traits.append(f"{area.glyph} glyph")
    for each in Wars.legend.properties.values():
        traits += [each.wording.format(value) for value in each.of(area)]
    traits += [PIECES[id_].name for id_, areas in view.state.tokens.items() if place in areas]
    traits += [f"start area of {view.name(s)}" for s in view.seats if view[s].start == place]
    return ", ".join(traits) + "."


def _afflictions(view: Table, place: int) -> Iterator[str]:
    for owner in view.factions_in(place):
        if hosts := [unit for unit in view.units(owner, place) if view.commander(unit) != owner]:
            yield f"{view.name(view.commander(hosts[0]))} commands {view.describe(hosts)}."
    for unit in view.at(place):
        for id_ in lost_by(view, unit):
            blocker = TERMS[view[unit.owner].blocker_of(id_)]
            yield f"{unit.name} has lost {TERMS[id_].name} to {blocker.name}."


@lru_cache(1)  # the pointer rests on a place for many frames
def place_lines(view: Table, place: int) -> list[Line]:
    lines = [heading(view.where(place))]
    if place in view.on_map:
        lines.append(Line(_traits(view, place), theme.DIM))
    for holder in view.gates_in(place):
        whose = "An abandoned Gate" if holder == NOBODY else f"Gate of {view.name(holder)}"
        lines.append(Line(whose, icon="circle_double"))
    totals = dict(totals_in(view, place))
    for owner in sorted({unit.owner for unit in view.at(place)}):
        icon = "help_circle" if owner == NOBODY else f"sigils/{view.faction_id(owner)}"
        units = view.units(owner, place)
        text = tallied(f"{unit.name} (dormant)" if unit.dormant else unit.name for unit in units)
        if owner in totals:
            text += f". Combat {totals[owner]}"
        lines.append(Line(text, art.mix(colour_of(view, owner), theme.BONE, 0.45), icon=icon))
    if place in view.on_map:
        lines += [Line(text, theme.BAD) for text in dict.fromkeys(_afflictions(view, place))]
        symbols = Wars.legend.symbols_in(view.areas[place])
        lines += [Line(symbol.meaning, theme.DIM) for symbol in symbols]
    return lines


def odds(name: str, dice: int) -> Line:
    """Exact, before any ability that changes the results."""

    def at_least(hits: int, chance: float) -> float:
        return 1 - sum(
            comb(dice, k) * chance**k * (1 - chance) ** (dice - k)
            for k in range(min(hits, dice + 1))
        )

    kills = ", ".join(f"{n}+: {at_least(n, expected(1, KILL)):.0%}" for n in (1, 2, 3) if n <= dice)
    pains = ", ".join(f"{n}+: {at_least(n, expected(1, PAIN)):.0%}" for n in (1, 2, 3) if n <= dice)
    text = f"{name}, {count(dice, 'die', 'dice')}."
    return Line(f"{text}\nKills {kills}\nPains {pains}" if dice else text)
