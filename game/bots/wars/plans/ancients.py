"""The Ancients: cheap spellbooks first, four Cathedrals, then a Ritual every round."""

from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_area, on_kind, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.factions import ancients
from game.wars.factions.ancients import REANIMATED, UN_MAN, YOTHAN
from game.wars.model.units import CULTIST, Kind, Unit
from game.wars.phases.actions import SUMMON

CHEAPENED_BY = {
    UN_MAN: ancients.FESTIVAL,
    REANIMATED: ancients.BRAINLESS,
    YOTHAN: ancients.EXTINCTION,
}


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    """A Cultist is drawn to each kind of area that lacks both a Cathedral and a builder."""
    game = bot.game
    taken = set(ancients.consecrated(game))
    if unit.kind.type != CULTIST or len(taken) == len(ancients.CLASSES):
        return 0.0
    taken |= {
        game.areas[site].glyph
        for site in game.on_board
        if any(other is not unit and other.kind.type == CULTIST for other in bot.mine(site))
    }
    sites = [site for site in game.on_board if game.areas[site].glyph not in taken]
    haste = min(2.0, 0.7 + 0.3 * game.state.round)
    if area in sites:
        return haste * 7.0 - 0.6 * ancients.cathedral_cost(game, area)
    return haste * 2.5 if steps_to(game, area, sites) == 1 else 0.0


def _urge(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term is not SUMMON or wanted.kind not in CHEAPENED_BY:
        return 0.0
    return 1.5 if bot.has(CHEAPENED_BY[wanted.kind]) else -4.0


Plan(
    ancients.ANCIENTS,
    (
        ancients.BRAINLESS,
        ancients.CONSECRATION,
        ancients.FESTIVAL,
        ancients.UNHOLY_GROUND,
        ancients.EXTINCTION,
        ancients.WORSHIP,
    ),
    _pull,
    _urge,
)


@action(ancients.BUILD)
def build_cathedral(bot: Assessment, wanted: Wanted) -> float:
    """A Cathedral earns a spellbook and Elder Signs, and keeps Great Old Ones away."""
    assert wanted.area is not None
    new = bot.lacks(ancients.CATHEDRAL_WITH[bot.game.areas[wanted.area].glyph])
    held = bot.holder(wanted.area) not in (None, NOBODY)
    value = 5.0
    if new:
        value += 5.0
    if held:
        value += 1.0
    return value - 1.2 * wanted.cost


@action(ancients.CHEAP_GIFT)
def cheap_gift(bot: Assessment, wanted: Wanted) -> float:
    """A spellbook for no Power, and the gift is small."""
    return 7.5


@action(ancients.COSTLY_GIFT)
def costly_gift(bot: Assessment, wanted: Wanted) -> float:
    """The longer you wait, the fewer big Monsters are left in your enemies' pools."""
    return 9.0 if bot.endgame or len(bot.me.books) == 5 else 3.5 * bot.game.state.round - 7


@on_kind(ancients.CHEAP_GIFT, ancients.COSTLY_GIFT)
def gift(bot: Assessment, kind: Kind) -> float:
    """Take the Monster that usually costs most."""
    return float(kind.cost)


def _jump(bot: Assessment, unit: Unit, to: int) -> float:
    # Nobody can take over a Gate in the Doom Phase.
    held = 6.0 if bot.game.gate_under(unit) else 0.0
    return bot.worth(unit, to) - bot.worth(unit, unit.place) - held - 0.5


@action(ancients.DEMATERIALIZATION)
def dematerialize(bot: Assessment, wanted: Wanted) -> float:
    """That unit does more good far away."""
    assert wanted.unit and wanted.area is not None
    return _jump(bot, wanted.unit, wanted.area)


@on_unit(ancients.DEMATERIALIZATION)
def goes_too(bot: Assessment, unit: Unit) -> float:
    """Send along whoever does more good there."""
    return _jump(bot, unit, bot.its_area)


@on_area(ancients.UNHOLY_GROUND)
def unholy_ground(bot: Assessment, area: int) -> float:
    """Give up a Cathedral that is cheap to rebuild, and not the one in the Battle."""
    game, battle = bot.game, bot.game.battle
    assert battle
    if any(side.untouchable for side in battle.sides):
        return -1.0
    builder = 2.0 if any(unit.kind.type == CULTIST for unit in bot.mine(area)) else 0.0
    shelter = 2.0 if area == battle.area else 0.0
    return 6.0 + builder - ancients.cathedral_cost(game, area) - shelter
