"""The scoring screen orders the seats by what decided the game, and shows who has won."""

import pytest

from game.core.events import Ending
from game.ui.scenes.scoring import ScoringScene
from tests.cattan.scenario import table as cattan
from tests.fate.test_track import raid, rite
from tests.ui.test_scores import texts_in
from tests.wars.neutrals.cards import cards
from tests.wars.neutrals.pack_two.test_atlach_nacha import FIVE
from tests.wars.scenario import LAB, XAX
from tests.wars.scenario import table as wars

rule = pytest.mark.rule


@pytest.fixture
def scores(open_window):
    def open_(scenario, ending):
        mouse = open_window((1280, 640)).sit(scenario.host)
        mouse.question()
        mouse.wait()
        assert isinstance(mouse.scene, ScoringScene) and mouse.scene.outcome.ending is ending
        assert not mouse.layout_faults()
        return mouse

    return open_


def rows(mouse):
    """From the top down: each one's seat, and its place, or "won" where there is a crown."""
    found = [r for r in mouse.app.canvas.regions if str(r.name).startswith("finisher:")]
    shown = []
    for region in sorted(found, key=lambda region: region.rect.y):
        texts = texts_in(mouse, region.name)
        has_won = any(text.startswith("Winner") for text in texts)
        place = int(texts[0]) if texts[0].isdigit() else texts[0]
        shown.append((int(region.name[-1]), "won" if has_won else place))
    return shown


def sheets(*seats):
    codes = ("GC", "CC", "BG", "YS")
    return {code: {"books": books, "doom": doom} for code, (books, doom) in zip(codes, seats)}


@rule("CW-66")
@pytest.mark.parametrize(
    "seats, ending, order",
    [
        ([(5, 35), (6, 20), (6, 25), (0, 36)], Ending.DOOM, [(2, "won"), (1, 2), (3, 3), (0, 4)]),
        ([(6, 9), (5, 29), (6, 10)], Ending.INSTANT_DEATH, [(2, "won"), (0, 2), (1, 3)]),
        ([(6, 20), (6, 30), (6, 30)], Ending.DOOM, [(1, "won"), (2, "won"), (0, 3)]),
        ([(6, 20), (6, 30), (6, 20)], Ending.DOOM, [(1, "won"), (0, 2), (2, 2)]),
        ([(5, 20), (2, 30), (4, 20)], Ending.DOOM, [(1, "–"), (0, "–"), (2, "–")]),
    ],
)
def test_six_spellbooks_count_before_doom(scores, seats, ending, order):
    rituals = 6 if ending is Ending.INSTANT_DEATH else 0
    mouse = scores(wars(phase="scoring", rituals=rituals, **sheets(*seats)), ending)
    assert rows(mouse) == order and "six Spellbooks first" in mouse.text
    winners = [seat for seat, place in order if place == "won"]
    standing = [figure.colour for figure in mouse.scene.victors.figures if not figure.is_lying]
    assert standing == [mouse.match.game.sheets[seat].colour for seat in winners]


@rule("CW-96")
def test_spellbooks_do_not_count_in_a_stopped_game(scores):
    t = wars(**sheets((6, 5), (0, 9), (0, 7)))
    t.host.stop()
    mouse = scores(t, Ending.STOPPED)
    assert rows(mouse) == [(1, "won"), (2, 2), (0, 3)] and "Spellbooks" not in mouse.text


@rule("IGO-24")
def test_the_cosmic_web_puts_its_weaver_above_more_doom(scores):
    webs, rivals = {"Web": [*FIVE, LAB]}, {"GC": {"doom": 5, "books": 6}, "BG": {"doom": 20}}
    t = cards({XAX: "CC: Atlach-Nacha"}, tokens=webs, CC={"power": 1}, **rivals)
    mouse = scores(t.answer("CC", "Cosmic Web"), Ending.COSMIC_WEB)
    assert rows(mouse) == [(0, "won"), (2, 2), (1, 3)]


@rule("FATE-72", "FATE-73")
@pytest.mark.parametrize(
    "b, order",
    [
        ({"signs": 4, "summon": 7}, [(2, "won"), (1, 2), (0, 3)]),
        ({"signs": 3, "summon": 2}, [(1, "won"), (2, 2), (0, 3)]),
        ({"signs": 3, "summon": 1, "cultists": {"G": 0}}, [(2, "won"), (1, 2), (0, 3)]),
    ],
)
def test_the_fewest_elder_signs_come_first_when_a_god_is_sealed(scores, b, order):
    t = raid(5, 1, A={"signs": 9, "summon": 8}, B=b, C={"signs": 3, "summon": 1})
    mouse = scores(t, Ending.SEALED)
    assert rows(mouse) == order and "Fewest Elder Signs" in mouse.text


@rule("FATE-71")
def test_elder_signs_do_not_count_when_a_god_is_summoned(scores):
    t = rite(1, A={"summon": 8}, B={"summon": 1}, C={"signs": 7, "summon": 5})
    assert rows(scores(t, Ending.SUMMONED)) == [(0, "won"), (2, 2), (1, 3)]


@rule("STAR-60")
def test_dread_cthulhu_stands_for_the_winner_when_the_island_sinks(scores):
    t = cattan(sunk="E3", robber="A1", Blue={"roads": "A1/NW"}).rolls("Red", 3, 4)
    mouse = scores(t, Ending.DROWNED)
    assert "Dread Cthulhu wins" in mouse.text and "Winner" not in mouse.text
    assert [figure.picture for figure in mouse.scene.victors.figures] == ["cattan/cthulhu"]
