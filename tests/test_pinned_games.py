import pytest

from game.catalog import GAMES
from game.core.setup import TABLE_SETTINGS
from tests import pins

CASES = [(game, index) for game in GAMES for index in range(len(pins.read(game)))]


@pytest.mark.parametrize(("game", "index"), CASES)
def test_a_pinned_game_replays_unchanged(game, index):
    pin = pins.read(game)[index]
    host = pins.begin(pin.table)
    for number, line in enumerate(pin.answers):
        option_id = line.split(" ", 2)[2]
        decision = host.decision
        assert pins.answer_line(decision, option_id) == line, (number, decision.prompt)
        host.choose(option_id)
    assert host.outcome
    assert pins.stored_state(host.match.game) == pin.state


@pytest.mark.parametrize("game", GAMES)
def test_the_pinned_games_cover_every_faction_option_and_size_of_table(game):
    rules, tables = GAMES[game], [pin.table for pin in pins.read(game)]
    assert len(tables) >= 30
    assert {table.players for table in tables} == set(rules.players)
    assert {faction for table in tables for faction in table.factions} == set(rules.factions)
    for setting in (*rules.settings, *TABLE_SETTINGS):
        used = {table.options.get(setting.name, setting.default) for table in tables}
        assert len(used) > 1, setting.name
        assert setting.several or used >= set(setting.values), setting.name
