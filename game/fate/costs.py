"""Meeting a Spell's cost from a pool of symbols (FATE-45, BFB-06)."""

from game.fate.state import SPIRAL


def payment(cost: str, pool: str) -> list[str]:
    """For each symbol of a cost, what pays it: itself, a pair such as "MM", or nothing."""
    paid = []
    for needed in cost:
        paid.append(needed if needed in pool else "")
        pool = pool.replace(needed, "", 1)
    for index, needed in enumerate(cost):
        if paid[index] or needed == SPIRAL:
            continue
        for symbol in pool:
            if pool.count(symbol) >= 2:
                paid[index] = symbol + symbol
                pool = pool.replace(symbol, "", 2)
                break
    return paid


def is_met(cost: str, pool: str) -> bool:
    return all(payment(cost, pool))
