"""Finding each student's work in a folder, as students really hand it in."""

import ast
import inspect
import sys
from collections.abc import Callable, Collection
from contextlib import chdir, suppress
from functools import lru_cache
from pathlib import Path

from game.core.errors import UserError
from game.core.plugins import user_code
from game.modes.classroom.coursework.isolation import Unmarked
from game.modes.classroom.coursework.parsing import parse_lines

PACKED = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
NOT_PYTHON = (".ipynb", ".py.txt", ".pyc")
CLUTTER = ("__pycache__", "__MACOSX", "venv", "site-packages")
# These four are judgements.
MOST_FILES = 200  # of Python in one submission
MOST_VERSIONS = 5  # of an assignment that are tried in one submission
LARGEST_FILE = 1_000_000  # bytes of a file that is parsed to see what it holds
REMEMBERED = 8  # parsed files, since several questions are asked of each


def find(folder: Path, functions: Collection[str] = ()) -> list[Path]:
    """The files and folders that are submissions, and not ones that others only import.

    One that holds an engine or any of ``functions`` counts, even if another student imports it.
    """
    entries = sorted(each for each in folder.iterdir() if not is_clutter(each.name))
    files = [each for each in entries if _is_python(each) and not _is_checker(each)]
    imported = {name for file in files for name in imported_by(file) - {file.stem}}

    def is_handed_in(path: Path) -> bool:
        if path.name.removesuffix(".py") in imported:
            inside = python_files(path)
            return any(has_engine(file) or written_in(file, functions) for file in inside)
        return path.is_dir() or path in files

    return [each for each in entries if is_handed_in(each)]


def python_files(submission: Path) -> list[Path]:
    """The student's own Python, up to as many files as are ever run."""
    return [file for file in _all_python(submission) if not _is_checker(file)][:MOST_FILES]


def work_in(submission: Path, functions: Collection[str]) -> list[Path]:
    """The files that seem to hold any of ``functions`` or, if there are none, an engine."""
    files = python_files(submission)
    if functions:
        return [file for file in files if written_in(file, functions)]
    return list(filter(_may_hold_an_engine, files))


def imported_in(submission: Path) -> set[str]:
    return {name for file in python_files(submission) for name in imported_by(file)}


def engine_in(submission: Path, load: user_code.Load = user_code.load) -> str:
    """The submission's one engine, as ``file.py:Class``. This runs the student's code."""
    found = _classes_with_update(submission, load)
    bases = {_origin(base) for each in found.values() for base in each.__mro__[1:]}
    # Each sign of an engine narrows the choice, unless no class that is left has it.
    signs: tuple[Callable[[type], bool], ...] = (
        lambda each: _origin(each) not in bases,
        lambda each: len(_parameters(each)) >= len(("seed", "target")),
        lambda each: "target" in _parameters(each),
    )
    for suits in signs:
        found = {name: each for name, each in found.items() if suits(each)} or found
    if len(found) == 1:
        return next(iter(found))
    wanted = "Hand in one class with a method update(observation). This has"
    if not found:
        raise UserError(f"{wanted} none.")
    # One of them may be good work, so a person must choose.
    raise Unmarked(f"{wanted} several: {', '.join(each.__name__ for each in found.values())}.")


def solutions_in(submission: Path, names: Collection[str], usual: str) -> list[Path]:
    """The files in which any of the functions is written, the fullest first, or else any file."""
    files = [file for file in _python_to_run(submission) if not _is_checker(file)] or [submission]

    def promise(file: Path) -> tuple[int, bool, bool]:
        """Among equals, one that cannot be parsed leads, so that its fault is the one reported."""
        return -len(written_in(file, names)), _parsed(file)[1], file.name != usual

    files.sort(key=promise)
    return [file for file in files if written_in(file, names)][:MOST_VERSIONS] or files[:1]


