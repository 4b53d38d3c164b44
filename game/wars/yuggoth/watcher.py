"""The Watcher of the Green Pyramid (YUG-64 to YUG-108)."""

from collections.abc import Iterator

from game.boards.symbols import AreaProperty, Ground, Relief, Symbol
from game.core.data import NOBODY
from game.core.events import Noted, TurnBegan
from game.core.questions import Flow
from game.core.words import count
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_area, pick_seat
from game.wars.abilities.sources import Feature, combat_of
from game.wars.abilities.windows import Status
from game.wars.model.battles import ELIMINATED, KILL, Battle, Side
from game.wars.model.moves import Spot, Topic
from game.wars.model.pieces import Mark
from game.wars.model.stages import Closing, Saving, Stage
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.model.units import GREAT_OLD_ONE, POOL, VARIES, Kind, Unit
from game.wars.phases.battle import fight, fighters
from game.wars.phases.menu import complete
from game.wars.yuggoth.pyramid import SLOPE

ASLEEP_ON = 12
TOKEN = Mark("watcher", "Watcher", ASLEEP_ON, shown=True)
STIRRING = Mark("watcher-stirring", "watcher-stirring", 1, shown=True)
DECAYED = Mark("watcher-decayed", "watcher-decayed", 1)
WATCHER = Kind(
    "watcher",
    "Watcher",
    GREAT_OLD_ONE,
    0,
    VARIES,
    text="Nobody's. It rolls as many dice as its token shows; each Kill lowers that by 1. While "
    "awake it opens every Action Phase with one Attack steered by each player.",
    neutral=True,
    called=True,
    untouchable=True,
)
FEATURE = Feature(
    "postern",
    "Watcher",
    lambda game: bool(game.featuring(POSTERN)),
    common={WATCHER: 1},
    marks=(TOKEN, STIRRING, DECAYED),
)
WAKING = FEATURE.rule(
    "the-watcher",
    "The Watcher",
    "It awakens as a Doom Phase ends, if somebody's Doom has reached 12, or if a die matches a "
    "Pyramid area with a controlled Gate. Each later Doom Phase lowers its token by a die.",
)
POSTERN: Symbol = Symbol(
    "postern",
    WAKING.summary,
    is_unique=True,
    grounds=(Ground("#1c4234"),),
    relief=Relief.SUMMIT,
    unprinted="The ",
)
DICE = AreaProperty(
    "watcher_dice", (1, 2, 3, 4, 5, 6), SLOPE, "wakes the Watcher on a {}", as_dice=True
)


def awake(game: Table) -> Unit | None:
    return game.find(NOBODY, WATCHER)


@combat_of(WATCHER, FEATURE)
def combat(game: Table, side: Side) -> int:
    return game.mark(TOKEN)


@WAKING.on(windows.STATUS)
def status(game: Table, _: int) -> Iterator[Status]:
    is_awake, is_stirring = bool(awake(game)), bool(game.mark(STIRRING))
    space = max(0, game.mark(TOKEN))  # a Decay may overshoot
    if is_awake:
        text = f"The Watcher is awake, with {count(space, 'die', 'dice')}."
    elif is_stirring:
        text = "The Watcher stirs: it wakes as the next Doom Phase ends."
    else:
        text = "The Watcher sleeps."
    yield Status(text, WATCHER.id, is_awake, space, is_light=is_awake or is_stirring)


@WAKING.on(windows.PHASE_NAME)
def its_own_phase(game: Table, _: int, name: str, phase: Phase) -> str:
    return WATCHER.name if phase is Phase.BEFORE_TURNS else name


@WAKING.on(windows.PREPARE)
def fall_asleep(game: Table, _: int) -> None:
    game.set_mark(TOKEN, ASLEEP_ON)


@WAKING.on(windows.CHANGED)
def reset_when_gone(game: Table, _: int) -> None:
    if game.mark(TOKEN) <= 0 and not awake(game):
        fall_asleep(game, NOBODY)


