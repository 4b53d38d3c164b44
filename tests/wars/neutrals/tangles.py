"""Short-cuts for the stories of the cards that reach into every faction."""

from game.hosting.manners import is_settled
from game.wars.game import Wars
from tests.wars.scenario import CODES


def holding(code, *books, **sheet):
    """Every requirement met, so that none interrupts a story, and only these books at work."""
    own = [book.name for book in Wars.all_factions[CODES[code]].books if book.name not in books]
    idle = own[: 6 - len(books)]
    return {"books": [*books, *idle], "spent": idle, **sheet}


def is_put_to_a_person(t):
    """Whether the usual standing order lets this question through."""
    return not is_settled(t.question, t.match.seating)


def follow_orders(t):
    """Answer whatever the usual standing order answers."""
    while not is_put_to_a_person(t):
        t.host.take(t.question.options[-1], standing=True)
    return t
