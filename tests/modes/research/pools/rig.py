from pathlib import Path

from game.modes.research.pools.pool_file import packed, read_pool

STORED = Path(__file__).parents[3] / "stored"


def peoples_pool():
    """The frozen pool, passed off as people's so that it can be imported."""
    return read_pool(STORED / "ratings-format-1.pool").model_copy(update={"simulated": False})


def write_pool(path, pool):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(packed(pool))
