"""What is on a faction's card, as far as the view tells it. faction_card.py draws it."""

from collections import Counter

from msgspec import Struct, structs

from game.core.words import count, tallied
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Line
from game.ui.toolkit.cards import CardFace, Held, State
from game.ui.wars.cards.blocks import as_blocked, block_lines
from game.ui.wars.cards.faces import POOL, face_of, faction_ability, unit_face
from game.ui.wars.figures import god_of
from game.wars.abilities import windows
from game.wars.abilities.cards import CARDS
from game.wars.abilities.sources import Faction, faction_of
from game.wars.game import Wars
from game.wars.model.pieces import MARKS
from game.wars.model.state import BOOKS_TO_WIN, UNKNOWN
from game.wars.model.table import Table
from game.wars.model.terms import TERMS
from game.wars.model.units import GONE, KINDS, PRISON, Kind
from game.wars.phases.actions import cost
from game.wars.phases.gathering import income
from game.wars.wording import spell_out


class UnitEntry(Struct, frozen=True):
    """One kind of unit."""

    kind: str
    face: CardFace
    pooled: int
    owned: int


class Slot(Struct, frozen=True):
    requirement: str
    progress: tuple[int, int] | None = None  # how many, of how many
    is_met: bool = False
    book: Held | None = None


class FactionSheet(Struct, frozen=True):
    name: str
    colour: str
    sigil: str
    gods: tuple[UnitEntry, ...]
    units: tuple[UnitEntry, ...]  # with the gods
    rules: tuple[CardFace, ...]  # the weightiest first
    secrets: tuple[CardFace, ...]  # all that it may pick from
    slots: tuple[Slot, ...]
    untaken: tuple[Held, ...]
    notes: tuple[Line, ...]
    player: str  # a typed name
    counters: tuple[tuple[str, str], ...]  # each one's icon and words
    cards: tuple[Held, ...]  # Loyalty Cards, and their spellbooks


def _entry(faction: Faction, kind: Kind, power: int, pooled: int, owned: int) -> UnitEntry:
    face = unit_face(kind, faction.colour, power, f"sigils/{faction.id}")
    return UnitEntry(kind.id, face, pooled, owned)


def _gods(faction: Faction, units: tuple[UnitEntry, ...]) -> tuple[UnitEntry, ...]:
    """A faction with none shows the figure that stands for it."""
    gods = [kind for kind in faction.roster if kind.great]
    shown = gods or [god_of(faction)]
    return tuple(entry for entry in units if KINDS[entry.kind] in shown)


def _rules(view: Table, seat: int, units: tuple[UnitEntry, ...]) -> tuple[CardFace, ...]:
    """The faction ability, the terms of Awakening, and then the rest."""
    faction = faction_of(view, seat)
    named = [each for each in faction.abilities if each.name and each not in faction.books]
    named = [each for each in named if each.id not in faction.secrets]
    named.sort(key=lambda ability: ability is not faction.borrowable)
    first, *rest = (as_blocked(view, seat, a.id, faction_ability(faction, a)) for a in named)
    gods = [entry.face for entry in _gods(faction, units) if KINDS[entry.kind].great]
    return first, *gods, *rest


def sheet_of(view: Table, seat: int) -> FactionSheet:
    faction, units = faction_of(view, seat), _units(view, seat)
    borrowed = [Wars.all_factions[id_] for id_ in view[seat].borrowed]
    loans = [faction_ability(each, each.borrowable) for each in borrowed if each.borrowable]
    return FactionSheet(
        name=faction.name,
        colour=faction.colour,
        sigil=f"sigils/{faction.id}",
        gods=_gods(faction, units),
        units=units,
        rules=(*_rules(view, seat, units), *loans),
        secrets=tuple(filter(None, map(face_of, faction.secrets))),
        slots=_slots(view, seat),
        untaken=_untaken(view, seat),
        notes=_notes(view, seat),
        player="" if view.typed_name(seat) == faction.name else view.typed_name(seat),
        counters=_counters(view, seat),
        cards=tuple(_loyalty(view, seat, card) for card in view[seat].cards),
    )


def held_card(view: Table, seat: int, card: str) -> CardFace:
    """A Loyalty Card or a spellbook, in this seat's colour."""
    faction = faction_of(view, seat)
    sigil = f"sigils/{faction.id}"
    if card in KINDS:
        return unit_face(KINDS[card], faction.colour, cost(view, seat, KINDS[card]), sigil)
    face = face_of(card)
    assert face
    return structs.replace(face, colour=faction.colour, mark=sigil)


def book_of(view: Table, seat: int, book: str) -> CardFace:
    return as_blocked(view, seat, book, held_card(view, seat, book))


