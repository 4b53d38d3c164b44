"""Picking a board by its picture, and placing the tokens on it."""

import gc
import threading
import time
import weakref

import pygame
import pytest

from game import catalog
from game.core.seating import SeatWish
from game.maps import report_on
from game.paths import MAPS
from game.storage import maps
from game.storage.settings import LastTable, load_settings
from game.ui.scenes import setup_shelf
from game.ui.scenes.setup import SetupScene
from game.ui.toolkit import art, studio
from game.wars.model.moves import Spot

SIZES = [(1280, 640), (1280, 720), (1920, 1080)]
TOKENS = ("laboratory", "slime", "no_slime")


def own_map(name, *changes):
    text = (MAPS / "starter-wars.tmx").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = maps.folder() / f"{name}.tmx"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def choose(mouse, board):
    path = MAPS / f"{board}.tmx" if isinstance(board, str) else board
    mouse.click("board")
    mouse.scroll_to(path, "boards")
    mouse.pause()
    mouse.click(path)
    mouse.pause()


def set_up(mouse, board):
    mouse.click("setup:wars")
    choose(mouse, board)
    return mouse.scene.plan


def spot(mouse, name):
    return Spot([area.name for area in mouse.scene.tokens.areas].index(name))


def place(mouse, **areas):
    mouse.click("tokens")
    mouse.pause()
    for token, area in areas.items():
        mouse.click(f"token:{token}", spot(mouse, area))
    mouse.click("done")
    mouse.pause()


def lying(plan):
    return [plan.options[token] for token in TOKENS]


def drag(mouse, source, onto):
    mouse.press(source)
    mouse.hover(onto)
    mouse.send((pygame.MOUSEBUTTONUP, {"pos": mouse.find(onto), "button": 1}))


def click_again(mouse, pixel):
    mouse.time += 0.1
    at = {"pos": pixel, "button": 1}
    mouse.send((pygame.MOUSEBUTTONDOWN, at), (pygame.MOUSEBUTTONUP, at))


def rect_of(mouse, name):
    return next(region.rect for region in mouse.app.canvas.regions if region.name == name)


def texts_in(mouse, name):
    return [text for text, at in mouse.app.canvas.written if rect_of(mouse, name).contains(at)]


def pixels(mouse, name):
    rect = rect_of(mouse, name)
    part = mouse.app.window.get_surface().subsurface(mouse.app.canvas.pixels(rect))
    return pygame.image.tobytes(part, "RGB")


# The gallery


@pytest.mark.parametrize("opener", ["board", "map"])
@pytest.mark.parametrize(
    ("game", "default", "other"),
    [
        ("wars", "yuggoth-4a", "dreamlands"),
        ("cattan", "cattan-random", "cattan-crescent"),
        ("fate", "altar", "starter-fate"),
    ],
)
def test_a_game_is_played_on_the_board_that_is_clicked(open_window, opener, game, default, other):
    (mouse := open_window()).click(f"setup:{game}", opener)
    default, other = MAPS / f"{default}.tmx", MAPS / f"{other}.tmx"
    mouse.scroll_to(other, "boards")
    assert "On the table" in texts_in(mouse, default)
    assert "On the table" not in texts_in(mouse, other)
    assert {default, other} <= set(mouse.scene.thumbnails.pictures)
    assert {report_on(n).game for n in mouse.names if n in maps.map_files()} == {game}
    mouse.pause()
    mouse.click(other, "start")
    assert mouse.match.game.board.file == other.name


def test_a_card_gives_the_title_players_note_and_whose_it_is(open_window):
    note = '<property name="note" value="Wet."/><property name="title"'
    path = own_map("isles/mine", ('<property name="title"', note), ('"2-3"', '"2-4"'))
    (mouse := open_window((1920, 1080))).click("setup:wars", "board")
    words = ["Starter world", "2 to 4 players", "Your map isles/mine.tmx", "Wet."]
    assert texts_in(mouse, path) == words


