"""What all Loyalty Cards share. A card's figure waits in nobody's pool while it is on offer."""

from game.wars.abilities.sources import Feature
from game.wars.model.table import Table
from game.wars.model.units import Kind, Unit


def loyalty_card(kind: Kind) -> Feature:
    def in_use(game: Table) -> bool:
        return game.setup.on("neutrals") and kind.id in game.setup.options["cards"].split(",")

    return Feature(kind.name, in_use, common={kind: 1})


def claim(game: Table, seat: int, unit: Unit) -> None:
    """Take a figure and its card."""
    unit.owner = seat
    game[seat].cards.append(unit.name)
    game.rewire()


def surrender(game: Table, *names: str) -> None:
    """Take these cards and spellbooks from whoever has them."""
    for player in game.state.players:
        player.cards[:] = [card for card in player.cards if card not in names]
    game.rewire()


def uses_publisher_values(game: Table) -> bool:
    return game.setup.options["card_values"] == "publisher"
