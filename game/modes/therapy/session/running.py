"""A session under way: one match for each block, with every trial recorded as it ends."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from statistics import median
from typing import Any

from ddalib.reach.sides import is_omission
from ddalib.targets import LEAST_APPROACH, covers
from game.core.match.runner import Match
from game.core.match.seats import PLAYER, Seat
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.core.plugins.user_code import UserCode, is_user_file
from game.modes.therapy.measures.fatigue import is_declining
from game.modes.therapy.records.sessions import (
    COMPLETED,
    INTERRUPTED,
    SWITCH,
    TIME_LIMIT,
    SessionRecord,
    begin_session,
)
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.session.plan import Plan
from game.modes.therapy.session.recording import Recording
from game.modes.therapy.setup.programme import TRAINING, Block
from game.mole.rules.rounds import MoleRules
from game.mole.snapshot import TICKS_PER_SECOND, Mole
from game.store.database import now
from game.store.profiles import Profile

TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND


class BlockMatch(Match):
    """A match that reports every tick, and stands still once it is ``over``.

    Its rounds carry on from the last block's, so that to a simulated player a session is one run.
    """

    rules: MoleRules

    def __init__(
        self,
        setup: Setup,
        user_code: UserCode | None,
        first_round: int,
        stepped: Callable[[], None],
    ) -> None:
        if script := setup.level.script:  # the rules read it at the round's number
            turn = -first_round % len(script)
            level = setup.level.model_copy(update={"script": script[turn:] + script[:turn]})
            setup = replace(setup, level=level)
        super().__init__(setup, user_code=user_code)
        self.first_round, self.round = first_round, first_round - 1
        self.ticks = 0
        self.over = False
        self._stepped = stepped

    @property
    def rounds_done(self) -> int:
        before_this = self.round - self.first_round
        return before_this if self.in_round else before_this + 1

    def step(self, command: Any = None) -> None:
        if not self.over:
            super().step(command)
            self.ticks += 1
            self._stepped()

    def restart_round(self) -> None:
        """Withdraw any target. A scripted reach starts again from the centre."""
        done = self.rounds_done
        if self.setup.level.script:
            done -= done % 2
        self.round = self.first_round + done - 1
        self.start_round()


class Session:
    """A session in play. While a block is ``upcoming``, start it and step its match.

    Attributes:
        rest_advised: Performance has declined. Whoever offers the rest clears it.
        conditions: Gives the input in use and a cell's size in the window's pixels.
        frames_s: The window adds the length of each frame, which the next trial takes.
    """

    def __init__(self, profile: Profile, plan: Plan) -> None:
        self.profile, self.plan = profile, plan
        stored = plan.stored()
        self._player: Seat[Any, Any] | None = None
        if plan.player:
            stand_in = replace(plan.setup(0), player=plan.player, engine="fixed")
            self._player = Match(stand_in).seats[PLAYER]
        engine, self._user_code = plan.training_engine, None
        if is_user_file(engine):
            seed = derive(plan.seed, "engine")
            self._user_code = UserCode(engine, "update", seed, plan.programme.hit_rate)
        hand, settings = plan.participant.hand, plan.participant.mole.model_dump(mode="json")
        self._learner = (f"therapy, {hand} hand, {plan.device}", engine)
        self._learnt = profile.engine_state(*self._learner)
        self.record = begin_session(profile, plan.player, hand, plan.device, stored, settings)
        self.recording = Recording(self.record)
        self.match: BlockMatch | None = None
        self.index = -1
        self.trials = self.ticks = self.rests_offered = 0
        self.rest_advised = False
        self.conditions: Callable[[], tuple[str, float | None]] = lambda: ("simulated", None)
        self.frames_s: list[float] = []
        self._limit_ticks = plan.participant.longest_minutes * TICKS_PER_MINUTE
        self._since_offer: list[Trial] = []
        self._closed = False

    @property
    def block(self) -> Block:
        return self.plan.programme.blocks[self.index]

    @property
    def upcoming(self) -> Block | None:
        later = self.plan.programme.blocks[self.index + 1 :]
        return later[0] if later and self.ticks < self._limit_ticks else None

    @property
    def progress(self) -> float:
        """How much of the present block is done, from 0 to 1."""
        assert self.match
        if self.block.minutes:
            return min(1.0, self.match.ticks / (self.block.minutes * TICKS_PER_MINUTE))
        return self.match.rounds_done / len(self.match.setup.level.script)

    def start_block(self) -> BlockMatch:
        self.index += 1
        before, setup, user_code = self.match, self.plan.setup(self.index), None
        if self.block.kind == TRAINING:
            setup, user_code = replace(setup, engine_state=self._learnt), self._user_code
        self.match = BlockMatch(setup, user_code, before.round + 1 if before else 0, self._stepped)
        self.match.seats[PLAYER] = self._player
        self.rest_advised = False
        return self.match

    def pause(self) -> None:
        """Record any target that is up as interrupted, and withdraw it."""
        match = self.match
        if match and not match.over:
            if match.rules.mole:
                self._add_trial(match.rules, match.rules.mole, None)
            match.restart_round()
        self.frames_s.clear()

    def end(self, status: str | None = None, hurt: bool = False) -> SessionRecord | None:
        """Finish the record, or drop it if there is nothing in it. A second call does nothing."""
        if self._closed:
            return None
        self._closed = True
        try:
            self.pause()
        finally:
            self.recording.close()
        if not (self.trials or hurt):
            self.record.discard()
            return None
        whole = self.index == len(self.plan.programme.blocks) - 1 and self.progress >= 1
        status = status or (COMPLETED if whole else TIME_LIMIT)
        self.record.update(ended=now(), status=status, hurt=hurt)
        return self.record.afresh()

    def _stepped(self) -> None:
        match = self.match
        assert match
        self.ticks += 1
        if not match.in_round:
            gone = match.rules.snapshot().departure
            assert gone
            trial = self._add_trial(match.rules, gone.mole, gone.hit)
            match.over = self.progress >= 1
            if trial.kind == TRAINING:
                self._watch_for_decline(trial, match.over)
        if self.ticks >= self._limit_ticks:
            self.pause()
            match.over = True
        self.recording.check()

    def _watch_for_decline(self, trial: Trial, resting_anyway: bool) -> None:
        self._since_offer.append(trial)
        if not resting_anyway and is_declining(self._since_offer, self.plan.programme.hit_rate):
            self.rest_advised, self._since_offer = True, []
            self.rests_offered += 1
            self.recording.update(rests_offered=self.rests_offered)

    def _add_trial(self, rules: MoleRules, mole: Mole, hit: bool | None) -> Trial:
        assert self.match
        trace, frames_ms = rules.trace(), [1000 * frame_s for frame_s in self.frames_s]
        self.frames_s.clear()
        shown = trace.assisted[-1 - rules.age :]
        reach_s = None
        if hit and rules.attempt:  # by the clock, which a slow frame parts from the game's time
            reach_s = shown[round(rules.attempt.seconds * TICKS_PER_SECOND)][0]
        self.trials += 1
        used, cell_px = self.conditions()
        _, start_x, start_y = shown[0]
        trial = Trial(
            number=self.trials,
            block=self.index + 1,
            kind=self.block.kind,
            home=mole.home,
            ended=datetime.now().astimezone().isoformat(timespec="milliseconds"),
            played_s=self.ticks / TICKS_PER_SECOND,
            hit=hit,
            start_x=start_x,
            start_y=start_y,
            target_x=mole.cell[0],
            target_y=mole.cell[1],
            deadline_s=mole.deadline_s,
            wait_s=(len(trace.assisted) - rules.age) / TICKS_PER_SECOND,
            reach_s=reach_s,
            input=SWITCH if self.record.by_switch else used,
            cell_px=cell_px,
            frame_ms_median=median(frames_ms) if frames_ms else None,
            frame_ms_max=max(frames_ms, default=None),
            cue=mole.cue,
            decoy_taken=mole.decoy_taken if mole.decoy else None,
            attempted=self._was_attempted(rules, mole, hit),
            omitted=bool(hit is not None and rules.attempt and is_omission(rules.attempt)),
            stretch=mole.stretch,
        )
        learnt = None
        if self.block.kind == TRAINING and hit is not None:
            self._learnt = self.match.save()
            learnt = (*self._learner, self._learnt) if self._learnt else None
        self.recording.add(trial, trace, learnt)
        return trial

    def _was_attempted(self, rules: MoleRules, mole: Mole, hit: bool | None) -> bool:
        attempt = rules.attempt
        if self.record.by_switch:
            return bool(attempt and attempt.moved)
        if hit is None or attempt is None:
            return rules.travel(mole).approach >= LEAST_APPROACH
        # A pointer that was left on a hole selects it by dwell.
        return not covers(mole.cell, attempt.start) if hit else attempt.approached


def run_simulated(profile: Profile, plan: Plan) -> SessionRecord | None:
    """Play a whole session with the plan's simulated player, for whom rests take no time."""
    session = Session(profile, plan)
    try:
        while session.upcoming:
            match = session.start_block()
            while not match.over:
                match.step()
                session.recording.wait()  # or play would outrun the disk
        return session.end()
    finally:
        session.end(INTERRUPTED)
