"""The conditions under which an assessment was made, and how two of them differ."""

from collections import Counter
from statistics import median

from game.rehab.figures import SessionFigures
from game.rehab.programme import TRAINING

SAME_SIZE_WITHIN = 0.05


def differences(first: SessionFigures, second: SessionFigures) -> list[str]:
    """Each as words, such as ``hand (right → left)``."""
    before, after = _conditions(first), _conditions(second)
    found = [
        f"{name} ({_words(before[name])} → {_words(after[name])})"
        for name in before
        if name in after and before[name] != after[name]
    ]
    if _targets(first) != _targets(second):
        found.append("the assessment's targets")
    sizes = [_cell_px(first), _cell_px(second)]
    if all(sizes) and abs(sizes[1] / sizes[0] - 1) > SAME_SIZE_WITHIN:
        found.append(f"cell size on screen ({sizes[0]:.0f} → {sizes[1]:.0f} pixels)")
    return found


def main_input(session: SessionFigures) -> str:
    """What the assessment was mostly played with, whatever device the set-up names."""
    return Counter(trial.input for trial in session.assessment).most_common(1)[0][0]


def _conditions(session: SessionFigures) -> dict[str, object]:
    record, first = session.record, session.assessment[0]
    settings = record.settings
    assist, device = settings["assist"], settings["device"]
    inputs = sorted({trial.input for trial in session.assessment})
    conditions = {
        "hand": record.hand,
        "device": record.device,
        "input": " and ".join(inputs),
        "grid": settings["grid"],
        "theme": settings["theme"],
        "selection": "click" if settings["selection"] == "click" else "dwell",
        "gain across": assist["gain_x"],
        "gain up and down": assist["gain_y"],
        "tremor filter": assist["tremor_filter_s"],
        "debounce": assist["debounce_s"],
        "axes": assist["axis"],
        "time allowed": first.deadline_s,
        "rest between targets": settings["limits"]["gap_s"],
        "training beforehand": any(
            block["kind"] == TRAINING for block in record.plan["blocks"][: first.block]
        ),
    }
    if conditions["selection"] == "dwell":
        conditions["dwell time"] = settings["dwell_s"]
    if any(name.startswith(("stick", "keys")) for name in inputs):
        conditions |= {
            "stick mode": device["stick"],
            "stick and key speed": device["speed"],
            "dead zone": assist["dead_zone"],
            "stick axes": f"{device['x_axis']} and {device['y_axis']}",
            "left and right swapped": device["invert_x"],
            "up and down swapped": device["invert_y"],
        }
    return conditions


def _targets(session: SessionFigures) -> list[tuple[int, int]]:
    block = session.assessment[0].block
    return [trial.target for trial in session.reaches if trial.block == block]


def _cell_px(session: SessionFigures) -> float:
    return median(trial.cell_px or 0.0 for trial in session.assessment)


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ")
