"""Finds the factions and features, so that a new one is a new file and nothing else."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def import_all(package: str) -> list[ModuleType]:
    """The package's modules, in a fixed order."""
    names = sorted(module.name for module in iter_modules(import_module(package).__path__))
    return [import_module(f"{package}.{name}") for name in names]


def defined_in(package: str, kind: type[T]) -> list[T]:
    """Every object of this kind at the top of the package's modules, in a fixed order."""
    found = [value for module in import_all(package) for value in vars(module).values()]
    return list(dict.fromkeys(value for value in found if isinstance(value, kind)))
