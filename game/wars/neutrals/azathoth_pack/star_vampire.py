"""The Star Vampire (NM-20). Their dice are the first of their side's."""

from game.core.data import NOBODY
from game.core.words import count
from game.wars.abilities import windows
from game.wars.model.battles import Battle, Side
from game.wars.model.stages import Counting, Stage
from game.wars.model.state import DOOM, POWER
from game.wars.model.table import Table
from game.wars.model.units import MONSTER, Kind
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.purchases import for_sale
from game.wars.phases.battle import unit_combat

STAR_VAMPIRE = Kind("star-vampire", "Star Vampire", MONSTER, 2, 1, neutral=True)
CARD = for_sale(PACK, STAR_VAMPIRE, 3)
VAMPIRISM = CARD.card(
    "vampirism",
    "Vampirism",
    "Their dice are rolled apart. Each Pain among them also moves 1 Power from your opponent to "
    "you, and each Kill 1 Doom.",
)


def _dice(game: Table, side: Side) -> int:
    return sum(unit_combat(game, side, unit) for unit in side.of(STAR_VAMPIRE))


@VAMPIRISM.on(windows.SIDE_COMBAT, Stage.LATE)
def keep_their_dice(game: Table, seat: int, dice: int, side: Side) -> int:
    cannot_declare = dice <= 0 and side.attacks and not side.rolled
    return dice if cannot_declare else max(dice, _dice(game, side))


@VAMPIRISM.on(windows.CONVERTING, Counting.DRAIN)
def vampirism(game: Table, seat: int, battle: Battle) -> None:
    side = battle.side(seat)
    if not side or side.opponent == NOBODY or not (faces := side.faces[: _dice(game, side)]):
        return
    kills, pains = side.score(faces)
    score = f"{count(kills, 'Kill')} and {count(pains, 'Pain')}"
    game.say(seat, f"scores {score} with the Star Vampires' dice.", battle.area)
    for what, wanted in ((POWER, pains), (DOOM, kills)):
        taken = min(wanted, game[side.opponent].stock(what))
        game.gain(side.opponent, what, -taken)
        game.gain(seat, what, taken)
