"""Check that every pinned requirement has a wheel on each supported system and Python.

It downloads several gigabytes, so it is run by hand when a pin changes.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
LINUXES = ("manylinux_2_28", "manylinux_2_27", "manylinux_2_26", "manylinux2014")
# The values of sys_platform and platform_machine, the wheels' tags, and the Pythons supported.
SYSTEMS = (
    ("win32", "AMD64", ["win_amd64"], PYTHONS),
    ("darwin", "arm64", ["macosx_14_0_arm64"], PYTHONS),
    ("darwin", "x86_64", ["macosx_14_0_x86_64"], PYTHONS[:3]),
    ("linux", "x86_64", [f"{each}_x86_64" for each in LINUXES], PYTHONS),
    ("linux", "aarch64", [f"{each}_aarch64" for each in LINUXES], PYTHONS),
)


def pins(environment: dict[str, str]) -> list[str]:
    """pip judges markers by the system that it runs on, so they are applied here."""
    lines = (line for path in ROOT.glob("requirements*.txt") for line in path.open())
    wanted = (Requirement(line.strip()) for line in lines if line[0].isalpha())
    return [
        f"{each.name}{each.specifier}"
        for each in wanted
        if not each.marker or each.marker.evaluate(environment)
    ]


if __name__ == "__main__":
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        for system, machine, tags, pythons in SYSTEMS:
            for python in pythons:
                own = {
                    "sys_platform": system,
                    "platform_machine": machine,
                    "python_version": python,
                }
                command = [sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:"]
                command += ["-d", folder, "--python-version", python]
                command += [f"--platform={tag}" for tag in tags]
                missing = subprocess.run([*command, *pins(own)]).returncode
                print(system, machine, python, "FAILS" if missing else "ok", flush=True)
                failed |= bool(missing)
    sys.exit(failed)
