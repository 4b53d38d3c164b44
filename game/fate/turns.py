"""A cult's turn (FATE-19 to FATE-55), and the Shadow's (FATE-77, FATE-78)."""

from itertools import combinations

from game.core.decisions import Decision, Flow, Option, ask, choose
from game.fate import effects, hand_effects, monsters
from game.fate.cards import Effect
from game.fate.curses import position_facts, spring
from game.fate.effects import SPELL, perform, react, resolve, usable, use_card
from game.fate.state import (
    ABYSS,
    GATE,
    INVESTIGATOR,
    LODGE,
    MOST_SPELLS,
    OTHER_WORLDS,
    RING,
    SIGN,
    SYMBOLS,
    Card,
    Turn,
)
from game.fate.table import Table, is_met
from game.fate.use import Trigger, Use, card_key, card_label, spell_options

MOVE, MONSTER = "move", "monster"
DRAW = Option("draw", "Draw until you can move", "draw")
_SQUALL = (Effect("roll", 2, tentacle=(Effect("sacrifice"),), sign=(Effect("alert"),)),)


def take_turn(game: Table) -> Flow[None]:
    state = game.state
    seat, cult = state.active, game[state.active]
    state.turns += 1
    game.tell("turn", f"{game.name(seat)}'s turn", seat)
    for card in cult.artifacts:
        card.exhausted = False
    yield from _monster_acts(game, seat, "prepare")
    state.turn.step = "Move"
    _, cards, to = yield from _window(game, seat, "play a card to move the Fate Piece")
    yield from _move(game, seat, cards, to)
    state.turn.step = "Activate"
    yield from _activate(game, seat)
    state.turn.step = "Ready"
    yield from _ready(game, seat)
    state.turn.step = "Conclude"
    yield from _window(
        game, seat, "use anything more before your turn ends?", [Option("done", "End turn")]
    )
    yield from _conclude(game, seat)
    state.turn = Turn()
    if len(game.seats) == 1:
        _shadow(game)
    state.active = (seat + 1) % len(game.seats)
    if state.active == state.first:
        game.record_scores()


def _window(
    game: Table, seat: int, prompt: str, ends: list[Option] | None = None
) -> Flow[tuple[str, list[Card], int]]:
    """A free window (FATE-48), until one of `ends` is picked; with none, until a Move is."""
    cult, turn = game[seat], game.state.turn
    while True:
        options = usable(game, seat, "free")
        monster = cult.monster and game.box.monsters[cult.monster.face]
        if (
            cult.monster
            and monster
            and monster.effects
            and cult.monster.tokens
            and cult.monster.face not in turn.tokens_spent
        ):
            facts = (MONSTER, cult.monster.face)
            options.append(
                Option(
                    MONSTER,
                    f"Use the {monster.name}",
                    (MONSTER, None),
                    at=(f"monster:{seat}",),
                    about=monster.name,
                    facts=facts,
                )
            )
        closing = ends or _moves(game, seat, wait=bool(options))
        chosen = yield from ask(
            Decision(seat, prompt, options + closing, "free", turn.step, bool(options) or not ends)
        )
        if chosen is DRAW.value:
            chosen = yield from ask(
                Decision(seat, prompt, _moves(game, seat), "free", turn.step, True)
            )
        if chosen is None or len(chosen) == 3:
            return chosen or ("", [], 0)
        kind, card = chosen
        if kind == MONSTER:
            yield from _spend_token(game, seat, "effects")
        else:
            curses = cult.curses[:]
            yield from use_card(game, seat, kind, card)
            yield from spring(game, "cast" if kind == SPELL else "used", curses, used=card)


def _monster_acts(game: Table, seat: int, when: str) -> Flow[None]:
    if (monster := game[seat].monster) and (acts := getattr(game.box.monsters[monster.face], when)):
        design = game.box.monsters[monster.face]
        game.say(seat, f"lets the {design.name} act", "card", design.name)
        yield from perform(Use(game, seat, design.name), design, acts)


