"""The Dimensional Shambler (NM-16)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.questions import Threat
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.windows import Occasion
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, MONSTER, Kind, Zone
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.purchases import OFF_THE_MAP, for_sale, or_barred, purchase
from game.wars.phases import threats
from game.wars.phases.actions import SUMMON, may_capture, rank
from game.wars.phases.reactions import follows_an_action

SHAMBLER = Kind("dimensional-shambler", "Dimensional Shambler", MONSTER, 2, 2, neutral=True)
BETWEEN_WORLDS = Zone(-40, "Between Worlds")
CARD = for_sale(PACK, SHAMBLER, 3, zones=(BETWEEN_WORLDS,))
WALK = CARD.card(
    "walk-between-worlds",
    "Walk Between Worlds",
    "Each one bought or Summoned waits off the map. After anybody's Action you may put any that "
    "wait into any area, free.",
    label="{name}: a Shambler appears in {area}",
)


def _wait(game: Table, seat: int) -> None:
    with game.at_work(WALK):
        game.say(seat, "keeps a Shambler off the map, ready to appear after any Action.")
        game.enter(seat, SHAMBLER, BETWEEN_WORLDS.place)


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    action = purchase(CARD, game, seat, partial(_wait, game, seat), way=OFF_THE_MAP)
    return or_barred(CARD, game, seat, [action])


@WALK.on(windows.SUMMONS)
def summons(game: Table, seat: int, usual: list[Action], kind: Kind) -> list[Action]:
    if kind is not SHAMBLER or not usual:
        return usual
    return [replace(usual[0], do=partial(_wait, game, seat), area=None)]


def _would_guard(game: Table, seat: int, area: int) -> bool:
    """Whether a Shambler there would stop some rival's Capture."""
    for rival in game.rivals_in(seat, area):
        outranks = rank(game.units(rival, area)) > SHAMBLER.rank
        still_may = windows.MAY_CAPTURE.all(game, outranks, rival, seat, area)
        if may_capture(game, rival, seat, area) and not still_may:
            return True
    return False


def _arrival(game: Table, seat: int) -> tuple[Threat, ...]:
    """Whoever has just Summoned one may have no later turn in which to place it."""
    turn = game.state.turn
    if turn.seat != seat or Action(SUMMON, of=SHAMBLER).key not in turn.used:
        return ()
    return (Threat(f"shambler/{game.state.turns}", "Your new Shambler may appear at once."),)


@WALK.on(windows.REACTIONS)
def walk(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    waiting = game.at(BETWEEN_WORLDS.place)
    if not (waiting and follows_an_action(game, occasion)):
        return
    cultists = {unit.place: unit for unit in game.mapped(seat) if unit.kind.type == CULTIST}
    arrival = _arrival(game, seat)
    for area in game.on_map:
        is_guard = area in cultists and _would_guard(game, seat, area)
        hunt = threats.capture(game, cultists[area]) if is_guard else ()
        yield Action(WALK, 0, partial(game.put, waiting[0], area), area, threats=arrival + hunt)
