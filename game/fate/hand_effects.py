"""The effects on hands, Reserves and Artifacts (FX-10 to FX-13)."""

from game.core.decisions import Flow, Option, choose
from game.fate.state import GATE, MOST_ARTIFACTS, MOST_GATES, SYMBOL_NAMES, Card
from game.fate.table import Table
from game.fate.use import Use, ask_privately, spell_options

NOT_NOW = Option("done", "Ready nothing")


def gain_gate(game: Table, seat: int) -> None:
    if game.state.gates and sum(card.face == GATE for card in game[seat].hand) < MOST_GATES:
        game.state.gates -= 1
        game[seat].hand.append(Card(GATE, "G"))
        game.say(seat, "gains a Gate", about="Gate")


def discard(use: Use, owner: int, zone: str, spare: Card | None = None) -> Flow[None]:
    game, seat = use.game, use.seat
    held = game[owner].reserve if zone == "reserve" else game[owner].hand
    cards = [card for card in held if card.face != GATE and card is not spare]
    if not cards:
        return
    if owner == seat:
        options = spell_options(game, zone, cards, "Discard")
        card = yield from ask_privately(
            seat, "discard", f"{use.name}: discard a Spell from your {zone}", options
        )
    else:
        backs = [
            Option(str(i), f"Card {i}: {SYMBOL_NAMES[c.back]}", c) for i, c in enumerate(cards, 1)
        ]
        card = yield from choose(
            seat, "back", f"{use.name}: discard one of {game.name(owner)}'s", backs
        )
    assert card
    held.remove(card)
    game.state.discards.append(card)
    game.say(owner, f"discards a Spell from its {zone}")


def ready(game: Table, seat: int, card: Card) -> Flow[None]:
    """FATE-43, FATE-46."""
    game[seat].hand.remove(card)
    game[seat].reserve.append(card)
    text = f"{game.name(seat)} Readies "
    game.tell(
        "action",
        f"{text}a Spell.",
        seat,
        secret=f"{text}{game.box.spells[card.face].name}.",
        entitled=(seat,),
    )
    if len(game[seat].reserve) > game.figures.reserve:
        yield from discard(Use(game, seat, "A full Reserve"), seat, "reserve", spare=card)


def free_ready(use: Use) -> Flow[None]:
    game, seat = use.game, use.seat
    pool = game.pool(seat, game.state.piece)
    cards = [
        card
        for card in game.spells(seat)
        if "G" in pool or "G" not in game.box.spells[card.face].cost
    ]
    options = [*spell_options(game, "hand", cards, "Ready"), NOT_NOW]
    if card := (
        yield from ask_privately(
            seat, "ready", f"{use.name}: Ready a Spell, whatever its cost", options
        )
    ):
        yield from ready(game, seat, card)


def artifact_options(game: Table, cards: list[Card]) -> list[Option]:
    names = [game.box.artifacts[card.face].name for card in cards]
    return [
        Option(c.face, name, c, at=(f"artifact:{c.face}",), about=name, facts=c.face)
        for c, name in zip(cards, names)
    ]


def lose_artifact(game: Table, seat: int, card: Card | None = None) -> Flow[None]:
    """This one, or else one of its choice."""
    held = game[seat].artifacts
    if card is None and held:
        card = yield from choose(seat, "lose", "lose which Artifact?", artifact_options(game, held))
    if card not in held or card is None:
        return
    held.remove(card)
    card.exhausted = False
    game.state.artifacts.append(card)
    game.say(seat, f"loses the {game.box.artifacts[card.face].name}")


def gain_artifact(game: Table, seat: int, source: list[Card], card: Card) -> Flow[None]:
    source.remove(card)
    game[seat].artifacts.append(card)
    name = game.box.artifacts[card.face].name
    game.say(seat, f"gains the {name}", about=name)
    if len(game[seat].artifacts) > MOST_ARTIFACTS:
        yield from lose_artifact(game, seat)


def take_artifact(use: Use) -> Flow[None]:
    game, seat = use.game, use.seat
    rival = yield from use.the_rival("take", [r for r in game.rivals(seat) if game[r].artifacts])
    if rival is not None and (theirs := game[rival].artifacts):
        card = yield from choose(
            seat, "take", "take which Artifact?", artifact_options(game, theirs)
        )
        yield from gain_artifact(game, seat, theirs, card)
