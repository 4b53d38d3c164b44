"""Whether a price can be paid in full (FX-21)."""

from msgspec import structs

from game.fate import piece_effects
from game.fate.cards import MOVES, Effect, Effects
from game.fate.use import Use


def can_pay(use: Use, price: Effects) -> bool:
    def affords(effect: Effect) -> bool:
        cult = use.game[use.seat]
        if effect.up_to or effect.who != "you":
            return True
        if effect.do in MOVES:
            return piece_effects.most(use, effect) >= effect.n
        if effect.do == "either":
            return any(map(affords, effect.of))
        spells = cult.reserve if effect.what == "reserve" else use.game.spells(use.seat)
        stocks = {
            "regress": cult.summon,
            "unseal": cult.signs,
            "discard": len(spells),
            "lose-artifact": len(cult.artifacts),
            "dismiss": int(cult.monster is not None),
        }
        return stocks.get(effect.do, effect.n) >= effect.n

    # Two like parts draw on one stock.
    totals: dict[Effect, int] = {}
    for effect in price:
        one = structs.replace(effect, n=1)
        totals[one] = totals.get(one, 0) + effect.n
    return all(affords(structs.replace(effect, n=n)) for effect, n in totals.items())
