"""A new map rule is one file: its words are checked, played, drawn, explained and saved."""

import json
from pathlib import Path

import pytest

from game.maps import check_map
from tests.wars.beside import run_beside

FOLDER = Path(__file__).parent / "new_rule"
RULE, MAP = (FOLDER / "geysers.py").read_text(), FOLDER / "geysers.tmx"
PACKAGE = "game.wars.yuggoth"
START = f"""
import json
from pathlib import Path
from game import load_save, new_match
from game.wars.yuggoth.added import ERUPTIONS, HEAT
MAP, FLATS = Path({str(MAP)!r}), 1
def begin(**options):
    factions = ["black-goat", "great-cthulhu", "yellow-sign"]
    return new_match("wars", 3, 1, options, factions=factions, map=MAP)
def play(host, until):
    while host.question and not until(host.match.game):
        host.take(host.suggest("normal"))
    return host
def tell(*facts):
    print(json.dumps(facts))
"""


@pytest.fixture
def told(tmp_path):
    """What this code tells, in a program with the rule."""

    def run(code):
        result = run_beside(PACKAGE, RULE, tmp_path, f"{START}HERE = Path({str(tmp_path)!r}){code}")
        assert not result.returncode, result.stderr
        return json.loads(result.stdout.splitlines()[-1])

    return run


def test_without_the_file_its_words_are_unknown():
    report = check_map(MAP)
    assert 'called "geyser"' in report.problems[0].text
    assert 'the property "heat" is ignored' in report.warnings[0].text


FAULTS = {
    ('"geyser"', '"geysir"'): 'called "geysir". Did you mean "geyser"?',
    ('"heat"', '"haet"'): 'the property "haet" is ignored. Did you mean "heat"?',
    ('"heat" value="2"', '"heat" value="7"'): 'called "7". Choose from: 1, 2, 10.',
    ('"hot-spring"', '""'): 'the Geyser has no Hot Spring. Add "hot-spring" to the features',
    ('"geyser"', '"geyser, hot-spring"'): 'is a second "hot-spring". Keep one.',
}
CHECKED = f"""
from game.maps import check_map
def verdict(old, new):
    (HERE / "map.tmx").write_text(MAP.read_text().replace(old, new))
    report = check_map(HERE / "map.tmx")
    return [each.text for each in report.problems + report.warnings]
tell(verdict("", ""), *(verdict(*fault) for fault in {list(FAULTS)!r}))
"""


def test_the_checker_knows_its_words(told):
    sound, *verdicts = told(CHECKED)
    assert sound == []
    for (said,), expected in zip(verdicts, FAULTS.values(), strict=True):
        assert expected in said


GATHERED = """
from game.wars.abilities import windows
def income(host):
    game = play(host, lambda game: game.gates_of(0)).match.game
    return [power for power, why in windows.INCOME.all(game, 0) if why.id == "steam"]
plain = new_match("wars", 3, 1, factions=["black-goat"])
tell(income(begin()), income(begin(fierce_geysers="on")), income(plain))
"""


def test_it_plays_by_its_property_and_its_setting_and_only_on_its_own_maps(told):
    assert told(GATHERED) == [[2], [4], []]


SAVED = """
from game.storage.recorder import write_save
host = play(begin(fierce_geysers="on"), lambda game: game.mark(ERUPTIONS) == 2)
write_save(host.match, HERE / "game.eldritch")
host = load_save(HERE / "game.eldritch")
game = host.match.game
kept = HEAT.of(game.areas[FLATS]), game.setup.options["fierce_geysers"], game.mark(ERUPTIONS)
play(host, lambda game: False)
tell(kept, host.match.notice, host.match.game.mark(ERUPTIONS), host.outcome is not None)
"""


def test_it_is_saved_and_reopened_and_bots_play_it_out(told):
    kept, notice, eruptions, has_ended = told(SAVED)
    assert kept == [[2], "on", 2] and not notice
    assert eruptions > 2 and has_ended


DRAWN = """
import pygame
from dataclasses import replace
from game.ui.wars.atlas.rule_marks import mark_picture, marks_of
from game.ui.wars.atlas.terrain import paint
from game.wars.game import Wars
from game.wars.model.moves import Spot
from tests.ui.mouse import Mouse
host = play(begin(), lambda game: game.mark(ERUPTIONS))
mouse = Mouse().sit(host)
mouse.question()
status = mouse.text
mouse.hover(Spot(FLATS))
board = host.match.game.board
marks = marks_of(board.areas[FLATS])
inked = all(mark_picture(mark, 18).get_bounding_rect() for mark in marks)
picture = paint(board, 0.5)
colour = pygame.transform.average_color(picture, (200, 0, 200, 200))
Wars.legend.symbols["geyser"] = replace(Wars.legend.symbols["geyser"], landmark="")
has_landmark = picture.get_buffer().raw != paint(board, 0.5).get_buffer().raw
tell(status, mouse.text, [mark.what for mark in marks], inked, colour[:3], has_landmark)
mouse.close()
"""


def test_it_is_printed_painted_and_explained_without_art(told):
    status, tooltip, marks, inked, (red, green, blue), has_landmark = told(DRAWN)
    assert "Eruptions so far: 1." in status
    for words in ("thorn glyph, heat 2", "Steam: A controlled Gate"):
        assert words in tooltip and words not in status
    assert marks == ["2", "geyser", "black-goat"] and inked
    assert red > 2 * max(green, blue) and has_landmark


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('Symbol("hot-spring"', 'Symbol("postern"', 'Two symbols have the word "postern"'),
        ('AreaProperty("heat"', 'AreaProperty("watcher_dice"', 'have the name "watcher_dice"'),
        ('Partner("hot-spring"', 'Partner("hot-sprung"', 'Did you mean "hot-spring"?'),
        ("(1, 2, 10)", '("Hot", "cold")', '"Hot" is no word for a map'),
    ],
    ids=range(4),
)
def test_a_rule_that_is_written_wrongly_fails_at_import(tmp_path, old, new, message):
    result = run_beside(PACKAGE, RULE.replace(old, new), tmp_path)
    assert result.returncode and message in result.stderr.splitlines()[-1]
