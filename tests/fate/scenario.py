"""Fate positions. Cults are A, B and C; places go by their symbols, or "lodge" and "abyss"."""

import pytest

from game.core.events import Report, Secret
from game.core.words import slug
from game.fate.cards import LOCATIONS
from game.fate.moves import Travel
from game.fate.state import ABYSS, LODGE, SYMBOLS
from tests.fate import invariants
from tests.scenario import Scenario

PLACES = dict(zip(SYMBOLS, LOCATIONS))
TO = {
    "G": "Gate",
    "M": "False Trail",
    "E": "Grave Goods",
    "F": "Blood Tithe",
    "S": "Marginalia",
    "C": "Stir the Dead",
}
TENTACLE, SIGN, BLANK = 6, 1, 3


def faces(cards):
    return [card.face for card in cards]


def cases(*rows):
    """Each row begins with the ids of the rules that it checks."""
    return [
        pytest.param(*row, marks=pytest.mark.rule(*ids.split()), id=ids.split()[0])
        for ids, *row in rows
    ]


class FateScenario(Scenario):
    def __init__(self, host):
        """Every answer is also checked: its events must tell all that it changed on the table."""
        take = host.take

        def checked(option, **how):
            seen, start = invariants.pieces(host.match.game), len(host.match.history)
            take(option, **how)
            for entry in host.match.history[start:]:
                if isinstance(entry, Report | Secret):
                    invariants.follow(seen, getattr(entry, "whole", entry).event)
            assert seen == invariants.pieces(host.match.game)

        host.take = checked
        super().__init__(host)

    def called(self, seat):
        return "ABCD"[seat]

    def __getitem__(self, who):
        return self.game["ABCD".index(who)]

    def place(self, where):
        return (
            ABYSS
            if where == "abyss"
            else LODGE + "ABCD".index(where[0])
            if where[1:]
            else SYMBOLS.index(where)
        )

    def measure(self, what):
        """'A.summon', 'A.hand' (its size), 'A@G' or 'A@A-lodge' (cultists), 'I@F'."""
        if "@" in what:
            who, where = what.split("@")
            return (self.state.investigators if who == "I" else self[who].cultists)[
                self.place(where)
            ]
        value = getattr(self[what[0]], what[2:])
        return len(value) if isinstance(value, list) else value

    def has(self, expected):
        wanted = {what: int(n) for what, n in (item.split("=") for item in expected.split())}
        assert {what: self.measure(what) for what in wanted} == wanted, self.log
        return self

    def say(self, *answers):
        """Each for A, unless it starts as 'B:' does; words are split at '+'."""
        for answer in answers:
            who, words = (answer[0], answer[2:]) if answer[1] == ":" else ("A", answer)
            self.answer(who, *words.split("+"))
        return self

    def go(self, symbol):
        """With the card that `table` gave for it."""
        (option,) = (
            o
            for o in self.question.options
            if isinstance(o.move, Travel) and [c.face for c in o.move.cards] == [slug(TO[symbol])]
        )
        self.host.choose(option.id)
        return self

    def on_top(self, *curses):
        """Stacks the Curse deck."""
        self.state.curses.sort(key=lambda card: [*curses, card.face].index(card.face))
        return self

    def finish(self):
        """Decline everything for the rest of this turn."""
        turns = self.state.turns
        while self.decision and self.state.turns == turns:
            self.host.choose(self.decision.options[-1].id)
        return self


def table(
    to="",
    *,
    gods="cthulhu hastur yig",
    at=None,
    investigators=None,
    columns=None,
    options=None,
    **keys,
):
    """A's hand can move `to` that symbol. The Fate Piece starts elsewhere."""
    gods = gods.split()
    names = PLACES | {f"{who}-lodge": god for who, god in zip("ABCD", gods)}
    cults = {god: dict(keys.pop(who, {})) for who, god in zip("ABCD", gods)}
    for sheet in cults.values():
        sheet["cultists"] = {
            names.get(where, where): n for where, n in sheet.get("cultists", {}).items()
        }
        for field in ("figures", "squalls", "mi_go"):
            sheet[field] = [names.get(where, where) for where in sheet.get(field, [])]
    cults[gods[0]].setdefault("hand", [TO[to or "M"]])
    position = {
        "game": "fate",
        "seats": gods,
        "cults": cults,
        "piece": PLACES[at or ("C" if to == "G" else "G")],
    }
    for key, given in (("investigators", investigators), ("columns", columns)):
        position[key] = {names[where]: value for where, value in (given or {}).items()}
    return FateScenario.of(position | keys | {"options": {"discreet": "off", **(options or {})}})
