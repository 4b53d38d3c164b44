"""What a person at a Cthulhu Wars table sees round the plays, and what those leave in sight."""

import math
from collections import Counter

import pygame

from game.core.events import Ended, Rolled
from game.core.moves import Verb
from game.ui.toolkit import theme
from game.wars.model import events
from tests.ui.watching import sit_through, watching
from tests.wars.scenario import (
    AMMONIA,
    BADLANDS,
    EMERALD,
    LAB,
    METHANE,
    NITROGEN,
    POLAR,
    POSTERN,
    TOXIN,
    XAX,
    table,
)


def written_during(mouse, is_wanted):
    """Each text and its place, in the frames of the beats that are wanted."""
    found = []

    def note():
        if is_wanted(mouse.scene.session.beat):
            found.extend(mouse.app.canvas.written)

    sit_through(mouse, 0.15, note)
    assert found
    return found


def ending_a_round(open_window, areas, **more):
    t = table(areas, GC={"power": 1}, CC={"power": 0}, BG={"power": 0}, **more)
    mouse = watching(open_window().sit(t.host))
    t.answer("GC", "Pass")
    return t, mouse


def test_gather_power_names_every_source(open_window):
    areas = {EMERALD: "GC: Gate, 6 Acolytes", METHANE: "Gate", POLAR: "CC: Acolyte"}
    _, mouse = ending_a_round(open_window, areas)
    said = {text for text, _ in written_during(mouse, lambda beat: beat.all(events.Gathered))}
    assert "+1 Abandoned Gates   +1 Green Pyramid" in said
    assert "+1 Abandoned Gates   +3 Minimum Power" in said


def test_nothing_tells_the_watchers_die_before_it_has_settled(open_window):
    areas = {POSTERN: "Watcher", METHANE: "GC: Gate, Acolyte"}
    t, mouse = ending_a_round(open_window, areas, marks={"Watcher": 12}, dice=[5])
    sit_through(mouse)
    t.answer("GC", "Crawling Chaos")
    written = written_during(mouse, lambda beat: beat.all(Rolled) and not beat.has_landed)
    said = {text for text, _ in written}
    assert "The Watcher weakens" in said and "decays to 7" in t.log
    assert not [text for text in said if "to 7" in text or "Combat 7" in text]


def test_a_price_is_shown_at_its_seat_and_covers_nothing_of_the_board(open_window):
    t = table({METHANE: "GC: Gate, Acolyte"})
    mouse = watching(open_window().sit(t.host))
    t.answer("GC", "Summon Shoggoth")
    places = [at for text, at in written_during(mouse, bool) if text == "−2"]
    assert places and mouse.scene.presenter.camera.rect.collidelist(places) < 0


def test_spellbooks_are_laid_out_only_once_the_deed_has_been_seen(open_window):
    mouse = watching(open_window().sit(table({METHANE: "CC: Gate, Acolyte"}, turn="CC").host))
    mouse.click(Verb("pay-4-power"))
    spread = []
    sit_through(mouse, 0.2, lambda: spread.append("spread" in mouse.names))
    assert spread and not any(spread) and "spread" in mouse.names


def test_the_action_zone_shows_the_pool_and_the_spellbooks_of_who_is_playing(open_window):
    t = table({METHANE: "GC: Shoggoth | CC: Acolyte"}, GC={"books": ["Devolve"]})
    mouse = watching(open_window().sit(t.host))
    mouse.click(Verb("capture"))
    mouse.wait(0.1)
    foot = mouse.scene.presenter.camera.rect.bottom
    below = [text for text, at in mouse.app.canvas.written if at.y > foot and at.x < 1000]
    pool = Counter(unit.kind for unit in t.game.pool(t.seat("GC")) if not unit.kind.great)
    assert sorted(below) == sorted(["In the pool", "Devolve", *(f"×{n}" for n in pool.values())])
    assert not [region for region in mouse.app.canvas.regions if region.card]


def test_a_faction_card_makes_way_for_the_result_of_a_battle(open_window):
    t = table({METHANE: "GC: Shoggoth | CC: Acolyte"}, dice=[1, 1])
    mouse = watching(open_window().sit(t.host))
    mouse.click("seat:1")
    mouse.hover("prompt")
    t.answer("GC", "Battle")
    mouse.wait(0)
    assert "seat-card" in mouse.names
    sit_through(mouse)
    assert "Click to go on" in mouse.text and "seat-card" not in mouse.names


def test_the_buttons_of_a_replay_stay_in_place_through_a_battle(open_window):
    t = table({METHANE: "GC: Shoggoth | CC: Acolyte"}, dice=[1, 1]).answer("GC", "Battle")
    t.until("CC", "action")
    mouse = watching(open_window().sit(t.host))
    mouse.click("menu", "dialog:Replay and rewind", "run")
    places, said = set(), ""
    for _ in range(25):
        places.add(tuple(mouse.find("run")))
        said += mouse.text
        mouse.wait(0.3)
    assert "No losses" in said and len(places) == 1


def before_the_winner_rises(mouse):
    """What is written over the board in the last frame that shows the ending's cause."""
    frames = []

    def note():
        beat = mouse.scene.session.beat
        if beat.all(Ended) and beat.share < 0.42:
            frames.append(dict(mouse.app.canvas.written))
            assert not any(text.endswith(" wins") for text in frames[-1])

    sit_through(mouse, 0.3, note)
    return frames[-1]


def test_a_win_by_webs_counts_them_where_they_lie_even_from_a_zoom(open_window):
    webs = [POLAR, LAB, BADLANDS, AMMONIA, NITROGEN, TOXIN]
    t = table(
        {POLAR: "CC: Atlach-Nacha"}, turn="CC", tokens={"Web": webs}, options={"neutrals": "on"}
    )
    mouse = watching(open_window().sit(t.host))
    presenter = mouse.scene.presenter
    mouse.app.canvas.pointer = presenter.camera.rect.center
    mouse.send((pygame.MOUSEWHEEL, {"y": 4}))
    assert presenter.camera.zoom > 1
    t.answer("CC", "Cosmic Web")
    written = before_the_winner_rises(mouse)
    assert "Cosmic Web: 6 of 6 areas" in written and presenter.camera.zoom == 1
    for number, area in enumerate(t.game.state.tokens["web"], 1):
        web = presenter.pieces.forces.prop(t.game, area, "web")
        assert math.dist(written[str(number)].center, web.middle) < 40


def test_a_win_by_tribute_shows_all_who_have_not_paid(open_window):
    sultan = {"power": 8, "awakened": ["Avatar Thesis", "Avatar Antithesis"]}
    t = table({XAX: "DS: Larva Synthesis"}, seats="DS GC CC BG YS OW SL WW", power=0, DS=sultan)
    mouse = watching(open_window(theme.LEAST_SIZE).sit(t.host))
    board = mouse.scene.presenter.camera.rect
    t.answer("DS", "Awaken Avatar Synthesis")
    shown = [text for text, at in before_the_winner_rises(mouse).items() if board.contains(at)]
    assert {"The Tribute goes unpaid", *map(t.game.name, range(1, 8))} <= set(shown)
    assert "Daemon Sultan" not in shown
