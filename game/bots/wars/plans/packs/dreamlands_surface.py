"""Dreamlands Surface Monsters: Gnorri that pay, Moonbeasts on books, Shantaks with riders."""

from game.bots.wars import common
from game.bots.wars.assessment import Assessment, Plan, favourite_books
from game.bots.wars.cards import NEVER, purchase, rounds_left
from game.bots.wars.hints import action
from game.bots.wars.wanted import Wanted
from game.wars.abilities import windows
from game.wars.model.moves import Topic
from game.wars.model.sheets import Ability
from game.wars.model.units import Unit
from game.wars.neutrals.dreamlands_surface import gnorri, shantak
from game.wars.neutrals.dreamlands_surface.gnorri import GNORRI
from game.wars.neutrals.dreamlands_surface.moonbeast import MOONBEAST, SEND_AWAY
from game.wars.neutrals.dreamlands_surface.shantak import SHANTAK
from game.wars.neutrals.purchases import BUY
from game.wars.phases.actions import SUMMON

# Gnorri


@action(BUY, of=[GNORRI])
def buy_gnorri(bot: Assessment, wanted: Wanted) -> float:
    """Three Gnorri earn 2 Doom in every round."""
    return purchase(bot, wanted, 0.9 * rounds_left(bot) - 1.2)


@action(SUMMON, of=[GNORRI])
def summon_gnorri(bot: Assessment, wanted: Wanted) -> float:
    """Each Gnorri after the first earns 1 Doom in every round."""
    share = 2.0 if bot.game.in_play(bot.seat, GNORRI) else 0.8
    return common.summon(bot, wanted) + share * rounds_left(bot)


def _grottos(bot: Assessment, unit: Unit) -> float:
    pays = unit.kind is GNORRI and len(bot.game.in_play(unit.owner, GNORRI)) > 1
    return 1.2 * rounds_left(bot) if pays else 0.0


Plan(gnorri.CARD, prize=_grottos)

# Moonbeast

# A spellbook that works in one of these is missed in every round; any other, only now and then.
_EVERYDAY = (windows.ACTIONS, windows.COST, windows.KEEPS_GATES, windows.MOVED)


def _need(bot: Assessment, seat: int, wanted: Wanted) -> float:
    """0 to 1: how much that seat would miss the spellbook that the Action names."""
    assert wanted.named
    book, player = wanted.named.id, bot.game[seat]
    if book in player.spent:
        return 0.0
    order = favourite_books(bot.game, seat)
    liking = max(0.4, 1 - 0.12 * order.index(book)) if book in order else 0.4
    hooks = wanted.named.hooks if isinstance(wanted.named, Ability) else {}
    return liking if any(window in hooks for window in _EVERYDAY) else 0.5 * liking


@action(BUY, of=[MOONBEAST])
def buy_moonbeast(bot: Assessment, wanted: Wanted) -> float:
    """It blocks a spellbook that a strong rival relies on."""
    return purchase(bot, wanted, _need(bot, wanted.rival, wanted) * bot.menace[wanted.rival] - 0.2)


@action(SUMMON, of=[MOONBEAST])
def summon_moonbeast(bot: Assessment, wanted: Wanted) -> float:
    """That rival has Power left, and must pay 1 Doom to use the spellbook."""
    power = bot.game[wanted.rival].power if bot.game.can_take_turn(wanted.rival) else 0
    harm = _need(bot, wanted.rival, wanted) * bot.menace[wanted.rival]
    return 0.55 * min(power, 8) * harm


@action(SEND_AWAY)
def send_away(bot: Assessment, wanted: Wanted) -> float:
    """With so much Power still to spend, that spellbook is worth 1 Doom."""
    is_about_to_act = bot.question.topic is Topic.ACTION and not bot.game.state.turn.acted
    matters = _need(bot, bot.seat, wanted) * bot.me.power >= (8 if bot.endgame else 5.5)
    return 25.0 if is_about_to_act and matters else NEVER


# Shantak


@action(BUY, of=[SHANTAK])
def buy_shantak(bot: Assessment, wanted: Wanted) -> float:
    """A Shantak flies anywhere, with a Cultist to take a Gate."""
    return purchase(bot, wanted, 1.4)


@action(SUMMON, of=[SHANTAK])
def summon_shantak(bot: Assessment, wanted: Wanted) -> float:
    """From there it can reach any area in one Move."""
    return common.summon(bot, wanted) + 1.5


def _ferry(bot: Assessment, unit: Unit, area: int) -> float:
    if unit.kind is not SHANTAK or area == unit.place or unit.place not in bot.game.on_map:
        return 0.0
    if bot.question.topic not in (Topic.ACTION, Topic.MOVE):
        return 0.0
    riders = [u for u in bot.mine(unit.place) if u.kind.cultist and not u.dormant]
    able = [rider for rider in riders if bot.game.may_travel(bot.seat, rider)]
    return max([0.0, *(bot.worth(rider, area) - bot.worth(rider, unit.place) for rider in able)])


Plan(shantak.CARD, pull=_ferry)
