"""What the still table of Fate shows, and that all of it can be reached."""

import math
from itertools import combinations
from typing import get_args

import pygame
import pytest
from msgspec import structs
from pygame import FRect

from game.boards import geometry
from game.boards.data import Place
from game.fate.cards import Effect, Verb
from game.fate.state import ABYSS, INVESTIGATOR, LODGE, RING
from game.fate.targets import Figure, FigureKind, Held, Pieces, Pile, Site, Zone
from game.maps import load_board
from game.paths import MAPS
from game.ui.fate.cards import OnShow
from game.ui.fate.faces import face_of
from game.ui.fate.figures import piece_of
from game.ui.fate.gist import emblem
from game.ui.fate.places import places_of
from game.ui.fate.presenter import FatePresenter
from game.ui.fate.spots import Spots
from game.ui.table.zones import Zones
from game.ui.toolkit import art, miniatures, theme
from game.ui.toolkit.inputs import Fixed
from game.ui.toolkit.sculpture import plastic
from tests.fate.scenario import table

FOUR = "ithaqua tsathoggua ghatanothoa yig"


def shipped(name):
    return load_board(MAPS / f"{name}.tmx")


def reshaped(shapes):
    places = [Place("Place", s, geometry.heart(geometry.region([s]))[0]) for s in shapes]
    return structs.replace(
        shipped("altar"), size=(1000, 1000), locations=tuple(places[:6]), abyss=places[6]
    )


def arc(radius, start, end):
    turns = (math.radians(start + (end - start) * i / 12) for i in range(13))
    return tuple((500 + radius * math.sin(a), 500 - radius * math.cos(a)) for a in turns)


def wheel():
    wedges = [arc(490, a - 30, a + 30) + arc(150, a + 30, a - 30) for a in range(0, 360, 60)]
    return reshaped([*wedges, arc(150, 0, 330)])


