"""Carries out effects, and uses cards (FX-22, FATE-48 to FATE-50)."""

from collections.abc import Callable
from dataclasses import replace

from game.core.decisions import (
    DECLINE,
    DONE,
    Decision,
    Flow,
    Option,
    Standing,
    ask,
    choose,
    run,
)
from game.core.words import count
from game.fate import hand_effects, monsters, pieces
from game.fate.cards import CONDITIONS, MOST_PERFORMS, MOVES, WHAT, Design, Effect, Effects
from game.fate.prices import can_pay
from game.fate.state import FACE_NAMES, OTHER_WORLDS, SIGN, SYMBOL_NAMES, TENTACLE, Card
from game.fate.table import Table
from game.fate.use import Trigger, Use, card_key, card_label

MOST_USES = 50  # FATE-83
SPELL, ARTIFACT, BONUS = "spell", "artifact", "bonus"


def resolve(use: Use, effects: Effects, times: int = 1) -> Flow[None]:
    if times > 1 and any(effect.do in CONDITIONS for effect in effects):
        for _ in range(times):  # each time may go its own way
            yield from resolve(use, effects)
        return
    for effect in effects if times else ():
        n = effect.n * times
        if effect.do in MOVES:
            use.done = bool((yield from pieces.move(use, effect, n)))
        elif effect.do in CONDITIONS:
            done = use.done
            if done == (effect.do == "if-done"):
                yield from resolve(use, effect.of, n)
            use.done = done  # so that "if-not-done" can follow "if-done"
        else:
            before = use.game.encoded()
            yield from _carry_out(use, effect, n)
            use.done = use.game.encoded() != before or (effect.do == "cancel" and n > 0)


def _carry_out(use: Use, effect: Effect, n: int) -> Flow[None]:
    seat = yield from _subject(use, effect)
    if not n or seat is None or use.game.is_shadow(seat):
        return
    if effect.do in _COUNTED:
        yield from run(_COUNTED[effect.do](use, effect, seat, n))
        return
    for _ in range(n):
        yield from run(_REPEATED[effect.do](use, effect, seat))


def _subject(use: Use, effect: Effect) -> Flow[int | None]:
    game, me = use.game, use.game[use.seat]
    real = [rival for rival in game.rivals(use.seat) if not game.is_shadow(rival)]
    if effect.who == "cult-at-figure":
        there = [c for c in game.cults if use.figure is not None and game[c].cultists[use.figure]]
        return (yield from use.pick_cult("harm", there))
    among = {
        "rival-ahead": [rival for rival in real if game[rival].summon > me.summon],
        "rival-with-fewer-signs": [rival for rival in real if game[rival].signs < me.signs],
    }
    return (
        use.seat
        if effect.who == "you"
        else (yield from use.the_rival(effect.do, among.get(effect.who)))
    )


# Using cards


def usable(game: Table, seat: int, *timings: str) -> list[Option]:
    """Value: (kind, card). Facts: (kind, face)."""
    if game.state.turn.uses >= MOST_USES:
        return []
    options: dict[str, Option] = {}
    for kind, cards, designs in (
        (SPELL, game[seat].reserve, game.box.spells),
        (ARTIFACT, game[seat].artifacts, game.box.artifacts),
    ):
        for card in cards:
            design = designs[card.face]
            if (
                design.timing in timings
                and not card.exhausted
                and can_pay(Use(game, seat, ""), design.price)
            ):
                key = f"reserve:{card_key(card)}" if kind == SPELL else f"artifact:{card.face}"
                label = f"Cast {card_label(game, card)}" if kind == SPELL else f"Use {design.name}"
                options.setdefault(
                    key,
                    Option(
                        key,
                        label,
                        (kind, card),
                        at=(key,),
                        about=design.name,
                        facts=(kind, card.face),
                    ),
                )
    return list(options.values())


def use_card(
    game: Table, seat: int, kind: str, card: Card, trigger: Trigger | None = None
) -> Flow[None]:
    state = game.state
    design = (game.box.spells if kind == SPELL else game.box.artifacts)[card.face]
    use, answer = (
        Use(game, seat, design.name, trigger, trigger.rival if trigger else None),
        Trigger(seat),
    )
    game.say(seat, f"{'casts' if kind == SPELL else 'uses the'} {design.name}", "card", design.name)
    state.turn.uses += 1
    if kind == SPELL:
        game[seat].reserve.remove(card)
        state.casting.append(card)
        game.revealed = True
    card.exhausted = kind == ARTIFACT
    yield from resolve(use, design.price)
    if kind == SPELL and design.timing == "free":
        yield from react(
            game, game.rivals(seat), ("spell",), f"{game.name(seat)} casts {design.name}", answer
        )
    if not answer.cancelled:
        yield from resolve(use, design.effects)
    if kind == SPELL:
        state.casting.remove(card)
        state.discards.append(card)
    elif design.one_shot:
        yield from hand_effects.lose_artifact(game, seat, card)


