"""Parsing as much of a student's file as is Python. The rest may be a written answer, or a slip."""

import ast
from collections.abc import Sequence
from pathlib import Path

MOST_LEFT_OUT = 50  # a judgement: the blocks of one file


def parse(path: Path) -> tuple[ast.Module, list[SyntaxError]]:
    """The file less each top-level block that does not parse, and the errors in those."""
    return parse_lines(path.read_bytes().splitlines(), path)


def parse_lines(lines: list[bytes], path: Path) -> tuple[ast.Module, list[SyntaxError]]:
    """As :func:`parse`. What does not parse is blanked in ``lines``."""
    errors: list[SyntaxError] = []
    while True:
        try:
            return ast.parse(b"\n".join(lines), path), errors
        except SyntaxError as error:
            if not error.lineno or len(errors) == MOST_LEFT_OUT:
                raise (errors[0] if errors else error) from None
            first, block = error, _block_around(lines, error.lineno - 1)
            # An unfinished block shows only at the next, and a stray quote hides any slip above it.
            while earlier := _error_in(lines[: block.start]):
                first = earlier
                block = _block_around(lines, min(earlier.lineno or 1, block.start) - 1)
            errors.append(first)
            place = (first.lineno or 1) - 1
            if place in block and _is_a_whole_function(lines[block.start : place]):
                block = range(place, block.stop)  # words that were indented below it
            lines[block.start : block.stop] = [b""] * len(block)


def _block_around(lines: Sequence[bytes], place: int) -> range:
    """The line at the margin at or above this one, and the indented lines that follow it."""
    starts = [number for number, line in enumerate(lines) if line[:1].strip(b" \t#)]}")]
    first = max((each for each in starts if each <= place), default=0)
    return range(first, min((each for each in starts if each > place), default=len(lines)))


def _is_a_whole_function(lines: Sequence[bytes]) -> bool:
    """Whether these lines are a function that ends by returning."""
    match ast.parse(b"\n".join(lines)).body if not _error_in(lines) else []:
        case [ast.FunctionDef(body=[*_, ast.Return()])]:
            return True
    return False


def _error_in(lines: Sequence[bytes]) -> SyntaxError | None:
    try:
        ast.parse(b"\n".join(lines))
    except SyntaxError as error:
        return error
    return None
