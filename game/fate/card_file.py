"""Reads the shipped cards, and an owner's corrections to them, before a game begins."""

import re
import tomllib
from functools import lru_cache
from typing import Any, get_args

import msgspec
from msgspec import structs

from game import typed
from game.core.errors import InputError, SetupError, unknown
from game.fate.card_checks import Fields, check_card, check_length
from game.fate.cards import GROUPS, Box, Design, Effect, Figures, card_id
from game.fate.state import GATE
from game.paths import ASSETS, home

CORRECTIONS = "fate.toml"
LEAST_SPELLS, MOST_SPELLS = 60, 200  # cards in the deck
MOST_DESIGNS = 100  # in one table
_FIXED = ("locations", "gods", "monsters")  # each has art of its own, so none can be added
_FORMS = {
    "name": "1 to 40 characters",
    "backs": "up to 20 of the capitals M, E, F, S and C",
    "cost": "up to 7 of the capitals M, E, F, S, C and G",
    "die": "six of the capitals S, B and T, with at least one S",
}


def cards_as_played() -> bytes:
    path = home() / CORRECTIONS
    try:
        return _combined(typed.read_text(path))
    except (FileNotFoundError, NotADirectoryError):
        return _combined("")
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from error
    except InputError as error:
        raise SetupError(f"{CORRECTIONS}: {error}") from error


def unread_corrections() -> str:
    return typed.misnamed(home() / CORRECTIONS)


@lru_cache(4)
def unpack(cards: bytes) -> Box:
    box = msgspec.json.decode(cards, type=Box)
    for group in GROUPS:
        designs = getattr(box, group)
        for key, design in designs.items():
            designs[key] = structs.replace(design, id=card_id(group, key))
    return box


@lru_cache(4)
def designs_by_id(cards: bytes) -> dict[str, Design]:
    box = unpack(cards)
    return {design.id: design for group in GROUPS for design in getattr(box, group).values()}


@lru_cache(1)
def _shipped() -> dict[str, dict[str, Fields]]:
    return tomllib.loads((ASSETS / "fate/cards.toml").read_text(encoding="utf-8"))


@lru_cache(4)
def _combined(corrections: str) -> bytes:
    given = typed.parse_toml(corrections)
    figures = _convert("figures", given.pop("figures", {}), Figures)
    for group, cards in given.items():
        if group not in GROUPS:
            raise SetupError(unknown("table called", group, (*GROUPS, "figures")))
        if not isinstance(cards, dict):
            raise SetupError(f"`{group}` must be a table of cards, each headed [{group}.KEY].")
    groups = {group: _designs(group, given.get(group, {})) for group in GROUPS}
    box = Box(**groups, figures=figures)
    if sum(len(spell.backs) for spell in box.spells.values() if spell.set == "base") < LEAST_SPELLS:
        raise SetupError(f"spells: `backs` must give at least {LEAST_SPELLS} base cards in all.")
    if sum(len(spell.backs) for spell in box.spells.values()) > MOST_SPELLS:
        raise SetupError(f"spells: `backs` may give at most {MOST_SPELLS} cards in all.")
    # Buttons, the log and position files tell cards apart by their names.
    names = ["Gate", *(design.name for group in GROUPS for design in groups[group].values())]
    for name in names:
        if names.count(name) > 1:
            raise SetupError(f'two cards have the `name` "{name}".')
    # The corrected ones first, since a shipped card may Perform one that is too long.
    order = [(g, key) for g in given for key in given[g]]
    order += [(g, key) for g in GROUPS for key in groups[g]]
    check_length(box, {card_id(group, key): groups[group][key] for group, key in order})
    return msgspec.json.encode(box)


def _designs(group: str, corrected: dict[str, Any]) -> dict[str, Design]:
    shipped = _shipped()[group]
    designs = {key: _convert(f"{group}.{key}", card, Design) for key, card in shipped.items()}
    for key, fields in corrected.items():
        where = f"{group}.{key}"
        if not isinstance(fields, dict):
            raise SetupError(f"{where} must be a card's table, headed [{group}.KEY].")
        if key not in shipped and (group in _FIXED or "name" not in fields):
            raise SetupError(unknown(f"card among the {group} called", key, shipped))
        if key == GATE or not re.fullmatch(r"[^/:?]{1,40}", key):
            raise SetupError(f'{where}: a key is up to 40 characters, without / : ?, not "{GATE}".')
        card = shipped.get(key, {})
        designs[key] = _convert(where, card | {"origin": "corrected"} | fields, Design)
        try:
            check_card(group, designs[key], fields, card)
        except SetupError as error:
            raise SetupError(f"{where}: {error}") from error
    if len(designs) > MOST_DESIGNS:
        raise SetupError(f"There may be at most {MOST_DESIGNS} {group}.")
    return designs


def _convert(where: str, fields: Any, kind: type[Any]) -> Any:
    try:
        converted = msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise SetupError(f"{where}: {_in_plain_words(str(error))}") from error
    for field, form in _FORMS.items():
        if getattr(converted, field, "").endswith("\n"):  # a pattern's `$` lets that pass
            raise SetupError(f"{where}: `{field}` takes {form}.")
    return converted


def _in_plain_words(complaint: str) -> str:
    what, _, path = complaint.replace("$.", "").partition(" - at ")
    field = path.strip("`").rpartition(".")[2]
    if what.startswith("Expected `str` matching regex"):
        return f"{path} takes {_FORMS[field]}."
    if wrong := re.fullmatch("Invalid enum value '(.*)'", what):
        types = {f.encode_name: f.type for kind in (Design, Effect) for f in structs.fields(kind)}
        return f"{path}: {unknown('value', wrong[1], filter(None, get_args(types.get(field))))}"
    return f"{what} at {path}." if path else f"{what}."
