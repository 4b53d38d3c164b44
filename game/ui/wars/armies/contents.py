"""What a view has in each place, before any of it is given a spot."""

from operator import attrgetter

from msgspec import Struct

from game.ui.toolkit import theme
from game.ui.toolkit.miniatures import Miniature
from game.ui.wars.armies.totals import Totals, totals_in
from game.ui.wars.battle.following import linked
from game.ui.wars.cards.blocks import lost_by
from game.ui.wars.figures import colour_of, height_of, miniature_of, sigil_of
from game.wars.model.moves import Chip
from game.wars.model.position import USURPS
from game.wars.model.table import Table
from game.wars.model.units import Unit

_LOOKS = attrgetter("id", "owner", "kind_id", "dormant")


class Badge(Struct, frozen=True):
    """Over a figure: the sigil of another who commands it, or that it has lost its ability."""

    icon: str
    colour: str


class Troop(Struct, frozen=True):
    """Units that nothing tells apart."""

    chip: Chip
    units: tuple[int, ...]
    miniature: Miniature
    badge: Badge | None = None


class Contents(Struct, frozen=True):
    gate: str = ""  # its kind
    troops: tuple[Troop, ...] = ()  # the tallest first
    tokens: tuple[str, ...] = ()
    totals: Totals = ()  # but for those of 0, which would only take room


class Inventory:
    """Most places hold what they held in the last view, and are not gone through again."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Contents]] = {}

    def of(self, view: Table, places: list[int]) -> dict[int, Contents]:
        gates = {gate.place: (gate.piece, gate.keeper) for gate in view.state.gates}
        tokens: dict[int, list[str]] = {}
        for piece, areas in sorted(view.state.tokens.items()):
            for area in areas:
                tokens.setdefault(area, []).append(piece)
        counted = linked(view)
        may_wear = view.hooks(USURPS) or any(player.blocked for player in view.state.players)
        for place in places:
            units = list(map(_LOOKS, view.at(place)))
            badges = [badge_of(view, unit) for unit in view.at(place) if may_wear]
            totals = tuple(each for each in totals_in(counted, place) if each[1] != "0")
            key = units, any(badges) and badges, gates.get(place), tokens.get(place), totals
            if place not in self._known or self._known[place][0] != key:
                gate = gates[place][0] if place in gates else ""
                troops, lying = _troops(view, place), tuple(tokens.get(place, ()))
                self._known[place] = key, Contents(gate, troops, lying, totals)
        return {place: self._known[place][1] for place in places}


def _troops(view: Table, place: int) -> tuple[Troop, ...]:
    alike: dict[Chip, list[Unit]] = {}
    for unit in sorted(view.at(place), key=lambda u: (-height_of(u.kind_id, 1), -u.kind.cost)):
        alike.setdefault(view.chip(unit), []).append(unit)
    return tuple(
        Troop(chip, tuple(u.id for u in us), miniature_of(view, us[0]), badge_of(view, us[0]))
        for chip, us in alike.items()
    )


def badge_of(view: Table, unit: Unit) -> Badge | None:
    if unit.place not in view.on_map:
        return None
    if (commander := view.commander(unit)) != unit.owner:
        return Badge(sigil_of(view, commander), colour_of(view, commander))
    return Badge("cancel", theme.BAD) if lost_by(view, unit) else None
