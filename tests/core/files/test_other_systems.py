"""What Windows, a Mac or a bundle does differently, imitated."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ddalib import compiling
from game.core.files import browser
from tests.disks import lay_mac_litter, read_only

ROOT = Path(__file__).parents[3]
SOURCE = "from ddalib.compiling import compiled\n\n@compiled()\ndef double(x):\n    return 2 * x\n"


@pytest.fixture
def opened(monkeypatch):
    """What the browser was given, and the library path that it would inherit."""
    calls = []

    def open_(address):
        calls.append((address, os.environ.get("LD_LIBRARY_PATH")))
        return True

    monkeypatch.setattr("webbrowser.open", open_)
    return calls


def test_windows_is_given_the_reports_plain_path(opened, monkeypatch, tmp_path):
    page = tmp_path.resolve() / "Zoë" / "report.html"
    for platform in ("win32", "linux"):
        monkeypatch.setattr(browser, "sys", SimpleNamespace(platform=platform))
        assert browser.open_page(page)
    assert opened[0][0] == str(page)
    assert opened[1][0].startswith("file:") and opened[1][0].endswith("/Zo%C3%AB/report.html")


@pytest.mark.parametrize("users", ["/opt/mine", None])
def test_a_browser_gets_the_users_libraries_and_not_the_bundles(opened, monkeypatch, users):
    monkeypatch.setattr(browser, "sys", SimpleNamespace(platform="linux", _MEIPASS="/bundle"))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if users:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users)
    browser.open_page(Path("report.html"))
    assert opened[0][1] == users and os.environ["LD_LIBRARY_PATH"] == "/bundle"


@pytest.mark.parametrize("has_own_cache", [True, False])
def test_installed_where_nothing_can_be_written_it_compiles_and_never_probes_there(
    tmp_path, monkeypatch, has_own_cache
):
    school, own = tmp_path / "Program Files", tmp_path / "own cache"
    (school / "__pycache__").mkdir(parents=True)
    (source := school / "doubling.py").write_text(SOURCE)
    real, probed, names = compiling.numba.core.caching.tempfile.TemporaryFile, [], {}
    monkeypatch.setattr(
        "tempfile.TemporaryFile", lambda dir: (probed.append(dir), real(dir=dir))[1]
    )
    monkeypatch.setattr(compiling.numba.config, "CACHE_DIR", "")
    monkeypatch.setattr(compiling, "user_cache_dir", lambda *_: str(own))
    with read_only(school if has_own_cache else tmp_path):
        exec(compile(SOURCE, source, "exec"), names := {"__name__": __name__})
        assert names["double"](21) == 42
    assert all(Path(each).is_relative_to(own) for each in probed)
    assert bool(list(own.rglob("*.nbi"))) == has_own_cache
    assert compiling.numba.config.CACHE_DIR == ""


def test_a_copy_that_a_mac_has_littered_works(tmp_path, home):
    copy, skipped = tmp_path / "copy", shutil.ignore_patterns("__pycache__")
    for name in ("game", "ddalib", "levels"):
        shutil.copytree(ROOT / name, copy / name, ignore=skipped)
    shutil.copy(ROOT / "settings.yaml", copy)
    for name in ("lessons/a.yaml", "studies/a.yaml", "programmes/a.yaml", "replays/a.replay"):
        (home / name).parent.mkdir(parents=True)
        (home / name).with_name(f"._{Path(name).name}").write_bytes(b"\0\5\26\7\xb0")
    lay_mac_litter(copy)
    script = """
from game.store.database import Database
from game.core.config.documents import find_file
from game.core.errors import UserError
from game.core.files.paths import LEVELS
from game.modes.classroom.lessons.screens import lesson_files
from game.modes.research.designs import design_files
from game.modes.therapy.setup.programme import shipped_programmes
from game.modes.therapy.setup.programme_files import programme_names
from game.catalog import GAMES
from game.core.match.setup import prepare
Database(None)
prepare(GAMES["moba"])
try:
    find_file("none", LEVELS / "mole", "board")
except UserError as error:
    print(ascii([error, *lesson_files(), *design_files(), shipped_programmes(), programme_names()]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=copy, capture_output=True, text=True)
    assert "copy" in done.stdout and "silva" in done.stdout and "._" not in done.stdout, done.stderr
