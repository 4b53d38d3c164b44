"""The Mao Ceremony (NS-02)."""

from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_units
from game.wars.model.stages import Stage
from game.wars.model.table import Table
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.spellbooks import neutral_book

CARD, MAO_CEREMONY = neutral_book(
    PACK,
    "the-mao-ceremony",
    "The Mao Ceremony",
    "As Gather Power ends, give up any of your Cultists for 1 Power each.",
)


@MAO_CEREMONY.on(windows.GATHERED, Stage.LATE)
def mao_ceremony(game: Table, seat: int) -> Flow[None]:
    cultists = [unit for unit in game.in_play(seat) if unit.kind.cultist]
    prompt = f"{MAO_CEREMONY.name}: give up Cultists for 1 Power each?"
    victims = yield from pick_units(game, seat, MAO_CEREMONY, prompt, cultists)
    for unit in victims:
        game.lose(unit, seat)
    game.gain_power(seat, len(victims))
