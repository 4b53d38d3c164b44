"""Y'Golonac (IG2-26)."""

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_unit
from game.wars.abilities.cards import claim
from game.wars.model.battles import Battle, Loss, Side
from game.wars.model.moves import Topic
from game.wars.model.stages import Aftermath
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, Kind
from game.wars.neutrals.campbell_2 import PACK
from game.wars.neutrals.independents import earn, give_back, independent, offer_again, spellbook

YGOLONAC = Kind("ygolonac", "Y'Golonac", GREAT_OLD_ONE, 2, 1, text="Independent.", neutral=True)
CARD = independent(PACK, {YGOLONAC: 1})
ORIFICES = CARD.card(
    "orifices",
    "Orifices",
    "Killed in Battle, he replaces a surviving enemy Cultist, Monster or Terror of your choice. "
    "Its owner must take this card.",
)


def _is_reborn(game: Table, loss: Loss) -> bool:
    return loss.killed and loss.in_battle and ORIFICES.holds(game, loss.owner)


REVELATIONS = spellbook(
    CARD,
    "the-revelations",
    "The Revelations",
    "Binds whoever receives him by Orifices. As your Doom turn starts, every other player draws "
    "an Elder Sign.",
    keeps_card=_is_reborn,  # until the Battle is over
)


# The table's rule, so that the card is settled whatever blocks the ability in the meantime.
@CARD.rule(part_of=ORIFICES).on(windows.BATTLE_OVER, Aftermath.REBIRTH)
def orifices(game: Table, _: int, battle: Battle) -> Flow[None]:
    for side in battle.sides:
        if side.seat != NOBODY and game.pool(side.seat, YGOLONAC):
            yield from _pass_on(game, side.seat, battle.enemy(side))


def _pass_on(game: Table, seat: int, enemy: Side) -> Flow[None]:
    hosts = [unit for unit in enemy.units if unit.owner == enemy.seat and not unit.kind.great]
    if enemy.seat == NOBODY or not hosts:
        offer_again(game, seat, CARD)
        return
    prompt = f"{ORIFICES.name}: which unit does Y'Golonac replace? Its owner takes his card"
    host = yield from pick_unit(game, seat, Topic.HIT, prompt, hosts)
    text = f"Y'Golonac takes the place of {game.describe([host])}."
    game.say(NOBODY, text, host.place, hits=(enemy.seat,))
    area = game.lose(host, seat).place
    give_back(game, seat, CARD)
    claim(game, enemy.seat, CARD)
    game.enter(enemy.seat, YGOLONAC, area)
    earn(game, enemy.seat, REVELATIONS)


@REVELATIONS.on(windows.DOOM_TURN)
def revelations(game: Table, seat: int) -> None:
    for rival in game.enemies(seat):
        game.draw_signs(rival, 1)
