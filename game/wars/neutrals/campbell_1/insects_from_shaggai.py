"""The Insects from Shaggai (NM-21, NM-22). What follows from commanding a unit is in `phases/`."""

from collections.abc import Iterator
from functools import partial

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import may
from game.wars.abilities.windows import Captive, Occasion
from game.wars.model.moves import Regarding
from game.wars.model.position import Position
from game.wars.model.state import ACTION_PHASES
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import CULTIST, MONSTER, Kind, Unit, places
from game.wars.neutrals.campbell_1 import PACK
from game.wars.neutrals.purchases import for_sale, with_one_figure
from game.wars.phases.actions import may_capture

INSECTS = Kind(
    "insects-from-shaggai",
    "Insects from Shaggai",
    MONSTER,
    2,
    0,
    text="The free one goes in any area.",
    neutral=True,
)
CARD = for_sale(PACK, INSECTS, 3)
MIND_PARASITE = CARD.card(
    "mind-parasite",
    "Mind Parasite",
    "In the Action Phase, enemy Acolytes in an Insect's area that are not on a Gate fight for "
    "you, and only you can Move them. They cannot build or take a Gate, and you may Capture one "
    "only with its owner's leave.",
)
ASK_LEAVE = Term(
    "ask-leave-to-capture",
    "Ask leave to Capture",
    part_of=MIND_PARASITE,
    label="{name} from {rival} in {area}",
)


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    return with_one_figure(CARD, game, seat, game.on_map)


@MIND_PARASITE.on(windows.USURPS)
def mind_parasite(game: Position, seat: int, place: int) -> list[Unit]:
    if place not in game.on_map or game.state.phase not in ACTION_PHASES:
        return []
    for insect in game.at(place):
        if insect.kind_id == INSECTS.id:
            enemies = game.hostile(seat, place)
            return [unit for unit in enemies if unit.kind.acolyte and not game.gate_under(unit)]
    return []


def _note(what: str, owner: int, area: int) -> str:
    return f"{ASK_LEAVE.id}/{what}/{owner}/{area}"


def _are_hosts(game: Table, seat: int, cultists: list[Unit]) -> bool:
    """If any other Cultist is there, their owner gives leave by picking one of these."""
    return all(game.commander(unit) == seat for unit in cultists)


@MIND_PARASITE.on(windows.PREY)
def only_with_leave(game: Table, seat: int, prey: list[Unit]) -> list[Unit]:
    has_leave = _note("given", prey[0].owner, prey[0].place) in game.state.turn.used
    return prey if has_leave or not _are_hosts(game, seat, prey) else []


@MIND_PARASITE.on(windows.CAPTURED)
def leave_is_used(game: Table, seat: int, captive: Captive) -> None:
    if (leave := _note("given", captive.owner, captive.area)) in game.state.turn.used:
        game.state.turn.used.remove(leave)


# Free, and no Action, so that a refusal costs neither Power nor the turn.
@MIND_PARASITE.on(windows.REACTIONS)
def ask_leave(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    def do(rival: int, area: int) -> Flow[None]:
        turn.used.append(_note("asked", rival, area))
        prompt = f"let {game.name(seat)} Capture your Acolyte in {game.where(area)}?"
        if (yield from may(rival, MIND_PARASITE, prompt, Regarding(area=area, rival=seat))):
            turn.used.append(_note("given", rival, area))
            game.say(rival, f"lets {game.name(seat)} Capture in {game.where(area)}.", area)
        else:
            game.say(rival, "refuses leave to Capture.", area)

    turn = game.state.turn
    if occasion is not Occasion.OWN_TURN or (turn.acted and not turn.follow_up):
        return
    for area in places(game.mapped(seat, INSECTS)):
        for rival in game.rivals_in(seat, area):
            prey = [unit for unit in game.units(rival, area) if unit.kind.type == CULTIST]
            is_new = _note("asked", rival, area) not in turn.used
            if (
                prey
                and is_new
                and _are_hosts(game, seat, prey)
                and may_capture(game, seat, rival, area)
            ):
                yield Action(ASK_LEAVE, 0, partial(do, rival, area), area, rival=rival)
