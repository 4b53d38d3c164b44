"""Gathers the symbols and area properties that the map rules declare."""

from game.boards.symbols import AreaProperty, Legend, Symbol
from game.core.errors import unknown
from game.wars.abilities.discovery import defined_in
from game.wars.model.terms import DefinitionError, register


def legend_of(package: str) -> Legend:
    legend = Legend({}, {})
    for symbol in defined_in(package, Symbol):
        register(legend.symbols, "symbols have the word", symbol.word, symbol)
    for each in defined_in(package, AreaProperty):
        register(legend.properties, "area properties have the name", each.name, each)
    for symbol in legend.symbols.values():
        for partner in (symbol.needs, symbol.goes_with):
            if partner and partner.word not in legend.symbols:
                raise DefinitionError(unknown("symbol", partner.word, legend.symbols))
    return legend
