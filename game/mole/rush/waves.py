"""The waves. Times are in paces: a pace is this player's usual time for one mole."""

from typing import NamedTuple


class Wave(NamedTuple):
    """One wave. The tables give ``moles`` and ``king_hits`` for a pace of one second.

    Attributes:
        gap: Time for each hit that a group needs, before the next group comes.
        stay: How long each mole is up.
        together: The most moles in a group.
        hats: The share of moles that take two hits.
        bombs: How many come with each group, on average.
        king_hits: With any, the wave lasts until the king has taken as many.
        speed: How many times quicker than the player's pace its times run.
        king_comes_in: The number of his first wave, in this run.
    """

    title: str
    advice: str
    moles: int
    gap: float
    stay: float
    together: int = 1
    hats: float = 0.0
    bombs: float = 0.0
    king_hits: int = 0
    speed: float = 1.0
    king_comes_in: int = 8


# The figures are tuned on simulated hands, for the runs that `measurements rush` reports.
WAVES = (
    Wave("Here they come", "Each mole that gets away costs a life.", 7, 1.6, 4.0),
    Wave("Two at once", "Take the one with the least time left.", 8, 1.5, 4.6, 2),
    Wave("Bombs", "Leave them alone, and they go away.", 8, 1.4, 4.4, 2, bombs=0.9),
    Wave("Hard hats", "These take two hits.", 7, 1.4, 4.6, 2, 0.45, 0.3),
    Wave("Three at once", "Plan a short path between them.", 9, 1.3, 5.2, 3, 0.15, 0.6),
    Wave("Minefield", "Look before you swing.", 9, 1.15, 3.8, 2, 0.15, 2.2),
    Wave("Stampede", "Keep going!", 12, 1.0, 4.5, 3, 0.2, 0.7),
    Wave("The Mole King", "Chase him down, and mind his guards.", 0, 2.5, 3.7, 1, 0.3, 1.6, 9),
)
# After the King these come round and round, each one quicker than the last by QUICKENING.
ENCORES = (
    Wave("Revenge", "", 12, 1.15, 4.0, 2, 0.15, 0.9),
    Wave("Swarm", "", 13, 1.15, 4.7, 3, 0.1, 0.6),
    Wave("Frenzy", "", 14, 1.15, 4.0, 2, 0.15, 2.0),
    Wave("The King returns", "", 0, 2.5, 3.7, 1, 0.3, 1.6, 9),
)
QUICKENING = 1.22
FEWEST_MOLES, FEWEST_KING_HITS = 2, 3  # that still feel like a wave. A judgement
# Beyond this pace, even the fewest moles make a wave too long. So a run has fewer waves before the
# King, and quickens faster after him. These are tuned on simulated switch users, for three minutes.
SLOW_PACE_S = 4.0
LEFT_OUT_ABOVE_S = {"Minefield": SLOW_PACE_S, "Two at once": 5.0, "Stampede": 5.5}
MOST_QUICKENINGS = 2.0  # from one wave to the next


def waves_to_the_king(pace_s: float) -> list[Wave]:
    """A run's first waves, of which his is the last."""
    return [wave for wave in WAVES if pace_s <= LEFT_OUT_ABOVE_S.get(wave.title, pace_s)]


def wave_at(number: int, pace_s: float) -> Wave:
    """The wave of that number, from 1. It lasts about as long at any pace."""
    first = waves_to_the_king(pace_s)
    beyond = number - len(first)
    if beyond <= 0:
        wave = first[number - 1]
    else:
        quickenings = min(MOST_QUICKENINGS, max(1, pace_s / SLOW_PACE_S))
        speed = QUICKENING ** (quickenings * beyond)
        advice = f"Wave {number}, at {speed:.1f} times your pace."
        wave = ENCORES[(beyond - 1) % len(ENCORES)]._replace(advice=advice, speed=speed)
    wave = wave._replace(king_comes_in=len(first))
    if wave.king_hits:
        return wave._replace(king_hits=max(FEWEST_KING_HITS, round(wave.king_hits / pace_s)))
    return wave._replace(moles=max(FEWEST_MOLES, round(wave.moles / pace_s)))
