"""The effects that move cultists and Investigators (FX-01 to FX-07)."""

from collections import Counter
from typing import NamedTuple

from game.core.decisions import DONE, Flow, Option, choose
from game.fate.cards import Effect
from game.fate.state import ABYSS, INVESTIGATOR, LODGE, RING
from game.fate.use import Use


class Step(NamedTuple):
    owner: int
    source: int
    to: int


def _places(use: Use, where: str, source: int = 0) -> list[int]:
    game = use.game
    lodges = [LODGE + cult for cult in game.cults]
    if where in game.box.locations:
        return [list(game.box.locations).index(where)]
    rivals = game.rivals(use.seat) if use.rival is None else [use.rival]
    known: dict[str, list[int | None]] = {
        "here": [game.state.piece],
        "abyss": [ABYSS],
        "lodge": [LODGE + use.seat],
        "rival-lodge": [LODGE + rival for rival in rivals],
        "any-lodge": [*lodges],
        "one-lodge": [*lodges],
        "one-place": [*RING, *lodges],
        "adjacent": [(source - 1) % 6, (source + 1) % 6],
        "clockwise": [(source + 1) % 6],
        "that": [use.that],
        "figure": [use.figure],
    }
    return [place for place in known.get(where, RING) if place is not None]


def steps(use: Use, effect: Effect, taken: list[Step]) -> list[Step]:
    """Each single move that the effect could make next."""
    game, seat = use.game, use.seat
    whose, source, to = effect.route
    rivals = game.rivals(seat)
    groups = {"you": [seat], "investigators": [INVESTIGATOR], "anyone": [seat, *rivals]}
    owners = (
        [use.rival] if whose == "rival" and use.rival is not None else groups.get(whose, rivals)
    )
    arrived = Counter((step.owner, step.to) for step in taken)  # nobody moves twice (FX-04)
    return [
        Step(owner, a, b)
        for a in ([taken[0].source] if taken and source.startswith("one") else _places(use, source))
        for owner in owners
        if game.stock(owner, a) > arrived[owner, a]
        and (whose in ("anyone", "anyone-else") or a < LODGE or owner in (INVESTIGATOR, a - LODGE))
        for b in ([taken[0].to] if taken and to.startswith("one") else _places(use, to, a))
        if a != b and (source != "neighbours" or (a - b) % 6 in (1, 5))
    ]


def most(use: Use, effect: Effect) -> int:
    return sum(use.game.stock(*stock) for stock in {step[:2] for step in steps(use, effect, [])})


def move(use: Use, effect: Effect, n: int) -> Flow[int]:
    game, taken = use.game, list[Step]()
    while len(taken) < n and (open_ := steps(use, effect, taken)):
        options = _options(use, effect, open_)
        if len(open_) == 1 and (all_ := min(n - len(taken), game.stock(*open_[0][:2]))) > 1:
            at_once = Option("all", f"All {all_}", (open_[0], all_), facts=open_[0])
            options = [at_once, *options * effect.up_to]
        options += [DONE] * effect.up_to
        left = f"{'up to ' * effect.up_to}{n - len(taken)}{' more' * bool(taken)}"
        what = "Investigator" if open_[0].owner == INVESTIGATOR else "cultist"
        prompt = f"{use.name}: {effect.do} {left} {what}{'s' * (n - len(taken) > 1)}"
        chosen = yield from choose(use.seat, "step", prompt, options, effect.do)
        if chosen is None:
            break
        step, times = chosen
        taken += [step] * times
        game.shift(step.owner, step.source, step.to, times)
        use.that = step.source
        if step.owner not in (INVESTIGATOR, use.seat):
            use.rival = step.owner
        elif effect.to == "rival-lodge" or (effect.do == "send" and not effect.to):
            use.rival = step.to - LODGE
    return len(taken)


def _options(use: Use, effect: Effect, open_: list[Step]) -> list[Option]:
    """Only what varies has to be clicked."""
    game, options = use.game, []
    which = len({step[:2] for step in open_}) > 1
    whither = len({step.to for step in open_}) > 1
    for step in open_:
        owner, source, to = step
        who = (
            "Investigator"
            if owner == INVESTIGATOR
            else "Your cultist"
            if owner == use.seat
            else f"{game.name(owner)}'s cultist"
        )
        ends = [
            "the supply" if (owner, p) == (INVESTIGATOR, ABYSS) else game.where(p)
            for p in (source, to)
        ]
        at = (f"piece:{source}/{owner}",) * which + (f"place:{to}",) * whither
        options.append(
            Option(
                f"{owner} {source} {to}",
                f"{who}: {ends[0]} to {ends[1]}",
                (step, 1),
                at=at,
                facts=step,
            )
        )
    return options
