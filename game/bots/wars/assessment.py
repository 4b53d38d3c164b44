"""What a bot makes of the position, worked out once for each decision."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.bots.wars.distances import steps_to
from game.bots.wars.wanted import Wanted
from game.bots.wars.weights import Weights
from game.core.data import NOBODY
from game.core.questions import Question
from game.wars.abilities import windows
from game.wars.abilities.cards import Card
from game.wars.abilities.sources import Faction, Requirement, faction_of
from game.wars.model.battles import KILL, PAIN, Side, expected
from game.wars.model.moves import Regarding, Topic
from game.wars.model.sheets import Ability
from game.wars.model.state import BOOKS_TO_WIN, DOOM_TO_END
from game.wars.model.table import Table
from game.wars.model.units import CULTIST, Kind, Unit
from game.wars.phases.actions import rank
from game.wars.phases.battle import combat, fighters
from game.wars.phases.movement import destinations
from game.wars.phases.two_players import worth

SIGN = 5 / 3
GATE = 8.0
QUARRY = 3.0  # the least prize that is worth a march


def score_of(game: Table, seat: int) -> float:
    """Doom, with hidden Elder Signs at their mean."""
    return game[seat].doom + sum(sign or SIGN for sign in game[seat].signs)


def standing(game: Table, seat: int) -> float:
    player = game[seat]
    army = sum(
        u.kind.cost * 0.25 + (2.5 if u.kind.great else 0.0) + 0.3 for u in game.in_play(seat)
    )
    books = 2.5 * len(player.books)
    if len(player.books) == BOOKS_TO_WIN:
        books += 4
    return score_of(game, seat) + 3 * len(game.gates_of(seat)) + books + army + 0.45 * player.power


def features(game: Table, seat: int) -> dict[str, float]:
    player, units = game[seat], game.in_play(seat)
    late = min(1.0, max(score_of(game, other) for other in game.seats) / DOOM_TO_END)
    books, gates = len(player.books), game.gates_of(seat)
    hunted = sum(
        rank(game.hostile(seat, area)) > rank(game.units(seat, area))
        for area in gates
        if area in game.on_map
    )
    figures = {
        "doom": score_of(game, seat) / 5,
        "power": player.power / 5,
        "gates": len(gates),
        "hunted gates": hunted,
        "books": books,
        "cultists": sum(unit.kind.type == CULTIST for unit in units) / 2,
        "monsters": sum(unit.kind.cost for unit in units if unit.kind.rank == 1) / 4,
        "gods": len(game.faction_gods(seat)),
        "independents": sum(unit.kind.great and unit.kind.neutral for unit in units),
    }
    return (
        {f"early {name}": figure * (1 - late) for name, figure in figures.items()}
        | {f"late {name}": figure * late for name, figure in figures.items()}
        | {"six books": late if books == BOOKS_TO_WIN else 0.0}
        | {"five books": late if books >= 5 else 0.0}
    )


@dataclass(eq=False)
class Plan:
    """What is wanted beyond common sense.

    A faction's plan is its own. A card's is everybody's, while anybody holds that card. With no
    source, it is everybody's at all times.
    """

    source: Faction | Card | None
    books: tuple[Ability, ...] = ()  # in the order it takes them
    pull: Callable[["Assessment", Unit, int], float] | None = None  # more worth in standing there
    urge: Callable[["Assessment", Wanted], float] | None = None  # added to the score of any Action
    reserve: Callable[["Assessment"], int] | None = None  # Power that it is saving for
    martyr: Callable[["Assessment", Unit], float] | None = None  # what a Kill on its own unit gains
    site: Callable[["Assessment", int], float] | None = None  # more worth in a Gate there
    prize: Callable[["Assessment", Unit], float] | None = None  # more lost with anybody's unit
    might: Callable[[list[Unit]], int] | None = None  # the dice that a force's abilities are worth

    def __post_init__(self) -> None:
        if isinstance(self.source, Card):
            _CARD_PLANS.setdefault(self.source.title.id, []).append(self)
        else:
            _PLANS.setdefault(self.source, []).append(self)


_PLANS: dict[Faction | None, list[Plan]] = {}
_CARD_PLANS: dict[str, list[Plan]] = {}


def favourite_books(game: Table, seat: int) -> list[str]:
    """Its faction's own, in the order that a bot takes them."""
    return [book.id for plan in _PLANS.get(faction_of(game, seat), ()) for book in plan.books]


