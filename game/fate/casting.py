"""Casting Spells and using Artifacts, freely or as reactions (FATE-48 to FATE-50)."""

from game.core.questions import DECLINE, Flow, Option, Question, Standing
from game.fate import events, hand_effects, totals
from game.fate.cards import Design, Timing
from game.fate.moves import Reacting, Topic, UseCard
from game.fate.prices import can_pay
from game.fate.resolving import resolve
from game.fate.state import Card
from game.fate.table import Table
from game.fate.targets import CASTING, DISCARDS, Held, Pile, Zone
from game.fate.use import Trigger, Use

MOST_USES = 50  # FATE-83


def usable(game: Table, seat: int, *timings: Timing) -> dict[Option, Card]:
    """The Spells of its Reserve and the Artifacts that a cult can use now."""
    if game.state.turn.uses >= MOST_USES:
        return {}

    def fits(design: Design) -> bool:
        return design.timing in timings and can_pay(Use(game, seat), design.price)

    choices: dict[Option, Card] = {}
    for card in game[seat].reserve:
        if fits(game.box.spells[card.face]):
            move = UseCard(Held(seat, Zone.RESERVE, card.face, card.back))
            choices.setdefault(Option(f"reserve:{card.face}/{card.back}", move), card)
    for card in game[seat].artifacts:
        if not card.exhausted and fits(game.box.artifacts[card.face]):
            move = UseCard(Held(seat, Zone.ARTIFACTS, card.face))
            choices[Option(f"artifact:{card.face}", move)] = card
    return choices


def use_card(game: Table, seat: int, card: Card, trigger: Trigger | None = None) -> Flow[None]:
    game.state.turn.uses += 1
    is_spell = card in game[seat].reserve
    design = game.box.spells[card.face] if is_spell else game.box.artifacts[card.face]
    use = Use(game, seat, design.id, trigger, trigger.rival if trigger else None)
    if is_spell:
        yield from _cast(use, card, design)
    else:
        yield from _use_artifact(use, card, design)


def _cast(use: Use, card: Card, design: Design) -> Flow[None]:
    """FATE-49."""
    game, seat = use.game, use.seat
    game.count(totals.SPELLS, seat)
    game.emit(events.SpellCast(seat, design.id))
    game.move_card(card, Pile(Zone.RESERVE, seat), CASTING, design.id)
    yield from resolve(use, design.price)
    casting = Trigger(seat)
    if design.timing == "free":
        news = f"{game.name(seat)} casts {design.name}"
        yield from react(game, game.real_rivals(seat), "spell", news, design.id, casting)
    if not casting.cancelled:
        yield from resolve(use, design.effects)
    game.move_card(card, CASTING, DISCARDS, design.id)


def _use_artifact(use: Use, card: Card, design: Design) -> Flow[None]:
    """FATE-68, FATE-69."""
    use.game.count(totals.ARTIFACTS, use.seat)
    use.game.emit(events.ArtifactUsed(use.seat, design.id))
    use.game.set_exhausted(use.seat, card, True)
    yield from resolve(use, design.price)
    yield from resolve(use, design.effects)
    if design.one_shot:
        hand_effects.lose_artifact(use.game, use.seat, card, design.id)


def react(
    game: Table, seats: list[int], timing: Timing, news: str, about: str, trigger: Trigger
) -> Flow[None]:
    """FATE-50."""
    for place, seat in enumerate(seats):
        while not trigger.cancelled and _might_react(game, seat, timing):
            choices = usable(game, seat, timing)
            if seat != game.state.active:
                game.revealed = True  # that a rival lets it pass tells something too
            chosen = yield Question(
                seat,
                Topic.REACT,
                f"{news}. React?",
                [*choices, DECLINE],
                about,
                Reacting(timing),
                private=bool(game[seat].reserve),
                standing=_standing(game, seat, has_choice=bool(choices)),
                chance=tuple(each for each in seats[place:] if _might_react(game, each, timing)),
            )
            if chosen == DECLINE:
                break
            yield from use_card(game, seat, choices[chosen], trigger)


def _might_react(game: Table, seat: int, timing: Timing) -> bool:
    """As far as the others can tell."""
    return bool(game[seat].reserve or usable(game, seat, timing))


def _standing(game: Table, seat: int, has_choice: bool) -> Standing | None:
    """Of a question that, if it came only with the right card, would betray the card."""
    if seat == game.state.active:
        return None if has_choice else Standing.PRETENCE
    return Standing.PRESSING if has_choice else Standing.FORMALITY
