"""How the fighter's functions are compiled.

numba renews a cached function only when its own file changes, yet these call one another across
files. So each is cached under a name that includes a checksum of them all.
"""

import zlib
from pathlib import Path

from ddalib import compiling
from ddalib.compiling import Function

# Every file that holds compiled functions, or constants that are compiled into them.
_FIGHTER, _DDALIB = Path(__file__).parents[1], Path(compiling.__file__).parent
SHARED_SOURCES = (
    _FIGHTER / "level.py",
    _FIGHTER / "content/move_file.py",
    _FIGHTER / "content/state_names.py",
    _FIGHTER / "rules/array_fields.py",
    _FIGHTER / "rules/tick.py",
    _FIGHTER / "opponent/playout.py",
    _FIGHTER / "opponent/scores.py",
    _FIGHTER / "opponent/player_state/features.py",
    _DDALIB / "mcts.py",
    _DDALIB / "outcome_sensitive.py",
    _DDALIB / "player_state.py",
    _DDALIB / "state_model.py",
)
_CHECKSUM = zlib.crc32(b"".join(path.read_bytes() for path in SHARED_SOURCES))


def compiled(function: Function) -> Function:
    """Compile a function that Python or the search calls."""
    return _compile(function)


def inlined(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    return _compile(function, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)


def _compile(function: Function, **options: bool) -> Function:
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    # Nothing here allocates, and counting references would treble the cost of a tick.
    return compiling.compiled(_nrt=False, error_model="numpy", **options)(function)
