"""Fixed places, whole prices, and room for every button of an ordinary turn."""

from collections import Counter, defaultdict
from itertools import combinations

import pytest

from game import new_match
from game.cattan import moves as cattan
from game.cattan.box import Card
from game.core.moves import Agree, Cancel, Decline, Done, Verb
from game.ui.cattan.tray import HeldCard
from game.ui.table.names import Drawer, Unavailable, option_name
from game.ui.table.shelves import MORE
from game.ui.wars.bar import COMMON, INDEPENDENTS, RARE
from game.wars.game import Wars
from game.wars.model.moves import Chip, Spot
from game.wars.model.units import KINDS
from tests.cattan import scenario as island
from tests.wars.scenario import METHANE, NITROGEN, POLAR, XAX, table

SMALLEST = (1280, 640)
CROWDED = ["daemon-sultan", "bubastis", "great-cthulhu", "sleeper"]
FIXED = {
    "wars": {*COMMON, Verb("pass"), RARE, INDEPENDENTS},
    "cattan": {
        *map(Verb, ("road", "village", "city", "bank", "trade")),
        cattan.BUY,
        Drawer("play"),
    },
    "fate": set(),
}


def laid(mouse):
    return {button.name: (button.look, rect) for button, rect in mouse.scene.bar._laid[1].placed}


def price(mouse, verb):
    buttons = laid(mouse)
    look, _ = buttons.get(verb) or buttons[Unavailable(verb)]
    return [(coin.icon.partition("/")[2] or coin.icon, coin.amount) for coin in look.price]


def kind_of(question, name):
    """What a button does, by its move and not by its place."""
    named = {
        "cancel": "cancel",
        "no-cancel": "cancel",
        "confirm": "commit",
        "option:end": "commit",
        Verb("pass"): "decline",
    }
    move = next((o.move for o in question.options if option_name(o) == name), None)
    if isinstance(move, Done) and question.topic == "ready":
        return "decline" if question.extras or question.about else "commit"  # as End turn
    kinds = {
        cattan.Roll: "roll",
        cattan.EndTurn: "commit",
        cattan.Propose: "commit",
        Done: "commit",
        Agree: "commit",
        Decline: "decline",
        Cancel: "cancel",
    }
    return named.get(name) or kinds.get(type(move))


def questions(mouse, host, most):
    """Each is drawn as a person would get it, and then answered behind the screen."""
    mouse.sit(host)
    while host.match.answers < most and mouse.question():
        yield mouse.scene.session.shown_question
        host.take(host.suggest("normal"))
        mouse.wait()


@pytest.mark.parametrize(
    ("game", "factions", "most"),
    [("wars", CROWDED, 330), ("wars", [], 120), ("cattan", [], 200), ("fate", [], 100)],
)
def test_every_fixed_button_has_one_place_and_the_kinds_never_meet(
    open_window, game, factions, most
):
    mouse, places = open_window(SMALLEST), defaultdict(set)
    host = new_match(game, 4, 3, {"open_hands": "on"}, factions=factions)
    for question in questions(mouse, host, most):
        for region in mouse.app.canvas.regions:
            if kind := kind_of(question, region.name):
                places[kind].add(tuple(region.rect))
        if "offer" in mouse.names:  # the panel has taken the bar's place
            continue
        buttons = laid(mouse)
        zone = [text for text, rect in mouse.app.canvas.written if rect.y > 524 and rect.x < 1000]
        assert not [text for text in zone if text.endswith("…")]
        assert MORE not in buttons, question.prompt
        for (a, (_, first)), (b, (_, second)) in combinations(buttons.items(), 2):
            assert not first.colliderect(second), (a, b)
        for name, (_, rect) in buttons.items():
            assert min(rect.size) >= 32, name
            name = name.verb if isinstance(name, Unavailable) else name
            if name in FIXED[game]:
                places[name].add(tuple(rect))
        if question.topic in ("action", "turn"):
            names = {getattr(name, "verb", name) for name in buttons}
            assert {name for name in FIXED[game] if isinstance(name, Verb)} <= names
    assert {key: rects for key, rects in places.items() if len(rects) > 1} == {}
    assert {"commit", "decline", "cancel", *FIXED[game]} - {"decline"} <= set(places)
    assert ("roll" in places) == (game == "cattan")
    kinds = [places[kind].pop() for kind in ("commit", "decline", "cancel", "roll") if places[kind]]
    assert len(kinds) > 2
    assert not any(
        mouse.app.canvas.area.move_to(x=a[0], y=a[1], size=a[2:]).colliderect(b)
        for a, b in combinations(kinds, 2)
    )


