"""The recap of what changed since a person's last turn, and the log's folds, by the mouse."""

import json

import pygame
import pytest
from pygame import FRect

from game import load_save
from game.catalog import GAMES
from game.core.events import TurnBegan
from game.core.history import Answer
from game.core.seating import SeatWish
from game.fate.targets import Figure, Pieces
from game.hosting.opening import new_game
from game.storage.recorder import write_save
from game.ui.table.changes import How, chronicler_of
from game.ui.table.names import Fold, LogLine, RecapItem
from game.ui.table.recap import TURN_SECONDS
from game.ui.table.stretch import Stretch, before_turn, headings_back
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.wars.armies.pieces import Army
from game.wars.model.moves import Chip, Spot
from tests.storage.test_format_1 import files, unpack


def table(game, names=("Ann", "", "", ""), seed=2):
    seats = [SeatWish(name, "human" if name else "normal") for name in names]
    return new_game(game, seats, seed)


def changes_for(host):
    """Since seat 0's last turn, if its next has just begun."""
    reports, chronicler = host.ports[None].events(), chronicler_of(host.match.setup.game)
    start = next(headings_back(reports, len(reports)), None)
    if start is None or reports[start].event != TurnBegan(0) or host.question.seat != 0:
        return []
    if any(isinstance(entry, Answer) for entry in host.match.last_step()):
        return []
    return chronicler.changes(before_turn(reports, start, chronicler.was_played))


def play_until(host, wanted=lambda changes: len(changes) > 2):
    host.take(host.suggest("normal"))
    while not (host.match.game.state.turns > 8 and wanted(changes_for(host))):
        host.take(host.suggest("normal"))
    return host


def after_a_loss(game):
    """Seat 0's turn has returned, and a bot has cost it a piece."""

    def has_loss(changes):
        losses = [c for c in changes if (c.how, c.owner) == (How.LOST, 0) and c.seat > 0]
        marked = filter(chronicler_of(game).is_tagged, changes)
        return losses and any(change.owner != 0 for change in marked)

    for seed in range(2, 30):
        host = table(game, seed=seed)
        while host.question:
            if has_loss(changes_for(host)):
                return host
            host.take(host.suggest("normal"))
    raise AssertionError("no game has such a loss")


def board_of(mouse):
    area = Zones.of(mouse.app.canvas.area, False).board
    return mouse.app.window.get_surface().subsurface(area).copy()


def turn_wheel(mouse, clicks):
    rect = next(r.rect for r in mouse.app.canvas.regions if r.name == "scroll:log")
    mouse.app.canvas.pointer = rect.center
    mouse.send((pygame.MOUSEWHEEL, {"y": clicks}))


def open_log(mouse):
    if "close-recap" in mouse.names:
        mouse.click("close-recap")
    mouse.click("long-log")
    mouse.wait()
    return mouse.scene.log


