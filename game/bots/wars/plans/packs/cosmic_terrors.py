"""Cosmic Terrors: buy one early, with Power to spare."""

from game.bots.wars.assessment import SIGN, Assessment
from game.bots.wars.hints import action, on_pick
from game.bots.wars.wanted import Wanted
from game.wars.abilities.asking import AMOUNTS, RIVAL_DRAWS
from game.wars.model.moves import Pick
from game.wars.model.state import POWER
from game.wars.model.units import KINDS
from game.wars.neutrals.cosmic_terrors.dhole import DESTRUCTION, DHOLE
from game.wars.neutrals.cosmic_terrors.great_race_of_yith import YITH
from game.wars.neutrals.cosmic_terrors.quachil_uttaus import DUST_TO_DUST, QUACHIL_UTTAUS
from game.wars.neutrals.purchases import BUY

# Beyond the 2 Doom and 2 Power. The Dhole repays its Doom in Elder Signs when it dies.
_WORTH = {DHOLE: 1.2, YITH: 0.7, QUACHIL_UTTAUS: 0.5}


@action(BUY, of=list(_WORTH))
def buy(bot: Assessment, wanted: Wanted) -> float:
    """This early, a Terror will earn back its 2 Doom."""
    assert wanted.kind
    me = bot.me
    owned = sum(kind.id in me.cards for kind in _WORTH)
    late = 0.15 * max(0, me.doom - 10)
    if bot.endgame:
        late += 3.0
    threat = 0.0 if wanted.area is None else 0.3 * bot.danger(wanted.area, 0)
    worth = _WORTH.get(wanted.kind, 0.0) + bot.weights.terror
    return worth + threat - owned - late - 0.4 * max(0, 14 - me.power)


@on_pick(DESTRUCTION)
def gift(bot: Assessment, move: Pick) -> float:
    """Doom is the safer gift to a rival who trails, and Power to one who leads."""
    leads = bot.menace[bot.regarding.rival] > 0.9
    return float(leads == (move.way == AMOUNTS[POWER].id))


@on_pick(DUST_TO_DUST)
def dust(bot: Assessment, move: Pick) -> float:
    """A spare Monster is cheaper than an enemy's Elder Sign; a Cultist or a god is not."""
    if move.way == RIVAL_DRAWS.id:
        return -SIGN * bot.menace[bot.regarding.rival]
    kind = KINDS[move.about]
    if kind.great and not kind.neutral:
        return -20.0
    loss = 0.4 * kind.cost
    if kind.cultist:
        loss += 1.8
    if len(bot.game.pool(bot.seat, kind) + bot.game.in_play(bot.seat, kind)) < 3:
        loss += 2  # one of its last
    return -0.4 * loss if bot.endgame else -loss
