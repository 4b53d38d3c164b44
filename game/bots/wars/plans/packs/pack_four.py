"""Pack Four: Byatis left in peace, Nyogtha on the attack, and Tulzscha for whoever trails."""

from game.bots.wars.assessment import SIGN, Assessment, Plan
from game.bots.wars.cards import NEVER, awakening, rounds_left, sweep
from game.bots.wars.hints import action
from game.bots.wars.wanted import Wanted
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.units import MONSTER, Unit
from game.wars.neutrals.pack_four import byatis, nyogtha, tulzscha
from game.wars.neutrals.pack_four.byatis import BYATIS, FORGETFULNESS, TOAD
from game.wars.neutrals.pack_four.nyogtha import FROM_BELOW, NIGHTMARE_WEB, NYOGTHA
from game.wars.neutrals.pack_four.tulzscha import CEREMONY, FEED_ENEMIES, TULZSCHA
from game.wars.phases.actions import AWAKEN, CAPTURE
from game.wars.phases.battle import BATTLE
from game.wars.phases.movement import MOVE

# Byatis


@action(AWAKEN, of=[BYATIS])
def awaken_byatis(bot: Assessment, wanted: Wanted) -> float:
    """Left in peace there, he earns an Elder Sign in every round."""
    assert wanted.area is not None
    disturbed = 1.5 if bot.game.hostile(bot.seat, wanted.area) else 0.0
    return awakening(bot, wanted, 2.5 + 0.8 * rounds_left(bot) - disturbed)


@action(FORGETFULNESS)
def forgetfulness(bot: Assessment, wanted: Wanted) -> float:
    """It drags Cultists from a Gate, to where Byatis can Capture them."""
    assert wanted.area is not None
    lured = [unit for unit in bot.game.hostile(bot.seat, wanted.area) if unit.kind.cultist]
    can_capture_all = bot.me.power - wanted.cost >= len(lured)
    return sweep(bot, lured) + (1.5 if can_capture_all else -2 * SIGN)  # any left cost the Sign


def _disturb(bot: Assessment, unit: Unit, area: int) -> float:
    """One Monster beside him stops the Sign. It is safest when his holder can no longer act."""
    game = bot.game
    enemies = game.hostile(bot.seat, area) if unit.kind.type is MONSTER else []
    toad = next((other for other in enemies if other.kind is BYATIS), None)
    if not toad or any(other is not unit for other in game.hostile(toad.owner, area)):
        return 0.0
    if any(other is not unit for other in bot.mine(area)):
        return 0.0
    return SIGN * bot.menace[toad.owner] * (0.6 if game.can_take_turn(toad.owner) else 2.5)


def _peace(bot: Assessment, wanted: Wanted) -> float:
    if wanted.term not in (BATTLE, CAPTURE) or wanted.area is None:
        return 0.0
    return SIGN if bot.game.units(bot.seat, wanted.area, BYATIS) else 0.0


def _toad(bot: Assessment, unit: Unit) -> float:
    pays = unit.kind is BYATIS and TOAD.holds(bot.game, unit.owner)
    return SIGN * rounds_left(bot) if pays else 0.0


Plan(byatis.CARD, pull=_disturb, urge=_peace, prize=_toad)

# Nyogtha


@action(AWAKEN, of=[NYOGTHA])
def awaken_nyogtha(bot: Assessment, wanted: Wanted) -> float:
    """Two Great Old Ones that act for the price of one, and attack with 8 dice."""
    return awakening(bot, wanted, 4.0)


@action(NIGHTMARE_WEB)
def nightmare_web(bot: Assessment, wanted: Wanted) -> float:
    """The second Nyogtha returns for only 2 Power, where it does most good."""
    assert wanted.area is not None
    return 4.5 + 0.5 * bot.worth(bot.game.pool(bot.seat, NYOGTHA)[0], wanted.area)


def _together(bot: Assessment, unit: Unit, area: int) -> float:
    """Alone, one has a single die with which to defend itself."""
    if unit.kind is not NYOGTHA:
        return 0.0
    return 2.5 if any(u.kind is NYOGTHA and u is not unit for u in bot.mine(area)) else 0.0


def _pair_moves(bot: Assessment, wanted: Wanted) -> float:
    """The first to Move does not leave the other behind, since that one follows free."""
    unit = wanted.unit
    if wanted.term is not MOVE or not unit or not wanted.cost:
        return 0.0
    return _together(bot, unit, unit.place) if FROM_BELOW.holds(bot.game, bot.seat) else 0.0


Plan(nyogtha.CARD, pull=_together, urge=_pair_moves)

# Tulzscha


def _flame(bot: Assessment, seat: int) -> float:
    """The points that Undying Flame would give that seat now."""
    own, rivals = bot.game[seat], [bot.game[rival] for rival in bot.game.enemies(seat)]
    doom = any(rival.doom > own.doom for rival in rivals)
    sign = any(len(rival.signs) > len(own.signs) for rival in rivals)
    return 0.3 + doom + SIGN * sign


@action(AWAKEN, of=[TULZSCHA])
def awaken_tulzscha(bot: Assessment, wanted: Wanted) -> float:
    """While others are ahead, it pays you Doom, Elder Signs and Power in every round."""
    return awakening(bot, wanted, 2.0 + 0.4 * _flame(bot, bot.seat) * rounds_left(bot))


def _has_time(bot: Assessment) -> bool:
    """For more Power to be of use, with the Ritual marker a step further on."""
    steps = len(bot.game.ritual_track) - bot.game.state.rituals
    missing = BOOKS_TO_WIN - len(bot.me.books)
    return not (bot.endgame or bot.is_unopposed) and steps > 2 + missing / 2


@action(FEED_ENEMIES)
def feed_enemies(bot: Assessment, wanted: Wanted) -> float:
    """The Ceremony will repay this gift in every Doom Phase."""
    gain = bot.game.ritual_cost - 0.5 * len(bot.rivals)
    return gain if _has_time(bot) and len(bot.me.books) < BOOKS_TO_WIN else NEVER


@action(CEREMONY)
def ceremony(bot: Assessment, wanted: Wanted) -> float:
    """That much Power is worth more than a Ritual now."""
    return 0.4 * wanted.amounts[0] if _has_time(bot) else NEVER


def _undying(bot: Assessment, unit: Unit) -> float:
    return 0.7 * _flame(bot, unit.owner) * rounds_left(bot) if unit.kind is TULZSCHA else 0.0


Plan(tulzscha.CARD, prize=_undying)
