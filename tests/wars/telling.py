"""What a story told and asked, with codes and names in place of numbers."""

from msgspec import structs

from game.core.data import NOBODY
from game.wars.model.events import Acted
from game.wars.model.units import GONE, POOL, PRISON

_ASIDE = {POOL: "pool", PRISON: "prison", GONE: "gone"}


def _code(t, seat):
    return "" if seat == NOBODY else t.called(seat)


def _plain(t, field, value):
    if field in ("seat", "owner", "former", "defender", "giver"):
        return _code(t, value)
    if field in ("place", "origin", "to", "area"):
        return _ASIDE.get(value) or t.game.where(value)
    if field == "unit" and value is not None:
        return t.state.units[value].name
    if field in ("attackers", "defenders"):
        return [t.state.units[unit].name for unit in value]
    if isinstance(value, tuple) and field == "legs":
        return [(leg.kind, t.game.where(leg.origin), t.game.where(leg.to)) for leg in value]
    return value


def told(t, *kinds):
    """Each event of these kinds, as its class and then its fields: mostly who, why, where."""
    found = []
    for event in t.events(kinds):
        if isinstance(event, Acted):
            found.append((Acted, _code(t, event.seat), event.why))
        else:
            fields = structs.asdict(event).items()
            found.append((type(event), *(_plain(t, field, value) for field, value in fields)))
    return found


def aim(t, event):
    """The areas that an event points at, and the factions that it happens to."""
    return [t.game.where(spot.place) for spot in event.at], [t.called(s) for s in event.hits]


def remark(t, line):
    """Of the one event with this line in the log: who, why, where and to whom."""
    events = [report.event for report in t.host.ports[None].events() if report.text == line]
    assert len(events) == 1, t.log
    return _code(t, events[0].seat), events[0].why, *aim(t, events[0])


def lines(t):
    return t.log.splitlines()


def barred(t):
    """The price and the reason of each greyed-out button."""
    return {t.game.caption(b.verb): (b.cost, b.why) for b in t.game.barred(t.question)}


def option_ids(t):
    return [option.id for option in t.decision.options]
