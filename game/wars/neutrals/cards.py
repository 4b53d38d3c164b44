"""What all neutral cards share. A card's figures wait in nobody's pool while it is on offer."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypedDict, Unpack

from game.wars.abilities.cards import Card, Pack, enlist
from game.wars.model.pieces import Mark, Piece
from game.wars.model.table import Table
from game.wars.model.units import Kind, Zone


class Parts(TypedDict, total=False):
    """What a card may bring beside its figures."""

    pieces: tuple[Piece, ...]
    marks: tuple[Mark, ...]
    zones: tuple[Zone, ...]


@lru_cache(maxsize=16)
def _ids_in(option: str) -> frozenset[str]:
    return frozenset(option.split(","))


def is_ticked(id: str) -> Callable[[Table], bool]:
    return lambda game: game.setup.on("neutrals") and id in _ids_in(game.setup.options["cards"])


def loyalty_card(pack: Pack, figures: dict[Kind, int], **parts: Unpack[Parts]) -> Card:
    """It goes by the first of these kinds. Any other is its tokens."""
    kind = next(iter(figures))
    id_, in_use = f"{kind.id}-card", is_ticked(kind.id)
    return enlist(Card(id_, kind.name, in_use, part_of=kind, common=figures, pack=pack, **parts))


def uses_publisher_values(game: Table) -> bool:
    return game.setup.options["card_values"] == "publisher"
