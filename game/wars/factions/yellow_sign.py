"""Yellow Sign (YS)."""

from collections.abc import Iterator
from functools import partial

from game.boards.data import GLYPHS
from game.core.questions import Flow
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import may, pick_term, pick_units, sacrifice
from game.wars.abilities.sources import Faction, combat_of
from game.wars.model.battles import Battle, Loss, Side
from game.wars.model.pieces import Mark, Piece
from game.wars.model.table import Table
from game.wars.model.terms import Term
from game.wars.model.units import (
    ACOLYTE,
    CULTIST,
    GREAT_OLD_ONE,
    MONSTER,
    VARIES,
    Kind,
    Unit,
    places,
)
from game.wars.phases.actions import awakenings, enemy_acolytes, pooled
from game.wars.phases.books import awakening_requirement
from game.wars.phases.movement import travel

UNDEAD = Kind(
    "undead", "Undead", MONSTER, 1, 1, text="Together they roll one die fewer than their number."
)
BYAKHEE = Kind(
    "byakhee", "Byakhee", MONSTER, 2, 1, text="Together they roll one die more than their number."
)
KING_IN_YELLOW = Kind(
    "king-in-yellow",
    "King in Yellow",
    GREAT_OLD_ONE,
    4,
    0,
    text="Awakens beside a unit of yours, where there is no Gate.",
)
HASTUR = Kind(
    "hastur",
    "Hastur",
    GREAT_OLD_ONE,
    10,
    VARIES,
    text="Awakens where the King stands at a Gate you control. Rolls as many dice as a Ritual "
    "costs.",
)
DESECRATION = Piece("desecration", "Desecration", 12)
YELLOW_SIGN = Faction(
    "yellow-sign",
    "Yellow Sign",
    "YS",
    "#e8cf45",
    "Marches the King across the map, desecrating it, while Hastur picks his victims.",
    {ACOLYTE: 6, UNDEAD: 6, BYAKHEE: 4, KING_IN_YELLOW: 1, HASTUR: 1},
    pieces=(DESECRATION,),
)


@combat_of(HASTUR, YELLOW_SIGN)
def hastur_combat(game: Table, side: Side) -> int:
    return game.ritual_cost


@YELLOW_SIGN.rule().on(windows.SIDE_COMBAT)
def group_combat(game: Table, seat: int, dice: int, side: Side) -> int:
    """YS-01."""
    return dice - bool(side.of(UNDEAD)) + bool(side.of(BYAKHEE))


FEAST = YELLOW_SIGN.unique(
    "feast", "Feast", "Gather 1 more Power for each desecrated area you occupy."
)


@FEAST.on(windows.INCOME)
def feast(game: Table, seat: int, gatherer: int) -> Iterator[tuple[int, Term]]:
    if gatherer == seat:
        yield sum(bool(game.units(seat, area)) for area in game.tokens(DESECRATION)), FEAST


@YELLOW_SIGN.rule().on(windows.ACTIONS)
def awaken_gods(game: Table, seat: int) -> Iterator[Action]:
    gateless = (area for area in game.presence(seat) if not game.gates_in(area))
    needs = "Needs a unit of yours in an area that has no Gate."
    yield from awakenings(game, seat, KING_IN_YELLOW, gateless, needs)
    court = [a for a in places(game.mapped(seat, KING_IN_YELLOW)) if seat in game.gates_in(a)]
    needs = "Needs the King in Yellow at a Gate that you control."
    yield from awakenings(game, seat, HASTUR, court, needs)


DESECRATE = YELLOW_SIGN.rule(
    "desecrate",
    "Desecrate",
    "Action, 2 Power: roll no more than your number of units in the King's area to desecrate it. "
    "Either way, a Monster or Cultist that costs 2 or less joins him, free.",
    god=KING_IN_YELLOW,
    power=2,
    label="{name} {area} ({0} in 6)",
)


