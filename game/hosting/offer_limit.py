"""How many offers a seat may make in a turn of Cthulhu Cattan (CAT-46, CAT-47)."""

from game.core.game import AnyGame
from game.core.questions import Question


def limit_offers(game: AnyGame, question: Question, is_person: bool) -> Question:
    return question
