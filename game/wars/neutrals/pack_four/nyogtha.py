"""Nyogtha (IG2-19, IG2-20)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.sources import combat_of
from game.wars.abilities.windows import Sequel
from game.wars.model.battles import Battle, Side
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, VARIES, Kind, Unit, places
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_four import PACK
from game.wars.phases.actions import CAPTURE, captures
from game.wars.phases.battle import BATTLE, battles
from game.wars.phases.menu import Menu, perform

NYOGTHA = Kind(
    "nyogtha",
    "Nyogtha",
    GREAT_OLD_ONE,
    6,
    VARIES,
    text="Independent. Two figures, awakened together; the card is lost only with both. Each has "
    "Combat 4 if you declare the Battle, and otherwise 1.",
    neutral=True,
    worth=4,
)
CARD = independent(PACK, {NYOGTHA: 2})
FROM_BELOW = CARD.card(
    "from-below",
    "From Below",
    "When one Moves, Captures or attacks, the other may do the same, free. Two such Battles must "
    "be in different areas.",
    done="Only one",
)
NIGHTMARE_WEB = spellbook(
    CARD,
    "nightmare-web",
    "Nightmare Web",
    "Earned when all of Nyogtha that fights an enemy Great Old One survives. Action, 2 Power: "
    "awaken a figure from your pool beside any of your units.",
    power=2,
)


@combat_of(NYOGTHA, CARD)
def combat(game: Table, side: Side) -> int:
    return 4 if side.attacks else 1


@FROM_BELOW.on(windows.FARE)
def second_moves_free(
    game: Table, seat: int, fare: int, unit: Unit, going: tuple[Unit, ...]
) -> int:
    return 0 if unit.kind is NYOGTHA and any(other.kind is NYOGTHA for other in going) else fare


@FROM_BELOW.on(windows.SEQUELS)
def second_acts_free(game: Table, seat: int, action: Action) -> Iterator[Sequel]:
    # The free one has no sequel of its own.
    if action.term not in (CAPTURE, BATTLE) or not action.cost:
        return
    pair = game.mapped(seat, NYOGTHA)
    if len(pair) == 2 and action.area in places(pair):
        other = pair[1] if pair[0].place == action.area else pair[0]
        if game.state.turn.root not in (None, other.place):  # SL-15
            return
        if action.term is CAPTURE or other.place != action.area:
            yield partial(_again, game, seat, action, other)


def _again(game: Table, seat: int, first: Action, other: Unit) -> Flow[None]:
    same = captures(game, seat) if first.term is CAPTURE else battles(game, seat)
    # One Action pays an area's surcharge once.
    taxed = () if other.place == first.area else None
    free = [replace(each, cost=0, taxed=taxed) for each in same if each.area == other.place]
    prompt = f"{FROM_BELOW.name}: {first.term.name} with the other Nyogtha too, free?"
    if action := (yield from Menu(game, seat, free).pick(FROM_BELOW, prompt)):
        yield from perform(game, seat, action)


@requirement(CARD, NIGHTMARE_WEB).on(windows.BATTLE_ENDED)
def survived_a_god(game: Table, seat: int, battle: Battle) -> None:
    side = battle.side(seat)
    if not side or not side.fought_with(NYOGTHA):
        return
    is_whole = not any(loss.unit.kind is NYOGTHA for loss in side.lost)
    if is_whole and any(unit.kind.great for unit in battle.enemy(side).rolled):
        earn(game, seat, NIGHTMARE_WEB)


@NIGHTMARE_WEB.on(windows.ACTIONS)
def nightmare_web(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> Flow[None]:
        unit = game.enter(seat, NYOGTHA, area)
        game.note_awakening(unit)
        return windows.RISEN.all(game, unit)

    if game.pool(seat, NYOGTHA):
        for area in game.presence(seat):
            yield Action(NIGHTMARE_WEB, 2, partial(do, area), area)
    yield Action(NIGHTMARE_WEB, 2, barred="Needs a Nyogtha in your pool and a unit on the map.")
