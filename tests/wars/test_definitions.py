"""A new faction is one file, and one that is written wrongly stops the program as it starts."""

from functools import partial
from pathlib import Path

import pytest

from game.wars.abilities.sources import FACTIONS, Faction
from game.wars.game import Wars
from game.wars.model.pieces import Mark, Piece
from game.wars.model.terms import TERMS, DefinitionError, Way
from game.wars.model.units import KINDS, MONSTER, Kind, Zone
from tests.wars.beside import run_beside

TINDALOS = (Path(__file__).parent / "twelfth/tindalos.py").read_text()


run_with = partial(run_beside, "game.wars.factions")


@pytest.fixture
def cthulhu(monkeypatch):
    """What a test defines is forgotten afterwards."""
    faction = Wars.all_factions["great-cthulhu"]
    monkeypatch.setattr("game.wars.model.terms.TERMS", TERMS.copy())
    before = KINDS.copy(), FACTIONS.copy(), faction.abilities[:], faction.books[:]
    yield faction
    assert before == (KINDS, FACTIONS, faction.abilities, faction.books)


@pytest.mark.parametrize(
    ("define", "message"),
    [
        (lambda gc: Kind("shoggoth", "Hound", MONSTER, 1, 9), 'have the id "shoggoth"'),
        (lambda gc: Kind("dreams", "Hound", MONSTER, 1, 9), 'have the id "dreams"'),
        (lambda gc: gc.rule("devour", "Gobble"), 'abilities or factions have the id "devour"'),
        (lambda gc: gc.book("howl", "Wail", ""), 'have the id "howl"'),
        (lambda gc: gc.requirement("kill-one", ""), 'of Great Cthulhu have the id "kill-one"'),
        (lambda gc: Zone(-10, "Kennel"), 'zones have the number "-10"'),
        (lambda gc: Zone(-2, "Kennel"), "Kennel must be below -3"),
        (lambda gc: Mark("growth", "Hunger"), 'marks have the id "growth"'),
        (lambda gc: Piece("web", "Net"), 'pieces have the id "web"'),
        (lambda gc: Way("pledge", "Promise"), 'ways have the id "pledge"'),
        (lambda gc: Faction("sleeper", "Hounds", "TI", "", "", {}), 'have the id "sleeper"'),
        (lambda gc: Faction("hounds", "Hounds", "GC", "", "", {}), 'factions have the code "GC"'),
    ],
)
def test_an_id_that_is_taken_is_refused(cthulhu, define, message):
    with pytest.raises(DefinitionError, match=message):
        define(cthulhu)


SECRETS = """
NEAR, FAR = TINDALOS.secret("near", "Near", ""), TINDALOS.secret("far", "Far", "")
TINDALOS.book("near-1", "Near 1", "", NEAR)
TINDALOS.book("far-1", "Far 1", "", FAR)
TINDALOS.book("far-2", "Far 2", "", FAR)
"""


@pytest.mark.parametrize(
    ("faction", "message"),
    [
        (TINDALOS.replace("range(6)", "range(5)"), "Tindalos has 5 spellbooks, and needs 6."),
        (TINDALOS.replace("range(6)", "range(7)"), "Tindalos has 7 spellbooks, and needs 6."),
        (TINDALOS.replace("range(1, 6)", "range(1, 5)"), "Tindalos has 5 requirements"),
        (TINDALOS.replace("range(1, 6)", "range(1, 7)"), "Tindalos has 7 requirements"),
        (TINDALOS.replace("range(6)", "range(5)") + SECRETS, "has 7 spellbooks with Far"),
        (TINDALOS.replace("range(6)", "range(4)") + SECRETS, "has 5 spellbooks with Near"),
        (TINDALOS.replace("tindalos-shoggoth", "shoggoth"), 'have the id "shoggoth"'),
    ],
    ids=range(7),
)
def test_a_faction_that_is_written_wrongly_fails_at_import(tmp_path, faction, message):
    result = run_with(faction, tmp_path)
    assert result.returncode and message in result.stderr.splitlines()[-1]


NAMESAKES = """
from tests.wars.scenario import POLAR, XAX, table
areas = {XAX: "GC: Gate, Acolyte, Shoggoth | TI: Shoggoth", POLAR: "TI: Gate, Acolyte"}
for who in ("GC", "TI"):
    t = table(areas, turn=who, TI={"books": 6}, dice=[1] * 11)
    print(t.moves("Summon Shoggoth")[0].cost, end=" ")
    print(t.answer(who, "Battle").dice_rolled[who])
"""


def test_two_kinds_of_one_name_keep_their_own_cost_and_combat(tmp_path):
    result = run_with(TINDALOS, tmp_path, NAMESAKES)
    assert result.stdout.splitlines() == ["2 2", "1 9"], result.stderr


BOT_GAME = """
from game import new_match
host = new_match("wars", 3, 1, factions=["tindalos", "great-cthulhu", "sleeper"])
while host.question:
    host.take(host.suggest("normal"))
player = host.match.game[0]
print(len(player.books), "mhithrha" in player.awakened, bool(host.outcome.winners))
"""


def test_a_twelfth_faction_plays_a_bot_game(tmp_path):
    result = run_with(TINDALOS, tmp_path, BOT_GAME)
    assert result.stdout == "6 True True\n", result.stderr


DRAWN = """
from game.core.moves import Verb
from game.wars.model.events import PiecePlaced
from game.wars.model.moves import Chip, Spot
from tests.ui.mouse import Mouse
from tests.wars.scenario import POLAR, XAX, table
areas = {XAX: "TI: Gate, Acolyte, Shoggoth, Mh'ithrha", POLAR: "TI: Acolyte"}
t = table(areas, TI={"books": 6}, tokens={"Angle": [POLAR]})
mouse = Mouse().sit(t.host)
mouse.hover(Chip(t.place(XAX), 0, "tindalos-shoggoth"))
assert "Combat 9" in mouse.text
mouse.click(Spot(t.place(XAX)), Verb("corner"))
assert "Tindalos: An Angle in Desolation of Xax, for 1 Power." in t.log
assert [event.why for event in t.events(PiecePlaced)] == ["corner"]
mouse.hover("seat:0")
assert "6 of 6 spellbooks" in mouse.text and "Mh'ithrha" in mouse.text
mouse.close()
"""


def test_a_twelfth_faction_is_drawn_and_played_without_art(tmp_path):
    result = run_with(TINDALOS, tmp_path, DRAWN)
    assert not result.returncode, result.stderr
