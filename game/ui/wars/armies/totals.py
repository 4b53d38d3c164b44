"""Each army's Combat, where rivals meet."""

from game.core.data import NOBODY
from game.ui.wars.battle.following import linked
from game.wars.model.table import Table
from game.wars.phases.battle import Party, combat, line_up

Totals = tuple[tuple[int, str], ...]  # each army's owner, and its Combat


def totals_in(view: Table, place: int) -> Totals:
    """Where it depends on whom the army fights, the least, and a plus."""
    if place not in view.on_map:
        return ()
    parties: list[Party] = [*view.factions_in(place)]
    parties += dict.fromkeys(unit.kind for unit in view.units(NOBODY, place))
    if len(parties) < 2:
        return ()
    view = linked(view)
    dice: dict[int, list[int]] = {}
    for party in parties:
        owner = party if isinstance(party, int) else NOBODY
        rivals = [other for other in parties if other != party]
        varies = any(unit.kind.combat is None for unit in view.units(owner, place))
        for rival in rivals if varies else rivals[:1]:
            side = line_up(view, place, party, rival, view.lead).attacker
            dice.setdefault(owner, []).append(combat(view, side))
    return tuple((owner, f"{min(n)}{'+' * (min(n) < max(n))}") for owner, n in dice.items())
