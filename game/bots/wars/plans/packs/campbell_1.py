"""Ramsey Campbell Horrors 1: Insects among Acolytes, Brood on Gates, and Gla'aki's income."""

from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.cards import NEVER, awakening, purchase, rounds_left
from game.bots.wars.hints import action, on_no, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.model.moves import Regarding
from game.wars.model.units import Unit
from game.wars.neutrals.campbell_1 import glaaki, insects_from_shaggai
from game.wars.neutrals.campbell_1.eihort import BARGAIN, BROOD, EIHORT, THE_BROOD
from game.wars.neutrals.campbell_1.glaaki import GLAAKI, GREEN_DECAY, TOMB_HERD, pooled_acolytes
from game.wars.neutrals.campbell_1.insects_from_shaggai import ASK_LEAVE, INSECTS, MIND_PARASITE
from game.wars.neutrals.purchases import BUY
from game.wars.phases.actions import AWAKEN, CAPTURE, RECRUIT

# Insects from Shaggai


def _hosts(bot: Assessment, area: int) -> float:
    units = bot.game.hostile(bot.seat, area)
    return sum(bot.menace[u.owner] for u in units if u.kind.acolyte and not bot.game.gate_under(u))


@action(BUY, of=[INSECTS])
def buy_insects(bot: Assessment, wanted: Wanted) -> float:
    """The Acolytes there will obey you, and not their owner."""
    assert wanted.area is not None
    return purchase(bot, wanted, 0.3 * min(_hosts(bot, wanted.area), 4))


@action(ASK_LEAVE)
def ask_leave(bot: Assessment, wanted: Wanted) -> float:
    """No rival gains by giving leave."""
    return NEVER


@on_no(MIND_PARASITE)
def refuse_leave(bot: Assessment, regarding: Regarding) -> float:
    """You would lose an Acolyte, and gain nothing."""
    return 100.0


def _infest(bot: Assessment, unit: Unit, area: int) -> float:
    game = bot.game
    if unit.kind is INSECTS:
        is_first = not any(other.kind is INSECTS and other is not unit for other in bot.mine(area))
        return 0.8 * min(_hosts(bot, area), 4) if is_first else 0.0
    if not unit.kind.acolyte or (area == unit.place and game.gate_under(unit)):
        return 0.0
    return -6.0 if any(other.kind is INSECTS for other in game.hostile(bot.seat, area)) else 0.0


def _parasite(bot: Assessment, unit: Unit) -> float:
    """An Insect is worth the hosts that it holds."""
    game = bot.game
    if unit.kind is not INSECTS or unit.place not in game.on_map:
        return 0.0
    return 0.8 * sum(u.owner != unit.owner for u in game.commanded(unit.owner, unit.place))


Plan(insects_from_shaggai.CARD, pull=_infest, prize=_parasite)

# Eihort


@action(AWAKEN, of=[EIHORT])
def awaken_eihort(bot: Assessment, wanted: Wanted) -> float:
    """Brood hold your Gates, and you can Recruit your Acolytes again for more Power."""
    game = bot.game
    acolytes = sum(unit.kind.acolyte for unit in game.in_play(bot.seat))
    hatched = min(acolytes, len(game.pool(NOBODY, BROOD)))
    rooted = 1.5 if len(bot.gates) < 3 else 0.0  # its Acolytes still have far to go
    return awakening(bot, wanted, 1.8 + 0.15 * hatched * rounds_left(bot) - rooted)


@action(BARGAIN)
def unclean_bargain(bot: Assessment, wanted: Wanted) -> float:
    """Your Doom turn cannot end without it."""
    return 1.0


@on_unit(THE_BROOD)
def hatch(bot: Assessment, unit: Unit) -> float:
    """Brood cannot Move, so they belong on your Gates."""
    return 2.0 if bot.game.gate_under(unit) else float(unit.place in bot.gates)


# Gla'aki


@action(AWAKEN, of=[GLAAKI])
def awaken_glaaki(bot: Assessment, wanted: Wanted) -> float:
    """Each Acolyte in your pool gives him a die, and you 1 Power a round."""
    return awakening(
        bot, wanted, 2.0 + 0.35 * pooled_acolytes(bot.game, bot.seat) * rounds_left(bot)
    )


def _tomb_herd(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term is RECRUIT and wanted.kind and wanted.kind.acolyte:
        return -3.0 if TOMB_HERD.holds(bot.game, bot.seat) else 0.0  # it pays as well in the pool
    return 2 * SIGN if wanted.term is CAPTURE and GREEN_DECAY.holds(bot.game, bot.seat) else 0.0


def _herd(bot: Assessment, unit: Unit) -> float:
    if unit.kind is not GLAAKI:
        return 0.0
    return 0.5 * pooled_acolytes(bot.game, unit.owner) * rounds_left(bot)


Plan(glaaki.CARD, urge=_tomb_herd, prize=_herd)
