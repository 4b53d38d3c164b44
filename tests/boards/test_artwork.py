"""A map's artwork is drawn as Tiled draws it, or the checker says what it left out."""

import base64
import os
import subprocess

import pytest
from msgspec import convert, structs
from PIL import Image, ImageChops

from game.boards.data import Stamp
from game.maps import load_board
from game.storage.migrations.from_1.stamps import stamp as migrated
from tests.boards.writing import EAST, told, wars, west
from tools import random_maps
from tools.random_maps import MOST_DIFFERENT, our_picture, share_that_differs, tileds_picture

RED, BLUE, GROUND = (255, 0, 0), (0, 0, 255), (40, 40, 40)
HIDDEN = f'<objectgroup visible="0">{west()}{EAST}</objectgroup>'
ART_CASES = (
    "object-alignment colour-key tint repeat unsized-tile-object turned-oblong-tile hex-turn"
)


@pytest.fixture(autouse=True)
def window(open_window):
    open_window()  # for the fonts


@pytest.fixture
def drawn(check, folder):
    """Checks a 600x200 map with these layers, and gives the report and the picture."""
    flag = Image.new("RGB", (40, 20), RED)
    flag.paste(BLUE, (20, 0, 40, 20))
    flag.save(folder / "flag.png")

    def draw(layers):
        report = check(wars("", f"{layers}{HIDDEN}{{}}"))
        return report, None if report.problems else our_picture(folder / "Ü.tmx")

    return draw


def ink(picture):
    return ImageChops.difference(picture, Image.new("RGB", picture.size, GROUND)).getbbox()


@pytest.mark.parametrize("seed", range(40))
def test_generated_maps_look_as_in_tiled(needs, tmp_path, seed):
    needs("tmxrasterizer")
    assert random_maps.compare(tmp_path, seed) <= MOST_DIFFERENT


@pytest.mark.parametrize(
    "feature", ["tintcolor", "trans", "objectalignment", "draworder", "renderorder", "repeatx"]
)
def test_the_comparison_notices_a_feature_that_is_ignored(needs, tmp_path, feature):
    needs("tmxrasterizer")

    def without_it(seed):
        path = random_maps.random_map(tmp_path, seed)
        theirs = tileds_picture(path, tmp_path)
        path.write_text(path.read_text().replace(f" {feature}=", " ignored="))
        return share_that_differs(*random_maps.pinned(our_picture(path), theirs))

    assert any(without_it(seed) > 5 * MOST_DIFFERENT for seed in range(40))


@pytest.mark.parametrize("seed", range(8))
def test_generated_maps_look_the_same_from_json(needs, tmp_path, seed):
    needs("tiled")
    path, json = random_maps.random_map(tmp_path, seed), tmp_path / "random.tmj"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", "json", path, json], env=environment, check=True)
    assert our_picture(json).tobytes() == our_picture(path).tobytes()


@pytest.mark.parametrize("name", [*ART_CASES.split(), "cmyk"])
def test_the_cases_look_as_in_tiled(needs, cases, tmp_path, name):
    needs("tmxrasterizer")
    path = cases / f"maps/art-{name}.tmx"
    ours, theirs = our_picture(path), tileds_picture(path, tmp_path)
    left, top = corner = (0, 0)
    if name == "hex-turn":  # the board has grown to hold the corners of the turned tiles
        left, top = corner = [round(at - 30) for at in load_board(path).stamps[0].centre]
    ours = ours.crop((*corner, left + theirs.width, top + theirs.height))
    assert ink(theirs) and share_that_differs(ours, theirs) <= MOST_DIFFERENT


def test_a_cmyk_image_is_red_on_the_left(cases):
    picture = our_picture(cases / "maps/art-cmyk.tmx")
    left, right = picture.getpixel((50, 50)), picture.getpixel((150, 50))
    assert left[0] > 200 > left[2] and right[2] > 200 > right[0]


def text(attributes="", words="DOOM", box='x="100" y="20" width="300" height="160"'):
    return (
        f'<objectgroup><object {box}><text pixelsize="40" color="#ffffff" {attributes}>{words}'
        "</text></object></objectgroup>"
    )


