"""Games that would never end."""

import json

import pytest

from game import load_save
from game.catalog import seats_for
from game.cli import main
from game.hosting.opening import new_game
from game.hosting.screen_port import ScreenPort
from game.hosting.stalling import idle_rounds
from game.storage.recorder import write_save
from game.ui.scenes.play import PlayScene
from game.ui.scenes.scoring import ScoringScene
from tests.cattan.scenario import table

rule = pytest.mark.rule


@rule("CAT-65")
def test_a_full_island_ends_in_a_stalemate(cases, capsys):
    words = "simulate cattan --players 3 --seats random --option rules=classic --seed 26 --json"
    assert main([*words.split(), "--map", str(cases / "maps/isle7.tmx")]) == 0
    (result,) = json.loads(capsys.readouterr().out)["games"]
    assert (result["ending"], result["winners"]) == ("stalled", [])
    seats, board = seats_for(3, ["random"]), cases / "maps/isle7.tmx"
    host = new_game("cattan", seats, 26, {"rules": "classic"}, board)
    host.play_out()
    match = host.match
    assert match.outcome.text.startswith("Nobody can reach 10 points")
    assert len(match.game.state.graph) % 5 == 0


def goes_on(red, **keys):
    """Whether a classic game goes on. The bank holds only `bank`."""
    bank = dict.fromkeys(("lumber", "brick", "wool", "grain", "ore"), 0) | keys.pop("bank", {})
    t = table(seats=["Red", "Blue", "White"], classic=True, Red=red, bank=bank, **keys)
    for name in ("Red", "Blue", "White") * 5:
        t.rolls(name, 1, 1).answer(name, "End turn")
    return t.match.outcome is None


CITIES = {"cities": "B2.N D1.N E3.N"}  # 6 points
EIGHT = {"cities": "B2.N D1.N E3.N A3.N"}
CHAIN = "B2/NE B2/E B2/SE B2/SW"


@rule("CAT-65")
@pytest.mark.parametrize(
    ("red", "hope"),
    [
        (EIGHT | {"knights": 2}, {"cards": ["Knight"]}),
        (EIGHT | {"roads": CHAIN}, {"cards": ["Road Building"]}),
        (EIGHT, {"hand": {"lumber": 1, "brick": 1}, "roads": CHAIN}),
        (CITIES, {"hand": {"wool": 1, "grain": 1, "ore": 1}}),  # the deck's points
        (
            CITIES
            | {
                "villages": "E1.N",
                "knights": 2,
                "cards": ["Knight"],
                "hand": {"grain": 2, "ore": 2},
            },
            {"hand": {"grain": 2, "ore": 3}},
        ),
    ],
    ids=["army", "free roads", "roads", "cards", "city"],
)
def test_any_one_hope_keeps_the_game_going(red, hope):
    assert not goes_on(red)
    assert goes_on(red | hope)


@rule("CAT-65")
def test_a_longer_road_stands_for_good_unless_a_village_could_cut_it():
    red = EIGHT | {"roads": f"{CHAIN} B2/W"}
    blue = {"roads": "D3/NE D3/E D3/SE D3/SW D3/W D3/NW"}
    assert not goes_on(red, Blue=blue)
    village = dict.fromkeys(("lumber", "brick", "wool", "grain"), 1)
    assert goes_on(red, Blue=blue | {"hand": village})


@rule("CAT-65")
def test_cards_in_the_bank_are_no_hope_where_nothing_produces():
    bank = dict.fromkeys(("lumber", "brick", "wool", "grain", "ore"), 9)
    assert not goes_on({"roads": "B2/NE", "hand": {"ore": 3}}, bank=bank)
    assert goes_on({"villages": "B2.N"}, bank=bank)


@rule("CAT-65")
def test_under_the_cthulhu_rules_the_sea_ends_such_a_game():
    t = table(seats=["Red", "Blue", "White"], Red={"roads": "B2/NE"})
    for name in ("Red", "Blue", "White") * 5:
        t.rolls(name, 1, 1).answer(name, "End turn")
    assert t.match.outcome is None


def test_a_score_that_only_returns_to_its_best_is_no_progress():
    assert idle_rounds([[1, 0], [2, 0], [1, 0], [2, 0]]) == 2
    assert idle_rounds([[1, 0], [2, 0], [1, 0], [2, 1]]) == 0


def gateless(players):
    factions = ["great-cthulhu", "crawling-chaos", "sleeper"]
    host = new_game("wars", seats_for(3, players, factions), 1)
    host.match.game.state.gates.clear()
    return host


def idly(question):
    return question.option("pass") or question.options[-1]


def test_bots_that_build_no_gate_are_stopped_and_their_save_says_so(tmp_path):
    host = gateless(["normal"])
    while host.question:
        host.take(idly(host.question))
    match = host.match
    assert (match.outcome.ending, match.outcome.winners) == ("stalled", ())
    assert len(match.game.state.graph) == match.game.patience + 1
    write_save(match, tmp_path / "a.eldritch")
    loaded = load_save(tmp_path / "a.eldritch").match
    assert (loaded.outcome, loaded.notice) == (match.outcome, "")


@pytest.mark.parametrize("first", ["normal", "human"])
def test_the_window_stops_bots_alone_and_never_a_person(open_window, first):
    mouse, host = open_window(), gateless([first, "normal", "normal"])
    match = host.match
    mouse.app.push(PlayScene(mouse.app, mouse.ways, ScreenPort(host)))
    while host.question and match.game.state.round < 2 * match.game.patience:
        host.take(idly(host.question))
    assert (match.outcome is None) == (first == "human")
    if match.outcome:
        mouse.question()
        mouse.wait()
        assert isinstance(mouse.scene, ScoringScene) and "Stalled" in mouse.text
