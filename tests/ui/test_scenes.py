import multiprocessing
import shutil
import subprocess
import sys

import pygame
import pytest

from game import load_save
from game.catalog import GAMES, seats_for
from game.hosting.opening import new_game
from game.paths import MAPS
from game.storage.settings import load_settings
from game.ui.scenes.rulebook import chapters
from game.ui.toolkit import art
from game.wars.model.table import Table
from tools import soak_clicks

NAMES = ["Zoë Łęcka-Őry", "Ктулху Фхтагн", "<b>{0}%s</b>", "W" * 40]


def tour(mouse):
    """Visits every scene, and yields at each."""
    yield "title"
    for scene in ("settings", "maps", "rulebook"):
        mouse.click(scene)
        yield scene
        mouse.click("back")
    for game, rules in GAMES.items():
        mouse.click(f"setup:{game}", f"players:{rules.players[-1]}")
        for seat, name in enumerate(NAMES):
            mouse.click(f"name:{seat}")
            mouse.send((pygame.KEYDOWN, {"key": pygame.K_BACKSPACE, "mod": pygame.KMOD_CTRL}))
            mouse.type(name)  # in place of the one that set-up remembers
        yield f"{game} set-up"
        mouse.scroll_to("seed", "options")
        mouse.click("seed")
        mouse.type("4")
        mouse.click("start")
        host, topics = mouse.host, set()
        host.recorder, recorder = None, host.recorder  # saving each answer would be slow
        while question := host.question:
            stage = (question.topic, host.match.answers // 300)
            if mouse.scene.session.question and stage not in topics:
                topics.add(stage)
                mouse.app.draw()
                yield f"{game} {question.topic}"
            host.take(host.suggest("normal"))
        host.recorder = recorder
        recorder.sync()
        mouse.question()
        mouse.wait()
        yield f"{game} scoring"
        mouse.click("replay", "timeline")
        yield f"{game} replay"
        mouse.click("back", "view board", "menu")
        yield f"{game} menu"
        mouse.click("dialog:Leave the table", "load")
        yield "load"
        mouse.click("back")


@pytest.mark.parametrize("size", [(1280, 640), (1280, 720), (1920, 1080), (3840, 2160)])
def test_no_text_overlaps_and_no_control_is_off_screen(open_window, monkeypatch, size):
    monkeypatch.setattr(art, "placeholder", lambda name: pytest.fail(f"{name} has no drawing"))
    mouse, faults = open_window(size), []
    for scene in tour(mouse):
        faults += [f"{scene}: {fault}" for fault in mouse.layout_faults(NAMES)]
    assert not faults


def test_names_show_as_typed(open_window):
    mouse = open_window()
    mouse.click("setup:cattan")
    for seat, name in enumerate(NAMES):
        mouse.click(f"name:{seat}")
        mouse.type(name)
    mouse.click("start")
    assert all(name in mouse.text for name in NAMES[:3]) and "WWW…" in mouse.text


def test_quick_start_continue_and_the_load_screen(open_window, home):
    mouse = open_window()
    mouse.click("quick:wars")
    mouse.question()
    mouse.play("normal")
    prompt = mouse.question().prompt
    mouse.click("menu", "dialog:Leave the table", "continue")
    assert mouse.question().prompt == prompt
    (save,) = home.glob("saves/*")
    mouse.click("menu", "dialog:Leave the table", "load", "rename")
    mouse.type("Friday")
    mouse.click("dialog:Rename", "delete", "dialog:Cancel")
    assert "Friday" in mouse.text
    shutil.copy(save, home / "kept.eldritch")
    mouse.click("delete", "dialog:Delete")
    assert not save.exists()
    mouse.send((pygame.DROPFILE, {"file": str(home / "kept.eldritch")}))
    assert mouse.question().prompt == prompt


def test_a_forbidden_table_disables_start_and_says_why(open_window):
    mouse = open_window()
    mouse.click("setup:wars", "players:2", "faction:crawling-chaos", "faction:bubastis", "start")
    assert "Bubastis" in mouse.text.rpartition("Start")[2] and "start" in mouse.names


def test_settings_persist(open_window):
    open_window().click("settings", "playback:fast", "sounds:off")
    assert (load_settings()[0].animation, load_settings()[0].sounds) == ("fast", 0)


def test_the_rulebook_is_searched_and_marks_house_rulings(open_window):
    mouse = open_window()
    mouse.click("rulebook", "search")
    mouse.type("YUG-67")
    assert "YUG-67 (house ruling) There are three states" in mouse.text


def test_a_row_of_the_rulebooks_tables_names_its_columns():
    texts = [line.text for game in GAMES for chapter in chapters(game) for line in chapter.lines]
    assert "Shoggoth. Type: Monster. Count: 2. Cost: 2. Combat: 2." in texts
    assert not [text for text in texts if " | " in text]


def test_a_replay_keeps_secrets_and_plays_on_as_a_new_save(open_window, home):
    mouse = open_window()
    mouse.seat_people("fate", 2, 1, ["yig", "dagon"])
    for _ in range(12):
        mouse.question()
        mouse.play("normal")
    mouse.question()
    match = mouse.match
    mouse.click("menu", "dialog:Replay and rewind", "earlier")
    assert {card.face for cult in mouse.scene.moment.view.state.cults for card in cult.hand} <= {
        "?",
        "gate",
    }
    mouse.click("play-on")
    mouse.scene.table.save.flush()
    assert mouse.match.answers < match.answers and len(list(home.glob("saves/*.eldritch"))) == 2


def test_a_map_is_copied_edited_previewed_and_played(open_window, home):
    mouse = open_window()
    mouse.click("maps")
    mouse.send((pygame.DROPFILE, {"file": str(MAPS / "starter-cattan.tmx")}))
    (copy,) = home.glob("maps/*/*.tmx")
    assert all(
        (copy.parent / name).exists()
        for name in ("tiles/cattan.png", "eldritch-table.tiled-project")
    )
    good = copy.read_text()
    copy.write_text(good.replace('"cattan"', '"catan"'))
    mouse.wait(1)
    assert 'Did you mean "cattan"' in mouse.text
    copy.write_text(good)
    mouse.wait(1)
    mouse.click("play")
    assert mouse.match.game.board.file == "starter-cattan.tmx"


def test_an_unexpected_error_keeps_the_save_and_writes_a_report(open_window, home, monkeypatch):
    mouse = open_window()
    mouse.app.on_error = mouse.ways.recover
    mouse.seat_people("wars", 3, 1, ["great-cthulhu", "black-goat", "yellow-sign"])
    mouse.click("option:black-goat-next")
    with monkeypatch.context() as patch:
        patch.setattr(Table, "enter", lambda *_: 1 / 0)
        mouse.click(mouse.button("Summon Deep One"))
        mouse.wait()
        assert "Your game is saved" in mouse.text
        assert "ZeroDivisionError" in next(home.glob("reports/*.txt")).read_text()
        with pytest.raises(ZeroDivisionError):
            load_save(next(home.glob("reports/*.eldritch")))
    mouse.click("dialog:Reopen the game")
    assert mouse.question().topic == "action"


def test_a_hard_bot_thinks_in_another_process_and_chooses_as_it_would_here(open_window):
    here, there = (new_game("fate", seats_for(2, ["hard"]), 1) for _ in range(2))
    others, mouse = set(multiprocessing.active_children()), open_window().sit(there)
    while there.match.answers < 6:
        mouse.wait()
    while here.match.answers < there.match.answers:
        here.advance()
    assert here.match.history == there.match.history
    assert set(multiprocessing.active_children()) > others


def test_the_title_screen_opens_without_loading_the_games():
    program = """
import sys
from game.commands import play
from game.ui.navigation import Navigator
from game.ui.toolkit.app import App
app = App((1280, 720))
Navigator(app).title()
app.draw()
print(*sys.modules)
"""
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    loaded = set(ran.stdout.split())
    assert "game.ui.scenes.title" in loaded
    assert not loaded & {"game.catalog", "game.bots", *(f"game.{game}" for game in GAMES)}
    assert not loaded & {f"game.ui.toolkit.{name}" for name in ("cards", "sculpture", "studio")}


def test_advice_is_shown_at_set_up_and_at_the_table_and_refuses_nothing(open_window, monkeypatch):
    monkeypatch.setattr(GAMES["fate"], "advice", lambda *_: "Better not.")
    mouse = open_window()
    mouse.click("setup:fate")
    assert "Better not." in mouse.text
    mouse.click("start")
    assert mouse.scene.table.game == "fate" and mouse.app._toast[0] == "Better not."


def test_random_input_finds_no_crash_and_no_dead_end():
    assert len(soak_clicks.monkey(seed=1, events=1200)) > 2


@pytest.mark.parametrize("size", [(1280, 640), (1280, 720)])
def test_the_elder_gods_to_shuffle_are_picked_by_name(open_window, size):
    mouse, names = open_window(size), GAMES["fate"].factions
    mouse.click("setup:fate", "players:1")
    mouse.scroll_to("option:gods", "options")
    mouse.click("option:gods")
    mouse.click("dialog:All in", "dialog:Yig: in", "dialog:All in", "dialog:All out")
    assert all(f"dialog:{name}: out" in mouse.names for name in names.values())
    mouse.click("dialog:Yig: out", "dialog:Dagon: out", "dialog:Cthulhu: out", "dialog:Yig: in")
    assert not mouse.layout_faults()
    mouse.click("dialog:Close")
    assert "2 of 12" in mouse.text and not mouse.layout_faults()
    mouse.click("start")
    assert set(mouse.match.setup.options["gods"].split(",")) == {"cthulhu", "dagon"}
