"""Carries out a list of effects, left to right (FX-21, FX-22)."""

from game.core.questions import Flow, run
from game.fate import piece_effects
from game.fate.cards import CONDITIONS, MOST_PERFORMS, MOVES, Design, Effect, Effects
from game.fate.use import Use


def resolve(use: Use, effects: Effects, times: int = 1) -> Flow[None]:
    if not times:
        return
    if times > 1 and any(effect.do in CONDITIONS for effect in effects):
        for _ in range(times):  # each time may go its own way
            yield from resolve(use, effects)
        return
    for effect in effects:
        n = effect.n * times
        if effect.do in MOVES:
            use.done = bool((yield from piece_effects.move(use, effect, n)))
        elif effect.do in CONDITIONS:
            done = use.done
            if done == (effect.do == "if-done"):
                yield from resolve(use, effect.of, n)
            use.done = done  # so that "if-not-done" can follow "if-done"
        else:
            before = use.game.changes
            yield from _carry_out(use, effect, n)
            use.done = use.game.changes != before or (effect.do == "cancel" and n > 0)


def perform(use: Use, design: Design, effects: Effects, controlled: bool = False) -> Flow[None]:
    """Some effects of another card, as a use of their own (FX-16)."""
    if use.depth < MOST_PERFORMS:
        inner = Use(use.game, use.seat, design.id, controlled=controlled, depth=use.depth + 1)
        yield from resolve(inner, effects)


def _carry_out(use: Use, effect: Effect, n: int) -> Flow[None]:
    cult = yield from _subject(use, effect)
    if n and cult is not None and not use.game.is_shadow(cult):
        yield from run(use.game.verbs[effect.do](use, effect, cult, n))


def _subject(use: Use, effect: Effect) -> Flow[int | None]:
    """The cult that an effect is about, if any fits."""
    game, me = use.game, use.game[use.seat]
    match effect.who:
        case "you":
            return use.seat
        case "cult-at-figure":
            if use.figure is None:
                return None
            return (yield from use.pick_cult(c for c in game.cults if game.stock(c, use.figure)))
        case "rival":
            among = game.rivals(use.seat)
        case "rival-ahead":
            among = [r for r in game.real_rivals(use.seat) if game[r].summon > me.summon]
        case "rival-with-fewer-signs":
            among = [r for r in game.real_rivals(use.seat) if game[r].signs < me.signs]
    return (yield from use.the_rival(effect, among))
