"""What positions, `fate.toml` and `settings.json` share: limits, and no silent misreading."""

import json
import re
import shutil
from contextlib import closing
from typing import get_args

import pytest

from game import load_position, new_match, typed
from game.catalog import GAMES
from game.cli import main
from game.core.errors import PositionError, SetupError
from game.storage.settings import GameId, Settings, load_settings, save_settings
from tools.mutate_typed import Trial


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("sunk", "`sunk` leaves the piece on B2.N"),
        ("misspelt-mark", '`marks` called "Wacher". Did you mean "Watcher"'),
        ("direction", "7 - at direction"),
        ("deep", "more than 16 deep"),
    ],
)
def test_a_bad_position_is_refused_by_name(cases, name, message):
    with pytest.raises(PositionError, match=f"{name}.toml.*{message}"):
        load_position(cases / f"typed/{name}.toml")


def test_a_position_opens_whatever_the_case_of_its_names(cases):
    match = load_position(cases / "typed/position-case.toml").match
    assert (match.setup.game, match.setup.seats[0].faction) == ("wars", "great-cthulhu")


def read_as(kind, text, home):
    """The complaint about this text, as a file of that kind."""
    home.mkdir(exist_ok=True)
    (path := home / kind).write_bytes(text if isinstance(text, bytes) else text.encode())
    if kind == "settings.json":
        return load_settings()[1]
    try:
        new_match("fate") if kind == "fate.toml" else load_position(path)
    except (SetupError, PositionError) as error:
        return str(error)
    return ""


@pytest.mark.parametrize(
    ("kind", "sound"),
    [("a.toml", 'game = "fate"\nseats = ["yig"]\n'), ("fate.toml", ""), ("settings.json", "{}")],
)
def test_each_format_has_the_same_limits(home, kind, sound):
    def nested(depth):
        lists = "[" * (depth - 1) + "]" * (depth - 1)
        return f'{{"x": {lists}}}' if kind.endswith("json") else f"{sound}x = {lists}"

    assert read_as(kind, sound.ljust(typed.MOST_BYTES), home) == ""
    assert "100 kB" in read_as(kind, sound.ljust(typed.MOST_BYTES + 1), home)
    assert "deep" not in read_as(kind, nested(16), home)
    assert all("16 deep" in read_as(kind, nested(depth), home) for depth in (17, 40_000))
    assert read_as(kind, sound.replace("\n", "\r\n").encode("utf-8-sig"), home) == ""
    assert read_as(kind, sound.replace("\n", "\r"), home) == ""
    assert "save it as UTF-8" in read_as(kind, sound.encode("utf-16"), home)


@pytest.mark.parametrize(
    ("text", "message"),
    [("a." * 40_000 + "a = 1", "dotted parts"), (f"seed = 0x{'f' * 9000}", "seed is too large")],
    ids=["key", "number"],
)
def test_what_would_swamp_the_parser_is_refused(home, text, message):
    assert message in read_as("a.toml", text, home)


def test_a_board_that_cannot_be_looked_for_is_a_slip_of_its_position(home):
    text = f'game = "fate"\nseats = ["yig"]\nboard = "{"x" * 500}"'
    assert re.match(r"a\.toml: .*x{500}", read_as("a.toml", text, home))


@pytest.mark.parametrize("name", ["fate.toml.txt", "Fate.toml"])
def test_set_up_says_that_a_misnamed_card_file_is_not_read(open_window, home, cases, capsys, name):
    home.mkdir()
    shutil.copy(cases / "typed/fate-ignored/fate.toml", home / name)
    if (home / "fate.toml").exists():
        pytest.skip("this file system ignores case")
    why = f"{name} is not being read: its name must be exactly fate.toml."
    mouse = open_window()
    mouse.click("setup:fate")
    assert why in mouse.text
    mouse.click("back", "quick:fate")
    assert mouse.app._toast[0] == why
    main(["simulate", "fate", "--seats", "random"])
    assert why in capsys.readouterr().err
    (home / name).rename(home / "fate.toml")
    assert GAMES["fate"].remark() == ""


def test_unknown_settings_are_named_and_their_file_is_kept(open_window, home, cases):
    home.mkdir()
    shutil.copy(cases / "typed/settings.json", home)
    mouse = open_window()
    notice = mouse.app._toast[0]
    assert '"Scale" (did you mean "scale"?), "fullscreen" (did you mean "full_screen"?)' in notice
    mouse.click("settings", "sounds:off", "ambience:off")
    (kept,) = home.glob("*.damaged")
    assert kept.read_bytes() == (cases / "typed/settings.json").read_bytes()


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"wars": {"seats": [{"nmae": "Ann"}]}}, "nmae"),
        ({"wars": {"seats": [{"player": "expert"}]}}, "expert"),
        ({"wars": {"seats": [], "mapp": ""}}, "mapp"),
        ({"warz": {"seats": []}}, "tables.warz"),
    ],
)
def test_a_slip_in_one_remembered_table_is_named_and_spares_the_others(home, table, message):
    stored = {"tables": {"fate": {"seats": [{"name": "Bo"}]}, **table}}
    assert message in read_as("settings.json", json.dumps(stored), home)
    assert list(load_settings()[0].tables) == ["fate"]


def test_a_setting_given_twice_is_named(home):
    assert '"scale" is given twice' in read_as("settings.json", '{"scale":150,"scale":100}', home)


def test_set_up_names_what_it_leaves_out_of_the_last_table(open_window, home):
    table = {"seats": [{"faction": "yigg"}], "options": {"wiley": "on", "slumber": "long"}}
    assert read_as("settings.json", json.dumps({"tables": {"fate": table}}), home) == ""
    (mouse := open_window()).click("setup:fate")
    assert all(word in mouse.app._toast[0] for word in ("yigg", "wiley", 'slumber = "long"'))
    mouse.click("start")
    assert mouse.match.setup.options["slumber"] == "off"


def test_settings_that_were_out_of_reach_at_the_start_are_not_overwritten(open_window, home):
    (home / "settings.json").mkdir(parents=True)
    mouse = open_window()
    (home / "settings.json").rmdir()
    save_settings(Settings(scale=150))
    mouse.click("settings", "sounds:off")
    assert json.loads((home / "settings-1.damaged").read_text())["scale"] == 150


def test_a_misnamed_settings_file_is_named_and_the_real_one_is_not_called_damaged(
    open_window, home
):
    save_settings(Settings(scale=150))
    (home / "settings.json.txt").write_text("{}")
    mouse = open_window()
    assert "settings.json.txt is not being read" in mouse.app._toast[0]
    mouse.click("settings", "sounds:off")
    assert not list(home.glob("*.damaged"))


def test_the_released_settings_open_whole(home, cases):
    text = (cases.parent / "storage/format-1/settings.json").read_text(encoding="utf-8")
    assert read_as("settings.json", text, home) == ""
    save_settings(load_settings()[0])
    newer = {"reminder": 0, "names": []}
    assert json.loads((home / "settings.json").read_bytes()) == json.loads(text) | newer


def test_the_settings_know_every_game():
    assert get_args(GameId) == tuple(GAMES)


def test_mutated_files_give_a_playable_game_or_a_message():
    trial = Trial()
    with closing(trial.app):
        results = {trial(seed) for seed in range(250)}
    assert results >= {
        f"{kind}: {result}" for kind in ("position", "cards") for result in ("message", "played")
    } | {"settings: notice", "settings: read"}
