"""Going on from a save, whose last step today's rules may play otherwise."""

from collections.abc import Iterator

from game.core.events import Report, Secret
from game.core.game import AnyGame
from game.core.history import Answer, Entry, last_snapshot
from game.core.match import Match

RULES_CHANGED = (
    "The rules have changed since this game was saved, "
    "so play resumes at the start of the last turn."
)


def resume(game: AnyGame, history: list[Entry], *, is_whole: bool, has_data: bool) -> Match:
    """A history that is not whole may stop in mid-answer. Format 1's events have no data."""
    start = last_snapshot(history)
    match = Match.resume(game, history)
    # Newer rules may tell of new kinds of thing.
    kinds = {type(report.event) for report in _reports(history)} if has_data else None
    stored = list(_course(history[start:], kinds))
    replayed = list(_course(match.history[start:], kinds))
    if stored == (replayed if is_whole else replayed[: len(stored)]):
        return match
    match = Match.resume(game, history[: start + 1])
    match.keep_seatings(history[start:])
    match.notice = RULES_CHANGED
    return match


def _course(entries: list[Entry], kinds: set[type] | None) -> Iterator[object]:
    """What happened, in any words: the events of these kinds, or else whose each line is."""
    for entry in entries:
        if isinstance(entry, Answer):
            yield entry.seat, entry.option
        for report in _reports([entry]):
            if kinds is None and report.text:
                yield report.event.seat
            elif kinds and type(report.event) in kinds:
                yield report.event


def _reports(entries: list[Entry]) -> Iterator[Report]:
    for entry in entries:
        if isinstance(entry, Report):
            yield entry
        elif isinstance(entry, Secret):
            yield entry.whole
