"""The figures in the bots' judgement that `tools/tune.py` may change."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What an Action is worth before its particulars.
    move: float = -0.5
    recruit: float = 3.6
    summon: float = 1.2
    build: float = 8.0
    capture: float = 1.5
    battle: float = -0.3
    first_awakening: float = 12.0
    later_awakening: float = 8.0
    independent: float = 3.0
    ability: float = 0.0  # any Action of its own faction or cards
    terror: float = 0.0
    passing: float = -1.2
    # Prices and risks.
    haste: float = 0.0  # against each Power spent while rivals have more left
    each_mover: float = 1.3
    summon_dice: float = 0.5
    summon_cost: float = 0.4
    build_risk: float = 6.0
    fifth_gate: float = 1.0
    cultist_risk: float = 3.5
    god_risk: float = 4.0
    own_losses: float = 0.8
    battle_gain: float = 1.5
    thrift: float = 4.0  # against spending the Power that a plan is saving
    # Doom that 1 Power is worth, when it weighs a Ritual.
    power_early: float = 0.62
    power_per_missing_book: float = 0.06
    power_late: float = 0.45
    # Where a unit should stand.
    pioneer: float = 5.0
    second_keeper: float = 0.6
    guard_gate: float = 7.0
    sentry: float = 0.6
    hunt: float = 0.55
    prowl: float = 0.0  # beside a Cultist that it could Capture
    assault: float = 1.8
    escort: float = 1.6
    # How closely it follows its faction's plan, and how much it picks on the leader.
    urge: float = 1.0
    pull: float = 1.0
    ripening: float = 0.0  # tenths more of both with each round
    envy: float = 0.05
