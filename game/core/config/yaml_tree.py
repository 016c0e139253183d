"""YAML as plain text values with line numbers, within fixed limits.

Scalars stay text, so ``no`` and ``007`` are never turned into something else behind the writer's
back: the model that receives a value decides whether it is a number.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from game.core.errors import UserError

# These limits are far beyond any shipped file, and keep the worst file to a moment's work.
MAX_BYTES = 256_000
MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_VALUES = 50_000  # counted with aliases expanded
NULLS = {"", "~", "null"}
# Text copied from a web page brings no-break spaces, which YAML does not count as spaces.
NO_BREAK = "\N{NO-BREAK SPACE}"
SPACING = re.compile(f"(?m)^[ {NO_BREAK}-]+|:{NO_BREAK}")
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# In words for people, "#2" is a number and not the start of a comment.
PROSE_KEYS = {"title", "name", "about", "text", "summary", "lowest", "highest"}
NUMBERED = re.compile(r"\s+#\d.*?(?=\s+#\D|\s*$)")
# Nor is the # of a colour, though within brackets YAML has lost the rest of the line by then.
COLOUR = re.compile(r"\s+(#[0-9a-fA-F]{6})(\s+#.*|\s*)")
COLOUR_IN_BRACKETS = re.compile(r"[^#\[{]*[\[{][^#]*\s#[0-9a-fA-F]{6}\s*[,\]}]")

Location = tuple[str | int, ...]


def plain_key(key: object) -> str:
    """The spelling under which a key is looked up: ``Full Screen`` is ``full_screen``."""
    return normalize("NFKC", str(key)).strip().lower().replace(" ", "_").replace("-", "_")


@dataclass
class Tree:
    """Values from one source, with the line on which each stands."""

    source: str
    value: Any = None
    lines: dict[Location, int] = field(default_factory=dict)

    def place(self, location: Location) -> str:
        """The source and the line nearest to ``location``, for a message."""
        known: Location = ()
        for part in location:
            deeper = (*known, part if isinstance(part, int) else plain_key(part))
            if deeper in self.lines:
                known = deeper
        return f"{self.source}, line {self.lines[known]}" if known else self.source


def read_tree(path: Path) -> Tree:
    """Read a YAML file, or raise :class:`UserError` saying where and why it cannot be read."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    return parse_tree(data, str(path))


def parse_tree(data: bytes | str, source: str) -> Tree:
    """Parse one YAML document."""
    if len(data) > MAX_BYTES:
        raise UserError(f"{source} is larger than the limit of {MAX_BYTES // 1000} kB.")
    try:
        text = yaml.reader.Reader(data).prefix(MAX_BYTES).strip("\ufeff\0")
        text = SPACING.sub(lambda found: found[0].replace(NO_BREAK, " "), text)
        return _Builder(source, text).build()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        line, cause = _blame(LINE_BREAK.split(text)[:line], str(error.problem))
        raise UserError(f"{source}, line {line}: {cause}") from None
    except yaml.YAMLError:
        raise UserError(f"{source} is not UTF-8 text. Save it with the UTF-8 encoding.") from None


def _blame(lines: list[str], problem: str) -> tuple[int, str]:
    """The line at fault, of those that were read, and what is wrong with it."""
    for number, line in enumerate(lines, 1):
        if COLOUR_IN_BRACKETS.match(line):
            return number, 'a # starts a comment here. Put the colour in quotes, as in "#8d93b5".'
    if lines[-1].lstrip().startswith("%"):
        return len(lines), (
            "a line cannot start with %. For a map, write 'map: |' above its rows, and put the "
            "same number of spaces, at least two, before each row."
        )
    return len(lines), _cause(problem)


def _cause(problem: str) -> str:
    if "mapping values are not allowed" in problem:
        return (
            "a colon stands where YAML expects none. Put text that holds a colon in quotes, as in "
            'title: "Week 2: left arm". Otherwise, check how far this line is indented.'
        )
    if "expected ',' or '}'" in problem:
        return "a brace is left open, or text within braces holds a colon. Put such text in quotes."
    tabs = "cannot start any token" in problem or "tab" in problem
    hint = " Indent with spaces, not tabs, and leave out any ``` lines." if tabs else ""
    return f"not valid YAML: {problem}.{hint}"


