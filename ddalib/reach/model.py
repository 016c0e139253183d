"""Choosing each target and its deadline, and learning from how the reach went."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ddalib.explanation import Explanation
from ddalib.reach.range import IN_RANGE, UNTRIED, ReachRange, stopped_short
from ddalib.reach.sides import LEFT, NEITHER, IgnoredSide, SideQuota, side_of
from ddalib.reach.time import DIRECTIONS, NORMAL, UNITS, Floats, ReachTime
from ddalib.strength import check_target, clip
from ddalib.targets import HALF_CELL, Attempt, Cell, Target, TargetObservation
from ddalib.tunable import tunable

# These numbers are judgements, tried only on simulated hands: `python -m measurements reach-model`.
BREAK_AFTER = 3  # targets in a row with no movement
STRANGER_HITS = 3  # until this many hits, the model is mostly its prior
WARM_UP = 12  # reaches spent finding the person, for which no hits are owed
EXPLORING = 20  # reaches during which a miss that finds the edge of their range is not owed either
GENEROUS_Z = 1.6  # the quantile for a cell not known to be in range, so that a miss means something
MOST_NUDGE_Z = 2.5  # the furthest that hits owed move the quantile
# Deadlines vary by this much, in log units. A hand that always takes the same time has no
# quantiles, and would otherwise hit everything or nothing.
DITHER = 0.07
DIRECTION_MEMORY = 0.99  # hits owed to one direction fade, so they never outweigh the total
# Of the targets spread evenly over a 5 by 5 grid, this share lies to the left; so for each side.
FAIR_SHARE = 0.42
MOST_TURNS_OWED = 6.0
TURN_WEIGHT = 0.7  # log odds added to a direction for each turn that it is owed
UNTRIED_WEIGHT = 3.0  # an untried cell is this many times likelier
INWARD_PULL = 3.0  # log odds that a stranger's target loses for each cell from the centre
LONG_REACH_POWER = 4  # how steeply reaches longer than is comfortable become rarer
# A person who has become very slow looks like one who has left. So the last target before a
# break is declared, and every few after it, stays up this many times longer.
PATIENCE, PATIENT_EVERY = 3.0, 5
NOTICING_S = 5.0  # the least time allowed on a side that is being ignored
NOTABLE_CHANCE = 0.05  # a chance this far from the target is given its reason
RECENT = 20  # reaches, over which the hit rate is shown
SHOWN_REACH = 2.0  # pace is reported as the time for a reach of this many cells from the centre
SKILL_0_S, SKILL_1_S = 6.0, 0.3  # that time at skill 0 and 1, with equal ratios between


@dataclass(frozen=True)
class ReachParameters:
    """The reach model's tuning."""

    feedback: float = tunable(
        0.06,
        0,
        0.2,
        "Chance added for each hit that the player is owed. With 0, the model stands alone.",
        title="Hit-rate feedback",
    )
    drift: float = tunable(
        0.015,
        0,
        0.1,
        "The share by which a player's pace is expected to change from one mole to the next.",
        title="Expected pace drift",
    )
    probe_share: float = tunable(
        0.2,
        0,
        1,
        "Share of the allowed misses that may be spent testing the edge of the player's range.",
        title="Range probing",
    )
    comfortable_s: float = tunable(
        4.0,
        1,
        20,
        "Reaches expected to take longer than this are offered less often.",
        title="Comfortable reach (s)",
    )


def skill_at(log_s: float) -> float:
    """The skill of someone whose shown reach takes this log time. It may pass 0 or 1."""
    return (math.log(SKILL_0_S) - log_s) / math.log(SKILL_0_S / SKILL_1_S)


