"""What may be done at almost any moment (CW-61, CW-62, CW-86)."""

from functools import partial

from msgspec import structs

from game.core.questions import DECLINE, DONE, Flow, Standing
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import choose, option
from game.wars.abilities.windows import Occasion
from game.wars.model.moves import Topic
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.table import Table
from game.wars.model.terms import Term, Way
from game.wars.phases import threats
from game.wars.phases.menu import Menu, complete, perform

REVEAL = Term(
    "reveal-elder-signs",
    "Reveal Elder Signs",
    text="Add them to your Doom now. They all count at the end in any case; "
    "revealing them early can end the game while you lead.",
)


def reactions(game: Table, seat: int, occasion: Occasion) -> list[Action]:
    found = windows.REACTIONS.of(game, seat, occasion)
    player = game[seat]
    if player.signs:
        # Judged by the count alone, since a prompt must not betray their values.
        could_end = player.doom + 3 * len(player.signs) >= DOOM_TO_END
        is_timely = could_end and len(player.books) == BOOKS_TO_WIN and occasion is Occasion.LAST
        moment = threats.last_chance(game) if is_timely else ()
        found.append(Action(REVEAL, do=partial(_reveal, game, seat), threats=moment, quiet=True))
    return [structs.replace(action, taxed=()) for action in found]


def follows_an_action(game: Table, occasion: Occasion) -> bool:
    """Whether what may be done "after any Action" is open (T07)."""
    occasions = (Occasion.AFTER_ACTION, Occasion.OWN_TURN, Occasion.LAST)
    return occasion in occasions and game.state.acted


def react(game: Table, occasion: Occasion) -> Flow[None]:
    """Go round until everybody declines."""
    used = True
    while used:
        used = False
        for seat in game.order(game.lead):
            while (action := (yield from _ask(game, seat, occasion))) is not None:
                yield from perform(game, seat, action)
                yield from complete(game)
                used = True


_ONE = Way("reveal-one", "Reveal a {0}", "{0}")
_ALL = Way("reveal-all", "Reveal all, {0} Doom", "all")


def _ask(game: Table, seat: int, occasion: Occasion) -> Flow[Action | None]:
    menu = Menu(game, seat, reactions(game, seat, occasion))
    if not menu.options:
        return None
    actions = menu.actions.values()
    found = tuple(dict.fromkeys(threat for action in actions for threat in action.threats))
    is_pressing = any(threat.is_pressing for threat in found)
    standing = Standing.PRESSING if is_pressing else Standing.ROUTINE
    terms = dict.fromkeys(action.term for action in actions)
    prompt = f"use {' or '.join(term.name for term in terms)} now?"
    return (yield from menu.pick(Topic.REACT, prompt, DECLINE, standing=standing, threats=found))


def _reveal(game: Table, seat: int) -> Flow[None]:
    signs, has_shown = game[seat].signs, False
    while signs:
        choices = {option(game, _ONE, n): [n] for n in sorted(set(signs))}
        if len(signs) > 1:
            choices[option(game, _ALL, sum(signs))] = signs[:]
        if has_shown:
            choices[DONE] = []
        values = yield from choose(game, seat, Topic.REVEAL, "reveal which?", choices, private=True)
        if not values:
            return
        has_shown = True
        game.reveal_signs(seat, values)
