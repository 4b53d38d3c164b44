import io
import json
import shutil

import pytest

from game.cli import main
from game.paths import MAPS


def test_simulate_prints_the_contracts_json_and_the_same_games_each_time(capsys):
    words = [
        "simulate",
        "wars",
        "--players",
        "3",
        "--seats",
        "random",
        "--games",
        "2",
        "--seed",
        "5",
    ]
    assert main([*words, "--json"]) == main([*words, "--json", "--jobs", "2"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first["games"] == second["games"] and first["cpu_seconds"] > 0
    assert [game["seed"] for game in first["games"]] == [5, 6]
    assert set(first["games"][0]) == {
        "seed",
        "seats",
        "winners",
        "ending",
        "turns",
        "decisions",
        "totals",
    }
    assert main(words) == 0
    assert "seat 3 (random)" in capsys.readouterr().out


def test_check_map_lists_areas_and_draws_them(tmp_path, capsys):
    assert (
        main(["check-map", str(MAPS / "yuggoth-3.tmx"), "--json", "--png", str(tmp_path / "a.png")])
        == 0
    )
    verdict = json.loads(capsys.readouterr().out)
    postern = {
        "name": "The Watcher's Postern",
        "ocean": False,
        "adjacent": ["Green Pyramid Slopes"],
    }
    assert (verdict["game"], verdict["problems"], postern in verdict["areas"]) == ("wars", [], True)
    assert (tmp_path / "a.png").stat().st_size > 100_000


def test_screenshot_draws_any_point_of_a_save_and_stores_nothing(tmp_path, home):
    main(["simulate", "wars", "--seats", "random", "--seed", "1", "--save", str(tmp_path)])
    for at in ("0", "0.5", "1"):
        assert (
            main(
                [
                    "screenshot",
                    str(tmp_path / "wars-1.eldritch"),
                    str(tmp_path / f"{at}.png"),
                    "--at",
                    at,
                ]
            )
            == 0
        )
    assert len({path.read_bytes() for path in tmp_path.glob("*.png")}) == 3
    assert not home.exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate wars --games 0", "above 0"),
        ("simulate wars --seats human", "Only bots"),
        ("simulate wars --players 3 --seats easy,hard", "2 seats are listed for 3"),
        ("simulate wars --option neutrals", "NAME=VALUE"),
        ("simulate wars --factions sleper", 'Did you mean "sleeper"'),
        ("simulate wars --map junk.tmx", "not a Tiled map"),
        ("play wars --size 10x10", "1280x640"),
        ("play wars --size 1280x639", "1280x640"),
        ("play warz", 'Did you mean "wars"'),
        ("play junk.eldritch", "not an Eldritch Table save"),
        ("junk.eldritch", "not an Eldritch Table save"),
        ("play junk.toml", "not a position file"),
        ("play odd.toml", 'Did you mean "Polar Sea"'),
        ("play odd.toml --seed 3", "for a new game"),
        ("simulate wars --games 99999999999999999999", "too large"),
        ("simulate fate --save junk.tmx", "takes a folder"),
        (f"simulate wars --map {'m' * 300}", "too long"),
        ("simulate wars --map ..", "is a folder"),
        ("check-map none.tmx", "is missing"),
        ("screenshot none.eldritch a.png", "cannot be read"),
        ("screenshot junk.eldritch a.png --at 2", "0 to 1"),
    ],
)
def test_a_mistake_gets_one_clear_message_and_changes_no_file(
    words, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    for suffix in ("tmx", "eldritch", "toml"):
        (tmp_path / f"junk.{suffix}").write_bytes(b"\xff junk")
    position = 'game = "wars"\nseats = ["sleeper", "opener"]\n[areas]\n"Polr Sea" = "SL: Wizard"'
    (tmp_path / "odd.toml").write_text(position)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    try:
        status = main(words.split())
    except SystemExit as stop:
        status = stop.code
    error = capsys.readouterr().err
    assert status and message in error and error.count("\n") == 1
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_name_beyond_the_terminals_encoding_is_still_reported(tmp_path, monkeypatch):
    shutil.copytree(MAPS, tmp_path / "maps")
    path = (tmp_path / "maps/yuggoth-3.tmx").rename(tmp_path / "maps/Юггот.tmx")
    monkeypatch.setattr("sys.stdout", out := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["check-map", str(path)]) == 0
    out.flush()
    assert b"is a playable map" in out.buffer.getvalue()


def test_check_map_finds_a_shipped_map_by_name(capsys):
    assert main(["check-map", "yuggoth-4b"]) == 0
    assert "yuggoth-4b.tmx is a playable map" in capsys.readouterr().out


def test_screenshot_says_that_a_save_is_damaged(tmp_path, capsys):
    main(["simulate", "fate", "--seats", "random", "--seed", "1", "--save", str(tmp_path)])
    save = tmp_path / "fate-1.eldritch"
    save.write_bytes(save.read_bytes()[:-4000] + b"scribble" * 500)
    main(["screenshot", str(save), str(tmp_path / "a.png"), "--at", "0.5"])
    assert "damaged" in capsys.readouterr().err
