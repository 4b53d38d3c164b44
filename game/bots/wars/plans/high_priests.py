"""High Priests: cash one in before he is Captured, or to afford something big."""

from game.bots.wars.assessment import Assessment
from game.bots.wars.hints import action
from game.bots.wars.wanted import Wanted
from game.core.moves import Verb
from game.wars.model.moves import Topic, Unaffordable
from game.wars.model.state import Phase
from game.wars.model.units import KINDS
from game.wars.neutrals.high_priests import HIGH_PRIEST, OATH
from game.wars.phases import doom, gates
from game.wars.phases.actions import AWAKEN
from game.wars.phases.threats import is_hunted


def _is_big(bot: Assessment, verb: Verb) -> bool:
    if verb.id == doom.RITUAL.id:
        return bot.endgame or len(bot.gates) >= 3
    if verb.id == AWAKEN.id:
        return not KINDS[verb.of].neutral
    return verb.id == gates.BUILD.id


@action(OATH)
def oath(bot: Assessment, wanted: Wanted) -> float:
    """His 2 Power buy more now than he will earn you by staying."""
    game, priest, power = bot.game, wanted.unit, bot.me.power
    assert priest
    keepers = sum(map(game.keeps_gates, game.units(bot.seat, priest.place)))
    if bot.question.topic is Topic.REACT:
        return 6.0 if game.state.phase is Phase.TURN and is_hunted(game, priest) else -6.0
    if game.state.turn.acted or (game.gate_under(priest) and keepers == 1):
        return -20.0
    reach = power + 2 * len(game.in_play(bot.seat, HIGH_PRIEST))
    dear = bot.question.context
    if not isinstance(dear, Unaffordable):
        return -8.0
    for barred in bot.question.barred:
        if barred.verb in dear.verbs and barred.cost <= reach and _is_big(bot, barred.verb):
            on_gate = 1 if game.gate_under(priest) else 0
            return 7.0 - on_gate
    return -8.0
