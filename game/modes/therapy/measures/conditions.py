"""The conditions under which an assessment is made, and how two sets of them differ."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any, NamedTuple

from ddalib.targets import Cell
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.setup.programme import TRAINING

# Cells on screen that differ in size by the first share are flagged; by the second, not compared.
# Both are judgements.
SAME_SIZE_WITHIN, LIKE_SIZE_WITHIN = 0.05, 0.2
# A change in these is flagged. A change in any other makes it another task.
SLIGHT = ("input", "theme", "debounce", "dwell time", "rest between targets", "number of reaches")
CELL_SIZE = "cell size on screen"


class Conditions(NamedTuple):
    """An assessment's set-up. ``named`` is compared by value. An unknown ``cell_px`` is 0."""

    named: dict[str, object]
    targets: frozenset[Cell]
    cell_px: float
    computer: str = ""


def differences(first: Conditions, second: Conditions, only_grave: bool = False) -> list[str]:
    """What differs, each in words such as ``gain across (1 → 2)``.

    A direction that has since been ruled out is not grave, because the rest can be compared.
    """
    before, after = first.named, second.named
    found = [
        f"{name} ({_words(before[name])} → {_words(after[name])})"
        for name in before
        if name in after and before[name] != after[name] and not (only_grave and name in SLIGHT)
    ]
    if len({first.computer, second.computer} - {""}) > 1 and not only_grave:
        found.append("the computer, or its data folder")
    if not second.targets <= first.targets:
        found.append("the assessment's targets")
    elif second.targets != first.targets and not only_grave:
        found.append("targets were left out, so only the rest are compared")
    sizes = (first.cell_px, second.cell_px)
    within = LIKE_SIZE_WITHIN if only_grave else SAME_SIZE_WITHIN
    if all(sizes) and max(sizes) / min(sizes) - 1 > within:
        found.append(f"{CELL_SIZE} ({sizes[0]:.0f} → {sizes[1]:.0f} pixels)")
    return found


def conditions_of(record: SessionRecord, block: int, trials: Sequence[Trial]) -> Conditions:
    """The conditions of an assessment that has been made."""
    inputs = sorted({trial.input for trial in trials if trial.attempted})
    steered = any(name.startswith(("stick", "keys")) for name in inputs)
    named = named_conditions(record.settings, record.plan, block, trials[0].deadline_s, steered)
    cell_px = median(trial.cell_px or 0.0 for trial in trials)
    targets = frozenset(trial.target for trial in trials)
    return Conditions({"input": " and ".join(inputs), **named}, targets, cell_px, record.computer)


def named_conditions(
    settings: Mapping[str, Any],
    plan: Mapping[str, Any],
    block: int,
    deadline_s: float,
    steered: bool,
) -> dict[str, object]:
    """Conditions from what a session stores. Blocks count from 1. A stick or keys steer."""
    assist, device, blocks = settings["assist"], settings["device"], plan["blocks"]
    named: dict[str, object] = {
        "grid": settings["grid"],
        "theme": settings["theme"],
        "selection": "click" if settings["selection"] == "click" else "dwell",
        "gain across": assist["gain_x"],
        "gain up and down": assist["gain_y"],
        "tremor filter": assist["tremor_filter_s"],
        "debounce": assist["debounce_s"],
        "axes": assist["axis"],
        "time allowed": deadline_s,
        "rest between targets": settings["limits"]["gap_s"],
        "training beforehand": any(each["kind"] == TRAINING for each in blocks[:block]),
        "number of reaches": blocks[block - 1]["reaches"],
    }
    if named["selection"] == "dwell":
        named["dwell time"] = settings["dwell_s"]
    if steered:
        named |= {
            "stick mode": device["stick"],
            "stick and key speed": device["speed"],
            "dead zone": assist["dead_zone"],
            "stick axes": f"{device['x_axis']} and {device['y_axis']}",
            "left and right swapped": device["invert_x"],
            "up and down swapped": device["invert_y"],
        }
    return named


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ")
