"""What changes with exactly two players (CW2)."""

from game.wars.abilities import windows
from game.wars.abilities.sources import Feature
from game.wars.model.state import Loss
from game.wars.model.table import BOOKS_TO_WIN, Table
from game.wars.model.units import NOBODY, Kind, Unit

TWO_PLAYERS = Feature("Two players", lambda game: game.duel)
DECAY = TWO_PLAYERS.rule(
    "Decay",
    "With two players, each turn costs this much Power first. It rises by 1 whenever the turn "
    "comes to a player who is out of Power.",
)
TWO_PLAYERS.marks[DECAY.name] = 999
SPOILS = TWO_PLAYERS.rule("Spoils", "With two players, each unit you lose pays its cost in Doom.")


def halved(game: Table, n: int) -> int:
    """CW2-12."""
    return (n + 1) // 2 if game.duel else n


def worth(kind: Kind) -> int:
    return kind.cost if kind.worth is None else kind.worth


def pay_decay(game: Table, seat: int) -> bool:
    """CW2-06, CW2-07. Whether the seat goes on to take its turn."""
    marks = game.state.marks
    if not game.can_take_turn(seat):
        marks[DECAY.name] = marks.get(DECAY.name, 0) + 1
        return False
    game.gain_power(seat, -marks.get(DECAY.name, 0), DECAY.name)
    return game[seat].power > 0


@DECAY.on(windows.GATHERED)
def reset(game: Table, _: int) -> None:
    game.state.marks.pop(DECAY.name, None)


@SPOILS.on(windows.LOST)
def spoils(game: Table, _: int, loss: Loss) -> None:
    if loss.owner != NOBODY and not loss.swapped:
        game.gain_doom(1 - loss.owner, worth(loss.unit.kind), SPOILS.name)


@SPOILS.on(windows.SAVED)
def half_spoils(game: Table, _: int, unit: Unit) -> None:
    game.gain_doom(1 - unit.owner, halved(game, worth(unit.kind)), SPOILS.name)


@TWO_PLAYERS.for_all().on(windows.UNLIMITED_BATTLE)
def either_has_six(game: Table, seat: int, unlimited: bool) -> bool:
    return unlimited or len(game[1 - seat].books) == BOOKS_TO_WIN
