"""Tulzscha (IG2-21)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.questions import Flow, run
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.windows import Ritual
from game.wars.model.state import Stock
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import GREAT_OLD_ONE, Kind
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_four import PACK
from game.wars.phases.doom import LAST_RITUAL, rituals

TULZSCHA = Kind("tulzscha", "Tulzscha", GREAT_OLD_ONE, 4, 1, text="Independent.", neutral=True)
CARD = independent(PACK, {TULZSCHA: 1})
UNDYING_FLAME = CARD.card(
    "undying-flame",
    "Undying Flame",
    "As Gather Power ends, gain 1 Doom if anybody has more Doom than you, an Elder Sign if "
    "anybody has more of those, and 1 Power if anybody has more Power.",
)
CEREMONY = spellbook(
    CARD,
    "ceremony-of-annihilation",
    "Ceremony of Annihilation",
    "Earned by an Action: every enemy gains 2 Power. As your Ritual, you may gain its price in "
    "Power instead of paying it. The marker advances, and you get no Doom or Elder Signs.",
    label="{name}, gaining {0} Power",
    warning=LAST_RITUAL,
)
FEED_ENEMIES = Term(
    "earn-the-ceremony",
    "Give every enemy 2 Power",
    part_of=CEREMONY,
    label="{name}, for the Ceremony of Annihilation",
)


@UNDYING_FLAME.on(windows.GATHERED)
def undying_flame(game: Table, seat: int) -> None:
    own, rivals = game[seat], [game[rival] for rival in game.enemies(seat)]
    has_fewer_signs = any(len(rival.signs) > len(own.signs) for rival in rivals)
    for what in Stock:
        if any(rival.stock(what) > own.stock(what) for rival in rivals):
            game.gain(seat, what, 1)
    if has_fewer_signs:
        game.draw_signs(seat, 1)


@requirement(CARD, CEREMONY).on(windows.ACTIONS)
def feed_enemies(game: Table, seat: int) -> Iterator[Action]:
    def do() -> None:
        for rival in game.enemies(seat):
            game.gain_power(rival, 2)
        earn(game, seat, CEREMONY)

    yield Action(FEED_ENEMIES, do=do)


@CEREMONY.on(windows.DOOM_ACTIONS)
def ceremony(game: Table, seat: int) -> Iterator[Action]:
    def do(ritual: Action) -> Flow[None]:
        assert ritual.do
        game.gain_power(seat, game.ritual_cost)
        yield from run(ritual.do())

    for ritual in rituals(game, CEREMONY, Ritual(seat, 0, 0)):
        yield replace(ritual, cost=0, do=partial(do, ritual), amounts=(game.ritual_cost,))
