"""Build a double-click Evenmatch for this system in ``dist/``. It runs with no Python installed.

Needs ``requirements-bundle.txt``.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent

if __name__ == "__main__":
    work = ROOT / "dist" / "work"
    build = ["PyInstaller", "--noconfirm", "--distpath", ROOT / "dist", "--workpath", work]
    subprocess.run([sys.executable, "-m", *map(str, build), "evenmatch.spec"], cwd=ROOT, check=True)
    shutil.rmtree(work)
    print(f"Evenmatch is in {ROOT / 'dist'}.")
