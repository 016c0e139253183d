"""How whack-a-mole treats someone who overlooks the left, and someone with one switch."""

from statistics import fmean
from typing import Any

from measurements.printing import percent, show
from tests.modes.therapy.attention import match_with, moles, shares

# What the hand overlooks, the set-up in words and as settings, and how ``Overlooking`` is made.
NEGLECTS: tuple[tuple[str, str, dict[str, Any], dict[str, float]], ...] = (
    ("Everything on the left", "None", {}, {"share": 1}),
    ("Six in ten on the left", "None", {}, {"share": 0.6}),
    ("The far left column", "None", {}, {"edge": 1}),
    (
        "The left, until arrows lead there",
        "Left side, with cues",
        {"attention": {"side": "left"}},
        {"cue": 2},
    ),
)
SWITCH_USERS = (("novice", 1.2), ("average", 1.2), ("expert", 0.6), ("novice", 3))
SWITCH_MOLES = 60
TARGETS = (0.6, 0.75, 0.9)


def neglect_table(runs: int = 10) -> None:
    """Where the targets go, and the hit rate, for hands that overlook the left."""
    rows = []
    for overlooks, set_up, settings, hand in NEGLECTS:
        played = []
        for seed in range(runs):
            played += moles(match_with(seed=seed, **settings), **hand)
        hit_rate = fmean(mole["hit"] for mole in played)
        rows.append([overlooks, set_up, *map(percent, (*shares(played), hit_rate))])
    show(("The hand overlooks", "Set-up", "Targets left", "Right", "Hits"), rows)


def one_switch_table(runs: int = 10) -> None:
    """A switch user's hits in a first game: the mean, and the lowest and highest run."""

    def cell(player: str, scan_s: float, target: float) -> str:
        rates = []
        for seed in range(runs):
            match = match_with(player, seed, target=target, selection="switch", scan_s=scan_s)
            rates.append(fmean(mole["hit"] for mole in moles(match, SWITCH_MOLES)))
        return f"{fmean(rates):.0%} ({100 * min(rates):.0f}–{100 * max(rates):.0f})"

    rows = (
        [f"{player.title()}, {scan_s} s", *(cell(player, scan_s, target) for target in TARGETS)]
        for player, scan_s in SWITCH_USERS
    )
    show(("Skill, scan time", *(f"Aiming for {target:.0%}" for target in TARGETS)), rows)
