"""Names under which a file can be written on any system."""

import hashlib
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

FORBIDDEN = '<>:"/\\|?*'
DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|COM[0-9¹²³]|LPT[0-9¹²³]) *(\.|$)", re.I)
# In bytes. With the temporary folder before them, these stay within Windows's 260 characters.
LONGEST_NAME, LONGEST_FOLDERS = 64, 60
LONGEST_ENDING, CODE_LENGTH = 12, 8


def portable(name: str) -> str:
    """The name, changed only if Windows would refuse it or it is long."""
    name = "".join(each if each.isprintable() and each not in FORBIDDEN else "_" for each in name)
    if not name or name.endswith((".", " ")):
        name += "_"
    if DEVICE.match(name):
        name = f"_{name}"
    if len(name.encode()) <= LONGEST_NAME:
        return name
    ending = f"~{_code(name)}{Path(name).suffix[:LONGEST_ENDING]}"
    return name.encode()[: LONGEST_NAME - len(ending)].decode(errors="ignore") + ending


def unused(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name, or else the first of ``name~2``, ``name~3`` and so on that is free."""
    stem, dot, ending = name.partition(".")
    number = 1
    while is_taken(name):
        number += 1
        name = f"{stem}~{number}{dot}{ending}"
    return name


def new_path(folder: Path, name: str) -> Path:
    """A path in ``folder`` at which there is nothing yet."""
    return folder / unused(portable(name), lambda each: os.path.lexists(folder / each))


def inner_folder(folder: Path, parts: Sequence[str]) -> Path:
    """Make a folder below ``folder``. A long way down is cut to one step."""
    names = [portable(part) for part in parts]
    if len("/".join(names).encode()) > LONGEST_FOLDERS:
        names = [_code("/".join(names))]
    for name in names:
        folder = _subfolder(folder, name)
    return folder


def _subfolder(folder: Path, name: str) -> Path:
    inner = folder / unused(name, lambda each: (folder / each).is_file())
    inner.mkdir(exist_ok=True)
    return inner


def _code(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:CODE_LENGTH]
