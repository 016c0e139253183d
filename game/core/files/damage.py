"""Telling a damaged file from one that cannot be read, and both from a fault of our own.

Only two things blame a file: a library's failure inside :func:`parsing`, which goes around one
call, and a check that raises :class:`Damaged` or fails a model's validation.
"""

import errno
import lzma
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from game.core.errors import UserError

# What zipfile, gzip, zlib, json and numpy raise on bytes that are not what they should be.
PARSING_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    TokenError,
    SyntaxError,
    EOFError,
    KeyError,
    MemoryError,
    OverflowError,
    RuntimeError,
    TypeError,
    ValueError,
)


class Damaged(Exception):
    """A file's contents are not what they should be."""


@contextmanager
def parsing() -> Iterator[None]:
    """Take a failure for damage. Put it around one call of a library, and none of our own code."""
    try:
        yield
    except PARSING_ERRORS as error:
        raise Damaged(str(error)) from None
    except OSError as error:
        # gzip's complaints have no number, and a zip's bad offset makes an invalid seek.
        if error.filename is None and error.errno in (None, errno.EINVAL):
            raise Damaged(str(error)) from None
        raise


@contextmanager
def guarding(path: Path, complaint: Callable[[Exception], str]) -> Iterator[None]:
    """Give a message if the file cannot be read or is found damaged. Any other error is ours."""
    try:
        try:
            yield
        except (Damaged, ValidationError) as error:
            path.open("rb").close()  # a stick that was pulled out midway looks like damage too
            raise UserError(complaint(error)) from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}.") from None


def format_of(data: bytes) -> int:
    """The ``format`` that a JSON object says that it is in."""
    with parsing():
        fields: Any = from_json(data)
    if not (isinstance(fields, dict) and isinstance(fields.get("format"), int)):
        raise Damaged("it names no format")
    return int(fields["format"])
