"""The one way in which functions are compiled."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable
from numba.misc.appdirs import user_cache_dir

Function = TypeVar("Function", bound=Callable[..., Any])

# For code that allocates nothing. Counting references to arrays would treble its cost.
LEAN: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


def compiled(signature: Any = None, **options: Any) -> Callable[[Function], Function]:
    """``numba.njit``, cached on disk wherever there is a writable place for the cache."""

    def decorate(function: Function) -> Function:
        given = numba.config.CACHE_DIR
        folder = cache_folder(given, Path(function.__code__.co_filename))
        numba.config.CACHE_DIR = folder or ""
        try:
            compiler = numba.njit(signature, cache=folder is not None, **options)
            return cast(Function, compiler(function))
        finally:
            numba.config.CACHE_DIR = given

    return decorate


def inlined(function: Function) -> Function:
    """Let compiled code call a function, which must not allocate. It is cached with its callers.

    ``numba.njit`` would compile it again for each constant that it is given, and save every copy.
    """
    return cast(Function, register_jitable(forceinline=True, **LEAN)(function))


def cache_folder(given: str, source: Path) -> str | None:
    """The first place that can be written: the one given, beside the source, or the user's own.

    As in numba, an empty string means beside the source. ``None`` means that there is no place.

    numba has the same list, but tries each with ``tempfile``. Where Windows refuses that, as in
    Program Files, ``tempfile`` tries again two billion times.
    """
    if not source.is_file():
        return None
    if given and _can_write(Path(given)):
        return given
    if _can_write(source.parent / "__pycache__"):
        return ""
    own: str = user_cache_dir("numba", False)
    return own if _can_write(Path(own)) else None


@cache
def _can_write(folder: Path) -> bool:
    probe = folder / f".{os.getpid()}.probe"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
    except OSError:
        return False
    with suppress(OSError):  # a virus scanner may still hold it
        probe.unlink()
    return True
