"""A score for each kind of question. A docstring is the reason that Hint shows."""

from collections import Counter
from collections.abc import Callable

from game.bots.fate.assessment import Assessment
from game.core.decisions import Option
from game.fate import effects, turns
from game.fate.cards import Design
from game.fate.pieces import Step
from game.fate.state import GATE, INVESTIGATOR, LODGE, OTHER_WORLDS, SIGN, TENTACLE
from game.fate.table import is_met


def indifferent(bot: Assessment, option: Option) -> float:
    """There is little to choose between them."""
    return -1.0 * (option.id == "no")


def _design(bot: Assessment, kind: str, face: str) -> Design:
    box = bot.game.box
    return {
        effects.SPELL: box.spells,
        effects.ARTIFACT: box.artifacts,
        turns.MONSTER: box.monsters,
    }[kind][face]


def _promise(bot: Assessment, face: str) -> float:
    """Of a Spell that is kept for later."""
    return (
        bot.weights.gate - 1
        if face == GATE
        else 1.5 + max(0.0, min(8.0, bot.card(bot.game.box.spells[face]))) / 2
    )


def _move(bot: Assessment, faces: list[str], to: int) -> float:
    game, seat, me = bot.game, bot.seat, bot.me
    arriving = int(me.cultists[LODGE + seat] > 0)
    value = (
        bot.location(to, game.controls(seat, to, arriving), arriving)
        + arriving * bot.piece(seat, to) / 2
    )
    if (crowd := game.stock(INVESTIGATOR, to)) >= game.figures.sweep:
        value += crowd * bot.sign(seat) * bot.weights.sweep
    value -= 2.5 * any(to in game[rival].squalls for rival in bot.rivals)
    kept = Counter(card.face for card in game.spells(seat)) - Counter(faces)
    pool = game.pool(seat, to)
    value += bot.weights.ready * max(
        (_promise(bot, f) for f in kept if is_met(game.box.spells[f].cost, pool)), default=0.0
    )
    # Nobody can move to where the piece already is, so this denies the next cult its Rite.
    for rival in bot.rivals[:1] if to == OTHER_WORLDS else ():
        value -= bot.weights.denial * bot.regard[rival] * game[rival].cultists[OTHER_WORLDS]
    return value - bot.weights.spent_card * sum(_promise(bot, face) for face in faces)


def free(bot: Assessment, option: Option) -> float:
    """It does most for your Summon Track, at the least risk of Elder Signs."""
    if option.facts is None or option.facts[0] == "act":
        return indifferent(bot, option) * 20
    if option.facts[0] == turns.MOVE:
        return _move(bot, *option.facts[1:])
    design, game, step = _design(bot, *option.facts), bot.game, bot.decision.facts
    value = bot.card(design) - (
        0.2 if option.facts[0] == effects.ARTIFACT and not design.one_shot else bot.weights.cast
    )
    if any(effect.do == "flag" for effect in design.effects):
        piece, surge = bot.state.piece, design.effects[0].what != "count"
        gains = not game.controls(bot.seat, piece) and (surge or game.controls(bot.seat, piece, 1))
        value = 3.0 if step == "Activate" and gains else -1.0
    # What is worth using is used before the Move, since it can only make the Move better.
    return value + 60 * (step == "Move") if value > 0 else -60.0


def react(bot: Assessment, option: Option) -> float:
    """Cancel what would hurt you, or help the leader."""
    if option.facts is None:
        return 0.0
    game = bot.game
    if bot.decision.facts == "spell":
        caster = bot.state.active
        advances = any(
            e.do in ("advance", "perform")
            for e in game.box.spells[bot.state.casting[-1].face].effects
        )
        return -bot.regard[caster] * (9 if advances else 3) - 1.2
    if bot.decision.facts == "arrive":
        return 3.0 if bot.state.piece == OTHER_WORLDS else -1.0
    return 4.0


def _is_bad(bot: Assessment, face: str) -> bool:
    return face == SIGN if bot.state.rolling == "Raid" else face != TENTACLE


def dice(bot: Assessment, option: Option) -> float:
    """You want Tentacles in a Rite, and no Signs in a Raid."""
    if option.facts is None:
        return 0.0
    bad = sum(_is_bad(bot, face) for face in bot.state.faces)
    return -9.0 if not bad else 3.0 + 3 * (option.facts[0] != effects.SPELL)


def die(bot: Assessment, option: Option) -> float:
    """That die does you no good as it lies."""
    return 0.0 if option.facts is None else 9.0 if _is_bad(bot, option.facts) else -9.0


def step(bot: Assessment, option: Option) -> float:
    """Your cultists count most on Other Worlds, and Investigators hurt most in a crowded Lodge."""
    if option.facts is None:
        return 0.0
    move: Step = option.facts
    # The only Sacrifice that may be declined is the Ceremony's, which buys a step.
    return bot.step(move) + 9 * (str(bot.decision.facts) == "sacrifice" and move.source < LODGE)


def place(bot: Assessment, option: Option) -> float:
    """It matters most there."""
    if option.facts is None:
        return 0.0
    _, source, to = option.facts

    def worth(at: int) -> float:
        crowd = bot.game.stock(INVESTIGATOR, at) if at < LODGE else 0
        return (4.0, 0.5, 1.0, 2.0, 0.5, 1.0)[at] + 0.2 * crowd if at < LODGE else 0.0

    return worth(to) - (0 if source is None else worth(source) + 0.1)


def cult(bot: Assessment, option: Option) -> float:
    """That rival is the greatest threat."""
    return 5 * bot.against(option.facts, bot.decision.facts) - bot.regard[int(option.facts)]


def ready(bot: Assessment, option: Option) -> float:
    """It is the most useful Spell that you can Ready."""
    if isinstance(option.facts, tuple):
        return 1.0
    return 0.0 if option.facts is None else 1 + _promise(bot, option.facts)


def symbol(bot: Assessment, option: Option) -> float:
    """It lets you Ready a Spell."""
    game = bot.game
    pool = game.pool(bot.seat, bot.state.piece) + option.facts
    return sum(
        5.0 for card in game.spells(bot.seat) if is_met(game.box.spells[card.face].cost, pool)
    )


def discard(bot: Assessment, option: Option) -> float:
    """It is your least useful Spell."""
    return -_promise(bot, option.facts)


def take(bot: Assessment, option: Option) -> float:
    """It is the most useful Artifact."""
    return bot.card(bot.game.box.artifacts[option.facts])


def lose(bot: Assessment, option: Option) -> float:
    """It is your least useful Artifact."""
    return -take(bot, option)


def monster(bot: Assessment, option: Option) -> float:
    """It does the most for your cult."""
    design = bot.game.box.monsters.get(option.facts)
    return (
        3.0
        if design is None
        else 2 + bot.effects(design.effects + design.guard) / 2 + 2 * bool(design.aura)
    )


def perform(bot: Assessment, option: Option) -> float:
    """That Location does you the most good now."""
    return bot.location(option.facts, "bonus" in bot.decision.facts)


def either(bot: Assessment, option: Option) -> float:
    """It is the smaller price."""
    return bot.effects((option.facts,))


BY_TOPIC: dict[str, Callable[[Assessment, Option], float]] = {
    f.__name__: f
    for f in (
        free,
        react,
        dice,
        die,
        step,
        place,
        cult,
        ready,
        symbol,
        discard,
        take,
        lose,
        monster,
        perform,
        either,
    )
}