@DESECRATE.on(windows.ACTIONS)
def desecrate(game: Table, seat: int) -> Iterator[Action]:
    if not (king := game.find(seat, KING_IN_YELLOW)):
        return
    area, done = king.place, game.tokens(DESECRATION)
    cost = 1 if _third_eye_is_open(game, seat) else 2
    barred = ""
    if area in done:
        barred = "The King's area is desecrated already."
    elif area not in game.on_board:
        barred = f"{game.where(area)} cannot be desecrated."
    elif len(done) >= DESECRATION.most:
        barred = f"All {DESECRATION.most} Desecration tokens are used."
    chances = min(6, len(game.units(seat, area)))
    do = partial(_desecrate, game, seat, area)
    yield Action(DESECRATE, cost, do, area, amounts=(chances,), barred=barred)


def _desecrate(game: Table, seat: int, area: int) -> Flow[None]:
    where = game.where(area)
    if game.roll(seat) <= len(game.units(seat, area)):
        game.add_token(seat, DESECRATION, area)
        game.say(seat, f"desecrates {where}.", area)
        if _third_eye_is_open(game, seat):
            with game.at_work(THIRD_EYE):
                game.draw_signs(seat, 1)
        if requirement := DESECRATE_GLYPH.get(game.areas[area].glyph):
            requirement.meet(game, seat)
    else:
        game.say(seat, f"fails to desecrate {where}.", area)
    if cheap := [kind for kind in pooled(game, seat, CULTIST, MONSTER) if kind.cost <= 2]:
        kind = yield from pick_term(game, seat, DESECRATE, "who joins the King?", cheap)
        game.say(seat, f"places a free {kind.name} in {where}.", area)
        game.enter(seat, kind, area)


VENGEANCE = YELLOW_SIGN.rule(
    "vengeance",
    "Vengeance",
    "In Hastur's Battles, you pick which enemy units take your Kills and Pains.",
    god=HASTUR,
)


@VENGEANCE.on(windows.ASSIGNER)
def vengeance(game: Table, seat: int, assigner: int, battle: Battle, side: Side) -> int:
    return seat if battle.enemy(side).fought_with(HASTUR) else assigner


GIVE_DOOM = Term("give-3-doom", "Give 3 Doom", label="{name} to {rival}")
GIFT = YELLOW_SIGN.requirement("give-doom", "As an Action, give an enemy 3 Doom.")
awakening_requirement(YELLOW_SIGN, KING_IN_YELLOW)
DESECRATE_GLYPH = {
    glyph: YELLOW_SIGN.requirement(glyph, f"Desecrate an area with the {glyph.title()} Glyph.")
    for glyph in GLYPHS
}


@awakening_requirement(YELLOW_SIGN, HASTUR, " Earns an Elder Sign.").rewards
def sign(game: Table, seat: int) -> None:
    game.draw_signs(seat, 1)


@GIFT.on(windows.ACTIONS)
def give_doom(game: Table, seat: int) -> Iterator[Action]:
    def do(enemy: int) -> None:
        game.gain_doom(enemy, 3, giver=seat)
        GIFT.meet(game, seat)

    for enemy in game.enemies(seat):
        yield Action(GIVE_DOOM, do=partial(do, enemy), rival=enemy, quiet=True)


PASSION = YELLOW_SIGN.book(
    "passion", "Passion", "Gain 1 Power after each Action in which an enemy cost you a Cultist."
)
_BEREAVED = Mark("passion", "passion")


@PASSION.on(windows.LOST)
def note_loss(game: Table, seat: int, loss: Loss) -> None:
    if loss.owner == seat and loss.by != seat and loss.unit.kind.cultist:
        game.set_mark(_BEREAVED, 1, seat)


@PASSION.on(windows.ACTION_DONE)
def passion(game: Table, seat: int) -> Flow[None]:
    if not game.clear_mark(_BEREAVED, seat):
        return
    if not game.duel or (yield from may(seat, PASSION, "gain 1 Power?")):
        game.gain_power(seat, 1)


ZINGAYA = YELLOW_SIGN.book(
    "zingaya",
    "Zingaya",
    "Action, 1 Power: an enemy Acolyte beside your Undead becomes another Undead.",
    power=1,
    label="{name} against {rival} in {area}",
)