def _spend_token(game: Table, seat: int, when: str) -> Flow[None]:
    """BFB-15, BFB-16."""
    monster = game[seat].monster
    assert monster
    monster.tokens -= 1
    game.state.turn.tokens_spent.append(monster.face)
    yield from _monster_acts(game, seat, when)
    if monster.tokens <= 0 and game[seat].monster is monster:
        monsters.dismiss(game, seat)


def _moves(game: Table, seat: int, wait: bool = False) -> list[Option]:
    """FATE-22 to FATE-25. Value: (MOVE, cards, to). Facts: (MOVE, faces, to).

    If `wait`, a draw for want of a move is only offered, since the free window comes first.
    """
    hand, here = game[seat].hand, game.state.piece
    ways = [([card], SYMBOLS.index(card.back)) for card in hand]
    ways += [
        (sorted(pair, key=card_key), to)
        for pair in combinations(hand, 2)
        if pair[0].back == pair[1].back
        for to in RING
    ]
    options: dict[str, Option] = {}
    for cards, to in ways:
        if to != here and not (cards[1:] and SYMBOLS[to] == cards[0].back):
            keys = [f"hand:{card_key(card)}" for card in cards]
            label = (
                f"To {game.where(to)} with {' and '.join(card_label(game, card) for card in cards)}"
            )
            id_, facts = f"move {to} {' '.join(keys)}", (MOVE, [card.face for card in cards], to)
            options[id_] = Option(
                id_, label, (MOVE, cards, to), at=(*dict.fromkeys(keys), f"place:{to}"), facts=facts
            )
    if not options and (game.state.deck or game.state.discards):
        if wait:
            return [DRAW]
        game.draw(seat, 1)
        return _moves(game, seat)
    return list(options.values()) or [
        Option(
            "move", "Drift clockwise", (MOVE, [], (here + 1) % 6), facts=(MOVE, [], (here + 1) % 6)
        )
    ]


def _move(game: Table, seat: int, cards: list[Card], to: int) -> Flow[None]:
    state, cult, lodge = game.state, game[seat], LODGE + seat
    curses = cult.curses[:]
    for card in cards:
        cult.hand.remove(card)
    game.add_to_column(state.piece, cards)
    state.piece = to
    game.say(seat, f"moves the Fate Piece to {game.where(to)}")
    facts = [
        list(game.box.locations)[to],
        "pair" if cards[1:] else "gate" if cards and cards[0].face == GATE else "",
    ]
    if state.investigators[to] >= game.figures.sweep:
        game.shift(INVESTIGATOR, to, lodge, state.investigators[to])
        facts.append("swept")
    state.investigators[to] += 1
    if cult.cultists[lodge]:
        game.shift(seat, lodge, to)
    else:
        game.shift(seat, ABYSS, lodge, min(1, cult.cultists[ABYSS]))
    for rival in game.rivals(seat):
        if to in game[rival].squalls:
            game[rival].squalls.remove(to)
            yield from resolve(Use(game, seat, "Squall"), _SQUALL)
    yield from react(
        game,
        game.rivals(seat),
        ("arrive",),
        f"{game.name(seat)} arrives at {game.where(to)}",
        Trigger(seat),
    )
    yield from spring(game, "moved", curses, facts)


def _activate(game: Table, seat: int) -> Flow[None]:
    """W2 and the Location step share one question, so the usual turn takes one click."""
    state, location = game.state, game.location(game.state.piece)
    ends = [
        Option("done", "Activate", ("act", [], 0), about=location.name, facts=("act",)),
        Option("no", "Decline"),
    ]
    acts, *_ = yield from _window(game, seat, f"{location.name}: {location.text}", ends)
    curses, controlled = game[seat].curses[:], game.controls(seat, state.piece)
    use, state.turn.advanced = Use(game, seat, location.name), 0
    if controlled:
        game.say(seat, f"Controls {game.where(state.piece)}", about=location.name)
    if acts:
        yield from perform(use, location, location.effects, controlled)
    if controlled and location.bonus:
        bonus = [Option("done", "Take bonus", True, about=location.name), Option("no", "Decline")]
        if (yield from choose(seat, "bonus", f"Control bonus: {location.bonus_text}", bonus)):
            yield from perform(use, location, location.bonus, controlled)
    yield from spring(
        game,
        "activated",
        curses,
        ["controlled"] * controlled + ["advanced-2"] * (state.turn.advanced >= 2),
    )


