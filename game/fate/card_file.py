"""Reads the shipped cards, and an owner's corrections to them, before a game begins."""

import re
import tomllib
from functools import lru_cache
from typing import Any, get_args

import msgspec
from msgspec import structs

from game.core.errors import SetupError, unknown
from game.fate.cards import WHAT, Box, Design, Effect, Figures
from game.paths import ASSETS, home

CORRECTIONS = "fate.toml"
LEAST_SPELLS = 60
_GROUPS = ("locations", "gods", "spells", "artifacts", "curses", "monsters")
_FIXED = ("locations", "gods", "monsters")  # each has art of its own, so none can be added
_FORMS = {
    "backs": "up to 20 of the capitals M, E, F, S and C",
    "cost": "up to 7 of the capitals M, E, F, S, C and G",
    "die": "six of the capitals S, B and T, with at least one S",
}


def cards_as_played() -> bytes:
    path = home() / CORRECTIONS
    try:
        return _combined(path.read_text(encoding="utf-8-sig") if path.is_file() else "")
    except UnicodeDecodeError as error:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, tomllib.TOMLDecodeError, SetupError) as error:
        raise SetupError(f"{path}: {error}") from error


@lru_cache(4)
def unpack(cards: bytes) -> Box:
    return msgspec.json.decode(cards, type=Box)


@lru_cache(4)
def _combined(corrections: str) -> bytes:
    raw = tomllib.loads((ASSETS / "fate/cards.toml").read_text(encoding="utf-8"))
    given = tomllib.loads(corrections)
    figures = _convert("figures", given.pop("figures", {}), Figures)
    for group, cards in given.items():
        if group not in _GROUPS or not isinstance(cards, dict):
            raise SetupError(unknown("table called", group, (*_GROUPS, "figures")))
        for key, fields in cards.items():
            is_new = key not in raw[group]
            if not isinstance(fields, dict) or (
                is_new and (group in _FIXED or "name" not in fields)
            ):
                raise SetupError(unknown(f"card among the {group} called", key, raw[group]))
            raw[group][key] = raw[group].get(key, {}) | {"origin": "corrected"} | fields
    groups = {
        g: {key: _design(f"{g}.{key}", card, raw) for key, card in raw[g].items()} for g in _GROUPS
    }
    box = Box(**groups, figures=figures)
    if sum(len(spell.backs) for spell in box.spells.values() if spell.set == "base") < LEAST_SPELLS:
        raise SetupError(f"spells: `backs` must give at least {LEAST_SPELLS} base cards in all.")
    names = [design.name for group in _GROUPS[2:] for design in groups[group].values()]
    for name in (name for name in names if names.count(name) > 1):
        raise SetupError(f'two cards have the `name` "{name}".')
    return msgspec.json.encode(box)


def _convert(where: str, fields: Any, kind: type[Any]) -> Any:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise SetupError(f"{where}: {_in_plain_words(str(error))}") from error


def _in_plain_words(complaint: str) -> str:
    what, _, path = complaint.replace("$.", "").partition(" - at ")
    field = path.strip("`").rpartition(".")[2]
    if what.startswith("Expected `str` matching regex"):
        return f"{path} takes {_FORMS[field]}."
    if wrong := re.fullmatch("Invalid enum value '(.*)'", what):
        types = {f.encode_name: f.type for kind in (Design, Effect) for f in structs.fields(kind)}
        return f"{path}: {unknown('value', wrong[1], filter(None, get_args(types.get(field))))}"
    return f"{what} at {path}." if path else f"{what}."


def _design(where: str, fields: dict[str, Any], raw: dict[str, Any]) -> Design:
    design: Design = _convert(where, fields, Design)
    for field, effect in design.all_effects():
        if effect.what and effect.what not in WHAT.get(effect.do, ()):
            known = WHAT.get(effect.do) or ["nothing"]
            raise SetupError(
                f"{where}, `{field}`: "
                f"{unknown(f'`what` for {effect.do} called', effect.what, known)}"
            )
        for name in filter(None, map(str.strip, effect.among.split(","))):
            if name not in raw["locations"]:
                raise SetupError(
                    f"{where}, `{field}`: {unknown('Location', name, raw['locations'])}"
                )
    return design
