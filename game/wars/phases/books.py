"""Requirements are met, and spellbooks taken (CW-41 to CW-44)."""

from game.core.decisions import Decision, Flow, Option, ask
from game.core.words import slug
from game.wars.abilities import windows
from game.wars.abilities.sources import Faction, Requirement
from game.wars.model.table import Table
from game.wars.model.units import Kind, Unit


def check_positions(game: Table) -> None:
    for seat in game.order(game.lead):
        met = game[seat].met
        for requirement in game.sheets[seat].requirements:
            if requirement.gauge and requirement.id not in met:
                have, need = requirement.gauge(game, seat)
                if have >= need:
                    requirement.meet(game, seat)
    windows.POSITIONS.all(game)


def checkpoint(game: Table) -> Flow[None]:
    while True:
        check_positions(game)
        yield from windows.CHECKPOINT.all(game)
        owed = [s for s in game.order(game.lead) if len(game[s].met) > len(game[s].books)]
        if not owed:
            return
        yield from _take_book(game, owed[0])


def _take_book(game: Table, seat: int) -> Flow[None]:
    player = game[seat]
    left = [book.name for book in game.sheets[seat].books if book.name not in player.books]
    options = [
        Option(slug(name), name, name, about=name, facts=name)
        for name in windows.BOOK_CHOICES.of(game, seat, left)
    ]
    name = yield from ask(
        Decision(seat, "take a spellbook", options, "book", private=bool(player.secret))
    )
    player.books.append(name)
    game.rewire()
    text = f"{game.name(seat)} takes the spellbook {name} ({len(player.books)} of 6)."
    game.tell("book", text, seat, about=name)
    yield from windows.BOOK_TAKEN.of(game, seat, name)


def awakening_requirement(faction: Faction, kind: Kind, also: str = "") -> Requirement:
    requirement = faction.requirement(kind.id, f"Awaken {kind.name}.{also}")

    @requirement.on(windows.AWAKENED)
    def awakened(game: Table, seat: int, unit: Unit) -> None:
        if unit.kind is kind:
            requirement.meet(game, seat)

    return requirement
