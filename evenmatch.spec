# What PyInstaller puts in the bundle. Build it with: python bundle.py
import sys
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_all, copy_metadata

root = Path(SPECPATH)
packages = ("game", "ddalib")
files = [path.relative_to(root) for name in packages for path in (root / name).rglob("[!.]*.*")]
files = [path for path in files if "__pycache__" not in path.parts]

# Games, modes and papers are imported by name, so every module is listed.
modules = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for path in files
    if path.suffix == ".py" and "envs" not in path.parts
]
data = [(str(path), str(path.parent)) for path in files if path.suffix != ".py"]
data += [("assets", "assets"), ("levels", "levels"), ("settings.yaml", "."), ("LICENSE", ".")]
font_data, _, font_modules = collect_all("fontpkg_fira_sans")

icon = Path(workpath, "icon.png")
pygame.image.save(pygame.image.load_sized_svg(root / "assets/shell/icon.svg", (256, 256)), icon)

analysis = Analysis(
    ["main.py"],
    datas=data + font_data + copy_metadata("fontpkg-fira-sans"),
    hiddenimports=modules + font_modules,
    # numba caches, and settings are described, only from source files.
    module_collection_mode=dict.fromkeys(packages, "py"),
    hooksconfig={"matplotlib": {"backends": ["agg", "svg"]}},
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "sklearn", "lightgbm", "gymnasium"],
)
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        archive, analysis.scripts, name=name, console=console, exclude_binaries=True, icon=str(icon)
    )


# On Windows, a program with no console window cannot print, so commands get one of their own.
programs = [program("Evenmatch", False)]
if sys.platform == "win32":
    programs.append(program("evenmatch-command", True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Evenmatch")
if sys.platform == "darwin":
    BUNDLE(folder, name="Evenmatch.app", icon=str(icon), info_plist={"NSHighResolutionCapable": True})