@ZINGAYA.on(windows.ACTIONS)
def zingaya(game: Table, seat: int) -> Iterator[Action]:
    def do(rival: int, area: int, victims: list[Unit]) -> Flow[None]:
        yield from sacrifice(game, rival, "lose one to Zingaya", victims, seat)
        game.enter(seat, UNDEAD, area)

    if game.pool(seat, UNDEAD):
        for rival, area, victims in enemy_acolytes(game, seat, places(game.mapped(seat, UNDEAD))):
            yield Action(ZINGAYA, 1, partial(do, rival, area, victims), area, rival=rival)
    needs = "Needs an Undead beside an enemy Acolyte, and another in your pool."
    yield Action(ZINGAYA, 1, barred=needs)


SHRIEK = YELLOW_SIGN.book(
    "shriek-of-the-byakhee",
    "Shriek of the Byakhee",
    "Action, 1 Power: gather any of your Byakhee in any one area.",
    power=1,
)


@SHRIEK.on(windows.ACTIONS)
def shriek(game: Table, seat: int) -> Iterator[Action]:
    def do(area: int, away: list[Unit]) -> Flow[None]:
        prompt = f"which Byakhee fly to {game.where(area)}?"
        flock = yield from pick_units(game, seat, SHRIEK, prompt, away, least=1)
        yield from travel(game, seat, flock, area)

    byakhee = game.mapped(seat, BYAKHEE)
    for area in game.on_map:
        if away := [unit for unit in byakhee if unit.place != area]:
            yield Action(SHRIEK, 1, partial(do, area, away), area)
    yield Action(SHRIEK, 1, barred="Needs a Byakhee on the map.")


SCREAMING_DEAD = YELLOW_SIGN.book(
    "the-screaming-dead",
    "The Screaming Dead",
    "Action, 1 Power: the King steps to a neighbouring area with any of his Undead. "
    "Then take a second Action.",
    power=1,
    label="{name} to {area}",
)
HE_WHO = YELLOW_SIGN.book(
    "he-who-is-not-to-be-named",
    "He Who Is Not to Be Named",
    "Action, 1 Power: Hastur goes to any area that holds a Cultist. Then take a second Action.",
    power=1,
    label="{name} to {area}",
)
_NO_FOLLOW_UP = "This cannot be your second Action."


@SCREAMING_DEAD.on(windows.ACTIONS)
def screaming_dead(game: Table, seat: int) -> Iterator[Action]:

    def do(king: Unit, to: int) -> Flow[None]:
        undead = game.units(seat, king.place, UNDEAD)
        train = yield from pick_units(
            game, seat, SCREAMING_DEAD, "which Undead follow the King?", undead
        )
        yield from travel(game, seat, [king, *train], to)
        game.state.turn.follow_up = True

    if game.state.turn.follow_up:
        yield Action(SCREAMING_DEAD, 1, barred=_NO_FOLLOW_UP)
    elif king := game.find(seat, KING_IN_YELLOW):
        for to in game.steps(seat, king.place):
            yield Action(SCREAMING_DEAD, 1, partial(do, king, to), to)
    else:
        yield Action(SCREAMING_DEAD, 1, barred="Needs the King in Yellow.")


@HE_WHO.on(windows.ACTIONS)
def he_who_is_not_to_be_named(game: Table, seat: int) -> Iterator[Action]:

    def do(hastur: Unit, to: int) -> Flow[None]:
        yield from travel(game, seat, [hastur], to)
        game.state.turn.follow_up = True

    if game.state.turn.follow_up:
        yield Action(HE_WHO, 1, barred=_NO_FOLLOW_UP)
    elif hastur := game.find(seat, HASTUR):
        for to in game.on_map:
            if to != hastur.place and any(unit.kind.cultist for unit in game.at(to)):
                yield Action(HE_WHO, 1, partial(do, hastur, to), to)
    yield Action(HE_WHO, 1, barred="Needs Hastur, and a Cultist in another area.")


THIRD_EYE = YELLOW_SIGN.book(
    "the-third-eye",
    "The Third Eye",
    "With Hastur in play, Desecrate costs 1, and each success earns an Elder Sign.",
    god=KING_IN_YELLOW,
)


def _third_eye_is_open(game: Table, seat: int) -> bool:
    return THIRD_EYE.holds(game, seat) and bool(game.in_play(seat, HASTUR))
