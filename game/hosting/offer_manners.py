"""Which of Cthulhu Cattan's offers a person is spared, and that no bot waits for one (CAT-49)."""

from game.cattan import trade
from game.cattan.moves import Topic
from game.cattan.position import Position
from game.core.match import Match
from game.core.questions import DECLINE, Option
from game.core.seating import HUMAN


def unasked_answer(match: Match) -> Option | None:
    """For the person whose question is pending, if that need not be shown."""
    question, game, seating = match.question, match.game, match.seating
    if question is None or not isinstance(game, Position) or game.state.talks is None:
        return None
    talks, seat = game.state.talks, question.seat
    if question.topic is Topic.DRAFT:
        return None
    if seat not in (*talks.waiting, talks.next_speaker):  # it was heard, and said nothing new
        return trade.hear(talks.next_speaker)
    is_open = game.has_open_resources or match.is_open
    if question.topic is Topic.DEAL:
        is_safe = is_open or not seating.is_secretive
        return DECLINE if is_safe and len(question.options) == 1 else None
    is_muted = seating.mute_of(seat).silences(seating.players[talks.offer.seat])
    if is_muted or (is_open and not trade.acceptances(game, seat, talks.offer)):
        return DECLINE
    bots = [other for other in talks.waiting if seating.players[other] != HUMAN]
    return trade.hear(bots[0]) if bots else None