def horseshoes():
    shoe = ((0, 0), (110, 0), (110, 220), (200, 220), (200, 0), (310, 0), (310, 320), (0, 320))
    corners = [(330 * (i % 3), 330 * (i // 3)) for i in range(7)]
    return reshaped([tuple((x + left, y + top) for x, y in shoe) for left, top in corners])


BOARDS = {
    "altar": lambda: shipped("altar"),
    "starter": lambda: shipped("starter-fate"),
    "wheel": wheel,
    "horseshoes": horseshoes,
}


def spots_on(board, window, cults):
    camera = FatePresenter(board).camera
    camera.frame(Zones.of(FRect((0, 0), window), False).board)
    return Spots(Fixed(board), camera.pose, window, cults)


def every_stand(spots, place):
    owners = [*range(spots.cults), INVESTIGATOR] if place != ABYSS else range(spots.cults)
    stands = [stand for owner in owners for stand in spots.file(place, owner)]
    if place == ABYSS:
        return stands
    for seat in range(spots.cults):
        stands += [spots.beast(place, seat, kind, False) for kind in FigureKind]
        stands.append(spots.beast(place, seat, FigureKind.SQUALL, True))
    return [*stands, spots.fate_piece(place)]


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("window", [(1280, 640), (1280, 720), (1440, 810)], ids=str)
@pytest.mark.parametrize("cults", [2, 3, 4])
def test_no_base_can_leave_its_place_and_no_figure_can_hide_a_plaque(name, window, cults):
    board = BOARDS[name]()
    spots = spots_on(board, window, cults)
    for place, drawn in enumerate(places_of(board)):
        inside = geometry.region([drawn.shape])
        for stand in every_stand(spots, place):
            (x, y), half = stand.foot, stand.height / 2
            wide, deep = half * miniatures.BASE_WIDTH, half * miniatures.BASE_DEPTH
            for rim in ((x - wide, y), (x + wide, y), (x, y - deep), (x, y + deep)):
                assert geometry.holds(inside, spots.pose.to_board(rim)), (place, stand)
            figure = miniatures.bounds(stand.foot, stand.height).inflate(0, -4)
            assert not figure.colliderect(spots.plaque(place)), (place, stand)


@pytest.mark.parametrize(("window", "least"), [((1280, 640), 26), ((1280, 720), 32)], ids=str)
def test_the_shipped_altar_has_room_for_its_rules_and_for_four_lodges(window, least):
    board = shipped("altar")
    spots = spots_on(board, window, 4)
    assert all(spots.floor(place).has_rules for place in RING)
    assert min(spots.floor(place).height for place in RING) >= least
    altar = FRect(spots.pose.origin, [side * spots.pose.factor for side in board.size])
    rects = [altar, *(spots.mat(cult).rect for cult in range(4))]
    assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


def fullest():
    return table(
        gods=FOUR,
        A={
            "hand": ["Gate", "Gate", "Command", "Rekindle", "Stars Askew", "Turncoat", "Unspeak"],
            "reserve": ["Marginalia", "Procession", "Green Fire"],
            "artifacts": ["Necronomicon", "Soapstone Idol", "Innsmouth Tiara"],
            "curses": ["Schism", "Hubris", "Backlash"],
            "monster": "Dark Young",
            "figures": ["G"],
            "squalls": ["G"],
            "cultists": {"G": 2, "B-lodge": 2},
        },
        B={"monster": "Shoggoth", "figures": ["G"], "cultists": {"G": 4}, "curses": ["Bookworms"]},
        C={"mi_go": ["G"], "cultists": {"G": 1, "B-lodge": 1}},
        D={"cultists": {"G": 2, "B-lodge": 1}},
        investigators={"G": 4, "B-lodge": 4},
    )


@pytest.mark.parametrize("size", [(1280, 640), (1280, 720)], ids=str)
def test_everything_on_the_fullest_table_can_be_pointed_at(open_window, size):
    mouse = open_window(size).sit(fullest().host)
    mouse.click("uncover")
    crowd = [Pieces(place, owner) for place in (0, LODGE + 1) for owner in range(-1, 4)]
    crowd += [Figure(0, 0, FigureKind.MONSTER), Figure(0, 0, FigureKind.SQUALL)]
    crowd += [Figure(0, 1, FigureKind.MONSTER), Figure(0, 2, FigureKind.MI_GO)]
    cards = [name for name in mouse.names if isinstance(name, Held | Pile | OnShow)]
    assert len(set(cards)) >= 20
    for target in [*crowd, *cards, *map(Site, range(LODGE + 4))]:
        assert mouse.find(target)
    assert mouse.layout_faults() == []


def test_a_group_keeps_its_place_as_others_come_and_go(open_window):
    def place_of_b(**sheets):
        mouse = open_window().sit(table(gods=FOUR, B={"cultists": {"E": 2}}, **sheets).host)
        return next(r.rect for r in mouse.app.canvas.regions if r.name == Pieces(2, 1))

    crowded = place_of_b(A={"cultists": {"E": 4}, "squalls": ["E"]}, investigators={"E": 4})
    assert crowded == place_of_b(A={"cultists": {"E": 0}}, investigators={"E": 0})


def test_each_cult_and_the_investigators_have_a_figure_of_their_own():
    view = table(gods=FOUR).game
    pictures = {piece_of(view, owner).picture for owner in range(-1, 4)}
    assert len(pictures) == 5 and all(map(art.exists, pictures))


def test_a_location_says_what_the_card_file_makes_it_do(open_window, home):
    words = "The Gathering Recruit 3 cultists Deploy 2 cultists"
    assert words in open_window().sit(table().host).text
    home.mkdir(exist_ok=True)
    (home / "fate.toml").write_text("locations.the-gathering.effects = [{do = 'draw', n = 2}]")
    assert "The Gathering +2 Spells Deploy 2 cultists" in open_window().sit(table().host).text


@pytest.mark.parametrize(
    ("mine", "theirs", "is_shown"), [(2, 0, False), (3, 2, True), (3, 3, False)]
)
def test_a_plaque_takes_the_colour_of_whoever_controls_it(open_window, mine, theirs, is_shown):
    t = table(A={"cultists": {"E": theirs}}, B={"cultists": {"E": mine}})
    mouse = open_window().sit(t.host)
    presenter = mouse.scene.presenter
    plaque = Spots.of(t.game, presenter.camera.pose, mouse.app.canvas.area).plaque(2)
    pixel = mouse.app.window.get_surface().get_at((int(plaque.right) - 8, int(plaque.bottom) - 8))
    pale = art.mix(plastic(presenter.colour(t.game, 1)), theme.BONE, 0.35)
    assert (pixel.hex[:7] == pale) == is_shown


@pytest.mark.parametrize(
    ("raid", "there", "words"),
    [(5, 4, "Raid 4 of 5"), (5, 5, "Raid is due"), (6, 5, "Raid 5 of 6")],
)
def test_a_lodge_shows_how_near_its_raid_is(open_window, home, raid, there, words):
    home.mkdir()
    (home / "fate.toml").write_text(f"figures.raid = {raid}")
    assert words in open_window().sit(table(investigators={"B-lodge": there}).host).text


def test_a_curse_lies_face_up_only_while_its_holder_looks(open_window):
    t = table(gods=FOUR, A={"curses": ["Schism"]}, B={"curses": ["Hubris"]})
    mouse = open_window().sit(t.host)

    def face_up():
        shown = (name.about for name in mouse.names if isinstance(name, OnShow))
        return [about for about in shown if about.startswith("curses.")]

    assert face_up() == []
    mouse.click("uncover")
    assert face_up() == ["curses.hubris"]
    mouse.click("cover")
    assert face_up() == []


@pytest.mark.parametrize("verb", get_args(Verb))
def test_any_effect_gives_a_card_an_emblem(verb):
    icon = emblem((Effect(verb),))
    assert art.exists(icon) if "/" in icon else art.glyph(icon)


def test_a_card_says_whose_design_it_is_and_a_new_one_gets_its_effects_emblem(home):
    home.mkdir()
    (home / "fate.toml").write_text("[artifacts.axe]\nname = 'Axe'\neffects = [{do = 'slay'}]")
    view = table().game
    axe, ours = face_of(view, "artifacts.axe"), face_of(view, "spells.shallow-graves")
    assert axe.emblem == ours.emblem != face_of(view, "spells.marginalia").emblem
    assert "your card file" in axe.kind and "house card" in ours.kind
    assert face_of(view, "spells.power-surge").kind == "Spell"


def test_a_spell_is_cast_from_the_tray_and_a_monster_chosen_by_its_card(open_window):
    t = table(A={"reserve": ["Call of the Wicked Ones"]})
    mouse = open_window().sit(t.host)
    mouse.question()
    tray = Zones.of(mouse.app.canvas.area, False).actions
    (spell,) = t.game[0].reserve
    held = Held(0, Zone.RESERVE, spell.face, spell.back)
    assert tray.collidepoint(mouse.find(held))
    mouse.click(held)
    wanted = t.state.offer[1].face
    mouse.question()
    text = t.game.box.monsters[wanted].text
    assert " ".join(text.split()[-4:]) in mouse.text and "Face down" in mouse.text
    mouse.click(f"option:{wanted}")
    assert t.game[0].monster.face == wanted


@pytest.mark.parametrize("size", [(1280, 640), (1280, 720)])
@pytest.mark.parametrize("way", [-1, 1])
def test_a_zoomed_altar_can_be_dragged_out_from_under_the_lodges(open_window, size, way):
    t = table(gods=FOUR)
    mouse = open_window(size).sit(t.host)
    camera = mouse.scene.presenter.camera
    camera.zoom_at(camera.rect.center, 2)
    camera.pan((0, 0), (way * 2000, 0))
    mouse.app.draw()
    edge = camera.to_screen((0 if way > 0 else camera.size[0], 0))[0]
    between = Spots.of(t.game, camera.pose, mouse.app.canvas.area).altar
    assert between.left - 1 <= edge <= between.right + 1


def test_ten_cards_in_the_tray_lie_side_by_side(open_window):
    hand = ["Gate", "Blood Tithe", "Forbidden Chant", "Power Surge", "Fervour", "Unspeak"]
    artifacts = ["Essential Salts", "Innsmouth Tiara"]
    cult = {"hand": hand, "reserve": ["Marginalia", "Procession"], "artifacts": artifacts}
    t = table(gods="cthulhu", A=cult)
    ui = open_window().sit(t.host).app.canvas
    tray = Zones.of(ui.area, False).actions
    cards = [r.rect for r in ui.regions if isinstance(r.name, Held) and tray.colliderect(r.rect)]
    assert len(cards) == 10 and not any(a.colliderect(b) for a, b in combinations(cards, 2))


def test_a_card_that_slides_under_the_pointer_is_enlarged_only_once_that_moves(open_window):
    t = table(gods="cthulhu", A={"hand": ["Stir the Dead", "Grave Goods", "Blood Tithe"]})
    mouse = open_window().sit(t.host)
    first, second = [name for name in mouse.names if isinstance(name, Held)][:2]
    x, y = mouse.find(first)
    mouse.click(first)
    mouse.wait()

    def is_enlarged():
        assert mouse.app.canvas.hovered == second
        return "Spell (" in mouse.text

    assert not is_enlarged()
    mouse.send((pygame.MOUSEMOTION, {"pos": (x + 15, y), "rel": (15, 0)}))
    assert is_enlarged()


def in_the_lodge(mouse, t, cult):
    ui = mouse.app.canvas
    shelf = Spots.of(t.game, mouse.scene.presenter.camera.pose, ui.area).mat(cult).shelf
    return " ".join(text for text, rect in ui.written if shelf.collidepoint(rect.center))


@pytest.mark.parametrize("size", [(1280, 640), (1280, 720), (1920, 1080)], ids=str)
def test_the_cards_in_a_lodge_show_their_titles_but_for_a_reserve_face_down(open_window, size):
    reserve = ["Enlighten the Investigators", "Marginalia"]
    rival = {"monster": "Dark Young", "artifacts": ["Amulet of Nephren-Ka"], "reserve": ["Fervour"]}
    t = table(gods=FOUR, A={"artifacts": ["Shining Trapezohedron"], "reserve": reserve}, B=rival)
    mouse = open_window(size).sit(t.host)
    assert in_the_lodge(mouse, t, 0) == "Shining Trapezohedron Reserve"
    mouse.click("uncover")
    assert all(title in in_the_lodge(mouse, t, 0) for title in ["Shining Trapezohedron", *reserve])
    assert in_the_lodge(mouse, t, 1) == "Dark Young 3 Amulet of Nephren-Ka Reserve"
    assert mouse.layout_faults() == []


def test_a_cults_sheet_calls_its_gods_text_the_dark_gift():
    view = table(gods="yig").game
    sheet = [line.text for line in FatePresenter(view.board).sheet(view, 0)]
    assert f"Dark Gift: {view.box.gods['yig'].text}" in sheet


def test_a_monsters_title_keeps_clear_of_its_tokens(open_window):
    t = table(gods=FOUR, B={"monster": "Hound of Tindalos"})
    mouse = open_window().sit(t.host)
    assert in_the_lodge(mouse, t, 1) == f"Hound of Tindalos {t.game[1].monster.tokens}"
    assert mouse.layout_faults() == []
