"""The Hound of Tindalos (TER2-01, TER2-02)."""

from collections.abc import Iterator

from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.battles import KILL, Result
from game.wars.model.position import Position
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.model.units import TERROR, Kind, Unit
from game.wars.neutrals.purchases import for_sale, with_one_figure
from game.wars.neutrals.time_and_space import PACK

HOUND = Kind(
    "hound-of-tindalos",
    "Hound of Tindalos",
    TERROR,
    4,
    4,
    text="When bought, it goes to anybody's Gate.",
    neutral=True,
)
CARD = for_sale(PACK, HOUND)
CHRONOPHAGE = CARD.card(
    "chronophage",
    "Chronophage",
    "It has no Move of its own. When you Move another unit, it may jump to any other area with a "
    "Gate, free.",
    label="{name}: the Hound jumps to {area}",
)
ANGLES_OF_TIME = CARD.card(
    "angles-of-time",
    "Angles of Time",
    "It takes no Kill in Battle, but is Eliminated whenever its area has no Gate.",
)


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    return with_one_figure(CARD, game, seat, game.areas_with_gates(), "a Gate on the map")


@CHRONOPHAGE.on(windows.MAY_TRAVEL)
def never_moves(game: Position, seat: int, able: bool, unit: Unit) -> bool:
    return able and unit.kind is not HOUND


@CHRONOPHAGE.on(windows.SIDE_STEPS)
def jumps(game: Table, seat: int) -> Iterator[Action]:
    hound = game.find(seat, HOUND)
    if hound and game.state.turn.root in (None, hound.place):
        for area in game.areas_with_gates():
            if area != hound.place and game.may_enter(seat, area):
                yield Action(CHRONOPHAGE, 0, None, area, hound)


@ANGLES_OF_TIME.on(windows.MAY_TAKE)
def takes_no_kill(game: Table, seat: int, may_take: bool, unit: Unit, result: Result) -> bool:
    return may_take and not (unit.kind is HOUND and result == KILL)


# Once an effect is over, since it may leave a Gate together with that Gate (CW-91).
@ANGLES_OF_TIME.on(windows.POSITIONS, Stage.EARLY)
def needs_a_gate(game: Table, seat: int) -> None:
    hound = game.find(seat, HOUND)
    if hound and not game.gates_in(hound.place):
        game.say(seat, f"loses the Hound, as {game.where(hound.place)} has no Gate.", hound.place)
        game.lose(hound, seat)
