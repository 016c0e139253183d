import pytest

from game.moba.level import load_level
from game.moba.rules.rounds import MobaRules
from game.moba.rules.units import Unit
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import KEEP


class Sandbox:
    """The one-lane map with no waves, on which a test places what it needs."""

    def __init__(self, level):
        self.level = level
        self.rules = MobaRules(level, MobaSettings(), seed=0)
        self.world = self.rules.world
        self.me, self.foe = self.world.heroes

    def place(self, unit, x, y):
        self.world.leave(unit)
        unit.x, unit.y = x, y
        self.world.enter(unit)

    def creep(self, team, x, y, health=None):
        """A melee creep that stands where it is put."""
        creep = Unit.from_stats(next(self.world.ids), "melee", team, (x, y), self.level.army.melee)
        creep.health, creep.stunned_until = health or creep.health, 10**9
        self.world.creeps[team].append(creep)
        self.world.enter(creep)
        return creep

    def run(self, seconds, player=KEEP, opponent=KEEP):
        self.rules.step(player, opponent)
        for _ in range(ticks(seconds) - 1):
            if self.rules.outcome is None:
                self.rules.step(KEEP, KEEP)

    def disarm(self):
        """Stop both heroes from attacking by themselves."""
        self.me.range = self.foe.range = -1000


@pytest.fixture(scope="session")
def level():
    return load_level(MobaSettings())


@pytest.fixture
def sandbox():
    def build(name=None, **settings):
        level = load_level(MobaSettings(**settings), name)
        waves = level.map.waves.model_copy(update={"melee": 0, "ranged": 0, "golems_from_s": 3600})
        plan = level.map.model_copy(update={"waves": waves})
        return Sandbox(level.model_copy(update={"map": plan}))

    return build


@pytest.fixture
def box(sandbox):
    return sandbox()
