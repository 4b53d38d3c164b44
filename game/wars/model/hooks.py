"""How abilities plug in. `abilities/windows.py` lists where.

Every hook is called with the game, then the seat that holds the ability, then the window's own
arguments. A window's `of` asks one seat's hooks, and its `all` asks everybody's. While a hook that
may change something runs, its ability is the game's `why`.
"""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from game.core.questions import Flow
from game.wars.model.terms import Term

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F")


class Window(Generic[F]):
    """A place in the rules where hooks of type F are called, by stage and then play order."""


class Hook(NamedTuple):
    stage: int
    seat: int
    call: Any
    why: Term


class Wired(Protocol):
    why: Term

    def hooks(self, window: Window[Any]) -> list[Hook]: ...

    def hooks_of(self, window: Window[Any], seat: int) -> list[Hook]: ...

    def precedence(self, seat: int) -> int: ...


G = TypeVar("G", bound=Wired)


class Moment(Window[Callable[Concatenate[G, int, P], Flow[None] | None]], Generic[G, P]):
    """Something happens. A hook may be a generator, and ask questions."""

    def all(self, game: G, /, *args: P.args, **kwargs: P.kwargs) -> Flow[None]:
        hooks = game.hooks(self)
        if len(hooks) > 1:
            hooks = sorted(hooks, key=lambda hook: (hook.stage, game.precedence(hook.seat)))
        return self._run(game, hooks, *args, **kwargs)

    def of(self, game: G, seat: int, /, *args: P.args, **kwargs: P.kwargs) -> Flow[None]:
        return self._run(game, game.hooks_of(self, seat), *args, **kwargs)

    def _run(self, game: G, hooks: list[Hook], /, *args: P.args, **kwargs: P.kwargs) -> Flow[None]:
        outer = game.why
        for _, seat, call, why in hooks:
            game.why = why
            if (flow := call(game, seat, *args, **kwargs)) is not None:
                yield from flow
        game.why = outer


class Signal(Window[Callable[Concatenate[G, int, P], None]], Generic[G, P]):
    """Something happens in the middle of an effect, where nobody can be asked anything."""

    def all(self, game: G, /, *args: P.args, **kwargs: P.kwargs) -> None:
        outer = game.why
        for _, seat, call, why in game.hooks(self):
            game.why = why
            call(game, seat, *args, **kwargs)
        game.why = outer


class Query(Window[Callable[Concatenate[G, int, T, P], T]], Generic[G, T, P]):
    """A value passes through each hook, which returns it changed or as it was."""

    def all(self, game: G, value: T, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for hook in game.hooks(self):
            value = hook.call(game, hook.seat, value, *args, **kwargs)
        return value

    def of(self, game: G, seat: int, value: T, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for hook in game.hooks_of(self, seat):
            value = hook.call(game, seat, value, *args, **kwargs)
        return value


class Offer(Window[Callable[Concatenate[G, int, P], Iterable[T]]], Generic[G, T, P]):
    """Each hook adds to a list."""

    def all(self, game: G, /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [x for hook in game.hooks(self) for x in hook.call(game, hook.seat, *args, **kwargs)]

    def of(self, game: G, seat: int, /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        hooks = game.hooks_of(self, seat)
        return [x for hook in hooks for x in hook.call(game, seat, *args, **kwargs)]
