"""A cult's turn (FATE-19 to FATE-55)."""

from game.core.events import Announced, TurnBegan
from game.core.moves import Agree
from game.core.questions import DECLINE, DONE, Flow, Option, Question, Standing, ask, choose
from game.fate import hand_effects, monsters, movement, track
from game.fate.casting import react, usable, use_card
from game.fate.costs import is_met
from game.fate.curses import conditions_at_the_end, spring
from game.fate.dice_effects import roll_with_reactions
from game.fate.moves import DrawToMove, EndTurn, Ready, SpendToken, Topic
from game.fate.resolving import perform
from game.fate.state import ABYSS, INVESTIGATOR, LODGE, MOST_SPELLS, SIGN, Card, Rule, Step, Turn
from game.fate.table import Table
from game.fate.targets import Pile, Zone
from game.fate.use import Trigger, Use

_DRAW = Option("draw", DrawToMove())
_END = Option("end", EndTurn())


def take_turn(game: Table) -> Flow[None]:
    state, seat = game.state, game.state.active
    state.turns += 1
    game.emit(TurnBegan(seat))
    game.refresh(seat)
    if monster := game.monster_design(seat):
        yield from monsters.act(game, seat, monster.prepare)
    game.begin_step(Step.MOVE)
    cards, to = yield from _choose_way(game, seat)
    yield from movement.move(game, seat, cards, to)
    game.begin_step(Step.ACTIVATE)
    yield from _activate(game, seat)
    game.begin_step(Step.READY)
    chosen = yield from _ready(game, seat)
    game.begin_step(Step.CONCLUDE)
    if chosen != _END:
        yield from _last_window(game, seat)
    yield from _conclude(game, seat)
    game.set_flags(False, 0, "")
    state.turn = Turn()
    if game.is_solo:
        movement.move_shadow(game)
    state.active = (seat + 1) % len(game.seats)
    if state.active == state.first:
        track.record_scores(game)


# Free windows (FATE-48)


def _free_choices(game: Table, seat: int) -> dict[Option, Card | None]:
    """A card to use, or None for a Monster's token (BFB-19)."""
    choices: dict[Option, Card | None] = {**usable(game, seat, "free")}
    monster = game[seat].monster
    if (
        monster
        and monster.tokens
        and game.box.monsters[monster.face].effects
        and monster.face not in game.state.turn.tokens_spent
    ):
        choices[Option("monster", SpendToken(seat, monster.face))] = None
    return choices


def _use_freely(game: Table, seat: int, card: Card | None) -> Flow[None]:
    if card is None:
        monster = game.monster_design(seat)
        assert monster
        yield from monsters.spend_token(game, seat, monster.effects)
        return
    curses, is_spell = game[seat].curses[:], card in game[seat].reserve
    yield from use_card(game, seat, card)
    yield from spring(game, "cast" if is_spell else "used", curses, used=card)


def _free_window(
    game: Table, seat: int, prompt: str, ends: list[Option], about: str
) -> Flow[Option]:
    """It stays open until one of `ends` is picked."""
    while True:
        free = _free_choices(game, seat)
        chosen = yield Question(seat, Topic.FREE, prompt, [*free, *ends], about)
        if chosen in ends:
            return chosen
        yield from _use_freely(game, seat, free[chosen])


def _last_window(game: Table, seat: int) -> Flow[None]:
    """With any Spell in Reserve it ends by a click, or the table would learn which kind that is."""
    prompt = "use anything more before your turn ends?"
    while (free := _free_choices(game, seat)) or game[seat].reserve:
        chosen = yield Question(
            seat,
            Topic.FREE,
            prompt,
            [*free, DONE],
            private=bool(game[seat].reserve),
            standing=None if free else Standing.PRETENCE,
            always_asked=True,
        )
        if chosen == DONE:
            return
        yield from _use_freely(game, seat, free[chosen])


def _choose_way(game: Table, seat: int) -> Flow[movement.Way]:
    """The first window, which a Move closes. A draw for want of one waits until it has closed."""
    prompt = "play a card to move the Fate Piece"
    while (free := _free_choices(game, seat)) or _seems_to_wait(game, seat):
        ways = movement.ways(game, seat)
        options = [*free, *(ways or [_DRAW])]
        standing = None if free else Standing.PRETENCE
        chosen = yield Question(
            seat, Topic.FREE, prompt, options, private=True, standing=standing, always_asked=True
        )
        if chosen in ways:
            return ways[chosen]
        if chosen == _DRAW:
            break
        yield from _use_freely(game, seat, free[chosen])
    ways = movement.ways(game, seat)
    while not ways:
        game.draw(seat, 1)
        ways = movement.ways(game, seat)
    # It opens the turn, so it is never played for a person.
    question = Question(seat, Topic.FREE, prompt, [*ways], private=True, always_asked=True)
    return ways[(yield question)]


