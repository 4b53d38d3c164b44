"""Cattan's events, played back: what an onlooker reads, and what stays hidden."""

from itertools import combinations, groupby
from zlib import crc32

import pygame
import pytest

from game.catalog import seats_for
from game.cattan.box import ORE, Card
from game.cattan.moves import Topic
from game.cattan.targets import Corner, Edge
from game.core.data import NOBODY
from game.core.events import TurnBegan
from game.hosting.opening import new_game
from game.ui.cattan import faces
from game.ui.cattan.playback import dealing
from game.ui.cattan.playback.following import follow
from game.ui.cattan.shore import Deck
from game.ui.cattan.tray import HeldCard
from game.ui.scenes.scoring import ScoringScene
from tests.cattan.scenario import EIGHT, FIVE_OUT, NINE, RICH, ROLLED, START, table
from tests.ui.watching import pixels, sit_through, watching

PRICE = {"wool": 1, "grain": 1, "ore": 1}  # of a development card


def frames_of(mouse, act):
    """The words of each frame that is played after this."""
    frames = []
    mouse.pause()
    act()
    sit_through(mouse, 0.15, lambda: frames.append(mouse.text))
    return frames


def first_with(frames, words):
    return next(i for i, frame in enumerate(frames) if words in frame)


@pytest.mark.parametrize("viewer", [None, 0])
@pytest.mark.parametrize("options", [{"rules": "classic"}, {"steals": "on"}])
def test_a_followed_view_holds_the_hands_that_the_true_one_does(viewer, options):
    host = new_game("cattan", seats_for(5, ["human", *["normal"] * 4]), 2, options)
    port = host.ports[viewer]
    view, told = port.view().restored(port.view().encoded()), len(port.events())
    while host.question and host.match.answers < 700:
        for report in port.events()[told:]:
            follow(view, report.event)
        view.mask([] if viewer is None else [viewer])
        told, true = len(port.events()), port.view().state
        assert [(p.hand, p.held, p.cards) for p in view.state.players] == [
            (p.hand, p.held, p.cards) for p in true.players
        ]
        assert (view.state.bank, view.state.deck) == (true.bank, true.deck)
        host.take(host.suggest("normal"))
    assert view.state.played


def test_the_roll_is_told_before_its_cards_are_counted(open_window):
    t = table(START, dice=[4, 4])
    mouse = watching(open_window()).sit(t.host)
    held = []
    mouse.click("option:done")
    sit_through(mouse, 0.1, lambda: held.append((mouse.scene.stage.view[0].held, mouse.text)))
    assert [n for n, _ in groupby(n for n, _ in held)] == [0, 1]
    assert {n for n, text in held if "Red rolls 8" in text} == {0}
    assert "+1" in held[-1][1]


def test_a_blow_names_who_sent_him_whose_piece_falls_and_what_is_left(open_window):
    t = table(Red={"villages": "E3.S"}, Blue={"cities": "B2.N", "roads": "B2/E"})
    mouse = watching(open_window()).sit(t.rolls("Red", 1, 6).host)
    assert "Red awakens Cthulhu" in frames_of(mouse, lambda: mouse.click(t.key("B2")))[0]
    frames = frames_of(mouse, lambda: mouse.click(t.key("B2.N")))
    assert all("Red destroys Blue's city" in frame for frame in frames)
    assert first_with(frames, "A village is left") > 0


def test_the_roads_are_lit_while_ones_village_is_still_coming_down(open_window):
    mouse = watching(open_window()).sit(new_game("cattan", seats_for(3, ["human"]), 1))
    for _ in range(3):  # the last seat settles twice running
        mouse.question()
        mouse.play("normal")
        assert mouse.scene.stage.beat and not mouse.scene.stage.beat.has_landed
        assert {type(place) for place in mouse.scene.stage.lights.lit} == {Edge}
        mouse.play("normal")
    assert mouse.scene.stage.beat
    assert {type(place) for place in mouse.scene.stage.lights.lit} == {Corner}


