"""Whole games of three and four people. `Onlooker` checks each frame for secrets meanwhile."""

import pytest

from game.wars.model.moves import Topic
from tests.ui.evening import Evening, begin
from tests.ui.watching import watching

MOST_HANDOVERS = 1.2  # on average, for each turn


@pytest.fixture
def played(open_window):
    def play(*table):
        evening = Evening(open_window(), begin(*table)).play_out()
        assert evening.host.outcome and evening.onlooker.frames > evening.counts["clicks"] > 100
        assert set(evening.lone) <= {"Roll", "End turn"}
        assert evening.nags == []
        return evening

    return play


@pytest.mark.parametrize("table", ["classic", "wars", "packs"])
def test_playback_shows_no_secret(open_window, table):
    host = begin(table, 3, 1)
    for _ in range(100):
        host.take(host.suggest("normal"))
    evening = Evening(watching(open_window()), host).play_out(questions=40)
    assert len(evening.onlooker.beats) > 15 and not host.outcome


@pytest.mark.parametrize("people", [3, 4])
def test_cattan_needs_no_hand_over(played, people):
    counts = played("cattan", people, 1).counts
    assert counts["hand-overs"] == 0 < counts["peeks"]


@pytest.mark.parametrize("people", [3, 4])
@pytest.mark.parametrize("table", ["classic", "fate"])
def test_hidden_hands_need_about_one_hand_over_a_turn(played, table, people):
    counts = played(table, people, 1).counts
    assert 0.5 < counts["hand-overs"] / counts["turns"] <= MOST_HANDOVERS


@pytest.mark.parametrize(
    "factions",
    [
        ("great-cthulhu", "crawling-chaos", "black-goat"),
        ("great-cthulhu", "tcho-tcho", "opener", "yellow-sign"),
    ],
)
def test_cthulhu_wars_is_handed_over_only_for_a_secret_choice(played, factions):
    evening = played("wars", len(factions), 1, factions)
    assert evening.counts["threats"] > 0
    handed_for = evening.handed_for
    assert handed_for.pop(Topic.ABILITY, 0) == factions.count("tcho-tcho")  # its tribe
    assert handed_for.pop(Topic.BOOK, 0) <= factions.count("tcho-tcho")  # which shows the tribe
    assert set(handed_for) <= {Topic.REVEAL}
