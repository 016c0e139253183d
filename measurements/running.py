"""The command line of a check script, and its tables."""

import argparse
import inspect
from collections.abc import Callable, Iterable, Sequence

from game.lab.cells import cell_text


def run_checks(about: str | None, *checks: Callable[..., None]) -> None:
    """Run the checks that are named. Each of their parameters becomes an option."""
    named = {check.__name__: check for check in checks}
    parameters = {name: inspect.signature(check).parameters for name, check in named.items()}
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("checks", nargs="+", choices=named)
    for name, each in {k: v for own in parameters.values() for k, v in own.items()}.items():
        parser.add_argument(f"--{name}", type=_count if each.annotation is int else str)
    given = vars(parser.parse_args())
    for name in given["checks"]:
        named[name](**{key: given[key] for key in parameters[name] if given[key] is not None})


def show(header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    """A table as Markdown, ready for the manual. Each row is printed as soon as it is known."""
    line(*header)
    line(*["---"] * len(header))
    for row in rows:
        line(*row)


def line(*cells: object) -> None:
    print("|", " | ".join(map(cell_text, cells)), "|", flush=True)


def _count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)
