"""Cattan's pieces, its cards, and what lies beside the island."""

from itertools import combinations
from pathlib import Path

import pygame
import pytest
from pygame import FRect

from game.catalog import seats_for
from game.cattan.box import GRAIN, ORE, WOOL, Card, Piece, Title
from game.cattan.moves import TRADE
from game.cattan.targets import Corner, Edge, InBank, InHand
from game.hosting.opening import new_game
from game.ui.cattan.pieces import piece_picture
from game.ui.cattan.shore import Deck, Shore
from game.ui.cattan.tray import HeldCard
from tests.cattan.scenario import RICH, ROLLED, START, table
from tests.ui.watching import pixels

MAPS = {"cattan-random": 3, "cattan-beginner": 4, "cattan-crescent": 4, "cattan-large": 6}


@pytest.mark.parametrize("size", [(1280, 640), (1280, 720), (1280, 1024), (1920, 1080)])
@pytest.mark.parametrize("board", MAPS)
def test_nothing_beside_the_island_lies_on_it(open_window, board, size):
    host = new_game("cattan", seats_for(MAPS[board], ["human"]), 1, {}, Path(board))
    mouse = open_window(size).sit(host)
    presenter, ui = mouse.scene.presenter, mouse.app.canvas
    shore = Shore.of(presenter.camera.rect, presenter.board)
    things = [shore.costs, *map(shore.pile, range(6)), *map(shore.title, list(Title)[:2])]
    corners = [region.rect for region in ui.regions if isinstance(region.name, Corner)]
    signs = [rect for text, rect in ui.written if text in ("2:1", "3:1")]
    assert corners and signs
    assert not [thing for thing in things if thing.collidelist(corners + signs) >= 0]
    assert not [pair for pair in combinations(things, 2) if FRect.colliderect(*pair)]
    assert mouse.layout_faults() == []


@pytest.mark.parametrize("piece", Piece)
def test_each_seats_piece_bears_a_mark_of_its_own(open_window, piece):
    mouse = open_window().sit(new_game("cattan", seats_for(6, ["human"]), 1))
    site, marks = Edge(0) if piece is Piece.ROAD else Corner(0), []
    for seat in range(6):
        picture = piece_picture(mouse.app.canvas, mouse.scene.presenter.lens, site, seat, piece)
        grey = pygame.transform.grayscale(picture)
        marks.append(pygame.mask.from_threshold(grey, "black", (40, 40, 40, 255)))
    for a, b in combinations(marks, 2):
        assert a.overlap_area(b, (0, 0)) < max(a.count(), b.count())


def test_no_ring_of_the_recap_lies_over_a_piece(open_window):
    host = new_game("cattan", seats_for(4, ["human", *["normal"] * 3]), 3)
    while host.question.seat != 0:
        host.take(host.suggest("normal"))
    mouse = open_window().sit(host)
    built, lens = mouse.scene.recap.built, mouse.scene.presenter.lens
    ringed = mouse.app.window.get_surface().copy()
    mouse.click("close-recap")
    bare, view = mouse.app.window.get_surface(), mouse.scene.stage.view
    assert len(built) == 6
    for site in built:
        picture = piece_picture(mouse.app.canvas, lens, site, 0, view.piece_at(site))
        place = picture.get_rect(center=lens.at(site))
        solid = pygame.mask.from_surface(picture, 254)
        same = pygame.mask.from_threshold(
            bare.subsurface(place), "black", (24, 24, 24, 255), ringed.subsurface(place)
        )
        assert same.count() < 0.95 * place.w * place.h
        assert same.overlap_area(solid, (0, 0)) > 0.97 * solid.count()


def test_a_click_on_the_deck_buys_a_card_or_says_why_not(open_window):
    t = table(START, roll=ROLLED, Red={"hand": {"wool": 1, "grain": 1, "ore": 1}})
    mouse = open_window().sit(t.host)
    mouse.click(Deck())
    mouse.pause()
    mouse.click(Deck())
    assert len(t["Red"].cards) == 1 and not t.hand("Red")
    assert "wool" in mouse.app._toast[0]


def test_a_development_card_is_read_enlarged_and_its_resources_are_picked_as_cards(open_window):
    t = table(START, roll=ROLLED, Red={"cards": ["Year of Plenty"]})
    mouse = open_window().sit(t.host)
    mouse.click("uncover")
    assert "Development card" not in mouse.text
    mouse.hover(HeldCard(Card.YEAR_OF_PLENTY))
    assert "Development card Take any two" in mouse.text
    mouse.pause()
    mouse.click(HeldCard(Card.YEAR_OF_PLENTY))
    for resource in ("ore", "wool"):
        mouse.pause()
        assert mouse.text.count("The bank holds") >= 5
        mouse.click(f"option:{resource}")
    assert t.hand("Red") == {"ore": 1, "wool": 1}


