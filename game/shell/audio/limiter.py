"""A limiter for a mixer whose output cannot be heard: it works from the sounds that were sent.

The mix is never louder than the sum of its parts, each at the loudest that it has yet to get.
"""

from dataclasses import dataclass

import numpy as np

from game.shell.audio.synth import RATE, Samples

CEILING = 0.98  # of full scale
BLOCK = 256  # samples
LATE_S = 0.05  # the mixer may begin a sound this long after it was asked to
RECOVERY_PER_S = 2.5  # a judgement: quick enough that the next sound is not dulled


def loudest_to_come(samples: Samples) -> Samples:
    """For each block, the peak from there to the end."""
    peaks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), BLOCK))
    return np.maximum.accumulate(peaks[::-1])[::-1]


@dataclass(frozen=True)
class Sounding:
    """An effect on its way out. ``left`` and ``right`` are its volumes before the limiter."""

    peaks: Samples
    began_s: float
    left: float
    right: float

    def peak(self, now_s: float) -> float:
        block = int(max(0.0, now_s - self.began_s - LATE_S) * RATE / BLOCK)
        return float(self.peaks[block]) if block < len(self.peaks) else 0.0


class Limiter:
    """Keeps the mix from clipping. ``sounding`` is what each channel plays, by its number."""

    def __init__(self) -> None:
        self.sounding: dict[int, Sounding] = {}
        self._gain, self._asked_s = 1.0, 0.0

    def gain(self, now_s: float, music_peak: float) -> float:
        """What to scale everything by from now on. It falls at once, and recovers gently."""
        self.sounding = {key: each for key, each in self.sounding.items() if each.peak(now_s)}
        left = sum(each.peak(now_s) * each.left for each in self.sounding.values())
        right = sum(each.peak(now_s) * each.right for each in self.sounding.values())
        allowed = CEILING / max(CEILING, music_peak + max(left, right))
        self._gain = min(allowed, self._gain + RECOVERY_PER_S * (now_s - self._asked_s))
        self._asked_s = now_s
        return self._gain
