"""Validated documents: settings, levels and every other YAML file that people edit."""

import difflib
import math
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin
from unicodedata import normalize

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.fields import FieldInfo

from game.core.config.yaml_tree import Location, Tree, plain_key, read_tree
from game.core.errors import UserError
from game.core.files.disk import visible_files

MAX_PROBLEMS_SHOWN = 5
# 0,5 can only be a decimal. 1,500 might be a thousand and a half, so it is left to be refused.
DECIMAL_COMMA = re.compile(r"-?(0,\d+|\d+,(\d{1,2}|\d{4,}))")
PERCENT = re.compile(r"(-?\d{1,3}([.,]\d+)?)\s?%")


class Document(BaseModel):
    """A frozen model that refuses unknown keys and forgives how people write a value.

    Give each field its bounds with ``Field(ge=, le=)`` and a docstring beneath it. Messages, the
    commented settings file, menus and sliders are all made from those.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _forgive_spelling(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidy = {}
        for key, value in data.items():
            name = plain_key(key)
            field = cls.model_fields.get(name)
            tidy[name] = _tidy(_as_meant(value, name, field), field.annotation) if field else value
        return tidy


class Fault(ValueError):
    """A fault found by a check of a whole document. Its message gets the line of ``at``."""

    def __init__(self, message: str, *at: str | int) -> None:
        super().__init__(message)
        self.at: Location = at


Model = TypeVar("Model", bound=BaseModel)


def load_document(path: Path, model: type[Model]) -> Model:
    """Read and check a YAML file. A fault names the file, line, key and allowed values."""
    tree = read_tree(path)
    return validate(model, {} if tree.value is None else tree.value, [tree])


def validate(model: type[Model], value: Any, sources: Sequence[Tree]) -> Model:
    """Check ``value``, blaming each fault on the last of ``sources`` that holds its key."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        # A misspelt key also shows up as a missing one; the misspelling is the news.
        problems = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        problems = [each for each in problems if not _only_follows(each, problems)]
        shown = (_describe(model, each, sources) for each in problems[:MAX_PROBLEMS_SHOWN])
        raise UserError("\n".join(dict.fromkeys(shown))) from None


def find_file(name: str | Path, folder: Path, what: str) -> Path:
    """The shipped YAML file in ``folder`` called ``name``, or else the file at that path."""
    shipped = {plain_key(path.stem): path for path in visible_files(folder, ".yaml")}
    if plain_key(name) in shipped:
        return shipped[plain_key(name)]
    if Path(name).is_file():
        return Path(name)
    names = ", ".join(path.stem for path in shipped.values())
    raise UserError(f"No {what} called '{name}'. Give the path of a YAML file, or one of: {names}.")


def choices(annotation: Any) -> tuple[str, ...]:
    """The values of a ``Literal`` annotation, optional or not."""
    if get_origin(annotation) in (Union, UnionType):
        return tuple(choice for part in get_args(annotation) for choice in choices(part))
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def bounds(field: FieldInfo) -> tuple[float | None, float | None]:
    """A number field's lowest and highest values, where it has them."""
    limits = {
        name: getattr(rule, name)
        for rule in field.metadata
        for name in ("ge", "gt", "le", "lt")
        if hasattr(rule, name)
    }
    return limits.get("ge", limits.get("gt")), limits.get("le", limits.get("lt"))


def allowed(field: FieldInfo) -> str:
    """A field's allowed values in words, or nothing if any value of its type will do."""
    if options := choices(field.annotation):
        return ", ".join(map(str, options))
    if field.annotation is bool:
        return "true, false"
    low, high = bounds(field)
    if low is not None and high is not None:
        return f"{low:g} to {high:g}"
    return ""


def place_in_words(location: Location, quote: str = "") -> str:
    """A place as people count, such as ``wait_s in item 1 of stops``. ``quote`` marks its key."""
    words: list[str] = []
    for is_in_a_list, parts in groupby(location, lambda part: isinstance(part, int)):
        if is_in_a_list:
            for part in parts:
                words = [f"item {int(part) + 1}", "of", *words]
        else:
            words = [".".join(map(str, parts)), "in", *words]
    if location and isinstance(location[-1], str):
        words[0] = f"{quote}{words[0]}{quote}"
    return " ".join(words[:-1])


def _as_meant(value: Any, name: str, field: FieldInfo) -> Any:
    """A percentage as a share, and text that is too long with its accents joined to its letters."""
    if not isinstance(value, str):
        return value
    if (percent := PERCENT.fullmatch(value)) and _is_a_share(name, field):
        return str(Decimal(percent[1].replace(",", ".")) / 100)
    # Shorter text is left as it is, since it may have to match a file's name or a stored one.
    too_long = any(len(value) > getattr(rule, "max_length", math.inf) for rule in field.metadata)
    return normalize("NFC", value) if too_long else value


