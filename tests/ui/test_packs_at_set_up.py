"""The page on which the packs and their cards are ticked."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pygame
import pytest

from game.core.seating import SeatWish
from game.storage.settings import LastTable
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.setup_picks import mixed_draw
from game.ui.wars.cards.faces import face_of
from game.wars.abilities.cards import books_on_offer, figures_on_offer
from tests.ui.test_scores import texts_in
from tests.wars.test_cards_option import CARDS, PACKS, USUAL

KINDS = dict(zip(CARDS.values, CARDS.kinds))


def open_packs(mouse, *first):
    mouse.click("setup:wars", *first)
    mouse.scroll_to("option:cards", "options")
    mouse.click("option:cards")
    mouse.pause()
    return mouse


def ticked(mouse):
    return mouse.scene.picks.ticked


def region(mouse, name):
    return next(region for region in mouse.app.canvas.regions if region.name == name)


def words_in(mouse, name):
    rect = region(mouse, name).rect
    return " ".join(text for text, at in mouse.app.canvas.written if rect.contains(at))


def leave(mouse):
    """And bring the words under the option's button into sight."""
    mouse.click("done")
    mouse.pause()
    mouse.scroll_to("option:first_game:on", "options")


def test_a_click_ticks_a_pack_or_a_card_and_the_game_offers_just_those(open_window):
    mouse = open_packs(open_window())
    assert ticked(mouse) == {*USUAL}
    mouse.click("pack:pack-two", "pack:campbell-2", "card:dhole", "card:gug", "card:shriveling")
    wanted = {"great-race-of-yith", "quachil-uttaus", *PACKS["campbell-2"], "gug", "shriveling"}
    assert ticked(mouse) == wanted
    assert "7 ticked: 2 Terrors, 2 Monsters, 2 Independents and 1 spellbook." in mouse.text
    leave(mouse)
    mouse.click("start")
    game = mouse.match.game
    assert {card.title.id for card in figures_on_offer(game) + books_on_offer(game)} == wanted


def test_a_pack_looks_ticked_part_ticked_or_not_and_a_click_fills_it_first(open_window):
    mouse = open_packs(open_window())
    corner = region(mouse, "pack:campbell-2").rect.topleft
    seen = []
    for click in ("none", "card:satyr", "pack:campbell-2", "pack:campbell-2"):
        mouse.click(click)
        mouse.hover("done")
        box = mouse.app.window.get_surface().subsurface(corner[0] + 10, corner[1] + 9, 14, 14)
        seen.append((len(ticked(mouse)), pygame.image.tobytes(box, "RGB")))
    assert [n for n, _ in seen] == [0, 1, 3, 0]
    assert len({look for _, look in seen}) == 3 and seen[0] == seen[3]


@pytest.mark.parametrize(
    ("clicks", "size", "label", "words"),
    [
        (["all"], 42, "All 42", "18 Independents, 14 Monsters, 6 spellbooks and 4 Terrors."),
        (["none"], 0, "None", "No card is ticked."),
        (["all", "usual"], 7, "The usual seven", "Great Old One Pack Two and Cosmic Terrors."),
        (["none", "pack:azathoth-pack", "card:yig"], 12, "12 of 42", "Azathoth pack and Yig."),
        (["none", "card:azathoth", "pack:pack-three"], 2, "2 of 42", "Azathoth and Gobogeg."),
    ],
)
def test_the_options_row_says_what_is_chosen(open_window, clicks, size, label, words):
    (mouse := open_packs(open_window())).click(*clicks)
    assert len(ticked(mouse)) == size
    leave(mouse)
    assert texts_in(mouse, "option:cards") == [label]
    assert words in mouse.text and not mouse.layout_faults()


def test_every_card_enlarges_under_the_pointer(open_window):
    mouse = open_packs(open_window((1280, 640)))
    for id_, name in zip(CARDS.values, CARDS.names):
        mouse.hover(f"card:{id_}")
        face = region(mouse, f"card:{id_}").card
        assert face == face_of(id_) and face.title == name
        assert " ".join(face.text.split()[-3:]) in mouse.text, id_
        assert not mouse.layout_faults(), id_


@pytest.mark.parametrize(("players", "size"), [(2, 5), (4, 7), (8, 11)])
def test_a_draw_suits_the_table_and_is_shown_at_once(open_window, players, size):
    mouse = open_packs(open_window(), f"players:{players}")
    mouse.scene.random.seed(1)
    mouse.click("draw")
    first = ticked(mouse)
    assert len(first) == size and f"{size} ticked" in mouse.text
    assert {KINDS[id_] for id_ in first} == {*CARDS.kinds}
    mouse.click("draw")
    assert len(ticked(mouse)) == size and ticked(mouse) != first


