"""Sound effects and music, synthesised from the recipes in ``assets/<folder>/sounds.yaml``."""

import re
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, field_validator

from game.core.config.documents import Document

Samples = NDArray[np.float32]

RATE = 44_100
RELEASE_S = 0.008  # every voice fades over this long, so that none ends in a click
NOTE = re.compile(r"([A-G])([#b]?)(\d)")
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
REST, HOLD, BEAT, BAR = ".", "-", "x", "|"


class Voice(Document):
    """One oscillator with a pitch sweep and an envelope."""

    wave: Literal["sine", "triangle", "square", "saw", "noise"] = "sine"
    hz: float = Field(440, ge=10, le=20_000)
    """Pitch. For noise, how often the value changes: low rumbles, high hisses."""
    to_hz: float | None = Field(None, ge=10, le=20_000)
    """Pitch at the end, for a sweep."""
    seconds: float = Field(0.15, ge=0.01, le=8)
    delay_s: float = Field(0, ge=0, le=8)
    attack_s: float = Field(0.003, ge=0.001, le=4)
    decay: float = Field(4, ge=0, le=30)
    """How steeply it dies away over its length; 0 holds it steady."""
    soften: int = Field(1, ge=1, le=64)
    """Samples to average over, which dulls a harsh wave."""
    volume: float = Field(0.4, ge=0, le=1)


class Track(Document):
    """A voice playing steps: a note (``C#4``), a chord (``C4+E4``), ``x`` for the voice as it is,
    ``-`` to hold and ``.`` to rest. Bar lines are ignored. A short track repeats."""

    voice: Voice
    notes: str

    @field_validator("notes")
    @classmethod
    def _known_steps(cls, notes: str) -> str:
        for step in notes.replace("+", " ").split():
            if step not in (REST, HOLD, BEAT, BAR) and not NOTE.fullmatch(step):
                raise ValueError(f"'{step}' should be a note such as C#4, or one of . - x |")
        return notes

    @property
    def steps(self) -> list[str]:
        return [step for step in self.notes.split() if step != BAR] or [REST]


class Tune(Document):
    steps_per_minute: float = Field(ge=30, le=1200)
    tracks: list[Track] = Field(min_length=1)


class Recipes(Document):
    effects: dict[str, list[Voice]] = Field(default_factory=dict)
    music: dict[str, Tune] = Field(default_factory=dict)


def note_hz(note: str) -> float:
    """Equal temperament, with A4 at 440 Hz."""
    found = NOTE.fullmatch(note)
    assert found
    letter, accidental, octave = found.groups()
    semitone = SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) - 4)
    return float(440 * 2 ** ((semitone - SEMITONES["A"]) / 12))


def render_voice(voice: Voice) -> Samples:
    count = round(voice.seconds * RATE)
    time = np.arange(count) / RATE
    hz = voice.hz * ((voice.to_hz or voice.hz) / voice.hz) ** (time / voice.seconds)
    cycles = np.cumsum(hz) / RATE
    phase = cycles % 1
    match voice.wave:
        case "sine":
            wave = np.sin(2 * np.pi * phase)
        case "triangle":
            wave = 4 * np.abs(phase - 0.5) - 1
        case "square":
            wave = np.where(phase < 0.5, 0.6, -0.6)
        case "saw":
            wave = 1.4 * phase - 0.7
        case "noise":
            knots = np.random.default_rng(0).uniform(-1, 1, int(cycles[-1]) + 2)
            wave = np.interp(cycles, np.arange(len(knots)), knots)
    if voice.soften > 1:
        wave = np.convolve(wave, np.full(voice.soften, 1 / voice.soften), "same")
    edges = np.minimum(time / voice.attack_s, (voice.seconds - time) / RELEASE_S).clip(0, 1)
    envelope = edges * np.exp(-voice.decay * time / voice.seconds)
    silence = round(voice.delay_s * RATE)
    return np.pad(wave * envelope * voice.volume, (silence, 0)).astype(np.float32)


def render_effect(voices: list[Voice]) -> Samples:
    parts = [render_voice(voice) for voice in voices]
    mixed = np.zeros(max((len(part) for part in parts), default=1), np.float32)
    for part in parts:
        mixed[: len(part)] += part
    return np.tanh(mixed)


def render_tune(tune: Tune) -> Samples:
    """One loop. A note that rings past the end wraps round to the start."""
    step_s = 60 / tune.steps_per_minute
    length = max(len(track.steps) for track in tune.tracks)
    mixed = np.zeros(round(length * step_s * RATE), np.float32)
    sounds: dict[Voice, Samples] = {}
    for track in tune.tracks:
        steps = (track.steps * length)[:length]
        for index, step in enumerate(steps):
            held = 1
            while index + held < length and steps[index + held] == HOLD:
                held += 1
            for voice in _voices(track.voice, step, held * step_s):
                if voice not in sounds:
                    sounds[voice] = render_voice(voice)[: len(mixed)]
                sound, start = sounds[voice], round(index * step_s * RATE)
                fits = min(len(sound), len(mixed) - start)
                mixed[start : start + fits] += sound[:fits]
                mixed[: len(sound) - fits] += sound[fits:]
    return np.tanh(mixed)


def _voices(voice: Voice, step: str, seconds: float) -> list[Voice]:
    if step in (REST, HOLD):
        return []
    if step == BEAT:
        return [voice]
    change = {"seconds": max(seconds, voice.seconds), "to_hz": None}
    return [voice.model_copy(update={**change, "hz": note_hz(note)}) for note in step.split("+")]