@pytest.mark.parametrize("faction", Wars.all_factions.values(), ids=lambda faction: faction.id)
@pytest.mark.parametrize("cards", [{}, {"cards": "all"}], ids=["seven", "all"])
def test_six_spellbooks_and_all_neutrals_fit_beside_the_moon(open_window, faction, cards):
    gods = [kind.name for kind in faction.roster if kind.great]
    keeper = "Earth Cat" if faction.code == "BB" else "Gate, Acolyte"
    areas = {
        METHANE: f"{faction.code}: {', '.join([keeper, *gods])}",
        "Moon": "BB: Earth Cat, Cat from Mars, Cat from Saturn, Cat from Uranus",
    }
    sheet = {"books": [book.name for book in faction.books[:6]], "signs": [1], "power": 20}
    options = {"neutrals": "on", "high_priests": "on"} | cards
    t = table(areas, options=options, **{faction.code: sheet})
    mouse = open_window(SMALLEST).sit(t.until(faction.code, "action").host)
    assert MORE not in mouse.names
    assert not [fault for fault in mouse.layout_faults() if "cut short" in fault]


def test_what_has_no_room_goes_into_a_drawer_and_can_still_be_taken(open_window):
    books = [book.name for book in Wars.all_factions["daemon-sultan"].books]
    areas = {
        METHANE: "DS: Gate, Acolyte, Larva Thesis",
        "Moon": "BB: Earth Cat, Cat from Mars, Cat from Saturn, Cat from Uranus | CC: Acolyte",
        "Submerged": "GC: Cthulhu",
    }
    t = table(areas, DS={"books": books}, options={"neutrals": "on", "high_priests": "on"})
    mouse = open_window(SMALLEST).sit(t.until("DS", "action").host)
    hidden = [button.name for button in mouse.scene.bar._laid[1].drawers[MORE]]
    assert hidden and all(isinstance(name, Unavailable) for name in hidden)
    mouse.click(MORE, hidden[0])
    assert mouse.app._toast[0].startswith("Needs")


def test_abandoning_a_gate_stays_in_a_drawer_that_a_hint_marks(open_window):
    t = table({METHANE: "GC: Gate, Acolyte"})
    mouse, abandon = open_window().sit(t.host), Verb("abandon-gate")
    mouse.click(Spot(t.place(METHANE)))
    assert abandon not in mouse.names and "Abandon" not in mouse.text
    mouse.click("cancel")
    assert not laid(mouse)[RARE][0].chosen
    guidance = mouse.scene.guidance
    mouse.scene.guidance = guidance.showing(t.question.option(t.matching("Abandon")[0].id))
    mouse.click(Spot(t.place(METHANE)))
    assert laid(mouse)[RARE][0].chosen
    mouse.click(RARE, abandon)
    assert t.gate(METHANE) == "abandoned"


def test_a_button_that_does_not_fit_the_picked_place_stays_and_does_nothing(open_window):
    t = table({METHANE: "GC: Gate, Acolyte", POLAR: "GC: Acolyte"})
    mouse, summon = open_window().sit(t.host), Verb("summon", "shoggoth")
    place = mouse.find(summon)
    mouse.click(Spot(t.place(POLAR)), Unavailable(summon))
    assert mouse.find(Unavailable(summon)) == place and mouse.match.answers == 0
    assert "Not with what you have picked" in mouse.app._toast[0]


def test_the_common_actions_say_why_they_wait_during_a_move(open_window):
    t = table({METHANE: "GC: Gate, 2 Acolytes"})
    mouse = open_window().sit(t.host)
    mouse.click(Chip(t.place(METHANE), 0, "acolyte"), Spot(t.place(XAX)))
    mouse.click(Unavailable(Verb("recruit", "acolyte")))
    assert mouse.app._toast[0] == "Finish or cancel the Move first."


