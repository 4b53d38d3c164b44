"""High Priests: cash one in before he is Captured, or to afford something big."""

from game.bots.wars.hints import action
from game.bots.wars.sight import Sight
from game.wars import doom, gates
from game.wars.neutrals.high_priests import HIGH_PRIEST, OATH, is_hunted
from game.wars.units import KINDS
from game.wars.windows import Action


def _is_big(sight: Sight, verb: str) -> bool:
    if verb == doom.RITUAL:
        return sight.endgame or len(sight.gates) >= 3
    kind = KINDS.get(verb.removeprefix("Awaken "))
    return verb == gates.BUILD or bool(kind and kind.great and not kind.neutral)


@action(OATH.name)
def oath(sight: Sight, wanted: Action) -> float:
    """His 2 Power buy more now than he will earn you by staying."""
    game, priest, power = sight.game, wanted.unit, sight.me.power
    assert priest
    keepers = sum(map(game.keeps_gates, game.units(sight.seat, priest.place)))
    if sight.decision.topic == "react":
        return 6.0 if game.state.phase == "turn" and is_hunted(game, priest) else -6.0
    if game.state.turn.acted or (game.gate_under(priest) and keepers == 1):
        return -20.0
    reach = power + 2 * len(game.in_play(sight.seat, HIGH_PRIEST))
    for barred in sight.decision.barred() if sight.decision.barred else ():
        only_power = barred.why.startswith(f"Needs {barred.cost} Power")
        if only_power and int(barred.cost) <= reach and _is_big(sight, barred.verb):
            return 7.0 - bool(game.gate_under(priest))
    return -8.0
