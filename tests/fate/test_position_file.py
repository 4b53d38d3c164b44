"""A position is laid out as it is typed, or refused with the cause."""

import pytest

from game.core.errors import PositionError
from tests.fate.invariants import conserved
from tests.fate.scenario import FateScenario, faces, table

CURSES = ["Schism", "Hubris", "Bookworms", "Backlash"]
SPELLS = ["Fervour", "Foreseen", "Unspeak", "Harbour Fog"]
ARTIFACTS = ["Necronomicon", "Silver Key", "Bone Flute", "Black Stone"]
PLACES = ["M", "E", "F", "S"]


def test_what_is_laid_out_is_taken_from_the_box():
    sheet = {"hand": ["Gate", "fervour"], "reserve": SPELLS[1:], "curses": CURSES[:3]}
    t = table(A=sheet | {"cultists": {"E": 4}}, columns={"E": "GMS"}, turn="yig", at="F")
    assert conserved(t.game) == conserved(table().game)
    assert (faces(t["A"].hand), t.state.gates, t.state.piece) == (["gate", "fervour"], 8, 3)
    assert [card.back for card in t.state.columns[2]] == ["G", "M", "S"]
    assert t.has("A@E=4 A@abyss=0").asked == "C"


@pytest.mark.parametrize(
    ("within", "past", "message"),
    [
        ({"summon": 8}, {"summon": 9}, "has won already"),
        ({"signs": 9}, {"signs": 10}, "signs"),
        ({"cultists": {"E": 4}}, {"cultists": {"E": 5}}, "more cultists than there are"),
        ({"hand": ["Gate"] * 10}, {"hand": ["Gate"] * 11}, "more Gates than there are"),
        ({"hand": ["Fervour"] * 2}, {"hand": ["Fervour"] * 3}, "no Spell left"),
        ({"reserve": SPELLS[:3]}, {"reserve": SPELLS}, "`reserve` has room for 3"),
        ({"artifacts": ARTIFACTS[:3]}, {"artifacts": ARTIFACTS}, "`artifacts` has room for 3"),
        ({"curses": CURSES[:3]}, {"curses": CURSES}, "`curses` has room for 3"),
        ({"squalls": PLACES[:3]}, {"squalls": PLACES}, "`squalls` has room for 3"),
        ({"mi_go": PLACES[:3]}, {"mi_go": PLACES}, "`mi_go` has room for 3"),
        ({"mi_go": ["M", "M"]}, {"squalls": ["M", "M"]}, "listed twice"),
        ({"squalls": ["M"]}, {"squalls": ["lodge"]}, "no Location"),
        ({"monster": "Byakhee", "figures": ["M"]}, {"figures": ["M"]}, "need `monster`"),
        (
            {"monster": "Mi-Go", "figures": PLACES[:3]},
            {"monster": "Mi-Go", "figures": PLACES},
            "`figures` has room for 3",
        ),
    ],
)
def test_a_cults_limits(within, past, message):
    assert table(B=within).decision
    with pytest.raises(PositionError, match=message):
        table(B=past)


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"E": "MMMM"}, "`columns` has room for 3"), (dict.fromkeys("GMEFSC", "CCC"), "the back C")],
)
def test_the_columns_limits(columns, message):
    with pytest.raises(PositionError, match=message):
        table(columns=columns)


def test_every_seat_needs_a_god():
    with pytest.raises(PositionError, match="needs a god"):
        FateScenario.of({"game": "fate", "seats": ["yig", {"name": "Ann"}]})
