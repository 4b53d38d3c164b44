"""A run of events, such as one turn or all that has happened since a seat's last."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.core.events import Event, PhaseBegan, Report, TurnBegan


def is_heading(report: Report) -> bool:
    return isinstance(report.event, TurnBegan | PhaseBegan)


@dataclass(frozen=True, eq=False)
class Stretch:
    whole: Sequence[Report]  # of the game
    start: int
    stop: int

    @property
    def reports(self) -> Sequence[Report]:
        return self.whole[self.start : self.stop]

    @property
    def events(self) -> list[Event]:
        return [report.event for report in self.reports]

    def earlier(self) -> Iterator[Event]:
        """All that came before, the latest first."""
        return (self.whole[index].event for index in range(self.start - 1, -1, -1))

    def turns(self) -> list["Stretch"]:
        """One for each heading: a phase counts as a turn."""
        cuts = [i for i in range(self.start + 1, self.stop) if is_heading(self.whole[i])]
        return [Stretch(self.whole, *ends) for ends in pairwise([self.start, *cuts, self.stop])]


def headings_back(reports: Sequence[Report], stop: int) -> Iterator[int]:
    return (index for index in range(stop - 1, -1, -1) if is_heading(reports[index]))


def before_turn(
    reports: Sequence[Report], heading: int, was_played: Callable[[Stretch], bool]
) -> Stretch:
    """From the end of that seat's last turn, or else from the game's first, to this heading."""
    seat, start, stop = reports[heading].event.seat, heading, heading
    for index in headings_back(reports, heading):
        event = reports[index].event
        if isinstance(event, TurnBegan):
            if event.seat == seat and was_played(Stretch(reports, index, stop)):
                return Stretch(reports, stop, heading)
            start = index
        stop = index
    return Stretch(reports, start, heading)
