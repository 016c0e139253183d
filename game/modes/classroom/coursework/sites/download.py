"""Opening a class's work, which is a folder or a zip. The original is only ever read."""

import tempfile
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.core.errors import UserError
from game.core.files.saving import explaining
from game.modes.classroom.coursework.sites import listing
from game.modes.classroom.coursework.sites.labels import read_labels
from game.modes.classroom.coursework.sites.listing import CODE, Allowance, Entries, Refused
from game.modes.classroom.coursework.sites.sorting import Download, Sorter

MOST_FILES, MOST_MB = 50_000, 2000  # judgements, which docs/marking.md states


@contextmanager
def opened(
    source: Path, usual: str, functions: Collection[str], known_ids: Collection[str] = ()
) -> Iterator[Download]:
    """Yield the class, with a copy of each student's work that lasts as long as the block.

    The other arguments are those of :class:`Sorter`.
    """
    with ExitStack() as stack:
        entries = _entries(source, stack)
        with explaining(Path(tempfile.gettempdir())):
            scratch = tempfile.TemporaryDirectory(prefix="evenmatch-", ignore_cleanup_errors=True)
            root = Path(stack.enter_context(scratch)).resolve()
            download = Sorter(root, usual, functions, known_ids).sort(entries)
        if not download.hand_ins:
            raise UserError(
                f"{source} holds no submissions. Each is a .py file, a notebook, a zip or a folder."
            )
        yield download


def _entries(source: Path, stack: ExitStack) -> Entries:
    """What lies at the level of the submissions, inside any folders that only wrap them."""
    try:
        if source.is_dir():
            entries = listing.by_entry(listing.in_folder(source))
            return _named_by_a_site(entries) or entries
        if not source.exists():
            raise UserError(f"Cannot find {source}.")
        if source.suffix.lower() != ".zip":
            raise UserError(f"{source} is not a folder or a zip. Name one that holds the class.")
        items = stack.enter_context(listing.in_zip(source, Allowance(MOST_FILES, MOST_MB)))
    except Refused as refusal:
        raise UserError(f"{source} {refusal}, so nothing was marked.") from None
    except OSError as error:
        raise UserError(f"Cannot read {source}: {error.strerror}.") from None
    entries = listing.by_entry(items)
    is_wrapped = len(entries) == 1 and next(iter(entries)).endswith("/")
    unwrapped = listing.by_entry(listing.inside(items)) if is_wrapped else entries
    return _named_by_a_site(entries) or unwrapped


def _named_by_a_site(entries: Entries) -> Entries | None:
    """The entries, or those of the only folder among them, if a site named any."""
    while not read_labels(entries):
        folders = [name for name in entries if name.endswith("/")]
        if len(folders) != 1 or any(name.lower().endswith(CODE) for name in entries):
            return None
        entries = listing.by_entry(listing.inside(entries[folders[0]]))
    return entries
