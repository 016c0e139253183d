"""Fixed ticks from uneven frames."""

# A frame this close to a whole tick counts as one, so a display that runs at the tick rate does
# not alternate between no ticks and two. The difference is carried over.
SNAP = 0.02


class FixedClock:
    def __init__(self, ticks_per_second: int) -> None:
        self._rate = ticks_per_second
        self._owed = 0.0

    def advance(self, dt: float) -> int:
        """The ticks that are due after ``dt`` more seconds."""
        self._owed += dt * self._rate
        due = int(self._owed + SNAP)
        self._owed -= due
        return due

    @property
    def blend(self) -> float:
        """How far the present lies between the last two ticks, for smooth drawing."""
        return min(1.0, max(0.0, self._owed))
