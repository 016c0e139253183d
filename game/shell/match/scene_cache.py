"""Pictures that a game keeps between matches, and gives up when another game is opened."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_caches: list[Any] = []


def scene_cache(size: int | None) -> Callable[[Function], Function]:
    """``lru_cache`` for a function in a game's package."""

    def decorate(function: Function) -> Function:
        _caches.append(lru_cache(size)(function))
        return cast(Function, _caches[-1])

    return decorate


def keep_only(game: str) -> None:
    for cached in _caches:
        if not cached.__module__.startswith(f"game.{game}."):
            cached.cache_clear()
