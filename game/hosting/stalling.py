"""Bots may go round in circles where the rules would allow an end. People are never stopped."""

from game.core.events import Ending
from game.core.match import Match


def idle_rounds(graph: list[list[int]]) -> int:
    """How many rounds have passed since any seat bettered its best score."""
    latest = 0
    for scores in zip(*graph):
        latest = max(latest, scores.index(max(scores)))
    return max(0, len(graph) - 1 - latest)


def stop_if_stalled(match: Match) -> None:
    """For a table of bots alone. It goes by the state, so a saved game stops where it would."""
    game = match.game
    if match.question is None or len(game.state.graph) <= game.patience:
        return
    if idle_rounds(game.state.graph) >= game.patience:
        text = f"The bots have come no nearer an end in {game.patience} rounds, so nobody wins."
        match.stop(lambda: game.end((), Ending.STALLED, text))
