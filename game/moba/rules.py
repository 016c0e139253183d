"""One match after another, each a pure function of the level, the seed and the commands."""

from ddalib.strength import Winner
from game.core.rounds import Outcome
from game.core.seats import OPPONENT, PLAYER
from game.core.seeds import derive
from game.moba import army, heroes, spells
from game.moba.combat import land_blows
from game.moba.level import Level
from game.moba.picture import take_snapshot
from game.moba.settings import TICKS_PER_SECOND, MobaSettings, ticks
from game.moba.snapshot import KEEP, Command, Snapshot
from game.moba.view import View, look
from game.moba.world import World

# The gap in P that the controller is told is a lead of 1.
FULL_LEAD_IN_P = 10
# The lead's floor follows the margin in structure health, less a slack that is gone by the storm.
FLOOR_PER_MARGIN = 0.5
EARLY_SLACK = 0.2
# The floor only ever raises the lead. This is what it adds to a level match once the slack is gone,
# which the controller would otherwise take for skill.
FLOOR_BIAS = 0.05


class MobaRules:
    def __init__(self, level: Level, settings: MobaSettings, seed: int) -> None:
        self.level = level
        self._seed = seed
        self._storm_from = ticks(level.map.storm.start_s)
        self._last_tick = ticks(level.map.time_limit_s)
        self.start_round(0)

    @property
    def seconds(self) -> float:
        return self.world.tick / TICKS_PER_SECOND

    @property
    def margin(self) -> float:
        return self.world.standing(PLAYER) - self.world.standing(OPPONENT)

    @property
    def lead(self) -> float:
        """The standing gap in P, but late in a match never far below the lead in structures.

        Deaths stay in P for ever, while a match is won at its end. Without that floor, dying early
        on purpose buys a weak opponent for the minutes that matter.
        """
        # Part levels count, so that levelling up a moment later is not taken for a lead.
        player, opponent = (
            hero.score.performance + hero.xp / hero.xp_needed(self.level.hero)
            for hero in self.world.heroes
        )
        early = max(0.0, 1 - self.seconds / self.level.map.storm.start_s)
        floor = FLOOR_PER_MARGIN * self.margin - EARLY_SLACK * early
        lead = max(floor, (player - opponent) / FULL_LEAD_IN_P)
        return min(1.0, lead - FLOOR_BIAS * (1 - early))

    def start_round(self, index: int) -> None:
        self.round = index
        self.world = World(self.level, derive(self._seed, index))
        self.outcome: Outcome | None = None
        self._next_wave = ticks(self.level.map.waves.first_s)
        self._gaps: list[int] = []

    def step(self, player: Command, opponent: Command) -> None:
        world = self.world
        world.events = []
        for hero, command in zip(world.heroes, (player, opponent), strict=True):
            if command is not KEEP:
                heroes.obey(world, hero, command)
            heroes.act(world, hero)
        if world.tick >= self._next_wave:
            self._next_wave += ticks(self.level.map.waves.every_s)
            army.send_wave(world)
        if world.tick % army.THINK_TICKS == 0:
            army.think(world)
        world.physics.step()
        if world.bolts or world.blasts:
            spells.advance(world)
        world.tick += 1
        land_blows(world)
        if world.tick % heroes.UPKEEP_TICKS == 0:
            self._keep_time()
        mine, theirs = world.ancients
        if not (mine.alive and theirs.alive) or world.tick >= self._last_tick:
            self.outcome = self._judge()

    def view(self, team: int) -> View:
        return look(self.world, team, self.round)

    def snapshot(self) -> Snapshot:
        winner = self.outcome.winner if self.outcome else None
        return take_snapshot(self.world, self.round, winner or "")

    def _keep_time(self) -> None:
        world = self.world
        for hero in world.heroes:
            heroes.upkeep(world, hero)
        if world.tick >= self._storm_from and world.tick % ticks(army.STORM_EVERY_S) == 0:
            army.storm_strikes(world)
        self._gaps.append(self._gap())

    def _gap(self) -> int:
        mine, theirs = self.world.heroes
        return abs(mine.score.performance - theirs.score.performance)

    def _judge(self) -> Outcome:
        """The side whose ancient alone stands wins; failing that, the one with more standing."""
        world, margin = self.world, self.margin
        mine, theirs = (ancient.alive for ancient in world.ancients)
        lead = (mine - theirs) or margin
        winner: Winner = "player" if lead > 0 else "opponent" if lead < 0 else "draw"
        ending = "time limit"
        if not (mine and theirs):
            by_storm = any(e.detail == "storm" and e.unit not in world.by_id for e in world.events)
            ending = "storm" if by_storm else "siege"
        player, opponent = world.heroes
        return Outcome.contest(
            winner,
            margin,
            self.seconds,
            mean_gap=sum(self._gaps) / len(self._gaps) if self._gaps else 0.0,
            final_gap=self._gap(),
            deaths=player.deaths + opponent.deaths,
            towers=player.towers + opponent.towers,
            ending=ending,
            player_p=player.score.performance,
            opponent_p=opponent.score.performance,
            player_deaths=player.deaths,
            player_last_hits=player.last_hits,
        )
