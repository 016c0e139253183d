"""The therapist's own programmes lie in the data folder, and go with a participant's backup.

A set-up names one as ``programmes/NAME.yaml``, which holds wherever the data folder is.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from game.core.config.yaml_tree import read_tree
from game.core.errors import UserError
from game.core.files import saving
from game.core.files.numbering import numbered
from game.store.database import Database
from game.store.profiles import Profile, all_profiles

FOLDER = "programmes/"
NAMING = ("programme", "home_programme")  # the keys of a set-up that name one
COPY = saving.Kind("a programme", None)
# What a session's plan holds besides its programme.
NOT_OF_THE_PROGRAMME = ("seed", "longest_minutes", "comfortable_reach")


def own_file(root: Path, name: str) -> Path:
    """Where the programme of that name, or from that path, lies within ``root``."""
    return root / FOLDER / PureWindowsPath(name).name  # which splits at either kind of slash


def is_a_path(name: object) -> bool:
    """Whether a set-up's name for a programme ties it to one place."""
    return isinstance(name, str) and bool(re.search(r"[/\\]", name.removeprefix(FOLDER)))


def stem_for(title: str) -> str:
    return re.sub(r"\W+", "-", title).strip("-") or "programme"


def adopt(root: Path, file_name: str, content: bytes) -> str:
    """Keep a programme in the data folder, never in place of another. Returns its name."""
    stem = Path(file_name).stem.lstrip(".") or "programme"
    for each in numbered(stem):
        path = root / FOLDER / f"{each}.yaml"
        if not os.path.lexists(path):
            saving.write_bytes(path, COPY, content)
        if path.is_file() and path.read_bytes() == content:
            break
    return FOLDER + path.name


def files_of(profile: Profile) -> dict[str, Path]:
    """The programmes that a participant's set-up names, by their names in a backup."""
    root = profile.database.folder
    paths = [own_file(root, name) for _, name in _named(profile) if root]
    return {FOLDER + path.name: path for path in paths if path.is_file()}


def take_from_backup(profile: Profile, unpacked: Path) -> None:
    """Give a participant who has just been restored the very programmes that they had."""
    for key, name in _named(profile):
        carried = own_file(unpacked, name)
        content = carried.read_bytes() if carried.is_file() else _as_last_played(profile, name)
        if content and profile.database.folder:
            _rename(profile, key, adopt(profile.database.folder, carried.name, content))


def tied_to_a_place(database: Database) -> list[Profile]:
    """Those whose set-up names a programme by its path, as 0.2.0 did."""
    tests = " OR ".join(
        f"json_extract(preferences, '$.therapy.{key}') GLOB '{start}*'"
        for key in NAMING
        for start in ("[/\\]", "?:")
    )
    return all_profiles(database, f"json_valid(preferences) AND ({tests})")


def untie(profile: Profile, root: Path) -> None:
    """Bring each programme that is named by its path into the data folder, if it can be found."""
    for key, name in _named(profile):
        if is_a_path(name):
            places = (Path(name), own_file(root, name))
            content = next(filter(None, map(_read, places)), None) or _as_last_played(profile, name)
            if content:
                _rename(profile, key, adopt(root, places[1].name, content))


def _named(profile: Profile) -> Iterator[tuple[str, str]]:
    set_up = profile.preferences().get("therapy", {})
    for key in NAMING:
        if (name := set_up.get(key)) and (name.startswith(FOLDER) or is_a_path(name)):
            yield key, name


def _rename(profile: Profile, key: str, name: str) -> None:
    profile.prefer("therapy", {**profile.preferences()["therapy"], key: name})


def _read(path: Path) -> bytes | None:
    """Read a file only if it is a programme, since its path may come from a stranger's backup."""
    with suppress(UserError, OSError):
        value = read_tree(path).value
        if isinstance(value, dict) and "blocks" in map(str.lower, map(str, value)):
            return path.read_bytes()
    return None


def _as_last_played(profile: Profile, name: str) -> bytes | None:
    """The programme as their latest session ran it, for a backup by 0.2.0, which holds none."""
    stem = re.sub(r"-\d+$", "", PureWindowsPath(name).stem)
    query = "SELECT plan FROM sessions WHERE profile_id = ? ORDER BY number DESC"
    for (text,) in profile.database.rows(query, profile.id):
        plan: dict[str, Any] = json.loads(text)
        if stem_for(plan["title"]) in (stem, PureWindowsPath(name).stem):
            kept = {key: value for key, value in plan.items() if key not in NOT_OF_THE_PROGRAMME}
            return yaml.safe_dump(kept, allow_unicode=True, sort_keys=False).encode()
    return None
