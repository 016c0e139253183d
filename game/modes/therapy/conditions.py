"""The conditions under which an assessment was made, and how two of them differ."""

from statistics import median

from game.modes.therapy.assessment import Assessment
from game.modes.therapy.programme import TRAINING

# Cells on screen that differ in size by the first share are flagged; by the second, not compared.
SAME_SIZE_WITHIN, LIKE_SIZE_WITHIN = 0.05, 0.2
# A change in these is flagged. A change in any other makes it another task.
SLIGHT = ("input", "theme", "debounce", "dwell time", "rest between targets", "training beforehand")


def differences(first: Assessment, second: Assessment, only_grave: bool = False) -> list[str]:
    """Each as words, such as ``gain across (1 → 2)``."""
    before, after = _conditions(first), _conditions(second)
    found = [
        f"{name} ({_words(before[name])} → {_words(after[name])})"
        for name in before
        if name in after and before[name] != after[name] and not (only_grave and name in SLIGHT)
    ]
    computers = {first.record.computer, second.record.computer}
    if len(computers - {""}) > 1 and not only_grave:
        found.append("the computer, or its data folder")
    if first.targets != second.targets:
        found.append("the assessment's targets")
    if first.planned != second.planned and not only_grave:
        found.append(f"number of reaches ({first.planned} → {second.planned})")
    sizes = [median(trial.cell_px or 0.0 for trial in each.trials) for each in (first, second)]
    within = LIKE_SIZE_WITHIN if only_grave else SAME_SIZE_WITHIN
    if all(sizes) and max(sizes) / min(sizes) - 1 > within:
        found.append(f"cell size on screen ({sizes[0]:.0f} → {sizes[1]:.0f} pixels)")
    return found


def _conditions(assessment: Assessment) -> dict[str, object]:
    record, first = assessment.record, assessment.trials[0]
    settings = record.settings
    assist, device = settings["assist"], settings["device"]
    inputs = sorted({trial.input for trial in assessment.trials if trial.attempted})
    conditions: dict[str, object] = {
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


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ")
