"""Where shipped files and user data live."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the data inside the package; a checkout keeps it beside the package.
SHIPPED = _PACKAGE if (_PACKAGE / "settings.yaml").exists() else _PACKAGE.parent
ASSETS = SHIPPED / "assets"
LEVELS = SHIPPED / "levels"
SETTINGS = SHIPPED / "settings.yaml"

# Within the data folder.
STORE_NAME, LOCK_NAME, OPTIONS_NAME = "evenmatch.sqlite", "evenmatch.lock", "options.yaml"
PROFILES, SET_ASIDE = "profiles", "set-aside"

# Windows diverts what the Microsoft Store's Python writes under AppData to a folder with this in
# its name, and deletes that folder along with Python.
STORE_PYTHON = "PythonSoftwareFoundation"
BEYOND_APPDATA = "Evenmatch records"


def home() -> Path:
    """The user data folder, where it really is. It may not exist yet."""
    if chosen := os.environ.get("EVENMATCH_HOME"):
        return real(Path(chosen).expanduser())
    usual, safer = platformdirs.user_data_path("evenmatch", False), Path.home() / BEYOND_APPDATA
    diverted = STORE_PYTHON in sys.base_prefix and not (usual / STORE_NAME).exists()
    return real(safer if diverted or (safer / STORE_NAME).exists() else usual)


def real(path: Path) -> Path:
    """The absolute path, with links followed. Unlike ``resolve``, a loop of links is no error."""
    return Path(os.path.realpath(path))
