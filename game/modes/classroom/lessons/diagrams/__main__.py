"""Saves every diagram as a PNG: ``python -m game.modes.classroom.lessons.diagrams FOLDER``."""

import argparse
from pathlib import Path

import pygame

from game.core.errors import UserError
from game.modes.classroom.lessons.diagrams.catalog import DIAGRAMS, framed
from game.shell.window.screenshots import save_screenshot


def save_all(folder: Path) -> None:
    for name in DIAGRAMS:
        save_screenshot(framed(name), folder / f"{name}.png", None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Save each lesson's diagram as NAME.png.")
    parser.add_argument("folder", type=Path)
    chosen = parser.parse_args().folder
    pygame.init()
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
    try:
        save_all(chosen)
    except UserError as error:
        parser.exit(1, f"{error}\n")