def log_names(mouse):
    return [
        (r.name, r.rect) for r in mouse.app.canvas.regions if isinstance(r.name, Fold | LogLine)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_own_losses_come_first_and_no_mark_hides_a_piece_or_takes_a_click(open_window, game):
    host = after_a_loss(game)
    mouse = open_window().sit(host)
    recap, ui = mouse.scene.recap, mouse.app.canvas
    lost = next(c for c in changes_for(host) if c.how is How.LOST and c.owner == 0)
    first, last = recap.marks[0], recap.marks[-1]
    assert first.tag.is_own and first.tag.place == lost.place
    assert not last.tag.is_own and first.box[3] > last.box[3]
    assert len(recap.marks) == len(recap.net.tags) and not mouse.layout_faults()
    assert "lost" in mouse.text.partition("Since your last turn")[2].split()[:6]
    mouse.hover(RecapItem(0))
    assert lost.place in mouse.scene.stage.marked
    mouse.hover("close-recap")
    marks, marked, regions = recap.marks, board_of(mouse), mouse.names
    mouse.click("close-recap")
    bare = board_of(mouse)
    assert pygame.image.tobytes(marked, "RGB") != pygame.image.tobytes(bare, "RGB")
    count = regions.index("menu")  # all that comes before the prompt's tools
    assert regions[:count] == mouse.names[:count]
    pieces = [
        r.rect.inflate(-14, -14)
        for r in ui.regions[:count]
        if isinstance(r.name, Chip | Army | Pieces | Figure)
    ]
    assert game == "cattan" or pieces
    assert all(FRect(mark.box).collidelist(pieces) < 0 for mark in marks if mark.box)


@pytest.mark.parametrize("game", GAMES)
def test_it_gives_way_to_the_first_move_and_plays_again_turn_by_turn(open_window, game):
    def has_tags(changes):
        return len(changes) > 2 and any(map(chronicler_of(game).is_tagged, changes))

    mouse = open_window().sit(play_until(table(game), has_tags))
    recap = mouse.scene.recap
    net = recap.page
    assert net.tags and mouse.question()
    if game == "wars":  # where one answer may be the whole turn
        mouse.click(mouse.button("Move"))
    else:
        mouse.play("normal")
    assert mouse.question().seat == 0 and not recap.marks and "Since your" not in mouse.text
    mouse.click("recap")
    played = []
    while recap.page != net:
        assert f"Turn {len(played) + 1} of" in mouse.text
        played.append(recap.page)
        mouse.wait(TURN_SECONDS - 0.1)
        assert recap.page is played[-1]
        mouse.wait(0.2)
    order = [next(item.name for item in page.items if item.name) for page in played]
    assert order == [item.name for item in net.items if item.name] and len(order) == 3
    assert recap.marks and not mouse.app.canvas.motion.busy


def test_it_stays_through_a_hand_over_and_is_the_same_after_undo_and_reopening(open_window, home):
    mouse = open_window().sit(play_until(table("fate", ("Ann", "Bo", "Cy"))))
    recap = mouse.scene.recap
    net = recap.net
    assert "Pass to Ann" in mouse.text and recap.marks
    mouse.question()
    assert "Pass to Ann" not in mouse.text and recap.page == net
    mouse.sit(play_until(table("wars", ("Ann", "Bo", ""))))
    net = mouse.scene.recap.net
    mouse.play("normal")
    write_save(mouse.match, path := home / "evening.eldritch")
    mouse.pause()
    mouse.click("undo")
    assert mouse.scene.recap.net == net and "recap" in mouse.names and not mouse.scene.recap.marks
    assert mouse.sit(load_save(path)).scene.recap.page == net


def test_a_move_across_the_edge_leaves_on_one_side_and_arrives_on_the_other(open_window):
    def crosses(changes):
        areas, width = host.match.game.areas, host.match.game.board.size[0]
        ways = [(areas[c.origin.place], areas[c.place.place]) for c in changes if c.origin]
        return any(abs(a.gate[0] - b.gate[0]) > 0.7 * width for a, b in ways)

    host = table("wars", seed=1)
    mouse = open_window().sit(play_until(host, crosses))
    marks, camera = mouse.scene.recap.marks, mouse.scene.presenter.camera
    out, back = next(m.arrows for m in marks if (len(m.tag.origins), len(m.arrows)) == (1, 2))
    width = camera.size[0] * camera.factor
    assert abs(out.tip[0] - back.start[0]) == pytest.approx(width, abs=0.1)
    assert out.tip[1] == pytest.approx(back.start[1], abs=0.1)
    assert abs(out.tip[0] - out.start[0]) + abs(back.tip[0] - back.start[0]) < width / 2


def test_a_move_from_off_the_map_never_goes_round_by_the_edge(open_window):
    def is_far(changes):
        game = host.match.game
        goals = [c.place.place for c in changes if c.origin and c.origin.place in game.hosts]
        width = game.board.size[0]
        return any(p in game.on_board and game.areas[p].gate[0] > 0.7 * width for p in goals)

    seats = [SeatWish("Ann", "human"), SeatWish("", "normal", "bubastis"), SeatWish("", "normal")]
    host = new_game("wars", seats, 1)
    while not is_far(changes_for(host)):
        host.take(host.suggest("normal"))
    moon = {*map(Spot, host.match.game.hosts)}
    marks = [m for m in open_window().sit(host).scene.recap.marks if set(m.tag.origins) == moon]
    assert marks and all(len(mark.arrows) == 1 for mark in marks)


@pytest.mark.parametrize("game", GAMES)
def test_an_older_saves_turns_have_no_marks_and_stay_unfolded(open_window, home, game):
    host = load_save(unpack(f"{game}-unfinished", home))
    host.reseat(["human", *["normal"] * (len(host.players) - 1)])
    mouse = open_window()
    mouse.app.settings.bot_speed = "step"
    mouse.sit(host)
    log = open_log(mouse)
    stored = json.loads(files()[f"{game}-unfinished.json"])["logs"][0]
    assert not log.chronicler.changes(Stretch(log.reports, 0, len(stored) // 2))
    for _ in range(4):
        turn_wheel(mouse, 10**4)
    assert stored[0].split()[0] in mouse.text
    assert not any(isinstance(name, Fold) for name in mouse.names)


@pytest.mark.parametrize("game", GAMES)
def test_a_fold_opens_in_place_closes_again_and_keeps_what_hit_a_person(open_window, game):
    mouse = open_window((1280, 1400)).sit(after_a_loss(game))
    log = open_log(mouse)
    reports, before = log.reports, log_names(mouse)
    folds = [name for name, rect in before if isinstance(name, Fold) and rect.h >= 32]
    shown = {name.index for name, _ in before if isinstance(name, LogLine)}
    later = range(folds[0].index, len(reports))
    hits = {i for i in later if reports[i].text and 0 in reports[i].event.hits}
    assert any(reports[i].event.seat != 0 for i in hits) and hits <= shown
    assert all(reports[fold.index].event.seat != 0 for fold in folds)
    fold, top = folds[0], dict(before)[folds[0]].top
    mouse.click(fold)
    unfolded = {name.index for name, _ in log_names(mouse) if isinstance(name, LogLine)}
    assert min(i for i in later[1:] if reports[i].text) in unfolded and unfolded - shown
    assert dict(log_names(mouse))[fold].top == pytest.approx(top, abs=0.1)
    mouse.click(fold)
    assert [name for name, _ in log_names(mouse)] == [name for name, _ in before]


def test_a_turn_is_folded_by_who_played_it_then(open_window):
    host = play_until(table("cattan"))
    changed, turns = len(host.ports[None].events()), host.match.game.state.turns
    host.reseat(["human", "human", "normal", "normal"])
    while host.match.game.state.turns < turns + 12:
        host.take(host.suggest("normal"))
    host.reseat(["human", "normal", "human", "normal"])
    mouse = open_window().sit(host)
    log, folded = open_log(mouse), {}
    for _ in range(20):
        folded |= {n.index: log.reports[n.index].event.seat for n in mouse.names if type(n) is Fold}
        turn_wheel(mouse, 5)
    assert {seat for index, seat in folded.items() if index < changed} == {1, 2, 3}
    assert {seat for index, seat in folded.items() if index > changed} == {2, 3}


def test_a_peek_shows_secret_lines_and_leaves_scroll_and_folds_alone(open_window):
    mouse = open_window().sit(play_until(table("fate", ("Ann", "Bo", "", ""))))
    log = open_log(mouse)
    mouse.click(fold := [name for name in mouse.names if isinstance(name, Fold)][-1])
    turn_wheel(mouse, 6)
    own = mouse.host.ports[1].events()
    secret = [n.index for n, _ in log_names(mouse) if own[n.index] != log.reports[n.index]]
    before, text = log_names(mouse), mouse.text
    mouse.peek(1)
    assert secret and own[secret[0]].text.split()[-1] in mouse.text.split()
    assert log_names(mouse)[0] == before[0] and log.unfolded == {fold.index}
    mouse.send((pygame.MOUSEBUTTONUP, {"pos": (640, 80), "button": 1}))
    mouse.wait()
    assert log_names(mouse) == before and own[secret[0]].text.split()[-1] not in text.split()


@pytest.mark.parametrize("game", GAMES)
def test_long_and_odd_names_break_no_layout_at_the_table_or_in_load(open_window, game):
    names = ["W" * 100, "W" * 99 + "x", '{0} 100% "红色"', ""]
    mouse = open_window((1280, 640)).sit(play_until(table(game, names)))
    short = ["WWW", "{0}"]
    assert not mouse.layout_faults(short)
    mouse.hover("seat:2")
    view = mouse.scene.session.view
    assert f"{names[2]} {view.faction_name(2)}" in mouse.text
    mouse.hover("menu")
    open_log(mouse)
    assert not mouse.layout_faults(short)
    mouse.scene.table.save.flush()
    mouse.ways.load()
    mouse.wait()
    assert names[2] in mouse.text and not mouse.layout_faults(short)


def test_after_undo_the_log_is_as_it_was(open_window):
    mouse = open_window().sit(play_until(table("wars", ("Ann", "Bo", ""))))
    open_log(mouse)
    before = log_names(mouse)
    mouse.choose(mouse.question().option("pass"))
    assert log_names(mouse) != before
    mouse.pause()
    mouse.click("undo")
    assert log_names(mouse) == before


def test_the_recap_follows_a_change_of_name(open_window):
    mouse = open_window().sit(play_until(table("cattan", ("Ann", "Bo", ""))))
    assert "Bo" in [item.name for item in mouse.scene.recap.net.items]
    mouse.scene.table.seats.reseat(mouse.host.players, ["Ann", "Cy", ""])
    mouse.wait()
    names = [item.name for item in mouse.scene.recap.net.items]
    assert "Cy" in names and "Bo" not in names


@pytest.mark.parametrize("game", GAMES)
def test_a_tile_shows_the_faction_after_a_typed_name(open_window, game):
    mouse = open_window().sit(play_until(table(game)))
    tile = next(r.rect for r in mouse.app.canvas.regions if r.name == "seat:0")
    words = [text for text, rect in mouse.app.canvas.written if tile.contains(rect)]
    assert words[:2] == ["Ann", mouse.scene.session.view.faction_name(0)]


def test_a_new_road_or_village_is_ringed_and_has_no_tag_that_would_pass_for_a_piece(open_window):
    def has_both(changes):
        return {How.NEW, How.MOVED} <= {change.how for change in changes}

    host = play_until(table("cattan"), has_both)
    built = {change.place for change in changes_for(host) if change.how is How.NEW}
    lost = {change.place for change in changes_for(host) if change.how is How.LOST}
    marks = open_window().sit(host).scene.recap.marks
    assert {mark.tag.place for mark in marks if mark.box is None} == built
    assert {mark.tag.place for mark in marks if mark.box} > lost
    # Cthulhu is drawn in ink, since white would vanish on the white seat's tag.
    assert {tint for mark in marks if mark.arrows for _, tint in mark.tag.icons} == {theme.INK}
