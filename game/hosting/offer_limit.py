"""How many offers a seat may make in a turn of Cthulhu Cattan (CAT-46, CAT-47)."""

from msgspec import structs

from game.bots.cattan.trading import BOT_OFFERS
from game.cattan.moves import TRADE, Topic
from game.cattan.trade import DRAFT
from game.core.game import AnyGame
from game.core.questions import Barred, Question

PERSON_OFFERS = 10
DRAFTS_PER_OFFER = 2  # or a seat that begins and cancels offers would never end its turn
_TURN = Topic.TURN  # looking it up in the enum is slow


def limit_offers(game: AnyGame, question: Question, is_person: bool) -> Question:
    """Every question of every game passes through here, so the first test is the cheapest."""
    if question.topic is not _TURN or not game.state.drafts:
        return question
    most = PERSON_OFFERS if is_person else BOT_OFFERS
    if len(game.state.offered) >= most:
        why = f"You have made this turn's {most} offers."
    elif game.state.drafts >= DRAFTS_PER_OFFER * most:
        why = f"You have begun this turn's {DRAFTS_PER_OFFER * most} offers."
    else:
        return question
    options = [option for option in question.options if option is not DRAFT]
    return structs.replace(question, options=options, barred=(Barred(TRADE, why),))
