"""The hover text of Cthulhu Wars."""

from collections import Counter
from functools import cache
from math import comb

from game.core.words import count, tallied
from game.ui.table.presenter import heading
from game.ui.toolkit import art, theme
from game.ui.toolkit.canvas import Line
from game.ui.wars.chips import colour_of
from game.wars.abilities import windows
from game.wars.abilities.sources import Faction, Source
from game.wars.game import Wars
from game.wars.model.table import Table
from game.wars.model.units import KINDS, NOBODY, PRISON, Kind
from game.wars.phases.actions import cost
from game.wars.phases.gathering import income, spell_out

_COMMON = {
    "Move": "1 Power for each unit, one area each. Click a unit, then where it goes.",
    "Take along": "This unit may go with one that is moving, free.",
    "Build Gate": "A Gate gives 2 Power and 1 Doom a round, and is where you Summon.",
    "Control Gate": "Free: put this unit on the Gate in its area.",
    "Abandon Gate": "Free: step off your Gate. It then gives everyone 1 Power a round.",
    "Battle": "Each side rolls its Combat: a 6 Kills a unit, a 4 or 5 Pains one into retreat. "
    "With six spellbooks it does not use up your turn.",
    "Capture": "Take an enemy Cultist with a Monster, if no Monster guards it, or with a Great Old "
    "One, if none guards it. It gives you 1 Power at Gather Power.",
    "Pass": "Give up your Power, and sit out the rest of this Action Phase.",
    "Ritual of Annihilation": "Gain 1 Doom for each Gate you control, and an Elder Sign for each "
    "of your faction's Great Old Ones in play. The next Ritual may cost more.",
    "Reveal Elder Signs": "Add them to your Doom now. They all count at the end in any case; "
    "revealing them early can end the game while you lead.",
}
_FEATURES = {
    "laboratory": "Surgery",
    "slime-overlook": "Call Slime Mold",
    "pyramid": "Green Pyramid",
    "postern": "The Watcher",
}


@cache
def _texts() -> dict[str, str]:
    sources: list[Source] = [*Wars.all_factions.values(), *Wars.all_features]
    return {a.name: a.text for source in sources for a in source.abilities if a.name} | _COMMON


def _figures(kind: Kind, price: int) -> str:
    return f"cost {price}, Combat {kind.combat if isinstance(kind.combat, int) else 'varies'}"


def explain(name: str) -> list[Line]:
    if kind := KINDS.get(name):
        lines = [
            heading(name, icon=f"figures/{kind.id}"),
            Line(f"{kind.type}: {_figures(kind, kind.cost)}."),
        ]
        return lines + [Line(kind.text)] * bool(kind.text)
    return [heading(name), Line(_texts()[name])] if name in _texts() else []


def card(name: str) -> list[Line]:
    """A rule; for a Loyalty Card's figure, with all that the card does."""
    owners = [f for f in Wars.all_features if any(kind.name == name for kind in f.common)]
    abilities = [a for feature in owners for a in feature.abilities if a.name and a.name != name]
    return explain(name) + [Line(f"{ability.name}: {ability.text}") for ability in abilities]


def _abilities(faction: Faction) -> list[Line]:
    named = [a for a in faction.abilities if a.name and a not in faction.books]
    return [Line(f"{ability.name}: {ability.text}") for ability in named]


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
        signs = f"Elder Signs: {', '.join(map(str, player.signs))}"
    power = f"{player.power} Power. Next round, as things stand: {spell_out(income(view, seat))}."
    return [
        Line(power, icon="tokens/power"),
        Line(f"{player.doom} Doom", icon="tokens/doom"),
        Line(signs, icon="tokens/elder-sign"),
        Line(count(len(view.gates_of(seat)), "Gate"), icon="circle_double"),
        Line(f"{len(player.books)} of 6 spellbooks, a pip each", icon="tokens/spellbook"),
        *[Line("First Player", icon="tokens/first-player")] * (seat == view.state.first),
    ]