class _Builder:
    """Builds a tree from the parser's events, counting as it goes."""

    def __init__(self, source: str, text: str) -> None:
        self.tree = Tree(source)
        self.text_lines = LINE_BREAK.split(text + "\n")  # the parser ends the last line too
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.aliases = 0
        self.values = 0

    def build(self) -> Tree:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self.events)
                if self.tree.value is None:
                    self.tree.value = self._value(first, ())
                elif getattr(first, "value", None) != "":
                    raise self._refuse(event, "a second document starts here; keep one per file")
        return self.tree

    def _refuse(self, event: Any, problem: str) -> UserError:
        return UserError(f"{self.tree.source}, line {_line(event)}: {problem}.")

    def _value(self, event: Any, location: Location) -> Any:
        if len(location) > MAX_DEPTH:
            raise self._refuse(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        before = self.values
        self.values += 1
        value: Any
        if isinstance(event, yaml.AliasEvent):
            value = self._alias(event)
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value.lower() in NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(location)
        else:
            value = self._mapping(location)
        if self.values > MAX_VALUES:
            raise self._refuse(event, f"more than the limit of {MAX_VALUES} values")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def _alias(self, event: Any) -> Any:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise self._refuse(event, f"more than the limit of {MAX_ALIASES} aliases")
        if event.anchor not in self.anchors:
            raise self._refuse(event, f"the alias *{event.anchor} names nothing before it")
        value, size = self.anchors[event.anchor]
        self.values += size
        return value

    def _sequence(self, location: Location) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            here = (*location, len(items))
            self.tree.lines[here] = _line(event)
            items.append(self._value(event, here))
        return items

    def _mapping(self, location: Location) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        last_key = ""
        last: Any = None
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refuse(event, "a key must be plain text")
            if _is_decimal(last, event):
                self._value(next(self.events), location)
                entries[last_key], last = f"{last.value},{event.value}", None
                continue
            if _is_plain(last) and last.value and self._has_no_colon(event):
                raise self._refuse(
                    event,
                    f"a comma within braces ends the text after '{last_key}', which leaves "
                    f"'{event.value[:40]}' by itself. Put text that holds a comma in quotes, as in "
                    '{text: "Overall, it was hard."}',
                )
            here = (*location, plain_key(event.value))
            if here in self.tree.lines:
                first = self.tree.lines[here]
                raise self._refuse(event, f"the key '{event.value}' is already on line {first}")
            self.tree.lines[here] = _line(event)
            last_key, last = event.value, next(self.events)
            entries[last_key] = self._value(last, here)
            if _is_plain(last) and (whole := self._with_its_hash(here[-1], last)):
                entries[last_key] = whole
        merged = entries.pop("<<", None)
        if merged is not None and not isinstance(merged, dict):
            raise self._refuse(event, "'<<' takes one alias of a mapping")
        return {**(merged or {}), **entries}

    def _with_its_hash(self, key: str | int, value: Any) -> str:
        """A value with what YAML took for a comment, or nothing if it was one."""
        rest = self._rest_of_line(value)
        if not value.value:
            return colour[1] if (colour := COLOUR.fullmatch(rest)) else ""
        numbered = NUMBERED.match(rest) if key in PROSE_KEYS else None
        return value.value + numbered[0] if numbered else ""

    def _rest_of_line(self, event: Any) -> str:
        line: str = self.text_lines[event.end_mark.line]
        return line[event.end_mark.column :]

    def _has_no_colon(self, key: Any) -> bool:
        rest = self._rest_of_line(key).strip()
        return not rest or rest.startswith((",", "}", "#"))


def _is_plain(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _is_decimal(value: Any, key: Any) -> bool:
    """Whether these are the halves of a number such as 2,5, which YAML splits within braces."""
    return (
        _is_plain(value)
        and _is_plain(key)
        and bool(re.fullmatch(r"-?\d+,\d+ ?%?", f"{value.value},{key.value}"))
        and key.start_mark.line == value.end_mark.line
        and key.start_mark.column == value.end_mark.column + 1
    )


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
