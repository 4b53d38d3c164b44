"""Monsters and other figures (BFB-09 to BFB-37)."""

from game.core.moves import Target
from game.core.questions import DONE, Flow, Option, choose
from game.fate import events
from game.fate.cards import LOCATIONS, Effect, Effects
from game.fate.moves import PickMonster, PlaceFigure, Resolving, Topic
from game.fate.resolving import perform
from game.fate.state import LODGE, OTHER_WORLDS, RING, UNSEEN, Card, clockwise
from game.fate.table import Table
from game.fate.targets import MONSTER_RESERVE, ON_OFFER, Figure, FigureKind, Pile, Site, Zone
from game.fate.use import Use

OFFER, THOUSAND_YOUNG, OWN_FIGURES = 2, 3, 3


# Coming and going


def deal_offer(game: Table) -> None:
    """BFB-09, BFB-12."""
    for card in game.state.offer[:]:
        game.move_card(card, ON_OFFER, MONSTER_RESERVE)
    for card in game.state.monsters[:OFFER]:
        game.move_card(card, MONSTER_RESERVE, ON_OFFER)
    game.revealed = True


def summon_from_offer(use: Use, effect: Effect, seat: int) -> Flow[None]:
    """BFB-11, BFB-18."""
    game, state = use.game, use.game.state
    choices = _monster_choices(state.offer)
    if state.monsters:
        choices[Option("top", PickMonster(UNSEEN))] = state.monsters[0]
    if not choices:
        return
    card = yield from choose(seat, Topic.MONSTER, "Summon which Monster?", choices, use.about)
    source = ON_OFFER if card in state.offer else MONSTER_RESERVE
    game.move_card(card, source, Pile(Zone.MONSTER, seat), use.about)
    game.dismiss(seat, use.about)
    deal_offer(game)
    yield from _enter(use, card)


def summon_from_reserve(use: Use, effect: Effect, seat: int) -> Flow[None]:
    """BFB-33, BFB-36."""
    game = use.game
    game.dismiss(seat, use.about)
    game.revealed = True
    seen = game.peeks[seat] = game.state.monsters[:THOUSAND_YOUNG]
    picked: list[Card] = []
    while len(picked) < len(seen):
        prompt = "which goes under the Reserve first?" if picked else "Summon which Monster?"
        choices = _monster_choices([card for card in seen if card not in picked])
        card = yield from choose(
            seat, Topic.MONSTER, prompt, choices, use.about, private=len(choices) > 1
        )
        picked.append(card)
    del game.peeks[seat]
    if not picked:
        return
    summoned, *others = picked
    game.move_card(summoned, MONSTER_RESERVE, Pile(Zone.MONSTER, seat), use.about)
    for card in others:
        game.move_card(card, MONSTER_RESERVE, MONSTER_RESERVE, use.about)
    yield from _enter(use, summoned)


def _monster_choices(cards: list[Card]) -> dict[Option, Card]:
    return {Option(card.face, PickMonster(card.face)): card for card in cards}


def _enter(use: Use, card: Card) -> Flow[None]:
    """BFB-13, BFB-14."""
    use.game.enter_monster(use.seat, card.face)
    design = use.game.box.monsters[card.face]
    yield from perform(use, design, design.entry)


def command(use: Use, effect: Effect, seat: int) -> Flow[None]:
    """SP-34."""
    game = use.game
    rival = yield from use.the_rival(effect, [r for r in game.rivals(seat) if game[r].monster])
    if rival is None:
        return
    game.dismiss(seat, use.about)
    design, places = game.monster_design(rival), game.figures_out(rival, FigureKind.MONSTER)
    if design and design.guard:
        places = [LODGE + seat for _ in places]
    game.hand_over_monster(rival, seat, places, use.about)


# Acting


