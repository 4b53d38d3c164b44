"""A score for each kind of question. A docstring is the reason that Hint shows."""

from collections import Counter
from collections.abc import Callable

from game.bots.fate.sight import Sight
from game.core.decisions import Option
from game.fate import effects, turns
from game.fate.cards import Design
from game.fate.pieces import Step
from game.fate.state import GATE, INVESTIGATOR, LODGE, OTHER_WORLDS, SIGN, TENTACLE
from game.fate.table import is_met


def indifferent(sight: Sight, option: Option) -> float:
    """There is little to choose between them."""
    return -1.0 * (option.id == "no")


def _design(sight: Sight, kind: str, face: str) -> Design:
    box = sight.game.box
    return {
        effects.SPELL: box.spells,
        effects.ARTIFACT: box.artifacts,
        turns.MONSTER: box.monsters,
    }[kind][face]


def _promise(sight: Sight, face: str) -> float:
    """Of a Spell that is kept for later."""
    return (
        sight.weights.gate - 1
        if face == GATE
        else 1.5 + max(0.0, min(8.0, sight.card(sight.game.box.spells[face]))) / 2
    )


def _move(sight: Sight, faces: list[str], to: int) -> float:
    game, seat, me = sight.game, sight.seat, sight.me
    arriving = int(me.cultists[LODGE + seat] > 0)
    value = (
        sight.location(to, game.controls(seat, to, arriving), arriving)
        + arriving * sight.piece(seat, to) / 2
    )
    if (crowd := game.stock(INVESTIGATOR, to)) >= game.figures.sweep:
        value += crowd * sight.sign(seat) * sight.weights.sweep
    value -= 2.5 * any(to in game[rival].squalls for rival in sight.rivals)
    kept = Counter(card.face for card in game.spells(seat)) - Counter(faces)
    pool = game.pool(seat, to)
    value += sight.weights.ready * max(
        (_promise(sight, f) for f in kept if is_met(game.box.spells[f].cost, pool)), default=0.0
    )
    # Nobody can move to where the piece already is, so this denies the next cult its Rite.
    for rival in sight.rivals[:1] if to == OTHER_WORLDS else ():
        value -= sight.weights.denial * sight.regard[rival] * game[rival].cultists[OTHER_WORLDS]
    return value - sight.weights.spent_card * sum(_promise(sight, face) for face in faces)


def free(sight: Sight, option: Option) -> float:
    """It does most for your Summon Track, at the least risk of Elder Signs."""
    if option.facts is None or option.facts[0] == "act":
        return indifferent(sight, option) * 20
    if option.facts[0] == turns.MOVE:
        return _move(sight, *option.facts[1:])
    design, game, step = _design(sight, *option.facts), sight.game, sight.decision.facts
    value = sight.card(design) - (
        0.2 if option.facts[0] == effects.ARTIFACT and not design.one_shot else sight.weights.cast
    )
    if any(effect.do == "flag" for effect in design.effects):
        piece, surge = sight.state.piece, design.effects[0].what != "count"
        gains = not game.controls(sight.seat, piece) and (
            surge or game.controls(sight.seat, piece, 1)
        )
        value = 3.0 if step == "Activate" and gains else -1.0
    # What is worth using is used before the Move, since it can only make the Move better.
    return value + 60 * (step == "Move") if value > 0 else -60.0


def react(sight: Sight, option: Option) -> float:
    """Cancel what would hurt you, or help the leader."""
    if option.facts is None:
        return 0.0
    game = sight.game
    if sight.decision.facts == "spell":
        caster = sight.state.active
        advances = any(
            e.do in ("advance", "perform")
            for e in game.box.spells[sight.state.casting[-1].face].effects
        )
        return -sight.regard[caster] * (9 if advances else 3) - 1.2
    if sight.decision.facts == "arrive":
        return 3.0 if sight.state.piece == OTHER_WORLDS else -1.0
    return 4.0


def _is_bad(sight: Sight, face: str) -> bool:
    return face == SIGN if sight.state.rolling == "Raid" else face != TENTACLE


def dice(sight: Sight, option: Option) -> float:
    """You want Tentacles in a Rite, and no Signs in a Raid."""
    if option.facts is None:
        return 0.0
    bad = sum(_is_bad(sight, face) for face in sight.state.faces)
    return -9.0 if not bad else 3.0 + 3 * (option.facts[0] != effects.SPELL)


def die(sight: Sight, option: Option) -> float:
    """That die does you no good as it lies."""
    return 0.0 if option.facts is None else 9.0 if _is_bad(sight, option.facts) else -9.0


def step(sight: Sight, option: Option) -> float:
    """Your cultists count most on Other Worlds, and Investigators hurt most in a crowded Lodge."""
    if option.facts is None:
        return 0.0
    move: Step = option.facts
    # The only Sacrifice that may be declined is the Ceremony's, which buys a step.
    return sight.step(move) + 9 * (str(sight.decision.facts) == "sacrifice" and move.source < LODGE)


def place(sight: Sight, option: Option) -> float:
    """It matters most there."""
    if option.facts is None:
        return 0.0
    _, source, to = option.facts

    def worth(at: int) -> float:
        crowd = sight.game.stock(INVESTIGATOR, at) if at < LODGE else 0
        return (4.0, 0.5, 1.0, 2.0, 0.5, 1.0)[at] + 0.2 * crowd if at < LODGE else 0.0

    return worth(to) - (0 if source is None else worth(source) + 0.1)


def cult(sight: Sight, option: Option) -> float:
    """That rival is the greatest threat."""
    return 5 * sight.against(option.facts, sight.decision.facts) - sight.regard[int(option.facts)]


def ready(sight: Sight, option: Option) -> float:
    """It is the most useful Spell that you can Ready."""
    if isinstance(option.facts, tuple):
        return 1.0
    return 0.0 if option.facts is None else 1 + _promise(sight, option.facts)


def symbol(sight: Sight, option: Option) -> float:
    """It lets you Ready a Spell."""
    game = sight.game
    pool = game.pool(sight.seat, sight.state.piece) + option.facts
    return sum(
        5.0 for card in game.spells(sight.seat) if is_met(game.box.spells[card.face].cost, pool)
    )


def discard(sight: Sight, option: Option) -> float:
    """It is your least useful Spell."""
    return -_promise(sight, option.facts)


def take(sight: Sight, option: Option) -> float:
    """It is the most useful Artifact."""
    return sight.card(sight.game.box.artifacts[option.facts])


def lose(sight: Sight, option: Option) -> float:
    """It is your least useful Artifact."""
    return -take(sight, option)


def monster(sight: Sight, option: Option) -> float:
    """It does the most for your cult."""
    design = sight.game.box.monsters.get(option.facts)
    return (
        3.0
        if design is None
        else 2 + sight.effects(design.effects + design.guard) / 2 + 2 * bool(design.aura)
    )


def perform(sight: Sight, option: Option) -> float:
    """That Location does you the most good now."""
    return sight.location(option.facts, "bonus" in sight.decision.facts)


def either(sight: Sight, option: Option) -> float:
    """It is the smaller price."""
    return sight.effects((option.facts,))


BY_TOPIC: dict[str, Callable[[Sight, Option], float]] = {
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
