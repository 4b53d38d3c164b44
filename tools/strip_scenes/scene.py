"""A moment of a seeded bot game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count

from game.catalog import seats_for
from game.core.events import Event
from game.core.game import AnyGame
from game.hosting.host import Host
from game.hosting.opening import new_game

Test = Callable[[AnyGame, Event], bool]  # it is given the game as it stands after the answer


@dataclass(frozen=True)
class Scene:
    game: str
    players: int
    seed: int  # the first that is tried
    shows: Test  # the answer that brings such an event is filmed
    begins: Test | None = None  # from the last such event before it, if not from its own beat
    ends: Test | None = None  # up to the next such event, if not to the end of its own beat
    options: Mapping[str, object] = field(default_factory=dict)
    level: str = "normal"

    def _new(self, seed: int) -> Host:
        return new_game(self.game, seats_for(self.players, [self.level]), seed, self.options)

    def find(self) -> tuple[Host, list[str], range]:
        """The game just before it, the answers that play it, and its events' indexes."""
        for seed in count(self.seed):
            if found := self._search(self._new(seed)):
                answers, first, events = found
                host = self._new(seed)
                for answer in answers[:first]:
                    host.choose(answer)
                return host, answers[first:], events
        raise AssertionError

    def _search(self, host: Host) -> tuple[list[str], int, range] | None:
        answers: list[str] = []
        first = start = 0
        is_found = False
        while host.question:
            told, option = len(host.ports[None].events()), host.suggest(self.level)
            host.take(option)
            answers.append(option.id)
            game = host.match.game
            for index, report in enumerate(host.ports[None].events()[told:], told):
                if not is_found:
                    if (self.begins or self.shows)(game, report.event):
                        first, start = len(answers) - 1, index
                    is_found = self.shows(game, report.event)
                if is_found and (self.ends or self.shows)(game, report.event):
                    return answers, first, range(start, index + 1)
        return None
