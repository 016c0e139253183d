"""Settings: the sections every game shares, and the layers from which they are resolved."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, Field, field_validator
from pydantic.fields import FieldInfo

from game.core.config.documents import Document, validate
from game.core.config.yaml_tree import Tree, parse_tree, plain_key
from game.core.errors import UserError

SLOWEST_RATE = 30


class WindowSettings(Document):
    width: int = Field(1280, ge=640, le=7680)
    """Width of the window in pixels."""
    height: int = Field(720, ge=360, le=4320)
    """Height of the window in pixels."""
    fullscreen: bool = Field(False, title="Full screen")
    """Fill the whole screen. A shortcut switches at any time."""
    frames_per_second: int = Field(0, ge=0, le=360)
    """Pictures drawn each second, or 0 to match the display. Game speed does not depend on it."""

    @field_validator("frames_per_second")
    @classmethod
    def _playable(cls, rate: int) -> int:
        if 0 < rate < SLOWEST_RATE:
            raise ValueError(f"must be 0 or at least {SLOWEST_RATE}")
        return rate


class AudioSettings(Document):
    effects: float = Field(0.8, ge=0, le=1, title="Effects volume")
    """Loudness of sound effects."""
    music: float = Field(0.4, ge=0, le=1, title="Music volume")
    """Loudness of music."""


class ComfortSettings(Document):
    shake: bool = Field(True, title="Screen shake")
    """Shake the picture on heavy hits."""
    flashes: bool = Field(True, title="Flashes")
    """Flash on hits and explosions."""
    stick_dead_zone: float = Field(0.2, ge=0, le=0.6, title="Stick dead zone")
    """Stick movement that is ignored. Raise it if a worn stick drifts."""


class Settings(Document):
    """The shared sections. The catalog adds one more for each game, under the game's name."""

    window: WindowSettings = WindowSettings()
    audio: AudioSettings = AudioSettings()
    comfort: ComfortSettings = ComfortSettings()
    controls: dict[str, dict[str, list[str] | None]] = Field(default_factory=dict)
    """Inputs by game and action, replacing the defaults: {fighter: {jump: [key:space, pad:a]}}."""
    pads: dict[str, list[int]] = Field(default_factory=dict)
    """For each controller that was set up in Options, the axes of its sticks."""


Model = TypeVar("Model", bound=BaseModel)


def resolve(model: type[Model], layers: Sequence[Tree]) -> Model:
    """The model's defaults, overridden by each layer in turn."""
    merged: Any = {}
    for layer in layers:
        if layer.value is not None:
            if not isinstance(layer.value, dict):
                validate(model, layer.value, [layer])
            merged = merge(merged, layer.value)
    return validate(model, merge(model().model_dump(), merged), layers or [Tree("settings")])


def assignment(text: str) -> Tree:
    """The layer for one ``key.path=value``."""
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise UserError(f"--set takes key.path=value, not '{text}'.")
    return Tree(f"--set {text}", nest(key, parse_tree(value, f"--set {text}").value))


def nest(key: str, value: Any) -> Any:
    """``nest("a.b", 1)`` is ``{"a": {"b": 1}}``."""
    for part in reversed(key.split(".")):
        value = {part: value}
    return value


def merge(base: Any, over: Any) -> Any:
    """``over`` laid on ``base``, section by section. An empty section changes nothing."""
    if not isinstance(base, dict):
        return over
    if not isinstance(over, dict):
        return base if over is None else over
    merged = {plain_key(key): value for key, value in base.items()}
    for key, value in over.items():
        merged[plain_key(key)] = merge(merged.get(plain_key(key)), value)
    return merged


def changed(settings: Model, key: str, value: Any) -> Model:
    """A checked copy of ``settings`` with the value at a dotted key replaced."""
    change = nest(key, value)
    return validate(type(settings), merge(settings.model_dump(), change), [Tree("setting", change)])


def label_of(key: str, field: FieldInfo) -> str:
    """What menus call a setting."""
    return field.title or key.rpartition(".")[2].replace("_", " ").capitalize()


def lookup(settings: BaseModel, key: str) -> tuple[Any, FieldInfo]:
    """The value at a dotted key, and its field."""
    *sections, name = key.split(".")
    for section in sections:
        settings = getattr(settings, section)
    return getattr(settings, name), type(settings).model_fields[name]
