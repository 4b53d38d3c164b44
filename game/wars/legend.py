"""Gathers the symbols and area properties that the map rules declare."""

import re

from game.boards.symbols import AreaProperty, Legend, Symbol
from game.core.errors import unknown
from game.wars.abilities.discovery import defined_in
from game.wars.model.terms import DefinitionError, register


def _check_spelling(*words: str) -> None:
    for word in words:
        if not re.fullmatch(r"[a-z0-9_-]+", word):
            raise DefinitionError(f'"{word}" is no word for a map. Use only a-z, 0-9, - and _.')


def legend_of(package: str) -> Legend:
    legend = Legend({}, {})
    for symbol in defined_in(package, Symbol):
        _check_spelling(symbol.word)
        register(legend.symbols, "symbols have the word", symbol.word, symbol)
    for each in defined_in(package, AreaProperty):
        _check_spelling(each.name, *each.words)
        register(legend.properties, "area properties have the name", each.name, each)
    for symbol in legend.symbols.values():
        for partner in (symbol.needs, symbol.goes_with):
            if partner and partner.word not in legend.symbols:
                raise DefinitionError(unknown("symbol", partner.word, legend.symbols))
    return legend
