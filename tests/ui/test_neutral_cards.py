"""A table with every pack: the browser, taking cards, and figures that are not on the map."""

from functools import partial

import pytest

from game.catalog import seats_for
from game.core.moves import Verb
from game.hosting.opening import new_game
from game.ui.table.buttons import Coin
from game.ui.table.names import BROWSER, Browse, Drawer
from game.ui.table.zones import Zones
from game.ui.toolkit import theme
from game.ui.toolkit.keeping import STORE
from game.ui.wars.armies.contents import Inventory
from game.ui.wars.battle.scene import Stance, scene_of
from game.ui.wars.cards.faces import POWER, face_of
from game.ui.wars.cards.faction_card import draw_faction_card
from game.ui.wars.cards.mat import mat_of
from game.ui.wars.cards.offer import packs_of
from game.ui.wars.cards.sheets import sheet_of
from game.ui.wars.counters import counters_of
from game.ui.wars.figures import colour_of
from game.wars.abilities.cards import CARDS, obstacles
from game.wars.game import Wars
from game.wars.model.moves import Chip, Spot
from game.wars.model.terms import TERMS
from game.wars.phases.doom import RITUAL
from tests.ui.test_cards import show
from tests.ui.watching import sit_through, watching
from tests.wars.scenario import METHANE, XAX, table

ALL = {"neutrals": "on", "cards": "all"}
HOME = {METHANE: "GC: Gate, Acolyte, Cthulhu"}
SIZES = [theme.LEAST_SIZE, (1280, 720), (1920, 1080)]
EIGHT = "GC CC BG YS OW SL DS AN"
DOOM = "tokens/doom"


def sitting(open_window, areas=HOME, size=(1280, 720), **keys):
    t = table(areas, options=ALL, **keys)
    mouse = open_window(size).sit(t.host)
    mouse.question()
    return t, mouse


def cards_shown(mouse):
    return [region.card for region in mouse.app.canvas.regions if region.card]


# Faces


@pytest.mark.parametrize(
    ("card", "price", "foot"),
    [
        ("gnorri", ((DOOM, "2"),), "3 figures. Summon each for 3 Power."),
        ("dhole", ((POWER, "2"), (DOOM, "2")), "Summon it again for 4 Power."),
        ("azathoth", ((POWER, "3 to 8"),), ""),
        ("nyogtha", ((POWER, "6"),), "2 figures."),
        ("abhoth", ((POWER, "4"),), "With 12 Filth."),
    ],
)
def test_a_card_shows_its_whole_price_and_what_comes_with_it(card, price, foot):
    assert (face_of(card).price, face_of(card).foot) == (price, foot)


def test_every_card_has_all_its_rules_and_every_book_an_emblem_of_its_own():
    for id_, card in CARDS.items():
        assert all(each.text in face_of(id_).text for each in card.abilities if each.id), id_
    books = [face_of(id_) for id_, card in CARDS.items() if not card.sale]
    assert len({face.emblem for face in books}) == len(books) == 6


# The browser


@pytest.mark.parametrize("size", SIZES)
def test_one_click_lists_every_card_and_its_pages_say_why_not(open_window, size):
    t, mouse = sitting(open_window, {XAX: "GC: Acolyte"}, size, seats=EIGHT)
    mouse.click(Browse() if size != theme.LEAST_SIZE else "browse")
    assert {Browse(id_) for id_ in CARDS} <= set(mouse.names) and not mouse.layout_faults()
    mouse.hover(Browse("yig"))
    assert obstacles(t.game, 0, CARDS["yig"])[0] in mouse.text
    mouse.click(Browse("yig"))
    seen = set()
    while not seen >= set(CARDS):
        page = {name.ware for name in mouse.names if isinstance(name, Browse) and name.ware}
        assert not page & seen and not mouse.layout_faults()
        for id_ in page:
            assert " ".join(obstacles(t.game, 0, CARDS[id_])) in mouse.text
            is_whole = " ".join(face_of(id_).text.split()) in mouse.text
            assert is_whole or size == theme.LEAST_SIZE, id_
        seen |= page
        mouse.click("page-right")
    mouse.click("close-browser")
    assert "browser" not in mouse.names


