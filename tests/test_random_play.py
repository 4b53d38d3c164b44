import os
import subprocess
import sys

import pytest

from game import new_match
from game.catalog import GAMES, seats_for
from game.core.history import Answer
from game.hosting.opening import new_game
from tests.random_play import check_game, check_secrets, digest, fingerprint
from tests.wars.neutrals import pack_play

CASES = [(game, seed) for game, rules in GAMES.items() for seed in range(2 * len(rules.players))]


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_random_play(game, seed, tmp_path):
    assert check_game(game, seed, tmp_path, every=53).outcome


@pytest.mark.parametrize("seed", range(7, 21))
def test_random_play_with_every_card(seed, tmp_path):
    assert pack_play.check_game("wars", seed, tmp_path, every=97).outcome


@pytest.mark.parametrize("game", GAMES)
def test_every_decision_of_a_game_survives_all_checks_and_another_process_agrees(game, tmp_path):
    code = f"from tests.random_play import digest; print(digest({game!r}, 1))"
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    there = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert there.strip() == fingerprint(check_game(game, 1, tmp_path)) != digest(game, 2)


@pytest.mark.rule("CW-94", "CAT-47")
@pytest.mark.parametrize("index", [0, -1])
@pytest.mark.parametrize("game", GAMES)
def test_every_turn_ends_for_a_program_that_always_takes_the_first_or_last_option(game, index):
    host = new_match(game, seed=2)
    while host.question and host.match.answers < 3000:
        host.take(host.question.options[index])
        assert sum(isinstance(entry, Answer) for entry in host.match.last_step()) < 500


def compare_secrets(game):
    """As each step begins, in a game in which secrets change hands."""
    options = {"rules": "classic", "trading": "off"} if game == "cattan" else {}
    host, followed = new_game(game, seats_for(4, ["normal"]), 3, options), 0
    while host.question and host.match.answers < 400:
        if not any(isinstance(entry, Answer) for entry in host.match.last_step()):
            followed += check_secrets(host, host.match.answers)
        host.advance()
    return followed


@pytest.mark.parametrize("game", GAMES)
def test_other_secrets_change_no_byte_of_a_port_and_a_leaking_event_would(game, monkeypatch):
    assert compare_secrets(game) > 100
    monkeypatch.setattr(
        GAMES[game], "emit_secret", lambda game, public, whole, *seats: game.emit(whole)
    )
    with pytest.raises(AssertionError):
        compare_secrets(game)
