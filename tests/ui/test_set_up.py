"""What set-up remembers for a group that plays every week, and the rematch."""

import pygame
import pytest

from game.core.seating import Order, SeatWish
from game.fate.card_file import cards_as_played, unpack
from game.paths import MAPS
from game.storage.settings import LastTable, load_settings
from game.ui.scenes.scoring import ScoringScene
from game.ui.toolkit import art
from game.wars.game import Wars
from tests.ui.test_scores import texts_in


def chairs(mouse):
    return [(c.name.text, c.player, c.faction) for c in mouse.scene.plan.chairs]


def name_people(mouse, *names, first=0):
    for seat, name in enumerate(names, first):
        mouse.click(f"player:{seat}:human")
        mouse.type(name)


def test_the_last_table_is_offered_as_it_was_asked_for_after_a_restart(open_window):
    (mouse := open_window()).click("setup:wars")
    name_people(mouse, "Ann", "Bob")
    mouse.click("player:3:hard", "player:3:easy", "faction:sleeper", "option:high_priests:on")
    mouse.click("map", MAPS / "yuggoth-4b.tmx", "start")
    mouse.close()
    assert load_settings()[0].tables["wars"].map == "yuggoth-4b"
    (mouse := open_window()).click("setup:wars")
    people, bots = [("Ann", "human", "sleeper"), ("Bob", "human", "")], ["normal", "easy"]
    assert chairs(mouse) == people + [("", level, "") for level in bots]
    plan = mouse.scene.plan
    assert (plan.options["high_priests"], plan.map_file.stem) == ("on", "yuggoth-4b")
    assert not mouse.app._toast[0]


@pytest.mark.parametrize(
    ("last", "game", "names"),
    [
        ("Ann x Bob x Cy x", "fate", "Ann x Bob Cy"),
        ("Ann Bob", "cattan", "Ann Bob x"),
        ("A B C D E", "fate", "A B C D"),
    ],
)
def test_another_game_begins_with_the_same_people(open_window, last, game, names):
    mouse = open_window()
    seats = [
        SeatWish("", "easy") if n == "x" else SeatWish(n, faction="sleeper") for n in last.split()
    ]
    mouse.app.settings.tables["wars"] = LastTable(seats, {"high_priests": "on"})
    mouse.click(f"setup:{game}")
    assert [
        name if player == "human" else "x" for name, player, _ in chairs(mouse)
    ] == names.split()
    assert not mouse.app._toast[0]
    mouse.click("start")
    assert mouse.match.setup.game == game


def test_those_people_are_the_latest_tables(open_window):
    mouse = open_window()
    for game, name in [("fate", "Ann"), ("wars", "Bob"), ("fate", "Cy")]:
        mouse.click(f"setup:{game}")
        mouse.scene.plan.chairs[0].name.text = name
        mouse.click("start", "menu", "dialog:Leave the table")
    (mouse := open_window()).click("setup:cattan")
    assert chairs(mouse)[0][0] == "Cy"
    mouse.click("names:1", "dialog:Ann", "names:2", "dialog:Bob", "names:2", "dialog:Cy")
    assert [name for name, _, _ in chairs(mouse)] == ["Bob", "Ann", "Cy", ""]
    mouse.click("names:0", "dialog:Somebody new")
    mouse.type("Dee")
    assert chairs(mouse)[0][0] == "Dee"


@pytest.mark.parametrize("height", [640, 720])
@pytest.mark.parametrize("seats", [7, 8])
def test_a_full_table_keeps_its_buttons_large_enough(open_window, height, seats):
    mouse = open_window((1280, height))
    mouse.click("setup:wars", f"players:{seats}")
    regions = mouse.app.canvas.regions
    own = [r.rect.h for r in regions if str(r.name).startswith(("player:", "name:", "up:"))]
    assert len(own) >= 3 * seats and min(own) >= 32
    assert mouse.layout_faults() == []


def test_where_a_seat_has_room_for_one_line_its_player_is_picked_from_a_list(open_window):
    mouse = open_window((1280, 640))
    mouse.click("setup:wars", "players:8", "player:7")
    mouse.click("dialog:human")
    mouse.type("Ann")
    chair = mouse.scene.plan.chairs[7]
    assert (chair.player, chair.name.name) == ("human", "Ann")


def test_tab_goes_to_the_next_name_and_a_name_used_twice_is_pointed_out(open_window):
    (mouse := open_window()).click("setup:cattan", "name:0")
    mouse.type("Ann")
    mouse.send((pygame.KEYDOWN, {"key": pygame.K_TAB, "mod": 0}))
    mouse.type("An")
    assert "More than one" not in mouse.text
    mouse.type("N ")
    assert "More than one seat is called Ann." in mouse.text


