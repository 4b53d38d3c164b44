"""Recriminations (NS-03, NS-04)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term, Way
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.spellbooks import neutral_book
from game.wars.phases.books import pick_book

CARD, RECRIMINATIONS = neutral_book(
    PACK,
    "recriminations",
    "Recriminations",
    "Action, 1 Power: swap one of your six spellbooks, this one too, for another of your "
    "faction's or a neutral one that nobody has.",
    power=1,
)
_GIVE_UP = Way(
    "give-up-a-book", "{name}: give up {kind}", "{kind}", asks="give up which spellbook?"
)


@RECRIMINATIONS.on(windows.ACTIONS)
def recriminations(game: Table, seat: int) -> Iterator[Action]:
    def do(former: Term) -> Flow[None]:
        book = yield from pick_book(game, seat, f"take a spellbook in place of {former.name}")
        game.swap_book(seat, former, book)
        yield from windows.BOOK_TAKEN.of(game, seat, book, False)

    # There is always one to take: this book fills the slot of one of its own.
    for book in map(TERMS.__getitem__, game[seat].books):
        yield Action(RECRIMINATIONS, 1, partial(do, book), way=_GIVE_UP, kind=book)
