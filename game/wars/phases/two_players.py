"""What changes with exactly two players (CW2)."""

from collections.abc import Iterator

from game.core.data import NOBODY
from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.abilities.windows import Status
from game.wars.model.battles import Loss
from game.wars.model.pieces import Mark
from game.wars.model.stages import Stage
from game.wars.model.state import BOOKS_TO_WIN
from game.wars.model.table import Table
from game.wars.model.units import Kind, Unit

DECAY_MARK = Mark("decay", "Decay", shown=True)
TWO_PLAYERS = Feature("two-players", "Two players", lambda game: game.duel, marks=(DECAY_MARK,))
DECAY = TWO_PLAYERS.rule(
    "decay",
    "Decay",
    "With two players, each turn costs this much Power first. It rises by 1 whenever the turn "
    "comes to a player who is out of Power.",
)
SPOILS = TWO_PLAYERS.rule(
    "spoils", "Spoils", "With two players, each unit you lose pays its cost in Doom."
)


def halved(game: Table, n: int) -> int:
    """CW2-12."""
    return (n + 1) // 2 if game.duel else n


def worth(kind: Kind) -> int:
    return kind.cost if kind.worth is None else kind.worth


def pay_decay(game: Table, seat: int) -> bool:
    """CW2-06, CW2-07. Whether the seat goes on to take its turn."""
    with game.at_work(DECAY):
        if not game.can_take_turn(seat):
            game.set_mark(DECAY_MARK, game.mark(DECAY_MARK) + 1)
            return False
        game.gain_power(seat, -game.mark(DECAY_MARK))
    return game[seat].power > 0


@DECAY.on(windows.GATHERED)
def reset(game: Table, _: int) -> None:
    game.clear_mark(DECAY_MARK)


@DECAY.on(windows.STATUS, Stage.LATE)
def status(game: Table, _: int) -> Iterator[Status]:
    yield Status(f"Decay: each turn costs {game.mark(DECAY_MARK)} Power.")


@SPOILS.on(windows.LOST)
def spoils(game: Table, _: int, loss: Loss) -> None:
    if loss.owner != NOBODY and not loss.swapped:
        game.gain_doom(1 - loss.owner, worth(loss.unit.kind))


@SPOILS.on(windows.SAVED)
def half_spoils(game: Table, _: int, unit: Unit) -> None:
    game.gain_doom(1 - unit.owner, halved(game, worth(unit.kind)))


@TWO_PLAYERS.for_all().on(windows.UNLIMITED_BATTLE)
def either_has_six(game: Table, seat: int, unlimited: bool) -> bool:
    return unlimited or len(game[1 - seat].books) == BOOKS_TO_WIN
