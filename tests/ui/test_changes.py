"""The net changes that events come to must be those between the tables before and after."""

from collections import Counter
from itertools import pairwise

import pytest

from game.catalog import seats_for
from game.cattan.targets import Corner, Edge, Tile
from game.core.data import NOBODY
from game.core.events import Noted, PhaseBegan, Report, TurnBegan
from game.core.moves import Verb
from game.fate.state import ABYSS, LODGE
from game.fate.targets import Site
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.ui.table.changes import Change, How, chronicler_of
from game.ui.table.stretch import Stretch, before_turn
from game.wars.model import events
from game.wars.model.battles import KILL
from game.wars.model.moves import Act, Spot
from game.wars.model.pieces import PIECES
from game.wars.model.units import ASIDE, POOL
from game.wars.phases.doom import RITUAL

WARS = chronicler_of("wars")


def stretches(game, seed, options=None):
    """Of a bot game: the table before five steps, their changes, and the table after."""
    host = new_game(game, seats_for(4, ["normal"]), seed, options)
    while host.question:
        host.advance()
    table, reports = ScreenPort(host), host.ports[None].events()
    moments = [table.moment(step, None) for step in table.steps()[8::5]]
    for before, after in pairwise(moments):
        stretch = Stretch(reports, len(before.events), len(after.events))
        yield before.view, chronicler_of(game).changes(stretch), after.view


def of(changes, how):
    return [change for change in changes if change.how is how]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_in_cthulhu_wars(seed):
    seen = Counter()
    for before, changes, after in stretches("wars", seed):
        seen.update(change.how for change in changes)
        units = [change for change in changes if change.what not in PIECES]
        arrived = Counter()
        for change in of(units, How.NEW) + of(units, How.MOVED):
            arrived[change.what, change.place.place] += change.n
        lost = {(change.what, change.owner) for change in of(units, How.LOST)}
        replaced = {change.owner for change in of(units, How.NEW)}
        came = Counter()
        for was, now in zip(before.state.units, after.state.units):
            if now.place != was.place and now.place not in ASIDE:
                came[now.kind_id, now.place] += 1
            elif now.place in ASIDE and was.place not in ASIDE:
                assert (was.kind_id, was.owner) in lost or was.owner in replaced
        assert not came - arrived
        assert all(any(kind == gone for gone, _ in lost) or replaced for kind, _ in arrived - came)
        moved = {c.place for c in changes if c.what in PIECES and c.how is not How.TAKEN}
        holders = {
            (Spot(gate.place), before.controller(gate), after.controller(now))
            for gate in before.state.gates
            if (now := after.gate_at(gate.place)) and Spot(gate.place) not in moved
        }
        gates = [c for c in of(changes, How.TAKEN) if c.what in PIECES]
        taken = {(c.place, c.owner, c.seat) for c in gates if c.place not in moved}
        assert taken == {each for each in holders if each[1] != each[2]}
    assert all(seen[how] for how in How)


@pytest.mark.parametrize(("seed", "rules"), [(1, "cthulhu"), (2, "cthulhu"), (3, "classic")])
def test_in_cattan(seed, rules):
    def pieces(view):
        state = view.state
        sites = [Corner(i) for i, size in enumerate(state.sizes) if size]
        sites += [Edge(i) for i, owner in enumerate(state.roads) if owner != NOBODY]
        return {site: (view.owner_at(site), view.piece_at(site)) for site in sites}

    seen = set()
    for before, changes, after in stretches("cattan", seed, {"rules": rules}):
        seen |= {change.how for change in changes}
        was, now = pieces(before), pieces(after)
        new = {c.place: (c.seat, c.what) for c in of(changes, How.NEW) if c.owner != NOBODY}
        lost = {change.place for change in of(changes, How.LOST)}
        assert new.items() <= now.items()
        assert {site for site in was | now if was.get(site) != now.get(site)} <= lost | set(new)
        assert all(was.get(site) != now.get(site) or site in lost for site in new)
        path = of(changes, How.MOVED)
        assert [hop.origin for hop in path[1:]] == [hop.place for hop in path[:-1]]
        assert (path[-1].place if path else Tile(before.state.robber)) == Tile(after.state.robber)
    assert seen >= {How.NEW, How.MOVED} and (How.LOST in seen) == (rules != "classic")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_in_fate(seed):
    for before, changes, after in stretches("fate", seed):
        path = [change for change in changes if change.what == "fate-piece"]
        stops = [Site(before.state.piece), *(hop.place for hop in path)]
        assert [hop.origin for hop in path] == stops[:-1] and stops[-1] == Site(after.state.piece)
        for cult in after.cults:
            own = [c for c in changes if (c.what, c.owner) == ("cultist", cult)]
            for place in range(ABYSS):
                came = sum(c.n for c in own if c.place == Site(place) and c.how is not How.LOST)
                left = sum(c.n for c in own if c.origin == Site(place))
                gained = after[cult].cultists[place] - before[cult].cultists[place]
                losses = sum(c.n for c in of(own, How.LOST))
                assert came - left - losses <= gained <= came - left
            home = Site(LODGE + cult)
            came = sum(c.n for c in changes if (c.what, c.place) == ("investigator", home))
            crowds = [view.state.investigators[home.place] for view in (before, after)]
            assert crowds[1] - crowds[0] <= came <= crowds[1]


def stretch(*told, start=0):
    return Stretch([Report(event) for event in told], start, len(told))


def step(unit, origin, to):
    return events.Moved(1, "", to, unit, "acolyte", origin)


def test_steps_add_up_and_a_unit_that_is_back_shows_nothing():
    told = stretch(step(7, 0, 1), step(8, 0, 2), step(7, 1, 2), step(9, 3, 4), step(9, 4, 3))
    assert WARS.changes(told) == [Change(How.MOVED, 1, 1, "acolyte", Spot(2), Spot(0), 2)]


def test_a_unit_that_moved_and_was_killed_shows_as_a_loss_alone():
    told = stretch(step(7, 0, 1), events.Removed(2, "", 7, "acolyte", 1, 1, POOL, KILL))
    assert WARS.changes(told) == [Change(How.LOST, 2, 1, "acolyte", Spot(1))]


def test_a_gate_whose_holder_only_changes_the_unit_on_it_has_not_changed_hands():
    told = [events.KeeperSet(1, "", 5, 7), events.KeeperSet(1, "", 5, 8)]
    assert WARS.changes(stretch(*told, start=1)) == []
    assert WARS.changes(stretch(*told)) == [Change(How.TAKEN, 1, NOBODY, "gate", Spot(5))]


@pytest.mark.parametrize(("has_ritual", "start"), [(False, 2), (True, 7)])
def test_a_doom_turn_counts_as_the_last_only_if_the_seat_acted_in_it(has_ritual, start):
    acted = events.Acted(0, Act(Verb(RITUAL.id)))
    doom = [events.DoomTurnBegan(0), acted if has_ritual else Noted(0), events.DoomTurnBegan(1)]
    told = stretch(TurnBegan(0), acted, TurnBegan(1), Noted(1), PhaseBegan(), *doom, TurnBegan(0))
    since = before_turn(told.whole, 8, WARS.was_played)
    assert (since.start, since.stop) == (start, 8)
