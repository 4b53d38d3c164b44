"""Which journeys are shown through the seam."""

import pytest

from game.catalog import seats_for
from game.hosting.opening import new_game
from game.ui.wars.armies.routes import may_go_round


@pytest.mark.parametrize(
    ("origin", "place", "goes_round"),
    [
        ("Spore Badlands", "Pyramid Malachite Slope", True),
        ("East Slime Sea", "Pyramid Malachite Slope", True),  # two steps, by Spore Badlands
        ("Laboratory", "Ghooric Zone", False),
        ("Slime Sea Overlook", "Pyramid Malachite Slope", False),  # no walk: it is carried
    ],
)
def test_a_journey_goes_round_only_if_its_steps_do(origin, place, goes_round):
    board = new_game("wars", seats_for(4, ["random"]), 1).match.game.board
    names = [area.name for area in board.areas]
    ends = names.index(origin), names.index(place)
    assert may_go_round(board, *ends) == may_go_round(board, *ends[::-1]) == goes_round