class ReachModel:
    """Places targets so that a person hits ``target`` of them, on a weak side as on a strong."""

    def __init__(
        self,
        seed: int = 0,
        target: float = 0.75,
        columns: int = 5,
        rows: int = 5,
        parameters: ReachParameters | None = None,
    ) -> None:
        check_target(target)
        self.target = target
        self.parameters = parameters or ReachParameters()
        self.time = ReachTime(((columns - 1) / 2, (rows - 1) / 2), self.parameters.drift)
        self.range = ReachRange(columns, rows)
        self.ignored = IgnoredSide(self.time.centre)
        self._quota = SideQuota(seed + 1, self.time.centre)
        self.reaches = self.hits = 0
        self.hits_owed = 0.0
        self._hits_owed_to = np.zeros(len(DIRECTIONS))
        self._owed_at_last_hit = self.hits_owed, self._hits_owed_to
        self._turns_owed_to = np.zeros(len(DIRECTIONS))
        self._recent: list[bool] = []
        self._chance = target  # of the target that is out, if it is in range
        self._usual_s = math.inf  # its deadline, before any patience
        self._held: list[tuple[Attempt, float]] = []  # misses that may be a break, with chances
        self._still = 0  # targets in a row with no movement
        self._lateness = 0.0  # of the hit that ended a break, in usual deadlines
        self._probe_due = 0.0
        self._random = random.Random(seed)

    def update(self, observation: TargetObservation) -> tuple[Target, Explanation]:
        """Learn from the last attempt, if any. Return the next target and its reason."""
        self.time.drift = self.parameters.drift
        if observation.last is not None:
            self._hear(observation.last)
        cells = np.array(observation.cells)
        mean, variance = self.time.predict(observation.pointer, cells)
        spread = np.sqrt(variance + self.time.noise + DITHER**2)
        belief = self.range.belief[cells[:, 0], cells[:, 1]]
        headings = (cells - observation.pointer) @ UNITS.T > HALF_CELL

        index = self._choose(observation, mean, belief, headings)
        z = self._quantile(headings[index])
        if belief[index] <= UNTRIED:
            z = max(z, GENEROUS_Z)
        self._usual_s = math.exp(mean[index] + z * spread[index] + self._random.gauss(0, DITHER))
        if self._is_ignored(observation.cells[index]):
            self._usual_s = max(self._usual_s, NOTICING_S)
        wanted_s = self._usual_s * self._patience()
        deadline_s = min(observation.longest_s, max(observation.shortest_s, wanted_s))
        chances = [NORMAL.cdf(z) for z in ((math.log(deadline_s) - mean) / spread).tolist()]
        self._chance = chances[index]

        target = Target(observation.cells[index], deadline_s)
        expected_s = math.exp(mean[index])
        why = self._why(target, headings[index], belief[index], expected_s, wanted_s)
        return target, self._explain(why, target, expected_s, cells, belief, chances)

    def save(self) -> dict[str, Any]:
        """What has been learnt about the person, as JSON values."""
        return {
            "time": self.time.save(),
            "range": self.range.belief.tolist(),
            "omissions": self.ignored.save(),
            "reaches": self.reaches,
            "hits": self.hits,
            "target": self.target,
            "hits_owed": [self.hits_owed, *self._hits_owed_to.tolist()],
        }

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`. A new grid drops the range; a new target, the hits owed."""
        self.time.load(state["time"])
        self.ignored = IgnoredSide(self.time.centre, state.get("omissions", ((), ())))
        self.reaches, self.hits = state["reaches"], state["hits"]
        if np.shape(state["range"]) == self.range.belief.shape:
            self.range.belief = np.array(state["range"])
        else:
            self.time.reopen()
        if state["target"] == self.target:
            self.hits_owed = state["hits_owed"][0]
            self._hits_owed_to = np.array(state["hits_owed"][1:])
            self._owed_at_last_hit = self.hits_owed, self._hits_owed_to

    def _hear(self, attempt: Attempt) -> None:
        """Learn from a reach, unless it is part of a break."""
        if not (attempt.hit or attempt.moved):
            self._still += 1
            self._lateness = 0.0
            held = [*self._held, (attempt, self._chance)]
            self._held = held if self._still < BREAK_AFTER else []
            return
        known = self.hits >= STRANGER_HITS
        late = known and attempt.seconds > self._usual_s
        returning = known and self._still >= BREAK_AFTER
        self._still = 0
        if returning and (late or not attempt.hit):
            # They may have come back while it was up. One more patient target will tell.
            self._lateness = attempt.seconds / self._usual_s if late else 0.0
            return
        if self._lateness and late:
            self.time.reopen()
        for each, chance in (*self._held, (attempt, self._chance)):
            self._learn(each, chance)
        self._held, self._lateness = [], 0.0

    def _learn(self, attempt: Attempt, chance: float) -> None:
        # Until the pace is known, a miss may only mean that the deadline was too short.
        judged = attempt.hit or self.hits >= STRANGER_HITS or stopped_short(attempt)
        untried = self.range.belief[attempt.cell] == UNTRIED
        was_ignored = self.ignored.side
        unnoticed = judged and self.ignored.hear(attempt)
        if self.ignored.side != was_ignored:
            self.range.reopen(self.ignored.side)
        too_far = judged and not unnoticed and self.range.learn(attempt, chance)
        if not (too_far or unnoticed):
            self.time.learn(attempt)
        found_the_edge = untried and too_far and self.reaches < EXPLORING
        self._count_owed(attempt, counts=self.reaches >= WARM_UP and not found_the_edge)
        self.reaches += 1
        self.hits += attempt.hit
        self._recent = [*self._recent, attempt.hit][-RECENT:]

    def _count_owed(self, attempt: Attempt, counts: bool) -> None:
        if attempt.hit and self.time.slowed:
            # Those misses came of a real change. Repaying them would make the next spell dull.
            self.hits_owed, self._hits_owed_to = self._owed_at_last_hit
        elif counts and self.parameters.feedback:
            # Owe no more than the quantile can repay, so a spell at a limit builds up no debt.
            most = MOST_NUDGE_Z / self._z_per_hit()
            owed = self.target - attempt.hit
            heading = UNITS @ np.subtract(attempt.cell, attempt.start) > HALF_CELL
            self.hits_owed = clip(self.hits_owed + owed, -most, most)
            self._hits_owed_to = DIRECTION_MEMORY * self._hits_owed_to + owed * heading
        if attempt.hit:
            self._owed_at_last_hit = self.hits_owed, self._hits_owed_to

    def _is_ignored(self, cell: Cell) -> bool:
        side = side_of(cell, self.time.centre)
        return side != NEITHER and side == self.ignored.side

    def _z_per_hit(self) -> float:
        return self.parameters.feedback / NORMAL.pdf(NORMAL.inv_cdf(self.target))

    def _quantile(self, heading: Floats) -> float:
        owed = self.hits_owed + float(self._hits_owed_to @ heading)
        nudge = clip(self._z_per_hit() * owed, -MOST_NUDGE_Z, MOST_NUDGE_Z)
        return NORMAL.inv_cdf(self.target) + nudge

    def _patience(self) -> float:
        """How many times longer than usual to wait."""
        if self.hits < STRANGER_HITS:
            return 1.0 + self._still
        probes, turn = divmod(self._still - (BREAK_AFTER - 1), PATIENT_EVERY)
        if turn == 0:
            return PATIENCE * (probes + 1)
        return max(1.0, PATIENCE * self._lateness)

    def _choose(
        self, observation: TargetObservation, mean: Floats, belief: Floats, headings: Floats
    ) -> int:
        """The index of a cell: in range or probing its edge, and in a direction owed a turn."""
        clear_cells = observation.clear_cells
        if self.ignored.side:  # the quota takes the place of turns to the left and right
            self._turns_owed_to[:2] = 0
            clear_cells = self._quota.cells(clear_cells, self.ignored.side, FAIR_SHARE, self._still)
        clear = np.array([cell in clear_cells for cell in observation.cells])
        offered = clear & (belief >= IN_RANGE)
        allowed_misses = 1 - self.target
        self._probe_due = min(1.0, self._probe_due + self.parameters.probe_share * allowed_misses)
        if not offered.any() or (self._probe_due == 1 and not self._still):
            doubted = np.flatnonzero(clear & ~offered)
            edge = [index for index in doubted if self.range.on_edge(observation.cells[index])]
            if edge:
                self._probe_due = 0.0
                return int(self._random.choices(edge, belief[edge].tolist())[0])
            if not offered.any():
                offered = clear

        appeal = self._appeal(observation, mean, belief, headings)
        weights = np.exp(np.where(offered, appeal - appeal[offered].max(), -np.inf))
        index = self._random.choices(range(len(weights)), weights.tolist())[0]
        turns = self._turns_owed_to + FAIR_SHARE - headings[index]
        self._turns_owed_to = np.minimum(np.maximum(turns, -MOST_TURNS_OWED), MOST_TURNS_OWED)
        return index

    def _appeal(
        self, observation: TargetObservation, mean: Floats, belief: Floats, headings: Floats
    ) -> Floats:
        """The log odds of choosing each cell."""
        comfortable = math.log(min(self.parameters.comfortable_s, observation.longest_s / 2))
        appeal = TURN_WEIGHT * (headings @ self._turns_owed_to)
        appeal -= LONG_REACH_POWER * np.maximum(mean - comfortable, 0.0)
        appeal += math.log(UNTRIED_WEIGHT) * (belief == UNTRIED)
        if self.hits < STRANGER_HITS:  # begin near the centre, which anyone can reach
            appeal -= INWARD_PULL * np.hypot(*np.subtract(observation.cells, self.time.centre).T)
        return appeal

    def _why(
        self, target: Target, heading: Floats, belief: float, expected_s: float, wanted_s: float
    ) -> str:
        way = " and ".join(name for name, on in zip(DIRECTIONS, heading, strict=True) if on)
        allow = f"{target.deadline_s:.2f}\N{NBSP}s"
        if self._still >= BREAK_AFTER:
            return "Nothing has moved for a while. I take it as a break, and learn nothing from it."
        if wanted_s != target.deadline_s:
            return (
                f"I would allow {wanted_s:.2f}\N{NBSP}s for this reach, but the limit is {allow}."
            )
        if self.hits < STRANGER_HITS:
            return f"I don't know your pace yet, so I allow a generous {allow}."
        if self._is_ignored(target.cell):
            side = "left" if self.ignored.side == LEFT else "right"
            return (
                f"Lately you did not head for {self.ignored.omissions} on the {side}. "
                f"In case that side is hard to notice, I wait {allow}."
            )
        if wanted_s > self._usual_s:
            return f"You may be away, or just slower than I thought. I wait {allow} to find out."
        if belief < IN_RANGE:
            return f"This may be beyond your reach. I test the edge, with a generous {allow}."
        if belief <= UNTRIED:
            return f"I am not sure that you can reach this far, so I allow a generous {allow}."
        if self.time.changing:
            return f"Your pace seems to have changed, so I am measuring it afresh: {allow}."
        chance = float(np.round(belief * self._chance, 2))  # as the detail gives it
        return (
            f"Reaching {way or 'this far'} should take you {expected_s:.2f}\N{NBSP}s. "
            f"I allow {allow}: {self._odds(chance, heading)}."
        )

    def _odds(self, chance: float, heading: Floats) -> str:
        """A target's chance in words, with the reason if hits owed have moved it."""
        words = f"your chance is {chance:.0%}"
        intended = NORMAL.cdf(self._quantile(heading))
        if min(chance, intended) > self.target + NOTABLE_CHANCE:
            return f"{words}, raised to make up for earlier misses"
        if max(chance, intended) < self.target - NOTABLE_CHANCE:
            return f"{words}, lowered after so many hits"
        return words

    def _explain(
        self,
        why: str,
        target: Target,
        expected_s: float,
        cells: Floats,
        belief: Floats,
        chances: list[float],
    ) -> Explanation:
        mean, variance = self.time.predict(self.time.centre, self.time.centre + SHOWN_REACH * UNITS)
        skill = skill_at(float(mean.mean()))
        estimate = {
            "skill": clip(skill),
            "expected_s": expected_s,
            "reaction_s": self.time.reaction_s,
        }
        extents = self.range.extents(cells, belief)
        for name, log_s, unsure in zip(DIRECTIONS, mean.tolist(), variance.tolist(), strict=True):
            estimate[f"{name}_s"] = math.exp(log_s)
            estimate[f"{name}_sd"] = math.sqrt(unsure)
            estimate[f"{name}_range"] = extents[name]
        recent = {"hit_rate": sum(self._recent) / len(self._recent)} if self._recent else {}
        hit_chances, in_range = (belief * chances).round(2).tolist(), belief.round(2).tolist()
        by_cell = zip(cells.tolist(), hit_chances, in_range, strict=True)
        return Explanation(
            why,
            observed={**recent, "hits_owed": self.hits_owed},
            estimate=estimate,
            target={"hit_rate": self.target},
            changed={"deadline_s": target.deadline_s, "chance": self._chance},
            detail={"cells": [list(each) for each in by_cell], "chosen": list(target.cell)},
        )
