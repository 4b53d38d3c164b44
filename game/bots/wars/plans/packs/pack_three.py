"""Pack Three: Gobogeg is free, and pays for every Awakening after his own."""

from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.hints import action
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.model.units import Unit
from game.wars.neutrals.pack_three import gobogeg
from game.wars.neutrals.pack_three.gobogeg import BOOK_OF_LAW, GOBOGEG
from game.wars.phases.actions import AWAKEN


@action(AWAKEN, of=[GOBOGEG])
def awaken_gobogeg(bot: Assessment, wanted: Wanted) -> float:
    """He costs nothing, and your next Awakening will pay you 6 Power."""

    def sleepers(seat: int) -> int:
        return sum(unit.kind.great for unit in bot.game.pool(seat))

    theirs = sum(sleepers(rival) * bot.menace[rival] for rival in bot.rivals)
    others = min(2, sleepers(NOBODY) - 1)
    return 4.0 + 3.0 * sleepers(bot.seat) + others - 1.5 * theirs


def _book_of_law(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term is not AWAKEN:
        return 0.0
    return 7.0 if any(BOOK_OF_LAW.holds(bot.game, seat) for seat in bot.game.seats) else 0.0


def _keep_apart(bot: Assessment, unit: Unit, area: int) -> float:
    """One Pain on him would empty the Gate."""
    return -2.0 if unit.kind is GOBOGEG and area in bot.gates else 0.0


Plan(gobogeg.CARD, pull=_keep_apart, urge=_book_of_law)
