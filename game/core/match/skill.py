"""How good a simulated player is at each moment: the part that all four games share."""

from dataclasses import dataclass

# Reactions at skill 0 and 1. They are judgements, of a slow beginner and of a practised player.
SLOWEST_REACTION_S = 0.6
FASTEST_REACTION_S = 0.18
SANDBAG_SKILL = 0.1  # at which a sandbagger plays the first half of each round


@dataclass
class Skill:
    """A skill from 0 to 1 that may ramp over rounds.

    A player asks :meth:`at` at every decision and keeps no copy, because a teacher's slider or an
    experiment may change it in the middle of a round.
    """

    start: float
    end: float | None = None
    ramp_rounds: int = 30
    sandbags: bool = False
    boost: float = 0.0

    def at(self, round_index: int, progress: float = 1.0) -> float:
        """Skill in a round that is ``progress`` of the way (0 to 1) to its likely end."""
        if self.sandbags and progress < 0.5:
            return SANDBAG_SKILL
        skill = self.start
        if self.end is not None:
            skill += (self.end - self.start) * min(1.0, round_index / (self.ramp_rounds - 1))
        return min(1.0, max(0.0, skill + self.boost))

    def hold(self, skill: float) -> None:
        """Play at ``skill`` from now on."""
        self.start, self.end, self.sandbags, self.boost = skill, None, False, 0.0


def reaction_s(skill: float) -> float:
    """The reaction time of a simulated player."""
    return SLOWEST_REACTION_S + (FASTEST_REACTION_S - SLOWEST_REACTION_S) * skill
