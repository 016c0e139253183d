"""One guard for files that may be missing, damaged or of another kind."""

import sqlite3
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError

from game.core.errors import UserError

# What the libraries raise on bytes that are not what they should be.
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, sqlite3.Error, TokenError, SyntaxError, EOFError, OSError),
    *(
        ArithmeticError,
        AttributeError,
        LookupError,
        MemoryError,
        RuntimeError,
        TypeError,
        ValueError,
    ),
)


@contextmanager
def guarding(path: Path, complaint: Callable[[Exception], str]) -> Iterator[None]:
    """Blame the file for whatever goes wrong while its contents are in use."""
    try:
        yield
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except DAMAGE as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise  # the disk's fault, not the file's
        raise UserError(complaint(error)) from None
