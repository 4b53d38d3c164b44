"""An Action on offer, with its ids looked up in the bot's view."""

from game.wars.model.moves import Act
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term
from game.wars.model.units import KINDS, Kind


class Wanted:
    def __init__(self, game: Table, move: Act) -> None:
        self.term = TERMS[move.verb.id]
        self.kind = KINDS.get(move.kind) or KINDS.get(move.about)
        self.named = TERMS[move.kind] if move.kind else None  # a unit or a spellbook
        self.unit = None if move.unit is None else game.state.units[move.unit]
        self.area, self.root, self.rival = move.area, move.root, move.rival
        self.cost = move.cost - move.toll
        self.amounts, self.unlimited = move.amounts, move.unlimited

    def means(self, term: Term, *kinds: Kind) -> bool:
        return self.term is term and self.kind in kinds
