"""Short phrases for table stories."""

MISSES = [1] * 99


def faces(dice, kills=0, pains=0):
    """One side's roll. The attacker's comes first in a script."""
    return [6] * kills + [4] * pains + [1] * (dice - kills - pains)


def cost(t, *words):
    """The price of the one option that fits."""
    (move,) = t.moves(*words)
    return move.cost


def targets(t, verb):
    """The areas in which this Action is on offer."""
    return {t.game.where(move.area) for move in t.under(verb)}


def move(t, who, *steps):
    """One Move Action. A step is (unit, origin, destination)."""
    for unit, origin, to in steps:
        t.answer(who, f"Move {unit} in {origin} to {to}")
    return t.answer(who, "Done") if t.topic == "move" else t


def unlocked(*met, books=None):
    """A sheet that has met just these requirements."""
    return {"met": list(met), "books": len(met) if books is None else books}
