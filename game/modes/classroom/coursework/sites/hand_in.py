"""One student's part of a download."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Site = Literal["Canvas", "Moodle"]


@dataclass(frozen=True)
class HandIn:
    """Whose work it is, and where a copy of it lies.

    Attributes:
        submission: What the download calls it. It is empty if nothing was handed in.
        path: The copy to mark. If there is none, ``problem`` says why.
        site: The site that knows this student by ``id``, and so can take the mark back.
        is_hidden: Whether the site gave a code in place of the student's name.
        notes: What the lecturer and the student should know. They name no one else.
    """

    submission: str = ""
    path: Path | None = None
    name: str = ""
    id: str = ""
    site: Site | None = None
    is_late: bool = False
    is_hidden: bool = False
    problem: str = ""
    notes: tuple[str, ...] = ()