@pytest.mark.parametrize(
    "layer",
    [
        text(),
        text('halign="center" valign="center"'),
        text('halign="right" valign="bottom" bold="1" italic="1"'),
        text('wrap="1"', "The stars are right now"),
        text("", "Two\nlines"),
        text("", "Too long for the box that it was given"),
        text(box='x="300" y="20" width="170" height="60" rotation="90"'),
    ],
)
def test_text_stands_where_tiled_sets_it(needs, drawn, folder, layer):
    """The fonts differ, so only the box of the ink is compared."""
    needs("tmxrasterizer")
    report, ours = drawn(layer)
    theirs = tileds_picture(folder / "Ü.tmx", folder)
    assert not told(report.warnings) and (255, 255, 255) in dict(
        map(reversed, ours.getcolors(9999))
    )
    assert ink(ours) == pytest.approx(ink(theirs), abs=40)
    assert ink(ours)[1] == pytest.approx(ink(theirs)[1], abs=8)


def test_the_case_of_text(needs, cases, tmp_path):
    needs("tmxrasterizer")
    path = cases / "maps/art-text.tmx"
    assert ink(our_picture(path)) == pytest.approx(ink(tileds_picture(path, tmp_path)), abs=8)


@pytest.mark.parametrize("style", ["bold", "italic", "underline", "strikeout"])
def test_each_style_of_text_shows(drawn, style):
    assert share_that_differs(drawn(text())[1], drawn(text(f'{style}="1"'))[1]) > 0.0005


def tileset(attributes="", tile=""):
    return (
        f'<tileset firstgid="1" {attributes}><tile id="0" {tile}><image source="flag.png"/></tile>'
        "</tileset>"
    )


def tile_object(attributes):
    return f'<objectgroup><object gid="1" x="100" y="150" {attributes}/></objectgroup>'


CELL = '<layer width="1" height="1"><data encoding="csv">1</data></layer>'
LARGE = 'width="120" height="120"'
FIT = 'fillmode="preserve-aspect-fit"'


@pytest.mark.parametrize(
    ("layers", "box", "colours"),
    [
        (tileset('tilerendersize="grid"') + CELL, (0, 0, 100, 100), (RED, BLUE)),
        (tileset(f'tilerendersize="grid" {FIT}') + CELL, (0, 25, 100, 75), (RED, BLUE)),
        (tileset(FIT) + tile_object(LARGE), (100, 60, 220, 120), (RED, BLUE)),
        (tileset("", 'x="20" width="20" height="10"') + CELL, (0, 90, 20, 100), (BLUE, BLUE)),
        (
            tileset() + tile_object('opacity="0.2"'),
            (100, 130, 140, 150),
            ((83, 32, 32), (32, 32, 83)),
        ),
        (
            '<imagelayer x="7" y="9"><image source="flag.png"/></imagelayer>',
            (7, 9, 47, 29),
            (RED, BLUE),
        ),
    ],
)
def test_what_the_reference_gives_and_tiled_1_8_does_not_write(drawn, layers, box, colours):
    report, picture = drawn(layers)
    found = picture.getpixel(box[:2]), picture.getpixel((box[2] - 1, box[3] - 1))
    assert ink(picture) == box and not told(report.warnings)
    assert [*found[0], *found[1]] == pytest.approx([*colours[0], *colours[1]], abs=2)


@pytest.mark.parametrize("kind", ["png", "jpg", "gif", "bmp", "webp", "tiff", "embedded"])
def test_every_kind_of_image(drawn, folder, kind):
    data = base64.b64encode((folder / "flag.png").read_bytes()).decode()
    image = f'<image format="png"><data encoding="base64">{data}</data></image>'
    if kind != "embedded":
        Image.open(folder / "flag.png").save(folder / f"Other.{kind}")
        image = f'<image source="other.{kind}"/>'
    picture = drawn(f"<imagelayer>{image}</imagelayer>")[1]
    assert picture.getpixel((5, 5)) == pytest.approx(RED, abs=9) and ink(picture) == (0, 0, 40, 20)


