"""Banners, advice, arrows and sheets: what they show, and what they must leave in sight."""

import pygame
import pytest

from game.catalog import GAMES
from game.core.events import Announced, Report
from game.ui.navigation import Navigator
from game.ui.scenes.title import COVERS
from game.ui.table.names import LogLine
from game.ui.table.pointer import aim
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.app import App
from game.ui.wars.cards.sheets import sheet_of
from game.wars.factions.tcho_tcho import TCHO_TCHO
from game.wars.model.moves import Topic


def test_the_window_may_open_under_the_pointer(open_window):
    mouse = open_window()
    mouse.close()
    mouse.app = App((1280, 720))
    Navigator(mouse.app).title()
    mouse.send((pygame.MOUSEMOTION, {"pos": (200, 555), "rel": (0, 0)}))
    assert mouse.app.canvas.pointer == (200, 555)


@pytest.mark.parametrize("start", ["quick:wars", "quick:cattan", "quick:fate", "learn:wars"])
def test_banners_leave_the_board_in_sight(open_window, start):
    mouse = open_window()
    mouse.click(start)
    mouse.scene.banners.add([Report(Announced(), "The stars are right. " * 3)] * 2, mouse.time)
    mouse.app.draw()
    ui = mouse.app.canvas
    banners = [region.rect for region in ui.regions if region.name == "banner"]
    assert banners and Zones.of(ui.area, False).board.collidelist(banners) == -1


def test_advice_leaves_the_doom_track_in_sight(open_window):
    mouse = open_window()
    mouse.seat_people("wars", 4, 1, people=1)
    mouse.question()
    mouse.click("hint")
    mouse.wait()
    mouse.send((pygame.MOUSEMOTION, {"pos": (1275, 30), "rel": (0, 0)}))
    mouse.wait()
    assert mouse.advice[2].text[:12] in mouse.text and "Next Ritual" in mouse.text


def test_a_lesson_points_at_the_piece_and_then_at_its_goal(open_window):
    mouse = open_window()
    mouse.click("learn:wars", "lesson-next", "lesson-next")
    ui = mouse.app.canvas
    piece, goal = mouse.scene.wanted.move.at
    for key in (piece, goal):
        x, y = aim(ui, key)
        arrow = [ui.surface.get_at((int(x) + dx, int(y) + 22)) for dx in range(-8, 9)]
        assert all(pixel == pygame.Color(theme.GOOD) for pixel in arrow)
        mouse.click(key)


def test_a_sheet_lists_a_tribes_books_only_to_those_who_know_the_tribe(open_window):
    mouse = open_window()
    mouse.seat_people("wars", 4, 1, ["tcho-tcho"])
    while mouse.question().topic is not Topic.ACTION:
        mouse.play("normal")
    host = mouse.host
    seat = next(s for s in range(4) if mouse.scene.session.view.faction_id(s) == "tcho-tcho")
    own = host.view(seat)
    tribes = {tribe: [book.name for book in books] for tribe, books in TCHO_TCHO.secrets.items()}
    tribal = [book for books in tribes.values() for book in books]
    for view, known in ((own, tribes[own[seat].secret]), (host.view((seat + 1) % 4), ())):
        listed = {card.side.title for card in sheet_of(view, seat).untaken}
        assert listed.intersection(tribal) == set(known)


def test_pointing_at_a_line_of_the_log_marks_its_place_at_once(open_window):
    mouse = open_window()
    mouse.seat_people("wars", 4, 1, people=1)
    while mouse.match.answers < 30:
        mouse.question()
        mouse.play("normal")
    mouse.question()
    mouse.wait(9)
    mouse.scene.recap.close()
    mouse.app.draw()
    mouse.click("long-log")
    mouse.app.canvas.scrolls["log"] = 400  # past the phases, to the last Actions
    mouse.app.draw()
    log = mouse.scene.log.reports
    line = next(n for n in mouse.names[::-1] if isinstance(n, LogLine) and log[n.index].event.at)
    mouse.hover(line)
    while mouse.app.dirty:
        mouse.wait(0)
    shown = pygame.image.tobytes(mouse.app.window.get_surface(), "RGB")
    mouse.app.draw()
    is_settled = shown == pygame.image.tobytes(mouse.app.window.get_surface(), "RGB")
    assert set(log[line.index].event.at) <= mouse.scene.stage.marked and is_settled


def test_the_covers_agree_with_the_rules():
    assert {game: (cover.title, cover.players) for game, cover in COVERS.items()} == {
        game: (rules.title, (rules.players[0], rules.players[-1])) for game, rules in GAMES.items()
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_log_shows_the_reports_that_have_text_and_no_others(open_window, game):
    mouse = open_window()
    mouse.seat_people(game, 3, 1, people=1)
    while mouse.match.answers < 40:
        mouse.question()
        mouse.play("normal")
    mouse.question()
    reports = mouse.scene.session.reports
    worded = [report for report in reports if report.text]
    mouse.scene.recap.close()
    mouse.app.draw()
    mouse.click("long-log")
    shown = [reports[name.index] for name in mouse.names if isinstance(name, LogLine)]
    assert shown and all(report.text for report in shown) and worded != reports
    assert all(report.text.split()[-1] in mouse.text for report in [*shown[1:], worded[-1]])
