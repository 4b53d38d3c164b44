"""How each verb of the cards is carried out, but for those that move pieces and the conditions."""

from collections.abc import Callable

from game.core.questions import Flow, Option, run
from game.fate import dice_effects, events, hand_effects, monsters, track
from game.fate.cards import Effect
from game.fate.moves import PickLocation, PickSymbol, PickWay, Resolving, Topic
from game.fate.prices import can_pay
from game.fate.resolving import perform, resolve
from game.fate.state import SPIRAL, SYMBOLS
from game.fate.table import Table
from game.fate.targets import CURSE_DECK, Pile, Zone
from game.fate.use import Use

# It gets the use, the effect, the cult that it is about, and how many.
Handler = Callable[[Use, Effect, int, int], Flow[None] | None]


def _repeated(once: Callable[[Use, Effect, int], Flow[None] | None]) -> Handler:
    """For a verb that does one thing, so that `n` says how often."""

    def handler(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
        for _ in range(n):
            yield from run(once(use, effect, seat))

    return handler


def _counted(change: Callable[[Table, int, int, str], None]) -> Handler:
    return lambda use, effect, seat, n: change(use.game, seat, n, use.about)


def _perform(use: Use, effect: Effect, seat: int) -> Flow[None]:
    game = use.game
    if effect.kind == "gift":
        god = game.box.gods[game[seat].god]
        game.emit(events.GiftPerformed(seat, god.id))
        yield from perform(use, god, god.effects)
    elif effect.kind == "prepare":
        if monster := game.monster_design(seat):
            yield from perform(use, monster, monster.prepare)
    else:
        choices = {Option(str(p), PickLocation(p)): game.location(p) for p in effect.places}
        location = yield from use.choose(
            Topic.PERFORM, "which Location?", choices, Resolving(effect)
        )
        with_bonus = effect.kind == "action-and-bonus"
        yield from perform(use, location, location.action(with_bonus), with_bonus)


def _either(use: Use, effect: Effect, seat: int) -> Flow[None]:
    choices = {
        Option(str(index), PickWay(index, way)): way
        for index, way in enumerate(effect.of)
        if can_pay(use, (way,))
    }
    if choices:
        way = yield from use.choose(Topic.EITHER, "which?", choices)
        yield from resolve(use, (way,))


def _flag(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    """FX-18."""
    game, turn = use.game, use.game.state.turn
    if effect.kind == "symbol":
        choices = {Option(s, PickSymbol(s)): s for s in SYMBOLS if s != SPIRAL}
        for _ in range(n):
            symbol = yield from use.choose(Topic.SYMBOL, "add which symbol?", choices)
            game.set_flags(turn.surge, turn.bonus_count, turn.symbols + symbol, use.about)
    elif effect.kind == "count":
        game.set_flags(turn.surge, max(turn.bonus_count, n), turn.symbols, use.about)
    else:
        game.set_flags(True, turn.bonus_count, turn.symbols, use.about)


def _cleanse(use: Use, effect: Effect, seat: int) -> None:
    for card in use.game[seat].curses[:]:
        use.game.move_card(card, Pile(Zone.CURSES, seat), CURSE_DECK, use.about)
    use.game.say(seat, f"is rid of {use.game.its(seat)} Curses", use.about)


def _cancel(use: Use, effect: Effect, seat: int) -> None:
    if use.trigger:
        use.trigger.cancelled = True
        use.game.say(seat, "cancels it", use.about)


VERBS: dict[str, Handler] = {
    "advance": _counted(track.advance),
    "regress": _counted(track.regress),
    "seal": _counted(track.seal),
    "unseal": _counted(track.unseal),
    "curse": _repeated(lambda use, effect, seat: track.curse(use.game, seat, use.about)),
    "cleanse": _repeated(_cleanse),
    "draw": _counted(Table.draw),
    "discard": _repeated(hand_effects.discard),
    "free-ready": _repeated(hand_effects.free_ready),
    "gain-gate": _repeated(hand_effects.gain_gate),
    "gain-artifact": hand_effects.gain_artifacts,
    "take-artifact": _repeated(hand_effects.take_artifact),
    "lose-artifact": _repeated(hand_effects.give_up_artifact),
    "refresh": _repeated(lambda use, effect, seat: use.game.refresh(seat)),
    "roll": dice_effects.roll,
    "reroll": dice_effects.reroll,
    "set": dice_effects.turn_dice,
    "rite": _repeated(dice_effects.rite),
    "place": monsters.place,
    "walk": _repeated(monsters.walk),
    "summon-monster": _repeated(monsters.summon_from_offer),
    "thousand-young": _repeated(monsters.summon_from_reserve),
    "take-monster": _repeated(monsters.command),
    "dismiss": _repeated(lambda use, effect, seat: use.game.dismiss(seat, use.about)),
    "perform": _repeated(_perform),
    "either": _repeated(_either),
    "flag": _flag,
    "cancel": _repeated(_cancel),
}
