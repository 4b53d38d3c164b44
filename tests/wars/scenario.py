"""Cthulhu Wars positions for tests. The default board is yuggoth-5, whatever the table."""

import re
from collections import Counter
from functools import cache

from msgspec import structs

from game.boards.loading import load_board
from game.core.match import Match
from game.core.setup import TABLE_SETTINGS, Seat, Setup, complete
from game.paths import MAPS
from game.wars.game import Wars
from game.wars.model.units import KINDS, NOBODY, ZONES
from tests.scenario import Scenario

# Methane borders Xax, K'nath and Emptiness. Polar borders K'nath, Emptiness, Steppes and Toxin.
METHANE, POLAR, OXYGEN = "Methane Sea", "Polar Sea", "Oxygen Sea"
NITROGEN, AMMONIA = "Nitrogen Sea", "Ammonia Sea"
XAX, KNATH, EMPTINESS = "Desolation of Xax", "Desolation of K'nath", "The Emptiness"
WASTES, STEPPES, TOXIN = "Radiation Wastes", "The Tindalos Steppes", "Toxin Disposal"
BADLANDS, GHOORIC, LAB = "Spore Badlands", "Ghooric Zone", "Laboratory"
OVERLOOK, POSTERN, EMERALD = "Slime Sea Overlook", "The Watcher's Postern", "Pyramid Emerald Slope"
WEST_SLIME, NORTH_SLIME, SOUTH_SLIME = "West Slime Sea", "North Slime Sea", "South Slime Sea"
CODES = {faction.code: id_ for id_, faction in Wars.all_factions.items()}


@cache
def any_size(name):
    return structs.replace(load_board(MAPS / f"{name}.tmx"), players=(2, 8))


class WarsScenario(Scenario):
    """`t["GC"]` is a Player. Unless `reactions`, questions for a standing order are declined."""

    def __init__(self, game, reactions):
        self.match, self.reactions = Match(game), reactions
        self.settle()

    def called(self, seat):
        return self.game.sheets[seat].code

    def seat(self, code):
        return NOBODY if code == "" else [f.code for f in self.game.sheets].index(code)

    def __getitem__(self, code):
        return self.game[self.seat(code)]

    def place(self, name):
        return next(p for p in (*self.game.on_map, *ZONES) if self.game.where(p) == name)

    def settle(self):
        while self.decision and self.decision.standing and not self.reactions:
            self.match.choose(self.decision.options[-1].id, standing=True)

    def units(self, code, area):
        """As {"Acolyte": 2}. The code "" is nobody's."""
        return dict(Counter(u.name for u in self.game.units(self.seat(code), self.place(area))))

    def pool(self, code, name):
        return len(self.game.pool(self.seat(code), KINDS[name]))

    def gate(self, area):
        """Its controller's code, "abandoned", or None where there is no Gate."""
        gate = self.game.gate_at(self.place(area))
        holder = self.game.controller(gate)
        return gate and ("abandoned" if holder == NOBODY else self.called(holder))

    @property
    def dice_rolled(self):
        """In the last Battle, by code; a side that nobody commands is ""."""
        rolls = [event for event in self.match.events(None) if event.kind == "battle"][-2:]
        return {"" if e.seat == NOBODY else self.called(e.seat): len(e.data) for e in rolls}

    def gathered(self, code):
        """Its last income, before the minimum."""
        events = self.match.events(None)
        line = [e.text for e in events if e.kind == "income" and e.seat == self.seat(code)][-1]
        return int(re.search(r"gathers (\d+)", line)[1])

    def until(self, who, topic):
        """Take the last option (Done, No, Pass) until this seat has a decision on this topic."""
        for _ in range(200):
            assert self.decision, f"the game is over\n{self.log}"
            if (self.asked, self.decision.topic) == (who, topic):
                return self
            self.match.choose(self.decision.options[-1].id)
        raise AssertionError(f"{who} is never asked about {topic}")


def _setup(codes, options, seed=1):
    seats = tuple(Seat(faction=CODES[code]) for code in codes)
    options = {"neutrals": "off", **(options or {})}
    return Setup("wars", seats, seed, complete(options, (*Wars.settings, *TABLE_SETTINGS)))


def table(
    areas=None, *, seats="", dice=(), options=None, board="yuggoth-5", reactions=False, **keys
):
    """A position, with the keys of a position file; a faction's sheet goes under its code.

    Seats default to the codes in order of mention, filled up to three; the first has the turn.
    """
    sheets = {code: keys.pop(code) for code in list(keys) if code in CODES}
    named = re.findall(r"\b([A-Z]{2}):", " ".join((areas or {}).values()))
    codes = list(dict.fromkeys([*named, *sheets]))
    codes += [code for code in ("GC", "CC", "BG", "YS") if code not in codes][
        : max(0, 3 - len(codes))
    ]
    position = {"areas": areas or {}, "factions": sheets, **keys}
    game = Wars.arrange(_setup(seats.split() or codes, options), any_size(board), position)
    game.state.dice.script = list(dice)
    return WarsScenario(game, reactions)


def new_table(seats, *, options=None, board="yuggoth-5", reactions=False, seed=1):
    """A game from its set-up."""
    return WarsScenario(
        Wars.begin(_setup(seats.split(), options, seed), any_size(board)), reactions
    )
