"""Tables with the Loyalty Cards on offer."""

from tests.wars.scenario import table


def cards(areas=None, options=None, **keys):
    return table(areas, options={"neutrals": "on", **(options or {})}, **keys)


def for_sale(t):
    """The Independents and Terrors that nobody holds."""
    return {unit.name for unit in t.game.pool(t.seat("")) if not unit.kind.called}


def packs(areas=None, options=None, **keys):
    """With every card of every pack."""
    return cards(areas, {"cards": "all", **(options or {})}, **keys)