def imported_by(file: Path) -> set[str]:
    """The top-level modules that a file names."""
    names: list[str] = []
    for node in _nodes(file):
        if isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or "")
    return {name.partition(".")[0] for name in names}


def _classes_with_update(submission: Path, load: user_code.Load) -> dict[str, type]:
    """Load the files that may hold an engine, but not scripts and tests, and list their classes."""
    files = _python_to_run(submission)
    likely = list(filter(_may_hold_an_engine, files)) if len(files) > 1 else files
    if not any(map(has_engine, likely)):
        # The engine may be in a file that cannot be parsed. Loading that reports its fault.
        likely = [file for file in files if not _parsed(file)[1]] + likely
    found = {}
    for file in dict.fromkeys(likely):
        with chdir(file.parent):
            module = load(file)
        for name, each in user_code.classes_with("update", module).items():
            if each.__module__ == module.__name__:
                found[f"{file}:{name}"] = each
    return found


def _all_python(submission: Path) -> list[Path]:
    inside = submission.rglob("*") if submission.is_dir() else [submission]
    return sorted(
        file
        for file in inside
        if _is_python(file) and not any(map(is_clutter, file.relative_to(submission).parts))
    )


def _python_to_run(submission: Path) -> list[Path]:
    """All of its Python, or an error if there is none or too much."""
    if submission.name.lower().endswith(PACKED) and submission.is_file():
        raise UserError("This is an archive. Name the .py file that is in it.")
    files = _all_python(submission)
    if not files:
        raise UserError("There is no .py file here. Hand in plain Python, not a notebook.")
    if len(files) > MOST_FILES:
        raise UserError(f"A submission may hold {MOST_FILES} Python files, not {len(files)}.")
    return files


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER


def _is_checker(path: Path) -> bool:
    return path.name == "check.py" and "game" in imported_by(path)


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


def _nodes(file: Path) -> list[ast.AST]:
    """Every node of a file's syntax, less the blocks that are not Python, such as an answer."""
    return _parsed(file)[0]


def _parsed(file: Path) -> tuple[list[ast.AST], bool]:
    """A file's nodes, and whether all of it could be parsed."""
    with suppress(OSError):
        if file.stat().st_size <= LARGEST_FILE:
            return _parsed_text(file.read_bytes())
    return [], False


@lru_cache(maxsize=REMEMBERED)
def _parsed_text(text: bytes) -> tuple[list[ast.AST], bool]:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        tree, errors = parse_lines(text.splitlines(), Path())
        return list(ast.walk(tree)), not errors
    return [], False


def written_in(file: Path, names: Collection[str]) -> set[str]:
    """Which of these functions it has, not counting stubs."""
    functions = [node for node in _nodes(file) if isinstance(node, ast.FunctionDef)]
    return {
        function.name
        for function in functions
        if function.name in names
        and any(isinstance(node, ast.Return) for node in ast.walk(function))
    }


def _classes(file: Path) -> list[ast.ClassDef]:
    return [node for node in _nodes(file) if isinstance(node, ast.ClassDef)]


def _methods(written: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in written.body if isinstance(node, ast.FunctionDef)}


def has_engine(file: Path) -> bool:
    """Whether it has a class with ``update`` that is built with a ``target``."""
    return any(
        "target" in [each.arg for each in methods["__init__"].args.args]
        for methods in map(_methods, _classes(file))
        if "update" in methods and "__init__" in methods
    )


def _may_hold_an_engine(file: Path) -> bool:
    is_test = file.stem.startswith("test") or file.stem.endswith("_test")
    return not is_test and any("update" in _methods(each) or each.bases for each in _classes(file))


def _origin(built: type) -> tuple[str | None, str]:
    """A class's file and name, which are the same whether the file was run or imported."""
    return getattr(sys.modules.get(built.__module__), "__file__", None), built.__name__


def _parameters(built: type) -> Collection[str]:
    with suppress(TypeError, ValueError):
        return inspect.signature(built).parameters
    return ()