def test_the_browser_tells_who_holds_a_card_and_speaks_for_any_seat(open_window):
    _, mouse = sitting(open_window, CC={"cards": ["Yig"], "books": ["Shriveling"]})
    mouse.click("browse")
    for card in ("yig", "shriveling"):
        mouse.hover(Browse(card))
        assert "Crawling Chaos has it." in mouse.text
    assert Verb("awaken", "byatis") in mouse.names
    mouse.click("browse-as:1")
    mouse.hover(Browse("byatis"))
    assert "Needs your Great Old One" in mouse.text


def test_the_browser_stays_open_while_the_bots_play(open_window):
    seats = seats_for(3, ["human", "normal", "normal"])
    mouse = watching(open_window()).sit(new_game("wars", seats, 2, ALL))
    frames = 0
    while frames < 20:
        mouse.question()
        mouse.play("normal")
        mouse.wait()
        if mouse.scene.session.is_watching:
            mouse.click("browse")
            while mouse.scene.session.is_watching and not mouse.scene.session.playback.is_waiting:
                assert Browse("gug") in mouse.names
                frames += 1
                mouse.wait()
            if "browser" in mouse.names:
                mouse.click("close-browser")


def test_the_browser_opens_over_a_drawer_and_says_when_a_card_can_be_bought(open_window):
    _, mouse = sitting(open_window, phase="doom-turn", GC={"doom": 2})
    mouse.click(Drawer("neutral-books"), "browse")
    mouse.hover(Browse("gug"))
    assert "can take it in this Doom turn." in mouse.text


def test_the_browser_fills_over_several_frames_and_measures_its_cards_between(open_window):
    _, mouse = sitting(open_window)
    STORE.clear()
    mouse.app.canvas.is_live = True
    mouse.scene.toggle_browser()
    mouse.app.draw()
    titles = [face_of(id_).title for id_ in CARDS]
    assert not any(title in mouse.text for title in titles)
    mouse.app.draw()
    assert 0 < sum(title in mouse.text for title in titles) < len(titles) / 2
    assert sum(iter(mouse.scene.browser.run_errand, False)) == len(titles)
    while mouse.app.canvas.motion.busy:
        mouse.app.draw()
    assert all(title in mouse.text for title in titles)


def test_cards_that_have_left_the_game_are_not_listed():
    host = new_game("wars", seats_for(3, ["random"]), 1, ALL | {"first_game": "on"})
    wares = [ware for pack in packs_of(host.view(None), 0) for ware in pack.wares]
    assert sum(ware.face.kind.startswith("Great Old One") for ware in wares) == 2


# Taking a card


def test_an_independent_is_taken_from_the_browser_and_goes_on_to_its_area(open_window):
    t, mouse = sitting(open_window, HOME | {XAX: "GC: Gate, Acolyte, Yig"})
    assert Verb("awaken", "byatis") not in mouse.names
    mouse.click(BROWSER, Verb("awaken", "byatis"))
    assert mouse.scene.stage.lights.lit == {Spot(t.place(METHANE)), Spot(t.place(XAX))}
    mouse.click(Spot(t.place(XAX)))
    assert "Byatis" in t["GC"].card_names and "browser" not in mouse.names


def test_cards_are_lit_while_the_last_move_is_still_being_played(open_window):
    areas = {XAX: "CC: Gate, Acolyte"}
    _, mouse = sitting(open_window, areas, seats="CC YS BG", phase="doom-turn", CC={"doom": 2})
    watching(mouse).click(Verb(RITUAL.id))
    mouse.pause()
    mouse.click(BROWSER)
    assert mouse.scene.session.beat and Verb("buy", "gug") in mouse.names


