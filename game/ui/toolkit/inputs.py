"""What cached drawing may be given: nothing that could change behind its back."""

import dataclasses
from enum import Enum
from types import FunctionType, NoneType
from typing import Generic, TypeVar

from msgspec import Struct, structs

T = TypeVar("T", covariant=True)

_SCALARS = {str, int, float, bool, bytes, NoneType}


class Fixed(Generic[T]):
    """Something large that never changes, such as a board, its shapes or a view.

    It counts by identity, and so costs nothing to compare. Never wrap a Presenter, Stage or Camera.
    """

    __slots__ = ("value",)

    def __init__(self, value: T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fixed) and other.value is self.value


def is_plain_function(draw: object) -> bool:
    return isinstance(draw, FunctionType) and draw.__qualname__.isidentifier()


def check_unchanging(value: object) -> None:
    """Raises TypeError at the first part of it that could change."""
    if type(value) in _SCALARS:
        return
    for part in _parts(value):
        if type(part) not in _SCALARS:
            check_unchanging(part)


def _parts(value: object) -> tuple[object, ...] | frozenset[object]:
    if isinstance(value, tuple | frozenset):
        return value
    if isinstance(value, Struct) and value.__struct_config__.frozen:
        return structs.astuple(value)
    if isinstance(value, Enum | Fixed) or is_plain_function(value):
        return ()
    if dataclasses.is_dataclass(value) and vars(type(value))["__dataclass_params__"].frozen:
        return tuple(getattr(value, field.name) for field in dataclasses.fields(value))
    raise TypeError(f"A {type(value).__name__} can change, so cached drawing cannot take it.")
