"""How the fighter's functions are compiled.

numba renews a cached function only when its own file changes, yet these call one another across
files. So each is cached under a name that includes a checksum of them all.
"""

import zlib
from pathlib import Path
from typing import Any

from numba.extending import intrinsic

from ddalib import compiling
from ddalib.compiling import Function

# Every file that holds compiled functions, or constants that are compiled into them.
_FIGHTER, _DDALIB = Path(__file__).parents[1], Path(compiling.__file__).parent
SHARED_SOURCES = (
    _FIGHTER / "level.py",
    _FIGHTER / "content/move_file.py",
    _FIGHTER / "content/state_names.py",
    _FIGHTER / "rules/array_fields.py",
    _FIGHTER / "rules/compiling.py",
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
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    return compiling.compiled(**compiling.LEAN)(function)


@intrinsic
def as_struct(_: Any, array: Any, layout: Any) -> Any:
    """``array.view(layout)[0]`` for compiled code, without the checks that are slow to compile."""

    def point_at_it(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = context.make_array(array)(context, builder, arguments[0]).data
        return builder.bitcast(start, context.get_value_type(layout.dtype))

    return layout.dtype(array, layout), point_at_it
