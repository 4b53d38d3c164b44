"""What all Loyalty Cards share. A card's figure waits in nobody's pool while it is on offer."""

from game.wars.abilities.sources import Feature
from game.wars.model.pieces import Piece
from game.wars.model.table import Table
from game.wars.model.units import Kind, Unit


def loyalty_card(kind: Kind, pieces: tuple[Piece, ...] = ()) -> Feature:
    def in_use(game: Table) -> bool:
        return game.setup.on("neutrals") and kind.id in game.setup.options["cards"].split(",")

    return Feature(
        f"{kind.id}-card", kind.name, in_use, part_of=kind, common={kind: 1}, pieces=pieces
    )


def claim(game: Table, seat: int, unit: Unit) -> None:
    """Take a figure and its card."""
    game.set_owner(unit, seat)
    game.grant(seat, unit.kind)


def uses_publisher_values(game: Table) -> bool:
    return game.setup.options["card_values"] == "publisher"
