"""Settings as YAML in which every key has its meaning and allowed values above it."""

import textwrap
from collections.abc import Iterator

import yaml
from pydantic import BaseModel

from game.core.config.documents import allowed

WIDTH = 100
HEADER = """\
# Evenmatch settings. Change a value here, give a file of only the keys that differ with
# --settings FILE, or give one with --set key.path=value. `evenmatch settings` prints this file.
"""


def commented_yaml(settings: BaseModel) -> str:
    return HEADER + "".join(f"{line}\n" for line in _lines(settings, ""))


def _lines(section: BaseModel, indent: str) -> Iterator[str]:
    plain = section.model_dump(mode="json")
    for name, field in type(section).model_fields.items():
        if not indent:
            yield ""
        about = " ".join((field.description or "").split())
        if allowed(field) and field.annotation is not bool:
            about += f" ({allowed(field)})"
        prefix = f"{indent}# "
        yield from textwrap.wrap(
            about.strip(), WIDTH, initial_indent=prefix, subsequent_indent=prefix
        )
        value = getattr(section, name)
        if isinstance(value, BaseModel):
            yield f"{indent}{name}:"
            yield from _lines(value, indent + "  ")
        else:
            flow = yaml.safe_dump([plain[name]], default_flow_style=True, width=10**6)
            yield f"{indent}{name}: {flow.strip()[1:-1]}"
