"""Parsing as much of a student's file as is Python. The rest may be a written answer, or a slip."""

import ast
from collections.abc import Sequence
from pathlib import Path

MOST_LEFT_OUT = 50  # a judgement: the blocks of one file


def parse(path: Path) -> tuple[ast.Module, list[SyntaxError]]:
    """The file less each top-level block that does not parse, and the errors in those."""
    lines = path.read_bytes().splitlines()
    errors: list[SyntaxError] = []
    while True:
        try:
            return ast.parse(b"\n".join(lines), path), errors
        except SyntaxError as error:
            if not error.lineno or len(errors) == MOST_LEFT_OUT:
                raise (errors[0] if errors else error) from None
            errors.append(error)
            block = _block_around(lines, error.lineno - 1)
            if not _parses(lines[: block.start]):  # an unfinished block shows only at the next
                block = _block_around(lines, block.start - 1)
            lines[block.start : block.stop] = [b""] * len(block)


def _block_around(lines: Sequence[bytes], place: int) -> range:
    """The line at the margin at or above this one, and the indented lines that follow it."""
    starts = [number for number, line in enumerate(lines) if line[:1].strip(b" \t#)]}")]
    first = max((each for each in starts if each <= place), default=0)
    return range(first, min((each for each in starts if each > place), default=len(lines)))


def _parses(lines: Sequence[bytes]) -> bool:
    try:
        ast.parse(b"\n".join(lines))
    except SyntaxError:
        return False
    return True