def test_a_quick_player_loses_no_click_to_cthulhus_rising_or_his_blows(open_window):
    t = table(Red={"villages": "E3.S"}, Blue={"cities": "B2.N", "roads": "B2/E B2/NE B2/W"})
    mouse = watching(open_window()).sit(t.rolls("Red", 3, 4).host)
    mouse.pause()
    mouse.click(*map(t.key, ("B2", "B2.N", "B2/E", "B2/W")))
    assert t.question.topic is Topic.TURN
    assert [t.game.owner_at(t.key(road)) for road in ("B2/E", "B2/W")] == [NOBODY, NOBODY]


def test_ones_own_card_and_gain_leave_the_question_and_the_choice_in_sight(open_window):
    t = table(START, roll=ROLLED, Red={"cards": ["Year of Plenty"]})
    t.host.reseat(["human", *["normal"] * 3])
    t.host.lay_face_down(False)
    mouse = watching(open_window()).sit(t.host)
    mouse.pause()
    for name in (HeldCard(Card.YEAR_OF_PLENTY), "option:ore"):
        mouse.click(name)
        mouse.wait(0.4)
        wool = next(r.rect for r in mouse.app.canvas.regions if r.name == "option:wool")
        assert mouse.scene.session.beat and "card from the bank" in mouse.text
        playing = pixels(mouse, wool)
        sit_through(mouse)
        assert pixels(mouse, wool) == playing


def test_a_splinter_sect_is_told_after_the_city_has_fallen(open_window):
    t = table(Red={"villages": "C5.NE"}, Blue={"cities": "C3.N", "villages": FIVE_OUT})
    t.rolls("Red", 1, 6).at("Red", "Cthulhu", "C3")
    assert t.question.topic is Topic.RIVAL
    mouse = watching(open_window()).sit(t.host)
    frames = frames_of(mouse, lambda: mouse.choose(t.question.option("seat-4")))
    fall, sect = "Red destroys Blue's city", "A splinter sect joins White"
    assert first_with(frames, fall) < first_with(frames, sect)


@pytest.mark.parametrize("is_alone", [False, True])
def test_a_stolen_card_flies_face_down_unless_the_thief_sits_alone(
    open_window, monkeypatch, is_alone
):
    t = table(classic=True, Blue={"villages": "B2.N", "hand": {"ore": 1}}).rolls("Red", 3, 4)
    if is_alone:
        t.host.reseat(["human", *["normal"] * 3])
        t.host.lay_face_down(False)
    mouse, flown, picture = watching(open_window()).sit(t.host), set(), dealing.card_picture
    monkeypatch.setattr(
        dealing, "card_picture", lambda side, *a, **k: flown.add(side) or picture(side, *a, **k)
    )
    assert "Red robs Blue" in frames_of(mouse, lambda: mouse.click(t.key("B2")))[-1]
    assert flown == {faces.small_resource(ORE) if is_alone else faces.RESOURCE_BACK}


@pytest.mark.parametrize(
    ("classic", "verdict"), [(False, "Red finishes the great temple"), (True, "Red wins with 10")]
)
def test_nothing_tells_the_winner_before_the_hidden_points_are_turned_over(
    open_window, classic, verdict
):
    red = {**NINE, "hand": RICH}
    t = table(classic=classic, roll=ROLLED, Red=red, Blue={"cards": ["Monopoly"]})
    t.state.deck[:] = [card for card in t.state.deck if card == "victory-point"]
    mouse = watching(open_window()).sit(t.host)
    frames = frames_of(mouse, lambda: t.answer("Red", "Buy"))
    rival, own = first_with(frames, "Monopoly"), first_with(frames, "+1 from cards")
    assert rival < own < first_with(frames, verdict)
    assert not any("Victory" in frame or verdict in frame for frame in frames[:own])
    assert all("The game is over" in frame for frame in frames[rival:])
    assert not any("is playing" in frame for frame in frames[rival:])
    assert isinstance(mouse.scene, ScoringScene)


