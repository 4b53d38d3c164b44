"""Turns Actions into options, and carries out the chosen one (CW-21)."""

from collections.abc import Iterable, Sequence

from game.core.data import NOBODY
from game.core.moves import Verb
from game.core.questions import DONE, Barred, Flow, Option, Question, Standing, Threat, ask, run
from game.wars.abilities import windows
from game.wars.abilities.action import Action
from game.wars.abilities.asking import Subject, chip_id, topic_of, way_id
from game.wars.model import events
from game.wars.model.moves import Act, Unaffordable
from game.wars.model.state import Phase
from game.wars.model.table import Table
from game.wars.phases.books import checkpoint


def surcharge(game: Table, seat: int, ends: tuple[int, ...]) -> int:
    """Only Actions proper are taxed, so nothing in a Battle or a Doom turn."""
    if game.state.phase not in (Phase.TURN, Phase.BEFORE_TURNS):
        return 0
    return windows.SURCHARGE.all(game, 0, seat, ends)


def price(game: Table, seat: int, action: Action) -> int:
    if not game.hooks(windows.SURCHARGE):
        return action.cost
    ends = action.taxed
    if ends is None:
        ends = () if action.area is None else (action.area,)
    return action.cost + surcharge(game, seat, ends)


def as_move(game: Table, action: Action, cost: int) -> Act:
    unit = action.unit
    return Act(
        action.verb,
        cost,
        cost - action.cost,
        action.area,
        unit.id if unit else None,
        game.chip(unit) if unit else None,
        action.rival,
        action.way.id if action.way else "",
        action.kind.id if action.kind else "",
        action.amounts,
        action.root,
        action.unlimited,
        action.grave,
    )


def _option_id(game: Table, action: Action, move: Act) -> str:
    parts = [action.key]
    if move.chip:
        parts.append(chip_id(move.chip))
    if move.area is not None:
        parts.append(f"area:{move.area}")
    if move.rival != NOBODY:
        parts.append(game.faction_id(move.rival))
    if action.way:
        parts.append(way_id(game, action.way, move.amounts, move.rival, move.kind))
    return " ".join(parts).rstrip()


class Menu:
    """The Actions that a seat can take, with identical ones merged, and those that it cannot."""

    def __init__(self, game: Table, seat: int, actions: Iterable[Action] = ()) -> None:
        self.game, self.seat = game, seat
        self.options: list[Option] = []
        self.actions: dict[str, Action] = {}  # by their options' ids
        self._closed: dict[Verb, tuple[Action, int]] = {}  # the first of each, with its price
        self.add(actions)

    def add(self, actions: Iterable[Action]) -> None:
        game, seat = self.game, self.seat
        for action in actions:
            cost = price(game, seat, action)
            if action.barred or cost > game[seat].power:
                self._closed.setdefault(action.verb, (action, cost))
            else:
                self.add_at(action, cost)

    def add_at(self, action: Action, cost: int) -> None:
        move = as_move(self.game, action, cost)
        id_ = _option_id(self.game, action, move)
        if id_ not in self.actions:
            self.actions[id_] = action
            self.options.append(Option(id_, move))

    def closed(self) -> list[tuple[Action, int]]:
        """One Action, and its price, for each button so far that has no option."""
        verbs = {option.move.verb for option in self.options}
        return [closed for verb, closed in self._closed.items() if verb not in verbs]

    @property
    def is_compulsory(self) -> bool:
        return any(action.compulsory for action in self.actions.values())

    def pick(
        self,
        subject: Subject,
        prompt: str,
        way_out: Option | None = DONE,
        closed: Sequence[tuple[Action, int]] = (),
        standing: Standing | None = None,
        threats: tuple[Threat, ...] | None = None,
    ) -> Flow[Action | None]:
        """None for the way out. The `closed` are shown with their reasons."""
        topic, about = topic_of(self.game, subject)
        options = [*self.options, way_out] if way_out else self.options
        power = self.game[self.seat].power
        barred = tuple(
            Barred(action.verb, action.barred or f"Needs {cost} Power; you have {power}.", cost)
            for action, cost in closed
        )
        dear = tuple(action.verb for action, _ in closed if not action.barred)
        context = Unaffordable(dear) if dear else None
        question = Question(
            self.seat, topic, prompt, options, about, context, False, barred, standing, threats
        )
        return self.actions.get((yield from ask(question)).id)


def perform(game: Table, seat: int, action: Action) -> Flow[None]:
    assert action.do
    cost = price(game, seat, action)
    if game.record:
        game.emit(events.Acted(seat, as_move(game, action, cost), action.quiet))
    before = {u: u.place for u in game.mapped(seat)} if game.hooks(windows.DEPARTED) else {}
    sequels = windows.SEQUELS.of(game, seat, action)
    with game.at_work(action.term.whole):
        game.pay(seat, cost)
        yield from run(action.do())
    left = {
        place for unit, place in before.items() if unit.place in game.on_map and unit.place != place
    }
    if left:
        windows.DEPARTED.all(game, seat, action, left)
    for sequel in sequels:
        yield from sequel()


def complete(game: Table) -> Flow[None]:
    """T06."""
    yield from windows.ACTION_DONE.all(game)
    yield from checkpoint(game)
