"""The common Actions (CW-25 to CW-33)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from game.core.data import NOBODY
from game.core.questions import Flow, run
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import pick_unit
from game.wars.abilities.windows import Captive
from game.wars.model.hooks import Window
from game.wars.model.moves import Topic
from game.wars.model.sheets import Ability
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term
from game.wars.model.units import CULTIST, MONSTER, PRISON, TERROR, Kind, Unit, UnitType
from game.wars.phases import gates, movement
from game.wars.phases.battle import battles

RECRUIT = Term("recruit", "Recruit")
SUMMON = Term("summon", "Summon")
AWAKEN = Term("awaken", "Awaken")
CAPTURE = Term(
    "capture",
    "Capture",
    text="Take an enemy Cultist with a Monster, if no Monster guards it, or with a Great Old "
    "One, if none guards it. It gives you 1 Power at Gather Power.",
    label="Capture from {rival} in {area}",
)


def available(game: Table, seat: int) -> list[Action]:
    """Every Action but Pass and Gate control, barred ones included."""
    return [
        *movement.moves(game, seat),
        *_recruits(game, seat),
        *_summons(game, seat),
        *gates.building(game, seat),
        *battles(game, seat),
        *captures(game, seat),
        *windows.ACTIONS.of(game, seat),
        *blocked(game, seat, windows.ACTIONS),
    ]


def blocked(game: Table, seat: int, window: Window[Any]) -> Iterator[Action]:
    """The buttons that a blocked ability would have had in this window, so that they say why."""
    for blocker, ids in game[seat].blocked.items():
        for ability in map(TERMS.__getitem__, ids):
            if isinstance(ability, Ability) and window in ability.hooks:
                why = f"Blocked by {TERMS[blocker].name}."
                yield Action(ability, ability.power or 0, barred=why)


def cost(game: Table, seat: int, kind: Kind) -> int:
    return windows.COST.of(game, seat, kind.cost, kind)


def pooled(game: Table, seat: int, *types: UnitType) -> list[Kind]:
    """The kinds in its pool that ordinary rules and abilities may place."""
    kinds = dict.fromkeys(unit.kind for unit in game.pool(seat))
    return [kind for kind in kinds if kind.type in types and not kind.called]


def _recruits(game: Table, seat: int) -> Iterator[Action]:
    areas = game.presence(seat) or list(game.on_map)
    sites = [
        (kind, area)
        for kind in pooled(game, seat, CULTIST)
        for area in areas
        if not kind.token and windows.MAY_PLACE.of(game, seat, True, kind, area)
    ]
    for kind, area in sites + windows.RECRUITS.of(game, seat):
        do = partial(_recruit, game, seat, kind, area)
        yield Action(RECRUIT, cost(game, seat, kind), do, area, of=kind)
    for kind in game.sheets[seat].roster:
        if kind.type == CULTIST:
            yield Action(RECRUIT, kind.cost, of=kind, barred="None is left in your pool.")


def _recruit(game: Table, seat: int, kind: Kind, area: int) -> None:
    game.enter(seat, kind, area)


def _summons(game: Table, seat: int) -> Iterator[Action]:
    own = game.gate_areas(seat)
    for kind in pooled(game, seat, MONSTER, TERROR):
        if kind.token:
            continue
        price = cost(game, seat, kind)
        unlimited = windows.UNLIMITED_SUMMON.of(game, seat, False, kind)
        summons = []
        for area in windows.SUMMON_SITES.of(game, seat, own, kind):
            do = partial(_summon, game, seat, kind, area)
            summons.append(Action(SUMMON, price, do, area, of=kind, unlimited=unlimited))
        yield from windows.SUMMONS.of(game, seat, summons, kind)
        yield Action(SUMMON, price, of=kind, barred="Needs a Gate that you control.")


def _summon(game: Table, seat: int, kind: Kind, area: int) -> Flow[None]:
    return windows.SUMMONED.of(game, seat, game.enter(seat, kind, area))


def awakenings(
    game: Table,
    seat: int,
    kind: Kind,
    areas: Iterable[int],
    needs: str,
    first: Callable[[int], Flow[None] | None] = lambda area: None,
) -> Iterator[Action]:
    """CW-27, in each of these areas. `first` pays any other price, such as a sacrifice."""
    if not game.pool(seat, kind):
        return

    def do(area: int) -> Flow[None]:
        yield from run(first(area))
        yield from awaken(game, seat, kind, area)

    price = cost(game, seat, kind)
    for area in areas:
        yield Action(AWAKEN, price, partial(do, area), area, of=kind)
    yield Action(AWAKEN, price, of=kind, barred=needs)


def awaken(game: Table, seat: int, kind: Kind, area: int) -> Flow[None]:
    figures = game.pool(seat, kind)
    for unit in figures:
        game.put(unit, area)
    game.note_awakening(figures[0])
    yield from windows.AWAKENED.of(game, seat, figures[0])
    yield from windows.RISEN.all(game, figures[0])


def enemy_acolytes(
    game: Table, seat: int, areas: Iterable[int]
) -> Iterator[tuple[int, int, list[Unit]]]:
    """Each rival that has some in one of these areas, with that area and those Acolytes."""
    for area in areas:
        for rival in game.rivals_in(seat, area):
            if acolytes := [unit for unit in game.units(rival, area) if unit.kind.acolyte]:
                yield rival, area, acolytes


def rank(units: Iterable[Unit]) -> int:
    return max((unit.kind.rank for unit in units), default=0)


def _at_liberty(game: Table, seat: int, area: int) -> list[Unit]:
    """Its units there that no enemy commands."""
    return [unit for unit in game.commanded(seat, area) if unit.owner == seat]


def may_capture(game: Table, seat: int, victim: int, area: int) -> bool:
    """CW-31, leaving aside whether the victim has a Cultist there."""
    hunters = [
        unit
        for unit in _at_liberty(game, seat, area)
        if windows.MAY_INITIATE.of(game, seat, True, unit)
        and windows.MAY_HUNT.of(game, seat, True, unit)
    ]
    outranks = rank(hunters) > rank(_at_liberty(game, victim, area))
    return windows.MAY_CAPTURE.all(game, outranks, seat, victim, area)


def captures(game: Table, seat: int) -> Iterator[Action]:
    for area in game.presence(seat):
        for victim in game.rivals_in(seat, area):
            prey = [unit for unit in game.units(victim, area) if unit.kind.type == CULTIST]
            prey = prey and windows.PREY.of(game, seat, prey)
            if prey and may_capture(game, seat, victim, area):
                do = partial(capture, game, seat, prey)
                yield Action(CAPTURE, 1, do, area, rival=victim)
    yield Action(
        CAPTURE, 1, barred="Needs a unit beside an enemy Cultist that outranks its guards."
    )


def capture(game: Table, captor: int, prey: list[Unit]) -> Flow[None]:
    """The victim picks which of these goes to the captor's prison (CW-32)."""
    victim, area = prey[0].owner, prey[0].place
    prompt = f"give up a unit to {game.name(captor)}"
    if victim == NOBODY:
        unit = yield from pick_unit(game, captor, Topic.HIT, "Capture which?", prey)
    else:
        unit = yield from pick_unit(game, victim, Topic.LOSE, prompt, prey)
    game.lose(unit, captor, to=PRISON)
    yield from windows.CAPTURED.all(game, Captive(unit, victim, captor, area))
