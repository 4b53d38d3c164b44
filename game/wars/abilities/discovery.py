"""Finds the factions and features, so that a new one is a new file and nothing else."""

from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def import_all(package: str) -> list[ModuleType]:
    """The modules of the package and of its folders, in the order of their own names."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    names = sorted((module.name for module in found), key=lambda name: name.rpartition(".")[2])
    return [import_module(name) for name in names]


def defined_in(package: str, kind: type[T]) -> list[T]:
    """Every object of this kind at the top of the package's modules, in a fixed order."""
    found = [value for module in import_all(package) for value in vars(module).values()]
    return list(dict.fromkeys(value for value in found if isinstance(value, kind)))
