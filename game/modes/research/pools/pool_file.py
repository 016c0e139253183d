"""A pool as a file: gzip over JSON, with no replays."""

import gzip
import io
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from game.core.errors import UserError
from game.core.files.damage import format_of, guarding, parsing
from game.core.files.disk import visible_files
from game.core.files.saving import head
from game.modes.research.pools.pool import FORMAT, Pool, first_problem

SUFFIX = ".pool"
# A gzip file's header, from RFC 1952, section 2.3.
GZIP_MAGIC = b"\x1f\x8b"
GZIP_FLAGS, GZIP_NAMED = slice(3, 4), b"\x08"
GZIP_NAME_AT = 10
MAX_BYTES = 200_000_000  # unpacked; a judgement, so that a file cannot fill the memory


def packed(pool: Pool, label: str = "") -> bytes:
    """The file's bytes. ``label`` says whose export this is, in gzip's own field for a name."""
    data = io.BytesIO()
    with gzip.GzipFile(label, "wb", fileobj=data, mtime=0) as file:
        file.write(pool.model_dump_json().encode())
    return data.getvalue()


def pool_label(path: Path) -> str:
    """The label that :func:`packed` was given."""
    start = head(path)
    if start[GZIP_FLAGS] != GZIP_NAMED:
        return ""
    return start[GZIP_NAME_AT:].partition(b"\0")[0].decode("latin-1")


def is_pool(path: Path) -> bool:
    """Whether a file looks like a pool, whatever it is called."""
    with suppress(OSError, EOFError, zlib.error):
        if head(path).startswith(GZIP_MAGIC):
            with gzip.open(path) as file:
                return path.suffix == SUFFIX or b'"simulated"' in file.read(100)
    return False


def read_pool(path: Path) -> Pool:
    def complaint(error: Exception) -> str:
        if isinstance(error, ValidationError):
            return f"{path} cannot be used: {first_problem(error)}."
        return f"{path} is not an Evenmatch pool of ratings, or it is damaged."

    with guarding(path, complaint):
        with parsing(), gzip.open(path) as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UserError(f"{path} unpacks to more than the limit of {MAX_BYTES // 10**6} MB.")
        if format_of(data) > FORMAT:
            raise UserError(f"{path} comes from a newer Evenmatch. Update Evenmatch to open it.")
        return Pool.model_validate_json(data)


def pool_files(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        inside = visible_files(path, SUFFIX) if path.is_dir() else [path]
        if not inside:
            raise UserError(f"The folder {path} holds no {SUFFIX} files.")
        files += inside
    return files
