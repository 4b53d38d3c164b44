"""Faction sheets and short-cuts for the stories of the factions."""

from msgspec import structs

from game.core.events import Noted
from game.wars.game import Wars
from tests.wars.scenario import CODES, WarsScenario, any_size, table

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


def play(t, script):
    """Answers such as "GC: Battle; CC: Move + Xax", where "+" joins the words of one."""
    for step in filter(None, script.split("; ")):
        who, words = step.split(": ", 1)
        t.answer(who, *words.split(" + "))
    return t


def remarks(t):
    """The lines that abilities wrote in their own words."""
    return [r.text for r in t.host.ports[None].events() if type(r.event) is Noted]


def redrawn(changes, seats, position):
    """A position on the usual board, but with these fields changed in the areas named."""
    board = any_size("yuggoth-5")
    areas = tuple(structs.replace(area, **changes.get(area.name, {})) for area in board.areas)
    setup = table(seats=seats).game.setup
    return WarsScenario(Wars.arrange(setup, structs.replace(board, areas=areas), position), False)