@pytest.mark.parametrize("deed", ["buys", "robs"])
def test_no_frame_or_sound_tells_several_people_which_card_it_was(open_window, deed):
    def film(card, loot, rest):
        hands = {"Blue": {"villages": "B2.N", "hand": {loot: 1}}, "White": {"hand": {rest: 1}}}
        roll = {"roll": ROLLED} if deed == "buys" else {}
        t = table(classic=True, Red={"hand": PRICE}, **roll, **hands)
        t.state.deck[:] = [card] * 2
        if deed == "robs":
            t.rolls("Red", 3, 4)
        mouse, seen = watching(open_window()).sit(t.host), []
        mouse.app.sounds.play = seen.append
        mouse.pause()
        if deed == "buys":
            mouse.click("uncover")
        mouse.pause()
        mouse.click(Deck() if deed == "buys" else t.key("B2"))
        mouse.scene.session.cover()
        mouse.wait(0)
        sit_through(mouse, 0.2, lambda: seen.append(crc32(pixels(mouse))))
        mouse.wait(1)
        return [*seen, crc32(pixels(mouse))]

    knight = film(Card.KNIGHT, "ore", "wool")
    assert knight == film(Card.VICTORY_POINT, "wool", "ore") and len(knight) > 3


def test_the_island_sinks_before_cthulhu_wins(open_window):
    t = table(Blue={"roads": "A1/NW", "cards": ["Victory Point"]}, dice=[3, 4])
    mouse = watching(open_window()).sit(t.host)
    frames = frames_of(mouse, lambda: mouse.click("option:done"))
    story = ["Red rolls 7", "Sunk: the", "+1 from cards", "the island sinks", "Dread Cthulhu wins"]
    told = [first_with(frames, words) for words in story]
    assert told == sorted(set(told))


def test_a_stopped_game_is_shared_once_the_cards_are_turned_over(open_window):
    t = table(Red=EIGHT, Blue={"cities": "C3.N C5.NE E3.S", "cards": ["Victory Point"] * 2})
    mouse = watching(open_window()).sit(t.host)
    frames = frames_of(mouse, t.host.stop)
    assert first_with(frames, "+2 from cards") < first_with(frames, "Red and Blue share the win")


def test_a_bots_turn_plays_for_three_to_five_seconds_on_average(open_window):
    host = new_game("cattan", seats_for(4, ["normal"]), 3)
    while host.match.game.state.turns < 20:
        host.take(host.suggest("normal"))
    told = len(host.ports[None].events())
    mouse = watching(open_window()).sit(host)
    began, turns = mouse.time, 0
    while turns < 24:
        mouse.wait(0.1)
        turns = sum(isinstance(r.event, TurnBegan) for r in mouse.scene.session.reports[told:])
    assert 3 < (mouse.time - began) / turns < 5


def written(mouse, *words):
    return [rect for text, rect in mouse.app.canvas.written if any(w in text for w in words)]


@pytest.mark.parametrize("clicks", [0, 4, 9])
def test_a_blows_captions_stay_apart_at_any_zoom(open_window, clicks):
    t = table(Red={"villages": "E3.S"}, Blue={"cities": "C3.N", "roads": "C3/E"})
    mouse = watching(open_window()).sit(t.rolls("Red", 1, 6).at("Red", "Cthulhu", "C3").host)
    mouse.hover(t.key("C3"))
    mouse.send((pygame.MOUSEWHEEL, {"y": clicks}))
    t.at("Red", "Destroy", "C3.N")
    while len(captions := written(mouse, "destroys", "Blue's city", "village is left")) < 3:
        mouse.wait(0.1)
        assert mouse.scene.session.beat
    assert not any(a.colliderect(b) for a, b in combinations(captions, 2))


def test_no_caption_hides_where_the_road_may_go(open_window):
    mouse = watching(open_window()).sit(new_game("cattan", seats_for(3, ["human"]), 1))
    mouse.question()
    mouse.click(mouse.match.game.island.places["C3.S"])
    roads = [r.rect for r in mouse.app.canvas.regions if r.name in mouse.scene.stage.lights.lit]
    assert mouse.scene.stage.beat and len(roads) == 3
    assert all(caption.collidelist(roads) < 0 for caption in written(mouse, "Village"))


def test_the_sinking_island_never_covers_cthulhu(open_window):
    t = table(Blue={"roads": "E1/SW"}, dice=[3, 4])
    mouse, greens = watching(open_window()).sit(t.host), []

    def note():
        if "the island sinks" in mouse.text:
            lens = mouse.scene.presenter.lens
            x, y = lens.tile(t.state.robber)
            wing = int(x + 0.65 * lens.side), int(y - 0.78 * lens.side)
            greens.append(mouse.app.window.get_surface().get_at(wing).g)

    mouse.click("option:done")
    sit_through(mouse, 0.1, note)
    assert max(greens) - min(greens) < 8