def test_the_number_to_draw_follows_clicks_and_the_wheel_within_its_bounds(open_window):
    mouse = open_packs(open_window(), "players:4")
    mouse.click("draw:plus", "draw:plus", "draw:minus")
    assert texts_in(mouse, "draw:size") == ["8"] and ticked(mouse) == {*USUAL}
    for turn, end, size in ((-50, "minus", 1), (50, "plus", 42)):
        mouse.hover("draw:size")
        mouse.send((pygame.MOUSEWHEEL, {"y": turn}))
        mouse.click(f"draw:{end}", "draw")
        assert len(ticked(mouse)) == size


def test_a_draw_has_a_mix_of_kinds_and_any_card_may_come():
    random, seen = Random(3), set()
    for size in range(1, 43):
        drawn = mixed_draw(CARDS, size, random)
        assert len(drawn) == size and len({KINDS[id_] for id_ in drawn}) == min(size, 4)
    for _ in range(100):
        seen |= (drawn := mixed_draw(CARDS, 7, random))
        kinds = Counter(KINDS[id_] for id_ in drawn)
        assert kinds == {"Independent": 3, "Monster": 2, "Terror": 1, "spellbook": 1}
    assert seen == {*CARDS.values}


@pytest.mark.parametrize("click", ["card:gug", "card:dhole", "pack:pack-one", "usual", "draw"])
def test_choosing_cards_turns_neutral_cards_on_and_says_so(open_window, click):
    mouse = open_window()
    mouse.app.settings.tables["wars"] = LastTable([SeatWish()] * 4, {"neutrals": "off"})
    options = open_packs(mouse).scene.picks.plan.options
    assert 'None is in play while "Neutral cards" is off.' in mouse.text
    mouse.click(click)
    assert options["neutrals"] == "on" and mouse.app._toast[0] == '"Neutral cards" is now on.'
    assert "is off" not in mouse.text


def test_choosing_none_leaves_neutral_cards_off_and_the_row_says_so(open_window):
    mouse = open_window()
    mouse.app.settings.tables["wars"] = LastTable([SeatWish()] * 4, {"neutrals": "off"})
    open_packs(mouse).click("none")
    leave(mouse)
    assert mouse.scene.plan.options["neutrals"] == "off"
    assert 'None is in play while "Neutral cards" is off.' in mouse.text


@pytest.mark.parametrize("clicks", [["none"], ["all"], ["card:bokrug", "pack:pack-four"]])
def test_the_ticks_are_remembered_after_a_restart(open_window, clicks):
    (mouse := open_packs(open_window())).click(*clicks)
    chosen = ticked(mouse)
    leave(mouse)
    mouse.click("start")
    mouse.close()
    assert ticked(open_packs(open_window())) == chosen != {*USUAL}


@pytest.mark.parametrize("cards", [USUAL, ["bokrug", "dhole"], []])
def test_a_table_that_was_remembered_before_the_packs_keeps_its_cards(open_window, cards):
    mouse = open_window()
    mouse.app.settings.tables["wars"] = LastTable([SeatWish()] * 4, {"cards": ",".join(cards)})
    mouse.click("setup:wars")
    assert not mouse.app._toast[0] and mouse.scene.plan.options["cards"] == ",".join(cards)


def test_the_releases_settings_open_with_the_usual_cards(open_window, home):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "storage/format-1/settings.json", home)
    mouse = open_packs(open_window())
    plan = mouse.scene.picks.plan
    assert ticked(mouse) == {*USUAL} and plan.options["neutrals"] == "off"
    assert [(chair.name.name, chair.player) for chair in plan.chairs] == [
        ("Zoë", "human"),
        ("", "hard"),
    ]


def test_a_double_click_neither_ticks_a_card_nor_starts_the_game(open_window):
    (mouse := open_window()).click("setup:wars")
    mouse.scroll_to("option:cards", "options")
    for name in ("option:cards", "done"):
        at = {"pos": mouse.find(name), "button": 1}
        for _ in range(2):
            mouse.send((pygame.MOUSEBUTTONDOWN, at))
            mouse.send((pygame.MOUSEBUTTONUP, at))
        mouse.pause()
    assert isinstance(mouse.scene, SetupScene)
    assert mouse.scene.plan.options["cards"] == CARDS.default


@pytest.mark.parametrize(
    "size", [(1280, 640), (1280, 720), (1366, 768), (1920, 1080), (3840, 2160)]
)
def test_every_pack_and_card_is_in_sight_with_all_its_words(open_window, size):
    (mouse := open_packs(open_window(size))).click("all")
    assert "bar:packs" not in mouse.names and not mouse.layout_faults()
    assert all(min(r.rect.size) >= 32 for r in mouse.app.canvas.regions if r.click)
    for pack in CARDS.groups:
        assert f"{pack.name} {pack.text}" in words_in(mouse, f"pack:{pack.id}")
    for id_, name in zip(CARDS.values, CARDS.names):
        assert words_in(mouse, f"card:{id_}") == name


def test_the_page_is_not_loaded_with_the_set_up_screen():
    code = "import sys, game.ui.scenes.setup; sys.exit('game.ui.scenes.setup_packs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