def test_a_card_for_an_enemy_goes_on_to_the_enemies(open_window):
    t, mouse = sitting(open_window, seats=EIGHT, phase="doom-turn", GC={"doom": 2, "books": 6})
    mouse.click(BROWSER, Verb("buy", "servitor-of-the-outer-gods"))
    names = [name for name in mouse.names if str(name).startswith("option:buy")]
    assert len(names) == 7 and "pick an enemy" in mouse.text and not mouse.layout_faults()
    layout = mouse.scene.presenter.layout(t.game, mouse.question())
    assert layout.price(Verb("buy", "gug"), [0]) == (Coin(DOOM, "2"),)
    assert layout.price(Verb("summon", "ghoul"), [0]) == (Coin(POWER, "0"),)
    mouse.click(next(name for name in names if "sleeper" in name))
    assert t["SL"].card_names == ["Servitor of the Outer Gods"]


@pytest.mark.parametrize("size", SIZES)
def test_a_moonbeast_is_put_on_any_of_42_books_and_is_seen_there(open_window, size):
    books = {code: {"books": 6} for code in EIGHT.split()}
    books["GC"]["doom"] = 2
    t, mouse = sitting(open_window, size=size, seats=EIGHT, phase="doom-turn", **books)
    mouse.click(BROWSER, Verb("buy", "moonbeast"))
    cards = mouse.scene.bar.spread
    assert len(cards) == 42 and not mouse.layout_faults()
    assert all(card.card.title in mouse.text for card in cards)
    mouse.click(next(card.name for card in cards if card.card.title == "Madness"))
    view, sitter = t.host.view(None), ("figures/moonbeast", colour_of(t.game, 0))
    for held in ([slot.book for slot in sheet_of(view, 1).slots], mat_of(view, 1).books):
        (face,) = [book.side for book in held if book.side.intruder]
        assert face.title == "Madness"
        assert (face.intruder.figure, face.intruder.colour) == sitter
    assert [i for i, _ in counters_of(view)[1].blocked] == [view[1].books.index("madness")]


def test_neutral_books_are_a_click_away_from_ones_own_and_all_can_be_read(open_window):
    t = table({METHANE: "CC: Gate, Acolyte"}, turn="CC", power=9, options=ALL)
    t.answer("CC", "Pay 4")
    mouse = open_window().sit(t.host)
    assert all(book.text in mouse.text for book in t.game.sheets[0].books)
    mouse.pause()
    mouse.click(Drawer("neutral-books"))
    assert all(card.title.text in mouse.text for card in CARDS.values() if not card.sale)
    mouse.click("option:shriveling")
    assert t["CC"].book_names == ["Shriveling"]


def test_any_of_seven_enemies_can_be_named_to_place_the_wamps(open_window):
    held = {"cards": ["Wamp"], "books": 6}
    _, mouse = sitting(open_window, size=theme.LEAST_SIZE, seats=EIGHT, phase="doom-turn", GC=held)
    mouse.click(Verb("crypt-dweller"))
    assert sum(str(name).startswith("option:crypt") for name in mouse.names) == 7
    assert not mouse.layout_faults()


def test_a_swapped_book_is_played(open_window):
    t, mouse = sitting(open_window, GC={"books": ["Dreams", "Recriminations"]})
    mouse.click(Verb("recriminations"))
    assert "Recriminations: give up which spellbook?" in mouse.text
    mouse.click(next(card.name for card in mouse.scene.bar.spread if card.card.title == "Dreams"))
    watching(mouse).pause()
    mouse.click("option:absorb")
    frames = []
    sit_through(mouse, 0.1, lambda: frames.append(mouse.text))
    assert any("swaps Dreams" in text and TERMS["absorb"].text in text for text in frames)
    assert t["GC"].book_names == ["Absorb", "Recriminations"]


# A faction with many cards


FIGURES = [card.name for card in CARDS.values() if card.sale]


