"""Longest Road (CAT-25 to CAT-28)."""

from collections.abc import Iterable

from game.cattan.box import LEAST_ROAD, Title
from game.cattan.position import Position
from game.cattan.table import Table
from game.core.data import NOBODY


def length(game: Position, seat: int, *planned: int) -> int:
    """With roads on any `planned` edges too."""
    owners, ways = game.state.owners, dict[int, list[tuple[int, int]]]()
    for edge in [*(e for e, owner in enumerate(game.state.roads) if owner == seat), *planned]:
        a, b = game.island.ends[edge]
        ways.setdefault(a, []).append((1 << edge, b))
        ways.setdefault(b, []).append((1 << edge, a))
    cut = {corner for corner in ways if owners[corner] not in (seat, NOBODY)}
    seen = set()

    def walk(corner: int, used: int) -> int:
        seen.add(corner)
        best = 0
        for road, to in ways[corner]:
            if not used & road:
                steps = 1 if to in cut else 1 + walk(to, used | road)
                if steps > best:
                    best = steps
        return best

    # A longest walk starts at an end, a fork or a cut, unless it is a plain ring.
    best = max((walk(c, 0) for c in ways if len(ways[c]) != 2 or c in cut), default=0)
    return max([best, *(walk(corner, 0) for corner in ways if corner not in seen)])


def settle(game: Table, changed: Iterable[int]) -> None:
    """`changed` are the seats whose length may have."""
    state = game.state
    for seat in changed:
        game.set_length(seat, length(game, seat))
    lengths = [player.length for player in state.players]
    most = max(LEAST_ROAD, *lengths)
    leaders = [seat for seat in game.seats if lengths[seat] == most]
    if state.longest_road in leaders:
        return
    holder = leaders[0] if len(leaders) == 1 else NOBODY
    if holder != state.longest_road:
        game.pass_title(holder, Title.LONGEST_ROAD)
