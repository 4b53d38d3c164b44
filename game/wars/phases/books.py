"""Requirements are met, and spellbooks taken (CW-41 to CW-44)."""

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import choose, term_choices
from game.wars.abilities.sources import Faction, Requirement, faction_of
from game.wars.model.moves import Topic
from game.wars.model.sheets import Ability
from game.wars.model.table import Table
from game.wars.model.terms import NO_RULE
from game.wars.model.units import Kind, Unit


def check_positions(game: Table) -> None:
    for seat in game.order(game.lead):
        met = game[seat].met
        for requirement in faction_of(game, seat).requirements.values():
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
        seat = owed[0]
        book = yield from pick_book(game, seat, "take a spellbook")
        game.grant_book(seat, book)
        yield from windows.BOOK_TAKEN.of(game, seat, book, True)


def untaken(game: Table, seat: int) -> list[Ability]:
    """The spellbooks that it could take next."""
    left = [book for book in game.sheets[seat].books if book.id not in game[seat].books]
    return windows.BOOK_CHOICES.of(game, seat, left)


def pick_book(game: Table, seat: int, prompt: str) -> Flow[Ability]:
    choices = term_choices(untaken(game, seat))
    all_tell = all(game.sheets[seat].is_telling(book.id) for book in choices.values())
    is_secret = bool(game[seat].secret) and all_tell
    with game.at_work(NO_RULE):
        return (yield from choose(game, seat, Topic.BOOK, prompt, choices, private=is_secret))


def awakening_requirement(faction: Faction, kind: Kind, also: str = "") -> Requirement:
    requirement = faction.requirement(kind.id, f"Awaken {kind.name}.{also}")

    @requirement.on(windows.AWAKENED)
    def awakened(game: Table, seat: int, unit: Unit) -> None:
        if unit.kind is kind:
            requirement.meet(game, seat)

    return requirement