def test_a_scan_in_16_bits_keeps_its_greys(drawn, folder):
    Image.new("I;16", (40, 20), 100 * 257).save(folder / "flag.png")
    assert drawn(IMAGE.format(""))[1].getpixel((5, 5)) == (100, 100, 100)


def test_an_animated_tile_shows_its_first_frame(drawn):
    frames = '<tile id="1"><animation><frame tileid="0" duration="9"/></animation></tile>'
    cells = '<layer width="2" height="1"><data encoding="csv">1,2</data></layer>'
    picture = drawn(tileset().replace("</tileset>", f"{frames}</tileset>") + cells)[1]
    assert picture.getpixel((105, 90)) == RED


def test_a_missing_tileset_is_told_of_once(drawn):
    report, _ = drawn('<tileset firstgid="1" source="gone.tsx"/>' + tile_object("") * 3)
    assert told([*report.problems, *report.warnings]).count('"gone.tsx" is missing') == 1


def test_a_template_brings_a_tileset_that_the_map_lacks(drawn, folder):
    (folder / "flags.tsx").write_text(tileset())
    (folder / "templates/flag.tx").write_text(
        '<template><tileset firstgid="1" source="../flags.tsx"/><object gid="1"/></template>'
    )
    other = '<tileset firstgid="1" source="tiles/cattan.tsx"/>'
    instance = '<objectgroup><object template="templates/flag.tx" x="9" y="50"/></objectgroup>'
    assert ink(drawn(other + instance)[1]) == (9, 30, 49, 50)


IMAGE = '<imagelayer name="Art" {}><image source="flag.png"/></imagelayer>'
ANIMATED = tileset().replace(
    "</tile>", '<animation><frame tileid="0" duration="9"/></animation></tile>'
)


@pytest.mark.parametrize(
    ("layers", "words"),
    [
        (IMAGE.format('mode="multiply"'), '"Art": the blend mode "multiply" is left out'),
        (IMAGE.format('parallaxx="0.5"'), '"Art": parallax is left out'),
        (IMAGE.format('offsetx="900"'), '"Art" lies off the board'),
        (ANIMATED + CELL, "animated tiles stand still"),
        (text('fontfamily="Papyrus"'), '"Papyrus" is set in Noto Sans'),
        (text('halign="justify"'), "justified text"),
        (text("", "x" * 20_001), "20000 letters"),
        ('<tileset firstgid="1" source="gone.tsx"/>', '"gone.tsx" is missing'),
        (tileset().replace("flag", "gone"), '"gone.png" is missing'),
    ],
)
def test_what_is_left_out_is_warned_of(drawn, layers, words):
    report, _ = drawn(layers)
    assert not report.problems and words in told(report.warnings)


def test_a_painting_larger_than_the_map_is_shown_whole(drawn, folder):
    Image.new("RGB", (900, 500), RED).save(folder / "flag.png")
    report, picture = drawn(IMAGE.format('offsetx="-50"'))
    assert picture.getcolors() == [(900 * 500, RED)]
    assert report.board.areas[0].shapes[0][0] == (50, 0)


@pytest.mark.parametrize(
    ("old", "is_hexagonal", "new"),
    [
        ([(10, 20, 40, 20), 8, 0.2, 0], False, ((30, 30), (40, 20), 0, (True, False), 51)),
        ([(10, 20, 40, 20), 0, 1, 90], False, ((20, 60), (40, 20), 90, (False, False), 255)),
        ([(10, 20, 40, 20), 2, 1, 0], False, ((30, 30), (20, 40), 90, (False, True), 255)),
        ([(10, 20, 40, 20), 7, 1, 0], True, ((30, 30), (40, 20), 180, (False, True), 255)),
    ],
)
def test_a_stamp_of_a_format_1_save_stays_as_it_was_drawn(old, is_hexagonal, new):
    stamp = convert(migrated([3, [1, 2, 8, 4], *old], is_hexagonal), Stamp)
    assert structs.astuple(stamp.picture) == (3, (1, 2, 8, 4), None)
    assert stamp.centre == pytest.approx(new[0])
    assert (stamp.size, stamp.rotation, stamp.mirrored, stamp.tint[3]) == new[1:]
