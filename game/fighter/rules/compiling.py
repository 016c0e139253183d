"""How the fighter's functions are compiled.

numba renews a cached function only when its own file changes, yet these call one another across
files. So each is cached under a name that includes a checksum of them all.
"""

import zlib
from collections.abc import Callable
from pathlib import Path

import ddalib
from ddalib.compiling import Function, compiled

_METHODS = ("mcts", "outcome_sensitive", "player_state", "state_model")
_OURS = (
    "rules/array_fields",
    "rules/tick",
    "opponent/playout",
    "content/state_names",
    "opponent/player_state/features",
)
_SHARED_SOURCES = (
    *(Path(__file__).parents[1] / f"{name}.py" for name in _OURS),
    *(Path(ddalib.__file__).with_name(f"{name}.py") for name in _METHODS),
)
_CHECKSUM = zlib.crc32(b"".join(path.read_bytes() for path in _SHARED_SOURCES))


def _compiler(**options: bool) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        function.__qualname__ += f"_{_CHECKSUM:08x}"
        # Nothing here allocates, and counting references would treble the cost of a tick.
        return compiled(_nrt=False, error_model="numpy", **options)(function)

    return decorate


def entry(function: Function) -> Function:
    """Compile a function that Python or the search calls."""
    return _compiler()(function)


def inner(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    return _compiler(forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)(function)
