"""Faction sheets and short-cuts for the stories of the expansion factions."""

from game.wars.game import Wars
from tests.wars.scenario import CODES

NEUTRALS = {"neutrals": True}


def only(code, *books, **sheet):
    """Every requirement met, so that none interrupts a story, and only these books at work."""
    names = [book.name for book in Wars.all_factions[CODES[code]].books]
    assert set(books) <= set(names)
    return {"books": 6, "spent": [name for name in names if name not in books], **sheet}


def areas_of(t, verb):
    """Where this button may be used."""
    return {t.game.where(move.area) for move in t.under(verb)}


def price_of(t, *words):
    (move,) = t.moves(*words)
    return move.cost


def tokens(t, piece):
    return [t.game.where(area) for area in t.tokens(piece)]
