"""Father Dagon (IGO-34 to IGO-40)."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import distinct
from game.wars.abilities.sources import combat_of
from game.wars.model.battles import Side
from game.wars.model.table import Table
from game.wars.model.units import GONE, GREAT_OLD_ONE, VARIES, Kind, Unit
from game.wars.neutrals.cards import uses_publisher_values
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_two import PACK
from game.wars.neutrals.sweeping import sweep

FATHER_DAGON = Kind(
    "father-dagon",
    "Father Dagon",
    GREAT_OLD_ONE,
    4,
    VARIES,
    text="Independent. Combat 6 at sea and 2 on land. Sweeps Cultists off the coast.",
    neutral=True,
)
CARD = independent(PACK, {FATHER_DAGON: 1})
TSUNAMI = CARD.card(
    "tsunami",
    "Tsunami",
    "Action, 1 Power: all Cultists in a coastal land area, yours too, are swept into the seas "
    "beside it. Their owners pick which.",
    power=1,
)
INNSMOUTH_LOOK = spellbook(
    CARD,
    "the-innsmouth-look",
    "The Innsmouth Look",
    "Earned with 4 of your units at sea (8 with the publisher's card values). In each Doom turn "
    "you must remove one of your Acolytes from the game, for 6 Power.",
    label="{name}: remove the {unit} from the game",
)


@combat_of(FATHER_DAGON, CARD)
def combat(game: Table, side: Side) -> int:
    return 6 if game.areas[side.area].ocean else 2


@TSUNAMI.on(windows.ACTIONS)
def tsunami(game: Table, seat: int) -> Iterator[Action]:
    if game.in_play(seat, FATHER_DAGON):
        for area in game.on_map:
            seas = [] if game.areas[area].ocean else _seas(game, area)
            if seas and _cultists(game, seat, area):
                yield Action(TSUNAMI, 1, partial(_sweep, game, seat, area), area)
    yield Action(TSUNAMI, 1, barred="Needs a Cultist in a land area beside a sea.")


def _seas(game: Table, area: int) -> list[int]:
    return [sea for sea in game.adjacent(area) if game.areas[sea].ocean]


def _cultists(game: Table, seat: int, area: int) -> list[Unit]:
    return [u for u in game.at(area) if u.kind.cultist and not u.defies(seat)]


def _sweep(game: Table, seat: int, area: int) -> Flow[None]:
    return sweep(game, seat, _cultists(game, seat, area), lambda owner: _seas(game, area))


@requirement(CARD, INNSMOUTH_LOOK).on(windows.POSITIONS)
def units_at_sea(game: Table, seat: int) -> None:
    at_sea = sum(game.areas[unit.place].ocean for unit in game.mapped(seat))
    if at_sea >= (8 if uses_publisher_values(game) else 4):
        earn(game, seat, INNSMOUTH_LOOK)


@INNSMOUTH_LOOK.on(windows.DOOM_ACTIONS)
def innsmouth_look(game: Table, seat: int) -> Iterator[Action]:
    def do(unit: Unit) -> None:
        game.lose(unit, seat, to=GONE)
        game.gain_power(seat, 6)

    for unit in distinct(game, (u for u in game.mapped(seat) if u.kind.acolyte)):
        yield Action(INNSMOUTH_LOOK, do=partial(do, unit), unit=unit, once=True, compulsory=True)
