"""The effects on hands, Reserves and Artifacts (FX-10 to FX-13)."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.core.questions import DONE, Flow, Option, Question, Standing, ask, choose
from game.fate import events
from game.fate.cards import Effect
from game.fate.moves import Discard, PickArtifact, PickBack, Ready, Topic
from game.fate.state import GATE, MOST_ARTIFACTS, MOST_GATES, SPIRAL, UNSEEN, Card, Rule
from game.fate.table import Table
from game.fate.targets import ARTIFACT_DECK, DISCARDS, Held, Pile, Zone
from game.fate.use import Use

T = TypeVar("T")


def gain_gate(use: Use, effect: Effect, seat: int) -> None:
    """FATE-67."""
    if use.game.state.gates and use.game.gates_held(seat) < MOST_GATES:
        use.game.take_gate(seat, use.about)


# Spells


def spell_choices(
    move: type[Ready | Discard], seat: int, zone: Zone, cards: Iterable[Card]
) -> dict[Option, Card]:
    """A seat's own cards, with like ones merged."""
    return {
        Option(f"{zone}:{c.face}/{c.back}", move(Held(seat, zone, c.face, c.back))): c
        for c in cards
    }


def _choose_hidden(
    use: Use, topic: Topic, words: str, choices: Mapping[Option, T], *, private: bool
) -> Flow[T]:
    """If `private`, even a lone answer is a person's to give, or it would betray the cards."""
    question = Question(
        use.seat,
        topic,
        use.prompt(words),
        list(choices),
        use.about,
        private=private,
        standing=Standing.PRETENCE if len(choices) == 1 else None,
        always_asked=True,
    )
    return choices[(yield from ask(question))]


def discard(use: Use, effect: Effect, seat: int) -> Flow[None]:
    yield from discard_from(use, Pile(Zone(effect.kind), seat))


def discard_from(use: Use, pile: Pile, spare: Card | None = None) -> Flow[None]:
    game, owner = use.game, pile.of
    cards = [card for card in game.cards(pile) if card.face != GATE and card is not spare]
    if not cards:
        return
    if owner == use.seat:
        own = spell_choices(Discard, owner, pile.zone, cards)
        words = f"discard a Spell from your {pile.zone}"
        card = yield from _choose_hidden(use, Topic.DISCARD, words, own, private=len(cards) > 1)
    else:
        backs = {Option(str(i), PickBack(i, c.back)): c for i, c in enumerate(cards, 1)}
        card = yield from use.choose(Topic.BACK, f"discard one of {game.name(owner)}'s", backs)
    game.move_card(card, pile, DISCARDS, use.about)
    game.emit(events.Discarded(owner, pile.zone, use.about))


def ready(game: Table, seat: int, card: Card, why: str = "") -> Flow[None]:
    """FATE-43, FATE-46."""
    reserve = Pile(Zone.RESERVE, seat)
    game.move_card(card, Pile(Zone.HAND, seat), reserve, why)
    game.emit_secret(events.Readied(seat, UNSEEN), events.Readied(seat, card.face), seat)
    if len(game[seat].reserve) > game.figures.reserve:
        yield from discard_from(Use(game, seat, Rule.FULL_RESERVE), reserve, spare=card)


def free_ready(use: Use, effect: Effect, seat: int) -> Flow[None]:
    """FX-11."""
    game = use.game
    cards = game.spells(seat)
    if SPIRAL not in game.pool(seat, game.state.piece):
        cards = [card for card in cards if SPIRAL not in game.box.spells[card.face].cost]
    choices = {**spell_choices(Ready, seat, Zone.HAND, cards), DONE: None}
    words = "Ready a Spell, whatever its cost"
    private = bool(game.spells(seat))
    card = yield from _choose_hidden(use, Topic.READY, words, choices, private=private)
    if card:
        yield from ready(game, seat, card, use.about)


# Artifacts


def gain_artifacts(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    for card in use.game.state.artifacts[:n]:
        use.game.revealed = True
        yield from _gain_artifact(use, seat, card, ARTIFACT_DECK)


def take_artifact(use: Use, effect: Effect, seat: int) -> Flow[None]:
    game = use.game
    rival = yield from use.the_rival(effect, [r for r in game.rivals(seat) if game[r].artifacts])
    if rival is not None:
        choices = _artifact_choices(game, rival)
        card = yield from choose(seat, Topic.TAKE, "take which Artifact?", choices, use.about)
        yield from _gain_artifact(use, seat, card, Pile(Zone.ARTIFACTS, rival))


def give_up_artifact(use: Use, effect: Effect, seat: int) -> Flow[None]:
    if effect.kind == "used" and use.used:
        lose_artifact(use.game, seat, use.used, use.about)
    else:
        yield from _lose_any_artifact(use, seat)


def lose_artifact(game: Table, seat: int, card: Card, why: str) -> None:
    """If the cult still has it."""
    if card in game[seat].artifacts:
        game.set_exhausted(seat, card, False)
        game.move_card(card, Pile(Zone.ARTIFACTS, seat), ARTIFACT_DECK, why)
        game.emit(events.Lost(seat, game.box.artifacts[card.face].id))


def _gain_artifact(use: Use, seat: int, card: Card, source: Pile) -> Flow[None]:
    """FATE-69."""
    game = use.game
    game.move_card(card, source, Pile(Zone.ARTIFACTS, seat), use.about)
    game.emit(events.Gained(seat, game.box.artifacts[card.face].id))
    if len(game[seat].artifacts) > MOST_ARTIFACTS:
        yield from _lose_any_artifact(use, seat)


def _lose_any_artifact(use: Use, seat: int) -> Flow[None]:
    if choices := _artifact_choices(use.game, seat):
        card = yield from choose(seat, Topic.LOSE, "lose which Artifact?", choices, use.about)
        lose_artifact(use.game, seat, card, use.about)


def _artifact_choices(game: Table, owner: int) -> dict[Option, Card]:
    return {
        Option(card.face, PickArtifact(Held(owner, Zone.ARTIFACTS, card.face))): card
        for card in game[owner].artifacts
    }
