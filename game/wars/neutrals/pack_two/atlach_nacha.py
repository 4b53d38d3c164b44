"""Atlach-Nacha (IGO-19 to IGO-24)."""

from collections.abc import Iterator
from functools import partial

from game.core.events import Ending
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.model.pieces import Piece
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, Kind
from game.wars.neutrals.independents import earn, independent, requirement, spellbook
from game.wars.neutrals.pack_two import PACK

WEB = Piece("web", "Web", 6)
ATLACH_NACHA = Kind(
    "atlach-nacha",
    "Atlach-Nacha",
    GREAT_OLD_ONE,
    6,
    4,
    text="Independent. Spins Webs; with Webs in six areas its holder can win outright.",
    neutral=True,
)
CARD = independent(PACK, {ATLACH_NACHA: 1}, pieces=(WEB,))
SPINNERETS = CARD.card(
    "spinnerets",
    "Spinnerets",
    "Action, 1 Power: put a Web in Atlach-Nacha's area. Webs stay for good, whoever spun them.",
    power=1,
)
COSMIC_WEB = spellbook(
    CARD,
    "cosmic-web",
    "Cosmic Web",
    "Earned when six areas have a Web. Action, 0 Power: you win the game.",
    power=0,
)


@SPINNERETS.on(windows.ACTIONS)
def spinnerets(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int) -> None:
        game.add_token(seat, WEB, area)
        text = f"spins Web {len(webs) + 1} of {WEB.most} in {game.where(area)}."
        game.say(seat, text, area)

    webs, spider = game.tokens(WEB)[:], game.find(seat, ATLACH_NACHA)
    if len(webs) >= WEB.most:
        return
    if spider and spider.place not in webs and game.may_enter(seat, spider.place):
        area = spider.place
        yield Action(SPINNERETS, 1, partial(do, area), taxed=(area,), root=area)
    else:
        yield Action(SPINNERETS, 1, barred="Needs Atlach-Nacha in an area open to a new Web.")


@requirement(CARD, COSMIC_WEB).on(windows.CHECKPOINT)
def six_webs(game: Table, seat: int) -> None:
    if len(game.tokens(WEB)) >= WEB.most:
        earn(game, seat, COSMIC_WEB)
        text = f"{game.name(seat)} can win with one more Action, unless Atlach-Nacha falls."
        game.announce(text, seat)


@COSMIC_WEB.on(windows.ACTIONS)
def cosmic_web(game: Table, seat: int) -> Iterator[Action]:
    def do() -> None:
        text = f"Atlach-Nacha's web is complete. {game.name(seat)} wins."
        raise game.end((seat,), Ending.COSMIC_WEB, text)

    yield Action(COSMIC_WEB, 0, do)
