"""Drives and folders that misbehave, on any system and for any user."""

import builtins
import errno
import io
import os
import string
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

CHANGES = ("mkdir", "replace", "rename", "unlink", "rmdir", "link")
LISTINGS, LOOKS = ("listdir", "scandir"), ("stat", "lstat")


@contextmanager
def intercepted(hear):
    """``hear(call, path, changes)`` comes before each of Python's own calls on a file."""

    def watch(name, real, changes):
        def call(*given, **named):
            for path in given[: 2 if name in ("replace", "rename", "link") else 1]:
                if isinstance(path, str | os.PathLike) and named.get("dir_fd") is None:
                    hear(name, Path(path).absolute(), changes(*given[1:], **named))
            return real(*given, **named)

        return call

    opening = watch("open", io.open, lambda mode="r", *_, **__: bool(set(mode) & set("wax+")))
    calls = {
        **{name: watch(name, getattr(os, name), lambda *_, **__: True) for name in CHANGES},
        **{n: watch(n, getattr(os, n), lambda *_, **__: False) for n in (*LISTINGS, *LOOKS)},
        "open": watch("open", os.open, lambda flags, *_, **__: flags & (os.O_WRONLY | os.O_RDWR)),
        "access": lambda *_, **__: True,  # as on Windows
    }
    with ExitStack() as patches:
        patches.enter_context(mock.patch.multiple(os, **calls))
        patches.enter_context(mock.patch.object(io, "open", opening))
        patches.enter_context(mock.patch.object(builtins, "open", opening))
        yield


def refuse(number, path):
    raise OSError(number, os.strerror(number), str(path))


def read_only(folder):
    def hear(call, path, changes):
        is_made_already = call == "mkdir" and path.is_dir()
        if changes and path.is_relative_to(folder) and not is_made_already:
            refuse(errno.EACCES, path)

    return intercepted(hear)


def locked(place):
    """It can be seen, but nothing in it can be listed, read or changed."""

    def hear(call, path, changes):
        if path.is_relative_to(place) and not (path == place and call in LOOKS):
            refuse(errno.EACCES, path)

    return intercepted(hear)


@contextmanager
def missing_drive():
    """Yields a drive that is not there. Only Windows has one, so elsewhere the root is hidden."""
    if sys.platform == "win32":
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase[7:])
        yield next(drive for drive in drives if not drive.exists())
        return

    def hear(call, path, changes):
        if path == Path("/") or path.is_relative_to("/pulled"):
            refuse(errno.ENOENT, path)

    with intercepted(hear):
        yield Path("/pulled")


@contextmanager
def scanner(times):
    """Holds each file so many times when it is to be moved, as a virus scanner does."""
    held = []

    def hear(call, path, changes):
        if call in ("replace", "rename") and held.count(path) < times:
            held.append(path)
            refuse(errno.EACCES, path)

    patient = mock.patch.multiple("game.core.files.disk", PATIENCE_S=0.01, RETRY_EVERY_S=0.001)
    with patient, intercepted(hear):
        yield held


def lay_mac_litter(folder):
    """Put beside each file the hidden one that a Mac adds when it copies to a USB stick."""
    for path in list(folder.rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X\xb0\xff")