@pytest.mark.parametrize(
    ("board", "words", "seats"),
    [("yuggoth-6", "6 players: adds 2 seats", 6), ("yuggoth-3", "takes away 1 seat", 3)],
)
def test_a_board_for_another_number_says_so_and_brings_that_number(
    open_window, board, words, seats
):
    (mouse := open_window((1920, 1080))).click("setup:wars", "board")
    mouse.scroll_to(path := MAPS / f"{board}.tmx", "boards")
    mouse.send((pygame.MOUSEWHEEL, {"y": -3}))
    assert words in " ".join(texts_in(mouse, path))
    mouse.click(path, "start")
    assert (len(mouse.match.setup.seats), mouse.match.game.board.file) == (seats, path.name)


def test_the_last_of_many_maps_is_reached_and_few_pictures_are_held(open_window):
    paths = [own_map(f"m{n:02}", ('"2-3"', '"4"')) for n in range(60)]
    (mouse := open_window()).click("setup:wars", "board")
    while paths[-1] not in mouse.names:
        mouse.app.canvas.pointer = mouse.app.canvas.area.center
        mouse.send((pygame.MOUSEWHEEL, {"y": -6}))
        assert len(mouse.scene.thumbnails.pictures) <= 32
    mouse.scroll_to(paths[-1], "boards")
    pictures = list(map(weakref.ref, mouse.scene.thumbnails.pictures.values()))
    mouse.click(paths[-1])
    assert mouse.scene.plan.map_file == paths[-1]
    gc.collect()
    assert pictures and not any(picture() for picture in pictures)


@pytest.mark.parametrize("slow", ["report_on", "_paint"])
def test_frames_go_on_while_a_map_is_read_or_painted(open_window, monkeypatch, slow):
    (mouse := open_window()).click("setup:wars")
    go, work = threading.Event(), getattr(setup_shelf, slow)
    monkeypatch.setattr(setup_shelf, slow, lambda *given: go.wait(20) and work(*given))
    mouse.app.canvas.is_live = True
    try:
        mouse.click("board")
        for _ in range(5):
            mouse.wait()
        assert "Choose a board" in mouse.text and not mouse.scene.thumbnails.pictures
        assert mouse.app.canvas.motion.busy
    finally:
        go.set()
    while mouse.app.canvas.motion.busy:
        time.sleep(0.01)
        mouse.wait()
    assert MAPS / "yuggoth-4b.tmx" in mouse.scene.thumbnails.pictures and studio.is_free()


def test_another_number_of_seats_does_not_wait_for_its_boards_picture(open_window):
    (mouse := open_window()).click("setup:wars")
    go = threading.Event()
    blocked = studio.order(lambda: go.wait(20))
    mouse.app.canvas.is_live = True
    mouse.click("players:5")
    was_blocked, faint = not blocked.done(), pixels(mouse, "board")
    go.set()
    assert was_blocked and "Yuggoth for 5" in mouse.text
    while mouse.app.canvas.motion.busy:
        time.sleep(0.01)
        mouse.wait()
    assert sum(pixels(mouse, "board")) > sum(faint)


def test_a_map_with_problems_is_named_and_is_offered_once_mended(open_window):
    path = own_map("bad", ('"2-3"', '"many"'))
    (mouse := open_window((1920, 1080))).click("setup:wars", "board")
    assert path not in mouse.names and "problems: bad.tmx. Maps says" in mouse.text
    mouse.click("maps")
    assert "many" in mouse.text
    own_map("bad", ('"2-3"', '"4"'))
    mouse.click("back")
    assert path in mouse.names and "problems" not in mouse.text


def test_a_double_click_neither_picks_a_board_nor_a_faction(open_window):
    own_map("mine", ('"2-3"', '"4"'))  # so that the first row is full
    (mouse := open_window()).click("setup:wars")
    plan, pixel = mouse.scene.plan, mouse.find("board")
    mouse.click("board")
    assert next(mouse.app.canvas.under(pixel)).name in maps.map_files()
    click_again(mouse, pixel)
    assert "Choose a board" in mouse.text
    pixel = mouse.find(MAPS / "yuggoth-4b.tmx")
    mouse.click(MAPS / "yuggoth-4b.tmx")
    click_again(mouse, pixel)
    assert isinstance(mouse.scene, SetupScene) and not plan.chairs[0].faction
    mouse.pause()
    click_again(mouse, pixel)
    assert plan.chairs[0].faction


