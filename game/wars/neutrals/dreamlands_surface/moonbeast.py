"""The Moonbeast (NM-08 to NM-10). Its holder has one figure in the zone for each blocked book."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.data import NOBODY
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import pick_area
from game.wars.abilities.windows import Occasion
from game.wars.model.moves import Topic
from game.wars.model.table import Table
from game.wars.model.terms import TERMS, Term, Way
from game.wars.model.units import MONSTER, POOL, Kind, Zone
from game.wars.neutrals.dreamlands_surface import PACK
from game.wars.neutrals.purchases import for_sale, or_barred, purchase
from game.wars.phases import threats

MOONBEAST = Kind("moonbeast", "Moonbeast", MONSTER, 2, 0, neutral=True)
ON_A_BOOK = Zone(-30, "a spellbook")
CARD = for_sale(PACK, MOONBEAST, 4)
OBEISANCE = CARD.card(
    "blasphemous-obeisance",
    "Blasphemous Obeisance",
    "Each one bought or Summoned sits on one of an enemy's six spellbooks, which then does "
    "nothing. It comes to your Gate as your next Doom turn starts, or once its victim pays 1 Doom.",
)
SEND_AWAY = Term(
    "send-moonbeast-away", "Send Moonbeast away", part_of=OBEISANCE, forfeits=(("doom", 1),)
)
_ASKS = "pick the spellbook to block"
_BUY = Way("buy-for-a-book", "{name} with {0} Doom, to block {rivals} {kind}", "{kind}", asks=_ASKS)
_SUMMON = Way("summon-to-a-book", "{name}, to block {rivals} {kind}", "{kind}", asks=_ASKS)
_PAY = Way("free-a-book", "{name} from {kind}, for 1 Doom", "{kind}", asks="from which spellbook?")


def blocked(game: Table, seat: int) -> list[str]:
    return game[seat].blocked.get(OBEISANCE.id, [])


def _free_books(game: Table, seat: int) -> Iterator[tuple[int, Term]]:
    for rival in game.enemies(seat):
        for book in game[rival].books:
            if book not in blocked(game, rival):
                yield rival, TERMS[book]


def _sit(game: Table, seat: int, rival: int, book: Term) -> None:
    with game.at_work(OBEISANCE):
        game.enter(seat, MOONBEAST, ON_A_BOOK.place)
        game.set_blocks(rival, OBEISANCE, [*blocked(game, rival), book.id])
        game.say(seat, f"blocks {game.owned(rival, book.name)}.", hits=(rival,))


@CARD.offered
def purchases(game: Table, seat: int, areas: list[int]) -> Iterator[Action]:
    ways = []
    for rival, book in _free_books(game, seat):
        action = purchase(CARD, game, seat, partial(_sit, game, seat, rival, book), rival=rival)
        ways.append(replace(action, way=_BUY, kind=book))
    return or_barred(CARD, game, seat, ways, "an enemy with a spellbook")


@OBEISANCE.on(windows.SUMMONS)
def summons(game: Table, seat: int, usual: list[Action], kind: Kind) -> list[Action]:
    if kind is not MOONBEAST or not usual:
        return usual
    ways = []
    for rival, book in _free_books(game, seat):
        do = partial(_sit, game, seat, rival, book)
        ways.append(replace(usual[0], do=do, area=None, rival=rival, way=_SUMMON, kind=book))
    return ways or [replace(usual[0], barred="Needs an enemy spellbook with no Moonbeast.")]


def _leave(game: Table, victim: int, book: str) -> Flow[None]:
    beast, name = game.at(ON_A_BOOK.place)[0], TERMS[book].name
    game.set_blocks(victim, OBEISANCE, [other for other in blocked(game, victim) if other != book])
    if areas := game.gate_areas(beast.owner):
        prompt = f"where does the Moonbeast on {name} go?"
        area = yield from pick_area(game, beast.owner, Topic.PLACE, prompt, areas, beast)
        game.say(NOBODY, f"a Moonbeast leaves {name} for {game.where(area)}.", area)
        game.put(beast, area)
    else:
        game.say(NOBODY, f"a Moonbeast leaves {name}, and goes to the pool for want of a Gate.")
        game.put(beast, POOL)


@OBEISANCE.on(windows.DOOM_TURN)
def come_home(game: Table, seat: int) -> Flow[None]:
    for rival in game.enemies(seat):
        for book in blocked(game, rival):
            yield from _leave(game, rival, book)


@OBEISANCE.on(windows.CHECKPOINT)
def leave_swapped_books(game: Table, seat: int) -> Flow[None]:
    for rival in game.enemies(seat):
        for book in blocked(game, rival):
            if book not in game[rival].books:
                yield from _leave(game, rival, book)


def _pay(game: Table, seat: int, book: str) -> Flow[None]:
    game.gain_doom(seat, -1)
    return _leave(game, seat, book)


@CARD.for_all(part_of=OBEISANCE).on(windows.REACTIONS)
def send_away(game: Table, seat: int, occasion: Occasion) -> Iterator[Action]:
    if not game[seat].doom:
        return
    for book in map(TERMS.__getitem__, blocked(game, seat)):
        # It leaves as the round ends, so its victim is asked once for each that lands.
        text = f"A Moonbeast blocks {book.name}."
        threat = threats.this_round(game, f"moonbeast/{book.id}", text)
        do = partial(_pay, game, seat, book.id)
        yield Action(SEND_AWAY, do=do, way=_PAY, kind=book, threats=threat)