def test_a_seat_that_is_taken_away_comes_back_with_its_name(open_window):
    (mouse := open_window()).click("setup:wars")
    name_people(mouse, "Cy", "Dee", first=2)
    mouse.click("faction-of:3", "faction:sleeper", "players:2", "faction-of:0", "faction:sleeper")
    mouse.click("players:4")
    assert chairs(mouse)[2:] == [("Cy", "human", ""), ("Dee", "human", "")]


@pytest.mark.parametrize(
    ("game", "options", "reset"),
    [
        (
            "cattan",
            {"rules": "classic", "rising_tide": "on", "steals": "on"},
            {"rising_tide", "steals"},
        ),
        ("wars", {"laboratory": "Atlantis", "high_priests": "on"}, {"laboratory"}),
        ("fate", {"gods": "yig", "wily": "on"}, {"gods"}),
    ],
)
def test_one_click_resets_just_the_options_that_no_longer_fit(open_window, game, options, reset):
    mouse = open_window((1280, 640))
    mouse.app.settings.tables[game] = LastTable([SeatWish()] * 3, options)
    mouse.click(f"setup:{game}")
    assert not mouse.layout_faults()
    mouse.click("reset")
    assert "reset" not in mouse.names
    mouse.click("start")
    assert {name for name in options if mouse.match.setup.options[name] != options[name]} == reset


@pytest.mark.parametrize("is_from_scores", [True, False])
def test_a_rematch_seats_those_who_were_there_at_the_end(open_window, is_from_scores):
    (mouse := open_window()).click("setup:wars")
    assert "rematch" not in mouse.names
    name_people(mouse, "Ann", "Bob")
    mouse.click("option:high_priests:on", "start", "menu", "dialog:Seats", "player:0:easy")
    name_people(mouse, "Cy", first=2)
    mouse.click("order:1:never", "done", "menu", "dialog:Stop and score")
    mouse.pause()
    mouse.click("dialog:We all agree")
    while not isinstance(mouse.scene, ScoringScene):
        mouse.wait(1)
    old = mouse.match.game.setup
    if not is_from_scores:
        mouse.click("menu", "setup:wars")
    mouse.hover("rematch")
    (tip,) = (region.tip for region in mouse.app.canvas.regions if region.name == "rematch")
    assert "keeps their faction" in tip
    mouse.click("rematch")
    new, seating = mouse.match.game.setup, mouse.match.seating
    assert (new.seats, new.options) == (old.seats, old.options) and new.seed != old.seed
    assert [seat.name for seat in new.seats] == ["Ann", "Bob", "Cy", ""]
    assert seating.players == ("easy", "human", "human", "normal")
    assert seating.orders[1] is Order.NEVER and mouse.match.outcome is None
    assert max(mouse.scene.table.seats.times) < 1


@pytest.mark.parametrize(
    "game, words",
    [
        ("wars", lambda faction: Wars.all_factions[faction].motto),
        ("fate", lambda god: unpack(cards_as_played()).gods[god].text),
    ],
)
def test_every_faction_has_a_figure_of_its_own_and_a_card_that_fits(open_window, game, words):
    (mouse := open_window((1280, 640))).click(f"setup:{game}")
    factions, presenter = mouse.scene.plan.rules.factions, mouse.scene.presenter
    pictures = {presenter.figure(faction, 0).picture for faction in factions}
    assert len(pictures) == len(factions) and all(map(art.exists, pictures))
    for faction, name in factions.items():
        mouse.hover(f"faction:{faction}")
        column = next(r.rect for r in mouse.app.canvas.regions if r.name == "scroll:options")
        card = [text for text, at in mouse.app.canvas.written if at.x > column.x]
        assert name in card and words(faction) in " ".join(card) and not mouse.layout_faults()
    mouse.hover("start")
    assert "off on" in mouse.text


def test_a_tile_says_who_has_it_and_a_taken_one_changes_hands(open_window):
    (mouse := open_window()).click("setup:wars")
    name_people(mouse, "Ann", "Bob")
    mouse.click("faction:sleeper", "faction:bubastis", "faction-of:0")
    assert "Ann plays" in mouse.text and "Ann" in texts_in(mouse, "faction:sleeper")
    mouse.click("faction:bubastis")
    assert "Bob" in texts_in(mouse, "faction:sleeper")
    assert {"Ann", "Bubastis"} <= set(texts_in(mouse, "faction-of:0"))
    mouse.click("faction:")
    assert texts_in(mouse, "faction:sleeper") == ["Sleeper"]
    assert "Random" in texts_in(mouse, "faction-of:1")
