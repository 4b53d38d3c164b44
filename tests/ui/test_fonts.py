"""Names in any script, and the pictures kept between frames."""

import pygame
import pytest

from game import load_position
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Run, runs
from game.ui.toolkit.keeping import Store


@pytest.fixture(autouse=True)
def font_module():
    pygame.font.init()


def pixels(text, face="bold"):
    return pygame.image.tobytes(fonts.render(text, face, 16, "white"), "RGBA")


def test_four_scripts_are_readable_at_the_seats(open_window, cases):
    mouse = open_window().sit(load_position(cases / "table/scripts.toml"))
    assert all(seat.name in mouse.text for seat in mouse.match.setup.seats)
    assert pixels("红色") != pixels("蓝色")  # boxes would be alike


@pytest.mark.parametrize("face", ["body", "bold", "title"])
@pytest.mark.parametrize(
    "name",
    [
        "红色 龍",
        "さくらカ",
        "한글",
        "أبيض",
        "Zoë 🐙❤",
        "שלום",
        "हिन्दी",
        "ไทย",
        "Łęcka Nguyễn",
        "Ωμέγα Ж",
    ],
)
def test_every_letter_gets_a_font_that_has_it(name, face):
    parts = runs(name, face)
    assert all(fonts.has_glyph(run.face, letter) for run in parts for letter in run.text)
    assert sorted("".join(run.text for run in parts)) == sorted(name)
    assert fonts.render(name, face, 16, "white").width == fonts.measure(name, face, 16)


def test_a_missing_glyph_is_known_to_be_missing():
    assert fonts.has_glyph("body", "ë") and not fonts.has_glyph("body", "红")


def test_arabic_runs_leftward_within_an_english_line_and_keeps_its_accents():
    assert runs("Pass to مُحَمَّد علي.", "body") == (
        Run("Pass to ", "body"),
        Run("علي", "Arabic", True),
        Run(" ", "body"),
        Run(fonts.unicodedata.normalize("NFC", "مُحَمَّد"), "Arabic", True),
        Run(".", "body"),
    )


def test_arabic_letters_join_and_so_does_a_family_of_emoji():
    assert fonts.measure("ببب", "body", 40) < 2.2 * fonts.measure("ب", "body", 40)
    assert fonts.measure("👨\u200d👩\u200d👧", "body", 40) == fonts.measure("👨", "body", 40)


def test_the_store_drops_the_pictures_used_longest_ago_to_stay_within_its_bytes():
    store, drawn = Store(1_000_000), []

    @store.kept
    def picture(name):
        drawn.append(name)
        return pygame.Surface((300, 300))

    for name in "abacab":
        picture(name)
    assert "".join(drawn) == "abcb" and store.bytes <= store.most_bytes


def test_a_dropped_picture_that_is_still_in_use_is_not_made_again():
    store = Store(1_000_000)
    picture = store.kept(lambda name: pygame.Surface((300, 300)))
    on_show = picture("a")
    for name in "bcd":
        picture(name)
    assert picture("a") is on_show and store.bytes <= store.most_bytes
