"""The measures of movement, on reaches whose true timing is known."""

from itertools import product

import numpy as np

from measurements.printing import show
from tests.modes.therapy.reaches import SHAPES, measured

REACTION_S = 0.8
LENGTHS_S = (0.5, 1, 2, 3)
TREMORS_PX = (0, 2, 10)
MOUSE_RATES_HZ = (125, 500, 1000)


def accuracy_table(reaches: int = 200) -> None:
    """Therapy's mean error in reaction and movement time, in ms, and the range of SPARC."""
    draw = np.random.default_rng(0)

    def errors(shape: str, tremor_px: int, length_s: float) -> str:
        found = [
            measured(draw, REACTION_S, length_s, SHAPES[shape], tremor_px) for _ in range(reaches)
        ]
        reaction_ms = 1000 * np.mean([each.reaction_s - REACTION_S for each in found])
        movement_ms = 1000 * np.mean([each.movement_s - length_s for each in found])
        return f"{reaction_ms:+.0f}, {movement_ms:+.0f}"

    def smoothness(draw_ms: int) -> list[str]:
        rates_hz = MOUSE_RATES_HZ * (reaches // len(MOUSE_RATES_HZ) + 1)
        values = [
            measured(draw, 0.5, draw.uniform(0.4, 2), rate_hz=rate_hz, draw_ms=draw_ms).sparc
            for rate_hz in rates_hz
        ]
        return [f"{draw_ms} ms", f"{min(values):.2f} to {max(values):.2f}"]

    rows = (
        [shape, f"{tremor_px} px", *(errors(shape, tremor_px, length) for length in LENGTHS_S)]
        for shape, tremor_px in product(SHAPES, TREMORS_PX)
    )
    show(("Movement", "Tremor", *(f"{length} s" for length in LENGTHS_S)), rows)
    show(("Drawing a frame takes", "SPARC"), map(smoothness, (8, 12, 15)))
