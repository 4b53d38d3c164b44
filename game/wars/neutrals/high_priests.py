"""High Priests (HP)."""

from collections.abc import Iterator
from functools import partial

from game.wars.abilities import windows
from game.wars.abilities.asking import distinct, unit_label
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Action
from game.wars.model.table import Table
from game.wars.model.units import ACOLYTE, CULTIST, Kind, Unit
from game.wars.phases.actions import may_capture

HIGH_PRIEST = Kind(
    "High Priest", CULTIST, 3, 0, "A Cultist, but no Acolyte. Can be given up for 2 Power."
)
HIGH_PRIESTS = Feature(
    "High Priests",
    lambda game: game.setup.on("high_priests") or any(HIGH_PRIEST in f.roster for f in game.sheets),
)


@HIGH_PRIESTS.for_all().on(windows.PREPARE)
def ordain(game: Table, seat: int) -> None:
    """HP-01."""
    roster = game.sheets[seat].roster
    if game.setup.on("high_priests") and ACOLYTE in roster and HIGH_PRIEST not in roster:
        game.add_figures(seat, HIGH_PRIEST, 1)


OATH = HIGH_PRIESTS.for_all(
    "Unspeakable Oath",
    "Between Actions, after Gather Power or in your Doom turn: give up a High Priest for 2 Power.",
)


@OATH.on(windows.REACTIONS)
def oath(game: Table, seat: int, occasion: str) -> Iterator[Action]:
    def do(priest: Unit) -> None:
        game.lose(priest, seat)
        game.gain_power(seat, 2, OATH.name)

    priests = game.in_play(seat, HIGH_PRIEST)
    lag = max(game[rival].power for rival in game.enemies(seat)) - game[seat].power
    timely = occasion == "last" or (occasion == "gather" and 0 <= lag <= 2 * len(priests))
    for priest in distinct(game, priests).values():
        yield Action(
            OATH.name,
            do=partial(do, priest),
            unit=priest,
            label=f"{OATH.name}: give up the {unit_label(game, priest, seat)}",
            pressing=timely or (occasion == "action" and is_hunted(game, priest)),
        )


def is_hunted(game: Table, priest: Unit) -> bool:
    hunters = filter(game.can_take_turn, game.rivals_in(priest.owner, priest.place))
    return any(may_capture(game, rival, priest.owner, priest.place) for rival in hunters)
