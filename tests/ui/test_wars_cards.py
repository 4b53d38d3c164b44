"""Cthulhu Wars' faction cards, spellbooks, Loyalty Cards and tracks."""

import re
from functools import partial

import pygame
import pytest

from game.catalog import seats_for
from game.core.moves import Verb
from game.hosting.opening import new_game
from game.ui.table.names import Drawer
from game.ui.table.zones import Zones
from game.ui.toolkit import art, theme
from game.ui.toolkit.card_layout import lay_out
from game.ui.toolkit.cards import Held, State, reading_size
from game.ui.wars import tracks
from game.ui.wars.cards import faces as card_faces
from game.ui.wars.cards.faces import emblems, face_of
from game.ui.wars.cards.faction_card import draw_faction_card
from game.ui.wars.cards.mat import Mat, draw_mat
from game.ui.wars.cards.sheets import sheet_of
from game.ui.wars.counters import Counters, draw_counters
from game.wars.game import Wars
from game.wars.model.moves import Act, Spot
from game.wars.model.sheets import Ability
from game.wars.model.terms import TERMS
from tests.ui.test_cards import show
from tests.ui.watching import sit_through, watching
from tests.wars.scenario import METHANE, POSTERN, XAX, table

FACTIONS = list(Wars.all_factions.values())
BOOKS = [book for faction in FACTIONS for book in faction.books]
NEUTRALS = {"neutrals": "on"}
LOYALTY = [
    "Atlach-Nacha",
    "Bokrug",
    "Father Dagon",
    "Dhole",
    "Great Race of Yith",
    "Quachil Uttaus",
]


@pytest.fixture
def mouse(open_window):
    return open_window(theme.LEAST_SIZE)


def region(mouse, name):
    return next(each for each in mouse.app.canvas.regions if each.name == name)


def choosing_a_book(open_window):
    t = table({METHANE: "CC: Gate, Acolyte", XAX: "GC: Acolyte"}, turn="CC", power=9)
    t.answer("CC", "Pay 4")
    return t, open_window().sit(t.host)


# Faces


def test_every_spellbook_has_an_emblem_of_its_own(mouse):
    assert len({face_of(book.id).emblem for book in BOOKS}) == len(BOOKS)
    for id_, icon in emblems().items():
        assert face_of(id_).emblem == icon
        assert art.exists(icon) if "/" in icon else art.glyph(icon)


def test_a_new_spellbook_needs_no_emblem(monkeypatch):
    monkeypatch.setattr(card_faces, "emblems", dict)
    faction = FACTIONS[0]
    assert card_faces.faction_ability(faction, faction.books[0]).emblem == f"sigils/{faction.id}"


@pytest.mark.parametrize("scale", [1, 4 / 3])
def test_every_card_can_be_read_whole_when_enlarged(mouse, scale):
    faces = list(filter(None, map(face_of, TERMS)))
    faces += [card_faces.unit_face(kind, f.colour, 1) for f in FACTIONS for kind in f.roster]
    assert len(faces) > 150
    for face in faces:
        layout = lay_out(face, size := reading_size(face, scale), scale)
        assert " ".join(face.text.split()) in " ".join(row.text for row in layout.rows)
        assert size[1] <= 440  # so that it can be shown over the least board


def test_an_abilitys_price_is_the_one_that_its_rule_words():
    worded = {}
    for term in TERMS.values():
        if cost := re.search(r"(?:Action,|pay) (?:(\d+) Power|free)", term.text):
            worded[term.id] = int(cost[1] or 0)
    abilities = [term for term in TERMS.values() if isinstance(term, Ability)]
    assert len(worded) > 40
    assert [each for each in abilities if each.power != worded.get(each.id)] == []


def test_an_abilitys_printed_price_is_what_its_action_costs():
    host, compared = new_game("wars", seats_for(8, ["random"]), 3), set()
    while host.question and len(compared) < 5:
        for move in (option.move for option in host.question.options):
            is_plain = isinstance(move, Act) and move.cost and not move.verb.of
            if is_plain and (face := face_of(move.verb.id)) and face.kind == "Spellbook":
                assert (card_faces.POWER, str(move.cost - move.toll)) in face.price, face.title
                compared.add(face.title)
        host.take(host.suggest("easy"))
    assert len(compared) >= 5


# The faction's card


def holding(faction, is_late):
    rival = "CC" if faction.code != "CC" else "GC"
    late = {"books": 3, "cards": LOYALTY, "signs": [1, 2, 3, 1], "captives": f"{rival}: 2 Acolyte"}
    holdings = {faction.code: late if is_late else {}}
    options = NEUTRALS | {"high_priests": "on"}
    return table(seats=f"{faction.code} {rival}", options=options, **holdings).game


