"""Yellow Sign: march the King and his Undead through the three glyphs, desecrating as they go."""

from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.hints import action, on_kind, on_unit
from game.bots.wars.wanted import Wanted
from game.wars.factions import yellow_sign as ys
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.units import CULTIST, Kind, Unit
from game.wars.phases import movement
from game.wars.phases.actions import AWAKEN


def _king(bot: Assessment) -> Unit | None:
    return bot.game.find(bot.seat, ys.KING_IN_YELLOW)


def _fills_a_slot(bot: Assessment, area: int) -> bool:
    glyph = bot.game.areas[area].glyph
    unspoiled = area not in bot.game.tokens(ys.DESECRATION)
    return unspoiled and bool(glyph) and bot.lacks(ys.DESECRATE_GLYPH[glyph])


def _spoils(bot: Assessment, area: int) -> float:
    """The worth of desecrating that area."""
    game = bot.game
    done = game.tokens(ys.DESECRATION)
    if area in done or area not in game.on_board or len(done) >= ys.DESECRATION.most:
        return 0.0
    value = 2.0
    if _fills_a_slot(bot, area):
        value += 10
    if bot.has(ys.THIRD_EYE) and game.in_play(bot.seat, ys.HASTUR):
        value += 2.5 * SIGN
    return value


def _nearness(bot: Assessment, area: int) -> float:
    """More, the fewer steps it is from there to a glyph that is still wanted."""
    ring = {area}
    for steps in range(4):
        if any(_fills_a_slot(bot, near) for near in ring):
            return 3.0 * (4 - steps)
        ring = {to for near in ring for to in bot.game.steps(bot.seat, near)}
    return 0.0


def _hastur_is_due(bot: Assessment) -> bool:
    return bool(bot.game.pool(bot.seat, ys.HASTUR)) and bot.game.state.round > 1


def _pull(bot: Assessment, unit: Unit, area: int) -> float:
    game, others = bot.game, [other for other in bot.mine(area) if other.id != unit.id]
    value = 1.8 if not others and area in game.tokens(ys.DESECRATION) else 0.0
    if unit.kind is ys.KING_IN_YELLOW:
        due = _hastur_is_due(bot) and area in bot.gates
        fare = 0 if area == unit.place else 1
        if due and bot.me.power >= ys.HASTUR.cost + fare:
            value += 18
        # With its last Power he goes home, to be at a Gate when Hastur can be paid for.
        if due and bot.me.power <= 2:
            value += 12
        return value + 0.5 * _spoils(bot, area) + _nearness(bot, area)
    if len(others) < 6 and any(other.kind is ys.KING_IN_YELLOW for other in others):
        value += (0.6 + 0.2 * _spoils(bot, area)) * (1.3 if unit.kind is ys.UNDEAD else 0.7)
    return value


def _urge(bot: Assessment, wanted: Wanted) -> float:
    if wanted.means(AWAKEN, ys.KING_IN_YELLOW) and wanted.area is not None:
        return 0.2 * _spoils(bot, wanted.area)
    if wanted.term is movement.MOVE and wanted.unit and wanted.unit.kind is ys.KING_IN_YELLOW:
        return -2.0 if bot.has(ys.SCREAMING_DEAD) else 0.0
    return 0.0


def _reserve(bot: Assessment) -> int:
    affordable = _king(bot) and _hastur_is_due(bot) and bot.me.power >= ys.HASTUR.cost
    return ys.HASTUR.cost if affordable else 0


Plan(
    ys.YELLOW_SIGN,
    (ys.SCREAMING_DEAD, ys.PASSION, ys.THIRD_EYE, ys.HE_WHO, ys.ZINGAYA),
    _pull,
    _urge,
    _reserve,
)


@action(ys.DESECRATE)
def desecrate(bot: Assessment, wanted: Wanted) -> float:
    """It brings a free unit, and a good chance of Power, a spellbook or an Elder Sign."""
    assert wanted.area is not None
    chance = wanted.amounts[0] / 6
    return 3.5 - wanted.cost + (0.3 + 0.7 * chance) * _spoils(bot, wanted.area)


