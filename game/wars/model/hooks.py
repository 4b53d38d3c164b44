"""How abilities plug in. `windows.py` lists where.

Every hook is called with the game, then the seat that holds the ability, then the window's own
arguments. A window's `of` asks one seat's hooks, and its `all` asks everybody's.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from game.core.decisions import Flow

if TYPE_CHECKING:
    from game.wars.model.table import Table

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F")


class Window(Generic[F]):
    """A place in the rules where hooks of type F are called, by `order` and then play order."""


class Moment(Window[Callable[Concatenate["Table", int, P], Flow[None] | None]]):
    """Something happens. A hook may be a generator, and ask for decisions."""

    def all(self, game: "Table", /, *args: P.args, **kwargs: P.kwargs) -> Flow[None]:
        hooks = game.hooks(self)
        if len(hooks) > 1:
            hooks = sorted(hooks, key=lambda hook: (hook[0], game.precedence(hook[1])))
        for _, seat, hook in hooks:
            if (flow := hook(game, seat, *args, **kwargs)) is not None:
                yield from flow

    def of(self, game: "Table", seat: int, /, *args: P.args, **kwargs: P.kwargs) -> Flow[None]:
        for hook in game.hooks_of(self, seat):
            if (flow := hook(game, seat, *args, **kwargs)) is not None:
                yield from flow


class Signal(Window[Callable[Concatenate["Table", int, P], None]]):
    """Something happens in the middle of an effect, where nobody can be asked anything."""

    def all(self, game: "Table", /, *args: P.args, **kwargs: P.kwargs) -> None:
        for _, seat, hook in game.hooks(self):
            hook(game, seat, *args, **kwargs)


class Query(Window[Callable[Concatenate["Table", int, T, P], T]], Generic[T, P]):
    """A value passes through each hook, which returns it changed or as it was."""

    def all(self, game: "Table", value: T, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for _, seat, hook in game.hooks(self):
            value = hook(game, seat, value, *args, **kwargs)
        return value

    def of(self, game: "Table", seat: int, value: T, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for hook in game.hooks_of(self, seat):
            value = hook(game, seat, value, *args, **kwargs)
        return value


class Offer(Window[Callable[Concatenate["Table", int, P], Iterable[T]]], Generic[T, P]):
    """Each hook adds to a list."""

    def all(self, game: "Table", /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [x for _, seat, hook in game.hooks(self) for x in hook(game, seat, *args, **kwargs)]

    def of(self, game: "Table", seat: int, /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [x for hook in game.hooks_of(self, seat) for x in hook(game, seat, *args, **kwargs)]


class Ability:
    """Something with a name, a text for players, and hooks that work for whoever holds it.

    `holds(game, seat)` is cached: call `game.rewire()` when its answer changes. It is also asked
    of NOBODY, for a rule that belongs to the table.
    """

    def __init__(self, name: str, text: str, holds: Callable[["Table", int], bool]) -> None:
        self.name = name
        self.text = text
        self.holds = holds
        self.hooks: list[tuple[Window[Any], int, Any]] = []

    def on(self, window: Window[F], order: int = 0) -> Callable[[F], F]:
        def register(hook: F) -> F:
            self.hooks.append((window, order, hook))
            return hook

        return register
