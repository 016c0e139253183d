"""A session before it starts: each block's settings and, where they are fixed, its targets."""

import math
import random
from dataclasses import dataclass
from typing import Any

from ddalib.targets import Cell
from game.core.errors import UserError
from game.core.match.seeds import derive, new_seed
from game.core.match.setup import Setup
from game.modes.therapy.records.participant import Participant
from game.modes.therapy.records.sessions import SWITCH
from game.modes.therapy.setup.programme import (
    ASSESSMENT,
    TRAINING,
    USUAL_DEADLINE_S,
    Block,
    Programme,
)
from game.modes.therapy.setup.reach import Reach, touches
from game.mole.entry import GAME
from game.mole.level import HOLE, Level, ScriptedTarget
from game.mole.rules.limits import Limits
from game.mole.settings import AttentionSettings, MoleSettings
from game.store.profiles import Profile

COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
ORDER_SEED = 0  # changing it would change every participant's assessment
# These times are judgements: a wait is long enough to settle, and too uneven to be timed.
LEAST_WAIT_S, WAIT_SPREAD_S = 0.8, 1.2
HOME_WAIT_S, HOME_DEADLINE_S = 0.5, 10.0


@dataclass(frozen=True)
class Plan:
    """Who is to play which programme.

    Attributes:
        reach: The hand's comfortable reach, if it has been calibrated.
        player: A simulated player, or ``None`` for a person.
        engine: One to train with in place of the programme's.
    """

    participant: Participant
    programme: Programme
    reach: Reach | None = None
    seed: int = 0
    player: str | None = None
    engine: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "programme", self.participant.playable(self.programme))

    @property
    def device(self) -> str:
        if self.player:
            return "simulated"
        return SWITCH if self.participant.by_switch else self.participant.device

    @property
    def training_engine(self) -> str:
        return self.engine or self.programme.engine

    def setup(self, index: int) -> Setup:
        """The match for a block."""
        block, programme = self.programme.blocks[index], self.programme
        settings, seed = self.participant.mole, derive(self.seed, index)
        level = open_board(settings)
        # Recalibrating must not move an assessment's targets. It makes a far one a stretch.
        if block.kind != ASSESSMENT and self.reach:
            level = within_reach(level, settings, self.reach)
        cells = Limits(level, settings).cells
        if block.kind == TRAINING:
            settings, level = weighted(settings, programme), with_holes(level, cells, programme)
            engine, rate = self.training_engine, programme.hit_rate
            return Setup(GAME, settings, level, engine, None, rate, programme.strength, seed)
        settings = settings.model_copy(update={"attention": AttentionSettings()})
        if settings.selection == "touch":  # it would cut the movement short at the cell's edge
            settings = settings.model_copy(update={"selection": "dwell"})
        level = level.model_copy(update={"script": self._script(block, cells, seed)})
        return Setup(GAME, settings, level, "fixed", None, programme.hit_rate, seed=seed)

    def _script(
        self, block: Block, cells: tuple[Cell, ...], seed: int
    ) -> tuple[ScriptedTarget, ...]:
        """A warm-up's or an assessment's targets, each after a return to the centre."""
        settings = self.participant.mole
        centre, waits, script = settings.grid // 2, random.Random(seed), []
        home = ScriptedTarget(
            x=centre, y=centre, wait_s=HOME_WAIT_S, deadline_s=HOME_DEADLINE_S, home=True
        )
        deadline_s = block.deadline_s or USUAL_DEADLINE_S
        for x, y in fixed_targets(cells, centre, block.reaches or 0):
            wait_s = max(LEAST_WAIT_S, settings.limits.gap_s) + waits.uniform(0, WAIT_SPREAD_S)
            stretch = block.kind == ASSESSMENT and not self._is_comfortable((x, y))
            out = ScriptedTarget(x=x, y=y, wait_s=wait_s, deadline_s=deadline_s, stretch=stretch)
            script += [home, out]
        return tuple(script)

    def _is_comfortable(self, cell: Cell) -> bool:
        return self.reach is None or touches(self.reach, self.participant.mole, cell)

    def stored(self) -> dict[str, Any]:
        """What a session's record keeps, beside its settings."""
        blocks = [
            {**block.model_dump(), "reaches": len(self.setup(index).level.script) // 2 or None}
            for index, block in enumerate(self.programme.blocks)
        ]
        return {
            **self.programme.model_dump(),
            "blocks": blocks,
            "engine": self.training_engine,
            "seed": self.seed,
            "longest_minutes": self.participant.longest_minutes,
            "comfortable_reach": self.reach._asdict() if self.reach else None,
        }


def usual_plan(profile: Profile, person: Participant) -> Plan:
    """A person's chosen programme, with waits that they cannot have learnt."""
    return Plan(person, person.chosen_programme(), person.comfortable_reach(profile), new_seed())


def open_board(settings: MoleSettings) -> Level:
    return Level(holes=(HOLE * settings.grid,) * settings.grid)


def weighted(settings: MoleSettings, programme: Programme) -> MoleSettings:
    """The settings with the programme's side weighting, where it has one."""
    chosen = {"side": programme.side, "share": programme.side_share}
    given = {name: value for name, value in chosen.items() if value}
    attention = settings.attention.model_copy(update=given)
    return settings.model_copy(update={"attention": attention})


def with_holes(level: Level, allowed: tuple[Cell, ...], programme: Programme) -> Level:
    """The board with only those holes in use that the programme names too."""
    if not (holes := programme.holes):
        return level
    if len(holes) != level.rows:
        raise UserError(
            f"{programme.title} chooses holes on a {len(holes)} × {len(holes)} board, and this "
            f"participant's is {level.rows} × {level.rows}. Edit the programme, or their set-up."
        )
    used = [(x, y) for x, y in allowed if holes[y][x] == HOLE]
    if len(used) < 2:
        raise UserError(
            f"Fewer than two of the holes that {programme.title} uses lie within this "
            "participant's limits and comfortable reach."
        )
    return _using(level, used)


def fixed_targets(cells: tuple[Cell, ...], centre: int, reaches: int) -> list[Cell]:
    """The farthest allowed hole in each of eight directions, in one shuffled order for ever."""
    ends: list[Cell] = []
    for x, y in COMPASS:
        ray = [(centre + x * step, centre + y * step) for step in range(1, centre + 1)]
        ends += [cell for cell in ray if cell in cells][-1:]
    # Of a generator's methods, only random() is sure to give the same numbers in every Python.
    order = random.Random(ORDER_SEED)
    return [
        cell
        for _ in range(math.ceil(reaches / len(ends)))
        for cell in sorted(ends, key=lambda _: order.random())
    ]


def within_reach(level: Level, settings: MoleSettings, reach: Reach) -> Level:
    """The board with only those holes in use that a comfortable reach touches."""
    allowed = Limits(level, settings).cells
    used = [cell for cell in allowed if touches(reach, settings, cell)]
    if len(used) < 2:  # a game needs a second hole
        used = [cell for cell in allowed if math.dist(cell, level.centre) <= 1]
    return _using(level, used)


def _using(level: Level, used: list[Cell]) -> Level:
    unused = tuple(cell for cell in level.cells if cell not in used)
    return level.model_copy(update={"unused": unused})
