"""Turns Actions into options, and carries out the chosen one (CW-21)."""

from collections.abc import Sequence

from game.core.decisions import Barred, Decision, Flow, Option, Standing, ask, run
from game.core.words import slug
from game.wars.abilities import windows
from game.wars.abilities.asking import chip, unit_label
from game.wars.abilities.windows import Action
from game.wars.model.table import Table, spot
from game.wars.model.units import NOBODY
from game.wars.phases.books import checkpoint

_ids: dict[str, str] = {}


def price(game: Table, seat: int, action: Action) -> int:
    """The full price. Only Actions proper are taxed, so nothing in a Battle or a Doom turn."""
    if not game.hooks(windows.SURCHARGE) or game.state.phase not in ("turn", "before-turns"):
        return action.cost
    ends = action.taxed
    if ends is None:
        ends = () if action.area is None else (action.area,)
    return action.cost + windows.SURCHARGE.all(game, 0, seat, ends)


def label(game: Table, seat: int, action: Action) -> str:
    if action.label:
        return action.label
    words = [action.name]
    if action.rival != NOBODY:
        words.append(game.name(action.rival))
    if action.unit:
        words.append(unit_label(game, action.unit, seat))
    if action.area is not None:
        words.append(f"{'to' if action.unit else 'in'} {game.where(action.area)}")
    return " ".join(words) + (f": {action.detail}" if action.detail else "")


def as_option(game: Table, seat: int, action: Action, cost: int) -> Option:
    at: tuple[str, ...] = (chip(game, action.unit),) if action.unit else ()
    if action.area is not None:
        at += (spot(action.area),)
    parts = [_ids.get(action.name) or _ids.setdefault(action.name, slug(action.name)), *at]
    if action.rival != NOBODY:
        parts.append(game.faction_id(action.rival))
    if action.detail:
        parts.append(slug(action.detail))
    return Option(
        " ".join(parts),
        label(game, seat, action),
        action,
        action.name,
        at,
        str(cost) if cost else "",
        action.about or action.name,
        action.warning,
        action,
    )


def offer(game: Table, seat: int, actions: list[Action]) -> tuple[list[Option], list[Barred]]:
    """Those it can take, with identical ones merged, and the reason for each that it cannot."""
    options: dict[str, Option] = {}
    barred: dict[str, Barred] = {}
    power = game[seat].power
    for action in actions:
        cost = price(game, seat, action)
        if action.barred or cost > power:
            if action.name not in barred:
                why = action.barred or f"Needs {cost} Power; you have {power}."
                barred[action.name] = Barred(action.name, why, str(cost) if cost else "")
        else:
            option = as_option(game, seat, action, cost)
            options.setdefault(option.id, option)
    verbs = {option.verb for option in options.values()}
    return list(options.values()), [b for b in barred.values() if b.verb not in verbs]


def pick_action(
    seat: int,
    topic: str,
    prompt: str,
    options: Sequence[Option],
    barred: list[Barred] | None = None,
    standing: Standing | None = None,
) -> Flow[Action | None]:
    """None if an option that is no Action, such as DONE, was picked."""
    return ask(
        Decision(seat, prompt, options, topic, barred=lambda: barred or [], standing=standing)
    )


def perform(game: Table, seat: int, action: Action) -> Flow[None]:
    cost = price(game, seat, action)
    if not action.quiet and game.log is not None:
        text = f"{game.name(seat)}: {label(game, seat, action)}"
        place = action.unit.place if action.area is None and action.unit else action.area
        game.tell(
            "action",
            f"{text}, for {cost} Power." if cost else f"{text}.",
            seat,
            about=action.about or action.name,
            at=() if place is None else (spot(place),),
            hits=() if action.rival == NOBODY else (action.rival,),
        )
    game.pay(seat, cost)
    assert action.do
    before = {u: u.place for u in game.mapped(seat)} if game.hooks(windows.DEPARTED) else {}
    yield from run(action.do())
    if left := {place for unit, place in before.items() if 0 <= unit.place != place}:
        windows.DEPARTED.all(game, seat, action, left)


def complete(game: Table) -> Flow[None]:
    """T06."""
    yield from windows.ACTION_DONE.all(game)
    yield from checkpoint(game)
