"""A table's tokens: the options whose value is an area's name. The rules judge every placing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from game.boards.data import AnyBoard, WarsBoard
from game.core.errors import SetupError
from game.core.game import AnyGame
from game.core.setup import TABLE_SETTINGS, Seat, Setting, Setup, complete
from game.core.words import listed


def tokens_of(rules: type[AnyGame]) -> list[Setting]:
    return [setting for setting in rules.settings if not setting.values]


def _groups(tokens: Sequence[Setting]) -> Iterator[tuple[Setting, ...]]:
    """The largest first, since some tokens only go together."""
    for size in range(len(tokens), 0, -1):
        yield from combinations(tokens, size)


class Tokens:
    """On one board. They are moved by changing the table's `options`."""

    def __init__(
        self, rules: type[AnyGame], board: AnyBoard, players: int, options: dict[str, str]
    ) -> None:
        self.rules, self.board, self.players, self.options = rules, board, players, options
        self.all = tokens_of(rules)
        self.areas = board.areas if isinstance(board, WarsBoard) else ()

    def area_of(self, token: Setting) -> int | None:
        name = self.options[token.name].casefold()
        return next((i for i, area in enumerate(self.areas) if area.name.casefold() == name), None)

    def placed(self) -> dict[Setting, int]:
        return {token: area for token in self.all if (area := self.area_of(token)) is not None}

    def put(self, token: Setting, area: int) -> None:
        self.options[token.name] = self.areas[area].name

    def take_off(self, token: Setting) -> None:
        self.options[token.name] = ""

    def objection(self) -> str:
        return self._objection({token: self.options[token.name] for token in self.all})

    def advice(self) -> str:
        return self.rules.advice(self._setup(self.options), self.board)

    def advice_on(self, token: Setting, area: int) -> str:
        """Of this token alone, if it were put there."""
        return self.rules.advice(self._setup({token.name: self.areas[area].name}), self.board)

    def refusal(self, token: Setting) -> str:
        """Why the board cannot take it, wherever it goes and whatever goes with it."""
        names = [area.name for area in self.areas]
        for group in (group for group in _groups(self.all) if token in group):
            for first in range(len(names)):
                if not self._objection(dict(zip(group, names[first:] + names[:first]))):
                    return ""
        return self._objection({token: names[0]})

    def lift_misfits(self) -> str:
        """Takes off as few as leaves the rest playable. Returns which and why, if any."""
        wished = {token: name for token in self.all if (name := self.options[token.name])}
        found = {token: wished[token] for token in self.placed()}
        groups = _groups(list(found))
        staying = next((g for g in groups if not self._objection({t: found[t] for t in g})), ())
        lifted = [token for token in wished if token not in staying]
        if not lifted:
            return ""
        for token in lifted:
            self.take_off(token)
        news = [f"Taken off: {listed(f'the {token.title}' for token in lifted)}."]
        if lost := dict.fromkeys(name for token, name in wished.items() if token not in found):
            news.append(f"{self.board.title} has no area called {listed(lost, 'or')}.")
        return " ".join([*news, self._objection(found)]).strip()

    def _objection(self, places: Mapping[Setting, str]) -> str:
        try:
            options = {token.name: name for token, name in places.items()}
            self.rules.check(self._setup(options), self.board)
        except SetupError as error:
            return str(error)
        return ""

    def _setup(self, options: Mapping[str, str]) -> Setup:
        """With no factions, so that what is wrong elsewhere at the table hides nothing here."""
        whole = complete(options, (*self.rules.settings, *TABLE_SETTINGS))
        return Setup(self.rules.id, (Seat(),) * self.players, 0, whole)