def _is_a_share(name: str, field: FieldInfo) -> bool:
    is_a_number = float in (field.annotation, *get_args(field.annotation))
    highest, is_seconds = bounds(field)[1], name.endswith("_s")
    is_at_most_whole = highest is not None and highest <= 1 and not is_seconds
    return is_a_number and (is_at_most_whole or name == "share")


def _tidy(value: Any, annotation: Any) -> Any:
    parts = get_args(annotation)
    if isinstance(value, list) and get_origin(annotation) in (list, tuple) and parts:
        return [_tidy(item, parts[0]) for item in value]
    if value is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {}
    if not isinstance(value, str):
        return value
    if float in (annotation, *parts) and DECIMAL_COMMA.fullmatch(value):
        return value.replace(",", ".")
    spelt = plain_key(value)
    return next((each for each in choices(annotation) if plain_key(each) == spelt), value)


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for part in get_args(annotation) for model in _models_in(part)]


def _fields_at(model: type[BaseModel], location: Location) -> dict[str, FieldInfo]:
    """The fields of the innermost model that ``location`` leads into."""
    fields = dict(model.model_fields)
    for part in location:
        inner = _models_in(fields[part].annotation) if part in fields else []
        if inner:
            fields = {name: field for each in inner for name, field in each.model_fields.items()}
    return fields


def _only_follows(problem: Mapping[str, Any], problems: Sequence[Mapping[str, Any]]) -> bool:
    """Whether a list is called too short only because its items were refused."""
    place = problem["loc"]
    inside = (other for other in problems if other["loc"][:-1][: len(place)] == place)
    return problem["type"] == "too_short" and any(inside)


def _describe(model: type[BaseModel], problem: Mapping[str, Any], sources: Sequence[Tree]) -> str:
    location: Location = tuple(problem["loc"])
    cause = problem.get("ctx", {}).get("error")
    blamed = location + cause.at if isinstance(cause, Fault) else location
    source = next((tree for tree in reversed(sources) if _holds(tree, blamed)), sources[-1])
    where = source.place(blamed)
    key, quoted = place_in_words(location), place_in_words(location, "'")
    siblings = _fields_at(model, location[:-1])
    if problem["type"] == "extra_forbidden":
        near = difflib.get_close_matches(str(location[-1]), list(siblings), n=1)
        guess = f" Did you mean '{near[0]}'?" if near else ""
        return f"{where}: unknown key {quoted}.{guess} Allowed keys: {', '.join(siblings)}."
    field = siblings.get(str(location[-1])) if location else None
    values = f" Allowed: {allowed(field)}." if field and allowed(field) else ""
    if values and field and _is_a_share(str(location[-1]), field):
        values += " A percentage needs its sign, as in 80%."
    if problem["type"] == "missing":
        what = key if isinstance(location[-1], int) else f"the key {quoted}"
        return f"{where}: {what} is missing.{values}"
    if problem["type"] == "model_type":
        keys = ", ".join(_fields_at(model, location))
        return f"{where}: {key or 'the file'} should hold 'key: value' lines. Allowed keys: {keys}."
    message = _in_plain_words(problem)
    if values and problem["type"] == "literal_error":  # whose own message lists them too
        message = "that is not one of the choices"
    given = problem["input"]
    if given is None or isinstance(given, str | int | float):
        key += " is empty" if given is None else f" is '{str(given)[:60]}'"
    return f"{where}: {key + ': ' if key else ''}{message.rstrip('.')}.{values}"


def _in_plain_words(problem: Mapping[str, Any]) -> str:
    kind, limits = problem["type"], problem.get("ctx", {})
    if kind in ("list_type", "tuple_type"):
        return "it should be a list in square brackets, as in [first, second]"
    if kind == "too_short":
        return f"it should list at least {limits['min_length']}, not {len(problem['input'])}"
    if kind == "too_long":
        return f"it should list at most {limits['max_length']}, not {len(problem['input'])}"
    message: str = problem["msg"]
    return message.removeprefix("Value error, ").replace("Input should", "it should")


def _holds(tree: Tree, location: Location) -> bool:
    value = tree.value
    for part in location:
        if not isinstance(value, dict):
            return True
        entries = {plain_key(key): item for key, item in value.items()}
        if plain_key(part) not in entries:
            return False
        value = entries[plain_key(part)]
    return True
