"""The effects that move cultists and Investigators (FX-01 to FX-07)."""

from collections import Counter
from typing import NamedTuple

from game.core.moves import Target
from game.core.questions import DONE, Flow, Option
from game.fate.cards import LOCATIONS, Effect
from game.fate.moves import Resolving, Shift, Topic
from game.fate.state import ABYSS, INVESTIGATOR, LODGE, RING, clockwise
from game.fate.targets import Pieces, Site
from game.fate.use import Use

_CHOSEN_ONCE = ("one", "one-lodge", "one-place")
_REACH_CAPTIVES = ("anyone", "anyone-else")


class Leg(NamedTuple):
    """One piece's way."""

    owner: int
    source: int
    to: int


def legs(use: Use, effect: Effect, taken: list[Leg]) -> list[Leg]:
    """Each single move that the effect could make next."""
    whose, source, to = effect.route
    arrived = Counter((leg.owner, leg.to) for leg in taken)  # nobody moves twice (FX-04)
    starts = [taken[0].source] if taken and source in _CHOSEN_ONCE else _places(use, source)
    owners, found = _owners(use, whose), []
    for start in starts:
        ends = [taken[0].to] if taken and to in _CHOSEN_ONCE else _places(use, to, start)
        if source == "neighbours":
            ends = [end for end in ends if end in _neighbours(start)]
        for owner in owners:
            is_captive = start >= LODGE and owner not in (INVESTIGATOR, start - LODGE)
            if is_captive and whose not in _REACH_CAPTIVES:
                continue
            if use.game.stock(owner, start) > arrived[owner, start]:
                found += [Leg(owner, start, end) for end in ends if end != start]
    return found


def most(use: Use, effect: Effect) -> int:
    """How many pieces the effect could move."""
    stocks = {(leg.owner, leg.source) for leg in legs(use, effect, [])}
    return sum(use.game.stock(owner, place) for owner, place in stocks)


def move(use: Use, effect: Effect, n: int) -> Flow[int]:
    """Returns how many it moved."""
    taken: list[Leg] = []
    while len(taken) < n:
        possible, left = legs(use, effect, taken), n - len(taken)
        if not possible:
            break
        words = _words(effect, possible[0].owner, left, is_first=not taken)
        choices = _choices(use, effect, possible, left)
        shift = yield from use.choose(Topic.SHIFT, words, choices, Resolving(effect, left))
        if shift is None:
            break
        taken += [Leg(shift.owner, shift.source, shift.to)] * shift.n
        use.game.shift(shift.owner, shift.source, shift.to, shift.n, use.about)
        use.that = shift.source
        if shift.owner not in (INVESTIGATOR, use.seat):
            use.rival = shift.owner
        elif effect.route[2] == "rival-lodge":
            use.rival = shift.to - LODGE
    return len(taken)


def _owners(use: Use, whose: str) -> list[int]:
    match whose:
        case "you":
            return [use.seat]
        case "investigators":
            return [INVESTIGATOR]
        case "anyone":
            return [use.seat, *use.game.rivals(use.seat)]
        case "rival" if use.rival is not None:
            return [use.rival]
    return use.game.rivals(use.seat)


def _neighbours(place: int) -> list[int]:
    return [clockwise(place, -1), clockwise(place)]


def _places(use: Use, where: str, start: int = 0) -> list[int]:
    game = use.game
    match where:
        case "here":
            return [game.state.piece]
        case "abyss":
            return [ABYSS]
        case "lodge":
            return [LODGE + use.seat]
        case "rival-lodge":
            return [LODGE + rival for rival in _owners(use, "rival")]
        case "any-lodge" | "one-lodge":
            return [LODGE + cult for cult in game.cults]
        case "one-place":
            return [*RING, *_places(use, "any-lodge")]
        case "adjacent":
            return _neighbours(start)
        case "clockwise":
            return [clockwise(start)]
        case "that":
            return [] if use.that is None else [use.that]
        case "figure":
            return [] if use.figure is None else [use.figure]
        case "any" | "one" | "neighbours":
            return list(RING)
    return [LOCATIONS.index(where)]


def _words(effect: Effect, owner: int, left: int, is_first: bool) -> str:
    how_many = f"up to {left}" if effect.up_to else str(left)
    if not is_first:
        how_many += " more"
    piece = "Investigator" if owner == INVESTIGATOR else "cultist"
    return f"{effect.do} {how_many} {piece}{'s' if left > 1 else ''}"


def _choices(
    use: Use, effect: Effect, possible: list[Leg], left: int
) -> dict[Option, Shift | None]:
    choices: dict[Option, Shift | None] = {}
    first = possible[0]
    together = min(left, use.game.stock(first.owner, first.source))
    if len(possible) == 1 and together > 1:
        everyone = Shift(*first, together)
        choices[Option("all", everyone)] = everyone
        if not effect.up_to:
            return choices
    # Only what varies has to be clicked.
    pieces_vary = len({(leg.owner, leg.source) for leg in possible}) > 1
    ends_vary = len({leg.to for leg in possible}) > 1
    for owner, source, to in possible:
        at: list[Target] = []
        if pieces_vary:
            at.append(Pieces(source, owner))
        if ends_vary:
            at.append(Site(to))
        shift = Shift(owner, source, to, at=tuple(at))
        choices[Option(f"{owner} {source} {to}", shift)] = shift
    if effect.up_to:
        choices[DONE] = None
    return choices
