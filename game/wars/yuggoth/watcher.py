"""The Watcher of the Green Pyramid (YUG-64 to YUG-108)."""

from game.core.decisions import Flow
from game.wars.abilities import windows
from game.wars.abilities.asking import pick_area, pick_seat
from game.wars.abilities.sources import Feature
from game.wars.model.state import ELIMINATED, KILL, Battle
from game.wars.model.table import Table, spot
from game.wars.model.units import GREAT_OLD_ONE, NOBODY, POOL, Kind, Unit
from game.wars.phases.battle import fight, fighters
from game.wars.phases.menu import complete

ASLEEP_ON = 12
TOKEN, STIRRING, DECAYED = "Watcher", "watcher-stirring", "watcher-decayed"  # in the marks
WATCHER = Kind(
    "Watcher",
    GREAT_OLD_ONE,
    0,
    lambda game, side: game.state.marks[TOKEN],
    "Nobody's. It rolls as many dice as its token shows; each Kill lowers that by 1. While awake "
    "it opens every Action Phase with one Attack steered by each player.",
    neutral=True,
    called=True,
    untouchable=True,
)
FEATURE = Feature("Watcher", lambda game: bool(game.featuring("postern")), common={WATCHER: 1})
FEATURE.marks |= {TOKEN: ASLEEP_ON, STIRRING: 1, DECAYED: 1}
WAKING = FEATURE.rule(
    "The Watcher",
    "It awakens as a Doom Phase ends, if somebody's Doom has reached 12, or if a die matches a "
    "Pyramid area with a controlled Gate. Each later Doom Phase lowers its token by a die.",
)


def awake(game: Table) -> Unit | None:
    return game.find(NOBODY, WATCHER)


@WAKING.on(windows.PREPARE)
def fall_asleep(game: Table, _: int) -> None:
    game.state.marks[TOKEN] = ASLEEP_ON


@WAKING.on(windows.CHANGED)
def reset_when_gone(game: Table, _: int) -> None:
    if game.state.marks[TOKEN] <= 0 and not awake(game):
        fall_asleep(game, NOBODY)


@WAKING.on(windows.DOOM_GAINED)
def stir(game: Table, _: int, seat: int, before: int) -> None:
    marks = game.state.marks
    if before < ASLEEP_ON <= game[seat].doom and not awake(game) and STIRRING not in marks:
        marks[STIRRING] = 1
        game.say(NOBODY, WAKING.name, f"it stirs, as {game.name(seat)} reaches {ASLEEP_ON} Doom.")


@WAKING.on(windows.DOOM_PHASE, order=-1)
def decay(game: Table, _: int) -> None:
    marks = game.state.marks
    if watcher := awake(game):
        marks[TOKEN] -= game.roll(NOBODY, WAKING.name)
        fate = f"decays to {marks[TOKEN]}" if marks[TOKEN] > 0 else "decays to nothing, and sleeps"
        game.say(NOBODY, WAKING.name, f"it {fate}.")
        if marks[TOKEN] <= 0:
            marks[DECAYED] = 1
            game.put(watcher, POOL)


@WAKING.on(windows.DOOM_PHASE_ENDS, order=10)
def awaken(game: Table, _: int) -> None:
    """YUG-80, step 5."""
    marks = game.state.marks
    if marks.pop(DECAYED, 0) or awake(game):
        return
    held = [a for a in game.featuring("pyramid") if set(game.gates_in(a)) - {NOBODY}]
    faces = [face for area in held for face in game.areas[area].watcher_dice]
    if marks.pop(STIRRING, 0) or (held and game.roll(NOBODY, WAKING.name) in faces):
        postern = game.featuring("postern")[0]
        game.enter(NOBODY, WATCHER, postern)
        game.tell("awaken", "The Watcher awakens.", at=(spot(postern),), about=WATCHER.name)


@WAKING.on(windows.BEFORE_TURNS)
def attack(game: Table, _: int, seat: int) -> Flow[None]:
    """YUG-82 to YUG-92."""
    if not (watcher := awake(game)):
        return
    anywhere = [a for a in game.on_board if a != watcher.place and game.factions_in(a)]
    areas = [a for a in anywhere if a in game.areas[watcher.place].adjacent] or anywhere
    if not areas:
        return
    game.tell("turn", f"{game.name(seat)} steers the Watcher", seat)
    area = yield from pick_area(game, seat, "watcher", "where does the Watcher attack?", areas)
    game.put(watcher, area)
    victims = game.factions_in(area)
    text = f"The Watcher attacks {game.where(area)}."
    game.tell("move", text, seat, at=(spot(area),), hits=tuple(victims), about=WATCHER.name)
    while awake(game) and (victims := [v for v in victims if fighters(game, v, area)]):
        victim = yield from pick_seat(game, seat, "harm", "whom does it fight next?", victims)
        victims.remove(victim)
        yield from fight(game, area, WATCHER.name, victim, seat)
        yield from complete(game)


@WAKING.on(windows.KILLS_ASSIGNED, order=-10)
def take_kills(game: Table, _: int, battle: Battle) -> None:
    for side in battle.sides:
        if side.of(WATCHER):
            side.wounds = min(battle.enemy(side).kills, game.state.marks[TOKEN])
            if _lower(game, side.wounds):
                side.fate[side.units[0].id] = KILL


@WAKING.on(windows.WOUNDED)
def take_wound(game: Table, _: int, unit: Unit, wounds: int) -> None:
    if _lower(game, wounds) and game.battle:
        for side in game.battle.sides:
            if unit in side.units:
                side.fate.setdefault(unit.id, ELIMINATED)


def _lower(game: Table, spaces: int) -> bool:
    """Whether the token has reached 0."""
    marks = game.state.marks
    if spaces:
        marks[TOKEN] = max(0, marks[TOKEN] - spaces)
        game.say(NOBODY, WAKING.name, f"its token falls by {spaces} to {marks[TOKEN]}.")
    return marks[TOKEN] == 0