@pytest.mark.parametrize("cards", [3, 9, 18, len(FIGURES)])
def test_a_factions_card_holds_any_number_of_cards(open_window, cards):
    mouse = open_window(theme.LEAST_SIZE)
    ui = mouse.app.canvas
    rect = Zones.of(ui.area, False).board.inflate(-8, -8)
    for faction in Wars.all_factions.values():
        seats = f"{faction.code} {'CC' if faction.code != 'CC' else 'GC'}"
        held = {"cards": FIGURES[:cards], "books": ["Undimensioned"]}
        sheet = sheet_of(table(seats=seats, options=ALL, **{faction.code: held}).game, 0)
        show(mouse, partial(draw_faction_card, rect=rect, sheet=sheet, time_taken=""))
        assert not mouse.layout_faults(), faction
        assert all(rect.contains(each.rect) for each in ui.regions), faction
        assert {face.title for face in cards_shown(mouse)} >= {*FIGURES[:cards], "Undimensioned"}


def test_the_bar_holds_every_summon_beside_the_waiting_shamblers(open_window):
    areas = HOME | {"Between Worlds": "GC: 2 Dimensional Shambler"}
    held = [card.name for card in CARDS.values() if card.sale and not card.figure.great]
    held = [name for name in held if "Servitor" not in name and "Shambler" not in name]
    t, mouse = sitting(open_window, areas, theme.LEAST_SIZE, GC={"cards": held})
    assert "Between Worlds" in mouse.text and not mouse.layout_faults()
    assert any(isinstance(n, Chip) and n.kind == "dimensional-shambler" for n in mouse.names)
    mouse.click(Drawer("summons"))
    assert not mouse.layout_faults()
    mouse.click(Verb("summon", "gug"))
    assert "gug" in [unit.kind_id for unit in t.game.at(t.place(METHANE))]


def test_a_click_on_a_waiting_shambler_lights_where_it_may_appear(open_window):
    t = table(HOME | {"Between Worlds": "CC: Dimensional Shambler"}, options=ALL)
    t.answer("GC", "Recruit")
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.click(next(n for n in mouse.names if isinstance(n, Chip) and "shambler" in n.kind))
    assert mouse.scene.stage.lights.lit == {Spot(area) for area in t.game.on_map}
    mouse.click(Spot(t.place(XAX)))
    assert [unit.kind_id for unit in t.game.at(t.place(XAX))] == ["dimensional-shambler"]


def test_a_unit_lit_before_the_dice_says_what_a_click_will_do(open_window):
    areas = {XAX: "CC: Hunting Horror | GC: Shoggoth, Acolyte"}
    t = table(areas, options=ALL, turn="CC", CC={"books": ["Shriveling"]})
    t.answer("CC", "Battle")
    mouse = open_window().sit(t.host)
    mouse.question()
    mouse.hover(next(n for n in mouse.scene.stage.lights.lit if n.kind == "shoggoth"))
    assert "Shoggoth, for which its owner gains 2 Power" in mouse.text


def test_a_long_prompt_takes_two_lines(open_window, monkeypatch):
    _, mouse = sitting(open_window, size=theme.LEAST_SIZE)
    prompt = f"use {' or '.join(['Walk Between Worlds', 'Send Moonbeast away'] * 4)} now?"
    monkeypatch.setattr(mouse.scene.answering.picker, "prompt", prompt)
    mouse.app.draw()
    assert prompt in mouse.text and not mouse.layout_faults()


# On the map


def test_figures_under_anothers_sway_wear_a_badge(open_window):
    areas = {
        METHANE: "GC: Cthulhu, Shoggoth | CC: Elder Thing",
        XAX: "GC: Gate, 2 Acolyte | CC: Insects from Shaggai",
    }
    t, mouse = sitting(open_window, areas)
    contents = Inventory().of(t.game, [t.place(METHANE), t.place(XAX)]).values()
    troops = [troop for each in contents for troop in each.troops if troop.badge]
    assert {(t.chip.kind, t.chip.on_gate, t.badge.icon) for t in troops} == {
        ("cthulhu", False, "cancel"),
        ("acolyte", False, "sigils/crawling-chaos"),
    }
    mouse.hover(Spot(t.place(METHANE)))
    assert "Cthulhu has lost Devour to Mind Control." in mouse.text
    mouse.hover(Spot(t.place(XAX)))
    assert "Crawling Chaos commands" in mouse.text


