"""Monsters and other figures (BFB-09 to BFB-37)."""

from game.core.decisions import DONE, Decision, Flow, Option, ask, choose
from game.fate.cards import Effect
from game.fate.state import LODGE, OTHER_WORLDS, RING, Card, Monster
from game.fate.table import Table
from game.fate.use import Use

OFFER, THOUSAND_YOUNG, OWN_FIGURES = 2, 3, 3


def dismiss(game: Table, seat: int) -> None:
    if monster := game[seat].monster:
        game[seat].monster = None
        game.state.monsters.append(Card(monster.face))
        game.say(seat, f"loses the {game.box.monsters[monster.face].name}")


def deal_offer(game: Table) -> None:
    state = game.state
    state.monsters += state.offer
    state.offer, state.monsters = state.monsters[:OFFER], state.monsters[OFFER:]
    game.revealed = True


def _options(game: Table, cards: list[Card]) -> list[Option]:
    names = [game.box.monsters[card.face].name for card in cards]
    return [
        Option(card.face, name, card, about=name, facts=card.face)
        for card, name in zip(cards, names)
    ]


def take_from_offer(use: Use) -> Flow[Card | None]:
    """BFB-11, BFB-12, BFB-18."""
    state = use.game.state
    options = _options(use.game, state.offer) + [Option("top", "The unseen top card")] * bool(
        state.monsters
    )
    if not options:
        return None
    card: Card | None = yield from choose(use.seat, "monster", "Summon which Monster?", options)
    card = state.offer.pop(state.offer.index(card)) if card else state.monsters.pop(0)
    dismiss(use.game, use.seat)
    deal_offer(use.game)
    return card


def take_from_reserve(use: Use) -> Flow[Card | None]:
    """BFB-33, BFB-36."""
    game, reserve = use.game, use.game.state.monsters
    dismiss(game, use.seat)
    seen, picked, game.revealed = reserve[:THOUSAND_YOUNG], list[Card](), True
    while seen:
        prompt = "which goes under the Reserve first?" if picked else "Summon which Monster?"
        picked.append(
            (
                yield from ask(
                    Decision(
                        use.seat, prompt, _options(game, seen), "monster", private=len(seen) > 1
                    )
                )
            )
        )
        seen.remove(picked[-1])
    reserve[:] = [card for card in reserve if card not in picked] + picked[1:]
    return picked[0] if picked else None


def enter(use: Use, card: Card) -> None:
    design = use.game.box.monsters[card.face]
    use.game[use.seat].monster = Monster(card.face, design.tokens)
    use.game.say(use.seat, f"Summons the {design.name}", "awaken", design.name)


def command(use: Use) -> Flow[None]:
    game, seat = use.game, use.seat
    rival = yield from use.the_rival("take", [r for r in game.rivals(seat) if game[r].monster])
    if rival is not None and (monster := game[rival].monster):
        dismiss(game, seat)
        game[seat].monster, game[rival].monster = monster, None
        if game.box.monsters[monster.face].guard:
            monster.places = [LODGE + seat] * len(monster.places)
        game.say(seat, f"takes the {game.box.monsters[monster.face].name} from {game.name(rival)}")


def walk(use: Use) -> None:
    """BFB-23, BFB-24."""
    monster = use.game[use.seat].monster
    if monster and monster.places:
        monster.places[0] = (monster.places[0] + 1) % 6
        if monster.places[0] == OTHER_WORLDS:
            dismiss(use.game, use.seat)


def place(use: Use, effect: Effect, n: int) -> Flow[None]:
    """FX-19. With every figure out, one must be taken from where it stands."""
    game, cult, what = use.game, use.game[use.seat], effect.what or "figure"
    if what != "figure":
        out, limit, name = (
            (cult.squalls if what == "squall" else cult.mi_go),
            OWN_FIGURES,
            what.title(),
        )
    elif cult.monster:
        design = game.box.monsters[cult.monster.face]
        out, limit, name = cult.monster.places, design.figures, design.name
    else:
        return
    placed: list[int] = []
    for _ in range(n):
        targets = yield from _targets(use, effect)
        targets = [to for to in targets if what != "squall" or to not in out]
        older = sorted({at for at in out if out.count(at) > placed.count(at)})
        sources: list[int | None] = [None] * (len(out) < limit)
        sources += older if what != "figure" or not sources else []  # GOD-04, GOD-09
        options = [
            Option(
                f"{source} {to}",
                f"{name} to {game.where(to)}"
                + ("" if source is None else f", from {game.where(source)}"),
                (source, to),
                at=(f"figure:{source}/{use.seat}/{what}",)
                * (source is not None and len(sources) > 1)
                + (f"place:{to}",),
                facts=(what, source, to),
            )
            for source in sources
            for to in targets
        ] + [DONE] * effect.up_to
        chosen = options and (
            yield from choose(use.seat, "place", f"{use.name}: place a {name}", options)
        )
        if not chosen:
            return
        if chosen[0] is not None:
            out.remove(chosen[0])
        out.append(chosen[1])
        placed.append(chosen[1])
        use.figure = chosen[1]
        game.say(use.seat, f"places a {name} at {game.where(chosen[1])}")


def _targets(use: Use, effect: Effect) -> Flow[list[int]]:
    if effect.to == "rival-lodge":
        rival = yield from use.the_rival("harm")
        return [] if rival is None else [LODGE + rival]
    locations = list(use.game.box.locations)
    named = {"lodge": LODGE + use.seat, "here": use.game.state.piece} | dict(zip(locations, RING))
    return [named[effect.to]] if effect.to in named else list(RING)