@pytest.mark.parametrize("is_late", [False, True])
def test_every_factions_card_fits_the_least_window_and_tells_all(mouse, is_late):
    ui = mouse.app.canvas
    rect = Zones.of(ui.area, False).board.inflate(-8, -8)
    for faction in FACTIONS:
        game = holding(faction, is_late)
        sheet = sheet_of(game, 0)
        show(mouse, partial(draw_faction_card, rect=rect, sheet=sheet, time_taken="Time: 1:00"))
        assert not mouse.layout_faults(), faction
        assert all(rect.contains(at) for _, at in ui.written), faction
        assert all(rect.contains(each.rect) for each in ui.regions), faction
        assert faction.borrowable.text in mouse.text
        faces = [each.card for each in ui.regions if each.card]
        told = " ".join([mouse.text, *(f"{face.text} {face.foot}" for face in faces)])
        for rule in (*faction.abilities, *faction.roster):
            assert faction.is_telling(rule.id) or rule.text in told
        assert {face.title for face in faces} >= set(LOYALTY if is_late else ())


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("books", range(6))
def test_every_book_that_is_yet_to_be_taken_shows_its_title(open_window, size, books):
    mouse = open_window(size)
    rect = Zones.of(mouse.app.canvas.area, False).board.inflate(-8, -8)
    for faction in FACTIONS:
        seats = f"{faction.code} {'CC' if faction.code != 'CC' else 'GC'}"
        sheet = sheet_of(table(seats=seats, **{faction.code: {"books": books}}).game, 0)
        show(mouse, partial(draw_faction_card, rect=rect, sheet=sheet, time_taken=""))
        shelf = mouse.text.partition("Not yet taken")[2]
        assert shelf and all(card.side.title in shelf for card in sheet.untaken), faction


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_book_of_who_is_playing_shows_its_title(open_window, size):
    mouse = open_window(size)
    rect = Zones.of(mouse.app.canvas.area, False).tray
    for faction in FACTIONS:
        books = [Held(face_of(book.id)) for book in faction.books]
        for six in (books[:6], books[-6:]):
            show(mouse, partial(draw_mat, rect=rect, mat=Mat(faction.colour, (), tuple(six))))
            assert all(book.side.title in mouse.text for book in six), faction


def test_the_card_hides_neither_the_tracks_nor_the_question(mouse):
    t = table(GC={"captives": "CC: Acolyte", "borrowed": ["crawling-chaos"]})
    mouse.sit(t.host).click("seat:0")
    for words in ("the game ends at 30", t.question.prompt, "Holds captive", "Flight", "Pass"):
        assert words in mouse.text
    assert not mouse.layout_faults()


def test_books_that_would_tell_a_secret_lie_unnamed():
    host = table(TT={"secret": "leng"}).host
    own, seen = ([c.side.title for c in sheet_of(host.view(seat), 0).untaken] for seat in (0, 1))
    assert own[3:] == ["Dark Rituals", "Fulmination", "Surprise!"]
    assert seen == [*own[:3], "Secret", "Secret", "Secret"]
    other = table(TT={"secret": "tsang"}).host
    assert sheet_of(host.view(1), 0) == sheet_of(other.view(1), 0)


def test_a_book_lies_on_the_requirement_that_earned_it():
    holdings = {"books": ["Dreams", "Absorb"], "met": ["cthulhu", "kill-one"], "spent": ["Absorb"]}
    sheet = sheet_of(table(GC=holdings).game, 0)
    lying = {s.requirement: (s.book.side.title, s.book.state) for s in sheet.slots if s.book}
    assert lying == {
        "Awaken Cthulhu.": ("Dreams", State.PLAIN),
        "Kill or Devour a unit in a Battle.": ("Absorb", State.EXHAUSTED),
    }
    assert len(sheet.untaken) == 4


def test_the_card_stays_open_until_it_is_closed_or_the_board_is_wanted(open_window):
    mouse = open_window().sit(table({METHANE: "GC: Gate, Acolyte"}).host)
    mouse.hover("seat:1")
    assert "seat-card" in mouse.names
    mouse.hover("hint")
    assert "seat-card" not in mouse.names
    escape = (pygame.KEYDOWN, {"key": pygame.K_ESCAPE, "mod": 0})
    for close in ("close-card", Verb("move"), "hint", None):
        mouse.click("seat:1")
        mouse.hover("unit:acolyte")
        assert "Gives 1 Power a round" in mouse.text
        mouse.click(close) if close else mouse.send(escape)
        assert "seat-card" not in mouse.names and not mouse.app.dialog


# Choosing


def test_a_spellbook_is_chosen_from_cards_that_can_be_read(open_window):
    t, mouse = choosing_a_book(open_window)
    assert all(book.text in mouse.text for book in t.game.sheets[t.seat("CC")].books)
    assert not mouse.layout_faults()
    mouse.pause()
    mouse.click("option:madness")
    assert t["CC"].book_names == ["Madness"]


def test_the_cards_can_be_put_aside_to_see_the_board(open_window):
    t, mouse = choosing_a_book(open_window)
    text = TERMS["madness"].text
    mouse.click("fold")
    assert "spread" not in mouse.names and text not in mouse.text
    mouse.hover("option:madness")
    assert region(mouse, "option:madness").card.text == text
    mouse.pause()
    mouse.click("option:madness")
    assert t["CC"].book_names == ["Madness"]


