import pytest

from tests.wars.neutrals.pack_play import check_game


@pytest.mark.parametrize("seed", range(14))
def test_random_play_with_every_card(seed, tmp_path):
    assert check_game("wars", seed, tmp_path, every=97).outcome
