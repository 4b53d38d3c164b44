"""A faction with no art and no plan for the bots, whose Monster has the name of another's."""

from functools import partial

from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import Faction
from game.wars.model.pieces import Piece
from game.wars.model.units import ACOLYTE, GREAT_OLD_ONE, MONSTER, Kind
from game.wars.phases.actions import awakenings
from game.wars.phases.books import awakening_requirement

HOUND = Kind("tindalos-shoggoth", "Shoggoth", MONSTER, 1, 9)
MHITHRHA = Kind("mhithrha", "Mh'ithrha", GREAT_OLD_ONE, 6, 4)
ANGLE = Piece("angle", "Angle", 3)
TINDALOS = Faction(
    "tindalos",
    "Tindalos",
    "TI",
    "#b0b060",
    "Comes through the corners.",
    {ACOLYTE: 6, HOUND: 3, MHITHRHA: 1},
    pieces=(ANGLE,),
)
CORNER = TINDALOS.unique(
    "corner", "Corner", "Action, 1 Power: put an Angle by your unit.", label="An Angle in {area}"
)


@CORNER.on(windows.ACTIONS)
def corner(game, seat):
    for area in game.presence(seat):
        if area not in game.tokens(ANGLE) and len(game.tokens(ANGLE)) < ANGLE.most:
            yield Action(CORNER, 1, partial(game.add_token, seat, ANGLE, area), area)


@TINDALOS.rule().on(windows.ACTIONS)
def awaken(game, seat):
    return awakenings(game, seat, MHITHRHA, game.gate_areas(seat), "Needs your Gate.")


def spread(areas, game, seat):
    return len(game.presence(seat)), areas


awakening_requirement(TINDALOS, MHITHRHA)
for n in range(1, 6):
    TINDALOS.requirement(f"areas-{n}", f"Have units in {n} areas.", partial(spread, n))
for n in range(6):
    TINDALOS.book(f"scent-{n}", f"Scent {n}", "It is only one of the six.")
