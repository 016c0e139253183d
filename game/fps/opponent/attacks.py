"""When the robot fires: in bursts, each either sudden or announced by a wind-up."""

import math
from typing import Literal

from game.fps.opponent.mind import GLIMPSE_S, Mind
from game.fps.rules.steering import THINK_S
from game.fps.snapshot import NO_TELL, Tell

# These are judgements.
UNEVEN = (0.5, 1.5)  # strides and pauses vary by these factors, so that they have no rhythm
BURST_S = 0.8
# An announced burst starts short, and grows with each one since the robot was last hurt. So
# anyone who hits back now and then meets short bursts, and someone who never does is soon beaten.
TIMID_BURST_S, BOLDER_S = 0.2, 0.1
APPROACH_S = 1.5  # after its pause, it spends at most this long on getting into place
RESUMING = 0.4  # of a wind-up, on finding a foe who slipped out of sight during one
REELING = 0.6  # a hit costs it this share of a wind-up's time, as well as the attack
# After this many hits running, each within ``RUNNING_S`` of the last, it grits its teeth: it winds
# up quickly and fires, and no hit breaks that off. A beginner's hits are seldom so steady.
GRIT_HITS, RUNNING_S = 12, 0.45
GRIT_WIND_UP_S, GRIT_BURST_S = 0.4, 0.4

Stage = Literal["pausing", "winding", "firing", "reeling"]


class Attacks:
    """One duel's attacks. A hit breaks off an announced one, and the robot reels.

    Under steady fire it would never get to attack, so then it grits its teeth and fires back.

    Attributes:
        announced: Whether the present attack has a wind-up.
    """

    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self.announced = False
        self.stage: Stage = "firing"
        self._began = self._ends = 0.0
        self._advanced_at = self._hit_at = -math.inf
        self._unanswered = self._hits_running = 0
        self._gritted = False

    @property
    def is_under_way(self) -> bool:
        """Whether an announced attack has begun, or has just been broken off."""
        return self.announced and self.stage != "pausing"

    @property
    def tell(self) -> Tell:
        """What the robot's body shows. It shows nothing while it is not attacking."""
        now = self._mind.view.seconds
        if now != self._advanced_at:
            return NO_TELL
        if self.stage == "winding":
            return Tell(wind_up=min(1.0, (now + THINK_S - self._began) / self._length_s))
        return Tell(reeling=self.stage == "reeling")

    def advance(self, in_place: bool) -> None:
        """Move on by a thought. ``in_place`` is whether it stands where a wind-up would be seen."""
        mind, now = self._mind, self._mind.view.seconds
        lost_sight, self._advanced_at = now - self._advanced_at > GLIMPSE_S, now
        stung = mind.was_hit and not self._gritted
        if stung:
            self._note_hit()
        if stung and self.announced and self._hits_running >= GRIT_HITS:
            self._gritted, self._hits_running = True, 0
            self._begin("winding", min(GRIT_WIND_UP_S, mind.reflexes.wind_up_s))
        elif stung and self.is_under_way:
            self._begin("reeling", REELING * mind.reflexes.wind_up_s)
        elif lost_sight and self.stage == "winding":
            self._begin("winding", RESUMING * mind.reflexes.wind_up_s)
        elif lost_sight and self.is_under_way:
            self._plan()
        elif self._has_run_out:
            self._next_stage(in_place)

    @property
    def _length_s(self) -> float:
        return max(THINK_S, self._ends - self._began)

    @property
    def _has_run_out(self) -> bool:
        return self._mind.view.seconds + THINK_S / 2 >= self._ends

    def _note_hit(self) -> None:
        now = self._mind.view.seconds
        self._hits_running = self._hits_running + 1 if now - self._hit_at < RUNNING_S else 1
        self._hit_at, self._unanswered = now, 0

    def _next_stage(self, in_place: bool) -> None:
        mind = self._mind
        if self.stage in ("firing", "reeling"):
            self._plan()
        elif self._gritted:
            self._begin("firing", GRIT_BURST_S)
        elif self.stage == "winding":
            self._begin("firing", min(BURST_S, TIMID_BURST_S + BOLDER_S * self._unanswered))
            self._unanswered += 1
        elif not self.announced:
            self._begin("firing", BURST_S)
        elif in_place or mind.view.seconds >= self._ends + APPROACH_S:
            self._begin("winding", mind.reflexes.wind_up_s)

    def _plan(self) -> None:
        reflexes, chance = self._mind.reflexes, self._mind.random
        self.announced, self._gritted = chance.random() < reflexes.announces, False
        self._begin("pausing", reflexes.burst_gap_s * chance.uniform(*UNEVEN))
        if self._has_run_out and not self.announced:
            self._begin("firing", BURST_S)

    def _begin(self, stage: Stage, seconds: float) -> None:
        self.stage, self._began = stage, self._mind.view.seconds
        self._ends = self._began + seconds
