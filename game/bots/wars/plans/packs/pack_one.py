"""Pack One: Filth on Gates, a curse on the bag, Cthugha's mercy, Hydra's Sting and Yig's dues."""

from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.cards import NEVER, awakening, rounds_left, sweep
from game.bots.wars.hints import action, on_no, on_pick, on_unit
from game.bots.wars.wanted import Wanted
from game.core.data import NOBODY
from game.wars.model.battles import KILL, PAIN, expected
from game.wars.model.moves import Pick, Regarding
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.units import Unit
from game.wars.neutrals.pack_one import abhoth, chaugnar_faugn, yig
from game.wars.neutrals.pack_one.abhoth import ABHOTH, FILTH, SPAWN_FILTH, THE_BROOD
from game.wars.neutrals.pack_one.chaugnar_faugn import CHAUGNAR_FAUGN, CURSE, DISCARD
from game.wars.neutrals.pack_one.cthugha import CTHUGHA, FIRE_VAMPIRES, FIRESTORM
from game.wars.neutrals.pack_one.mother_hydra import AGONY_STING, MOTHER_HYDRA, ZYGOTE
from game.wars.neutrals.pack_one.yig import GIVE_UP_GATE, MESSENGER, PAY, YIG
from game.wars.phases.actions import AWAKEN, cost, rank
from game.wars.phases.battle import BATTLE, fighters

# Abhoth


@action(AWAKEN, of=[ABHOTH])
def awaken_abhoth(bot: Assessment, wanted: Wanted) -> float:
    """His Filth guards your Gates, and can rob your rivals' of their Doom."""
    lying = sum(len(bot.game.units(NOBODY, area, FILTH)) for area in bot.game.on_map)
    return awakening(bot, wanted, 3.6 + 0.4 * lying)


@action(SPAWN_FILTH)
def spawn_filth(bot: Assessment, wanted: Wanted) -> float:
    """Filth there guards your Cultists or fouls a rival's Gate, and gives Abhoth a die."""
    assert wanted.area is not None
    hasty = 5.5 if bot.game.state.turn.acted else 0.0  # it competes only with ending the turn
    lasting = 0.5 + 0.6 * rounds_left(bot)  # it stays, and counts toward The Brood
    return lasting + bot.worth(bot.game.pool(bot.seat, FILTH)[0], wanted.area) - hasty


def _fouler(bot: Assessment, area: int) -> int | None:
    """The rival whose Filth robs the bot's Gate there of its Doom."""
    game = bot.game
    enemies = game.hostile(bot.seat, area) if area in bot.gates else []
    owners = (unit.owner for unit in enemies if unit.kind is FILTH)
    return next((owner for owner in owners if THE_BROOD.holds(game, owner)), None)


def _foul(bot: Assessment, unit: Unit, area: int) -> float:
    game, others = bot.game, [other for other in bot.mine(area) if other is not unit]
    if unit.kind is FILTH:
        holder = bot.holder(area)
        if holder is None or holder not in bot.rivals or any(u.kind is FILTH for u in others):
            return 0.0
        swept = game.can_take_turn(holder) and bot.dice(
            fighters(game, holder, area), area, bot.seat
        )
        harm = 4.5 if THE_BROOD.holds(game, bot.seat) else 2.5
        return harm * bot.menace[holder] * (0.4 if swept else 1.0)
    if not unit.kind.rank or (rival := _fouler(bot, area)) is None:
        return 0.0
    is_needed = not bot.dice(others, area, rival, attacks=True)
    return 1.5 * min(2, bot.dice([unit], area, rival, attacks=True)) if is_needed else 0.0


