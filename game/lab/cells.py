"""Values as the cells of a table, on a page or in a terminal."""

from typing import Any


def cell_text(value: Any, missing: str = "–") -> str:
    """A value in words. A measurement has three significant figures, or more from 1,000 on."""
    if value is None:
        return missing
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
    return str(value)
