"""A score for each kind of question. A docstring is the reason that Hint shows."""

from collections import Counter
from collections.abc import Callable

from game.bots.fate.assessment import Assessment
from game.core.moves import Decline, Move
from game.core.questions import AnyTopic, Question
from game.fate import moves
from game.fate.costs import is_met
from game.fate.moves import Reacting, Resolving, Topic
from game.fate.piece_effects import Leg
from game.fate.state import (
    GATE,
    INVESTIGATOR,
    LODGE,
    OTHER_WORLDS,
    SIGN,
    TENTACLE,
    UNSEEN,
    Rule,
    Step,
)
from game.fate.targets import Zone

Judge = Callable[[Assessment, Move], float]

_FIGURE_WORTH = (4.0, 0.5, 1.0, 2.0, 0.5, 1.0)  # by Location


def indifferent(bot: Assessment, move: Move) -> float:
    """There is little to choose between them."""
    return -1.0 if isinstance(move, Decline) else 0.0


def _promise(bot: Assessment, face: str) -> float:
    """Of a Spell that is kept for later."""
    if face == GATE:
        return bot.weights.gate - 1
    return 1.5 + max(0.0, min(8.0, bot.card(bot.game.box.spells[face]))) / 2


def _travel(bot: Assessment, move: moves.Travel) -> float:
    game, seat, to = bot.game, bot.seat, move.to
    faces = [card.face for card in move.cards]
    arriving = min(1, bot.me.cultists[LODGE + seat])
    value = (
        bot.location(to, game.controls(seat, to, arriving), arriving)
        + arriving * bot.piece(seat, to) / 2
    )
    if game.would_sweep(to):
        value += game.stock(INVESTIGATOR, to) * bot.sign(seat) * bot.weights.sweep
    if any(to in game[rival].squalls for rival in bot.rivals):
        value -= 2.5
    kept = Counter(card.face for card in game.spells(seat)) - Counter(faces)
    pool = game.pool(seat, to)
    value += bot.weights.ready * max(
        (_promise(bot, f) for f in kept if is_met(game.box.spells[f].cost, pool)), default=0.0
    )
    if to == OTHER_WORLDS and bot.rivals:
        # Nobody can move to where the piece already is, so this denies the next cult its Rite.
        rival = bot.rivals[0]
        value -= bot.weights.denial * bot.regard[rival] * game[rival].cultists[OTHER_WORLDS]
    return value - bot.weights.spent_card * sum(_promise(bot, face) for face in faces)


def _use(bot: Assessment, move: Move, is_artifact: bool) -> float:
    game, step, design = bot.game, bot.state.turn.step, bot.game.designs[move.about]
    is_kept = is_artifact and not design.one_shot
    value = bot.card(design) - (0.2 if is_kept else bot.weights.cast)
    if any(effect.do == "flag" for effect in design.effects):
        piece, surge = bot.state.piece, design.effects[0].what != "count"
        gains = not game.controls(bot.seat, piece) and (surge or game.controls(bot.seat, piece, 1))
        value = 3.0 if step is Step.ACTIVATE and gains else -1.0
    if value <= 0:
        return -60.0
    # What is worth using is used before the Move, since it can only make the Move better.
    return value + 60 if step is Step.MOVE else value


def free(bot: Assessment, move: Move) -> float:
    """It does most for your Summon Track, at the least risk of Elder Signs."""
    match move:
        case moves.Travel():
            return _travel(bot, move)
        case moves.UseCard(card):
            return _use(bot, move, card.zone is Zone.ARTIFACTS)
        case moves.SpendToken():
            return _use(bot, move, False)
    return 20 * indifferent(bot, move)


def react(bot: Assessment, move: Move) -> float:
    """Cancel what would hurt you, or help the leader."""
    if not isinstance(move, moves.UseCard):
        return 0.0
    match bot.question.context:
        case Reacting("spell"):
            spell = bot.game.designs[bot.question.about]
            advances = any(effect.do in ("advance", "perform") for effect in spell.effects)
            return -bot.regard[bot.state.active] * (9 if advances else 3) - 1.2
        case Reacting("arrive"):
            return 3.0 if bot.state.piece == OTHER_WORLDS else -1.0
    return 4.0


def _is_bad(bot: Assessment, face: str) -> bool:
    return face == SIGN if bot.state.rolling is Rule.RAID else face != TENTACLE


