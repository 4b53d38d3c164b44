"""Files that people type: positions, `fate.toml` and `settings.json`, within stated limits."""

import io
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.errors import InputError

MOST_BYTES = 100_000
MOST_DEPTH = 16  # of tables and lists within each other
_MOST_DOTS = 100  # in a line: tomllib's memory grows with the square of a dotted key's parts
_TOO_DEEP = f"It nests tables or lists more than {MOST_DEPTH} deep."


class TypedFileError(InputError):
    """What is wrong with a file's text. The message leaves out which file it is."""


def read_text(path: Path) -> str:
    """An OSError is the caller's to word, since a missing file need be no mistake."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise TypedFileError(f"It is larger than the limit of {MOST_BYTES // 1000} kB.")
    try:
        return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()  # with any line endings
    except UnicodeDecodeError as error:
        raise TypedFileError("It is not UTF-8 text: save it as UTF-8.") from error


def parse_toml(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"\.\s*[^.\s]", line)) > _MOST_DOTS:
            raise TypedFileError(f"Line {number} has more than {_MOST_DOTS} dotted parts.")
    return parse(text, tomllib.loads, "TOML")


def parse(text: str, loads: Callable[[str], Any], language: str) -> dict[str, Any]:
    try:
        table = loads(text)
    except RecursionError:
        raise TypedFileError(_TOO_DEEP) from None
    except ValueError as error:
        raise TypedFileError(f"It is not {language}: {error}.") from error
    if not isinstance(table, dict):
        raise TypedFileError("It must be one table of names and values.")
    _check_limits(table, "", 1)
    return table


def _check_limits(value: object, key: str, depth: int) -> None:
    if isinstance(value, int) and value.bit_length() > 63:
        raise TypedFileError(f"The number for {key} is too large.")
    if isinstance(value, dict | list) and depth > MOST_DEPTH:
        raise TypedFileError(_TOO_DEEP)
    if isinstance(value, dict):
        for name, inner in value.items():
            _check_limits(inner, name, depth + 1)
    elif isinstance(value, list):
        for inner in value:
            _check_limits(inner, key, depth + 1)


def unmarked(error: Exception) -> str:
    """One of msgspec's complaints, without its marks for paths and code."""
    return str(error).replace("$.", "").replace("`", "")


def misnamed(path: Path) -> str:
    """Names a file that was meant to be this one: text editors add endings, and hide them."""
    name = path.name
    slips = (name, name + path.suffix, f"{name}.txt", f"{name}.rtf", f"{path.stem}.txt")
    with suppress(OSError):
        for other in sorted(path.parent.iterdir()):
            # Where case does not matter, "Fate.toml" is the file itself.
            if other.name.lower() in slips and not (path.exists() and path.samefile(other)):
                return f"{other.name} is not being read: its name must be exactly {name}."
    return ""
