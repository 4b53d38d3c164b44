"""What the hints of all neutral cards share: their prices, weighed against a card's own worth."""

from game.bots.wars.assessment import GATE, Assessment
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.abilities.cards import CARDS
from game.wars.model.moves import Pick
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.units import Unit

NEVER = -100.0  # below Pass, and below the least of a faction's own spellbooks


def _held(bot: Assessment, *, great: bool) -> int:
    return sum(CARDS[id_].figure.great == great for id_ in bot.me.cards if id_ in CARDS)


def purchase(bot: Assessment, wanted: Wanted, worth: float) -> float:
    """Of a Loyalty Card that is `worth` this much more than its price, early in the game."""
    late = 0.15 * max(0, bot.me.doom - 8) + (3.0 if bot.endgame else 0.0)
    value = worth - late - 0.9 * _held(bot, great=False)
    if wanted.area is not None:
        value += 0.05 * bot.worth(bot.game.pool(NOBODY, wanted.kind)[0], wanted.area)
    return value


def spare(bot: Assessment, wanted: Wanted) -> float:
    """Its own spellbooks come first, and the last of its Power is needed to use the god."""
    left = bot.me.power - wanted.cost
    too_late = 2 if bot.endgame else 0
    return 0.25 * min(left, 6) - 0.3 * (BOOKS_TO_WIN - len(bot.me.books)) - too_late


def awakening(bot: Assessment, wanted: Wanted, worth: float) -> float:
    """Of an Independent: best as its first, and among friends."""
    value = worth + spare(bot, wanted) - 0.5 * _held(bot, great=True)
    if wanted.area is not None:
        value += 0.1 * len(bot.mine(wanted.area))
        value -= 0.3 * len(bot.game.hostile(bot.seat, wanted.area))
    return value


def neutral_book(bot: Assessment, move: Pick, worth: float, after: int = BOOKS_TO_WIN - 1) -> float:
    """Of taking one, `after` that many spellbooks. It may cost a faction only its least book."""
    me = bot.me
    own = [book for book in me.books + me.given_up if book not in CARDS]
    is_second = any(book in CARDS for book in me.books) and len(own) < BOOKS_TO_WIN - 1
    if worth <= 0 or is_second or len(me.books) < after or move.about in me.given_up:
        return NEVER
    return worth


def sweep(bot: Assessment, swept: list[Unit]) -> float:
    """Of driving these Cultists out of their area."""
    game, harm = bot.game, 0.0
    for unit in swept:
        gate = 0.3 * GATE if game.gate_under(unit) else 0.0
        harm += bot.menace[unit.owner] * (0.3 + gate)
    if any(game.gate_under(u) and not game.can_take_turn(u.owner) for u in swept):
        harm *= 2  # it cannot go back to its Gate
    return harm


def rounds_left(bot: Assessment) -> float:
    """About how many more Doom Phases a card could pay in."""
    if bot.game.state.ending:
        return 0.0
    return 1.0 if bot.endgame else 2.0 if bot.game.state.round > 3 else 3.0
