"""High Priests: cash one in before he is Captured, or to afford something big."""

from game.bots.wars.assessment import Assessment
from game.bots.wars.hints import action
from game.wars.abilities.windows import Action
from game.wars.model.units import KINDS
from game.wars.neutrals.high_priests import HIGH_PRIEST, OATH, is_hunted
from game.wars.phases import doom, gates


def _is_big(bot: Assessment, verb: str) -> bool:
    if verb == doom.RITUAL:
        return bot.endgame or len(bot.gates) >= 3
    kind = KINDS.get(verb.removeprefix("Awaken "))
    return verb == gates.BUILD or bool(kind and kind.great and not kind.neutral)


@action(OATH.name)
def oath(bot: Assessment, wanted: Action) -> float:
    """His 2 Power buy more now than he will earn you by staying."""
    game, priest, power = bot.game, wanted.unit, bot.me.power
    assert priest
    keepers = sum(map(game.keeps_gates, game.units(bot.seat, priest.place)))
    if bot.decision.topic == "react":
        return 6.0 if game.state.phase == "turn" and is_hunted(game, priest) else -6.0
    if game.state.turn.acted or (game.gate_under(priest) and keepers == 1):
        return -20.0
    reach = power + 2 * len(game.in_play(bot.seat, HIGH_PRIEST))
    for barred in bot.decision.barred() if bot.decision.barred else ():
        only_power = barred.why.startswith(f"Needs {barred.cost} Power")
        if only_power and int(barred.cost) <= reach and _is_big(bot, barred.verb):
            return 7.0 - bool(game.gate_under(priest))
    return -8.0