def dice(bot: Assessment, move: Move) -> float:
    """You want Tentacles in a Rite, and no Signs in a Raid."""
    if not isinstance(move, moves.UseCard | moves.BonusReroll):
        return 0.0
    if not any(_is_bad(bot, face) for face in bot.state.faces):
        return -9.0
    spends_a_spell = isinstance(move, moves.UseCard) and move.card.zone is Zone.RESERVE
    return 3.0 if spends_a_spell else 6.0


def die(bot: Assessment, move: Move) -> float:
    """That die does you no good as it lies."""
    if not isinstance(move, moves.RerollDie | moves.TurnDie):
        return 0.0
    return 9.0 if _is_bad(bot, move.face) else -9.0


def _verb(bot: Assessment) -> str:
    context = bot.question.context
    return context.effect.do if isinstance(context, Resolving) else ""


def shift(bot: Assessment, move: Move) -> float:
    """Your cultists count most on Other Worlds, and Investigators hurt most in a crowded Lodge."""
    if not isinstance(move, moves.Shift):
        return 0.0
    value = bot.leg(Leg(move.owner, move.source, move.to))
    if _verb(bot) == "sacrifice" and move.source < LODGE:
        value += 9  # the only Sacrifice that may be declined is the Ceremony's, which buys a step
    return value


def place(bot: Assessment, move: Move) -> float:
    """It matters most there."""
    if not isinstance(move, moves.PlaceFigure):
        return 0.0

    def worth(at: int) -> float:
        return _FIGURE_WORTH[at] + 0.2 * bot.game.stock(INVESTIGATOR, at) if at < LODGE else 0.0

    if move.source is None:
        return worth(move.to)
    return worth(move.to) - (worth(move.source) + 0.1)


def cult(bot: Assessment, move: Move) -> float:
    """That rival is the greatest threat."""
    assert isinstance(move, moves.PickCult)
    return 5 * bot.against(move.cult, _verb(bot)) - bot.regard[move.cult]


def ready(bot: Assessment, move: Move) -> float:
    """Ready your most useful Spell, if you can Ready any."""
    match move:
        case moves.Ready(card):
            return 1 + _promise(bot, card.face)
        case moves.UseCard():
            return 1.0
    return 0.0


def symbol(bot: Assessment, move: Move) -> float:
    """It lets you Ready a Spell."""
    assert isinstance(move, moves.PickSymbol)
    game = bot.game
    pool = game.pool(bot.seat, bot.state.piece) + move.symbol
    return sum(
        5.0 for card in game.spells(bot.seat) if is_met(game.box.spells[card.face].cost, pool)
    )


def discard(bot: Assessment, move: Move) -> float:
    """It is your least useful Spell."""
    assert isinstance(move, moves.Discard)
    return -_promise(bot, move.card.face)


def take(bot: Assessment, move: Move) -> float:
    """It is the most useful Artifact."""
    return bot.card(bot.game.designs[move.about])


def lose(bot: Assessment, move: Move) -> float:
    """It is your least useful Artifact."""
    return -take(bot, move)


def monster(bot: Assessment, move: Move) -> float:
    """It does the most for your cult."""
    if move == moves.PickMonster(UNSEEN):
        return 3.0
    design = bot.game.designs[move.about]
    value = 2 + bot.effects(design.effects + design.guard) / 2
    return value + 2 if design.aura else value


def perform(bot: Assessment, move: Move) -> float:
    """That Location does you the most good now."""
    context = bot.question.context
    assert isinstance(move, moves.PickLocation) and isinstance(context, Resolving)
    return bot.location(move.place, context.effect.kind == "action-and-bonus")


def either(bot: Assessment, move: Move) -> float:
    """It is the smaller price."""
    assert isinstance(move, moves.PickWay)
    return bot.effects((move.effect,))


_JUDGES: dict[AnyTopic, Judge] = {
    Topic.FREE: free,
    Topic.REACT: react,
    Topic.DICE: dice,
    Topic.DIE: die,
    Topic.SHIFT: shift,
    Topic.PLACE: place,
    Topic.CULT: cult,
    Topic.READY: ready,
    Topic.SYMBOL: symbol,
    Topic.DISCARD: discard,
    Topic.TAKE: take,
    Topic.LOSE: lose,
    Topic.MONSTER: monster,
    Topic.PERFORM: perform,
    Topic.EITHER: either,
}


def judge_of(question: Question) -> Judge:
    return _JUDGES.get(question.topic, indifferent)
