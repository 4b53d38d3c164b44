"""Requirements are met, and spellbooks taken (CW-41 to CW-44)."""

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import choose, term_choices
from game.wars.abilities.sources import Faction, Requirement, faction_of
from game.wars.model.moves import Topic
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
        yield from _take_book(game, owed[0])


def _take_book(game: Table, seat: int) -> Flow[None]:
    player, sheet = game[seat], game.sheets[seat]
    left = [book for book in sheet.books if book.id not in player.books]
    choices = term_choices(windows.BOOK_CHOICES.of(game, seat, left))
    with game.at_work(NO_RULE):
        all_tell = all(sheet.is_telling(book.id) for book in choices.values())
        prompt, is_secret = "take a spellbook", bool(player.secret) and all_tell
        book = yield from choose(game, seat, Topic.BOOK, prompt, choices, private=is_secret)
    game.grant_book(seat, book)
    yield from windows.BOOK_TAKEN.of(game, seat, book)


def awakening_requirement(faction: Faction, kind: Kind, also: str = "") -> Requirement:
    requirement = faction.requirement(kind.id, f"Awaken {kind.name}.{also}")

    @requirement.on(windows.AWAKENED)
    def awakened(game: Table, seat: int, unit: Unit) -> None:
        if unit.kind is kind:
            requirement.meet(game, seat)

    return requirement
