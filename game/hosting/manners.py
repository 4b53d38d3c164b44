"""What depends on who plays a seat, and so is no business of the rules."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.questions import Question, Standing
from game.core.seating import HUMAN, Order, Seating
from game.core.setup import Setup
from game.hosting.offer_limit import limit_offers


def seating_for(setup: Setup, players: Sequence[str], orders: Sequence[Order] = ()) -> Seating:
    people = tuple(seat for seat, player in enumerate(players) if player == HUMAN)
    # Among people, a prompt that came only with the right card would betray it.
    is_discreet = len(people) > 1 and setup.options.get("discreet") == "on"
    orders = orders or [Order.PRESSING] * len(players)
    return Seating(tuple(players), tuple(orders), people if is_discreet else ())


def question_as_put(match: Match) -> Question | None:
    """The rules' question, without the options that this player has had enough of."""
    question = match.question
    if question is None:
        return None
    return limit_offers(match.game, question, match.seating.players[question.seat] == HUMAN)


def is_settled(question: Question, order: Order) -> bool:
    """Whether this standing order answers the question."""
    if question.standing is None or order is Order.ALWAYS:
        return False
    return order is Order.NEVER or question.standing is Standing.ROUTINE
