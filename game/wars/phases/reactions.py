"""What may be done at almost any moment (CW-61, CW-62, CW-86)."""

from functools import partial

from msgspec import structs

from game.core.decisions import DONE, Decision, Flow, Option, Standing, ask
from game.wars.abilities import windows
from game.wars.abilities.windows import Action
from game.wars.model.table import BOOKS_TO_WIN, DOOM_TO_END, Table
from game.wars.phases.menu import complete, offer, perform, pick_action

REVEAL = "Reveal Elder Signs"
NOT_NOW = Option("no", "Not now")


def reactions(game: Table, seat: int, occasion: str) -> list[Action]:
    found = windows.REACTIONS.of(game, seat, occasion)
    player = game[seat]
    if player.signs:
        # Judged by the count alone, since a prompt must not betray their values.
        could_end = player.doom + 3 * len(player.signs) >= DOOM_TO_END
        pressing = could_end and len(player.books) == BOOKS_TO_WIN and occasion == "last"
        found.append(Action(REVEAL, do=partial(_reveal, game, seat), pressing=pressing, quiet=True))
    return [structs.replace(action, taxed=()) for action in found]


def react(game: Table, occasion: str) -> Flow[None]:
    """Go round until everybody declines."""
    used = True
    while used:
        used = False
        for seat in game.order(game.lead):
            while (action := (yield from _ask(game, seat, occasion))) is not None:
                yield from perform(game, seat, action)
                yield from complete(game)
                used = True


def _ask(game: Table, seat: int, occasion: str) -> Flow[Action | None]:
    actions = reactions(game, seat, occasion)
    options = offer(game, seat, actions)[0] if actions else []
    if not options:
        return None
    names = tuple(dict.fromkeys(option.verb for option in options))
    standing = Standing(names, any(option.value.pressing for option in options))
    prompt = f"use {' or '.join(names)} now?"
    return (yield from pick_action(seat, "react", prompt, [*options, NOT_NOW], None, standing))


def _reveal(game: Table, seat: int) -> Flow[None]:
    signs, shown = game[seat].signs, 0
    while signs:
        options = [Option(str(n), f"Reveal a {n}", [n], facts=n) for n in sorted(set(signs))]
        if len(signs) > 1:
            options.append(
                Option("all", f"Reveal all, {sum(signs)} Doom", signs[:], facts=sum(signs))
            )
        options += [DONE] * bool(shown)
        values = yield from ask(Decision(seat, "reveal which?", options, "reveal", private=True))
        if values is None:
            return
        for value in values:
            signs.remove(value)
        shown += 1
        game.revealed = True
        game.gain_doom(seat, sum(values), "Elder Signs")