class Assessment:
    def __init__(self, game: Table, question: Question, weights: Weights) -> None:
        self.game, self.question, self.seat = game, question, question.seat
        self.weights = weights
        self.me = game[self.seat]
        self.plans = [*_PLANS.get(faction_of(game, self.seat), ()), *_PLANS.get(None, ())]
        for player in game.state.players:
            for held in player.cards + player.books:
                self.plans += _CARD_PLANS.get(held, ())
        self._prizes = [plan.prize for plan in self.plans if plan.prize]
        self._mights = [plan.might for plan in self.plans if plan.might]
        self.rivals = game.enemies(self.seat)
        self._danger: dict[tuple[int, int], float] = {}
        self._prey: dict[tuple[int, int], float] = {}
        self._worth: dict[tuple[int, int], float] = {}
        self.zeal = max(0.3, 1 + weights.ripening * (game.state.round - 2) / 10)
        self.zeal *= 4 if self.is_unopposed else 1
        self._going = dict(game.state.draft)

    @property
    def regarding(self) -> Regarding:
        context = self.question.context
        return context if isinstance(context, Regarding) else Regarding()

    @property
    def its_unit(self) -> Unit:
        """The one that the question is regarding."""
        assert self.regarding.unit is not None
        return self.game.state.units[self.regarding.unit]

    @property
    def its_area(self) -> int:
        assert self.regarding.area is not None
        return self.regarding.area

    @property
    def sides(self) -> tuple[Side, Side]:
        """Its own and the enemy's, in the Battle in progress."""
        battle = self.game.battle
        side = battle and battle.side(self.seat)
        assert battle and side
        return side, battle.enemy(side)

    def lacks(self, requirement: Requirement) -> bool:
        return requirement.id not in self.me.met

    def has(self, book: Ability) -> bool:
        """And it is not blocked."""
        return book.id in self.me.books and not self.me.blocker_of(book.id)

    def has_awakened(self, kind: Kind) -> bool:
        return kind.id in self.me.awakened

    @cached_property
    def gates(self) -> list[int]:
        return self.game.gates_of(self.seat)

    @cached_property
    def reserve(self) -> int:
        return max((plan.reserve(self) for plan in self.plans if plan.reserve), default=0)

    @cached_property
    def is_unopposed(self) -> bool:
        """No rival is on course to win, so what matters is six spellbooks before the game ends."""
        game, me = self.game, self.me
        if game.state.round < 2 or game.duel or len(me.books) == BOOKS_TO_WIN:
            return False
        rivals = [game[rival] for rival in self.rivals]
        if any(r.doom > me.doom + 2 or len(r.books) >= BOOKS_TO_WIN - 1 for r in rivals):
            return False
        return sum(holder in self.rivals for holder, _ in game.all_gates()) < 1.5 * len(rivals)

    @cached_property
    def is_outlasted(self) -> bool:
        """Whether rivals will still have Power to answer with, once its own is spent."""
        left = sum(self.game[rival].power for rival in self.rivals) / len(self.rivals)
        return self.question.topic is Topic.ACTION and left > self.me.power / 2

    @cached_property
    def menace(self) -> dict[int, float]:
        """How much it is worth to hurt each seat: about 1, more for the leader."""
        places = {seat: standing(self.game, seat) for seat in self.game.seats}
        mean = sum(places.values()) / len(places)
        envy = self.weights.envy
        menace = {seat: min(1.8, max(0.5, 1 + (at - mean) * envy)) for seat, at in places.items()}
        return menace | {NOBODY: 0.3, self.seat: -1.0}

    @cached_property
    def would_win(self) -> bool:
        """If the game ended now, with rivals' Signs taken at a little over their mean."""
        game = self.game
        rivals = [r for r in self.rivals if len(game[r].books) == BOOKS_TO_WIN]
        best = max((score_of(game, r) + 0.2 * len(game[r].signs) for r in rivals), default=0)
        return len(self.me.books) == BOOKS_TO_WIN and score_of(game, self.seat) > best

    @cached_property
    def endgame(self) -> bool:
        game = self.game
        near = max(player.doom for player in game.state.players) >= DOOM_TO_END - 6
        return near or len(game.ritual_track) - game.state.rituals <= 2

    def mine(self, area: int) -> list[Unit]:
        """Its units there, as they will stand after the Move being drafted."""
        units = self.game.units(self.seat, area)
        if not self._going:
            return units
        coming = [self.game.state.units[id_] for id_, to in self._going.items() if to == area]
        return [unit for unit in units if unit.id not in self._going] + coming

    def holder(self, area: int) -> int | None:
        """Who controls the Gate piece there; None if there is none."""
        gate = self.game.gate_at(area)
        return None if gate is None else self.game.controller(gate)

    def danger(self, area: int, guard: int) -> float:
        """0 to 1: the risk that a Cultist there, with guards of this rank, is Captured soon."""
        if (area, guard) not in self._danger:
            game, risk = self.game, 0.0
            around = [area, *game.adjacent(area)] if area in game.on_map else []
            for near in around:
                for unit in game.at(near):
                    if unit.owner in (self.seat, NOBODY) or unit.kind.rank <= guard:
                        continue
                    if self.hunts(unit) and (near == area or game.may_travel(unit.owner, unit)):
                        risk = max(risk, self._threat(unit.owner, near == area))
            self._danger[area, guard] = risk
        return self._danger[area, guard]

    def hunts(self, unit: Unit) -> bool:
        """Whether it can Capture those that it outranks."""
        return not unit.kind.token and windows.MAY_HUNT.of(self.game, unit.owner, True, unit)

    def _threat(self, hunter: int, is_there: bool) -> float:
        if not self.game.can_take_turn(hunter):
            return 0.35 if is_there else 0.0
        if is_there:
            return 1.0
        return 0.3 if self.game[hunter].power > 1 else 0.0

    def loss(self, unit: Unit) -> float:
        """What it costs its owner to lose this unit."""
        kind = unit.kind
        value: float = worth(kind)
        if kind.great:
            value += 6
        if kind.type == CULTIST:
            value += 0.8
        if self.game.gate_under(unit):
            value += 4
        for prize in self._prizes:
            value += prize(self, unit)
        return value

    @cached_property
    def quarry(self) -> tuple[Unit | None, float]:
        """The rival's unit whose card pays most, if that is worth a march, and how much."""
        best: tuple[Unit | None, float] = (None, QUARRY)
        for rival in self.rivals if self._prizes else ():
            for unit in self.game.mapped(rival):
                value = self.menace[rival] * sum(prize(self, unit) for prize in self._prizes)
                if value > best[1]:
                    best = unit, value
        return best

    def dice(self, units: list[Unit], area: int, opponent: int, *, attacks: bool = False) -> int:
        seat = units[0].owner if units else NOBODY
        if units and self.game.hooks(windows.USURPS):  # an Acolyte may fight for an enemy
            seat = self.game.commander(min(units, key=lambda unit: unit.kind.acolyte))
        return combat(self.game, Side(seat, seat, area, opponent, units, attacks=attacks))

    def might(self, units: list[Unit], area: int, opponent: int, *, attacks: bool = False) -> int:
        """Their dice, and what their cards' abilities add, counted in dice."""
        dice = self.dice(units, area, opponent, attacks=attacks)
        for might in self._mights:
            dice += might(units)
        return dice

    def harm(self, dice: int, units: list[Unit]) -> float:
        """What these dice can be expected to cost these units' owner."""
        kills, hits, total = expected(dice, KILL), expected(dice, KILL, PAIN), 0.0
        for place, unit in enumerate(sorted(units, key=self.loss)):
            killed = min(1.0, max(0.0, kills - 0.75 * place)) * 0.8
            driven = min(1.0, max(0.0, hits - 0.85 * place)) * 0.85
            gate = 4 if self.game.gate_under(unit) else 0
            total += killed * self.loss(unit) + driven * (0.4 + gate)
        return total

    def fight(self, ours: list[Unit], area: int, rival: int) -> float:
        """The worth of a Battle of these units against that seat's there, before its price."""
        theirs = fighters(self.game, rival, area)
        if not theirs or not (dice := self.might(ours, area, rival, attacks=True)):
            return -1.0
        dealt = self.harm(dice, theirs) * self.menace[rival]
        suffered = self.harm(self.might(theirs, area, self.seat), ours)
        return dealt - self.weights.own_losses * suffered

    def prey(self, hunter: int, area: int) -> float:
        """The worth of the best Capture there for a unit of this rank."""
        if (hunter, area) not in self._prey:
            self._prey[hunter, area] = self._best_capture(hunter, area)
        return self._prey[hunter, area]

    def _best_capture(self, hunter: int, area: int) -> float:
        best = 0.0
        for rival in self.game.rivals_in(self.seat, area):
            theirs = self.game.units(rival, area)
            cultists = [unit for unit in theirs if unit.kind.type == CULTIST]
            # Those that it commands can be Captured only with leave (NM-21).
            if hunter > rank(theirs) and any(self.game.commander(u) != self.seat for u in cultists):
                gate = 4 / len(cultists) if self.holder(area) == rival else 0.0
                best = max(best, (2.5 + gate) * self.menace[rival])
        return best

    def site(self, area: int) -> float:
        """How much better than usual a Gate is there."""
        return sum(plan.site(self, area) for plan in self.plans if plan.site)

    @cached_property
    def pioneers(self) -> list[int]:
        """Areas where it could build a Gate without moving."""
        game = self.game
        open_ = [area for area in game.on_board if game.has_room_for_gate(area)]
        return [area for area in open_ if any(map(game.keeps_gates, self.mine(area)))]

    def worth(self, unit: Unit, area: int) -> float:
        """Of this unit of its own standing in that area, with the others where they are."""
        if (unit.id, area) not in self._worth:
            others = [other for other in self.mine(area) if other is not unit]
            pulls = sum(plan.pull(self, unit, area) for plan in self.plans if plan.pull)
            value = self.weights.pull * self.zeal * pulls
            if self.game.keeps_gates(unit):
                value += self._as_keeper(unit, area, others)
            if unit.kind.rank:
                value += self._as_fighter(unit, area, others)
            self._worth[unit.id, area] = value
        return self._worth[unit.id, area]

    def _as_keeper(self, unit: Unit, area: int, others: list[Unit]) -> float:
        game, holder = self.game, self.holder(area)
        risk = 0.0 if unit.kind.rank else self.danger(area, rank(others))
        value = -self.weights.cultist_risk * risk
        if any(map(game.keeps_gates, others)):
            if holder == self.seat:
                value += self.weights.second_keeper
            if area == unit.place and game.gate_under(unit):
                value += 1.5
            return value
        if holder in (self.seat, NOBODY):
            return value + (GATE + self.site(area)) * (1 - 0.3 * risk)
        if holder is None and area in game.on_board:
            rivals = len(set(self.pioneers) - {area, unit.place})
            fare = 0 if area == unit.place else 1
            spare = self.me.power - 3 * rivals - fare - self.reserve
            crowded = 1.5 if game.hostile(self.seat, area) else 0.0
            promise = self.weights.pioneer + self.site(area) - crowded if spare >= 3 else 0.3
            return value + promise * (1 - 0.6 * risk)
        is_guarded = rank(others) > rank(game.hostile(self.seat, area))
        return value + 2.0 if is_guarded else value

    def _as_fighter(self, unit: Unit, area: int, others: list[Unit]) -> float:
        game, guard = self.game, rank(others)
        value = 0.0
        if any(other.kind.type == CULTIST for other in others):
            relief = self.danger(area, guard) - self.danger(area, max(guard, unit.kind.rank))
            value += relief * (self.weights.guard_gate if self.holder(area) == self.seat else 3)
            if self.holder(area) == self.seat and not guard:
                value += self.weights.sentry
        hunter = rank(other for other in others if other.kind.rank and self.hunts(other))
        can_hunt = unit.kind.rank > hunter and self.hunts(unit)
        if can_hunt:
            fare = 0 if area == unit.place else 1
            hunt = self.weights.hunt if self.me.power > fare else 0.0
            value += (self.prey(unit.kind.rank, area) - self.prey(hunter, area)) * (0.3 + hunt)
        if unit.kind.great:
            for rival in filter(game.can_take_turn, game.rivals_in(self.seat, area)):
                dice = self.might(fighters(game, rival, area), area, self.seat, attacks=True)
                exposed = max(0.0, expected(dice, KILL) - 0.7 * len(others))
                value -= self.weights.god_risk * exposed
        if self.weights.prowl and can_hunt and area in game.on_map:
            beside = (self.prey(unit.kind.rank, near) for near in game.adjacent(area))
            value += self.weights.prowl * max(beside, default=0.0) / 5
        target, force, gain = self.assault
        if area == target and unit in force:
            value += gain
        if any(other.kind.great for other in others):
            value += self.weights.escort if len(others) < 3 else 0.3
        return value + self._chase(unit, area)

    def _chase(self, unit: Unit, area: int) -> float:
        """Fighters close in on the quarry. The last step is left to `assault`."""
        quarry, prize = self.quarry
        if not quarry:
            return 0.0
        dice = self.might([unit], quarry.place, quarry.owner, attacks=True)
        steps = max(1, steps_to(self.game, area, [quarry.place]))
        return min(prize, 6.0) * min(1.0, dice / 4) * max(0.0, 1 - 0.3 * steps)

    def _reach(self, unit: Unit) -> list[int]:
        game, seat = self.game, self.seat
        if not game.may_travel(seat, unit):
            return []
        return windows.REACH.of(game, seat, destinations(game, seat, unit.place), unit)

    @cached_property
    def assault(self) -> tuple[int | None, list[Unit], float]:
        """The best attack that one Move sets up: where, with whom, and each unit's part in it."""
        game = self.game
        near: dict[int, list[Unit]] = {}
        for unit in sorted(game.mapped(self.seat), key=lambda u: (-u.kind.rank, -u.kind.cost)):
            if unit.kind.rank and not game.gate_under(unit):
                for area in (unit.place, *self._reach(unit)):
                    near.setdefault(area, []).append(unit)
        best: tuple[int | None, list[Unit], float] = (None, [], 0.0)
        power, top = self.me.power + len(self._going) - 1 - self.reserve, 0.5
        for area, units in near.items():
            for rival in game.rivals_in(self.seat, area):
                force = game.commanded(self.seat, area)
                coming = [unit for unit in units if unit.place != area][: max(0, min(power, 4))]
                for n in {len(coming), min(1, len(coming))}:
                    gain = self.fight(force + coming[:n], area, rival) - 0.7 * n - 0.5
                    if gain > top:
                        part = self.weights.assault + min(3.2, gain / 2)
                        best, top = (area, force + coming[:n], part), gain
        return best
