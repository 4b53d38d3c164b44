"""The Azathoth pack's six neutral spellbooks: when to take one, and how to use it."""

from game.bots.wars import common
from game.bots.wars.assessment import Assessment
from game.bots.wars.cards import NEVER, neutral_book
from game.bots.wars.hints import action, action_with, on_book, on_no, on_unit
from game.bots.wars.wanted import Wanted
from game.wars.abilities.cards import books_on_offer
from game.wars.factions import opener
from game.wars.model.moves import Pick, Regarding, Topic
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.units import Unit
from game.wars.neutrals.azathoth_pack.recriminations import RECRIMINATIONS
from game.wars.neutrals.azathoth_pack.shriveling import SHRIVELING
from game.wars.neutrals.azathoth_pack.the_mao_ceremony import MAO_CEREMONY
from game.wars.neutrals.azathoth_pack.the_stars_are_right import STARS_ARE_RIGHT
from game.wars.neutrals.azathoth_pack.umr_at_tawil import UMR_AT_TAWIL
from game.wars.neutrals.azathoth_pack.undimensioned import SEND, UNDIMENSIONED
from game.wars.phases.actions import rank
from game.wars.phases.books import untaken
from game.wars.phases.reactions import REVEAL

# The Mao Ceremony


@on_book(MAO_CEREMONY)
def take_mao(bot: Assessment, move: Pick) -> float:
    """Your spare Cultists can then pay for a Ritual."""
    return neutral_book(bot, move, 0.2 * (len(_spare_cultists(bot)) - 2))


def _spare_cultists(bot: Assessment) -> list[Unit]:
    return [u for u in bot.game.in_play(bot.seat) if u.kind.cultist and not bot.game.gate_under(u)]


@on_unit(MAO_CEREMONY)
def mao_ceremony(bot: Assessment, unit: Unit) -> float:
    """That Cultist is about to be Captured, or its Power completes the price of a Ritual."""
    game, picked = bot.game, len(bot.regarding.picked)
    if game.gate_under(unit):
        return NEVER
    risk = bot.danger(unit.place, rank(bot.mine(unit.place)))
    short = game.ritual_cost - bot.me.power
    if bot.endgame and picked < short <= len(_spare_cultists(bot)):
        return 4.0 + risk - unit.kind.cost
    is_hunted = risk == 1 and unit.kind.cost == 1 and unit.place not in bot.gates
    return 1.0 if is_hunted else NEVER


@on_no(MAO_CEREMONY)
def keep_cultists(bot: Assessment, regarding: Regarding) -> float:
    """Recruiting one again would cost all that it gives."""
    return 0.0


# Recriminations


def _are_gates_to_come(bot: Assessment) -> bool:
    room = sum(map(bot.game.has_room_for_gate, bot.game.on_board))
    return room >= 3 and bot.game.state.round <= 3 and not bot.endgame


def _dead_books(bot: Assessment) -> list[str]:
    """Those of its own that will never serve again."""
    dead = [book.id for book in (opener.ASCENDING, opener.DESCENDING) if book.id in bot.me.spent]
    if not _are_gates_to_come(bot):
        dead.append(UMR_AT_TAWIL.id)
    return [book for book in dead if book in bot.me.books]


@on_book(RECRIMINATIONS)
def take_recriminations(bot: Assessment, move: Pick) -> float:
    """You can then swap a spellbook that has had its day."""
    if not _dead_books(bot) or bot.endgame or len(bot.me.books) != BOOKS_TO_WIN - 1:
        return NEVER
    # One swap only wins back its own sixth book: the gain is in a second.
    return 0.9 if len(books_on_offer(bot.game)) > 1 else NEVER


@action(RECRIMINATIONS)
def recriminations(bot: Assessment, wanted: Wanted) -> float:
    """That spellbook will never serve again, and another can."""
    assert wanted.named
    fresh = [book for book in untaken(bot.game, bot.seat) if book.id not in bot.me.given_up]
    dead = _dead_books(bot) or [RECRIMINATIONS.id]
    return 7.0 if fresh and wanted.named.id in dead else NEVER


# Shriveling


@on_book(SHRIVELING)
def take_shriveling(bot: Assessment, move: Pick) -> float:
    """It removes a Gate's keeper or a god's escort before each of your Battles."""
    return neutral_book(bot, move, 1.0, after=4)


@action(SHRIVELING)
def shriveling(bot: Assessment, wanted: Wanted) -> float:
    """Its loss hurts them more than the Power helps."""
    unit, (_, enemy) = wanted.unit, bot.sides
    assert unit
    dice = bot.dice([unit], enemy.area, bot.seat, attacks=enemy.attacks)
    escort = 1.0 if rank(enemy.units) == 2 else 0.0
    return (bot.loss(unit) - wanted.amounts[0]) * bot.menace[unit.owner] + 0.4 * dice + escort


# The Stars Are Right


@on_book(STARS_ARE_RIGHT)
def take_stars(bot: Assessment, move: Pick) -> float:
    """Your Elder Signs will then pay for your Rituals."""
    return neutral_book(bot, move, 0.4 * len(bot.me.signs), after=4)


@action_with(STARS_ARE_RIGHT, REVEAL)
def reveal(bot: Assessment, wanted: Wanted) -> float:
    """Revealed in the Doom Phase your Elder Signs give Power too, and they may end the game."""
    me = bot.me
    margin = 5 * (BOOKS_TO_WIN - len(me.books))  # the game must wait for its spellbooks
    is_safe = bot.game.state.ending or me.doom + sum(me.signs) + margin < DOOM_TO_END
    return 30.0 if bot.question.topic is Topic.DOOM and is_safe else common.reveal(bot, wanted)


# Umr at-Tawil


@on_book(UMR_AT_TAWIL)
def take_umr(bot: Assessment, move: Pick) -> float:
    """You have Gates still to build, and each will cost 1 less."""
    can_build = any(map(bot.game.keeps_gates, _spare_cultists(bot)))
    is_wanted = can_build and len(bot.gates) < 4 and _are_gates_to_come(bot)
    return neutral_book(bot, move, float(is_wanted), after=2)


# Undimensioned


@on_book(UNDIMENSIONED)
def take_undimensioned(bot: Assessment, move: Pick) -> float:
    """Your units are spread wide, and could gather anywhere for 2 Power."""
    return neutral_book(bot, move, 0.2 * (len(bot.game.presence(bot.seat)) - 4))


def _gain(bot: Assessment, unit: Unit, area: int) -> float:
    return bot.worth(unit, area) - bot.worth(unit, unit.place)


@action(UNDIMENSIONED)
def undimensioned(bot: Assessment, wanted: Wanted) -> float:
    """Several of your units do more good in your other areas."""
    game, total = bot.game, 0.0
    units = game.travellers(bot.seat)
    # One unit for each area, since two would be counted for the same task.
    for area in game.presence(bot.seat):
        gains = {unit: _gain(bot, unit, area) for unit in units}
        if gains and (best := max(gains.values())) > 1:
            total += best
            units.remove(max(gains, key=gains.__getitem__))
    return 0.8 * total - 2.5


@action(SEND)
def send(bot: Assessment, wanted: Wanted) -> float:
    """It does more good there."""
    assert wanted.unit and wanted.area is not None
    return _gain(bot, wanted.unit, wanted.area) - 0.3 - wanted.cost