def sheet(view: Table, seat: int) -> list[Line]:
    player, faction = view[seat], view.sheets[seat]
    lines = [
        heading(faction.name, faction.colour, f"sigils/{faction.id}"),
        *_tile_key(view, seat),
    ]
    shown = {name: n for name, n in player.marks.items() if name[0].isupper()}
    notes = [f"{name} {n}" for name, n in shown.items()] + [player.secret] * (
        player.secret not in ("", "?")
    )
    notes += player.cards + [f"borrows from {Wars.factions[id_]}" for id_ in player.borrowed]
    if captives := [unit.name for unit in view.at(PRISON) if unit.captor == seat]:
        notes.append(f"holds captive {tallied(captives)}")
    lines += [Line("; ".join(notes) + ".")] * bool(notes)
    lines.append(heading(f"Requirements: {len(player.met)} of 6"))
    for requirement in faction.requirements:
        met = requirement.id in player.met
        near = (
            " ({} of {})".format(*requirement.gauge(view, seat))
            if requirement.gauge and not met
            else ""
        )
        icon = "checkbox_marked" if met else "checkbox_blank_outline"
        lines.append(Line(requirement.text + near, theme.FAINT if met else theme.BONE, icon=icon))
    pool = Counter(unit.name for unit in view.pool(seat))
    lines.append(heading("In the pool"))
    for kind in dict.fromkeys([*faction.roster, *(KINDS[name] for name in pool)]):
        text = f"{kind.name} ×{pool[kind.name]}: {_figures(kind, cost(view, seat, kind))}"
        lines.append(Line(text, icon=f"figures/{kind.id}"))
    lines += [heading("Abilities and spellbooks"), *_abilities(faction)]
    names = windows.BOOK_CHOICES.of(view, seat, [book.name for book in faction.books])
    books = [book for book in faction.books if book.name in names or book.name in player.books]
    for book in sorted(books, key=lambda book: book.name not in player.books):
        held, used = book.name in player.books, " (used)" * (book.name in player.spent)
        icon = "tokens/spellbook" if held else "lock_outline"
        lines.append(
            Line(f"{book.name}{used}: {book.text}", theme.BONE if held else theme.FAINT, icon=icon)
        )
    if player.secret == "?":
        lines.append(Line("The other spellbooks are still a secret.", theme.FAINT, icon="help"))
    return lines


def place_lines(view: Table, place: int) -> list[Line]:
    lines = [heading(view.where(place))]
    if place >= 0:
        area = view.areas[place]
        facts = ["Sea" if area.ocean else "Land", *[f"{area.glyph} glyph"] * bool(area.glyph)]
        facts += [f"wakes the Watcher on a {face}" for face in area.watcher_dice]
        facts += [name for name, areas in view.state.tokens.items() if place in areas]
        facts += [f"start area of {view.name(s)}" for s in view.seats if view[s].start == place]
        lines.append(Line(", ".join(facts) + ".", theme.DIM))
    for holder in view.gates_in(place):
        whose = "An abandoned Gate" if holder == NOBODY else f"Gate of {view.name(holder)}"
        lines.append(Line(whose, icon="circle_double"))
    for owner in sorted({unit.owner for unit in view.at(place)}):
        icon = "help_circle" if owner == NOBODY else f"sigils/{view.faction_id(owner)}"
        text = tallied(unit.name + " (dormant)" * unit.dormant for unit in view.units(owner, place))
        lines.append(Line(text, art.mix(colour_of(view, owner), theme.BONE, 0.45), icon=icon))
    for feature in view.areas[place].features if place >= 0 else ():
        name = _FEATURES.get(feature)
        lines.append(
            Line(f"{name}: {_texts()[name]}" if name else "Slime Molds are Called here.", theme.DIM)
        )
    return lines


def odds(name: str, dice: int) -> Line:
    """Exact, before any ability that changes the results."""

    def at_least(hits: int, chance: float) -> float:
        return 1 - sum(
            comb(dice, k) * chance**k * (1 - chance) ** (dice - k)
            for k in range(min(hits, dice + 1))
        )

    kills = ", ".join(f"{n}+: {at_least(n, 1 / 6):.0%}" for n in (1, 2, 3) if n <= dice)
    pains = ", ".join(f"{n}+: {at_least(n, 1 / 3):.0%}" for n in (1, 2, 3) if n <= dice)
    return Line(
        f"{name}, {count(dice, 'die', 'dice')}." + f"\nKills {kills}\nPains {pains}" * bool(dice)
    )
