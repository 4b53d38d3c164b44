"""Beyond Time and Space: free Wamps, the Vooniths' sure Kills, and a Hound that hunts by Gates."""

from game.bots.wars import common
from game.bots.wars.assessment import Assessment, Plan
from game.bots.wars.cards import purchase
from game.bots.wars.distances import steps_to
from game.bots.wars.hints import action, on_area
from game.bots.wars.wanted import Wanted
from game.wars.model.moves import Topic
from game.wars.model.units import CULTIST, Unit
from game.wars.neutrals.purchases import BUY
from game.wars.neutrals.time_and_space import hound_of_tindalos, voonith
from game.wars.neutrals.time_and_space.hound_of_tindalos import CHRONOPHAGE, HOUND
from game.wars.neutrals.time_and_space.voonith import VOONITH
from game.wars.neutrals.time_and_space.wamp import CRYPT_DWELLER, WAMP
from game.wars.phases.actions import SUMMON
from game.wars.phases.movement import MOVE

# Wamp


@action(BUY, of=[WAMP])
def buy_wamps(bot: Assessment, wanted: Wanted) -> float:
    """Four Monsters that come back free; a weak rival has least reason to thwart you."""
    return purchase(bot, wanted, 0.9 - 0.2 * bot.menace[wanted.rival])


@action(CRYPT_DWELLER)
def crypt_dweller(bot: Assessment, wanted: Wanted) -> float:
    """They come free, and a weak rival has least reason to thwart you."""
    return 4.0 - bot.menace[wanted.rival]


@on_area((Topic.PLACE, CRYPT_DWELLER.id))
def crypt(bot: Assessment, area: int) -> float:
    """Heap them up far from your Cultists, and from their master's."""
    game, owner = bot.game, bot.its_unit.owner

    def distance(seat: int) -> int:
        cultists = [unit.place for unit in game.mapped(seat) if unit.kind.type == CULTIST]
        return min(3, steps_to(game, area, cultists))

    return (
        2.0 * distance(bot.seat) + 0.5 * distance(owner) + 0.2 * len(game.units(owner, area, WAMP))
    )


# Voonith


@action(BUY, of=[VOONITH])
def buy_voonith(bot: Assessment, wanted: Wanted) -> float:
    """A Voonith scores a Kill in every Battle."""
    return purchase(bot, wanted, 1.3)


@action(SUMMON, of=[VOONITH, HOUND])
def summon_killer(bot: Assessment, wanted: Wanted) -> float:
    """It is dear, but few Battles against it end well."""
    return common.summon(bot, wanted) + 1.8


Plan(voonith.CARD, might=lambda units: 4 * sum(unit.kind is VOONITH for unit in units))

# Hound of Tindalos


@action(BUY, of=[HOUND])
def buy_hound(bot: Assessment, wanted: Wanted) -> float:
    """The Hound takes no Kills, and can fall on any Gate."""
    return purchase(bot, wanted, 1.4 - 0.3 * max(0, 10 - bot.me.power))


def _jump(bot: Assessment, hound: Unit, area: int) -> float:
    return bot.worth(hound, area) - bot.worth(hound, hound.place)


@action(CHRONOPHAGE)
def chronophage(bot: Assessment, wanted: Wanted) -> float:
    """The jump is free, and the Hound does more good at that Gate."""
    assert wanted.unit and wanted.area is not None
    return _jump(bot, wanted.unit, wanted.area) - 0.3 - wanted.cost


def _by_gates(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind is not HOUND:
        return 0.0
    if not bot.game.gates_in(area):
        return -20.0
    force = [unit, *(other for other in bot.mine(area) if other is not unit)]
    rivals = bot.game.rivals_in(bot.seat, area) if bot.me.power > 1 else []
    return 0.5 * max([0.0, *(bot.fight(force, area, rival) for rival in rivals)])


def _unleash(bot: Assessment, wanted: Wanted) -> float:
    """Any Move lets the Hound jump."""
    game = bot.game
    if wanted.term is not MOVE or game.state.draft or not (hound := game.find(bot.seat, HOUND)):
        return 0.0
    gates = [gate.place for gate in game.state.gates if gate.place in game.on_board]
    return 0.6 * max([0.0, *(_jump(bot, hound, area) for area in gates)])


Plan(hound_of_tindalos.CARD, pull=_by_gates, urge=_unleash)
