"""Makes the manual's pictures again: ``python -m measurements.pictures [NAME...]``."""

import argparse
from contextlib import closing
from pathlib import Path

from game.catalog import load_settings
from game.launcher.arcade import Arcade
from measurements.pictures.catalog import PICTURES
from measurements.pictures.saving import save
from measurements.scratch import CHECKOUT, scratch_home

FOLDER = CHECKOUT / "docs" / "images"


def make(file: str) -> None:
    """Make one picture in an arcade of its own, so that it does not depend on the others."""
    with scratch_home(), closing(Arcade(load_settings())) as app:
        app.scripted, app.audio.available = True, False
        save(PICTURES[file](app), FOLDER / file)
    print(f"{file}: {(FOLDER / file).stat().st_size / 1000:.0f} kB", flush=True)


def main() -> None:
    files = {Path(file).stem: file for file in PICTURES}
    parser = argparse.ArgumentParser(
        prog="python -m measurements.pictures",
        description="Make the pictures in docs/images. therapy-report needs Chromium.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(files)}; or all")
    names = parser.parse_args().names or list(files)
    if unknown := [name for name in names if name not in files]:
        parser.error(f"there is no picture called {unknown[0]}. Choose from {', '.join(files)}.")
    for name in names:
        make(files[name])


if __name__ == "__main__":
    main()