def _clean_up(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term is not BATTLE or wanted.area is None:
        return 0.0
    if _fouler(bot, wanted.area) != wanted.rival:
        return 0.0
    return 7.0 * min(1.0, expected(wanted.amounts[0], KILL, PAIN))


def _source_of_filth(bot: Assessment, unit: Unit) -> float:
    fouls = unit.kind is ABHOTH and THE_BROOD.holds(bot.game, unit.owner)
    return 1.5 * rounds_left(bot) if fouls else 0.0


Plan(abhoth.CARD, pull=_foul, urge=_clean_up, prize=_source_of_filth)

# Chaugnar Faugn


@action(AWAKEN, of=[CHAUGNAR_FAUGN])
def awaken_chaugnar(bot: Assessment, wanted: Wanted) -> float:
    """He adds 3 dice to every Battle at your Gates."""
    return awakening(bot, wanted, 2.8 + 0.3 * len(bot.gates))


@action(DISCARD)
def discard(bot: Assessment, wanted: Wanted) -> float:
    """Two poor Elder Signs buy the best for you, and the worst for your rivals, from now on."""
    gain = 2.2 * rounds_left(bot) - sum(sorted(bot.me.signs)[:2])
    return 2.0 + gain if gain > 1 else NEVER


@on_pick(CURSE)
def deal(bot: Assessment, move: Pick) -> float:
    """Keep the best Elder Signs, and give your rivals the worst."""
    return float(move.amounts[0] if move.rival == bot.seat else -move.amounts[0])


def _curse(bot: Assessment, unit: Unit) -> float:
    curses = unit.kind is CHAUGNAR_FAUGN and CURSE.holds(bot.game, unit.owner)
    return 1.8 * rounds_left(bot) if curses else 0.0


Plan(chaugnar_faugn.CARD, prize=_curse)

# Cthugha


@action(AWAKEN, of=[CTHUGHA])
def awaken_cthugha(bot: Assessment, wanted: Wanted) -> float:
    """He matches any enemy god, and you can spare or awaken again the one that he replaces."""
    god = wanted.unit
    if not god:
        return awakening(bot, wanted, 3.2)
    if god.kind.neutral:
        return awakening(bot, wanted, 3.2 - bot.loss(god)) if bot.loss(god) <= 0 else NEVER
    left = bot.me.power - wanted.cost + wanted.amounts[0]
    can_return = left >= cost(bot.game, bot.seat, god.kind) and not bot.endgame
    is_needed = len(bot.me.books) < BOOKS_TO_WIN - 1
    return awakening(bot, wanted, 2.4) if can_return and not is_needed else NEVER


@on_unit(FIRE_VAMPIRES)
def spare_it(bot: Assessment, unit: Unit) -> float:
    """The reward is worth more than that unit's death."""
    reward = 1 + (2 * SIGN if FIRESTORM.holds(bot.game, bot.seat) else 0)
    gate = 4 if bot.game.gate_under(unit) else 0  # a Pain drives it off as well
    return reward - 0.8 * (bot.loss(unit) - gate) * bot.menace[unit.owner]


@on_no(FIRE_VAMPIRES)
def spare_none(bot: Assessment, regarding: Regarding) -> float:
    """Those units are worth more to you dead."""
    return 0.0


# Mother Hydra


@action(AWAKEN, of=[MOTHER_HYDRA])
def awaken_hydra(bot: Assessment, wanted: Wanted) -> float:
    """Her Sting empties Gates at sea, and she brings back all your Acolytes at once."""
    game = bot.game
    gates = [area for rival in bot.rivals for area in game.gate_areas(rival)]
    return awakening(bot, wanted, 3.0 + 0.3 * min(4, sum(game.areas[a].ocean for a in gates)))


@action(AGONY_STING)
def agony_sting(bot: Assessment, wanted: Wanted) -> float:
    """It drives a rival off a Gate."""
    assert wanted.area is not None
    return sweep(bot, [u for u in bot.game.hostile(bot.seat, wanted.area) if u.kind.cultist]) - 0.8


@action(ZYGOTE)
def zygote(bot: Assessment, wanted: Wanted) -> float:
    """All your Acolytes return for 1 Power."""
    assert wanted.area is not None
    first = next(unit for unit in bot.game.pool(bot.seat) if unit.kind.acolyte)
    return 0.5 + 2.3 * wanted.amounts[0] + bot.worth(first, wanted.area)


# Yig


@action(AWAKEN, of=[YIG])
def awaken_yig(bot: Assessment, wanted: Wanted) -> float:
    """He avenges your Cultists, and can tax every rival in every round."""
    return awakening(bot, wanted, 2.8 + 0.12 * min(len(bot.rivals), 5) * rounds_left(bot))


@action(GIVE_UP_GATE)
def give_up_gate(bot: Assessment, wanted: Wanted) -> float:
    """You can build that Gate again, and every rival will pay you in every round."""
    assert wanted.area is not None
    gain = len(bot.rivals) * rounds_left(bot) - 3
    if gain <= 0 or bot.me.power < 3 + bot.reserve:
        return NEVER
    return 2.0 + min(gain, 5) - 2 * bot.danger(wanted.area, rank(bot.mine(wanted.area)))


@on_pick(MESSENGER)
def pay_yig(bot: Assessment, move: Pick) -> float:
    """Pay a leader to deny it Doom; let any other have the Doom, and keep your Power."""
    menace = bot.menace[bot.regarding.rival]
    if move.way != PAY.id:
        return -menace * (1.5 if bot.endgame else 0.9)
    costs_a_ritual = 2.0 if bot.me.power == bot.game.ritual_cost else 0.0
    return -0.6 - 0.4 * menace - costs_a_ritual


def _dues(bot: Assessment, unit: Unit) -> float:
    taxes = unit.kind is YIG and MESSENGER.holds(bot.game, unit.owner)
    return 0.7 * len(bot.rivals) * rounds_left(bot) if taxes else 0.0


Plan(yig.CARD, prize=_dues)