def test_set_up_does_not_read_a_users_map_for_each_frame(open_window, monkeypatch):
    set_up(mouse := open_window(), path := own_map("mine", ('"2-3"', '"4"')))
    with monkeypatch.context() as patch:
        patch.setattr(catalog, "load_board", lambda path: pytest.fail("read again"))
        for name in ("start", "map", "faction:sleeper", "start"):
            mouse.hover(name)
    path.write_text("<map")
    mouse.hover("map")
    mouse.click("start")
    assert isinstance(mouse.scene, SetupScene) and "mine.tmx:" in mouse.text


# Seats


def boards_for(mouse, *counts):
    found = []
    for players in counts:
        mouse.click(f"players:{players}")
        found.append(mouse.scene.plan.map_file.stem)
    return found


def test_earth_is_kept_while_any_earth_fits(open_window):
    set_up(mouse := open_window(), "earth-4b")
    assert boards_for(mouse, 5, 2, 4, 6) == ["earth-5", "earth-3", "earth-4b", "earth-6"]
    assert not mouse.app._toast[0]
    assert boards_for(mouse, 7) == ["yuggoth-7"]
    assert "does not seat 7, so the board is now Yuggoth for 7" in mouse.app._toast[0]
    assert boards_for(mouse, 5) == ["earth-5"]
    mouse.click("start")
    mouse.close()
    assert load_settings()[0].tables["wars"].map == "earth-5"
    (mouse := open_window()).click("setup:wars")
    assert boards_for(mouse, 4, 3) == ["earth-4a", "earth-3"]


def test_a_family_is_one_folders_maps_that_differ_after_the_last_hyphen(open_window):
    small, _ = own_map("a/my-world-small"), own_map("a/my-world-vast", ('"2-3"', '"4"'))
    own_map("a/my-other-5", ('"2-3"', '"5"'))
    own_map("b/my-world-5", ('"2-3"', '"5"'))
    set_up(mouse := open_window(), small)
    assert boards_for(mouse, 4, 5, 2) == ["my-world-vast", "yuggoth-5", "my-world-small"]


def test_of_a_family_the_games_own_default_comes_first(open_window):
    (mouse := open_window()).click("setup:cattan")
    choose(mouse, "cattan-large")
    assert boards_for(mouse, 6, 4) == ["cattan-large", "cattan-random"]


# Tokens


def test_tokens_placed_on_earth_are_there_in_the_game(open_window):
    set_up(mouse := open_window(), "earth-4a")
    mouse.click("player:1:human")
    bare = pixels(mouse, "board")
    areas = {"laboratory": "Arabia", "slime": "Indian Ocean", "no_slime": "Australia"}
    place(mouse, **areas)
    assert pixels(mouse, "board") != bare and "Slime token: Indian Ocean" in mouse.text
    mouse.click("start")
    assert {token: mouse.match.setup.options[token] for token in TOKENS} == areas
    assert mouse.match.seating.players[:2] == ("human", "human")


def test_a_token_is_moved_and_taken_off_by_clicks_or_by_dragging(open_window):
    plan = set_up(mouse := open_window(), "dreamlands")
    mouse.click("tokens")
    ulthar, sea = spot(mouse, "Ulthar"), spot(mouse, "Twilight Sea")
    mouse.click(ulthar, "token:slime", ulthar)
    assert lying(plan) == ["Ulthar", "Ulthar", ""]
    mouse.click("placed:laboratory", sea, "take-off:slime")
    assert lying(plan) == ["Twilight Sea", "", ""]
    drag(mouse, "token:no_slime", "placed:laboratory")
    drag(mouse, "placed:laboratory", ulthar)
    assert lying(plan) == ["Ulthar", "", "Twilight Sea"]
    drag(mouse, "placed:no_slime", "token:slime")
    assert lying(plan) == ["Ulthar", "", ""]


