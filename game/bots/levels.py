"""The four levels, for any game. A bot gets its seat's port and nothing else."""

from importlib import import_module

from game.bots.profile import AnyProfile
from game.bots.search import search
from game.core.dice import Dice
from game.core.game import AnyGame
from game.core.port import BotPort, SeatPort
from game.core.questions import Option, Question, Standing

_TIE = 1e-3


def profile_of(game: str) -> AnyProfile:
    profile: AnyProfile = import_module(f"game.bots.{game}").PROFILE
    return profile


def is_searched(game: str, level: str, question: Question) -> bool:
    """Whether the answer may take long."""
    return level == "hard" and question.topic in profile_of(game).searched


def decide(port: BotPort[AnyGame], level: str, dice: Dice) -> Option:
    question = port.question()
    assert question
    options = question.options
    if level == "random" or len(options) == 1:
        # An Action may be rash; but no bot throws a whole game away on a pledge (DS-18).
        safe = [option for option in options if not option.move.is_grave or option.move.verb]
        return dice.pick(safe or options)
    if question.standing is Standing.ROUTINE:
        return options[-1]
    view = port.view()
    profile = profile_of(view.id)
    scores = profile.rate(view, question, profile.weights_of(level, view.faction_id(question.seat)))
    # `easy` misjudges by a little, and so errs only among options that look alike.
    noise = 2 * profile.blur if level == "easy" else _TIE
    scores = [score + noise * dice.fraction() for score in scores]
    if is_searched(view.id, level, question) and profile.is_foreseeable(view):
        return options[search(profile, question, scores, port.fork, dice)]
    return options[scores.index(max(scores))]


def reason(port: SeatPort[AnyGame], option: Option) -> str:
    """Why `normal` would choose that, in a sentence."""
    view, question = port.view(), port.question()
    assert question
    return profile_of(view.id).reason(view, question, option)
