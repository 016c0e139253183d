"""The manual's Python runs, its links lead somewhere, and its commands are real."""

import re
import shlex
import textwrap
from pathlib import Path

import pytest

from game.cli.main import build_parser

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").rglob("*.md"))]
PICTURES = list((ROOT / "docs/images").iterdir())
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.S | re.M)
MOST_PICTURE_BYTES = 5_000_000


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    found = FENCED.findall(page.read_text("utf-8"))
    return [textwrap.dedent(code) for kind, code in found if kind == language]


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def links(page):
    """Each link within the project, as the file and the heading that it leads to."""
    for link in re.findall(r"\]\(([^)]+)\)", prose(page)):
        if "://" not in link:
            path, _, heading = link.partition("#")
            yield (page.parent / path).resolve() if path else page, heading


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    broken = [
        (path, heading)
        for path, heading in links(page)
        if not path.exists() or (heading and heading not in anchors(path))
    ]
    assert not broken


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert {*PAGES, *PICTURES} - linked <= {ROOT / "README.md"}
    assert sum(each.stat().st_size for each in PICTURES) < MOST_PICTURE_BYTES


def test_every_page_that_a_source_file_names_is_there():
    folders = ("game", "ddalib", "levels", "examples", "measurements")
    kinds = ("py", "yaml", "jinja", "html")
    files = [
        file for each in folders for kind in kinds for file in ROOT.glob(f"{each}/**/*.{kind}")
    ]
    named = {
        name for file in files for name in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))
    }
    assert named and named <= set(map(name_of, PAGES))


@pytest.mark.parametrize("page", [each for each in PAGES if blocks(each, "python")], ids=name_of)
def test_a_pages_python_runs_as_printed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "manual"}
    for code in blocks(page, "python"):
        exec(code, names)


def test_every_command_and_option_is_real():
    parser, refused = build_parser(), []
    scripts = [each.replace("\\\n", " ") for page in PAGES for each in blocks(page, "sh")]
    commands = re.findall(r"^evenmatch\b([^>\n]*)", "\n".join(scripts), re.M)
    for command in commands:
        try:
            parser.parse_args(shlex.split(command, comments=True))
        except SystemExit as end:
            if end.code:
                refused.append(command)
    assert commands and not refused
