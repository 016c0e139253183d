from pathlib import Path

import game.fighter
from game.fighter.rules.compiling import SHARED_SOURCES


def test_the_checksum_covers_every_file_with_compiled_functions():
    sources = Path(game.fighter.__file__).parent.rglob("*.py")
    compiling = {path for path in sources if b"rules.compiling import" in path.read_bytes()}
    assert compiling and compiling <= set(SHARED_SOURCES)