def test_a_hint_marks_one_card(open_window):
    _, mouse = choosing_a_book(open_window)
    mouse.click("hint")
    marked = [button.name for button in mouse.scene.bar.spread if button.look.chosen]
    assert marked == [f"option:{mouse.scene.guidance.option.id}"]


def test_an_independent_is_awakened_from_its_card(open_window):
    t = table({METHANE: "GC: Gate, Acolyte, Cthulhu"}, options=NEUTRALS)
    mouse = open_window().sit(t.host)
    mouse.click(Drawer("independents"))
    cards = [button.card for button in mouse.scene.bar.spread]
    assert len(cards) == 4 and not mouse.layout_faults()
    assert all(" ".join(card.text.split()) in mouse.text for card in cards)
    mouse.click(Verb("awaken", "bokrug"))
    assert t["GC"].card_names == ["Bokrug"]


def test_the_oaths_button_shows_the_high_priests_card(mouse):
    mouse.sit(table({METHANE: "GC: High Priest"}, options={"high_priests": "on"}).host)
    card = region(mouse, Verb("unspeakable-oath")).card
    assert card.title == "High Priest" and TERMS["unspeakable-oath"].text in card.text


def test_an_abilitys_button_shows_its_card_until_it_is_picked(open_window):
    areas = {METHANE: "GC: Acolyte | CC: Acolyte", XAX: "CC: Acolyte"}
    t = table(areas, GC={"books": ["Dreams"]})
    mouse = open_window().sit(t.host)
    mouse.hover(Verb("dreams"))
    assert "Spellbook" in mouse.text
    mouse.click(Verb("dreams"))
    assert "Spellbook" not in mouse.text and Spot(t.place(XAX)) in mouse.scene.stage.lights.lit


@pytest.mark.parametrize("size", [theme.LEAST_SIZE, (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("marks", [{}, {"watcher-stirring": 1}])  # its note takes two lines
def test_the_cards_on_offer_show_their_title_and_whole_price(open_window, size, marks):
    mouse = open_window(size)
    ui = mouse.app.canvas
    for taken in range(len(LOYALTY) + 1):
        offer = tracks.tracks_of(
            table(options=NEUTRALS, marks=marks, GC={"cards": LOYALTY[:taken]}).game
        )
        show(
            mouse, partial(tracks.draw_tracks, rect=Zones.of(ui.area, False).overview, tracks=offer)
        )
        assert len(offer.offered) == 7 - taken and not mouse.layout_faults()
        for card in offer.offered:
            place = region(mouse, card.name).rect
            words = [text for text, at in ui.written if place.collidepoint(at.center)]
            assert list(filter(str.isdigit, words)) == [amount for _, amount in card.side.price]
            assert card.side.title in " ".join(words) or size == theme.LEAST_SIZE


# The tracks


def space_under(mouse, marker):
    doom, _ = tracks.track_places(mouse.app.canvas, mouse.scene.stage.view)
    at = region(mouse, f"marker:{marker}").rect.center
    return next(n for n in range(31) if tracks.space_place(doom, n).collidepoint(at))


def test_a_marker_stands_on_its_factions_doom(mouse):
    dooms = {"GC": 0, "CC": 6, "BG": 7, "YS": 7, "WW": 29, "SL": 34}
    mouse.sit(table(**{code: {"doom": doom} for code, doom in dooms.items()}).host)
    assert [space_under(mouse, f"doom:{seat}") for seat in range(6)] == [0, 6, 7, 7, 29, 30]


@pytest.mark.parametrize(
    ("areas", "marks", "space", "side"),
    [
        ({}, {}, 12, theme.INK),
        ({}, {"watcher-stirring": 1}, 12, theme.BONE),
        ({POSTERN: "Watcher"}, {"watcher": 5}, 5, theme.BONE),
    ],
)
def test_the_watchers_token_lies_dark_or_light(open_window, areas, marks, space, side):
    t = table(areas, marks=marks)
    assert space_under(open_window().sit(t.host), "token:watcher") == space
    assert tracks.tracks_of(t.game).markers[0].colour == side


# Playback


def test_a_seats_counter_counts_to_its_new_value(mouse):
    gates, seen = [0], []
    rect = pygame.FRect(50, 50, 140, 36)

    def draw(ui):
        draw_counters(ui, rect, Counters(0, theme.BONE, 1, 1, 1, (), gates[0], False))

    show(watching(mouse), draw)
    gates[0], mouse.app.dirty = 6, True
    for _ in range(14):
        mouse.wait(0.05)
        seen.append(int(mouse.text.split()[-1]))
    assert seen == sorted(seen) and len(set(seen)) > 3 and seen[-1] == 6
    assert not mouse.app.canvas.motion.busy


def test_a_taken_book_can_be_read_before_it_goes_to_its_seat(open_window):
    _, mouse = choosing_a_book(open_window)
    watching(mouse).pause()
    mouse.click("option:madness")
    frames = []
    sit_through(mouse, 0.1, lambda: frames.append(mouse.text))
    readable = [text for text in frames if TERMS["madness"].text in text]
    assert len(readable) >= 8 and all("Crawling Chaos takes a spellbook" in x for x in readable)
    assert TERMS["madness"].text not in mouse.text