def _ready(game: Table, seat: int) -> Flow[None]:
    curses = game[seat].curses[:]
    while True:
        pool = game.pool(seat, game.state.piece)
        cards = [
            card for card in game.spells(seat) if is_met(game.box.spells[card.face].cost, pool)
        ]
        options = [
            *usable(game, seat, "ready"),
            *spell_options(game, "hand", cards, "Ready"),
            hand_effects.NOT_NOW,
        ]
        chosen = yield from ask(
            Decision(
                seat, "Ready a Spell whose cost is met?", options, "ready", None, len(options) > 1
            )
        )
        if not isinstance(chosen, tuple):
            break
        yield from use_card(game, seat, chosen[0], chosen[1])
    if chosen:
        yield from hand_effects.ready(game, seat, chosen)
        yield from spring(game, "readied", curses)


def _conclude(game: Table, seat: int) -> Flow[None]:
    state, cult, lodge = game.state, game[seat], LODGE + seat

    def raid_is_due() -> bool:
        return state.investigators[lodge] >= game.figures.raid

    monster = cult.monster
    if monster and game.box.monsters[monster.face].guard:
        for _ in monster.places[:]:  # once each, even if a corrected guard places another
            if cult.monster is not monster or not raid_is_due():
                break
            monster.places.pop()
            yield from _monster_acts(game, seat, "guard")
            if cult.monster is monster and not monster.places:
                monsters.dismiss(game, seat)
    if raid_is_due():
        yield from _raid(game, seat)
    game.draw(seat, game.figures.hand - len(game.spells(seat)))
    while len(game.spells(seat)) > MOST_SPELLS:
        yield from hand_effects.discard(Use(game, seat, "A full hand"), seat, "hand")
    if cult.monster and game.box.monsters[cult.monster.face].upkeep:
        yield from _spend_token(game, seat, "upkeep")
    yield from spring(game, "ended", cult.curses[:], position_facts(game, seat))


def _raid(game: Table, seat: int) -> Flow[None]:
    lodge, curses, trigger = LODGE + seat, game[seat].curses[:], Trigger()
    game.say(seat, "is Raided", "news", "Raid")
    yield from react(game, [seat], ("raid",), "A Raid is due", trigger)
    if trigger.cancelled:
        return
    faces = yield from effects.roll_with_reactions(
        Use(game, seat, "Raid"), game.state.investigators[lodge], "Raid"
    )
    game.shift(INVESTIGATOR, lodge, ABYSS, min(faces.count(SIGN), game.state.investigators[lodge]))
    game.seal(seat, faces.count(SIGN))
    for rival in game.rivals(seat):
        game.shift(rival, lodge, ABYSS, game[rival].cultists[lodge])
    yield from spring(game, "raided", curses)


def _shadow(game: Table) -> None:
    state, shadow = game.state, 1
    if not (card := game.top_spell()):
        return
    game.add_to_column(state.piece, [card])
    to = state.piece = (
        OTHER_WORLDS if SYMBOLS[state.piece] == card.back else SYMBOLS.index(card.back)
    )
    game.say(shadow, f"moves the Fate Piece to {game.where(to)}")
    if to in game[0].squalls:
        game[0].squalls.remove(to)
        return
    state.investigators[to] += 1
    game.shift(shadow, ABYSS, to, min(1, game[shadow].cultists[ABYSS]))
    game.shift(INVESTIGATOR, ABYSS, LODGE, int(game.setup.options["pressure"]))