def react(
    game: Table, cults: list[int], timings: tuple[str, ...], news: str, trigger: Trigger
) -> Flow[None]:
    people = game.setup.people
    for seat in (cult for cult in cults if not game.is_shadow(cult)):
        while not trigger.cancelled:
            options = usable(game, seat, *timings)
            # Among people, a prompt that came only with the right card would betray it.
            masks = len(people) > 1 and seat in people and game.setup.on("discreet")
            if not options and not (masks and game[seat].reserve and seat != game.state.active):
                break
            standing = Standing(("Reactions",), True) if seat != game.state.active else None
            chosen = yield Decision(
                seat,
                f"{news}. React?",
                [*options, DECLINE],
                "react",
                timings[0],
                True,
                None,
                standing,
            )
            if chosen.value is None:
                break
            yield from use_card(game, seat, chosen.value[0], chosen.value[1], trigger)


def roll_with_reactions(use: Use, dice: int, what: str, bonus: bool = False) -> Flow[list[str]]:
    """A Rite's or a Raid's dice, once they are final (TM-02)."""
    game, state = use.game, use.game.state
    outer = state.rolling, state.faces  # a card used on one roll may bring on a Rite
    state.rolling, state.faces = what, game.roll(use.seat, dice, what)
    while state.faces:
        options = usable(game, use.seat, "roll", f"{what.lower()}-roll")
        options += [
            Option("bonus", "Reroll (Control bonus)", (BONUS, None), facts=(BONUS, ""))
        ] * bonus
        keep = Option("done", "Keep")
        chosen = yield from ask(
            Decision(
                use.seat, f"{what}: change the dice?", [*options, keep], "dice", what, bool(options)
            )
        )
        if chosen is None:
            break
        if chosen[0] == BONUS:
            bonus = False
            yield from _reroll(use, Effect("reroll"), use.seat, len(state.faces))
        else:
            yield from use_card(game, use.seat, chosen[0], chosen[1])
    faces = state.faces
    state.rolling, state.faces = outer
    return faces


def perform(use: Use, design: Design, effects: Effects, controlled: bool = False) -> Flow[None]:
    if use.depth < MOST_PERFORMS:
        inner = Use(
            use.game,
            use.seat,
            design.name,
            controlled=controlled,
            depth=use.depth + 1,
        )
        yield from resolve(inner, effects)


# The verbs. Each gets the use, the effect, the cult it is about, and perhaps how many.


def _pick_dice(use: Use, verb: str, n: int, up_to: bool, skip: str = "") -> Flow[list[int]]:
    faces, picked = use.game.state.faces, list[int]()
    while len(picked) < n:
        left = {face: i for i, face in enumerate(faces) if i not in picked and face != skip}
        options = [
            Option(face, f"{verb} a {FACE_NAMES[face]}", i, facts=face)
            for face, i in sorted(left.items())
        ]
        options += [DONE] * (up_to or not options)
        if (
            index := (yield from choose(use.seat, "die", f"{use.name}: pick a die", options))
        ) is None:
            break
        picked.append(index)
    return picked


