"""The hover text of Cthulhu Wars."""

from collections import Counter
from math import comb

from game.core.data import NOBODY
from game.core.words import count, tallied
from game.ui.table.presenter import heading
from game.ui.table.seat_heading import seat_heading
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Line
from game.ui.wars.chips import colour_of
from game.wars.abilities import windows
from game.wars.abilities.sources import Faction, faction_of
from game.wars.game import Wars
from game.wars.model.battles import KILL, PAIN, expected
from game.wars.model.pieces import MARKS, PIECES
from game.wars.model.sheets import Sheet
from game.wars.model.state import BOOKS_TO_WIN, UNKNOWN
from game.wars.model.table import Table
from game.wars.model.terms import NO_RULE, TERMS
from game.wars.model.units import KINDS, PRISON, VARIES, Kind
from game.wars.phases.actions import cost
from game.wars.phases.gathering import income
from game.wars.wording import spell_out

_SYMBOLS = {word: text for each in Wars.all_features for word, text in each.symbols.items()}


def _figures(kind: Kind, price: int) -> str:
    return f"cost {price}, Combat {'varies' if kind.combat is VARIES else kind.combat}"


def explain(about: str) -> list[Line]:
    term = TERMS.get(about, NO_RULE)
    text = [Line(term.text)] if term.text else []
    if isinstance(term, Kind):
        figures = Line(f"{term.type.value}: {_figures(term, term.cost)}.")
        return [heading(term.name, icon=f"figures/{term.id}"), figures, *text]
    return [heading(term.name), *text] if text else []


def card(about: str) -> list[Line]:
    """A rule; for a Loyalty Card's figure, with all that the card does."""
    owners = [feature for feature in Wars.all_features if KINDS.get(about) in feature.common]
    abilities = [ability for feature in owners for ability in feature.abilities if ability.id]
    return explain(about) + [Line(ability.summary) for ability in abilities]


def _abilities(faction: Sheet) -> list[Line]:
    return [Line(a.summary) for a in faction.abilities if a.name and a not in faction.books]


def faction_sheet(faction: Faction) -> list[Line]:
    units = [
        Line(f"{n} {k.name}: {_figures(k, k.cost)}", icon=f"figures/{k.id}")
        for k, n in faction.roster.items()
    ]
    top = heading(faction.name, faction.colour, f"sigils/{faction.id}")
    books = Line(f"Spellbooks: {', '.join(book.name for book in faction.books)}.", theme.DIM)
    return [top, Line(faction.motto, theme.DIM), *_abilities(faction), *units, books]


def _tile_key(view: Table, seat: int) -> list[Line]:
    """What each icon on a seat's tile stands for."""
    player = view[seat]
    signs = count(len(player.signs), "Elder Sign")
    if any(player.signs):
        signs += f", worth {' + '.join(map(str, player.signs))} Doom"
    power = f"{player.power} Power. Next round, as things stand: {spell_out(income(view, seat))}."
    lines = [
        Line(power, icon="tokens/power"),
        Line(f"{player.doom} Doom", icon="tokens/doom"),
        Line(signs, icon="tokens/elder-sign"),
        Line(count(len(view.gates_of(seat)), "Gate"), icon="circle_double"),
        Line(
            f"{len(player.books)} of {BOOKS_TO_WIN} spellbooks, a pip each", icon="tokens/spellbook"
        ),
    ]
    if seat == view.state.first:
        lines.append(Line("First Player", icon="tokens/first-player"))
    return lines


def _notes(view: Table, seat: int) -> list[str]:
    player = view[seat]
    notes = [f"{MARKS[id_].name} {n}" for id_, n in player.marks.items() if MARKS[id_].shown]
    if player.secret not in ("", UNKNOWN):
        notes.append(TERMS[player.secret].name)
    notes += [TERMS[id_].name for id_ in player.cards]
    notes += [f"borrows from {Wars.factions[id_]}" for id_ in player.borrowed]
    if captives := [unit.name for unit in view.at(PRISON) if unit.captor == seat]:
        notes.append(f"holds captive {tallied(captives)}")
    return notes


def _requirements(view: Table, seat: int) -> list[Line]:
    met = view[seat].met
    lines = [heading(f"Requirements: {len(met)} of {BOOKS_TO_WIN}")]
    for requirement in faction_of(view, seat).requirements.values():
        text = requirement.text
        if requirement.id in met:
            lines.append(Line(text, theme.FAINT, icon="checkbox_marked"))
            continue
        if requirement.gauge:
            text += " ({} of {})".format(*requirement.gauge(view, seat))
        lines.append(Line(text, icon="checkbox_blank_outline"))
    return lines


def _books(view: Table, seat: int) -> list[Line]:
    player, books = view[seat], view.sheets[seat].books
    lines = []
    for book in books:
        if book.id in player.books:
            used = " (used)" if book.id in player.spent else ""
            lines.append(Line(f"{book.name}{used}: {book.text}", icon="tokens/spellbook"))
    for book in windows.BOOK_CHOICES.of(view, seat, books):
        if book.id not in player.books:
            lines.append(Line(book.summary, theme.FAINT, icon="lock_outline"))
    if player.secret == UNKNOWN:
        lines.append(Line("The other spellbooks are still a secret.", theme.FAINT, icon="help"))
    return lines


def sheet(view: Table, seat: int) -> list[Line]:
    faction = view.sheets[seat]
    lines = seat_heading(view, seat, faction.colour, f"sigils/{faction.id}")
    lines += _tile_key(view, seat)
    if notes := _notes(view, seat):
        lines.append(Line("; ".join(notes) + "."))
    lines += [*_requirements(view, seat), heading("In the pool")]
    pool = Counter(unit.kind for unit in view.pool(seat))
    for kind in dict.fromkeys([*faction.roster, *pool]):
        text = f"{kind.name} ×{pool[kind]}: {_figures(kind, cost(view, seat, kind))}"
        lines.append(Line(text, icon=f"figures/{kind.id}"))
    return [*lines, heading("Abilities and spellbooks"), *_abilities(faction), *_books(view, seat)]


def _traits(view: Table, place: int) -> str:
    area = view.areas[place]
    traits = ["Sea" if area.ocean else "Land"]
    if area.glyph:
        traits.append(f"{area.glyph} glyph")
    traits += [trait for feature in Wars.all_features for trait in feature.traits(area)]
    traits += [PIECES[id_].name for id_, areas in view.state.tokens.items() if place in areas]
    traits += [f"start area of {view.name(s)}" for s in view.seats if view[s].start == place]
    return ", ".join(traits) + "."


def place_lines(view: Table, place: int) -> list[Line]:
    lines = [heading(view.where(place))]
    if place in view.on_map:
        lines.append(Line(_traits(view, place), theme.DIM))
    for holder in view.gates_in(place):
        whose = "An abandoned Gate" if holder == NOBODY else f"Gate of {view.name(holder)}"
        lines.append(Line(whose, icon="circle_double"))
    for owner in sorted({unit.owner for unit in view.at(place)}):
        icon = "help_circle" if owner == NOBODY else f"sigils/{view.faction_id(owner)}"
        units = view.units(owner, place)
        text = tallied(f"{unit.name} (dormant)" if unit.dormant else unit.name for unit in units)
        lines.append(Line(text, art.mix(colour_of(view, owner), theme.BONE, 0.45), icon=icon))
    if place in view.on_map:
        lines += [Line(_SYMBOLS[symbol], theme.DIM) for symbol in view.areas[place].features]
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
