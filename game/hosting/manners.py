"""What depends on who plays a seat, and so is no business of the rules."""

from msgspec import structs

from game.core.match import Match
from game.core.questions import Question, Standing, Threat, pressing
from game.core.seating import HUMAN, Order, Seating
from game.core.setup import Setup
from game.hosting.offer_limit import limit_offers


def with_formalities(setup: Setup, seating: Seating) -> Seating:
    """Among people, a question that came only with the right card would betray it."""
    is_discreet = seating.is_secretive and setup.options.get("discreet") == "on"
    return structs.replace(seating, formal=tuple(seating.people) if is_discreet else ())


def question_as_put(match: Match) -> Question | None:
    """The rules' question, without what this player has had enough of."""
    question = match.question
    if question is None:
        return None
    if question.threats and (threats := _new_threats(question, match.seating)):
        return structs.replace(question, threats=threats)
    return limit_offers(match.game, question, match.seating.players[question.seat] == HUMAN)


def is_settled(question: Question, seating: Seating) -> bool:
    """Whether a person need not be asked: there is one answer, or a standing order gives it."""
    if question.always_asked:
        return False
    if len(question.options) == 1 and not question.extras:
        return True
    order = seating.orders[question.seat]
    if question.standing is None or order is Order.ALWAYS:
        return False
    if order is Order.NEVER or question.standing is Standing.ROUTINE:
        return True
    return bool(question.threats) and not _new_threats(question, seating)


def _new_threats(question: Question, seating: Seating) -> tuple[Threat, ...]:
    seat = question.seat
    return tuple(threat for threat in pressing(question) if (seat, threat.id) not in seating.heard)


def having_let_pass(question: Question, seating: Seating) -> Seating:
    """Threats that have gone are forgotten, so one that comes back is new."""
    seat = question.seat
    heard = {each for each in seating.heard if each[0] != seat}
    for threat in question.threats or ():
        if threat.is_pressing or (seat, threat.id) in seating.heard:
            heard.add((seat, threat.id))
    return structs.replace(seating, heard=tuple(sorted(heard)))