@WAKING.on(windows.DOOM_GAINED)
def stir(game: Table, _: int, seat: int, before: int) -> None:
    if before < ASLEEP_ON <= game[seat].doom and not awake(game) and not game.mark(STIRRING):
        game.set_mark(STIRRING, 1)
        game.say(NOBODY, f"it stirs, as {game.name(seat)} reaches {ASLEEP_ON} Doom.")


@WAKING.on(windows.DOOM_PHASE, Stage.EARLY)
def decay(game: Table, _: int) -> None:
    if watcher := awake(game):
        dice = game.mark(TOKEN) - game.roll(NOBODY)
        game.set_mark(TOKEN, dice)
        fate = f"decays to {dice}" if dice > 0 else "decays to nothing, and sleeps"
        game.say(NOBODY, f"it {fate}.")
        if dice <= 0:
            game.set_mark(DECAYED, 1)
            game.put(watcher, POOL)


@WAKING.on(windows.DOOM_PHASE_ENDS, Closing.AWAKENINGS)
def awaken(game: Table, _: int) -> None:
    """YUG-80, step 5."""
    if game.clear_mark(DECAYED) or awake(game):
        return
    held = [a for a in game.featuring(SLOPE) if set(game.gates_in(a)) - {NOBODY}]
    faces = [face for area in held for face in DICE.of(game.areas[area])]
    if game.clear_mark(STIRRING) or (held and game.roll(NOBODY) in faces):
        watcher = game.enter(NOBODY, WATCHER, game.featuring(POSTERN)[0])
        game.note_awakening(watcher, "The Watcher awakens.")


@WAKING.on(windows.BEFORE_TURNS)
def attack(game: Table, _: int, seat: int) -> Flow[None]:
    """YUG-82 to YUG-92."""
    if not (watcher := awake(game)):
        return
    anywhere = [a for a in game.on_board if a != watcher.place and game.factions_in(a)]
    areas = [a for a in anywhere if a in game.areas[watcher.place].adjacent] or anywhere
    if not areas:
        return
    game.emit(TurnBegan(seat), f"{game.name(seat)} steers the Watcher")
    area = yield from pick_area(game, seat, WAKING, "where does the Watcher attack?", areas)
    game.put(watcher, area)
    victims = game.factions_in(area)
    remark = Noted(seat, WATCHER.id, (Spot(area),), tuple(victims))
    game.emit(remark, f"The Watcher attacks {game.where(area)}.")
    while awake(game):
        victims = [victim for victim in victims if fighters(game, victim, area)]
        if not victims:
            return
        victim = yield from pick_seat(game, seat, Topic.HARM, "whom does it fight next?", victims)
        victims.remove(victim)
        yield from fight(game, area, WATCHER, victim, seat)
        yield from complete(game)


@WAKING.on(windows.KILLS_ASSIGNED, Saving.WITHSTAND)
def take_kills(game: Table, _: int, battle: Battle) -> None:
    for side in battle.sides:
        if side.of(WATCHER):
            side.wounds = min(battle.enemy(side).kills, game.mark(TOKEN))
            if _lower(game, side.wounds):
                game.set_fate(side, side.units[0], KILL)


@WAKING.on(windows.WOUNDED)
def take_wound(game: Table, _: int, unit: Unit, wounds: int) -> None:
    if _lower(game, wounds) and game.battle:
        for side in game.battle.sides:
            if unit in side.units and unit.id not in side.fate:
                game.set_fate(side, unit, ELIMINATED)


def _lower(game: Table, spaces: int) -> bool:
    """Whether the token has reached 0."""
    if spaces:
        game.set_mark(TOKEN, max(0, game.mark(TOKEN) - spaces))
        game.say(NOBODY, f"its token falls by {spaces} to {game.mark(TOKEN)}.")
    return game.mark(TOKEN) == 0