@pytest.mark.parametrize(
    ("god", "units", "sheet", "shown"),
    [
        ("cthulhu", "GC: Gate, Acolyte", {"start": METHANE}, ["10"]),
        ("shub-niggurath", "BG: Gate, 2 Acolytes", {}, ["8", "2"]),
        ("yog-sothoth", "OW: Spawn of Yog-Sothoth", {}, ["6", "1"]),
        ("ubbo-sathla", "TT: Gate, Acolyte, High Priest", {}, ["6", "1"]),
        ("avatar-thesis", "DS: Larva Thesis", {}, ["0+", "1"]),
    ],
)
def test_an_awakening_shows_all_that_it_takes(open_window, god, units, sheet, shown):
    code = units[:2]
    t = table({METHANE: units, NITROGEN: "CC: Acolyte"}, **{code: {"power": 12, **sheet}})
    mouse, before = open_window().sit(t.host), Counter(u.kind_id for u in t.game.mapped(0))
    (_, power), *others = coins = price(mouse, Verb("awaken", god))
    assert [amount for _, amount in coins] == shown
    t.answer(code, f"Awaken {KINDS[god].name}")
    while not t.game.mapped(0, KINDS[god]):
        t.host.take(t.question.options[0])
    lost = before - Counter(unit.kind_id for unit in t.game.mapped(0))
    assert lost == {kind: int(n) for kind, n in others}
    assert t[code].power == 12 - int(power.rstrip("+"))


def test_a_terror_shows_its_doom_beside_its_power(open_window):
    t = table({METHANE: "GC: Gate, Acolyte"}, options={"neutrals": "on"}, GC={"doom": 5})
    mouse = open_window().sit(t.until("GC", "doom").host)
    mouse.click(Drawer("terrors"))
    cards = {button.name: button.card for button in mouse.scene.bar.spread}
    assert cards[Verb("buy", "dhole")].price == (("tokens/power", "2"), ("tokens/doom", "2"))
    mouse.click(Verb("buy", "dhole"))
    assert (t["GC"].card_names, t["GC"].doom) == (["Dhole"], 4)


def test_cattan_shows_resources_on_its_buttons_and_plays_a_card_from_its_drawer(open_window):
    t = island.table(island.START, roll=[1, 1], Red={"cards": ["monopoly"]})
    mouse = open_window().sit(t.host)
    assert [icon for icon, _ in price(mouse, Verb("city"))] == [*["grain"] * 2, *["ore"] * 3]
    assert "Monopoly" not in mouse.text
    mouse.pause()
    mouse.click(Drawer("play"))
    mouse.pause()
    mouse.click(Verb("play", "monopoly"))
    assert t.question.topic is cattan.Topic.RESOURCE
    mouse.pause()
    mouse.click("cancel")
    mouse.pause()
    mouse.click("uncover")
    mouse.pause()
    mouse.click(HeldCard(Card.MONOPOLY))
    assert t.question.topic is cattan.Topic.RESOURCE


def test_lit_places_have_no_button_beside_them(open_window):
    t = island.table(island.START).rolls("Red", 3, 4)
    mouse = open_window().sit(t.host)
    assert t.question.topic is cattan.Topic.CTHULHU and mouse.scene.stage.lights.lit
    assert list(laid(mouse)) == ["no-cancel"]


def test_buttons_that_differ_by_a_number_stand_in_its_order(open_window):
    t = table({POLAR: "CC: Acolyte"}, turn="CC", power=10)
    mouse = open_window().sit(t.host)
    buttons = mouse.scene.bar._laid[1]
    everywhere = [*laid(mouse), *(b.name for row in buttons.drawers.values() for b in row)]
    verbs = [name for name in everywhere if isinstance(name, Verb) and "pay-" in name.id + name.of]
    assert [t.game.caption(verb).split()[1] for verb in verbs] == ["4", "6", "10"]


def test_cancel_closes_an_open_drawer(open_window):
    mouse = open_window()
    mouse.seat_people("wars", 4, 1, people=1)
    while not any(isinstance(name, Drawer) for name in mouse.names):
        mouse.question()
        mouse.play("normal")
        mouse.question()
    assert "cancel" not in mouse.names
    mouse.click(next(name for name in mouse.names if isinstance(name, Drawer)), "cancel")
    assert mouse.scene.answering.drawer is None and "cancel" not in mouse.names
