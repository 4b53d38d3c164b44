import pytest

from game.ui.scenes.scoring import ScoringScene
from tests.fate.scenario import table
from tests.ui.test_wars_table import sit


@pytest.mark.parametrize(("players", "level"), [(4, "normal"), (3, "random"), (1, "normal")])
def test_a_whole_game_with_monsters(open_window, players, level):
    mouse = open_window()
    mouse.seat_people("fate", players, 2, ["shub-niggurath"] * (players > 1))
    match = mouse.play_out(level)
    assert isinstance(mouse.scene, ScoringScene)
    assert any("Summons the" in event.text for event in match.events(None)) or players != 4


def test_one_click_on_a_card_or_a_location_moves_and_a_hover_shows_what_pays(open_window):
    for click in ("hand:grave-goods/E", "place:2"):
        t = table(A={"hand": ["Grave Goods", "Marginalia"]}, columns={"G": "MM"})
        mouse = sit(open_window(), t)
        assert "Marginalia" not in mouse.text
        mouse.click("uncover")
        mouse.hover("hand:marginalia/S")
        assert "Flame by two" in mouse.text and "Our own design" in mouse.text
        mouse.click(click)
        assert t.state.piece == 2
