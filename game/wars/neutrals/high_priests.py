"""High Priests (HP)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Threat
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import distinct
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Occasion
from game.wars.model.table import Table
from game.wars.model.units import ACOLYTE, CULTIST, Kind, Unit
from game.wars.phases import threats

HIGH_PRIEST = Kind(
    "high-priest",
    "High Priest",
    CULTIST,
    3,
    0,
    text="A Cultist, but no Acolyte. Can be given up for 2 Power.",
)
HIGH_PRIESTS = Feature(
    "high-priests",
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
    "unspeakable-oath",
    "Unspeakable Oath",
    "Between Actions, after Gather Power or in your Doom turn: give up a High Priest for 2 Power.",
    label="{name}: give up the {unit}",
    forfeits=((HIGH_PRIEST.id, 1),),
)


@OATH.on(windows.REACTIONS)
def oath(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    def do(priest: Unit) -> None:
        game.lose(priest, seat)
        game.gain_power(seat, 2)

    priests = game.in_play(seat, HIGH_PRIEST)
    for priest in distinct(game, priests):
        hunt = threats.capture(game, priest, is_timely=occasion is Occasion.AFTER_ACTION)
        moment = _moment(game, seat, occasion, len(priests))
        yield Action(OATH, do=partial(do, priest), unit=priest, threats=hunt + moment)


def _moment(game: Table, seat: int, occasion: Occasion, priests: int) -> tuple[Threat, ...]:
    if occasion is Occasion.LAST:
        return threats.last_chance(game)
    lag = max(game[rival].power for rival in game.enemies(seat)) - game[seat].power
    if occasion is Occasion.GATHER and 0 <= lag <= 2 * priests:
        return threats.this_round(game, "first", "More Power now could make you First Player.")
    return ()
