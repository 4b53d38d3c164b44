"""Slips and wild ideas in a typed file: in its values, in its shape, and in its bytes."""

import json
import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from game.core.dice import Dice

_NUMBERS = (-1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 8, 9, 12, 30, 40, 99, 999, 10**6, 2**63, 0.5)
_ODDITIES: tuple[object, ...] = (
    "",
    " ",
    "é😀",
    "\0",
    "x" * 500,
    True,
    False,
    [],
    {},
    [[]],
    [{}],
    1e308,
    "?",
    "Gate",
)


def toml_of(table: dict[str, Any]) -> str:
    def written(value: object) -> str:
        if isinstance(value, dict):
            return "{ " + ", ".join(f"{written(k)} = {written(v)}" for k, v in value.items()) + " }"
        if isinstance(value, list):
            return f"[{', '.join(map(written, value))}]"
        return json.dumps(value, ensure_ascii=False)

    return "".join(f"{written(key)} = {written(value)}\n" for key, value in table.items())


def slots(tree: Any) -> Iterator[tuple[Any, Any]]:
    """Every table or list, with each of its keys or indices."""
    if isinstance(tree, dict | list):
        for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from slots(tree[key])


def _retyped(text: str, words: Sequence[str], dice: Dice) -> str:
    parts = re.split(r"( *[,:|] *| )", text)
    at = 2 * dice.below(len(parts) // 2 + 1)
    slips = (text.upper(), text.title(), text[:-1], f" {text}", f"{text} {text}", f"{text}, {text}")
    if dice.below(3):
        parts[at] = dice.pick(words)
        return "".join(parts)
    return dice.pick(slips)


def mutate(tree: dict[str, Any], others: Sequence[Any], words: Sequence[str], dice: Dice) -> None:
    """One change. `others` are sound files to borrow from, and `words` are names of the game."""
    if not (places := list(slots(tree))):
        return
    holder, key = dice.pick(places)
    old, way = holder[key], dice.below(16)
    lender, lent = dice.pick(list(slots(dice.pick(others))))
    if way < 2:
        del holder[key]
    elif way == 2:
        holder[key] = deepcopy(dice.pick(_ODDITIES))
    elif way == 3 and isinstance(holder, dict):
        holder[_retyped(key, words, dice)] = holder.pop(key)
    elif way < 6 and isinstance(holder, dict) and isinstance(lender, dict):
        holder[lent] = deepcopy(lender[lent])
    elif way < 6 and isinstance(holder, list):
        holder += [deepcopy(old) for _ in range(dice.pick((1, 1, 3, 30)))]
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int | float):
        holder[key] = dice.pick(_NUMBERS)
    elif isinstance(old, str) and way < 12:
        holder[key] = _retyped(old, words, dice)
    elif alike := [h[k] for other in others for h, k in slots(other) if k == key]:
        holder[key] = deepcopy(dice.pick(alike))


def as_saved(text: str, dice: Dice) -> bytes:
    """Mostly as it is."""
    at, way = dice.below(len(text) + 1), dice.below(60)
    if way < 3:
        return text.encode(("utf-8-sig", "utf-16", "cp1252")[way], "replace")
    changed = (
        text.replace("\n", "\r\n"),
        text[:at],
        text[:at] + text[at + 1 + dice.below(9) :],
        text[:at] + dice.pick(("[", "{", '{"a":', "{a=", "9", "a.", "#")) * 9000 + text[at:],
        text + " " * 200_000,
    )
    return (changed[way - 3] if way - 3 < len(changed) else text).encode()
