"""Rolls, the cards that change them, and the Rite (FX-15, TM-02, FATE-34)."""

from dataclasses import replace

from msgspec import structs

from game.core.questions import DONE, Flow, Option, Question, Standing
from game.fate import piece_effects, totals, track
from game.fate.cards import Effect, Timing
from game.fate.casting import usable, use_card
from game.fate.moves import BonusReroll, RerollDie, Resolving, Topic, TurnDie
from game.fate.resolving import resolve
from game.fate.state import BLANK, OTHER_WORLDS, SIGN, TENTACLE, Rule
from game.fate.table import Table
from game.fate.use import Use

_BONUS = Option("bonus", BonusReroll())
_FACES = {"tentacle": TENTACLE, "sign": SIGN, "blank": BLANK}


def roll(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    game = use.game
    if effect.per == "captive":
        n *= game.captives(seat)
    elif effect.per == "cultist":
        n *= 0 if use.figure is None else sum(game.stock(c, use.figure) for c in game.cults)
    faces = game.roll(seat, n, use.about)
    yield from resolve(replace(use), effect.tentacle, faces.count(TENTACLE))
    yield from resolve(replace(use), effect.sign, faces.count(SIGN))


def rite(use: Use, effect: Effect, seat: int) -> Flow[None]:
    dice = use.game[seat].cultists[OTHER_WORLDS]
    faces = yield from roll_with_reactions(use, dice, Rule.RITE, use.controlled)
    hits = faces.count(TENTACLE)
    yield from piece_effects.move(use, Effect("sacrifice", source="other-worlds"), hits)
    track.advance(use.game, seat, hits, use.about)


def roll_with_reactions(use: Use, dice: int, rule: Rule, bonus: bool = False) -> Flow[list[str]]:
    """A Rite's or a Raid's dice, once they are final."""
    game, state = use.game, use.game.state
    outer_rule, outer_faces = state.rolling, state.faces  # a card used on a roll may bring a Rite
    state.rolling = rule
    if dice:
        game.count(totals.RITES if rule is Rule.RITE else totals.RAIDS, use.seat)
    game.lay_dice(_throw(game, use.seat, dice, rule))
    timing: Timing = "rite-roll" if rule is Rule.RITE else "raid-roll"
    prompt = f"{game.name_of(rule)}: change the dice?"
    while state.faces:
        cards = usable(game, use.seat, "roll", timing)
        options = [*cards, _BONUS] if bonus else [*cards]
        if not options and not game[use.seat].reserve:
            break
        question = Question(use.seat, Topic.DICE, prompt, [*options, DONE], rule)
        if all(game.is_secret(question, option.move) for option in options):
            standing = None if options else Standing.PRETENCE
            question = structs.replace(
                question, private=True, standing=standing, chance=(use.seat,)
            )
        chosen = yield question
        if chosen == DONE:
            break
        if chosen == _BONUS:
            bonus = False
            yield from reroll(use, Effect("reroll"), use.seat, len(state.faces))
        else:
            yield from use_card(game, use.seat, cards[chosen])
    faces, state.rolling = state.faces, outer_rule
    game.lay_dice(outer_faces)
    return faces


def _throw(game: Table, seat: int, dice: int, why: Rule) -> list[str]:
    """For the Rite or the Raid that is being rolled."""
    faces, die = game.roll(seat, dice, why), game.figures.die
    if game.state.rolling is Rule.RITE:
        game.count(totals.RITE_LUCK, seat, 6 * faces.count(TENTACLE) - dice * die.count(TENTACLE))
    else:
        game.count(totals.RAID_LUCK, seat, dice * die.count(SIGN) - 6 * faces.count(SIGN))
    return faces


def reroll(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    """Of several dice, it is always "up to"."""
    picked = yield from _pick_dice(use, effect, RerollDie, n, effect.up_to or n > 1)
    faces = use.game.state.faces[:]
    for index, face in zip(picked, _throw(use.game, seat, len(picked), Rule.REROLL)):
        faces[index] = face
    use.game.lay_dice(faces)


def turn_dice(use: Use, effect: Effect, seat: int, n: int) -> Flow[None]:
    face = _FACES[effect.kind]
    for index in (yield from _pick_dice(use, effect, TurnDie, n, effect.up_to, skip=face)):
        use.game.turn_die(seat, index, face, use.about)


def _pick_dice(
    use: Use, effect: Effect, move: type[RerollDie | TurnDie], n: int, up_to: bool, skip: str = ""
) -> Flow[list[int]]:
    faces, picked = use.game.state.faces, list[int]()
    while len(picked) < n:
        left = {face: i for i, face in enumerate(faces) if i not in picked and face != skip}
        choices: dict[Option, int | None] = {
            Option(face, move(face)): left[face] for face in sorted(left)
        }
        if up_to or not choices:
            choices[DONE] = None
        context = Resolving(effect, n - len(picked))
        index = yield from use.choose(Topic.DIE, "pick a die", choices, context)
        if index is None:
            break
        picked.append(index)
    return picked
