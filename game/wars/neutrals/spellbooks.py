"""Neutral spellbooks (NS-01)."""

from typing import Unpack

from game.wars.abilities import windows
from game.wars.abilities.cards import Card, Pack, books_on_offer, enlist
from game.wars.model.sheets import Ability
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.terms import Words
from game.wars.neutrals.cards import is_ticked


def neutral_book(
    pack: Pack, id: str, name: str, text: str, **words: Unpack[Words]
) -> tuple[Card, Ability]:
    card = Card(f"{id}-card", name, is_ticked(id), pack=pack)
    book = card.part_of = card.add(id, name, text, lambda player: id in player.books, **words)

    # Last, since a faction may narrow the choice to books of its own.
    @card.for_all().on(windows.BOOK_CHOICES, Stage.LATE)
    def if_unowned(game: Table, seat: int, books: list[Ability]) -> list[Ability]:
        return [*books, book] if card in books_on_offer(game) else books

    return enlist(card), book
