"""The totals that a game keeps, against a count of its own from the events."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from game import load_position, load_save
from game.catalog import GAMES, seats_for
from game.cattan import events as cattan
from game.cattan.targets import Corner
from game.cli import main
from game.core.data import NOBODY
from game.core.events import Rolled
from game.fate import events as fate
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.wars.model import events as wars
from game.wars.model.units import PRISON
from tests.storage.test_format_1 import unpack

INDEPENDENTS = ("atlach-nacha", "bokrug", "father-dagon", "ghatanothoa")


def count_wars(events, start):
    throws = []  # for each Battle in progress, the dice that lie before each side

    def luck(seat, faces):
        yield "kill_luck", seat, faces.count(6) - Fraction(len(faces), 6)
        yield "pain_luck", seat, faces.count(4) + faces.count(5) - Fraction(len(faces), 3)

    for event in events:
        match event:
            case wars.BattleDeclared():
                throws.append({})
                yield "battles", event.seat, 1
            case wars.BattleEnded():
                throws.pop()
            case wars.DiceThrown():
                before = throws[-1].get(event.seat, [0] * len(event.faces))
                yield from luck(
                    event.seat, [new for old, new in zip(before, event.faces) if old < 4]
                )
                throws[-1][event.seat] = event.faces
            case wars.BattleDiceRolled() if not isinstance(event, wars.SideRolled):
                yield from luck(event.seat, event.faces)
            case wars.Removed() if event.seat != event.owner:
                yield "kills", event.seat, event.fate == "kill"
                yield "captures", event.seat, event.to == PRISON
                yield "losses", event.owner, event.to == PRISON or event.fate is not None
            case wars.RitualMarkerMoved():
                yield "rituals", event.seat, 1
            case wars.Awakened():
                yield "independents", event.seat, event.kind in INDEPENDENTS


def count_cattan(events, start):
    state, rolls = start.state, Counter()
    numbers, blocked = state.numbers, state.robber
    buildings = {at: (state.owners[at], size) for at, size in enumerate(state.sizes) if size}
    for event in events:
        match event:
            case Rolled(why=""):
                total = sum(event.faces)
                no_seven = start.setup.on("long_slumber") and rolls[event.seat] < 10
                rolls[event.seat] += 1
                yield "sevens", event.seat, total == 7
                for tile, number in enumerate(numbers):
                    odds = Fraction(6 - abs(7 - number), 30 if no_seven else 36)
                    for corner in start.board.tiles[tile].corners:
                        if number and tile != blocked and corner in buildings:
                            owner, size = buildings[corner]
                            yield "luck", owner, size * ((number == total) - odds)
            case cattan.Placed(site=Corner()):
                buildings[event.site.index] = event.seat, 2 if event.piece == "city" else 1
            case cattan.Removed():
                if isinstance(event.site, Corner):
                    del buildings[event.site.index]
                yield "lost", event.owner, 1
                yield "destroyed", event.seat, event.seat != event.owner
            case cattan.RobberMoved(_, _, tile):
                blocked = tile.index
            case cattan.TileSank(_, tile):
                numbers[tile.index] = 0
            case cattan.Produced(seat, harvests):
                yield "produced", seat, sum(harvest.n for harvest in harvests)
            case cattan.Traded():
                yield "bank_trades" if event.rival == NOBODY else "trades", event.seat, 1
                yield "trades", event.rival, 1
            case cattan.Taken():
                yield "stolen", event.seat, event.n
            case cattan.Discarded(seat, cards):
                yield "discarded", seat, sum(cards)


def count_fate(events, start):
    """The die shows two Elder Signs, a blank and three Tentacles."""
    rolling = None
    for event in events:
        match event:
            case Rolled(why="rite" | "raid" | "reroll"):
                if event.why != "reroll":
                    rolling = event.why
                    yield f"{rolling}s", event.seat, 1
                for face in event.faces:
                    if rolling == "rite":
                        yield "rite_luck", event.seat, (face >= 4) - Fraction(1, 2)
                    else:
                        yield "raid_luck", event.seat, Fraction(1, 3) - (face <= 2)
            case fate.SpellCast():
                yield "spells", event.seat, 1
            case fate.ArtifactUsed():
                yield "artifacts", event.seat, 1
            case fate.MonsterSummoned():
                yield "monsters", event.seat, 1
            case fate.Cursed():
                yield "curses", event.victim, 1


COUNTS = {"wars": count_wars, "cattan": count_cattan, "fate": count_fate}
TABLES = {
    "wars": [
        (4, 1, {}, ["opener", "sleeper", "great-cthulhu", "yellow-sign"]),
        (4, 3, {}, []),
        (2, 2, {}, []),
    ],
    "cattan": [
        (4, 1, {"steals": "on", "long_slumber": "on"}, []),
        (5, 2, {"rising_tide": "on"}, []),
        (3, 3, {"rules": "classic"}, []),
    ],
    "fate": [
        *((players, seed, {}, []) for seed, players in enumerate((4, 1, 3, 2, 4, 4))),
        (4, 2, {}, [], "random"),  # with a Rite that has no dice
    ],
}


def played(game, players, seed, options, factions, level="normal"):
    """The finished game, and its totals by id and seat as the events give them."""
    host = new_game(game, seats_for(players, [level], factions), seed, options)
    start, told = host.view(None), Counter()
    host.play_out()
    for total, seat, n in COUNTS[game]([r.event for r in host.ports[None].events()], start):
        told[total, seat] += n
    return host.match.game, told


@pytest.mark.parametrize("game", GAMES)
def test_each_total_is_what_the_events_tell(game):
    seen = set()
    for table in TABLES[game]:
        end, told = played(game, *table)
        for total, counts in end.kept_totals().items():
            kept = [Fraction(n, total.parts) for n in counts]
            assert kept == [told[total.id, seat] for seat in end.seats], (total.id, table)
            seen |= {total} if any(counts) else set()
    assert seen == set(GAMES[game].totals)


@pytest.mark.parametrize("game", GAMES)
def test_simulate_gives_them_for_the_whole_game(game, capsys):
    assert main(["simulate", game, "--games", "1", "--seed", "3", "--json"]) == 0
    totals = json.loads(capsys.readouterr().out)["games"][0]["totals"]
    end, told = played(game, 4, 3, {}, [])
    whole = {total.id: sum(told[total.id, seat] for seat in end.seats) for total in end.totals}
    if game == "cattan":
        whole["trades"] /= 2
    assert totals.pop("rounds") == len(end.state.graph)
    assert totals == {total: pytest.approx(float(n), abs=0.005) for total, n in whole.items()}


def test_undo_and_rewind_take_the_counts_back():
    host = new_game("cattan", seats_for(4, ["normal"]), 1)
    table, trades = ScreenPort(host), lambda game: sum(game.state.counts["bank_trades"])
    while not trades(host.match.game):
        host.advance()
    assert trades(table.play_on(table.steps()[-1]).port(None).view()) == 0
    host.undo()
    assert trades(host.match.game) == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_game_whose_beginning_was_not_counted_has_none(game, home, cases):
    older = load_save(unpack(f"{game}-unfinished", home))
    for host in (older, load_position(cases / f"samples/{game}.toml")):
        for _ in range(60):
            if host.question:
                host.take(host.suggest("normal"))
        assert host.match.game.kept_totals() == {}
        rematch = ScreenPort(host).rematch().port(None).view()
        assert tuple(rematch.kept_totals()) == GAMES[game].totals