def test_an_acolyte_that_fights_for_another_keeps_its_colour_and_falls_on_that_side(open_window):
    areas = {XAX: "CC: Insects from Shaggai, Flying Polyp | GC: Acolyte, Deep One"}
    t, mouse = sitting(open_window, areas, dice=[1, 6])
    scenes = []

    def note():
        scenes.append(scene_of(mouse.scene.stage.view))

    watching(mouse)
    t.answer("CC", "Battle")
    t.answer("CC", "Acolyte")
    sit_through(mouse, 0.2, note)
    stances = set()
    for attackers, defenders in (scene.armies for scene in scenes if scene):
        (host,) = [each for each in attackers.fighters if each.name == "Acolyte"]
        assert host.miniature.colour == defenders.colour and len(defenders.fighters) == 1
        stances.add(host.stance)
    assert {Stance.STANDING, Stance.FALLEN} <= stances


def test_an_acolyte_that_fights_for_another_retreats_from_that_side_alone(open_window):
    areas = {XAX: "CC: Insects from Shaggai, Flying Polyp | GC: Acolyte, Deep One"}
    t = table(areas, options=ALL, dice=[1, 4])
    t.answer("CC", "Battle")
    t.answer("CC", "Acolyte")
    mouse = open_window().sit(t.host)
    question, scenes = mouse.question(), []
    watching(mouse).host.take(question.options[0])
    sit_through(mouse, 0.2, lambda: scenes.append(scene_of(mouse.scene.stage.view)))
    attackers, defenders = [scene for scene in scenes if scene][-1].armies
    assert [each.name for each in attackers.fighters if each.refuge] == ["Acolyte"]
    assert [each.name for each in defenders.fighters] == ["Deep One"]


def test_an_acolyte_stays_on_one_side_when_the_insect_is_gone():
    areas = {XAX: "GC: Cthulhu, 2 Acolyte | CC: Insects from Shaggai, Flying Polyp"}
    t = table(areas, options=ALL, dice=[4, 1, 1, 1, 1, 1, 1])
    t.answer("GC", "Battle")
    t.answer("GC", "Devour")
    t.answer("CC", "Insects")
    attackers, defenders = scene_of(t.host.view(None)).armies
    assert [each.name for each in attackers.fighters] == ["Cthulhu"]
    assert [each.name for each in defenders.fighters].count("Acolyte") == 2


# Secrets


def picking(open_window, pick):
    """The next seat's screen, once the first has picked in secret."""
    t, mouse = sitting(open_window, power=9)
    mouse.click(BROWSER, Verb("awaken", "azathoth"))
    mouse.question()
    place = mouse.find(f"option:{pick}")
    mouse.click(f"option:{pick}")
    mouse.wait(60)
    assert t.host.asked == 2 and "Pass to" in mouse.text
    return mouse.text, tuple(place)


def test_a_secret_pick_is_told_neither_by_the_screen_nor_by_the_pointer(open_window, monkeypatch):
    seen = []
    for pick in (1, 4):
        monkeypatch.setattr("game.ui.table.answering.secrets.randbelow", lambda n, p=pick: p - 1)
        seen.append(picking(open_window, pick))
    (first, here), (second, there) = seen
    assert first == second and here == pytest.approx(there, abs=2)


def test_a_doom_turn_that_cannot_end_yet_says_why(open_window):
    areas = {METHANE: "CC: Gate, Acolyte, Eihort"}
    _, mouse = sitting(open_window, areas, CC={"cards": ["Unclean Bargain"]}, phase="doom-turn")
    mouse.hover("no-end")
    assert "must be used in this Doom turn" in mouse.text