def test_the_area_under_the_pointer_lights_and_the_rules_speak_at_once(open_window):
    set_up(mouse := open_window(), "dreamlands")
    mouse.click("tokens")
    start = next(area.name for area in mouse.scene.tokens.areas if area.starts)
    advice, pair = "advises against the Laboratory token in a start area", "go together"
    dark = pixels(mouse, spot(mouse, start))
    mouse.hover(spot(mouse, start))
    assert pixels(mouse, spot(mouse, start)) != dark and advice in mouse.text
    mouse.hover("done")
    assert advice not in mouse.text
    mouse.click(spot(mouse, start), "token:slime", spot(mouse, "Ulthar"))
    assert advice in mouse.text and pair in mouse.text
    mouse.click("token:no_slime", spot(mouse, "Ulthar"))
    assert pair in mouse.text
    mouse.click(spot(mouse, "Twilight Sea"))
    assert advice in mouse.text and pair not in mouse.text


def test_a_token_that_the_board_cannot_take_says_so_and_stays_off(open_window):
    (mouse := open_window()).click("setup:wars")
    plan = mouse.scene.plan
    mouse.click("tokens")
    for token in TOKENS:
        words = " ".join(texts_in(mouse, f"token:{token}"))
        assert ("takes no Slime tokens" in words) == (token != "laboratory")
    drag(mouse, "token:no_slime", spot(mouse, "Oxygen Sea"))
    mouse.click("token:slime", spot(mouse, "Polar Sea"))
    assert lying(plan) == ["Polar Sea", "", ""]


@pytest.mark.parametrize(
    ("areas", "left", "words"),
    [
        (("Arabia", "Indian Ocean", "Australia"), 3, ""),
        (("Arabia", "North America", "Australia"), 1, "no area called North America. The Slime"),
        (("North America", "Arabia", "Australia"), 2, "Taken off: the Laboratory token. "),
    ],
)
def test_another_size_keeps_the_tokens_that_have_their_areas(open_window, areas, left, words):
    plan = set_up(mouse := open_window(), "earth-4a")
    place(mouse, **dict(zip(TOKENS, areas)))
    mouse.click("players:5")
    assert sum(now == was for now, was in zip(lying(plan), areas)) == left
    assert words in mouse.app._toast[0] and bool(mouse.app._toast[0]) == bool(words)
    mouse.click("start")
    assert mouse.match.game.board.file == "earth-5.tmx"


def test_another_board_lifts_the_tokens_and_says_so(open_window):
    plan = set_up(mouse := open_window(), "dreamlands")
    place(mouse, laboratory="Ulthar")
    choose(mouse, "yuggoth-4b")
    assert lying(plan) == ["", "", ""] and "no area called Ulthar" in mouse.app._toast[0]


@pytest.mark.parametrize("last_map", ["dreamlands", "lost"])
def test_the_last_tables_tokens_do_not_block_another_board(open_window, last_map):
    mouse = open_window()
    mouse.app.settings.tables["wars"] = LastTable([SeatWish()] * 3, {"slime": "Ulthar"}, last_map)
    mouse.ways.set_up("wars", MAPS / "yuggoth-3.tmx" if last_map == "dreamlands" else None)
    mouse.wait()
    assert "Taken off: the Slime token" in mouse.app._toast[0]
    mouse.click("start")
    assert mouse.match.setup.options["slime"] == ""


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("board", ["yuggoth-4a", "earth-4a"])
def test_both_pages_fit_and_every_area_can_be_clicked(open_window, monkeypatch, size, board):
    monkeypatch.setattr(art, "placeholder", lambda name: pytest.fail(f"{name} has no drawing"))
    plan = set_up(mouse := open_window(size), board)
    mouse.click("map")
    assert not mouse.layout_faults()
    mouse.click("back", "tokens")
    mouse.pause()
    assert "bar:tray" not in mouse.names
    for index, area in enumerate(plan.board.areas):
        mouse.click(Spot(index))
        assert plan.options["laboratory"] == area.name and not mouse.layout_faults()