def _loyalty(view: Table, seat: int, card: str) -> Held:
    if card not in CARDS:
        return Held(book_of(view, seat, card))
    face, pools = held_card(view, seat, card), []
    for kind, n in CARDS[card].common.items():
        pooled = len(view.pool(seat, kind))
        if n > 1:
            pools.append(f"{kind.name}: {pooled} of {n} in the pool.")
            face = structs.replace(face, price=(*face.price, (POOL, f"{pooled}/{n}")))
        elif pooled:
            pools.append("Its figure is in the pool.")
    face = structs.replace(face, foot=" ".join(pools))
    lost = (each.id for each in CARDS[card].abilities if view[seat].blocker_of(each.id))
    return Held(as_blocked(view, seat, next(lost, ""), face))


def _units(view: Table, seat: int) -> tuple[UnitEntry, ...]:
    faction = faction_of(view, seat)
    pool = Counter(unit.kind for unit in view.pool(seat))
    owned = Counter(u.kind for u in view.state.units if u.owner == seat and u.place != GONE)
    on_cards = {kind for card in CARDS.values() for kind in card.common}  # they tell of their own
    return tuple(
        _entry(faction, kind, cost(view, seat, kind), pool[kind], owned[kind])
        for kind in dict.fromkeys([*faction.roster, *pool])
        if kind not in on_cards
    )


def _slots(view: Table, seat: int) -> tuple[Slot, ...]:
    """Each book lies on the requirement that earned it."""
    faction, player = faction_of(view, seat), view[seat]
    books = dict(zip(player.met, player.books))
    slots = []
    for requirement in faction.requirements.values():
        if requirement.id in books:
            book = _taken(view, seat, books[requirement.id], requirement.text)
            slots.append(Slot(requirement.text, is_met=True, book=book))
        elif requirement.gauge and requirement.id not in player.met:
            slots.append(Slot(requirement.text, requirement.gauge(view, seat)))
        else:
            slots.append(Slot(requirement.text, is_met=requirement.id in player.met))
    return tuple(slots)


def books_of(view: Table, seat: int) -> tuple[Held, ...]:
    """Those that it has taken, in that order."""
    faction, player = faction_of(view, seat), view[seat]
    return tuple(
        _taken(view, seat, book, faction.requirements[met].text)
        for met, book in zip(player.met, player.books)
    )


def _taken(view: Table, seat: int, book: str, requirement: str) -> Held:
    is_spent = book in view[seat].spent
    foot = f"{'Used. ' * is_spent}Earned by: {requirement}"
    face = as_blocked(view, seat, book, structs.replace(held_card(view, seat, book), foot=foot))
    return Held(face, None, State.EXHAUSTED if is_spent else State.PLAIN)


def _untaken(view: Table, seat: int) -> tuple[Held, ...]:
    faction, player = faction_of(view, seat), view[seat]
    books = windows.BOOK_CHOICES.of(view, seat, faction.books)
    books = [book for book in books if book in faction.books]  # the browser has the neutral ones
    faces = [faction_ability(faction, book) for book in books if book.id not in player.books]
    if player.secret == UNKNOWN:
        secret = CardFace(
            "Secret", "help", faction.colour, text="This spellbook is still a secret."
        )
        faces += [secret] * (BOOKS_TO_WIN - len(books))
    return tuple(Held(face) for face in faces)


def _counters(view: Table, seat: int) -> tuple[tuple[str, str], ...]:
    """What each icon on the seat's tile stands for."""
    player = view[seat]
    return (
        ("tokens/power", f"{player.power} Power"),
        ("tokens/doom", f"{player.doom} Doom"),
        ("tokens/elder-sign", count(len(player.signs), "Elder Sign")),
        ("circle_double", count(len(view.gates_of(seat)), "Gate")),
        ("tokens/spellbook", f"{len(player.books)} of {BOOKS_TO_WIN} spellbooks"),
    )


def _notes(view: Table, seat: int) -> tuple[Line, ...]:
    player, notes = view[seat], []
    if seat == view.state.first:
        notes.append(Line("First Player", icon="tokens/first-player"))
    if any(player.signs):
        worth = " + ".join(map(str, player.signs))
        notes.append(Line(f"Signs worth {worth} Doom", icon="tokens/elder-sign"))
    if player.secret not in ("", UNKNOWN):
        notes.append(Line(f"In secret: {TERMS[player.secret].name}", icon="eye_off"))
    if player.resting:
        notes.append(Line("Rests until Gather Power", icon="sleep"))
    for id_, n in player.marks.items():
        if MARKS[id_].shown:
            notes.append(Line(f"{MARKS[id_].name} {n}", icon="counter"))
    for id_ in player.borrowed:
        notes.append(Line(f"Borrows from {Wars.factions[id_]}", icon=f"sigils/{id_}"))
    if captives := [unit.name for unit in view.at(PRISON) if unit.captor == seat]:
        notes.append(Line(f"Holds captive {tallied(captives)}", icon="handcuffs"))
    notes += block_lines(view, seat)
    coming = f"Next round, as things stand: {spell_out(income(view, seat))}."
    return *notes, Line(coming, theme.DIM)
