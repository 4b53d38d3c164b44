"""The Stars Are Right (NS-06)."""

from game.wars.abilities import windows
from game.wars.model.state import DOOM_PHASES
from game.wars.model.table import Table
from game.wars.neutrals.azathoth_pack import PACK
from game.wars.neutrals.spellbooks import neutral_book

CARD, STARS_ARE_RIGHT = neutral_book(
    PACK,
    "the-stars-are-right",
    "The Stars Are Right",
    "Elder Signs that you reveal in a Doom Phase give their worth in Power as well as in Doom.",
)


@STARS_ARE_RIGHT.on(windows.SIGNS_REVEALED)
def stars_are_right(game: Table, seat: int, revealer: int, worth: int) -> None:
    if revealer == seat and game.state.phase in DOOM_PHASES:
        game.gain_power(seat, worth)
