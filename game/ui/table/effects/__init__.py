"""What plays are made of. Each function that draws, draws one frame."""

from game.ui.table.effects.captions import TABLE, Who, caption, floater, proclaim, who_wins
from game.ui.table.effects.dice import blank_die, marked_die, pipped_die, tumble
from game.ui.table.effects.easing import (
    arc,
    between,
    eased,
    presence,
    row,
    settling,
    span,
    staggered,
)
from game.ui.table.effects.marks import arrow, curtain, glow, loom, ripple, rise, veil

__all__ = [
    "TABLE",
    "Who",
    "arc",
    "arrow",
    "between",
    "blank_die",
    "caption",
    "curtain",
    "eased",
    "floater",
    "glow",
    "loom",
    "marked_die",
    "pipped_die",
    "presence",
    "proclaim",
    "ripple",
    "rise",
    "row",
    "settling",
    "span",
    "staggered",
    "tumble",
    "veil",
    "who_wins",
]
