"""The match runner: one loop for the window and for headless runs."""

import copy
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from ddalib import Controller, Explanation, Observation
from game.core.config.settings import changed
from game.core.errors import UserError
from game.core.match.contracts import USER_ENGINE, AnyRules, EngineContext, PlayerContext, Steering
from game.core.match.copying import Memo, documents_in
from game.core.match.dial import Dial
from game.core.match.rank import Rank, on_scale, skill_shown
from game.core.match.readings import Figures
from game.core.match.rounds import History, Moment, Outcome, RoundResult
from game.core.match.score import Score
from game.core.match.seats import FileSeat, Seat
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.core.match.skill import Skill
from game.core.plugins.names import style_and_skill
from game.core.plugins.user_code import UserCode, is_user_file
from game.core.replay.recorder import Recorder

STEERED = ("adaptive", "fixed", USER_ENGINE)
# A round that is given up counts as lost by at least this, which is an ordinary loss. Otherwise
# leaving at the first scratch would pass for a near draw.
CONCEDED_MARGIN = 0.2


class Match:
    """Rounds between two seats, under one difficulty engine, which learns across them.

    Rounds can be played without end. Once one match is over, they go on into the next.
    ``copy.deepcopy`` gives a twin that plays on identically, even from the middle of a round.

    Attributes:
        seats: Who plays each side. At first they are the simulated player, if any, and ``engine``.
        dial: The strength that the engine plays at, if it is one that is steered.
        rank: ``None`` under an engine that keeps none.
        at_stake: Whether its result moves the rank. If not, the rank is only carried through.
        score: Of the match under way or, between two, of the one just ended.
    """

    def __init__(
        self, setup: Setup, record: bool = False, user_code: UserCode | None = None
    ) -> None:
        logic = setup.game.logic()
        self.setup = setup
        self.settings = setup.settings
        self.rules: AnyRules = logic.rules(setup.level, setup.settings, derive(setup.seed, "rules"))

        seed = derive(setup.seed, "engine")
        if user_code is None and is_user_file(setup.engine):
            user_code = UserCode(setup.engine, "update", seed, setup.target, load=setup.load_engine)
        self._user_code = user_code
        name = USER_ENGINE if user_code else setup.engine
        self._steering = logic.steering if name in STEERED else None
        controller = None
        if self._steering and name == "adaptive":
            controller = Controller(seed, setup.target, self._steering.parameters(setup.settings))
        scale_version = self._steering.scale_version if self._steering else 1
        self.dial = Dial(user_code or controller, setup.strength, scale_version)
        self.engine = logic.engine(
            EngineContext(
                name,
                seed,
                setup.settings,
                setup.level,
                setup.target,
                setup.strength,
                user_code,
                self.dial,
                setup.game.rival(setup.rival),
            )
        )
        self.rank = Rank() if name == "adaptive" else None
        self.at_stake = True
        if setup.engine_state:
            self.load(setup.engine_state)

        self.skill = Skill(0.5)
        player = self._build_player(setup.player) if setup.player else None
        self.seats: list[Seat[Any, Any] | None] = [player, self.engine]
        self.history = History()
        self.score = Score(setup.game.rounds_per_match, setup.game.wins_needed)
        self.recorder = Recorder(setup) if record else None
        self.round = -1
        self.round_ticks = 0
        self.in_round = False
        self._starting_strength: float | None = None
        self._strengths: set[float | None] = set()
        self._explained: Explanation | None = None
        self._surrender = logic.surrender
        self._skills_shown: list[float] = []
        self._shared: Memo = {}

    def __deepcopy__(self, memo: Memo) -> "Match":
        if not self._shared:
            sources = (self.setup.level, self.settings, self.setup.game.rival(self.setup.rival))
            self._shared = {id(each): each for each in documents_in(sources)}
        memo.update(self._shared)
        memo[id(self._shared)] = self._shared
        if self._user_code:
            self._user_code.copy(memo)  # first, so that a failure is put down to the user's file
        twin = memo[id(self)] = copy.copy(self)
        twin.__dict__ = copy.deepcopy(vars(self), memo)
        return twin

    @property
    def decided(self) -> bool:
        """Whether a side has won as many rounds as a match needs."""
        return self.score.decided

    @property
    def leaving_loses(self) -> bool:
        """Whether a ranked match is under way with the player behind, in rounds or in this one."""
        if not (self.rank and self.at_stake and self._steering) or self.score.over:
            return False
        return self.score.lead < 0 or (self.in_round and self.rules.lead < 0)

    @property
    def estimated_skill(self) -> float | None:
        """The player's skill, if the engine's latest explanation has an estimate of it."""
        return Figures.known(self.dial.explanation if self._steering else self._explained).skill

    @property
    def round_seconds(self) -> float:
        return self.round_ticks / self.setup.game.ticks_per_second

    def start_round(self) -> None:
        """Set up the next round. :meth:`step` does this itself when it must."""
        if self.score.over:
            self.score = self.score.next_match()
        self.round += 1
        self.round_ticks = 0
        self.in_round = True
        self.history.moments = []
        self.rules.start_round(self.round)
        if self._steering:
            self.dial.tell(Observation(round=self.round))
        self.engine.start_round(self.rules)
        self._starting_strength = self.engine.strength
        self._strengths = {self._starting_strength}
        if self.recorder:
            self.recorder.start_round(self.rules.snapshot())
        self._hear_engine()

    def step(self, command: Any = None) -> None:
        """Advance one tick. ``command``, if given, stands in for that of the player's seat."""
        if not self.in_round:
            self.start_round()
        rules, ticks, (player, opponent) = self.rules, self.round_ticks, self.seats
        if (steering := self._steering) and ticks and not ticks % steering.every_ticks:
            self._strengths.add(self.engine.strength)
            lead, active = max(-1.0, min(1.0, rules.lead)), steering.active(rules)
            self.dial.tell(Observation(lead, None, self.round, self.round_seconds, active))
        if command is None:
            assert player, "an empty seat needs a command"
            command = player.command(rules)
        assert opponent
        answer = opponent.command(rules)
        rules.step(command, answer)
        self.round_ticks += 1
        if self.recorder:
            self.recorder.tick(command, answer, rules.snapshot())
        if self.engine.explanation is not self._explained:
            self._hear_engine()
        if rules.outcome is not None:
            self.score.conceded = command == self._surrender
            self._finish_round(rules.outcome)

    def concede(self) -> None:
        """The player walks away. That loses the match, and the round under way or next."""
        if not self.in_round:
            self.start_round()
        self.score.conceded = True
        margin = max(-1.0, min(0.0, self.rules.lead))
        self._finish_round(Outcome.contest("opponent", margin, self.round_seconds))

    def snapshot(self) -> Any:
        """The present moment, for a scene."""
        return self.recorder.latest if self.recorder else self.rules.snapshot()

    def play_round(self) -> RoundResult:
        """Let the simulated player finish the round under way, or play a new one."""
        self.step()
        while self.in_round:
            self.step()
        return self.history.rounds[-1]

    def play(self, rounds: int) -> list[RoundResult]:
        return [self.play_round() for _ in range(rounds)]

    def save(self) -> dict[str, Any]:
        """What the engine and its dial have learnt, as JSON values."""
        own = {"dial": self.dial.save(), "rank": asdict(self.rank) if self.rank else {}}
        return {**self.engine.save(), **{key: state for key, state in own.items() if state}}

    def load(self, state: Mapping[str, Any]) -> None:
        self.engine.load(state)
        self.dial.load(state.get("dial", {}))
        self.rank = self.rank and Rank(**state.get("rank", {}))

    def fork(self, seed: int, player: str | None = None) -> "Match":
        """A new match against a copy of this engine as it stands."""
        setup = replace(
            self.setup,
            settings=self.settings,
            seed=seed,
            player=player or self.setup.player,
            engine_state=self.save(),
        )
        return Match(setup, user_code=self._user_code.copy() if self._user_code else None)

    def set_parameter(self, key: str, value: Any) -> None:
        """Change one of the engine's settings from this tick on."""
        self.settings = changed(self.settings, key, value)
        if self._steering:
            self.dial.configure(self._steering.parameters(self.settings))
        self.engine.configure(self.settings)
        self.note(key, value)

    def aim_for(self, target: float) -> None:
        """Change the adaptive engine's target from this tick on."""
        self.setup = replace(self.setup, target=target)
        self.dial.aim_for(target)
        self.engine.aim_for(target)
        self.note("target", target)

    def set_strength(self, strength: float) -> None:
        """Begin the next round at a strength. An engine that adapts then carries on from there."""
        if self.setup.rival:
            raise UserError(f"The rival '{self.setup.rival}' always plays at its own strength.")
        engine = self.dial if self._steering else self.engine
        if not engine.start_at(strength):
            raise UserError(f"The engine '{self.setup.engine}' has no strength that can be set.")
        self.note("strength", strength)

    def set_skill(self, skill: float) -> None:
        """Change the simulated player's skill from this tick on."""
        self.skill.hold(skill)
        self.note("player skill", skill)

    def note(self, key: str, value: Any) -> None:
        """Record in the replay that something was changed from outside the game."""
        if self.recorder:
            self.recorder.change(key, value)

    def _build_player(self, name: str) -> Seat[Any, Any]:
        setup, logic = self.setup, self.setup.game.logic()
        seed = derive(setup.seed, "player")
        if is_user_file(name):
            return FileSeat(UserCode(name, "act", seed), logic.file_player)
        style, self.skill = style_and_skill(setup.game, name)
        return logic.player(PlayerContext(style, seed, setup.settings, setup.level, self.skill))

    def _hear_engine(self) -> None:
        explanation = self.engine.explanation
        if explanation is not None and explanation is not self._explained:
            self._strengths.add(self.engine.strength)
            moment = Moment(self.round_seconds, explanation)
            self.history.moments.append(moment)
            if self.recorder:
                self.recorder.explain(moment)
        self._explained = explanation

    def _finish_round(self, outcome: Outcome) -> None:
        played = [each for each in (*self._strengths, self.engine.strength) if each is not None]
        learnt_before = self.dial.rounds_learnt
        if self._steering:
            self.dial.tell(self._ending(self._steering, outcome))
        fields = self.engine.finish_round(self.rules, outcome)
        self._hear_engine()
        self.score.add(outcome)
        if self.rank and self.at_stake:
            if not self._steering or self.dial.rounds_learnt > learnt_before:
                self._note_skill_shown()
            if self.score.over:
                self._settle(self.rank)
        result = RoundResult(
            self.round,
            outcome,
            self._starting_strength,
            fields,
            self._explained,
            min(played, default=None),
            max(played, default=None),
            self.rank.points if self.rank else None,
            self.score.number if self.setup.game.yardstick else None,
        )
        self.history.rounds.append(result)
        self.in_round = False
        if self.recorder:
            self.recorder.finish_round(result)

    def _ending(self, steering: Steering, outcome: Outcome) -> Observation:
        """A finished round, as the dial is told it. Giving up is never taken for being away."""
        margin, active = steering.clarity(self.rules, outcome), steering.active(self.rules)
        if self.dial.is_placing and outcome.winner == "player":
            margin = max(margin, steering.held_back(self.rules, outcome))
        if self.score.conceded:
            was_behind = self.rules.lead < 0
            margin = min(margin, -CONCEDED_MARGIN) if was_behind else -CONCEDED_MARGIN
            active = 1.0
        return Observation(margin, outcome.winner, self.round, outcome.seconds, active)

    def _note_skill_shown(self) -> None:
        if (estimate := self.estimated_skill) is not None:
            skill = skill_shown(estimate, self._starting_strength if self._steering else None)
            self._skills_shown.append(on_scale(skill, self.setup.game.rank_scale))

    def _settle(self, rank: Rank) -> None:
        game = self.setup.game
        lead = self.score.lead if game.yardstick else None
        if self.score.slowed and self.score.lead >= 0:  # a win by pauses is not earned
            self._skills_shown, lead = [], 0
        rank.settle(self._skills_shown, lead, game.rank_rounds)
        self._skills_shown = []
