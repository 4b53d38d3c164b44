"""Gla'aki (IG2-24)."""

from collections.abc import Iterator

from game.wars.abilities import windows
from game.wars.abilities.sources import combat_of
from game.wars.model.battles import Side
from game.wars.model.pieces import Mark
from game.wars.model.stages import Stage
from game.wars.model.state import ACTION_PHASES
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import GREAT_OLD_ONE, PRISON, VARIES, Kind, Unit
from game.wars.neutrals.campbell_1 import PACK
from game.wars.neutrals.independents import earn, independent, spellbook

GLAAKI = Kind(
    "glaaki",
    "Gla'aki",
    GREAT_OLD_ONE,
    4,
    VARIES,
    text="Independent. Rolls a die for each Acolyte in your pool.",
    neutral=True,
)
CARD = independent(PACK, {GLAAKI: 1})
TOMB_HERD = CARD.card(
    "the-tomb-herd", "The Tomb-Herd", "Gather 1 more Power for each Acolyte in your pool."
)
GREEN_DECAY = spellbook(
    CARD,
    "green-decay",
    "Green Decay",
    "Earned by being the first to reach 0 Power in an Action Phase. Each Cultist that you hold "
    "captive gives an Elder Sign instead of its Power.",
)
EMPTIED_IN_ROUND = Mark("first-out-of-power", "first-out-of-power")


def pooled_acolytes(game: Table, seat: int) -> int:
    return sum(unit.kind.acolyte for unit in game.pool(seat))


@combat_of(GLAAKI, CARD)
def combat(game: Table, side: Side) -> int:
    return pooled_acolytes(game, side.seat)


@TOMB_HERD.on(windows.INCOME)
def tomb_herd(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    if gatherer == seat:
        yield pooled_acolytes(game, seat), TOMB_HERD


# The table's rule, since somebody may be first before he is awakened.
@CARD.rule(part_of=GREEN_DECAY).on(windows.POSITIONS)
def first_out_of_power(game: Table, _: int) -> None:
    state = game.state
    if state.phase not in ACTION_PHASES or game.mark(EMPTIED_IN_ROUND) == state.round:
        return
    for seat, player in enumerate(state.players):
        if not (player.power or player.resting):
            game.set_mark(EMPTIED_IN_ROUND, state.round)
            if GLAAKI.id in player.cards and GREEN_DECAY.id not in player.cards:
                earn(game, seat, GREEN_DECAY)


@GREEN_DECAY.on(windows.CAPTIVE_WORTH, Stage.LATE)
def no_power(game: Table, seat: int, worth: int, unit: Unit) -> int:
    return 0 if unit.captor == seat and unit.kind.cultist else worth


@GREEN_DECAY.on(windows.INCOME_TAKEN)
def green_decay(game: Table, seat: int) -> None:
    game.draw_signs(seat, sum(u.captor == seat and u.kind.cultist for u in game.at(PRISON)))
