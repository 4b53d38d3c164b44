"""Narrows a decision's options by clicks on buttons and on the board, in any order."""

from game.core.decisions import Decision, Option

FIXED = ("done", "no", "cancel")  # these have a button of their own


def keys(option: Option) -> tuple[str, ...]:
    return (f"verb:{option.verb}", *option.at) if option.verb else option.at


class Picker:
    def __init__(self, decision: Decision | None, direct: bool = False) -> None:
        """If `direct`, a click on the board is enough where only one option points there."""
        self.options = [o for o in decision.options if o.id not in FIXED] if decision else []
        self.direct = direct or len({option.verb for option in self.options}) == 1
        self.select([])

    def select(self, selected: list[str]) -> None:
        self.selected = selected
        self.candidates = [o for o in self.options if all(key in keys(o) for key in selected)]
        following = (next((k for k in o.at if k not in selected), "") for o in self.candidates)
        self.lit = set(following) - {""}
        if not selected and not self.direct:
            # Nearly every area has something to do, and lighting them all would say nothing.
            self.lit = {o.at[0] for o in self.candidates if len(o.at) > 1}

    def knows(self, key: str) -> bool:
        return any(key in keys(option) for option in self.options)

    def click(self, key: str) -> Option | None:
        """The option, once the clicks leave no doubt."""
        if key in self.selected:
            self.select([other for other in self.selected if other != key])
            return None
        narrows = any(key in keys(option) for option in self.candidates)
        self.select([*self.selected, key] if narrows else [key])
        pointed = self.pointed()
        if len(self.candidates) == 1 and (
            self.direct or any(k.startswith("verb:") for k in self.selected)
        ):
            return self.candidates[0]
        if len(pointed) == 1 and len(self.selected) > 1 and pointed[0].at:
            return pointed[0]
        return None

    def pointed(self) -> list[Option]:
        """The candidates that need no further click on the board."""
        return [o for o in self.candidates if all(key in self.selected for key in o.at)]

    def listed(self) -> list[Option]:
        """The options that get a button with their own label."""
        if not self.selected:
            plain = [option for option in self.options if not option.verb]
            return plain if len(plain) <= 6 else [option for option in plain if not option.at]
        if any(key.startswith("verb:") for key in self.selected) or len(self.selected) > 1:
            return self.pointed()
        return [
            o for o in self.pointed() if not o.verb or len({c.verb for c in self.candidates}) == 1
        ]

    def verbs(self) -> dict[str, list[Option]]:
        found: dict[str, list[Option]] = {}
        for option in self.options:
            if option.verb:
                found.setdefault(option.verb, []).append(option)
        return found
