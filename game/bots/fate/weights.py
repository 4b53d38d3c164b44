"""The figures in the bots' judgement that `tools/tune.py` may change."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # A cultist, by where it stands.
    on_other_worlds: float = 5.0
    on_the_altar: float = 1.2
    on_the_ceremony: float = 0.4  # more than elsewhere
    in_lodge: float = 1.3
    last_in_lodge: float = 2.6
    # The Rite.
    tentacle: float = 6.5
    reroll: float = 0.75  # Tentacles a die, with Control
    finish: float = 25.0
    denial: float = 2.0  # of keeping the next cult from its Rite
    # Elder Signs.
    sign: float = 1.8
    many_signs: float = 0.09
    sweep: float = 0.36
    # Cards.
    draw: float = 1.0
    gate: float = 3.5
    spent_card: float = 0.3
    ready: float = 1.0
    cast: float = 1.2  # the least gain for which it parts with a card
    artifact: float = 3.5
    monster: float = 7.0
    curse: float = 2.0
    # How much a rival's good counts against it.
    rivalry: float = 0.15
    envy: float = 0.75
    alarm: float = 0.5  # more, when that rival is one step from the win