@pytest.mark.parametrize("classic", [False, True])
def test_a_monopoly_tells_what_the_rivals_hold_only_where_hands_lie_open(open_window, classic):
    hands = {"Blue": {"hand": {"ore": 3}}, "White": {"hand": {"ore": 2}}}
    red = {"cards": ["Monopoly"], "hand": {"ore": 1}}
    t = table(START, classic=classic, roll=ROLLED, Red=red, **hands)
    t.host.take(t.question.option("play monopoly"))
    text = open_window().sit(t.host).text
    assert ("Your rivals hold 5." in text) != classic
    assert ("The bank holds 13." in text) == classic


def test_the_bank_comes_back_over_a_zoomed_island_when_it_is_needed(open_window):
    t = table(START, roll=ROLLED, Red={"hand": {"ore": 4}})
    mouse = open_window().sit(t.host)
    mouse.hover(t.key("C3"))
    mouse.send(*[(pygame.MOUSEWHEEL, {"y": 1})] * 4)
    assert InBank(GRAIN) not in mouse.names
    mouse.click(InHand(ORE), InBank(GRAIN))
    assert t.hand("Red") == {"grain": 1}


def test_a_hidden_hand_looks_the_same_whatever_it_holds(open_window):
    def tray(hand):
        # The bank is public, and so a rival holds the rest.
        rest = {resource: n - hand.get(resource, 0) for resource, n in RICH.items()}
        t = table(START, classic=True, roll=ROLLED, Red={"hand": hand}, Blue={"hand": rest})
        mouse = open_window().sit(t.host)
        mouse.hover(InHand(WOOL))
        return pygame.image.tobytes(mouse.app.window.get_surface(), "RGB")

    assert tray({"ore": 3}) == tray({"wool": 2, "brick": 1}) != tray({"ore": 2})


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("A1/E", "No road yet Between the mountains 10 and the"),
        ("A1/NW", "and the sea."),
        ("B2.N", "Red's village"),
        ("B4.NE", "Harbour: 2 ore for any card."),
        ("C2", "Forest 11"),
    ],
)
def test_the_inspector_names_places_in_players_words(open_window, place, words):
    t = table(START, roll=ROLLED)
    mouse = open_window().sit(t.host)
    mouse.hover(t.key(place))
    assert words in mouse.text and t.game.island.ids[t.key(place)] not in mouse.text


def test_a_click_on_the_table_during_a_face_down_discard_asks_for_a_peek(open_window):
    t = table(START, classic=True, Red={"hand": RICH}).rolls("Red", 3, 4)
    mouse = open_window().sit(t.host)
    for name in ("uncover", "cover", InHand(ORE), t.key("C3")):
        mouse.pause()
        mouse.click(name)
    assert "click Peek" in mouse.app._toast[0] and t.hand("Red") == RICH


@pytest.mark.parametrize("is_open", [False, True])
def test_a_seats_tile_counts_its_resources_only_where_all_may_see_them(open_window, is_open):
    def tiles(hand):
        options = {"open_hands": "on" if is_open else "off"}
        t = table(START, classic=True, options=options, roll=ROLLED, Blue={"hand": hand})
        return pixels(open_window().sit(t.host), (0, 0, 1280, 64))

    assert (tiles({"ore": 3}) != tiles({"wool": 3})) == is_open


def test_the_overview_stays_while_the_pointer_picks_whom_to_offer(open_window):
    t = table(START, roll=ROLLED, Red={"hand": RICH}, Blue={"hand": RICH})
    mouse = open_window().sit(t.host)
    mouse.click(TRADE)
    mouse.hover("option:to seat-2")
    assert "First to 10 points" in mouse.text


def test_a_saves_thumbnail_shows_the_tiles_as_they_were_dealt(open_window):
    def thumbnail(seed):
        mouse = open_window().sit(new_game("cattan", seats_for(3), seed))
        mouse.app.go_home()
        mouse.ways.load()
        mouse.wait()
        presenter, _ = mouse.scene.shown
        return pygame.image.tobytes(presenter.paint(0.1), "RGB")

    assert thumbnail(1) != thumbnail(2)
