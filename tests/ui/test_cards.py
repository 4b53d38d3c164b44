"""The toolkit's cards: what each size shows, fans, and the enlarged card."""

from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from game.ui.toolkit import cards, theme
from game.ui.toolkit.card_layout import lay_out
from game.ui.toolkit.cards import CardBack, CardFace, Held, State
from game.ui.toolkit.scene import Scene
from tests.ui.watching import pixels

RULE = "Roll a die, and take that many tokens from whoever has the most."
FACE = CardFace("Grave Theft", "skull", "#4f86e0", "Spell", RULE, (("tokens/power", "7"),))
WINDOW = FRect(0, 0, *theme.LEAST_SIZE)


@pytest.fixture
def mouse(open_window):
    return open_window(theme.LEAST_SIZE)


def draw_one(ui, rect, side):
    cards.draw_card(ui, rect, side, name="card")


class Cloth(Scene):
    def __init__(self, draw):
        self.paint = draw

    def draw(self, ui):
        ui.box(ui.area, theme.GROUND, radius=0)
        self.paint(ui)

    def back(self):
        pass


def show(mouse, draw):
    mouse.app.push(Cloth(draw))
    mouse.wait()


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ((30, 42), ""),
        ((40, 60), "7"),
        ((74, 104), "Grave Theft 7"),
        ((140, 44), "Grave Theft 7"),
        ((170, 240), f"Grave Theft Spell 7 {RULE}"),
    ],
)
def test_a_card_shows_what_it_has_room_for_and_nothing_smaller(mouse, size, words):
    rect = FRect((50, 50), size)
    show(mouse, lambda ui: draw_one(ui, rect, FACE))
    assert mouse.text == words and not mouse.layout_faults()
    assert all(rect.contains(at) and at.h >= theme.SMALL for _, at in mouse.app.canvas.written)


def test_a_card_in_cached_drawing_is_enlarged_while_the_pointer_is_on_it(mouse):
    show(mouse, lambda ui: ui.cached(draw_one, FRect(600, 500, 30, 42), FACE))
    mouse.wait()
    before = pixels(mouse)
    mouse.hover("card")
    assert RULE in mouse.text and mouse.names == ["card"]
    assert not mouse.app.dirty and not mouse.app.canvas.motion.busy
    mouse.send((pygame.MOUSEMOTION, {"pos": (600, 400), "rel": (0, 0)}))
    assert pixels(mouse) == before


@pytest.mark.parametrize(
    ("side", "size"), [(CardBack("skull", "#4f86e0"), (30, 42)), (FACE, (240, 336))]
)
def test_neither_a_back_nor_a_card_that_can_be_read_is_enlarged(mouse, side, size):
    show(mouse, lambda ui: draw_one(ui, FRect((600, 200), size), side))
    before = pixels(mouse)
    mouse.hover("card")
    assert pixels(mouse) == before


@pytest.mark.parametrize("size", [(240, 336), (430, 590)])
def test_an_enlarged_card_stays_in_the_window_and_off_its_target(size):
    for x in range(0, 1181, 59):
        for y in range(0, 501, 50):
            target = FRect(x, y, 100, 140)
            place = cards.enlarged_place(WINDOW, target, size)
            assert WINDOW.contains(place) and not place.colliderect(target)


def test_a_longer_text_gets_a_larger_card(mouse):
    long = CardFace("Grave Theft", "skull", "#4f86e0", text=" ".join([RULE] * 12))
    assert cards.reading_size(long, 1) > cards.reading_size(FACE, 1)
    assert lay_out(long, cards.reading_size(long, 1), 1).is_whole


def test_every_state_looks_different_in_grey_too(mouse):
    pictures = [cards.card_picture(FACE, (74, 104), 1, state) for state in State]
    assert len({pygame.transform.grayscale(each).get_buffer().raw for each in pictures}) == len(
        State
    )


@pytest.mark.parametrize("n", [1, 2, 5, 12])
def test_each_card_of_a_fan_can_be_pointed_at(mouse, n):
    room, hand = FRect(300, 500, 320, 120), [Held(FACE, f"card:{i}") for i in range(n)]
    places = [place for place, _ in cards.fan(room, n, (74, 104))]
    assert all(room.inflate(1, 1).contains(place) for place in places)
    assert all(a.x < b.x for a, b in pairwise(places))
    show(mouse, lambda ui: cards.draw_fan(ui, room, hand, (74, 104)))
    for held in hand:
        mouse.hover(held.name)
        assert RULE in mouse.text and not mouse.layout_faults()