def _reroll(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    picked = yield from _pick_dice(use, "Reroll", n, effect.up_to or n > 1)
    for index, face in zip(picked, use.game.roll(seat, len(picked), "Reroll")):
        use.game.state.faces[index] = face


def _set(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    face = (effect.what or "tentacle")[0].upper()
    for index in (yield from _pick_dice(use, "Turn", n, effect.up_to, skip=face)):
        use.game.state.faces[index] = face
        use.game.say(seat, f"turns a die to {FACE_NAMES[face]}")


def _rite(use: Use, effect: Effect, seat: int) -> Flow[None]:
    game = use.game
    faces = yield from roll_with_reactions(
        use, game[seat].cultists[OTHER_WORLDS], "Rite", use.controlled
    )
    yield from pieces.move(use, Effect("sacrifice", source="other-worlds"), faces.count(TENTACLE))
    game.advance(seat, faces.count(TENTACLE))


def _roll(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    game = use.game
    there = (
        sum(cult.cultists[use.figure] for cult in game.state.cults) if use.figure is not None else 0
    )
    per = {"captive": game.captives(seat), "cultist": there, "": 1}[effect.per]
    faces = game.roll(seat, n * per, use.name)
    yield from resolve(replace(use), effect.tentacle, faces.count(TENTACLE))
    yield from resolve(replace(use), effect.sign, faces.count(SIGN))


def _perform(use: Use, effect: Effect, seat: int) -> Flow[None]:
    game, cult, what = use.game, use.game[use.seat], effect.what or WHAT["perform"][0]
    if what == "gift":
        god = game.box.gods[cult.god]
        game.say(seat, "performs its Dark Gift", "card", god.name)
        yield from perform(use, god, god.effects)
    elif what == "prepare":
        if cult.monster:
            design = game.box.monsters[cult.monster.face]
            yield from perform(use, design, design.prepare)
    else:
        places = [
            i for i, key in enumerate(game.box.locations) if key in effect.among or not effect.among
        ]
        options = [
            Option(str(p), game.location(p).name, p, at=(f"place:{p}",), facts=p) for p in places
        ]
        location = game.location(
            (yield from choose(seat, "perform", f"{use.name}: which Location?", options, what))
        )
        both = what == "action-and-bonus"
        yield from perform(use, location, location.effects + location.bonus * both, both)


def _way(effect: Effect) -> str:
    """The button for one of several effects."""
    label = (
        f"Gain {effect.n} Elder Signs" if effect.do == "seal" else f"{effect.do.title()} {effect.n}"
    )
    details = [effect.what, effect.whose, "" if effect.who == "you" else effect.who]
    details += [effect.source and f"from {effect.source}", effect.to and f"to {effect.to}"]
    return f"{label} ({', '.join(filter(None, details))})" if any(details) else label


def _either(use: Use, effect: Effect, seat: int) -> Flow[None]:
    options = [
        Option(str(i), _way(way), way, facts=way)
        for i, way in enumerate(effect.of)
        if can_pay(use, (way,))
    ]
    if options:
        yield from resolve(
            use, ((yield from choose(seat, "either", f"{use.name}: which?", options)),)
        )


def _flag(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    turn = use.game.state.turn
    if effect.what == "symbol":
        options = [Option(s, name, s, facts=s) for s, name in SYMBOL_NAMES.items() if s != "G"]
        for _ in range(n):
            symbol = yield from choose(seat, "symbol", f"{use.name}: add which symbol?", options)
            turn.symbols += symbol
    elif effect.what == "count":
        turn.bonus_count = max(turn.bonus_count, n)
    else:
        turn.surge = True


def _summon(use: Use, effect: Effect, seat: int) -> Flow[None]:
    take = monsters.take_from_offer if effect.do == "summon-monster" else monsters.take_from_reserve
    if card := (yield from take(use)):
        monsters.enter(use, card)
        design = use.game.box.monsters[card.face]
        yield from perform(use, design, design.entry)


def _lower(use: Use, effect: Effect, seat: int, n: int) -> None:
    cult = use.game[seat]
    if effect.do == "regress":
        cult.summon = max(0, cult.summon - n)
        use.game.say(seat, f"Regresses to {cult.summon}")
    else:
        cult.signs = max(0, cult.signs - n)
        use.game.say(seat, f"is left with {count(cult.signs, 'Elder Sign')}")


def _gain_artifacts(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    deck, use.game.revealed = use.game.state.artifacts, True
    for card in deck[:n]:
        yield from hand_effects.gain_artifact(use.game, seat, deck, card)


def _refresh(use: Use, effect: Effect, seat: int) -> None:
    for card in use.game[seat].artifacts:
        card.exhausted = False


def _cleanse(use: Use, effect: Effect, seat: int) -> None:
    use.game.state.curses += use.game[seat].curses
    use.game[seat].curses = []
    use.game.say(seat, "is rid of its Curses")


def _cancel(use: Use, effect: Effect, seat: int) -> None:
    if use.trigger:
        use.trigger.cancelled = True
        use.game.say(seat, "cancels it")


_COUNTED: dict[str, Callable[[Use, Effect, int, int], Flow[None] | None]] = {
    "advance": lambda use, effect, seat, n: use.game.advance(seat, n),
    "seal": lambda use, effect, seat, n: use.game.seal(seat, n),
    "regress": _lower,
    "unseal": _lower,
    "draw": lambda use, effect, seat, n: use.game.draw(seat, n),
    "gain-artifact": _gain_artifacts,
    "roll": _roll,
    "reroll": _reroll,
    "set": _set,
    "flag": _flag,
    "place": lambda use, effect, seat, n: monsters.place(use, effect, n),
}
# These do one thing, so `n` says how often.
_REPEATED: dict[str, Callable[[Use, Effect, int], Flow[None] | None]] = {
    "discard": lambda use, effect, seat: hand_effects.discard(use, seat, effect.what or "hand"),
    "free-ready": lambda use, effect, seat: hand_effects.free_ready(use),
    "gain-gate": lambda use, effect, seat: hand_effects.gain_gate(use.game, seat),
    "take-artifact": lambda use, effect, seat: hand_effects.take_artifact(use),
    "refresh": _refresh,
    "lose-artifact": lambda use, effect, seat: hand_effects.lose_artifact(
        use.game, seat, use.used if effect.what == "used" else None
    ),
    "curse": lambda use, effect, seat: use.game.curse(seat),
    "cleanse": _cleanse,
    "rite": _rite,
    "perform": _perform,
    "cancel": _cancel,
    "walk": lambda use, effect, seat: monsters.walk(use),
    "summon-monster": _summon,
    "thousand-young": _summon,
    "take-monster": lambda use, effect, seat: monsters.command(use),
    "dismiss": lambda use, effect, seat: monsters.dismiss(use.game, seat),
    "either": _either,
}
