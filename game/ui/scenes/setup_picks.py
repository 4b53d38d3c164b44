"""The cards that are ticked in an option whose values come in packs."""

from collections import Counter
from collections.abc import Collection
from random import Random

from game.core.setup import Setting
from game.core.words import count, listed
from game.ui.scenes.setup_plan import TablePlan

_MOST_NAMED = 3  # packs and single cards
_SPARE = 3  # cards in a draw, beyond one for each seat


def mixed_draw(setting: Setting, size: int, random: Random) -> set[str]:
    """One of every kind before a second of any, and then each kind in its share of the whole."""
    sizes, drawn = Counter(setting.kinds), Counter[str]()
    shares = {}
    for value, kind in random.sample(list(zip(setting.values, setting.kinds)), len(setting.values)):
        shares[value] = drawn[kind] / sizes[kind]
        drawn[kind] += 1
    return set(sorted(shares, key=shares.__getitem__)[:size])


class Picks:
    """They are changed by changing the table's `options`."""

    def __init__(self, plan: TablePlan, setting: Setting) -> None:
        self.plan, self.setting = plan, setting
        self.names = dict(zip(setting.values, setting.names, strict=True))
        self.switch = next((each for each in plan.settings if each.name == setting.needs), None)

    @property
    def ticked(self) -> frozenset[str]:
        return frozenset(filter(None, self.plan.options[self.setting.name].split(",")))

    @property
    def summary(self) -> str:
        return self.setting.summary(self.plan.options[self.setting.name])

    @property
    def hindrance(self) -> str:
        """Why the ticks count for nothing, if they do."""
        if self.switch and self.plan.options[self.switch.name] == "off":
            return f'None is in play while "{self.switch.title}" is off.'
        return ""

    @property
    def usual_draw(self) -> int:
        return min(len(self.plan.chairs) + _SPARE, len(self.setting.values))

    def choose(self, values: Collection[str]) -> None:
        """Whoever picks cards means to play with them."""
        self.plan.options[self.setting.name] = self.setting.read(list(values))
        if values and self.switch and self.hindrance:
            self.plan.options[self.switch.name] = "on"
            self.plan.app.toast(f'"{self.switch.title}" is now on.')

    def toggle(self, *values: str) -> None:
        """Ticks them all, or takes the ticks away if they all have one."""
        ticked = self.ticked
        self.choose(ticked - {*values} if ticked >= {*values} else ticked | {*values})

    def by_kind(self) -> str:
        ticked, setting = self.ticked, self.setting
        kinds = Counter(k for value, k in zip(setting.values, setting.kinds) if value in ticked)
        return listed(count(n, kind) for kind, n in kinds.most_common())

    def in_words(self) -> str:
        """By name if that is short, and otherwise by kind."""
        ticked, names = self.ticked, []
        for pack in self.setting.groups:
            if ticked >= {*pack.values} and len(pack.values) > 1:
                # A pack may be called after one of its cards.
                names.append(f"{pack.name} pack" if pack.name in self.setting.names else pack.name)
            else:
                names += [self.names[value] for value in pack.values if value in ticked]
        if not names:
            return "No card is ticked."
        return f"{listed(names) if len(names) <= _MOST_NAMED else self.by_kind()}."