@on_kind(ys.DESECRATE)
def attendant(bot: Assessment, kind: Kind) -> float:
    """Undead can follow the King; once he has enough, take the dearest unit."""
    king = _king(bot)
    assert king
    if kind is ys.UNDEAD and len(bot.game.units(bot.seat, king.place, ys.UNDEAD)) < 4:
        return 3.0
    return kind.cost + 0.5 if kind.type == CULTIST else kind.cost


@action(ys.GIVE_DOOM)
def give_doom(bot: Assessment, wanted: Wanted) -> float:
    """A spellbook is worth 3 Doom to the rival who is furthest behind."""
    rival = bot.game[wanted.rival]
    if rival.doom + 3 >= DOOM_TO_END and len(bot.me.books) < BOOKS_TO_WIN - 1:
        return -20.0
    # It is free, but there is no turn to take it in once the last Power is spent.
    now = 12 if bot.me.power <= 3 and bot.game.state.round > 1 else 0
    return 4.0 + bot.game.state.round + now - 2 * bot.menace[wanted.rival]


@action(ys.SCREAMING_DEAD)
def screaming_dead(bot: Assessment, wanted: Wanted) -> float:
    """The King and his Undead reach fresh ground for 1 Power, and you act again."""
    king = _king(bot)
    assert king and wanted.area is not None
    train = len(bot.game.units(bot.seat, king.place, ys.UNDEAD))
    return bot.worth(king, wanted.area) - bot.worth(king, king.place) + 0.3 * train - 0.5


@on_unit(ys.SCREAMING_DEAD)
def train(bot: Assessment, unit: Unit) -> float:
    """Take the Undead along, but leave one on a Desecration if you can spare it."""
    area, going = unit.place, len(bot.regarding.picked)
    last = len(bot.mine(area)) == going + 2 and area in bot.game.tokens(ys.DESECRATION)
    return -1.0 if last and going >= 3 else 1.0


@action(ys.HE_WHO)
def he_who(bot: Assessment, wanted: Wanted) -> float:
    """Hastur can Capture or fight there at once."""
    hastur, area = bot.game.find(bot.seat, ys.HASTUR), wanted.area
    assert hastur and area is not None
    strike = bot.prey(hastur.kind.rank, area) if bot.me.power > 1 else 0.0
    return bot.worth(hastur, area) - bot.worth(hastur, hastur.place) + 0.4 * strike - 0.8


@action(ys.ZINGAYA)
def zingaya(bot: Assessment, wanted: Wanted) -> float:
    """They lose an Acolyte and you gain an Undead."""
    assert wanted.area is not None
    cultists = sum(u.kind.cultist for u in bot.game.units(wanted.rival, wanted.area))
    gate = 6 / cultists if bot.holder(wanted.area) == wanted.rival else 0.0
    return 1.8 + (2.3 + gate) * bot.menace[wanted.rival]


def _flight(bot: Assessment, byakhee: Unit, area: int) -> float:
    return bot.worth(byakhee, area) - bot.worth(byakhee, byakhee.place)


@action(ys.SHRIEK)
def shriek(bot: Assessment, wanted: Wanted) -> float:
    """Your Byakhee do more good there, and all go for 1 Power."""
    area = wanted.area
    assert area is not None
    away = [unit for unit in bot.game.mapped(bot.seat, ys.BYAKHEE) if unit.place != area]
    best, *rest = sorted((_flight(bot, unit, area) for unit in away), reverse=True)
    return best + 0.5 * sum(gain for gain in rest if gain > 0)


@on_unit(ys.SHRIEK)
def flock(bot: Assessment, byakhee: Unit) -> float:
    """Bring those that guard nothing."""
    return 1.5 - bot.worth(byakhee, byakhee.place)
