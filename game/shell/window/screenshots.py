"""Pictures of the window, marked so that one replaces no picture but another of its kind."""

import io
import zlib
from pathlib import Path

import pygame

from game.core.errors import UserError
from game.core.files import saving

MARK = b"Software\0Evenmatch screenshot"
AFTER_HEADER = 33  # a PNG's signature and its first chunk


def check_screenshot(path: Path | None) -> None:
    saving.check((path, _kind(None)))
    if path and path.suffix.lower() not in (".png", ""):
        raise UserError(f"A screenshot is a PNG, so give {path} the ending .png.")


def save_screenshot(surface: pygame.Surface, path: Path, own_folder: Path | None) -> None:
    picture = io.BytesIO()
    pygame.image.save(surface, picture, "png")
    data, chunk = picture.getvalue(), b"tEXt" + MARK
    mark = len(MARK).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    saving.write_bytes(path, _kind(own_folder), data[:AFTER_HEADER] + mark + data[AFTER_HEADER:])


def _kind(own_folder: Path | None) -> saving.Kind:
    def wrote(path: Path) -> bool:
        return saving.head(path)[AFTER_HEADER + 8 :].startswith(MARK)

    return saving.Kind("a screenshot", wrote, own_folder)
