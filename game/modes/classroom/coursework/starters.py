"""The files that a student starts from."""

from pathlib import Path

import jinja2

from game.core.files.paths import SHIPPED
from game.core.files.saving_folders import FolderKind, writing_folder
from game.modes.classroom.coursework import grading
from game.modes.classroom.coursework.assignments import OPEN_TITLE, PAPERS
from game.modes.classroom.coursework.checking import text_of
from game.modes.classroom.coursework.tasks import Task

# A student's work is never replaced, so no file counts as an earlier output.
STARTER = FolderKind("an assignment", lambda folder: (), "README.md")


def file_name(name: str) -> str:
    return f"{name}.py" if name in PAPERS else "engine.py"


def write_starter(name: str, folder: Path) -> None:
    assignment, file = PAPERS.get(name), file_name(name)
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), keep_trailing_newline=True
    )
    templates.globals.update(
        name=name,
        file=file,
        assignment=assignment,
        title=assignment.title if assignment else OPEN_TITLE,
        example=_example,
        rule=grading.rule(has_opponent=True),
        checkout=repr(str(SHIPPED)) if (SHIPPED / "main.py").is_file() else None,
    )
    work = "solution.py" if assignment else "engine.py"
    with writing_folder(folder, STARTER) as scratch:
        for written, source in ((file, work), ("check.py", "check.py"), ("README.md", "README.md")):
            text = templates.get_template(f"{source}.jinja").render()
            (scratch / written).write_text(text, "utf-8")


def _example(task: Task) -> str:
    case = task.examples[0]
    return f"{task.name}({', '.join(map(repr, case))}) is {text_of(task.answer(*case))}."
