"""Cthulhu Wars positions for tests. The default board is yuggoth-5, whatever the table."""

import re
from collections import Counter
from functools import cache

from msgspec import structs

from game.core.data import NOBODY
from game.core.events import Report, Secret
from game.core.seating import HUMAN
from game.core.setup import TABLE_SETTINGS, Seat, Setup, complete
from game.hosting.host import Host
from game.maps import load_board
from game.paths import MAPS
from game.wars.game import Wars
from game.wars.model.events import Gathered, SideRolled
from game.wars.model.moves import Topic
from game.wars.model.pieces import PIECES
from game.wars.model.terms import TERMS
from game.wars.model.units import KINDS, ZONES
from tests.scenario import Scenario
from tests.wars import invariants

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


def kind(name):
    return next(each for each in KINDS.values() if each.name == name)


class NamedPlayer:
    """A Player that also gives the names of its books and cards."""

    def __init__(self, player):
        self.player = player

    def __getattr__(self, field):
        return getattr(self.player, field)

    @property
    def book_names(self):
        return [TERMS[book].name for book in self.player.books]

    @property
    def card_names(self):
        return [TERMS[card].name for card in self.player.cards]


class WarsScenario(Scenario):
    """`t["GC"]` is a Player. Unless `reactions`, questions for a standing order are declined."""

    def __init__(self, game, reactions):
        self.reactions = reactions
        super().__init__(Host.begin(game, [HUMAN] * len(game.seats)))

    @property
    def topic(self):
        """Of the question; for an ability's own, that ability's name."""
        question = self.question
        return TERMS[question.about].name if question.topic is Topic.ABILITY else question.topic

    def answer(self, who, *words):
        """Every story also checks that the events tell all that its answers change."""
        start, before = len(self.match.history), invariants.pieces(self.game)
        super().answer(who, *words)
        for entry in self.match.history[start:]:
            if isinstance(entry, Report | Secret):
                report = entry if isinstance(entry, Report) else entry.whole
                invariants.follow(before, report.event)
        assert before == invariants.pieces(self.game)
        return self

    def moves(self, *words):
        """Of the options that these words fit."""
        return [self.question.option(choice.id).move for choice in self.matching(*words)]

    def button(self, move):
        return move.verb and self.game.caption(move.verb)

    def under(self, button):
        return [move for move in self.moves() if self.button(move) == button]

    def suggested(self, level):
        """The label of what a bot would choose."""
        return self.game.label(self.question, self.host.suggest(level).move)

    def tokens(self, piece):
        return self.game.tokens(PIECES[piece])

    def called(self, seat):
        return self.game.sheets[seat].code

    def seat(self, code):
        return NOBODY if code == "" else [f.code for f in self.game.sheets].index(code)

    def __getitem__(self, code):
        return NamedPlayer(self.game[self.seat(code)])

    def place(self, name):
        return next(p for p in (*self.game.on_map, *ZONES) if self.game.where(p) == name)

    def settle(self):
        while self.question and self.question.standing and not self.reactions:
            self.host.take(self.question.options[-1], standing=True)

    def units(self, code, area):
        """As {"Acolyte": 2}. The code "" is nobody's."""
        return dict(Counter(u.name for u in self.game.units(self.seat(code), self.place(area))))

    def pool(self, code, name):
        return len(self.game.pool(self.seat(code), kind(name)))

    def gate(self, area):
        """Its controller's code, "abandoned", or None where there is no Gate."""
        gate = self.game.gate_at(self.place(area))
        holder = self.game.controller(gate)
        return gate and ("abandoned" if holder == NOBODY else self.called(holder))

    @property
    def dice_rolled(self):
        """In the last Battle, by code; a side that nobody commands is ""."""
        rolls = self.events(SideRolled)[-2:]
        return {"" if e.seat == NOBODY else self.called(e.seat): len(e.faces) for e in rolls}

    def gathered(self, code):
        """Its last income, before the minimum."""
        gathered = [event for event in self.events(Gathered) if event.seat == self.seat(code)]
        return sum(income.power for income in gathered[-1].incomes)

    def until(self, who, topic):
        """Take the last option (Done, No, Pass) until this seat has a decision on this topic."""
        for _ in range(200):
            assert self.decision, f"the game is over\n{self.log}"
            if (self.asked, self.topic) == (who, topic):
                return self
            self.host.choose(self.decision.options[-1].id)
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