def act(game: Table, seat: int, effects: Effects) -> Flow[None]:
    """The cult's Monster carries out these effects of its own."""
    design = game.monster_design(seat)
    if design and effects:
        game.emit(events.MonsterActed(seat, design.id))
        yield from perform(Use(game, seat), design, effects)


def spend_token(game: Table, seat: int, effects: Effects) -> Flow[None]:
    """BFB-15, BFB-16."""
    monster = game[seat].monster
    assert monster
    game.spend_token(seat)
    yield from act(game, seat, effects)
    if monster.tokens <= 0 and game[seat].monster is monster:
        game.dismiss(seat)


def guard(game: Table, seat: int) -> Flow[None]:
    """MON-05."""
    monster, design = game[seat].monster, game.monster_design(seat)
    if not monster or not design or not design.guard:
        return
    for _ in range(len(monster.places)):  # once each, even if a corrected guard places another
        if game[seat].monster is not monster or not game.is_raid_due(seat):
            return
        game.remove_figure(seat, FigureKind.MONSTER, -1, design.id)
        yield from act(game, seat, design.guard)
        if game[seat].monster is monster and not monster.places:
            game.dismiss(seat)


def walk(use: Use, effect: Effect, seat: int) -> None:
    """BFB-23, BFB-24."""
    if out := use.game.figures_out(seat, FigureKind.MONSTER):
        to = clockwise(out[0])
        use.game.walk_monster(seat, to, use.about)
        if to == OTHER_WORLDS:
            use.game.dismiss(seat, use.about)


# Placing figures


def place(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    """FX-19."""
    game, kind = use.game, FigureKind(effect.kind)
    if kind is FigureKind.MONSTER and not game[seat].monster:
        return
    placed: list[int] = []
    while len(placed) < n:
        ends = yield from _ends(use, effect)
        if kind is FigureKind.SQUALL:
            ends = [to for to in ends if to not in game[seat].squalls]
        choices = _placings(seat, kind, _sources(game, seat, kind, placed), ends)
        if effect.up_to:
            choices[DONE] = None
        if not choices:
            return
        words, context = (
            f"place a {game.figure_name(seat, kind)}",
            Resolving(effect, n - len(placed)),
        )
        move = yield from use.choose(Topic.PLACE, words, choices, context)
        if move is None:
            return
        game.place_figure(seat, kind, move.source, move.to, use.about)
        placed.append(move.to)
        use.figure = move.to


def _sources(game: Table, seat: int, kind: FigureKind, placed: list[int]) -> list[int | None]:
    """Where a figure can come from. None is the supply, and `placed` are not moved again."""
    out, design = game.figures_out(seat, kind), game.monster_design(seat)
    older = sorted({at for at in out if out.count(at) > placed.count(at)})
    if kind is FigureKind.MONSTER and design:
        return [None] if len(out) < design.figures else [*older]
    # GOD-04, GOD-09: one that is out may be taken even while another is to hand.
    return [None, *older] if len(out) < OWN_FIGURES else [*older]


def _ends(use: Use, effect: Effect) -> Flow[list[int]]:
    if effect.to == "rival-lodge":
        rival = yield from use.the_rival(effect)
        return [] if rival is None else [LODGE + rival]
    if effect.to == "lodge":
        return [LODGE + use.seat]
    if effect.to == "here":
        return [use.game.state.piece]
    if effect.to in LOCATIONS:
        return [LOCATIONS.index(effect.to)]
    return list(RING)


def _placings(
    seat: int, kind: FigureKind, sources: list[int | None], ends: list[int]
) -> dict[Option, PlaceFigure | None]:
    choices: dict[Option, PlaceFigure | None] = {}
    for source in sources:
        which: tuple[Target, ...] = ()
        if source is not None and len(sources) > 1:
            which = (Figure(source, seat, kind),)
        for to in ends:
            move = PlaceFigure(kind, source, to, (*which, Site(to)))
            choices[Option(f"{source} {to}", move)] = move
    return choices