def _seems_to_wait(game: Table, seat: int) -> bool:
    """A draw that came at once would show that the Reserve holds no free Spell."""
    return bool(game[seat].reserve) and not movement.ways(game, seat)


# The steps after the Move


def _activate(game: Table, seat: int) -> Flow[None]:
    """W2 and the Location step share one question, so the usual turn takes one click."""
    state, location = game.state, game.location(game.state.piece)
    agree, prompt = Option("done", Agree(location.id)), f"{location.name}: {location.text}"
    chosen = yield from _free_window(game, seat, prompt, [agree, DECLINE], location.id)
    curses, controlled = game[seat].curses[:], game.controls(seat, state.piece)
    use, state.turn.advanced = Use(game, seat), 0
    conditions = []
    if controlled:
        game.say(seat, f"Controls {game.where(state.piece)}", location.id)
        conditions.append("controlled")
    if chosen == agree:
        yield from perform(use, location, location.effects, controlled)
    if controlled and location.bonus:
        prompt, choices = f"Control bonus: {location.bonus_text}", {agree: True, DECLINE: False}
        if (yield from choose(seat, Topic.BONUS, prompt, choices, location.id)):
            yield from perform(use, location, location.bonus, controlled)
    if state.turn.advanced >= 2:
        conditions.append("advanced-2")
    yield from spring(game, "activated", curses, conditions)


def _ready(game: Table, seat: int) -> Flow[Option]:
    """FATE-44, TM-03. It is asked whatever the hand, or the table would learn what that costs."""
    curses, prompt = game[seat].curses[:], "Ready a Spell whose cost is met?"
    while True:
        pool = game.pool(seat, game.state.piece)
        met = [card for card in game.spells(seat) if is_met(game.box.spells[card.face].cost, pool)]
        helps = usable(game, seat, "ready")
        spells = hand_effects.spell_choices(Ready, seat, Zone.HAND, met)
        options = [*helps, *spells, DONE]
        has_last_window = game[seat].reserve or _free_choices(game, seat)
        question = Question(
            seat,
            Topic.READY,
            prompt,
            options,
            private=bool(game.spells(seat) or game[seat].reserve),
            standing=None if helps or spells else Standing.PRETENCE,
            always_asked=True,
            extras=(_END,) if has_last_window else (),
        )
        chosen = yield from ask(question)
        if chosen not in helps:
            break
        yield from use_card(game, seat, helps[chosen])
    if chosen in spells:
        yield from hand_effects.ready(game, seat, spells[chosen])
        yield from spring(game, "readied", curses)
    return chosen


def _conclude(game: Table, seat: int) -> Flow[None]:
    yield from monsters.guard(game, seat)
    if game.is_raid_due(seat):
        yield from _raid(game, seat)
    game.draw(seat, game.figures.hand - len(game.spells(seat)))
    while len(game.spells(seat)) > MOST_SPELLS:
        yield from hand_effects.discard_from(Use(game, seat, Rule.FULL_HAND), Pile(Zone.HAND, seat))
    monster = game.monster_design(seat)
    if monster and monster.upkeep:
        yield from monsters.spend_token(game, seat, monster.upkeep)
    yield from spring(game, "ended", game[seat].curses[:], conditions_at_the_end(game, seat))


def _raid(game: Table, seat: int) -> Flow[None]:
    """FATE-52, FATE-53, FATE-70."""
    lodge, curses, trigger = LODGE + seat, game[seat].curses[:], Trigger()
    game.say(seat, "is Raided", Rule.RAID, Announced)
    yield from react(game, [seat], "raid", "A Raid is due", Rule.RAID, trigger)
    if trigger.cancelled:
        return
    use = Use(game, seat, Rule.RAID)
    faces = yield from roll_with_reactions(use, game.stock(INVESTIGATOR, lodge), Rule.RAID)
    signs = faces.count(SIGN)
    game.shift(INVESTIGATOR, lodge, ABYSS, min(signs, game.stock(INVESTIGATOR, lodge)), Rule.RAID)
    track.seal(game, seat, signs, Rule.RAID)
    for rival in game.rivals(seat):
        game.shift(rival, lodge, ABYSS, game.stock(rival, lodge), Rule.RAID)
    yield from spring(game, "raided", curses)
